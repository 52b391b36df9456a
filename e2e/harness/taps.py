"""Taps in quick succession, which stay quick however slow the machine is."""

import time

GAP = 0.12  # seconds between two taps
_BEGIN = """() => {
  // Whatever was tapped before is long past.
  const elsewhere = { isPrimary: true, pointerType: "touch", clientX: -99, button: -1 };
  document.body.dispatchEvent(new PointerEvent("pointerdown", elsewhere));
}"""
_AFTER_A_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def quick_taps(page, point, count=2, *, before_each=lambda number: None):
    """Each tap lands on what the one before has left, and is dated just after it."""
    devtools = page.context.new_cdp_session(page)
    page.evaluate(_BEGIN)
    began = time.time() - count * GAP
    for number in range(count):
        before_each(number)
        down = {"type": "touchStart", "touchPoints": [{"x": point[0], "y": point[1]}]}
        for event, delay in ((down, 0), ({"type": "touchEnd", "touchPoints": []}, GAP / 3)):
            dated = {**event, "timestamp": began + number * GAP + delay}
            devtools.send("Input.dispatchTouchEvent", dated)
        page.evaluate(_AFTER_A_FRAME)
    devtools.detach()
