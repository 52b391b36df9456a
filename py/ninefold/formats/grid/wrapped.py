"""A 9 by 9 puzzle on one line that mail or a narrow page has broken into two or three."""

from collections.abc import Sequence
from itertools import groupby

from ninefold.core.patterns import pattern

_CELLS = 81
_MOST_LINES = 3
_PART = pattern(r"[0-9.]+")


def unwrapped(lines: Sequence[str]) -> list[str]:
    """The lines with each such puzzle whole on its first, so that line numbers still hold."""
    mended: list[str] = []
    for is_part, group in groupby(lines, key=lambda line: bool(_PART.fullmatch(line.strip()))):
        parts = list(group)
        whole = "".join(map(str.strip, parts))
        if is_part and len(whole) == _CELLS and len(parts) <= _MOST_LINES and _is_wrapped(parts):
            parts = [whole, *[""] * (len(parts) - 1)]
        mended += parts
    return mended


def _is_wrapped(parts: Sequence[str]) -> bool:
    """Wrapping fills every line but the last. A number above a puzzle is no part of it."""
    *full, last = (len(part.strip()) for part in parts)
    return len(set(full)) == 1 and 1 < last <= full[0]
