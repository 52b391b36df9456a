"""What every reader of users' text does first."""

from collections.abc import Sequence

from ninefold.core.errors import RecordError
from ninefold.core.patterns import pattern

LONGEST_TEXT = 1_000_000  # characters; a finished 36 by 36 game takes about 8,000

_LINE_END = pattern(r"\r\n|\r|\n")
_TERMINAL_COLOUR = pattern(r"\x1b\[[0-9;]{0,30}m")


def lines_of(text: str) -> list[str]:
    """The lines as an editor would number them, whatever their ends."""
    if len(text) > LONGEST_TEXT:
        raise RecordError(f"The text is too long. The limit is {LONGEST_TEXT:,} characters.")
    return _LINE_END.split(_TERMINAL_COLOUR.sub("", text.lstrip("\ufeff")))


def unquoted(text: str) -> list[str]:
    """The lines without the margins and quotation marks that mail puts before them."""
    return [line.lstrip("> \t\xa0").rstrip() for line in lines_of(text)]


def any_of(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}" if len(words) > 1 else words[0]
