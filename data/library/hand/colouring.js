// Laying a thing's colours, from the first wash to the last drop.

function paintPlates(sheet, plates) {
  const inLayer = layer => plates.filter(plate => plate.layer === layer);
  sheet.shadow = shadowOf(sheet);
  sheet.untoned = new Float32Array(sheet.shadow.length).fill(1);
  for (const { area, seen } of inLayer("tone")) fieldOf(area, (i, j) => (sheet.untoned[i] *= 1 - 0.85 * seen[j]));
  paintRuns(sheet, plates);
  reservePaper(sheet);
  for (const plate of inLayer("solid")) paintSolid(sheet, plate);
  for (const plate of inLayer("tone")) paintTone(sheet, plate);
  for (const plate of inLayer("solid")) if (plate.broad && mediumOf().uneven) dropIn(sheet, plate);
  paintShade(sheet, inLayer("solid"));
}

function paintMarks(sheet, plates) {
  // Eyes, seeds and whiskers go on last, and stay strong and sharp in every hand.
  for (const { area, pigment, seen } of plates.filter(plate => plate.layer === "mark")) {
    const density = fieldOf(area, i => 0.97 - mediumOf().uneven * 0.16 * (1 + sheet.frill[i]));
    layCoats(area, pigment, density, seen, 8);
  }
}

function paintRuns(sheet, plates) {
  // On soaked paper a colour spreads far beyond its shape, from the places where its edge is lost.
  const soak = 2 * (hand.bleed ?? 0) - 1;
  if (soak <= 0) return;
  const amountOf = plate => plate.share * chromaOf(plate.pigment);
  const colourful = plates.filter(plate => plate.broad && plate.pigment[2] < 88); // white is only paper
  colourful.sort((a, b) => amountOf(b) - amountOf(a));
  const spots = [];
  for (let run = 0; run < 3 && colourful.length; run++) {
    const { area, seen, pigment, share } = colourful[run === 2 ? 0 : run % colourful.length];
    const promise = at =>
      fieldAt(area, seen, at) *
      (0.4 + fieldAt(sheet, sheet.lost, at)) *
      Math.min(Math.hypot(...at), ...spots.map(spot => dist(...spot, ...at)));
    const tries = several(60, () => spotIn(area));
    const spot = tries.reduce((best, at) => (promise(at) > promise(best) ? at : best));
    spots.push(spot);
    const reach = sheet.size * (0.1 + 0.1 * soak + 0.25 * Math.sqrt(Math.min(share, 0.1)));
    const tint = [pigment[0], pigment[1], Math.max(pigment[2], 48)];
    // A grey or a yellow thing is easily lost in its own run, so those are thinner.
    const strength = (0.2 + 0.25 * soak) * (chromaOf(tint) < 20 || yellownessOf(tint) > 0.5 ? 0.6 : 1);
    paintPuddle([blotAt(spot, reach, reach * 0.9, 0.9)], tint, strength, { fades: 0.75, cell: 2.6, second: false });
  }
}

function reservePaper(sheet) {
  // Watercolour is clear, so whatever lies behind a thing is first covered with the paper's colour.
  if (!hand.bleed) return layCoats(sheet, barePaper(), sheet.silhouette, null, 1);
  const core = blurred(sheet, sheet.silhouette, sheet.size / 22);
  const cover = fieldOf(sheet, i => 1 - sheet.lost[i] * ramp(core[i], 0.95, 0.45));
  layCoats(sheet, barePaper(), cover, sheet.silhouette, 12);
}

function paintSolid(sheet, plate) {
  const { area, pigment, seen, broad } = plate;
  const { strength, uneven, blooms, rim } = mediumOf();
  const { light = 0, bleed = 0, loose = 0, grain = 0 } = hand;
  const { turn, flow, frill, tooth, bloom, lost } = sheet;
  // Three blurs of the shape: to find its rim, to tell where it is stout, and for how far it creeps.
  const near = blurred(area, seen, 3);
  const around = broad && loose ? blurred(area, seen, sheet.size / 25) : seen;
  const spread = broad && bleed ? blurred(area, seen, sheet.size * (0.03 + 0.11 * bleed)) : seen;
  // Small shapes and dark ones are painted from a fuller brush.
  const extra = broad ? 0.1 * ramp(pigment[2], 30, 12) : 0.15 + 0.25 * ramp(pigment[2], 45, 15);
  const load = uneven ? Math.min(strength + extra, 0.95) : 1;
  const [inside, presence] = several(2, () => new Float32Array(seen.length));
  const density = fieldOf(area, (i, j) => {
    if (spread[j] < 0.004 && !seen[j]) return 0;
    const stout = ramp(around[j], 0.35, 0.55);
    // A quick brush leaves slivers of paper between colours, and skips over the tooth in the light.
    const sliver = broad ? loose * 2 * ramp(frill[i] - flow[i], 0, 0.9) * (1 - near[j]) * stout : 0;
    const skip = broad ? grain * loose * ramp(0.15 * frill[i] - turn[i] + 0.3 * tooth[i], 0.55, 1) * 1.6 * stout : 0;
    const creep = broad ? lost[i] * ramp(spread[j] * (1 + 0.25 * frill[i]), 0.01, 0.7) : 0;
    const wetness = broad ? lost[i] * ramp(spread[j], 0.15, 0.45) : 0; // a stem is too thin to melt
    const runs = creep > 0.035;
    inside[j] = runs ? 1 : (uneven ? seen[j] : seen[j] + 0.2) - sliver - skip;
    presence[j] = runs ? Math.min(seen[j] * (1 - 0.72 * wetness) + creep * (1.15 - 0.45 * seen[j]), 1) : 1;
    const modelled = uneven && broad ? 1 + light * (0.9 - 0.45 * uneven) * Math.min(turn[i] * seen[j] - 0.1, 0.2) : 1;
    const dried = 1 + (broad ? 1 : 0.4) * (0.3 * uneven * flow[i] + 0.62 * blooms * bloom[i]);
    const pooled = rim * 0.5 * (1 - near[j]) * (1 - wetness) * seen[j] * (1 + 0.6 * frill[i]);
    return presence[j] * (load * modelled * dried * (uneven ? sheet.untoned[i] : 1) + pooled);
  });
  Object.assign(plate, { inside, presence, near }); // for what is dropped into this wash
  // An undercoat keeps the paper from showing between dabs.
  if (hand.fill === "dabs")
    layCoats(
      area,
      pigment,
      density.map(() => 0.75),
      seen,
      4,
    );
  if (uneven || grain || bleed) layColour(sheet, area, pigment, density, inside);
  else layCoats(area, pigment, density, inside, 1);
}

function paintTone(sheet, { area, pigment, seen }) {
  const { strength, uneven } = mediumOf();
  if (!uneven) return layCoats(area, pigment, seen, null, 1);
  const density = fieldOf(
    area,
    (i, j) =>
      seen[j] *
      (strength + 0.1) *
      (1 + 0.25 * uneven * sheet.flow[i] + 0.4 * (hand.light ?? 0) * Math.min(sheet.turn[i], 0)),
  );
  layColour(sheet, area, pigment, density, null, 0.5);
}

function dropIn(sheet, { area, pigment, natural, isDyed, inside, presence, near, seen, share }) {
  // While a wash is wet, a deeper colour is dropped into its shade, and a sunnier one into its light.
  const { strength, uneven, blooms, rim } = mediumOf();
  const { turn, flow, damp, bloom, frill, lost, untoned } = sheet;
  const light = hand.light ?? 0;
  const pale = (1 - 0.55 * ramp(pigment[2], 75, 95)) * (1 - 0.3 * ramp(pigment[2], 45, 25));
  if (share > 0.02 && uneven > 0.4 && chromaOf(pigment) > 14) {
    const sunny = fieldOf(
      area,
      (i, j) => presence[j] * untoned[i] * uneven * 0.45 * ramp(-flow[i] - 0.3 * turn[i], 0, 1),
    );
    layColour(sheet, area, brighter(pigment, pigment[0] > 70 ? 1 : 0.55), sunny, inside, 0);
  }
  const deep = fieldOf(area, (i, j) => {
    if (!presence[j]) return 0;
    const depth =
      light * (1 - 0.45 * uneven) * turn[i] * seen[j] +
      uneven * (0.6 * flow[i] + 0.06 * frill[i]) +
      0.55 * blooms * bloom[i];
    // A second coat, laid when the first is dry, ends in a line of its own.
    const second = depth + 0.1 * frill[i] + 0.25 * damp[i];
    const recoated = rim * (1 - lost[i]) * ramp(second, 0.1, 0.12) * (0.13 + 0.08 * ramp(second, 0.22, 0.12));
    const pooled = rim * 0.55 * (1 - near[j]) * (1 - lost[i]) * seen[j];
    const amount = 0.72 * ramp(depth, -0.15, 1.1) + recoated + 0.35 * sheet.shadow[i] + pooled;
    return presence[j] * pale * (0.5 + 0.5 * untoned[i]) * strength * amount;
  });
  layColour({ ...sheet, dabOpacity: 0.58 }, area, deeper(pigment, 0.48), deep, inside);
  if (hand.colours === "ink" && isDyed && chromaOf(natural) > 12) {
    const stain = fieldOf(area, (i, j) => presence[j] * (0.12 + 0.5 * ramp(-0.3 * turn[i] - 0.7 * flow[i], -0.5, 0.5)));
    layColour(sheet, area, [natural[0], natural[1] * 0.8, natural[2]], stain, inside, 0.5);
  }
}

function shadowOf(sheet) {
  // The shape of the shade, which has a dry edge in some places and a melted one in others.
  const { turn, frill, flow, lost, silhouette } = sheet;
  const { uneven, melts } = mediumOf();
  const light = hand.light ?? 0;
  const from = 0.56 - 0.3 * light;
  return fieldOf(sheet, i => {
    if (!light || silhouette[i] < 0.5) return 0;
    const soft = 0.03 + melts * (uneven < 0.4 ? 1 : ramp(flow[i], -0.2, 0.6));
    return (
      (0.3 + 0.3 * light) * (1 - 0.8 * lost[i]) * ramp(turn[i] + 0.16 * uneven * frill[i], from - soft / 4, from + soft)
    );
  });
}

function paintShade(sheet, solids) {
  // One cool glaze over all the colours ties them to one light. It is thinnest on yellows, which it muddies.
  if (!hand.light) return;
  const density = sheet.shadow.map(depth => depth * 0.42);
  for (const { area, seen, pigment } of solids) {
    const yellow = yellownessOf(pigment);
    if (yellow) fieldOf(area, (i, j) => (density[i] *= 1 - 0.65 * yellow * seen[j]));
  }
  if (hand.fill === "dabs") layDabs({ ...sheet, dabOpacity: 0.36 }, sheet, shadePigment(), density, sheet.silhouette);
  else layColour(sheet, sheet, shadePigment(), density, sheet.silhouette, 0);
}

function paintSpatter(sheet, plates) {
  // Flicks of a loaded brush, each a trail of fine drops with a few fat ones.
  const [left, top, right, bottom] = sheet.box;
  for (let flick = 0; flick < 6 * (hand.spatter ?? 0); flick++) {
    const { pigment } = plates[flick % Math.min(plates.length, 3)];
    const heading = random(360);
    const drops = several(4 + sheet.size / 22, () => {
      const [u, v] = onward([0, 0], heading + randomGaussian(0, 16), random(0.42, 0.72));
      return blotAt(
        [u * (right - left), v * (bottom - top)],
        0.6 + (1 + sheet.size / 90) * random() ** 5,
        undefined,
        0.4,
      );
    });
    layRings(drops, deeper(pigment, 0.15), random(0.3, 0.6));
  }
}
