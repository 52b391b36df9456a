// The bar and the percentage that show how far the start has come.
export function showProgress(fraction) {
  const bar = document.getElementById("boot-progress");
  if (!bar || fraction <= bar.value) return;
  bar.value = fraction;
  document.getElementById("boot-percent").textContent = `${Math.floor(100 * fraction)}%`;
}
