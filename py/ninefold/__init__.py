"""Four board games built on Sudoku. The public API is what `__all__` lists."""

from ninefold.app.catalog import GAMES as _GAMES
from ninefold.core.errors import IllegalMove, RecordError
from ninefold.core.match import Match
from ninefold.formats import record as _record

__all__ = ["IllegalMove", "RecordError", "read", "write"]


def read(text: str) -> Match:
    """The match in a record. Raises RecordError, naming the line and the cause."""
    return _record.read(text, _GAMES)


def write(match: Match) -> str:
    """The record of a match, in its one canonical form."""
    return _record.write(match)
