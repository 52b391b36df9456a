"""What a device remembers from one game to the next."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ninefold.app.device import Storage, StorageError
from ninefold.core.match import LEVELS, LONGEST_NAME, clean_name
from ninefold.formats.save import STYLES, SeatStyle

KEY = "ninefold:settings"  # static/js/host.js reads the theme from here before the first paint
MOST_SEATS = 6

CHOICES = {
    "theme": {"auto": "Like this device", "light": "Light", "dark": "Dark"},
    "confirm": {"auto": "When cells are small", "always": "Always", "never": "Never"},
}
SWITCHES = {
    "sound": "Sounds",
    "tabletop": "Tabletop: each panel faces its player",
    "turn_pieces": "On the tabletop, turn the pieces to the mover",
    "shortcuts": "Single-key shortcuts",
}


@dataclass(frozen=True)
class Regular:
    """Whoever last sat in a seat."""

    name: str
    style: SeatStyle


def stranger(seat: int) -> Regular:
    return Regular(f"Player {seat + 1}", SeatStyle(seat, seat))


@dataclass
class Settings:
    theme: str = "auto"
    confirm: str = "auto"
    sound: bool = True
    tabletop: bool = False
    turn_pieces: bool = True
    shortcuts: bool = True
    level: int = 2
    address: str = ""
    introduced: list[str] = field(default_factory=list)  # games whose lesson has been offered
    regulars: list[Regular] = field(default_factory=lambda: list(map(stranger, range(MOST_SEATS))))

    def text(self) -> str:
        regulars = [{"name": regular.name, **vars(regular.style)} for regular in self.regulars]
        return json.dumps({"version": 1, **vars(self), "regulars": regulars})

    def fill_from(self, other: "Settings") -> None:
        """Take the other's value wherever this one still has the default."""
        for name, default in vars(Settings()).items():
            if getattr(self, name) == default:
                setattr(self, name, getattr(other, name))

    def store(self, storage: Storage) -> None:
        # The page already says so when storage fails, and the settings still hold for this visit.
        with suppress(StorageError):
            storage.set(KEY, self.text())


def read_settings(text: str | None) -> Settings:
    """Whatever is missing or damaged keeps its default."""
    try:
        stored = json.loads(text or "{}")
    except (ValueError, RecursionError):
        stored = {}
    settings = Settings()
    for name, value in _like(vars(settings), stored).items():
        if name == "regulars":
            for seat, fields in enumerate(value[:MOST_SEATS]):
                settings.regulars[seat] = _read_regular(fields, stranger(seat))
        elif value in CHOICES.get(name, [value]) and (name != "level" or value in LEVELS):
            setattr(settings, name, value)
    return settings


def _read_regular(fields: object, default: Regular) -> Regular:
    style = SeatStyle(**{**vars(default.style), **_like(vars(default.style), fields)})
    name = clean_name(_like({"name": ""}, fields).get("name", ""))[:LONGEST_NAME].strip()
    in_range = 0 <= style.colour < STYLES and 0 <= style.emblem < STYLES
    return Regular(name or default.name, style if in_range else default.style)


def _like(model: dict[str, Any], stored: object) -> dict[str, Any]:
    """The stored values that have a name and a type in the model."""
    if not isinstance(stored, dict):
        return {}
    return {name: stored[name] for name in model if type(stored.get(name)) is type(model[name])}
