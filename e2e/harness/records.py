"""Games to open, as the end of an address."""

from urllib.parse import quote

NEW_GAME = "Ninefold: 1\nGame: sudoku\nPlayer: Ann\nPlayer: Ben\nSize: 2x2\n\n"
AGAINST_COMPUTER = NEW_GAME.replace("Player: Ben", "Computer: 1")
FILLED_CELLS = '[role="gridcell"]:not([aria-label*=", empty"], [aria-label$="dead"])'


def link(record):
    return f"#record={quote(record)}"
