"""A search is a generator. It yields wherever it can be paused, and returns its answer."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

# Between two yields a search should do no more than about 20 ms of work in CPython.
Search = Generator[None, None, T]


def finish(search: Search[T]) -> T:
    """Run a search to its end, with no pause."""
    while True:
        try:
            next(search)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def in_one_slice(work: Callable[[], T]) -> Search[T]:
    """Work that cannot be paused, as a search."""
    yield
    return work()
