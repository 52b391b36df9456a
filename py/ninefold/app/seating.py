"""Putting a game on the screen, and keeping it and its save the same."""

from dataclasses import replace

from ninefold.app.catalog import GAMES
from ninefold.app.coach import Coach, Solution
from ninefold.app.merging import Merger, Outcome
from ninefold.app.sitting import Sitting, save_of
from ninefold.app.stage import Stage
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.core.match import Match, Seat
from ninefold.formats.link import record_fragment
from ninefold.formats.save import Save, open_save
from ninefold.view.speech import narration

_NEWS = {
    Outcome.CONTINUED: "That continues a game of yours, which is now up to date.",
    Outcome.BEHIND: "You already have later moves of this game, so here is your own copy.",
    Outcome.BESIDE: "That disagrees with your saved copy of this game. Both are in your library.",
}


def sit(app: App, sitting: Sitting) -> None:
    app.open_sitting, app.screen, app.dialog = sitting, "play", ""
    app.awaited_puzzle, app.typed = None, ""
    app.stage = Stage(app.stage.surface)
    app.focus = "board"
    app.say(f"{sitting.match.rules.title}. {narration.headline(sitting.look, sitting.match)}.")


def begin(app: App, save: Save, *, new_entry: bool = True) -> None:
    """Add a game to the library, and play it."""
    app.library.put(save)
    resume(app, save.slot, new_entry=new_entry)
    app.device.storage.ask_to_persist()


def resume(app: App, slot: str, *, new_entry: bool = True) -> None:
    """Raises RecordError if the save is missing or cannot be read."""
    sit(app, _load(app, slot))
    _show_address(app, new_entry=new_entry)


def receive(app: App, match: Match, *, new_entry: bool) -> None:
    """Open a game from outside, as part of the library."""
    outcome, slot = Merger(app.library, app.device.new_id).merge(app.new_save(match))
    try:
        resume(app, slot, new_entry=new_entry)
    except RecordError:  # it was merged with a save whose record is damaged
        begin(app, app.new_save(match), new_entry=new_entry)
        return
    if outcome in _NEWS:
        app.tell(_NEWS[outcome])


def coach(app: App, match: Match, leader: Coach) -> None:
    """The address stays as it is, so that a reload comes back to the real game."""
    if not (app.playing and app.sitting.coach):
        app.behind_coach = app.screen, app.open_sitting
    sit(app, Sitting(match, app.new_save(match), leader))


def show_solution(app: App) -> None:
    """Play par on a table of its own. Having seen it counts as a hint."""
    sitting = app.sitting
    match, par = sitting.match, sitting.par
    assert par is not None
    if match.turn is not None:
        match.accept_help()
    sitting.changed()
    keep(app)
    coach(app, Match(match.rules, [Seat("Solver")], match.start), Solution(par.swaps))


def keep(app: App) -> None:
    sitting = app.sitting
    if sitting.coach or sitting.revision == sitting.saved_revision:
        return
    sitting.save = save_of(sitting.match, sitting.save, app.now())
    sitting.saved_text = app.library.put(sitting.save)
    sitting.saved_revision = sitting.revision
    _show_address(app, new_entry=False)


def catch_up(app: App) -> bool:
    """Take over what another tab has saved. True if the game on the screen has changed."""
    sitting = app.sitting
    text = app.library.text(sitting.save.slot)
    if sitting.coach or text is None or text == sitting.saved_text:
        return False
    try:
        app.open_sitting = _load(app, sitting.save.slot)
    except RecordError:
        # What is in the slot is not ours to overwrite, so this game moves to another.
        sitting.save = replace(sitting.save, slot=app.device.new_id())
        sitting.changed()
        return False
    app.stage.clear()
    app.tell("This game moved on in another tab, and is now up to date here.")
    return True


def _load(app: App, slot: str) -> Sitting:
    save = app.library.get(slot)
    if save is None:
        raise RecordError(
            "That game is not saved in this browser. To send a game, use its Share button."
        )
    sitting = Sitting(open_save(save, GAMES), save)
    sitting.saved_text = app.library.text(slot)
    return sitting


def _show_address(app: App, *, new_entry: bool) -> None:
    """Where storage fails, the address itself carries the game through a reload."""
    sitting = app.sitting
    stored = app.library.is_stored(sitting.save.slot)
    fragment = f"game={sitting.save.slot}" if stored else record_fragment(sitting.match)
    app.show_fragment(fragment, new_entry=new_entry)
