// A thing in dabs: touches of neighbouring colours, side by side, that mix only in the eye.

function paintDabs(sheet, paints) {
  // A thin wash holds the drawing. Broad dabs go over it, and then smaller ones that find the edges.
  const { turn, firm, spared, load } = sheet;
  for (const paint of paints) {
    const { area, tube } = paint;
    const { density, inside } = mingled(sheet, paint);
    const thin = i => (paint.isBroad ? 0.72 * load[i] * (1 - spared[i]) + 0.12 * turn[i] : 0.9);
    layCoats(area, tube, fieldOf(area, (i, j) => density[j] * Math.max(thin(i), firm[i])), inside, 9);
    if (!paint.isBroad) continue;
    const tints = brokenColoursOf(paint);
    const long = constrain(sheet.size / 13, 8, 34);
    const dabs = [...dabsOn(sheet, paint, long, 0.36), ...dabsOn(sheet, paint, long * 0.5, 0.62)];
    tints.forEach((tint, k) => {
      const own = dabs.filter(({ depth }) => constrain(Math.floor(depth * tints.length), 0, tints.length - 1) === k);
      layInTurns(own.map(dab => dab.ring), tint, 0.5);
    });
    layRings(accentsOn(sheet, paint, long * 0.7), neighboursOf(paint.pigment).shady, 0.6);
  }
}

function accentsOn(sheet, { area, seen }, long) {
  // Narrow dark touches where parts meet, and mostly in the shade. They keep the drawing from dissolving.
  const { seam, turn, firm } = sheet;
  return scatteredIn(area, long * 0.3).flatMap(middle => {
    const i = cellAt(sheet, middle);
    const isDue = fieldAt(area, seen, middle) > 0.4 && seam[i] > 0.45 && firm[i] < 0.6 && random(-1, 0.9) < turn[i];
    if (!isDue) return [];
    return [flickAt(middle, headingOfForm(sheet, middle), long * random(0.5, 1), long * random(0.1, 0.22))];
  });
}

function dabsOn(sheet, { area, seen, density, tints, pigment }, long, gap) {
  // Dabs of one length, each with its `depth`, from 0 in the light to 1 in the shade.
  const { turn, firm, spared, damp, seam, zone, silhouette } = sheet;
  const light = 0.3 + 0.7 * (hand.light ?? 0);
  const usual = nearestTint(tints, pigment).density;
  return scatteredIn(area, long * gap).flatMap(middle => {
    const [i, j] = [cellAt(sheet, middle), cellAt(area, middle)];
    if (!(seen[j] > 0.6) || firm[i] > 0.6 || spared[i] > random(1.2)) return [];
    const heading = headingOfForm(sheet, middle) + 24 * damp[i] + random(-16, 16);
    const reach = long * random(0.7, 1.3);
    const holds = (way, out) => {
      const end = cellAt(sheet, onward(middle, heading + way, reach * out));
      return zone[end] === zone[i] && silhouette[end] > 0.3;
    };
    if (!(holds(0, 0.42) && holds(180, 0.42) && holds(90, 0.16) && holds(270, 0.16))) return [];
    const shade = 0.42 * light * turn[i] + 0.15 * seam[i];
    const depth = 0.4 + shade + 1.7 * (density[j] - usual) + randomGaussian(0, 0.11);
    return [{ depth, ring: dabAt(middle, heading, reach, reach * random(0.3, 0.5)) }];
  });
}

function brokenColoursOf({ pigment, share }) {
  // The colours of a paint's dabs, from its light to its shade.
  const { sunny, shady } = neighboursOf(pigment);
  const [h, s, l] = pigment;
  if (share < 0.04 || hand.colours === "ink") return [brighter(pigment, 0.2), pigment, deeper(pigment, 0.4)];
  const isGrey = chromaOf(pigment) < 12;
  const paler = amount => lerp(l, 90, amount);
  return [
    [sunny[0], sunny[1], paler(0.45)],
    [isGrey ? 340 : hueToward(h, sunny[0], 20), lerp(s, sunny[1], 0.5), paler(0.12)],
    [h, s, Math.min(l, 84) * 0.95],
    [isGrey ? 205 : hueToward(h, shady[0], 24), Math.max(s * 0.85, 26), Math.min(l, 84) * 0.86],
    [hueToward(shadePigment()[0], h, 28), 27, 22 + 0.45 * l],
    [shady[0], shady[1], shady[2] + 12 * ramp(l, 70, 95)],
  ];
}

function scatteredIn({ left, top, cell, columns, rows }, gap) {
  // One point somewhere in each square of a grid.
  const across = Math.ceil((columns * cell) / gap);
  const count = across * Math.ceil((rows * cell) / gap);
  return several(count, k => [left + ((k % across) + random()) * gap, top + (Math.floor(k / across) + random()) * gap]);
}

function layInTurns(rings, pigment, opacity) {
  // Rings that are laid together make one even coat. Laid in three turns, they darken where they overlap.
  for (const turn of [0, 1, 2]) {
    layRings(rings.filter((_, k) => k % 3 === turn), pigment, opacity * (0.8 + 0.2 * turn));
  }
}
