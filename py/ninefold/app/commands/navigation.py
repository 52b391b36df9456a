"""Screens, dialogs and settings."""

from ninefold.app import routes
from ninefold.app.commands.registry import command, field
from ninefold.app.settings import SWITCHES
from ninefold.app.state import App


@command
def go(app: App, fragment: str) -> None:
    routes.go(app, fragment)


@command
def open_(app: App, dialog: str) -> None:
    app.dialog = dialog


@command
def close(app: App, _: str) -> None:
    app.dialog = ""


@command
def dismiss(app: App, _: str) -> None:
    app.notice = None


@command
def focus_board(app: App, _: str) -> None:
    app.focus = "board"


@command
def focus_move_box(app: App, _: str) -> None:
    app.focus = "move box"


@command
def full_screen(app: App, _: str) -> None:
    app.dialog = ""
    app.device.outlet.toggle_full_screen()


@command
def toggle(app: App, name: str) -> None:
    app.dialog = ""
    setting(app, name, "" if getattr(app.settings, name) else "on")


@field
def setting(app: App, name: str, value: str) -> None:
    setattr(app.settings, name, bool(value) if name in SWITCHES else value.strip())
    app.store_settings()
