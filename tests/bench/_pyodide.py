"""Runs a module inside Pyodide under Node, where times are those of a browser's worker."""

import subprocess
import sys
from pathlib import Path
from time import process_time

ROOT = Path(__file__).parents[2]

_LAUNCHER = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.globals.set("arguments", pyodide.toPy(process.argv.slice(1)));
pyodide.runPython(`
import runpy, sys
sys.path[:0] = ["/project/py", "/project"]
sys.argv = arguments
runpy.run_module(sys.argv[0], run_name="__main__")
`);
"""


def processor_time():
    """In Pyodide, `process_time` is only the wall clock."""
    if sys.platform != "emscripten":
        return process_time()
    from js import process

    return process.cpuUsage().user / 1e6


def in_pyodide(module, main):
    """Calls `main` in Pyodide. End a module with `in_pyodide(__spec__.name, main)`."""
    if sys.platform == "emscripten":
        main()
        return
    command = ["node", "--input-type=module", "--eval", _LAUNCHER, "--", module, *sys.argv[1:]]
    subprocess.run(command, cwd=ROOT, check=True)
