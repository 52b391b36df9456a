"""What a move did, as plain data. Motion, sound and speech are all made from this."""

from typing import NamedTuple

from ninefold.core.grid import Group


class Placed(NamedTuple):
    cell: int
    piece: int
    replaced: int | None = None  # the piece that stood there before


class Erased(NamedTuple):
    cell: int
    piece: int


class Swapped(NamedTuple):
    cells: tuple[int, int]
    pieces: tuple[int, int]  # as they stood before the swap


class Report(NamedTuple):
    seat: int
    notation: str
    placed: tuple[Placed, ...] = ()
    erased: tuple[Erased, ...] = ()
    swapped: tuple[Swapped, ...] = ()
    claimed: tuple[Group, ...] = ()
    points: int = 0  # a score that only counts moves earns none
    ended_turn: bool = False
    resigned: bool = False
