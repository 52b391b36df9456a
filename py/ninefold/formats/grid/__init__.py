"""Reading a pasted grid: `layout` finds its rows and cells, and `reader` makes a game of them."""

from ninefold.formats.grid.reader import read_grid

__all__ = ["read_grid"]
