"""The game's menu, the settings, and the small dialogs."""

from ninefold.app.screens.parts import Sheet
from ninefold.app.settings import CHOICES, SWITCHES
from ninefold.app.state import App
from ninefold.core.match import resignation
from ninefold.view.html.elements import el
from ninefold.view.html.widgets import button, labelled, row, select, switch
from ninefold.view.speech import narration

_CHOICE_LABELS = {"theme": "Theme", "confirm": "Confirm each move"}


def menu(app: App) -> Sheet:
    sitting, chosen = app.sitting, app.settings
    match = sitting.match
    can_resign = len(match.seats) == 2 and match.turn is not None and _people(app)
    can_review = match.ply > 0 and not sitting.look.keeps_secrets(match.position)
    tabletop = "Leave the tabletop" if chosen.tabletop else "Tabletop"
    can_sit_round = app.surroundings.roomy and len(_people(app)) > 1
    sound = ("Mute", "mute") if chosen.sound else ("Sounds on", "sound")
    fill = button("Full screen", "full-screen", symbol="fullscreen")
    items = [
        button("Share and export", "open", "share", symbol="share"),
        button(
            "Players and help", "edit-players", symbol="person", enabled=not sitting.save.puzzle
        ),
        button(tabletop, "toggle", "tabletop", symbol="tabletop") if can_sit_round else None,
        fill if app.device.outlet.can_fill_screen else None,
        button(sound[0], "toggle", "sound", symbol=sound[1]),
        button("Review", "review", symbol="chart", enabled=can_review),
        button("Resign", "open", "resign", symbol="flag") if can_resign else None,
        button("Import", "open-import", symbol="upload"),
        button("Keyboard", "open", "keys", symbol="keyboard"),
        button("Settings", "open", "settings", symbol="settings"),
    ]
    return Sheet("Menu", [el("div.menu-items", *items)])


def resign(app: App) -> Sheet:
    seats = app.sitting.match.seats
    choices = [
        button(narration.resign_label(seats, seat), "play", str(resignation(seat)), symbol="flag")
        for seat in _people(app)
    ]
    return Sheet("Resign", [el("p", "The other player wins."), row(*choices)])


def settings(app: App) -> Sheet:
    current = vars(app.settings)
    choices = [
        labelled(_CHOICE_LABELS[name], select("setting", name, values.items(), current[name]))
        for name, values in CHOICES.items()
    ]
    switches = [
        switch(label, "setting", name, on=current[name]) for name, label in SWITCHES.items()
    ]
    return Sheet("Settings", [el("div.fields", *choices), el("div", *switches)])


def mishap(app: App) -> Sheet:
    if not app.rescued:
        sorry = "Something went wrong in Ninefold. Your saved games are untouched."
        return Sheet("Sorry", [el("p", sorry, role="alert")])
    sorry = "Something went wrong in Ninefold, but your game is kept. This is its record."
    record = el("textarea", app.rescued, readonly=True, rows=6, aria_label="Record")
    actions = row(
        button("Download the record", "download", "record", symbol="download"),
        button("Play on", "close", kind="primary"),
    )
    return Sheet("Sorry", [el("p", sorry, role="alert"), record, actions])


def _people(app: App) -> list[int]:
    return [index for index, seat in enumerate(app.sitting.match.seats) if not seat.level]
