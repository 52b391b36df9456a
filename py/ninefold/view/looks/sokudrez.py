"""SokuDrez: cards on felt."""

from functools import cache

from ninefold.core.bits import mask_of
from ninefold.core.rules import Move
from ninefold.games import sokudrez
from ninefold.games.sokudrez import (
    CARDS,
    FIGURES,
    GRID,
    MOST_IDLE_SWAPS,
    SCORING,
    SokuDrez,
    Table,
)
from ninefold.view.art.cards import card
from ninefold.view.board.layout import Proportions
from ninefold.view.guide import Figure, Guide, Lesson, Preset, PuzzleKind, Section, Step, Wording
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import art, icon
from ninefold.view.look import Hand, Look
from ninefold.view.palette import WHITE, Materials, faded
from ninefold.view.scene import GHOST, LIFTED, Tile
from ninefold.view.shapes import Drawing, Layer, Path, circle, polygon, rect
from ninefold.view.speech.narration import count

NUMBER_REPEATS = "number repeated in row"
FIGURE_REPEATS = "figure repeated in column"

_TESTS = ("Figure was repeated", "Figure is new", "Number was repeated", "Number is new")
_ARROWS = Path(polygon((-11, 0), (-2, -7), (-2, 7)) + polygon((11, 0), (2, -7), (2, 7)), WHITE)
_ACROSS = (Path(circle(0, 0, 14), "#b3261e", WHITE, 2), _ARROWS)
_DOWN = (Path(rect(-12, -13, 24, 26, 5), "#23303f", WHITE, 2), Layer((_ARROWS,), turn=90))

_NEARLY_ORGANISED = (
    "P9 P4 Q1 B3 R8 Q7 J2 P5 R6 J9 P2 J8 Q4 N7 P3 R5 R1 N1 R3 B4 R2 R9 Q5 B6 B8 Q6 P7 "
    "N6 J4 Q8 J1 B2 R7 N4 N5 Q9 Q3 R4 B9 P1 P8 J6 Q2 B5 J7 B1 J5 N9 N2 N3 N8 P6 J3 B7"
)

_RULES = (
    Section(
        "The aim",
        (
            "The 54 cards lie face up in six rows of nine: six figures, each in nine numbers. A "
            "move swaps any two. The table is organised, and the game over, when every row has "
            "all nine numbers and every column all six figures.",
            "Alone, organise it in as few swaps as you can. To type a swap, write A1-C4.",
        ),
        Figure(
            "Arrows across mark a number repeated in its row. Arrows up and down mark a figure "
            "repeated in its column.",
            start=_NEARLY_ORGANISED,
        ),
    ),
    Section(
        "With several players",
        (
            "Two to six can play. The first makes one swap, and from then on each makes two. The "
            "highest score wins, and equal scores share the win.",
            "Each card of a swap can earn four points: one if its figure was repeated in the "
            "column that it leaves, one if its figure is new to the column that it goes to, and "
            "the same two for its number and the rows.",
            "The swap that ends the game scores only if it is the first of a double turn.",
        ),
    ),
    Section(
        "Rulings and options",
        (
            "Our ruling: all eight tests are judged before either card moves.",
            "The disorder is the count of numbers missing from rows and figures missing from "
            "columns. Our ruling: with several players, the twelfth swap in a row that brings no "
            "new lowest disorder also ends the game.",
            "Ours: with scoring for progress, a swap keeps its points only if it sets a new "
            "lowest disorder, so making a mess does not pay. In a game for two either player may "
            "resign.",
        ),
    ),
)

_LESSON = Lesson(
    seats=1,
    options={},
    start=_NEARLY_ORGANISED,
    steps=(
        Step(
            "Every column needs all six figures. Column B has two pawns, and C two queens. "
            "Choose the pawn at B1, then the queen at C1, to swap them.",
            "B1-C1",
        ),
        Step(
            "Every row needs all nine numbers. Row 2 has two 1s, and row 3 two 6s. Swap H2 "
            "with H3.",
            "H2-H3",
        ),
        Step("The best swaps mend rows and columns at once. Swap B4 with E6.", "B4-E6"),
    ),
    closing="Organised in three swaps. Look for cards with both arrows: they mend the most.",
)


@cache
def _legend() -> Element:
    signs = ((_ACROSS, "number repeats in its row"), (_DOWN, "figure repeats in its column"))
    keys = [el("span", art((Layer(sign, scale=3.2),)), meaning) for sign, meaning in signs]
    return el("p.legend", *keys)


@cache
def _faces() -> list[Element]:
    return [art(_card(piece), 130) for piece in range(len(CARDS))]


def _card(piece: int) -> Drawing:
    return card(FIGURES[sokudrez.figure_of(piece)], sokudrez.number_of(piece))


@cache
def _result(passed: bool) -> Element:
    """Both kinds hold the tick, so that one becomes the other cheaply."""
    mark = el("span.unseen", "1") if passed else el("span", "–")
    return el("td.passed" if passed else "td", icon("check"), mark)


class SokuDrezLook(Look[SokuDrez, Table]):
    guide = Guide(
        blurb="Swap cards until no row or column has a repeat.",
        credit="SokuDrez is a game for the Pokerdrez deck, and comes from the deck’s makers.",
        cover=Figure("A game of SokuDrez", start=_NEARLY_ORGANISED, moves="H2-H3 B1-C1"),
        presets=(
            Preset("Original rules", "Alone, in the fewest swaps, against par.", 1),
            Preset("Two players", "Up to 8 points for each swap.", 2),
            Preset("For progress", "For two: only tidying scores.", 2, 0, {"Scoring": "progress"}),
            Preset("Against the computer", "Up to 8 points for each swap.", 1, 1),
        ),
        rules=_RULES,
        lesson=_LESSON,
        keys="Press Enter on one card, then on another, to swap them.",
        wordings={
            SCORING.name: Wording(
                "Scoring", {"printed": "Every swap scores", "progress": "Only progress scores"}
            )
        },
        puzzle=PuzzleKind("SokuDrez: play to par", "Organise the table in par.", True),
    )
    light = Materials("#1f6045", "#e5f2e2", plate="#1f6045", ink="#e5f2e2", rule="#1f6045")
    dark = Materials("#173f31", "#bcd6c3", plate="#173f31", ink="#bcd6c3", rule="#173f31")
    proportions = Proportions(cell_height=1.34, gap=0.02, trim=0.5)
    cell_radius = 14
    shadow = (Path(rect(-46, -62.5, 93, 128, 11), "#00000066"),)
    drags = True

    def __init__(self, rules: SokuDrez) -> None:
        super().__init__(rules)
        self.score_unit = "point" if rules.seats > 1 else "swap"
        self._faces = _faces() if rules.seats > 1 else []  # now, so that no swap waits for them

    def piece(self, piece: int, materials: Materials) -> Drawing:
        return _card(piece)

    def ground(self, tile: Tile, materials: Materials) -> Drawing:
        if GHOST in tile.marks:  # a faint card would be lost in the dark felt
            return (Path(rect(-44, -61, 88, 122, 9), faded(WHITE, 0.6)),)
        if LIFTED not in tile.marks:
            return ()
        return (Path(rect(-42, -59, 84, 118, 9), stroke=faded(materials.ink, 0.3), width=2),)

    def trimmings(self, tile: Tile) -> Drawing:
        if GHOST in tile.marks:
            return ()
        signs = ((NUMBER_REPEATS, _ACROSS, -48), (FIGURE_REPEATS, _DOWN, 48))
        return tuple(Layer(sign, 33, y) for mark, sign, y in signs if mark in tile.marks)

    def marks(self, position: Table) -> dict[str, int]:
        cards = position.pieces
        return {
            NUMBER_REPEATS: mask_of(c for c in GRID.cells if sokudrez.number_repeats(cards, c)),
            FIGURE_REPEATS: mask_of(c for c in GRID.cells if sokudrez.figure_repeats(cards, c)),
        }

    def choose_cell(self, hand: Hand, cell: int) -> Hand:
        return Hand() if hand.cells[:1] == (cell,) else Hand((*hand.cells[:1], cell))

    def move_in(self, hand: Hand) -> Move | None:
        return sokudrez.swap(*hand.cells) if len(hand.cells) == 2 else None

    def ghosts(self, position: Table, move: Move) -> dict[int, int]:
        first, second = move.cells
        return {first: position.pieces[second], second: position.pieces[first]}

    def warning(self, position: Table, move: Move) -> str:
        if self.rules.after(position, move).disorder > position.disorder:
            return "That would leave the table in more disorder."
        return ""

    def deed(self, position: Table, move: Move) -> str:
        first, second = (
            f"{self.rules.piece_names[position.pieces[cell]]} at {GRID.names[cell]}"
            for cell in move.cells
        )
        return f"swapped {first} with {second}"

    def ending(self, position: Table) -> str:
        if position.disorder:
            return f"{MOST_IDLE_SWAPS} swaps in a row brought no progress."
        return f"The table is organised, in {count(position.swaps, 'swap')}."

    def turn_detail(self, position: Table) -> str:
        if self.rules.seats == 1:
            return f"swap {position.swaps + 1}"
        if position.swaps == 0:
            return "one swap"
        return "swap 1 of 2" if position.opens_double_turn else "swap 2 of 2"

    def preview(self, position: Table, move: Move) -> str:
        after = self.rules.after(position, move)
        change = f"Disorder {position.disorder} to {after.disorder}."
        if self.rules.seats == 1:
            return change
        return f"{count(sum(after.scores) - sum(position.scores), 'point')}. {change}"

    def ledger(self, position: Table, move: Move | None) -> Element:
        after = self.rules.after(position, move) if move else position
        summary = f"Disorder {after.disorder}"
        if self.rules.seats == 1 or move is None:
            return el("div.ledger", _legend(), el("p", summary))
        if after.idle and after.turn is not None:
            summary += f" · {after.idle} of {MOST_IDLE_SWAPS} swaps without progress"
        first, second = move.cells
        rows = [self._tests(position, first, second), self._tests(position, second, first)]
        points = sum(after.scores) - sum(position.scores)
        heads = [el("th", test, scope="col") for test in _TESTS]
        head = el("tr", el("th.total", count(points, "point"), scope="col"), *heads)
        table = el("table", el("thead", head), el("tbody", *rows), aria_label=f"Tests of {move}")
        return el("div.ledger", table, el("p", summary + self._forfeit(position, move, after)))

    def has_par(self) -> bool:
        return self.rules.seats == 1

    def _tests(self, table: Table, source: int, target: int) -> Element:
        piece = table.pieces[source]
        name = el("th", self._faces[piece], self.rules.piece_names[piece], scope="row")
        results = map(_result, sokudrez.card_tests(table.pieces, source, target))
        return el("tr", name, *results)

    def _forfeit(self, table: Table, move: Move, after: Table) -> str:
        """Why passed tests earned nothing, where that is so."""
        if after.scores != table.scores or not sokudrez.tests_passed(table.pieces, *move.cells):
            return ""
        if after.turn is None and not table.opens_double_turn:
            return ". The last swap scores only as the first of a double turn."
        return ". Only progress scores."
