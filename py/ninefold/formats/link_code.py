"""The code in a short link: a whole game in letters and digits, which no mail program alters.

A code is its version, its length, and then a zlib stream in base 62. The stream holds the
record's headers, an empty line, a line of the moves that are words, and the moves as numbers.
In version 2 the notes come before all that: a line for each position, and then a zero byte.
Links last for ever, so any change here needs a new version.
"""

import zlib
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from ninefold.core.errors import IllegalMove, RecordError
from ninefold.core.match import Match
from ninefold.core.rules import AnyRules
from ninefold.formats import record
from ninefold.formats.limits import LimitError
from ninefold.formats.notes import annotate
from ninefold.formats.record import Games
from ninefold.text import large_number, msg, sentences

PLAIN_VERSION, NOTES_VERSION = "1", "2"
LONGEST_UNPACKED = 200_000  # bytes; the most moves that a game can hold take 40,000
CUT_SHORT = msg("This link was cut short. Copy all of it, or ask for it again.")

_DAMAGED = msg(
    "This link was cut short or changed on its way. Copy all of it, or ask for it again."
)
_DIGITS = digits + ascii_uppercase + ascii_lowercase
_LENGTH_DIGITS = 3
_BLOCK_BYTES, _BLOCK_DIGITS = 32, 43  # 62 ** 43 is just over 256 ** 32
_USUAL_TEXT = b"Practice: yes\nStart: \nSize: \nComputer: \nPlayer: \nId: Ninefold: 1\nGame: "


def pack(match: Match) -> str:
    notes = match.standing_notes
    if not notes:
        return seal(to_bytes(match))
    lines = "\n".join(notes.get(ply, "") for ply in range(max(notes) + 1))
    return seal(lines.encode() + b"\0" + to_bytes(match), NOTES_VERSION)


def seal(content: bytes, version: str = PLAIN_VERSION) -> str:
    """Compress some bytes, and write them as a code with its version and length."""
    compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_USUAL_TEXT)
    body = _to_letters(compressor.compress(content) + compressor.flush())
    return version + _in_base_62(len(body), _LENGTH_DIGITS) + body


def unpack(code: str, games: Games) -> Match:
    """The match in a code of letters and digits. Whatever follows the code's end is ignored."""
    version, start = code[:1], 1 + _LENGTH_DIGITS
    if len(code) < start:
        raise RecordError(CUT_SHORT)
    if version in "3456789":
        raise RecordError(msg("This link is from a newer version of Ninefold. Update to open it."))
    if version not in (PLAIN_VERSION, NOTES_VERSION):
        raise RecordError(_DAMAGED)
    end = start + _from_base_62(code[1:start])
    if len(code) < end:
        raise RecordError(CUT_SHORT)
    try:
        data = _inflate(_from_letters(code[start:end]))
        return _with_notes(data, games) if version == NOTES_VERSION else _from_bytes(data, games)
    except (OverflowError, zlib.error, UnicodeError, IndexError):
        raise RecordError(_DAMAGED) from None


def _vocabulary(rules: AnyRules, words: list[str]) -> tuple[list[str], int]:
    """What each number means, and how many bytes a number takes."""
    terms = [*rules.grid.names, *rules.piece_codes, *words]
    return terms, 1 if len(terms) <= 256 else 2


def to_bytes(match: Match) -> bytes:
    """The match as the bytes that a code holds.

    A placement or a swap takes two numbers. Any other move is listed as a word, and takes one.
    """
    cells = set(match.rules.grid.names)
    seconds = cells.union(match.rules.piece_codes)
    spelled: list[str] = []
    words: dict[str, None] = {}
    for move in match.moves:
        first, _, second = move.notation.partition("-")
        if first in cells and second in seconds:
            spelled += [first, second]
        else:
            spelled.append(f" {move}")  # the space tells a word from a cell of the same name
            words[f" {move}"] = None
    terms, width = _vocabulary(match.rules, list(words))
    numbers = {term: number for number, term in reversed(list(enumerate(terms)))}
    text = f"{record.write_headers(match)}\n{''.join(words)}\n"
    return text.encode() + b"".join(numbers[term].to_bytes(width) for term in spelled)


def _from_bytes(data: bytes, games: Games) -> Match:
    headers, _, rest = data.partition(b"\n\n")
    words, _, numbers = rest.partition(b"\n")
    try:
        match = record.read(headers.decode(), games)
        for move in _moves(match.rules, words.decode().split(), numbers):
            match.play(move)
    except (RecordError, IllegalMove) as error:
        cause = error.cause if isinstance(error, RecordError) else error.message
        unplayable = msg("The game in this link cannot be played.")
        raise RecordError(sentences(unplayable, cause)) from None
    return match


def _with_notes(data: bytes, games: Games) -> Match:
    notes, _, game = data.partition(b"\0")
    match, lines = _from_bytes(game, games), notes.decode().split("\n")
    if len(lines) > match.ply + 1:
        raise RecordError(_DAMAGED)
    for ply, note in enumerate(lines):
        if note:
            annotate(match, ply, note)
    return match


def _moves(rules: AnyRules, words: list[str], data: bytes) -> Iterator[str]:
    terms, width = _vocabulary(rules, words)
    numbers = [int.from_bytes(data[at : at + width]) for at in range(0, len(data), width)]
    numbers.reverse()
    while numbers:
        first = numbers.pop()
        yield (
            f"{terms[first]}-{terms[numbers.pop()]}" if first in rules.grid.cells else terms[first]
        )


def _inflate(stream: bytes) -> bytes:
    inflater = zlib.decompressobj(zdict=_USUAL_TEXT)
    data = inflater.decompress(stream, LONGEST_UNPACKED + 1)
    if len(data) > LONGEST_UNPACKED:
        limit = large_number(LONGEST_UNPACKED)
        cause = msg("This link unpacks to more than the limit, {limit} bytes.", limit=limit)
        raise LimitError(cause)
    if not inflater.eof:
        raise RecordError(_DAMAGED)
    return data


def _to_letters(data: bytes) -> str:
    blocks = [data[at : at + _BLOCK_BYTES] for at in range(0, len(data), _BLOCK_BYTES)]
    return "".join(_in_base_62(int.from_bytes(block), _digits_for(block)) for block in blocks)


def _digits_for(block: bytes) -> int:
    return -(-len(block) * _BLOCK_DIGITS // _BLOCK_BYTES)  # rounded up


def _from_letters(text: str) -> bytes:
    blocks = [text[at : at + _BLOCK_DIGITS] for at in range(0, len(text), _BLOCK_DIGITS)]
    return b"".join(
        _from_base_62(block).to_bytes(len(block) * _BLOCK_BYTES // _BLOCK_DIGITS)
        for block in blocks
    )


def _in_base_62(number: int, places: int) -> str:
    text = ""
    for _ in range(places):
        number, digit = divmod(number, len(_DIGITS))
        text = _DIGITS[digit] + text
    return text


def _from_base_62(text: str) -> int:
    number = 0
    for digit in text:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number
