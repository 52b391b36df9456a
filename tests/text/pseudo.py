"""A pseudo-language: English in full-width letters. What is left in ASCII bypassed the catalog."""

import re
from string import ascii_letters

from ninefold.text.po import read_catalog
from tests.text import update

FULL_WIDTH = {ord(letter): ord(letter) - ord("A") + 0xFF21 for letter in ascii_letters}


def widened(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else part.translate(FULL_WIDTH) for part in parts)


def catalog(template):
    """Every message in the template, translated and read back from a real .po file."""
    translated = update.read("en")
    for message in filter(lambda message: message.id, template):
        texts = tuple(map(widened, message.id)) if message.pluralizable else widened(message.id)
        # Pyramids can carry only the letters A to Z.
        texts = message.id if len(message.id) == 1 else texts
        translated.add(message.id, texts, context=message.context)
    return read_catalog("qps", update.written(translated).decode())
