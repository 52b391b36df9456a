"""Python functions as the browser's callbacks."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import window

Guard = Callable[[Callable[[], bool | None]], None]  # runs an action; draws unless it gives False
Handler = Callable[[Any], bool | None]  # takes an event; False if nothing needs drawing


def after(seconds: float, action: Callable[[], object]) -> None:
    # PyScript has no proxy that frees itself after one call.
    window.setTimeout(create_once_callable(action), seconds * 1000)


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
