"""Frames onto the board's canvas. Each kind of cell is drawn once, and then stamped."""

from typing import Any

from ninefold.browser.pen import Pen, new_canvas
from ninefold.core.bits import members
from ninefold.view.board import draw_boxes, draw_frame, draw_margins, draw_over
from ninefold.view.frame import ANYWHERE, Frame
from ninefold.view.scene import Tile
from ninefold.view.shapes import Layer, Path, rect
from ninefold.view.tiles import draw_tile

_MOST_STAMPS = 300


class Painter:
    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self._pen = Pen(canvas)
        self._drawn: Frame | None = None
        self._stamps: dict[Tile, Any] = {}
        self._stamps_for: tuple[object, ...] = ()
        self._stamp_width = 0

    def forget(self) -> None:
        """The browser has wiped its canvases."""
        self._drawn = None
        self._drop_stamps()

    def paint(self, frame: Frame) -> None:
        stale = frame.stale_cells(self._drawn)
        if not stale:
            return
        self._fit(frame)
        self._drawn = frame
        pen, layout = self._pen, frame.layout
        context = pen.context
        whole = stale == ANYWHERE
        if whole:
            context.clearRect(0, 0, layout.surface.width, layout.surface.height)
            pen.draw(draw_frame(layout, frame.materials))
        context.save()
        context.beginPath()
        context.rect(*layout.window)
        context.clip()
        if whole:
            pen.draw(draw_boxes(frame.look, layout, frame.materials))
        self._stamp(frame, stale & layout.cells_in_view)
        self._cross(frame, stale)
        pen.draw(frame.effects)
        context.restore()
        if whole:
            pen.draw(draw_margins(frame.scene, layout))

    def _fit(self, frame: Frame) -> None:
        surface = frame.layout.surface
        if self._drawn is None or self._drawn.layout.surface != surface:
            self.canvas.width, self.canvas.height = surface.width, surface.height
            self._pen = Pen(self.canvas)
        # During a pinch the old stamps are stretched. They are drawn anew when it ends.
        resized = frame.layout.cell_width != self._stamp_width and not frame.in_gesture
        setting = frame.look, frame.materials, frame.facing
        if resized or setting != self._stamps_for or len(self._stamps) > _MOST_STAMPS:
            self._drop_stamps()
            self._stamps_for, self._stamp_width = setting, frame.layout.cell_width

    def _drop_stamps(self) -> None:
        for stamp in self._stamps.values():
            stamp.width = 0  # Safari counts a canvas against its limit until it is collected
        self._stamps.clear()

    def _stamp(self, frame: Frame, cells: int) -> None:
        layout = frame.layout
        draw_image = self._pen.context.drawImage
        lefts, tops, columns = layout.lefts, layout.tops, layout.grid.width
        width, height = layout.cell_width, layout.cell_height
        for tile, alike in frame.scene.tiles(cells).items():
            if tile not in self._stamps:
                self._stamps[tile] = self._new_stamp(frame, tile)
            stamp = self._stamps[tile]
            for cell in members(alike):
                draw_image(stamp, lefts[cell % columns], tops[cell // columns], width, height)

    def _cross(self, frame: Frame, cells: int) -> None:
        """Draw what lies over these cells. Elsewhere it is there already, and would thicken."""
        shapes = draw_over(frame.scene, frame.layout)
        if not shapes:
            return
        context = self._pen.context
        context.save()
        if cells != ANYWHERE:
            context.beginPath()
            for cell in members(cells):
                context.rect(*frame.layout.cell_rect(cell))
            context.clip()
        self._pen.draw(shapes)
        context.restore()

    def _new_stamp(self, frame: Frame, tile: Tile) -> Any:
        width = self._stamp_width
        height = round(width * frame.look.proportions.cell_height)
        canvas = new_canvas(width, height)
        drawing = draw_tile(frame.look, tile, frame.materials, frame.facing)
        cell = Layer(drawing, width / 2, height / 2, scale=width / 100)
        Pen(canvas).draw((Path(rect(0, 0, width, height), frame.materials.plate), cell))
        return canvas
