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
from ninefold.formats.text_board import MARGIN

EMPTY_MARKS = "-._*?·"

_NARROWEST = 4
_LONGEST_LINE = 6_000  # the largest board on one line, with quotes and commas
_BOX_DRAWING = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(map(ord, "│┃║¦"), "|")
_TOKEN = re.compile(r"""[^\s|,;"'\[\]]+""")
_DELIMITER = re.compile(r"[,;\t]")
_RULE = re.compile(r"""[-+=|:*.,;"'\s]*""")
_RUN_OF_CELLS = re.compile(rf"[0-9A-Z{re.escape(EMPTY_MARKS)}]+|[0-9x{re.escape(EMPTY_MARKS)}]+")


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
    rules: list[int] = field(default_factory=list)  # the lines that are drawn between boxes


def find_layout(lines: Sequence[str], codes: Container[str]) -> Layout | None:
    """The grid among some lines, or None. `codes` are the pieces' names, in lower case."""
    layout = _sort_lines(lines, codes)
    if not layout.rows:
        return None
    _drop_row_numbers(layout)
    _drop_strays(layout)
    if len(layout.rows) == 1:
        return _folded(layout.rows[0])
    if len(layout.rows) < _NARROWEST - 1:
        return None
    _measure_boxes(layout)
    return layout


def check_rectangle(layout: Layout) -> None:
    width = _usual_width(layout.rows)
    for row in layout.rows:
        if len(row.cells) != width:
            cause = f"This row of the grid has {len(row.cells)} cells, and others have {width}."
            raise RecordError(f"{cause} Write . or - for an empty cell.", row.line)


def _sort_lines(lines: Sequence[str], codes: Container[str]) -> Layout:
    """Everything from the first line that looks like a row to the last, without the drawing."""
    layout = Layout([])
    between: list[Row] = []
    for number, line in enumerate(lines, 1):
        if not line or len(line) > _LONGEST_LINE:
            continue
        text = _plain(line)
        if pitch := _pitch_of_column_letters(text):
            layout.pitch = pitch
        elif _RULE.fullmatch(text) and ("+" in text or "=" in text or "-:" in text):
            layout.rules.append(number)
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
    fields = _DELIMITER.split(text)
    if len(fields) >= _NARROWEST and all(len(_TOKEN.findall(each)) <= 1 for each in fields):
        return ["".join(_TOKEN.findall(each)) for each in fields]  # a spreadsheet's row
    cells: list[str] = []
    for token in _TOKEN.findall(text):
        is_run = token.lower() not in codes and _RUN_OF_CELLS.fullmatch(token)
        cells += token if is_run else [token]
    return cells


def _looks_like_row(text: str, cells: Sequence[str], codes: Container[str]) -> bool:
    known = [cell for cell in cells if len(cell) <= 1 or cell.lower() in codes]
    letters = sum(cell.isalpha() for cell in known if len(cell) == 1)
    is_wide = len(cells) >= _NARROWEST or "|" in text
    return is_wide and len(known) >= 0.75 * len(cells) and letters < len(cells)


def _drop_row_numbers(layout: Layout) -> None:
    """Where rows are numbered, they alone are the grid, and a blank is a dead cell."""
    numbered: list[tuple[Row, list[re.Match[str]]]] = []
    for row in layout.rows:
        tokens = list(_TOKEN.finditer(row.text))
        if len(tokens) > 1 and tokens[0][0] == str(len(numbered) + 1):
            numbered.append((row, tokens))
    both_ends = all(tokens[0][0] == tokens[-1][0] for _, tokens in numbered)
    one_extra = all(len(tokens) == len(numbered) + 1 for _, tokens in numbered)
    if len(numbered) < _NARROWEST - 1 or not (both_ends or one_extra or layout.pitch):
        return
    if not both_ends and len(numbered) < len(layout.rows) / 2:
        return
    layout.rows = [row for row, _ in numbered]
    for row, tokens in numbered:
        if both_ends:
            row.cells = _cells_by_position(tokens, layout.pitch or 2)
        else:
            row.cells = row.cells[_label_cells(row, tokens[0][0]) :]


def _label_cells(row: Row, label: str) -> int:
    return 1 if row.cells[0] == label else len(label)


def _cells_by_position(tokens: Sequence[re.Match[str]], pitch: int) -> list[str]:
    """The cells between a row's two numbers. If the spacing is lost, only those that show."""
    first, *inner, last = tokens
    left = first.end() + len(MARGIN)
    count, uneven = divmod(last.start() - len(MARGIN) + 1 - left, pitch)
    placed = {(token.start() - left) // pitch: token[0] for token in inner}
    if uneven or len(placed) < len(inner) or not all(0 <= at < count for at in placed):
        return [token[0] for token in inner]
    return [placed.get(at, "") for at in range(count)]


def _drop_strays(layout: Layout) -> None:
    """Lines of dashes between boxes, and titles or dates at either end, can look like rows."""
    rows = [row for row in layout.rows if not _is_all_dashes(row) or not row.text.count("--")]
    width = _usual_width(rows or layout.rows)
    dashes = [row for row in layout.rows if _is_all_dashes(row) and "--" in row.text]
    fitting = [row for row in dashes if len(row.cells) == width]
    empty_rows = fitting if len(rows) < width else []
    kept = {row.line for row in rows + empty_rows}
    layout.rules += [row.line for row in dashes if row.line not in kept]
    rows = [row for row in layout.rows if row.line in kept]

    full = [at for at, row in enumerate(rows) if len(row.cells) == width]
    if full and full[-1] - full[0] + 1 == width:
        rows = rows[full[0] : full[-1] + 1]
    layout.rows = rows


def _is_all_dashes(row: Row) -> bool:
    return set(row.cells) == {"-"}


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width))


def _folded(row: Row) -> Layout | None:
    """A whole puzzle on one line."""
    side = isqrt(len(row.cells))
    if side < _NARROWEST:
        return None
    if side * side != len(row.cells):
        cause = f"This line has {len(row.cells)} cells, which is no square. A 9 by 9 grid has 81."
        raise RecordError(cause, row.line)
    starts = range(0, len(row.cells), side)
    return Layout([Row(row.line, "", row.cells[start : start + side]) for start in starts])


def _measure_boxes(layout: Layout) -> None:
    rules = set(layout.rules)
    for height, (above, below) in enumerate(pairwise(layout.rows), 1):
        if not rules.isdisjoint(range(above.line, below.line)):
            layout.box_height = height if height > 1 else None
            break
    row = layout.rows[0]
    boxes = row.text.strip().strip("|").count("|") + 1
    if 1 < boxes < len(row.cells) and len(row.cells) % boxes == 0:
        layout.box_width = len(row.cells) // boxes
