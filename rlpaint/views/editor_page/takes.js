// Other takes on a painting: the same code at another seed, or with its parts' numbers and colours nudged.

function between(low, high) {
  return low + Math.random() * (high - low);
}

/** The calls in setup and draw that paint. */
function composition(sketch) {
  return sketch.find((node) => node.name === "CallExpression").filter((call) => sketch.paints(call) && sketch.composes(call));
}

/** New values for the numbers of the composition, by name. */
function renumbered(sketch, rules) {
  const values = composition(sketch).flatMap((call) => sketch.values(call.from, call.to));
  const plain = values.filter(({ node, name }) => Object.hasOwn(rules, name) && ["ArgList", "Property"].includes(node.parent.name));
  const once = new Map(plain.filter((value) => "number" in value).map((value) => [value.from, value]));
  return [...once.values()].map((value) => setNumber(sketch, value, rules[value.name](value.number)));
}

function rearranged(sketch) {
  const moved = new Map(); // Things that are pinned to one point stay together.
  const shift = (place) => place + Math.round(between(-45, 45));
  const along = (axis) => (place) => moved.set(axis + place, moved.get(axis + place) ?? shift(place)).get(axis + place);
  const grow = (size) => (size < 10 ? size : Math.round(size * between(0.8, 1.2)));
  const turn = (angle) => (sketch.inDegrees ? angle + Math.round(between(-20, 20)) : angle);
  return renumbered(sketch, { x: along("x"), y: along("y"), size: grow, radius: grow, angle: turn });
}

function mirrored(sketch) {
  const fromCorner = /translate\(\s*-/.test(writtenPart(sketch.code)); // then the middle is not at 0
  if (fromCorner) return [];
  const sides = { left: "right", right: "left" };
  const rooms = sketch.find((node) => sketch.usesLibrary && node.name === "String" && sketch.name(node) === "room");
  return [
    renumbered(sketch, { x: (x) => -x, angle: (angle) => -angle }),
    composition(sketch).map((call) => flip(sketch, call)),
    rooms.map((node) => setText(node, sketch.text(node).replace(/left|right/, (side) => sides[side]))),
  ];
}

/** Turns the hue of the first strong colour, and with it those of the colours that are close to it. */
function recoloured(sketch) {
  const strong = sketch.palette().flatMap((swatch) => {
    const [red, green, blue] = channels(swatch.colour);
    const hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    return Math.max(red, green, blue) - Math.min(red, green, blue) > 70 ? [{ ...swatch, hue }] : [];
  });
  const turn = Math.round(between(35, 325));
  return strong
    .filter(({ hue }) => Math.cos(hue - strong[0].hue) > 0.9)
    .flatMap(({ colour, values }) => values.map((value) => setColour(sketch, value, hex(`oklch(from ${colour} l calc(c * 0.85) calc(h + ${turn}))`) ?? colour)));
}

function takesOn(sketch, seed) {
  const ways = [["new seed", () => []], ["rearranged", rearranged], ["mirrored", mirrored], ["recoloured", recoloured], ["rearranged", rearranged]];
  return ways.map(([name, way]) => {
    const code = cm.ChangeSet.of(way(sketch), sketch.code.length).apply(sketch.doc).toString();
    return code === sketch.code ? { name: "new seed", code, seed: String(Math.floor(between(1, 1e6))) } : { name, code, seed };
  });
}

class Strip {
  #base = null;
  #takes = [];

  constructor(element, pane, kernel) {
    Object.assign(this, { element, pane, kernel });
  }

  /** Whether the strip still belongs to the painting. One can go from take to take and back. */
  get fresh() {
    return [this.#base, ...this.#takes].some((take) => same(take, this.pane.now));
  }

  /** The kernel drops the takes that it has not begun as soon as the sketch changes. */
  get wanting() {
    return !this.fresh || this.#takes.some((take) => !take.answered);
  }

  fill(anew = false) {
    if (anew || !this.fresh) {
      for (const take of this.#takes) URL.revokeObjectURL(take.url);
      this.#base = this.pane.now;
      this.#takes = takesOn(this.pane.sketch, this.#base.seed);
      this.element.replaceChildren(...this.#takes.map((take) => this.#tile(take)));
    }
    const waiting = this.#takes.filter((take) => !take.answered);
    const takes = waiting.map(({ code, seed }) => ({ code, seed }));
    this.kernel.ask("vary", { sketch: this.pane.now, takes }, ({ place }, [webp]) => {
      const take = Object.assign(waiting[place], { answered: true, url: webp && dataUrl(webp, "image/webp") });
      if (webp) take.tile.prepend(make("img", { src: take.url, alt: "" }));
      this.draw();
    });
    this.draw();
  }

  draw() {
    for (const take of this.#takes) {
      take.tile.disabled = !this.fresh || !take.url;
      take.tile.setAttribute("aria-pressed", same(take, this.pane.now));
    }
  }

  #tile(take) {
    const adopt = () => this.pane.become(same(take, this.pane.now) ? this.#base : take);
    return (take.tile = button(make("span", {}, take.name), adopt, { title: "Adopt this take. Click it again to go back." }));
  }
}
