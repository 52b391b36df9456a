"""Finds the moves that threw a win away, from the verdicts on a game's positions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.ai.brain import Mistake, Verdict
from ninefold.core.match import Match
from ninefold.text import msg

# An estimate must fall this far before a move is called a mistake. Less is noise.
STEEP = 0.25


class _Fall(NamedTuple):
    """What one move cost the seat that made it."""

    depth: float
    seat: int
    mistake: Mistake


def thrown_wins(match: Match, verdicts: Sequence[Verdict | None]) -> list[Mistake]:
    """Every move proven to give up a win, and the worst move of each loser who made no such move.

    `verdicts[ply]` is about the position after `ply` moves of the match's line.
    """
    falls = list(_falls(match, verdicts))
    chosen = [fall for fall in falls if fall.mistake.proven]
    accounted_for = {fall.seat for fall in chosen} | set(match.positions[-1].winners)
    for seat in set(range(len(match.seats))) - accounted_for:
        steep = [fall for fall in falls if fall.seat == seat and fall.depth >= STEEP]
        if steep:
            chosen.append(max(steep))
    return sorted(fall.mistake for fall in chosen)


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
        was_won = before.proven and was == 1
        if resigned is None:
            why = _why_move(str(move), before.best, was_won, proven)
        else:
            why = _why_resigning(before.best, proven)
        yield _Fall(was - now, seat, Mistake(ply, before.best, why, proven))


def _why_move(move: str, better: str, was_won: bool, proven: bool) -> str:
    if proven:
        return msg(
            "{move} threw away a certain win, which {better} would have kept.",
            move=move,
            better=better,
        )
    if was_won:
        return msg(
            "{move} may have thrown away a certain win, which {better} would have kept.",
            move=move,
            better=better,
        )
    return msg(
        "{move} seems to have been the turning point, and {better} looks better.",
        move=move,
        better=better,
    )


def _why_resigning(better: str, proven: bool) -> str:
    if proven:
        return msg(
            "Resigning threw away a certain win, which {better} would have kept.", better=better
        )
    return msg(
        "Resigning seems to have been the turning point, and {better} looks better.", better=better
    )
