// Sends each tap once, and deals with its answer.
import { markSaved, resetSent, wasEmptiedSince } from "./forms/edits.js";
import { fieldsSentBy, resetField } from "./forms/fields.js";
import { hideRefusal, showRefusal } from "./forms/refusal.js";
import { csrfToken } from "./forms/sending.js";

const unanswered = new WeakMap(); // For each control, its last request that got no answer.
const SUBMIT_PATIENCE = 15_000; // After this long with no page, a form may be sent again.
let resubmitAt = 0;

// crypto.randomUUID needs HTTPS, which a phone on a home network does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const controlOf = (ctx) => ctx.request.submitter ?? ctx.sourceElement;

// A touch screen holds back :active until it knows that the finger is not scrolling.
document.addEventListener("pointerdown", ({ target }) => {
  target.closest("button:enabled, .button, .pick")?.setAttribute("data-pressed", "");
});
for (const lifting of ["pointerup", "pointercancel"]) {
  document.addEventListener(lifting, () => document.querySelector("[data-pressed]")?.removeAttribute("data-pressed"));
}

// Ignores the second click of a double tap, which may land on a button that replaced the first.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[hx-post], form[hx-post] button:not([type=button])");
  if (button && event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// The same for a form that loads a page. The first sign-in or new password would make a second fail.
// On the window, so that any listener which cancels the form has done so by now.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (Date.now() < resubmitAt) event.preventDefault();
  else resubmitAt = Date.now() + SUBMIT_PATIENCE;
});
addEventListener("pageshow", () => (resubmitAt = 0)); // The Back button restores a page as it was.

// Before htmx restyles the control as busy. After that, measuring it would hold up the request.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET") ctx.tappedAt = controlOf(ctx).getBoundingClientRect();
}, true);

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "GET") return;
  ctx.request.headers["X-CSRFToken"] = csrfToken();
  // The server may have acted on a request that got no answer, so a retry repeats its key.
  ctx.origin ??= ctx.sourceElement;
  const body = ctx.request.action + [...ctx.request.body].map(String).sort();
  const last = unanswered.get(ctx.origin);
  const key = last?.body === body ? last.key : newKey();
  unanswered.set(ctx.origin, { body, key });
  ctx.request.headers["Idempotency-Key"] = key;
  // Lets a save finish after a link has left the page. Browsers allow that only for a small body.
  ctx.request.keepalive = ctx.request.body instanceof URLSearchParams && String(ctx.request.body).length < 16_000;
  hideRefusal();
}, true); // In the capture phase, so that other listeners find the key.

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.sourceElement.closest("#stream")) return;
  const { status, headers } = ctx.response;
  if (status < 500) unanswered.delete(ctx.origin);
  if (status === 204) event.preventDefault(); // htmx would parse and swap the empty answer.
  if (status < 400) return ctx.request.method === "GET" || accepted(ctx);
  event.preventDefault();
  const isOurs = headers.get("Content-Type")?.includes("json");
  const error = isOurs ? JSON.parse(ctx.text) : { message: `That did not get through (${status}).` };
  refused(ctx, error, { mayRetry: status >= 500 && ctx.request.method !== "GET" });
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (ctx?.tappedAt && !ctx.response) refused(ctx, { message: "No connection." }, { mayRetry: true });
});

// A form is emptied and its menu closes. Inside data-stay the menu stays open, and a form that
// itself has data-stay also keeps its values.
function accepted(ctx) {
  const source = ctx.sourceElement;
  for (const field of fieldsSentBy(ctx)) field.removeAttribute("aria-invalid");
  if (source.matches("[data-tick]")) tick(controlOf(ctx));
  if (ctx.afterSaving || source.matches("form[data-stay], input, select")) markSaved(ctx);
  else if (source.matches("form")) resetSent(ctx);
  if (ctx.afterSaving) ctx.afterSaving();
  else if (!source.closest("[data-stay]")) source.closest(":popover-open")?.hidePopover();
}

// Shows a tick on a button whose work changes nothing visible.
export function tick(button) {
  button.dataset.done = "";
  setTimeout(() => delete button.dataset.done, 1500);
}

function refused(ctx, { code, message, field, overridable }, { mayRetry }) {
  const source = ctx.sourceElement;
  // A select that saves itself must not go on showing a choice that was not saved.
  if (source.matches("select[hx-post]")) resetField(source);
  if (code === "stale") catchUp();
  if (code === "stale" && ctx.request.form?.querySelector("[data-kind=clash]")) return; // The note says more.
  const input = fieldsSentBy(ctx).find((each) => each.name === field);
  input?.setAttribute("aria-invalid", "true");
  // The API's messages begin with a field's name, which a marked field does not need.
  const text = input ? message.replace(/^\w+: /, "") : message;
  const retry = mayRetry ? { label: "Try again", run: () => resend(ctx) } : null;
  const override = { label: "Do it anyway", run: () => resend(ctx, { override: "true" }) };
  showRefusal(text, input ?? controlOf(ctx), ctx.tappedAt, overridable ? override : retry);
}

// Fetches what someone else has saved. A live page gets that from its stream.
function catchUp() {
  if (!document.getElementById("stream")) htmx.ajax("GET", location.href, { target: "#main", select: "#main", swap: "outerMorph" });
}

// A form is read again, in case it was corrected. One that has gone or been emptied, and any other
// control, repeats the values that it sent, so that the server knows a retry by its key.
function resend(ctx, extra = {}) {
  const { sourceElement, origin, afterSaving, madeIn, request: { action, body, form, submitter } } = ctx;
  const readAgain = form && controlOf(ctx).isConnected && !wasEmptiedSince(ctx);
  const override = body.has("override") ? { override: body.get("override") } : {};
  htmx.ajax("POST", action, {
    source: sourceElement.isConnected ? sourceElement : document.body,
    event: { submitter: readAgain ? submitter : undefined },
    values: { ...override, ...extra },
    confirm: null,
    ...(sourceElement.isConnected ? {} : { swap: "none" }),
    ...(readAgain ? {} : { repeated: body, madeIn }),
    origin,
    afterSaving,
  });
}

// htmx's `values` holds one value for each name, and a pool sends many traits.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!ctx.repeated) return;
  const body = (ctx.request.body = new FormData());
  for (const [name, value] of ctx.repeated) body.append(name, value);
  for (const [name, value] of Object.entries(ctx.values)) body.set(name, value);
});
