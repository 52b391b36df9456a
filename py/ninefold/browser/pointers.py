"""Mice, pens and fingers on the board, as points on the canvas."""

from typing import Any

from js import document, window

from ninefold.app import touch
from ninefold.app.controller import Controller
from ninefold.browser.display import Display
from ninefold.browser.dom import Handler, attribute, closest
from ninefold.view.board.gestures import Point

_WHEEL_ZOOM = 0.99  # for each pixel that the wheel turns
_LINGER = 0.2  # seconds that a finger rests before the whole page is refreshed


class Pointers:
    def __init__(self, controller: Controller, display: Display) -> None:
        self._controller = controller
        self._app = controller.app
        self._display = display
        self.handlers: dict[str, Handler] = {
            "pointerdown": self._on_down,
            "pointermove": self._on_move,
            "pointerup": self._on_up,
            "pointercancel": self._on_cancel,
        }

    def _on_down(self, event: Any) -> bool:
        # The board's focus ring is for the keyboard, and browsers guess wrongly when to show it.
        document.documentElement.removeAttribute("data-keys")
        if event.button != 0 or not closest(event, ".stage"):
            return False
        before = self._app.sitting.hover
        if event.isPrimary:
            touch.cancel(self._app)  # a finger that was never seen to lift
        by_touch = event.pointerType == "touch"
        touch.press(self._app, event.pointerId, self._point(event), by_touch=by_touch)
        if self._app.sitting.hover != before:
            # The ghost shows at once. Words about it would only flicker in a quick tap.
            self._display.draw_board()
            self._app.device.clock.later(_LINGER, lambda: None)
        return False

    def _on_move(self, event: Any) -> bool:
        app = self._app
        if not app.playing:
            return False
        before = app.sitting.hover
        if app.stage.gestures.pressed or closest(event, ".stage"):
            changed = touch.move(app, event.pointerId, self._point(event))
        else:
            piece = event.pointerType == "mouse" and closest(event, '[data-do="piece"]')
            touch.hover_piece(app, int(attribute(piece, "data-arg")) if piece else None)
            changed = False
        if changed or app.sitting.hover != before:
            self._display.refresh_soon()
        return False

    def _on_up(self, event: Any) -> bool:
        app = self._app
        if not (app.playing and app.stage.gestures.pressed):
            return False
        self._controller.run(lambda: touch.release(app, event.pointerId, self._point(event)))
        return True

    def _on_cancel(self, _: Any) -> bool:
        if self._app.playing:
            touch.cancel(self._app)
        return self._app.playing

    def on_wheel(self, event: Any) -> bool:
        if closest(event, ".stage"):
            factor = _WHEEL_ZOOM**event.deltaY if event.ctrlKey else 1
            if touch.wheel(self._app, self._point(event), factor, (event.deltaX, event.deltaY)):
                event.preventDefault()
                self._display.refresh_soon()
        return False

    def _point(self, event: Any) -> Point:
        assert self._display.painter is not None
        box, density = self._display.painter.canvas.getBoundingClientRect(), window.devicePixelRatio
        return (event.clientX - box.left) * density, (event.clientY - box.top) * density
