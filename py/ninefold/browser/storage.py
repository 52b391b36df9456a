"""The browser's localStorage, in the form that the app asks for."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import ffi, window

from ninefold.app.device import NoStorage, Storage, StorageError, StorageFullError
from ninefold.browser.callbacks import settle


class LocalStorage:
    def __init__(self, store: Any) -> None:
        self._store = store
        self._asked = False

    def get(self, key: str) -> str | None:
        text = self._store.getItem(key)
        return None if ffi.is_none(text) else str(text)

    def set(self, key: str, text: str) -> None:
        try:
            self._store.setItem(key, text)
        except JsException as error:
            is_full = error.name == "QuotaExceededError"
            raise (StorageFullError if is_full else StorageError) from None

    def remove(self, key: str) -> None:
        with suppress(JsException):
            self._store.removeItem(key)

    def everything(self) -> dict[str, str]:
        return dict(window.Object.entries(self._store).to_py())

    def ask_to_persist(self, *, may_prompt: bool) -> None:
        navigator = window.navigator
        prompts = "Firefox/" in navigator.userAgent  # the others decide by themselves
        can_ask = hasattr(getattr(navigator, "storage", None), "persist")
        if can_ask and not self._asked and (may_prompt or not prompts):
            self._asked = True
            settle(navigator.storage.persist())


def open_storage() -> Storage:
    try:
        store = window.localStorage  # where it is blocked, even this throws
        store.getItem("ninefold")
    except (JsException, AttributeError):
        return NoStorage()
    return LocalStorage(store)
