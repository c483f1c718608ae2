// Runs before the first paint, so that a chosen theme never flashes the other.
const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-switch-theme]")) return;
  const system = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  localStorage.theme = root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
});
