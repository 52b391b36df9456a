// An embed is only a picture until it is pressed. As an <img>, a stranger's SVG can run nothing.
import { address } from "./files.js";

const LARGEST_POSTER = 2_000_000;

async function unpack(packed) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const reader = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > LARGEST_POSTER) {
      await reader.cancel();
      throw new RangeError("The poster is too large.");
    }
    parts.push(part.value);
  }
  return new Blob(parts, { type: "image/svg+xml" });
}

// Not a blob: URL, which would carry this site's origin if someone opened the image in a tab.
function dataAddress(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}

async function showPoster(poster) {
  const given = new URLSearchParams(location.hash.slice(1));
  const image = poster.querySelector("img");
  const packed = given.get("poster");
  poster.querySelector("#poster-title").textContent = given.get("title") || "Ninefold";
  poster.querySelector("#poster-task").textContent = given.get("task");
  const showGeneral = () => {
    image.src = address("poster.svg");
  };
  if (!packed) return showGeneral();
  image.addEventListener("error", showGeneral, { once: true });
  try {
    image.src = await dataAddress(await unpack(packed));
  } catch {
    showGeneral();
  }
}

export async function posterPressed() {
  const button = document.getElementById("boot-poster");
  const poster = document.getElementById("poster");
  const label = document.getElementById("poster-label");
  const refresh = () => showPoster(poster);
  await window.ninefoldHost.language();
  const { texts } = window.ninefoldHost;
  label.textContent = new URLSearchParams(location.search).has("view") ? texts.view : texts.play;
  poster.hidden = false;
  refresh();
  addEventListener("hashchange", refresh);
  await new Promise((resolve) => button.addEventListener("click", resolve, { once: true }));
  removeEventListener("hashchange", refresh);
  label.textContent = texts.starting;
  button.setAttribute("aria-disabled", "true");
  poster.toggleAttribute("data-pressed");
}
