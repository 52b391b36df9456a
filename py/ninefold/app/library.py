"""The saved games. Each has a key of its own, so one that is damaged harms no other."""

from contextlib import suppress
from dataclasses import replace

from ninefold.app.device import Storage, StorageError
from ninefold.core.errors import RecordError
from ninefold.formats.save import SLOT, Save, read_save, write_save

_PREFIX = "ninefold:game:"
# The slots of unfinished games, latest first, so that the home page need not read every save.
_IN_PROGRESS = "ninefold:in-progress"


class Library:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}  # what storage refused is kept for this visit
        self.trouble = ""  # why storage last refused

    def text(self, slot: str) -> str | None:
        return self._unsaved.get(slot) or self._storage.get(_PREFIX + slot)

    def is_stored(self, slot: str) -> bool:
        return slot not in self._unsaved

    @property
    def all_stored(self) -> bool:
        return not self._unsaved

    def get(self, slot: str) -> Save | None:
        """Raises RecordError for a save that is damaged, or from a newer version."""
        text = self.text(slot)
        return None if text is None else replace(read_save(text), slot=slot)

    def put(self, save: Save) -> str:
        text = write_save(save)
        self.put_text(save.slot, text)
        self._list_in_progress(save.slot, listed=not save.over)
        return text

    def put_text(self, slot: str, text: str) -> None:
        try:
            self._storage.set(_PREFIX + slot, text)
        except StorageError as error:
            self._unsaved[slot] = text
            self.trouble = str(error)
        else:
            self._unsaved.pop(slot, None)

    def delete(self, slot: str) -> None:
        self._unsaved.pop(slot, None)
        self._storage.remove(_PREFIX + slot)
        self._list_in_progress(slot, listed=False)
        for waiting, text in list(self._unsaved.items()):  # there may be room for them now
            self.put_text(waiting, text)

    def survey(self) -> tuple[list[Save], dict[str, str]]:
        """Every save, latest first, and by slot what is wrong with those that cannot be read."""
        names = self._storage.names()
        stored = [name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX)]
        saves, problems = [], {}
        for slot in filter(SLOT.fullmatch, {*stored, *self._unsaved}):
            try:
                if save := self.get(slot):
                    saves.append(save)
            except RecordError as error:
                problems[slot] = str(error)
        return sorted(saves, key=lambda save: (-save.updated, save.slot)), problems

    def in_progress(self, most: int) -> list[Save]:
        saves: list[Save] = []
        for slot in dict.fromkeys([*reversed(self._unsaved), *self._slots_in_progress()]):
            with suppress(RecordError):  # the library's own page reports these
                if (save := self.get(slot)) and not save.over:
                    saves.append(save)
            if len(saves) == most:
                break
        return saves

    def reindex(self) -> list[str]:
        slots = [save.slot for save in self.survey()[0] if not save.over]
        self._write_index(slots)
        return slots

    def _slots_in_progress(self) -> list[str]:
        listed = self._storage.get(_IN_PROGRESS)
        return self.reindex() if listed is None else listed.split()

    def _list_in_progress(self, slot: str, *, listed: bool) -> None:
        slots = self._slots_in_progress()
        if listed and slots[:1] != [slot]:
            self._write_index([slot, *(other for other in slots if other != slot)])
        elif not listed and slot in slots:
            self._write_index([other for other in slots if other != slot])

    def _write_index(self, slots: list[str]) -> None:
        try:
            self._storage.set(_IN_PROGRESS, " ".join(slots))
        except StorageError:
            self._storage.remove(_IN_PROGRESS)  # a stale list would hide games
