"""Short ways to set up and play games in tests."""

import json
from pathlib import Path

import pytest

from ninefold import IllegalMove
from ninefold.app.catalog import GAMES
from ninefold.core.dice import Dice
from ninefold.core.match import Match, Seat

CASES = Path(__file__).parents[1] / "cases"
GAMES_FOR_SEVERAL = [key for key, game in GAMES.items() if 2 in game.seat_counts]
NAMES = ("Annabel", "Bo", "Cyrus", "Delphine", "Emeka", "Farida")


def whole_games():
    """The games that a separate, literal implementation of the rules played."""
    return [json.loads(line) for line in (CASES / "games.jsonl").read_text("utf-8").splitlines()]


def new(key, seats=2, moves="", start=None, games=GAMES, **options):
    """`new("sudoku", 3, "A1-1 B2-2", Size="2x2", Dead_cells="hide")`"""
    rules = games[key](seats, {name.replace("_", "-"): value for name, value in options.items()})
    words = rules.random_start(Dice(0)) if start is None else start.split()
    match = Match(rules, [Seat(name) for name in NAMES[:seats]], words)
    for move in moves.split():
        match.play(move)
    return match


def play_at_random(match, seed=0, most=200):
    """Play to the end, or for `most` moves where chance would never end the game."""
    dice = Dice(seed)
    while match.turn is not None and match.ply < most:
        match.play(dice.choice(match.legal_moves()))
    return match


def refusal(match, move):
    """The message of a refused move, and the names of the cells in its way."""
    before = state(match)
    with pytest.raises(IllegalMove) as caught:
        match.play(move)
    assert state(match) == before
    return str(caught.value), [match.rules.grid.names[cell] for cell in caught.value.cells]


def state(match):
    """Everything that makes two matches the same."""
    set_up = (match.rules.key, match.rules.chosen, match.seats, match.start, match.id)
    return (*set_up, match.practice, match.moves, match.position, match.winners)


def notations(moves):
    return " ".join(map(str, moves))
