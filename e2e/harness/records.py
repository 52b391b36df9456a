"""Games to open, as the end of an address."""

import json
from urllib.parse import quote

from ninefold.site.checkout import ROOT

NEW_GAME = "Ninefold: 1\nGame: sudoku\nPlayer: Ann\nPlayer: Ben\nSize: 2x2\n\n"
AGAINST_COMPUTER = NEW_GAME.replace("Player: Ben", "Computer: 1")
FILLED_CELLS = '[role="gridcell"]:not([aria-label*="empty"])'


def link(record):
    return f"#record={quote(record)}"


def won_game(game):
    """The first of the recorded cases of a game that one of several players won."""
    cases = map(json.loads, (ROOT / "tests/cases/games.jsonl").read_text().splitlines())
    return next(
        case
        for case in cases
        if f"Game: {game}\n" in case["record"]
        and case["record"].count("Player:") > 1
        and len(case["winners"]) == 1
    )
