"""A cold start to a playable board, beside a stock PyScript page that prints one line.

Every run has a new browser, so nothing is cached or compiled. The pages take turns.
"""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from e2e.harness import chromium
from e2e.harness.pages import START_MS
from e2e.harness.servers import Host
from ninefold.site import build, publish
from ninefold.site.checkout import PYODIDE, PYSCRIPT
from tests.bench._table import heading, row

RUNS = 15
RECORD = "Ninefold: 1\nGame: sudoku\nPlayer: Ann\nPlayer: Ben\n"
STOCK = """<!doctype html>
<html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<py-config>interpreter = "./pyodide/pyodide.mjs"</py-config>
<script type="py">
print("Hello")
import js
js.document.documentElement.dataset.state = "ready"
</script>
"""
STOPWATCH = """
window.started = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
"""


def write_stock(folder):
    shutil.copytree(PYODIDE, folder / "pyodide")
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK)


def cold_start(playwright, url):
    """Seconds until the page is ready."""
    browser = playwright.chromium.launch(**chromium.launch_options(playwright))
    page = browser.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(url, wait_until="commit")
    page.locator('html[data-state="ready"]').wait_for(state="attached", timeout=START_MS)
    seconds = page.evaluate("started") / 1000
    if "#record" in url:
        page.get_by_role("grid", name="Board").wait_for()
    if page.locator("#offline-note").count():
        # What the service worker fetches belongs to the first visit too.
        page.get_by_text("Ready offline").wait_for(state="attached", timeout=START_MS)
    browser.close()
    return seconds


def megabytes_sent(host, folder):
    """Every file that was asked for, as a host that gzips would send it."""
    paths = [folder / (path.lstrip("/") or "index.html") for path in host.requests]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in set(paths)) / 1e6


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        stock, ours = Path(name, "stock"), Path(name, "ours")
        write_stock(stock)
        publish.write(build.whole_site(), ours)
        game = f"#record={quote(RECORD)}"
        with Host(stock) as stock_host, Host(ours) as our_host:
            pages = {
                "stock PyScript": stock_host.url,
                "Ninefold, a game": our_host.url + game,
                "Ninefold, home": our_host.url,
            }
            times = {title: [] for title in pages}
            for _ in range(RUNS):
                for title, url in pages.items():
                    times[title].append(cold_start(playwright, url))
            sizes = [megabytes_sent(stock_host, stock), *[megabytes_sent(our_host, ours)] * 2]
        one_file = (ours / "ninefold.html").stat().st_size / 1e6

    heading(f"Cold start, median of {RUNS}", "page", "seconds", "÷ stock", "range", "MB, gzip")
    for (title, runs), size in zip(times.items(), sizes, strict=True):
        ratios = [a / b for a, b in zip(runs, times["stock PyScript"], strict=True)]
        spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
        seconds, ratio = statistics.median(runs), statistics.median(ratios)
        row(title, f"{seconds:.2f}", f"{ratio:.2f}", spread, f"{size:.2f}")
    print(f"\nninefold.html is {one_file:.2f} MB.")


if __name__ == "__main__":
    main()
