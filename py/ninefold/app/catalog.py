"""The games. Outside a game's own files, only this one knows which there are."""

from typing import NamedTuple

from ninefold.ai.brain import Brain
from ninefold.ai.isoku import IsokuBrain
from ninefold.ai.sokudrez import SokuDrezBrain
from ninefold.ai.sudocritters import SudocrittersBrain
from ninefold.ai.sudoku import SudokuBrain
from ninefold.core.match import Match
from ninefold.core.rules import AnyRules
from ninefold.games.isoku import Isoku
from ninefold.games.sokudrez import SokuDrez
from ninefold.games.sudocritters import Sudocritters
from ninefold.games.sudoku import Sudoku
from ninefold.view.look import AnyLook
from ninefold.view.looks.isoku import IsokuLook
from ninefold.view.looks.sokudrez import SokuDrezLook
from ninefold.view.looks.sudocritters import SudocrittersLook
from ninefold.view.looks.sudoku import SudokuLook


class Entry(NamedTuple):
    game: type[AnyRules]
    look: type[AnyLook]
    brain: Brain


CATALOG: dict[str, Entry] = {}
GAMES: dict[str, type[AnyRules]] = {}


def add(game: type[AnyRules], look: type[AnyLook], brain: Brain) -> None:
    CATALOG[game.key] = Entry(game, look, brain)
    GAMES[game.key] = game


def entry_of(match: Match) -> Entry:
    return CATALOG[match.rules.key]


def look_of(match: Match) -> AnyLook:
    return entry_of(match).look(match.rules)


add(Sudoku, SudokuLook, SudokuBrain())
add(Isoku, IsokuLook, IsokuBrain())
add(Sudocritters, SudocrittersLook, SudocrittersBrain())
add(SokuDrez, SokuDrezLook, SokuDrezBrain())

# Every date's puzzles follow from these, so they can never change.
DAILY_DEAL = SokuDrez.key
DAILY_WINNING_MOVE = (Sudoku.key, Isoku.key)  # on alternate days
