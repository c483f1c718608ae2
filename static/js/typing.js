// Keeps a live update from taking away what someone has typed and not yet saved.

const unsaved = new WeakSet();
const fieldsOf = ({ request, sourceElement }) => [...(request.form?.elements ?? [sourceElement])];

document.addEventListener("input", ({ target }) => unsaved.add(target));
document.addEventListener("reset", ({ target }) => [...target.elements].forEach((field) => unsaved.delete(field)));

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.sent = new Map(fieldsOf(ctx).map((field) => [field, field.value]));
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "GET") return;
  for (const [field, value] of ctx.sent) {
    if (ctx.response.status < 400 && field.value === value) unsaved.delete(field);
    // Saved, or told of the conflict: either way the next save is against what stands now.
    if (field.fresh !== undefined) field.value = field.fresh;
    delete field.fresh;
  }
}, true);

// Inside data-guard is writing that is worth a warning before the page is left.
const atRisk = () => [...document.querySelectorAll("[data-guard] [name]:not([type=file])")]
  .filter((field) => unsaved.has(field) && (field.value !== field.defaultValue || field.checked !== field.defaultChecked));
for (const type of ["input", "htmx:after:request"]) {
  document.addEventListener(type, () => document.documentElement.toggleAttribute("data-unsaved", atRisk().length > 0));
}
addEventListener("beforeunload", (event) => {
  if (atRisk().some((field) => !field.form?.matches(".htmx-request"))) event.preventDefault();
});

let pressing = false;
addEventListener("mousedown", () => (pressing = true), true);
addEventListener("mouseup", () => (pressing = false), true);

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const form = target.closest("[data-send-on-leaving]");
  // A field stays the active one when it is only the window that is left.
  if (!form || form.contains(relatedTarget) || target === document.activeElement) return;
  const send = () => form.isConnected && form.matches(":valid") && form.requestSubmit();
  // Sending adds a row, which must not move what is being pressed.
  if (pressing) addEventListener("mouseup", send, { once: true });
  else send();
});

htmx.registerExtension("typing", {
  htmx_before_morph_node(field, { newNode: update }) {
    if (field.matches("input[data-seen]")) {
      // It quotes what the typing began from, so that the server can see a conflict.
      if (![...field.form.elements].some((each) => unsaved.has(each))) return;
      field.fresh = update.value;
      return false;
    }
    if (field.matches("[type=checkbox], [type=radio]")) {
      if (field.defaultChecked !== update.defaultChecked) field.checked = update.defaultChecked;
    } else if (field.matches("option")) {
      if (update.defaultSelected && !field.defaultSelected) field.selected = true;
    } else if (field.matches("input:not([type=hidden]), textarea") && unsaved.has(field)) {
      field.defaultValue = update.defaultValue; // The morph then finds nothing to overwrite.
    }
  },
});
