"""The one sentence that says why a hint's move is worth playing."""

from ninefold.ai.last_move.study import Basis, Finding
from ninefold.core.clash_graph import ClashGraph
from ninefold.core.placement import Board, LastMoveRules
from ninefold.text import msg, plural


def reason(rules: LastMoveRules, board: Board, finding: Finding) -> str:
    if finding.basis is Basis.GUESS:
        return msg(
            "The end is too far off to tell good moves from bad, so this is only a suggestion."
        )
    if finding.basis is Basis.TRIALS:
        return msg("This move did best in trial games, but it is not sure to win.")
    if finding.standing[0] == 1:
        return _why_it_wins(rules, rules.place(board, finding.move), finding)
    if finding.basis is Basis.MIRROR:
        return msg("Your opponent can win by mirroring every move, so play on and hope for a slip.")
    return msg("Every move loses to perfect play, so try this one and hope for a slip.")


def _why_it_wins(rules: LastMoveRules, after: Board, finding: Finding) -> str:
    if not after.legal:
        return msg("Nothing can be placed after this, so it wins at once.")
    if finding.basis is Basis.MIRROR:
        if finding.move.cells == (rules.centre,):
            return msg(
                "Take the centre, then mirror every move, and you will always have an answer."
            )
        return msg("After this every move has a mirror image, so you will always have an answer.")
    graph = ClashGraph(rules, after.legal)
    if length := graph.fixed_length(graph.whole):
        return plural(
            "This leaves room for exactly {count} more placement, and the last is yours.",
            "This leaves room for exactly {count} more placements, and the last is yours.",
            length,
        )
    return msg("After this you can force the last placement, whatever is played against you.")
