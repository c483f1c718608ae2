// Brings the part of a card that waits for this viewer into view, once for each step.

const waiting = () => [...document.querySelectorAll("[data-due]")];
let seen = new Set(waiting().map((part) => part.dataset.due));

new MutationObserver(() => {
  const parts = waiting();
  const fresh = parts.find((part) => !seen.has(part.dataset.due));
  seen = new Set(parts.map((part) => part.dataset.due));
  const typing = document.activeElement.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!typing) fresh?.scrollIntoView({ block: "nearest" });
}).observe(document.querySelector("main"), { subtree: true, childList: true, attributeFilter: ["data-due"] });
