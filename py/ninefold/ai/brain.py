"""What the page asks of a game's computer player, and the answers that it gets."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ninefold.ai.search import Search, finish, in_one_slice
from ninefold.core.match import Match
from ninefold.core.rules import AnyRules, Move

GRADES = ("easy", "medium", "hard")


class Hint(NamedTuple):
    move: str  # notation
    why: str  # one plain sentence
    proven: bool


class Verdict(NamedTuple):
    """How one position stands."""

    standing: Sequence[float]  # per seat, from 0 (lost) to 1 (won)
    proven: bool
    best: str  # a good move from here; empty when the game is over
    to_go: int | None = None  # moves still needed, in a game that counts them


class Blame(NamedTuple):
    """A move that a review points at."""

    ply: int  # how many moves came before it
    better: str
    why: str  # one plain sentence
    proven: bool


class Plan(NamedTuple):
    """A way to finish a solitaire game. It is the shortest when its length meets the bound."""

    swaps: list[Move]
    lower_bound: int


class Puzzle(NamedTuple):
    """A start from which seat 0 is to move. A second seat is the computer's, and defends."""

    start: Sequence[str]
    seats: int
    par: int | None = None


class Brain(ABC):
    """Every method leaves the match as it was. `seconds` caps the search; it does not size it."""

    @abstractmethod
    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        """A move for the seat whose turn it is."""

    @abstractmethod
    def hint(self, match: Match, seconds: float) -> Hint: ...

    @abstractmethod
    def judge(self, match: Match, seconds: float) -> Verdict:
        """The position at the match's cursor. A review asks this of each, from the last back."""

    @abstractmethod
    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Blame]:
        """Needs no search. There is a verdict per position, or None where none has come yet."""

    def puzzle(self, game: type[AnyRules], grade: str, seed: str) -> Puzzle:
        """The same for one grade and seed on every device and in every version."""
        raise NotImplementedError

    def solve(self, match: Match, seconds: float) -> Plan:
        """For a game that is played against par."""
        raise ValueError(f"{match.rules.title} has no par to solve for.")

    # The page calls only what follows. A brain that overrides none of it searches in one slice.

    def search_move(self, match: Match, level: int, seconds: float, seed: int) -> Search[Move]:
        return in_one_slice(lambda: self.choose(match, level, seconds, seed))

    def search_hint(self, match: Match, seconds: float) -> Search[Hint]:
        return in_one_slice(lambda: self.hint(match, seconds))

    def search_verdict(self, match: Match, seconds: float) -> Search[Verdict]:
        return in_one_slice(lambda: self.judge(match, seconds))

    def search_puzzle(self, game: type[AnyRules], grade: str, seed: str) -> Search[Puzzle]:
        return in_one_slice(lambda: self.puzzle(game, grade, seed))

    def search_par(self, match: Match) -> Search[Plan]:
        """A fixed count of steps and no clock, so that par is the same on every device."""
        return in_one_slice(lambda: self.solve(match, inf))


class SlicedBrain(Brain):
    """A brain whose searches can be paused. It writes them as generators."""

    @abstractmethod
    def search_move(self, match: Match, level: int, seconds: float, seed: int) -> Search[Move]: ...

    @abstractmethod
    def search_hint(self, match: Match, seconds: float) -> Search[Hint]: ...

    @abstractmethod
    def search_verdict(self, match: Match, seconds: float) -> Search[Verdict]: ...

    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        return finish(self.search_move(match, level, seconds, seed))

    def hint(self, match: Match, seconds: float) -> Hint:
        return finish(self.search_hint(match, seconds))

    def judge(self, match: Match, seconds: float) -> Verdict:
        return finish(self.search_verdict(match, seconds))
