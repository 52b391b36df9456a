"""The real site, built once, served under a sub-path and visited in Chromium."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.harness import chromium
from e2e.harness.pages import wait_until_ready, watch_errors, watch_requests
from e2e.harness.servers import Host
from ninefold.site import build, publish
from ninefold.site.checkout import ROOT
from ninefold.site.languages import speaking

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    publish.write(build.whole_site(), folder)
    return folder


@pytest.fixture(scope="session")
def site(site_dir):
    """The site's address, ending in a slash."""
    with Host(site_dir, "/games/ninefold/") as host:
        yield host.url


@pytest.fixture
def language(request):
    """An indirect parameter. The harness then finds each control by its name in that language."""
    with speaking(request.param):
        yield request.param


@pytest.fixture
def second_origin():
    """`second_origin(folder)` serves a folder, docs/ by default, and gives its address.

    It is named localhost and the site 127.0.0.1, so the browser takes them for different sites.
    """
    hosts = []

    def serve(folder=ROOT / "docs"):
        hosts.append(Host(folder, name="localhost"))
        return hosts[-1].url

    yield serve
    for host in hosts:
        host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    options = chromium.launch_options(playwright, chromium.UNOPTIMISED)
    launched = playwright.chromium.launch(**options)
    yield launched
    launched.close()


@pytest.fixture
def visit(browser, site):
    """`visit(path)` opens a path of the site, or a whole address, and gives the page.

    Other options go to the new browser context, in which service workers are off unless
    `service_workers="allow"`. A console error, a page error or an outside request fails the test.
    """
    contexts, problems = [], []

    def open_page(
        path="", *, context=None, init_script=None, wait=True, allow_errors=False, **options
    ):
        if context is None:
            context = browser.new_context(**{"service_workers": "block", **options})
            contexts.append(context)
        watch_requests(context, problems)
        page = context.new_page()
        if not allow_errors:
            watch_errors(page, problems)
        if init_script:
            page.add_init_script(init_script)
        page.goto(urljoin(site, path))
        if wait:
            wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)
