// Small pictures to pick from. The kernel paints them whenever the painting itself is done.

const TILES_KEPT = 120;
const TILES_AFTER_MS = 150;

/** Where a picture lies in its tile, so that only a square of its page shows. */
function cropStyle({ wide, tall, x, y, size }) {
  const side = Math.min(size, wide, tall), share = (length) => `${(100 * length) / side}%`;
  const start = (middle, length) => Math.max(0, Math.min(length / 2 + middle - side / 2, length - side));
  return `width: ${share(wide)}; height: ${share(tall)}; left: ${share(-start(x, wide))}; top: ${share(-start(y, tall))}`;
}

class Tiles {
  #options = [];
  #urls = new Map(); // by seed and code. One that does not paint has null.
  #asked = false;
  #timer = null;

  constructor(part, pane, kernel) {
    Object.assign(this, { part, pane, kernel });
  }

  /**
   * An option has a `name`, the `code` and `seed` of its picture, and what to do to `pick` it. It may be `chosen`,
   * have a `crop`, and be fit to `peek` at in the painting's place. Tiles of the same `menu` stay under the pointer.
   */
  show(menu, options) {
    const { tiles } = this.part, shape = JSON.stringify([menu, options.map(({ name }) => name)]);
    if (shape !== this.shape) {
      this.shape = shape;
      tiles.replaceChildren(...options.map(({ name }, place) => this.#tile(name, place)));
      this.#peek();
    }
    this.#options = options.map((option) => ({ ...option, key: `${option.seed}\n${option.code}` }));
    this.#asked = false;
    clearTimeout(this.#timer);
    this.#draw();
  }

  /** Asks for the pictures that are missing. The kernel drops the request if the sketch changes. */
  fill() {
    const waiting = this.#options.filter(({ key }) => !this.#urls.has(key));
    if (this.#asked || !waiting.length) return;
    this.#asked = true;
    const request = { sketch: this.pane.now, takes: waiting.map(({ code, seed }) => ({ code, seed })) };
    const receive = ({ place }, [webp]) => this.#keep(waiting[place].key, webp ? dataUrl(webp, "image/webp") : null);
    this.#timer = setTimeout(() => this.kernel.ask("tiles", request, receive), TILES_AFTER_MS);
  }

  #keep(key, url) {
    this.#urls.set(key, url);
    for (const [old, oldUrl] of [...this.#urls].slice(0, -TILES_KEPT)) {
      if (this.#options.some((option) => option.key === old)) continue;
      URL.revokeObjectURL(oldUrl);
      this.#urls.delete(old);
    }
    this.#draw();
  }

  /** A tile keeps its last picture, dimmed, until its new one comes. */
  #draw() {
    this.#options.forEach(({ key, chosen, crop }, place) => {
      const tile = this.part.tiles.children[place], image = tile.querySelector("img"), url = this.#urls.get(key);
      if (chosen !== undefined) tile.ariaPressed = chosen;
      tile.classList.toggle("waiting", url === undefined);
      if (url === null) image.removeAttribute("src");
      if (url && image.src !== url) image.src = url;
      if (url) image.style = crop ? cropStyle(crop) : "";
    });
  }

  #tile(name, place) {
    const picture = make("span", {}, make("img", { alt: "", draggable: false }));
    const tile = button(picture, () => this.#options[place].pick());
    tile.append(name);
    tile.onpointerenter = ({ pointerType }) => pointerType === "mouse" && this.#peek(this.#options[place]);
    tile.onpointerleave = () => this.#peek();
    return tile;
  }

  #peek(option) {
    const url = option?.peek && this.#urls.get(option.key);
    this.part.peek.hidden = !url;
    if (url) this.part.peek.src = url;
  }

  /** After an edit, only the painting itself tells the truth. */
  edited() {
    this.#peek();
  }
}
