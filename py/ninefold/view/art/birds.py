"""The penguin, the swan and the flamingo."""

from ninefold.view.art.face import BLUSH, eyes
from ninefold.view.art.pen import INK, WHITE, dots, pair, part, stroke, whole
from ninefold.view.shapes import Drawing, Path, ellipse

SLATE = "#37435c"
ORANGE = "#ff9f2e"
FROST = "#d9e4f2"
WATER = "#4f9fdc"
ROSE = "#ff8fab"
DEEP_ROSE = "#ec5583"
PALE_ROSE = "#ffe9e4"


def penguin() -> Drawing:
    flippers = pair("M23 -11C35 -5 43 7 43 19C36 20 29 14 24 8Z")
    body = whole("M0 -43C16 -43 25 -32 26 -16C27 -6 31 3 31 15C31 32 18 40 0 40")
    bib = whole("M0 -24C4 -35 20 -33 20 -18C20 -12 18 -9 17 -6C21 0 23 8 23 16C23 29 13 36 0 36")
    bib_shade = "M17 -6C21 0 23 8 23 16C23 29 13 36 0 36Q-12 36 -18 29C4 37 23 22 17 -6Z"
    feet = pair("M4 42C3 32 22 31 25 42Q15 45 4 42Z")
    beak = whole("M0 -17Q6 -17 8 -13Q4 -7 0 -5")
    return (
        part(flippers, SLATE),
        part(body, SLATE),
        Path(bib, WHITE),
        Path(bib_shade, FROST),
        part(feet, ORANGE),
        dots(BLUSH, 3.5, (-14, -12), (14, -12)),
        *eyes(4, (-10, -21), (10, -21)),
        Path(beak, ORANGE, INK, 2),
    )


def swan() -> Drawing:
    body = (
        "M-43 7C-32 14 -14 12 4 12C17 13 17 5 11 -4C5 -13 -1 -19 0 -30C1 -40 9 -44 17 -44"
        "C27 -43 32 -36 32 -29L27 -21Q18 -20 14 -26C11 -21 20 -14 26 -6"
        "C38 10 37 37 10 37L-14 37C-32 37 -41 22 -43 7Z"
    )
    body_shade = "M-37 21C-20 35 20 36 31.5 18C30 29 23 36 10 36L-14 36Q-30 35 -37 21Z"
    wing = (
        "M14 15C13 3 1 -2 -10 -5Q-22 -8 -29 -18Q-35 -9 -28 -1L-37 -5Q-38 7 -27 11L-32 12"
        "C-25 29 14 33 14 15Z"
    )
    feathers = "M-28 -1Q-21 6 -10 8M-27 11Q-19 17 -8 17"
    beak = "M32 -31Q36 -24 43 -19Q37 -15 27 -22Z"
    mask = "M31 -34Q35 -33 34 -28L28 -21Q25 -23 26 -26Q29 -29 31 -34Z"
    pond = ellipse(0, 35, 45, 10)
    return (
        Path(pond, WATER),
        stroke("M-36 37Q-30 41 -18 41M20 41Q31 40 37 36", FROST),
        part(body, WHITE),
        Path(body_shade, FROST),
        part(wing, WHITE),
        stroke(feathers),
        Path(beak, ORANGE, INK, 2),
        Path(mask, INK),
        dots(BLUSH, 3, (13, -31)),
        *eyes(3.5, (21, -33)),
    )


def flamingo() -> Drawing:
    legs = "M9 16L9 43L1 43M17 15L31 28L0 31L-2 35"
    body = (
        "M-21 -35C-18 -48 6 -48 6 -31C6 -20 -10 -13 -11 -6C-11 -1 -6 -1 -3 -6"
        "C8 -19 32 -16 44 7Q39 9 34 8C28 21 2 23 -11 15C-26 7 -25 -8 -16 -16"
        "C-11 -21 -5 -25 -6 -28Q-10 -23 -17 -24Z"
    )
    wing = "M3 -1C11 -11 27 -8 35 3Q31 4 27 3Q27 8 20 7C13 14 -1 9 3 -1Z"
    beak = "M-20 -35Q-27 -34 -31 -30Q-35 -24 -31 -14Q-29 -21 -25 -24L-16 -25Q-16 -31 -20 -35Z"
    beak_tip = "M-32 -28Q-34 -22 -31 -14Q-29 -21 -25 -24Q-27 -28 -32 -28Z"
    return (
        stroke(legs, INK, 6),
        stroke(legs, ROSE, 2.5),
        part(body, ROSE),
        Path(wing, DEEP_ROSE),
        part(beak, PALE_ROSE),
        Path(beak_tip, INK),
        *eyes(3.5, (-10, -34)),
    )
