// Drafts in localStorage, one item each. A draft is text that was typed and is not on the server:
//   key        the command, row and field that it belongs to
//   text       what was typed
//   base       the saved text that the typing began from
//   sent       the text last sent from this field, which may come back as the saved text
//   request    a field's own save that has had no answer, kept so that it can be repeated
//   failed     whether an attempt to save it was refused, or did not get through
//   important  whether to mention it on other pages, and to keep it for long
//   label, page, title, at    where and when it was typed

const PREFIX = "draft:";
const HOUR = 60 * 60 * 1000;
const lifetimeOf = (draft) => (draft.important ? 30 * 24 * HOUR : 12 * HOUR);

// Empty for a visitor who is signed out, who neither has drafts nor sees anyone's.
export const owner = document.body.dataset.user;
const itemOf = (key) => `${PREFIX}${owner}:${key}`;
const everyItem = () => Object.keys(localStorage).filter((item) => item.startsWith(PREFIX));

export const read = (key) => JSON.parse(localStorage.getItem(itemOf(key)));
export const write = (draft) => localStorage.setItem(itemOf(draft.key), JSON.stringify(draft));
export const remove = (draft) => localStorage.removeItem(itemOf(draft.key));

export function all() {
  const own = owner ? everyItem().filter((item) => item.startsWith(itemOf(""))) : [];
  return own.map((item) => JSON.parse(localStorage.getItem(item))).sort((a, b) => a.at - b.at);
}

// Whoever uses this browser next must not find a GM's secrets in it. Drafts do outlast a sign-in
// that merely expires, until a different user signs in.
if (owner) {
  for (const item of everyItem()) if (!item.startsWith(itemOf(""))) localStorage.removeItem(item);
  for (const draft of all()) if (Date.now() - draft.at > lifetimeOf(draft)) remove(draft);
}

// A control with data-signs-out erases the drafts. Those sent by htmx have their own hx-confirm.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches("[data-signs-out]") && ctx.response.raw.ok) all().forEach(remove);
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-signs-out]:not([hx-post])")) return;
  const question = "Some text that you typed is not saved, and will be deleted from this device. Go on?";
  if (all().some((draft) => draft.important) && !confirm(question)) event.preventDefault();
  else all().forEach(remove);
});
