"""The pieces that the mover can pick up."""

from collections.abc import Container
from functools import lru_cache

from ninefold.app.open_game.game import OpenGame
from ninefold.app.open_game.moves import choose_piece, open_shelf
from ninefold.core.rules import EMPTY
from ninefold.text import joined, msg, plural
from ninefold.view.html.commands import command
from ninefold.view.html.elements import Element, el, flag
from ninefold.view.html.widgets import art
from ninefold.view.look import AnyLook, Shelf

_FIT_IN_TWO_ROWS = 14


def tray(game: OpenGame) -> Element | None:
    look, position = game.look, game.match.position
    shelves = look.shelves()
    if not shelves:
        return None
    fitting = _fitting(game)
    wanted = game.suggestion()
    pointed = wanted.piece if wanted else EMPTY

    tabs, rows = [], []
    for index, shelf in enumerate(shelves):
        is_open = index == game.open_shelf
        fits = any(piece in fitting for piece in shelf.pieces)
        tabs.append(_tab(look, shelf, index, is_open, fits, pointed in shelf.pieces))
        pieces = [
            _piece(
                look,
                piece,
                look.stock(position, piece),
                piece == game.turn.hand.piece,
                piece in fitting,
                piece == pointed,
            )
            for piece in shelf.pieces
        ]
        rows.append(el("div.shelf", *pieces, data_open=is_open, data_pieces=len(pieces)))
    return el(
        "div.tray",
        el("div.tabs", *tabs) if len(shelves) > 1 else None,
        el("div.shelves", *rows),
        role="group",
        aria_label=msg("Pieces"),
        data_shelved=len(shelves) > 1,
        data_long=len(shelves[0].pieces) > _FIT_IN_TWO_ROWS,
        data_waiting=bool(game.why_not_move()),
    )


def _fitting(game: OpenGame) -> Container[int]:
    """The pieces to show as playable. One that is not can still be tried, to learn why."""
    look, position, cells = game.look, game.match.position, game.turn.hand.cells
    pieces = range(len(game.match.rules.piece_names))
    if not game.help.candidates:
        return pieces
    if cells and position.pieces[cells[0]] == EMPTY:
        return set(look.fits(position, cells[0]))
    return {piece for piece in pieces if look.spots(position, piece)}


@lru_cache(maxsize=64)
def _face(look: AnyLook, piece: int) -> Element:
    return art(look.piece(piece, look.light))


@lru_cache(maxsize=256)
def _piece(
    look: AnyLook, piece: int, stock: int | None, held: bool, fits: bool, pointed: bool
) -> Element:
    about = [
        "" if stock is None else plural("{count} left", "{count} left", stock),
        "" if fits else msg("does not fit"),
        msg("suggested") if pointed else "",
    ]
    return el(
        "button.piece",
        _face(look, piece),
        type="button",
        does=command(choose_piece, piece),
        data_piece=piece,
        data_stock=stock,
        data_unfit=not fits,
        data_pointed=pointed,
        aria_label=look.rules.piece_names[piece],
        aria_description=joined(about) or None,
        aria_pressed=flag(held),
    )


def _tab(
    look: AnyLook, shelf: Shelf, index: int, is_open: bool, fits: bool, pointed: bool
) -> Element:
    return el(
        "button.piece.tab",
        _face(look, shelf.pieces[-1]),
        type="button",
        does=command(open_shelf, index),
        data_unfit=not fits,
        data_pointed=pointed,
        aria_label=shelf.name,
        aria_expanded=flag(is_open),
    )
