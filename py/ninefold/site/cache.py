"""The results of slow build steps, kept under build/ by what they were made from."""

import tempfile
import zlib
from pathlib import Path

from ninefold.site.checkout import ROOT, fingerprint

CACHE = ROOT / "build" / "cache"


def keep(entry: Path, content: bytes) -> None:
    """Writes by renaming, so that a build running beside this one never reads half a file."""
    entry.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as temporary:
        temporary.write(content)
    Path(temporary.name).replace(entry)


def packed(content: bytes) -> bytes:
    """Compresses in zlib's format, which browsers call "deflate".

    Some hosts label a file that begins like gzip as encoded, and the browser then inflates it.
    """
    if len(content) < 1_000_000:
        return zlib.compress(content, level=9)
    entry = CACHE / f"{fingerprint({'': content})}.pack"
    if not entry.exists():
        keep(entry, zlib.compress(content, level=9))
    return entry.read_bytes()
