"""The commands of a game in play."""

from ninefold.app import moves, seating, touch
from ninefold.app.commands.registry import command, field
from ninefold.app.state import App
from ninefold.core.dice import Dice
from ninefold.core.errors import IllegalMove
from ninefold.core.match import Match
from ninefold.core.rules import Refusal
from ninefold.view.look import Hand
from ninefold.view.speech import narration, sounds
from ninefold.view.speech.questions import Oracle


@command
def piece(app: App, number: str) -> None:
    if not moves.obstacle(app):
        moves.offer(app, moves.hand_with_piece(app, int(number)))


@command
def shelf(app: App, index: str) -> None:
    app.sitting.shelf = int(index)


@command
def play(app: App, move: str) -> None:
    app.dialog = ""
    moves.attempt(app, move)


@command
def put_down(app: App, _: str) -> None:
    app.sitting.hold(Hand())


@field
def typed(app: App, _: str, text: str) -> None:
    app.typed = text


@command
def enter(app: App, _: str) -> None:
    """The move box holds a move, a question or an order. What is refused stays, to be mended."""
    sitting, text = app.sitting, app.typed.strip()
    if not text:
        return
    if order := {"undo": undo, "redo": redo, "hint": hint}.get(text.lower()):
        app.typed, sitting.refusal = "", None
        order(app, "")
        return
    try:
        answer = Oracle(sitting.look, sitting.shown, sitting.still).answer(text)
    except IllegalMove as error:
        moves.refuse(app, Refusal(str(error)))
        return
    if answer is not None:
        sitting.answer, sitting.refusal, app.typed = answer, None, ""
        app.say(answer)
    elif moves.attempt(app, text):
        app.typed = ""
    else:
        app.focus = "move box"


@command
def undo(app: App, _: str) -> None:
    _move_cursor(app, app.sitting.undo_target(), "Undone.")


@command
def redo(app: App, _: str) -> None:
    _move_cursor(app, app.sitting.redo_target(), "Redone.")


@command
def hint(app: App, _: str) -> None:
    sitting = app.sitting
    if not sitting.help.hints or app.mode.view_only:
        app.say("No hint can be given here.")
        return
    was_practice = sitting.match.practice
    sitting.match.accept_help()
    if sitting.match.practice != was_practice:
        sitting.changed()
        _mention_practice(app)
    sitting.hold(Hand())
    sitting.wants_hint = True


@command
def look(app: App, ply: str) -> None:
    sitting = app.sitting
    sitting.look_at(int(ply))
    app.stage.clear()
    app.say(narration.last_move(sitting.look, sitting.shown))


@command
def step(app: App, by: str) -> None:
    look(app, str(app.sitting.shown.ply + int(by)))


@command
def play_on(app: App, _: str) -> None:
    """A game in progress is taken back, and can be redone. Any other goes on in a copy."""
    sitting = app.sitting
    if sitting.match.turn is not None and not sitting.review:
        _move_cursor(app, sitting.shown.ply, "Taken back.")
        return
    branch = sitting.shown.at(sitting.shown.ply)
    del branch.line[branch.ply :]
    branch.id = app.device.new_id()
    branch.accept_help()
    seating.begin(app, app.new_save(branch, sitting.save.styles))
    app.tell("This is a copy. The game that you were looking at is unchanged.")


@command
def rematch(app: App, _: str) -> None:
    """The same game, with the next seat starting. Cards are dealt again."""
    match, styles = app.sitting.match, app.sitting.save.styles
    match_id = app.device.new_id()
    start = match.rules.random_start(Dice(match_id)) or match.start
    again = Match(match.rules, [*match.seats[1:], match.seats[0]], start, id=match_id)
    seating.begin(app, app.new_save(again, [*styles[1:], styles[0]]))


@command
def zoom(app: App, _: str) -> None:
    sitting = app.sitting
    touch.toggle_zoom(app, app.stage.layout(sitting.look).cell_rect(sitting.cursor).centre)


def _move_cursor(app: App, ply: int | None, word: str) -> None:
    if ply is None or app.mode.view_only:
        app.say(f"Nothing can be {word.lower()}")
        return
    sitting = app.sitting
    match = sitting.match
    was_practice = match.practice
    while match.ply > ply:
        match.undo()
    while match.ply < ply:
        match.redo()
    sitting.changed()
    app.stage.clear()
    app.sound(sounds.MOVE)
    app.say(f"{word} Last move: {narration.last_move(sitting.look, match)}" if ply else word)
    if match.practice != was_practice:
        _mention_practice(app)


def _mention_practice(app: App) -> None:
    if not app.sitting.match.rules.practice_can_win:
        app.tell("This game is now practice, and cannot be won.")
