"""Files with `[Puzzle]` and other sections, such as SadMan Sudoku's `.sdk`."""

from collections.abc import Sequence

from ninefold.core.patterns import pattern

_SECTION = pattern(r"""["' ]{0,3}\[([A-Za-z ]{3,30})\]["',;\s]*""")
_PUZZLE = "puzzle"


def only_puzzle_sections(lines: Sequence[str]) -> list[str]:
    """The lines, with other sections left blank: those hold somebody's progress or the answer."""
    names = [found[1].lower() if (found := _SECTION.fullmatch(line)) else "" for line in lines]
    if _PUZZLE not in names:
        return list(lines)
    kept, section = [], _PUZZLE
    for line, name in zip(lines, names, strict=True):
        section = name or section
        kept.append(line if section == _PUZZLE else "")
    return kept
