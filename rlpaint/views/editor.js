// Edits the sketch as text and shows the pictures that the kernel sends. The sketch never runs in this page.

// The only markup. Code, names and messages all go in through value or textContent.
const LAYOUT = `
  <div class="source">
    <div class="lines"><div data-part="gutter" aria-hidden="true"></div>
      <textarea data-part="code" wrap="off" spellcheck="false" autocapitalize="off" aria-label="Sketch"></textarea></div>
    <div data-part="knobs"></div>
  </div>
  <div class="result">
    <div class="pictures">
      <figure data-part="first" hidden><img data-part="before" alt="The painting before"><figcaption>before</figcaption></figure>
      <figure><img data-part="after" alt="The painting"><figcaption data-part="caption"></figcaption></figure>
    </div>
    <nav><button data-part="reseed">New seed</button><button data-part="undo">Undo</button>
      <button data-part="compare" aria-pressed="false">Before and after</button></nav>
    <nav><input data-part="name" value="painting" aria-label="File name"><button data-part="save">Save</button></nav>
    <pre data-part="status" role="status"></pre>
  </div>`;
// Comments and names are matched only so that the digits and quotes inside them are passed over.
const TOKENS = /\/\/.*|\/\*[^]*?\*\/|(["'`])((?:\\.|(?!\1).)*)\1|[A-Za-z_$][\w$]*|0[xbo]\w+|((?:(?<=[(,=[:?*/<>]\s*)-)?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/g;
const TYPING_MS = 300;

function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** A CSS colour as #rrggbb, or null for any other text. */
function hex(text) {
  if (!CSS.supports("color", text)) return null;
  const pen = Object.assign(make("canvas").getContext("2d"), { fillStyle: text });
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : null;
}

/** The numbers and colours that a selection holds, or that a caret touches. */
function literals(code, from, to) {
  return [...code.matchAll(TOKENS)].flatMap(({ 0: text, 2: string, 3: number, index: start }) => {
    const end = start + text.length;
    if (from === to ? end < from || start > to : end <= from || start >= to) return [];
    const colour = string && hex(string);
    if (!colour && !number) return [];
    const lead = code.slice(code.lastIndexOf("\n", start) + 1, start);
    return [{ start, text, colour, lead: (lead.length > 22 ? "…" : "") + lead.slice(-22).trimStart() }];
  });
}

/** From 0 to about twice the number, in steps that suit how it is written. */
function range(text) {
  const value = Number(text), size = Math.abs(value);
  const decimals = /[.e]/.test(text) ? Math.min(10, Math.max(size < 10 ? 2 : 1, text.split(".")[1]?.length ?? 0)) : 0;
  const reach = Math.ceil(Math.max(decimals ? 1 : value ? 10 : 256, 2 * size));
  return { type: "range", min: value > 0 ? 0 : -reach, max: reach, step: 10 ** -decimals, value };
}

function render({ model, el }) {
  const root = make("div", { className: "rlpaint-editor", innerHTML: LAYOUT });
  root.dataset.lmSuppressShortcuts = "true";
  const part = Object.fromEntries([...root.querySelectorAll("[data-part]")].map((e) => [e.dataset.part, e]));
  el.append(root);

  const history = [];
  let gesture = null, note = null, typing, selected;

  /** Everything that one drag or one burst of typing does is one step to undo. */
  function change(values, by = null) {
    if (!by || by !== gesture) history.push({ code: model.get("code"), seed: model.get("seed") });
    gesture = by;
    apply(values);
  }

  function apply(values) {
    note = null;
    clearTimeout(typing);
    for (const [name, value] of Object.entries(values)) model.set(name, value);
    if (gesture === "typing") typing = setTimeout(() => ((gesture = null), model.save_changes()), TYPING_MS);
    else model.save_changes();
    draw();
  }

  function undo() {
    gesture = null;
    if (history.length) apply(history.pop());
  }

  function drawKnobs() {
    const { value, selectionStart, selectionEnd } = part.code;
    selected = [value, selectionStart, selectionEnd].join();
    const found = literals(value, selectionStart, selectionEnd);
    const rows = found.map((literal, index) => {
      const input = make("input", literal.colour ? { type: "color", value: literal.colour } : range(literal.text));
      const shown = make("b", { textContent: literal.text });
      input.oninput = () => {
        const { start, text: old } = literal, code = model.get("code");
        let text = literal.colour ? old[0] + input.value + old[0] : input.value;
        if (text[0] === "-" && code[start - 1] === "-") text = ` ${text}`; // a--1 would not parse
        for (const later of found.slice(index + 1)) later.start += text.length - old.length;
        shown.textContent = literal.text = text;
        part.code.value = code.slice(0, start) + text + code.slice(start + old.length);
        change({ code: part.code.value }, input);
      };
      input.onchange = () => (gesture = null);
      const row = make("label");
      row.append(make("span", { textContent: literal.lead }), shown, input);
      return row;
    });
    const hint = make("p", { textContent: "Select some code: each number in it gets a slider, and each colour a picker." });
    part.knobs.replaceChildren(...(rows.length ? rows : [hint]));
  }

  function draw() {
    const code = model.get("code"), result = model.get("_result");
    if (part.code.value !== code) {
      part.code.value = code;
      drawKnobs();
    }
    const current = result.code === code && result.seed === model.get("seed");
    const line = current ? result.line : 0;
    const numbers = code.split("\n").map((_, n) => make("div", { textContent: n + 1, className: n + 1 === line ? "bad" : "" }));
    part.gutter.replaceChildren(...numbers);
    part.code.rows = numbers.length + 1;
    part.code.style.setProperty("--line", line);
    const problem = current && result.message;
    part.status.textContent = note?.said ?? (current ? result.message || "Painted" : "Painting…");
    part.status.classList.toggle("bad", Boolean(note ? note.failed : problem));
    part.after.classList.toggle("stale", Boolean(problem));
    part.caption.textContent = `seed ${result.seed}`;
    part.undo.disabled = !history.length;
    part.save.disabled = !current || Boolean(problem);
  }

  function drawPicture(name) {
    const bytes = model.get(`_${name}`);
    URL.revokeObjectURL(part[name].src);
    if (bytes?.byteLength) part[name].src = URL.createObjectURL(new Blob([bytes], { type: "image/webp" }));
  }

  function hear(message) {
    note = message;
    draw();
  }

  part.code.oninput = () => (change({ code: part.code.value }, "typing"), drawKnobs());
  part.code.onselect = part.code.onkeyup = part.code.onclick = () => {
    if (selected !== [part.code.value, part.code.selectionStart, part.code.selectionEnd].join()) drawKnobs();
  };
  part.reseed.onclick = () => change({ seed: model.get("seed") + 1 });
  part.undo.onclick = undo;
  part.compare.onclick = () => {
    part.first.hidden = !part.first.hidden;
    part.compare.setAttribute("aria-pressed", !part.first.hidden);
  };
  part.save.onclick = () => (model.send({ save: part.name.value }), hear({ said: "Painting it at print size…" }));
  root.onkeydown = (event) => {
    event.stopPropagation(); // With data-lm-suppress-shortcuts, this keeps every key from JupyterLab.
    if (event.key === "Escape") root.closest(".jp-Cell")?.focus();
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && event.target !== part.name) {
      event.preventDefault();
      undo();
    }
  };

  const listeners = { "change:code": draw, "change:seed": draw, "change:_result": draw, "msg:custom": hear };
  for (const name of ["before", "after"]) (listeners[`change:_${name}`] = () => drawPicture(name))();
  for (const entry of Object.entries(listeners)) model.on(...entry);
  draw();
  drawKnobs();

  return () => {
    for (const entry of Object.entries(listeners)) model.off(...entry);
    for (const name of ["before", "after"]) URL.revokeObjectURL(part[name].src);
  };
}

export default { render };
