"""The library's screen."""

from contextlib import suppress

from ninefold.app.catalog import GAMES
from ninefold.app.library.backups import back_up
from ninefold.app.library.examples import CREDIT_2005, GAME_OF_2005
from ninefold.app.library.results import results_table
from ninefold.app.library.store import latest_first, parse
from ninefold.app.library.tiles import not_saving, opener, summary_of
from ninefold.app.open_game import opening
from ninefold.app.parts import caution, reading_page, section
from ninefold.app.puzzles.results import keep_if_solved
from ninefold.app.screen import Screen
from ninefold.app.sharing.import_dialog import open_import
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.formats import record
from ninefold.formats.save import Save
from ninefold.text import msg, sentences
from ninefold.text.dates import long_date
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon_button, row

_ON_A_PAGE = 12


class LibraryScreen(Screen):
    name = "library"

    def __init__(self) -> None:
        self.page = 0

    def element(self, app: App) -> Element:
        saves, problems = app.library.survey()
        # A deleted game keeps its place for this visit, where its delete can be undone.
        deleted = {slot: parse(slot, text) for slot, text in app.library.deleted.items()}
        rows = [(save, False) for save in saves]
        rows += [(save, True) for save in deleted.values() if isinstance(save, Save)]
        rows.sort(key=lambda row: (row[0].over, latest_first(row[0])))
        pages = max((len(rows) + _ON_A_PAGE - 1) // _ON_A_PAGE, 1)
        page = min(self.page, pages - 1)

        unfinished: list[Element] = []
        finished: list[Element] = []
        for save, is_deleted in rows[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]:
            try:
                tile = _deleted_tile(save) if is_deleted else _tile(app, save)
            except RecordError as error:
                problems[save.slot] = error.message
            else:
                (finished if save.over else unfinished).append(tile)
        cautions = {slot: _problem(slot, problem) for slot, problem in problems.items()}
        for slot, parsed in deleted.items():
            if isinstance(parsed, RecordError) or slot in problems:
                cautions[slot] = caution(msg("Deleted."), _undelete_button(slot))

        nothing = el("p", msg("No games yet. Every game that you play is kept here."))
        return reading_page(
            self.name,
            msg("Library"),
            *_introduction(app),
            el("div", *(cautions[slot] for slot in sorted(cautions))),
            self._pager(page, pages) if pages > 1 else None,
            None if rows else nothing,
            section(msg("In progress"), el("ul.saves", *unfinished)) if unfinished else None,
            section(msg("Finished"), el("ul.saves", *finished)) if finished else None,
            results_table(saves),
        )

    def _pager(self, page: int, pages: int) -> Element:
        """Newer and Older. They stand above the games, so as to stay under the finger."""
        newer, older = command(turn_page, self, page - 1), command(turn_page, self, page + 1)
        return el(
            "nav.row.pager",
            button(msg("Newer"), newer, symbol="previous", enabled=page > 0, repeats=True),
            msg("Page {number} of {total}", number=page + 1, total=pages),
            button(msg("Older"), older, symbol="next", enabled=page + 1 < pages, repeats=True),
            aria_label=msg("Pages"),
        )


def turn_page(app: App, screen: LibraryScreen, page: int) -> None:
    screen.page = page


def replay(app: App, slot: str) -> None:
    opening.resume(app, slot)
    if app.playing:
        app.game.look_at(0)


def open_example(app: App) -> None:
    opening.receive(app, record.read(GAME_OF_2005, GAMES), new_entry=True)
    app.game.look_at(0)
    app.tell(CREDIT_2005)


def delete(app: App, slot: str) -> None:
    with suppress(RecordError):
        if save := app.library.get(slot):
            keep_if_solved(app, save)  # a daily that release 1 saved has no result of its own yet
    app.library.delete(slot)
    app.say(msg("Deleted."))


def undelete(app: App, slot: str) -> None:
    app.library.undelete(slot)
    app.say(msg("Restored."))


def _introduction(app: App) -> list[Element | None]:
    buttons = row(
        button(msg("Back up"), command(back_up), symbol="download"),
        button(msg("Restore"), command(open_import), symbol="upload"),
        button(msg("The game of 2005"), command(open_example), symbol="book"),
    )
    advice = msg(
        "Games are kept in this browser only, which may clear them. A backup holds them all."
    )
    warning = sentences(not_saving(app.library), msg("Back up to keep this visit’s games."))
    return [buttons, el("p.aside", advice), None if app.library.all_stored else caution(warning)]


def _tile(app: App, save: Save) -> Element:
    buttons = el(
        "div",
        icon_button(msg("Replay"), command(replay, save.slot), symbol="play"),
        _delete_button(save.slot),
    )
    day = long_date(app.device.clock.date(save.updated))
    return el("li.saved", opener(app.library, save, day), buttons)


def _deleted_tile(save: Save) -> Element:
    summary = summary_of(save)
    words = el("span.words", el("span.name", summary.title), el("small", msg("Deleted.")))
    return el("li.saved.deleted", el("p", words), el("div", None, _undelete_button(save.slot)))


def _problem(slot: str, problem: str) -> Element:
    text = sentences(msg("One saved game cannot be opened, and has been left as it is."), problem)
    return caution(text, _delete_button(slot))


def _delete_button(slot: str) -> Element:
    # With one key, the one button becomes the other, and keeps the keyboard's focus.
    label = msg("Delete")
    return button(
        label, command(delete, slot), symbol="trash", kind="bare", title=label, data_key=slot
    )


def _undelete_button(slot: str) -> Element:
    return button(msg("Undo delete"), command(undelete, slot), symbol="undo", data_key=slot)
