"""Holding a start up, to see the page as a visitor on a slow line does."""

from contextlib import contextmanager

PYTHON = "**/*.wasm.pack"


@contextmanager
def python_held_back(context):
    held = []
    context.route(PYTHON, lambda route: held.append(route))
    yield
    while not held:
        context.pages[-1].wait_for_timeout(20)
    held[0].continue_()
    context.unroute(PYTHON)
