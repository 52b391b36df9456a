import re
from pathlib import Path

from ninefold.app.catalog import GAMES
from ninefold.formats.incoming import Opened, read_anything
from tests.games.playing import notations

MANUAL = Path(__file__).parents[2] / "docs" / "formats.md"


def test_every_example_in_the_manual_opens_as_what_it_shows():
    examples = re.findall(r"```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    found = [read_anything(example, GAMES) for example in examples]
    kinds = [each.kind if isinstance(each, Opened) else type(each).__name__ for each in found]
    assert kinds == ["record", "record", "Backup", "grid", "grid", "Thread"]
    assert notations(found[-1].match.moves) == "A1-swan B2-goat E5-cat end F6-camel"
