from tests.app.visitor import DEAL, Visitor, link, record


def against_computer(moves=""):
    return Visitor(link(record("sudoku", "Size: 3x2", players=["Ann", 1], moves=moves)))


def test_the_worker_is_asked_only_when_it_is_needed():
    visitor = against_computer()
    assert not visitor.worker.asked
    visitor.type("A1-1")
    assert "Thinking" in visitor.role("status")
    visitor.type("B2-2")
    assert "Computer’s turn" in visitor.role("alert")
    visitor.wait()
    assert visitor.match.ply == 2
    assert "Computer placed" in visitor.app.announcement


def test_undo_goes_back_to_my_last_decision_and_redo_returns():
    visitor = against_computer("A1-1 B2-2 C3-3 D4-4")
    visitor.press("Undo")
    assert visitor.moves == "A1-1 B2-2"
    visitor.press("Redo")
    assert (visitor.match.ply, visitor.worker.asked) == (4, [])


def test_an_answer_to_an_undone_move_is_dropped():
    visitor = against_computer()
    visitor.type("A1-1")
    visitor.press("Undo")
    visitor.type("F6-2")  # the same ply and seat as the search that is still running
    visitor.wait()
    assert [request["record"].split()[-1] for request in visitor.worker.asked] == ["A1-1", "F6-2"]
    assert visitor.match.ply == 2


def test_play_goes_on_when_the_worker_dies():
    visitor = against_computer()
    visitor.worker.dead = True
    for _ in range(2):
        visitor.type(str(visitor.match.legal_moves()[0]))
        visitor.wait()
    assert (visitor.match.ply, len(visitor.worker.asked)) == (4, 1)


def test_a_seat_can_change_hands():
    visitor = Visitor(link(record("sudoku", "Size: 2x2", moves="A1-1")))
    visitor.press("Menu", "Players and help")
    visitor.controller.set("seat-level", "1", "2")
    visitor.press("Done")
    visitor.wait()
    assert visitor.match.ply == 2
    assert "Computer: 2" in visitor.app.sitting.save.record


def test_a_hint_is_marked_and_can_be_played():
    visitor = Visitor(link(record("sudoku", "Size: 2x2", moves="A1-1 B2-2 C3-4")))
    visitor.press("Hint")
    visitor.wait()
    assert "Proven" in visitor.text()
    hinted = visitor.app.sitting.hint.move
    visitor.press("Play it")
    assert visitor.moves.endswith(hinted)


def test_par_says_fewest_only_when_it_is_proven():
    visitor = Visitor(link(record("sokudrez", DEAL, players=["Ann"])))
    visitor.wait(seconds=0)
    par = visitor.app.sitting.par
    assert len(par.swaps) > par.lower_bound
    assert f"Par {len(par.swaps)}  (best found)" in visitor.text()
    visitor.app.sitting.par = par._replace(lower_bound=len(par.swaps))
    assert "fewest possible" in visitor.text()


def test_the_solution_is_played_apart_from_the_game():
    visitor = Visitor("daily=2026-12-25")
    assert "Par 7  (fewest possible)" in visitor.text()
    visitor.type("A1-B1")
    visitor.press("Show solution")
    visitor.wait()
    assert "organised, in 7 swaps" in visitor.role("status")
    visitor.press("Back to my game")
    assert (visitor.moves, visitor.match.practice) == ("A1-B1", True)
