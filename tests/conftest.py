"""Every run is alike: Hypothesis tries the same examples, and searches get the same time."""

from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from ninefold.ai import budget
from tests.app.visitor import IDS

TICK = 0.0001  # seconds that pass whenever a search looks at the clock

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def pretend_clock(monkeypatch):
    """By the real clock, a slow machine would cut a search short and get another answer."""
    ticks = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) * TICK)


@pytest.fixture(autouse=True)
def same_ids():
    """No test's games depend on which tests ran before it."""
    IDS.restart()
