"""The words of the move box's questions and orders. English and the language in use both work."""

from collections.abc import Sequence

from ninefold.text import msg_in
from ninefold.text.language import catalog_in_use
from ninefold.text.spelling import folded, spellings, template_of

# Translators: one word each. List other spellings after it: fila|also=línea, renglón
ROW = msg_in("question", "row")
COLUMN = msg_in("question", "column")
BOX = msg_in("question", "box")
FITS = msg_in("question", "fits")
WHERE = msg_in("question", "where")
LAST = msg_in("question", "last")
SCORE = msg_in("question", "score")
TURN = msg_in("question", "turn")
ISLANDS = msg_in("question", "islands")
CLAIMS = msg_in("question", "claims")
LACKS = msg_in("question", "lacks")
TOPICS = (ROW, COLUMN, BOX, FITS, WHERE, LAST, SCORE, TURN, ISLANDS, CLAIMS, LACKS)
HELP = msg_in("question", "help")
ORDERS = (msg_in("question", "undo"), msg_in("question", "redo"), msg_in("question", "hint"))
# Translators: the little words that a question may hold besides, with spaces between them.
FILLERS = msg_in("words that a question ignores", "what whats whose is are in at the move")


def in_english(words: Sequence[str]) -> list[str]:
    """A question or an order without its little words, and with the first one in English."""
    catalog = catalog_in_use()
    if catalog is None or not words:
        return list(words)
    *earlier, last = " ".join(words).replace("’", " ").replace("'", " ").split() or [""]
    fillers = spellings(template_of(FILLERS), catalog)[0].split()
    # The last word stays, since "a" is a little word, but also a column and a symbol.
    first, *rest = [*(word for word in earlier if folded(word) not in fillers), last]
    for english in (*TOPICS, HELP, *ORDERS):
        if folded(first) in spellings(template_of(english), catalog):
            return [str(english), *rest]
    return [first, *rest]
