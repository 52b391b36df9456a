"""Games on their way out and in: links, files, embeds and the import box."""

from ninefold.app import routes, seating
from ninefold.app.commands.registry import command, field
from ninefold.app.commands.saves import restore
from ninefold.app.embedding import Embedding
from ninefold.app.exports import EXPORTS, TEXTS, file_name, game_link, puzzle_result
from ninefold.app.importing import ImportBox
from ninefold.app.state import App
from ninefold.formats.backup import Backup


@command
def share_link(app: App, _: str) -> None:
    app.device.outlet.share("", game_link(app), app.tell)


@command
def share_result(app: App, _: str) -> None:
    app.device.outlet.share(*puzzle_result(app), app.tell)


@command
def copy(app: App, what: str) -> None:
    app.device.outlet.copy(TEXTS[what](app), app.tell)


@command
def download(app: App, what: str) -> None:
    ending, kind, content = EXPORTS[what]
    app.device.outlet.download(file_name(app.sitting.match) + ending, kind, content(app))


@command
def open_embed(app: App, _: str) -> None:
    sitting = app.sitting
    puzzle = bool(sitting.save.puzzle)
    finished = sitting.shown.turn is None and not puzzle
    app.embedding = Embedding(from_start=puzzle, view_only=finished)
    app.dialog = "embed"


@field
def embed_start(app: App, _: str, where: str) -> None:
    app.embedding = app.embedding._replace(from_start=where == "start")


@field
def embed_view_only(app: App, _: str, on: str) -> None:
    app.embedding = app.embedding._replace(view_only=bool(on))


@field
def embed_theme(app: App, _: str, theme: str) -> None:
    app.embedding = app.embedding._replace(theme=theme)


@command
def open_import(app: App, _: str) -> None:
    in_progress = app.playing and not app.sitting.coach and app.sitting.match.turn is not None
    app.import_box = ImportBox(app.sitting.match if in_progress else None)
    app.dialog = "import"


@field
def import_text(app: App, _: str, text: str) -> None:
    app.import_box.take_text(text)


@field
def import_continues(app: App, _: str, on: str) -> None:
    box = app.import_box
    box.continues = bool(on)
    box.take_text(box.text, box.file_name)


@field
def import_seat(app: App, speaker: str, seat: str) -> None:
    app.import_box.seat_speaker(speaker, int(seat) if seat else None)


@field
def import_option(app: App, name: str, value: str) -> None:
    app.import_box.options[name] = value
    app.import_box.referee()


@command
def accept_import(app: App, _: str) -> None:
    found = app.import_box.found
    if isinstance(found, Backup):
        routes.go(app, "library")
        restore(app, found)
    elif found:
        seating.receive(app, found.match, new_entry=True)
