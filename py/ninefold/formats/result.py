"""A daily's result, which is stored apart from its game and so outlasts it."""

import json
from typing import Any, NamedTuple

from ninefold.core.errors import RecordError
from ninefold.formats.envelope import VERSION
from ninefold.formats.json_text import read_json
from ninefold.formats.save import Effort, effort_from


class Result(NamedTuple):
    """How a puzzle was solved."""

    day: str  # the local date on which it was, as 2026-12-25
    on_time: bool  # so it counts toward a streak
    over_par: int | None  # None for a puzzle that has no par
    practice: bool
    effort: Effort


def write_result(result: Result) -> str:
    fields = {"version": VERSION, **result._asdict(), "effort": result.effort._asdict()}
    return json.dumps(fields, separators=(",", ":"))


def read_result(text: str) -> Result | None:
    """None if it is damaged, or from a newer version."""
    try:
        fields: Any = read_json(text)
        match fields:
            case {
                "version": 1,
                "day": str(day),
                "on_time": bool(on_time),
                "over_par": int() | None as over_par,
                "practice": bool(practice),
            } if (over_par or 0) >= 0:
                return Result(day, on_time, over_par, practice, effort_from(fields))
    except RecordError:
        pass
    return None
