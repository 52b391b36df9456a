"""The glass pyramids of Isoku, each within 47 units of the origin."""

from functools import cache

from ninefold.view.art.pen import WHITE, dots, stroke
from ninefold.view.shapes import Drawing, Path, Text, ellipse, polygon

SWATCHES = {
    "red": "#dc2f36",
    "orange": "#ff8f1f",
    "yellow": "#ffdb33",
    "green": "#1f9447",
    "cyan": "#4fd8ea",
    "blue": "#2a62e0",
    "purple": "#9440cc",
    "black": "#26262e",
    "white": "#f8f8f5",
}
LETTERS = dict(zip(SWATCHES, "ROYGCBPKW", strict=True))

_DARK = "#1c1a24"
_PALE_GLASS = ("orange", "yellow", "cyan", "white")
_SIZES = {1: (29, 58, 27), 2: (37, 73, 33), 3: (44, 87, 40)}


@cache
def pyramid(colour: str, pips: int) -> Drawing:
    half, height, letter_size = _SIZES[pips]
    foot = 26 + 5 * pips
    apex, left = (0, foot - height), (-half, foot)
    near, far = (round(half * 0.7), foot), (half, foot - round(height * 0.16))
    middle = round(-half * 0.12)
    ink = _DARK if colour in _PALE_GLASS else WHITE
    outline = polygon(apex, left, near, far)
    centres = [(middle + 14 * pip - 7 * (pips - 1), foot - 7) for pip in range(pips)]
    return (
        Path(ellipse(1, foot - 2, half + 1, 7), "#00000022"),
        stroke(outline, WHITE + "66", 5),
        Path(outline, SWATCHES[colour]),
        Path(polygon(apex, near, far), "#00000040"),
        stroke(outline, _DARK, 2),
        Text(LETTERS[colour], middle, foot - 15 - letter_size * 0.35, letter_size, ink),
        dots(ink, 4.5, *centres),
    )
