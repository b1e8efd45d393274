// Every edit is written to the browser's storage at once, so that it outlives the kernel and the page.

const DRAFT_PREFIX = "rlpaint draft ";
const PIECE_PREFIX = "rlpaint piece ";
const DRAFT_VERSION = 3;
const DRAFTS_KEPT = 50;

/** What storage would not take, being full or forbidden. Every editor on the page has it until a reload. */
const unstored = (globalThis.rlpaintDrafts ??= new Map());

function unlessRefused(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Fifty whole sketches would fill the storage, so each linked function is stored once, under the name given here. */
function keepPiece(storage, text) {
  const hash = (prime) => [...text].reduce((sum, letter) => Math.imul(sum, prime) + letter.codePointAt(), 1) >>> 0;
  const name = `${hash(16777619).toString(36)}-${hash(1540483477).toString(36)}`;
  if (storage.getItem(PIECE_PREFIX + name) === null) storage.setItem(PIECE_PREFIX + name, text);
  return name;
}

function forgetUnusedPieces(storage) {
  const used = new Set(allDrafts().flatMap(({ linked = [] }) => linked.map((name) => PIECE_PREFIX + name)));
  for (const key of Object.keys(storage)) if (key.startsWith(PIECE_PREFIX) && !used.has(key)) storage.removeItem(key);
}

function writeDraft({ key, ...draft }) {
  unstored.set(key, draft);
  unlessRefused((storage) => {
    const pieces = linkedPart(draft.code).split(/^(?=function )/m).filter(Boolean);
    const linked = pieces.map((text) => keepPiece(storage, text));
    storage.setItem(key, JSON.stringify({ ...draft, code: writtenPart(draft.code), linked }));
    unstored.delete(key);
  });
}

function removeDraft(key) {
  unstored.delete(key);
  unlessRefused((storage) => storage.removeItem(key));
}

/** A draft has its `code`, `seed`, `time` and `number`, the ids of the paintings that it grew `from`, and any file that it was `saved` as. */
function readDraft(key) {
  const draft = unstored.get(key) ?? unlessRefused((storage) => JSON.parse(storage.getItem(key)));
  if (typeof draft?.code !== "string") return null;
  // The renderer links again whatever piece has been lost.
  const linked = unlessRefused((storage) => draft.linked.map((name) => storage.getItem(PIECE_PREFIX + name)).join(""));
  return { ...draft, code: draft.code + (linked ?? ""), key };
}

/** Newest first. */
function allDrafts() {
  const keys = new Set([...unstored.keys(), ...(unlessRefused(Object.keys) ?? [])]);
  const drafts = [...keys].filter((key) => key.startsWith(DRAFT_PREFIX)).map(readDraft).filter(Boolean);
  drafts.sort((a, b) => b.time - a.time);
  for (const old of drafts.filter(({ version }) => !version).reverse()) {
    writeDraft(Object.assign(old, { version: DRAFT_VERSION, number: nextNumber(drafts), from: [old.opening] }));
  }
  return drafts;
}

function nextNumber(drafts) {
  return 1 + Math.max(0, ...drafts.map(({ number }) => number ?? 0));
}

/** "Red poppy, 3 lines changed, Dec 31, 6:40 AM" */
function aboutDraft({ code, changes, saved, time }) {
  const when = new Date(time).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return [titleOf(code), saved ? `saved as ${saved}` : changes, when].filter(Boolean).join(", ");
}

function changesFrom(opened, { code, seed }) {
  const [before, after] = [opened.code, code].map((text) => text.split("\n"));
  const lacking = (lines, others) => lines.filter((line) => !others.has(line)).length;
  const count = Math.max(lacking(after, new Set(before)), lacking(before, new Set(after)));
  return [count && `${count} ${count > 1 ? "lines" : "line"} changed`, seed !== opened.seed && `seed ${seed}`].filter(Boolean).join(", ");
}

/** One editor's drafts: the one that it is writing, the list of them all, and the one on offer. */
class Drafts {
  #key = DRAFT_PREFIX + unique();
  #from;
  #safe; // the sketches that need no draft: the one that was opened, and those that were saved
  #offered = null;

  constructor(part, pane, { opened, draw }) {
    Object.assign(this, { part, pane, opened });
    const related = allDrafts().filter(({ from }) => from.includes(opened.id));
    this.#from = [opened.id];
    this.#safe = [opened, ...related.filter(({ saved }) => saved)];
    const [latest, ...older] = related.filter((draft) => this.isUnsaved(draft));
    if (!latest || same(latest, pane.now)) this.keep();
    else this.#offer(latest, `You have unsaved edits to this painting${older.length ? `, in ${older.length + 1} drafts. The latest is` : " in"}`, "Open the draft");

    part.take.onclick = () => (this.pane.replace(this.#offered), part.stage.focus({ preventScroll: true }));
    part.decline.onclick = () => ((this.#offered = null), draw());
    part.drafts.onfocus = part.drafts.onpointerdown = () => this.#list();
    part.drafts.onchange = () => (this.pane.replace(part.drafts.selectedOptions[0].sketch), this.#list());
    this.#list();
  }

  /** Whether the browser's storage took the latest edit. */
  get stored() {
    return !unstored.has(this.#key);
  }

  isUnsaved(sketch) {
    return !this.#safe.some((safe) => same(safe, sketch));
  }

  keep() {
    const { now } = this.pane;
    if (this.isUnsaved(now) && now.code.trim()) this.#write(this.#key, now);
    else removeDraft(this.#key);
  }

  /** The sketch has been replaced. Its draft stays as it is, and later edits go into a new one. */
  branch(offering) {
    const left = readDraft(this.#key);
    this.#key = DRAFT_PREFIX + unique();
    if (left && offering) this.#offer(left, "The sketch as you had it is kept in", "Go back to it");
  }

  /** Later edits are offered to an editor that opens the file, too. */
  saved({ code, seed }, id, file) {
    this.#safe.push({ code, seed });
    this.#from = [this.opened.id, id];
    this.#write(DRAFT_PREFIX + unique(), { code, seed, saved: file });
    this.keep();
  }

  draw() {
    if (same(this.#offered, this.pane.now)) this.#offered = null;
    this.part.offer.hidden = !this.#offered;
  }

  #write(key, sketch) {
    const number = readDraft(key)?.number ?? this.#makeRoom(sketch);
    writeDraft({ ...sketch, key, number, version: DRAFT_VERSION, from: this.#from, changes: changesFrom(this.opened, sketch), time: Date.now() });
  }

  /** Gives a new draft's number. It takes the place of its twin, so no two editors ever write to one draft. */
  #makeRoom(sketch) {
    const drafts = allDrafts();
    const twin = drafts.find((draft) => same(draft, sketch) && !draft.saved && draft.from.includes(this.opened.id));
    if (twin) this.#from = [...new Set([...this.#from, ...twin.from])];
    for (const { key } of twin ? [twin] : drafts.slice(DRAFTS_KEPT - 1)) removeDraft(key);
    unlessRefused(forgetUnusedPieces);
    return twin?.number ?? nextNumber(drafts);
  }

  #offer(draft, words, action) {
    this.#offered = draft;
    this.part.offered.replaceChildren(`${words} `, make("b", {}, `Draft ${draft.number}`), ". ", make("small", {}, aboutDraft(draft)));
    this.part.take.textContent = action;
  }

  #list() {
    const option = (text, sketch) => make("option", { sketch }, text);
    const drafts = allDrafts().map((draft) => option(`Draft ${draft.number}: ${aboutDraft(draft)}`, draft));
    this.part.drafts.replaceChildren(make("option", { hidden: true }, "Drafts"), option("The painting as it was opened", this.opened), ...drafts);
  }
}
