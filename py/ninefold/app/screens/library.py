"""The library's screen, and the games in progress on the home page."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ninefold.app.catalog import GAMES, look_of
from ninefold.app.puzzles import puzzle_key
from ninefold.app.screens.parts import caution, leaf, section, thumbnail
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.formats.record import read_outline
from ninefold.formats.save import Save, open_save
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon_button, row
from ninefold.view.speech import narration

_ON_HOME = 3
_ON_A_PAGE = 12


class _Card(NamedTuple):
    picture: Element
    title: str
    names: str
    state: str


def in_progress(app: App) -> Element:
    tiles = []
    for save in app.library.in_progress(_ON_HOME) if app.screen == "home" else ():
        with suppress(RecordError):  # the library's own screen says what is wrong with it
            tiles.append(el("li.saved", _opener(save, "Resume")))
    if not tiles:
        return el("div")
    return el("section.continue", el("h2", "In progress"), el("ul.saves", *tiles))


def library_screen(app: App) -> Element:
    saves, problems = app.library.survey()
    saves.sort(key=lambda save: save.over)
    pages = max((len(saves) + _ON_A_PAGE - 1) // _ON_A_PAGE, 1)
    page = min(app.shelf_page, pages - 1)
    unfinished: list[Element] = []
    finished: list[Element] = []
    for save in saves[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]:
        try:
            (finished if save.over else unfinished).append(_tile(app, save))
        except RecordError as error:
            problems[save.slot] = str(error)

    turn_pages = row(
        button("Newer", "turn-page", page - 1, symbol="previous", enabled=page > 0),
        f"Page {page + 1} of {pages}",
        button("Older", "turn-page", page + 1, symbol="next", enabled=page + 1 < pages),
    )
    not_saving = f"Not saving: {app.library.trouble}. Back up to keep this visit’s games."
    return leaf(
        "library",
        "Library",
        row(
            button("Back up", "back-up", symbol="download"),
            button("Restore", "open-import", symbol="upload"),
            button("The game of 2005", "example", symbol="book"),
        ),
        el(
            "p.aside",
            "Games are kept in this browser only, which may clear them. A backup holds them all.",
        ),
        None if app.library.all_stored else caution(not_saving),
        el("div", *(_problem(slot, problem) for slot, problem in sorted(problems.items()))),
        None if saves else el("p", "No games yet. Every game that you play is kept here."),
        section("In progress", el("ul.saves", *unfinished)) if unfinished else None,
        section("Finished", el("ul.saves", *finished)) if finished else None,
        turn_pages if pages > 1 else None,
        _results(saves),
    )


@lru_cache(maxsize=2 * _ON_A_PAGE)
def _card(save: Save) -> _Card:
    match = open_save(save, GAMES)
    puzzle = puzzle_key(save.puzzle)
    title = f"{match.rules.title}, {puzzle.label}" if puzzle else match.rules.title
    state = f"{narration.headline(look_of(match), match)} · {narration.count(match.ply, 'move')}"
    names = narration.listed(narration.seat_names(match.seats))
    return _Card(thumbnail(match, save.styles), title, names, state)


def _opener(save: Save, verb: str, date: str = "") -> Element:
    card = _card(save)
    words = el(
        "span.words",
        el("span.unseen", f"{verb} "),
        el("span.name", card.title),
        el("span", card.names),
        el("small", card.state),
        el("small", date) if date else None,
    )
    return el("button", card.picture, words, type="button", data_do="resume", data_arg=save.slot)


def _tile(app: App, save: Save) -> Element:
    opener = _opener(save, "Open" if save.over else "Resume", app.device.clock.date(save.updated))
    actions = el(
        "div",
        icon_button("Replay", "replay", save.slot, symbol="play"),
        icon_button("Delete", "delete", save.slot, symbol="trash"),
    )
    return el("li.saved", opener, actions)


def _problem(slot: str, problem: str) -> Element:
    text = f"One saved game cannot be opened, and has been left as it is. {problem}"
    return caution(text, icon_button("Delete", "delete", slot, symbol="trash"))


def _results(saves: list[Save]) -> Element | None:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for save in saves:
        if save.over and not save.puzzle:
            players = _players(save.record)
            played.update(set(players))
            won.update({name for seat, name in enumerate(players) if seat in save.winners})
    if not played:
        return None
    head = el("tr", *(el("th", title, scope="col") for title in ("Player", "Played", "Won")))
    rows = [
        el(
            "tr",
            el("th", el("bdi", name), scope="row"),
            el("td", str(games)),
            el("td", str(won[name])),
        )
        for name, games in sorted(played.items(), key=lambda item: (-item[1], item[0]))
    ]
    return section("Results", el("table.results", el("thead", head), el("tbody", *rows)))


@lru_cache(maxsize=2000)
def _players(record: str) -> list[str]:
    try:
        seats = read_outline(record, GAMES).seats
    except RecordError:
        return []
    return [f"Computer, level {seat.level}" if seat.level else seat.name for seat in seats]
