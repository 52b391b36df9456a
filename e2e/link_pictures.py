"""Draws the pictures that chat apps show for a link. The build only copies them."""

from e2e.harness.site import running_site
from ninefold.app.catalog import CATALOG
from ninefold.site.checkout import ROOT
from ninefold.site.game_pages import GENERAL_PICTURE, PICTURE_SIZE, PICTURES

# Some apps crop to the middle square, so the boards stand there. Only names are written, since a
# picture serves every language.
STYLE = """
  body { display: grid; grid-template-columns: 1fr 590px 1fr; place-items: center; height: 100vh }
  .boards { display: grid; gap: 14px; width: 100%; align-items: center }
  .boards:has(svg + svg) { grid-template-columns: 1fr 1fr }
  .logo { width: 150px }
  h1 { font-size: 60px }"""
ARRANGE = """([boards, style]) => {
  const markup = selector => [...document.querySelectorAll(selector)].map(each => each.outerHTML);
  document.body.innerHTML = `<div class="logo">${markup(".masthead > .art > svg")}</div>
    <div class="boards">${markup(boards).slice(0, 4).join("")}</div><h1>Ninefold</h1>`;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  document.adoptedStyleSheets = [sheet];
  return document.fonts.ready;
}"""


def draw(visit, page_name, boards, picture):
    width, height = PICTURE_SIZE
    page = visit(page_name, viewport={"width": width, "height": height}, color_scheme="light")
    page.evaluate(ARRANGE, [boards, STYLE])
    page.screenshot(path=ROOT / "static" / picture)
    page.close()


def main():
    with running_site() as visit:
        draw(visit, "", ".boxes .cover > svg", GENERAL_PICTURE)
        for game in CATALOG:
            draw(visit, f"{game}.html", "#game-page .cover > svg", f"{PICTURES}/{game}.png")


if __name__ == "__main__":
    main()
