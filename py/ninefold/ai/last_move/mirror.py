"""The mirror strategy for two seats: leave a position that is its own mirror image.

Then every move has a legal answer that restores the symmetry, so the answers never run out.
Only the legal placements need be symmetric. The pieces that led to them need not.
"""

from collections.abc import Iterator

from ninefold.ai.last_move.placements import clashes_of, move_of
from ninefold.core.bits import members
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move


def is_mirrored(rules: LastMoveRules, board: Board) -> bool:
    """Whether the seat to move loses to the mirror."""
    return _unanswered(rules, board) == 0


def mirror_move(rules: LastMoveRules, board: Board) -> Move | None:
    """A move that wins by the mirror, if there is one."""
    return next(
        (
            move
            for move in _candidates(rules, board)
            if is_mirrored(rules, rules.place(board, move))
        ),
        None,
    )


def _candidates(rules: LastMoveRules, board: Board) -> Iterator[Move]:
    unanswered = _unanswered(rules, board)
    if unanswered is None:
        yield from _openings(rules, board)
    elif unanswered:
        # The move must rule out every placement that has no answer, the first one among them.
        nearby = board.legal & clashes_of(rules, next(members(unanswered)))
        for placement in [*members(nearby & unanswered), *members(nearby & ~unanswered)]:
            if not unanswered & ~clashes_of(rules, placement):
                yield move_of(rules, placement)


def _openings(rules: LastMoveRules, board: Board) -> list[Move]:
    """The moves in the centre, with the usual one first."""
    assert rules.centre is not None
    moves = [rules.placement(rules.centre, p) for p in rules.candidates(board, rules.centre)]
    usual = rules.mirror_opening()
    return sorted(moves, key=lambda move: move != usual)


def _unanswered(rules: LastMoveRules, board: Board) -> int | None:
    """The legal placements whose answer is not legal, or None while nothing has an answer."""
    answered = 0
    for piece in rules.pieces:
        answer = rules.mirror(board, rules.placement(0, piece))
        if answer is None:
            return None
        # Cells count in reading order, so the opposite cells are the same bits backwards.
        backwards = f"{rules.spots(board, answer.piece):0{rules.area}b}"[::-1]
        answered |= int(backwards, 2) << piece * rules.area
    return board.legal & ~answered
