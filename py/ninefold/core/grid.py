"""Cells, their names, and the groups that they form.

A cell is a number, counted in reading order. A group is a row, a column or a box.
A cell's peers are the other cells of its groups.
"""

from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from ninefold.core.bits import mask_of
from ninefold.core.errors import IllegalMove, quote
from ninefold.core.patterns import pattern
from ninefold.text import msg

_CELL_NAME = pattern(r"([A-Z]{1,2})([0-9]{1,3})|([0-9]{1,3})([A-Z]{1,2})")


class Group(NamedTuple):
    kind: str  # "row", "column" or "box"
    label: str  # "3", "B", or a box's first cell
    cells: tuple[int, ...]
    mask: int


def column_name(column: int) -> str:
    laps, letter = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]


class Grid:
    """A board's geometry. `box` is a box's width and height, or None where there are no boxes."""

    def __init__(self, width: int, height: int, box: tuple[int, int] | None = None) -> None:
        self.width = width
        self.height = height
        self.box = box
        self.cells = range(width * height)
        self.everywhere = (1 << len(self.cells)) - 1
        self.names = [f"{column_name(self.column(c))}{self.row(c) + 1}" for c in self.cells]
        self._named = {name: cell for cell, name in enumerate(self.names)}

        self.rows = [
            _group("row", str(row + 1), self.cells[row * width : (row + 1) * width])
            for row in range(height)
        ]
        self.columns = [
            _group("column", column_name(column), self.cells[column::width])
            for column in range(width)
        ]
        self.boxes = self._boxes(*box) if box else []
        self.groups = self.rows + self.columns + self.boxes

        self.groups_of: list[list[Group]] = [[] for _ in self.cells]
        for group in self.groups:
            for cell in group.cells:
                self.groups_of[cell].append(group)

    def row(self, cell: int) -> int:
        return cell // self.width

    def column(self, cell: int) -> int:
        return cell % self.width

    def at(self, column: int, row: int) -> int:
        return row * self.width + column

    def corners(self, group: Group) -> tuple[str, str]:
        """The names of a group's first and last cells."""
        return self.names[group.cells[0]], self.names[group.cells[-1]]

    def peers(self, cell: int) -> int:
        mask = 0
        for group in self.groups_of[cell]:
            mask |= group.mask
        return mask & ~(1 << cell)

    def parse(self, text: str) -> int:
        """The cell called `B3`, `b3` or `3B`."""
        found = _CELL_NAME.fullmatch(text.upper())
        if not found:
            raise IllegalMove(msg("{text} is not a cell. A cell looks like B3.", text=quote(text)))
        name = f"{found[1] or found[4]}{int(found[2] or found[3])}"
        if name not in self._named:
            raise IllegalMove(
                msg(
                    "{cell} is off the board, which runs from A1 to {last}.",
                    cell=name,
                    last=self.names[-1],
                )
            )
        return self._named[name]

    def _boxes(self, wide: int, tall: int) -> list[Group]:
        boxes = []
        for top in range(0, self.height, tall):
            for left in range(0, self.width, wide):
                cells = [self.at(left + x, top + y) for y in range(tall) for x in range(wide)]
                boxes.append(_group("box", self.names[cells[0]], cells))
        return boxes


def _group(kind: str, label: str, cells: Iterable[int]) -> Group:
    listed = tuple(cells)
    return Group(kind, label, listed, mask_of(listed))


@cache
def boxed_grid(size: str) -> Grid:
    """The square grid of a `Size` such as `3x2`."""
    wide, tall = map(int, size.split("x"))
    return Grid(wide * tall, wide * tall, (wide, tall))


def sizes(longest_side: int) -> tuple[str, ...]:
    """Every `Size` up to a board's side, with the classic one first as the default."""
    lengths = range(2, longest_side + 1)
    boxes = [(wide, tall) for wide in lengths for tall in lengths if wide * tall <= longest_side]
    boxes.sort(key=lambda box: (box != (3, 3), box[0] * box[1], -box[0]))
    return tuple(f"{wide}x{tall}" for wide, tall in boxes)
