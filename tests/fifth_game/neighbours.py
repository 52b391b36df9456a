"""The worked example of docs/adding-a-game.md: equal marks may not stand side by side."""

from ninefold.ai.last_move.player import LastMoveBrain
from ninefold.core.bits import mask_of
from ninefold.core.grid import Grid
from ninefold.core.placement import LastMoveRules
from ninefold.core.rules import Refusal
from ninefold.view.guide import Figure, Guide, Lesson, Preset, Section, Step
from ninefold.view.palette import Materials
from ninefold.view.placing import LastMoveLook
from ninefold.view.shapes import Text

GRID = Grid(4, 3)


def beside(cell):
    def distance(other):
        return abs(GRID.row(cell) - GRID.row(other)) + abs(GRID.column(cell) - GRID.column(other))

    return [other for other in GRID.cells if distance(other) == 1]


class Neighbours(LastMoveRules):
    key = "neighbours"
    title = "Neighbours"
    seat_counts = range(2, 4)
    piece_noun = "mark"
    pieces_summary = "The marks are X and O."

    def __init__(self, seats, chosen):
        super().__init__(seats, chosen, GRID, ["X", "O"])

    def clashes(self, cell, piece):
        same_cell = mask_of(other * self.area + cell for other in self.pieces)
        return same_cell | mask_of(beside(cell)) << piece * self.area

    def explain_clash(self, board, cell, piece):
        other = next(other for other in beside(cell) if board.pieces[other] == piece)
        return Refusal(f"The mark at {GRID.names[other]} is the same, and beside it.", (other,))

    def mirror(self, board, move):
        """Nobody has proved a mirror strategy for this game, so the computer must claim none."""
        return


class NeighboursLook(LastMoveLook):
    guide = Guide(
        blurb="Equal marks may not stand side by side. The last mark wins.",
        credit="Neighbours is an example.",
        cover=Figure("A game of Neighbours", moves="A1-X B1-O C2-O"),
        presets=(
            Preset("Original rules", "Two players.", 2),
            Preset("Against the computer", "One player.", 1, 1),
        ),
        rules=(
            Section("The aim", ("Make the last mark.",), Figure("No.", {}, "A1-X", "", "B1-X")),
        ),
        lesson=Lesson(
            seats=2,
            options={},
            start="A1-X B1-O C1-X D1-O A2-O B2-X C2-O D2-X A3-X B3-O C3-X",
            steps=(Step("Put an O in the last cell.", "D3-O"),),
            closing="That was the last mark.",
        ),
        keys="Type X or O.",
        wordings={},
    )
    light = dark = Materials("#f7f0de", "#6b604e", "#fffcf3", "#26221c", "#3a342b")

    def piece(self, piece, materials):
        return (Text(self.rules.piece_codes[piece], 0, 0, 70, materials.ink),)


ENTRY = Neighbours, NeighboursLook, LastMoveBrain()
