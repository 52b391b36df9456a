"""Tells the service worker which files make one whole version."""

import base64
import hashlib
import json

from ninefold.site.checkout import Files

WORKER = "service-worker.js"
# The one-file version is a download, and a device keeps its own copy of an app's icons.
UNCACHED = (WORKER, "ninefold.html", ".png")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def stamped(files: Files, *, local: bool = False) -> Files:
    """The files, with the worker's first line listing the others as they are now."""
    cached = {
        path: integrity(content)
        for path, content in sorted(files.items())
        if not path.endswith(UNCACHED)
    }
    packs = {path: cached.pop(f"{path}.pack") for path in files if f"{path}.pack" in files}
    version = hashlib.sha256(json.dumps(cached).encode()).hexdigest()[:12]
    build = json.dumps({"version": version, "local": local, "files": cached, "packs": packs})
    _, _, script = files[WORKER].partition(b"\n")
    return files | {WORKER: f"const BUILD = {build};\n".encode() + script}
