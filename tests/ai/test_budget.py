import pytest

from ninefold.ai import budget as budgets
from ninefold.ai.budget import Budget, OutOfBudgetError


def test_steps_run_out():
    budget = Budget(3)
    assert [budget.take() for _ in range(5)] == [True, True, True, False, False]
    with pytest.raises(OutOfBudgetError):
        budget.spend()
    assert budget.used == 3


def test_no_time_allows_no_step():
    assert not Budget(100, 0).take()


def test_a_share_is_of_what_is_left_and_is_counted_in_the_whole():
    whole = Budget(100)
    whole.spend(20)
    quarter = whole.share(1 / 2).share(1 / 2)
    while quarter.take():
        pass
    assert (quarter.used, whole.used, whole.spent) == (20, 40, False)


def test_the_clock_caps_a_share_before_the_whole(monkeypatch):
    now = 100
    monkeypatch.setattr(budgets, "monotonic", lambda: now)
    whole = Budget(seconds=4)
    half = whole.share(1 / 2)
    now = 101
    assert (half.spent, whole.spent) == (False, False)
    now = 103
    assert (half.spent, whole.spent) == (True, False)
    now = 104
    assert whole.spent
