// Laying a thing's colours, from the first wash to the last drop.

function paintColours(sheet, paints) {
  paintRuns(sheet, paints);
  reservePaper(sheet, paints[0].pigment);
  if (mediumOf().uneven) planWashes(sheet);
  // Watercolour is laid from light to dark.
  const ordered = paints.toSorted((a, b) => b.tube[2] - a.tube[2]);
  if (!mediumOf().uneven) for (const paint of ordered) paintFlat(sheet, paint);
  else if (hand.fill === "dabs") paintDabs(sheet, ordered);
  else for (const paint of ordered) paintWash(sheet, paint);
  paintShade(sheet, paints);
}

function reservePaper(sheet, main) {
  // Watercolour is clear, so whatever lies behind a thing is first covered with the paper's colour.
  // That stands out a little round a dark thing on dark paper.
  const { silhouette, lost, firm, flow } = sheet;
  if (paperPigment()[2] < 35 && main[2] < 35) {
    const halo = blurred(sheet, silhouette, 4).map((near, i) => near * (3 + 1.5 * flow[i]));
    layCoats(sheet, barePaper(), halo.map(() => 1), halo, 1);
  }
  if (!hand.bleed) return layCoats(sheet, barePaper(), silhouette, null, 1);
  const core = blurred(sheet, silhouette, sheet.size / 22);
  const cover = fieldOf(sheet, i => 1 - 0.6 * lost[i] * ramp(core[i], 0.95, 0.45) * (1 - firm[i]));
  layCoats(sheet, barePaper(), cover, silhouette, 6);
}

function planWashes(sheet) {
  // What all the paints share. `load` is the strength of the first wash, `spared` the paper that it leaves,
  // `glazed` the later coats in the shade, and `wet` where neighbouring colours run together.
  const { strength, uneven, blooms, rim, melts, spares, glazes } = mediumOf();
  const { light = 0, loose = 0, grain = 0 } = hand;
  const { turn, seam, firm, flow, damp, frill, tooth, bloom, lost, silhouette } = sheet;
  const [facets, touches] = [facetsOf(sheet), touchesOf(sheet)];
  const [load, spared, glazed, wet] = several(4, () => new Float32Array(turn.length));
  // Ink is laid in single strokes, each with its own tone, and leaves more paper than colour does.
  const brushy = hand.colours === "ink" ? 1 : 0;
  const glint = 1.3 - 0.1 * brushy - spares * (0.62 * light + 0.3 * loose) - 0.25 * light * Math.min(spares, 1 - spares);
  const room = ramp(sheet.size, 40, 260); // a small thing has little to spare
  const slivers = (0.45 + loose) * spares * room;
  eachCell(sheet, i => {
    const free = 1 - firm[i];
    wet[i] = free * (0.4 + 0.6 * room) * Math.max(lost[i], 0.8 * melts * ramp(damp[i], 0, 0.7));
    load[i] = strength * (1 + 0.3 * uneven * flow[i] + 0.65 * blooms * bloom[i]);
    if (!silhouette[i]) return;
    // Each coat has a dry edge in some places and a melted one in others.
    const soft = 0.02 + 0.5 * Math.max(wet[i], melts * ramp(flow[i], 0, 0.6));
    const first = coatOf(turn[i] - 0.3 * facets[i] + 0.05 * frill[i] + 0.34, soft);
    const second = coatOf(turn[i] + 0.3 * facets[i] + 0.05 * frill[i] - 0.16, soft);
    const third = coatOf(turn[i] - 0.2 * facets[i] + 0.06 * frill[i] + 0.35 * seam[i] + 0.25 * damp[i] - 0.72, soft);
    const lit = 1 + light * (0.34 * Math.min(turn[i], 0.2) + 0.28 * (first - 1)) + (0.06 + 0.24 * brushy) * facets[i];
    const pooled = rim * 0.3 * seam[i] * (1 - wet[i]) * (1 + 0.8 * frill[i]);
    load[i] = 1.04 * firm[i] + free * (load[i] * lit + pooled);
    const shade = light * (0.42 * second * (1 + 0.6 * flow[i]) + 0.9 * third);
    touches[i] *= free * glazes * (1 - 0.5 * wet[i]);
    const coats = (0.3 + 0.7 * free) * glazes * shade + 0.22 * touches[i];
    glazed[i] = coats / (0.85 + 0.55 * coats);
    load[i] += 0.3 * Math.min(touches[i], 1.5);
    // The brush goes round the brightest places, and leaves slivers of paper between one part and the next.
    const gaps = 0.1 * frill[i] + 0.2 * grain * tooth[i] - 0.45 * facets[i] * Math.abs(facets[i]);
    const bright = Math.min(-turn[i], 0.5 - 0.15 * turn[i]) + gaps;
    const sliver = seam[i] * slivers * ramp(0.5 * frill[i] - flow[i] - 0.5 * turn[i], 0, 0.7);
    spared[i] = free * Math.max(ramp(bright - 0.5 * seam[i], glint - 0.05, glint + 0.05), ramp(sliver, 0.25, 0.45));
  });
  Object.assign(sheet, { load, spared, glazed, wet, cooled: new Float32Array(turn.length) });
}

function coatOf(depth, soft) {
  // A coat of paint that lies where `depth` is above 0. If its edge is hard, pigment gathers there.
  return depth < -soft ? 0 : ramp(depth, -soft, soft) * (1 + 0.45 * ramp(depth + soft, 0.17, 0.04));
}

function mingled(sheet, { area, seen, density, isBroad }) {
  // A paint's `seen` and `density` when it has run into its neighbours, and out over the damp paper.
  const { silhouette, wet, lost, flow, frill, firm } = sheet;
  const bleed = hand.bleed ?? 0;
  if (!isBroad) return { seen, density, inside: fieldOf(area, i => silhouette[i]) };
  const reach = sheet.size * (0.04 + 0.07 * bleed);
  const spread = blurred(area, density, reach);
  const [present, laid] = [seen.slice(), density.slice()];
  const full = density.reduce((most, value) => Math.max(most, value), 0.1) * 0.85;
  const inside = fieldOf(area, (i, j) => {
    if (!spread[j]) return silhouette[i];
    const near = (spread[j] / full) * (1 + 0.3 * frill[i]);
    const crept = lost[i] * near * (1 + 0.6 * flow[i]) - 0.1;
    const mixed = 0.55 * (wet ? wet[i] : lost[i]) * ramp(near, 0.1, 0.4) * silhouette[i];
    const outside = (1 - silhouette[i]) * (crept > 0 ? 0.2 + 1.1 * crept + 0.14 * ramp(crept, 0.06, 0) : 0);
    const arrived = (1 - firm[i]) * (mixed * Math.min(near, 1) + outside);
    present[j] = seen[j] * (1 - mixed) + arrived;
    laid[j] = density[j] + mixed * (spread[j] - density[j]) + outside * full * 0.85;
    return Math.max(silhouette[i], 0.5 + 12 * crept);
  });
  return { seen: present, density: laid, inside: inside.map(value => Math.min(value, 1)) };
}

function paintFlat(sheet, paint) {
  const { area, pigment } = paint;
  const { density, inside } = hand.bleed ? mingled(sheet, paint) : paint;
  const whole = paint.seen.map(seen => seen + 0.2);
  if (hand.bleed) layWatercolour(sheet, area, pigment, density, inside);
  else if (hand.grain) layWatercolour(sheet, area, pigment, whole.map(() => 0.94), whole);
  else layCoats(area, pigment, whole.map(() => 1), whole, 1);
}

function paintWash(sheet, paint) {
  // While a broad wash is wet, a sunnier paint is dropped into its lights, and in its shade it gives way to a
  // cool one. A deeper paint is glazed over it. Paints add up as their squares do, and hence the roots.
  const { area, pigment, tube, share, lean } = paint;
  const { load, spared, glazed, cooled, turn, flow, damp, bloom, firm, seam, tooth } = sheet;
  const { uneven, blooms } = mediumOf();
  const { seen, density, inside } = mingled(sheet, paint);
  const [isRich, isInk] = [share > 0.03, hand.colours === "ink"];
  const mingles = isRich && !isInk ? 0.45 + 0.55 * uneven : 0;
  const vivid = ramp(chromaOf(pigment), 14, 50);
  const yields = mingles * uneven ** 0.5 * (1 - 0.85 * vivid) * (1 - 0.8 * yellownessOf(pigment));
  const water = isInk && vivid ? 0.78 : 1;
  const dark = ramp(pigment[2], 48, 26);
  const holds = dark * (isRich ? 0.25 : 0.7);
  const shades = water * (1 - 0.25 * yellownessOf(pigment) * ramp(pigment[0], 36, 46));
  const thins = 0.5 * (1 - 0.9 * vivid) * (0.3 + 0.7 * ramp(pigment[2], 14, 34));
  const parts = 0.14 * (hand.grain ?? 0);
  const [own, sunny, shady] = several(3, () => new Float32Array(seen.length));
  eachCell(area, (i, j) => {
    if (!seen[j]) return;
    const painted = 1 - spared[i] * (1 - 0.4 * dark);
    const free = (1 - firm[i]) * (1 - 0.8 * dark * seam[i]); // a narrow dark is part of the drawing
    const drift = 0.65 * damp[i] + 0.8 * turn[i] - 0.5 * lean[j] + parts * tooth[i];
    const warm = (0.85 - 0.3 * dark) * mingles * free * ramp(drift, 0.2, -1);
    const cool = yields * free * ramp(0.6 * turn[i] - 0.9 * flow[i] + parts * tooth[i], 0, 0.9);
    const dropped = mingles * free * ramp(drift + 0.5 * flow[i] + blooms * bloom[i], 0, 1.4);
    // A dark colour is thinned, so that light still comes back through it and its shade can be darker.
    const thinned = density[j] - thins * free * Math.max(density[j] - 0.46, 0);
    const first = thinned * (load[i] + holds * Math.max(1 - load[i], 0)) * painted * water;
    const depth = painted * (0.27 * seen[j] + 0.62 * thinned) * shades;
    own[j] = first * (1 - 0.75 * warm) * (1 - 0.6 * cool) + depth * glazed[i] * (isRich ? 0.1 : 0.7);
    sunny[j] = Math.sqrt(warm) * (first + 0.05 * seen[j] * painted);
    shady[j] = Math.min(depth * (Math.sqrt(Math.max(glazed[i] + 0.45 * dropped, 0) + 0.01) - 0.1), 0.78);
    cooled[i] += Math.sqrt(cool) * ramp(cool, 0, 0.12) * depth * load[i];
  });
  const neighbours = neighboursOf(pigment);
  if (mingles) layColour(sheet, area, fromTheTube(neighbours.sunny), sunny, inside, 0.1);
  layColour(sheet, area, tube, own, inside);
  if (isRich) layColour(sheet, area, neighbours.shady, shady, inside, 0.6);
}

function paintShade(sheet, paints) {
  // One cool glaze over all the colours ties them to one light. It is thinnest on yellows, which it muddies.
  const { turn, silhouette, glazed, spared, cooled } = sheet;
  const light = hand.light ?? 0;
  if (!glazed) {
    const shape = fieldOf(sheet, i => light && Math.min(silhouette[i], 0.5 + 4 * (turn[i] - 0.55 + 0.4 * light)));
    return layCoats(sheet, shadePigment(), shape.map(() => 0.14 + 0.14 * light), shape, 7);
  }
  if (hand.colours === "ink") return;
  const density = fieldOf(sheet, i => light * 0.3 * ramp(glazed[i], 0, 0.45) * (1 - spared[i]));
  for (const { area, seen, pigment } of paints) {
    const thinner = 0.4 * ramp(chromaOf(pigment), 10, 40) + 0.45 * yellownessOf(pigment);
    if (thinner) eachCell(area, (i, j) => (density[i] *= 1 - thinner * seen[j]));
  }
  eachCell(sheet, i => (density[i] = Math.sqrt(density[i] ** 2 + cooled[i] ** 2)));
  const [h, s, l] = shadePigment();
  const clear = [hueToward(h, 222, 12), Math.min(1.8 * s, 46), l];
  if (hand.fill === "pencil") layPencil(sheet, sheet, clear, density, silhouette);
  else layWatercolour(sheet, sheet, clear, density, silhouette, 0.3);
}

function paintRuns(sheet, paints) {
  // On soaked paper a colour spreads far beyond its shape, from the places where its edge is lost.
  const soak = 2 * (hand.bleed ?? 0) - 1;
  if (soak <= 0) return;
  const amountOf = paint => paint.share * (3 + chromaOf(paint.pigment));
  const [main, next = main] = paints.toSorted((a, b) => amountOf(b) - amountOf(a));
  const spots = [];
  for (const [turn, { area, seen, pigment }] of [main, next.isBroad ? next : main, main].entries()) {
    const promise = at =>
      fieldAt(area, seen, at) *
      (0.5 + fieldAt(sheet, sheet.lost, at)) *
      Math.min(Math.hypot(...at), ...spots.map(spot => dist(...spot, ...at)));
    const spot = several(60, () => spotIn(area)).reduce((best, at) => (promise(at) > promise(best) ? at : best));
    spots.push(spot);
    // A run is paler than its thing, and may be of a neighbouring hue, so that the thing is not lost in it.
    const { sunny, shady } = neighboursOf(pigment);
    const [h, s] = [chromaOf(pigment) < 12 ? shady : pigment, pigment, random([sunny, shady])][turn];
    paintRun(spot, sheet.size * (0.14 + 0.14 * soak) * random(0.85, 1.2), [h, Math.min(s, h < 60 ? 68 : h < 170 ? 34 : 48), 46], 0.24 + 0.18 * soak);
  }
}

function paintRun([x, y], reach, pigment, strength) {
  // A puddle that thins as it spreads, and dries with a frilled rim. Drops lie scattered beyond it.
  const sheet = sheetOver([x - 1.5 * reach, y - 1.5 * reach, x + 1.5 * reach, y + 1.5 * reach], 2.2, 3 * reach);
  const { flow, frill, damp, bloom, columns, rows } = sheet;
  const depth = fieldOf(sheet, (i, _, column, row) => {
    const out = 3 * Math.sqrt((column / columns - 0.5) ** 2 + (row / rows - 0.5) ** 2);
    return 1 - out + (0.42 * flow[i] + 0.07 * frill[i]) * ramp(out, 1.5, 1.1);
  });
  const density = fieldOf(sheet, i => {
    const rim = ramp(damp[i], -0.5, 0.2) * (0.42 + 0.35 * ramp(depth[i], 0.08, 0));
    return depth[i] > 0 ? strength * (rim + 0.75 * depth[i]) * (1 + 0.9 * bloom[i]) : 0;
  });
  layColour(sheet, sheet, pigment, density, depth.map(value => 0.5 + 5 * value), 0.5);
  const drops = several(14 * (hand.spatter ?? 0), () =>
    blotAt(onward([x, y], random(360), reach * random(0.9, 1.45)), 0.7 + 0.075 * reach * random() ** 3, undefined, 0.5),
  );
  layRings(drops, pigment, strength * 0.8);
}

function paintSpatter(sheet, paints) {
  // Flicks of a loaded brush, each a trail of fine drops with a few fat ones.
  const [left, top, right, bottom] = sheet.box;
  const flicks = several(Math.ceil(6 * (hand.spatter ?? 0)), flick => {
    const heading = random(360);
    const drops = several(4 + sheet.size / 22, () => {
      const [u, v] = onward([0, 0], heading + randomGaussian(0, 16), random(0.42, 0.72));
      const radius = 0.6 + (1 + sheet.size / 90) * random() ** 5;
      return blotAt([u * (right - left), v * (bottom - top)], radius, radius, 0.4);
    });
    return [paints[flick % Math.min(paints.length, 2)].pigment, drops];
  });
  layByColour([...flicks, ...dripsOf(sheet, paints)], 0.45);
}

function dripsOf(sheet, paints) {
  // Where a soaked wash has gathered at a lower edge, it runs down the page.
  const [left, top, right, bottom] = sheet.box;
  const count = 7 * (hand.spatter ?? 0) * ramp(hand.bleed ?? 0, 0.4, 1);
  return several(count, () => {
    const column = evenly([[0, bottom], [0, top]], 2);
    const x = random(left, right);
    const [, y] = column.find(([, y]) => fieldAt(sheet, sheet.silhouette, [x, y]) > 0.9) ?? [];
    const paint = paints.slice(0, 2).find(({ area, seen }) => fieldAt(area, seen, [x, y - 3]) > 0.5);
    if (!paint || Math.abs(paint.pigment[0] - 187) > 165) return []; // a red one would look like blood
    const [long, wide, stray] = [sheet.size * random(0.06, 0.22), (0.8 + sheet.size / 250) * random(0.7, 1.3), waverOf(0.2)];
    const widthAt = t => wide * (1 + 3 * ramp(t, 0.22, -0.1) + 1.2 * ramp(t, 0.72, 0.93)) * Math.sqrt(ramp(t, 1, 0.93));
    const drip = bandAlong(traced(30, t => [x, y - 2 + t * long]), widthAt, (_, k) => wide * (stray(k) - 1));
    return [[paint.pigment, [drip]]];
  }).flat();
}
