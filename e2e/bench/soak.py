"""10,000 random actions. Reloads stop after the first 4,000, or they would hide a leak."""

from e2e.harness.site import running_site
from e2e.harness.soak import KEEP_WASM_MEMORY, Soak
from tests.bench._table import heading, row

STRETCH, STRETCHES, WITH_RELOADS = 1000, 10, 4


def main():
    with running_site() as visit:
        soak = Soak(visit("", KEEP_WASM_MEMORY, has_touch=True), seed=2)
        heading("Soak", "actions", "saved games", "Python MB", "JavaScript MB", "DOM nodes")
        for stretch in range(STRETCHES):
            soak.run(STRETCH, reloads=stretch < WITH_RELOADS)
            soak.open_game()
            python, script, nodes = soak.memory()
            row((stretch + 1) * STRETCH, len(soak.slots), f"{python:.0f}", f"{script:.1f}", nodes)


if __name__ == "__main__":
    main()
