import pytest

from ninefold.core.bits import members
from ninefold.core.rules import EMPTY
from tests.games import naive
from tests.games.playing import new, play_at_random, refusal

SET_UPS = [
    ("sudoku", {"Size": size}, naive.same_symbol) for size in ("2x2", "3x2", "2x3", "3x3", "2x5")
] + [("sudocritters", {"Size": "4x2"}, naive.same_symbol), ("isoku", {}, naive.same_pyramid)]


def place_of(match, cell):
    row, column = divmod(cell, match.rules.grid.width)
    return column, row


def name_of(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def board_of(match):
    pieces = enumerate(match.position.pieces)
    codes = match.rules.piece_codes
    return {place_of(match, cell): codes[piece] for cell, piece in pieces if piece != EMPTY}


def box_of(options):
    return tuple(int(length) for length in options.get("Size", "3x3").split("x"))


@pytest.mark.parametrize(("key", "options", "clash"), SET_UPS)
def test_legal_moves_candidates_and_dead_cells(key, options, clash):
    played = play_at_random(new(key, **options))
    rules = played.rules
    for match in map(played.at, [*range(0, played.ply, 4), played.ply]):
        legal = naive.legal(board_of(match), rules.piece_codes, box_of(options), clash)
        assert set(map(str, match.legal_moves())) == {f"{name_of(c)}-{p}" for c, p in legal}
        assert legal == {
            (place_of(match, cell), rules.piece_codes[piece])
            for cell in rules.grid.cells
            for piece in rules.candidates(match.position, cell)
        }
        live = {place_of(match, cell) for cell in members(rules.live_cells(match.position))}
        assert live == {cell for cell, _ in legal}


@pytest.mark.parametrize(("key", "options", "clash"), SET_UPS)
def test_every_refusal_points_at_a_piece_that_is_really_in_the_way(key, options, clash):
    played = play_at_random(new(key, **options), seed=1)
    match = played.at(played.ply // 2)
    board, box = board_of(match), box_of(options)
    for cell in naive.cells(box):
        for piece in match.rules.piece_codes:
            if culprits := naive.in_the_way(board, cell, piece, box, clash):
                message, (blamed,) = refusal(match, f"{name_of(cell)}-{piece}")
                assert blamed in map(name_of, culprits)
                assert blamed in message


@pytest.mark.parametrize("scoring", ["claims", "points"])
@pytest.mark.parametrize("seed", range(3))
def test_sudocritters_scores(scoring, seed):
    played = play_at_random(new("sudocritters", 3, Size="3x2", Scoring=scoring), seed)
    scores, claimed = [0, 0, 0], {}
    for ply in range(played.ply):
        match = played.at(ply + 1)
        finished = naive.finished_groups(board_of(match), match.rules.piece_codes, (3, 2), scoring)
        scores[ply % 3] += sum(finished[group] for group in finished.keys() - claimed.keys())
        claimed = finished
        assert match.scores == scores
