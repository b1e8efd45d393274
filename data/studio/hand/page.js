// The page, what lies behind the things, and what they stand on.

function page(wide = 512, tall = 512, seed = 0) {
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

function paintPuddle(rings, pigment, strength, { fades = 0.6, level = false, cell = 2.4, second = true, calm = 1 } = {}) {
  // A broad area of thin colour in the hand's fill. `fades` is how much of its edge melts into the paper.
  const { uneven, blooms, rim } = mediumOf();
  if (!uneven) return layRings(rings, pigment, strength * 0.8);
  const box = boundsOf(rings);
  const [wide, tall] = [box[2] - box[0], box[3] - box[1]];
  const reach = Math.min(wide, tall) / 7;
  const sheet = sheetOver(box.map((edge, k) => edge + (k < 2 ? -reach - 4 : reach + 4)), cell, Math.max(wide, tall, 60) * 0.8);
  Object.assign(sheet, { level, thin: 0.38 });
  const { frill, flow, damp, bloom, tooth } = sheet;
  const depth = blurred(sheet, coverOf(sheet, rings), reach);
  const streaks = level ? mottleOf(sheet, [5, 2.5], 0.5, 14) : frill;
  const ragged = fieldOf(sheet, i => depth[i] + (level ? 0.3 : 0.06) * streaks[i] + 0.035 * (hand.grain ?? 0) * tooth[i]);
  const dry = hand.fill === "pencil" || hand.fill === "dabs" || hand.fill === "glaze";
  const body = fieldOf(sheet, i => {
    const melted = dry ? 1 : ramp(damp[i], 0.6 - 1.3 * fades, 1.1 - 1.3 * fades);
    const pooled = rim * 0.55 * ramp(ragged[i], 0.6, 0.5);
    return (1 - melted) * (1 + pooled) + melted * ramp(ragged[i], 0.48, 1.04);
  });
  const density = fieldOf(sheet, i => strength * body[i] * (0.72 + calm * ((0.2 + 0.24 * uneven) * flow[i] + 0.5 * blooms * bloom[i])));
  const dabbed = hand.fill === "dabs";
  const weight = { dabs: 1.4, pencil: 0.7 }[hand.fill] ?? 1;
  if (dabbed) layCoats(sheet, pigment, density.map(value => value * 0.6), ragged, 6);
  layColour(sheet, sheet, pigment, density.map(value => value * weight), ragged, 0.6);
  if (!second || chromaOf(pigment) < 9) return;
  const neighbour = [pigment[0] + (pigment[0] < 90 ? -26 : random([-36, 52])), pigment[1] * 0.9, pigment[2] + 4];
  const dropped = fieldOf(sheet, i => strength * body[i] * 0.75 * ramp(-flow[i] + 0.5 * bloom[i] * blooms, -0.15, 0.9));
  layColour(sheet, sheet, neighbour, dropped, ragged, 0.3);
  // Warm touches among cool ones make broken colour shimmer.
  const glints = dabbed && fieldOf(sheet, i => strength * body[i] * ramp(damp[i], -0.3, 0.9));
  if (dabbed) layDabs({ ...sheet, thin: 0.55 }, sheet, harmonised([28, 85, 86]), glints, ragged);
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
    const strokes = several(4, k => blotAt([across * random(-0.16, 0.16), down * (0.3 * k - 0.56)], across * random(0.62, 0.8), down * 0.19, 0.3 * rough));
    paintPuddle(strokes, pigment, 0.4, { level: true, fades: 0.3 });
  }
  if (hand.backdrop === "sky") {
    const inset = boxRing(across - least * 0.05, down - least * 0.05);
    paintPuddle([cutShort(inset, 12).map(warpOf(least * 2, least * 0.1 * rough))], pigment, 0.54, { fades: 0.15, cell: 2.8 });
  }
  if (hand.backdrop === "sun") {
    const middle = [random([-1, 1]) * (across - least * 0.52), least * 0.5 - down];
    const red = pigmentOf(palette.sun ?? "#dd4f35");
    paintPuddle([blotAt(middle, least * 0.3, least * 0.3, 0.02)], red, 0.8, { fades: 0.1, cell: 1.5, second: false, calm: 0.35 });
    for (const side of [-1, 1]) {
      const mist = blotAt([side * across * 0.35, middle[1] + least * (0.55 + 0.25 * side)], across * 0.6, least * 0.11, 0.5);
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
      const stalk = arcFrom([u * across, v * down], heading + random(-30, 30), least * random(0.35, 0.5), random(-50, 50), 6);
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

function footOf(sheet) {
  // The stretch of ground that the lowest part of a thing stands on.
  const [left, top, right, bottom] = sheet.box;
  const low = [];
  for (let y = bottom - (bottom - top) * 0.2; y < bottom; y += 2) {
    for (let x = left; x < right; x += 2) if (fieldAt(sheet, sheet.silhouette, [x, y]) > 0.5) low.push([x, y]);
  }
  const [from, , to] = low.length ? boundsOf([low]) : sheet.box;
  return { x: (from + to) / 2, y: bottom, half: Math.max((to - from) / 2, (right - left) * 0.22) };
}

function paintGround(sheet, rests, main) {
  if (!["shadow", "wash", "grass", "table"].includes(hand.ground) || rests === "air") return;
  if (rests === "underwater") return paintCurrents(sheet);
  const { x, y, half } = footOf(sheet);
  const deep = sheet.size * 0.035 + half * 0.09;
  const rough = mediumOf().uneven ? 0.5 : 0;
  const patch = (pigment, strength) =>
    paintPuddle([blotAt([x, y - deep * 0.1], half * 0.95 + sheet.size * 0.17, deep * 1.9, rough)], pigment, strength, { level: true, cell: 1.6, fades: 0.85 });
  if (rests === "water") {
    patch(harmonised(pigmentOf(palette.water ?? "#4f97bf")), 0.75);
    const ripples = several(7, k => flickAt([x + random(-0.2, 0.2) * half, y + deep * k * 0.3], 90, half * (1.7 - k * 0.2), deep * 0.16));
    return layRings(ripples, deeper(main, 0.3), 0.42);
  }
  const grassy = hand.ground === "grass" || (hand.ground === "wash" && rests === "soil");
  const green = harmonised(pigmentOf(palette.leaf ?? "#7aa648"));
  if (grassy) patch(green, 0.55);
  else if (hand.ground === "wash") patch(harmonised(pigmentOf(palette.ground ?? "#d2ac72")), 0.55);
  const [h, s, l] = shadePigment();
  const shade = [h, s, Math.min(l, paperPigment()[2] * 0.55)]; // darker than even a dark paper
  const options = { level: true, cell: 1.3, second: false, fades: 0.4 };
  paintPuddle([blotAt([x + half * 0.16, y - deep * 0.3], half * 1.02, deep, rough)], shade, 0.55, options);
  if (rough) layRings([flickAt([x + half * 0.05, y - deep * 0.12], 90, half * 1.6, deep * 0.4)], deeper(shade, 0.4), 0.3);
  if (grassy) paintGrass(x, y, half * 1.1 + sheet.size * 0.1, sheet.size, green);
}

function paintGrass(x, y, half, size, green) {
  for (const tint of [brighter(green, 0.2), deeper(green, 0.5)]) {
    const blades = several(3 + half / 22, () => {
      const root = [x + random(-half, half), y + size * random(-0.015, 0.05)];
      return several(random(2, 5), k => {
        const lean = random(-32, 32);
        return bandAlong(arcFrom([root[0] + k, root[1]], lean, size * random(0.04, 0.12), lean * 1.4, 5), t => (0.6 + size / 170) * (1 - t));
      });
    });
    layRings(blades.flat(), tint, 0.7);
  }
}

function paintCurrents({ box: [left, top, right, bottom], size }) {
  // Ripples and rising bubbles, round something that swims.
  const blue = harmonised(pigmentOf(palette.water ?? "#4f97bf"));
  const ripples = several(7, () => flickAt([random(left, right), random(top, bottom + size * 0.08)], 90, size * random(0.2, 0.45), size / 70, 25));
  const bubbles = several(6, () => {
    const ring = blotAt([random(left, right), top + size * random(-0.06, 0.2)], size * random(0.008, 0.024));
    return bandAlong([...ring, ring[0]], t => (0.5 + size / 250) * (0.4 + t));
  });
  layRings([...ripples, ...bubbles], blue, 0.5);
}
