import copy
import pickle

import pytest
from babel.messages.catalog import Catalog

from ninefold.site.languages import speaking
from ninefold.text import any_of, in_words, joined, listed, msg, msg_in, plural, sentences
from ninefold.text.po import read_catalog
from tests.text import update


@pytest.fixture
def polish():
    """It has three plural forms, and puts one blank in another place."""
    catalog = Catalog(locale="pl")
    catalog.add("{name} wins", "Wygrywa {name}")
    catalog.add("Computer", "Komputer")
    catalog.add("{others} and {last}", "{others} i {last}")
    catalog.add("rook", "wieża", context="piece")
    catalog.add("rook", "gawron", context="bird")
    forms = ("{count} ruch", "{count} ruchy", "{count} ruchów")
    catalog.add(("{count} move", "{count} moves"), forms)
    with speaking(read_catalog("pl", update.written(catalog).decode())):
        yield


def moves(count):
    return plural("{count} move", "{count} moves", count)


def wins(name):
    return msg("{name} wins", name=name)


def test_a_message_is_its_english():
    assert wins("Ann") == "Ann wins"
    assert [moves(count) for count in (0, 1, 2)] == ["0 moves", "1 move", "2 moves"]
    assert type(in_words(wins("Ann"))) is str


def test_lists():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert any_of("abc") == "a, b or c"
    assert sentences("One.", "", "Two.") == "One. Two."
    assert joined(iter("ab"), "; ") == "a; b"


def test_a_message_is_translated_only_when_it_is_put_into_words(polish):
    message = wins(listed(["Ann", "Bo", msg("Computer")]))
    assert message == "Ann, Bo and Computer wins"
    assert in_words(message) == "Wygrywa Ann, Bo i Komputer"


def test_plurals_and_contexts_follow_the_language(polish):
    assert [in_words(moves(count)) for count in (1, 3, 5)] == ["1 ruch", "3 ruchy", "5 ruchów"]
    assert in_words(joined([msg_in("piece", "rook"), msg_in("bird", "rook")])) == "wieża, gawron"


def test_a_message_with_no_translation_stays_english(polish):
    assert in_words(msg("{name} loses", name=msg("Computer"))) == "Komputer loses"


@pytest.mark.parametrize("name", ["Computer", "{name}", "{0.__class__}", "}{", "%s"])
def test_a_name_is_neither_translated_nor_filled_in(polish, name):
    assert in_words(sentences(wins(name), name)) == f"Wygrywa {name} {name}"


@pytest.mark.parametrize("carry", [lambda text: pickle.loads(pickle.dumps(text)), copy.deepcopy])
def test_a_message_from_the_worker_can_still_be_translated(polish, carry):
    arrived = carry(sentences(wins(msg("Computer")), moves(3), msg_in("piece", "rook")))
    assert arrived == "Computer wins 3 moves rook"
    assert in_words(arrived) == "Wygrywa Komputer 3 ruchy wieża"
