"""The computer player for Isoku, which is a different game when played alone."""

from collections.abc import Sequence

from ninefold.ai.brain import Hint, Mistake, Verdict
from ninefold.ai.last_move.player import LastMoveBrain, in_play
from ninefold.ai.last_move.solitaire import outlook
from ninefold.core.match import Match
from ninefold.core.rules import Move

# Both by whether the board can still be filled.
_STANDING = {True: 1.0, None: 0.5, False: 0.0}
_WHY = {
    True: "After this, all 81 pyramids can still be placed.",
    None: "It is not clear whether all 81 can still be placed, but this leaves the most room.",
    False: "All 81 can no longer be placed, whatever you play, but this leaves the most room.",
}


class IsokuBrain(LastMoveBrain):
    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        if len(match.seats) > 1:
            return super().choose(match, level, seconds, seed)
        return outlook(*in_play(match), seconds, seed).move

    def hint(self, match: Match, seconds: float) -> Hint:
        if len(match.seats) > 1:
            return super().hint(match, seconds)
        move, can_fill = outlook(*in_play(match), seconds, match.ply)
        return Hint(str(move), _WHY[can_fill], can_fill is not None)

    def judge(self, match: Match, seconds: float) -> Verdict:
        if len(match.seats) > 1 or match.turn is None:
            return super().judge(match, seconds)
        move, can_fill = outlook(*in_play(match), seconds, match.ply)
        return Verdict([_STANDING[can_fill]], can_fill is not None, str(move))

    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
        blamed = super().blame(match, verdicts)
        if len(match.seats) > 1:
            return blamed
        return [blame._replace(why=_out_of_reach(match.line[blame.ply], blame)) for blame in blamed]


def _out_of_reach(played: Move, blame: Mistake) -> str:
    if blame.proven:
        return f"After {played} all 81 were out of reach, but {blame.better} would have left room."
    return f"{played} may be the pyramid that put all 81 out of reach."
