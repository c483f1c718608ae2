// Tells a browser that is older than Safari 16.4, Chrome 110 or Firefox 121 why the site may fail.
// Such a browser may be unable to parse our other scripts, so this one keeps to ES5.
(function () {
  var isRecent =
    "toSorted" in Array.prototype && // New in Chrome 110.
    matchMedia("(width >= 0px)").matches && // New in Safari 16.4.
    CSS.supports("selector(:has(*))"); // New in Firefox 121.
  if (isRecent) return;

  var notice = document.createElement("p");
  notice.className = "notice warn";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for HTBM, so pages may look wrong and taps may do nothing. " +
    "Use Safari 16.4, Chrome 110, Firefox ESR or anything newer. On an iPhone or iPad, update iOS.";
  document.body.insertBefore(notice, document.body.firstChild);
})();
