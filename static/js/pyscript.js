// Has PyScript run main.py. Everything that it will ask for is requested at once, beforehand.
import { download, downloadModule } from "./files.js";
import { pythonParts } from "./interpreter.js";

const FONTS = ["600 1em Fraunces", "600 1em Nunito", "800 1em Nunito"];

// PyScript opens a package cache in IndexedDB, and hangs where that is denied. We install no
// packages, so it gets a database that is always empty, and an embed touches no storage.
function hideIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAll: () => answer([]), getAllKeys: () => answer([]), count: () => answer(0) };
  for (const name of ["get", "put", "delete", "clear"]) store[name] = () => answer(undefined);
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
}

function addToHead(tag, text, attributes = {}) {
  const element = Object.assign(document.createElement(tag), attributes, { textContent: text });
  document.head.append(element);
  return element;
}

// PyScript hands an exception in main.py to stderr, and carries on.
function watchForErrors({ io }) {
  io.stderr = (problem) => {
    console.error(problem);
    if (problem instanceof Error) window.ninefoldHost.fail("crash", problem);
  };
}

export async function runMain() {
  const text = (response) => response.text();
  const parts = pythonParts();
  const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  const pyscript = Promise.all([download("pyscript.toml", text), download("main.py", text)]).then(
    async ([config, main]) => {
      hideIndexedDB();
      addToHead("py-config", config);
      // Plugins load unless they are switched off for MicroPython too.
      addToHead("mpy-config", config);
      const { hooks } = await downloadModule("core.js");
      // This hook is for PyScript's own workers, and would need 'unsafe-eval'.
      hooks.worker.onBeforeRunAsync.clear();
      hooks.main.onReady.add(watchForErrors);
      hooks.main.onReady.add(() => fonts);
      addToHead("script", main, { type: "py" }).setAttribute("target", "py-config");
    },
  );
  await Promise.all([parts, pyscript]);
}
