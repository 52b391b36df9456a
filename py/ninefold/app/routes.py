"""What the fragment of the address means."""

from dataclasses import replace

from ninefold.ai.brain import Puzzle
from ninefold.app import jobs, seating
from ninefold.app.catalog import GAMES
from ninefold.app.puzzles import PuzzleKey, dailies, puzzle_key
from ninefold.app.state import App
from ninefold.core.errors import RecordError, quote
from ninefold.core.match import LEVELS, Match, Seat
from ninefold.formats.link import is_link, read_link

_SCREENS = ("library", "puzzles", "mirror")


def go(app: App, fragment: str) -> None:
    app.show_fragment(fragment, new_entry=True)
    arrive(app, fragment)


def arrive(app: App, fragment: str) -> None:
    """The address already shows this fragment."""
    app.fragment, app.dialog, app.awaited_puzzle = fragment, "", None
    try:
        _open(app, fragment)
    except RecordError as error:
        app.screen = "home"
        app.complain(str(error))


def _open(app: App, fragment: str) -> None:
    name, _, value = fragment.partition("&")[0].partition("=")
    if name == "game":
        seating.resume(app, value, new_entry=False)
    elif name == "daily":
        _open_puzzle(app, dailies(value)[0])
    elif name == "puzzle":
        key = puzzle_key(value)
        if key is None:
            raise RecordError(f"{quote(value)} is not a puzzle. The link may have been cut short.")
        _open_puzzle(app, key)
    elif is_link(fragment):
        seating.receive(app, read_link(fragment, GAMES), new_entry=False)
    else:
        app.screen, app.shelf_page = name if name in _SCREENS else "home", 0


def _open_puzzle(app: App, key: PuzzleKey) -> None:
    if app.library.text(key.slot) is not None:
        seating.resume(app, key.slot, new_entry=False)
    elif key.kind.instant:
        set_puzzle(app, key, jobs.run(puzzle_request(key)))
    else:
        app.screen, app.awaited_puzzle = "waiting", key


def puzzle_request(key: PuzzleKey) -> jobs.Request:
    return {"job": "puzzle", "key": list(key), "seconds": 0}


def set_puzzle(app: App, key: PuzzleKey, puzzle: Puzzle) -> None:
    seats = [Seat(app.settings.regulars[0].name), Seat(level=LEVELS[-1])][: puzzle.seats]
    match = Match(GAMES[key.game](puzzle.seats, {}), seats, puzzle.start, id=app.device.new_id())
    save = replace(app.new_save(match), slot=key.slot, puzzle=str(key), par=puzzle.par)
    seating.begin(app, save, new_entry=False)
