"""A lesson: a few scripted steps, played on the real engine."""

from collections.abc import Sequence

from ninefold.app.activities.detour import Detour
from ninefold.app.catalog import CATALOG
from ninefold.app.open_game.game import OpenGame
from ninefold.app.open_game.holders import Holder, Person, Script
from ninefold.app.state import App
from ninefold.core.match import Match, Seat
from ninefold.core.rules import Move
from ninefold.text import msg
from ninefold.view.guide import Lesson

_LEARNER = 0  # the seat


class LessonActivity(Detour):
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._steps_done = 0

    def subtitle(self, match: Match) -> str:
        return msg("Lesson")

    def way_out_label(self, match: Match) -> str:
        return msg("Done") if self._is_finished else msg("Skip the lesson")

    def holders(self, match: Match) -> Sequence[Holder]:
        return [Person(), Script(self._reply, pause=0.7)][: len(match.seats)]

    def guidance(self, match: Match) -> str:
        steps = self._lesson.steps
        if match.turn not in (None, _LEARNER) and self._reply(match):
            return msg("Good. Now the other player moves.")
        if self._is_finished:
            return self._lesson.closing
        task = steps[self._steps_done].say
        number = self._steps_done + 1
        return msg("Step {number} of {total}. {task}", number=number, total=len(steps), task=task)

    def suggestion(self, game: OpenGame) -> Move | None:
        return None if game.looking_back else self._next_move(game.match)

    def objection(self, match: Match, move: Move) -> str:
        wanted = self._next_move(match)
        if wanted is None:
            return msg("The lesson is over.")
        if move != wanted:
            return msg("That is allowed, but this step asks for {move}.", move=str(wanted))
        return ""

    def saw(self, match: Match, move: Move) -> None:
        if move == self._next_move(match):
            self._steps_done += 1

    @property
    def _is_finished(self) -> bool:
        return self._steps_done == len(self._lesson.steps)

    def _next_move(self, match: Match) -> Move | None:
        if match.turn != _LEARNER or self._is_finished:
            return None
        return match.rules.parse(self._lesson.steps[self._steps_done].move)

    def _reply(self, match: Match) -> str:
        """The next of the moves that answer the learner's last, if any is left."""
        made = 0
        while match.positions[match.ply - made - 1].turn != _LEARNER:
            made += 1
        replies = self._lesson.steps[self._steps_done - 1].reply.split()
        return replies[made] if made < len(replies) else ""


def start_lesson(app: App, game: str) -> None:
    entry = CATALOG[game]
    lesson = entry.look.guide.lesson
    seats = [Seat(app.settings.players[0].name), Seat(msg("Opponent"))][: lesson.seats]
    skip_lesson(app, game)
    match = Match(entry.game(lesson.seats, lesson.options), seats, lesson.start.split())
    LessonActivity(lesson).begin(app, match)


def skip_lesson(app: App, game: str) -> None:
    """Offer this game's lesson no more."""
    if game not in app.settings.introduced:
        app.settings.introduced.append(game)
