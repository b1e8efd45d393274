// Which lines painted each pixel of one picture. The kernel sends all of it, so pointing needs no round trip.

class Marks {
  static async read(picture) {
    const stream = new Blob([picture.owners]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Marks({ ...picture, owners: new Uint32Array(await new Response(stream).arrayBuffer()) });
  }

  #doc = null;
  #stacks = null;

  /** `owners` has, for each pixel, a place in `stacks`. A stack is a brush call's line and then its callers'. */
  constructor({ code, skipped, stacks, frames, owners, shape }) {
    Object.assign(this, { code, skipped, stacks, frames, owners, shape });
    [this.height, this.width] = shape;
  }

  /** The stacks as lines of the code as it is now, which may have been edited since it was painted.
   *  Lines of the library are left out. */
  stacksIn(doc) {
    if (doc === this.#doc) return this.#stacks;
    const painted = cm.Text.of(this.code.split("\n")), changes = changesBetween(this.code, doc.toString());
    const last = writtenPart(this.code).trimEnd().split("\n").length - this.skipped;
    const stacks = this.stacks.map((stack) => stack.filter((number) => number <= last));
    const lines = new Map([...new Set(stacks.flat())].map((number) => {
      const { from, to } = painted.line(Math.max(1, Math.min(number + this.skipped, painted.lines)));
      const [start, end] = [changes.mapPos(from, 1), changes.mapPos(to, -1)];
      return [number, end - start > (to - from) / 2 ? doc.lineAt(start).number : 0]; // 0 if it has been removed
    }));
    this.#doc = doc;
    return (this.#stacks = stacks.map((stack) => stack.map((number) => lines.get(number))));
  }

  /** `x` and `y` run from 0 to 1. */
  ownerAt({ x, y }) {
    const [column, row] = [[x, this.width], [y, this.height]].map(([share, size]) => Math.max(0, Math.min(size - 1, Math.floor(share * size))));
    return this.owners[row * this.width + column];
  }

  /** The lines behind a point, outermost first. A bare call that paints the whole picture says nothing, and is left out. */
  trail(sketch, point) {
    const stacks = this.stacksIn(sketch.doc);
    const lines = [...new Set(stacks[this.ownerAt(point)]?.toReversed())];
    const wrapsAll = (line) =>
      stacks.filter((stack) => !stack.includes(line)).length <= 1 && sketch.calls(line).every((call) => !sketch.arguments(call).length);
    while (lines[0] && lines.length > 1 && wrapsAll(lines[0])) lines.shift();
    return lines[0] ? lines.filter(Boolean) : [];
  }

  /** For each stack, whether a line paints it, alone or as the head of a loop or a function. */
  paintedBy(sketch, line) {
    const stacks = this.stacksIn(sketch.doc);
    const [first, last] = stacks.some((stack) => stack.includes(line)) ? [line, line] : sketch.extent(line);
    return stacks.map((stack) => stack.some((number) => number >= first && number <= last));
  }

  /** A move across the picture, in pixels, as a change to the x and y of a line. `owner` is one of its stacks. */
  inUnitsOf(sketch, line, owner, across, down) {
    const [call] = sketch.movable(line), density = this.width / sketch.canvasSide("width") || 1;
    // A stack's frame is the transform at its brush call, so it is the line's own only if nothing turns in between.
    const framed = this.frames[owner] && !sketch.turns(call) && (sketch.turnedAt(call) || !sketch.composes(call));
    const [a, b, c, d] = framed ? this.frames[owner] : [density, 0, 0, density];
    const { x, y } = new DOMMatrix([a, b, c, d, 0, 0]).inverse().transformPoint({ x: across, y: down });
    const round = (units) => Number(units.toFixed(Math.hypot(a, b) > 4 ? 2 : 0)) || 0;
    return { x: round(x), y: round(y) };
  }

  /** How many thirds of a pixel each pixel is from the nearest that the chosen stacks own, up to 255. */
  distances(chosen) {
    const { width, height, owners } = this;
    const far = new Uint8Array(owners.length);
    for (let at = 0; at < far.length; at++) far[at] = chosen[owners[at]] ? 0 : 255;
    // A chamfer transform: one sweep down the picture and one up it.
    for (const way of [1, -1]) {
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          const at = way > 0 ? row * width + column : far.length - 1 - row * width - column;
          let least = far[at];
          if (!least) continue;
          if (column) least = Math.min(least, far[at - way] + 3);
          if (row) least = Math.min(least, far[at - way * width] + 3);
          if (row && column) least = Math.min(least, far[at - way * width - way] + 4);
          if (row && column < width - 1) least = Math.min(least, far[at - way * width + way] + 4);
          far[at] = least;
        }
      }
    }
    return far;
  }

  /** As they will be once a dragged part is painted in its new place, so that it can be picked up again at once. */
  shifted(chosen, across, down) {
    const { width, height } = this;
    const owners = this.owners.map((owner) => (chosen[owner] ? this.stacks.length : owner));
    this.owners.forEach((owner, at) => {
      const [column, row] = [(at % width) + Math.round(across * width), Math.floor(at / width) + Math.round(down * height)];
      if (chosen[owner] && column >= 0 && column < width && row >= 0 && row < height) owners[row * width + column] = owner;
    });
    return new Marks({ ...this, owners });
  }
}
