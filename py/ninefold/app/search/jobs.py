"""The questions that the page puts to a game's brain. Two equal jobs have the same answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from ninefold.ai.brain import Brain, Hint, Puzzle, Verdict
from ninefold.ai.search import Search, in_one_slice
from ninefold.app.catalog import CATALOG, GAMES, entry_of
from ninefold.core.match import Match
from ninefold.formats import record
from ninefold.formats.save import Solution

T = TypeVar("T")


class Job(ABC, Generic[T]):
    needs_worker: ClassVar[bool] = True

    @abstractmethod
    def search(self) -> Search[T]: ...


@dataclass(frozen=True)
class KnownMove(Job[str]):
    """A script's move, which needs no search. `ply` tells it from the same move made later."""

    needs_worker = False
    move: str
    ply: int

    def search(self) -> Search[str]:
        return in_one_slice(lambda: self.move)


@dataclass(frozen=True)
class ChooseMove(Job[str]):
    record: str
    level: int
    seed: int
    seconds: float = 2.0

    def search(self) -> Search[str]:
        match, brain = _open(self.record)
        move = yield from brain.search_move(match, self.level, self.seconds, self.seed)
        return str(move)


@dataclass(frozen=True)
class FindHint(Job[Hint]):
    record: str
    seconds: float = 2.0

    def search(self) -> Search[Hint]:
        match, brain = _open(self.record)
        return (yield from brain.search_hint(match, self.seconds))


@dataclass(frozen=True)
class Judge(Job[Verdict]):
    record: str
    seconds: float = 2.0

    def search(self) -> Search[Verdict]:
        match, brain = _open(self.record)
        return (yield from brain.search_verdict(match, self.seconds))


@dataclass(frozen=True)
class FindPar(Job[Solution]):
    record: str

    def search(self) -> Search[Solution]:
        match, brain = _open(self.record)
        plan = yield from brain.search_par(match)
        return Solution(tuple(map(str, plan.swaps)), plan.lower_bound)


@dataclass(frozen=True)
class MakePuzzle(Job[Puzzle]):
    game: str
    grade: str
    seed: str

    def search(self) -> Search[Puzzle]:
        return CATALOG[self.game].brain.search_puzzle(GAMES[self.game], self.grade, self.seed)


def _open(text: str) -> tuple[Match, Brain]:
    match = record.read(text, GAMES)
    return match, entry_of(match).brain
