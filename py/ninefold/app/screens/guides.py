"""The rule book and the list of keys."""

from collections.abc import Mapping
from functools import lru_cache

from ninefold.app.catalog import CATALOG
from ninefold.app.keyboard import BOARD_KEYS, SHORTCUTS
from ninefold.app.screens.parts import Sheet
from ninefold.app.state import App
from ninefold.view.board.figures import figure_svg
from ninefold.view.html.elements import Element, el, picture
from ninefold.view.html.widgets import button, row
from ninefold.view.speech.questions import QUESTIONS


def rules(app: App) -> Sheet:
    entry = CATALOG[app.rules_of]
    offers = row(
        button("One-minute lesson", "lesson", app.rules_of, symbol="play"),
        button("Keyboard", "open", "keys", symbol="keyboard"),
    )
    chapters = _chapters(app.rules_of, dark=app.dark)
    credit = el("p.aside", entry.look.guide.credit)
    return Sheet(
        f"{entry.game.title}: the rules",
        [None if app.mode.view_only else offers, *chapters, credit],
    )


def keys(app: App) -> Sheet:
    shortcuts = {key: label for key, (label, _, _) in SHORTCUTS.items()}
    body = [
        el("h3", "On the board"),
        _glossary(BOARD_KEYS),
        el("p", app.sitting.look.guide.keys) if app.playing else None,
        el("h3", "Anywhere in a game"),
        _glossary(shortcuts),
        el("h3", "Questions for the move box"),
        _glossary(QUESTIONS),
    ]
    return Sheet("Keyboard", [el("div.reading", *body, tabindex=0)])


@lru_cache(maxsize=2)
def _chapters(game: str, *, dark: bool) -> list[Element]:
    entry = CATALOG[game]
    chapters = []
    for section in entry.look.guide.rules:
        figure = None
        if section.figure:
            drawn = picture("div", figure_svg(entry.game, entry.look, section.figure, dark=dark))
            figure = el("figure", drawn, el("figcaption", section.figure.caption))
        words = el("div", el("h3", section.heading), *(el("p", p) for p in section.paragraphs))
        chapters.append(el("section.chapter", words, figure))
    return chapters


def _glossary(entries: Mapping[str, str]) -> Element:
    pairs = [el("div", el("dt", el("kbd", key)), el("dd", use)) for key, use in entries.items()]
    return el("dl", *pairs)
