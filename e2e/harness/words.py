"""Naming a control in English, in a test that runs inside `speaking` another language."""

from ninefold.text import in_words
from ninefold.text.catalog import PLAIN, forms_in
from ninefold.text.language import catalog_in_use
from ninefold.text.messages import Message


def label(english):
    """Plain text stands for the message with that English, in any context if it has none bare."""
    catalog = catalog_in_use()
    if catalog is None or isinstance(english, Message):
        return in_words(english)
    keys = sorted(key for key in catalog.translations if key.endswith(f"\x04{english}"))
    return forms_in(catalog.translations[keys[0]][0])[PLAIN] if keys else english
