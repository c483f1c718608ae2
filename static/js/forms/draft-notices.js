// What the user sees of drafts: a note under a field, and a list of those with no field on this page.
// The markup is in templates/drafts.html.
import "./edits.js"; // Its listener sets ctx.morph, so it must be added before the one below.

const notes = new WeakMap();
const actionsOf = new WeakMap(); // For each note or row, the functions that its buttons call.
let focusedBeforeSwap;

function fromTemplate(id) {
  const element = document.getElementById(id).content.firstElementChild.cloneNode(true);
  element.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button) actionsOf.get(element)[button.dataset.action]();
  });
  return element;
}

// `kind` is "unsaved" or "clash". A button is shown only if `actions` has its function.
// Returns whether the note is new.
export function showNote(field, kind, actions) {
  const isNew = notes.get(field)?.dataset.kind !== kind;
  if (isNew) {
    removeNote(field);
    notes.set(field, fromTemplate(`draft-${kind}`));
  }
  const note = notes.get(field);
  actionsOf.set(note, actions);
  for (const button of note.querySelectorAll("[data-action]")) button.hidden = !actions[button.dataset.action];
  if (kind === "clash") setText(note.querySelector("blockquote"), field.defaultValue);
  if (!note.isConnected) {
    (field.closest("label, .search") ?? field).after(note);
    if (note.contains(focusedBeforeSwap)) focusedBeforeSwap.focus({ preventScroll: true });
  }
  if (isNew) unfoldAround(field);
  return isNew;
}

// Text that came back must not be sent unseen, such as dice under a pool's "More dice and options".
function unfoldAround(element) {
  const details = element.parentElement.closest("details");
  if (!details) return;
  details.open = true;
  unfoldAround(details);
}

export function removeNote(field) {
  notes.get(field)?.remove();
  notes.delete(field);
}

export function focusNote(field) {
  notes.get(field).focus();
}

// A morph must not pair a note with one of the server's elements. drafts.js puts each note back.
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  focusedBeforeSwap = document.activeElement;
  for (const note of ctx.morph.roots.flatMap((root) => [...root.querySelectorAll(".draft-note")])) note.remove();
});

const list = document.getElementById("stray-drafts");
let listed = "[]";

export function listStrays(drafts, discard) {
  if (!list || listed === (listed = JSON.stringify(drafts))) return;
  list.hidden = drafts.length === 0;
  list.querySelector("ul").replaceChildren(...drafts.map((draft) => {
    const row = fromTemplate("stray-draft");
    const elsewhere = draft.page !== location.pathname;
    setText(row.querySelector("b"), draft.label);
    setText(row.querySelector("blockquote"), draft.text);
    Object.assign(row.querySelector("a"), { href: draft.page, textContent: draft.title, hidden: !elsewhere });
    actionsOf.set(row, { discard: () => discard(draft) });
    return row;
  }));
}

// For text whose field was taken away while it was being typed.
export function revealStrays() {
  if (!list || list.hidden) return;
  list.open = true;
  list.scrollIntoView({ block: "nearest" });
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text; // A rewrite would drop a selection.
}
