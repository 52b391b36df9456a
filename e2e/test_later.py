"""The first move needs nothing from `later.pack`, and whatever does need it waits for it."""

from playwright.sync_api import expect

from e2e.harness.pages import type_move
from e2e.harness.records import NEW_GAME, link
from e2e.harness.table import open_record, press
from ninefold import new, write
from ninefold.app.catalog import GAMES


def without_later_pack(context, *, unless=None):
    """Refuses it, but for one kind of request. Gives the list of the kinds that asked."""
    asked = []

    def answer(route):
        asked.append(route.request.resource_type)
        route.continue_() if asked[-1] == unless else route.abort()

    context.route("**/later.pack", answer)
    return asked


def test_the_home_page_and_each_games_first_move_need_none_of_it(visit, browser):
    with browser.new_context(service_workers="block") as context:
        held = []
        context.route("**/later.pack", lambda route: held.append(route.request.resource_type))
        page = visit(context=context)
        press(page, "Settings")
        page.keyboard.press("Escape")
        for game in GAMES:
            match = new(game, players=GAMES[game].seat_counts[:2][-1], seed="a")
            open_record(page, write(match))
            type_move(page, str(next(iter(match.legal_moves()))))
            expect(page.get_by_role("button", name="Undo")).to_be_enabled()
        assert held == ["fetch"]


def test_a_quick_game_that_is_chosen_before_it_has_arrived_waits_for_it(visit, browser):
    with browser.new_context(service_workers="block") as context:
        asked = without_later_pack(context, unless="xhr")
        page = visit(context=context, allow_errors=True)
        page.locator("#app [data-opens]:visible").first.click()
        page.get_by_role("button", name="Quick game").click()
        expect(page.get_by_role("grid", name="Board")).to_be_visible()
        assert asked.count("xhr") == 1


def test_if_it_never_arrives_the_page_says_so_and_keeps_the_game(visit, browser):
    with browser.new_context(service_workers="block") as context:
        without_later_pack(context)
        page = visit(link(NEW_GAME), context=context, allow_errors=True)
        type_move(page, "A1-1")
        press(page, "Hint")
        expect(page.get_by_text("The connection was lost")).to_be_visible()
        context.unroute("**/later.pack")
        page.reload()
        expect(page.get_by_role("gridcell", name="A1, 1")).to_be_attached(timeout=60_000)
