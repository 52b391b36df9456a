"""The brain that Su-do-ku and Isoku share."""

from collections.abc import Sequence

from ninefold.ai.blame import thrown_wins
from ninefold.ai.brain import Blame, Brain, Hint, Puzzle, Verdict
from ninefold.ai.budget import Budget
from ninefold.ai.last_move.mirror import is_mirrored, mirror_move
from ninefold.ai.last_move.puzzles import winning_move_puzzle
from ninefold.ai.last_move.study import Basis, Finding, certain, study
from ninefold.ai.last_move.wording import reason
from ninefold.core.errors import IllegalMove
from ninefold.core.match import LEVELS, Match
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import AnyRules, Move

STEPS = {1: 0, 2: 40, 3: 400, 4: 4_000, 5: 45_000}
TOP_LEVEL = LEVELS[-1]
REVIEW_STEPS = 14_000


class LastMoveBrain(Brain):
    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        rules, board = in_play(match)
        budget = Budget(STEPS[level], seconds)
        find = _study_with_mirror if level == TOP_LEVEL else study
        return find(rules, board, budget, seed).move

    def hint(self, match: Match, seconds: float) -> Hint:
        rules, board = in_play(match)
        finding = _study_with_mirror(rules, board, Budget(STEPS[TOP_LEVEL], seconds), match.ply)
        return Hint(str(finding.move), reason(rules, board, finding), finding.proven)

    def judge(self, match: Match, seconds: float) -> Verdict:
        seats = range(len(match.seats))
        if match.turn is None:
            return Verdict([float(seat in match.position.winners) for seat in seats], True, "")
        rules, board = in_play(match)
        finding = _study_with_mirror(rules, board, Budget(REVIEW_STEPS, seconds), match.ply)
        standing = [finding.standing[(seat - match.turn) % len(seats)] for seat in seats]
        return Verdict(standing, finding.proven, str(finding.move))

    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Blame]:
        return thrown_wins(match, verdicts)

    def puzzle(self, game: type[AnyRules], grade: str, seed: str) -> Puzzle:
        rules = game(2, {})
        assert isinstance(rules, LastMoveRules)
        return winning_move_puzzle(rules, grade, seed)


def in_play(match: Match) -> tuple[LastMoveRules, Board]:
    if match.turn is None:
        raise IllegalMove("The game is over.")
    assert isinstance(match.rules, LastMoveRules)
    assert isinstance(match.position, Board)
    return match.rules, match.position


def _study_with_mirror(rules: LastMoveRules, board: Board, budget: Budget, seed: int) -> Finding:
    if rules.seats != 2:
        return study(rules, board, budget, seed)
    if move := mirror_move(rules, board):
        return Finding(move, certain(0, rules.seats), Basis.MIRROR)
    finding = study(rules, board, budget, seed)
    if is_mirrored(rules, board):
        return Finding(finding.move, certain(1, rules.seats), Basis.MIRROR)
    return finding
