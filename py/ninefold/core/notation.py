"""Cleans up typed moves, which keyboards, word processors and mail programs may have altered."""

import unicodedata

from ninefold.core.patterns import pattern

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans(_DASHES + "\u00d7", "-" * len(_DASHES) + "x", _INVISIBLE)
_PIECE = 256
_OTHER_DIGIT = pattern(r"[^\D0-9]")  # Persian, Devanagari and so on
_SPACED_DASH = pattern(r" ?- ?")


def plain(text: str) -> str:
    """Plain letters, digits and dashes, spaced as they were."""
    if text.isascii():
        return text
    # Normalising a run of accents takes quadratic time, so no run may be long.
    pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    normal = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).translate(_PLAIN)
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), normal)


def tidy(text: str) -> str:
    """Plain text with single spaces, and none round a dash."""
    return _SPACED_DASH.sub("-", " ".join(plain(text).split()))


def parts(move: str) -> list[str]:
    """The words of one move, in lower case: `B3-red-2` and `b3 red 2` give the same three."""
    return tidy(move).lower().replace("-", " ").split()
