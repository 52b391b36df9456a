"""The canvas is redrawn piecemeal, and that must leave no trace."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness.pages import type_move
from e2e.harness.records import link
from e2e.harness.table import (
    PHONE,
    TABLET,
    after_random_moves,
    button,
    cell,
    centre,
    greys,
    open_record,
    press,
    unlikeness,
)
from tests.app.visitor import DEAL, record

COUNT_DRAWING = """window.drawn = 0;
for (const name of ["drawImage", "fill", "stroke", "fillText", "clearRect"]) {
  const original = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...args) {
    window.drawn++;
    return original.apply(this, args);
  };
}
const askForFrame = requestAnimationFrame;
window.requestAnimationFrame = (callback) => (window.drawn++, askForFrame(callback));"""
# The page draws everything afresh when it is told that the browser has wiped its canvases.
LARGEST_DIFFERENCE_FROM_AFRESH = """canvas => {
  const pixels = () => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const piecemeal = pixels();
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
  return pixels().reduce((most, value, i) => Math.max(most, Math.abs(value - piecemeal[i])), 0);
}"""
UNDO_AND_COMPARE = f"""undo => {{
  undo.click();
  return ({LARGEST_DIFFERENCE_FROM_AFRESH})(document.querySelector("canvas"));
}}"""


def wait_until_still(page):
    for _ in range(40):
        drawn = page.evaluate("drawn")
        page.wait_for_timeout(400)
        if page.evaluate("drawn") == drawn:
            return
    pytest.fail("The canvas never stops being drawn on.")


def traces(page):
    """How far, out of 255, any pixel is from a picture that is drawn whole."""
    wait_until_still(page)
    return page.locator("canvas").evaluate(LARGEST_DIFFERENCE_FROM_AFRESH)


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(visit):
    page = visit(init_script=COUNT_DRAWING, device_scale_factor=1.5)
    games = {
        record("sudoku", "Size: 2x2"): "A1-1 A2-3 C2-4 B1-2 B3-2",
        record("sudocritters", "Size: 2x2"): "A1-1 B1-2 A2-3 B2-4 C1-3 D1-4",
        record("sokudrez", DEAL): "A1-C4 B2-I6",
    }
    for opening, moves in games.items():
        open_record(page, opening)
        cell(page, "D4").click()
        for move in moves.split():
            type_move(page, move)
        press(page, "Undo", "Redo")
        type_move(page, "A4-B4" if "Deal" in opening else "C4-2")
        wait_until_still(page)
        piecemeal = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
        press(page, "Home")
        page.get_by_role("button", name=re.compile("^Resume")).first.click()
        assert page.locator("canvas").evaluate("canvas => canvas.toDataURL()") == piecemeal


def test_aids_come_and_go_without_a_trace(visit):
    page = visit(init_script=COUNT_DRAWING, reduced_motion="reduce", **PHONE)
    endings = {
        record("isoku"): 48,
        record("sudocritters", "Size: 3x2", "Scoring: points"): 18,
        record("sokudrez", DEAL): 2,
    }
    for opening, ply in endings.items():
        open_record(page, after_random_moves(opening, ply + 3))
        for _ in range(3):
            # Compared before the next frame can tidy up. Only an edge's smoothing may differ.
            assert button(page, "Undo").evaluate(UNDO_AND_COMPARE) < 64

    unlit = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    cell(page, "B4").tap()
    assert page.locator("canvas").evaluate("canvas => canvas.toDataURL()") != unlit
    assert traces(page) < 64
    page.keyboard.press("Escape")
    assert traces(page) < 64


def test_a_cell_redrawn_alone_keeps_the_outline_and_badge_of_its_claimed_box(visit):
    page = visit(link(record("sudocritters", "Size: 2x2", moves="A1-1 B1-2 A2-3 B2-4 C3-1")))
    whole = greys(page, "A1")
    cell(page, "A1").click()
    assert unlikeness(whole, greys(page, "A1")) > 0
    page.keyboard.press("Escape")
    # Not equal to the last bit: a browser smooths a clipped curve a little differently.
    assert unlikeness(whole, greys(page, "A1")) == 0


def test_nothing_is_drawn_while_idle(visit):
    page = visit(
        link(record("sudocritters", "Size: 2x2", moves="A1-1 B1-2 C1-3")), init_script=COUNT_DRAWING
    )
    before = page.evaluate("drawn")
    type_move(page, "D1-4")
    wait_until_still(page)
    drawn = page.evaluate("drawn")
    page.wait_for_timeout(1000)
    assert page.evaluate("drawn") == drawn > before


def test_a_card_leaves_no_trail_while_it_is_dragged(visit):
    page = visit(link(record("sokudrez", DEAL)), init_script=COUNT_DRAWING)
    page.mouse.move(*centre(cell(page, "A1")))
    page.mouse.down()
    for point in (centre(cell(page, "I6")), (2, 2), centre(cell(page, "C3"))):
        page.mouse.move(*point, steps=15)
    assert traces(page) == 0


def test_an_undone_claim_is_gone_at_once_and_the_next_frame_tidies_up(visit):
    claims = record("sudocritters", "Size: 2x2", moves="B1-2 A2-3 B2-4 C1-3 D1-4 A3-2 A4-4 A1-1")
    page = visit(link(claims), init_script=COUNT_DRAWING, **PHONE)
    # Only the smoothing of an edge may differ. A badge left behind would differ by over 150.
    assert button(page, "Undo").evaluate(UNDO_AND_COMPARE) < 64
    press(page, "Redo", "Undo")
    assert traces(page) == 0


def test_pieces_that_turn_on_the_tabletop_leave_no_trace(visit):
    page = visit(
        link(record("sokudrez", DEAL, players=["Ann", "Bo", "Cleo"])),
        init_script=COUNT_DRAWING,
        **TABLET,
    )
    press(page, "Menu", "Tabletop")
    upright = greys(page, "E3")
    type_move(page, "A1-I6")
    assert traces(page) == 0
    assert unlikeness(upright, greys(page, "E3")) > 0.1


def test_a_resting_finger_shows_the_ghost_at_once_and_then_the_points(visit):
    page = visit(link(record("sokudrez", DEAL)), **TABLET)
    cell(page, "A1").tap()
    before = greys(page, "C4")
    x, y = centre(cell(page, "C4"))
    finger_down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", finger_down)
    assert unlikeness(before, greys(page, "C4")) > 0.1
    expect(page.locator(".message")).to_contain_text(re.compile(r"A1-C4 \d points?"))
