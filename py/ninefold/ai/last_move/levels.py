"""Levels 1 to 4, which err as people do: they see only so far, and take what is plain to see."""

from ninefold.ai.budget import Budget
from ninefold.ai.last_move.placements import clashes_of, move_of, random_placement
from ninefold.ai.last_move.study import study
from ninefold.ai.search import Search
from ninefold.core.bits import members
from ninefold.core.dice import Dice
from ninefold.core.islands import Island, Kind, islands
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move

# A level counts the settled islands, and works out the rest if it has at most this many placements.
SIGHT = {2: 6, 3: 12, 4: 22}
STEPS = 4_000


def move_at_level(
    rules: LastMoveRules, board: Board, level: int, seconds: float, seed: int
) -> Search[Move]:
    """Level 1, which is for a small child, plays at random."""
    dice = Dice(seed)
    if level not in SIGHT:
        return move_of(rules, random_placement(rules, board.legal, dice))
    found = islands(rules, board)
    if found is not None:
        if last := _last_move(rules, board):
            return last
        if sum(_to_work_out(island, rules.seats) for island in found) <= SIGHT[level]:
            finding = yield from study(rules, board, Budget(STEPS, seconds), seed)
            return finding.move
    return _plain_move(rules, board, dice)


def _to_work_out(island: Island, seats: int) -> int:
    """An island's placements, unless it can be counted. Odd or even is enough only for two."""
    is_counted = island.kind is not Kind.OPEN if seats == 2 else island.moves is not None
    return 0 if is_counted else island.placements.bit_count()


def _last_move(rules: LastMoveRules, board: Board) -> Move | None:
    """A move that wins at once."""
    for placement in members(board.legal):
        if not board.legal & ~clashes_of(rules, placement):
            return move_of(rules, placement)
    return None


def _plain_move(rules: LastMoveRules, board: Board, dice: Dice) -> Move:
    """A cell that only one piece fits, as a Sudoku solver would choose, or else any move."""
    one_or_more = two_or_more = 0
    for piece in rules.pieces:
        spots = rules.spots(board, piece)
        two_or_more |= one_or_more & spots
        one_or_more |= spots
    if just_one := one_or_more & ~two_or_more:
        cell = dice.choice(list(members(just_one)))
        return rules.placement(cell, rules.candidates(board, cell)[0])
    return move_of(rules, random_placement(rules, board.legal, dice))
