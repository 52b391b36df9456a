// The browser's Back, or a tap beside it, closes a dialog. For Back, an open dialog has an entry
// of its own in the history. That entry is reused rather than removed, since removing one takes
// time, and the page may be on its way elsewhere meanwhile.
const DIALOG = "dialog";
const BENEATH = "beneath a dialog";

const openDialog = () => document.querySelector("dialog[open]");

// Set while the history stands on a dialog's entry.
let dialogAddress = history.state === DIALOG ? location.href : null;

function addEntry() {
  if (dialogAddress || !openDialog()) return;
  history.replaceState(BENEATH, "");
  history.pushState(DIALOG, "");
  dialogAddress = location.href;
}

function onPopState({ state }) {
  const left = dialogAddress;
  dialogAddress = state === DIALOG ? location.href : null;
  if (!left || state !== BENEATH) return;
  history.replaceState(BENEATH, "", left);
  if (openDialog()) openDialog().close();
  else history.back();
}

function onClick({ target, clientX: x, clientY: y, detail }) {
  if (!detail || !target.matches?.("dialog[data-light-dismiss]")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
}

export function showAddress(address, newEntry) {
  if (!newEntry) history.replaceState(history.state, "", address);
  else if (dialogAddress) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  dialogAddress = history.state === DIALOG ? location.href : null;
}

export function watchDialogs({ ownsHistory }) {
  document.addEventListener("click", onClick);
  if (!ownsHistory) return;
  addEventListener("popstate", onPopState);
  new MutationObserver(addEntry).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
}
