"""The computer player for Su-do-ku."""

from ninefold.ai.last_move.player import LastMoveBrain


class SudokuBrain(LastMoveBrain):
    """Su-do-ku is the last-move game with nothing added."""
