"""The running page: DOM events go to the controller, and then the display is refreshed."""

import os
import traceback
from collections.abc import Callable
from typing import Any

from js import console, document, location, window
from pyodide.ffi import create_proxy

from ninefold.app.controller import Controller
from ninefold.app.device import Device, NoStorage
from ninefold.app.state import read_mode
from ninefold.browser import services
from ninefold.browser.controls import Controls
from ninefold.browser.display import Display
from ninefold.browser.dom import Handler
from ninefold.browser.outlet import Outlet, js_object
from ninefold.browser.pointers import Pointers

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_TABLET = 600  # CSS pixels, on the shorter side


def _new_id() -> str:
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in os.urandom(8))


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
        pointers = Pointers(self._controller, self._display)
        on_document = {
            **Controls(self._controller, self.guard).handlers,
            **pointers.handlers,
            "visibilitychange": lambda _: self._controller.run(lambda: None),
            "contextrestored": self._on_context_restored,
        }
        for name, handler in on_document.items():
            self._on(document, name, handler)
        self._on(window, "hashchange", self._on_hash_change)
        self._on(window, "resize", lambda _: self._read_surroundings())
        if not self._app.mode.embed:
            self._on(window, "storage", lambda _: self._controller.notice_other_tab())
            self._on(document.getElementById("live"), "wheel", pointers.on_wheel)
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        for query in (self._dark, self._calm):
            self._on(query, "change", lambda _: self._read_surroundings())
        self._on_density = create_proxy(lambda _: self.guard(self._watch_density))
        self._watch_density()

    def _on(self, target: Any, name: str, handler: Handler) -> None:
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

    def _on_context_restored(self, _: Any) -> None:
        if self._display.painter:
            self._display.painter.forget()
