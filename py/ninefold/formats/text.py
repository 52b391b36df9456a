"""What every reader of users' text does first."""

import re
from collections.abc import Sequence

from ninefold.core.errors import RecordError

LONGEST_TEXT = 1_000_000  # characters; a finished 36 by 36 game takes about 8,000

_LINE_END = re.compile(r"\r\n|\r|\n")


def check_length(text: str, limit: int = LONGEST_TEXT) -> None:
    if len(text) > limit:
        raise RecordError(f"The text is too long. The limit is {limit:,} characters.")


def lines_of(text: str) -> list[str]:
    """The lines as an editor would number them, whatever their ends."""
    check_length(text)
    return _LINE_END.split(text.lstrip("\ufeff"))


def any_of(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}" if len(words) > 1 else words[0]
