"""What Safari, Firefox and a mouse do differently, acted out in Chromium."""

import json

from playwright.sync_api import expect

from e2e.harness.records import link
from e2e.harness.table import TABLET, button, cell, centre, greys, press, saved_records, tap
from tests.app.visitor import DEAL, record

FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
# Playwright's own calls count as a user's, so the mock watches for real events.
SAFARIS_WAKE_LOCK = """
window.locks = window.denials = 0;
navigator.wakeLock.request = async () => {
  if (!(window.event?.isTrusted && ["pointerup", "click", "keydown"].includes(event.type))) {
    denials++;
    throw new DOMException("Permission was denied", "NotAllowedError");
  }
  locks++;
  return { release: async () => { locks--; } };
};"""
HOME_SCREEN_APP = """
navigator.standalone = true;
window.shared = [];
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", refusal);
  shared.push([file.name, await file.text()]);
};"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_CANVASES = """
window.contexts = new Set();
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  const { getContext } = prototype;
  prototype.getContext = function (...options) {
    const context = getContext.apply(this, options);
    contexts.add(context);
    return context;
  };
}"""


def test_an_ios_home_screen_app_stays_awake_redraws_and_backs_up(visit):
    script = SAFARIS_WAKE_LOCK + HOME_SCREEN_APP + KEEP_CANVASES
    game = link(record("sudocritters", moves="A1-cat"))
    page = visit(game, init_script=script, reduced_motion="reduce", **TABLET)
    page.wait_for_function("() => denials === 1 && locks === 0")
    tap(cell(page, "E5"))
    page.wait_for_function("() => locks === 1")

    drawn = greys(page, "A1")
    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function("() => locks === 0")
    page.evaluate("for (const context of contexts) context.reset()")
    assert greys(page, "A1") != drawn
    page.evaluate(SET_HIDDEN, False)
    assert greys(page, "A1") == drawn
    page.wait_for_function("() => denials === 2")
    tap(button(page, "Rules"))
    page.wait_for_function("() => locks === 1")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    press(page, "Close", "Home", "Library", "Back up")
    page.wait_for_function("() => shared.length === 1")
    [(name, text)] = page.evaluate("shared")
    assert name.startswith("ninefold-backup-")
    assert [save["record"] for save in json.loads(text)["saves"]] == saved_records(page)

    page.evaluate("refusal = 'AbortError'")  # the sheet was closed
    press(page, "Back up")
    page.evaluate("refusal = 'NotAllowedError'")
    with page.expect_download():
        press(page, "Back up")
    assert len(downloads) == 1


def test_firefox_is_asked_to_persist_at_a_backup_and_not_as_a_game_starts(visit):
    script = "window.prompts = 0; navigator.storage.persist = async () => { prompts++; }"
    page = visit(init_script=script, user_agent=FIREFOX)
    page.get_by_role("button", name="Su-do-ku").click()
    page.get_by_role("button", name="Original rules").click()
    expect(cell(page, "A1")).to_be_visible()
    assert page.evaluate("prompts") == 0
    press(page, "Home", "Library", "Back up")
    assert page.evaluate("prompts") == 1


def test_a_right_click_or_a_lost_release_ends_a_drag_with_no_swap(visit):
    page = visit(link(record("sokudrez", DEAL)))
    before, mouse = saved_records(page), page.mouse
    chosen = page.get_by_role("gridcell", selected=True)

    def drag():
        mouse.move(*centre(cell(page, "A1")))
        mouse.down()
        mouse.move(*centre(cell(page, "E4")), steps=3)
        expect(chosen).not_to_have_count(0)

    drag()
    mouse.down(button="right")
    mouse.up(button="right")
    mouse.up()
    expect(chosen).to_have_count(0)
    assert saved_records(page) == before

    drag()
    x, y = centre(cell(page, "F4"))
    unpressed = {"type": "mouseMoved", "x": x, "y": y, "button": "none", "buttons": 0}
    page.context.new_cdp_session(page).send("Input.dispatchMouseEvent", unpressed)
    expect(chosen).to_have_count(0)
    mouse.up()
    assert saved_records(page) == before

    drag()
    mouse.up()
    assert saved_records(page)[0].endswith("A1-E4\n")
