"""Beam search for a short way to organise a table."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ninefold.ai.budget import Budget
from ninefold.ai.swaps.chains import shortest_chain
from ninefold.ai.swaps.survey import MOST_GAIN, PAIRS, Survey, disorder
from ninefold.games.sokudrez import swapped


class _Path(NamedTuple):
    disorder: int
    cards: bytes
    swaps: tuple[int, ...]


def steps_forward(cards: bytes) -> list[tuple[int, int]]:
    """The swaps that make progress, with their gains, the greatest first. There is always one."""
    survey = Survey(cards)
    gains = range(MOST_GAIN, 0, -1)
    steps = [(swap, gain) for gain in gains for swap in survey.gaining(gain)]
    return steps or [(shortest_chain(cards)[0], 0)]


def beam_search(cards: bytes, width: int, budget: Budget) -> tuple[int, ...]:
    """Swaps that organise the table. Once the budget is spent, only the best path is followed."""
    beam = [_Path(disorder(cards), cards, ())]
    while beam[0].disorder:
        offers: list[tuple[int, _Path, int]] = []
        for path in beam:
            if not budget.take() and offers:
                break
            steps = steps_forward(path.cards)[: width + 4]
            offers += [(path.disorder - gain, path, swap) for swap, gain in steps]
        offers.sort(key=lambda offer: offer[0])
        beam = list(islice(_distinct(offers), width))
    return beam[0].swaps


def _distinct(offers: list[tuple[int, _Path, int]]) -> Iterator[_Path]:
    seen = set()
    for mess, path, swap in offers:
        cards = swapped(path.cards, *PAIRS[swap])
        if cards not in seen:
            seen.add(cards)
            yield _Path(mess, cards, (*path.swaps, swap))
