"""The move box, which takes a move, a question or an order."""

from ninefold.app.open_game import moves
from ninefold.app.open_game.game import OpenGame
from ninefold.app.open_game.hints import ask_for_hint
from ninefold.app.open_game.history import redo, undo
from ninefold.app.state import App, Focus
from ninefold.core.errors import IllegalMove
from ninefold.core.rules import Refusal
from ninefold.view.speech.questions import Oracle

_ORDERS = {"undo": undo, "redo": redo, "hint": ask_for_hint}


def type_move(game: OpenGame, text: str) -> None:
    game.typed = text


def enter(app: App) -> None:
    """Act on what was typed. What is refused stays in the box, to be mended."""
    game = app.game
    text = game.typed.strip()
    if not text:
        return
    if order := _ORDERS.get(text.lower()):
        game.typed, game.turn.refusal = "", None
        order(app)
        return
    try:
        answer = oracle_of(game).answer(text)
    except IllegalMove as error:
        moves.refuse(app, Refusal(error.message))
        return
    if answer is not None:
        game.typed, game.turn.answer, game.turn.refusal = "", answer, None
        app.say(answer)
    elif moves.attempt(app, text):
        game.typed = ""
    else:
        app.focus(Focus.MOVE_BOX)


def oracle_of(game: OpenGame) -> Oracle:
    return Oracle(game.look, game.shown, game.bare_scene)
