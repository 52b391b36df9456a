"""Links: a whole game in the fragment of an address, as `g=CODE` or as `record=TEXT`."""

import re

from ninefold.core.errors import RecordError
from ninefold.core.match import Match
from ninefold.core.patterns import pattern
from ninefold.formats import link_code, record
from ninefold.formats.record import Games
from ninefold.formats.text import unquoted
from ninefold.text import msg, sentences

# A line may have been wrapped anywhere. An `&g=` before the "#" belongs to some other site.
_PARAMETER = pattern(
    r"(?:\A|#)\n?(?:[^\s#&=]{1,30}=[^\s#&]{0,200}&(?:amp;)?){0,3}"
    r"(g|r\n?e\n?c\n?o\n?r\n?d)\n?="
)
_BARE_NAME = pattern(r"(?:^|#)(?:g|record)\Z")
_OTHER_PARAMETER = pattern(r"#[a-z]{1,30}=")
_CODE = pattern(r"[0-9A-Za-z]*")
_BREAKS = pattern("[\\s\u00ad\u200b]")  # spaces, and the invisible breaks that wrap long words
_RECORD_END = pattern(r'[&"<>]|\n\n')
_PUNCTUATION_AFTER = pattern(r"(?<=%0A)[.,;:!?')\]]{1,4}\Z", re.IGNORECASE)
# `quote` leaves these alone, but chat apps take them for emphasis or for the end of a sentence.
_CHAT_MARKS = str.maketrans({"_": "%5F", "~": "%7E", ".": "%2E"})


def write_link(match: Match) -> str:
    """The short fragment, without its "#"."""
    return f"g={link_code.pack(match)}"


def record_fragment(match: Match) -> str:
    """The fragment that people can read and other programs can write."""
    from urllib.parse import quote  # not at the top, since most starts do not need it

    return "record=" + quote(record.write(match), safe="").translate(_CHAT_MARKS)


def is_link(fragment: str) -> bool:
    """Whether a fragment, or an address, claims to hold a game. It may yet be damaged."""
    return bool(_PARAMETER.search(fragment) or _BARE_NAME.search(fragment))


def read_link(text: str, games: Games) -> Match:
    """The game in an address, a fragment, or a message or snippet that holds one."""
    text = "\n".join(unquoted(text)).strip()
    found = _PARAMETER.search(text)
    if not found:
        if _OTHER_PARAMETER.search(text):
            cause = msg("This link holds no moves. If it is a puzzle, open it in a browser.")
            raise RecordError(cause)
        raise RecordError(msg("This link holds no game. It may have been cut short."))
    rest = text[found.end() :]
    if found[1] != "g":
        return _read_record(_unwrap(rest), games)
    code = _CODE.match(_BREAKS.sub("", rest))
    assert code is not None
    return link_code.unpack(code[0], games)


def _unwrap(text: str) -> str:
    """Join the lines of a wrapped record, and leave out the words that follow it."""
    first, *others = _RECORD_END.split(text, maxsplit=1)[0].split("\n")
    if " " in first and "%20" not in first:
        return first  # some address bars show spaces as they are
    pieces = [first.partition(" ")[0]]
    goes_on = " " not in first
    for line in others:
        piece, space, _ = line.partition(" ")
        is_whole = "".join(pieces[-3:]).upper().endswith("%0A")
        if not goes_on or ("%" not in piece and (is_whole or space)):
            break
        pieces.append(piece)
        goes_on = not space
    return _PUNCTUATION_AFTER.sub("", "".join(pieces))


def _read_record(escaped: str, games: Games) -> Match:
    from urllib.parse import unquote  # not at the top, since most starts do not need it

    if "%20" not in escaped and " " not in escaped:
        escaped = escaped.replace("+", " ")  # as forms and URLSearchParams write a space
    try:
        text = unquote(escaped, errors="strict")
    except UnicodeDecodeError:
        cause = msg("This link was cut short, or its record is not in UTF-8.")
        raise RecordError(cause) from None
    if re.search(r"%[0-9A-Fa-f]?\Z", escaped):
        raise RecordError(link_code.CUT_SHORT)
    try:
        return record.read(text, games)
    except RecordError as error:
        if not _may_be_cut(text, error):
            raise
        cause = sentences(error.cause, msg("The link may have been cut short."))
        raise RecordError(cause, error.line) from None


def _may_be_cut(text: str, error: RecordError) -> bool:
    """Whether the record ends among its headers, or in the middle of the line that is at fault."""
    return "\n\n" not in text or error.line == text.count("\n") + 1
