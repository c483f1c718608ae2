// Takes a new link and its QR code off the screen once it has been revoked, replaced or used up.
// The server cannot redraw the link, whose code it does not keep, but it does list those that work.

const shown = () => document.querySelector("[data-listed-as]");
const isListed = (link) => document.getElementById(link.dataset.listedAs) !== null;
// A link can arrive before the update that lists it, so its absence means nothing until it is here.
const expected = new WeakSet();

document.addEventListener("htmx:after:swap", () => {
  const link = shown();
  if (link && isListed(link)) expected.add(link);
});

// A new connection is sent the list as it stands.
document.addEventListener("htmx:after:sse:connection", () => {
  if (shown()) expected.add(shown());
});

document.addEventListener("htmx:after:sse:message", ({ detail: { message } }) => {
  const link = shown();
  if (link && !message.event && expected.has(link) && !isListed(link)) link.remove();
});
