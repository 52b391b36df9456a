"""Isoku alone: keep all 81 pyramids placeable, and failing that place as many as may be."""

from typing import NamedTuple

from ninefold.ai.budget import Budget, OutOfBudgetError
from ninefold.ai.last_move.full_board import full_board
from ninefold.ai.last_move.placements import clashes_of, move_of
from ninefold.core.bits import members
from ninefold.core.dice import Dice
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move

STEPS = 15_000


class Outlook(NamedTuple):
    move: Move
    can_fill: bool | None  # None when the search could not tell


def outlook(rules: LastMoveRules, board: Board, seconds: float, seed: int) -> Outlook:
    try:
        moves = full_board(rules, board, Budget(STEPS, seconds), Dice(seed))
    except OutOfBudgetError:
        return Outlook(_roomiest(rules, board), None)
    if moves is None:
        return Outlook(_roomiest(rules, board), False)
    # The search begins where there is least choice, as a person would.
    return Outlook(moves[0], True)


def _roomiest(rules: LastMoveRules, board: Board) -> Move:
    """The move that rules out the fewest others."""
    legal = board.legal
    return move_of(
        rules, min(members(legal), key=lambda p: (legal & clashes_of(rules, p)).bit_count())
    )
