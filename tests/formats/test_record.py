import pytest

import ninefold
from ninefold.app.catalog import GAMES
from ninefold.core.match import Seat
from ninefold.formats import record
from ninefold.formats.text import LONGEST_TEXT
from tests.formats.samples import AWKWARD_NAMES, RECORD, rejection
from tests.games.playing import new, notations, state


def changed(old, text):
    assert old in RECORD
    return RECORD.replace(old, text)


@pytest.mark.parametrize(
    "text",
    [
        RECORD,
        RECORD.lower().replace("ann", "Ann"),
        RECORD.upper().replace("ANN", "Ann"),
        "\ufeff\n\n" + RECORD.rstrip(),
        changed("\n", "\r\n"),
        changed("\n", "\r"),
        changed("\n", "  \n\n\t"),
        changed("\n\n", "\n"),
        changed(": ", "\xa0:"),
        changed("sudoku", "Su-do-ku"),
        changed("3x2", "3 × 2\nDead cells: Show"),
        changed("A1-5 B2-4", "1. A1-5, 2.B2-4;"),
        changed("A1-5 B2-4", "1A – 5\n\n2b—4"),
        changed("A1-5", "\x1b[32mA1-5\x1b[0m"),
    ],
)
def test_reading_forgives_and_writing_is_canonical(text):
    assert ninefold.write(ninefold.read(text)) == RECORD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: The text is empty."),
        ("hello", 'Line 1: A record begins with "Ninefold: 1".'),
        (changed("Ninefold: 1\n", ""), 'Line 1: A record begins with "Ninefold: 1".'),
        (changed("Ninefold: 1", "Ninefold: 3\nNovelty: x"), 'Line 1: Version "3" is newer'),
        (changed("Ninefold: 1", "Ninefold: one"), 'Line 1: "one" is not a version.'),
        (changed("Game: sudoku\n", ""), "Line 1: There is no Game line."),
        (changed("sudoku", "chess"), 'Line 2: "chess" is not a game.'),
        (changed("Player: Ann\n", ""), "Line 2: Su-do-ku needs 2 to 6 Player or Computer lines"),
        (changed("Player: Ann\n", "Player: Ann\n" * 6), "Line 9: Su-do-ku needs 2 to 6"),
        (changed("Ann", ""), "Line 3: A Player needs a name."),
        (changed("Ann", "n" * 101), f'Line 3: "{"n" * 40}…" is too long. The limit is 100'),
        (changed("Computer: 3", "Computer: 6"), 'Line 4: Computer cannot be "6".'),
        (changed("Size", "Sise"), 'Line 5: Su-do-ku has no header "Sise".'),
        (changed("Size: 3x2", "Scoring: points"), 'Line 5: Su-do-ku has no header "Scoring".'),
        (changed("3x2", "7x6"), 'Line 5: Size cannot be "7x6".'),
        (changed("3x2", "3x2\nsize: 2x3"), 'Line 6: "size" was given on line 5.'),
        (changed("3x2", "3x2\nPractice: yes"), "Line 6: Only a solitaire game can be practice."),
        (changed("D1-1", "D1-6"), "Line 6: D1-6 cannot stand there. The 6 at B1 is"),
        (changed(" D1-1", "\nD1-1"), "Line 7: These could be part of the Start or the first"),
        (changed("B2-4", "\nB2-5"), 'Line 9: Move 2, "B2-5": The 5 at A1 is already in box'),
        (changed("B2-4", "oops"), 'Line 8: Move 2, "oops": "oops" is not a move.'),
        (RECORD + "Player: Cy", 'Line 9: The header "Player" stands after the moves.'),
        ("Ninefold: 1\nGame: sokudrez\nPlayer: Ann", "Line 2: SokuDrez needs a Deal"),
    ],
)
def test_an_error_names_its_line_and_cause(text, message):
    assert rejection(record.read, text).startswith(message)


def test_the_limit_on_text():
    assert ninefold.read(RECORD.ljust(LONGEST_TEXT)).ply == 2
    assert "The limit is 1,000,000" in rejection(record.read, RECORD.ljust(LONGEST_TEXT + 1))


def test_a_deal_may_be_laid_out_in_rows():
    match = new("sokudrez", 1, "A1-B2")
    rows = [" ".join(match.start[at : at + 9]) for at in range(0, 54, 9)]
    text = ninefold.write(match).replace(" ".join(rows), "\n" + "\n".join(rows))
    assert state(ninefold.read(text)) == state(match)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_stay_as_they_are(name):
    assert ninefold.read(changed("Ann", name)).seats[0] == Seat(name)


def test_a_line_break_in_a_name_cannot_add_a_header():
    match = new("sudoku")
    match.seats = (Seat("Ann\nSize: 2x2"), Seat("Bo"))
    match.id = "a\r\n\r\nA1-1"
    again = ninefold.read(ninefold.write(match))
    assert (again.seats[0].name, again.id, again.moves) == ("Ann Size: 2x2", "a A1-1", [])


def test_undone_moves_are_only_in_the_line_and_practice_is_in_both():
    match = new("isoku", 1, "A1-red-1 B1-blue-2")
    match.undo()
    short, whole = ninefold.read(ninefold.write(match)), ninefold.read(record.write_line(match))
    assert (notations(short.moves), short.practice) == ("A1-red-1", True)
    assert (notations(whole.moves), whole.practice) == ("A1-red-1 B1-blue-2", True)


def test_seats_are_read_without_a_replay():
    seats = record.read_outline(changed("B2-4", "A1-5"), GAMES)[:2]
    assert seats == ("sudoku", (Seat("Ann"), Seat(level=3)))
    assert "not a game" in rejection(record.read_outline, changed("sudoku", "chess"))
