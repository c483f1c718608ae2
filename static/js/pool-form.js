import { emptyForm, wasEmptiedSince } from "./forms/edits.js";

// A form is emptied when its character has rolled, from this page or any other.
// In the capture phase, or edits.js would carry the old ticks through the morph.
document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  for (const next of tasks.flatMap(({ fragment }) => [...fragment.querySelectorAll("[data-last-roll]")])) {
    const shown = document.getElementById(next.id);
    if (shown && Number(next.dataset.lastRoll) > Number(shown.dataset.lastRoll)) empty(shown.closest("form"));
  }
}, true);

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  // Odds that were asked for before the roll would tick its special rules again.
  if (ctx.request.method === "GET" && wasEmptiedSince(ctx)) event.preventDefault();
  // An action with no roll leaves the last roll as it was.
  if (ctx.sourceElement.matches("[data-ends-pool]") && ctx.response.raw.ok && !wasEmptiedSince(ctx)) {
    empty(ctx.madeIn.form);
    ctx.madeIn.form.dispatchEvent(new Event("dice-changed"));
  }
});

function empty(form) {
  emptyForm(form);
  for (const details of form.querySelectorAll("details")) details.open = false;
  document.querySelector(`.fold [aria-controls="${form.getAttribute("id")}"]`)?.closest("details").removeAttribute("open");
  form.querySelector(".pool-rules").replaceChildren();
  form.dispatchEvent(new Event("rolled", { bubbles: true }));
}

// Unticking a target takes their Stress, Trauma and Complications out of the pool as well.
// This runs in the capture phase, so that the form is right before htmx asks for its odds.
document.addEventListener("input", ({ target: box }) => {
  if (!box.matches(".pool-form .target input")) return;
  const { allOf, oneOf } = box.dataset;
  const pack = [...box.form.querySelectorAll(`[data-one-of="${allOf ?? oneOf}"]`)];
  // "All of them" is not sent. It ticks a pack's boxes, and stays ticked for as long as they all are.
  if (allOf) for (const minion of pack) minion.checked = box.checked;
  if (oneOf) box.form.querySelector(`[data-all-of="${oneOf}"]`).checked = pack.every((minion) => minion.checked);
  for (const target of box.form.querySelectorAll("[name=targets]:not(:checked)")) {
    for (const trait of target.closest(".target").querySelectorAll("[name=traits]")) trait.checked = false;
  }
}, true);

// The odds against a target use that target's last pool, so ask again whenever a card's dice change.
// This is done here, and not by a redraw, so that it costs nothing unless a target is ticked.
const STANDING_DICE = ".resolution:not(.voided, .cancelled) .pool-dice li";
const diceOnShow = () => [...document.querySelectorAll(STANDING_DICE)].map((die) => die.id).join();
let lastDice = diceOnShow();
new MutationObserver(() => {
  const dice = diceOnShow();
  if (dice === lastDice) return;
  lastDice = dice;
  for (const box of document.querySelectorAll(".pool-form [name=targets]:checked")) {
    box.form.dispatchEvent(new Event("dice-changed"));
  }
}).observe(document.querySelector("main"), { subtree: true, childList: true });

// Enter in the line of intent puts the keyboard away. Left alone, it would roll a half-made pool.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".pool-form [name=intent]")) return;
  event.preventDefault();
  event.target.form.querySelector(".throw .primary").focus();
});

// A rule applies once, so ticking one of its options unticks the others.
document.addEventListener("input", ({ target: box }) => {
  if (!box.matches(".pool-rules [data-offer]:checked")) return;
  for (const other of box.form.querySelectorAll(`[data-offer="${box.dataset.offer}"]`)) other.checked = other === box;
}, true);

// A switch changes which rules apply. A form in a tray is not redrawn, so ask for its odds again.
// If a redraw has removed the control that was tapped, htmx fires this on the document.
document.addEventListener("htmx:after:request", ({ target }) => {
  if (target.matches?.(".pool-rules .rule-switch")) target.form.dispatchEvent(new Event("dice-changed"));
});
