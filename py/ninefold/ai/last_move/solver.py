"""The exact solver for two seats.

By the Sprague–Grundy theorem each part of a position plays like one Nim heap, whose size is the
part's value, and the seat to move has lost just when the values cancel under exclusive or.
Finding a value takes every move, but ruling one out often takes a single move. So the small
parts are valued, and the largest is only asked whether it has the value that would cancel them.
"""

from ninefold.ai.budget import Budget
from ninefold.ai.last_move.graph import ClashGraph


class Solver:
    """Its methods raise OutOfBudgetError when the budget is spent. What it has learnt stays."""

    def __init__(self, graph: ClashGraph, budget: Budget) -> None:
        self.budget = budget
        self._graph = graph
        self._values = {0: 0}
        self._ruled_out: dict[int, int] = {}  # the set of values that a part does not have
        self._splits = {0: (0, 0)}

    def is_lost(self, left: int) -> bool:
        """Whether the seat to move loses against best play."""
        return self._has_value(*self._split(left))

    def _split(self, left: int) -> tuple[int, int]:
        """A position's largest part, and the value of all the rest."""
        split = self._splits.get(left)
        if split is None:
            *others, largest = sorted(self._graph.parts(left), key=int.bit_count)
            rest = 0
            for part in others:
                rest ^= self._value(part)
            split = self._splits[left] = (largest, rest)
        return split

    def _value(self, part: int) -> int:
        value = 0
        while not self._has_value(part, value):
            value += 1
        return value

    def _has_value(self, part: int, value: int) -> bool:
        known = self._values.get(part)
        if known is not None:
            return known == value
        if self._ruled_out.get(part, 0) >> value & 1:
            return False
        self.budget.spend()
        # A part's value is the least that no move reaches.
        if self._reaches(part, value) or any(self._has_value(part, v) for v in range(value)):
            self._ruled_out[part] = self._ruled_out.get(part, 0) | 1 << value
            return False
        self._values[part] = value
        return True

    def _reaches(self, part: int, value: int) -> bool:
        for after in sorted(self._graph.successors(part), key=int.bit_count):
            largest, rest = self._split(after)
            if self._has_value(largest, value ^ rest):
                return True
        return False
