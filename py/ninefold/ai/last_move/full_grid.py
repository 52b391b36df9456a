"""A random finished Sudoku grid of any size, made without a search."""

from ninefold.core.dice import Dice
from ninefold.core.grid import Grid

STIRS = 4  # for each row and each column

Rows = list[list[int]]


def full_grid(grid: Grid, dice: Dice) -> list[int]:
    """A symbol for each cell, with none twice in a group."""
    assert grid.box is not None
    wide, tall = grid.box
    side = grid.width
    symbols = dice.shuffled(range(side))
    # Each row is the one above moved along by a box, and each band of boxes starts one further on.
    rows = [
        [symbols[(row % tall * wide + row // tall + column) % side] for column in range(side)]
        for row in range(side)
    ]
    for _ in range(STIRS * side):
        _stir(rows, tall, dice)
        columns = _turned(rows)
        _stir(columns, wide, dice)
        rows = _turned(columns)
    return [symbol for row in rows for symbol in row]


def _stir(rows: Rows, band: int, dice: Dice) -> None:
    """Exchange symbols between two rows of a band, in as few columns as keeps both rows whole."""
    top = dice.below(len(rows) // band) * band
    one, other = dice.shuffled(rows[top : top + band])[:2]
    columns = [dice.below(len(one))]
    while other[columns[-1]] != one[columns[0]]:
        columns.append(one.index(other[columns[-1]]))
    for column in columns:
        one[column], other[column] = other[column], one[column]


def _turned(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]
