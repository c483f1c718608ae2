// The notice that says why a tap failed, placed at the control that was tapped.
// It is a manual popover, because showing an automatic one would close the menu behind it.

const refusal = document.getElementById("refusal");
const [actionButton, closeButton] = refusal.querySelectorAll("button");
let action;

// `fallback` is the rectangle to point at if the control is hidden. `offer` is { label, run }.
export function showRefusal(message, control, fallback, offer) {
  refusal.querySelector("p").textContent = message;
  action = offer?.run;
  actionButton.hidden = !offer;
  actionButton.textContent = offer?.label ?? "";
  // A browser closes a menu on a tap outside it, except on a button that targets that menu.
  const menu = control.closest(".menu:popover-open");
  for (const button of [actionButton, closeButton]) {
    if (menu) button.setAttribute("popovertarget", menu.id);
    else button.removeAttribute("popovertarget");
  }
  refusal.hidePopover(); // Showing it afresh puts it above any menu opened since.
  refusal.showPopover({ source: control.isConnected ? control : undefined });
  place(control.checkVisibility() ? control.getBoundingClientRect() : fallback);
}

export function hideRefusal() {
  refusal.hidePopover();
}

function place(at = new DOMRect(0, 0, innerWidth, 48)) {
  const { offsetWidth: width, offsetHeight: height } = refusal;
  const within = (value, most) => `${Math.max(8, Math.min(value, most - 8))}px`;
  const below = at.bottom + height + 16 < innerHeight;
  refusal.style.left = within(at.left + at.width / 2 - width / 2, document.documentElement.clientWidth - width);
  refusal.style.top = within(below ? at.bottom + 6 : at.top - height - 6, innerHeight - height);
}

refusal.addEventListener("click", (event) => {
  event.preventDefault(); // Or a button would reopen a menu that has closed meanwhile.
  hideRefusal();
  if (event.target === actionButton) action();
});

document.addEventListener("pointerdown", ({ target }) => refusal.contains(target) || hideRefusal());

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !refusal.matches(":popover-open")) return;
  event.preventDefault(); // The menu behind stays open.
  hideRefusal();
});
