"""Addresses and snippets for other people's pages."""

import re
import zlib
from base64 import urlsafe_b64encode
from html import escape
from typing import NamedTuple

from ninefold.app.puzzles import puzzle_key
from ninefold.app.sitting import Sitting, owners_of
from ninefold.core.match import Match
from ninefold.core.patterns import pattern
from ninefold.formats.link import record_fragment
from ninefold.view.board.drawing import board_svg
from ninefold.view.board.figures import scene_of

_GZIP = 31  # zlib's name for that framing
_WEB_ADDRESS = pattern(r"https?://([^\s/?#\"<>]+)[^\s?#\"<>]*", re.IGNORECASE)
_PRIVATE_HOST = pattern(
    r"((.*\.)?localhost|.*\.local|\[::1\]|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))"
    r"(\.\d+)+)(:\d+)?",
    re.IGNORECASE,
)


class Embedding(NamedTuple):
    """The choices in the Embed dialog."""

    from_start: bool = False
    view_only: bool = False
    theme: str = "auto"


def is_web_address(address: str) -> bool:
    return bool(_WEB_ADDRESS.fullmatch(address))


def address_warning(address: str) -> str:
    found = _WEB_ADDRESS.fullmatch(address)
    if found and not _PRIVATE_HOST.fullmatch(found[1]):
        return ""
    where = "on your own computer or network" if found else "a file on this device"
    return f"Other people cannot open this: the address is {where}."


def embed_suffix(sitting: Sitting, embedding: Embedding, *, dark: bool) -> str:
    """What follows the site's address in the iframe's own."""
    match = embedded_match(sitting, embedding)
    scene = scene_of(sitting.look, match, owners_of(sitting.save.styles))
    poster = board_svg(sitting.look, scene, dark=dark).encode()
    packed = urlsafe_b64encode(zlib.compress(poster, 9, _GZIP)).decode().rstrip("=")

    puzzle = puzzle_key(sitting.save.puzzle)
    game = puzzle.fragment if puzzle and embedding.from_start else record_fragment(match)
    query = "embed&view" if embedding.view_only else "embed"
    if embedding.theme != "auto":
        query += f"&theme={embedding.theme}"
    return f"?{query}#{game}&poster={packed}"


def embedded_match(sitting: Sitting, embedding: Embedding) -> Match:
    match = sitting.shown.at(0 if embedding.from_start else sitting.shown.ply)
    match.id = ""  # each reader who plays on makes a game of their own
    match.practice = match.practice and not embedding.from_start
    return match


def snippet(address: str, suffix: str, title: str) -> str:
    return (
        f'<iframe src="{escape(address + suffix)}" title="{escape(title)} on Ninefold" '
        'width="480" height="700" loading="lazy" style="max-width:100%;border:0"></iframe>'
    )
