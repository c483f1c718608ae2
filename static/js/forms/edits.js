// After a morph, each field shows the user's unsaved edit if it has one, and else the server's value.
// htmx does neither reliably: it pairs elements that have no id by position, overwrites typed text,
// and changes the `checked` and `selected` attributes, which a browser ignores once a field is touched.
import { commandOf, defaultOf, fieldsIn, fieldsSentBy, isField, isText, isTick, resetField, setState, stateOf } from "./fields.js";
import { renameRows } from "./rows.js";

const savedStates = new WeakMap(); // What the server has accepted from a field, and not yet drawn.
const morphedSinceSent = new WeakSet();
const emptiedAt = new WeakMap();

export function isEdited(field) {
  const state = stateOf(field);
  if (field.type === "radio" && !state) return false; // The edit belongs to the one that is checked.
  return state !== defaultOf(field) && state !== savedStates.get(field);
}

// The fields of a request that the user has not changed again since it was sent.
export function unchangedSince(ctx) {
  return [...ctx.sent.keys()].filter((field) => stateOf(field) === ctx.sent.get(field));
}

// For a form that stays on the page once saved: from now on its fields follow the server.
export function markSaved(ctx) {
  for (const field of unchangedSince(ctx)) {
    // The stream often delivers a change before the request that made it is answered.
    if (morphedSinceSent.has(field)) resetField(field);
    else savedStates.set(field, stateOf(field));
  }
}

// For a form that adds something: empties it, apart from what was typed while it was being sent.
export function resetSent(ctx) {
  const unchanged = unchangedSince(ctx);
  const newer = [...ctx.sent.keys()].filter((field) => !unchanged.includes(field)).map((field) => [field, stateOf(field)]);
  ctx.sourceElement.reset();
  for (const [field, state] of newer) setState(field, state);
}

// For a form whose work is done, as the stream may say before any request is answered.
// What is inside data-stay is kept.
export function emptyForm(form) {
  for (const field of fieldsIn(form)) if (!field.closest("[data-stay]")) resetField(field);
  emptiedAt.set(form, performance.now());
}

export const wasEmptiedSince = ({ madeIn }) => emptiedAt.get(madeIn?.form) > madeIn?.at;

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.madeIn ??= { form: ctx.sourceElement.closest("form"), at: performance.now() };
});

function noteWhatIsSent({ detail: { ctx } }) {
  ctx.sent = new Map(fieldsSentBy(ctx).map((field) => [field, stateOf(field)]));
}

document.addEventListener("htmx:config:request", noteWhatIsSent);
document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  // A queued POST keeps the body that it was given. The dice page rebuilds its GET at this point.
  if (ctx.request.method === "GET") noteWhatIsSent(event);
  else for (const field of ctx.sent.keys()) morphedSinceSent.delete(field);
});

// Maps a key that a morph does not change to each field. Without an id, a field is known by its
// form, its name and the value that it ticks. Fields that share all three are counted.
function byIdentity(fields) {
  const found = new Map();
  for (const field of fields) {
    const form = () => field.form?.getAttribute("id") ?? `${field.closest("[id]")?.id} ${commandOf(field)}`;
    let key = field.id || JSON.stringify([form(), field.name, isTick(field) && field.value]);
    while (found.has(key)) key += "+";
    found.set(key, field);
  }
  return found;
}

const fieldsUnder = (roots) => [...new Set(roots.flatMap(fieldsIn))];

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const morphs = tasks.filter(({ swapSpec }) => swapSpec.style.endsWith("Morph"));
  for (const { fragment } of morphs) renameRows(fragment);
  const roots = morphs.map(({ target }) => target);
  const edits = [...byIdentity(fieldsUnder(roots))].filter(([, field]) => isEdited(field)).map(([key, field]) => ({
    key,
    field,
    state: stateOf(field),
    caret: field === document.activeElement && isText(field) ? [field.selectionStart, field.selectionEnd] : null,
  }));
  ctx.morph = { roots, edits };
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const fields = byIdentity(fieldsUnder(ctx.morph.roots));
  const kept = new Set(ctx.morph.edits.map(({ key }) => fields.get(key)));
  for (const field of fields.values()) {
    morphedSinceSent.add(field);
    savedStates.delete(field);
    if (!kept.has(field)) resetField(field);
  }
  // For drafts.js: which element now holds each edit. Undefined means that its field has gone.
  ctx.successors = new Map(ctx.morph.edits.map((edit) => [edit.field, fields.get(edit.key)]));
  for (const edit of ctx.morph.edits) if (fields.has(edit.key)) reapply(edit, fields.get(edit.key));
});

function reapply({ state, caret }, field) {
  setState(field, state);
  if (field.selectedIndex === -1) resetField(field); // The chosen option has gone.
  if (!caret || field === document.activeElement) return;
  field.focus({ preventScroll: true });
  if (field.selectionStart !== null) field.setSelectionRange(...caret);
}

htmx.registerExtension("edits", {
  // htmx overwrites text whose default has changed. Taking the new default first keeps the caret.
  htmx_before_morph_node(field, { newNode }) {
    if (isField(field) && isText(field) && isEdited(field)) field.defaultValue = newNode.defaultValue;
  },
});
