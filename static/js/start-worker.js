// Starts the worker, and sends it the Python that this page already holds.
import { address } from "./files.js";
import { pythonParts } from "./interpreter.js";

const MODULES = ["python.js", "pyodide.js", "pyodide.asm.js"];

// From disk or in a sandbox the page has no origin, and only a data: URL can be its worker.
const hasOrigin = () => window.origin !== "null" && !window.ninefoldHost.oneFile;

async function contents(name) {
  return (await fetch(address(name))).arrayBuffer();
}

async function setUp() {
  const { wasm, library, ninefold, lock } = await pythonParts();
  const carried = window.ninefoldHost.oneFile;
  return {
    modules: await Promise.all(MODULES.map(carried ? contents : address)),
    // Compiled code cannot be shared across origins.
    wasm: hasOrigin() ? wasm : await contents("pyodide.asm.wasm"),
    library,
    ninefold,
    lock,
  };
}

function shell() {
  const url = address("worker.js");
  if (hasOrigin() || url.startsWith("data:")) return url;
  return `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)};`)}`;
}

export function startWorker() {
  const worker = new Worker(shell(), { type: "module" });
  setUp()
    .then((parts) => worker.postMessage(parts))
    .catch(() => worker.dispatchEvent(new Event("error")));
  return worker;
}
