"""10,000 random actions. Reloads stop after the first 4,000, or they would hide a leak.

It fails if memory grows steadily from then on, or if an activity was never reached.
"""

import re

from e2e.harness.site import running_site
from e2e.harness.soak import KEEP_WASM_MEMORY, Soak, steadily_growing
from ninefold.site.checkout import ROOT
from tests.bench._table import heading, row

STRETCH, STRETCHES, WITH_RELOADS = 1000, 10, 4


def activities():
    source = "".join(path.read_text() for path in (ROOT / "py/ninefold/app").rglob("*.py"))
    return set(re.findall(r"^class (\w+Activity)\(", source, re.MULTILINE)) - {"DefendedActivity"}


def main():
    with running_site() as visit:
        soak, readings = Soak(visit("", KEEP_WASM_MEMORY, has_touch=True), seed=2), []
        columns = "saved games", "Python objects", "Python MB", "JavaScript MB", "DOM nodes"
        heading("Soak", "actions", *columns)
        for stretch in range(STRETCHES):
            soak.run(STRETCH, reloads=stretch < WITH_RELOADS)
            readings.append(now := soak.memory())
            sizes = f"{now.python_bytes / 1e6:.0f}", f"{now.script_bytes / 1e6:.1f}"
            row((stretch + 1) * STRETCH, len(soak.slots), now.python_objects, *sizes, now.nodes)
    heading("Reached", "activity or screen", "actions")
    for name, actions in soak.reached.most_common():
        row(name, actions)
    assert steadily_growing(readings[WITH_RELOADS:]) == []
    assert activities() <= soak.reached.keys()


if __name__ == "__main__":
    main()
