// The files that the build listed in the page, and the progress bar that follows their download.
const host = window.ninefoldHost;
const files = JSON.parse(document.querySelector('meta[name="ninefold-files"]').content || "{}");

// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.9;
const STALL_MS = 30_000;

let expected = 0;
let received = 0;
let unfinished = 0;
let stall;

export function address(name) {
  return new URL(files[name].path, location.href).href;
}

export function namesLike(pattern) {
  return Object.keys(files).filter((name) => pattern.test(name));
}

export function showProgress(fraction) {
  const bar = document.getElementById("boot-progress");
  if (bar) bar.value = Math.max(bar.value, fraction);
}

function advance(bytes) {
  received += bytes;
  showProgress((DOWNLOAD_SHARE * received) / expected);
  clearTimeout(stall);
  // The download goes on behind the message, and the game still starts if it recovers.
  if (unfinished) stall = setTimeout(() => host.fail("download"), STALL_MS);
}

async function tracked(name, download) {
  expected += files[name].size;
  unfinished += 1;
  advance(0);
  try {
    return await download();
  } catch (error) {
    host.fail(error instanceof SyntaxError ? "unsupported" : "download", error);
    throw error;
  } finally {
    unfinished -= 1;
    advance(0);
  }
}

async function count(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    advance(part.value.length);
  }
}

// `read` gets the response as it starts to arrive, so WebAssembly compiles while it downloads.
export async function download(name, read) {
  let result;
  await tracked(name, async () => {
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    const copy = response.clone();
    result = read(response);
    // If both fail, the broken download is the cause to report.
    result.catch(() => {});
    await count(copy);
  });
  return result;
}

export function downloadModule(name) {
  return tracked(name, async () => {
    const module = await import(address(name));
    advance(files[name].size);
    return module;
  });
}
