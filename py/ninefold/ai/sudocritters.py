"""The computer player for Sudocritters."""

from collections.abc import Sequence

from ninefold.ai.brain import Brain, Hint, Mistake, Verdict
from ninefold.ai.budget import Budget
from ninefold.ai.claims.contest import ClaimContest
from ninefold.ai.claims.lookahead import (
    DRAWN,
    LOST,
    WON,
    Finding,
    Lookahead,
    final_standings,
    standings,
)
from ninefold.ai.claims.reasons import explain
from ninefold.ai.mistakes import thrown_wins
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.core.rules import Move
from ninefold.games.sudocritters import Sudocritters, Zoo

# Level 1 does not search: it is there to be beaten by a small child.
STEPS = {2: 0, 3: 80, 4: 2_000, 5: 36_000}
ADVICE_STEPS = 60_000
# A review spends few steps where there are far too many placements to prove anything.
GLANCE_STEPS = 2_000
MOST_PROVABLE = 60


class SudocrittersBrain(Brain):
    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        if level == 1:
            return Dice(seed).choice(match.legal_moves())
        contest, finding = _search(match, Budget(STEPS[level], seconds), seed)
        return contest.move(finding.play)

    def hint(self, match: Match, seconds: float) -> Hint:
        contest, finding = _search(match, Budget(ADVICE_STEPS, seconds))
        return explain(contest, finding, match.position)

    def judge(self, match: Match, seconds: float) -> Verdict:
        _, zoo = _game(match)
        if zoo.turn is None:
            return Verdict(final_standings(zoo), proven=True, best="")
        steps = ADVICE_STEPS if zoo.legal.bit_count() <= MOST_PROVABLE else GLANCE_STEPS
        contest, finding = _search(match, Budget(steps, seconds))
        best = str(contest.move(finding.play))
        if certain := _certain_standings(contest, finding):
            return Verdict(certain, proven=True, best=best)
        rules = contest.rules
        spread = 3 * rules.grid.width if rules.scores_points else 2
        return Verdict(standings(finding.value, zoo.scores, zoo.turn, spread), False, best)

    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
        return thrown_wins(match, verdicts)


def _game(match: Match) -> tuple[Sudocritters, Zoo]:
    assert isinstance(match.rules, Sudocritters) and isinstance(match.position, Zoo)
    return match.rules, match.position


def _search(match: Match, budget: Budget, seed: int = 0) -> tuple[ClaimContest, Finding[int]]:
    contest = ClaimContest(*_game(match), Dice(seed))
    return contest, Lookahead(contest, budget).search(contest.root)


def _certain_standings(contest: ClaimContest, finding: Finding[int]) -> list[float] | None:
    seats = contest.rules.seats
    result = contest.proven_result(finding)
    if result == WON:
        return [float(seat == contest.seat) for seat in range(seats)]
    if result == LOST and seats == 2:
        return [float(seat != contest.seat) for seat in range(seats)]
    if result == DRAWN and (seats == 2 or contest.nobody_can_win()):
        return [1 / seats] * seats
    # With more seats, that the others could gang up on this one says little about who wins.
    return None
