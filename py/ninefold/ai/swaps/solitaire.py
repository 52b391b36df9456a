"""SokuDrez alone: playing it, advising on it, and finding the swaps that were wasted."""

from collections.abc import Sequence

from ninefold.ai.brain import Hint, Mistake, Verdict
from ninefold.ai.budget import Budget
from ninefold.ai.search import finish
from ninefold.ai.swaps.chains import steps_forward
from ninefold.ai.swaps.solver import Planner, solve
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.games.sokudrez import Table

STEPS = {2: 0, 3: 30, 4: 300, 5: 4_000}
REVIEW_STEPS = 1_000


def choose(table: Table, level: int, seconds: float, dice: Dice) -> int:
    """Always a step forward, so that every level finishes."""
    forward = steps_forward(table.pieces)
    if level == 1:
        return dice.choice(forward)
    planner = Planner(table.pieces)
    finish(planner.shorten(Budget(STEPS[level], seconds)))
    return planner.swaps[0] if planner.swaps[0] in forward else forward[0]


def hint(match: Match, seconds: float) -> Hint:
    swaps, bound = finish(solve(match.position.pieces, seconds))
    if len(swaps) == 1:
        why = "This organises the table."
    elif len(swaps) == bound:
        why = f"This starts a way to finish in {len(swaps)} swaps, the fewest possible."
    else:
        why = f"This starts a way to finish in {len(swaps)} swaps, the best found."
    return Hint(str(swaps[0]), why, proven=len(swaps) == bound)


def judge(match: Match, seconds: float) -> Verdict:
    """The standing is how much of the game's worst disorder has been cleared."""
    planner = Planner(match.position.pieces)
    finish(planner.shorten(Budget(REVIEW_STEPS, seconds)))
    swaps = planner.plan.swaps
    disorders = [table.disorder for table in match.positions if isinstance(table, Table)]
    standing = 1 - disorders[match.ply] / max(disorders)
    best = str(swaps[0]) if swaps else ""
    return Verdict([standing], planner.proven, best, to_go=len(swaps))


def wasted_swaps(match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
    """The swaps after which the finish was no nearer."""
    blames = []
    later: int | None = None  # the fewest swaps known to finish from the next position
    for ply, verdict in reversed(list(enumerate(verdicts))):
        if verdict is None or verdict.to_go is None:
            later = None
            continue
        if later is not None and later >= verdict.to_go and verdict.best != str(match.line[ply]):
            why = (
                f"{match.line[ply]} seems to have brought the finish no nearer, "
                f"and {verdict.best} looks better."
            )
            blames.append(Mistake(ply, verdict.best, why, proven=False))
        later = verdict.to_go if later is None else min(verdict.to_go, later + 1)
    return blames[::-1]
