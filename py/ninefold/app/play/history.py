"""The move list, through which the game can be stepped."""

from functools import lru_cache

from ninefold.app.open_game.game import OpenGame
from ninefold.app.open_game.history import look_at, step
from ninefold.text import msg
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, crest, icon_button

_PAGE = 30  # four pages are listed at a time, so that a long game is no slower than a short one


def history(game: OpenGame) -> Element:
    match, at = game.match, game.shown.ply
    first = max(at // _PAGE - 2, 0) * _PAGE
    last = min(first + 4 * _PAGE, match.ply)
    pages = [_page(game, start, min(start + _PAGE, last)) for start in range(first, last, _PAGE)]
    moves = el(
        "div.moves",
        button(msg("Earlier"), command(look_at, first)) if first else None,
        *pages,
        button(msg("Later"), command(look_at, last + 1)) if last < match.ply else None,
        None if match.ply else el("p.aside", msg("No moves yet")),
    )
    back, on = at > 0, at < match.ply
    return el(
        "nav.history",
        icon_button(msg("First position"), command(look_at, 0), symbol="first", enabled=back),
        icon_button(
            msg("Step back"), command(step, -1), symbol="previous", enabled=back, repeats=True
        ),
        moves,
        icon_button(msg("Step forward"), command(step, 1), symbol="next", enabled=on, repeats=True),
        icon_button(msg("Latest position"), command(look_at, match.ply), symbol="last", enabled=on),
        aria_label=msg("History"),
    )


def _page(game: OpenGame, start: int, end: int) -> Element:
    match, styles, at = game.match, game.save.styles, game.shown.ply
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
        does=command(look_at, ply),
        # The list is one tab stop; the step buttons walk through it.
        tabindex=0 if current else -1,
        aria_current="step" if current else None,
    )
