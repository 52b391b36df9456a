"""Rules, lessons, the mirror proof, puzzles and review."""

from ninefold.app import moves, routes, seating
from ninefold.app.catalog import CATALOG, entry_of
from ninefold.app.coach import Teacher
from ninefold.app.commands.registry import command
from ninefold.app.mirror import MirrorCoach
from ninefold.app.puzzles import PuzzleKey
from ninefold.app.review import Review
from ninefold.app.state import App
from ninefold.core.match import Match, Seat
from ninefold.core.placement import LastMoveRules


@command
def rules(app: App, game: str) -> None:
    app.dialog, app.rules_of = "rules", game


@command
def lesson(app: App, game: str) -> None:
    entry = CATALOG[game]
    plan = entry.look.guide.lesson
    seats = [Seat(app.settings.regulars[0].name), Seat("Opponent")][: plan.seats]
    no_lesson(app, game)
    match = Match(entry.game(plan.seats, plan.options), seats, plan.start.split())
    seating.coach(app, match, Teacher(plan))


@command
def no_lesson(app: App, game: str) -> None:
    if game not in app.settings.introduced:
        app.settings.introduced.append(game)
        app.store_settings()


@command
def leave_coach(app: App, _: str) -> None:
    screen, sitting = app.behind_coach
    if screen == "play" and sitting:
        seating.sit(app, sitting)
    else:
        app.screen, app.open_sitting = screen, sitting


@command
def solution(app: App, _: str) -> None:
    app.dialog = ""
    if app.sitting.par:
        seating.show_solution(app)
    else:
        app.sitting.wants_solution = True


@command
def mirror(app: App, choice: str) -> None:
    game, _, index = choice.partition("/")
    proof = CATALOG[game].look.guide.proofs[int(index)]
    mirrored = CATALOG[game].game(2, proof.options)
    assert isinstance(mirrored, LastMoveRules)
    _face(app, MirrorCoach(mirrored, proof, learner_mirrors=False))


@command
def play_out(app: App, _: str) -> None:
    match, coach = app.sitting.match, _mirror_coach(app)
    while match.turn is not None:
        last = match.play(coach.next_move(match))
    match.undo()  # so that the last move is seen and heard
    app.sitting.changed()
    moves.make(app, last)


@command
def reveal_pairs(app: App, _: str) -> None:
    _mirror_coach(app).revealed = True


@command
def swap_seats(app: App, _: str) -> None:
    coach = _mirror_coach(app)
    _face(app, MirrorCoach(coach.rules, coach.proof, learner_mirrors=True))


@command
def new_puzzle(app: App, choice: str) -> None:
    game, _, grade = choice.partition("/")
    routes.go(app, PuzzleKey(game, grade, app.device.new_id()).fragment)


@command
def review(app: App, _: str) -> None:
    sitting = app.sitting
    app.dialog = ""
    if sitting.match.turn is not None:
        sitting.match.accept_help()
        sitting.changed()
    sitting.review = Review(sitting.match, entry_of(sitting.match).brain)
    app.say("Reviewing, from the last move back.")


@command
def pause_review(app: App, _: str) -> None:
    if app.sitting.review:
        app.sitting.review.stopped = not app.sitting.review.stopped


@command
def close_review(app: App, _: str) -> None:
    app.sitting.review = None
    app.sitting.look_at(app.sitting.match.ply)
    app.stage.clear()


def _face(app: App, coach: MirrorCoach) -> None:
    seating.coach(app, coach.new_match(app.settings.regulars[0].name), coach)


def _mirror_coach(app: App) -> MirrorCoach:
    coach = app.sitting.coach
    assert isinstance(coach, MirrorCoach)
    return coach
