"""The unfinished games on the home page."""

from contextlib import suppress

from ninefold.app.home.screen import Home
from ninefold.app.library.backups import back_up
from ninefold.app.library.tiles import not_saving, opener
from ninefold.app.parts import caution
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.text import msg
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button

_MOST_SHOWN = 3


def in_progress(app: App) -> Element:
    if not isinstance(app.screen, Home):
        return el("div")
    library = app.library
    tiles: list[Element] = []
    for save in library.unfinished():
        with suppress(RecordError):  # the library's own screen says what is wrong with it
            tiles.append(el("li.saved", opener(library, save)))
        if len(tiles) == _MOST_SHOWN:
            break
    if not tiles and library.all_stored:
        return el("div")
    keep = button(msg("Back up"), command(back_up), symbol="download")
    return el(
        "section.continue",
        el("h2", msg("In progress")) if tiles else None,
        None if library.all_stored else caution(not_saving(library), keep),
        el("ul.saves", *tiles) if tiles else None,
    )
