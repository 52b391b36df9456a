"""How each daily went, and the streak.

The first solution of a daily is kept under a key of its own, so undoing or deleting the game
changes neither the calendar nor the streak. A daily without one is judged by its save, which is
all that release 1 left.
"""

from contextlib import suppress
from functools import lru_cache

from ninefold.app.catalog import GAMES
from ninefold.app.device import StorageError
from ninefold.app.puzzles.keys import PuzzleKey, add_days, dailies, puzzle_key
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.formats.backup import Backup
from ninefold.formats.record import read_outline
from ninefold.formats.result import Result, read_result, write_result
from ninefold.formats.save import Save

SOLVER = 0  # the seat

_PREFIX = "ninefold:daily:"
_read = lru_cache(maxsize=4096)(read_result)  # the home page walks the streak at every event


def result_of(app: App, key: PuzzleKey, save: Save) -> Result | None:
    """The result of a puzzle's save, if it stands solved."""
    is_alone = len(save.styles) == 1
    if not save.over or not (is_alone or SOLVER in save.winners):
        return None
    begun, day = app.device.clock.date(save.created), app.device.clock.date(save.updated)
    ran_past_midnight = begun == key.seed and key.is_daily and day == add_days(begun, 1)
    return Result(
        day=day,
        on_time=day <= key.seed or ran_past_midnight,
        over_par=None if save.par is None else max(save.cursor - save.par, 0),
        practice=save.par is not None and _is_practice(save),
        effort=save.effort._replace(tries=0) if is_alone else save.effort,
    )


def own_save(app: App, key: PuzzleKey) -> Save | None:
    """This device's own try at a puzzle."""
    with suppress(RecordError):  # the library's own screen says what is wrong with it
        return app.library.get(key.slot)
    return None


def daily_result(app: App, key: PuzzleKey) -> Result | None:
    if kept := _kept(app, key):
        return kept
    save = own_save(app, key)
    return result_of(app, key, save) if save else None


def streak(app: App, today: str) -> int:
    """How many days in a row had a daily solved on time. Today does not break it until it ends."""
    days = 0
    while _was_on_time(app, add_days(today, -days - 1)):
        days += 1
    return days + _was_on_time(app, today)


def keep_if_solved(app: App, save: Save) -> None:
    """Keep a save's result, if it is a daily. A copy, or a try from a link, does not count."""
    key = puzzle_key(save.puzzle)
    if key and key.is_daily and save.slot == key.slot and (result := result_of(app, key, save)):
        _keep_if_first(app, key, result)


def results_to_back_up(app: App) -> dict[str, str]:
    """Each kept result as text, by its puzzle's key."""
    stored = app.device.storage.everything().items()
    return {name.removeprefix(_PREFIX): text for name, text in stored if name.startswith(_PREFIX)}


def restore_results(app: App, backup: Backup) -> None:
    for name, text in backup.dailies.items():
        key, result = puzzle_key(name), read_result(text)
        if key and key.is_daily and result:
            _keep_if_first(app, key, result)
    for save in backup.saves:
        keep_if_solved(app, save)


def _is_practice(save: Save) -> bool:
    with suppress(RecordError):
        return read_outline(save.record, GAMES).practice
    return False


def _was_on_time(app: App, day: str) -> bool:
    results = (daily_result(app, key) for key in dailies(day))
    return any(result and result.on_time for result in results)


def _kept(app: App, key: PuzzleKey) -> Result | None:
    text = app.device.storage.get(f"{_PREFIX}{key}")
    return _read(text) if text else None


def _keep_if_first(app: App, key: PuzzleKey, result: Result) -> None:
    earlier = daily_result(app, key)
    first = earlier if earlier and earlier.day <= result.day else result
    if first != _kept(app, key):
        with suppress(StorageError):  # the save still tells, for as long as it lasts
            app.device.storage.set(f"{_PREFIX}{key}", write_result(first))
