"""Coloured art as a line drawing, which prints well and can be coloured in."""

from ninefold.view.shapes import Drawing, Layer, Path, Shape, Text

BLACK = "#000000"
PAPER = "#ffffff"

_DARKEST_LEFT_WHITE = 0.36  # of full brightness
_BRIGHTNESS = (0.299, 0.587, 0.114)  # of red, green and blue


def inked(drawing: Drawing) -> Drawing:
    """Dark colours become black and others white. Shades and glints are left out."""
    return tuple(map(_inked_shape, drawing))


def _inked_shape(shape: Shape) -> Shape:
    if isinstance(shape, Layer):
        return shape._replace(shapes=inked(shape.shapes), opacity=1)
    if isinstance(shape, Text):
        return shape._replace(fill=BLACK)
    return Path(shape.data, _black_or_white(shape.fill), _black_or_white(shape.stroke), shape.width)


def _black_or_white(colour: str) -> str:
    if len(colour) != len(BLACK):  # none, or one that can be seen through
        return ""
    channels = zip(bytes.fromhex(colour[1:]), _BRIGHTNESS, strict=True)
    brightness = sum(level * weight for level, weight in channels) / 255
    return BLACK if brightness < _DARKEST_LEFT_WHITE else PAPER
