"""Monte Carlo tree search, for positions that cannot be solved. Each seat plays for itself."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random

from ninefold.ai.budget import Budget
from ninefold.ai.search import Search
from ninefold.core.bits import members
from ninefold.core.clash_graph import ClashGraph

CURIOSITY = 0.7
PLENTY = 30  # trials, for each pair of nodes: more would only make a simple choice slow
SLICE = 25  # trials between pauses
NODES_PER_STEP = 12  # a trial game over this many nodes takes as long as a step of the solver


class _Branch:
    __slots__ = ("branches", "left", "node", "trials", "untried", "wins")

    def __init__(self, node: int, left: int, seats: int) -> None:
        self.node = node
        self.left = left
        self.trials = 0
        self.wins = [0] * seats
        self.branches: list[_Branch] = []
        self.untried = left


class Tree:
    """Seats are counted from the one to move, which is 0."""

    def __init__(self, graph: ClashGraph, seats: int, candidates: int, seed: int) -> None:
        self._graph = graph
        self._seats = seats
        # Of all that Random offers, only this is promised to repeat in every version of Python.
        self._random = Random(seed).random
        self._root = _Branch(-1, graph.whole, seats)
        self._root.untried = candidates

    def search(self, budget: Budget) -> Search[tuple[int, Sequence[float]]]:
        """The most promising candidate, and each seat's share of the trial games after it."""
        self._trial()
        size = len(self._graph.nodes)
        while self._root.trials < PLENTY * size**2 and budget.take(2 + size // NODES_PER_STEP):
            self._trial()
            if self._root.trials % SLICE == 0:
                yield from budget.pause()
        best = max(self._root.branches, key=lambda branch: (branch.trials, branch.wins[0]))
        # A few trials prove little, so the shares start from some imagined even games.
        even = 10
        total = best.trials + even * self._seats
        return best.node, [(wins + even) / total for wins in best.wins]

    def _trial(self) -> None:
        path = [self._root]
        while path[-1].branches and not path[-1].untried:
            path.append(self._select(path[-1], seat=(len(path) - 1) % self._seats))
        if path[-1].untried:
            path.append(self._grow(path[-1]))
        length = len(path) - 1 + self._random_length(path[-1].left)
        for branch in path:
            branch.trials += 1
            branch.wins[(length - 1) % self._seats] += 1

    def _select(self, parent: _Branch, seat: int) -> _Branch:
        bonus = CURIOSITY * sqrt(log(parent.trials))
        promise = [
            branch.wins[seat] / branch.trials + bonus / sqrt(branch.trials)
            for branch in parent.branches
        ]
        return parent.branches[promise.index(max(promise))]

    def _grow(self, parent: _Branch) -> _Branch:
        untried = list(members(parent.untried))
        node = untried[int(self._random() * len(untried))]
        parent.untried ^= 1 << node
        parent.branches.append(_Branch(node, parent.left & self._graph.spared[node], self._seats))
        return parent.branches[-1]

    def _random_length(self, left: int) -> int:
        """How many moves a random game lasts from here."""
        random, spared = self._random, self._graph.spared
        pool = list(self._graph.nodes)
        length = 0
        while left:
            node = pool.pop(int(random() * len(pool)))
            if left >> node & 1:
                left &= spared[node]
                length += 1
        return length
