// A press outside an open menu closes the menu, and does nothing else. Left alone, a browser would
// also press whatever lies beneath, and iOS 17 would not close the menu at all.

let dismissed = []; // The menus that the current press is closing.

function menusClosedBy(target) {
  const around = target.closest(":popover-open") ?? document;
  return [...around.querySelectorAll(".menu:popover-open")];
}

function swallow(event) {
  if (dismissed.length === 0) return;
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
  if (["click", "touchend"].includes(event.type)) dismissed = [];
}

// iOS sends pointer events from plain content only if the body listens for them.
document.body.addEventListener("pointerdown", () => {});

addEventListener("pointerdown", ({ target }) => (dismissed = menusClosedBy(target)), true);
addEventListener("pointerup", () => dismissed.forEach((menu) => menu.hidePopover()), true);
// A scroll is no tap, and a click made with the keyboard belongs to no press.
for (const type of ["pointercancel", "keydown"]) addEventListener(type, () => (dismissed = []), true);
// Cancelling touchend stops a touch from becoming a click, or from opening a select's picker.
for (const type of ["mousedown", "touchend", "click"]) addEventListener(type, swallow, { capture: true, passive: false });
