// Nobody can scroll a TV, so each column shrinks what it holds until all of it shows.

const SMALLEST = 0.3;
const picture = document.querySelector(".picture");

function fit() {
  for (const column of picture.querySelectorAll(".company, .stage")) {
    let scale = 1;
    do column.style.setProperty("--fit", scale);
    while (column.scrollHeight > column.clientHeight + 1 && (scale *= 0.95) > SMALLEST);
  }
  changes.takeRecords(); // Our own.
}

const changes = new MutationObserver(fit);
changes.observe(picture, { subtree: true, childList: true, characterData: true, attributes: true });
addEventListener("resize", fit);
fit();
