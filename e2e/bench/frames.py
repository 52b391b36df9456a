"""Frames a second while two level 5 computers play, against an idle page."""

from statistics import mean

from playwright.sync_api import expect

from e2e.harness.pages import START_MS
from e2e.harness.site import running_site
from e2e.harness.table import announcer, open_record
from tests.app.visitor import record
from tests.bench._table import heading, row

ROUNDS, SECONDS = 4, 5
COUNT_FRAMES = """seconds => new Promise(done => {
  const end = performance.now() + 1000 * seconds;
  let frames = 0;
  function tick() {
    if (performance.now() >= end) return done(frames);
    frames++;
    requestAnimationFrame(tick);
  }
  requestAnimationFrame(tick);
})"""


def main():
    idle, thinking = [], []
    with running_site() as visit:
        page = visit()
        for index in range(ROUNDS):
            open_record(page, record("sudocritters", f"Id: idle{index}"))
            page.wait_for_timeout(2500)  # for the last search to end
            idle.append(page.evaluate(COUNT_FRAMES, SECONDS) / SECONDS)
            open_record(
                page, record("sudocritters", "Scoring: points", f"Id: {index}", players=[5, 5])
            )
            expect(announcer(page)).to_contain_text("placed", timeout=START_MS)
            thinking.append(page.evaluate(COUNT_FRAMES, SECONDS) / SECONDS)
    heading("Frames a second", "idle", "computer thinking", "ratio")
    row(f"{mean(idle):.1f}", f"{mean(thinking):.1f}", f"{mean(thinking) / mean(idle):.2f}")


if __name__ == "__main__":
    main()
