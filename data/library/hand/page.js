// The page, and what lies behind the things.

function page(wide = 512, tall = 512, { seed = 0, room } = {}) {
  createCanvas(wide, tall, WEBGL);
  background(paintOf(paperPigment()));
  angleMode(DEGREES);
  brush.noStroke();
  reseed(seed);
  paintBackdrop(wide / 2, tall / 2);
  if (hand.ground === "table") paintTable(wide / 2, tall / 2);
}

function wash({ x = 0, y = 0, size = 300, colour, seed = 0 } = {}) {
  // A puddle of colour, to put behind something.
  reseed(seed);
  push();
  translate(x, y);
  paintPuddle([blotAt([0, 0], size / 2, size * 0.46, mediumOf().uneven ? 0.55 : 0)], washPigment(colour), 0.5);
  pop();
}

function washPigment(colour) {
  return harmonised(pigmentOf(colour ?? palette.wash ?? "#7fa8c9"));
}

function paintPuddle(
  rings,
  pigment,
  strength,
  { fades = 0.6, level = false, cell = 2.9, second = true, vary = 1 } = {},
) {
  // A broad area of thin colour in the hand's fill. `fades` is how much of its edge melts into the paper.
  // A `level` one is brushed from side to side. `second` drops in a neighbouring hue. Less `vary` makes it even.
  const { uneven, blooms, rim } = mediumOf();
  if (!uneven) return layRings(rings, pigment, strength * 0.8);
  const box = boundsOf(rings);
  const [wide, tall] = [box[2] - box[0], box[3] - box[1]];
  const reach = Math.min(wide, tall) / 7;
  const sheet = sheetOver(
    box.map((edge, k) => edge + (k < 2 ? -reach - 4 : reach + 4)),
    cell,
    Math.max(wide, tall, 60) * 0.8,
  );
  Object.assign(sheet, { level, dabOpacity: 0.38 });
  const { frill, flow, damp, bloom, tooth } = sheet;
  const depth = blurred(sheet, coverOf(sheet, rings), reach);
  const streaks = level ? mottleOf(sheet, [5, 2.5], 0.5, 14) : frill;
  const ragged = fieldOf(
    sheet,
    i => depth[i] + (level ? 0.3 : 0.06) * streaks[i] + 0.035 * (hand.grain ?? 0) * tooth[i],
  );
  const dry = hand.fill === "pencil" || hand.fill === "dabs" || hand.fill === "glaze";
  const body = fieldOf(sheet, i => {
    const melted = dry ? 1 : ramp(damp[i], 0.6 - 1.3 * fades, 1.1 - 1.3 * fades);
    const pooled = rim * 0.55 * ramp(ragged[i], 0.6, 0.5);
    return (1 - melted) * (1 + pooled) + melted * ramp(ragged[i], 0.48, 1.04);
  });
  const density = fieldOf(
    sheet,
    i => strength * body[i] * (0.72 + vary * ((0.2 + 0.24 * uneven) * flow[i] + 0.5 * blooms * bloom[i])),
  );
  const dabbed = hand.fill === "dabs";
  const weight = { dabs: 1.4, pencil: 0.7 }[hand.fill] ?? 1;
  if (dabbed)
    layCoats(
      sheet,
      pigment,
      density.map(value => value * 0.6),
      ragged,
      6,
    );
  layColour(
    sheet,
    sheet,
    pigment,
    density.map(value => value * weight),
    ragged,
    0.6,
  );
  if (!second || chromaOf(pigment) < 9) return;
  const neighbour = [pigment[0] + (pigment[0] < 90 ? -26 : random([-36, 52])), pigment[1] * 0.9, pigment[2] + 4];
  const dropped = fieldOf(sheet, i => strength * body[i] * 0.75 * ramp(-flow[i] + 0.5 * bloom[i] * blooms, -0.15, 0.9));
  layColour(sheet, sheet, neighbour, dropped, ragged, 0.3);
  // Warm touches among cool ones make broken colour shimmer.
  const glints = dabbed && fieldOf(sheet, i => strength * body[i] * ramp(damp[i], -0.3, 0.9));
  if (dabbed) layDabs({ ...sheet, dabOpacity: 0.55 }, sheet, harmonised([28, 85, 86]), glints, ragged);
}

function paintBackdrop(across, down) {
  // `across` and `down` are half the page's width and height.
  const pigment = washPigment();
  const rough = mediumOf().uneven ? 1 : 0;
  const least = Math.min(across, down);
  if (hand.backdrop === "cloud" || hand.backdrop === "leaves") {
    paintPuddle([blotAt([0, -down * 0.04], across * 0.88, down * 0.82, 0.45 * rough)], pigment, 0.44, { fades: 0.7 });
  }
  if (hand.backdrop === "leaves") paintFoliage(across, down);
  if (hand.backdrop === "sweep") {
    // A few level strokes of a wide brush.
    const strokes = several(4, k =>
      blotAt(
        [across * random(-0.16, 0.16), down * (0.3 * k - 0.56)],
        across * random(0.62, 0.8),
        down * 0.19,
        0.3 * rough,
      ),
    );
    paintPuddle(strokes, pigment, 0.4, { level: true, fades: 0.3 });
  }
  if (hand.backdrop === "sky") {
    const inset = boxRing(across - least * 0.05, down - least * 0.05);
    paintPuddle([cutShort(inset, 12).map(warpOf(least * 2, least * 0.1 * rough))], pigment, 0.54, {
      fades: 0.15,
      cell: 3.4,
    });
  }
  if (hand.backdrop === "sun") {
    const middle = [random([-1, 1]) * (across - least * 0.52), least * 0.5 - down];
    const red = pigmentOf(palette.sun ?? "#dd4f35");
    paintPuddle([blotAt(middle, least * 0.3, least * 0.3, 0.02)], red, 0.8, {
      fades: 0.1,
      cell: 1.5,
      second: false,
      vary: 0.35,
    });
    for (const side of [-1, 1]) {
      const mist = blotAt(
        [side * across * 0.35, middle[1] + least * (0.55 + 0.25 * side)],
        across * 0.6,
        least * 0.11,
        0.5,
      );
      paintPuddle([mist], pigment, 0.3, { level: true, second: false });
    }
  }
  if (hand.backdrop === "plate") {
    // The ruled border and tinted field of a plate in an old book.
    const ruled = (inset, thick) => {
      const [outer, inner] = [0, thick].map(more => boxRing(across - inset - more, down - inset - more));
      return [outer, inner.toReversed()];
    };
    layRings([boxRing(across - least * 0.075, down - least * 0.075)], harmonised([46, 70, 74]), 0.2);
    layRings([...ruled(least * 0.05, 1.6), ...ruled(least * 0.075, 0.7)], harmonised([28, 35, 30]), 0.8);
  }
}

function boxRing(across, down) {
  return [[-across, -down], [across, -down], [across, down], [-across, down], [-across, -down]];
}

function paintFoliage(across, down) {
  // Sprays of leaves, as faint as if they were far behind.
  const green = harmonised(pigmentOf(palette.leaf ?? "#5f9a6a"));
  const least = Math.min(across, down);
  for (const tint of [washPigment(), green, deeper(green, 0.3)]) {
    for (let spray = 0; spray < (1.5 * (across + down)) / least; spray++) {
      const heading = random(360);
      const [u, v] = onward([0, 0], heading, 0.42);
      const stalk = arcFrom(
        [u * across, v * down],
        heading + random(-30, 30),
        least * random(0.35, 0.5),
        random(-50, 50),
        6,
      );
      const leaves = stalk.slice(1).map((at, k) => {
        const lean = headingOf(stalk[k], at) + (k < 5 ? (-1) ** k * random(35, 60) : 0);
        const long = least * random(0.16, 0.23);
        return bandAlong(arcFrom(at, lean, long, random(-30, 30), 8), t => long * 0.4 * Math.sin(Math.PI * t ** 0.8));
      });
      layRings([bandAlong(stalk, () => 1.4), ...leaves], tint, random(0.12, 0.3));
    }
  }
}

function paintTable(across, down) {
  const top = boxRing(across * 0.97, down * 0.33).map(([x, y]) => [x, y + down * 0.62]);
  paintPuddle([top], harmonised(pigmentOf(palette.ground ?? "#c9a06a")), 0.6, { fades: 0.2, level: true });
}
