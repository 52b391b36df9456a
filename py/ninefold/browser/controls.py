"""Clicks, keys, fields and files, as the controller's commands."""

from typing import Any

from js import document

from ninefold.app import keyboard
from ninefold.app.controller import Controller
from ninefold.browser import services
from ninefold.browser.dom import Handler, attribute, closest
from ninefold.formats.incoming import LARGEST_FILE


class Controls:
    def __init__(self, controller: Controller, guard: services.Guard) -> None:
        self._controller = controller
        self._app = controller.app
        self._guard = guard
        self.handlers: dict[str, Handler] = {
            "click": self._on_click,
            "input": self._on_input,
            "keydown": self._on_key,
            "focusin": self._on_focus,
            "close": self._on_dialog_close,
            "dragover": self._on_drag_over,
            "drop": self._on_drop,
        }

    def _on_click(self, event: Any) -> bool:
        if control := closest(event, "[data-do]"):
            if control.hasAttribute("aria-disabled"):
                return False
            if presets := control.closest("dialog.presets"):
                presets.close()
            self._controller.do(attribute(control, "data-do"), attribute(control, "data-arg"))
            return True
        # Assistive technology may click a cell with no pointer ever going down on it.
        if (cell := closest(event, "[data-cell]")) and event.detail == 0:
            self._app.sitting.cursor = int(attribute(cell, "data-cell"))
            self._controller.run(lambda: keyboard.choose_at_cursor(self._app))
            return True
        return False

    def _on_input(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._read_file(field.files)
            field.value = ""  # so that the same file can be chosen again
        elif name := attribute(field, "data-set"):
            value = ("on" if field.checked else "") if field.type == "checkbox" else field.value
            self._controller.set(name, attribute(field, "data-arg"), value)

    def _on_key(self, event: Any) -> bool:
        key = getattr(event, "key", "")  # autofill sends key events that have none
        if not closest(event, "input, textarea") or key in ("Tab", "Escape"):
            document.documentElement.toggleAttribute("data-keys", True)
        if not key or event.isComposing or document.querySelector("dialog[open]"):
            return False
        if closest(event, ".move-box"):
            command = {"Enter": "enter", "Escape": "focus-board"}.get(key)
            if command:
                self._controller.do(command)
            return command is not None
        # Ctrl with Alt is how some keyboards type a bracket.
        if (event.ctrlKey and not event.altKey) or event.metaKey:
            key = f"Ctrl+{'Shift+' if event.shiftKey else ''}{key.upper()}"
        elif event.altKey and len(key) > 1:
            return False
        meant = self._controller.key(key, on_board=bool(closest(event, "[data-cell]")))
        if meant:
            event.preventDefault()
        return meant

    def _on_focus(self, event: Any) -> bool:
        """A screen reader can put the focus on any cell."""
        if cell := closest(event, "[data-cell]"):
            self._app.sitting.cursor = int(attribute(cell, "data-cell"))
        return False

    def _on_dialog_close(self, event: Any) -> bool:
        closed_by_browser = event.target.isConnected and closest(event, "#live dialog")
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
            self._guard(lambda: self._controller.take_file(file.name, buffer.to_bytes()))

        def fail(_: object) -> None:
            self._guard(lambda: self._app.complain("That could not be read. Is it a folder?"))

        # One byte past the limit is enough for it to be refused.
        services.settle(file.slice(0, LARGEST_FILE + 1).arrayBuffer(), take, fail)
