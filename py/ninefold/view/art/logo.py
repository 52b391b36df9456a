"""The mark of Ninefold, within 50 units of the origin."""

from functools import cache

from ninefold.view.shapes import Drawing, Group, Path, circle, rect

CREAM = "#f4ecdc"
TEAL = "#1f6f68"
TERRACOTTA = "#c4552d"
GOLD = "#d9a441"


@cache
def logo() -> Drawing:
    """Nine tiles that open like a flower."""
    corner_petal = Path("M-13-13H-26A12 12 0 0 1-37-25V-37H-25A12 12 0 0 1-13-25z", CREAM)
    side_petal = Path(circle(0, -26, 10.5), GOLD)
    quarter = (corner_petal, side_petal)
    return (
        Path(rect(-50, -50, 100, 100, 22), TEAL),
        *(Group(quarter, turn=turn) for turn in (0, 90, 180, 270)),
        Path(circle(0, 0, 11), TERRACOTTA),
    )
