"""How much a search may do: a count of steps, which repeats, and a clock, which only caps it."""

from math import inf
from time import monotonic


class OutOfBudgetError(Exception):
    """Unwinds a search that has used up its steps or its time."""


class Budget:
    """Each question reads the clock, so make a step worth some microseconds of work."""

    def __init__(self, steps: float = inf, seconds: float = inf) -> None:
        self.steps = steps
        self.used = 0
        self._deadline = monotonic() + seconds
        self._whole: Budget | None = None

    @property
    def spent(self) -> bool:
        return self.used >= self.steps or monotonic() >= self._deadline

    def take(self, steps: int = 1) -> bool:
        """For loops: counts some steps, unless nothing is left."""
        if self.spent:
            return False
        budget: Budget | None = self
        while budget:
            budget.used += steps
            budget = budget._whole
        return True

    def spend(self, steps: int = 1) -> None:
        """For recursion: counts some steps, or raises OutOfBudgetError."""
        if not self.take(steps):
            raise OutOfBudgetError

    def share(self, fraction: float) -> "Budget":
        """A part of the steps and time that are left. What it uses is counted here too."""
        part = Budget(
            (self.steps - self.used) * fraction, (self._deadline - monotonic()) * fraction
        )
        part._whole = self
        return part
