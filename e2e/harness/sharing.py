"""The Share dialog, and links that pass from one browser to another."""

from e2e.harness.table import press

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def more(page):
    """What unfolds the rest of the Share dialog."""
    return page.locator("dialog.share summary")


def open_exports(page):
    press(page, "Menu", "Share and export")
    more(page).click()
