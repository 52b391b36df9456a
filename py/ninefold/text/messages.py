"""Messages: whole sentences with named blanks, which are translated only where they are shown.

A message is a `str` that holds its English, so the API and the command line need do nothing.
It also keeps its template and its blanks, for `in_words`. Splicing one into other text, as an
f-string or `+` would, leaves plain English, which the pseudo-language test then finds.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

Blank = str | int  # a name, a move's notation, a number, or another message
MOVE_BLANKS = ("move", "better", "reply", "example")  # their pieces are named in the language


class Template(NamedTuple):
    """What a gettext catalog knows a message by."""

    singular: str
    plural: str = ""
    context: str = ""


class Message(str):
    template: Template
    blanks: Mapping[str, Blank]

    def __new__(cls, template: Template, blanks: Mapping[str, Blank]) -> "Message":
        several = template.plural and blanks["count"] != 1
        english = template.plural if several else template.singular
        message = super().__new__(cls, english.format_map(blanks))
        message.template, message.blanks = template, blanks
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self.template, self.blanks)


class Series(str):
    """Several texts in a row, each of which is translated by itself."""

    separator: str
    items: tuple[str, ...]

    def __new__(cls, separator: str, items: tuple[str, ...]) -> "Series":
        series = super().__new__(cls, separator.join(items))
        series.separator, series.items = separator, items
        return series

    def __reduce__(self) -> tuple[object, ...]:
        return Series, (self.separator, self.items)


def msg(text: str, /, **blanks: Blank) -> str:
    """`msg("{name} wins", name=name)`. The text must be a literal, for Babel to find it."""
    return Message(Template(text), blanks) if blanks else _without_blanks(text)


@cache  # the page asks for dozens at every tap
def _without_blanks(text: str) -> str:
    return Message(Template(text), {})


def msg_in(context: str, text: str, /, **blanks: Blank) -> str:
    """A message too short to translate unless its context is given: `msg_in("piece", "rook")`."""
    return Message(Template(text, context=context), blanks)


def plural(one: str, several: str, count: int, /, **blanks: Blank) -> str:
    """`plural("{count} move", "{count} moves", 3)`."""
    return Message(Template(one, several), {"count": count, **blanks})


def shown_move(notation: str) -> str:
    """A move by itself, with its piece named in the language."""
    return Message(Template("{move}"), {"move": notation})


def large_number(number: int) -> str:
    """20,000, with the language's mark between the thousands."""
    if number < 1000:
        return str(number)
    thousands, units = large_number(number // 1000), f"{number % 1000:03}"
    return msg_in("a large number", "{thousands},{units}", thousands=thousands, units=units)


def joined(items: Iterable[str], separator: str = ", ") -> str:
    """The items with only punctuation between them. Empty ones are left out."""
    return Series(separator, tuple(filter(None, items)))


def sentences(*items: str) -> str:
    """Whole sentences, one after another."""
    return joined(items, " ")


def listed(items: Sequence[str]) -> str:
    """The items as "a, b and c"."""
    if len(items) < 2:
        return joined(items)
    return msg("{others} and {last}", others=joined(items[:-1]), last=items[-1])


def any_of(items: Sequence[str]) -> str:
    """The items as "a, b or c"."""
    if len(items) < 2:
        return joined(items)
    return msg("{others} or {last}", others=joined(items[:-1]), last=items[-1])
