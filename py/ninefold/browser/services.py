"""The browser's storage, clock, address bar and worker, in the form that the app asks for."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import Date, Object, history, location, navigator, window
from pyodide.ffi import JsException, create_once_callable, create_proxy

from ninefold.app.device import NoStorage, Storage, StorageError

Guard = Callable[[Callable[[], None]], None]  # runs an action, and then draws the page

_WORKER_PATIENCE = 40  # seconds, for its start and one job on a slow phone


class LocalStorage:
    def __init__(self, store: Any) -> None:
        self._store = store
        self._asked = False

    def get(self, key: str) -> str | None:
        text = self._store.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            self._store.setItem(key, text)
        except JsException as error:
            full = error.name == "QuotaExceededError"
            why = "this browser’s storage is full" if full else "this browser is blocking storage"
            raise StorageError(why) from None

    def remove(self, key: str) -> None:
        with suppress(JsException):
            self._store.removeItem(key)

    def names(self) -> list[str]:
        return list(Object.keys(self._store))

    def ask_to_persist(self) -> None:
        manager = getattr(navigator, "storage", None)
        if not self._asked and hasattr(manager, "persist"):
            self._asked = True
            settle(navigator.storage.persist())


def open_storage() -> Storage:
    try:
        store = window.localStorage  # where it is blocked, even this throws
        store.getItem("ninefold")
    except (JsException, AttributeError):
        return NoStorage()
    return LocalStorage(store)


def settle(
    promise: Any,
    kept: Callable[[Any], None] = lambda _: None,
    broken: Callable[[BaseException], None] = lambda _: None,
) -> None:
    """Act on a promise's outcome. By default both are ignored."""

    def finished(future: Any) -> None:
        if error := future.exception():
            broken(error)
        else:
            kept(future.result())

    promise.add_done_callback(finished)


class Clock:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    def now(self) -> float:
        return time.time()

    def date(self, when: float) -> str:
        date = Date.new(when * 1000)
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(lambda: self._guard(action)), seconds * 1000)


class Location:
    def __init__(self) -> None:
        self.address = str(location.href).partition("#")[0].partition("?")[0]
        self.public_address = str(window.ninefoldHost.publicAddress)

    def show(self, fragment: str, *, new_entry: bool) -> None:
        address = self.address + location.search + (f"#{fragment}" if fragment else "")
        change = history.pushState if new_entry else history.replaceState
        with suppress(JsException):  # Safari limits how often this may be done
            change(None, "", address)


class Worker:
    """Started by its first job. It is given one job at a time."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._worker: Any = None
        self._receive: Callable[[str | None], None] | None = None
        self._watchdog = 0
        self._on_message = create_proxy(lambda event: self._finish(event.data))
        self._on_failure = create_proxy(lambda *_: self._finish(None))

    def ask(self, request: str, receive: Callable[[str | None], None]) -> None:
        self._receive = receive
        self._watchdog = window.setTimeout(self._on_failure, _WORKER_PATIENCE * 1000)
        try:
            if self._worker is None:
                self._worker = window.ninefoldHost.startWorker()
                self._worker.onmessage = self._on_message
                self._worker.onerror = self._on_failure
            self._worker.postMessage(request)
        except JsException:
            window.setTimeout(self._on_failure, 0)

    def _finish(self, data: object) -> None:
        window.clearTimeout(self._watchdog)
        answer = data if isinstance(data, str) else None
        if answer is None and self._worker is not None:
            self._worker.terminate()
            self._worker = None
        receive, self._receive = self._receive, None
        if receive:
            self._guard(lambda: receive(answer))
