"""The few controls that every screen is built from.

A button names its command in `data-do`, and a field names its own in `data-set`.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from ninefold.text import msg
from ninefold.view.art.emblems import EMBLEMS, emblem
from ninefold.view.art.icons import icon_path
from ninefold.view.html.elements import Attribute, Child, Element, el, picture
from ninefold.view.shapes import Drawing
from ninefold.view.svg import svg

Choices = Iterable[tuple[str, str]]  # value, label


@cache
def icon(name: str) -> Element:
    return picture(
        "span.icon",
        f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{icon_path(name)}"/></svg>',
    )


def art(drawing: Drawing, height: float = 100) -> Element:
    """A drawing that is centred on its origin and 100 units wide."""
    return picture("span.art", svg(drawing, (-50, -height / 2, 100, height)))


@cache
def crest(colour: int, shape: int) -> Element:
    """A seat's emblem on a disc of its colour."""
    return el("span.crest", art(emblem(EMBLEMS[shape], "#ffffff")), data_colour=colour)


@lru_cache(maxsize=200, typed=True)  # most are the same from one event to the next
def button(
    label: str,
    command: str,
    arg: str | int | None = None,
    *,
    symbol: str = "",
    kind: str = "plain",
    enabled: bool = True,
    **attributes: Attribute,
) -> Element:
    # aria-disabled, unlike disabled, leaves the keyboard's focus where it is.
    return el(
        f"button.button.{kind}",
        icon(symbol) if symbol else None,
        el("span.label", label),
        type="button",
        data_do=command,
        data_arg=arg,
        aria_disabled=None if enabled else "true",
        **attributes,
    )


def icon_button(
    label: str, command: str, arg: str | int | None = None, *, symbol: str, enabled: bool = True
) -> Element:
    return button(label, command, arg, symbol=symbol, kind="bare", enabled=enabled, title=label)


def row(*children: Child) -> Element:
    return el("div.row", *children)


def labelled(label: str, control: Element) -> Element:
    return el("label.field", el("span.caption", label), control)


def select(field: str, arg: str | int | None, choices: Choices, current: str) -> Element:
    options = [
        el("option", label, value=value, selected=value == current) for value, label in choices
    ]
    return el("select", *options, data_set=field, data_arg=arg)


def switch(label: str, field: str, arg: str | int | None, *, on: bool) -> Element:
    box = el("input", type="checkbox", checked=on, data_set=field, data_arg=arg)
    return el("label.switch", box, el("span", label))


def certainty(proven: bool) -> Element:
    return el("span.proven", msg("Proven")) if proven else el("span.estimated", msg("Estimated"))
