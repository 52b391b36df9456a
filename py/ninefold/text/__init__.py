"""Everything that a player reads or hears is a message, made with one of these functions."""

from ninefold.text.language import in_words
from ninefold.text.messages import any_of, joined, listed, msg, msg_in, plural, sentences

__all__ = ["any_of", "in_words", "joined", "listed", "msg", "msg_in", "plural", "sentences"]
