"""The nine animals of Sudocritters, each within 46 units of the origin."""

from functools import cache

from ninefold.view.art import birds, clawed, hoofed
from ninefold.view.shapes import Drawing

TILE_TINTS = {
    "penguin": "#d3eef5",
    "goat": "#cde6b5",
    "cat": "#e6dcf5",
    "gazelle": "#f9efbf",
    "swan": "#bfd8f5",
    "camel": "#fde3d0",
    "lobster": "#fdf3e3",
    "raccoon": "#f9d9e0",
    "flamingo": "#cdf0e1",
}

_PORTRAITS = {
    "penguin": birds.penguin,
    "goat": hoofed.goat,
    "cat": clawed.cat,
    "gazelle": hoofed.gazelle,
    "swan": birds.swan,
    "camel": hoofed.camel,
    "lobster": clawed.lobster,
    "raccoon": clawed.raccoon,
    "flamingo": birds.flamingo,
}


@cache
def critter(name: str) -> Drawing:
    return _PORTRAITS[name]()
