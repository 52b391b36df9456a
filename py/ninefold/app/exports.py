"""The game on the screen as a link, a text or a file."""

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from ninefold.app.embedding import embed_suffix, snippet
from ninefold.app.puzzles import puzzle_key
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.formats import record
from ninefold.formats.link import write_link
from ninefold.formats.text_board import write_board
from ninefold.view.board.drawing import board_svg, draw_board
from ninefold.view.speech import narration

_PNG_WIDTH = 1200
_PNG_HEAD = 33  # the signature and the IHDR chunk, which must come first


def game_link(app: App) -> str:
    return f"{app.public_address}#{write_link(app.sitting.match)}"


def puzzle_result(app: App) -> tuple[str, str]:
    """How it went, with no move in it, and a link to the puzzle as it was set."""
    sitting = app.sitting
    match, key = sitting.match, puzzle_key(sitting.save.puzzle)
    assert key is not None
    if match.turn is not None:
        outcome = "can you solve it?"
    elif sitting.save.par is not None:
        helped = ", with help" if match.practice else ""
        outcome = f"{narration.count(match.ply, 'swap')}, par {sitting.save.par}{helped}."
    else:
        outcome = "solved." if match.winners == [0] else "it beat me."
    text = f"Ninefold {match.rules.title}, {key.label}: {outcome}"
    return text, f"{app.public_address}#{key.fragment}"


def embed_address(app: App) -> str:
    """The part of it that is the same wherever the site is."""
    return embed_suffix(app.sitting, app.embedding, dark=app.embedding.theme == "dark")


def embed_snippet(app: App) -> str:
    return snippet(app.public_address, embed_address(app), app.sitting.match.rules.title)


def alt_text(app: App) -> str:
    sitting = app.sitting
    return narration.alt_text(sitting.look, sitting.shown, sitting.still)


def file_name(match: Match) -> str:
    """Only the letters and digits of names go in, so that no name can make it a path."""
    names = ["-".join(re.findall(r"[^\W_]+", seat.name))[:16] for seat in match.seats]
    return "-".join(filter(None, [match.rules.key, *names[:3]])).lower()


def _svg(app: App) -> bytes:
    return board_svg(app.sitting.look, app.sitting.still, alt=alt_text(app)).encode()


def _png(app: App) -> bytes:
    look = app.sitting.look
    drawing, area = draw_board(look, app.sitting.still, look.light)
    picture = app.device.outlet.png(drawing, area, max(_PNG_WIDTH / area.width, 1))
    body = b"iTXtDescription\0\0\0\0\0" + alt_text(app).encode()
    chunk = (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
    return picture[:_PNG_HEAD] + chunk + picture[_PNG_HEAD:]


def _record(app: App) -> str:
    return record.write(app.sitting.match)


def _board(app: App) -> str:
    return write_board(app.sitting.shown)


class Export(NamedTuple):
    ending: str
    kind: str
    content: Callable[[App], bytes]


TEXTS: dict[str, Callable[[App], str]] = {
    "link": game_link,
    "record": _record,
    "board": _board,
    "alt": alt_text,
    "snippet": embed_snippet,
}
EXPORTS = {
    "record": Export(".txt", "text/plain", lambda app: _record(app).encode()),
    "board": Export("-board.txt", "text/plain", lambda app: _board(app).encode()),
    "png": Export(".png", "image/png", _png),
    "svg": Export(".svg", "image/svg+xml", _svg),
}
