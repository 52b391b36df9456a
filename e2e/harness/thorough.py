"""Slow cases that repeat what others show are left to `make thorough`."""

import pytest


def cases(values, *, always):
    """The values as parameters. `make test` runs only those in `always`."""
    return [value if value in always else _thorough(value) for value in values]


def _thorough(value):
    arguments = value if isinstance(value, tuple) else (value,)
    return pytest.param(*arguments, marks=pytest.mark.thorough)
