"""Four board games built on Sudoku. The public API is what `__all__` lists."""

from ninefold.ai.brain import Plan as _Plan
from ninefold.app import catalog as _catalog
from ninefold.core.errors import IllegalMove, RecordError
from ninefold.core.match import LEVELS as _LEVELS
from ninefold.core.match import Match as _Match
from ninefold.core.rules import Move as _Move
from ninefold.formats import record as _record
from ninefold.formats import thread as _thread

__all__ = ["IllegalMove", "RecordError", "choose", "read", "read_thread", "solve", "write"]


def read(text: str) -> _Match:
    """The match in a record. Raises RecordError, naming the line and the cause."""
    return _record.read(text, _catalog.GAMES)


def write(match: _Match) -> str:
    """The record of a match, in its one canonical form."""
    return _record.write(match)


def choose(match: _Match, level: int = 5, seconds: float = 2.0, seed: int = 0) -> _Move:
    """A computer's move, not yet played. A level is an amount of search; seconds only caps it."""
    if level not in _LEVELS:
        raise ValueError(f"A level is a whole number from 1 to 5, not {level!r}.")
    if match.turn is None:
        raise IllegalMove("The game is over.")
    return _catalog.entry_of(match).brain.choose(match, int(level), seconds, seed)


def solve(match: _Match, seconds: float = 5.0) -> _Plan:
    """Swaps that organise a SokuDrez table, and a number of swaps that no plan can beat."""
    return _catalog.entry_of(match).brain.solve(match, seconds)


def read_thread(text: str, match: _Match | None = None) -> _thread.Thread:
    """Referee the moves in a comment thread. A given match is continued in a copy."""
    return _thread.read_thread(text, _catalog.GAMES, match)
