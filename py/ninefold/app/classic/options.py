"""The stopwatch and the Options button, which stand where other games have their seats."""

from ninefold.app.classic.history import start_again
from ninefold.app.navigation import open_dialog
from ninefold.app.open_game import stopwatch
from ninefold.app.open_game.game import OpenGame
from ninefold.app.screen import Dialog, DialogContents
from ninefold.app.settings.values import Settings
from ninefold.app.state import App
from ninefold.text import msg
from ninefold.view.html.commands import command, setter
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon, row, switch


class OptionsDialog(Dialog):
    name = "puzzle-options"

    def contents(self, app: App) -> DialogContents:
        settings, game = app.settings, app.game
        switches = [
            switch(
                msg("Write the pencil marks for me"),
                setter(set_auto_pencil, settings),
                on=settings.auto_pencil,
            ),
            switch(
                msg("Mark my mistakes"),
                setter(set_marks_mistakes, settings),
                on=settings.marks_mistakes,
            ),
            switch(
                msg("Highlight the same symbol, and the row, column and box"),
                setter(set_highlights, settings),
                on=settings.highlights,
            ),
            switch(
                msg("Show the timer"), setter(set_shows_clock, settings), on=settings.shows_clock
            ),
        ]
        is_begun = bool(game.match.ply or game.save.pencil.cursor)
        again = button(msg("Start again"), command(start_again), symbol="first", enabled=is_begun)
        return DialogContents(msg("Options"), [el("div", *switches), row(again)])


def banner(app: App, game: OpenGame) -> Element:
    is_shown, time = app.settings.shows_clock, stopwatch.digits(stopwatch.seconds(game, app.now()))
    watch = el(
        "button.button.bare.stopwatch",
        icon("clock"),
        el("b", time) if is_shown else None,
        type="button",
        does=command(toggle_clock),
        aria_label=msg("Hide the timer") if is_shown else msg("Show the timer"),
        aria_description=time if is_shown else None,
    )
    options = button(msg("Options"), command(open_dialog, OptionsDialog), symbol="settings")
    return el("div.banner", *([watch, options] if game.takes_moves else []))


def toggle_clock(app: App) -> None:
    app.settings.shows_clock = not app.settings.shows_clock


def set_auto_pencil(settings: Settings, on: bool) -> None:
    settings.auto_pencil = on


def set_marks_mistakes(settings: Settings, on: bool) -> None:
    settings.marks_mistakes = on


def set_highlights(settings: Settings, on: bool) -> None:
    settings.highlights = on


def set_shows_clock(settings: Settings, on: bool) -> None:
    settings.shows_clock = on
