"""The time from a tap to the finished drawing: Python, the DOM's layout and the canvas's pixels."""

import math
import random
from statistics import median, quantiles

import ninefold
from e2e.harness.site import running_site
from e2e.harness.table import TABLET, after_random_moves, button, cell, centre, open_record
from tests.app.visitor import DEAL, record
from tests.bench._table import heading, row

ROUNDS, MOVES_IN_A_ROUND = 5, 8
# The page's own listeners are on the document, so these two run before and after them.
STOPWATCH = """window.spent = 0;
for (const name of ["pointerdown", "pointerup", "click"]) {
  addEventListener(name, () => { window.began = performance.now(); }, true);
  addEventListener(name, () => {
    document.body.offsetHeight;
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    window.spent += performance.now() - began;
  });
}"""
PLACING = {
    "Su-do-ku 9 by 9": record("sudoku"),
    "Su-do-ku 36 by 36": record("sudoku", "Size: 6x6"),
    "Isoku": record("isoku"),
    "Sudocritters": record("sudocritters", "Scoring: points"),
}


def nearly_full(text):
    """A random game, three moves before its end."""
    length = ninefold.read(after_random_moves(text, math.inf)).ply
    return after_random_moves(text, length - 3)


def boards():
    for name, text in PLACING.items():
        yield f"{name}, empty", text
        late = nearly_full(text)
        yield f"{name}, after {ninefold.read(late).ply:,} moves", late
    yield "SokuDrez", after_random_moves(record("sokudrez", DEAL), 2)


def time_taps(page, text, dice):
    """Moves are made in both orders, and each is undone, so that the board stays as full."""
    open_record(page, text)
    match, times = ninefold.read(text), []
    for index in range(MOVES_IN_A_ROUND):
        move = dice.choice(match.legal_moves())
        targets = [cell(page, match.rules.grid.names[where]) for where in move.cells]
        if len(targets) == 1:
            targets.insert(index % 2, button(page, match.rules.piece_names[move.piece]))
        for target in targets:
            target.scroll_into_view_if_needed()
            page.mouse.move(*centre(target))
            page.wait_for_timeout(60)
            page.evaluate("spent = 0")
            page.mouse.down()
            page.mouse.up()
            times.append(page.evaluate("spent"))
        button(page, "Undo").click()
    return times


def main():
    records = dict(boards())
    times, dice = {name: [] for name in records}, random.Random(1)
    with running_site() as visit:
        page = visit("", STOPWATCH, viewport=TABLET["viewport"], device_scale_factor=2)
        for _ in range(ROUNDS):
            for name, text in records.items():
                times[name] += time_taps(page, text, dice)
    base = median(next(iter(times.values())))
    heading("Tap to finished drawing", "board", "taps", "median ms", "95th ms", "median ÷ first")
    for name, taken in times.items():
        middle, slow = median(taken), quantiles(taken, n=20)[-1]
        row(name, len(taken), f"{middle:.1f}", f"{slow:.1f}", f"{middle / base:.2f}")


if __name__ == "__main__":
    main()
