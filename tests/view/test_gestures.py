from ninefold.view.board.gestures import Drag, Drop, Gestures, Pinch, Tap

SLOP = 10


def tap(gestures, at, now):
    gestures.down(1, at)
    return gestures.up(1, at, SLOP, now)


def test_a_wobbly_tap_lands_where_it_began():
    gestures = Gestures()
    gestures.down(1, (50, 50))
    assert gestures.move(1, (56, 54), SLOP) is None
    assert gestures.up(1, (56, 54), SLOP, 0) == Tap((50, 50), double=False)


def test_only_two_quick_taps_in_one_place_are_a_double_tap():
    gestures = Gestures()
    taps = [((0, 0), 0), ((5, 5), 0.2), ((5, 5), 0.3), ((90, 5), 0.4), ((90, 5), 0.8)]
    assert [tap(gestures, *each).double for each in taps] == [False, True, False, False, False]


def test_a_drag_that_comes_back_is_no_tap():
    gestures = Gestures()
    gestures.down(1, (0, 0))
    assert gestures.move(1, (30, 0), SLOP) == Drag((0, 0), (0, 0), (30, 0))
    assert gestures.move(1, (1, 0), SLOP) == Drag((0, 0), (30, 0), (1, 0))
    assert gestures.up(1, (1, 0), SLOP, 0) == Drop((0, 0), (1, 0))


def test_the_finger_left_after_a_pinch_does_nothing():
    gestures = Gestures()
    gestures.down(1, (0, 0))
    gestures.down(2, (20, 0))
    assert gestures.move(2, (60, 0), SLOP) == Pinch(3, (10, 0), (30, 0))
    assert gestures.up(2, (60, 0), SLOP, 0) is None
    assert gestures.move(1, (40, 40), SLOP) is None
    assert gestures.up(1, (40, 40), SLOP, 0) is None
    assert tap(gestures, (9, 9), 1) == Tap((9, 9), double=False)


def test_a_cancelled_touch_is_no_tap():
    gestures = Gestures()
    gestures.down(1, (0, 0))
    gestures.cancel()
    assert gestures.up(1, (0, 0), SLOP, 0) is None
