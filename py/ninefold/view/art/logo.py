"""The mark of Ninefold, within 50 units of the origin."""

from functools import cache

from ninefold.view.shapes import Drawing, Layer, Path, circle, rect

CREAM = "#f4ecdc"
TEAL = "#1f6f68"
TERRACOTTA = "#e0703f"  # lighter than the page's, to stand out on teal
GOLD = "#d9a441"


@cache
def logo() -> Drawing:
    """Three by three tiles that make a flower."""
    corner_petal = Path("M-14-14H-24A12 12 0 0 1-36-26V-36H-26A12 12 0 0 1-14-24z", GOLD)
    side_petal = Path("M0-13C-5-17-10-21-10-27a10 10 0 0 1 20 0C10-21 5-17 0-13z", CREAM)
    quarter = (corner_petal, side_petal)
    return (
        Path(rect(-50, -50, 100, 100, 22), TEAL),
        *(Layer(quarter, turn=turn) for turn in (0, 90, 180, 270)),
        Path(circle(0, 0, 10.5), TERRACOTTA),
    )
