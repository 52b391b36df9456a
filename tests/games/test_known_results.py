import pytest

import ninefold
from ninefold.core.bits import members
from tests.games.playing import new, whole_games

# Legal move sequences of length 1, 2, 3 and 4 from the empty board.
COUNTS = [
    ("sudoku", {"Size": "2x2"}, [64, 3_392, 146_688, 5_095_680]),
    ("sudoku", {"Size": "3x2"}, [216, 42_768, 7_740_144, 1_276_600_176]),
    ("sudoku", {"Size": "3x3"}, [729, 510_300, 342_802_044, 220_864_675_104]),
    ("isoku", {}, [2_187, 4_540_212, 8_938_050_300, 16_668_684_283_968]),
]


@pytest.mark.parametrize("case", whole_games(), ids=lambda case: case["record"].split()[3])
def test_whole_games_follow_their_traces(case):
    match = ninefold.read(case["record"])
    trace = [[match.turn, len(match.legal_moves()), match.scores]]
    for move in case["moves"]:
        assert str(match.play(move)) == move
        trace.append([match.turn, len(match.legal_moves()), match.scores])
    assert trace == case["trace"]
    assert match.winners == case["winners"]


def sequences(match, length):
    if length == 1:
        return len(match.legal_moves())
    count = 0
    for move in match.legal_moves():
        match.play(move)
        count += sequences(match, length - 1)
        match.undo()
    return count


@pytest.mark.parametrize(("key", "options", "counts"), COUNTS[:2])
def test_move_counts_by_playing_every_move(key, options, counts):
    assert [sequences(new(key, **options), length) for length in (1, 2)] == counts[:2]


@pytest.mark.parametrize(("key", "options", "counts"), COUNTS)
def test_move_counts_to_four_moves_by_symmetry(key, options, counts):
    """Every first move is like every other, and the order of two placements does not matter."""
    match = new(key, **options)
    rules = match.rules
    firsts = match.legal_moves()
    allows = [rules.after(match.position, move).legal for move in firsts]
    seconds = list(members(allows[0]))
    thirds = fourths = 0
    for second in seconds:
        left = allows[0] & allows[second]
        thirds += left.bit_count()
        earlier = members(left & ((1 << second) - 1))
        fourths += 2 * sum((left & allows[third]).bit_count() for third in earlier)
    assert [len(firsts) * each for each in (1, len(seconds), thirds, fourths)] == counts


@pytest.mark.parametrize(
    ("size", "opening", "winner"), [("2x2", "", 1), ("3x2", "", 1), ("3x3", "E5-5", 0)]
)
def test_the_mirror_strategy_wins_su_do_ku(size, opening, winner):
    match = new("sudoku", moves=opening, Size=size)
    rules = match.rules
    while match.turn is not None:
        legal = match.legal_moves()
        move = match.play(legal[match.ply * 31 % len(legal)])
        match.play(rules.placement(rules.area - 1 - move.cells[0], rules.pieces[-1] - move.piece))
    assert match.winners == [winner]
