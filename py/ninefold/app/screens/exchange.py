"""The Share, Embed and Import dialogs."""

from zlib import crc32

from ninefold.app.catalog import look_of
from ninefold.app.draft import styles_for
from ninefold.app.embedding import address_warning, is_web_address, snippet
from ninefold.app.exports import embed_address, game_link
from ninefold.app.importing import ImportBox
from ninefold.app.screens.parts import Sheet, caution, option_fields, thumbnail
from ninefold.app.settings import CHOICES
from ninefold.app.state import App
from ninefold.core.match import Match
from ninefold.formats.backup import Backup
from ninefold.formats.thread import Thread
from ninefold.view.html.elements import Element, el
from ninefold.view.html.widgets import button, icon, labelled, row, select, switch
from ninefold.view.speech import narration

_MOST_LISTED = 200
_KINDS = {
    "record": "A record",
    "link": "A link",
    "command": "A pbmserv challenge",
    "grid": "A grid to start from",
}


def share(app: App) -> Sheet:
    link = el("input", type="text", readonly=True, value=game_link(app))
    send = button("Share link", "share-link", symbol="share", kind="primary")
    puzzle = button("Share the puzzle, without my moves", "share-result", symbol="puzzle")
    body = [
        labelled("This link holds the whole game", link),
        row(
            send if app.device.outlet.can_share else None,
            button("Copy link", "copy", "link", symbol="link"),
            button("Embed", "open-embed", symbol="code"),
            puzzle if app.sitting.save.puzzle else None,
        ),
        *_address(app),
        el("h3", "Download"),
        row(
            button("Record", "download", "record", symbol="download"),
            button("PNG picture", "download", "png", symbol="image"),
            button("SVG picture", "download", "svg", symbol="image"),
            button("Text board", "download", "board", symbol="download"),
        ),
        el("h3", "Copy"),
        row(
            button("Copy record", "copy", "record", symbol="copy"),
            button("Copy text board", "copy", "board", symbol="copy"),
            button("Copy alt text", "copy", "alt", symbol="copy"),
        ),
    ]
    return Sheet("Share", body)


def embed(app: App) -> Sheet:
    sitting, embedding = app.sitting, app.embedding
    suffix = embed_address(app)
    starts = {
        "start": "This puzzle" if sitting.save.puzzle else "A new game",
        "here": "This game, to step through" if sitting.shown.turn is None else "This position",
    }
    start = select("embed-start", None, starts.items(), "start" if embedding.from_start else "here")
    themes = {**CHOICES["theme"], "auto": "Like the reader’s device"}
    theme = select("embed-theme", None, themes.items(), embedding.theme)
    code = snippet(app.public_address, suffix, sitting.match.rules.title)
    # A frame whose address changes only after the # would not load again, so it is replaced.
    source, key = app.device.location.address + suffix, crc32(suffix.encode())
    choices = el(
        "div.body",
        el("div.fields", labelled("Show", start), labelled("Theme", theme)),
        switch("View only", "embed-view-only", None, on=embedding.view_only),
        *_address(app),
        labelled("Paste this into your page", el("textarea", code, readonly=True, rows=4)),
    )
    preview = el("iframe", src=source, title="Preview of the embed", data_key=key)
    copy = button("Copy snippet", "copy", "snippet", symbol="copy", kind="primary")
    return Sheet("Embed", [el("div.beside", choices, preview)], [copy])


def _address(app: App) -> list[Element | None]:
    typed, location = app.settings.address, app.device.location
    box = el(
        "input",
        type="url",
        value=typed,
        placeholder=location.public_address or location.address,
        data_set="setting",
        data_arg="address",
    )
    warning = address_warning(app.public_address)
    if typed and not is_web_address(typed):
        warning = "That is not being used. An address begins with https://, and has no ? or #."
    return [labelled("Public address of Ninefold", box), caution(warning) if warning else None]


def import_box(app: App) -> Sheet:
    box = app.import_box
    paste = el(
        "textarea",
        "" if box.file_name else box.text,
        rows=5,
        spellcheck="false",
        autofocus=True,
        data_set="import-text",
        data_key=box.file_name,
    )
    choose = el(
        "label.button.plain", icon("upload"), "Choose a file", el("input.unseen", type="file")
    )
    continues = switch(
        "These comments continue the open game", "import-continues", None, on=box.continues
    )
    is_thread = box.continues or isinstance(box.found, Thread)
    body = [
        labelled("Paste a record, a link, a grid, a challenge or comments, or drop a file", paste),
        row(choose, el("bdi", box.file_name)),
        continues if box.open_match and (is_thread or box.error) else None,
        el("div", el("p.refusal", icon("warning"), box.error) if box.error else None, role="alert"),
        el("div.found", *_found(app, box), aria_live="polite"),
    ]
    label = "Restore" if isinstance(box.found, Backup) else "Open this game"
    ready = box.found is not None and not box.error
    return Sheet("Import", body, [button(label, "accept-import", kind="primary", enabled=ready)])


def _found(app: App, box: ImportBox) -> list[Element | None]:
    found = box.found
    if found is None:
        return []
    if isinstance(found, Backup):
        summary = (
            f"A backup of {narration.count(len(found.saves), 'game')}. Yours are kept as well."
        )
        return [el("p", summary), _list(found.problems)]
    if not isinstance(found, Thread):
        moves = f", with {narration.count(found.match.ply, 'move')}" if found.match.ply else ""
        return [_summary(app, _KINDS[found.kind] + moves, found.match)]
    match = found.match
    options = (
        [] if box.continues else option_fields(match.rules.key, match.rules.chosen, "import-option")
    )
    played = [f"Line {move.line}: {move.speaker} plays {move.move}" for move in found.played]
    problems = [f"Line {problem.line}: {problem.message}" for problem in found.problems]
    standing = el("summary", f"{narration.count(len(played), 'move')} will stand")
    return [
        _summary(app, "A comment thread", match),
        el("h3", f"{narration.count(len(problems), 'problem')} found") if problems else None,
        _list(problems),
        el("details", standing, _list(played)),
        el("div.fields", *_speakers(box, found), *options),
    ]


def _speakers(box: ImportBox, thread: Thread) -> list[Element]:
    seated = box.seated()
    speakers = thread.speakers[: _MOST_LISTED // 10]
    most = min(len(speakers), thread.match.rules.seat_counts[-1])
    seats = [(str(seat), f"Seat {seat + 1}") for seat in range(max(most, len(seated)))]
    fields = []
    for speaker in speakers:
        seat = str(seated.index(speaker)) if speaker in seated else ""
        choice = select("import-seat", speaker, [*seats, ("", "Bystander")], seat)
        fields.append(labelled(speaker, choice))
    return fields


def _summary(app: App, kind: str, match: Match) -> Element:
    names = narration.listed(narration.seat_names(match.seats))
    state = f"{narration.headline(look_of(match), match)}."
    words = el("div", el("h3", kind), el("p", f"{match.rules.title}: {names}."), el("p", state))
    return el("div.summary", thumbnail(match, styles_for(match.seats, app.settings)), words)


def _list(lines: list[str]) -> Element | None:
    items = [el("li", line) for line in lines[:_MOST_LISTED]]
    if len(lines) > _MOST_LISTED:
        items.append(el("li", f"…and {len(lines) - _MOST_LISTED} more."))
    return el("ul.lines", *items) if items else None
