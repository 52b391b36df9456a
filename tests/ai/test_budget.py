from functools import cache

import pytest

from ninefold.ai import budget as budgets
from ninefold.ai.budget import Budget, OutOfBudgetError
from ninefold.ai.search import finish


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


def test_time_stands_still_for_a_share_and_its_whole_during_a_pause(monkeypatch):
    now = 100
    monkeypatch.setattr(budgets, "monotonic", lambda: now)
    whole = Budget(seconds=4)
    half = whole.share(1 / 2)
    pause = half.pause()
    next(pause)
    now = 200
    finish(pause)
    assert (half.spent, whole.spent) == (False, False)
    now = 203
    assert (half.spent, whole.spent) == (True, False)


def binomial(budget):
    @cache
    def choose(n, k):
        budget.spend()
        return 1 if k in (0, n) else choose(n - 1, k - 1) + choose(n - 1, k)

    return lambda: choose(20, 10)


def test_a_recursion_is_paused_and_still_gets_its_answer():
    budget = Budget()
    used = [budget.used for _ in budget.in_slices(binomial(budget), 40)]
    assert used[:3] == [0, 40, 80]
    assert finish(budget.in_slices(binomial(budget), 40)) == 184_756
    assert binomial(budget)() == 184_756


def test_a_recursion_in_slices_still_runs_out():
    budget = Budget(100)
    with pytest.raises(OutOfBudgetError):
        finish(budget.in_slices(binomial(budget), 40))
