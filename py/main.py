"""What PyScript runs."""

from ninefold.browser.page import Page

Page().start()
