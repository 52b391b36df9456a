"""What a pointer does on the board."""

from ninefold.app import moves
from ninefold.app.state import App
from ninefold.view.board.gestures import Drag, Drop, Gesture, Pinch, Point, Tap
from ninefold.view.board.layout import Camera, Layout
from ninefold.view.look import Hand

_SLOP = 10  # CSS pixels
TOO_SMALL_TO_HIT = 26  # a tap on a cell narrower than this zooms in on it
_CLOSE_UP = 48


def press(app: App, finger: int, at: Point, *, by_touch: bool) -> None:
    app.stage.by_touch = by_touch
    app.stage.gestures.down(finger, at)
    _hover(app, at)


def move(app: App, finger: int, at: Point) -> bool:
    """True if the board or a piece was moved."""
    stage = app.stage
    if not stage.gestures.pressed:
        _hover(app, at)
        return False
    gesture = stage.gestures.move(finger, at, _slop(app))
    _perform(app, gesture)
    return gesture is not None


def release(app: App, finger: int, at: Point) -> None:
    app.sitting.hover = app.notice = None
    _perform(app, app.stage.gestures.up(finger, at, _slop(app), app.now()))


def cancel(app: App) -> None:
    app.stage.gestures.cancel()
    app.stage.dragged = app.sitting.hover = None


def hover_piece(app: App, piece: int | None) -> None:
    app.sitting.hover = None
    if piece is not None and not moves.obstacle(app):
        app.sitting.hover = moves.hand_with_piece(app, piece)


def wheel(app: App, at: Point, factor: float, scroll: Point) -> bool:
    """Zoom with Ctrl held, and otherwise pan. False if the page should have the wheel instead."""
    layout, density = _layout(app), app.stage.surface.density
    if factor != 1 and layout.most_zoom > 1:
        zoom_by(app, factor, at)
    elif factor == 1 and layout.camera.zoom > 1:
        app.stage.camera = layout.panned(-scroll[0] * density, -scroll[1] * density)
    else:
        return False
    return True


def zoom_by(app: App, factor: float, at: Point) -> None:
    app.stage.camera = _layout(app).zoomed(factor, *at)


def toggle_zoom(app: App, at: Point) -> None:
    layout = _layout(app)
    if layout.camera.zoom > 1:
        app.stage.camera = Camera()
    else:
        zoom_by(app, max(_CLOSE_UP / layout.fitted_cell, 1.7), at)


def _layout(app: App) -> Layout:
    return app.stage.layout(app.sitting.look)


def _slop(app: App) -> float:
    return _SLOP * app.stage.surface.density


def _hover(app: App, at: Point) -> None:
    sitting, cell = app.sitting, _layout(app).cell_at(*at)
    sitting.hover = None
    if cell is not None and not moves.obstacle(app):
        hand = sitting.look.choose_cell(sitting.hand, cell)
        sitting.hover = hand if sitting.look.move_in(hand) else None


def _perform(app: App, gesture: Gesture | None) -> None:
    if isinstance(gesture, Tap):
        _tap(app, gesture)
    elif app.mode.embed:
        app.sitting.hover = None  # swipes belong to the page round the embed
    elif isinstance(gesture, Pinch):
        app.stage.dragged = None
        _pan(app, gesture.previous, gesture.at)
        zoom_by(app, gesture.factor, gesture.at)
    elif isinstance(gesture, Drag):
        _drag(app, gesture)
    elif isinstance(gesture, Drop):
        _drop(app, gesture)


def _tap(app: App, tap: Tap) -> None:
    stage, sitting, layout = app.stage, app.sitting, _layout(app)
    cell = layout.cell_at(*tap.at)
    just_zoomed, stage.tap_zoomed = stage.tap_zoomed, False
    if cell is None:
        sitting.hold(Hand())
        return
    if tap.double and just_zoomed:
        return
    confirming = sitting.look.move_in(sitting.hand) is not None
    if tap.double and stage.by_touch and layout.most_zoom > 1 and not confirming:
        toggle_zoom(app, tap.at)
        return
    if stage.by_touch and layout.cell_width < TOO_SMALL_TO_HIT * stage.surface.density:
        zoom_by(app, _CLOSE_UP * stage.surface.density / layout.cell_width, tap.at)
        stage.camera = _layout(app).showing(cell)
        stage.tap_zoomed = True
    moves.choose_cell(app, cell)


def _pan(app: App, previous: Point, at: Point) -> None:
    app.sitting.hover = None
    app.stage.camera = _layout(app).panned(at[0] - previous[0], at[1] - previous[1])


def _drag(app: App, drag: Drag) -> None:
    sitting, stage = app.sitting, app.stage
    source = stage.dragged[0] if stage.dragged else _layout(app).cell_at(*drag.start)
    if not sitting.look.drags or source is None or moves.obstacle(app):
        _pan(app, drag.previous, drag.at)
        return
    sitting.hold(Hand((source,)))
    stage.dragged = source, drag.at
    _hover(app, drag.at)


def _drop(app: App, drop: Drop) -> None:
    dragged, app.stage.dragged = app.stage.dragged, None
    target = _layout(app).cell_at(*drop.at)
    if dragged is None:
        return
    if target is None:
        app.sitting.hold(Hand())
    elif target != dragged[0]:
        moves.choose_cell(app, target)
