"""Each game's own page, as a chat app and a visitor with no Python read it."""

import html
import re
import struct
import zlib

import pytest

from ninefold.app.catalog import CATALOG
from ninefold.site import publish
from ninefold.site.checkout import SiteError

ADDRESS = "https://example.org/a&b/"


def open_graph(page):
    tags = re.findall(r'<meta property="og:([^"]+)" content="([^"]*)"', page.decode())
    return {name: html.unescape(content) for name, content in tags}


@pytest.fixture(scope="module")
def published(built):
    return publish.addressed(built, ADDRESS)


@pytest.mark.parametrize("game", CATALOG)
def test_a_page_holds_the_goal_a_picture_and_all_the_rules(built, game):
    guide = CATALOG[game].look.guide
    shown = built[f"{game}.html"].decode().partition('id="game-page"')[2].partition("</main>")[0]
    paragraphs = [text for section in guide.rules for text in section.paragraphs]
    assert [text for text in (guide.blurb, *paragraphs) if text not in html.unescape(shown)] == []
    assert '<div class="cover"><svg' in shown


@pytest.mark.parametrize("game", CATALOG)
def test_a_chat_app_finds_the_games_title_goal_and_own_picture(published, game):
    tags = open_graph(published[f"{game}.html"])
    assert tags["title"] == f"{CATALOG[game].game.title} on Ninefold"
    assert tags["description"] == CATALOG[game].look.guide.blurb
    assert tags["image"] == f"{ADDRESS}link-pictures/{game}.png", "Run `make screenshots`."
    picture = published[tags["image"].removeprefix(ADDRESS)]
    size = int(tags["image:width"]), int(tags["image:height"])
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", size)
    assert len(picture) < 300_000


def test_an_old_link_has_a_title_and_a_picture_too(published):
    tags = open_graph(published["index.html"])
    assert tags["title"] == "Ninefold"
    assert tags["image"].removeprefix(ADDRESS) in published


def test_the_copy_for_offline_use_is_the_page_as_it_was_published(published):
    assert zlib.decompress(published["offline-pages/isoku.pack"]) == published["isoku.html"]
    assert (
        f'"ninefold-address" content="{html.escape(ADDRESS)}"'.encode() in published["isoku.html"]
    )


def test_somebodys_own_page_about_a_game_is_not_overwritten(built, tmp_path):
    (tmp_path / "sudoku.html").write_text("<p>I play this on Ninefold.</p>")
    with pytest.raises(SiteError, match=r"sudoku\.html is not a built Ninefold"):
        publish.write(built, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["sudoku.html"]
