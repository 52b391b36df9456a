"""Puzzles that ask for the winning move.

Links and the daily puzzle hold only a grade and a seed, so nothing here may ever change what they
give. A puzzle depends on the dice and on facts of the game, never on how the solver finds them.
"""

from typing import NamedTuple

from ninefold.ai.brain import GRADES, Puzzle
from ninefold.ai.budget import Budget
from ninefold.ai.last_move.graph import ClashGraph
from ninefold.ai.last_move.placements import clashes_of, move_of, random_placement
from ninefold.ai.last_move.solver import Solver
from ninefold.core.dice import Dice
from ninefold.core.errors import quote
from ninefold.core.placement import LastMoveRules


class _Grade(NamedTuple):
    moves: range  # how many are legal
    odds: int  # at most one in this many wins
    depth: int  # the defender can make the game last this many moves, the winning one included


_GRADES = dict(
    zip(
        GRADES,
        (_Grade(range(6, 11), 4, 3), _Grade(range(13, 19), 7, 5), _Grade(range(22, 31), 12, 7)),
        strict=True,
    )
)


def winning_move_puzzle(rules: LastMoveRules, grade: str, seed: str) -> Puzzle:
    """The first position in a series of random games that fits the grade."""
    if grade not in _GRADES:
        raise ValueError(f"{quote(grade)} is not a grade. The grades are {', '.join(GRADES)}.")
    wanted = _GRADES[grade]
    dice = Dice(f"{rules.key} {grade} {seed}")
    empty = rules.starting_board(())
    while True:
        legal = empty.legal
        placed: list[int] = []
        while legal.bit_count() >= wanted.moves.start:
            if legal.bit_count() in wanted.moves and _fits(ClashGraph(rules, legal), wanted):
                moves = sorted((move_of(rules, p) for p in placed), key=lambda move: move.cells)
                return Puzzle(tuple(map(str, moves)), rules.seats)
            placed.append(random_placement(rules, legal, dice))
            legal &= ~clashes_of(rules, placed[-1])


def _fits(graph: ClashGraph, grade: _Grade) -> bool:
    solver = Solver(graph, Budget())
    winning = [after for after in graph.spared if solver.is_lost(after)]
    if not 0 < len(winning) * grade.odds <= len(graph.nodes):
        return False
    return not _wins_within(graph, solver, graph.whole, grade.depth - 2)


def _wins_within(graph: ClashGraph, solver: Solver, left: int, moves: int) -> bool:
    """Whether the seat to move can force the last placement in so many moves, counting both."""
    successors = graph.successors(left)
    if moves == 1 or 0 in successors:
        return 0 in successors
    return any(
        all(_wins_within(graph, solver, reply, moves - 2) for reply in graph.successors(after))
        for after in successors
        if solver.is_lost(after)
    )
