"""The running page: DOM events go to the controller, and then the display is refreshed."""

import os
import traceback
from collections.abc import Callable
from typing import Any

from js import console, document, location, window
from pyodide.ffi import create_proxy

from ninefold.app import keyboard, touch
from ninefold.app.controller import Controller
from ninefold.app.device import Device, NoStorage
from ninefold.app.state import read_mode
from ninefold.browser import services
from ninefold.browser.display import Display
from ninefold.browser.outlet import Outlet, js_object
from ninefold.formats.incoming import LARGEST_FILE
from ninefold.view.gestures import Point

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_TABLET = 600  # CSS pixels, on the shorter side
_WHEEL_ZOOM = 0.99  # for each pixel that the wheel turns


def _new_id() -> str:
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in os.urandom(8))


def _closest(event: Any, selector: str) -> Any:
    target = event.target
    return target.closest(selector) if hasattr(target, "closest") else None


def _attribute(element: Any, name: str) -> str:
    return str(element.getAttribute(name) or "")


class Page:
    def __init__(self) -> None:
        mode = read_mode(location.search)
        device = Device(
            storage=NoStorage() if mode.embed else services.open_storage(),
            clock=services.Clock(self.guard),
            location=services.Location(),
            worker=services.Worker(self.guard),
            outlet=Outlet(self.guard),
            new_id=_new_id,
        )
        self._controller = Controller(device, mode)
        self._app = self._controller.app
        self._display = Display(self._controller, self.guard)

    def start(self) -> None:
        self._listen()
        self._read_surroundings()
        self.guard(self._arrive)
        host = window.ninefoldHost
        if host.pending:
            command, arg = host.pending
            self.guard(lambda: self._controller.do(command, arg))
        host.ready()

    def guard(self, action: Callable[[], bool | None]) -> None:
        """Run an action, and then draw, unless it returns False. No error can lose the game."""
        try:
            if action() is not False:
                self._display.refresh()
        except Exception:
            console.error(traceback.format_exc())
            self._controller.recover()
            self._display.refresh()

    def _listen(self) -> None:
        """A few handlers that last as long as the page, since discarded proxies would linger."""
        on_document = {
            "click": self._on_click,
            "input": self._on_input,
            "keydown": self._on_key,
            "focusin": self._on_focus,
            "close": self._on_dialog_close,
            "dragover": self._on_drag_over,
            "drop": self._on_drop,
            "visibilitychange": lambda _: self._controller.run(lambda: None),
            "contextrestored": self._on_context_restored,
            "pointerdown": self._on_pointer_down,
            "pointermove": self._on_pointer_move,
            "pointerup": self._on_pointer_up,
            "pointercancel": self._on_pointer_cancel,
        }
        for name, handler in on_document.items():
            self._on(document, name, handler)
        self._on(window, "hashchange", self._on_hash_change)
        self._on(window, "resize", lambda _: self._read_surroundings())
        if not self._app.mode.embed:
            self._on(window, "storage", lambda _: self._controller.notice_other_tab())
            self._on(document.getElementById("live"), "wheel", self._on_wheel)
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        for query in (self._dark, self._calm):
            self._on(query, "change", lambda _: self._read_surroundings())
        self._on_density = create_proxy(lambda _: self.guard(self._watch_density))
        self._watch_density()

    def _on(self, target: Any, name: str, handler: Callable[[Any], bool | None]) -> None:
        listener = create_proxy(lambda event: self.guard(lambda: handler(event)))
        target.addEventListener(name, listener, js_object(capture=True, passive=False))

    def _watch_density(self) -> None:
        """Moving to another screen changes the density without resizing anything."""
        self._density = window.matchMedia(f"(resolution: {window.devicePixelRatio}dppx)")
        self._density.addEventListener("change", self._on_density, js_object(once=True))
        self._display.measure()

    def _read_surroundings(self) -> None:
        around = self._app.surroundings
        around.dark, around.calm = self._dark.matches, self._calm.matches
        around.landscape = window.innerWidth > window.innerHeight
        around.roomy = min(window.innerWidth, window.innerHeight) >= _TABLET
        self._display.measure()

    def _on_hash_change(self, _: Any) -> None:
        if presets := document.querySelector("dialog.presets[open]"):
            presets.close()
        self._arrive()

    def _arrive(self) -> None:
        self._controller.arrive(location.hash[1:])

    def _on_click(self, event: Any) -> bool:
        if control := _closest(event, "[data-do]"):
            if control.hasAttribute("aria-disabled"):
                return False
            if presets := control.closest("dialog.presets"):
                presets.close()
            self._controller.do(_attribute(control, "data-do"), _attribute(control, "data-arg"))
            return True
        # Assistive technology may click a cell with no pointer ever going down on it.
        if (cell := _closest(event, "[data-cell]")) and event.detail == 0:
            self._app.sitting.cursor = int(_attribute(cell, "data-cell"))
            self._controller.run(lambda: keyboard.choose_at_cursor(self._app))
            return True
        return False

    def _on_input(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._read_file(field.files)
            field.value = ""  # so that the same file can be chosen again
        elif name := _attribute(field, "data-set"):
            value = ("on" if field.checked else "") if field.type == "checkbox" else field.value
            self._controller.set(name, _attribute(field, "data-arg"), value)

    def _on_key(self, event: Any) -> bool:
        key = getattr(event, "key", "")  # autofill sends key events that have none
        if not _closest(event, "input, textarea") or key in ("Tab", "Escape"):
            document.documentElement.toggleAttribute("data-keys", True)
        if not key or event.isComposing or document.querySelector("dialog[open]"):
            return False
        if _closest(event, ".move-box"):
            command = {"Enter": "enter", "Escape": "focus-board"}.get(key)
            if command:
                self._controller.do(command)
            return command is not None
        # Ctrl with Alt is how some keyboards type a bracket.
        if (event.ctrlKey and not event.altKey) or event.metaKey:
            key = f"Ctrl+{'Shift+' if event.shiftKey else ''}{key.upper()}"
        elif event.altKey and len(key) > 1:
            return False
        meant = self._controller.key(key, on_board=bool(_closest(event, "[data-cell]")))
        if meant:
            event.preventDefault()
        return meant

    def _on_focus(self, event: Any) -> bool:
        """A screen reader can put the focus on any cell."""
        if cell := _closest(event, "[data-cell]"):
            self._app.sitting.cursor = int(_attribute(cell, "data-cell"))
        return False

    def _on_dialog_close(self, event: Any) -> bool:
        closed_by_browser = event.target.isConnected and _closest(event, "#live dialog")
        if closed_by_browser:
            self._controller.do("close")
        return bool(closed_by_browser)

    def _on_drag_over(self, event: Any) -> bool:
        if not self._app.mode.embed and "Files" in event.dataTransfer.types:
            event.preventDefault()
        return False

    def _on_drop(self, event: Any) -> None:
        if not self._app.mode.embed and event.dataTransfer.files.length:
            event.preventDefault()
            self._read_file(event.dataTransfer.files)

    def _read_file(self, files: Any) -> None:
        if not files.length:
            return
        file = files.item(0)

        def take(buffer: Any) -> None:
            self.guard(lambda: self._controller.take_file(file.name, buffer.to_bytes()))

        def fail(_: object) -> None:
            self.guard(lambda: self._app.complain("That could not be read. Is it a folder?"))

        # One byte past the limit is enough for it to be refused.
        services.settle(file.slice(0, LARGEST_FILE + 1).arrayBuffer(), take, fail)

    def _on_context_restored(self, _: Any) -> None:
        if self._display.painter:
            self._display.painter.forget()

    def _point(self, event: Any) -> Point:
        assert self._display.painter is not None
        box, density = self._display.painter.canvas.getBoundingClientRect(), window.devicePixelRatio
        return (event.clientX - box.left) * density, (event.clientY - box.top) * density

    def _on_pointer_down(self, event: Any) -> bool:
        # The board's focus ring is for the keyboard, and browsers guess wrongly when to show it.
        document.documentElement.removeAttribute("data-keys")
        if event.button != 0 or not _closest(event, ".stage"):
            return False
        if event.isPrimary:
            touch.cancel(self._app)  # a finger that was never seen to lift
        by_touch = event.pointerType == "touch"
        touch.press(self._app, event.pointerId, self._point(event), by_touch=by_touch)
        return self._app.sitting.hover is not None

    def _on_pointer_move(self, event: Any) -> bool:
        app = self._app
        if not app.playing:
            return False
        before = app.sitting.hover
        if app.stage.gestures.pressed or _closest(event, ".stage"):
            changed = touch.move(app, event.pointerId, self._point(event))
        else:
            piece = event.pointerType == "mouse" and _closest(event, '[data-do="piece"]')
            touch.hover_piece(app, int(_attribute(piece, "data-arg")) if piece else None)
            changed = False
        if changed or app.sitting.hover != before:
            self._display.refresh_soon()
        return False

    def _on_pointer_up(self, event: Any) -> bool:
        app = self._app
        if not (app.playing and app.stage.gestures.pressed):
            return False
        self._controller.run(lambda: touch.release(app, event.pointerId, self._point(event)))
        return True

    def _on_pointer_cancel(self, _: Any) -> bool:
        if self._app.playing:
            touch.cancel(self._app)
        return self._app.playing

    def _on_wheel(self, event: Any) -> bool:
        if _closest(event, ".stage"):
            factor = _WHEEL_ZOOM**event.deltaY if event.ctrlKey else 1
            if touch.wheel(self._app, self._point(event), factor, (event.deltaX, event.deltaY)):
                event.preventDefault()
                self._display.refresh_soon()
        return False
