"""Why a move threw a win away, and why another would have kept it. Neither needs a search."""

from ninefold.ai.brain import Mistake, Verdict
from ninefold.ai.last_move.counting import Count, cells_of, count, is_balanced, open_islands
from ninefold.ai.last_move.hint_reasons import Reason
from ninefold.ai.last_move.mirror import is_mirrored
from ninefold.core.match import Match
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move
from ninefold.text import msg, plural, sentences


def explained(mistake: Mistake, match: Match, verdict_after: Verdict | None) -> Mistake:
    """A proven mistake with its reasons. An estimate or a resignation is left as it is."""
    rules, board, played = match.rules, match.positions[mistake.ply], match.line[mistake.ply]
    assert isinstance(rules, LastMoveRules)
    assert isinstance(board, Board)
    if not (mistake.proven and played.cells and verdict_after):
        return mistake
    loses = _why_it_loses(rules, board, played, verdict_after.best)
    wins = _why_it_wins(rules, board, rules.parse(mistake.better))
    return mistake._replace(why=sentences(loses.why, wins), cells=loses.cells)


def _why_it_loses(rules: LastMoveRules, board: Board, played: Move, reply: str) -> Reason:
    after, move = rules.place(board, played), str(played)
    if counted := count(rules, after):
        if counted.moves is not None:
            why = plural(
                "{move} left exactly {count} move, which loses.",
                "{move} left exactly {count} moves, which loses.",
                counted.moves,
                move=move,
            )
        else:
            why = plural(
                "{move} left {count} odd island and none open.",
                "{move} left {count} odd islands and none open.",
                counted.odd_islands,
                move=move,
            )
        return Reason(why, counted.cells)
    still_open = open_islands(rules, after)
    answered = rules.place(after, rules.parse(reply))
    settled = count(rules, answered)
    if len(still_open) == 1 and settled and settled.winner == rules.seats - 1:
        why = msg("{move} left one open island, for {reply} to settle.", move=move, reply=reply)
        return Reason(why, cells_of(still_open))
    if is_balanced(rules, answered):
        why = msg("{move} let {reply} balance two open islands.", move=move, reply=reply)
        return Reason(why, cells_of(open_islands(rules, answered)))
    why = msg("{move} threw away a certain win.", move=move)
    return Reason(why, cells_of(open_islands(rules, board)) or played.cells)


def _why_it_wins(rules: LastMoveRules, board: Board, better: Move) -> str:
    after, move = rules.place(board, better), str(better)
    if not after.legal:
        return msg("{move} wins at once.", move=move)
    if counted := count(rules, after):
        return _wins_by_count(move, counted)
    if is_mirrored(rules, after):
        return msg("{move} wins by the mirror.", move=move)
    if is_balanced(rules, after):
        return msg("{move} wins by balancing two open islands.", move=move)
    return msg("Only the search shows why {move} wins.", move=move)


def _wins_by_count(move: str, counted: Count) -> str:
    if counted.moves is not None:
        return plural(
            "{move} wins by leaving exactly {count} move.",
            "{move} wins by leaving exactly {count} moves.",
            counted.moves,
            move=move,
        )
    if not counted.odd_islands:
        return msg("{move} wins by leaving only even islands.", move=move)
    return plural(
        "{move} wins by leaving {count} odd island.",
        "{move} wins by leaving {count} odd islands.",
        counted.odd_islands,
        move=move,
    )
