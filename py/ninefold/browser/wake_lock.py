"""Keeps the screen awake during a game."""

from typing import Any

from pyscript import window

from ninefold.browser.callbacks import settle


class WakeLock:
    """Asks for the lock again as needed: a hidden page loses it, and Safari wants a tap first."""

    def __init__(self) -> None:
        self._wanted = False
        self._denied = False
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted == self._wanted:
            return
        self._wanted = wanted
        if wanted:
            self._request()
        else:
            self._release()

    def notice_input(self) -> None:
        """Call during a tap or a key press, when a request that was denied may succeed."""
        if self._wanted and self._denied:
            self._request()

    def _request(self) -> None:
        self._denied = False
        if hasattr(window.navigator, "wakeLock"):
            settle(window.navigator.wakeLock.request("screen"), self._granted, self._was_denied)

    def _was_denied(self, _: BaseException) -> None:
        self._denied = True

    def _granted(self, lock: Any) -> None:
        self._release()
        self._lock = lock
        if not self._wanted:
            self._release()

    def _release(self) -> None:
        if self._lock is not None:
            settle(self._lock.release())
            self._lock = None
