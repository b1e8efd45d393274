// A thing's washes: where they are strong, where they mingle, and the glazes over them.

function planWashes(sheet) {
  // What all the paints share. `load` is the strength of the first wash, `glazed` that of the later coats in the
  // shade, and `wet` where neighbouring colours run together. `cooled` is filled as each paint is laid.
  const { strength, uneven, blooms, rim, melts, glazes } = mediumOf();
  const { turn, seam, firm, flow, damp, frill, bloom, lost, silhouette } = sheet;
  const light = hand.light ?? 0;
  const [facets, touches] = [facetsOf(sheet), touchesOf(sheet)];
  const [load, glazed, wet, cooled] = several(4, () => new Float32Array(turn.length));
  const brushy = hand.colours === "ink" ? 0.3 : 0.06; // ink is laid in single strokes, each with its own tone
  const wettest = 0.4 + 0.6 * ramp(sheet.size, 40, 260);
  eachCell(sheet, i => {
    const free = 1 - firm[i];
    wet[i] = free * wettest * Math.max(lost[i], 0.8 * melts * ramp(damp[i], 0, 0.7));
    load[i] = strength * (1 + 0.3 * uneven * flow[i] + 0.65 * blooms * bloom[i]);
    if (!silhouette[i]) return;
    // Each coat has a dry edge in some places and a melted one in others.
    const soft = 0.02 + 0.5 * Math.max(wet[i], melts * ramp(flow[i], 0, 0.6));
    const first = coatOf(turn[i] - 0.3 * facets[i] + 0.05 * frill[i] + 0.34, soft);
    const second = coatOf(turn[i] + 0.3 * facets[i] + 0.05 * frill[i] - 0.16, soft);
    const third = coatOf(turn[i] - 0.2 * facets[i] + 0.06 * frill[i] + 0.35 * seam[i] + 0.25 * damp[i] - 0.72, soft);
    const touched = free * glazes * touches[i] * (1 - 0.5 * wet[i]);
    const lit = 1 + light * (0.34 * Math.min(turn[i], 0.2) + 0.28 * (first - 1)) + brushy * facets[i];
    const pooled = rim * 0.3 * seam[i] * (1 - wet[i]) * (1 + 0.8 * frill[i]);
    load[i] = 1.04 * firm[i] + free * (load[i] * lit + pooled) + 0.3 * Math.min(touched, 1.5);
    const shade = light * glazes * (0.42 * second * (1 + 0.6 * flow[i]) + 0.9 * third);
    const coats = Math.max((0.3 + 0.7 * free) * shade + 0.22 * touched, 0);
    glazed[i] = coats / (0.85 + 0.55 * coats);
  });
  Object.assign(sheet, { load, glazed, wet, cooled, spared: sparedPaperOf(sheet, facets) });
}

function sparedPaperOf(sheet, facets) {
  // The brush goes round the brightest places, and leaves slivers of paper between one part and the next.
  const { turn, seam, firm, flow, frill, tooth, silhouette } = sheet;
  const { light = 0, loose = 0, grain = 0 } = hand;
  const { spares } = mediumOf();
  const inky = hand.colours === "ink" ? 0.1 : 0;
  const glint = 1.3 - inky - spares * (0.62 * light + 0.3 * loose) - 0.25 * light * Math.min(spares, 1 - spares);
  const slivers = (0.45 + loose) * spares * ramp(sheet.size, 40, 260); // a small thing has little to spare
  return fieldOf(sheet, i => {
    if (!silhouette[i]) return 0;
    const gaps = 0.1 * frill[i] + 0.2 * grain * tooth[i] - 0.45 * facets[i] * Math.abs(facets[i]);
    const bright = Math.min(-turn[i], 0.5 - 0.15 * turn[i]) + gaps - 0.5 * seam[i];
    const sliver = seam[i] * slivers * ramp(0.5 * frill[i] - flow[i] - 0.5 * turn[i], 0, 0.7);
    return (1 - firm[i]) * Math.max(ramp(bright, glint - 0.05, glint + 0.05), ramp(sliver, 0.25, 0.45));
  });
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

function mannersOf({ pigment, share }) {
  // How a paint behaves, each from 0 to 1. Only a `rich` one has room for other paints to mingle with it.
  const { uneven } = mediumOf();
  const [isRich, isInk] = [share > 0.03, hand.colours === "ink"];
  const [vivid, dark, yellow] = [ramp(chromaOf(pigment), 14, 50), ramp(pigment[2], 48, 26), yellownessOf(pigment)];
  const mingles = isRich && !isInk ? 0.45 + 0.55 * uneven : 0;
  const body = isInk && vivid ? 0.78 : 1; // beside ink, colour is only a stain
  return {
    isRich,
    dark,
    mingles,
    body,
    warms: mingles * (0.85 - 0.3 * dark),
    cools: mingles * uneven ** 0.5 * (1 - 0.85 * vivid) * (1 - 0.8 * yellow),
    shades: body * (1 - 0.25 * yellow * ramp(pigment[0], 36, 46)),
    // A dull, deep colour is thinned, so that light comes back through it. A black stays dark even in the light.
    thins: 0.5 * (1 - 0.9 * vivid) * (0.3 + 0.7 * ramp(pigment[2], 14, 34)),
    holds: dark * (isRich ? 0.25 : 0.7),
  };
}

function paintWash(sheet, paint) {
  // While a broad wash is wet, a sunnier paint is dropped into its lights, and in its shade it gives way to a
  // cool one. A deeper paint is glazed over it. Paints add up as their squares do, and hence the roots.
  const { area, pigment, tube, lean } = paint;
  const { load, spared, glazed, cooled, turn, flow, damp, bloom, firm, seam, tooth } = sheet;
  const { isRich, dark, mingles, body, warms, cools, shades, thins, holds } = mannersOf(paint);
  const { seen, density, inside } = mingled(sheet, paint);
  const [blooms, light, granulates] = [mediumOf().blooms, hand.light ?? 0, 0.14 * (hand.grain ?? 0)];
  const [own, sunny, shady] = several(3, () => new Float32Array(seen.length));
  eachCell(area, (i, j) => {
    if (!seen[j]) return;
    const painted = 1 - spared[i] * (1 - 0.4 * dark);
    const free = (1 - firm[i]) * (1 - 0.8 * dark * seam[i]); // a narrow dark is part of the drawing
    const drift = 0.65 * damp[i] + 0.8 * light * turn[i] - 0.5 * lean[j] + granulates * tooth[i];
    const warm = warms * free * ramp(drift, 0.2, -1);
    const cool = cools * free * ramp(0.6 * light * turn[i] - 0.9 * flow[i] + granulates * tooth[i], 0, 0.9);
    const dropped = mingles * free * ramp(drift + 0.5 * flow[i] + blooms * bloom[i], 0, 1.4);
    const thinned = density[j] - thins * free * Math.max(density[j] - 0.46, 0);
    const first = thinned * (load[i] + holds * Math.max(1 - load[i], 0)) * painted * body;
    const depth = (0.27 * seen[j] + 0.62 * thinned) * painted * shades;
    own[j] = first * (1 - 0.75 * warm) * (1 - 0.6 * cool) + depth * glazed[i] * (isRich ? 0.1 : 0.7);
    sunny[j] = Math.sqrt(warm) * (first + 0.05 * seen[j] * painted);
    shady[j] = Math.min(depth * (Math.sqrt(glazed[i] + 0.45 * dropped + 0.01) - 0.1), 0.78);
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
    return layCoats(sheet, deeper(shadePigment(), 0.5), shape.map(() => 0.25 + 0.15 * light), shape, 20);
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
