"""SokuDrez between seats: playing it, advising on it and judging it.

The search tries only some of the swaps. So a win is proven only if it comes within the mover's
own turn, before anybody can answer.
"""

from ninefold.ai.brain import Hint, Verdict
from ninefold.ai.budget import Budget
from ninefold.ai.claims.lookahead import WON, Finding, Lookahead, final_standings, standings
from ninefold.ai.swaps.contest import Play, SwapContest
from ninefold.ai.swaps.survey import PAIRS, Survey
from ninefold.core.dice import Dice
from ninefold.games.sokudrez import SokuDrez, Table, swap

# Levels 1 and 2 take the best-paid of a few swaps that catch their eye.
GLIMPSES = {1: 6, 2: 60}
STEPS = {3: 60, 4: 4_000, 5: 80_000}
REVIEW_STEPS = 20_000
BREADTH = 4
_COMFORTABLE_LEAD = 5


def choose(rules: SokuDrez, table: Table, level: int, seconds: float, dice: Dice) -> int:
    if level in GLIMPSES:
        glimpsed = [dice.below(len(PAIRS)) for _ in range(GLIMPSES[level])]
        return max(glimpsed, key=Survey(table.pieces).effect)
    _, finding = _search(rules, table, Budget(STEPS[level], seconds), dice)
    return finding.play.swap


def hint(rules: SokuDrez, table: Table, seconds: float) -> Hint:
    contest, finding = _search(rules, table, Budget(STEPS[5], seconds), Dice(0))
    move = str(swap(*PAIRS[finding.play.swap]))
    if _wins_this_turn(table, finding):
        if finding.depth == 1:
            return Hint(move, "This ends the game while you are ahead.", proven=True)
        return Hint(move, "After this, your next swap can end the game with you ahead.", True)

    points = contest.after(contest.root, finding.play).scores[contest.seat]
    points -= table.scores[contest.seat]
    earns = f"earns {points or 'no'} point{'' if points == 1 else 's'}"
    gain = finding.play.effect.gain
    if gain == table.disorder:
        why = f"This {earns} and ends the game, and nothing else looks better."
    elif gain > 0:
        why = f"This {earns}, tidies the table, and looks best for the swaps to come."
    else:
        why = f"This {earns} and tidies nothing, because holding back looks best here."
    return Hint(move, why, proven=False)


def judge(rules: SokuDrez, table: Table, seconds: float) -> Verdict:
    if table.turn is None:
        return Verdict(final_standings(table), proven=True, best="")
    contest, finding = _search(rules, table, Budget(REVIEW_STEPS, seconds), Dice(0))
    best = str(swap(*PAIRS[finding.play.swap]))
    if _wins_this_turn(table, finding):
        return Verdict([float(seat == table.turn) for seat in range(rules.seats)], True, best)
    scores = contest.levelled_scores(contest.root)
    return Verdict(standings(finding.value, scores, table.turn, _COMFORTABLE_LEAD), False, best)


def _search(
    rules: SokuDrez, table: Table, budget: Budget, dice: Dice
) -> tuple[SwapContest, Finding[Play]]:
    contest = SwapContest(rules, table, dice, BREADTH)
    return contest, Lookahead(contest, budget).search(contest.root)


def _wins_this_turn(table: Table, finding: Finding[Play]) -> bool:
    return finding.value == WON and finding.depth <= (2 if table.opens_double_turn else 1)
