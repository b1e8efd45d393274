// The palette's swatches, and the controls of the selected line. All are made from the code, and only edit it.

const CONTROLS_SHOWN = 40;

/** A slider's reach and step, to suit what the number is called and how it is written. */
function sliderRange(sketch, { name, number, node, before }) {
  if (sketch.inHand(node)) return { min: 0, max: 1, step: 0.01 };
  const size = Math.abs(number), decimals = sketch.text(node).split(".")[1]?.length ?? 0;
  const whole = before || ["ArgList", "Property"].includes(node.parent.name); // not one term of a longer sum
  if (whole && /^[cp]?[xy]\d?$/.test(name) && !decimals) {
    const reach = Math.round(0.6 * (sketch.canvasSide(name.includes("x") ? "width" : "height") || 512));
    return { min: -reach, max: size > reach ? 2 * reach : reach, step: 1 };
  }
  if (whole && /^(angle|rot|rotation)$/.test(name)) {
    return size > 7 || sketch.inDegrees ? { min: -180, max: 180, step: 1 } : { min: -3.14, max: 3.14, step: 0.01 };
  }
  if (whole && /^(opacity|alpha)$/.test(name) && size > 1) return { min: 0, max: 255, step: 1 };
  const fraction = decimals || (size <= 1 && sketch.path(node));
  const step = fraction ? 10 ** -Math.max(decimals, size < 10 ? 2 : 1) : 1;
  const reach = Math.ceil(Math.max(fraction ? 1 : number ? 10 : 100, 2 * size));
  return { min: number < 0 || !(number || fraction) ? -reach : 0, max: reach, step };
}

/** The statements that the selection is on, each with its values, and with its call if that paints. */
function selectedGroups(pane) {
  const { sketch, selection, line } = pane;
  const calls = selection.empty ? sketch.calls(line) : [];
  const shapes = calls.filter((call) => sketch.paints(call) && !sketch.functions.has(sketch.callee(call)));
  const colourings = shapes.map((call) => sketch.colouring(call)).filter(Boolean);
  const flat = calls.filter((call) => !sketch.text(call).includes("=>")); // a callback's lines have their own controls
  const ranges = selection.empty ? [...colourings, ...flat, sketch.doc.line(line)] : [selection];
  const touched = ({ from, to }) => from <= selection.to && to >= selection.from;
  // An outline has too many points to list. One shows when the caret is in it.
  const values = ranges.flatMap(({ from, to }) => sketch.values(from, to)).filter((value) => !value.name.startsWith("points") || touched(value));
  const once = [...new Map(values.map((value) => [value.from, value])).values()].slice(0, CONTROLS_SHOWN);
  const groups = grouped(sketch, once, calls.filter((call) => sketch.paints(call)));
  const isPage = sketch.usesLibrary && calls.some((call) => sketch.callee(call) === "page");
  return isPage ? [...groups, ...settingGroups(sketch)] : groups;
}

function grouped(sketch, values, calls) {
  const groups = new Map(calls.map((call) => [call.from, { from: call.from, title: sketch.callee(call), call, values: [] }]));
  for (const value of values) {
    const statement = closest(value.node, (node) => isStatement(node) && node.parent.name !== "ForSpec") ?? value.node;
    if (isUnfinished(statement)) continue;
    const { from, firstChild } = statement;
    const named = firstChild?.parent.getChild("VariableDefinition") ?? firstChild?.firstChild ?? firstChild;
    if (!groups.has(from)) groups.set(from, { from, title: named ? sketch.text(named).slice(0, 30) : "", values: [] });
    groups.get(from).values.push(value);
  }
  for (const { call, values } of groups.values()) {
    if (call && thingIn(sketch, call)) {
      // A control keeps its place when its value is first written, and so stays under the pointer.
      const order = Object.keys(THING_DEFAULTS).reverse();
      values.push(...unsaidValues(sketch, call));
      values.sort((a, b) => order.indexOf(b.name) - order.indexOf(a.name));
    }
    values.sort((a, b) => ("colour" in b) - ("colour" in a));
  }
  return [...groups.values()].sort((a, b) => a.from - b.from);
}

/** The numbers that are declared outside every function, which bear on the whole painting. */
function settingGroups(sketch) {
  const declared = sketch.tree.topNode.getChildren("VariableDeclaration").flatMap(({ from, to }) => sketch.values(from, to));
  return grouped(sketch, declared.filter((value) => "number" in value && sketch.path(value.node)).slice(0, CONTROLS_SHOWN), []);
}

class Controls {
  #gesture = null; // the input that made the last change, until it is let go
  #shapes = {};

  /** `swap` is called to choose another thing for the selected line. */
  constructor(part, pane, swap) {
    Object.assign(this, { part, pane, swap });
  }

  /** Inputs are made anew only when the list of them changes, so that one in use keeps the pointer and the focus. */
  draw() {
    const { sketch, line } = this.pane;
    const selected = selectedGroups(this.pane);
    this.groups = selected.length || sketch.usesLibrary ? selected : settingGroups(sketch);
    this.part.hint.hidden = selected.length > 0;
    if (!this.#gesture?.closest(".palette")) this.swatches = sketch.palette();

    this.#rebuild("palette", this.swatches.map(({ name }) => name), () => this.swatches.map((_, place) => this.#swatch(place)));
    const names = this.groups.map(({ title, call, values }) => [title, Boolean(call), values.map((value) => [value.name, "colour" in value])]);
    const shape = [selected.length && line, names, [...sketch.namedColours.keys()]];
    this.#rebuild("controls", shape, () => this.groups.map((_, place) => this.#group(place)));
    for (const element of [this.part.palette, this.part.controls]) {
      for (const row of element.querySelectorAll(".row, .swatch, .live")) row.refresh();
    }
  }

  #rebuild(name, shape, build) {
    if (this.#shapes[name] === JSON.stringify(shape)) return;
    this.#shapes[name] = JSON.stringify(shape);
    this.part[name].replaceChildren(...build());
  }

  /** An input whose every move, until it is let go, is one step to undo. */
  #input(properties, changes) {
    const input = make("input", properties);
    input.oninput = () => {
      const continues = this.#gesture === input;
      this.#gesture = input;
      if (input.value) this.pane.change(changes(input.value), { continues });
    };
    input.onchange = input.onblur = () => {
      this.#gesture = null;
      queueMicrotask(() => this.draw());
    };
    return input;
  }

  #swatch(place) {
    const input = this.#input({ type: "color" }, (colour) => {
      // The places are held through the gesture, or it would gather up any other swatch whose colour it passed.
      const swatch = this.swatches[place], { sketch } = this.pane;
      const changes = cm.ChangeSet.of(swatch.values.map((value) => setColour(sketch, value, colour)), sketch.code.length);
      const after = Sketch.of(changes.apply(sketch.doc));
      swatch.values = swatch.values.map(({ from }) => after.values(changes.mapPos(from, -1), changes.mapPos(from, -1) + 1)[0]);
      swatch.colour = colour;
      return changes;
    });
    const swatch = make("label", { className: "swatch" }, input, this.swatches[place].name);
    swatch.refresh = () => {
      const { name, colour } = this.swatches[place];
      Object.assign(input, { value: colour, title: colour, ariaLabel: `Palette: ${name || colour}` });
    };
    return swatch;
  }

  #group(place) {
    const { title, call, values } = this.groups[place];
    const header = make("header", {}, make("b", {}, title));
    const isThing = call && thingIn(this.pane.sketch, call);
    if (isThing) header.append(...this.#thingButtons(() => this.groups[place].call));
    if (call) header.append(button("Duplicate", () => this.duplicate(this.groups[place].call)), button("Remove", () => this.remove(this.groups[place].call)));
    const rows = values.map((value, n) => {
      const current = () => this.groups[place].values[n];
      const row = "colour" in value ? this.#colourRow(current) : this.#numberRow(current);
      if (isThing && value.name === "colour" && "colour" in value) row.firstChild.append(this.#naturalButton(() => this.groups[place].call));
      row.prepend(make("span", { title: value.name }, value.name));
      return row;
    });
    return make("section", {}, header, ...rows);
  }

  #thingButtons(current) {
    const step = (text, way, title) => {
      const element = button(text, () => this.reorder(current(), way), { title, className: "live" });
      element.refresh = () => (element.ariaDisabled = !neighbourOf(this.pane.sketch, current(), way));
      return element;
    };
    return [
      button("Swap", this.swap, { title: "Put another thing in its place" }),
      button("Flip", () => this.pane.change(flip(this.pane.sketch, current()))),
      step("Back", -1, "Send it behind the thing before it"),
      step("Forward", 1, "Bring it in front of the next thing"),
    ];
  }

  #naturalButton(current) {
    const undyeing = () => dropSetting(this.pane.sketch, thingIn(this.pane.sketch, current()), "colour");
    const element = button("natural", () => this.pane.change(undyeing()), { title: "The thing's own colours", className: "live" });
    element.refresh = () => (element.ariaPressed = !propertyOf(this.pane.sketch, thingIn(this.pane.sketch, current()), "colour"));
    return element;
  }

  #numberRow(current) {
    const { name } = current();
    const changes = (text) => setNumber(this.pane.sketch, current(), Number(text));
    const slider = this.#input({ type: "range", ariaLabel: name, ...sliderRange(this.pane.sketch, current()) }, changes);
    const box = this.#input({ type: "number", ariaLabel: `${name}, as a number`, step: "any" }, changes);
    const row = make("div", { className: "row" }, slider, box);
    row.refresh = () => {
      const { number } = current();
      Object.assign(slider, { min: Math.min(slider.min, number), max: Math.max(slider.max, number), value: number });
      if (this.#gesture !== box) box.value = number;
    };
    return row;
  }

  /** A picker for a colour of the part's own, and a dot for each named colour that it could use instead. */
  #colourRow(current) {
    const picker = this.#input({ type: "color", ariaLabel: current().name, title: "Any colour, for this line alone" }, (colour) => setColour(this.pane.sketch, current(), colour));
    const free = !current().three && closest(current().node, (node) => FUNCTIONS.includes(node.name));
    const paths = free ? [...this.pane.sketch.namedColours.keys()] : [];
    const dots = paths.map((path) => button("", () => this.pane.change(setText(current(), path)), { className: "dot", title: path, ariaLabel: path }));
    const row = make("div", { className: "row" }, make("div", { className: "colours" }, picker, ...dots));
    row.refresh = () => {
      picker.value = current().colour;
      for (const dot of dots) {
        dot.style.background = this.pane.sketch.namedColours.get(dot.title).colour;
        dot.setAttribute("aria-pressed", dot.title === current().path);
      }
    };
    return row;
  }

  /** The thing stays selected. Its buttons are made anew, so the picture takes the focus. */
  reorder(call, way) {
    const { sketch } = this.pane, other = neighbourOf(sketch, call, way);
    if (!other) return;
    const changes = cm.ChangeSet.of(trade(sketch, call, other), sketch.code.length);
    const anchor = way > 0 ? changes.mapPos(other.parent.to, 1) : other.from;
    this.pane.change(changes, { selection: { anchor } });
    this.part.stage.focus({ preventScroll: true });
  }

  /** The copy becomes the selected part. */
  duplicate(call) {
    const changes = cm.ChangeSet.of(duplicate(this.pane.sketch, call), this.pane.sketch.code.length);
    let end = 0;
    changes.iterChangedRanges((_, __, ___, to) => (end = to));
    this.pane.change(changes, { selection: { anchor: end } });
  }

  /** The caret leaves, or the next line would take this one's place under a second click. */
  remove(call) {
    this.pane.change(remove(this.pane.sketch, call), { selection: { anchor: 0 } });
    this.part.stage.focus({ preventScroll: true });
  }
}
