"""The Share dialog."""

from ninefold.app.screen import Dialog, DialogContents
from ninefold.app.sharing import exports
from ninefold.app.sharing.addresses import address_fields
from ninefold.app.sharing.embed_dialog import open_embed
from ninefold.app.state import App
from ninefold.text import msg
from ninefold.view.html.commands import command
from ninefold.view.html.elements import el
from ninefold.view.html.widgets import button, labelled, row


class ShareDialog(Dialog):
    name = "share"

    def contents(self, app: App) -> DialogContents:
        link = el("input", type="text", readonly=True, value=exports.game_link(app))
        send = button(
            msg("Share link"), command(exports.share_link), symbol="share", kind="primary"
        )
        task = app.game.activity.spoiler_free_share()
        body = [
            labelled(msg("This link holds the whole game"), link),
            row(
                send if app.device.platform.can_share else None,
                button(msg("Copy link"), command(exports.copy_link), symbol="link"),
                button(msg("Embed"), command(open_embed), symbol="code"),
                button(task.label, task.command, symbol=task.symbol) if task else None,
            ),
            *address_fields(app),
            el("h3", msg("Download")),
            row(
                button(msg("Record"), command(exports.download_record), symbol="download"),
                button(msg("PNG picture"), command(exports.download_png), symbol="image"),
                button(msg("SVG picture"), command(exports.download_svg), symbol="image"),
                button(msg("Text board"), command(exports.download_text_board), symbol="download"),
            ),
            el("h3", msg("Copy")),
            row(
                button(msg("Copy record"), command(exports.copy_record), symbol="copy"),
                button(msg("Copy text board"), command(exports.copy_text_board), symbol="copy"),
                button(msg("Copy alt text"), command(exports.copy_alt_text), symbol="copy"),
            ),
        ]
        return DialogContents(msg("Share"), body)
