"""Runs inside Pyodide, whose Python has Zstandard. It compresses each bundle in its folder."""

from pathlib import Path

from compression import zstd  # type: ignore[import-not-found]

for bundle in Path().glob("*.bundle"):
    bundle.with_suffix(".pack").write_bytes(zstd.compress(bundle.read_bytes(), level=19))
