"""Fits a message into its place, which only the browser can measure."""

from typing import Any

# Each is tried in turn: leave out the status, set the words smaller, and offer the rest on request.
_REMEDIES = (("data-crowded", ""), ("data-crowded", "more"), ("data-cut", ""))


def fit_words(message: Any) -> None:
    message.removeAttribute("data-crowded")
    message.removeAttribute("data-cut")
    words = message.querySelector(".said")
    for name, value in _REMEDIES:
        if words.scrollHeight <= words.clientHeight + 1:
            return
        message.setAttribute(name, value)
