"""Makes the start of a new game: the pieces on the board, the deal or the puzzle."""

from ninefold.ai.brain import Brain
from ninefold.ai.search import finish
from ninefold.core.dice import Dice
from ninefold.core.errors import quote
from ninefold.core.rules import AnyRules
from ninefold.text import any_of, msg

KINDS = ("empty", "scattered", "late")


def make_start(
    brain: Brain, rules: AnyRules, kind: str, seed: str, grade: str | None = None
) -> tuple[str, ...]:
    """The start header's words, the same for one seed on every device."""
    if kind not in KINDS:
        raise ValueError(
            msg("{word} is not a start. Choose {kinds}.", word=quote(kind), kinds=any_of(KINDS))
        )
    if grade is not None:
        return finish(brain.search_start(rules, grade, seed))
    if kind == "late":
        return tuple(brain.late_start(rules, seed))
    return rules.random_start(Dice(seed), scattered=kind == "scattered")
