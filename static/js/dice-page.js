// The dice page's form is its whole state, and each tap rewrites it. So taps go one at a time.

const tray = document.getElementById("tray");

// A tap means what its button said then, applied to the form as the tap before it left it.
tray.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { name, value } = ctx.request.submitter ?? {};
  ctx.tap = name ? [[name, value]] : [];
});

tray.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.action = `?${new URLSearchParams([...new FormData(tray), ...ctx.tap])}`;
});

// Typed text outlives a morph. Show the answer's text, unless more has been typed since.
tray.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.response?.status !== 200 || !ctx.tap.length) return;
  for (const pool of tray.querySelectorAll("textarea")) {
    if (pool.value === ctx.sent.get(pool)) pool.value = pool.defaultValue;
  }
});
