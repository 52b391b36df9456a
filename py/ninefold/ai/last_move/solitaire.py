"""Isoku alone: keep all 81 pyramids placeable, and failing that place as many as may be."""

from typing import NamedTuple

from ninefold.ai.budget import Budget, OutOfBudgetError
from ninefold.ai.last_move.full_board import full_board
from ninefold.ai.last_move.placements import clashes_of, move_of, random_placement
from ninefold.core.dice import Dice
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move

STEPS = 8_000
TRIAL_GAMES = 60


class Outlook(NamedTuple):
    move: Move
    can_fill: bool | None  # None when the search could not tell


def outlook(rules: LastMoveRules, board: Board, seconds: float, seed: int) -> Outlook:
    budget = Budget(STEPS, seconds)
    dice = Dice(seed)
    try:
        moves = full_board(rules, board, budget.share(0.9), dice)
    except OutOfBudgetError:
        return Outlook(_longest_lasting(rules, board, budget, dice), None)
    if moves is None:
        return Outlook(_longest_lasting(rules, board, budget, dice), False)
    # The search begins where there is least choice, as a person would.
    return Outlook(moves[0], True)


def _longest_lasting(rules: LastMoveRules, board: Board, budget: Budget, dice: Dice) -> Move:
    """The first move of the longest of some random games."""
    games = [_random_game(rules, board.legal, dice)]
    while len(games) < TRIAL_GAMES and budget.take():
        games.append(_random_game(rules, board.legal, dice))
    return move_of(rules, max(games, key=len)[0])


def _random_game(rules: LastMoveRules, legal: int, dice: Dice) -> list[int]:
    placed = []
    while legal:
        placed.append(random_placement(rules, legal, dice))
        legal &= ~clashes_of(rules, placed[-1])
    return placed
