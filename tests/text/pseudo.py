"""A pseudo-language: English in full-width letters. What is left in ASCII bypassed the catalog."""

import gettext
import re
import sys
from contextlib import contextmanager
from io import BytesIO
from string import ascii_letters

from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ninefold.text.language import use_language
from tests.text.source import ROOT

FULL_WIDTH = {ord(letter): ord(letter) - ord("A") + 0xFF21 for letter in ascii_letters}


def extract(path):
    """The catalog's template, as `make messages` writes it."""
    arguments = ["--mapping", ROOT / "pyproject.toml", "--output", path, ROOT / "py"]
    CommandLineInterface().run(["pybabel", "--quiet", "extract", *map(str, arguments)])
    return path.read_bytes()


def widened(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else part.translate(FULL_WIDTH) for part in parts)


def translations(template):
    """A real compiled catalog, with every message in the template translated."""
    catalog = read_po(BytesIO(template), locale="en")
    for message in filter(lambda message: message.id, catalog):
        several = message.pluralizable
        message.string = tuple(map(widened, message.id)) if several else widened(message.id)
    compiled = BytesIO()
    write_mo(compiled, catalog)
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


@contextmanager
def speaking(language):
    _switch_to(language)
    try:
        yield
    finally:
        _switch_to(None)


def _switch_to(language):
    """A page has one language for life, so its caches keep elements that are already in words."""
    use_language(language)
    for name, module in list(sys.modules.items()):
        if name.startswith(("ninefold.app", "ninefold.view")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
