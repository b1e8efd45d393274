// The code pane. Its state is the one true copy of the code and the seed, so one history undoes both.

const FOLD_ABOVE_LINES = 50;
const REPLACES_LINES = 5;

const setSeed = cm.StateEffect.define();
const seedField = cm.StateField.define({
  create: () => "0",
  update: (seed, { effects }) => effects.findLast((effect) => effect.is(setSeed))?.value ?? seed,
});
const undoableSeed = cm.invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(setSeed)) ? [setSeed.of(startState.field(seedField))] : [],
);

/** Marks a step that replaces the user's work, and its undoing too. */
const replaces = cm.StateEffect.define();
const undoableReplacing = cm.invertedEffects.of(({ effects }) => effects.filter((effect) => effect.is(replaces)));

/** Typing, pasting or deleting over much of the sketch replaces it. An exported sketch brings its seed along. */
function pasting(seedNote) {
  const stated = (text) => [...text.matchAll(new RegExp(`${seedNote}(-?\\d+)`, "g"))].at(-1)?.[1];
  return cm.EditorState.transactionExtender.of((step) => {
    if (!step.isUserEvent("input") && !step.isUserEvent("delete")) return null;
    const { doc } = step.startState;
    let removed = "", inserted = "";
    step.changes.iterChanges((from, to, _, __, text) => {
      removed += doc.sliceString(from, to);
      inserted += text;
    });
    const much = removed.split("\n").length >= REPLACES_LINES || removed.length > Math.max(1, doc.length / 2);
    const [before, after] = [doc, step.newDoc].map((text) => stated(text.toString()));
    const seed = stated(inserted) ?? (after !== before && after);
    return { effects: [much && replaces.of(true), seed && setSeed.of(String(BigInt(seed)))].filter(Boolean) };
  });
}

/** Decorations that an effect replaces, and that follow the text as it is edited. */
function decorationSlot() {
  const set = cm.StateEffect.define();
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update: (shown, { effects, changes }) => effects.findLast((effect) => effect.is(set))?.value ?? shown.map(changes),
    provide: (field) => cm.EditorView.decorations.from(field),
  });
  return { field, to: (...ranges) => set.of(cm.Decoration.set(ranges, true)) };
}
const faultSlot = decorationSlot(), hoverSlot = decorationSlot();

const syntaxColours = cm.HighlightStyle.define([
  { tag: cm.tags.keyword, color: "var(--keyword)" },
  { tag: [cm.tags.number, cm.tags.bool], color: "var(--number)" },
  { tag: cm.tags.string, color: "var(--string)" },
  { tag: cm.tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [cm.tags.function(cm.tags.variableName), cm.tags.function(cm.tags.propertyName)], color: "var(--call)" },
  { tag: cm.tags.function(cm.tags.definition(cm.tags.variableName)), color: "var(--call)" },
]);

const colourChips = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const sketch = Sketch.of(doc);
  const chips = sketch.find((node) => node.name === "String").flatMap((node) => {
    const colour = sketch.colour(node);
    return colour ? [cm.Decoration.mark({ class: "chip", attributes: { style: `--chip: ${colour}` } }).range(node.from, node.to)] : [];
  });
  return cm.Decoration.set(chips);
});

/** Each helper function's body, and each run of them as a whole, so that the composition is in view. */
function helperFolds(sketch) {
  if (sketch.doc.lineAt(sketch.tree.length).number <= FOLD_ABOVE_LINES) return [];
  const helps = (node) => node?.name === "FunctionDeclaration" && node.getChild("Block") && !sketch.composes(node);
  const folds = [];
  let first = null;
  for (const node of sketch.tree.topNode.getChildren("Statement")) {
    if (!helps(node)) continue;
    const body = node.getChild("Block");
    if (sketch.text(body).includes("\n")) folds.push({ from: body.from + 1, to: body.to - 1 });
    first ??= node;
    let next = node.nextSibling;
    while (next?.type.isSkipped) next = next.nextSibling;
    if (helps(next)) continue;
    if (first !== node) folds.push({ from: first.from, to: node.to });
    first = null;
  }
  return folds.sort((a, b) => a.from - b.from);
}

/** All the functions that are linked from the library, as one fold under their heading and credits. */
function linkedFolds({ code }) {
  const start = code.indexOf("\nfunction ", writtenPart(code).length);
  return start < 0 ? [] : [{ from: start + 1, to: code.lastIndexOf("}") + 1 }].filter(({ from, to }) => from < to);
}

const folding = cm.codeFolding({
  preparePlaceholder({ doc }, { from, to }) {
    const sketch = Sketch.of(doc);
    const linked = from > sketch.tree.length && doc.sliceString(from, to).match(/^function /gm);
    if (linked) return `${linked.length} functions of the library …`;
    const inside = sketch.tree.topNode.getChildren("FunctionDeclaration").filter((node) => node.from >= from && node.to <= to);
    return inside.length > 1 ? `${inside.length} functions that paint the parts …` : "…";
  },
  placeholderDOM: (_, onclick, text) => make("span", { className: "folded", title: "Unfold", onclick }, text),
});

class CodePane {
  #review = new cm.Compartment();

  /** `changed(update)` hears of every new text, seed or caret. */
  constructor(parent, { code, seed }, seedNote, changed) {
    const extensions = [
      [cm.javascriptLanguage, cm.syntaxHighlighting(syntaxColours), cm.bracketMatching(), cm.indentOnInput(), colourChips],
      [cm.lineNumbers(), folding, cm.foldGutter(), cm.highlightActiveLine(), cm.EditorView.lineWrapping],
      [cm.history(), seedField.init(() => seed), undoableSeed, undoableReplacing, pasting(seedNote)],
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
      [faultSlot.field, hoverSlot.field, this.#review.of([])],
      cm.EditorView.contentAttributes.of({ "aria-label": "Sketch" }),
      cm.EditorView.updateListener.of((update) => {
        const edited = update.docChanged || update.startState.field(seedField) !== update.state.field(seedField);
        if (edited || update.selectionSet) changed(update, edited);
      }),
    ];
    this.view = new cm.EditorView({ parent, doc: code, extensions });
    this.foldHelpers();
  }

  get sketch() {
    return Sketch.of(this.view.state.doc);
  }

  /** The code and the seed. The seed is text, since JavaScript would round a long one. */
  get now() {
    return { code: this.sketch.code, seed: this.view.state.field(seedField) };
  }

  get selection() {
    return this.view.state.selection.main;
  }

  get line() {
    return this.view.state.doc.lineAt(this.selection.from).number;
  }

  /** One step to undo, unless it `continues` a gesture such as the drag of a slider. */
  change(changes, { seed, continues, selection, effects = [] } = {}) {
    if (seed !== undefined && seed !== this.now.seed) effects = [...effects, setSeed.of(seed)];
    // The history always joins a composition to the step before it.
    const step = continues ? { userEvent: "input.type.compose" } : { annotations: cm.isolateHistory.of("before") };
    this.view.dispatch({ changes, effects, selection, filter: false, ...step });
    if (selection?.anchor) this.reveal(selection.anchor, selection.anchor);
  }

  become({ code = this.now.code, seed }, effects) {
    const text = this.view.state.toText(code).toString(); // with the line ends that the pane uses
    this.change(changesBetween(this.now.code, text), { seed, effects });
  }

  /** Another sketch takes this one's place. */
  replace(sketch) {
    this.become(sketch, [replaces.of(true)]);
    if (sketch.code) this.foldHelpers();
  }

  foldHelpers() {
    const effects = [], { sketch } = this;
    const unfold = (from, to) => void effects.push(cm.unfoldEffect.of({ from, to }));
    cm.foldedRanges(this.view.state).between(sketch.tree.length + 1, sketch.code.length + 1, unfold);
    effects.push(...[...helperFolds(sketch), ...linkedFolds(sketch)].map((range) => cm.foldEffect.of(range)));
    this.view.dispatch({ effects });
  }

  select(number) {
    const line = this.view.state.doc.line(number);
    this.view.dispatch({ selection: { anchor: line.from + Math.max(0, line.text.search(/\S/)) } });
    this.reveal(line.from, line.to);
  }

  /** Unfolds a range, and scrolls the pane to it. The notebook stays where it is, under the pointer. */
  reveal(from, to) {
    const effects = [];
    cm.foldedRanges(this.view.state).between(from, to, (from, to) => void effects.push(cm.unfoldEffect.of({ from, to })));
    this.view.dispatch({ effects });
    const scroller = this.view.scrollDOM;
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(from, view.state.doc.length)),
      write({ top, bottom }) {
        const shows = top >= scroller.scrollTop && bottom <= scroller.scrollTop + scroller.clientHeight;
        if (!shows) scroller.scrollTop = top - scroller.clientHeight / 3;
      },
    });
  }

  hover(number) {
    const marks = number ? [cm.Decoration.line({ class: "hovered" }).range(this.view.state.doc.line(number).from)] : [];
    this.view.dispatch({ effects: hoverSlot.to(...marks) });
  }

  /** Marks the line at fault, and writes the message under it. Line 0 clears the mark. */
  blame(number, message) {
    if (!number) return this.view.dispatch({ effects: faultSlot.to() });
    const { from } = this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
    // The style sheet draws the message. Below a block widget, typing at the line's end would eat its line break.
    const mark = cm.Decoration.line({ class: "at-fault", attributes: { "data-fault": message } });
    this.view.dispatch({ effects: faultSlot.to(mark.range(from)) });
  }

  /** Shows how the code differs from `original`, or with null stops doing so. */
  review(original) {
    const view = original === null ? [] : cm.unifiedMergeView({ original, mergeControls: false });
    this.view.dispatch({ effects: this.#review.reconfigure(view) });
    if (original === null) return;
    const ranges = [];
    changesBetween(original, this.now.code).iterChangedRanges((_, __, from, to) => ranges.unshift([from, to]));
    for (const range of ranges) this.reveal(...range);
  }
}
