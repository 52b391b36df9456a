"""Where the build finds its inputs, and how it says that it cannot go on."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

# Contents by path, with forward slashes.
Files = dict[str, bytes]


class SiteError(Exception):
    """The site cannot be built, written or served. The message says what to do."""


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def fingerprint(files: Files) -> str:
    """A short name that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def replace_once(text: str, old: str, new: str) -> str:
    """Fills in a template, and fails if the template has drifted."""
    if text.count(old) != 1:
        raise SiteError(f"Expected {old!r} once in a template, but found {text.count(old)}.")
    return text.replace(old, new)
