// Follows a resolution: brings each step that waits for this viewer into view, and keeps the
// keyboard's place as the card changes under it.

import "./pool-form.js";

const due = () => [...document.querySelectorAll("[data-due]")].filter((step) => !step.closest("details:not([open])"));
const CARD = ".resolution, .volley";
// The key counts the card's verdicts: a new one pushes the step down, so it is scrolled to again.
const key = (step) => [step.id, step.closest(CARD).querySelectorAll(".verdict").length].join();
let seen = new Set(due().map(key));
let playing = null; // The card or pool that the viewer last worked in.
let postponed; // A step that came up on another card while the viewer was rolling.
let finished = null; // The pool form that has just been rolled, which the focus has no reason to stay in.

function note({ target }) {
  // A refusal's buttons carry on with whatever was refused.
  if (!target.closest("#refusal")) playing = target.closest(".resolution, .hand");
}

document.addEventListener("click", note, true);
document.addEventListener("keyup", (event) => event.key === "Tab" && note(event));
document.addEventListener("rolled", ({ target }) => (finished = target));

// The step to move to, if any. Someone in the middle of a roll stays with it, and is taken to
// another card's step afterwards.
function nextStep(steps) {
  const unseen = steps.filter((step) => !seen.has(key(step)));
  seen = new Set(steps.map(key));
  const rolling = steps.find((step) => playing?.contains(step) && step.querySelector(".throw, .pad, .totals"));
  if (rolling) {
    postponed ??= unseen.find((step) => !playing.contains(step));
    return unseen.find((step) => playing.contains(step)) ?? (unseen.length ? rolling : undefined);
  }
  const next = steps.includes(postponed) ? postponed : unseen[0];
  postponed = undefined;
  return next;
}

function follow() {
  const focused = finished?.contains(document.activeElement) ? document.body : document.activeElement;
  finished = null;
  const typing = focused.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (document.querySelector(".menu:popover-open")) return;
  const steps = due();
  const fresh = nextStep(steps);
  const lost = playing && (focused === document.body || !focused.checkVisibility());
  if (!lost && (typing || !fresh)) return;
  const card = playing?.matches(".resolution") && playing.isConnected ? playing : document.querySelector(CARD);
  const place = fresh ?? steps.find((step) => card?.contains(step)) ?? card;
  if (playing) place?.focus({ preventScroll: true });
  if (place) show(place);
}

// Shows as much of the card as fits. The step is scrolled to last, so it is always in view.
function show(step) {
  // A reaction's form may be taller than a phone. Its Roll bar is sticky, so the attacker's dice
  // and the form's prompt are the parts to bring into view.
  const prompt = step.matches(".step:has(.throw)") && step.querySelector(".prompt");
  (step.closest(".volley") ?? step.closest(CARD)).scrollIntoView({ block: prompt ? "start" : "nearest" });
  if (!prompt) step.closest(CARD).querySelector(":scope > .rule-offers")?.scrollIntoView({ block: "nearest" });
  (prompt || step).scrollIntoView({ block: "nearest" });
}

// A hitch is no step, since the GM may ignore it, but it must not arrive out of sight.
let shownHitches = [];
function showNewHitches() {
  const hitches = [...document.querySelectorAll(".for-gm .hitches")].filter((row) => row.checkVisibility());
  const fresh = hitches.find((row) => !shownHitches.includes(row.id));
  shownHitches = hitches.map((row) => row.id);
  if (!due().length && !document.querySelector("[data-desk-on-top]")) fresh?.scrollIntoView({ block: "nearest" });
}

new MutationObserver(showNewHitches).observe(document.querySelector("main"), { subtree: true, childList: true });
new MutationObserver(follow).observe(document.querySelector("main"), { subtree: true, childList: true });
document.addEventListener("toggle", follow, true);
if (seen.size && !document.querySelector(":target")) show(due()[0]); // A phone that wakes and reloads finds its step in view.
