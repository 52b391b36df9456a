"""Series of two-seat matches between players, with the sides alternated."""

from collections.abc import Callable
from math import inf

from ninefold.core.dice import Dice
from ninefold.core.match import Match, Seat
from ninefold.core.rules import Move

Player = Callable[[Match, int], Move]  # given a match and a seed


def at_level(brain, level) -> Player:
    """A computer that takes all of its level's steps, however slow the machine."""
    return lambda match, seed: brain.choose(match, level, inf, seed)


def at_random(match, seed):
    return Dice(seed).choice(match.legal_moves())


def new_match(rules, start=()):
    return Match(rules, [Seat(f"Seat {seat}") for seat in range(rules.seats)], start)


def late_start(rules, dice, moves_left):
    """The pieces of a random placement game, stopped once at most `moves_left` are legal."""
    board = rules.starting_board(())
    start = []
    while board.legal.bit_count() > moves_left:
        move = dice.choice(list(rules.legal_moves(board)))
        board = rules.place(board, move)
        start.append(str(move))
    return start


def wins(player: Player, opponent: Player, opening: Callable[[Dice], Match], games: int) -> int:
    """How many games `player` wins outright. Each opening is played once from either side."""
    won = 0
    for game in range(games):
        match = opening(Dice(f"opening {game // 2}"))
        side = game % 2
        while match.turn is not None:
            mover = player if match.turn == side else opponent
            match.play(mover(match, game * 10_000 + match.ply))
        won += match.winners == [side]
    return won
