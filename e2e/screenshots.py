"""Writes what the docs show of the product: its pictures, and the example blog's snippets.

Given a folder, it writes there instead every game, early and late, at five sizes and in grey.
"""

import re
import sys
from pathlib import Path

import ninefold
from e2e.harness.records import link
from e2e.harness.site import running_site
from e2e.harness.table import SIZES, after_random_moves, open_record, press, shortest_case
from ninefold.site.checkout import ROOT
from tests.app.visitor import DEAL, Visitor, record

DOCS = ROOT / "docs"
THREE = ["Ann", "Bo", "Cleo"]
GAMES = {
    "sudoku": (record("sudoku"), 52),
    "isoku": (record("isoku"), 46),
    "sudocritters": (record("sudocritters", "Scoring: points", players=THREE), 59),
    "sokudrez": (record("sokudrez", DEAL), 9),
}


def shoot(page, size, path):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_timeout(400)
    page.screenshot(path=path)


def islands_for_the_docs(page):
    open_record(page, after_random_moves(GAMES["sudoku"][0], 53))
    page.set_viewport_size({"width": 540, "height": 1000})
    page.wait_for_timeout(400)
    page.locator("canvas").screenshot(path=DOCS / "pictures" / "islands.png")


def for_the_docs(page):
    folder = DOCS / "pictures"
    shoot(page, (1180, 620), folder / "home.png")
    islands_for_the_docs(page)
    open_record(page, after_random_moves(*GAMES["sudocritters"]))
    shoot(page, (1180, 760), folder / "sudocritters.png")
    press(page, "Menu", "Tabletop")
    shoot(page, (1180, 820), folder / "tabletop.png")


def for_review(page, folder):
    for name, (game, late) in GAMES.items():
        for stage, moves in (("early", 3), ("late", late)):
            open_record(page, after_random_moves(f"Id: {stage}\n{game}", moves))
            for size in SIZES:
                shoot(page, size, folder / f"{name}-{stage}-{size[0]}.png")
        page.evaluate("document.documentElement.style.filter = 'grayscale(1)'")
        shoot(page, SIZES[0], folder / f"{name}-grey.png")
        page.evaluate("document.documentElement.style.filter = ''")


def snippet(fragment, theme="auto"):
    visitor = Visitor(fragment.removeprefix("#"))
    visitor.press("Menu", "Share and export", "Embed")
    visitor.set("set-theme", theme)
    visitor.press("Copy snippet")
    return visitor.platform.sent[0]


def renew_blog():
    finished = shortest_case("sudoku")
    snippets = [
        snippet(link(record("sudocritters", "Size: 3x2", "Scoring: points", players=THREE))),
        snippet(link(record("isoku", moves="E5-red-2 C4-cyan-3 G7-yellow-1"))),
        snippet(
            link(ninefold.write(ninefold.read(finished["record"] + " ".join(finished["moves"])))),
            "dark",
        ),
        snippet("daily=2026-12-25"),
        snippet(link(record("sudoku", "Size: 3x2", players=["Reader", 2]))),
    ]
    path = DOCS / "example-blog.html"
    path.write_text(re.sub("<iframe.*</iframe>", lambda _: snippets.pop(0), path.read_text()))


def main():
    with running_site() as visit:
        page = visit(reduced_motion="reduce")
        if len(sys.argv) > 1:
            for_review(page, Path(sys.argv[1]))
        else:
            for_the_docs(page)
            renew_blog()


if __name__ == "__main__":
    main()
