// The tabs of a sketch that uses the library: its things, and the menus of its hand, its scene and its page.

const THINGS_OFFERED = 10;
const SUGGESTED = ["cat", "bird", "butterfly", "poppy", "daisy", "fern", "lemon", "teapot", "boat", "moon"];

class Studio {
  #menus = menusByTab();
  #tab = "Hand";
  #menu = {}; // the open one of each tab
  #picking = null; // "add" or "swap", while a thing is being chosen
  #drawn = {};

  constructor(part, pane, kernel, draw) {
    Object.assign(this, { part, pane, kernel, redraw: draw, tiles: new Tiles(part, pane, kernel) });
    part.tabs.append(...["Things", ...Object.keys(this.#menus)].map((tab) => button(tab, () => this.#open(tab))));
    part.fit.onclick = () => pane.change(fitThings(pane.sketch));
    part.search.oninput = draw;
    part.cancel.onclick = () => (this.#open("Things"), part.tabs.firstChild.focus());
    onEnter(part.search, () => part.search.value.trim() && part.tiles.firstChild?.click());
  }

  /** Opens the list of the library's things, to "add" one or to "swap" the selected one. */
  pick(purpose) {
    if (!THINGS.size) {
      this.kernel.ask("things", {}, ({ things }) => {
        for (const [name, thing] of Object.entries(things)) THINGS.set(name, thing);
        this.redraw();
      });
    }
    this.part.search.value = "";
    this.#open("Things", purpose);
    this.part.search.focus({ preventScroll: true });
  }

  /** Selecting a line brings up its controls. */
  caretMoved() {
    if (this.pane.sketch.calls(this.pane.line).length) this.#open("Things");
    else this.redraw();
  }

  /** Pictures are asked for only when the kernel is `idle`. */
  draw(idle) {
    const { part, pane } = this, { sketch, line } = pane;
    if (this.#picking === "swap" && !this.#selected) this.#picking = null;
    const tab = sketch.usesLibrary ? this.#tab : null, menu = this.#menu[tab] ?? this.#menus[tab]?.[0];
    const picking = tab && this.#picking;
    const state = { sketch, line, seed: pane.now.seed, tab, menu, picking, typed: part.search.value, known: THINGS.size };
    if (Object.keys(state).some((key) => state[key] !== this.#drawn[key])) {
      if (sketch !== this.#drawn.sketch) this.tiles.edited();
      this.#drawn = state;
      part.tabs.hidden = part.chips.hidden = !tab;
      part.selected.hidden = Boolean(menu || picking);
      part.stage.toggleAttribute("data-whole", Boolean(menu));
      part.picker.hidden = !picking;
      part.fit.hidden = menu?.name !== "shape";
      for (const each of part.tabs.children) each.ariaPressed = each.textContent === tab;
      if (tab) this.#drawChips(menu ? this.#menuChips(menu) : this.#thingChips());
      const options = menu ? this.#menuOptions(menu) : picking ? this.#thingOptions() : [];
      part.advice.textContent = menu ? menu.hint : picking ? this.#pickingHint(options.length) : "";
      this.tiles.show(menu?.name, options);
    }
    if (idle) this.tiles.fill();
  }

  get #selected() {
    return this.pane.sketch.calls(this.pane.line).findLast((call) => thingIn(this.pane.sketch, call));
  }

  #open(tab, picking = null) {
    [this.#tab, this.#picking] = [tab, picking];
    this.redraw();
  }

  /** The buttons are kept where they can be, so that the one in use keeps the focus. */
  #drawChips(chips) {
    const row = this.part.chips;
    while (row.children.length > chips.length) row.lastChild.remove();
    while (row.children.length < chips.length) row.append(button(make("span")));
    chips.forEach(({ name, value = "", pressed, act }, place) => {
      const chip = Object.assign(row.children[place], { onclick: act, ariaPressed: pressed });
      chip.firstChild.textContent = name;
      chip.dataset.value = value;
    });
  }

  #menuChips(open) {
    const choose = (menu) => ((this.#menu[this.#tab] = menu), this.redraw());
    return this.#menus[this.#tab].map((menu) => ({ name: menu.name, value: menu.value(this.pane.sketch), pressed: menu === open, act: () => choose(menu) }));
  }

  #thingChips() {
    const { sketch } = this.pane, adding = this.#picking === "add";
    const chips = thingsOf(sketch).map((call) => ({
      name: sketch.callee(call),
      pressed: !adding && call.from === this.#selected?.from,
      act: () => this.pane.select(sketch.doc.lineAt(call.from).number),
    }));
    return [...chips, { name: "+ Add a thing", pressed: adding, act: () => this.pick("add") }];
  }

  #menuOptions(menu) {
    const { sketch } = this.pane, [wide, tall] = pageOf(sketch);
    const squares = thingsOf(sketch).filter((call) => sketch.callee(call) !== "wash").map((call) => squareOf(sketch, call));
    const [main] = squares.sort((a, b) => b.size - a.size);
    return menu.options(sketch).map(({ name, chosen, changes }) => {
      const code = cm.ChangeSet.of(changes, sketch.code.length).apply(sketch.doc).toString();
      const pick = () => code !== sketch.code && this.pane.change(changes);
      return { name, chosen, code, seed: this.pane.now.seed, pick, peek: true, crop: menu.close && main && { wide, tall, ...main } };
    });
  }

  #thingOptions() {
    const typed = this.part.search.value;
    const names = typed.trim() ? thingsNamed(typed) : SUGGESTED.filter((name) => THINGS.has(name));
    return names.slice(0, THINGS_OFFERED).map((name) => ({ name: THINGS.get(name).words[0], code: specimen(this.pane.sketch, name), seed: "0", pick: () => this.#place(name) }));
  }

  #pickingHint(found) {
    if (!THINGS.size) return "Fetching the library's things…";
    if (!found) return `The library has no “${this.part.search.value.trim()}”. To teach it one, run rlpaint learn SUBJECT FILE.svg.`;
    const what = this.#picking === "swap" ? `what takes the place of ${this.pane.sketch.callee(this.#selected)}` : "what to add";
    return `Pick ${what}. There are ${THINGS.size} things.`;
  }

  /** The new thing becomes the selected one, ready to be dragged or moved with the arrow keys. */
  #place(name) {
    const { sketch } = this.pane;
    const changes = this.#picking === "swap" ? swapThing(this.#selected, name) : addThing(sketch, name, THINGS.get(name).rests);
    this.#picking = null;
    this.pane.change(changes, { selection: { anchor: changes.from + changes.insert.length } });
    this.part.stage.focus({ preventScroll: true });
    this.redraw();
  }
}
