"""What the board means just now. The canvas and the accessible grid are both made from this.

A mark is a key, never a word to show, and has a mask of cells, so that the difference between two
scenes is cheap on any board.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ninefold.core.bits import differences, members
from ninefold.core.grid import Group
from ninefold.core.rules import EMPTY
from ninefold.view.palette import Owner

GIVEN = "given"  # stood there before play
DEAD = "dead"
LAST = "last"
CHOSEN = "chosen"
LIT = "lit"  # the piece in hand may go here
TWIN = "twin"  # the same piece as the chosen one
GHOST = "ghost"
LIFTED = "lifted"  # its piece is drawn elsewhere, in motion
CLASH = "clash"
POINTED = "pointed"  # by a hint or a lesson
FACING = {90: "faces-left", 180: "faces-up", 270: "faces-right"}  # by the side of the table


class Tile(NamedTuple):
    """All that decides how one cell is drawn."""

    piece: int
    marks: tuple[str, ...]


class Banner(NamedTuple):
    """A claimed group, marked with its owner's colour and emblem."""

    group: Group
    owner: Owner


class Scene(NamedTuple):
    pieces: bytes
    marks: dict[str, int]
    banners: tuple[Banner, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ()  # cells to join with a line
    mark_words: Mapping[str, str] = {}  # how the game's own marks are spoken

    def marked(self, mark: str, cells: int) -> "Scene":
        return self._replace(marks={**self.marks, mark: self.marks.get(mark, 0) | cells})

    def unmarked(self, mark: str, cells: int) -> "Scene":
        return self._replace(marks={**self.marks, mark: self.marks.get(mark, 0) & ~cells})

    def with_ghosts(self, ghosts: dict[int, int]) -> "Scene":
        """The scene with pieces shown faintly where they would go."""
        pieces = bytearray(self.pieces)
        cells = 0
        for cell, piece in ghosts.items():
            pieces[cell] = piece
            cells |= 1 << cell
        return self._replace(pieces=bytes(pieces)).marked(GHOST, cells)

    def turned(self, side: int, cells: int) -> "Scene":
        """With the pieces in these cells turned to a side of the table."""
        scene = self
        for mark in FACING.values():
            scene = scene.unmarked(mark, cells)
        pieces = cells & ~cells_holding(self.pieces, EMPTY)
        return scene.marked(FACING[side], pieces) if side else scene

    def tile(self, cell: int) -> Tile:
        return next(iter(self.tiles(1 << cell)))

    def touching(self, cells: int) -> "Scene":
        """Without the banners that have nothing to do with these cells."""
        return self._replace(banners=tuple(b for b in self.banners if b.group.mask & cells))

    def tiles(self, cells: int) -> dict[Tile, int]:
        """Some cells, sorted into masks of those that look alike."""
        by_marks: dict[tuple[str, ...], int] = {(): cells}
        for mark, mask in self.marks.items():
            for marks, alike in list(by_marks.items()):
                if alike & mask:
                    by_marks[(*marks, mark)] = alike & mask
                    by_marks[marks] = alike & ~mask
        tiles = {}
        for marks, alike in by_marks.items():
            by_piece: dict[int, int] = {}
            for cell in members(alike):
                piece = self.pieces[cell]
                by_piece[piece] = by_piece.get(piece, 0) | 1 << cell
            tiles.update({Tile(piece, marks): mask for piece, mask in by_piece.items()})
        return tiles

    def changed_since(self, earlier: "Scene") -> int:
        changed = 0
        for mark in self.marks.keys() | earlier.marks.keys():
            changed |= self.marks.get(mark, 0) ^ earlier.marks.get(mark, 0)
        return changed | differences(self.pieces, earlier.pieces)


def cells_holding(pieces: bytes, piece: int) -> int:
    """The mask of the cells where a piece stands, made without a loop over the board."""
    digits = bytearray(b"0" * 256)
    digits[piece] = ord("1")
    return int(pieces.translate(digits)[::-1], 2)
