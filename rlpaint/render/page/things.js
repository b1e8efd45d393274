// What a linked sketch shows, which the reward holds against its request. This only watches the library's calls
// and samples the paint that each lays, so it costs far less than trace.js does.

// The library's functions that paint something other than a thing itself, by what that is called.
const EXTRAS = {
  paintBackdrop: "background",
  paintFloor: "background",
  wash: "background",
  paintFoliage: "leaves",
  paintGround: "ground",
  paintCastShadow: "shadow",
  paintSpatter: "spatter",
  paintRuns: "runs",
};
const SAMPLES = 30000; // on a page of any size
const COVERED = 0.5; // the opacity from which a sample is a thing's
// To be seen, a thing must show this share of itself, over this share of the page's mean side.
const LEAST = { shown: 0.3, span: 0.06 };
const ROOM = 0.35; // the share of the page, from one side, that text needs
const SHARP = 40; // of 255: a step between neighbouring samples that would disturb text
const SCENERY = { covered: 0 };

/** Whose paint is uppermost at each point of a coarse grid. A painter is one call of a thing, or SCENERY. */
class Survey {
  isBehind = false; // the mask holds paint that nobody has been given

  constructor(raster) {
    this.raster = raster;
    this.step = Math.ceil(Math.sqrt((raster.width * raster.height) / SAMPLES));
    this.columns = Math.ceil(raster.width / this.step);
    this.rows = Math.ceil(raster.height / this.step);
    // `latest` is the last painter at a sample, and `laid` the opacity of all its coats there.
    for (const name of ["owner", "latest"]) this[name] = new Array(this.columns * this.rows).fill(SCENERY);
    for (const name of ["weight", "laid", "counted"]) this[name] = new Float32Array(this.columns * this.rows);
  }

  /** Give a painter the paint that has come into the mask since the last call. */
  credit(painter) {
    const { raster, step, columns, counted } = this;
    if (!this.isBehind) return;
    this.isBehind = false;
    for (let row = Math.ceil(raster.top / step); row * step < raster.bottom; row++) {
      for (let column = Math.ceil(raster.left / step); column * step < raster.right; column++) {
        const i = row * columns + column;
        const alpha = raster.alpha[(row * raster.stride + column) * step];
        if (alpha <= counted[i]) continue;
        this.lay(i, painter, (alpha - counted[i]) / (255 - counted[i]));
        counted[i] = alpha;
      }
    }
  }

  lay(i, painter, opacity) {
    const { owner, weight, latest, laid } = this;
    const earlier = latest[i] === painter ? laid[i] : 0;
    laid[i] = earlier + opacity * (1 - earlier);
    latest[i] = painter;
    if (earlier < COVERED && laid[i] >= COVERED) painter.covered++;
    weight[i] = owner[i] === painter ? weight[i] + opacity * (1 - weight[i]) : weight[i] * (1 - opacity);
    if (laid[i] <= weight[i]) return;
    owner[i] = painter;
    weight[i] = laid[i];
  }

  /** Each sample's place as shares of the page, its painter, and its colour in the picture. */
  samples(pixels) {
    const { raster, step, columns, rows, owner, weight } = this;
    return owner.map((uppermost, i) => {
      const painter = weight[i] < COVERED ? SCENERY : uppermost;
      const column = i % columns;
      const row = (i - column) / columns;
      const at = 4 * step * (row * raster.width + column);
      const colour = [pixels[at], pixels[at + 1], pixels[at + 2]];
      return { x: (column + 0.5) / columns, y: (row + 0.5) / rows, painter, colour };
    });
  }
}

/** Start watching a linked sketch. The function that is returned stops, and gives `Painting.seen`. */
function watchThings(written) {
  const extras = new Set();
  const undo = [];
  let survey;
  let painter = SCENERY;
  let extra;

  function around(owner, name, run) {
    const original = owner[name];
    if (typeof original !== "function") return;
    owner[name] = new Proxy(original, { apply: (_, self, args) => run(() => original.apply(self, args), args, self) });
    undo.unshift(() => (owner[name] = original));
  }

  function paintAs(newPainter, newExtra, paint) {
    const outer = [painter, extra];
    survey?.credit(painter);
    [painter, extra] = [newPainter, newExtra];
    try {
      return paint();
    } finally {
      survey?.credit(painter);
      [painter, extra] = outer;
    }
  }

  around(Raster.prototype, "fill", (fill, _, raster) => {
    if (survey?.raster !== raster) survey = new Survey(raster);
    if (extra) extras.add(extra);
    survey.isBehind = true;
    fill();
  });
  around(Raster.prototype, "clear", (clear) => {
    survey?.credit(painter);
    survey?.counted.fill(0);
    clear();
  });
  around(p5.RendererGL.prototype, "clear", (clear, _, renderer) => {
    if (!renderer.activeFramebuffer()) survey = undefined;
    return clear();
  });
  for (const [name, called] of Object.entries(EXTRAS)) {
    around(window, name, (paint) => paintAs(SCENERY, called, paint));
  }
  for (const name of new Set(written.match(/(?<![.\w])(?!(?:setup|draw|page|paintThing)\b)\w+(?=\s*\()/g))) {
    // Unlike p5's and the browser's, a function that the sketch declares cannot be deleted.
    if (name in EXTRAS || Object.getOwnPropertyDescriptor(window, name)?.configurable !== false) continue;
    // A call that is given rings, as the library's strokes are, paints for whoever made it.
    around(window, name, (paint, [at]) => (Array.isArray(at) ? paint() : paintAs({ name, covered: 0 }, null, paint)));
  }
  around(window, "paintThing", (paint, args) => {
    const [{ colour, leaves = true } = {}, describe] = args;
    args[1] = () => {
      const thing = describe();
      const leafy = thing.parts.filter((part) => part[3] === "leaf").length;
      painter.hasLeaves = leaves && leafy > 0 && leafy < thing.parts.length;
      painter.dye = thing.dyed?.length ? (colour ?? thing.dyed[0]) : undefined;
      return thing;
    };
    return paint();
  });

  return function seen(pixels, width, height) {
    for (const restore of undo) restore();
    const fits = survey?.raster.width === width && survey.raster.height === height;
    const samples = fits ? survey.samples(pixels) : [];
    const shown = [...Map.groupBy(samples, (sample) => sample.painter)]
      .filter(([call, own]) => call !== SCENERY && own.length >= LEAST.shown * call.covered)
      .filter(([, own]) => isLargeEnough(own, width, height));
    const things = shown.map(([{ name, dye }, own]) => {
      const [x, y] = ["x", "y"].map((axis) => rangeOf(own, axis)).map(([from, to]) => (from + to) / 2);
      return { name, x, y, share: own.length / samples.length, colour: colourOf(own, dye) };
    });
    if (shown.some(([call]) => call.hasLeaves)) extras.add("leaves");
    const hand = handInForce();
    if ((hand.edge ?? "none") !== "none") extras.add("outline");
    return JSON.stringify({ things, extras: [...extras], rooms: roomsIn(samples, survey?.columns), hand });
  };
}

function handInForce() {
  const choices = Object.entries((0, eval)('typeof hand === "object" && hand') || {});
  return Object.fromEntries(choices.filter(([, value]) => typeof value === "string" || Number.isFinite(value)));
}

/** Where nine tenths of some samples lie along an axis. */
function rangeOf(samples, axis) {
  const places = new Float64Array(samples.map((sample) => sample[axis])).sort();
  return [places[Math.floor(0.05 * places.length)], places[Math.floor(0.95 * places.length)]];
}

function isLargeEnough(samples, width, height) {
  const [[left, right], [top, bottom]] = [rangeOf(samples, "x"), rangeOf(samples, "y")];
  return Math.hypot((right - left) * width, (bottom - top) * height) >= LEAST.span * Math.sqrt(width * height);
}

/**
 * The paint of a thing's main parts, if its hue shows in the picture, or else the thing's mean colour there.
 * The pixels alone would tell against every hand that thins or shades its paint.
 */
function colourOf(samples, dye) {
  const total = (k) => samples.reduce((sum, { colour }) => sum + colour[k], 0);
  const mean = [0, 1, 2].map((k) => Math.round(total(k) / samples.length));
  if (!dye) return mean;
  const paint = sketch.color(dye)._getRGBA([255, 255, 255, 255]).slice(0, 3).map(Math.round);
  const tintOf = ([red, green, blue]) => [red - (green + blue) / 2, 0.87 * (green - blue)];
  const [u, v] = tintOf(paint);
  const strength = Math.hypot(u, v);
  const alike = samples.filter(({ colour }) => {
    const [s, t] = tintOf(colour);
    const along = (s * u + t * v) / strength;
    return along > 0.2 * strength && along > 0.8 * Math.hypot(s, t);
  });
  return strength < 60 || alike.length >= 0.03 * samples.length ? paint : mean;
}

/** The sides of the page that have no thing and hardly a sharp mark, so that text could go there. */
function roomsIn(samples, columns) {
  const differ = (one, other = one) => one.colour.some((value, k) => Math.abs(value - other.colour[k]) > SHARP);
  const depths = { left: ({ x }) => x, right: ({ x }) => 1 - x, top: ({ y }) => y, bottom: ({ y }) => 1 - y };
  const isSharp = (each, i) => differ(each, samples[i - 1]) || differ(each, samples[i - columns]);
  const busy = samples.filter((each, i) => each.painter !== SCENERY || isSharp(each, i));
  const isCalm = (side) => busy.filter((each) => depths[side](each) < ROOM).length < 0.04 * ROOM * samples.length;
  return Object.keys(depths).filter(isCalm);
}
