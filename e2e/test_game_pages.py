"""A game's own page: where links point, and what a stranger reads while Python loads."""

from playwright.sync_api import expect

from e2e.harness.pages import expect_pieces, expect_ready_offline, type_move, wait_until_ready
from e2e.harness.records import link
from e2e.harness.servers import Host
from e2e.harness.table import PHONE, button, press
from e2e.harness.waiting import python_held_back

GAME = link("Ninefold: 1\nGame: isoku\nPlayer: Ann\nPlayer: Bo\n\nA1-red-1 E5-cyan-2\n")
GOAL = "Leave the others no move."
SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def test_a_stranger_reads_the_rules_then_plays_and_links_back_to_the_page(browser, visit, site):
    with browser.new_context(service_workers="block", **PHONE) as context:
        with python_held_back(context):
            page = visit(f"isoku.html{GAME}", context=context, init_script=SHARE_SHEET, wait=False)
            expect(page.get_by_role("heading", level=1)).to_have_text("Isoku")
            expect(page.locator("#game-page .goal")).to_be_in_viewport()
            expect(page.get_by_role("heading", name="The rules")).to_be_visible()
            expect(page.locator("#boot-onward")).to_be_hidden()
        wait_until_ready(page)
        expect(page.locator("#game-page")).to_have_count(0)
        expect(page.locator(".message")).to_contain_text(GOAL)
        expect(button(page, "One-minute lesson")).to_be_in_viewport(ratio=1)
        type_move(page, "I9-white-3")
        press(page, "Menu", "Share and export", "Share link")
        assert page.evaluate("shared.url").startswith(f"{site}isoku.html#g=")
        assert page.url.startswith(f"{site}index.html#game=")
        page.reload()
        expect_pieces(page, 3)


def test_a_page_never_opened_before_shows_and_starts_its_game_offline(visit, site_dir):
    with Host(site_dir, "/games/ninefold/") as host:
        first = visit(host.url, service_workers="allow")
        expect_ready_offline(first)
    assert [path for path in host.requests if path.endswith("sudoku.html")] == []
    page = visit(f"{host.url}sudoku.html", context=first.context, allow_errors=True)
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
    button(page, "Play Su-do-ku").click()
    page.get_by_role("button", name="Original rules").click()
    expect(page.get_by_role("grid", name="Board")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ninefold")
