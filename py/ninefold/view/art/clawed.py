"""The cat, the raccoon and the lobster."""

from ninefold.view.art.face import CREAM, PINK, eyes
from ninefold.view.art.pen import INK, WHITE, dots, limb, pair, part, stroke, whole
from ninefold.view.shapes import Drawing, Group, Path

GINGER = "#f9a03f"
TABBY = "#d46a1e"
GREY = "#9a9ca8"
CHARCOAL = "#45404d"
RED = "#e8452f"
CORAL = "#ff8a66"


def cat() -> Drawing:
    ears = pair("M7 -19C12 -28 21 -37 28 -39C34 -30 36 -15 34 -2Z")
    inner_ears = pair("M16 -20Q20 -27 26 -31Q30 -23 29 -13Z")
    head = whole("M0 -22C21 -22 37 -9 38 11C39 30 21 39 0 39")
    brow_stripes = "M0 -19L0 -8" + pair("M9 -18L8 -11")
    muzzle = whole("M0 6C5 14 19 14 19 26C19 34 9 37.5 0 37.5")
    nose = whole("M0 14Q6 14 5 16Q3 20 0 21")
    mouth = pair("M0 21C0 29 9 29 11 24")
    whiskers = pair("M25 17L44 13M25 23L44 26")
    return (
        part(ears, GINGER),
        Path(inner_ears, PINK),
        part(head, GINGER),
        stroke(brow_stripes, TABBY, 4),
        Path(muzzle, CREAM),
        *eyes(6, (-16, 6), (16, 6)),
        Path(nose, PINK, INK, 1.5),
        stroke(mouth + whiskers),
    )


def raccoon() -> Drawing:
    tail = "M-22 16C-24 40 8 50 29 39C41 32 45 20 43 8C34 20 16 24 4 14Z"
    rings = "M-2 22L-10 39L0 43L6 22ZM14 20L14 43L25 41L22 19ZM30 16L36 33Q45 22 43 8Z"
    ears = pair("M10 -28C14 -37 23 -42 29 -40C34 -34 34 -23 30 -14Z")
    inner_ears = pair("M17 -28Q21 -34 26 -34Q29 -28 27 -21Z")
    head = whole("M0 -31C18 -31 30 -22 35 -9L43 2L38 3L40 8C28 17 14 24 0 24")
    pale_face = whole("M0 -10C6 -25 26 -23 32 -7L36 7C26 15 14 22.5 0 22.5")
    mask = whole("M0 -8C8 -16 24 -16 30 -3L34 6Q26 12 19 13C13 10 8 1 0 1")
    nose = whole("M0 6Q7 6 6 9Q4 14 0 14")
    mouth = pair("M0 14Q1 19 7 17")
    return (
        part(tail, GREY),
        Path(rings, CHARCOAL),
        stroke(tail, INK, 2.5),
        part(ears, CREAM),
        Path(inner_ears, CHARCOAL),
        part(head, GREY),
        Path(pale_face, WHITE),
        Path(mask, CHARCOAL),
        dots(WHITE, 6, (-16, -3), (16, -3)),
        *eyes(4, (-15.5, -3), (15.5, -3)),
        Path(nose, INK),
        stroke(mouth, INK, 1.5),
    )


def lobster() -> Drawing:
    feelers = pair("M3 -20Q3 -36 9 -46")
    legs = pair("M10 2L21 3L26 9M10 7L19 10L22 17M9 12L15 16L17 23")
    arms = pair("M10 -3Q24 -3 27 -14")
    claws = pair("M27 -10C15 -12 12 -28 20 -38L27 -25L30 -43C44 -36 43 -12 27 -10Z")
    fan = whole("M0 31L7 31Q17 36 17 44Q11 47 6 44Q4 48 0 48")
    tail = whole("M0 10L11 10Q12 17 10 20Q11 25 8 28Q9 33 6 36L0 36")
    plates = "M-10 20Q0 24 10 20M-8 28Q0 31 8 28M-3 37L-6 44M3 37L6 44"
    shell = whole("M0 -23C9 -22 14 -10 14 1C14 11 8 15 0 15")
    smile = "M-5 -2Q0 3 5 -2"
    top_view = (
        stroke(feelers + legs, INK, 2.5),
        *limb(arms, RED, 5),
        part(claws, RED),
        part(fan, CORAL),
        part(tail, RED),
        stroke(plates),
        part(shell, RED),
        Path("M-12 -13a6 6 0 1 1 0 .1zM0 -13a6 6 0 1 1 0 .1z", WHITE, INK, 1.5),
        *eyes(3, (-5.5, -13), (5.5, -13)),
        stroke(smile),
    )
    return (Group(top_view, scale=0.92),)
