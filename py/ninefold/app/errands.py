"""The searches that the page is waiting for, run one at a time.

What is wanted follows from the app's state alone. An answer counts only if the same errand is
still wanted when it comes, so nothing lands after an undo or in another game.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ninefold.ai.brain import Hint, Puzzle, Verdict
from ninefold.app import jobs, moves, routes, seating
from ninefold.app.review import Review
from ninefold.app.sitting import Par
from ninefold.app.state import App
from ninefold.core.dice import Dice
from ninefold.core.match import Match
from ninefold.formats import record

_MOVE_SECONDS = 2.0
_PAR_SECONDS = 5.0
_VERDICT_SECONDS = 0.5
_SECONDS_WITHOUT_WORKER = 0.15  # the page stands still meanwhile
_PAUSE = 0.45  # an instant reply is hard to follow


class Errand(NamedTuple):
    purpose: tuple[object, ...]
    request: Callable[[], jobs.Request] | None  # None for a move that needs no search
    finish: Callable[[Any], None]
    pause: float = 0


def wanted(app: App) -> list[Errand]:
    """The most pressing first."""
    if key := app.awaited_puzzle:
        request = partial(routes.puzzle_request, key)
        return [Errand((key,), request, lambda made: routes.set_puzzle(app, key, Puzzle(*made)))]
    if not app.playing:
        return []
    errands = [_move(app), _hint(app), _puzzle_verdict(app), _review(app), _par(app)]
    return [errand for errand in errands if errand]


def _request(job: str, match: Match, seconds: float, **more: int) -> jobs.Request:
    return {"job": job, "record": record.write(match), "seconds": seconds, **more}


def _move(app: App) -> Errand | None:
    sitting = app.sitting
    match, coach = sitting.match, sitting.coach
    if not sitting.computer_to_move or sitting.looking_back or app.mode.view_only:
        return None
    assert match.turn is not None
    purpose = "move", sitting, sitting.revision
    if coach:
        scripted = str(coach.own_move(match))
        return Errand(purpose, None, lambda _: moves.make(app, scripted), coach.pace)
    level = match.seats[match.turn].level or 1
    seed = Dice(f"{sitting.save.slot} {match.ply}").below(2**31)
    request = partial(_request, "choose", match, _MOVE_SECONDS, level=level, seed=seed)
    return Errand(purpose, request, partial(moves.make, app), _PAUSE)


def _hint(app: App) -> Errand | None:
    sitting = app.sitting
    if not sitting.wants_hint:
        return None

    def finish(answer: Any) -> None:
        hint = sitting.hint = Hint(*answer)
        sitting.wants_hint = False
        app.say(f"Hint: {hint.move}. {hint.why} {'Proven' if hint.proven else 'Estimated'}.")

    request = partial(_request, "hint", sitting.match, _MOVE_SECONDS)
    return Errand(("hint", sitting, sitting.revision), request, finish)


def _puzzle_verdict(app: App) -> Errand | None:
    sitting = app.sitting
    match = sitting.match
    defended = sitting.save.puzzle and len(match.seats) > 1
    if not (defended and match.ply and sitting.takes_moves) or sitting.verdict:
        return None

    def finish(answer: Any) -> None:
        sitting.verdict = Verdict(*answer)

    request = partial(_request, "judge", match, _MOVE_SECONDS)
    return Errand(("verdict", sitting, sitting.revision), request, finish)


def _review(app: App) -> Errand | None:
    review = app.sitting.review
    if review is None or (ply := review.next_ply) is None:
        return None

    def request() -> jobs.Request:
        return _request("judge", review.match.at(ply), _VERDICT_SECONDS)

    return Errand((review, ply), request, partial(_add_verdict, app, review))


def _add_verdict(app: App, review: Review, answer: Any) -> None:
    review.add(Verdict(*answer))
    if review.complete:
        app.say(" ".join(["The review is complete.", *(blame.why for blame in review.blames)]))


def _par(app: App) -> Errand | None:
    sitting = app.sitting
    if not sitting.look.has_par() or sitting.par or sitting.coach:
        return None
    if sitting.save.par is not None and not sitting.wants_solution:
        return None  # a puzzle comes with its par

    def finish(answer: Any) -> None:
        sitting.par = Par(*answer)
        if sitting.wants_solution:
            seating.show_solution(app)

    def request() -> jobs.Request:
        return _request("solve", sitting.match.at(0), _PAR_SECONDS)

    return Errand(("par", sitting), request, finish)


class Runner:
    """`then` wraps each callback, so that the page is saved and drawn after it."""

    def __init__(self, app: App, then: Callable[[Callable[[], None]], None]) -> None:
        self._app = app
        self._then = then
        self._busy = False
        self._worker_works = True

    def wake(self) -> None:
        errand = None if self._busy else next(iter(wanted(self._app)), None)
        if errand is None:
            return
        self._busy = True
        due = self._app.now() + errand.pause
        if errand.request is None:
            self._deliver(errand, due, None)
        elif self._worker_works:
            request = errand.request()
            receive = partial(self._receive, errand, request, due)
            self._app.device.worker.ask(json.dumps(request), receive)
        else:
            self._receive(errand, errand.request(), due, None)

    def _receive(self, errand: Errand, request: jobs.Request, due: float, text: str | None) -> None:
        if text is not None:
            self._deliver(errand, due, json.loads(text))
            return
        self._worker_works = False

        def search_here() -> None:
            self._deliver(errand, due, jobs.run({**request, "seconds": _SECONDS_WITHOUT_WORKER}))

        self._app.device.clock.later(0.05, search_here)  # after the page has drawn the last move

    def _deliver(self, errand: Errand, due: float, answer: Any) -> None:
        def finish() -> None:
            if any(other.purpose == errand.purpose for other in wanted(self._app)):
                errand.finish(answer)

        def arrive() -> None:
            self._busy = False
            self._then(finish)

        delay = min(max(due - self._app.now(), 0), errand.pause)
        self._app.device.clock.later(delay, arrive)
