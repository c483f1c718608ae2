// When a form is sent other than by its own button, and when leaving the page needs a warning.
import { isEdited } from "./edits.js";
import { fieldsIn, senderOf } from "./fields.js";

// Read from the cookie, because signing in from another tab replaces the token in this page.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

// Whether a field is saved by leaving it, with no button to press.
export function savesItself(field) {
  const sender = senderOf(field);
  return sender === field || Boolean(sender?.matches("[hx-trigger*=change], [data-send-on-leaving]"));
}

// `options` become properties of htmx's request context.
export function send(source, options = {}) {
  return htmx.ajax("POST", source.getAttribute("hx-post"), { source, ...options });
}

// data-save-first="an-id" saves that form's edits before its own command, which waits for success.
document.addEventListener("htmx:config:request", (event) => {
  const { sourceElement, request } = event.detail.ctx;
  const form = document.getElementById(sourceElement.dataset.saveFirst);
  if (!form || !fieldsIn(form).some(isEdited)) return;
  event.preventDefault();
  if (form.matches(".htmx-request")) return;
  send(form, { afterSaving: () => send(sourceElement, { event: { submitter: request.submitter } }) });
});

let pressing = false;
addEventListener("mousedown", () => (pressing = true), true);
addEventListener("mouseup", () => (pressing = false), true);

// A form with data-send-on-leaving is sent when the focus leaves it.
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const form = target.closest("[data-send-on-leaving]");
  // A field that is still the active element lost focus only because its window did.
  if (!form || form.contains(relatedTarget) || target === document.activeElement) return;
  const submit = () => form.isConnected && form.matches(":valid") && form.requestSubmit();
  // Sending adds a row. Wait, so that the row does not move a button from under the mouse.
  if (pressing) addEventListener("mouseup", submit, { once: true });
  else submit();
});

// Edits inside data-guard show the "Not saved yet" badge, and make the browser ask before leaving.
// A search term is not an edit.
function guardedEdits() {
  const fields = [...document.querySelectorAll("[data-guard]")].flatMap(fieldsIn);
  return fields.filter((field) => isEdited(field) && !field.closest(".search"));
}

export function updateBadge() {
  document.documentElement.toggleAttribute("data-unsaved", guardedEdits().length > 0);
}

document.addEventListener("input", updateBadge);
addEventListener("beforeunload", (event) => {
  if (guardedEdits().some((field) => !field.form?.matches(".htmx-request"))) event.preventDefault();
});
