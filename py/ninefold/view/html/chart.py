"""How a game stood, move by move: as a chart, and as the same in words."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ninefold.view import palette
from ninefold.view.art.emblems import emblem
from ninefold.view.palette import Owner
from ninefold.view.shapes import Layer, Path, Shape, circle, line, polygon, rect
from ninefold.view.svg import svg

_WIDTH, _HEIGHT = 360, 96
_LEFT, _RIGHT, _TOP, _BOTTOM = 10, 338, 16, 86
_PAPER, _INK = "#fffcf3", "#26221c"
_CLEAR_LEAD = 0.1


class Reading(NamedTuple):
    ply: int
    standing: Sequence[float]
    proven: bool
    to_go: int | None


def chart_svg(
    readings: Sequence[Reading], owners: Sequence[Owner], plies: int, blamed: Sequence[int], at: int
) -> str:
    """A proven stretch is a solid line, and an estimate is a hollow dot."""

    def x(ply: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * ply / max(plies, 1), 1)

    def point(reading: Reading, seat: int) -> tuple[float, float]:
        return x(reading.ply), round(_BOTTOM - (_BOTTOM - _TOP) * reading.standing[seat], 1)

    middle = (_TOP + _BOTTOM) / 2
    shapes: list[Shape] = [
        Path(rect(0, 0, _WIDTH, _HEIGHT, 8), _PAPER),
        Path(line((_LEFT, middle), (_RIGHT, middle)), stroke=palette.faded(_INK, 0.2)),
        Path(line((x(at), 4), (x(at), _HEIGHT - 4)), stroke=palette.CHOSEN, width=1.5),
    ]
    # With two seats, one line says it all: each seat's win is at one edge.
    for seat, owner in enumerate(owners[:1] if len(owners) == 2 else owners):
        solid = [(a, b) for a, b in pairwise(readings) if a.proven and b.proven]
        lines = "".join(line(point(a, seat), point(b, seat)) for a, b in solid)
        proven = "".join(circle(*point(r, seat), 1.5) for r in readings if r.proven)
        estimated = "".join(circle(*point(r, seat), 2) for r in readings if not r.proven)
        shapes.append(Path(estimated, _PAPER, owner.colour))
        shapes.append(Path(lines + proven, stroke=owner.colour, width=2.5))
    for seat, owner in enumerate(owners if readings else ()):
        y = (_TOP, _BOTTOM)[seat] if len(owners) == 2 else point(readings[-1], seat)[1]
        shapes.append(Layer(emblem(owner.emblem, owner.colour), _RIGHT + 12, y, scale=0.16))
    for ply in blamed:
        tip = x(ply + 0.5)
        shapes.append(Path(polygon((tip - 5, 2), (tip + 5, 2), (tip, 11)), palette.CLASH))
    return svg(tuple(shapes), (0, 0, _WIDTH, _HEIGHT))


def chart_text(readings: Sequence[Reading], names: Sequence[str]) -> list[str]:
    """One sentence for each stretch of moves over which the verdict stayed the same."""
    sentences = []
    for verdict, stretch in groupby(readings, lambda reading: _verdict(reading, names)):
        plies = [reading.ply for reading in stretch]
        first, last = plies[0], plies[-1]
        since = f"After move {first}" if first else "At the start"
        sentences.append(f"{since}{f', up to move {last}' if last > first else ''}: {verdict}.")
    return sentences


def _verdict(reading: Reading, names: Sequence[str]) -> str:
    how = "proven" if reading.proven else "estimated"
    standing = reading.standing
    if reading.to_go is not None:
        return f"{reading.to_go} to go ({how})"
    if len(names) == 1:
        outlook = "can still be won" if standing[0] > 0.5 else "cannot be won"
        return f"{'unclear' if standing[0] == 0.5 else outlook} ({how})"
    best, second = sorted(standing, reverse=True)[:2]
    if best - second < _CLEAR_LEAD:
        return f"level ({how})"
    leader = names[list(standing).index(best)]
    return f"{leader} {'wins with best play' if reading.proven else 'is ahead'} ({how})"
