"""Finding the rows and cells of a grid in pasted text, whatever drew it."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt

from ninefold.core import notation
from ninefold.core.errors import RecordError
from ninefold.core.grid import column_name
from ninefold.core.patterns import pattern
from ninefold.formats.text_board import MARGIN
from ninefold.text import msg, plural, sentences

EMPTY_MARKS = "-._*?·"

_NARROWEST = 4
_MOSTLY = 0.75  # a slip or two does not stop a line being a row; it gets a message later
_LONGEST_LINE = 6_000  # the largest board on one line, with quotes and commas
_BOX_DRAWING = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(map(ord, "│┃║¦"), "|")
_TOKEN = pattern(r"""[^\s|,;"'\[\]]+""")
_WHOLE_NUMBER = pattern(r"(?<=^[0-9])\.0+$")
_DELIMITER = pattern(r"[,;\t]")
_BORDER = pattern(r"""[-+=|:*.,;"'\s]*""")
_CELL_MARK = pattern(rf"[0-9A-Zx{re.escape(EMPTY_MARKS)}]")
_ONE_LINE_PUZZLE = pattern(r"(?<!\S)[0-9.-]{81}(?!\S)")


@dataclass
class Row:
    line: int
    text: str
    cells: list[str]  # "" for a cell that was left blank


@dataclass
class Layout:
    rows: list[Row]
    box_width: int | None = None  # where the drawing shows it
    box_height: int | None = None
    pitch: int | None = None  # from one column letter to the next
    borders: list[int] = field(default_factory=list)  # the lines that are drawn between boxes


def find_layout(lines: Sequence[str], codes: Container[str]) -> Layout | None:
    """The grid among some lines, or None. `codes` are the pieces' names, in lower case."""
    layout = _classify_lines(lines, codes)
    if not layout.rows:
        return None
    _drop_row_numbers(layout)
    _drop_drawn_lines(layout)
    if not layout.rows:
        return None
    _drop_margins(layout)
    if len(layout.rows) == 1:
        return _one_line_puzzle(layout.rows[0])
    if len(layout.rows) < _NARROWEST - 1 and _usual_width(layout.rows) < _NARROWEST**2:
        return None
    _measure_boxes(layout)
    return layout


def check_rectangle(layout: Layout) -> None:
    width = _usual_width(layout.rows)
    for row in layout.rows:
        if len(row.cells) != width:
            cause = plural(
                "This row of the grid has {count} cell, and others have {width}.",
                "This row of the grid has {count} cells, and others have {width}.",
                len(row.cells),
                width=width,
            )
            raise RecordError(sentences(cause, msg("Write . or - for an empty cell.")), row.line)


def _classify_lines(lines: Sequence[str], codes: Container[str]) -> Layout:
    """Sort the lines into rows, borders and column letters. Text round the grid is left out."""
    layout = Layout([])
    between: list[Row] = []
    for number, line in enumerate(lines, 1):
        if not line or len(line) > _LONGEST_LINE:
            continue
        text = _plain(line)
        if pitch := _pitch_of_column_letters(text):
            layout.pitch = pitch
        elif _BORDER.fullmatch(text) and ("+" in text or "=" in text or "-:" in text):
            layout.borders.append(number)
        elif cells := _cells(text, codes):
            between.append(Row(number, text, cells))
            if _looks_like_row(text, cells, codes):
                layout.rows += between if layout.rows else between[-1:]
                between = []
    return layout


def _plain(line: str) -> str:
    """Plain characters, each in the column where it stood."""
    return notation.plain(line).translate(_BOX_DRAWING).lstrip(">")


def _pitch_of_column_letters(text: str) -> int | None:
    tokens = list(_TOKEN.finditer(text))
    letters = [token[0].upper() for token in tokens]
    if not _NARROWEST <= len(letters) <= 2 * 26:
        return None
    if letters != [column_name(column) for column in range(len(letters))]:
        return None
    return tokens[1].start() - tokens[0].start()


def _cells(text: str, codes: Container[str]) -> list[str]:
    if puzzle := _ONE_LINE_PUZZLE.search(text):
        return list(puzzle[0])  # collections put a name or a rating beside it
    for fields in (_DELIMITER.split(text), text.strip().split("|")[1:-1]):
        cells = [_WHOLE_NUMBER.sub("", " ".join(_TOKEN.findall(each))) for each in fields]
        if len(cells) >= _NARROWEST and all(_is_one_cell(cell, codes) for cell in cells):
            return cells  # the row of a spreadsheet or a table, where a blank is a cell too
    cells = []
    for token in _TOKEN.findall(text):
        cells += [token] if _is_one_cell(token, codes) else token
    return cells


def _is_one_cell(text: str, codes: Container[str]) -> bool:
    """Whether it is a word or a piece, and not several cells run together as in `53..7`."""
    is_run = len(text) > 1 and len(_CELL_MARK.findall(text)) >= _MOSTLY * len(text)
    return text.lower() in codes or not (is_run or " " in text)


def _looks_like_row(text: str, cells: Sequence[str], codes: Container[str]) -> bool:
    shown = [cell for cell in cells if cell]
    known = [cell for cell in shown if len(cell) == 1 or cell.lower() in codes]
    letters = sum(cell.isalpha() for cell in known if len(cell) == 1)
    is_wide = len(cells) >= _NARROWEST or "|" in text
    return is_wide and len(known) >= _MOSTLY * len(shown) and letters < len(cells)


def _drop_row_numbers(layout: Layout) -> None:
    """Take off the rows' numbers, if they have them, and then drop the lines that have none."""
    numbered: list[Row] = []
    for row in layout.rows:
        if _TOKEN.findall(row.text)[:1] == [str(len(numbered) + 1)]:
            numbered.append(row)
    if len(numbered) < _NARROWEST - 1:
        return
    tokens = [list(_TOKEN.finditer(row.text)) for row in numbered]
    if all(len(each) > 1 and each[0][0] == each[-1][0] for each in tokens):
        for row, each in zip(numbered, tokens, strict=True):
            row.cells = _cells_by_position(each, layout.pitch or 2)
        layout.rows = numbered
        return
    # On one side only, the numbers could be a puzzle's first column: they must be left over.
    bare = [row.cells[len(str(number)) :] for number, row in enumerate(numbered, 1)]
    as_wide = [row for row in layout.rows if len(row.cells) > len(numbered)]
    if as_wide == numbered and all(len(cells) == len(numbered) for cells in bare):
        for row, cells in zip(numbered, bare, strict=True):
            row.cells = cells
        layout.rows = numbered


def _cells_by_position(tokens: Sequence[re.Match[str]], pitch: int) -> list[str]:
    """The cells between a row's two numbers. If the spacing is lost, only those that show."""
    first, *inner, last = tokens
    left = first.end() + len(MARGIN)
    count, uneven = divmod(last.start() - len(MARGIN) + 1 - left, pitch)
    placed = {(token.start() - left) // pitch: token[0] for token in inner}
    if uneven or len(placed) < len(inner) or not all(0 <= at < count for at in placed):
        return [token[0] for token in inner]
    return [placed.get(at, "") for at in range(count)]


def _drop_drawn_lines(layout: Layout) -> None:
    """Drop lines of only dashes or commas, unless the grid needs them as its empty rows."""
    sure = [row for row in layout.rows if set(row.cells) not in ({""}, {"-"})]
    width = _usual_width(sure or layout.rows)
    doubtful = [row for row in layout.rows if set(row.cells) in ({""}, {"-"})]
    fitting = [row for row in doubtful if len(row.cells) == width]
    if len(sure) + len(fitting) == width:
        doubtful = [row for row in doubtful if len(row.cells) != width]
    elif len(sure) < width:
        doubtful = [row for row in doubtful if len(row.cells) != width or "--" in row.text]
    layout.borders += [row.line for row in doubtful]
    dropped = set(layout.borders)
    layout.rows = [row for row in layout.rows if row.line not in dropped]


def _drop_margins(layout: Layout) -> None:
    """Drop a title or a date that looks like a row, and the blank cell after a last comma."""
    rows = layout.rows
    for row in rows:
        if len(row.cells) == len(rows) + 1 and not row.cells[-1] and _DELIMITER.search(row.text):
            row.cells.pop()
    width = _usual_width(rows)
    full = [at for at, row in enumerate(rows) if len(row.cells) == width]
    if full[-1] - full[0] + 1 == width or (len(full) == 1 and width >= _NARROWEST**2 > len(rows)):
        layout.rows = rows[full[0] : full[-1] + 1]


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width))


def _one_line_puzzle(row: Row) -> Layout | None:
    """Cut a puzzle that is written on one line into its rows."""
    side = isqrt(len(row.cells))
    if side < _NARROWEST:
        return None
    if side * side != len(row.cells):
        cause = plural(
            "This line has {count} cell, which is no square. A 9 by 9 grid has 81.",
            "This line has {count} cells, which is no square. A 9 by 9 grid has 81.",
            len(row.cells),
        )
        raise RecordError(cause, row.line)
    starts = range(0, len(row.cells), side)
    return Layout([Row(row.line, "", row.cells[start : start + side]) for start in starts])


def _measure_boxes(layout: Layout) -> None:
    borders = set(layout.borders)
    for height, (above, below) in enumerate(pairwise(layout.rows), 1):
        if not borders.isdisjoint(range(above.line, below.line)):
            layout.box_height = height if height > 1 else None
            break
    row = layout.rows[0]
    boxes = row.text.strip().strip("|").count("|") + 1
    if 1 < boxes < len(row.cells) and len(row.cells) % boxes == 0:
        layout.box_width = len(row.cells) // boxes
