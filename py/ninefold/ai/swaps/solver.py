"""Par for a SokuDrez table: the shortest plan that time allows, and a bound that no plan beats."""

from ninefold.ai.brain import Plan
from ninefold.ai.budget import Budget
from ninefold.ai.swaps.beam import beam_search
from ninefold.ai.swaps.chains import greedy_plan
from ninefold.ai.swaps.prices import Prices, certified_bound, find_prices
from ninefold.ai.swaps.survey import PAIRS, fewest_by_counting
from ninefold.core.match import Match
from ninefold.games.sokudrez import SokuDrez, swap

# More than five seconds allow in a browser. It bounds the memory, whatever the time allowed.
_MOST_STEPS = 60_000


def solve(match: Match, seconds: float = 5.0) -> Plan:
    """Swaps that organise the current table. The plan is whole however little time there is."""
    if not isinstance(match.rules, SokuDrez):
        raise ValueError(f"Only SokuDrez can be solved for par, and this is {match.rules.title}.")
    budget = Budget(_MOST_STEPS, seconds)
    planner = Planner(match.position.pieces)
    planner.shorten(budget.share(0.03))
    planner.price(budget.share(0.7))
    planner.shorten(budget)
    return planner.plan


class Planner:
    """A plan and a lower bound, which close in on each other. Once they meet, it does no more."""

    def __init__(self, cards: bytes) -> None:
        self._cards = cards
        self._prices = Prices()
        self.swaps = greedy_plan(cards)
        self.bound = fewest_by_counting(cards)

    @property
    def plan(self) -> Plan:
        return Plan([swap(*PAIRS[step]) for step in self.swaps], self.bound)

    @property
    def proven(self) -> bool:
        return len(self.swaps) == self.bound

    def shorten(self, budget: Budget) -> None:
        """A narrow search first, so that the wide one has a good plan to beat."""
        for share in (0.1, 1):
            if not self.proven and not budget.spent:
                most = len(self.swaps) - 1
                shorter = beam_search(self._cards, most, self._prices, budget.share(share))
                self.swaps = shorter or self.swaps

    def price(self, budget: Budget) -> None:
        """Raises the bound, and finds the prices that steer later searches."""
        if self.proven or budget.spent:
            return
        prices = find_prices(self._cards, budget)
        if not budget.spent:
            self._prices = prices  # half-found prices mislead
        self.bound = certified_bound(self._cards, prices, self.bound)
