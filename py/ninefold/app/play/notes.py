"""What the mover is told beside the board: refusals, previews, hints, par and guidance."""

from ninefold.app.activities.lesson import skip_lesson, start_lesson
from ninefold.app.activities.permissions import Allowed
from ninefold.app.activities.solution import show_solution
from ninefold.app.library.tiles import not_saving
from ninefold.app.open_game import moves
from ninefold.app.open_game.game import OpenGame
from ninefold.app.parts import caution
from ninefold.app.play.par import has_par, par_words
from ninefold.app.play.tabletop import on_tabletop
from ninefold.app.sharing.exports import download_record
from ninefold.app.state import App
from ninefold.core.rules import EMPTY, Move
from ninefold.text import msg
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, certainty, icon, icon_button
from ninefold.view.look import Hand
from ninefold.view.speech.narration import last_deed


def notes(app: App, game: OpenGame) -> Element:
    refusal = None
    if game.turn.refusal:
        refusal = el("p.refusal", icon("warning"), game.turn.refusal.reason, data_key=game.refusals)
    return el(
        "div.notes",
        _guidance(game),
        # A dialog has an alert of its own, and the page never has two.
        el("div", refusal, role=None if app.dialog else "alert"),
        None if refusal else _latest(app, game),
        _ledger(game) if game.activity.panel(game) is None else None,
        _par(game) if has_par(game) else None,
        _not_saving(app, game),
    )


def _guidance(game: OpenGame) -> Element | None:
    words = game.activity.guidance(game.match)
    if not words:
        return None
    choices = game.activity.guidance_choices(game.match)
    return el("div.note.coaching", el("p", words), *(button(c.label, c.command) for c in choices))


def _latest(app: App, game: OpenGame) -> Element | None:
    """The one passing remark that matters most."""
    turn = game.turn
    if move := game.proposed_move():
        remark = moves.warning(game, move) or _preview(game, move)
        label = msg("Play {move}", move=str(move))
        return el(
            "div.note.proposal",
            el("p", remark) if remark else None,
            button(label, command(moves.play, str(move)), symbol="check", kind="primary"),
            icon_button(msg("Cancel"), command(moves.put_down), symbol="close"),
        )
    if (move := game.weighed_move()) and (preview := _preview(game, move)):
        return el("div.note.centred", el("p", el("b", f"{move}: "), preview))
    if turn.answer:
        return el("div.note", el("p", turn.answer))
    if turn.wants_hint:
        return el("div.note", el("p", msg("Looking for a good move…")))
    if hint := turn.hint:
        words = el("p", el("b", f"{hint.move}: "), hint.why, " ", certainty(hint.proven))
        return el("div.note.hint", words, button(msg("Play it"), command(moves.play, hint.move)))
    return _lesson_offer(app, game) or _prompt(app, game)


def _prompt(app: App, game: OpenGame) -> Element | None:
    """What to choose next, or else what was just done."""
    if not game.allows(Allowed.SAVE) or on_tabletop(app) or not game.look.shelves():
        return None
    hand, match = game.turn.hand, game.shown
    on_a_piece = any(match.position.pieces[cell] != EMPTY for cell in hand.cells)
    choosing = hand != Hand() and not on_a_piece
    if not game.why_not_move() and (choosing or match.ply == 0):
        return el("p.prompt", game.look.prompt(hand if choosing else Hand()))
    return el("p.prompt", last_deed(game.look, match)) if match.ply else None


def _preview(game: OpenGame, move: Move) -> str:
    if not (game.help.candidates and game.is_legal(move)):
        return ""
    return game.look.preview(game.match.position, move)


def _lesson_offer(app: App, game: OpenGame) -> Element | None:
    rules = game.match.rules
    is_new = rules.key not in app.settings.introduced and game.match.ply == 0
    if not (is_new and game.allows(Allowed.LESSON_OFFER)) or on_tabletop(app):
        return None
    return el(
        "div.note.offer",
        el("p", msg("New to {game}?", game=rules.title)),
        button(msg("One-minute lesson"), command(start_lesson, rules.key)),
        icon_button(msg("Skip the lesson"), command(skip_lesson, rules.key), symbol="close"),
    )


def _ledger(game: OpenGame) -> Element | None:
    """For the move being weighed, where help allows that, and otherwise for the last one made."""
    match, move = game.shown, game.weighed_move()
    if move and game.help.candidates and game.is_legal(move):
        return game.look.ledger(match.position, move)
    if match.ply and match.line[match.ply - 1].cells:
        return game.look.ledger(match.positions[match.ply - 1], match.line[match.ply - 1])
    return game.look.ledger(match.position, None)


def _par(game: OpenGame) -> Element:
    label = msg("Solving…") if game.turn.wants_solution else msg("Show solution")
    return el("div.note", el("p", par_words(game)), button(label, command(show_solution)))


def _not_saving(app: App, game: OpenGame) -> Element | None:
    if not game.allows(Allowed.SAVE | Allowed.WHOLE_PAGE) or app.library.is_stored(game.save.slot):
        return None
    keep = button(msg("Download"), command(download_record), symbol="download")
    return caution(not_saving(app.library), keep)
