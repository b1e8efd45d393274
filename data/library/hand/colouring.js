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

function paintFlat(sheet, paint) {
  const { area, pigment } = paint;
  const { density, inside } = hand.bleed ? mingled(sheet, paint) : paint;
  const whole = paint.seen.map(seen => seen + 0.2);
  if (hand.bleed) layWatercolour(sheet, area, pigment, density, inside);
  else if (hand.grain) layWatercolour(sheet, area, pigment, whole.map(() => 0.92 - 0.16 * hand.grain), whole, 2.5);
  else layCoats(area, pigment, whole.map(() => 1), whole, 1);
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
  const drops = several(14 * (hand.spatter ?? 0), () => {
    const radius = 0.7 + 0.075 * reach * random() ** 3;
    return blotAt(onward([x, y], random(360), reach * random(0.9, 1.45)), radius, radius, 0.5);
  });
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
  // Where a soaked wash has gathered at a lower edge, it runs down the page. A red one would look like blood.
  const [left, top, right, bottom] = sheet.box;
  const runny = paints.slice(0, 2).filter(({ pigment }) => pigment[0] > 22 && pigment[0] < 340);
  return several(7 * (hand.spatter ?? 0) * ramp(hand.bleed ?? 0, 0.4, 1), () => {
    const x = random(left, right);
    const start = evenly([[x, bottom], [x, top]], 2).find(point => fieldAt(sheet, sheet.silhouette, point) > 0.9);
    const paint = start && runny.find(({ area, seen }) => fieldAt(area, seen, [x, start[1] - 3]) > 0.5);
    return paint ? [[paint.pigment, [dripFrom(start, sheet.size)]]] : [];
  }).flat();
}

function dripFrom([x, y], size) {
  const [long, wide] = [size * random(0.06, 0.22), (0.8 + size / 250) * random(0.7, 1.3)];
  const stray = waverOf(0.12);
  const widthAt = t => wide * (1 + 3 * ramp(t, 0.22, -0.1) + 1.2 * ramp(t, 0.72, 0.93)) * Math.sqrt(ramp(t, 1, 0.93));
  return bandAlong(traced(30, t => [x, y - 2 + t * long]), widthAt, (_, k) => wide * (stray(k) - 1));
}
