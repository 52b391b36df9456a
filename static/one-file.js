// Unfolds the files that ninefold.html carries into blob: URLs, then boots as the site does.
(() => {
  const host = window.ninefoldHost;
  const nonce = document.currentScript.nonce;
  const list = document.querySelector('meta[name="ninefold-files"]');

  function decode(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }

  async function unfold(element) {
    const { path, type } = element.dataset;
    const name = path.split("/").pop();
    const packed = new Response(decode(element.textContent)).body;
    const contents = new Response(packed.pipeThrough(new DecompressionStream("deflate")));
    element.remove();
    if (name === "worker.js") {
      // From disk, Chromium refuses a blob: URL as a module worker.
      return {
        path,
        name,
        url: `data:text/javascript,${encodeURIComponent(await contents.text())}`,
      };
    }
    // A blob: URL has no neighbours, so "./x.js" becomes a name in the import map.
    const part = name.endsWith(".js")
      ? (await contents.text()).replace(/"\.\/([\w-]+\.js)"/g, '"carried/$1"')
      : await contents.arrayBuffer();
    return { path, name, url: URL.createObjectURL(new Blob([part], { type })) };
  }

  function addScript(properties) {
    const script = Object.assign(document.createElement("script"), { nonce }, properties);
    script.dataset.needed = "";
    document.head.append(script);
  }

  async function start() {
    const carried = await Promise.all(
      [...document.querySelectorAll("script[data-path]")].map(unfold),
    );
    const files = JSON.parse(list.content);
    const imports = {};
    for (const { path, name, url } of carried) {
      imports[`./${path}`] = url;
      imports[`carried/${name}`] = url;
      if (files[name]) files[name].path = url;
    }
    list.content = JSON.stringify(files);
    document.getElementById("notices-link").href = imports["carried/notices.txt"];
    addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });
    addScript({ type: "module", src: imports["carried/boot.js"] });
  }

  if (document.documentElement.dataset.state === "loading") {
    document.documentElement.dataset.oneFile = "whole";
    start().catch((error) => host.fail("damaged", error));
  }
})();
