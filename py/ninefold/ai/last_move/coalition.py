"""The exact solver for three seats or more.

A seat that cannot win may still decide who does, so most such positions have no one right result.
What can be proven is that a seat wins even if all the others join against it.
"""

from ninefold.ai.budget import Budget
from ninefold.ai.search import Search
from ninefold.core.clash_graph import ClashGraph

SLICE = 1_000  # steps between pauses


class Coalition:
    def __init__(self, graph: ClashGraph, seats: int, budget: Budget) -> None:
        self._graph = graph
        self._seats = seats
        self._budget = budget
        self._known: dict[tuple[int, int], bool] = {}

    def can_force(self, left: int, wait: int) -> Search[bool]:
        """Whether the seat whose turn comes after `wait` moves can force the last placement."""
        return self._budget.in_slices(lambda: self._can_force(left, wait), SLICE)

    def _can_force(self, left: int, wait: int) -> bool:
        if (left, wait) not in self._known:
            self._budget.spend(2)
            self._known[left, wait] = self._search(left, wait)
        return self._known[left, wait]

    def _search(self, left: int, wait: int) -> bool:
        length = self._graph.fixed_length(left)
        if length is not None:
            return (length - 1) % self._seats == wait
        successors = sorted(self._graph.successors(left), key=int.bit_count)
        outcomes = (self._can_force(after, (wait - 1) % self._seats) for after in successors)
        return all(outcomes) if wait else any(outcomes)
