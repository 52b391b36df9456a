"""Starting, moving and restoring with a large library, and with storage that is full.

Times are those for which the page's own thread ran, which other programs hardly change.
"""

import json
from dataclasses import replace
from functools import cache
from statistics import median

from e2e.harness.pages import expect_pieces, wait_until_ready
from e2e.harness.records import link
from e2e.harness.site import running_site
from e2e.harness.table import FILL_STORAGE, after_random_moves
from ninefold.formats.save import write_save
from tests.app.saved import backup_holding, save_of
from tests.app.visitor import record
from tests.bench._table import heading, row

ROUNDS, MOVES = 5, 20
MORE_THAN_FIT = 10_000
STORE = """items => {
  localStorage.clear();
  try {
    for (const [key, text] of JSON.parse(items)) localStorage.setItem(key, text);
  } catch {}
  return localStorage.length;
}"""
# Each move makes the save longer, so that full storage refuses it.
PLAY = """moves => {
  const box = document.querySelector(".move-box");
  for (const move of moves) {
    box.value = move;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }
}"""
LEAVE_ROOM = f"""characters => {{
  localStorage.room = "x".repeat(characters);
  {FILL_STORAGE}
  delete localStorage.room;
}}"""
READ_BACKUP = """async () => {
  const files = new DataTransfer();
  files.items.add(new File([window.backup], "backup.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: files, bubbles: true }));
  while (!document.querySelector("dialog[open]")) await new Promise(done => setTimeout(done, 50));
}"""
ACCEPT = "document.querySelector('[data-do=accept-import]').click()"


@cache
def played(seed):
    return save_of("game", after_random_moves(record("sudoku", "Id: 00000000"), 40, seed))


def saves(count):
    """Unfinished games of 40 moves, each with an Id of its own."""
    for number in range(count):
        save, name = played(number % 50), f"{number + 1:08}"
        text = save.record.replace("00000000", name)
        yield replace(save, slot=name, record=text, updated=save.updated + number)


def items(count):
    return [(f"ninefold:game:{save.slot}", write_save(save)) for save in saves(count)]


def timed(page, action):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def thread_time():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    began = thread_time()
    action()
    seconds = thread_time() - began
    devtools.detach()
    return seconds * 1000


def start(page, fragment=""):
    page.evaluate("hash => history.replaceState(null, '', location.pathname + hash)", fragment)
    return timed(page, lambda: (page.reload(), wait_until_ready(page)))


def use(page, stored, *, is_full):
    """The times of a start at Home, of a start from a link, and of a move."""
    page.evaluate(STORE, stored)
    if is_full:
        page.evaluate(FILL_STORAGE)
    at_home, from_link = start(page), start(page, link(record("sudoku", "Id: xyz")))
    moves = played(0).record.split()[-40:][:MOVES]
    move = timed(page, lambda: page.evaluate(PLAY, moves)) / MOVES
    expect_pieces(page, MOVES)
    assert bool(page.get_by_text("Not saving").count()) == is_full
    return at_home, from_link, move


def restore(page, count, room=None):
    """The times of reading a backup and of restoring it, and how many games were stored."""
    page.evaluate("localStorage.clear()")
    if room:
        page.evaluate(LEAVE_ROOM, sum(len(key) + len(text) for key, text in items(room)))
    page.evaluate("text => { window.backup = text; }", backup_holding(*saves(count)).decode())
    reading = timed(page, lambda: page.evaluate(READ_BACKUP))
    storing = timed(page, lambda: page.evaluate(ACCEPT))
    stored = page.evaluate("Object.keys(localStorage).filter(key => /:game:/.test(key)).length")
    return reading, storing, stored


def medians(rounds):
    return [median(column) for column in zip(*rounds, strict=True)]


def compare(title, first, second, results):
    heading(f"{title} (medians, ms)", "", first, second, "ratio")
    names = "a start at Home", "a start from a link", "a move, typed, saved and drawn"
    for name, few, many in zip(names, *map(medians, results), strict=True):
        row(name, f"{few:.1f}", f"{many:.1f}", f"{many / few:.2f}")


def main():
    stores = {count: json.dumps(items(count)) for count in (0, 5, 500, MORE_THAN_FIT)}
    backups = [(1000, None), (1000, 700), (4500, None)]
    used, restored = {count: [] for count in stores}, {backup: [] for backup in backups}
    with running_site() as visit:
        page = visit()
        fit = page.evaluate(STORE, stores[MORE_THAN_FIT])
        for _ in range(ROUNDS):
            for count, stored in stores.items():
                used[count].append(use(page, stored, is_full=count == MORE_THAN_FIT))
            start(page)  # which forgets the game that was not saved
            for backup in backups:
                restored[backup].append(restore(page, *backup))
    compare("A large library", "5 games", "500 games", (used[5], used[500]))
    compare("Full storage", "empty", f"{fit:,} games", (used[0], used[MORE_THAN_FIT]))
    heading("Restoring (medians, ms)", "games", "stored", "reading", "restoring", "ratio")
    all_fit = sum(medians(restored[backups[0]])[:2])
    for (count, _), rounds in restored.items():
        reading, storing, stored = medians(rounds)
        ratio = (reading + storing) / all_fit
        row(f"{count:,}", f"{stored:,.0f}", f"{reading:.0f}", f"{storing:.0f}", f"{ratio:.2f}")


if __name__ == "__main__":
    main()
