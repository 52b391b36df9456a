// The second tap of a double tap never acts: whatever lies under it now, the first tap put there.
// Only a control that is meant to be tapped again and again, such as Undo, gets both.
// It is not in Python because the home page must be safe before Python is up.
const host = window.ninefoldHost;

const QUICK = 350; // milliseconds, from when the first tap has been acted on
const NEAR = 28; // CSS pixels
const REPEATS = "[data-repeats], input, textarea, select, summary";

let previous = null;
let current = null;

function repeatingControl(target) {
  return target.closest?.("label") ?? target.closest?.(REPEATS) ?? null;
}

function countAs(isSecond) {
  const sameControl = current.control && current.control === previous?.control;
  host.isSecondTap = Boolean(isSecond && !sameControl);
}

function onPointerDown(event) {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y, pointerType, target, timeStamp } = event;
  previous = current;
  current = { x, y, byMouse: pointerType === "mouse", control: repeatingControl(target) };
  const isNear = previous && Math.hypot(x - previous.x, y - previous.y) < NEAR;
  countAs(!current.byMouse && isNear && timeStamp - previous.endedAt < QUICK);
}

// The browser counts a mouse's clicks, at the speed that its owner has chosen.
function onMouseDown(event) {
  if (current?.byMouse) countAs(event.detail > 1);
  // It would move the focus, or open a list.
  if (host.isSecondTap && event.target.closest?.(`button, ${REPEATS}`)) event.preventDefault();
}

// On a slow device the screen changes well after the finger lifts, so the time runs from then.
function endTap() {
  const tap = current;
  if (!tap) return;
  tap.endedAt = Infinity;
  setTimeout(() => {
    tap.endedAt = performance.now();
  });
}

function onClick(event) {
  if (event.detail === 0) return; // from a keyboard or a screen reader
  endTap();
  if (!host.isSecondTap) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

// The board acts on pointers and not on clicks, so it reads `host.isSecondTap` for itself.
export function guardDoubleTaps() {
  host.isSecondTap = false;
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerup", endTap, true);
  addEventListener("click", onClick, true);
}
