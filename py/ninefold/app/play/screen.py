"""The screen of a game in play: the board, the seats, and the desk at which the mover works."""

from ninefold.app.activities.permissions import Allowed
from ninefold.app.input import pointer
from ninefold.app.input.move_box import type_move
from ninefold.app.navigation import open_dialog
from ninefold.app.open_game import history as commands
from ninefold.app.open_game import moves
from ninefold.app.open_game.game import OpenGame
from ninefold.app.open_game.hints import ask_for_hint
from ninefold.app.open_game.scenes import marked_scene
from ninefold.app.parts import home_button
from ninefold.app.play.history import history
from ninefold.app.play.menu import Menu
from ninefold.app.play.notes import notes
from ninefold.app.play.rules_dialog import open_rules
from ninefold.app.play.tabletop import movers_side, on_tabletop, sides
from ninefold.app.play.tray import tray
from ninefold.app.sharing.exports import game_link
from ninefold.app.state import App
from ninefold.text import joined, msg
from ninefold.view.html.commands import command, setter
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, crest, icon, icon_button, outside_link, text_field
from ninefold.view.speech import narration


def play_screen(app: App, game: OpenGame) -> Element:
    grid = game.grid.element(marked_scene(game), game.focused_cell)
    stage = el("div.stage", el("canvas", aria_hidden="true"), el("div.window", grid))
    desk = el(
        "div.desk",
        _status(game),
        el("div.work", notes(app, game), _panel(game)),
        _controls(app, game),
        data_side=movers_side(app),
    )
    return el(
        "main.play",
        _bar(app, game),
        _seats(app, game),
        stage,
        desk,
        history(game),
        data_key="play",
        data_coached=not game.allows(Allowed.SAVE),
        data_tabletop=len(game.match.seats) if on_tabletop(app) else None,
    )


def _bar(app: App, game: OpenGame) -> Element:
    rules, subtitle = game.match.rules, game.activity.subtitle(game.match)
    title = el("h1", el("span", rules.title), el("small", subtitle) if subtitle else None)
    book = icon_button(msg("Rules"), command(open_rules, rules.key), symbol="book")
    if way_out := game.activity.way_out(game.match):
        return el("header.bar", title, book, button(way_out.label, way_out.command))
    if not game.allows(Allowed.WHOLE_PAGE):
        return el("header.bar", title, book, outside_link(game_link(app), msg("Open in Ninefold")))
    new_game = el(
        "button.button.bare",
        icon("plus"),
        el("span.label", msg("New game")),
        type="button",
        title=msg("New game"),
        data_opens=f"presets-{rules.key}",
    )
    menu = icon_button(msg("Menu"), command(open_dialog, Menu), symbol="menu")
    return el("header.bar", home_button(), title, new_game, book, menu)


def _seats(app: App, game: OpenGame) -> Element:
    match = game.shown
    by_side: dict[int, list[Element]] = {}
    for index, (seat, side) in enumerate(zip(match.seats, sides(app), strict=True)):
        style, score = game.save.styles[index], match.scores[index]
        level = el("small", msg("level {level}", level=seat.level)) if seat.level else None
        points = el(
            "span.score",
            el("b", str(score), aria_hidden="true"),
            el("span.unseen", game.look.score_words(score)),
        )
        panel = el(
            "li.seat",
            crest(style.colour, style.emblem),
            el("span.who", el("span.name", game.names[index]), level),
            points if game.look.shows_scores else None,
            data_colour=style.colour,
            aria_current="true" if index == match.turn or index in match.winners else None,
        )
        by_side.setdefault(side, []).append(panel)
    lists = [
        el("ul.side", *panels, data_side=side, data_seats=len(panels), aria_label=msg("Players"))
        for side, panels in by_side.items()
    ]
    return el("div.seats", *lists)


def _status(game: OpenGame) -> Element:
    match, detail = game.shown, ""
    if game.looking_back:
        detail = msg(
            "Looking back, at move {move} of {total}.", move=match.ply, total=game.match.ply
        )
    elif match.turn is None:
        detail = narration.ending(game.look, match)
    elif game.mover and game.mover.thinks:
        detail = msg("Thinking…")
    seat = match.turn if match.turn is not None else next(iter(match.winners), None)
    style = None if seat is None else game.save.styles[seat]
    headline = el("strong", narration.headline(game.look, match))
    words = el(
        "p", headline, el("small", joined([" ", detail], "") if detail else ""), role="status"
    )
    return el(
        "div.turn",
        crest(style.colour, style.emblem) if style else None,
        words,
        data_colour=style.colour if style else None,
        data_over=match.turn is None,
    )


def _panel(game: OpenGame) -> Element | None:
    if panel := game.activity.panel(game):
        return panel
    if not game.allows(Allowed.MOVE):
        return None
    if game.looking_back:
        back = command(commands.look_at, game.match.ply)
        play_on = button(msg("Play on from here"), command(commands.play_on))
        return el(
            "div.row.next",
            button(msg("Back to the game"), back, kind="primary"),
            play_on if game.allows(Allowed.PLAY_ON) else None,
        )
    if game.match.turn is not None:
        return tray(game)
    choices = [
        button(c.label, c.command, symbol=c.symbol, kind="plain" if index else "primary")
        for index, c in enumerate(game.activity.result_choices(game))
    ]
    return el("div.row.next", *choices) if choices else None


def _controls(app: App, game: OpenGame) -> Element:
    layout = app.viewport.layout(game.look)
    zoomed = layout.camera.zoom > 1
    zoom = icon_button(
        msg("Zoom out") if zoomed else msg("Zoom in"),
        command(pointer.zoom),
        symbol="zoom-out" if zoomed else "zoom-in",
    )
    plays = app.venue.allows(Allowed.MOVE)
    move_box = text_field(
        setter(type_move, game),
        game.typed,
        class_="move-box",
        aria_label=msg("Move"),
        placeholder=msg("Type move") if plays else msg("Ask: row 3"),
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
    )
    can_undo = commands.undo_target(game) is not None
    can_redo = commands.redo_target(game) is not None
    buttons = [
        button(msg("Undo"), command(commands.undo), symbol="undo", enabled=can_undo, repeats=True),
        button(msg("Redo"), command(commands.redo), symbol="redo", enabled=can_redo, repeats=True),
        button(msg("Hint"), command(ask_for_hint), symbol="hint", enabled=game.help.hints),
    ]
    # Always there, so that Undo does not move from under a finger.
    for label, move in game.look.words():
        legal = not game.why_not_move() and game.is_legal(move)
        buttons.append(button(label, command(moves.play, str(move)), kind="primary", enabled=legal))
    return el(
        "div.controls",
        *(control if plays else None for control in buttons),
        move_box,
        zoom if zoomed or layout.fitted_cell < pointer.TOO_SMALL_TO_HIT else None,
    )
