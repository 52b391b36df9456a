"""Beam search for a short way to organise a table. Its budget sets how wide it is."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from ninefold.ai.budget import Budget
from ninefold.ai.swaps.prices import Prices
from ninefold.ai.swaps.survey import MOST_GAIN, PAIRS, Survey, disorder, fewest_by_counting
from ninefold.games.sokudrez import swapped

_WEIGHT = 2.5  # of one swap's worth, against one disorder


class _Path(NamedTuple):
    cards: bytes
    swaps: tuple[int, ...]
    disorder: int
    burden: float  # the disorder, less the worth gained


# A path's burden after one more swap, the path, the swap and its gain. There are very many.
_Offer = tuple[float, _Path, int, int]


def beam_search(cards: bytes, most: int, prices: Prices, budget: Budget) -> tuple[int, ...] | None:
    """At most `most` swaps that organise the table, if it finds any. A step surveys one table."""
    worths = [[_WEIGHT * worth for worth in cells] for cells in prices.worths()]
    paths = iter([_Path(cards, (), disorder(cards), 0.0)])
    for left in range(most, 0, -1):
        # Few paths live to the last swaps, so those need no share of their own.
        share = budget.share(1 / max(left - 2, 2))
        offers: list[_Offer] = []
        for path in paths:
            survey = Survey(path.cards)
            if path.disorder <= MOST_GAIN:
                for last in survey.gaining(path.disorder):
                    return (*path.swaps, last)
            if left > 1:
                offers += _offers(path, survey, left, worths)
            if not share.take():
                break
        offers.sort(key=itemgetter(0))
        paths = _hopeful(offers, left - 1)
    return None


def _offers(path: _Path, survey: Survey, left: int, worths: list[list[float]]) -> list[_Offer]:
    """The swaps that nearly keep the pace. Poorer ones can wait until the end of the plan."""
    cards = path.cards
    least = max((path.disorder - 1) // left, path.disorder - MOST_GAIN * (left - 1))
    offers = []
    for gain in range(MOST_GAIN, least - 1, -1):
        burden = path.burden - gain
        for swap in survey.gaining(gain):
            first, second = PAIRS[swap]
            one, other = worths[cards[first]], worths[cards[second]]
            lost = one[first] - one[second] + other[second] - other[first]
            offers.append((burden + lost, path, swap, gain))
    return offers


def _hopeful(offers: list[_Offer], left: int) -> Iterator[_Path]:
    """Each table once, unless it cannot be organised in the swaps that are left."""
    seen = set()
    for burden, path, swap, gain in offers:
        cards = swapped(path.cards, *PAIRS[swap])
        if cards not in seen:
            seen.add(cards)
            if fewest_by_counting(cards) <= left:
                yield _Path(cards, (*path.swaps, swap), path.disorder - gain, burden)
