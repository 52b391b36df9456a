"""What is wrong with a translation's blanks and forms, if anything."""

from string import Formatter

from ninefold.text.catalog import PLAIN, forms_in
from ninefold.text.spelling import ALSO
from tests.text.update import texts_of


def blanks_in(text):
    """Each blank's name, with the form that it asks for."""
    parts = Formatter().parse(text)
    return {(name, form.lower()) for _, name, form, _ in parts if name is not None}


def forms_asked(message):
    texts = [text for each in texts_of(message.string) for text in forms_in(each).values()]
    return {(name, form) for text in texts for name, form in blanks_in(text) if form}


def forms_given(message):
    names = {name for each in texts_of(message.string) for name in forms_in(each)}
    return {name for name in names - {PLAIN, ALSO} if not name.startswith("before ")}


def fault_in(message):
    """A plural may spell its number out, so {count} alone may be left out of some forms."""
    wanted = {name for text in texts_of(message.id) for name, _ in blanks_in(text)}
    optional = {"count"} if message.pluralizable else set()
    seen = set()
    for translation in texts_of(message.string):
        for form, text in forms_in(translation).items():
            if form == ALSO:
                continue
            try:
                found = {name for name, _ in blanks_in(text)}
            except ValueError:
                return "a brace is not closed"
            if not text:
                return f"the form {form!r} is empty"
            if found - optional != wanted - optional:
                return f"it has the blanks {sorted(found)}, and the English {sorted(wanted)}"
            seen |= found
    return "no form has {count}" if wanted - seen else ""
