"""The notes of the open game: which one is shown, and keeping those that a new move replaces."""

from dataclasses import replace

from ninefold.app.activities.permissions import Allowed
from ninefold.app.open_game import opening
from ninefold.app.open_game.game import OpenGame
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.text import msg


def note_shown(game: OpenGame) -> str:
    return game.match.notes.get(game.shown.ply, "")


def may_write_notes(game: OpenGame) -> bool:
    return game.allows(Allowed.SAVE | Allowed.WHOLE_PAGE)


def keep_replaced_notes(app: App, before: Match) -> None:
    """Where a move has replaced undone ones that had notes, keep their line as another game."""
    game = app.game
    if before.notes == game.match.notes or not may_write_notes(game):
        return
    copy = before.at(len(before.line))
    copy.id = app.device.new_id()
    app.library.put(replace(opening.new_save(app, copy, game.save.styles), is_copy=True))
    app.tell(msg("The moves that you undid had notes, so a copy with them is in your library."))
