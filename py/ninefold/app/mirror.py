"""The mirror proof, playable: lose to it, see the pairs, then win with it."""

from collections.abc import Sequence

from ninefold.app.coach import Action, Coach
from ninefold.core.dice import Dice
from ninefold.core.match import Match, Seat
from ninefold.core.placement import Board, LastMoveRules
from ninefold.core.rules import Move
from ninefold.view.guide import Proof
from ninefold.view.scene import Scene


class MirrorCoach(Coach):
    title = "The mirror proof"
    pace = 0.45

    def __init__(self, rules: LastMoveRules, proof: Proof, *, learner_mirrors: bool) -> None:
        self.rules = rules
        self.proof = proof
        self.revealed = learner_mirrors
        self._learner_mirrors = learner_mirrors
        self._mirror_seat = 0 if rules.mirror_opening() else 1
        self._learner = self._mirror_seat if learner_mirrors else 1 - self._mirror_seat

    def new_match(self, name: str) -> Match:
        other = Seat("Challenger" if self._learner_mirrors else "Mirror")
        return Match(self.rules, [other, Seat(name)] if self._learner else [Seat(name), other])

    def next_move(self, match: Match) -> Move:
        """The mirror's answer, or any move at all for the seat that faces it."""
        if match.turn != self._mirror_seat:
            return Dice(" ".join(map(str, match.moves))).choice(match.legal_moves())
        board = match.position
        assert isinstance(board, Board)
        last = match.line[match.ply - 1] if match.ply else None
        move = self.rules.mirror(board, last) if last else self.rules.mirror_opening()
        assert move is not None
        return move

    def words(self, match: Match) -> str:
        if self._learner_mirrors:
            if wanted := self.wanted(match):
                task = "Answer in the opposite cell" if match.ply else "Take the centre"
                return f"{task}: {wanted}. {self.proof.pairing}"
            if match.turn is None:
                return "You always had an answer, so the last move was yours. That is the proof."
            return "Whatever the challenger plays, its opposite will be free."
        if self.revealed:
            return (
                "Each line joins a move to its answer, in the cell opposite through the centre. "
                + self.proof.pairing
            )
        if match.turn is None:
            return "You lost, and nothing that you tried could have won. Can you see how?"
        return "Try to make the last move. Watch where each reply lands."

    def own_move(self, match: Match) -> str | None:
        return None if match.turn in (None, self._learner) else str(self.next_move(match))

    def wanted(self, match: Match) -> Move | None:
        mirroring = self._learner_mirrors and match.turn == self._learner
        return self.next_move(match) if mirroring else None

    def objection(self, match: Match, move: Move) -> str:
        wanted = self.wanted(match)
        return f"That breaks the mirror. Its move is {wanted}." if wanted and move != wanted else ""

    def actions(self, match: Match) -> Sequence[Action]:
        if match.turn is not None:
            return [Action("Play it out for me", "play-out")]
        if not self.revealed:
            return [Action("Show the pairs", "reveal-pairs")]
        return [] if self._learner_mirrors else [Action("Swap seats", "swap-seats")]

    def decorate(self, scene: Scene, match: Match) -> Scene:
        if not self.revealed:
            return scene
        cells = [move.cells[0] for move in match.moves][1 - self._mirror_seat :]
        pairs = tuple(zip(cells[::2], cells[1::2], strict=False))
        return super().decorate(scene, match)._replace(pairs=pairs)
