"""The computer player for Isoku, which is a different game when played alone."""

from collections.abc import Sequence

from ninefold.ai.brain import Hint, Mistake, Verdict
from ninefold.ai.last_move.full_board import random_sizes
from ninefold.ai.last_move.full_grid import full_grid
from ninefold.ai.last_move.late_start import late_start
from ninefold.ai.last_move.player import LastMoveBrain, in_play
from ninefold.ai.last_move.solitaire import outlook
from ninefold.ai.search import Search
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.core.placement import LastMoveRules
from ninefold.core.rules import AnyRules, Move
from ninefold.text import msg

# Both by whether the board can still be filled.
_STANDING = {True: 1.0, None: 0.5, False: 0.0}
_WHY = {
    True: msg("After this, all 81 pyramids can still be placed."),
    None: msg("It is not clear whether all 81 can still be placed, but this leaves the most room."),
    False: msg("All 81 can no longer be placed, whatever you play, but this leaves the most room."),
}


class IsokuBrain(LastMoveBrain):
    def search_move(self, match: Match, level: int, seconds: float, seed: int) -> Search[Move]:
        if len(match.seats) > 1:
            return (yield from super().search_move(match, level, seconds, seed))
        move, _ = yield from outlook(*in_play(match), seconds, seed)
        return move

    def search_hint(self, match: Match, seconds: float) -> Search[Hint]:
        if len(match.seats) > 1:
            return (yield from super().search_hint(match, seconds))
        move, can_fill = yield from outlook(*in_play(match), seconds, match.ply)
        return Hint(str(move), _WHY[can_fill], can_fill is not None)

    def search_verdict(self, match: Match, seconds: float) -> Search[Verdict]:
        if len(match.seats) > 1 or match.turn is None:
            return (yield from super().search_verdict(match, seconds))
        move, can_fill = yield from outlook(*in_play(match), seconds, match.ply)
        return Verdict([_STANDING[can_fill]], can_fill is not None, str(move))

    def late_start(self, rules: AnyRules, seed: str) -> Sequence[str]:
        assert isinstance(rules, LastMoveRules)
        dice = Dice(seed)
        return late_start(rules, random_sizes(rules, full_grid(rules.grid, dice), dice), dice)

    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
        mistakes = super().blame(match, verdicts)
        if len(match.seats) > 1:
            return mistakes
        return [one._replace(why=_out_of_reach(match.line[one.ply], one)) for one in mistakes]


def _out_of_reach(played: Move, mistake: Mistake) -> str:
    if mistake.proven:
        return msg(
            "After {move} all 81 were out of reach, but {better} would have left room.",
            move=str(played),
            better=mistake.better,
        )
    return msg("{move} may be the pyramid that put all 81 out of reach.", move=str(played))
