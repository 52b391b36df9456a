// Runs a Python script in Pyodide under Node, with one folder of the disk as its working directory.
// Usage: node run-python.mjs SCRIPT FOLDER [LIBRARY_ZIP]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL] = process.argv.slice(2);
// Column numbers for tracebacks would only add to the download.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
