"""The screen of a game in play: the board, the seats, and the desk at which the mover works."""

from ninefold.app import touch
from ninefold.app.exports import game_link
from ninefold.app.puzzles import puzzle_key
from ninefold.app.screens.history import history
from ninefold.app.screens.notes import notes
from ninefold.app.screens.review import review_panel
from ninefold.app.screens.tray import tray
from ninefold.app.state import App
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, crest, icon, icon_button
from ninefold.view.speech import narration


def play_screen(app: App) -> Element:
    sitting = app.sitting
    grid = sitting.grid.element(sitting.marked_scene(), sitting.cursor)
    stage = el("div.stage", el("canvas", aria_hidden="true"), el("div.window", grid))
    desk = el(
        "div.desk",
        _status(app),
        el("div.work", notes(app), _panel(app)),
        _controls(app),
        data_side=app.movers_side(),
    )
    return el(
        "main.play",
        _bar(app),
        _seats(app),
        stage,
        desk,
        history(sitting),
        data_key="play",
        data_coached=sitting.coach is not None,
        data_tabletop=len(sitting.match.seats) if app.on_tabletop else None,
    )


def _bar(app: App) -> Element:
    sitting = app.sitting
    rules, coach = sitting.match.rules, sitting.coach
    puzzle = puzzle_key(sitting.save.puzzle)
    about = coach.title if coach else puzzle.label if puzzle else ""
    if sitting.match.practice and not coach:
        about = f"{about}, practice".removeprefix(", ")
    title = el("h1", el("span", rules.title), el("small", about) if about else None)
    book = icon_button("Rules", "rules", rules.key, symbol="book")
    if coach:
        return el("header.bar", title, book, button(coach.leaving, "leave-coach"))
    if app.mode.embed:
        label = el("span", el("span.spare", "Open in "), "Ninefold")
        link = el("a.button.plain", label, href=game_link(app), target="_blank", rel="noopener")
        return el("header.bar", title, book, link)
    new_game = el(
        "button.button.bare",
        icon("plus"),
        el("span.label", "New game"),
        type="button",
        title="New game",
        data_opens=f"presets-{rules.key}",
    )
    return el(
        "header.bar",
        icon_button("Home", "go", "", symbol="home"),
        title,
        new_game,
        book,
        icon_button("Menu", "open", "menu", symbol="menu"),
    )


def _seats(app: App) -> Element:
    sitting = app.sitting
    match = sitting.shown
    by_side: dict[int, list[Element]] = {}
    names = narration.seat_names(match.seats)
    for index, (seat, side) in enumerate(zip(match.seats, app.sides(), strict=True)):
        style, score = sitting.save.styles[index], match.scores[index]
        unit = sitting.look.score_words(score).split()[-1]
        panel = el(
            "li.seat",
            crest(style.colour, style.emblem),
            el(
                "span.who",
                el("span.name", names[index]),
                el("small", f"level {seat.level}") if seat.level else None,
            ),
            el("span.score", el("b", str(score)), el("small", f" {unit}")),
            data_colour=style.colour,
            aria_current="true" if index == match.turn or index in match.winners else None,
        )
        by_side.setdefault(side, []).append(panel)
    sides = [
        el("ul.side", *panels, data_side=side, data_seats=len(panels), aria_label="Players")
        for side, panels in by_side.items()
    ]
    return el("div.seats", *sides)


def _status(app: App) -> Element:
    sitting = app.sitting
    match = sitting.shown
    headline, detail = narration.headline(sitting.look, match), ""
    if sitting.looking_back:
        detail = f"Looking back, at move {match.ply} of {sitting.match.ply}."
    elif match.turn is None:
        detail = narration.ending(sitting.look, match)
    elif sitting.computer_to_move and not (sitting.coach or app.mode.view_only):
        detail = "Thinking…"
    seat = match.turn if match.turn is not None else next(iter(match.winners), None)
    style = None if seat is None else sitting.save.styles[seat]
    words = el("p", el("strong", headline), el("small", f" {detail}".rstrip()), role="status")
    return el(
        "div.turn",
        crest(style.colour, style.emblem) if style else None,
        words,
        data_colour=style.colour if style else None,
        data_over=match.turn is None,
    )


def _panel(app: App) -> Element | None:
    sitting = app.sitting
    if app.mode.view_only:
        return None
    if sitting.review:
        return review_panel(sitting, sitting.review)
    if sitting.looking_back:
        return el(
            "div.row.next",
            button("Back to the game", "look", sitting.match.ply, kind="primary"),
            None if sitting.coach else button("Play on from here", "play-on"),
        )
    if sitting.match.turn is not None:
        return tray(sitting)
    return None if sitting.coach else _what_next(app)


def _what_next(app: App) -> Element:
    puzzle = puzzle_key(app.sitting.save.puzzle)
    if puzzle:
        choice = f"{puzzle.game}/{puzzle.grade}"
        again = button("Another puzzle", "new-puzzle", choice, kind="primary")
        share = button("Share result", "share-result", symbol="share")
    else:
        again = button("Rematch", "rematch", kind="primary")
        share = button("Share", "open", "share", symbol="share")
    review = button("Review", "review", symbol="chart", enabled=app.sitting.match.ply > 0)
    return el("div.row.next", again, review, None if app.mode.embed else share)


def _controls(app: App) -> Element:
    sitting = app.sitting
    layout = app.stage.layout(sitting.look)
    zoomed = layout.camera.zoom > 1
    zoom = icon_button(
        "Zoom out" if zoomed else "Zoom in", "zoom", symbol="zoom-out" if zoomed else "zoom-in"
    )
    move_box = el(
        "input.move-box",
        type="text",
        aria_label="Move",
        placeholder="Ask: row 3" if app.mode.view_only else "Type move",
        value=app.typed,
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        data_set="typed",
    )
    buttons = [
        button("Undo", "undo", symbol="undo", enabled=sitting.undo_target() is not None),
        button("Redo", "redo", symbol="redo", enabled=sitting.redo_target() is not None),
        button("Hint", "hint", symbol="hint", enabled=sitting.help.hints),
    ]
    # Always there, so that Undo does not move from under a finger.
    for label, move in sitting.look.words():
        legal = sitting.takes_moves and sitting.allows(move)
        buttons.append(button(label, "play", str(move), kind="primary", enabled=legal))
    return el(
        "div.controls",
        *(None if app.mode.view_only else control for control in buttons),
        move_box,
        zoom if zoomed or layout.fitted_cell < touch.TOO_SMALL_TO_HIT else None,
    )
