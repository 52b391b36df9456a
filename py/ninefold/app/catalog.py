"""The games. Outside a game's own files, only this one knows which there are."""

from ninefold.core.rules import AnyRules
from ninefold.games.isoku import Isoku
from ninefold.games.sokudrez import SokuDrez
from ninefold.games.sudocritters import Sudocritters
from ninefold.games.sudoku import Sudoku

GAMES: dict[str, type[AnyRules]] = {
    rules.key: rules for rules in (Sudoku, Isoku, Sudocritters, SokuDrez)
}
