"""The pieces that may still go in each empty cell, and what a technique finds among them."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.bits import members
from ninefold.core.grid import Grid, Group


class Finding(NamedTuple):
    """One use of a technique. Its masks are sets of placements, as in `core.placement`."""

    technique: str
    groups: tuple[Group, ...]
    cells: tuple[int, ...]
    pieces: tuple[int, ...]
    removed: int  # the candidates that it strikes
    needs: int  # the placements that must have been ruled out for it to hold


class Candidates:
    def __init__(self, grid: Grid, choices: Sequence[int]) -> None:
        self.grid = grid
        self.pieces = range(grid.width)
        self.choices = choices  # for each cell, a mask of pieces; none for a filled cell
        self.spots = [0] * grid.width  # for each piece, a mask of cells
        for cell, pieces in enumerate(choices):
            for piece in members(pieces):
                self.spots[piece] |= 1 << cell
        self.open = 0  # all of them, as placements
        for piece, cells in enumerate(self.spots):
            self.open |= self.placements(cells, 1 << piece)

    def placements(self, cells: int, pieces: int) -> int:
        """Each of some pieces in each of some cells, whether it is a candidate or not."""
        mask = 0
        for piece in members(pieces & (1 << self.grid.width) - 1):
            mask |= cells << piece * len(self.choices)
        return mask

    def cells_with(self, count: int) -> list[int]:
        """The cells that have exactly this many candidates."""
        return [cell for cell, pieces in enumerate(self.choices) if pieces.bit_count() == count]
