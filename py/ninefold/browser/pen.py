"""Draws shapes on a canvas."""

from functools import lru_cache
from math import radians
from typing import Any

from pyscript import document, window

from ninefold.view.shapes import BASELINE, Drawing, Layer, Path, Text


@lru_cache(maxsize=1500)
def _outline(data: str) -> Any:
    return window.Path2D.new(data)


def new_canvas(width: int, height: int) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


class Pen:
    """Draws on one canvas. Make a new one after a resize, which resets the context."""

    def __init__(self, canvas: Any) -> None:
        context = self.context = canvas.getContext("2d")
        context.lineCap = context.lineJoin = "round"
        context.textAlign = "center"
        # Looking a method up costs more than calling it.
        self._fill, self._stroke, self._fill_text = context.fill, context.stroke, context.fillText

    def draw(self, drawing: Drawing, opacity: float = 1) -> None:
        for shape in drawing:
            if isinstance(shape, Path):
                self._path(shape)
            elif isinstance(shape, Text):
                self._text(shape)
            elif shape.shapes:
                self._layer(shape, opacity)

    def _path(self, path: Path) -> None:
        outline = _outline(path.data)
        if path.fill:
            self.context.fillStyle = path.fill
            self._fill(outline)
        if path.stroke:
            self.context.strokeStyle = path.stroke
            self.context.lineWidth = path.width
            self._stroke(outline)

    def _text(self, text: Text) -> None:
        self.context.font = f"{text.font.weight} {text.size:g}px {text.font.family}"
        self.context.fillStyle = text.fill
        self._fill_text(text.text, text.x, text.y + BASELINE * text.size)

    def _layer(self, layer: Layer, opacity: float) -> None:
        context = self.context
        context.save()
        context.transform(layer.scale, 0, 0, layer.scale, layer.x, layer.y)
        if layer.turn:
            context.rotate(radians(layer.turn))
        if layer.opacity != 1:
            context.globalAlpha = opacity * layer.opacity
        self.draw(layer.shapes, opacity * layer.opacity)
        context.restore()
