"""Starting a game, and changing who plays it."""

from dataclasses import replace

from ninefold.app import seating
from ninefold.app.catalog import CATALOG
from ninefold.app.commands.registry import command, field
from ninefold.app.draft import Chair, Draft, from_preset
from ninefold.app.state import App


@command
def start(app: App, choice: str) -> None:
    game, _, index = choice.partition("/")
    draft = from_preset(game, CATALOG[game].look.guide.presets[int(index)], app.settings)
    _begin(app, draft)


@command
def customise(app: App, game: str) -> None:
    app.draft = from_preset(game, CATALOG[game].look.guide.presets[0], app.settings)
    app.dialog = "setup"


@command
def start_draft(app: App, _: str) -> None:
    app.draft.remember_in(app.settings)
    app.store_settings()
    _begin(app, app.draft)


@command
def edit_players(app: App, _: str) -> None:
    sitting = app.sitting
    seated = zip(sitting.match.seats, sitting.save.styles, app.settings.regulars, strict=False)
    chairs = [Chair(seat.name or usual.name, seat.level, style) for seat, style, usual in seated]
    app.draft = Draft(sitting.match.rules.key, chairs)
    app.dialog = "players"


@command
def seat_players(app: App, _: str) -> None:
    sitting, draft = app.sitting, app.draft
    sitting.match.seats = tuple(draft.seats())
    sitting.save = replace(sitting.save, styles=draft.styles)
    sitting.changed()
    draft.remember_in(app.settings)
    app.store_settings()
    app.dialog = ""


@field
def seat_count(app: App, _: str, seats: str) -> None:
    app.draft.resize(int(seats), app.settings)


@field
def seat_name(app: App, seat: str, name: str) -> None:
    app.draft.chairs[int(seat)].name = name


@field
def seat_level(app: App, seat: str, level: str) -> None:
    app.draft.chairs[int(seat)].level = int(level) if level else None


@field
def seat_colour(app: App, seat: str, colour: str) -> None:
    app.draft.restyle(int(seat), replace(app.draft.chairs[int(seat)].style, colour=int(colour)))


@field
def seat_emblem(app: App, seat: str, emblem: str) -> None:
    app.draft.restyle(int(seat), replace(app.draft.chairs[int(seat)].style, emblem=int(emblem)))


@field
def seat_help(app: App, which: str, on: str) -> None:
    seat, _, kind = which.partition("/")
    chair = app.draft.chairs[int(seat)]
    chair.style = replace(chair.style, **{kind: bool(on)})


@field
def option(app: App, name: str, value: str) -> None:
    app.draft.options = {**app.draft.options, name: value}


@field
def scattered(app: App, _: str, on: str) -> None:
    app.draft.scattered = bool(on)


def _begin(app: App, draft: Draft) -> None:
    seating.begin(app, app.new_save(draft.match(app.device.new_id()), draft.styles))
