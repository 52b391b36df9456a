"""The answer to "Who plays?", which a device remembers for each game."""

from dataclasses import dataclass

COMPUTER, PEOPLE, ALONE = "computer", "people", "alone"
KINDS = (COMPUTER, PEOPLE, ALONE)


@dataclass(frozen=True)
class WhoPlays:
    """The level and the number of people are both kept, whichever the kind makes use of."""

    kind: str = COMPUTER
    level: int = 2
    people: int = 2
