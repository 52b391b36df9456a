"""The backup: every save and preference of a device, in one JSON file."""

import json
from dataclasses import dataclass, field
from itertools import count

from ninefold.core.errors import RecordError, quote
from ninefold.formats.record import Games
from ninefold.formats.save import (
    SLOT,
    VERSION,
    Fields,
    Save,
    check_envelope,
    damaged,
    open_save,
    read_envelope,
    save_fields,
    save_from,
)

LONGEST_BACKUP = 20_000_000  # characters; four times what browsers let a site store
MOST_SAVES = 50_000


@dataclass
class Backup:
    saves: list[Save] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)  # damaged or newer saves, by slot
    preferences: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # met while reading; never written


def write_backup(backup: Backup) -> str:
    fields = {
        "ninefold": "backup",
        "version": VERSION,
        "saves": [save_fields(save) for save in backup.saves],
        "unreadable": backup.unreadable,
        "preferences": backup.preferences,
    }
    return json.dumps(fields, separators=(",", ":")) + "\n"


def read_backup(text: str, games: Games) -> Backup:
    """Every save is replayed. One that fails becomes a problem, and is kept as unreadable."""
    fields = read_envelope(text, "backup", LONGEST_BACKUP)
    if not isinstance(fields.get("saves"), list):
        raise damaged("backup", "it has no list of saves")
    if len(fields["saves"]) > MOST_SAVES:
        raise RecordError(f"This backup holds more games than the limit, {MOST_SAVES:,}.")
    problems: list[str] = []
    unreadable = _texts(fields, "unreadable", problems)
    backup = Backup([], {}, _texts(fields, "preferences", problems), problems)

    saves: dict[str, Save] = {}
    kept: list[tuple[object, str]] = list(unreadable.items())
    for number, entry in enumerate(fields["saves"], 1):
        try:
            save = save_from(check_envelope(entry, "save"))
            open_save(save, games)
            if saves.setdefault(save.slot, save) != save:
                raise damaged("save", f"another game has its slot, {quote(save.slot)}")
        except RecordError as error:
            problems.append(f"Game {number}: {error}")
            if isinstance(entry, dict):
                kept.append((entry.get("slot"), json.dumps(entry, separators=(",", ":"))))
    backup.saves = list(saves.values())
    backup.unreadable = _in_free_slots(kept, set(saves))
    return backup


def _texts(fields: Fields, name: str, problems: list[str]) -> dict[str, str]:
    given = fields.get(name, {})
    items = given.items() if isinstance(given, dict) else ()
    texts = {key: value for key, value in items if isinstance(value, str)}
    if texts != given:
        problems.append(f'Part of "{name}" is damaged and was left out.')
    return texts


def _in_free_slots(kept: list[tuple[object, str]], taken: set[str]) -> dict[str, str]:
    """Each text in its own slot or, where that is unusable, in a new one."""
    spares = (f"damaged{number}" for number in count(1))
    slots = {}
    for slot, text in kept:
        while not isinstance(slot, str) or not SLOT.fullmatch(slot) or slot in taken:
            slot = next(spares)
        taken.add(slot)
        slots[slot] = text
    return slots
