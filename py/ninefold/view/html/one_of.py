"""A few answers side by side, of which one is chosen."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ninefold.view.html.commands import Command
from ninefold.view.html.elements import Element, el, flag
from ninefold.view.html.widgets import button

T = TypeVar("T")


def one_of(
    question: str, labels: Mapping[T, str], chosen: T, choose: Callable[[T], Command]
) -> Element:
    answers = [
        button(label, choose(value), aria_pressed=flag(value == chosen))
        for value, label in labels.items()
    ]
    return el(
        "div.field",
        el("span.caption", question, aria_hidden="true"),
        el("div.one-of", *answers, role="group", aria_label=question),
    )
