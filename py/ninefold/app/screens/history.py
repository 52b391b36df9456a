"""The move list, through which the game can be stepped."""

from functools import lru_cache

from ninefold.app.sitting import Sitting
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, crest, icon_button

_PAGE = 30  # four pages are listed at a time, so that a long game is no slower than a short one


def history(sitting: Sitting) -> Element:
    match, at = sitting.match, sitting.shown.ply
    first = max(at // _PAGE - 2, 0) * _PAGE
    last = min(first + 4 * _PAGE, match.ply)
    pages = [_page(sitting, start, min(start + _PAGE, last)) for start in range(first, last, _PAGE)]
    moves = el(
        "div.moves",
        button("Earlier", "look", first) if first else None,
        *pages,
        button("Later", "look", last + 1) if last < match.ply else None,
        None if match.ply else el("p.aside", "No moves yet"),
    )
    can_go_back, can_go_on = at > 0, at < match.ply
    return el(
        "nav.history",
        icon_button("First position", "look", 0, symbol="first", enabled=can_go_back),
        icon_button("Step back", "step", -1, symbol="previous", enabled=can_go_back),
        moves,
        icon_button("Step forward", "step", 1, symbol="next", enabled=can_go_on),
        icon_button("Latest position", "look", match.ply, symbol="last", enabled=can_go_on),
        aria_label="History",
    )


def _page(sitting: Sitting, start: int, end: int) -> Element:
    match, styles, at = sitting.match, sitting.save.styles, sitting.shown.ply
    chips = []
    for ply in range(start + 1, end + 1):
        resigned = match.positions[ply].resigned
        style = styles[(match.positions[ply - 1].turn or 0) if resigned is None else resigned]
        chips.append(
            _chip(ply, match.line[ply - 1].notation, style.colour, style.emblem, ply == at)
        )
    return Element("div", {"data-key": str(start)}, tuple(chips))


@lru_cache(maxsize=8 * _PAGE)
def _chip(ply: int, notation: str, colour: int, emblem: int, current: bool) -> Element:
    return el(
        "button.chip",
        el("small", f"{ply}. "),
        crest(colour, emblem),
        el("span", notation),
        type="button",
        data_do="look",
        data_arg=ply,
        # The list is one tab stop; the step buttons walk through it.
        tabindex=0 if current else -1,
        aria_current="step" if current else None,
    )
