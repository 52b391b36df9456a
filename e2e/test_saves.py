import re

import pytest
from playwright.sync_api import expect

from e2e.harness.pages import type_move, wait_until_ready
from e2e.harness.records import link
from e2e.harness.table import FILL_STORAGE, button, expect_cell, open_record, press, saved_records
from tests.app.visitor import record

GAME = record("sudoku", "Id: abc", moves="A1-1")
RESUME = re.compile("^Resume")


@pytest.fixture
def context(browser):
    with browser.new_context(service_workers="block") as shared:
        yield shared


def test_a_killed_tab_resumes_with_undo_and_redo(visit, context):
    page = visit(link(GAME), context=context)
    for move in ("B2-2", "C3-3"):
        type_move(page, move)
    press(page, "Undo")
    page.close(run_before_unload=False)

    page = visit(context=context)
    page.get_by_role("button", name=RESUME).click()
    expect_cell(page, "C3", "empty")
    press(page, "Redo")
    expect_cell(page, "C3", "3")
    press(page, "Undo", "Undo", "Undo")
    expect_cell(page, "A1", "empty")


def test_a_stale_tab_never_overwrites_newer_moves(visit, context):
    first = visit(link(GAME), context=context)
    follower = visit(first.url, context=context)
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
    stale = visit(first.url, context=context, init_script=deaf)
    stale.get_by_role("textbox", name="Move").fill("I9-9")
    type_move(first, "B2-2")
    expect_cell(follower, "B2", "2")
    expect_cell(stale, "B2", "empty")
    stale.keyboard.press("Enter")
    expect_cell(stale, "B2", "2")
    expect(stale.get_by_role("region", name="Message")).to_contain_text("another tab")
    assert [text.split()[-2:] for text in saved_records(first)] == [["A1-1", "B2-2"]]


def test_full_storage_is_admitted_and_a_file_is_offered(visit):
    page = visit(link(GAME))
    page.evaluate(FILL_STORAGE)
    for move in ("B2-2", "C3-3", "D4-4", "E5-5", "F6-6"):
        type_move(page, move)
    expect(page.get_by_text("Not saving: this browser’s storage is full")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_text().endswith("E5-5 F6-6\n")


def test_a_new_game_and_a_strangers_link_keep_the_old_game(visit):
    page = visit(link(GAME))
    press(page, "New game")
    page.get_by_role("button", name="Original rules").click()
    expect_cell(page, "A1", "empty")
    open_record(page, record("sudoku", players=["Cy", "Di"], moves="A1-9"))
    press(page, "Home")
    expect(page.get_by_role("button", name=RESUME)).to_have_count(3)
    page.get_by_role("button", name=re.compile("Ann and Bo")).click()
    expect_cell(page, "A1", "1")


def test_a_backup_restores_everything_in_an_empty_browser(visit):
    asked = "navigator.storage.persist = async () => { window.askedToPersist = true; }"
    page = visit(link(GAME), init_script=asked)
    open_record(page, record("isoku", moves="A1-red-1 resign-1"))
    press(page, "Home", "Library")
    with page.expect_download() as download:
        press(page, "Back up")
    assert page.evaluate("askedToPersist")

    fresh = visit("#library")
    press(fresh, "Restore")
    fresh.locator("input[type=file]").set_input_files(download.value.path())
    fresh.get_by_role("dialog").get_by_role("button", name="Restore").click()
    expect(fresh.locator(".saved img")).to_have_count(2)
    assert saved_records(fresh) == saved_records(page)


def test_damaged_and_newer_saves_are_left_alone_and_reported(visit):
    page = visit(link(GAME))
    bad = {
        "ninefold:game:cut": '{"ninefold":"sa',
        "ninefold:game:new": '{"ninefold":"save","version":99}',
    }
    page.evaluate("bad => Object.assign(localStorage, bad)", bad)
    press(page, "Home", "Library")
    page.reload()
    wait_until_ready(page)
    expect(page.get_by_text("This save is damaged")).to_be_visible()
    expect(page.get_by_text("from a newer version")).to_be_visible()
    page.get_by_role("button", name=RESUME).click()
    type_move(page, "B2-2")
    assert page.evaluate("keys => keys.map(key => localStorage[key])", list(bad)) == [*bad.values()]


def test_a_deleted_game_can_be_brought_back_and_replayed(visit):
    page = visit(link(GAME))
    press(page, "Home", "Library", "Delete")
    assert saved_records(page) == []
    press(page, "Undo delete", "Replay")
    expect_cell(page, "A1", "empty")
    button(page, "Step forward").click()
    expect_cell(page, "A1", "1")
