"""The puzzles, and the page that argues the mirror proof."""

from contextlib import suppress

from ninefold.ai.brain import GRADES
from ninefold.app.catalog import CATALOG
from ninefold.app.puzzles import PuzzleKey, dailies
from ninefold.app.screens.parts import leaf, section
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon, row

_ARGUMENT = (
    "Give the board a half turn about its centre, and rows land on rows, columns on columns and "
    "boxes on boxes. Pair off the pieces too, and every move has an opposite: the paired piece, "
    "in the cell across the centre.",
    "Suppose that the position looks the same after the half turn, and your opponent moves. "
    "Nothing on the board clashed with that move, so nothing clashes with its opposite.",
    "Could the move itself be in the way? On a board with an even side, opposite cells never "
    "share a row or a column, and opposite pieces always differ. On an odd board only the middle "
    "piece is its own opposite. Put it in the centre first, and it shuts that piece out of the "
    "middle row, column and box, the only ones that opposite cells share.",
    "So the opposite move is always legal, and it leaves the position symmetric again. Whoever "
    "mirrors is never the one left without a move: the second player on an even board, and the "
    "first on an odd one. The same holds in Isoku, from a pyramid of 2 pips in the centre.",
)


def puzzles_screen(app: App) -> Element:
    today = app.device.clock.date(app.now())
    endless = []
    for key, entry in CATALOG.items():
        if kind := entry.look.guide.puzzle:
            grades = [button(grade.title(), "new-puzzle", f"{key}/{grade}") for grade in GRADES]
            title = el("h3", kind.title)
            endless.append(el("div.kind", title, row(*grades), role="group", aria_label=kind.title))
    return leaf(
        "puzzles",
        "Puzzles",
        section(
            "Today",
            el("p.aside", f"The same two for everyone on {today}."),
            el("div.choices", *(_daily(app, key) for key in dailies(today))),
        ),
        section("As many as you like", el("div.kinds", *endless)),
        section(
            "The mirror proof",
            el("p", "For two players, some of these games have a trick that cannot lose."),
            row(button("Play against the mirror", "go", "mirror", symbol="mirror")),
        ),
    )


def mirror_screen(app: App) -> Element:
    boards = [
        button(proof.title, "mirror", f"{key}/{index}", symbol="play")
        for key, entry in CATALOG.items()
        for index, proof in enumerate(entry.look.guide.proofs)
    ]
    credit = "Joel David Hamkins gave this argument for Su-do-ku in 2018."
    return leaf(
        "mirror",
        "The mirror proof",
        section(
            "First, lose to it",
            el("p", "Choose a board and try to win. Then see the trick, and use it yourself."),
            row(*boards),
        ),
        section(
            "Why it cannot lose", *(el("p", step) for step in _ARGUMENT), el("p.aside", credit)
        ),
        back="puzzles",
    )


def waiting_screen(app: App) -> Element:
    progress = el("progress", aria_label="Making the puzzle")
    return leaf("waiting", "Puzzles", el("p", "Making your puzzle…", role="status"), progress)


def _daily(app: App, key: PuzzleKey) -> Element:
    state = "Not started"
    with suppress(RecordError):
        if save := app.library.get(key.slot):
            state = "Solved" if 0 in save.winners else "In progress"
    return el(
        "button.choice",
        el("span.name", key.kind.title),
        el("span.blurb", state),
        el("span.who", icon("check" if state == "Solved" else "next")),
        type="button",
        data_do="go",
        data_arg=key.fragment,
    )
