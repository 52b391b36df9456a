"""The HTML that puts a game in somebody else's page: a frame with a poster, and a plain link."""

import zlib
from base64 import urlsafe_b64encode
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from ninefold.app.open_game.game import OpenGame, owners_of
from ninefold.app.sharing.addresses import game_address, in_this_language, public_address
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.text import in_words, msg
from ninefold.text.language import language_code
from ninefold.view.board.drawing import board_svg
from ninefold.view.board.figures import scene_of

WIDTH, HEIGHT = 480, 760  # a square board then has the whole width, whatever stands below it
_GZIP = 31  # zlib's name for that framing


class Embed(NamedTuple):
    game: OpenGame  # lends its look, its colours and its kind of link
    match: Match
    title: str
    task: str
    view_only: bool
    theme: str

    def suffix(self) -> str:
        """What follows the site's address in the frame's own."""
        query = ["embed", "view"] if self.view_only else ["embed"]
        if self.theme != "auto":
            query.append(f"theme={self.theme}")
        if language_code() != "en":
            query.append(f"lang={language_code()}")
        fragment = [
            self.game.activity.link(self.match, readable=True),
            f"title={quote(in_words(self.title), safe='')}",
            f"task={quote(in_words(self.task), safe='')}",
            f"poster={self._poster()}",
        ]
        return f"?{'&'.join(query)}#{'&'.join(fragment)}"

    def link(self, app: App) -> str:
        """The same game on the full page."""
        address = game_address(app, self.match.rules.key)
        return in_this_language(f"{address}#{self.game.activity.link(self.match)}")

    def snippet(self, app: App) -> str:
        """The link stands outside the frame, so that it is left where frames are stripped."""
        address = escape(public_address(app) + self.suffix())
        name = escape(in_words(msg("{game} on Ninefold", game=self.title)))
        return (
            f'<iframe src="{address}" title="{name}" width="{WIDTH}" height="{HEIGHT}" '
            'loading="lazy" style="max-width:100%;border:0"></iframe>\n'
            f'<p><a href="{escape(self.link(app))}">{name}</a></p>'
        )

    def _poster(self) -> str:
        look, owners = self.game.looks[0], owners_of(self.game.save.styles)
        # Where aids stand beside the board, it would shrink to make room for them once it is live.
        scene = scene_of(look, self.match, owners, aided=any(look.proportions.edges))
        picture = board_svg(look, scene, dark=self.theme == "dark").encode()
        return urlsafe_b64encode(zlib.compress(picture, 9, _GZIP)).decode().rstrip("=")
