"""A game that is being set up, or the seats of one whose players are being changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ninefold.app.catalog import CATALOG
from ninefold.app.settings import Regular, Settings, stranger
from ninefold.core.dice import Dice
from ninefold.core.match import LONGEST_NAME, Match, Seat, clean_name
from ninefold.formats.save import STYLES, SeatStyle
from ninefold.view.guide import Preset

LEVEL_NAMES = ("for small children", "easy", "steady", "strong", "its best")


@dataclass
class Chair:
    name: str
    level: int | None
    style: SeatStyle


@dataclass
class Draft:
    game: str
    chairs: list[Chair]
    options: Mapping[str, str] = field(default_factory=dict)
    scattered: bool = False

    @property
    def styles(self) -> tuple[SeatStyle, ...]:
        return tuple(chair.style for chair in self.chairs)

    def seats(self) -> list[Seat]:
        seats = []
        for index, chair in enumerate(self.chairs):
            name = clean_name(chair.name)[:LONGEST_NAME].strip() or stranger(index).name
            seats.append(Seat(level=chair.level) if chair.level else Seat(name))
        return seats

    def match(self, match_id: str) -> Match:
        rules = CATALOG[self.game].game(len(self.chairs), self.options)
        start = rules.random_start(Dice(match_id), scattered=self.scattered)
        return Match(rules, self.seats(), start, id=match_id)

    def resize(self, seats: int, settings: Settings) -> None:
        del self.chairs[seats:]
        for regular in settings.regulars[len(self.chairs) : seats]:
            self.chairs.append(Chair(regular.name, None, unlike(self.styles, regular.style)))

    def restyle(self, seat: int, wanted: SeatStyle) -> None:
        """Whoever had that colour or emblem takes this seat's in exchange."""
        given_up = self.chairs[seat].style
        for chair in self.chairs:
            if chair.style.colour == wanted.colour:
                chair.style = replace(chair.style, colour=given_up.colour)
            if chair.style.emblem == wanted.emblem:
                chair.style = replace(chair.style, emblem=given_up.emblem)
        self.chairs[seat].style = wanted

    def remember_in(self, settings: Settings) -> None:
        for index, seat in enumerate(self.seats()):
            name = seat.name or settings.regulars[index].name
            settings.regulars[index] = Regular(name, self.chairs[index].style)
            settings.level = seat.level or settings.level


def from_preset(game: str, preset: Preset, settings: Settings) -> Draft:
    draft = Draft(game, [], preset.options, preset.scattered)
    draft.resize(preset.people + preset.computers, settings)
    for chair in draft.chairs[preset.people :]:
        chair.level = settings.level
    return draft


def styles_for(seats: Sequence[Seat], settings: Settings) -> tuple[SeatStyle, ...]:
    """For a game from elsewhere. A regular is known by name, in whichever seat."""
    known = {regular.name: regular.style for regular in settings.regulars}
    styles: list[SeatStyle] = []
    for index, seat in enumerate(seats):
        styles.append(unlike(styles, known.get(seat.name, stranger(index).style)))
    return tuple(styles)


def unlike(taken: Sequence[SeatStyle], wanted: SeatStyle) -> SeatStyle:
    """The style, with another colour or emblem if its own is taken."""
    colours = {style.colour for style in taken}
    emblems = {style.emblem for style in taken}
    return replace(
        wanted,
        colour=next(c for c in (wanted.colour, *range(STYLES)) if c not in colours),
        emblem=next(e for e in (wanted.emblem, *range(STYLES)) if e not in emblems),
    )
