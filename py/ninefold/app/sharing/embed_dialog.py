"""The Embed dialog, and the snippet that it makes for other people's pages."""

import zlib
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from html import escape

from ninefold.app.open_game.game import OpenGame, owners_of
from ninefold.app.screen import Dialog, DialogContents
from ninefold.app.settings.dialog import THEMES
from ninefold.app.sharing.addresses import address_fields, public_address
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.text import in_words, msg
from ninefold.view.board.drawing import board_svg
from ninefold.view.board.figures import scene_of
from ninefold.view.html.commands import command, setter
from ninefold.view.html.elements import el
from ninefold.view.html.widgets import button, labelled, select, switch

_GZIP = 31  # zlib's name for that framing


@dataclass(eq=False)
class EmbedDialog(Dialog):
    """Chooses what an embed shows, with a preview and the snippet to copy."""

    name = "embed"

    from_start: bool
    view_only: bool
    theme: str = "auto"

    def contents(self, app: App) -> DialogContents:
        game = app.game
        is_over = game.shown.turn is None
        starts = {
            "start": game.activity.fresh_start_label,
            "here": msg("This game, to step through") if is_over else msg("This position"),
        }
        start = select(setter(self.set_start), starts, "start" if self.from_start else "here")
        themes = {**THEMES, "auto": msg("Like the reader’s device")}
        theme = select(setter(self.set_theme), themes, self.theme)
        suffix = self.suffix(game)
        code = el("textarea", _snippet(app, suffix), readonly=True, rows=4)
        choices = el(
            "div.body",
            el("div.fields", labelled(msg("Show"), start), labelled(msg("Theme"), theme)),
            switch(msg("View only"), setter(self.set_view_only), on=self.view_only),
            *address_fields(app),
            labelled(msg("Paste this into your page"), code),
        )
        preview = el(
            "iframe",
            src=app.device.location.address + suffix,
            title=msg("Preview of the embed"),
            # A frame whose address changes only after the # would not load again.
            data_key=zlib.crc32(suffix.encode()),
        )
        copy = button(
            msg("Copy snippet"), command(copy_snippet, self), symbol="copy", kind="primary"
        )
        return DialogContents(msg("Embed"), [el("div.beside", choices, preview)], [copy])

    def set_start(self, where: str) -> None:
        self.from_start = where == "start"
        if self.from_start:
            self.view_only = False  # there would be nothing to view

    def set_theme(self, theme: str) -> None:
        self.theme = theme

    def set_view_only(self, on: bool) -> None:
        self.view_only = on

    def suffix(self, game: OpenGame) -> str:
        """What follows the site's address in the frame's own."""
        match = self._match(game)
        scene = scene_of(game.look, match, owners_of(game.save.styles))
        poster = board_svg(game.looks[0], scene, dark=self.theme == "dark").encode()
        packed = urlsafe_b64encode(zlib.compress(poster, 9, _GZIP)).decode().rstrip("=")
        query = "embed&view" if self.view_only else "embed"
        if self.theme != "auto":
            query += f"&theme={self.theme}"
        return f"?{query}#{game.activity.link(match, readable=True)}&poster={packed}"

    def _match(self, game: OpenGame) -> Match:
        match = game.shown.at(0 if self.from_start else game.shown.ply)
        match.id = ""  # each reader who plays on makes a game of their own
        match.practice = match.practice and not self.from_start
        return match


def open_embed(app: App) -> None:
    game = app.game
    hides_moves = game.activity.spoiler_free_share() is not None
    is_over = game.shown.turn is None
    app.dialog = EmbedDialog(from_start=hides_moves, view_only=is_over and not hides_moves)


def copy_snippet(app: App, dialog: EmbedDialog) -> None:
    app.device.platform.copy(_snippet(app, dialog.suffix(app.game)), app.tell)


def _snippet(app: App, suffix: str) -> str:
    title = in_words(msg("{game} on Ninefold", game=app.game.match.rules.title))
    return (
        f'<iframe src="{escape(public_address(app) + suffix)}" title="{escape(title)}" '
        'width="480" height="700" loading="lazy" style="max-width:100%;border:0"></iframe>'
    )
