"""One import box: works out what it was given, and hands it to the right reader."""

import codecs
import re
from dataclasses import dataclass
from itertools import takewhile

from ninefold.core import notation
from ninefold.core.errors import RecordError
from ninefold.core.match import Match
from ninefold.core.patterns import pattern
from ninefold.formats import record
from ninefold.formats.backup import LONGEST_BACKUP, Backup, read_backup
from ninefold.formats.command import read_command
from ninefold.formats.grid import read_grid
from ninefold.formats.link import is_link, read_link
from ninefold.formats.record import Games
from ninefold.formats.save import open_save, read_save
from ninefold.formats.text import unquoted
from ninefold.formats.thread import NoMoves, Thread, read_thread

LARGEST_FILE = 2 * LONGEST_BACKUP  # bytes: the longest backup, saved again as UTF-16

_WHAT_WE_READ = (
    "Ninefold reads a record, a link to a game, a backup, a pbmserv challenge, "
    'a grid to start from, or comments with moves such as "Ann: B3-5".'
)
_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_SIGNATURES = {
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "a PDF": (b"%PDF-",),
    "an archive or an office document": (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0"),
    "rich text": (b"{\\rtf",),
}
_CONTROL_CODE = pattern(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_JSON = pattern(r'[\s\ufeff]*\{\s*(?:"|\Z)')
_SAVE = pattern(r'[\s\ufeff]*\{\s*"ninefold"\s*:\s*"save"')
_ADDRESS = pattern(r"(?:https?|file)://\S*")
_SNIPPET = pattern(r"<[a-z]+\s")
_VERSION_HEADER = pattern(r"ninefold ?(?:: ?\S*|[0-9]+)$|ninefold ?: ?[0-9]+ game ?:")
_SEAT_HEADER = pattern(r"player ?:(?!.*[0-9]-)|computer ?: ?[0-9]$")
_GAME_HEADER = pattern(r"game ?:", re.IGNORECASE)
_LONGEST_HEADER = 100


@dataclass(frozen=True)
class Opened:
    kind: str  # "record", "link", "command" or "grid"
    match: Match


Incoming = Opened | Thread | Backup


def decode(data: bytes) -> str:
    """A file's text, in whichever encoding it was saved."""
    if len(data) > LARGEST_FILE:
        raise RecordError(f"The file is too large. The limit is {LARGEST_FILE:,} bytes.")
    for kind, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            raise RecordError(f"This file is {kind}, not plain text. {_WHAT_WE_READ}")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if code := _CONTROL_CODE.search(text):
            cause = f"This file is not plain text: it holds the control code {ord(code[0])}."
            raise RecordError(f"{cause} {_WHAT_WE_READ}", text.count("\n", 0, code.start()) + 1)
        return text.lstrip("\ufeff").removesuffix("\x1a")  # old Windows tools end a file so
    raise RecordError(f"This file is not text, or it is damaged. {_WHAT_WE_READ}")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows in the zero half of each plain letter.
    if data[1::2].count(0) > len(data) / 4:
        return ["utf-16-le"]
    if data[0::2].count(0) > len(data) / 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]


def read_anything(text: str, games: Games) -> Incoming:
    if _SAVE.match(text):
        return Opened("record", open_save(read_save(text), games))
    if _JSON.match(text):
        return read_backup(text, games)
    lines = unquoted(text)
    if found := _record_in(lines):
        return Opened("record", record.read(found, games))
    bare = "\n".join(lines).strip()
    if not bare:
        raise RecordError(f"There is nothing to read. {_WHAT_WE_READ}")
    if _ADDRESS.fullmatch(bare) or (_SNIPPET.match(bare) and is_link(bare)):
        return Opened("link", read_link(text, games))

    # Comments may well quote a link or a board. Two people making moves outweigh that.
    try:
        thread = read_thread(text, games)
    except RecordError as error:
        if opened := _open(text, bare, games):
            return opened
        if isinstance(error, NoMoves):
            raise RecordError(f"This is nothing that Ninefold knows. {_WHAT_WE_READ}") from None
        raise
    return thread if len(thread.speakers) > 1 else _open(text, bare, games) or thread


def _open(text: str, bare: str, games: Games) -> Opened | None:
    if is_link(bare):
        return Opened("link", read_link(text, games))
    if match := read_command(text, games):
        return Opened("command", match)
    if match := read_grid(text, games):
        return Opened("grid", match)
    return None


def _record_in(lines: list[str]) -> str | None:
    """The record, however damaged, if any line is a header that only a record has."""
    for start, line in enumerate(lines):
        plain = notation.tidy(line[:_LONGEST_HEADER]).lower()
        if _VERSION_HEADER.match(plain) and not any(map(_GAME_HEADER.match, lines[:start])):
            # A greeting, a code fence or a signature is no part of it, but counts in line numbers.
            own = takewhile(lambda line: line not in ("```", "--"), lines[start:])
            return "\n" * start + "\n".join(own)
        if _VERSION_HEADER.match(plain) or _SEAT_HEADER.match(plain):
            return "\n".join(lines)
    return None
