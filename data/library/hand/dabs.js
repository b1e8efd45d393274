// A thing in dabs: touches of neighbouring colours, side by side, that mix only in the eye.

function paintDabs(sheet, paints) {
  const { turn, firm, spared, damp, size } = sheet;
  const light = 0.3 + 0.7 * (hand.light ?? 0);
  const long = constrain(size / 15, 7, 30);
  for (const paint of paints) {
    const { area, tube, seen, density } = paint;
    const under = mingled(sheet, paint);
    const undercoat = fieldOf(area, (i, j) => under.density[j] * (0.55 + 0.5 * firm[i] + 0.25 * turn[i]));
    layCoats(area, tube, undercoat, under.inside, 10);
    if (!paint.isBroad) continue;
    const tints = brokenColoursOf(paint);
    const usual = nearestTint(paint.tints, paint.pigment).density;
    const touches = tints.map(() => []);
    for (const middle of scatteredIn(area, long * 0.3)) {
      const [i, j] = [cellAt(sheet, middle), cellAt(area, middle)];
      if (!(seen[j] > 0.6) || firm[i] > 0.6 || spared[i] > random(1.5)) continue;
      const heading = headingOfForm(sheet, middle) + 22 * damp[i] + random(-12, 12);
      // A dab that would stray far over an edge is made smaller.
      const holds = (way, out) => fieldAt(area, seen, onward(middle, heading + way, long * out)) > 0.4;
      const fits = holds(0, 0.35) && holds(180, 0.35) && holds(90, 0.16) && holds(270, 0.16);
      if (fits && random() < 0.4) continue;
      const reach = long * random(0.7, 1.35) * (fits ? 1 : 0.55);
      const depth = 0.46 + 0.5 * light * turn[i] + 1.1 * (density[j] - usual) + random(-0.19, 0.19);
      const tint = constrain(Math.floor(depth * tints.length), 0, tints.length - 1);
      touches[tint].push(dabAt(middle, heading, reach, reach * random(0.34, 0.5)));
    }
    tints.forEach((tint, k) => layInTurns(touches[k], tint, 0.66));
  }
}

function brokenColoursOf({ pigment, share }) {
  // The colours of a paint's dabs, from its light to its shade.
  const { sunny, shady } = neighboursOf(pigment);
  const [h, s, l] = pigment;
  if (share < 0.04) return [brighter(pigment, 0.3), pigment, deeper(pigment, 0.4)];
  const isGrey = chromaOf(pigment) < 12;
  const between = isGrey ? [hand.colours === "ink" ? h : 255, s * 1.6] : [hueToward(h, shady[0], 16), s];
  const paler = share => lerp(l, 94, share);
  return [
    [sunny[0], sunny[1], paler(0.6)],
    [isGrey ? sunny[0] : hueToward(h, sunny[0], 18), lerp(s, sunny[1], 0.5), paler(0.25)],
    pigment,
    [...between, l * 0.84],
    [shady[0], shady[1], lerp(shady[2], l, 0.25)],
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
