"""The cards of SokuDrez, 88 wide by 122 tall."""

from functools import cache

from ninefold.view.art import figures
from ninefold.view.art.figures import IVORY
from ninefold.view.art.pen import INK
from ninefold.view.shapes import Drawing, Layer, Path, Text, rect

_FIGURES = {
    "pawn": figures.pawn,
    "knight": figures.knight,
    "bishop": figures.bishop,
    "rook": figures.rook,
    "queen": figures.queen,
    "joker": figures.joker,
}

# The figure's colour, its inner lines, and the number, which is darker where it must be to read.
_COLOURS = {
    1: ("#55515e", IVORY, "#26222a"),  # black
    2: ("#e23a32", IVORY, "#c9241f"),  # red
    3: ("#ee4fb4", IVORY, "#c81a8a"),  # magenta
    4: ("#8a4fd0", IVORY, "#6d32b5"),  # purple
    5: ("#3470e4", IVORY, "#1f55c4"),  # blue
    6: ("#ffd52e", INK, "#8f6e00"),  # yellow
    7: ("#45d3e6", INK, "#007c95"),  # cyan
    8: ("#ff8f24", INK, "#c05000"),  # orange
    9: ("#35a84f", IVORY, "#1c7f37"),  # green
}


@cache
def figure_alone(figure: str, colour: str) -> Drawing:
    """A figure without its card, filling a square 100 wide."""
    return (Layer(_FIGURES[figure](colour, INK), scale=1.48),)


@cache
def card(figure: str, number: int) -> Drawing:
    colour, detail, number_colour = _COLOURS[number]
    return (
        Path(rect(-44, -61, 88, 122, 9), IVORY),
        Text(str(number), -23, -38, 46, number_colour),
        Layer(_FIGURES[figure](colour, detail), y=18),
    )
