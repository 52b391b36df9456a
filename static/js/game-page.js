// A game's own page is the home page with that game's rules laid over it. They give way once
// Python has something else to show, and the address becomes the home page's.
const root = document.documentElement;

function takeHomeAddress() {
  history.replaceState(history.state, "", `index.html${location.search}${location.hash}`);
}

export function watchGamePage() {
  const rules = document.getElementById("game-page");
  if (!rules) return;
  const screens = new MutationObserver(giveWay);

  function giveWay() {
    if (root.dataset.screen === "home" && !("onward" in root.dataset)) return;
    screens.disconnect();
    rules.remove();
    document.title = document.querySelector('meta[property="og:site_name"]').content;
    takeHomeAddress();
  }

  screens.observe(root, { attributeFilter: ["data-screen"] });
  // Before the dialog adds to the history, or Back would lead to an address that has been left.
  rules.querySelector("[data-opens]").addEventListener("click", takeHomeAddress);
}
