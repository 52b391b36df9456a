"""The computer player for SokuDrez, which is one game alone and another between seats."""

from collections.abc import Sequence

from ninefold.ai.brain import Brain, Hint, Mistake, Plan, Puzzle, Verdict
from ninefold.ai.mistakes import thrown_wins
from ninefold.ai.search import Search, finish
from ninefold.ai.swaps import puzzles, rivalry, solitaire, solver, survey
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.core.rules import AnyRules, Move
from ninefold.games.sokudrez import SokuDrez, Table, swap


class SokuDrezBrain(Brain):
    def choose(self, match: Match, level: int, seconds: float, seed: int) -> Move:
        rules, table = _game(match)
        if rules.seats == 1:
            chosen = solitaire.choose(table, level, seconds, Dice(seed))
        else:
            chosen = rivalry.choose(rules, table, level, seconds, Dice(seed))
        return swap(*survey.PAIRS[chosen])

    def hint(self, match: Match, seconds: float) -> Hint:
        rules, table = _game(match)
        if rules.seats == 1:
            return solitaire.hint(match, seconds)
        return rivalry.hint(rules, table, seconds)

    def judge(self, match: Match, seconds: float) -> Verdict:
        rules, table = _game(match)
        if rules.seats == 1:
            return solitaire.judge(match, seconds)
        return rivalry.judge(rules, table, seconds)

    def blame(self, match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
        if match.rules.seats == 1:
            return solitaire.wasted_swaps(match, verdicts)
        return thrown_wins(match, verdicts)

    def puzzle(self, game: type[AnyRules], grade: str, seed: str) -> Puzzle:
        return puzzles.deal(grade, seed)

    def solve(self, match: Match, seconds: float) -> Plan:
        return finish(solver.solve(match.position.pieces, seconds))

    def search_par(self, match: Match) -> Search[Plan]:
        return solver.find_par(match.position.pieces)


def _game(match: Match) -> tuple[SokuDrez, Table]:
    assert isinstance(match.rules, SokuDrez) and isinstance(match.position, Table)
    return match.rules, match.position
