// What PyScript takes for Pyodide's own module: pyscript.toml names it as the interpreter.
import { download, downloadModule, showProgress } from "./files.js";
import { settle, startPython } from "./python.js";

let parts;

function compile(response) {
  // Streaming insists on this type, which not every host sends.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function downloadParts() {
  const [wasm, library, ninefold, lock, loader, engine] = await Promise.all([
    download("pyodide.asm.wasm", compile),
    download("library.pack", inflate),
    download("ninefold.pack", inflate),
    download("pyodide-lock.json", (response) => response.text()),
    downloadModule("pyodide.js"),
    downloadModule("pyodide.asm.js"),
  ]);
  return { wasm, library, ninefold, lock, loader, engine };
}

// Downloaded once, and kept for the worker.
export function pythonParts() {
  parts ??= downloadParts();
  return parts;
}

export async function loadPyodide({ stdout, stderr }) {
  try {
    const pyodide = await startPython(await pythonParts(), { stdout, stderr });
    showProgress(0.97);
    addEventListener("ninefold:ready", () => setTimeout(settle, 0, pyodide), { once: true });
    return pyodide;
  } catch (error) {
    window.ninefoldHost.fail("crash", error);
    // PyScript would only throw it again, unhandled.
    return new Promise(() => {});
  }
}
