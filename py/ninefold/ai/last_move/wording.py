"""The one sentence that says why a hint's move is worth playing."""

from ninefold.ai.last_move.study import Basis, Finding
from ninefold.core.clash_graph import ClashGraph
from ninefold.core.placement import Board, LastMoveRules


def reason(rules: LastMoveRules, board: Board, finding: Finding) -> str:
    if finding.basis is Basis.GUESS:
        return "The end is too far off to tell good moves from bad, so this is only a suggestion."
    if finding.basis is Basis.TRIALS:
        return "This move did best in trial games, but it is not sure to win."
    if finding.standing[0] == 1:
        return _why_it_wins(rules, rules.place(board, finding.move), finding)
    if finding.basis is Basis.MIRROR:
        return "Your opponent can win by mirroring every move, so play on and hope for a slip."
    rival = "your opponent" if rules.seats == 2 else "another player"
    return f"Every move loses if {rival} plays perfectly, so try this one and hope for a slip."


def _why_it_wins(rules: LastMoveRules, after: Board, finding: Finding) -> str:
    if not after.legal:
        return "Nothing can be placed after this, so it wins at once."
    if finding.basis is Basis.MIRROR:
        if finding.move.cells == (rules.centre,):
            return "Take the centre, then mirror every move, and you will always have an answer."
        return "After this every move has a mirror image, so you will always have an answer."
    graph = ClashGraph(rules, after.legal)
    if length := graph.fixed_length(graph.whole):
        return f"This leaves room for exactly {length} more placements, and the last is yours."
    rivals = "your opponent does" if rules.seats == 2 else "the others do"
    return f"After this you can force the last placement, whatever {rivals}."
