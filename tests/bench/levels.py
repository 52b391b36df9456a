"""Whether each level of Su-do-ku and Isoku is stronger than the one below."""

from tests.ai.last_move import BRAINS
from tests.bench._series import at_level, at_random, late_opening, wins
from tests.bench._table import heading, row, share

CROWD_GAMES = 60
PAIRINGS = [  # the level, its opponent's, the games and the target
    (1, None, 200, "at most 60%"),
    (3, 1, 40, "at least 70%"),
    (5, 3, 40, "at least 70%"),
    (2, 1, 40, ""),
    (3, 2, 40, ""),
    (4, 3, 40, ""),
    (5, 4, 40, ""),
]


def main():
    heading("Levels, from about 70 legal moves", "game", "level", "against", "wins", "target")
    for game, brain in BRAINS.items():
        opening = late_opening(game(2, {}), 75)
        for level, other, games, target in PAIRINGS:
            opponent = at_level(brain, other) if other else at_random
            won = wins(at_level(brain, level), opponent, opening, games)
            row(game.title, level, other or "random moves", share(won, games), target)

    heading("Three seats, where an equal wins a third", "game", "level", "against two", "wins")
    for game, brain in BRAINS.items():
        opening = late_opening(game(3, {}), 60)
        for level, other in ((3, 1), (4, 2)):
            won = wins(at_level(brain, level), at_level(brain, other), opening, CROWD_GAMES, 3)
            row(game.title, level, other, share(won, CROWD_GAMES))


if __name__ == "__main__":
    main()
