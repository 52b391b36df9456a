import pytest

from ninefold.core import match as match_module
from ninefold.core.match import clean_name
from tests.games.playing import new, notations, refusal


def test_undo_and_redo_stop_at_the_ends():
    match = new("sudoku", moves="A1-1 B2-2")
    for _ in range(3):
        match.undo()
    assert (match.moves, match.turn) == ([], 0)
    for _ in range(3):
        match.redo()
    assert notations(match.moves) == "A1-1 B2-2"


def test_a_new_move_drops_the_undone_ones_but_a_refused_one_does_not():
    match = new("sudoku", moves="A1-1 B2-2")
    match.undo()
    refusal(match, "A1-2")
    assert notations(match.line) == "A1-1 B2-2"
    match.play("C3-3")
    match.redo()
    assert notations(match.line) == notations(match.moves) == "A1-1 C3-3"


def test_a_look_at_the_history_is_a_separate_match():
    match = new("sudoku", moves="A1-1 B2-2")
    match.at(1).play("C3-3")
    assert notations(match.line) == "A1-1 B2-2"


def test_undo_with_nothing_to_undo_is_not_practice():
    match = new("isoku", 1)
    match.undo()
    assert not match.practice


def test_a_move_from_another_game_is_read_again():
    foreign = new("sudoku").play("B3-2")
    assert str(new("sudocritters").play(foreign)) == "B3-goat"
    assert "off the board" in refusal(new("sudoku", Size="2x2"), new("sudoku").play("I9-1"))[0]


def test_a_resignation_keeps_the_scores_and_can_be_undone():
    match = new("sudoku", moves="A1-1 Resign-0")
    assert (match.scores, match.winners) == ([1, 0], [1])
    assert refusal(match, "resign-1")[0] == "The game is over."
    match.undo()
    assert (match.turn, match.winners) == (1, [])


@pytest.mark.parametrize(
    ("seats", "move", "cause"),
    [
        (1, "resign-0", "Only a game for two"),
        (3, "resign-0", "Only a game for two"),
        (2, "resign", "names no seat"),
        (2, "resign-2", "names no seat"),
    ],
)
def test_refused_resignations(seats, move, cause):
    assert cause in refusal(new("isoku", seats), move)[0]


def test_a_game_has_a_most_moves(monkeypatch):
    monkeypatch.setattr(match_module, "MOST_MOVES", 3)
    assert "at most 3 moves" in refusal(new("sokudrez", 1, "A1-B1 " * 3), "A1-B1")[0]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee ", "Ann Lee"),
        ("Ann\r\nPlayer: Bo\u2028Cy", "Ann Player: Bo Cy"),
        ("A\x00\x1b\ud800\uffffB", "A B"),
        ("👩\u200d🚀 مريم\u200f", "👩\u200d🚀 مريم\u200f"),
    ],
)
def test_a_name_is_one_line_of_text(typed, name):
    assert clean_name(typed) == name
