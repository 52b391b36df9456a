"""What release 1 left in a browser and gave to other people. Never write these files again.

They were taken from its real page in Chromium. `expected.json` holds what that page showed.
"""

import json
import re
from html import unescape

from tests.games.playing import CASES


def frozen(name):
    return (CASES / "frozen/release-1" / name).read_text("utf-8")


def fragment_of(name):
    return frozen(name).strip().partition("#")[2]


STORAGE = json.loads(frozen("storage.json"))
EXPECTED = json.loads(frozen("expected.json"))
SAVED_GAMES, LINKS = EXPECTED["games"], EXPECTED["links"]
SITE = EXPECTED["settings"]["address"]
SNIPPET = frozen("snippet.html")
SNIPPET_FRAGMENT = unescape(re.search(r'#([^"]*)', SNIPPET)[1])
SHARED_GAME = LINKS["game-link.txt"]  # the snippet embeds this game too
