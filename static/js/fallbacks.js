// What older supported browsers lack, so that the other scripts can use the standard API.
// A browser that has a feature is left alone.
import "./fallback-menus.js";

Element.prototype.checkVisibility ??= function () {
  return this.getClientRects().length > 0;
};

if (!CSS.supports("field-sizing", "content")) growTextareas();

// A textarea of one row would otherwise hide the rest of a long Distinction.
function growTextareas() {
  const changes = new MutationObserver(() => fitAll(":not([style])")); // A morph drops the style.

  function fit(textarea) {
    if (!textarea.checkVisibility()) return;
    const scrolled = scrollY;
    textarea.style.height = "auto";
    textarea.style.height = `${textarea.scrollHeight + textarea.offsetHeight - textarea.clientHeight}px`;
    // While the textarea was short, so was the page.
    if (scrollY !== scrolled) scrollTo(scrollX, scrolled);
  }

  function fitAll(which = "") {
    document.querySelectorAll(`textarea:not([readonly])${which}`).forEach(fit);
    changes.takeRecords(); // Our own.
  }

  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["style", "open"] });
  document.addEventListener("input", ({ target }) => target.matches("textarea") && fit(target));
  // WebKit may run this script before the last stylesheet has loaded.
  for (const type of ["load", "resize"]) addEventListener(type, () => fitAll());
  fitAll();
}
