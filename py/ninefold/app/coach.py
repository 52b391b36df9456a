"""Games that are played to show something. They run on the real engine, and are never saved."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.bits import mask_of
from ninefold.core.match import Match
from ninefold.core.rules import Move
from ninefold.view.guide import Lesson
from ninefold.view.scene import POINTED, Scene
from ninefold.view.speech.narration import count


class Action(NamedTuple):
    label: str
    command: str
    arg: str = ""


class Coach(ABC):
    title = ""
    leaving = "Leave"
    pace = 0.7  # seconds before a move that plays itself

    @abstractmethod
    def words(self, match: Match) -> str: ...

    def own_move(self, match: Match) -> str | None:
        """The move that plays itself now, if it is not the learner's turn."""
        return None

    def wanted(self, match: Match) -> Move | None:
        """The move that the learner is being shown."""
        return None

    def objection(self, match: Match, move: Move) -> str:
        """Why a legal move will not do."""
        return ""

    def saw(self, match: Match, move: Move) -> None:
        """The learner tried this move, whether or not the rules allowed it."""
        return

    def actions(self, match: Match) -> Sequence[Action]:
        return ()

    def decorate(self, scene: Scene, match: Match) -> Scene:
        wanted = self.wanted(match)
        return scene.marked(POINTED, mask_of(wanted.cells)) if wanted else scene


class Teacher(Coach):
    title = "Lesson"
    leaving = "Skip the lesson"

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._done = 0

    def words(self, match: Match) -> str:
        steps = self._lesson.steps
        if self.own_move(match):
            return "Good. Now the other player moves."
        if self._done == len(steps):
            return self._lesson.closing
        return f"Step {self._done + 1} of {len(steps)}. {steps[self._done].say}"

    def own_move(self, match: Match) -> str | None:
        return self._lesson.steps[self._done - 1].reply if match.turn else None

    def wanted(self, match: Match) -> Move | None:
        if match.turn != 0:
            return None
        return match.rules.parse(self._lesson.steps[self._done].move)

    def objection(self, match: Match, move: Move) -> str:
        wanted = self.wanted(match)
        return "" if move == wanted else f"That is allowed, but this step asks for {wanted}."

    def saw(self, match: Match, move: Move) -> None:
        if move == self.wanted(match):
            self._done += 1
        if self._done == len(self._lesson.steps):
            self.leaving = "Done"


class Solution(Coach):
    title = "Solution"
    leaving = "Back to my game"
    pace = 1.1

    def __init__(self, swaps: Sequence[str]) -> None:
        self._swaps = swaps

    def words(self, match: Match) -> str:
        length = count(len(self._swaps), "swap")
        if match.turn is None:
            return f"That took {length}. Step back through them, if you like."
        return f"Playing a solution of {length}."

    def own_move(self, match: Match) -> str | None:
        return None if match.turn is None else self._swaps[match.ply]
