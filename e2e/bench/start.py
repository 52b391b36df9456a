"""The start, beside a stock PyScript page and beside release 1, and the bytes that it takes.

Every run has a new browser. The pages take turns.
"""

import shutil
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.bench._release_1 import release_1
from e2e.harness import chromium
from e2e.harness.habits import Compressing, Rewriting
from e2e.harness.pages import START_MS, expect_ready_offline, type_move, wait_until_ready
from e2e.harness.records import link
from e2e.harness.servers import Host
from e2e.harness.table import expect_cell
from ninefold.site import build, publish
from ninefold.site.checkout import PYODIDE, PYSCRIPT
from tests.bench._table import heading, row

RUNS = 15
GAME = link("Ninefold: 1\nGame: sudoku\nPlayer: Ann\nPlayer: Ben\n")
HOSTS = {"gzips": Compressing, "compresses nothing": Rewriting}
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
HOLD_ONCE_READY = """addEventListener("ninefold:ready", () => {
  window.fetch = () => new Promise(() => {});
});"""


def write_stock(folder):
    shutil.copytree(PYODIDE, folder / "pyodide")
    shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK)


def start(context, url, *, until_installed=False):
    """Seconds until the page is ready."""
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(url, wait_until="commit")
    page.locator('html[data-state="ready"]').wait_for(state="attached", timeout=START_MS)
    seconds = page.evaluate("started") / 1000
    if "#record" in url:
        page.get_by_role("grid", name="Board").wait_for()
    if until_installed:
        expect_ready_offline(page)
    return seconds


def first_move(browser, url):
    """Makes one while all that is asked for after the page is ready is still on its way."""
    context = browser.new_context(service_workers="block")
    page = context.new_page()
    page.add_init_script(HOLD_ONCE_READY)
    page.goto(url)
    wait_until_ready(page)
    type_move(page, "A1-1")
    expect_cell(page, "A1", "1")


def ratios(times, others):
    """The median of the ratios of runs made side by side, and their range."""
    each = [time / other for time, other in zip(times, others, strict=True)]
    return f"{statistics.median(each):.2f}", f"{min(each):.2f}-{max(each):.2f}"


def cold_starts(playwright, stock, ours):
    with Host(stock) as stock_host, Host(ours) as our_host:
        pages = {
            "stock PyScript": stock_host.url,
            "Ninefold, a game": our_host.url + GAME,
            "Ninefold, home": our_host.url,
        }
        times = {title: [] for title in pages}
        for _ in range(RUNS):
            for title, url in pages.items():
                with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
                    times[title].append(start(browser, url))
    heading(f"Cold start, median of {RUNS}", "page", "seconds", "÷ stock", "range")
    for title, runs in times.items():
        row(title, f"{statistics.median(runs):.2f}", *ratios(runs, times["stock PyScript"]))


def first_visits(playwright, old, ours):
    def megabytes(folder, handler, *, whole):
        options = chromium.launch_options(playwright)
        with Host(folder, handler=handler) as host, playwright.chromium.launch(**options) as fresh:
            if whole:
                start(fresh, host.url + GAME, until_installed=True)
            else:
                first_move(fresh, host.url + GAME)
            return f"{sum(size for _, size in host.sent) / 1e6:.2f}"

    for until, whole in (("its first move", False), ("it is ready offline", True)):
        heading(f"A first visit, until {until}", "the host", "MB", "release 1")
        for title, handler in HOSTS.items():
            row(title, *(megabytes(folder, handler, whole=whole) for folder in (ours, old)))
    print(f"\nninefold.html is {(ours / 'ninefold.html').stat().st_size / 1e6:.2f} MB.")


def warm_times(playwright, folders, *, installed):
    """For each folder, the times of a browser that has been there before."""
    options = chromium.launch_options(playwright)
    options["service_workers"] = "allow" if installed else "block"
    with ExitStack() as stack:
        profiles = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        hosts = [stack.enter_context(Host(folder, handler=Rewriting)) for folder in folders]
        times = {host: [] for host in hosts}
        for run in range(1 + RUNS):
            for host in hosts if run % 2 else reversed(hosts):
                profile = profiles / str(host.server_port)
                with playwright.chromium.launch_persistent_context(profile, **options) as context:
                    times[host].append(start(context, host.url + GAME, until_installed=installed))
    return [runs[1:] for runs in times.values()]


def warm_starts(playwright, old, ours):
    title = f"Warm start from a host that compresses nothing, median of {RUNS}"
    heading(title, "files come from", "seconds", "÷ release 1", "range")
    for source, installed in (("the service worker", True), ("the browser's cache", False)):
        before, now = warm_times(playwright, (old, ours), installed=installed)
        row(source, f"{statistics.median(now):.2f}", *ratios(now, before))


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        stock, ours, old = Path(name, "stock"), Path(name, "ours"), release_1()
        write_stock(stock)
        publish.write(build.whole_site(), ours)
        first_visits(playwright, old, ours)
        warm_starts(playwright, old, ours)
        cold_starts(playwright, stock, ours)


if __name__ == "__main__":
    main()
