"""The ways in which a translated word may be typed."""

import unicodedata

from ninefold.text.catalog import PLAIN, Catalog
from ninefold.text.messages import Message, Template

ALSO = "also"  # the form that lists other spellings, with commas between them


def folded(text: str) -> str:
    """In lower case and without accents, as it might be typed in a hurry."""
    if text.isascii():
        return text.lower()
    # Letter by letter, since normalising a long run of accents takes quadratic time.
    parts = (part for letter in text.casefold() for part in unicodedata.normalize("NFD", letter))
    return "".join(part for part in parts if not unicodedata.combining(part))


def spellings(template: Template, catalog: Catalog) -> list[str]:
    """A word's plain form, its other forms of one word, and what it lists under `also`."""
    forms = catalog.forms(template)
    plain, also = forms.pop(PLAIN), forms.pop(ALSO, "")
    words = [plain, *also.split(","), *filter(str.isalpha, forms.values())]
    return [folded(word.strip().replace("-", " ")) for word in words if word.strip()]


def template_of(message: str) -> Template:
    assert isinstance(message, Message)
    return message.template
