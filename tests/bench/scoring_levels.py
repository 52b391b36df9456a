"""Whether the levels of Sudocritters (points, 6 by 6) and SokuDrez rise in strength."""

from ninefold.ai.sokudrez import SokuDrezBrain
from ninefold.ai.sudocritters import SudocrittersBrain
from ninefold.games.sokudrez import SokuDrez
from ninefold.games.sudocritters import Sudocritters
from tests.bench._series import at_level, at_random, fresh_opening, wins
from tests.bench._table import heading, row, share

GAMES, RANDOM_GAMES = 40, 200


def main():
    heading("Levels, in whole games", "game", "level", "against", "wins", "target")
    critters, keeper = Sudocritters(2, {"Size": "3x2", "Scoring": "points"}), SudocrittersBrain()
    won = wins(at_level(keeper, 1), at_random, fresh_opening(critters), RANDOM_GAMES)
    row(critters.title, 1, "random moves", share(won, RANDOM_GAMES), "at most 60%")
    for rules, brain in ((critters, keeper), (SokuDrez(2, {}), SokuDrezBrain())):
        for level, other in ((3, 1), (5, 3)):
            won = wins(at_level(brain, level), at_level(brain, other), fresh_opening(rules), GAMES)
            row(rules.title, level, other, share(won, GAMES), "at least 70%")


if __name__ == "__main__":
    main()
