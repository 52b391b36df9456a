"""Fuzz the readers with atheris: `python -m tests.fuzz.run [reader] [--seconds N]`.

An input that fails is written to tests/fuzz/found/, where the unit tests replay it from then on.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

FOUND = Path(__file__).parent / "found"
READERS = ("record", "link", "grid", "thread", "backup")
SLOWEST_INPUT = 10  # seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", nargs="?", choices=READERS, help="default: each in turn")
    parser.add_argument("--seconds", type=int, default=300, help="for each reader")
    arguments = parser.parse_args()
    if arguments.reader:
        return fuzz(arguments.reader, arguments.seconds)
    # libFuzzer ends the process when it is done, so each reader needs its own.
    command = [sys.executable, "-m", "tests.fuzz.run", f"--seconds={arguments.seconds}"]
    return max(abs(subprocess.call([*command, reader])) for reader in READERS)


def fuzz(reader, seconds):
    try:
        import atheris
    except ImportError:
        return "The fuzzer needs atheris: pip install atheris==3.0.0"
    sys.path.insert(0, str(Path(__file__).parents[2] / "py"))
    with atheris.instrument_imports(include=["ninefold"]):
        from tests.fuzz import readers

    corpus = Path(tempfile.mkdtemp(prefix=f"ninefold-fuzz-{reader}-"))
    for number, seed in enumerate(readers.seeds(reader)):
        (corpus / f"seed-{number}").write_bytes(seed)
    FOUND.mkdir(exist_ok=True)
    flags = [
        f"-max_total_time={seconds}",
        f"-timeout={SLOWEST_INPUT}",
        f"-artifact_prefix={FOUND}/{reader}-",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], readers.READERS[reader])
    return atheris.Fuzz()


if __name__ == "__main__":
    sys.exit(main())
