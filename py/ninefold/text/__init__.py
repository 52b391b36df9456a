"""Everything that a player reads or hears is a message, made with one of these functions."""

from ninefold.text.language import in_words
from ninefold.text.messages import (
    any_of,
    joined,
    large_number,
    listed,
    msg,
    msg_in,
    plural,
    sentences,
    shown_move,
)

__all__ = [
    "any_of",
    "in_words",
    "joined",
    "large_number",
    "listed",
    "msg",
    "msg_in",
    "plural",
    "sentences",
    "shown_move",
]
