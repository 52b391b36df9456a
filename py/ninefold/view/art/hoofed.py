"""The goat, the gazelle and the camel."""

from ninefold.view.art.face import BLUSH, CREAM, PINK, eyes
from ninefold.view.art.pen import INK, SHADE, dots, pair, part, stroke, whole
from ninefold.view.shapes import Drawing, Path

HORN = "#a98b6d"
WOOL = "#e3d6c3"
FAWN = "#d98443"
UMBER = "#5c3d33"
SAND = "#e6b064"
DARK_SAND = "#c08a45"
TEAL = "#1f8f86"


def goat() -> Drawing:
    horns = pair("M4 -21C5 -38 18 -49 32 -37C23 -38 17 -31 16 -19Z")
    ridges = pair("M7 -30L16 -26M12 -38L19 -32")
    ears = pair("M17 -18C30 -20 41 -12 44 0C33 3 22 -1 17 -7Z")
    inner_ears = pair("M24 -13Q34 -12 38 -4Q29 -4 24 -8Z")
    beard = "M-10 22Q-13 34 -6 41L-4 37Q-2 42 2 44Q12 35 10 22Z"
    head = whole("M0 -26C14 -26 22 -18 22 -6C22 4 16 10 15 17C14 25 8 29 0 29")
    forelock = "M-9 -25Q-8 -18 -4 -16L-2 -20Q0 -15 4 -14Q8 -19 8 -25Z"
    nose = whole("M0 11Q6 11 6 13Q4 17 0 18")
    mouth = pair("M0 18Q1 24 8 21")
    return (
        part(horns, HORN),
        stroke(ridges, INK, 1.5),
        part(ears, CREAM),
        Path(inner_ears, PINK),
        part(beard, WOOL),
        part(head, CREAM),
        Path(forelock, WOOL),
        dots(BLUSH, 3.5, (-14, 5), (14, 5)),
        *eyes(4, (-11, -4), (11, -4)),
        Path(nose, PINK, INK, 1.5),
        stroke(mouth),
    )


def gazelle() -> Drawing:
    horns = pair("M4 -5C6 -17 14 -22 14 -31Q14 -38 10 -44C22 -36 22 -27 18 -19Q14 -11 13 -2Z")
    ears = pair("M15 2C19 -10 31 -16 43 -15C42 -2 31 8 17 9Z")
    inner_ears = pair("M21 3Q26 -8 37 -10Q34 0 21 3Z")
    head = whole("M0 -8C12 -8 20 -1 20 10C20 20 13 26 10 35C8 42 4 44 0 44")
    blaze = pair("M7 2Q13 0 17 8L16 19Q10 28 8 37L4 36Q6 18 7 2Z")
    stripes = pair("M13 15Q10 24 8 30")
    nose = whole("M0 33Q6 33 6 35Q4 39 0 40")
    return (
        part(horns, UMBER),
        part(ears, FAWN),
        Path(inner_ears, CREAM),
        part(head, FAWN),
        Path(blaze, CREAM),
        stroke(stripes, UMBER, 2.5),
        *eyes(4.5, (-12, 11), (12, 11)),
        Path(nose, INK),
    )


def camel() -> Drawing:
    far_legs = "M-24 14L-21 29L-22 42L-13 42L-14 29L-12 14ZM-3 14L-3 42L5 42L5 14Z"
    body = (
        "M-38 6C-38 -8 -34 -23 -26 -23C-18 -23 -18 -10 -14 -10C-10 -10 -9 -25 -1 -25"
        "C7 -25 7 -6 13 -5C19 -4 16 -18 16 -28C16 -38 23 -41 30 -39Q34 -38 38 -36"
        "C46 -34 46 -23 38 -22L31 -21C33 -2 29 12 16 17L15 29L15 39Q19 40 18 43L7 43L6 20"
        "Q-10 24 -23 19L-28 29L-28 39Q-24 40 -25 43L-35 43L-36 27Q-35 21 -36 17Q-38 12 -38 6Z"
    )
    tail = "M-37 0Q-44 6 -43 18"
    ear = "M20 -34Q12 -36 12 -43Q20 -43 23 -38"
    blanket = "M-22 -13Q-14 -4 -6 -14L-4 10L-24 10Z"
    mouth = "M35 -27Q39 -25 43 -27"
    return (
        stroke(tail, INK, 3),
        part(far_legs, DARK_SAND),
        part(body, SAND),
        part(ear, SAND),
        Path(blanket, TEAL),
        stroke(mouth, INK, 1.5),
        dots(SHADE, 1.5, (39, -32)),
        *eyes(3, (28, -32)),
    )
