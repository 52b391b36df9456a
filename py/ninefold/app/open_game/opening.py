"""Putting a game on the screen: a new one, a saved one, or one from outside."""

from collections.abc import Sequence
from dataclasses import replace

from ninefold.app.activities.activity import Activity
from ninefold.app.catalog import GAMES
from ninefold.app.input.viewport import Viewport
from ninefold.app.open_game.game import OpenGame
from ninefold.app.settings.players import styles_for
from ninefold.app.state import App, Focus
from ninefold.core.match import Match
from ninefold.formats.merging import Outcome, merge
from ninefold.formats.save import Save, SeatStyle, open_save, storable_date, with_match
from ninefold.text import msg
from ninefold.view.speech import narration

_NEWS = {
    Outcome.CONTINUED: msg("That continues a game of yours, which is now up to date."),
    Outcome.BEHIND: msg("You already have later moves of this game, so here is your own copy."),
    Outcome.ANNOTATED: msg("Its notes were added to your own copy of this game."),
    Outcome.BESIDE: msg(
        "That disagrees with your saved copy of this game. Both are in your library."
    ),
}


def new_save(app: App, match: Match, styles: Sequence[SeatStyle] = ()) -> Save:
    styles = styles or styles_for(match.seats, app.settings.players)
    now = storable_date(app.now())
    blank = Save(app.device.new_id(), "", 0, 0, now, now, tuple(styles), False, ())
    return with_match(blank, match, now)


def begin(app: App, save: Save, *, new_entry: bool = True) -> None:
    """Add a game to the library, and play it."""
    app.library.put(save)
    resume(app, save.slot, new_entry=new_entry)
    app.device.storage.ask_to_persist(may_prompt=False)


def resume(app: App, slot: str, *, new_entry: bool = True) -> None:
    app.go(f"game={slot}", new_entry=new_entry)


def receive(
    app: App, match: Match, *, new_entry: bool, puzzle: str = "", par: int | None = None
) -> None:
    """Open a game from outside, as part of the library."""
    arrival = replace(new_save(app, match), puzzle=puzzle, par=par)
    [(outcome, save, earlier)] = merge([arrival], app.library.possible_copies(match.id), GAMES)
    if save != earlier:
        app.library.put(save)
    resume(app, save.slot, new_entry=new_entry)
    if outcome in _NEWS:
        app.tell(_NEWS[outcome])


def show_saved(app: App, save: Save, activity: Activity) -> None:
    """Put a saved game on the screen. Raises RecordError if its record is damaged."""
    game = OpenGame(open_save(save, GAMES), save, activity, app.venue)
    game.saved_text = app.library.text(save.slot)
    show(app, game)


def show(app: App, game: OpenGame) -> None:
    app.screen, app.dialog = game, None
    app.viewport = Viewport(app.viewport.surface)
    app.focus(Focus.BOARD)
    status = narration.status(game.look, game.match)
    app.say(msg("{game}. {status}", game=game.match.rules.title, status=status))
