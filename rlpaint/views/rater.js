// The kernel owns the queue. This page holds its first few paintings, decoded, and moves on as soon as a key
// is pressed; a rating counts, and is called saved, only when the kernel replies that it is on disk.

const TIERS = ["love", "okay", "nope"];
const KEYS = { 1: "love", 2: "okay", 3: "nope", s: "skip", u: "undo", c: "code", g: "grid" };
const PATIENCE_MS = 2000;
const IMAGES_KEPT = 64;

// The only markup. Names, code and messages all go in through textContent.
const LAYOUT = `
  <header><label>Rating as <input data-part="rater" size="12"></label>
    <progress data-part="bar"></progress><span data-part="progress"></span>
    <span data-part="counts"></span></header>
  <p data-part="unheard" hidden></p>
  <section data-part="single"><div data-part="stage"></div><pre data-part="code" hidden></pre></section>
  <section data-part="review" hidden>
    <nav><select data-part="tier" aria-label="Tier"></select><select data-part="colour" aria-label="Colour"></select>
      <button data-do="newer">Newer</button><span data-part="page"></span><button data-do="older">Older</button></nav>
    <div data-part="grid"></div>
  </section>
  <nav data-part="buttons"></nav>
  <footer><span data-part="status" role="status"></span><span class="hint">Click here to use the keys</span>
    <code data-part="id" title='To change this painting, run rlpaint.Editor("ID")'></code></footer>`;

function make(tag, text, data = {}) {
  const element = document.createElement(tag);
  element.textContent = text;
  Object.assign(element.dataset, data);
  return element;
}

// Some hosted notebooks forbid browser storage. A name then lasts until the page is reloaded.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

async function render({ model, el, host }) {
  const opening = model.get("_opening");
  const line = await host.getModel(`anywidget:${opening.line}`); // Every request and reply goes over this.
  const root = make("div", "", { lmSuppressShortcuts: "true" });
  Object.assign(root, { className: "rlpaint-rater", tabIndex: 0, innerHTML: LAYOUT });
  const part = Object.fromEntries([...root.querySelectorAll("[data-part]")].map((e) => [e.dataset.part, e]));
  for (const [key, action] of Object.entries(KEYS)) {
    const button = make("button", action, { do: action });
    button.append(make("kbd", key));
    part.buttons.append((part[`${action}Button`] = button));
  }
  part.tier.append(new Option("every tier", ""), ...TIERS.map((tier) => new Option(tier, tier)));
  part.colour.append(new Option("every colour", ""));
  el.append(root);

  const view = Math.random().toString(36).slice(2); // Other views of this widget get our replies too.
  const pending = new Map();
  const images = new Map();
  let state = { cards: [], grid: [], counts: {}, total: 0, colours: [], others: [] };
  // Each tab rates under the name in its own box, and keeps that through a reload.
  const nameKey = `rlpaint rater ${opening.rater}`;
  let rater = (part.rater.value = stored((storage) => storage.getItem(nameKey)) ?? opening.rater);
  let whole = {}; // A card has only its written code. This is the last sketch that was asked for whole.
  let sent = 0, review = null, note = "", error = "", late = false, timer, gridDrawn;

  function send(request) {
    const number = `${view}-${sent++}`;
    pending.set(number, request);
    if (pending.size === 1) wait();
    try {
      line.send({ ...request, number, rater, review, have: [...images.keys()] });
    } catch {
      late = true; // The kernel is gone. The request stays pending, and so shows as not saved.
    }
    draw();
  }

  function wait() {
    clearTimeout(timer);
    late = false;
    if (pending.size) timer = setTimeout(() => ((late = true), draw()), PATIENCE_MS);
  }

  function receive(reply, buffers) {
    const request = pending.get(reply.request);
    if (!request) return;
    // The kernel answers in order, so what was sent before this got lost. The state says what is on disk.
    for (const number of pending.keys()) {
      pending.delete(number);
      if (number === reply.request) break;
    }
    wait();
    if (reply.whole) whole = { id: request.whole, code: reply.whole };
    if (reply.state) adopt(reply.state, buffers);
    if (!pending.size) forgetImages(); // A pending request has told the kernel which images we have.
    if (reply.error) error = request.action === "look" ? error || reply.error : `Not saved. ${reply.error}`;
    else if (request.action === "undo") note = reply.undone ? "Undone" : "Nothing to undo";
    else if (request.action === "answer") note = request.tier ? `Saved: ${request.tier}` : "Skipped";
    drawGrid();
    draw();
  }

  function adopt(given, buffers) {
    state = given;
    given.images.forEach((id, index) => {
      if (images.has(id)) return;
      const src = URL.createObjectURL(new Blob([buffers[index]], { type: "image/webp" }));
      const image = Object.assign(new Image(), { src, alt: "A painting to rate" });
      image.dataset.id = id;
      image.decode().catch(() => {});
      images.set(id, image);
    });
  }

  function rename() {
    rater = part.rater.value;
    stored((storage) => storage.setItem(nameKey, rater));
    state = { ...state, cards: [], grid: [] }; // Those were the other rater's.
    error = note = "";
    send({ action: "look" });
  }

  function forgetImages() {
    const needed = new Set([...state.cards, ...state.grid].map((card) => card.id));
    for (const [id, image] of images) {
      if (images.size <= IMAGES_KEPT || needed.has(id)) continue;
      URL.revokeObjectURL(image.src);
      images.delete(id);
    }
  }

  // The painting on show: the first that has no answer on its way. After undo only the kernel knows.
  function current() {
    const requests = [...pending.values()];
    if (requests.some((request) => request.action === "undo")) return undefined;
    return state.cards.find((card) => !requests.some((r) => r.id === card.id && r.kind === card.kind));
  }

  function draw() {
    const card = current();
    const rated = TIERS.reduce((sum, tier) => sum + (state.counts[tier] ?? 0), 0);
    Object.assign(part.bar, { max: state.total || 1, value: rated });
    part.progress.textContent = `${rated} of ${state.total} rated`;
    part.counts.replaceChildren(...TIERS.map((tier) => make("span", `${tier} ${state.counts[tier] ?? 0}`, { tier })));

    part.unheard.hidden = !state.others.length;
    part.unheard.textContent = `Training follows the ratings of “${state.others.join("” and “")}”. To make these count, run: rlpaint ratings follow NAME`;

    const done = state.total ? "All rated. Press g to review." : "No paintings yet. Add some to the store.";
    const absent = pending.size ? "Waiting for the kernel…" : card ? state.trouble : error ? "" : done;
    const shown = images.get(card?.id) ?? make("p", absent);
    if (part.stage.firstChild !== shown) part.stage.replaceChildren(shown);
    drawCode(card);
    const id = (!review && card?.id) || "";
    if (part.id.textContent !== id) part.id.textContent = id; // New text would drop a selection.
    part.single.hidden = Boolean(review);
    part.review.hidden = !review;
    for (const action of [...TIERS, "skip", "code"]) part[`${action}Button`].hidden = Boolean(review);
    part.gridButton.firstChild.textContent = review ? "back to rating" : "grid";

    const unsaved = [...pending.values()].filter((request) => request.action !== "look").length;
    const stuck = "The kernel is busy or has stopped. If it has stopped, restart it and run every cell down to this one.";
    const waiting = late ? (unsaved ? `${unsaved} not saved yet. ${stuck}` : stuck) : unsaved ? "Saving…" : note;
    part.status.textContent = error || waiting;
    part.status.classList.toggle("alarm", Boolean(error) || late);
  }

  function drawCode(card) {
    const code = card && card.id === whole.id ? whole.code : card?.code;
    const text = card ? code || "This is an imported picture, so it has no sketch." : "";
    if (part.code.firstChild?.data === text) return; // A new button would swallow a click that is under way.
    const isLinked = /\bpage\(/.test(text) && !/\bfunction page\(/.test(text);
    const more = isLinked ? [make("button", "Show the linked functions", { do: "whole" })] : [];
    part.code.replaceChildren(text, ...more);
  }

  function drawGrid() {
    const offered = [...part.colour.options].map((option) => option.value);
    for (const name of state.colours) if (!offered.includes(name)) part.colour.append(new Option(name, name));
    if (!review || !state.pages) return;
    if (!pending.size) review.page = state.page;
    part.page.textContent = `page ${state.page + 1} of ${state.pages}`;
    if (gridDrawn === JSON.stringify(state.grid)) return; // New tiles would swallow a click that is under way.
    gridDrawn = JSON.stringify(state.grid);
    if (part.grid.contains(document.activeElement)) root.focus({ preventScroll: true });
    const tiles = state.grid.map(({ id, tier }) => {
      const tile = make("figure", "", { id });
      tile.append(images.get(id)?.cloneNode() ?? make("p", state.trouble));
      for (const choice of TIERS) {
        const button = make("button", choice, { do: choice });
        button.setAttribute("aria-pressed", choice === tier);
        tile.append(button);
      }
      tile.append(make("code", id));
      return tile;
    });
    part.grid.replaceChildren(...(tiles.length ? tiles : [make("p", "You have rated none of these yet.")]));
  }

  function look(page) {
    review = { tier: part.tier.value, colour: part.colour.value, page: Math.max(0, page) };
    send({ action: "look" });
  }

  function act(action, tile) {
    error = "";
    if (action === "code") part.code.hidden = !part.code.hidden;
    else if (action === "whole") send({ action: "look", whole: current().id });
    else if (action === "undo") send({ action });
    else if (action === "newer" || action === "older") look(review.page + (action === "older" ? 1 : -1));
    else if (action === "grid" && !review) look(0);
    else if (action === "grid") review = null;
    else {
      const card = tile ? { id: tile.dataset.id, kind: "rating" } : review ? undefined : current();
      const tier = action === "skip" ? null : action;
      if (card && (!tier || images.has(card.id))) send({ action: "answer", id: card.id, kind: card.kind, tier });
    }
    draw();
  }

  root.addEventListener("keydown", (event) => {
    event.stopPropagation(); // With data-lm-suppress-shortcuts, this keeps every key from JupyterLab.
    if (event.key === "Escape") return root.closest(".jp-Cell")?.focus();
    if (event.target === part.rater) return event.key === "Enter" && root.focus({ preventScroll: true });
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // By position too, since on a French keyboard the digits need Shift.
    const action = KEYS[event.key.toLowerCase()] ?? KEYS[event.code.replace("Digit", "")];
    if (!action) return;
    event.preventDefault();
    root.focus({ preventScroll: true }); // A filter that has the focus may be about to be hidden.
    if (!event.repeat) act(action); // A held key must not rate paintings that nobody looked at.
  });
  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    // A focused button may be hidden or replaced, which would hand the keys back to the notebook.
    if (!event.target.closest("select, label")) root.focus({ preventScroll: true });
    // The second half of a double click would answer for a painting that nobody saw.
    if (event.detail > 1 && [...TIERS, "skip"].includes(button?.dataset.do)) return;
    if (button) act(button.dataset.do, button.closest("figure[data-id]"));
  });
  root.addEventListener("change", (event) => (event.target === part.rater ? rename() : look(0)));
  line.on("msg:custom", receive);
  if (opening.state && rater === opening.rater) adopt(opening.state, opening.images);

  // Whenever the user comes back, training may have added paintings in the meantime.
  const refresh = () => send({ action: "look" });
  const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && refresh());
  watcher.observe(root);
  root.addEventListener("pointerenter", refresh);
  root.addEventListener("focus", refresh);
  refresh();

  return () => {
    line.off("msg:custom", receive);
    watcher.disconnect();
    clearTimeout(timer);
    for (const image of images.values()) URL.revokeObjectURL(image.src);
  };
}

export default { render };
