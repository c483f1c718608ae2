// What every page has: local times, fill and copy buttons, printing and keyboard shortcuts.
import { tick } from "./taps.js";
import "./forms/drafts.js";
import "./links.js";
import "./menus.js";
import "./live.js";
import "./pager.js";
import "./site-search.js";

const HALF_A_DAY = 12 * 60 * 60 * 1000;
const STYLES = {
  time: { timeStyle: "short" },
  day: { month: "short", day: "numeric" },
  date: { dateStyle: "medium" },
  moment: { dateStyle: "medium", timeStyle: "short" },
  appointment: { weekday: "long", month: "long", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" },
};
const formats = Object.fromEntries(
  Object.entries(STYLES).map(([style, options]) => [style, new Intl.DateTimeFormat(undefined, options)]),
);

htmx.onLoad((root) => {
  for (const time of root.querySelectorAll("time[data-style]")) {
    const moment = new Date(time.dateTime);
    const longAgo = time.dataset.style === "time" && Date.now() - moment > HALF_A_DAY;
    time.textContent = formats[longAgo ? "day" : time.dataset.style].format(moment);
  }
  if (root === document.body) document.documentElement.dataset.ready = "";
});
htmx.process(document.body);

// On a slow connection, a search can be typed before anything listens to its field.
for (const field of document.querySelectorAll("[type=search]")) {
  if (field.value !== field.defaultValue) field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  // Without this, choosing the same file again after correcting it would fire no change event.
  if (target.matches("[type=file]")) target.value = "";
  fill(target.closest("[data-fill]"));
  copy(target.closest("[data-copy]"));
});

// A button with data-fill="x" puts its value in the field of its form whose name or id is x.
function fill(button) {
  if (!button) return;
  const field = button.form.elements[button.dataset.fill];
  field.value = button.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  for (const preset of document.querySelectorAll(`[data-fill="${CSS.escape(target.id)}"][aria-pressed]`)) {
    preset.setAttribute("aria-pressed", preset.value === target.value);
  }
});

function copy(button) {
  if (!button) return;
  document.getElementById(button.dataset.copy).select();
  document.execCommand("copy"); // The clipboard API needs HTTPS.
  tick(button);
}

// A control with aria-keyshortcuts="g" is pressed or focused by that key, unless someone is typing.
// While a menu is open, only its own controls are.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return;
  if (document.querySelector(".menu[aria-busy]")) return;
  const scope = document.querySelector(".menu:popover-open") ?? document;
  const controls = scope.querySelectorAll(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  const control = [...controls].find((each) => each.checkVisibility());
  if (!control) return;
  event.preventDefault();
  if (control.matches("[type=search]")) control.focus();
  else control.click();
});

// Scrolls a search's matches into view, since at the foot of the screen they open below it.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target?.matches?.(".matches")) ctx.target.scrollIntoView({ block: "nearest" });
});
