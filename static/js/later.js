// The Python that no first move needs. It is fetched once the page is ready.
import { address } from "./files.js";

const NAME = "later.pack";

let pack;
let underWay;

async function fetchPack() {
  const response = await fetch(address(NAME));
  if (response.ok) pack = new Uint8Array(await response.arrayBuffer());
}

// Gives the pack, or nothing if it cannot be had. Then the next call tries again.
export async function downloadLater() {
  if (pack) return pack;
  underWay ??= fetchPack().catch(() => {});
  await underWay;
  underWay = undefined;
  return pack;
}

// An import cannot be put off, so one that comes before the pack has to hold the page for it.
// Such a request can only give text, and this character set has one character for each byte.
function waitForPack() {
  const request = new XMLHttpRequest();
  request.open("GET", address(NAME), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status !== 200) return undefined;
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export function readLater() {
  pack ??= waitForPack();
  return pack;
}
