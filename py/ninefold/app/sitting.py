"""One game on the screen: its match, and all that the players have in hand or were told."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.ai.brain import Hint, Verdict
from ninefold.app.catalog import look_of
from ninefold.app.coach import Coach
from ninefold.app.review import Review
from ninefold.core.bits import mask_of
from ninefold.core.errors import IllegalMove
from ninefold.core.match import Match
from ninefold.core.rules import EMPTY, Move, Refusal
from ninefold.formats.record import write_line
from ninefold.formats.save import Save, SeatStyle
from ninefold.view import scene as marks
from ninefold.view.board.figures import owner, scene_of
from ninefold.view.html.access import AccessibleGrid
from ninefold.view.look import Hand
from ninefold.view.palette import Owner
from ninefold.view.scene import Scene, cells_holding

_NO_HELP = SeatStyle(0, 0, candidates=False, warnings=False, hints=False)


class Par(NamedTuple):
    swaps: Sequence[str]
    lower_bound: int


def owners_of(styles: Sequence[SeatStyle]) -> list[Owner]:
    return [owner(style.colour, style.emblem) for style in styles]


def save_of(match: Match, earlier: Save, now: float) -> Save:
    return replace(
        earlier,
        record=write_line(match),
        cursor=match.ply,
        revision=earlier.revision + 1,
        updated=now,
        over=match.turn is None,
        winners=tuple(match.winners),
    )


class Sitting:
    def __init__(self, match: Match, save: Save, coach: Coach | None = None) -> None:
        self.match = match
        self.save = save
        self.coach = coach
        self.look = look_of(match)
        self.grid = AccessibleGrid(match.rules)

        self.revision = 0  # rises with every change, so that an answer to an older one is dropped
        self.saved_revision = 0
        self.saved_text: str | None = None  # anything else in its slot came from another tab

        self.shown = match  # or an earlier position, while the history is looked through
        self.cursor = 0  # the cell that takes the keyboard's focus
        self.shelf = 0
        self.par: Par | None = None
        self.review: Review | None = None
        self._reset()

    def _reset(self) -> None:
        self.hand = Hand()
        self.hover: Hand | None = None  # what the hand would be, if the pointer went down
        self.refusal: Refusal | None = None
        self.answer = ""  # to a question in the move box
        self.wants_hint = False
        self.wants_solution = False
        self.hint: Hint | None = None
        self.verdict: Verdict | None = None  # in a puzzle, whether the win still holds
        self.still = scene_of(self.look, self.shown, owners_of(self.save.styles))

    def changed(self) -> None:
        self.revision += 1
        self.shown = self.match
        if self.review and self.review.match.moves != self.match.moves:
            self.review = None
        self._reset()

    def look_at(self, ply: int) -> None:
        ply = min(max(ply, 0), self.match.ply)
        self.shown = self.match if ply == self.match.ply else self.match.at(ply)
        self._reset()

    def hold(self, hand: Hand) -> None:
        self.hand, self.hover, self.refusal, self.answer = hand, None, None, ""

    @property
    def looking_back(self) -> bool:
        return self.shown is not self.match

    @property
    def computer_to_move(self) -> bool:
        if self.coach:
            return self.coach.own_move(self.match) is not None
        return self._is_computers(self.match.turn)

    @property
    def takes_moves(self) -> bool:
        return not (self.match.turn is None or self.looking_back or self.computer_to_move)

    @property
    def help(self) -> SeatStyle:
        """The help that the mover gets. Hidden dead cells override every seat's."""
        turn = self.match.turn
        if turn is None or not self.takes_moves or self.look.keeps_secrets(self.match.position):
            return _NO_HELP
        style = self.save.styles[turn]
        return replace(style, warnings=False, hints=False) if self.coach else style

    def undo_target(self) -> int | None:
        """The last decision that a person made."""
        if self.coach:
            return None
        earlier = range(self.match.ply - 1, -1, -1)
        return next((ply for ply in earlier if not self._is_computers(self._turn_at(ply))), None)

    def redo_target(self) -> int | None:
        """The next decision that a person has to make, or the end of the line."""
        later = range(self.match.ply + 1, len(self.match.line) + 1)
        if not later:
            return None
        return next((p for p in later if not self._is_computers(self._turn_at(p))), later[-1])

    def weighed_move(self) -> Move | None:
        """The move that awaits confirming, or else the one under the pointer."""
        return self.look.move_in(self.hand) or (self.hover and self.look.move_in(self.hover))

    def allows(self, move: Move) -> bool:
        try:
            self.match.check(move)
        except IllegalMove:
            return False
        return True

    def suggestion(self) -> Move | None:
        """The move that a hint or a review points at."""
        blame = self.review.blame_at(self.shown.ply) if self.review else None
        notation = blame.better if blame else self.hint.move if self.hint else ""
        return self.match.rules.parse(notation) if notation else None

    def marked_scene(self) -> Scene:
        """The position with its marks, but with no ghost: what a screen reader is told."""
        scene, hand, position = self.still, self.hand, self.shown.position
        scene = scene.marked(marks.CHOSEN, mask_of(hand.cells))
        if self.help.candidates and hand.piece is not None and not hand.cells:
            scene = scene.marked(marks.LIT, self.look.spots(position, hand.piece))
        if len(hand.cells) == 1 and (piece := position.pieces[hand.cells[0]]) != EMPTY:
            twins = cells_holding(position.pieces, piece) & ~mask_of(hand.cells)
            scene = scene.marked(marks.TWIN, twins)
        if self.refusal:
            scene = scene.marked(marks.CLASH, mask_of(self.refusal.cells))
        if suggestion := self.suggestion():
            scene = scene.marked(marks.POINTED, mask_of(suggestion.cells))
        return self.coach.decorate(scene, self.shown) if self.coach else scene

    def drawn_scene(self) -> Scene:
        scene, move = self.marked_scene(), self.weighed_move()
        suggestion = self.suggestion()
        if move is None and suggestion and suggestion.piece != EMPTY:
            move = suggestion
        return scene.with_ghosts(self.look.ghosts(self.shown.position, move)) if move else scene

    def _turn_at(self, ply: int) -> int | None:
        return self.match.positions[ply].turn

    def _is_computers(self, seat: int | None) -> bool:
        return seat is not None and self.match.seats[seat].level is not None
