// Sends each tap once, and shows a refusal at the control that was tapped.

const refusal = document.getElementById("refusal");
const unanswered = new WeakMap();
let override = null;

// crypto.randomUUID needs HTTPS, which a phone on a home network does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The second half of a double tap may land on whatever took the first one's place.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[hx-post], form[hx-post] button:not([type=button])");
  if (button && event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "GET") return;
  refusal.hidePopover();
  // A tap that got no answer may have been heard, so trying it again repeats its key.
  const body = ctx.request.action + ctx.request.body;
  const last = unanswered.get(ctx.sourceElement);
  const key = last?.body === body ? last.key : newKey();
  unanswered.set(ctx.sourceElement, { body, key });
  ctx.request.headers["Idempotency-Key"] = key;
  // Signing in from another tab replaces the token that this page was drawn with.
  ctx.request.headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  // Leaving a field saves it, even by way of a link. Browsers grant that only to a small request.
  ctx.request.keepalive = ctx.request.body instanceof URLSearchParams && body.length < 16_000;
  ctx.tappedAt = controlOf(ctx).getBoundingClientRect();
});

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.sourceElement.closest("#stream")) return;
  const { status, headers } = ctx.response;
  if (status < 500) unanswered.delete(ctx.sourceElement);
  if (status < 400) return ctx.request.method === "GET" || accepted(ctx);
  event.preventDefault();
  const isOurs = headers.get("Content-Type")?.includes("json");
  refuse(ctx, isOurs ? JSON.parse(ctx.text) : { message: `That did not get through (${status}).` });
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx?.tappedAt && !ctx.response) refuse(ctx, { message: "No connection. Tap again to retry." });
});

refusal.querySelector("button").addEventListener("click", () => override());

function controlOf(ctx) {
  return ctx.request.submitter ?? ctx.sourceElement;
}

function accepted(ctx) {
  const source = ctx.sourceElement;
  for (const field of fieldsOf(ctx)) field.removeAttribute("aria-invalid");
  if (source.matches("[data-tick]")) tick(controlOf(ctx));
  if (source.closest("[data-stay]")) return;
  if (source.matches("form")) source.reset();
  source.closest(":popover-open")?.hidePopover();
}

// For a button whose work changes nothing that can be seen.
export function tick(button) {
  button.dataset.done = "";
  setTimeout(() => delete button.dataset.done, 1500);
}

function fieldsOf(ctx) {
  return [...(ctx.request.form?.elements ?? [ctx.sourceElement])];
}

function refuse(ctx, { code, message, field, overridable }) {
  const input = fieldsOf(ctx).find((each) => each.name === field && each.type !== "hidden");
  input?.setAttribute("aria-invalid", "true");
  const control = input ?? controlOf(ctx);
  // The API's messages begin with a field's name, which a marked field does not need.
  refusal.querySelector("p").textContent = input ? message.replace(/^\w+: /, "") : message;
  // A field that saves itself has no button of its own with which to save again.
  const contested = code === "stale" && fieldsOf(ctx).some((each) => each.matches("[data-seen]"));
  refusal.querySelector("button").hidden = !overridable && !contested;
  refusal.querySelector("button").textContent = contested ? "Use mine" : "Do it anyway";
  override = () => htmx.ajax("POST", ctx.request.action, {
    source: ctx.sourceElement.isConnected ? ctx.sourceElement : document.body,
    event: { submitter: ctx.request.submitter },
    values: { ...Object.fromEntries(control.isConnected ? [] : ctx.request.body), override: String(!contested) },
    confirm: null,
    swap: "none",
  });
  refusal.showPopover({ source: control });
  place(control.checkVisibility() ? control.getBoundingClientRect() : ctx.tappedAt);
}

function place(at = new DOMRect(0, 0, innerWidth, 48)) {
  const { offsetWidth: width, offsetHeight: height } = refusal;
  const within = (value, most) => `${Math.max(8, Math.min(value, most - 8))}px`;
  const below = at.bottom + height + 16 < innerHeight;
  refusal.style.left = within(at.left + at.width / 2 - width / 2, innerWidth - width);
  refusal.style.top = within(below ? at.bottom + 6 : at.top - height - 6, innerHeight - height);
}
