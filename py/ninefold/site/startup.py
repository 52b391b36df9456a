"""The first thing that Pyodide runs, as `sitecustomize`. It makes the rest of the start quicker.

Modules come from bundles in memory, each a marshalled dict of bytecode by path. Importing from a
zip would read and unmarshal each one twice, through a file system that is written in JavaScript.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from types import ModuleType

PYC_HEADER = 16
# The library imports these for what a start never does. Importing a name from one is a use.
RUN_AT_FIRST_USE = ("_colorize", "ipaddress", "locale")
LATER = "/lib/later.pack"

_bytecode: dict[str, bytes] = {}


class BundleImporter:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if path in _bytecode:
                # The Loader base class would cost more imports than we can make this early.
                return ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in RUN_AT_FIRST_USE:
            vars(module)["__getattr__"] = lambda name: _first_use(module, name)
        else:
            _run(module)


def _run(module: ModuleType) -> None:
    assert module.__spec__ and module.__spec__.origin
    path = module.__spec__.origin
    if not _bytecode[path] and not _add_later_bundle():
        raise ConnectionError(f"{module.__name__} has not arrived")
    exec(marshal.loads(_bytecode[path][PYC_HEADER:]), vars(module))


def fetch_later(path: str) -> bool:
    """Writes `later.pack` at a path, if it can be had. The page puts its own function here."""
    return False


def _add_later_bundle() -> bool:
    if not fetch_later(LATER):
        return False
    add_bundle(LATER)
    return True


def _first_use(module: ModuleType, name: str) -> object:
    _run(module)
    del vars(module)["__getattr__"]
    return getattr(module, name)


def add_bundle(path: str) -> None:
    with open(path, "rb") as bundle:  # noqa: PTH123
        _unpack(bundle.read())


def _unpack(bundle: bytes) -> None:
    # Not at the top, since the build imports this file in a Python that may lack it.
    from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

    _bytecode.update(marshal.loads(ZstdDecompressor().decompress(bundle)))


def settle() -> None:
    """Ends the start. What it made lasts as long as the page, so no collection need look at it."""
    gc.freeze()
    gc.enable()


def _without_installer() -> None:
    """We install no packages, and Pyodide's installer would import every archive format."""
    installer = ModuleType("pyodide._package_loader")
    unused = object()
    vars(installer).update(SITE_PACKAGES=unused, DSO_DIR=unused, init_loaded_packages=lambda: None)
    sys.modules[installer.__name__] = installer


if __name__ == "sitecustomize":
    gc.disable()
    _unpack(globals()["__loader__"].get_data("bundle"))
    sys.meta_path.insert(0, BundleImporter())
    _without_installer()
