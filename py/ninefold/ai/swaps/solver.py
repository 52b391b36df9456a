"""Par for a SokuDrez table: the shortest plan that time allows, and a bound that no plan beats."""

from ninefold.ai.brain import Plan
from ninefold.ai.budget import Budget
from ninefold.ai.swaps.beam import beam_search
from ninefold.ai.swaps.survey import PAIRS, fewest_by_counting
from ninefold.core.match import Match
from ninefold.games.sokudrez import SokuDrez, swap

WIDTHS = (1, 10, 100, 400, 1_500, 5_000)


def solve(match: Match, seconds: float = 5.0) -> Plan:
    """Swaps that organise the current table. The plan is whole however little time there is."""
    if not isinstance(match.rules, SokuDrez):
        raise ValueError(f"Only SokuDrez can be solved for par, and this is {match.rules.title}.")
    return plan_for(match.position.pieces, Budget(seconds=seconds))


def plan_for(cards: bytes, budget: Budget) -> Plan:
    bound = fewest_by_counting(cards)
    best = beam_search(cards, 1, budget)
    for width in WIDTHS:
        if len(best) == bound or budget.spent:
            break
        best = min(best, beam_search(cards, width, budget), key=len)
    return Plan([swap(*PAIRS[step]) for step in best], bound)
