"""The commands that lead from one screen or dialog to another."""

from collections.abc import Callable

from ninefold.app.screen import Dialog
from ninefold.app.state import App, Focus


def go(app: App, fragment: str) -> None:
    app.go(fragment)


def open_dialog(app: App, dialog: Callable[[], Dialog]) -> None:
    app.dialog = dialog()


def close_dialog(app: App) -> None:
    app.dialog = None


def dismiss_notice(app: App) -> None:
    app.notice = None


def focus_board(app: App) -> None:
    app.focus(Focus.BOARD)


def focus_move_box(app: App) -> None:
    app.focus(Focus.MOVE_BOX)
