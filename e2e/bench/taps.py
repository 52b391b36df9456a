"""The time from a tap to the finished drawing: Python, the DOM's layout and the canvas's pixels."""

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
BOARDS = {
    "Su-do-ku 9 by 9, empty": (record("sudoku"), 0),
    "Su-do-ku 9 by 9, nearly full": (record("sudoku"), 58),
    "Su-do-ku 36 by 36, empty": (record("sudoku", "Size: 6x6"), 0),
    "Su-do-ku 36 by 36, nearly full": (record("sudoku", "Size: 6x6"), 1100),
    "Isoku, empty": (record("isoku"), 0),
    "Isoku, nearly full": (record("isoku"), 52),
    "Sudocritters, empty": (record("sudocritters", "Scoring: points"), 0),
    "Sudocritters, nearly full": (record("sudocritters", "Scoring: points"), 59),
    "SokuDrez": (record("sokudrez", DEAL), 2),
}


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
    records = {name: after_random_moves(*board) for name, board in BOARDS.items()}
    times, dice = {name: [] for name in BOARDS}, random.Random(1)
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
