// Keeps a live page connected while it is visible, and says so when it is not up to date.

const stream = document.getElementById("stream");
const SILENCE = 40_000; // The server pings every 15 seconds.
const GRACE = 2_000; // A reconnection this quick is not worth a banner.
let hangUp, watchdog, grace;
let failures = 0;
let leaving = null; // The tap that is taking us to another page.

function setState(state) {
  if (stream.dataset.state === state) return;
  stream.dataset.state = state;
  const banner = document.getElementById("stale");
  clearTimeout(grace);
  if (state === "stale") grace = setTimeout(() => (banner.hidden = false), GRACE);
  else banner.hidden = true;
}

function disconnect() {
  clearTimeout(watchdog);
  stream.replaceChildren(); // Detached, the old request's events reach none of the listeners below.
  hangUp?.();
}

function connect() {
  disconnect();
  // A browser allows six connections to a host, so a background tab gives its own up.
  if (document.hidden) return setState("asleep");
  setState("stale");
  // hx-sse:connect would retry neither a failed first attempt nor a connection that went silent.
  const source = stream.appendChild(document.createElement("div"));
  htmx.ajax("GET", `${stream.dataset.url}&after=${stream.dataset.seq}`, { source, swap: "none" });
  connectIn(SILENCE);
}

function connectIn(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, delay);
}

function retry() {
  setState("stale");
  connectIn(Math.min(250 * 2 ** failures++, 4000) * (0.5 + Math.random()));
}

// A tap that deletes this page's subject ends with a redirect, which a reload would cancel.
function gone() {
  if (!leaving) location.reload();
}

if (stream) {
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    if (ctx.request.body?.has("then")) leaving = ctx;
  });
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx === leaving && !ctx.hx?.redirect) leaving = null;
  });
  stream.addEventListener("htmx:before:request", ({ detail: { ctx } }) => (hangUp = ctx.request.abort));
  stream.addEventListener("htmx:after:sse:connection", ({ detail: { connection } }) => {
    hangUp = () => connection.reader?.cancel().catch(() => {});
  });
  stream.addEventListener("htmx:after:sse:message", ({ detail: { message } }) => {
    if (message.event === "gone") return gone();
    if (message.id) stream.dataset.seq = message.id;
    failures = 0;
    setState("live");
    connectIn(SILENCE);
  });
  stream.addEventListener("htmx:sse:close", retry);
  stream.addEventListener("htmx:error", retry);
  stream.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
    if ([403, 404].includes(ctx.response.status)) gone();
    else retry();
  });
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => setState("stale"));
  connect();
}
