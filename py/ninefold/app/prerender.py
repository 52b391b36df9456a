"""The part of the page that is written at build time, so that it works before Python is up."""

from ninefold.app.catalog import CATALOG, Entry
from ninefold.app.screens.parts import SOLVED
from ninefold.view.art.logo import logo
from ninefold.view.board.figures import figure_svg
from ninefold.view.guide import Preset
from ninefold.view.html.elements import Element, el, html, picture
from ninefold.view.html.widgets import art, button, icon, icon_button, row
from ninefold.view.speech.narration import count
from ninefold.view.svg import svg


def first_paint() -> str:
    """Python fills #in-progress and #live, and leaves the rest as it is."""
    sheets = [_presets(key, entry) for key, entry in CATALOG.items()]
    return "".join(map(html, [_home(), *sheets, el("div", id="live")]))


def general_poster() -> str:
    return svg(logo(), (-90, -90, 180, 180))


def _home() -> Element:
    masthead = el(
        "header.masthead",
        art(logo()),
        el("div", el("h1", "Ninefold", tabindex=-1), el("p", "Four board games built on Sudoku")),
        icon_button("Settings", "open", "settings", symbol="settings"),
    )
    more = el(
        "nav.more",
        button("Puzzles", "go", "puzzles", symbol="puzzle"),
        button("Library", "go", "library", symbol="library"),
        button("Import", "open-import", symbol="upload"),
        aria_label="More",
    )
    boxes = el("div.boxes", *(_box(key, entry) for key, entry in CATALOG.items()))
    return el("main.home", masthead, el("div", id="in-progress"), boxes, more)


def _box(key: str, entry: Entry) -> Element:
    guide, seats = entry.look.guide, entry.game.seat_counts
    return el(
        "button.box",
        picture("span.cover", figure_svg(entry.game, entry.look, guide.cover)),
        el("span.name", entry.game.title),
        el("span.blurb", guide.blurb),
        el("span.seats-for", icon("person"), f"{seats[0]} to {count(seats[-1], 'player')}"),
        type="button",
        data_opens=f"presets-{key}",
        aria_haspopup="dialog",
    )


def _presets(key: str, entry: Entry) -> Element:
    guide = entry.look.guide
    close = el("button.button.bare", icon("close"), el("span.label", "Close"))
    title = el("h2", entry.game.title, id=f"title-{key}")
    presets = [_preset(f"{key}/{index}", preset) for index, preset in enumerate(guide.presets)]
    return el(
        "dialog.presets",
        el("header", title, el("form", close, method="dialog")),
        el(
            "div.body",
            el("div.choices", *presets),
            el("p.aside", SOLVED) if guide.proofs else None,
            row(
                button("Players and options", "customise", key, symbol="settings"),
                button("Rules", "rules", key, symbol="book"),
                button("All games", "go", "", symbol="home", kind="plain.away-from-home"),
            ),
        ),
        id=f"presets-{key}",
        aria_labelledby=f"title-{key}",
        closedby="any",
    )


def _preset(choice: str, preset: Preset) -> Element:
    seats = [icon("person")] * preset.people + [icon("computer")] * preset.computers
    return el(
        "button.choice",
        el("span.name", preset.title),
        el("span.blurb", preset.blurb),
        el("span.who", *seats),
        type="button",
        data_do="start",
        data_arg=choice,
    )
