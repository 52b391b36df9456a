// Chooses the page's language, and offers the one that the browser prefers. The build joins this
// to host.js, so it too runs before the first paint and costs English no request.
(() => {
  const host = window.ninefoldHost;
  const root = document.documentElement;
  const meta = (name) => document.querySelector(`meta[name="ninefold-${name}"]`).content;
  const languages = JSON.parse(meta("languages"));
  const STORED = "ninefold:language";
  const PATIENCE_MS = 30000;
  const isEmbed = "embed" in root.dataset;
  const isOnDisk = location.protocol === "file:";

  // Of "pt-BR" and "pt", the first that we have.
  function known(tag) {
    const asked = (tag || "").toLowerCase().replace("_", "-");
    const find = (wanted) =>
      ["en", ...Object.keys(languages)].find((code) => code.toLowerCase() === wanted);
    return find(asked) || find(asked.split("-")[0]);
  }

  const linked = known(new URLSearchParams(location.search).get("lang"));
  const preferred = navigator.languages.map(known).find(Boolean) || "en";

  function stored() {
    try {
      return isEmbed ? undefined : known(localStorage.getItem(STORED));
    } catch (_blocked) {
      return undefined;
    }
  }

  function store(code) {
    if (isEmbed) return false;
    try {
      localStorage.setItem(STORED, code);
      return true;
    } catch (_blockedOrFull) {
      return false;
    }
  }

  // A page has one language for life. The address carries it where storage cannot, or not in time.
  host.chooseLanguage = (code) => {
    const address = new URL(location.href);
    if (store(code) && !isOnDisk) address.searchParams.delete("lang");
    else address.searchParams.set("lang", code);
    if (address.href === location.href) host.reload();
    else location.replace(address);
  };

  function add(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function offer(code, note) {
    const words = languages[code];
    const bar = Object.assign(document.createElement("aside"), {
      id: "language-offer",
      lang: code,
    });
    const accept = () => host.chooseLanguage(code);
    const decline = () => {
      if (!note) store("en");
      bar.remove();
    };
    bar.setAttribute("aria-label", words.name);
    bar.toggleAttribute("data-failed", Boolean(note));
    if (note) add(bar, "p", { textContent: note });
    const label = note ? words.retry : words.offer;
    add(bar, "button", { className: "button primary", textContent: label, onclick: accept });
    add(bar, "button", { className: "button plain", textContent: words.decline, onclick: decline });
    document.body.prepend(bar);
  }

  // `words` is from site/page_words.py, which makes the same keys.
  function reword(words) {
    for (const element of document.querySelectorAll("*")) {
      const place = `${element.localName.toLowerCase()}.${[...element.classList].join(".")}`;
      for (const node of [...element.attributes, ...element.childNodes]) {
        const translated = words[`${place} ${node.nodeName.toLowerCase()} ${node.nodeValue}`];
        if (translated !== undefined) node.nodeValue = translated;
      }
    }
    host.texts = JSON.parse(meta("texts"));
  }

  // A script, because from disk nothing can be fetched. The one file holds them all already.
  function loadWords(code) {
    return new Promise((resolve) => {
      if (host.oneFile) return resolve();
      const src = JSON.parse(meta("files"))[`${code}.words.js`].path;
      add(document.head, "script", {
        src,
        fetchPriority: "high",
        onload: resolve,
        onerror: resolve,
      });
      setTimeout(resolve, PATIENCE_MS);
    });
  }

  async function settle() {
    const code = linked || stored() || "en";
    if (code !== "en") {
      root.dataset.wording = "";
      await loadWords(code);
    }
    await new Promise(host.whenParsed);
    if (host.pageWords[code]) {
      reword(host.pageWords[code]);
      root.lang = code;
    }
    delete root.dataset.wording;
    for (const link of document.querySelectorAll('a[href="index.html"]')) {
      if (linked) link.search = `lang=${linked}`;
    }
    if (root.lang !== code) offer(code, languages[code].missing);
    else if (preferred !== "en" && preferred !== code && !isEmbed && !stored()) offer(preferred);
    return root.lang;
  }

  // Gives the language's code, once the page is in it.
  let settled;
  host.pageWords = {};
  host.language = () => {
    settled = settled || settle();
    return settled;
  };

  // From disk, storage must wait until Python is nearly up: see `savedTheme` in host.js. Meanwhile
  // somebody who may well not read English sees only the progress bar.
  host.knowsLanguage = !isOnDisk || isEmbed || Boolean(linked);
  if (host.knowsLanguage) host.language();
  else if (preferred !== "en") root.dataset.wording = "";
})();
