"""SokuDrez: cards on felt."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar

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
from ninefold.text import joined, msg, plural, sentences
from ninefold.view.art.cards import card
from ninefold.view.board.layout import Proportions
from ninefold.view.courses.sokudrez import COURSE
from ninefold.view.guide import Figure, Guide, Lesson, Preset, PuzzleKind, Section, Step, Wording
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import art, icon
from ninefold.view.look import Hand, Look
from ninefold.view.palette import WHITE, Materials, faded
from ninefold.view.scene import GHOST, LIFTED, Tile
from ninefold.view.shapes import Drawing, Layer, Path, circle, polygon, rect

NUMBER_REPEATS = "number-repeats"
FIGURE_REPEATS = "figure-repeats"

_TESTS = (
    msg("Figure was repeated"),
    msg("Figure is new"),
    msg("Number was repeated"),
    msg("Number is new"),
)
_ARROWS = Path(polygon((-11, 0), (-2, -7), (-2, 7)) + polygon((11, 0), (2, -7), (2, 7)), WHITE)
_ACROSS = (Path(circle(0, 0, 14), "#b3261e", WHITE, 2), _ARROWS)
_DOWN = (Path(rect(-12, -13, 24, 26, 5), "#23303f", WHITE, 2), Layer((_ARROWS,), turn=90))

_NEARLY_ORGANISED = (
    "P9 P4 Q1 B3 R8 Q7 J2 P5 R6 J9 P2 J8 Q4 N7 P3 R5 R1 N1 R3 B4 R2 R9 Q5 B6 B8 Q6 P7 "
    "N6 J4 Q8 J1 B2 R7 N4 N5 Q9 Q3 R4 B9 P1 P8 J6 Q2 B5 J7 B1 J5 N9 N2 N3 N8 P6 J3 B7"
)

_RULES = (
    Section(
        msg("The aim"),
        (
            msg(
                "The 54 cards lie face up in six rows of nine: six figures, each in nine numbers. "
                "A move swaps any two. The table is organised, and the game over, when every row "
                "has all nine numbers and every column all six figures."
            ),
            msg("Alone, organise it in as few swaps as you can. To type a swap, write A1-C4."),
        ),
        Figure(
            msg(
                "Arrows across mark a number repeated in its row. Arrows up and down mark a figure "
                "repeated in its column."
            ),
            start=_NEARLY_ORGANISED,
        ),
    ),
    Section(
        msg("With several players"),
        (
            msg(
                "Two to six can play. The first makes one swap, and from then on each makes two. "
                "The highest score wins, and equal scores share the win."
            ),
            msg(
                "Each card of a swap can earn four points: one if its figure was repeated in the "
                "column that it leaves, one if its figure is new to the column that it goes to, "
                "and the same two for its number and the rows."
            ),
            msg("The swap that ends the game scores only if it is the first of a double turn."),
        ),
    ),
    Section(
        msg("Rulings and options"),
        (
            msg("Our ruling: all eight tests are judged before either card moves."),
            msg(
                "The disorder is the count of numbers missing from rows and figures missing from "
                "columns. Our ruling: with several players, the twelfth swap in a row that brings "
                "no new lowest disorder also ends the game."
            ),
            msg(
                "Ours: with scoring for progress, a swap keeps its points only if it sets a new "
                "lowest disorder, so making a mess does not pay. In a game for two either player "
                "may resign."
            ),
        ),
    ),
)

_LESSON = Lesson(
    seats=1,
    options={},
    start=_NEARLY_ORGANISED,
    steps=(
        Step(
            msg(
                "Every column needs all six figures. Column B has two pawns, and C two queens. "
                "Choose the pawn at B1, then the queen at C1, to swap them."
            ),
            "B1-C1",
        ),
        Step(
            msg(
                "Every row needs all nine numbers. Row 2 has two 1s, and row 3 two 6s. Swap H2 "
                "with H3."
            ),
            "H2-H3",
        ),
        Step(msg("The best swaps mend rows and columns at once. Swap B4 with E6."), "B4-E6"),
    ),
    closing=msg("Organised in three swaps. Look for cards with both arrows: they mend the most."),
)


@cache
def _legend() -> Element:
    signs = (
        (_ACROSS, msg("number repeats in its row")),
        (_DOWN, msg("figure repeats in its column")),
    )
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
        blurb=msg("Swap cards until no row or column has a repeat."),
        credit=msg("SokuDrez is a game for the Pokerdrez deck, and comes from the deck’s makers."),
        cover=Figure(msg("A game of SokuDrez"), start=_NEARLY_ORGANISED, moves="H2-H3 B1-C1"),
        presets=(
            Preset(msg("Original rules"), msg("Alone, in the fewest swaps, against par."), 1),
            Preset(msg("Two players"), msg("Up to 8 points for each swap."), 2),
            Preset(
                msg("For progress"),
                msg("For two: only tidying scores."),
                2,
                0,
                {"Scoring": "progress"},
            ),
            Preset(msg("Against the computer"), msg("Up to 8 points for each swap."), 1, 1),
        ),
        rules=_RULES,
        lesson=_LESSON,
        course=COURSE,
        keys=msg("Press Enter on one card, then on another, to swap them."),
        wordings={
            SCORING.name: Wording(
                msg("Scoring"),
                {"printed": msg("Every swap scores"), "progress": msg("Only progress scores")},
            )
        },
        puzzle=PuzzleKind(msg("SokuDrez: play to par"), msg("Organise the table in par."), True),
    )
    light = Materials("#1f6045", "#e5f2e2", plate="#1f6045", ink="#e5f2e2", rule="#1f6045")
    dark = Materials("#173f31", "#bcd6c3", plate="#173f31", ink="#bcd6c3", rule="#173f31")
    proportions = Proportions(cell_height=1.34, gap=0.02, trim=0.5)
    cell_radius = 14
    shadow = (Path(rect(-46, -62.5, 93, 128, 11), "#00000066"),)
    drags = True
    mark_words: ClassVar[Mapping[str, str]] = {
        NUMBER_REPEATS: msg("number repeated in row"),
        FIGURE_REPEATS: msg("figure repeated in column"),
    }

    def __init__(self, rules: SokuDrez) -> None:
        super().__init__(rules)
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
            return msg("That would leave the table in more disorder.")
        return ""

    def score_words(self, score: int) -> str:
        if self.rules.seats > 1:
            return super().score_words(score)
        return plural("{count} swap", "{count} swaps", score)

    def piece_keywords(self, piece: int) -> Sequence[str]:
        return FIGURES[sokudrez.figure_of(piece)], str(sokudrez.number_of(piece))

    def ending(self, position: Table) -> str:
        if position.disorder:
            return msg("{most} swaps in a row brought no progress.", most=MOST_IDLE_SWAPS)
        return plural(
            "The table is organised, in {count} swap.",
            "The table is organised, in {count} swaps.",
            position.swaps,
        )

    def turn_detail(self, position: Table) -> str:
        if self.rules.seats == 1:
            return msg("swap {number}", number=position.swaps + 1)
        if position.swaps == 0:
            return msg("one swap")
        return msg("swap 1 of 2") if position.opens_double_turn else msg("swap 2 of 2")

    def preview(self, position: Table, move: Move) -> str:
        after = self.rules.after(position, move)
        change = msg(
            "Disorder {before} to {after}.", before=position.disorder, after=after.disorder
        )
        if self.rules.seats == 1:
            return change
        points = sum(after.scores) - sum(position.scores)
        return sentences(plural("{count} point.", "{count} points.", points), change)

    def ledger(self, position: Table, move: Move | None) -> Element:
        after = self.rules.after(position, move) if move else position
        summary = msg("Disorder {disorder}", disorder=after.disorder)
        if self.rules.seats == 1 or move is None:
            return el("div.ledger", _legend(), el("p", summary))
        if after.idle and after.turn is not None:
            idle = msg(
                "{idle} of {most} swaps without progress", idle=after.idle, most=MOST_IDLE_SWAPS
            )
            summary = joined([summary, idle], " · ")
        first, second = move.cells
        rows = [self._tests(position, first, second), self._tests(position, second, first)]
        points = sum(after.scores) - sum(position.scores)
        heads = [el("th", test, scope="col") for test in _TESTS]
        head = el("tr", el("th.total", self.score_words(points), scope="col"), *heads)
        table = el(
            "table",
            el("thead", head),
            el("tbody", *rows),
            aria_label=msg("Tests of {move}", move=str(move)),
        )
        return el(
            "div.ledger",
            table,
            el("p", joined([summary, self._forfeit(position, move, after)], ". ")),
        )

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
            return msg("The last swap scores only as the first of a double turn.")
        return msg("Only progress scores.")
