// Puts the editor together. The sketch never runs in this page: the kernel paints it, and sends pictures.
//
// The page owns the code. Once open, it takes text from the kernel only when Python has `_given` some, and
// never the kernel's copy of an earlier edit, which would overwrite what has been typed since.

const TYPING_MS = 300;
const GESTURE_MS = 80;
const SLOW_AFTER_MS = 8000;
const TAKES_AFTER_MS = 1500;
const LOOK_AGAIN_MS = 1000;
const PICTURES_KEPT = 12; // so that undo and redo show at once

// The only markup.
const LAYOUT = `
  <nav class="bar">
    <button data-part="undo" title="Ctrl-Z">Undo</button><button data-part="redo" title="Ctrl-Shift-Z">Redo</button>
    <button data-part="reseed">New seed</button>
    <button data-part="compare" aria-pressed="false" title="Slide between the first painting and this one">Compare</button>
    <select data-part="drafts" aria-label="Drafts"></select>
    <span class="keeping"><span data-part="unsaved" title="A draft stays in this browser until you save"></span>
      <button data-part="options" aria-expanded="false" title="The size and the ground of the saved picture"></button>
      <input data-part="name" aria-label="File name" spellcheck="false"><button data-part="save" class="main" title="Ctrl-S"></button></span>
  </nav>
  <p data-part="printing" hidden><label>Size <select data-part="size"></select></label>
    <label><input data-part="pixels" type="number" min="1" value="2000"> pixels wide</label>
    <label><input data-part="dpi" type="number" min="1" value="300"> dpi</label>
    <label><input data-part="transparent" type="checkbox"> Transparent ground</label></p>
  <p data-part="offer" role="status" hidden><span data-part="offered"></span><button data-part="take" class="main"></button>
    <button data-part="decline" class="dismiss" aria-label="Dismiss" title="It stays under Drafts">×</button></p>
  <p data-part="note" role="status" hidden></p>
  <div class="panes">
    <div class="view">
      <div class="frame">
        <div data-part="stage" tabindex="0" aria-label="The painting. Arrow keys move the selected part.">
          <img data-part="after" alt="" draggable="false">
          <canvas data-part="veil" hidden></canvas><canvas data-part="hovered" hidden></canvas>
          <canvas data-part="lit" hidden></canvas><canvas data-part="ghost"></canvas>
          <div data-part="first" hidden><img data-part="before" alt="The first painting" draggable="false"><span>before</span></div>
          <img data-part="peek" alt="" hidden>
          <span data-part="tag" hidden></span>
        </div>
        <p data-part="alert" role="alert" hidden></p>
      </div>
      <p class="caption"><span data-part="status" role="status"></span><span data-part="caption"></span></p>
    </div>
    <div class="takes"><div data-part="takes"></div><button data-part="more" title="Other takes on this painting">More</button></div>
    <div class="inspector">
      <div data-part="palette"></div>
      <nav data-part="tabs" hidden></nav>
      <nav data-part="chips" hidden></nav>
      <p data-part="picker" hidden><input data-part="search" type="search" placeholder="Type a name, such as fox" aria-label="A thing's name" spellcheck="false">
        <button data-part="cancel">Cancel</button></p>
      <p class="advice"><span data-part="advice"></span><button data-part="fit" hidden>Fit the things to the page</button></p>
      <div data-part="tiles"></div>
      <div data-part="selected">
        <nav data-part="trail" aria-label="The calls behind the point that was clicked"></nav>
        <p data-part="hint">Click a part of the painting to change it, or drag it.</p>
        <div data-part="controls"></div>
      </div>
    </div>
    <div class="source">
      <div data-part="code"></div>
      <p data-part="review" hidden><span>The model's change is marked.</span>
        <button data-part="reject">Undo it</button><button data-part="accept" class="main">Accept</button></p>
      <p data-part="words"><input data-part="wish" placeholder="Say what to change: make the leaves darker" aria-label="Edit in words">
        <button data-part="ask"></button></p>
      <p data-part="needs"></p>
    </div>
  </div>`;

const KERNEL_NOTES = {
  busy: "The kernel is busy with a cell. You can go on editing, and the picture will follow when it is free.",
  gone: "The kernel has stopped. Run the cells down to this one again, and your edits will be offered.",
};

class Editor {
  #timers = {};
  #pictures = [];
  #rough = null;
  #slow = false;
  #blamed = {};
  #adopting = false;
  #throttled = null;
  #varied = null;
  #turn;

  constructor(model, opened, root) {
    const part = Object.fromEntries([...root.querySelectorAll("[data-part]")].map((element) => [element.dataset.part, element]));
    Object.assign(this, { model, root, part });
    this.#turn = model.get("_given").turn;
    this.kernel = new Kernel(model, () => (this.saving.kernelChanged(), this.draw()));
    this.pane = new CodePane(part.code, model.get("_wanted"), opened.seed_note, (update, edited) => (edited ? this.#edited(update) : this.#caretMoved()));
    this.studio = new Studio(part, this.pane, this.kernel, () => this.draw());
    this.controls = new Controls(part, this.pane, () => this.studio.pick("swap"));
    this.picture = new Picture(part, this.pane, this.controls);
    this.strip = new Strip(part.takes, this.pane, this.kernel);
    const shared = { opened, say: (...words) => this.say(...words), draw: () => this.draw() };
    this.drafts = new Drafts(part, this.pane, shared);
    this.saving = new Saving(part, this.pane, this.kernel, this.drafts, shared);
    this.words = new Words(part, this.pane, this.kernel, shared);

    this.#listen();
    if (opened.webp) part.before.src = dataUrl(opened.webp, "image/webp");
    this.#receive();
    this.#request();
    this.controls.draw();
    this.draw();
  }

  close() {
    Object.values(this.#timers).forEach(clearTimeout);
    this.pane.view.destroy();
    this.closed = true;
  }

  /** A note under the buttons. With no words, none. */
  say(...words) {
    this.part.note.replaceChildren(make("span", {}, ...words), button("×", () => this.say(), { ariaLabel: "Dismiss", className: "dismiss" }));
    this.part.note.hidden = !words.length;
    this.draw();
  }

  draw() {
    if (this.closed) return;
    const { part, pane, kernel } = this, result = this.model.get("_result");
    const current = same(result, pane.now);
    const { message: fault, line } = current ? placedFault(pane.sketch, result) : { message: "" };
    const finished = this.#pictures.findLast((picture) => same(picture, pane.now));
    const picture = finished ?? (!part.after.src && this.#pictures.at(-1));
    if (picture) this.picture.show(picture);

    const waits = kernel.state !== "ready" ? "Waiting for the kernel" : kernel.elsewhere ? "Changed in another view" : "Painting…";
    part.status.textContent = !current ? waits : fault ? "Does not paint" : "Painted";
    part.status.className = !current ? "working" : fault ? "bad" : "";
    part.caption.textContent = `seed ${pane.now.seed}`;
    const slow = !current && !kernel.elsewhere && this.#slow && "This is taking long. If a loop never ends, mend it or undo: a new edit takes over.";
    part.alert.textContent = KERNEL_NOTES[kernel.state] ?? (fault || slow || "");
    part.alert.hidden = !part.alert.textContent;
    part.alert.className = !fault || kernel.state !== "ready" ? "" : line ? "bad placed" : "bad";
    part.stage.classList.toggle("stale", Boolean(fault) && !finished);
    part.undo.ariaDisabled = !cm.undoDepth(pane.view.state);
    part.redo.ariaDisabled = !cm.redoDepth(pane.view.state);
    this.drafts.draw();
    this.saving.draw();
    this.words.draw();
    this.strip.draw();

    if (fault !== this.#blamed.fault || line !== this.#blamed.line) pane.blame((this.#blamed = { fault, line }).line, fault);
    const idle = current && !fault && finished?.marks && kernel.state === "ready";
    this.studio.draw(idle);
    if (idle && !this.#varied) this.#varied = this.#later("takes", TAKES_AFTER_MS, () => this.strip.wanting && this.strip.fill());
  }

  #later(name, milliseconds, act) {
    clearTimeout(this.#timers[name]);
    return (this.#timers[name] = setTimeout(act, milliseconds));
  }

  #listen() {
    const { model, part, pane, root } = this;
    model.on("change:_given", () => this.#adopt());
    model.on("change:_picture", () => this.#receive());
    model.on("change:_result", () => this.draw());
    model.on("msg:custom", ({ rough }, buffers) => {
      if (!rough || this.kernel.elsewhere || this.#pictures.some((picture) => same(picture, pane.now))) return;
      URL.revokeObjectURL(this.#rough?.url);
      this.#rough = { ...rough, url: dataUrl(buffers[0], "image/webp") };
      this.picture.show(this.#rough);
    });
    part.undo.onclick = () => cm.undo(pane.view);
    part.redo.onclick = () => cm.redo(pane.view);
    part.reseed.onclick = () => pane.change([], { seed: String(BigInt(pane.now.seed) + 1n) });
    part.more.onclick = () => part.status.textContent === "Painted" && this.strip.fill(true);
    part.alert.onclick = () => this.#blamed.line && (pane.select(Math.min(this.#blamed.line, pane.sketch.doc.lines)), pane.view.focus());
    part.compare.onclick = () => (part.compare.ariaPressed = !(part.first.hidden = !part.first.hidden));
    root.addEventListener("focusin", () => {
      if (this.kernel.elsewhere && !same(model.get("_wanted"), pane.now)) pane.replace(model.get("_wanted"));
    });
    root.onkeydown = (event) => this.#key(event);
  }

  #key(event) {
    event.stopPropagation(); // With data-lm-suppress-shortcuts, this keeps every key from JupyterLab.
    if (event.defaultPrevented) return;
    if (event.key === "Escape") return this.root.closest(".jp-Cell")?.focus();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase(), inText = [this.part.name, this.part.wish, this.part.search].includes(event.target);
    if (key === "s") this.saving.save();
    else if (["z", "y"].includes(key) && !inText) (key === "y" || event.shiftKey ? cm.redo : cm.undo)(this.pane.view);
    else return;
    event.preventDefault();
  }

  #caretMoved() {
    this.controls.draw();
    this.picture.draw(true);
    this.studio.caretMoved();
  }

  #edited({ transactions }) {
    const replacing = transactions.find(({ effects }) => effects.some((effect) => effect.is(replaces)));
    if (replacing) this.drafts.branch(!replacing.isUserEvent("undo") && !replacing.isUserEvent("redo"));
    if (!this.#adopting) this.drafts.keep();
    clearTimeout(this.#timers.takes);
    this.#varied = null;
    this.#slow = this.kernel.elsewhere = false;
    // Typing is painted at a pause, and a gesture as it goes.
    const typed = this.pane.view.hasFocus && transactions.some((step) => step.isUserEvent("input.type") || step.isUserEvent("delete"));
    if (typed || !this.#throttled) this.#throttled = this.#later("request", typed ? TYPING_MS : GESTURE_MS, () => this.#request());
    this.words.edited();
    this.controls.draw();
    this.picture.draw();
    this.draw();
  }

  #request() {
    this.#throttled = null;
    this.kernel.ask("paint", { sketch: this.pane.now, turn: this.#turn });
    this.#later("slow", SLOW_AFTER_MS, () => {
      this.#slow = !same(this.#rough, this.pane.now);
      this.draw();
    });
  }

  async #receive() {
    const sent = this.model.get("_picture");
    if (!sent.webp) return;
    const picture = { code: sent.code, seed: sent.seed, url: dataUrl(sent.webp, "image/webp"), marks: sent.owners && (await Marks.read(sent)) };
    if (!this.part.before.src) this.part.before.src = dataUrl(sent.webp, "image/webp");
    if (this.#pictures.push(picture) > PICTURES_KEPT) URL.revokeObjectURL(this.#pictures.shift().url);
    this.draw();
  }

  /** Python has set the code or the seed. That makes no draft, or a loop in Python would crowd out the user's own. */
  #adopt() {
    const given = this.model.get("_given");
    this.#turn = given.turn;
    this.#adopting = true;
    this.pane.replace(given);
    this.#adopting = false;
    this.#request();
  }
}

let shown = false;

/** After a reload, JupyterLab looks for a widget for two seconds, and can miss one that comes at the last moment. */
function initialize({ model, signal }) {
  const timer = setInterval(() => {
    const missed = [...document.querySelectorAll(".jupyter-widgets")].some((node) => node.textContent.endsWith("model not found"));
    if (shown || missed) clearInterval(timer);
    if (missed && !shown) showAgain(model);
  }, LOOK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** JupyterLab draws an output anew when its data is set. */
async function showAgain(model) {
  const manager = model.widget_manager;
  for (const { outputs } of manager.context?.model.cells ?? []) {
    for (let place = 0; place < outputs?.length; place++) {
      const output = outputs.get(place), { data } = output, id = data["application/vnd.jupyter.widget-view+json"]?.model_id;
      const found = manager.has_model(id) && (await manager.get_model(id));
      if (found && found.get("_opened") === model.get("_opened")) output.setData({ data });
    }
  }
}

async function render({ model, el, host }) {
  shown = true;
  const root = make("div", { className: "rlpaint-editor", innerHTML: LAYOUT, tabIndex: -1 });
  root.dataset.lmSuppressShortcuts = "true";
  const opened = model.get("_opened"), line = await host.getModel(`anywidget:${opened.line}`);
  el.append(root);
  const editor = new Editor(line, opened, root);
  return () => editor.close();
}

export default { initialize, render };
