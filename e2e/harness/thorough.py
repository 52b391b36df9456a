"""Slow cases that repeat what others show are left to `make thorough`."""

import pytest


def cases(values, *, always):
    """The values as parameters. `make test` runs only those in `always`."""
    marks = pytest.mark.thorough
    return [value if value in always else pytest.param(value, marks=marks) for value in values]
