// Saving, and a download of the code when that fails.

function downloadLink(name, bytes) {
  return make("a", { href: dataUrl(bytes, "application/octet-stream"), download: name }, name);
}

/** The words that a sketch's opening comment begins with: "Red poppy" in "// Red poppy: with a bud". */
function titleOf(code) {
  return code.match(/^\s*\/\/\s*(?:Plan: )?([\p{L}\p{N} ]{1,40})/u)?.[1].trim() ?? "";
}

class Saving {
  #saved = null;
  #asked = false;
  #refusal = null;

  constructor(part, pane, kernel, drafts, { say, draw, opened }) {
    Object.assign(this, { part, pane, kernel, drafts, say, opened, printing: new Printing(part, draw) });
    part.name.value = opened.name || titleOf(pane.now.code).toLowerCase().replaceAll(" ", "-") || "painting";
    part.name.oninput = () => (this.#refusal?.isConnected ? say() : draw());
    onEnter(part.name, () => this.save());
    part.save.onclick = () => this.save();
  }

  /** "a.js" means a.js, a.png and a.html. */
  get #name() {
    return this.part.name.value.trim().replace(/\.(js|png|html)$/i, "").trim();
  }

  get #done() {
    const samePrint = JSON.stringify(this.#saved?.print) === JSON.stringify(this.printing.wanted);
    return same(this.#saved, this.pane.now) && this.#saved.name === this.#name && samePrint;
  }

  get #working() {
    return this.#asked && this.kernel.state !== "gone";
  }

  save() {
    if (this.#working) return;
    if (this.#done) return this.say(...this.#saved.note);
    if (!/[^.\s]/.test(this.#name)) {
      this.part.name.focus();
      return this.#refuse("Give the file a name.");
    }
    const request = { ...this.pane.now, name: this.#name, print: this.printing.wanted };
    this.#asked = request;
    this.say("Painting it at print size…");
    this.kernel.ask("save", request, ({ error, files, folder, id }, contents) => {
      this.#asked = false;
      if (error) return this.#refuse(error);
      const picture = make("img", { src: dataUrl(contents[1], "image/png"), alt: "", className: "saved" });
      const size = `The picture is ${[16, 20].map((at) => contents[1].getUint32(at)).join(" × ")} pixels.`; // in a PNG's header
      const note = [picture, `Saved in ${folder}. ${size} Download `, ...files.flatMap((name, n) => [downloadLink(name, contents[n]), " "])];
      this.#saved = { ...request, note };
      this.drafts.saved(request, id, files[0]);
      this.say(...note);
    });
    this.kernelChanged();
  }

  kernelChanged() {
    if (!this.#asked || this.kernel.state === "ready") return;
    if (this.kernel.state === "busy") return this.say("Not saved yet: the kernel is busy. Meanwhile you can download ", this.#sketchLink());
    this.#asked = false;
    this.#refuse("The kernel has stopped.");
  }

  draw() {
    this.printing.draw();
    if (this.#done && this.#refusal?.isConnected) return this.say(...this.#saved.note); // back at what was saved
    const unsaved = this.drafts.isUnsaved(this.pane.now);
    this.part.unsaved.textContent = !unsaved ? "" : this.drafts.stored ? "Unsaved" : "Unsaved, and this browser keeps no draft";
    this.part.save.textContent = this.#working ? "Saving…" : this.#done ? "Saved" : "Save";
    this.part.save.ariaDisabled = this.#working || this.#done; // `disabled` would hand the keys to the notebook
  }

  #refuse(reason) {
    this.#refusal = make("b", {}, "Not saved. ");
    this.say(this.#refusal, `${reason} You can still download the code: `, this.#sketchLink());
  }

  /** Made by the page alone, from the code as it is at the click. */
  #sketchLink() {
    const link = downloadLink(`${this.#name.replace(/^[.\s]+/, "") || "painting"}.js`, "");
    const refresh = () => (link.href = dataUrl(`${this.pane.now.code}${this.opened.seed_note}${this.pane.now.seed}\n`, "text/javascript"));
    return Object.assign(link, { onclick: refresh, oncontextmenu: refresh });
  }
}
