"""What a game must say about itself, and the values that it deals in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from ninefold.core.bits import differences, members
from ninefold.core.dice import Dice
from ninefold.core.grid import Grid, Group
from ninefold.core.report import Erased, Placed, Report, Swapped
from ninefold.text import msg

EMPTY = 255


@dataclass(frozen=True)
class Move:
    """A placement has one cell and a piece, a swap has two cells, and a word has neither."""

    notation: str
    cells: tuple[int, ...] = ()
    piece: int = EMPTY

    def __str__(self) -> str:
        return self.notation


@dataclass(frozen=True)
class Refusal:
    """The rule that a move breaks, and the cells that are in its way."""

    reason: str
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Option:
    """A header of the record. The first value is the default."""

    name: str
    values: tuple[str, ...]
    summary: str = ""  # stands in for the values where they are too many to list

    def value_in(self, chosen: Mapping[str, str]) -> str:
        return chosen.get(self.name, self.values[0])


@dataclass(frozen=True, kw_only=True)
class Position:
    """A game at one moment. `turn` is None once it is over."""

    pieces: bytes  # one per cell, or EMPTY
    turn: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    resigned: int | None = None


P = TypeVar("P", bound=Position)


class Rules(ABC, Generic[P]):
    """One game, for one number of seats and one value of each option."""

    key: ClassVar[str]
    title: ClassVar[str]
    seat_counts: ClassVar[range]
    options: ClassVar[tuple[Option, ...]] = ()
    start_header: ClassVar[str] = "Start"
    practice_can_win: ClassVar[bool] = True
    help_is_free: ClassVar[bool] = False  # undo and hints never make a solitaire game practice

    grid: Grid
    piece_names: Sequence[str]  # messages, for showing only: "5", "red 2", "knight 7"
    piece_codes: Sequence[str]  # in notation: "5", "red-2", "N7"

    def __init__(self, seats: int, chosen: Mapping[str, str]) -> None:
        self.seats = seats
        self.chosen = {option.name: option.value_in(chosen) for option in self.options}

    @abstractmethod
    def read_start(self, words: Sequence[str]) -> tuple[str, ...]:
        """The start header's words in canonical form. Raises IllegalMove for a bad one."""

    @abstractmethod
    def random_start(self, dice: Dice, *, scattered: bool = False) -> tuple[str, ...]:
        """The start header's words for a new game."""

    @abstractmethod
    def begin(self, start: Sequence[str]) -> P:
        """The position before the first move. Raises IllegalMove for an impossible start."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """The move that some notation means, legal or not. Raises IllegalMove for nonsense."""

    @abstractmethod
    def why_not(self, position: P, move: Move) -> Refusal | None:
        """What forbids a move in an unfinished game, if anything does."""

    @abstractmethod
    def legal_moves(self, position: P) -> Iterator[Move]:
        """Every move of an unfinished game that `why_not` allows."""

    @abstractmethod
    def after(self, position: P, move: Move) -> P:
        """The position that a legal move leads to."""

    @classmethod
    def continues_start(cls, words: Sequence[str], next_line: Sequence[str]) -> bool:
        """Whether the words on a record's next line belong to a start that has these so far."""
        return False

    def start_word(self, cell: int, piece: int) -> str:
        """The start header's word for a piece on a pasted grid, which is read row by row."""
        return self.piece_codes[piece]

    @classmethod
    def options_for_turns(cls, longest: int) -> dict[str, str]:
        """The options to guess for a thread in which somebody made this many moves in a row."""
        return {}

    def report(self, before: P, move: Move, after: P) -> Report:
        """What a move did. By default, whatever differs between the two positions."""
        seat = before.turn
        assert seat is not None
        points = after.scores[seat] - before.scores[seat]
        report = Report(seat, move.notation, points=points, ended_turn=after.turn != seat)
        return _with_changed_pieces(report, before.pieces, after.pieces)

    def group_name(self, group: Group) -> str:
        if group.kind == "row":
            return msg("row {label}", label=group.label)
        if group.kind == "column":
            return msg("column {label}", label=group.label)
        first, last = self.grid.corners(group)
        return msg("box {first} to {last}", first=first, last=last)


AnyRules = Rules[Any]


def _with_changed_pieces(report: Report, before: bytes, after: bytes) -> Report:
    cells = list(members(differences(before, after)))
    old, new = [before[cell] for cell in cells], [after[cell] for cell in cells]
    if len(cells) == 2 and old == new[::-1] and EMPTY not in old:
        return report._replace(swapped=(Swapped((cells[0], cells[1]), (old[0], old[1])),))
    placed, erased = [], []
    for cell, was, piece in zip(cells, old, new, strict=True):
        if piece == EMPTY:
            erased.append(Erased(cell, was))
        else:
            placed.append(Placed(cell, piece, None if was == EMPTY else was))
    return report._replace(placed=tuple(placed), erased=tuple(erased))


def add_points(scores: tuple[int, ...], seat: int, points: int) -> tuple[int, ...]:
    return (*scores[:seat], scores[seat] + points, *scores[seat + 1 :])


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)
