"""Quiet sounds, as notes for a synthesiser."""

from typing import NamedTuple

from ninefold.core.match import Match


class Note(NamedTuple):
    hertz: float
    start: float
    seconds: float
    loudness: float = 0.07


Sound = tuple[Note, ...]

MOVE = (Note(392, 0, 0.08), Note(196, 0, 0.06, 0.1))
ERASE = (Note(262, 0, 0.06), Note(196, 0.05, 0.08))
SCORE = (*MOVE, Note(659, 0.08, 0.16), Note(880, 0.17, 0.28))
TICK = (Note(880, 0, 0.05),)
REFUSAL = (Note(185, 0, 0.1), Note(156, 0.1, 0.16))
WIN = (Note(523, 0, 0.2), Note(659, 0.12, 0.2), Note(784, 0.24, 0.2), Note(1047, 0.36, 0.6))
END = (Note(392, 0, 0.25), Note(330, 0.18, 0.45))


def sound_of(match: Match) -> Sound:
    """The sound of the move before the cursor."""
    if match.turn is None:
        return WIN if match.winners else END
    report = match.report()
    if report.points > 0:
        return SCORE
    return ERASE if report.erased and not report.placed else MOVE
