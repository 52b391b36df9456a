"""The root of all that Python puts in the page."""

from collections.abc import Callable

from ninefold.app.screens import exchange, guides, library, menus, players, puzzles
from ninefold.app.screens.parts import Sheet
from ninefold.app.screens.play import play_screen
from ninefold.app.state import App
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon_button

_SCREENS: dict[str, Callable[[App], Element]] = {
    "play": play_screen,
    "library": library.library_screen,
    "puzzles": puzzles.puzzles_screen,
    "mirror": puzzles.mirror_screen,
    "waiting": puzzles.waiting_screen,
}
_SHEETS: dict[str, Callable[[App], Sheet]] = {
    "menu": menus.menu,
    "resign": menus.resign,
    "settings": menus.settings,
    "mishap": menus.mishap,
    "rules": guides.rules,
    "keys": guides.keys,
    "setup": players.setup,
    "players": players.players,
    "share": exchange.share,
    "embed": exchange.embed,
    "import": exchange.import_box,
}


def page(app: App) -> Element:
    screen = _SCREENS[app.screen](app) if app.screen in _SCREENS else None
    notice = None if app.dialog else _notice(app)
    return el("div", _announcer(app), screen, notice, _dialog(app))


def _announcer(app: App) -> Element:
    said = el("p", app.announcement, data_key=app.utterances)
    return el("div.unseen.announcer", said, aria_live="polite")


def _notice(app: App) -> Element | None:
    if app.notice is None:
        return None
    text, action, urgent = app.notice
    return el(
        "aside.notice",
        el("p", text, role="alert" if urgent else None),
        button(*action) if action else None,
        icon_button("Dismiss", "dismiss", symbol="close"),
        aria_label="Notice",
    )


def _dialog(app: App) -> Element | None:
    if not app.dialog:
        return None
    sheet = _SHEETS[app.dialog](app)
    title = el("h2", sheet.title, id="dialog-title")
    # A modal dialog silences the page behind it, so it has a live region of its own.
    news = el("p.news", app.notice.text if app.notice else "", aria_live="polite")
    return el(
        f"dialog.{app.dialog}",
        el("header", title, icon_button("Close", "close", symbol="close")),
        el("div.body", *sheet.body),
        el("footer", news, *sheet.footer),
        aria_labelledby="dialog-title",
        # A stray tap must not throw away what was typed.
        closedby=None if sheet.footer else "any",
        data_key=app.dialog,
    )
