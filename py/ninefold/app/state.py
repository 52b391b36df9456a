"""Everything that the page is showing. Commands change this, and screens are made from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.app import settings as preferences
from ninefold.app.coach import Action
from ninefold.app.device import Device
from ninefold.app.draft import Draft, styles_for
from ninefold.app.embedding import Embedding, is_web_address
from ninefold.app.importing import ImportBox
from ninefold.app.library import Library
from ninefold.app.puzzles import PuzzleKey
from ninefold.app.sitting import Sitting, save_of
from ninefold.app.stage import Stage, sides
from ninefold.core.match import Match
from ninefold.formats.save import Save, SeatStyle
from ninefold.view.board.layout import Surface
from ninefold.view.speech.sounds import Sound


class Mode(NamedTuple):
    """What the page's query asks for."""

    embed: bool = False
    view_only: bool = False
    theme: str = ""


def read_mode(query: str) -> Mode:
    given = dict(part.partition("=")[::2] for part in query.lstrip("?").split("&"))
    if "embed" not in given:
        return Mode()
    theme = given.get("theme", "")
    return Mode(True, "view" in given, theme if theme in ("light", "dark") else "")


@dataclass
class Surroundings:
    """What the browser says of the device and its owner's wishes."""

    dark: bool = False
    calm: bool = False  # prefers reduced motion
    landscape: bool = False
    roomy: bool = True  # a tablet or larger


class Notice(NamedTuple):
    text: str
    action: Action | None = None
    urgent: bool = False


class App:
    def __init__(self, device: Device, mode: Mode) -> None:
        self.device = device
        self.mode = mode
        self.surroundings = Surroundings()
        self.library = Library(device.storage)
        self.settings = preferences.read_settings(device.storage.get(preferences.KEY))
        self.stage = Stage(Surface(600, 600))  # until the browser has measured it

        self.screen = "home"  # or "play", "library", "puzzles", "mirror", "waiting"
        self.fragment = ""
        self.open_sitting: Sitting | None = None
        self.behind_coach: tuple[str, Sitting | None] = ("home", None)
        self.awaited_puzzle: PuzzleKey | None = None
        self.shelf_page = 0
        self.deleted: list[tuple[str, str]] = []  # slot and text, for undoing

        self.dialog = ""
        self.rules_of = ""  # the game whose rules are open
        self.rescued = ""  # the record that is offered after an unexpected error
        self.draft = Draft("", [])
        self.import_box = ImportBox()
        self.embedding = Embedding()

        self.notice: Notice | None = None
        self.announcement = ""  # for the screen reader
        self.announced = False
        self.utterances = 0  # these counts tell a repeated sentence from the one before
        self.refusals = 0
        self.typed = ""  # what is in the move box
        self.focus = ""  # "board" or "move box", when the focus should go there

    @property
    def sitting(self) -> Sitting:
        assert self.open_sitting is not None
        return self.open_sitting

    @property
    def playing(self) -> bool:
        return self.screen == "play"

    @property
    def theme(self) -> str:
        return self.mode.theme or self.settings.theme

    @property
    def dark(self) -> bool:
        return self.surroundings.dark if self.theme == "auto" else self.theme == "dark"

    @property
    def on_tabletop(self) -> bool:
        if not (self.playing and self.settings.tabletop and self.surroundings.roomy):
            return False
        sitting = self.sitting
        people = sum(1 for seat in sitting.match.seats if not seat.level)
        return people > 1 and not (sitting.coach or sitting.review)

    @property
    def public_address(self) -> str:
        location, chosen = self.device.location, self.settings.address
        return chosen if is_web_address(chosen) else location.public_address or location.address

    def sides(self) -> tuple[int, ...]:
        seats = len(self.sitting.match.seats)
        if not self.on_tabletop:
            return (0,) * seats
        return sides(seats, landscape=self.surroundings.landscape)

    def movers_side(self) -> int:
        """Where the person sits who moves next, or who won."""
        match = self.sitting.match
        first = match.turn if match.turn is not None else next(iter(match.winners), 0)
        in_order = [(first + step) % len(match.seats) for step in range(len(match.seats))]
        return self.sides()[next((s for s in in_order if not match.seats[s].level), 0)]

    def now(self) -> float:
        return self.device.clock.now()

    def say(self, text: str) -> None:
        """Sentences run on until the page has shown them."""
        if self.announced:
            self.announcement, self.announced = "", False
            self.utterances += 1
        self.announcement = f"{self.announcement} {text}".strip()

    def tell(self, text: str, action: Action | None = None) -> None:
        self.notice = Notice(text, action)
        self.say(text)

    def complain(self, text: str) -> None:
        self.notice = Notice(text, urgent=True)

    def sound(self, sound: Sound) -> None:
        if self.settings.sound:
            self.device.outlet.play(sound)

    def store_settings(self) -> None:
        self.settings.store(self.device.storage)

    def show_fragment(self, fragment: str, *, new_entry: bool) -> None:
        if fragment != self.fragment:
            self.fragment = fragment
            self.device.location.show(fragment, new_entry=new_entry and not self.mode.embed)

    def new_save(self, match: Match, styles: Sequence[SeatStyle] = ()) -> Save:
        styles = styles or styles_for(match.seats, self.settings)
        blank = Save(self.device.new_id(), "", 0, 0, self.now(), 0, tuple(styles), False, ())
        return save_of(match, blank, self.now())
