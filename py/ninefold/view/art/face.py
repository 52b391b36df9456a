"""The features that make the critters one family."""

from ninefold.view.art.pen import INK, WHITE, dots
from ninefold.view.shapes import Drawing

BLUSH = "#ff7d7d70"
CREAM = "#fff6e6"
PINK = "#f6a5a8"


def eyes(radius: float, *centres: tuple[float, float]) -> Drawing:
    """Dark beads, each with a glint from the upper left."""
    offset = round(radius * 0.6) / 2
    glints = [(x - offset, y - offset) for x, y in centres]
    return dots(INK, radius, *centres), dots(WHITE, round(radius * 0.36, 1), *glints)
