"""The six figures of SokuDrez. Each stands within 36 units of the origin.

A figure is drawn in a `colour`, with its inner lines in a `detail` colour that shows on it.
"""

from ninefold.view.art.pen import SHADE, SHINE, dots, pair, part, stroke, whole
from ninefold.view.shapes import Drawing, Path, circle, rect

IVORY = "#fffaee"


def _plinth(colour: str, half: int = 23) -> Path:
    return part(whole(f"M0 25L{half - 6} 25Q{half} 26 {half} 34L0 34"), colour)


def pawn(colour: str, detail: str) -> Drawing:
    stem = whole("M0 2L6 2Q6 17 15 25L0 25")
    return (
        part(stem, colour),
        part(circle(0, -13, 13), colour),
        part(rect(-13, -2, 26, 7, 3.5), colour),
        _plinth(colour, 20),
        stroke("M-8 -14Q-7 -20 -2 -21", SHINE, 3),
    )


def knight(colour: str, detail: str) -> Drawing:
    horse = (
        "M-16 25C-16 12 -4 8 -2 -4Q-7 0 -13 0Q-16 2 -19 6C-24 8 -31 2 -29 -3"
        "C-24 -10 -21 -21 -12 -25L-11 -35L-3 -28C19 -28 28 -4 20 25Z"
    )
    mane = "M3 -21C15 -16 19 0 14 19"
    return (
        part(horse, colour),
        stroke(mane, detail),
        dots(detail, 2.5, (-11, -15)),
        dots(detail, 1.5, (-24, -2)),
        _plinth(colour),
    )


def bishop(colour: str, detail: str) -> Drawing:
    stem = whole("M0 12L7 12Q8 21 14 25L0 25")
    mitre = whole("M0 -27C10 -19 18 -11 18 -2Q18 6 11 10L0 10")
    return (
        part(stem, colour),
        part(circle(0, -30, 4.5), colour),
        part(mitre, colour),
        stroke("M0 -14L0 2M-6 -7L6 -7", detail, 3.5),
        part(rect(-15, 9, 30, 6, 3), colour),
        _plinth(colour),
    )


def rook(colour: str, detail: str) -> Drawing:
    tower = whole("M0 -10L14 -10L17 25L0 25")
    battlements = whole("M0 -31L5 -31L5 -23L12 -23L12 -31L22 -31L22 -14L15 -8L0 -8")
    return (
        part(tower, colour),
        part(battlements, colour),
        Path("M-4 14L-4 4Q0 -3 4 4L4 14Z", detail),
        Path("M9 -8L14 -8L17 25L10 25Z", SHADE),
        _plinth(colour),
    )


def queen(colour: str, detail: str) -> Drawing:
    crown = whole("M0 -28L7 -1L16 -23L17 2L30 -13L19 19L0 19")
    pearls = ((0, -30), (-16, -25), (16, -25), (-30, -15), (30, -15))
    return (
        part(crown, colour),
        part("".join(circle(x, y, 4) for x, y in pearls), colour),
        part(rect(-20, 18, 40, 7, 3), colour),
        dots(detail, 2.5, (-10, 11), (0, 10), (10, 11)),
        _plinth(colour),
    )


def joker(colour: str, detail: str) -> Drawing:
    ruff = whole("M0 14L14 14L24 26L12 26L10 34L0 29")
    face = whole("M0 -2L15 -2C17 14 9 23 0 23")
    side_points = pair("M0 0C4 -22 28 -26 31 -4C24 -12 17 -8 16 2Z")
    top_point = "M-9 -8C-11 -24 -2 -35 13 -31C5 -27 6 -18 9 -8L0 0Z"
    bells = circle(-30, 0, 4) + circle(30, 0, 4) + circle(15, -30, 4)
    return (
        part(ruff, colour),
        part(face, IVORY),
        part(top_point, colour),
        part(side_points, colour),
        part(bells, IVORY),
        dots("#33262b", 2, (-6, 8), (6, 8)),
        stroke("M-6 14Q0 20 6 14"),
    )
