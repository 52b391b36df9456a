"""The searches that the worker runs. A request and its answer are JSON."""

import json
from typing import Any

from ninefold.app.catalog import CATALOG, GAMES, entry_of
from ninefold.formats import record

Request = dict[str, Any]


def answer(request: str) -> str:
    return json.dumps(run(json.loads(request)))


def run(request: Request) -> Any:
    job, seconds = request["job"], request["seconds"]
    if job == "puzzle":
        game, grade, seed = request["key"]
        return CATALOG[game].brain.puzzle(GAMES[game], grade, seed)
    match = record.read(request["record"], GAMES)
    brain = entry_of(match).brain
    if job == "choose":
        return str(brain.choose(match, request["level"], seconds, request["seed"]))
    if job == "hint":
        return brain.hint(match, seconds)
    if job == "judge":
        return brain.judge(match, seconds)
    plan = brain.solve(match, seconds)
    return [str(swap) for swap in plan.swaps], plan.lower_bound
