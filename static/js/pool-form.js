// Unticking a target takes their Stress, Trauma and Complications out of the pool as well.
// This runs in the capture phase, so that the form is right before htmx asks for its odds.
document.addEventListener("input", ({ target: box }) => {
  if (!box.matches(".pool-form [name=targets]:not(:checked)")) return;
  for (const trait of box.closest(".target").querySelectorAll("[name=traits]")) trait.checked = false;
}, true);
