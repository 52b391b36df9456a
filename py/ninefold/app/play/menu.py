"""The game's menu, and the dialog that confirms a resignation."""

from ninefold.app.activities.permissions import Allowed
from ninefold.app.activities.review.activity import review_choices
from ninefold.app.input.keyboard import KeysDialog
from ninefold.app.navigation import open_dialog
from ninefold.app.open_game import moves
from ninefold.app.open_game.game import OpenGame
from ninefold.app.play.tabletop import could_use_tabletop
from ninefold.app.screen import Dialog, DialogContents
from ninefold.app.settings.dialog import SettingsDialog
from ninefold.app.setup.dialogs import edit_players
from ninefold.app.sharing.import_dialog import open_import
from ninefold.app.sharing.share_dialog import ShareDialog
from ninefold.app.state import App
from ninefold.core.match import resignation
from ninefold.text import msg
from ninefold.view.html.commands import command
from ninefold.view.html.elements import el
from ninefold.view.html.widgets import button, row
from ninefold.view.speech import narration


class Menu(Dialog):
    name = "menu"

    def contents(self, app: App) -> DialogContents:
        game, settings = app.game, app.settings
        players = button(msg("Players and help"), command(edit_players), symbol="person")
        tabletop_label = msg("Leave the tabletop") if settings.tabletop else msg("Tabletop")
        tabletop = button(tabletop_label, command(toggle_tabletop), symbol="tabletop")
        fill = button(msg("Full screen"), command(full_screen), symbol="fullscreen")
        mute = button(msg("Mute"), command(toggle_sound), symbol="mute")
        unmute = button(msg("Sounds on"), command(toggle_sound), symbol="sound")
        resign = button(msg("Resign"), command(open_dialog, ResignDialog), symbol="flag")
        items = [
            button(msg("Share and export"), command(open_dialog, ShareDialog), symbol="share"),
            players if game.allows(Allowed.CHANGE_PLAYERS) else None,
            tabletop if could_use_tabletop(app) else None,
            fill if app.device.platform.can_fill_screen else None,
            mute if settings.sound else unmute,
            *(button(c.label, c.command, symbol=c.symbol) for c in review_choices(game)),
            resign if _may_resign(game) else None,
            button(msg("Import"), command(open_import), symbol="upload"),
            button(msg("Keyboard"), command(open_dialog, KeysDialog), symbol="keyboard"),
            button(msg("Settings"), command(open_dialog, SettingsDialog), symbol="settings"),
        ]
        return DialogContents(msg("Menu"), [el("div.menu-items", *items)])


class ResignDialog(Dialog):
    name = "resign"

    def contents(self, app: App) -> DialogContents:
        seats = app.game.match.seats
        choices = [
            button(
                narration.resign_label(seats, seat),
                command(moves.play, str(resignation(seat))),
                symbol="flag",
            )
            for seat in _may_resign(app.game)
        ]
        return DialogContents(
            msg("Resign"), [el("p", msg("The other player wins.")), row(*choices)]
        )


def toggle_tabletop(app: App) -> None:
    app.dialog = None
    app.settings.tabletop = not app.settings.tabletop


def toggle_sound(app: App) -> None:
    app.dialog = None
    app.settings.sound = not app.settings.sound


def full_screen(app: App) -> None:
    app.dialog = None
    app.device.platform.toggle_full_screen()


def _may_resign(game: OpenGame) -> list[int]:
    if len(game.match.seats) != 2 or game.match.turn is None:
        return []
    return [seat for seat in (0, 1) if not game.why_not_resign(seat)]
