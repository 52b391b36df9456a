"""What the page's controls do. A function's name, with dashes, is its `data-do` or `data-set`."""

from ninefold.app.commands import exchange, learning, navigation, play, saves, setup
from ninefold.app.commands.registry import COMMANDS, FIELDS

__all__ = ["COMMANDS", "FIELDS", "exchange", "learning", "navigation", "play", "saves", "setup"]
