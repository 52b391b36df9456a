"""The dialogs in which seats and options are chosen."""

from ninefold.app.catalog import CATALOG
from ninefold.app.draft import LEVEL_NAMES, Chair, Draft
from ninefold.app.screens.parts import SOLVED, Sheet, option_fields
from ninefold.app.state import App
from ninefold.core.match import LEVELS, LONGEST_NAME
from ninefold.view.art.emblems import EMBLEMS
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, crest, labelled, select, switch
from ninefold.view.palette import SEAT_COLOURS

_HELP = {
    "candidates": "Show what fits, and what a move would score",
    "warnings": "Warn before a bad move",
    "hints": "Allow hints",
}
_HOLDERS = [
    ("", "A person"),
    *((str(n), f"Computer {n}, {name}") for n, name in zip(LEVELS, LEVEL_NAMES, strict=True)),
]


def setup(app: App) -> Sheet:
    draft = app.draft
    entry = CATALOG[draft.game]
    counts = [(str(seats), str(seats)) for seats in entry.game.seat_counts]
    how_many = labelled("Players", select("seat-count", None, counts, str(len(draft.chairs))))
    scatter = switch("Scattered start: a few random pieces", "scattered", None, on=draft.scattered)
    solved = entry.look.guide.proofs and len(draft.chairs) == 2 and not draft.scattered
    body = [
        el("div.fields", how_many, *option_fields(draft.game, draft.options, "option")),
        scatter if entry.game.start_header == "Start" else None,
        el("p.aside", SOLVED) if solved else None,
        *_chairs(draft),
    ]
    return Sheet(entry.game.title, body, [button("Start", "start-draft", kind="primary")])


def players(app: App) -> Sheet:
    return Sheet("Players", _chairs(app.draft), [button("Done", "seat-players", kind="primary")])


def _chairs(draft: Draft) -> list[Element]:
    return [_chair(seat, chair) for seat, chair in enumerate(draft.chairs)]


def _chair(seat: int, chair: Chair) -> Element:
    style = chair.style
    name = el(
        "input",
        type="text",
        value=chair.name,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        dir="auto",
        data_set="seat-name",
        data_arg=seat,
    )
    colours = [(str(index), colour.title()) for index, colour in enumerate(SEAT_COLOURS)]
    emblems = [(str(index), emblem.title()) for index, emblem in enumerate(EMBLEMS)]
    help_switches = [
        switch(label, "seat-help", f"{seat}/{kind}", on=vars(style)[kind])
        for kind, label in _HELP.items()
    ]
    looks = el(
        "div.fields",
        labelled("Colour", select("seat-colour", seat, colours, str(style.colour))),
        labelled("Emblem", select("seat-emblem", seat, emblems, str(style.emblem))),
    )
    return el(
        "fieldset.chair",
        el("legend", crest(style.colour, style.emblem), f"Seat {seat + 1}"),
        el(
            "div.fields",
            None if chair.level else labelled("Name", name),
            labelled("Played by", select("seat-level", seat, _HOLDERS, str(chair.level or ""))),
        ),
        el(
            "details",
            el("summary", "Colour and emblem" if chair.level else "Colour, emblem and help"),
            looks,
            None if chair.level else el("div", *help_switches),
        ),
    )
