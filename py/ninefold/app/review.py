"""A review in the making: a verdict for each position, filled in from the end."""

from ninefold.ai.brain import Blame, Brain, Verdict
from ninefold.core.match import Match


class Review:
    def __init__(self, match: Match, brain: Brain) -> None:
        self.match = match.at(match.ply)
        self.verdicts: list[Verdict | None] = [None] * (match.ply + 1)
        self.blames: list[Blame] = []
        self.judged = 0
        self.stopped = False
        self._brain = brain

    @property
    def complete(self) -> bool:
        return self.judged == len(self.verdicts)

    @property
    def next_ply(self) -> int | None:
        return None if self.stopped or self.complete else self.match.ply - self.judged

    def add(self, verdict: Verdict) -> None:
        self.verdicts[self.match.ply - self.judged] = verdict
        self.judged += 1
        self.blames = self._brain.blame(self.match, self.verdicts)

    def blame_at(self, ply: int) -> Blame | None:
        return next((blame for blame in self.blames if blame.ply == ply), None)
