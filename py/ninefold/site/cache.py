"""The results of slow build steps, kept under build/ by what they were made from."""

import gzip
import tempfile
from pathlib import Path

from ninefold.site.checkout import ROOT, fingerprint

CACHE = ROOT / "build" / "cache"


def keep(entry: Path, content: bytes) -> None:
    """Writes by renaming, so that a build running beside this one never reads half a file."""
    entry.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(entry)


def gzipped(content: bytes) -> bytes:
    if len(content) < 1_000_000:
        return gzip.compress(content, mtime=0)
    entry = CACHE / f"{fingerprint({'': content})}.gz"
    if not entry.exists():
        keep(entry, gzip.compress(content, mtime=0))
    return entry.read_bytes()
