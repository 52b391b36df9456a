"""The board in plain text, laid out as pbmserv drew Su-do-ku."""

from collections.abc import Sequence

from ninefold.core.bits import holds
from ninefold.core.grid import Grid, Group
from ninefold.core.match import Match
from ninefold.core.placement import Board, PlacementRules
from ninefold.core.rules import EMPTY, AnyRules

MARGIN = "  "  # between a row's number and its cells

_SHORT_WORD = 3


def write_board(match: Match, codes: Sequence[str] = ()) -> str:
    """`codes` stand for the pieces. Only with the usual ones can the board be read back."""
    grid = match.rules.grid
    width = cell_width(match.rules, codes)
    cells = [text.center(width) for text in _cell_texts(match, codes or short_codes(match.rules))]
    label_width = len(grid.rows[-1].label)
    indent = " " * label_width + MARGIN
    letters = indent + " ".join(column.label.center(width) for column in grid.columns)

    lines = [letters]
    for number, row in enumerate(grid.rows):
        boxes = [" ".join(cells[cell] for cell in box) for box in _by_box(grid, row)]
        if grid.box and number > 0 and number % grid.box[1] == 0:
            lines.append(indent + "+".join("-" * len(box) for box in boxes))
        lines.append(MARGIN.join([row.label.rjust(label_width), "|".join(boxes), row.label]))
    lines.append(letters)
    return "".join(f"{line.rstrip()}\n" for line in lines)


def short_codes(rules: AnyRules) -> list[str]:
    """The pieces as a text board shows them: `fla` for flamingo and `yel2` for yellow-2."""
    codes = list(rules.piece_codes)
    short = ["".join(word[:_SHORT_WORD] for word in code.split("-")) for code in codes]
    return short if len(set(short)) == len(codes) else codes


def cell_width(rules: AnyRules, codes: Sequence[str] = ()) -> int:
    return max(len(text) for text in [*(codes or short_codes(rules)), rules.grid.columns[-1].label])


def _cell_texts(match: Match, codes: Sequence[str]) -> list[str]:
    open_cells = _shown_as_open(match)
    return [
        codes[piece] if piece != EMPTY else "-" if holds(open_cells, cell) else ""
        for cell, piece in enumerate(match.position.pieces)
    ]


def _shown_as_open(match: Match) -> int:
    rules, position = match.rules, match.position
    if not (isinstance(rules, PlacementRules) and isinstance(position, Board)):
        return rules.grid.everywhere
    if not rules.has_dead_cells or (rules.hides_dead_cells and match.turn is not None):
        return rules.grid.everywhere
    return rules.live_cells(position)


def _by_box(grid: Grid, row: Group) -> list[tuple[int, ...]]:
    wide = grid.box[0] if grid.box else grid.width
    return [row.cells[left : left + wide] for left in range(0, grid.width, wide)]
