"""The handling that the placement games share: a cell and a piece, in either order."""

from collections.abc import Sequence
from typing import Any, TypeVar

from ninefold.core.placement import Board, LastMoveRules, PlacementRules
from ninefold.core.rules import EMPTY, Move
from ninefold.text import msg, plural
from ninefold.view.look import Hand, Look, Shelf
from ninefold.view.scene import DEAD, cells_holding

R = TypeVar("R", bound=PlacementRules[Any])
L = TypeVar("L", bound=LastMoveRules)
B = TypeVar("B", bound=Board)

# One placement rules out at most 36 + 95 others, so with more left none can be the last.
_MOST_RULED_OUT = 132


class PlacingLook(Look[R, B]):
    def marks(self, position: B) -> dict[str, int]:
        return {} if self.keeps_secrets(position) else {DEAD: self.dead_cells(position)}

    def dead_cells(self, board: Board) -> int:
        return cells_holding(board.pieces, EMPTY) & ~self.rules.live_cells(board)

    def choose_cell(self, hand: Hand, cell: int) -> Hand:
        if hand.piece is None and hand.cells == (cell,):
            return Hand()
        return Hand((cell,), hand.piece)

    def move_in(self, hand: Hand) -> Move | None:
        if hand.piece is None or not hand.cells:
            return None
        return self.rules.placement(hand.cells[0], hand.piece)

    def ghosts(self, position: B, move: Move) -> dict[int, int]:
        return {cell: move.piece for cell in move.cells if position.pieces[cell] == EMPTY}

    def shelves(self) -> Sequence[Shelf]:
        return [Shelf("", "", self.rules.pieces)]

    def keeps_secrets(self, position: B) -> bool:
        return self.rules.hides_dead_cells and position.turn is not None

    def fits(self, position: B, cell: int) -> Sequence[int]:
        return self.rules.candidates(position, cell)

    def spots(self, position: B, piece: int) -> int:
        return self.rules.spots(position, piece)

    def prompt(self, hand: Hand) -> str:
        if hand.piece is not None:
            return msg(
                "Now choose a cell for the {piece}.", piece=self.rules.piece_names[hand.piece]
            )
        if hand.cells:
            return self.piece_prompt(self.rules.grid.names[hand.cells[0]])
        return self.first_prompt()

    def first_prompt(self) -> str:
        return msg("Choose a cell and a {noun}, in either order.", noun=self.rules.piece_noun)

    def piece_prompt(self, cell: str) -> str:
        return msg("Now choose a {noun} for {cell}.", noun=self.rules.piece_noun, cell=cell)


class LastMoveLook(PlacingLook[L, Board]):
    shows_scores = False

    def score_words(self, score: int) -> str:
        return plural("{count} piece", "{count} pieces", score)

    def warning(self, position: Board, move: Move) -> str:
        board = self.rules.after(position, move)
        if board.legal.bit_count() > _MOST_RULED_OUT:
            return ""
        for reply in self.rules.legal_moves(board):
            if not self.rules.place(board, reply).legal:
                return msg("The next player could then make the last move, and win.")
        return ""

    def ending(self, position: Board) -> str:
        return self.winning_ending() if position.winners else msg("Nothing can be placed.")

    def winning_ending(self) -> str:
        return msg("That was the last {noun} that could be placed.", noun=self.rules.piece_noun)
