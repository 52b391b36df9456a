"""The exact solver for three seats or more.

A seat that cannot win may still decide who does, so most such positions have no one right result.
What can be proven is that a seat wins even if all the others join against it.
"""

from ninefold.ai.budget import Budget
from ninefold.core.clash_graph import ClashGraph


class Coalition:
    def __init__(self, graph: ClashGraph, seats: int, budget: Budget) -> None:
        self._graph = graph
        self._seats = seats
        self._budget = budget
        self._known: dict[tuple[int, int], bool] = {}

    def is_beaten(self, left: int, wait: int) -> bool:
        """Whether the seat whose turn comes after `wait` moves can force the last placement."""
        if (left, wait) not in self._known:
            self._budget.spend(2)
            self._known[left, wait] = self._search(left, wait)
        return self._known[left, wait]

    def _search(self, left: int, wait: int) -> bool:
        length = self._graph.fixed_length(left)
        if length is not None:
            return (length - 1) % self._seats == wait
        successors = sorted(self._graph.successors(left), key=int.bit_count)
        outcomes = (self.is_beaten(after, (wait - 1) % self._seats) for after in successors)
        return all(outcomes) if wait else any(outcomes)
