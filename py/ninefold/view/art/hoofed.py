"""The goat, the gazelle and the camel."""

from ninefold.view.art.face import BLUSH, CREAM, PINK, eyes
from ninefold.view.art.pen import INK, OUTLINE, dots, marked, part, stroke
from ninefold.view.shapes import Drawing, Path

HORN = "#b8977a"
DARK_HORN = "#8a6a52"
WOOL = "#e3d6c3"
FAWN = "#d98443"
DARK_FAWN = "#ad6130"
UMBER = "#5c3d33"
SAND = "#e6b064"
DARK_SAND = "#c08a45"
BERRY = "#d6453d"
TEAL = "#1f8f86"


def goat() -> Drawing:
    far_legs = "M-7 20L-5 42L2 42L4 20ZM13 20Q15 29 19 33L18 42L25 42L29 20Z"
    tail = "M31 3Q32 -7 41 -11Q44 0 37 8Z"
    body = (
        "M-23 -4L-6 -17C-3 -6 1 -1 10 -1Q17 0 24 -1C35 -2 40 7 38 17Q37 25 40 30L39 43L31 43L31 33"
        "Q24 30 22 23Q8 31 -8 26L-11 43L-19 43L-19 24C-26 17 -26 6 -23 -4Z"
    )
    patch = "M13 -1Q19 0 24 -1C35 -2 40 7 38 15C32 18 29 12 24 12C16 13 11 6 13 -1Z"
    hooves = "M-19 39H-10V43H-19ZM31 39H39V43H31ZM-5 38H2V42H-5ZM18 38H25V42H18Z"
    horn = "M-21 -26C-17 -43 9 -47 19 -26C9 -34 -4 -35 -9 -22Z"
    ridges = "M-14 -35L-8 -28M-5 -39L-2 -32M5 -38L3 -32"
    beard = "M-37 -2Q-43 9 -38 21Q-36 18 -35 15L-32 16Q-27 8 -27 -2Z"
    head = "M-5 -17C-7 -29 -24 -33 -31 -22Q-35 -17 -41 -14C-47 -10 -44 0 -35 1C-26 2 -16 2 -10 -4"
    ear = "M-11 -20C-3 -26 8 -22 13 -14C4 -9 -6 -10 -11 -15"
    inner_ear = "M-6 -18Q0 -20 6 -15Q-1 -13 -6 -18Z"
    mouth = "M-42 -5Q-36 -2 -32 -6"
    far_horn = "M-27 -25C-30 -42 -12 -47 -2 -42L-18 -25Z"
    collar = "M-23 3Q-8 6 -2 -6"
    return (
        part(far_legs, WOOL),
        part(tail, CREAM),
        *marked(body, CREAM, Path(patch, HORN), stroke(collar, BERRY, 4)),
        Path(hooves, INK),
        part(far_horn, DARK_HORN),
        part(horn, HORN),
        stroke(ridges, INK, 1.5),
        part(beard, WOOL),
        part(head, CREAM),
        part(ear, CREAM),
        Path(inner_ear, PINK),
        dots(BLUSH, 3.5, (-21, -6)),
        dots(INK, 1.5, (-39, -10)),
        *eyes(4, (-23, -16)),
        stroke(mouth, INK, 1.5),
    )


def gazelle() -> Drawing:
    far_legs = (
        "M-20 20L-21 33L-27 42L-22 44L-15 34Q-9 28 -7 20ZM8 17L18 28L10 37L14 40L25 29L19 15Z"
    )
    tail = "M-26 8Q-36 6 -39 -4Q-29 -5 -23 4Z"
    horns = (
        "M18 -18C19 -32 6 -31 4 -45C10 -35 26 -37 24 -19Z"
        "M25 -19C27 -31 18 -34 18 -45C22 -37 34 -34 30 -17Z"
    )
    body = (
        "M14 -15C15 -25 28 -26 33 -17Q36 -12 41 -10C46 -6 42 0 36 -1Q31 -1 27 -2Q28 6 25 11L36 13"
        "Q41 14 40 18L37 34L32 33L33 19L16 21C6 25 -5 24 -13 21C-17 28 -25 29 -32 31L-38 42"
        "L-43 39L-37 26Q-32 25 -30 21C-33 11 -28 3 -17 2C-8 1 0 3 6 0C12 -3 13 -8 14 -15Z"
    )
    belly = "M-15 22L-14 13L12 11Q16 15 16 21C6 25 -5 24 -13 21Z"
    throat = "M39 -1L27 -2Q28 6 24 12Q19 4 22 -4Q29 -10 39 -1Z"
    flank_stripe = "M-18 11Q-1 13 15 8Q5 23 -18 11Z"
    hooves = "M-41 35L-36 38L-38 42L-43 39ZM33 29L38 30L37 34L32 33Z"
    ear = "M17 -17C13 -24 5 -26 -2 -24C0 -16 7 -11 14 -12"
    inner_ear = "M13 -16Q9 -21 3 -21Q6 -15 13 -16Z"
    mouth = "M39 -2Q34 -2 32 -5"
    return (
        part(far_legs, DARK_FAWN),
        part(tail, CREAM),
        Path(horns, UMBER, INK, 2),
        *marked(body, FAWN, Path(belly + throat, CREAM), Path(flank_stripe, UMBER)),
        Path(hooves, INK),
        part(ear, FAWN),
        Path(inner_ear, CREAM),
        *eyes(3.5, (27, -13)),
        dots(INK, 2.5, (42, -7)),
        stroke(mouth, INK, 1.5),
    )


def camel() -> Drawing:
    far_legs = (
        "M-26 14L-21 30L-19 42L-10 42Q-10 39 -13 38L-14 29L-13 14ZM-6 14L-5 42L4 42L2 38L3 14Z"
    )
    body = (
        "M-37 6C-37 -3 -32 -6 -28 -12C-22 -32 -5 -32 2 -12Q6 -1 12 -1"
        "C20 -2 15 -18 15 -29C15 -39 23 -43 30 -40Q33 -38 37 -38"
        "C46 -37 46 -28 42 -26Q41 -20 31 -21C30 -12 34 -4 31 5Q28 15 17 18L15 29L15 38"
        "Q20 39 20 43L8 43L7 29L4 19Q-10 23 -22 18Q-24 25 -28 29L-28 38"
        "Q-23 39 -23 43L-35 43L-36 27Q-34 22 -35 17Q-37 12 -37 6Z"
    )
    tail = "M-36 0Q-42 4 -42 14"
    tuft = "M-42 12Q-47 19 -42 24Q-37 19 -42 12Z"
    ear = "M18 -31Q10 -32 10 -39Q17 -40 21 -36"
    blanket = "M-23 -21C-17 -29 -9 -29 -3 -21Q-1 -8 -1 5L-25 5Q-25 -8 -23 -21Z"
    mouth = "M33 -28Q37 -25 42 -26"
    trim = "M-21 -1H-5M-21 -7H-5"
    return (
        stroke(tail, INK, OUTLINE),
        Path(tuft, INK),
        part(far_legs, DARK_SAND),
        part(body, SAND),
        part(blanket, TEAL),
        part(ear, SAND),
        stroke(trim, CREAM, 2.5),
        dots(BERRY, 2.5, (-24, 9), (-13, 9), (-2, 9)),
        stroke(mouth, INK, 1.5),
        dots(BLUSH, 3, (24, -25)),
        dots(INK, 1.5, (39, -33)),
        *eyes(3.5, (27, -32)),
    )
