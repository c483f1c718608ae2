// The part of the popover API that our menus use, for a browser that has none of it.
// css/fallbacks.css draws what this opens, and menus.js closes it on a tap outside.

// An open popover has the `open` attribute, which htmx is set to keep through a morph.
const OPEN = "[popover][open]";
const openers = new WeakMap(); // For each popover, the control that opened it.
const focusedBefore = new WeakMap();

if (!HTMLElement.prototype.showPopover) {
  HTMLElement.prototype.showPopover = function ({ source } = {}) {
    show(this, source);
  };
  HTMLElement.prototype.hidePopover = function () {
    hide(this);
  };
  translateSelectors(Element.prototype, ["matches", "closest", "querySelector", "querySelectorAll"]);
  translateSelectors(Document.prototype, ["querySelector", "querySelectorAll"]);
  // On the window, so that any other listener can still prevent the default.
  addEventListener("click", toggleFromButton);
  addEventListener("keydown", closeOnEscape);
}

// A selector with an unknown pseudo-class would throw.
function translateSelectors(prototype, methods) {
  for (const method of methods) {
    const original = prototype[method];
    prototype[method] = function (selector) {
      return original.call(this, String(selector).replaceAll(":popover-open", OPEN));
    };
  }
}

function show(popover, opener) {
  if (popover.matches(OPEN)) return;
  openers.set(popover, opener);
  focusedBefore.set(popover, document.activeElement);
  popover.setAttribute("open", "");
  if (closesItself(popover)) closeAllExcept(popoversAround(popover));
  popover.querySelector("[autofocus]")?.focus();
  announce(popover, "closed", "open");
}

function hide(popover) {
  if (!popover.matches(OPEN)) return;
  for (const other of dismissible()) {
    if (other !== popover && popoversAround(other).has(popover)) hide(other);
  }
  const heldFocus = popover.contains(document.activeElement);
  popover.removeAttribute("open");
  if (heldFocus) focusedBefore.get(popover)?.focus({ preventScroll: true });
  openers.delete(popover);
  announce(popover, "open", "closed");
}

function announce(popover, oldState, newState) {
  setTimeout(() => popover.dispatchEvent(Object.assign(new Event("toggle"), { oldState, newState })));
}

function closesItself(popover) {
  return popover.getAttribute("popover") !== "manual";
}

function dismissible() {
  return [...document.querySelectorAll(OPEN)].filter(closesItself);
}

// The open popover that an element is in, the one that holds or opened that one, and so on.
function popoversAround(element, found = new Set()) {
  const popover = element?.closest(OPEN);
  if (!popover || found.has(popover)) return found;
  found.add(popover);
  popoversAround(popover.parentElement, found);
  return popoversAround(openers.get(popover), found);
}

function closeAllExcept(kept) {
  for (const popover of dismissible()) if (!kept.has(popover)) hide(popover);
}

function toggleFromButton({ target, defaultPrevented }) {
  const button = target.closest("[popovertarget]:enabled");
  const popover = button && document.getElementById(button.getAttribute("popovertarget"));
  if (!popover || defaultPrevented) return;
  const action = button.getAttribute("popovertargetaction") ?? (popover.matches(OPEN) ? "hide" : "show");
  if (action === "hide") hide(popover);
  else show(popover, button);
}

function closeOnEscape({ key, defaultPrevented }) {
  if (key !== "Escape" || defaultPrevented) return;
  const innermost = dismissible().sort((a, b) => popoversAround(b).size - popoversAround(a).size)[0];
  if (innermost) hide(innermost);
}
