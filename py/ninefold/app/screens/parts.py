"""What several screens share."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ninefold.app.catalog import CATALOG, look_of
from ninefold.app.sitting import owners_of
from ninefold.core.match import Match
from ninefold.formats.save import SeatStyle
from ninefold.view.board.drawing import board_svg
from ninefold.view.board.figures import scene_of
from ninefold.view.html.elements import Child, Element, el
from ninefold.view.html.widgets import icon, icon_button, labelled, select

SOLVED = "For two, on an empty board, this game is solved. A scattered start makes it a contest."


class Sheet(NamedTuple):
    """The contents of a dialog."""

    title: str
    body: Sequence[Element | None]
    footer: Sequence[Element | None] = ()


def leaf(name: str, title: str, *content: Child, back: str = "") -> Element:
    """A screen that is read from top to bottom."""
    away = icon_button(back.title() or "Home", "go", back, symbol="previous" if back else "home")
    header = el("header.bar", away, el("h1", title, tabindex=-1))
    return el(f"main.leaf.{name}", header, *content, data_key=name)


def section(title: str, *content: Child) -> Element:
    return el("section", el("h2", title), *content)


def caution(text: str, *controls: Child) -> Element:
    return el("div.caution", icon("warning"), el("p", text), *controls)


def thumbnail(match: Match, styles: Sequence[SeatStyle]) -> Element:
    """An image, because the browser need not then keep a node for each of its shapes."""
    look = look_of(match)
    drawn = board_svg(look, scene_of(look, match, owners_of(styles)))
    source = "data:image/svg+xml;base64," + b64encode(drawn.encode()).decode()
    return el("img.thumbnail", src=source, alt="")


def option_fields(game: str, chosen: Mapping[str, str], field: str) -> list[Element]:
    entry = CATALOG[game]
    fields = []
    for option in entry.game.options:
        wording = entry.look.guide.wordings[option.name]
        choices = select(field, option.name, wording.values.items(), option.value_in(chosen))
        fields.append(labelled(wording.label, choices))
    return fields
