"""Starting, and making and saving a move, with 500 saved games against 5."""

from statistics import median

from e2e.harness.pages import wait_until_ready
from e2e.harness.site import running_site
from e2e.harness.table import after_random_moves, button
from tests.app.visitor import Visitor, link, record
from tests.bench._table import heading, row

ROUNDS, MOVES = 7, 20
NOTE_READY = "addEventListener('ninefold:ready', () => { window.readyAt = performance.now(); })"
UNDO_AND_REDO = """moves => {
  const began = performance.now();
  for (let move = 0; move < moves; move++) {
    document.querySelector(`[data-do="${move % 2 ? "redo" : "undo"}"]`).click();
  }
  return (performance.now() - began) / moves;
}"""


def library_of(games):
    visitor = Visitor()
    for index in range(games):
        visitor.go(link(after_random_moves(record("sudoku", f"Id: {index}"), 40, index)))
    return dict(visitor.storage)


def main():
    counts = (5, 500)
    starts, moves = {n: [] for n in counts}, {n: [] for n in counts}
    with running_site() as visit:
        pages = {games: visit("", NOTE_READY) for games in counts}
        for games, page in pages.items():
            page.evaluate("items => Object.assign(localStorage, items)", library_of(games))
        for _ in range(ROUNDS):
            for games, page in pages.items():
                page.reload()
                wait_until_ready(page)
                starts[games].append(page.evaluate("readyAt"))
                page.locator(".saved button").first.click()
                moves[games].append(page.evaluate(UNDO_AND_REDO, MOVES))
                button(page, "Home").click()
    heading("A full library (medians, ms)", "", "5 games", "500 games", "ratio")
    for name, times in (("start-up", starts), ("a move, saved and drawn", moves)):
        few, many = (median(times[games]) for games in counts)
        row(name, f"{few:.1f}", f"{many:.1f}", f"{many / few:.2f}")


if __name__ == "__main__":
    main()
