"""From a choice to a move. Tapped, typed and computer moves all end in `make`."""

from ninefold.app.sitting import owners_of
from ninefold.app.state import App
from ninefold.core import notation
from ninefold.core.errors import IllegalMove
from ninefold.core.rules import EMPTY, Move, Refusal
from ninefold.view.board import motion
from ninefold.view.board.layout import FINGERTIP
from ninefold.view.look import Hand
from ninefold.view.speech import narration, sounds


def obstacle(app: App) -> str:
    """Why no person can move just now."""
    sitting = app.sitting
    if app.mode.view_only:
        return "This game is for viewing only."
    if sitting.looking_back:
        return "This is an earlier position. Go to the latest move, or play on from here."
    if sitting.match.turn is None:
        return "The game is over."
    if sitting.computer_to_move:
        return f"It is {narration.seat_names(sitting.match.seats)[sitting.match.turn]}’s turn."
    return ""


def choose_cell(app: App, cell: int) -> None:
    sitting = app.sitting
    sitting.cursor = cell
    if not obstacle(app):
        offer(app, sitting.look.choose_cell(sitting.hand, cell))


def hand_with_piece(app: App, piece: int) -> Hand:
    hand, pieces = app.sitting.hand, app.sitting.match.position.pieces
    if hand.cells and pieces[hand.cells[0]] == EMPTY:
        return Hand(hand.cells, piece)
    return Hand() if hand.piece == piece else Hand((), piece)


def offer(app: App, hand: Hand) -> None:
    """Take a choice in hand. A whole move is made, unless it has to be chosen twice."""
    sitting = app.sitting
    move = sitting.look.move_in(hand)
    if move is None:
        sitting.hold(hand)
        return
    # With dead cells hidden, an illegal move waits like any other and gives nothing away.
    plausible = sitting.allows(move) or sitting.look.keeps_secrets(sitting.match.position)
    if hand != sitting.hand and plausible and (warning(app, move) or _confirms(app)):
        sitting.hold(hand)
        app.say(f"{warning(app, move)} Choose it again to play {move}.".strip())
    else:
        attempt(app, move)


def warning(app: App, move: Move) -> str:
    sitting = app.sitting
    if not (sitting.help.warnings and sitting.allows(move)):
        return ""
    return sitting.look.warning(sitting.match.position, move)


def attempt(app: App, move: str | Move) -> bool:
    """A person's move. True if it was made."""
    sitting = app.sitting
    match, coach = sitting.match, sitting.coach
    text = str(move)
    resigning = notation.parts(text)[:1] == ["resign"] and not (coach or app.mode.view_only)
    try:
        if not resigning and obstacle(app):
            raise IllegalMove(obstacle(app))
        if coach:
            _consult(app, match.rules.parse(text))
        make(app, text)
    except IllegalMove as error:
        refuse(app, Refusal(str(error), error.cells))
        return False
    return True


def refuse(app: App, refusal: Refusal) -> None:
    sitting = app.sitting
    hand = sitting.hand
    if sitting.look.move_in(hand):  # it was waiting to be confirmed
        hand = Hand(hand.cells[:1])
    sitting.hold(Hand() if sitting.coach else hand)
    sitting.refusal = refusal
    if refusal.cells:
        layout = app.stage.layout(sitting.look)
        app.stage.camera = layout.framing(refusal.cells[0], (hand.cells or refusal.cells)[0])
    app.refusals += 1
    app.sound(sounds.REFUSAL)


def make(app: App, move: str | Move) -> None:
    sitting, stage = app.sitting, app.stage
    match = sitting.match
    before = sitting.still
    played = match.play(move)
    sitting.changed()
    stage.clear()

    app.say(narration.last_move(sitting.look, match))
    if not app.surroundings.calm:
        stage.motions = motion.motions_of(match.report(), before, sitting.still, app.now())
    if played.cells and stage.camera.zoom > 1 and not stage.gestures.pressed:
        stage.camera = stage.layout(sitting.look).showing(played.cells[0])
    if match.turn is None:
        _finish(app)
    else:
        app.sound(sounds.sound_of(match))


def _consult(app: App, move: Move) -> None:
    sitting = app.sitting
    assert sitting.coach is not None
    if sitting.allows(move) and (objection := sitting.coach.objection(sitting.match, move)):
        raise IllegalMove(objection)
    sitting.coach.saw(sitting.match, move)


def _finish(app: App) -> None:
    sitting = app.sitting
    match = sitting.match
    app.sound(sounds.sound_of(match))
    app.say(narration.final_score(sitting.look, match))
    if match.winners and not app.surroundings.calm:
        owners = owners_of(sitting.save.styles)
        winners = [owners[seat] for seat in match.winners]
        app.stage.motions.append(motion.celebration(winners, app.now()))


def _confirms(app: App) -> bool:
    if app.settings.confirm != "auto":
        return app.settings.confirm == "always"
    return app.stage.by_touch and app.stage.layout(app.sitting.look).fitted_cell < FINGERTIP
