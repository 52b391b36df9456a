"""The page in other languages: choosing one, what is downloaded, and learning each game in one."""

import re

from playwright.sync_api import expect

from e2e.harness.pages import START_MS, expect_failure, type_move, wait_until_ready
from e2e.harness.records import link
from e2e.harness.servers import Host
from e2e.harness.table import BLOCK_STORAGE, PHONE, button, cell, go, press
from e2e.harness.words import label
from e2e.test_offline import Uncached
from ninefold.app.catalog import CATALOG
from ninefold.site import boot_text
from ninefold.site.languages import speaking
from ninefold.text import in_words, msg
from ninefold.text.po import catalogs
from tests.app.visitor import record

# Notes the words of every frame in which the page could be seen.
WATCH_FRAMES = """window.seen = new Set();
(function look() {
  if (document.body) seen.add(document.body.innerText);
  if (document.documentElement?.dataset.state !== "ready") requestAnimationFrame(look);
})();"""
CRITTERS = record("sudocritters", "Size: 2x2", "Id: mixed")


def expect_language(page, code):
    expect(page.locator(f'html[lang="{code}"][data-state="ready"]')).to_be_attached(
        timeout=START_MS
    )


def language_files(host):
    return {path.rpartition("/")[2] for path in host.requests if "/languages/" in path}


def test_the_offer_is_taken_with_one_tap_and_remembered_until_settings_change_it(visit, site_dir):
    with Host(site_dir) as host:
        page = visit(host.url + link(CRITTERS), locale="es-MX", init_script=WATCH_FRAMES, **PHONE)
        expect_language(page, "en")
        assert language_files(host) == set()
        type_move(page, "A1-gato")

        button(page, "Jugar en español").tap()
        expect_language(page, "es")
        expect(cell(page, "A1")).to_have_attribute("aria-label", re.compile("A1, gato"))
        expect(page.locator("#language-offer")).to_have_count(0)
        assert language_files(host) == {"es.words.js", "es.pack"}

        page.goto(host.url)
        expect_language(page, "es")
        frames = " ".join(page.evaluate("[...seen]"))
        assert "Cuatro juegos de mesa" in frames
        assert "board games" not in frames

        press(page, "Ajustes")
        expect(page.get_by_role("dialog")).to_contain_text("ningún hablante nativo")
        press(page, "English")
        expect_language(page, "en")
        expect(page.locator("#language-offer")).to_have_count(0)


def test_an_offer_that_is_declined_is_not_made_again(visit):
    page = visit(wait=False, locale="fr-CA")
    page.locator("#language-offer button").last.click()
    page.reload()
    expect_language(page, "en")
    expect(page.locator("#language-offer")).to_have_count(0)


def test_where_storage_is_blocked_the_address_holds_the_choice(visit):
    page = visit(wait=False, locale="es", init_script=BLOCK_STORAGE)
    press(page, "Jugar en español")
    expect_language(page, "es")
    assert page.url.endswith("?lang=es")


def test_each_lesson_is_finished_in_spanish(visit):
    page = visit("?lang=es", **PHONE, reduced_motion="reduce")
    with speaking("es"):
        for game, entry in CATALOG.items():
            page.locator(f'.box[data-opens="presets-{game}"]').click()
            page.locator("dialog[open] button[data-do]").first.click()
            button(page, "One-minute lesson").click(timeout=START_MS)
            lesson = entry.look.guide.lesson
            rules = entry.game(lesson.seats, lesson.options)
            for step in lesson.steps:
                assert in_words(step.say) != step.say
                expect(page.locator(".message")).to_contain_text(in_words(step.say))
                choose(page, rules, rules.parse(step.move))
            expect(page.locator(".message")).to_contain_text(in_words(lesson.closing))
            go(page, "")


def choose(page, rules, move):
    """As a screen reader clicks, which never asks for a second tap."""
    targets = [cell(page, rules.grid.names[index]) for index in move.cells]
    for target in targets:
        target.evaluate("cell => cell.click()")
    if len(targets) == 1:
        name = in_words(rules.piece_names[move.piece])
        if not button(page, name).is_visible():
            button(page, name.split()[0]).dispatch_event("click")
        button(page, name).dispatch_event("click")


def test_a_games_own_page_a_poster_and_a_failure_need_no_python(visit, site):
    page = visit("about:blank", wait=False, allow_errors=True)
    page.route("**/pyodide.asm.wasm*", lambda route: route.abort())
    with speaking("es"):
        page.goto(f"{site}sokudrez.html?lang=es-AR")
        expect_failure(page, in_words(boot_text.FAILURES["download"]))
        expect(button(page, "Try again")).to_be_visible()
        expect(page).to_have_title("SokuDrez en Ninefold")
        for section in CATALOG["sokudrez"].look.guide.rules:
            expect(page.locator("#game-page")).to_contain_text(in_words(section.paragraphs[0]))
        manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href"))
        assert manifest.json()["description"] == in_words(boot_text.TAGLINE)

    page.goto(f"{site}?embed&lang=es{link(CRITTERS)}")
    expect(page.locator("#poster-label")).to_have_text("Jugar")


def test_a_language_that_cannot_be_had_says_so_in_its_own_words(visit, site):
    page = visit("about:blank", wait=False, allow_errors=True)
    page.route("**/es.words.js", lambda route: route.abort())
    page.goto(f"{site}?lang=es")
    expect_language(page, "en")
    expect(page.locator("#language-offer")).to_contain_text("No se ha podido descargar el español")
    page.unroute("**/es.words.js")
    press(page, "Reintentar")
    expect_language(page, "es")


def test_it_works_offline_in_the_one_language_that_was_downloaded(visit, site_dir):
    with speaking("pt"):
        with Host(site_dir, handler=Uncached) as host:
            page = visit(f"{host.url}?lang=pt", service_workers="allow")
            expect(page.locator("#offline-note")).to_have_text(
                label("Ready offline"), timeout=START_MS
            )
            assert language_files(host) == {"pt.words.js", "pt.pack"}
        page.goto(f"{host.url}sudocritters.html?lang=pt{link(CRITTERS)}")
        expect_language(page, "pt")
        type_move(page, "B2 cabra")
        expect(page.get_by_role("status")).to_have_text(in_words(msg("{name}’s turn", name="Bo")))


def test_the_one_file_carries_every_language_and_remembers_the_choice(visit, site_dir):
    file, code = (site_dir / "ninefold.html").as_uri(), "de"
    page = visit(file, offline=True, locale=code, init_script=WATCH_FRAMES)
    assert sorted(page.evaluate("Object.keys(ninefoldHost.pageWords)")) == sorted(catalogs())
    page.locator("#language-offer button").first.click()
    expect_language(page, code)
    page.goto(file)
    wait_until_ready(page)
    expect_language(page, code)
    assert "board games" not in " ".join(page.evaluate("[...seen]"))
    with speaking(code):
        press(page, "Settings")
        expect(page.get_by_role("dialog")).to_contain_text(label("Confirm each move"))
