"""The running tally of an evening: how many games each seat has won, over its rematches."""

from collections.abc import Sequence
from dataclasses import replace

from ninefold.app.open_game.game import OpenGame
from ninefold.formats.save import Save, TurnTimer


def wins_so_far(game: OpenGame) -> list[int]:
    """For each seat, with this game's result if it has one."""
    return wins_with(game.save, game.match.winners)


def wins_with(save: Save, winners: Sequence[int]) -> list[int]:
    earlier = save.tally or (0,) * len(save.styles)
    return [wins + (seat in winners) for seat, wins in enumerate(earlier)]


def carried_over(game: OpenGame, rematch: Save) -> Save:
    """A rematch's save, with the tally and the timers. Each player is known by their colour."""
    colours = [style.colour for style in game.save.styles]
    old_seats = [colours.index(style.colour) for style in rematch.styles]
    wins, limits = wins_so_far(game), game.save.timer.limits
    return replace(
        rematch,
        tally=tuple(wins[seat] for seat in old_seats) if len(wins) > 1 else (),
        timer=TurnTimer(tuple(limits[seat] for seat in old_seats) if limits else ()),
    )
