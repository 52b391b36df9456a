"""How close `solve` comes to the fewest swaps, in Pyodide, on deals where those are known."""

import json
from pathlib import Path
from statistics import mean
from time import monotonic

import ninefold
from tests.bench._pyodide import in_pyodide
from tests.bench._table import heading, row, share

CASES = Path(__file__).parents[1] / "cases" / "deals.jsonl"
SECONDS = 5


def main():
    deals = [json.loads(line) for line in CASES.read_text().splitlines()]
    plans, times = [], []
    for deal in deals:
        began = monotonic()
        plans.append(ninefold.solve(ninefold.read(deal["record"]), SECONDS))
        times.append(monotonic() - began)
    fewest = [deal["fewest"] for deal in deals]
    wrong = sum(plan.lower_bound > least for plan, least in zip(plans, fewest, strict=True))
    proven = sum(plan.lower_bound == len(plan.swaps) for plan in plans)

    heading(f"Par in {SECONDS} s, on {len(deals)} deals", "measure", "result")
    row("mean of the fewest swaps", f"{mean(fewest):.2f}")
    row("mean of the plans (target: within 0.25)", f"{mean(len(p.swaps) for p in plans):.2f}")
    row("mean lower bound (target: above 9.25)", f"{mean(p.lower_bound for p in plans):.2f}")
    row("bounds that are wrong", wrong)
    row("plans proven fewest", share(proven, len(deals)))
    row("slowest", f"{max(times):.2f} s")


if __name__ == "__main__":
    in_pyodide(__spec__.name, main)
