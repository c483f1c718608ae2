// The table's tray: one popover, filled by whichever button opened it and kept up to date.

const tray = document.getElementById("tray");
let url;

const fill = (swap) => htmx.ajax("GET", url, { source: tray, target: tray, swap });

document.addEventListener("click", async ({ target }) => {
  const opener = target.closest("[data-tray]");
  if (!opener) return;
  url = opener.dataset.tray;
  tray.hidePopover();
  tray.replaceChildren();
  await fill("innerHTML");
  if (!tray.firstElementChild) return; // It was refused, and the page has said why.
  tray.classList.toggle("broad", tray.firstElementChild.matches(".broad"));
  tray.showPopover({ source: opener });
  // A keyboard that slides up unasked would hide the buttons.
  const field = matchMedia("(pointer: fine)").matches && tray.querySelector("form:first-of-type > label:first-child input");
  (field || tray).focus();
});

document.getElementById("stream").addEventListener("htmx:after:sse:message", ({ detail: { message } }) => {
  if (message.data && tray.matches(":popover-open")) fill("innerMorph");
});
