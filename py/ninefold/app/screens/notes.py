"""What the mover is told beside the board: refusals, previews, hints, par and coaching."""

from ninefold.app import moves
from ninefold.app.puzzles import puzzle_key
from ninefold.app.screens.parts import caution
from ninefold.app.sitting import Sitting
from ninefold.app.state import App
from ninefold.core.rules import EMPTY, Move
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, certainty, icon, icon_button
from ninefold.view.look import Hand
from ninefold.view.speech.narration import count, last_deed


def notes(app: App) -> Element:
    sitting = app.sitting
    refusal = None
    if sitting.refusal:
        refusal = el("p.refusal", icon("warning"), sitting.refusal.reason, data_key=app.refusals)
    return el(
        "div.notes",
        _coaching(sitting),
        # A dialog has an alert of its own, and the page never has two.
        el("div", refusal, role=None if app.dialog else "alert"),
        None if refusal else _latest(app),
        None if sitting.review else _ledger(sitting),
        None if sitting.review else _par(app),
        _not_saving(app),
    )


def guidance(sitting: Sitting) -> str:
    """What a lesson or a puzzle has to say now."""
    match = sitting.match
    if sitting.coach:
        return sitting.coach.words(match)
    puzzle = puzzle_key(sitting.save.puzzle)
    if puzzle is None:
        return ""
    if match.ply == 0:
        return puzzle.kind.task
    if len(match.seats) == 1:
        return ""
    if match.turn is None:
        return "Solved." if match.winners == [0] else "That let the win go. Undo, and try again."
    if sitting.verdict and sitting.verdict.proven:
        if sitting.verdict.standing[0] > 0.5:
            return "Right: the win is still yours. See it through."
        return "That let the win go. Undo, and try again."
    return ""


def _coaching(sitting: Sitting) -> Element | None:
    words = guidance(sitting)
    if not words or sitting.review:
        return None
    actions = sitting.coach.actions(sitting.match) if sitting.coach else ()
    return el("div.note.coaching", el("p", words), *(button(*action) for action in actions))


def _latest(app: App) -> Element | None:
    """The one passing remark that matters most."""
    sitting = app.sitting
    if move := sitting.look.move_in(sitting.hand):
        remark = moves.warning(app, move) or _preview(sitting, move)
        return el(
            "div.note.proposal",
            el("p", remark) if remark else None,
            button(f"Play {move}", "play", str(move), symbol="check", kind="primary"),
            icon_button("Cancel", "put-down", symbol="close"),
        )
    if (move := sitting.weighed_move()) and (preview := _preview(sitting, move)):
        return el("div.note.centred", el("p", el("b", f"{move}: "), preview))
    if sitting.answer:
        return el("div.note", el("p", sitting.answer))
    if sitting.wants_hint:
        return el("div.note", el("p", "Looking for a good move…"))
    if hint := sitting.hint:
        words = el("p", el("b", f"{hint.move}: "), f"{hint.why} ", certainty(hint.proven))
        return el("div.note.hint", words, button("Play it", "play", hint.move))
    return _lesson_offer(app) or _prompt(app)


def _prompt(app: App) -> Element | None:
    """What to do next, or else what was just done."""
    sitting = app.sitting
    if sitting.coach or sitting.review or app.on_tabletop or not sitting.look.shelves():
        return None
    hand, match = sitting.hand, sitting.shown
    on_a_piece = any(match.position.pieces[cell] != EMPTY for cell in hand.cells)
    choosing = hand != Hand() and not on_a_piece
    if not moves.obstacle(app) and (choosing or match.ply == 0):
        return el("p.prompt", sitting.look.prompt(hand if choosing else Hand()))
    return el("p.prompt", last_deed(sitting.look, match)) if match.ply else None


def _preview(sitting: Sitting, move: Move) -> str:
    if not (sitting.help.candidates and sitting.allows(move)):
        return ""
    return sitting.look.preview(sitting.match.position, move)


def _lesson_offer(app: App) -> Element | None:
    sitting = app.sitting
    rules = sitting.match.rules
    is_new = rules.key not in app.settings.introduced and sitting.match.ply == 0
    if not is_new or sitting.coach or sitting.save.puzzle or app.mode.embed or app.on_tabletop:
        return None
    return el(
        "div.note.offer",
        el("p", "New to ", el("span.title", f"{rules.title}?")),
        button("One-minute lesson", "lesson", rules.key),
        icon_button("Skip the lesson", "no-lesson", rules.key, symbol="close"),
    )


def _ledger(sitting: Sitting) -> Element | None:
    """For the move being weighed, where help allows that, and otherwise for the last one made."""
    match, move = sitting.shown, sitting.weighed_move()
    if move and sitting.help.candidates and sitting.allows(move):
        return sitting.look.ledger(match.position, move)
    if match.ply and match.line[match.ply - 1].cells:
        return sitting.look.ledger(match.positions[match.ply - 1], match.line[match.ply - 1])
    return sitting.look.ledger(match.position, None)


def _par(app: App) -> Element | None:
    sitting = app.sitting
    if not sitting.look.has_par() or sitting.coach or app.mode.view_only:
        return None
    if sitting.save.par is not None:
        par, proven = sitting.save.par, True
    elif sitting.par:
        par = len(sitting.par.swaps)
        proven = par == sitting.par.lower_bound
    else:
        return el("p.prompt", "Working out par…")
    swaps = sitting.match.ply
    if sitting.match.turn is not None:
        against = f"You have made {count(swaps, 'swap')}."
    elif swaps == par:
        against = "You made par."
    else:
        against = f"You were {abs(swaps - par)} {'over' if swaps > par else 'under'}."
    quality = "fewest possible" if proven else "best found"
    words = el("p", el("b", f"Par {par}"), f" ({quality}). {against}")
    label = "Solving…" if sitting.wants_solution else "Show solution"
    return el("div.note", words, button(label, "solution"))


def _not_saving(app: App) -> Element | None:
    sitting = app.sitting
    if sitting.coach or app.mode.view_only or app.library.is_stored(sitting.save.slot):
        return None
    if app.mode.embed:
        return el("p.aside.centred", "Not saving: an embedded game cannot save.")
    keep = button("Download", "download", "record", symbol="download")
    return caution(f"Not saving: {app.library.trouble}.", keep)
