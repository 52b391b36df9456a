"""What every reader of users' text does first."""

import re

from ninefold.core.errors import RecordError

LONGEST_TEXT = 1_000_000  # characters; a finished 36 by 36 game takes about 8,000

_LINE_END = re.compile(r"\r\n|\r|\n")


def lines_of(text: str) -> list[str]:
    """The lines as an editor would number them, whatever their ends."""
    if len(text) > LONGEST_TEXT:
        raise RecordError(f"The text is too long. The limit is {LONGEST_TEXT:,} characters.")
    return _LINE_END.split(text.lstrip("\ufeff"))
