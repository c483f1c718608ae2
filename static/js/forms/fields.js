// Reading and writing a form's fields, whatever their type.
// A field's *default* is what the server drew. Its *state* is what it shows now.

const FIELD = "textarea, select, input:not([type=hidden], [type=file])";
// These hidden fields quote the value or version being replaced. They name no row.
const QUOTES = ["was", "version"];

export const isField = (element) => element.matches(FIELD);
export const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
export const isText = (field) => field.matches("textarea, input") && !isTick(field);
export const fieldsIn = (root) => [...root.querySelectorAll(FIELD)];

export function fieldsSentBy({ request, sourceElement }) {
  return [...(request.form?.elements ?? [sourceElement])].filter(isField);
}

export function stateOf(field) {
  return isTick(field) ? field.checked : field.value;
}

export function defaultOf(field) {
  if (isTick(field)) return field.defaultChecked;
  if (isText(field)) return field.defaultValue;
  return (field.querySelector("[selected]") ?? field.options[0])?.value ?? "";
}

export function setState(field, state) {
  // Writing the same text again would still move the caret.
  if (stateOf(field) !== state) field[isTick(field) ? "checked" : "value"] = state;
}

export function resetField(field) {
  setState(field, defaultOf(field));
}

// The element that posts a field: the field itself, its form, or a button of a plain form.
export function senderOf(field) {
  return field.closest("[hx-post]") ?? field.form?.querySelector("[hx-post]") ?? null;
}

// The command that a field is sent to, with the arguments that say which row it changes.
export function commandOf(field) {
  const sender = senderOf(field);
  const hidden = [...(field.form?.querySelectorAll("[type=hidden]") ?? [])].map(({ name, value }) => [name, value]);
  const given = [...Object.entries(JSON.parse(sender?.getAttribute("hx-vals") ?? "{}")), ...hidden];
  return `${sender?.getAttribute("hx-post")}?${new URLSearchParams(given.filter(([name]) => !QUOTES.includes(name)))}`;
}
