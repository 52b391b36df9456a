"""Where commands are listed by name."""

from collections.abc import Callable

from ninefold.app.state import App

Command = Callable[[App, str], None]  # a button's: given its argument
Field = Callable[[App, str, str], None]  # a field's: given its argument and its new value

COMMANDS: dict[str, Command] = {}
FIELDS: dict[str, Field] = {}


def command(function: Command) -> Command:
    COMMANDS[_name(function.__name__)] = function
    return function


def field(function: Field) -> Field:
    FIELDS[_name(function.__name__)] = function
    return function


def _name(identifier: str) -> str:
    return identifier.rstrip("_").replace("_", "-")
