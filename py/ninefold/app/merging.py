"""Bringing in a game from a link or a backup without losing one that is already here."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from ninefold.app.library import Library
from ninefold.formats.save import Save

_MAY_CHANGE_IN_PLAY = ("Player:", "Computer:", "Practice:")
_PRACTICE = "Practice: yes"


class Outcome(Enum):
    NEW = "new"
    SAME = "same"
    CONTINUED = "continued"  # it has further moves, so the save was brought up to date
    BEHIND = "behind"  # the save has further moves, and stands
    BESIDE = "beside"  # the two disagree, so both are kept


class Merged(NamedTuple):
    outcome: Outcome
    slot: str


class _Parts(NamedTuple):
    headers: list[str]
    moves: list[str]


def _parts(save: Save) -> _Parts:
    """Saved records are canonical, so they can be compared without being replayed."""
    headers, _, moves = save.record.partition("\n\n")
    return _Parts(headers.split("\n"), moves.split())


def _has_id(parts: _Parts) -> bool:
    return any(line.startswith("Id:") for line in parts.headers)


def _identity(save: Save) -> tuple[object, ...]:
    parts = _parts(save)
    ignored = _MAY_CHANGE_IN_PLAY if _has_id(parts) else ("Practice:",)
    fixed = [line for line in parts.headers if not line.startswith(ignored)]
    return (len(save.styles), *fixed)


class Merger:
    def __init__(self, library: Library, new_slot: Callable[[], str]) -> None:
        self._library = library
        self._new_slot = new_slot
        self._known: dict[tuple[object, ...], list[Save]] = {}
        for save in library.survey()[0]:
            self._known.setdefault(_identity(save), []).append(save)

    def merge(self, incoming: Save) -> Merged:
        parts = _parts(incoming)
        moves = parts.moves
        versions = self._known.get(_identity(incoming), [])
        lines = [(_parts(save).moves, save) for save in versions]
        for line, save in lines:
            if line == moves:
                return self._update(save, incoming, Outcome.SAME)
        for line, save in lines:
            # With no Id, an earlier position is as likely to be the start of another game.
            if line[: len(moves)] == moves and _has_id(parts):
                if len(moves) > save.cursor:
                    self._library.put(replace(save, cursor=len(moves), revision=save.revision + 1))
                return Merged(Outcome.BEHIND, save.slot)
        for line, save in sorted(lines, key=lambda pair: -len(pair[0])):
            if moves[: len(line)] == line:
                return self._update(save, incoming, Outcome.CONTINUED)
        if self._library.text(incoming.slot) is not None:
            incoming = replace(incoming, slot=self._new_slot())
        self._library.put(incoming)
        return Merged(Outcome.BESIDE if versions and _has_id(parts) else Outcome.NEW, incoming.slot)

    def _update(self, save: Save, incoming: Save, outcome: Outcome) -> Merged:
        """The moves come from outside. Colours and help stay as this device has them."""
        was_practice = _PRACTICE in _parts(save).headers
        is_practice = _PRACTICE in _parts(incoming).headers
        adds_nothing = incoming.cursor <= save.cursor and (was_practice or not is_practice)
        if outcome is Outcome.SAME and adds_nothing:
            return Merged(outcome, save.slot)
        record = incoming.record
        if was_practice and not is_practice:
            record = record.replace("\n\n", f"\n{_PRACTICE}\n\n", 1)
        updated = replace(
            save,
            record=record,
            cursor=incoming.cursor,
            revision=save.revision + 1,
            updated=max(save.updated, incoming.updated),
            over=incoming.over,
            winners=incoming.winners,
        )
        self._library.put(updated)
        return Merged(outcome, save.slot)
