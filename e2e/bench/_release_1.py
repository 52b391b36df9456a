"""Release 1's site, to measure against."""

import os
import shutil
import subprocess
import sys

from ninefold.site.checkout import NODE_MODULES, ROOT

RELEASE_1 = "b75a249"


def release_1():
    """The folder of release 1's site, which is built once from the repository's history."""
    checkout = ROOT / "build" / "release-1"
    if not (checkout / "dist/service-worker.js").exists():
        shutil.rmtree(checkout, ignore_errors=True)
        checkout.mkdir(parents=True)
        subprocess.run(["git", "archive", RELEASE_1, "-o", checkout / "all.tar"], check=True)
        shutil.unpack_archive(checkout / "all.tar", checkout)
        (checkout / "biome.json").unlink()  # the linter refuses a second one under ours
        (checkout / "node_modules").symlink_to(NODE_MODULES)
        command = [sys.executable, "-m", "ninefold.site.build", "dist"]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": "py"}, check=True)
    return checkout / "dist"
