"""The one way in for events. After each, the game is saved and the next search is started."""

from collections.abc import Callable

from ninefold.app import keyboard, routes, seating
from ninefold.app.commands import COMMANDS, FIELDS
from ninefold.app.commands.exchange import open_import
from ninefold.app.device import Device
from ninefold.app.errands import Runner
from ninefold.app.screens.notes import guidance
from ninefold.app.screens.page import page
from ninefold.app.settings import KEY as SETTINGS_KEY
from ninefold.app.settings import read_settings
from ninefold.app.stage import Stage
from ninefold.app.state import App, Mode
from ninefold.formats import record
from ninefold.view.board.frame import Frame
from ninefold.view.html.elements import Element


class Controller:
    def __init__(self, device: Device, mode: Mode) -> None:
        self.app = App(device, mode)
        self._runner = Runner(self.app, self.run)
        self._guidance = ""

    def run(self, action: Callable[[], object]) -> None:
        """A stale tab catches up instead of acting, so it can never overwrite newer moves."""
        app = self.app
        if not (app.playing and seating.catch_up(app)):
            action()
        if app.playing:
            seating.keep(app)
            self._speak_guidance()
        self._runner.wake()

    def arrive(self, fragment: str) -> None:
        self.app.notice = None
        self.app.screen = "home"  # whatever another tab did to the old game, we are leaving it
        self.run(lambda: routes.arrive(self.app, fragment))

    def do(self, command: str, arg: str = "") -> None:
        self.app.notice = None
        self.run(lambda: COMMANDS[command](self.app, arg))

    def set(self, field: str, arg: str, value: str) -> None:
        self.run(lambda: FIELDS[field](self.app, arg, value))

    def key(self, key: str, *, on_board: bool) -> bool:
        """True if the key meant something."""
        if self.app.dialog:
            return False
        if found := keyboard.shortcut(self.app, key):
            self.do(*found)
            return True
        meant = []
        if on_board:
            self.run(lambda: meant.append(keyboard.board_key(self.app, key)))
        return any(meant)

    def notice_other_tab(self) -> None:
        self.app.settings = read_settings(self.app.device.storage.get(SETTINGS_KEY))
        self.run(lambda: None)

    def take_file(self, name: str, content: bytes) -> None:
        def read() -> None:
            if self.app.dialog != "import":
                open_import(self.app, "")
            self.app.import_box.take_file(name, content)

        self.run(read)

    def page(self) -> Element:
        self.app.announced = True
        return page(self.app)

    def frame(self) -> Frame:
        app = self.app
        facing = app.movers_side() if app.settings.turn_pieces else 0
        app.stage.turn_to(facing, app.now(), calm=app.surroundings.calm)
        return app.stage.frame(app.sitting, app.now(), dark=app.dark)

    def recover(self) -> None:
        """After an unexpected error: drop all that was in motion, keep the game, and say so."""
        app = self.app
        self._runner = Runner(app, self.run)
        app.stage = Stage(app.stage.surface)
        app.dialog, app.rescued = "mishap", ""
        if app.playing:
            app.rescued = record.write(app.sitting.match)
            app.sitting.review = None
            app.sitting.changed()
            seating.keep(app)

    def _speak_guidance(self) -> None:
        words = guidance(self.app.sitting)
        if words and words != self._guidance:
            self.app.say(words)
        self._guidance = words
