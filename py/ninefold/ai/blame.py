"""Where a win was thrown away, read from the verdicts on a game's positions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.ai.brain import Blame, Verdict
from ninefold.core.match import Match

# An estimate must fall this far before a move is blamed for it. Less is noise.
STEEP = 0.25


class _Fall(NamedTuple):
    """What one move cost the seat that made it."""

    depth: float
    seat: int
    blame: Blame


def thrown_wins(match: Match, verdicts: Sequence[Verdict | None]) -> list[Blame]:
    """Every move proven to give up a win, and the worst move of each loser who made no such move.

    `verdicts[ply]` is about the position after `ply` moves of the match's line.
    """
    falls = list(_falls(match, verdicts))
    blamed = [fall for fall in falls if fall.blame.proven]
    settled = {fall.seat for fall in blamed} | set(match.positions[-1].winners)
    for seat in set(range(len(match.seats))) - settled:
        steep = [fall for fall in falls if fall.seat == seat and fall.depth >= STEEP]
        if steep:
            blamed.append(max(steep))
    return sorted(fall.blame for fall in blamed)


def _falls(match: Match, verdicts: Sequence[Verdict | None]) -> Iterator[_Fall]:
    for ply, (move, before, after) in enumerate(
        zip(match.line, verdicts, verdicts[1:], strict=False)
    ):
        if before is None or after is None or before.best in ("", str(move)):
            continue
        # Either seat may resign at any time, so the mover is not always the one to move.
        resigned = match.positions[ply + 1].resigned
        seat = match.positions[ply].turn
        if seat is None or resigned not in (None, seat):
            continue
        was, now = before.standing[seat], after.standing[seat]
        proven = before.proven and after.proven
        if proven and not (was == 1 and now < 1):
            continue
        if resigned is not None and was <= 1 / 2:
            continue
        played = str(move) if resigned is None else "Resigning"
        if proven:
            why = f"{played} threw away a certain win, which {before.best} would have kept."
        elif before.proven and was == 1:
            why = (
                f"{played} may have thrown away a certain win, which {before.best} would have kept."
            )
        else:
            why = f"{played} seems to have been the turning point, and {before.best} looks better."
        yield _Fall(was - now, seat, Blame(ply, before.best, why, proven))
