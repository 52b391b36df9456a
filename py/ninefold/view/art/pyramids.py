"""The glass pyramids of Isoku, each within 47 units of the origin."""

from functools import cache
from typing import NamedTuple

from ninefold.view.art.pen import WHITE, dots, stroke
from ninefold.view.shapes import Drawing, Layer, Path, ellipse, line, polygon, rect


class _Glass(NamedTuple):
    letter: str
    body: str
    glow: str  # where light gathers
    depth: str  # the side away from the light
    edge: str
    mark: str  # the letter and the pips


_GLASSES = {
    "red": _Glass("R", "#dc2a35", "#ff7a70", "#a3152b", "#5e0b1c", WHITE),
    "orange": _Glass("O", "#f57d10", "#ffbe63", "#cc5406", "#7a3205", "#3d1700"),
    "yellow": _Glass("Y", "#ffdc2e", "#fff7ad", "#e2a70c", "#755304", "#3a2900"),
    "green": _Glass("G", "#14863f", "#62d879", "#0b6134", "#06381f", WHITE),
    "cyan": _Glass("C", "#78e6f4", "#d2fafc", "#2db4d2", "#0a5268", "#042c3a"),
    "blue": _Glass("B", "#0c2ab8", "#4f8aff", "#081c80", "#0e1f5e", WHITE),
    "purple": _Glass("P", "#b56bf0", "#e4bcff", "#8438c8", "#43166b", "#220640"),
    "black": _Glass("K", "#2a2a33", "#626677", "#131318", "#8b90a1", WHITE),
    "white": _Glass("W", "#f1f2f4", WHITE, "#c0c7d4", "#6b7383", "#262a33"),
}
LETTERS = {colour: glass.letter for colour, glass in _GLASSES.items()}

# Strokes 16 tall. A font's letters are too wide and too thin for the smallest pyramid.
_LETTERING = {
    "R": "M-5 8V-8H1a4.5 4.5 0 0 1 0 9H-5M1 1L5.5 8",
    "O": ellipse(0, 0, 7, 8),
    "Y": "M-6-8L0 1L6-8M0 1V8",
    "G": "M4.5-6.5A7 8 0 1 0 6 5.5V1H2",
    "C": "M5-6A7 8 0 1 0 5 6",
    "B": "M-5 8V-8H1a3.5 3.5 0 0 1 0 7.5H-5H1.5a4 4 0 0 1 0 8.5z",
    "P": "M-4 8V-8H1a5 5 0 0 1 0 10H-4",
    "K": "M-5-8V8M4.5-8L-4 1M-1-1.5L5.5 8",
    "W": "M-8-7L-5 8L0-3L5 8L8-7",
}


class _Size(NamedTuple):
    half: int  # of the width
    top: int
    foot: int
    lettering: float


_SIZES = {1: _Size(30, -25, 35, 1.2), 2: _Size(37, -35, 38, 1.35), 3: _Size(44, -45, 41, 1.55)}
_PIP_SPACING = 15


@cache
def pyramid(colour: str, pips: int) -> Drawing:
    glass, size = _GLASSES[colour], _SIZES[pips]
    middle = -round(size.half / 8)  # of the front face
    centres = [
        (middle + _PIP_SPACING * (pip - (pips - 1) / 2), size.foot - 8) for pip in range(pips)
    ]
    letter = stroke(_LETTERING[glass.letter], glass.mark, 4.3)
    return (
        *_facets(glass, size),
        Layer((letter,), middle + 0.5, size.foot - 16 - 10 * size.lettering, size.lettering),
        dots(glass.mark, 5, *centres),
    )


@cache
def chip(colour: str, pips: int) -> Drawing:
    """A pyramid's letter and pips on a chip, which can be read at a size where it cannot."""
    glass = _GLASSES[colour]
    centres = [(24 * (pip - (pips - 1) / 2), 25) for pip in range(pips)]
    return (
        Path(rect(-46, -46, 92, 92, 30), glass.body, glass.edge, 4),
        Layer((stroke(_LETTERING[glass.letter], glass.mark, 4.2),), 0, -13, 2.4),
        dots(glass.mark, 9, *centres),
    )


def swatch(colour: str) -> Drawing:
    """A colour by itself: a disc with its letter."""
    glass = _GLASSES[colour]
    letter = Layer((stroke(_LETTERING[glass.letter], glass.mark, 3.4),), scale=2.3)
    return Path(ellipse(0, 0, 44, 44), glass.body, glass.edge, 3), letter


def _facets(glass: _Glass, size: _Size) -> Drawing:
    half, top, foot, _ = size
    apex = (-1, top)
    left, near, far = (-half, foot), (round(half * 0.72), foot), (half, foot - round(half * 0.36))

    def down(corner: tuple[int, int], share: float) -> tuple[int, int]:
        """The point that lies `share` of the way down the edge from the apex to a corner."""
        across, drop = corner[0] - apex[0], corner[1] - top
        return round(apex[0] + across * share), round(top + drop * share)

    outline = polygon(apex, left, near, far)
    return (
        Path(ellipse(0, foot - 3, half + 3, 9), "#0000001a"),
        stroke(line(left, near, far), "#00000022", 6),
        Path(outline, glass.body),
        Path(polygon(apex, near, far), glass.depth),
        Path(polygon(apex, down(left, 0.85), down(near, 0.42)), glass.glow + "40"),
        Path(polygon(apex, down(left, 0.48), down(near, 0.24)), glass.glow + "b0"),
        Path(polygon(down(near, 0.6), near, far), glass.glow + "66"),
        stroke(line(apex, near), glass.glow, 1.5),
        stroke(line((1 - half, foot - 2), (near[0], foot - 2)), glass.glow + "99", 2),
        stroke(outline, glass.edge, 2),
    )
