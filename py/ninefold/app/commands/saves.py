"""The library: resuming, deleting, backing up and restoring."""

from collections import Counter

from ninefold.app import seating
from ninefold.app import settings as preferences
from ninefold.app.catalog import GAMES
from ninefold.app.coach import Action
from ninefold.app.commands.registry import command
from ninefold.app.examples import CREDIT_2005, GAME_OF_2005
from ninefold.app.merging import Merger, Outcome
from ninefold.app.state import App
from ninefold.core.errors import RecordError
from ninefold.formats import record
from ninefold.formats.backup import Backup, write_backup
from ninefold.view.speech.narration import count


@command
def resume(app: App, slot: str) -> None:
    try:
        seating.resume(app, slot)
    except RecordError as error:
        app.complain(str(error))


@command
def replay(app: App, slot: str) -> None:
    resume(app, slot)
    if app.playing:
        app.sitting.look_at(0)


@command
def example(app: App, _: str) -> None:
    seating.receive(app, record.read(GAME_OF_2005, GAMES), new_entry=True)
    app.sitting.look_at(0)
    app.tell(CREDIT_2005)


@command
def turn_page(app: App, page: str) -> None:
    app.shelf_page = int(page)


@command
def delete(app: App, slot: str) -> None:
    if text := app.library.text(slot):
        app.deleted.append((slot, text))
        app.library.delete(slot)
    if app.open_sitting and app.open_sitting.save.slot == slot:
        app.open_sitting = None
    _offer_to_undelete(app)


@command
def undelete(app: App, _: str) -> None:
    slot, text = app.deleted.pop()
    taken = app.library.text(slot) is not None
    app.library.put_text(app.device.new_id() if taken else slot, text)
    app.library.reindex()
    app.say("Restored.")
    _offer_to_undelete(app)


@command
def back_up(app: App, _: str) -> None:
    saves, problems = app.library.survey()
    unreadable = {slot: app.library.text(slot) or "" for slot in problems}
    backup = Backup(saves, unreadable, {"settings": app.settings.text()})
    name = f"ninefold-backup-{app.device.clock.date(app.now())}.json"
    app.device.outlet.download(name, "application/json", write_backup(backup).encode())
    app.device.storage.ask_to_persist()


def restore(app: App, backup: Backup) -> None:
    """Add what is missing here. Nothing that is here is overwritten by something older."""
    library = app.library
    merger = Merger(library, app.device.new_id)
    outcomes = Counter(merger.merge(save).outcome for save in backup.saves)
    for slot, text in backup.unreadable.items():
        if library.text(slot) is None:
            library.put_text(slot, text)
    library.reindex()
    app.settings.fill_from(preferences.read_settings(backup.preferences.get("settings")))
    app.store_settings()

    added = outcomes[Outcome.NEW] + outcomes[Outcome.BESIDE]
    known = outcomes[Outcome.SAME] + outcomes[Outcome.BEHIND]
    app.tell(
        f"Restored: {count(added, 'game')} added, {outcomes[Outcome.CONTINUED]} brought up to "
        f"date, {known} already here."
    )


def _offer_to_undelete(app: App) -> None:
    app.notice = None
    if app.deleted:
        app.tell(f"Deleted {count(len(app.deleted), 'game')}.", Action("Undo delete", "undelete"))
