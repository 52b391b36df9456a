"""Draws a cell's note: its land, its candidates and its badge."""

from functools import cache

from ninefold.view import palette
from ninefold.view.art import islands
from ninefold.view.art.pen import dots
from ninefold.view.look import AnyLook
from ninefold.view.palette import Materials, faded
from ninefold.view.scene import Land, Note
from ninefold.view.shapes import Drawing, Layer, Path, Text, circle, line, rect, turned

_COIN_INK = "#3d2a00"
_STRUCK_OPACITY = 0.7
_SLASH = line((-30, 32), (30, -32))
_STRIKE = (Path(_SLASH, "", "#ffffffb0", 19), Path(_SLASH, "", palette.CLASH, 11))
# By the number of candidates: their scale and their places. The top right is left for a badge.
_PLACES = {
    1: (0.6, ((0, 1),)),
    2: (0.47, ((-20, 3), (20, 3))),
    3: (0.44, ((-19, -18), (-19, 20), (19, 20))),
    4: (0.44, ((-19, -19), (19, -19), (-19, 20), (19, 20))),
    5: (0.38, ((-26, -18), (0, -18), (-26, 19), (0, 19), (26, 19))),
    6: (0.38, ((-26, -18), (0, -18), (26, -18), (-26, 19), (0, 19), (26, 19))),
}


def draw_land(look: AnyLook, land: Land, materials: Materials) -> Layer:
    colour = islands.island_colour(land.kind, land.tone, dark=materials == look.dark)
    return Layer(islands.land(land.kind, colour, land.joins))


def draw_candidates(look: AnyLook, note: Note, materials: Materials, facing: int) -> list[Layer]:
    if not note.candidates:
        return []
    if len(note.candidates) > look.most_candidates:
        many = dots(faded(materials.ink, 0.6), 5, (-18, 0), (0, 0), (18, 0))
        return [turned((many,), facing)]
    scale, places = _PLACES[len(note.candidates)]
    layers = []
    for piece, (x, y) in zip(note.candidates, places, strict=True):
        layer = turned(look.candidate(piece, materials), facing, x, y, scale)
        if piece in note.struck:
            layers += [
                layer._replace(opacity=_STRUCK_OPACITY),
                turned(_STRIKE, facing, x, y, scale),
            ]
        else:
            layers.append(layer)
    return layers


def draw_badge(look: AnyLook, note: Note, materials: Materials, facing: int) -> list[Layer]:
    if note.points:
        return [turned(_tag(note.points), facing, 21, -21, 0.58)]
    if note.land and note.land.has_badge:
        kind = note.land.kind
        colour = islands.island_colour(kind, note.land.tone, dark=materials == look.dark)
        return [turned(islands.badge(kind, colour, materials.plate), facing, 31, -31, 0.38)]
    return []


def coin(points: int) -> Drawing:
    """What a group is worth, about the origin and 100 wide."""
    disc = Path(circle(0, 0, 46), palette.GOLD, _COIN_INK, 6)
    if points not in (6, 9):
        return disc, Text(str(points), 0, 0, 72, _COIN_INK)
    # A coin does not turn on the tabletop, and these two are each other upside down.
    underline = Path(line((-14, 29), (14, 29)), stroke=_COIN_INK, width=7)
    return disc, Text(str(points), 0, -6, 66, _COIN_INK), underline


@cache
def _tag(points: int) -> Drawing:
    """What a move would earn."""
    label = f"+{points}"
    width = 24 + 24 * len(label)
    pill = Path(rect(47 - width, -47, width, 54, 27), palette.GOLD, _COIN_INK, 4)
    return pill, Text(label, 46 - width / 2, -20, 48 if points < 10 else 44, _COIN_INK)
