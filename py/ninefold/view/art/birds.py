"""The penguin, the swan and the flamingo."""

from ninefold.view.art.face import BLUSH, eyes
from ninefold.view.art.pen import INK, WHITE, dots, limb, pair, part, stroke, whole
from ninefold.view.shapes import Drawing, Path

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
        "M-43 0C-34 8 -14 10 4 12C17 13 17 5 11 -4C5 -13 0 -20 1 -29C2 -39 10 -44 18 -43"
        "C27 -42 32 -35 32 -27L26 -20C21 -21 17 -24 15 -27C12 -22 20 -14 26 -6"
        "C38 10 37 36 10 37L-16 37C-34 36 -42 18 -43 0Z"
    )
    wing = (
        "M14 18C12 4 0 -1 -11 -4Q-24 -8 -32 -17Q-36 -8 -29 -1Q-34 -1 -37 -3Q-37 7 -28 11"
        "L-32 12C-26 28 8 35 14 18Z"
    )
    feathers = "M-29 -1Q-21 6 -10 8M-28 11Q-20 17 -8 18"
    beak = "M32 -30Q37 -23 43 -17Q35 -15 26 -21Z"
    mask = "M23 -32L31 -34L33 -28L27 -20Z"
    pond = "M-42 33Q-35 28 -28 33T-14 33T0 33T14 33T28 33T42 33Q41 43 28 43L-28 43Q-41 43 -42 33Z"
    return (
        part(body, WHITE),
        part(wing, WHITE),
        stroke(feathers),
        part(beak, ORANGE),
        Path(mask, INK),
        *eyes(3, (22, -33)),
        part(pond, WATER),
    )


def flamingo() -> Drawing:
    legs = "M8 15L8 42L0 42M15 14L29 28L2 31"
    body = (
        "M-19 -35C-17 -47 4 -47 5 -32C6 -21 -9 -13 -10 -6C-10 -2 -6 -2 -3 -6"
        "C8 -18 30 -15 43 6Q37 8 32 7C26 20 2 22 -10 14C-24 6 -23 -8 -14 -17"
        "C-9 -22 -3 -27 -5 -30Q-8 -25 -15 -25Z"
    )
    wing = "M3 0C10 -10 26 -7 33 5Q28 6 25 5Q24 9 17 9C10 12 1 8 3 0Z"
    beak = "M-18 -37C-28 -35 -32 -27 -29 -15C-26 -21 -22 -25 -14 -26Z"
    beak_tip = "M-30 -27Q-31 -21 -29 -15Q-27 -20 -23 -23Z"
    return (
        *limb(legs, DEEP_ROSE, 2),
        part(body, ROSE),
        Path(wing, DEEP_ROSE),
        part(beak, PALE_ROSE),
        Path(beak_tip, INK),
        *eyes(3, (-10, -35)),
    )
