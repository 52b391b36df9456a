"""The language that the page speaks, and putting a message into it."""

from typing import Protocol

from ninefold.text.messages import Message, Series


class Translations(Protocol):
    """The part of `gettext.GNUTranslations` that is used. English needs none, nor the module."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, several: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_translations: Translations | None = None


def use_language(translations: Translations | None) -> None:
    """Speak another language, or with None English. Choose it before anything is drawn."""
    global _translations
    _translations = translations


def in_words(text: str) -> str:
    """A message in the language in use. Other text, such as a name, is left as it is."""
    if _translations is None:
        return str(text)
    if isinstance(text, Series):
        return text.separator.join(map(in_words, text.items))
    if not isinstance(text, Message):
        return text
    blanks = {
        name: in_words(value) if isinstance(value, str) else value
        for name, value in text.blanks.items()
    }
    return _translated_template(text, _translations).format_map(blanks)


def _translated_template(message: Message, translations: Translations) -> str:
    singular, plural, context = message.template
    if plural:
        return translations.ngettext(singular, plural, int(message.blanks["count"]))
    if context:
        return translations.pgettext(context, singular)
    return translations.gettext(singular)
