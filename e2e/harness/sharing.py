"""The Share dialog, and links that pass from one browser to another."""

from base64 import b64encode

from playwright.sync_api import expect

from e2e.harness.table import press
from ninefold.site.checkout import NODE_MODULES

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SCAN = """async picture => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""


def more(page):
    """What unfolds the rest of the Share dialog."""
    return page.locator("dialog.share summary")


def open_exports(page):
    press(page, "Menu", "Share and export")
    more(page).click()


def shared_link(page):
    return page.get_by_role("textbox", name="This link holds the whole game").input_value()


def scanned(page):
    """What a separate decoder reads in a screenshot of the QR code."""
    code = page.get_by_role("img", name="The link as a QR code")
    expect(code.locator("svg")).to_be_visible()
    page.evaluate(f"() => {{ {(NODE_MODULES / 'jsqr/dist/jsQR.js').read_text()} }}")
    return page.evaluate(SCAN, b64encode(code.screenshot()).decode())
