// The table's tray: one popover, filled by whichever button opened it and kept up to date.

const tray = document.getElementById("tray");
const trouble = document.getElementById("tray-trouble");
let url;
let newest = 0;

// Resolves to false if a later request has overtaken this one.
async function fill(swap) {
  const request = ++newest;
  const answer = await fetch(url, { redirect: "error" }).catch(() => null);
  const text = answer?.ok ? await answer.text() : trouble.innerHTML;
  if (request !== newest) return false;
  // A tap that is about to close the tray must still be in it when its answer comes.
  if (swap === "innerMorph" && tray.querySelector(".htmx-request:not([data-stay] *)")) return false;
  await htmx.swap({ sourceElement: tray, target: tray, swap, text });
  return true;
}

document.addEventListener("click", async ({ target }) => {
  const opener = target.closest("[data-tray]");
  if (!opener) return;
  url = opener.dataset.tray;
  tray.hidePopover();
  if (!(await fill("innerHTML"))) return;
  tray.classList.toggle("broad", tray.firstElementChild.matches(".broad"));
  tray.showPopover(opener.isConnected ? { source: opener } : {});
  // On a touch screen, a keyboard that slides up unasked would hide the buttons.
  const field = matchMedia("(pointer: fine)").matches && tray.querySelector("[data-first]");
  (field || tray).focus();
});

document.getElementById("stream").addEventListener("htmx:after:sse:message", ({ detail: { message } }) => {
  if (message.data && tray.matches(":popover-open")) fill("innerMorph");
});
