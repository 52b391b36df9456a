"""Gives a built site its public address, and writes it into a folder."""

import html
import re
import shutil
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from ninefold.site.checkout import Files, SiteError, replace_once
from ninefold.site.offline import WORKER, stamped

ONE_FILE = "ninefold.html"
ADDRESS = '<meta name="ninefold-address" content="{}">'
PICTURE = re.compile(r'(?<=<meta property="og:image" content=")[^"]*')
SITE_LINK = '<a class="boot-site" href="{}">'
VERSIONED = re.compile(r"(app|runtime)-[0-9a-f]{12}")


def addressed(files: Files, address: str) -> Files:
    """The site, making its links and snippets point to `address`."""
    if not _is_plain_address(address):
        raise SiteError(
            f"{address!r} is not the address of a site. "
            "Write it like https://example.org/ninefold/, with no ? or # part."
        )
    if not address.endswith(("/", ".html")):
        address += "/"

    def filled(page: str, slot: str) -> str:
        return replace_once(page, slot.format(""), slot.format(html.escape(address)))

    def absolute(picture: re.Match[str]) -> str:
        """Chat apps fetch a link's picture only from a whole address."""
        return html.escape(urljoin(address, picture[0]))

    pages = {name: files[name].decode() for name in files if _is_page(name)}
    pages = {name: PICTURE.sub(absolute, filled(page, ADDRESS)) for name, page in pages.items()}
    link = SITE_LINK.format(html.escape(address))  # there is one in each language
    pages[ONE_FILE] = pages[ONE_FILE].replace(SITE_LINK.format(""), link)
    return stamped(files | {name: page.encode() for name, page in pages.items()})


def _is_page(path: str) -> bool:
    return path.endswith(".html")


def _is_plain_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    on_the_web = parts.scheme in ("http", "https") and bool(parts.hostname)
    return on_the_web and not re.search(r"[\s?#]", address)


def write(files: Files, folder: Path) -> None:
    """Replaces an earlier Ninefold in the folder, and leaves everything else there alone."""
    try:
        _refuse_to_overwrite(files, folder)
        # Pages go last but for the worker, so a live host never names a file that it lacks.
        for path in sorted(files, key=lambda path: (path == WORKER, _is_page(path))):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(files[path])
        current = {path.partition("/")[0] for path in files}
        for entry in folder.iterdir():
            if VERSIONED.fullmatch(entry.name) and entry.name not in current:
                shutil.rmtree(entry)
    except OSError as error:
        raise SiteError(f"Cannot write the site into {folder}: {error.strerror}.") from None


def _refuse_to_overwrite(files: Files, folder: Path) -> None:
    for name in files:
        existing = folder / name
        if "/" not in name and existing.exists() and b"Ninefold" not in existing.read_bytes():
            raise SiteError(f"{existing} is not Ninefold's. Move it, or choose another folder.")
    # A page of one's own may well mention Ninefold, and the checkout's page lists no files.
    for page in (folder / name for name in files if _is_page(name) and name != ONE_FILE):
        if page.exists() and b'name="ninefold-files" content="{' not in page.read_bytes():
            raise SiteError(f"{page} is not a built Ninefold. Move it, or choose another folder.")
