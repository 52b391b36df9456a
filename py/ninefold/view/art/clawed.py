"""The cat, the raccoon and the lobster."""

from ninefold.view.art.face import CREAM, PINK, eyes
from ninefold.view.art.pen import (
    INK,
    OUTLINE,
    SHADE,
    WHITE,
    dots,
    limb,
    marked,
    pair,
    part,
    stroke,
    whole,
)
from ninefold.view.shapes import Drawing, Layer, Path

GINGER = "#f9a03f"
TABBY = "#d46a1e"
GREY = "#9a9ca8"
SILVER = "#d5d6de"
CHARCOAL = "#45404d"
RED = "#e8452f"
CORAL = "#ff8a66"


def cat() -> Drawing:
    tail = "M18 38C34 40 40 31 39 22Q38 16 36 13"
    haunch_stripes = stroke(pair("M22 24L17 26M24 31L18 32"), TABBY, 3)
    return (
        *limb(tail, GINGER, 7),
        Layer(_sitting(GINGER, CREAM, haunch_stripes), x=-1),
        Layer(_cat_head(), 0, -11, turn=-4),
    )


def raccoon() -> Drawing:
    tail = "M-4 42C-28 47 -44 34 -44 14Q-44 -2 -35 -11C-25 -5 -20 4 -19 12Q-17 23 -4 24Z"
    rings = (
        "M-17 43Q-24 42 -27 40Q-24 27 -16 19L-12 22Q-17 31 -17 43Z"
        "M-36 34Q-40 30 -42 25Q-32 16 -20 12L-18 17Q-30 23 -36 34Z"
        "M-44 13Q-44 -2 -35 -11Q-26 -5 -22 3Q-34 5 -44 13Z"
    )
    haunch_shade = Path(pair("M12 26Q17 24 21 18Q32 41 12 42Z"), SHADE)
    return (
        *marked(tail, SILVER, Path(rings, CHARCOAL)),
        Layer(_sitting(GREY, CHARCOAL, haunch_shade), x=11),
        Layer(_raccoon_head(), 9.5, -11, turn=-6),
    )


def lobster() -> Drawing:
    feelers = pair("M3 -22C3 -32 5 -42 13 -47")
    legs = pair("M11 4Q21 1 26 8M11 9Q20 8 23 16M10 14Q17 15 18 23")
    arms = pair("M10 -3Q24 -2 27 -12")
    claws = pair("M27 -9C15 -10 12 -26 19 -34Q25 -30 27 -22Q30 -31 26 -41C44 -39 46 -10 27 -9Z")
    fan = whole("M0 33L7 33Q18 38 18 46Q12 50 6 47Q4 51 0 51")
    tail = whole("M0 10L12 10Q14 18 11 22Q12 27 9 30Q10 35 6 38L0 38")
    plates = "M-11 22Q0 26 11 22M-9 30Q0 33 9 30M-3 39L-6 47M3 39L6 47"
    shell = whole("M0 -24C10 -23 15 -10 15 1C15 12 8 16 0 16")
    smile = "M-5 0Q0 6 5 0"
    from_above = (
        stroke(feelers + legs, INK, OUTLINE),
        *limb(arms, RED, 5),
        part(claws, RED),
        stroke(pair("M34 -31Q38 -25 36 -19"), CORAL, 3),
        part(fan, CORAL),
        part(tail, RED),
        stroke(plates),
        part(shell, RED),
        dots(CORAL, 3, (-9.5, -1), (9.5, -1)),
        dots(WHITE, 5.5, (-6, -10), (6, -10)),
        *eyes(3.5, (-5.5, -10), (5.5, -10)),
        stroke(smile),
    )
    return (Layer(from_above, -2, 1.5, scale=0.9, turn=42),)


def _sitting(coat: str, socks: str, haunches: Path) -> Drawing:
    body = whole("M0 0L14 0C17 12 25 20 25 32Q25 42 14 42L0 42")
    bib = whole("M0 8L11 8Q10 22 0 28")
    front_legs = pair("M12 26L12 37") + "M0 30L0 38"
    paws = pair("M1 43Q-1 36 6 35Q14 35 13 41Q12 44 1 43Z")
    return *marked(body, coat, Path(bib, CREAM), haunches), stroke(front_legs), part(paws, socks)


def _cat_head() -> Drawing:
    head = whole("M0 -20Q5 -20 9 -19Q16 -28 24 -31Q29 -21 27 -9Q30 -3 30 4C30 18 16 24 0 24")
    inner_ears = pair("M14 -17Q18 -23 22 -25Q25 -19 23 -12Z")
    brow_stripes = "M0 -17L0 -9" + pair("M7 -16L6 -11")
    muzzle = whole("M0 1C4 8 14 7 14 15C14 21 7 23 0 23")
    nose = whole("M0 7Q5 7 4 9Q2 12 0 12")
    mouth = pair("M0 12C0 18 7 18 8 14")
    whiskers = pair("M22 8L36 5M22 13L35 14")
    return (
        part(head, GINGER),
        Path(inner_ears, PINK),
        stroke(brow_stripes, TABBY, 3.5),
        Path(muzzle, CREAM),
        *eyes(5, (-13, 1), (13, 1)),
        Path(nose, PINK, INK, 1.5),
        stroke(mouth + whiskers),
    )


def _raccoon_head() -> Drawing:
    ears = pair("M8 -21C11 -29 19 -33 24 -31C28 -26 28 -17 24 -10Z")
    inner_ears = pair("M14 -21Q17 -26 22 -26Q24 -21 22 -16Z")
    head = whole("M0 -23C15 -23 24 -16 28 -5Q30 2 34 7C25 17 12 23 0 23")
    pale_face = whole("M0 -7C5 -19 21 -17 26 -4Q29 3 34 7C25 17 12 23 0 23")
    mask = whole("M0 -4C7 -12 20 -11 24 -1L28 8Q22 13 16 13C10 11 7 3 0 3")
    nose = whole("M0 7Q6 7 5 10Q3 14 0 14")
    mouth = pair("M0 14Q1 19 6 16.5")
    return (
        part(ears, WHITE),
        Path(inner_ears, CHARCOAL),
        *marked(head, GREY, Path(pale_face, WHITE), Path(mask, CHARCOAL)),
        dots(WHITE, 5, (-13.5, 0), (13.5, 0)),
        *eyes(3.5, (-13, 0), (13, 0)),
        Path(nose, INK),
        stroke(mouth, INK, 1.5),
    )
