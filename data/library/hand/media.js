// How a field of pigment becomes marks: as flat colour, coats of watercolour, pencil strokes or dabs.

function mediumOf() {
  // How much pigment a fill carries, how unevenly it dries, and how it blooms, pools at its rim and melts.
  // `spares` is how much paper it leaves in the lights, and `glazes` how plainly its later coats show.
  const media = {
    flat: { strength: 1, uneven: 0, blooms: 0, rim: 0, melts: 0, spares: 0, glazes: 0 },
    sheer: { strength: 0.75, uneven: 0.8, blooms: 0.6, rim: 0.9, melts: 0.15, spares: 1, glazes: 0.8 },
    wash: { strength: 0.86, uneven: 0.7, blooms: 0.6, rim: 1.1, melts: 0.35, spares: 0.8, glazes: 1 },
    wet: { strength: 0.94, uneven: 1, blooms: 1, rim: 0.9, melts: 0.8, spares: 0.7, glazes: 0.7 },
    glaze: { strength: 0.92, uneven: 0.4, blooms: 0.25, rim: 0.7, melts: 0.4, spares: 0.1, glazes: 0.5 },
    pencil: { strength: 0.9, uneven: 0.45, blooms: 0, rim: 0.7, melts: 0.7, spares: 0.55, glazes: 0.8 },
    dabs: { strength: 0.95, uneven: 0.3, blooms: 0, rim: 0, melts: 0.2, spares: 0.3, glazes: 0.6 },
  };
  return media[hand.fill] ?? media.flat;
}

function sheetOver(box, cell, size) {
  // A grid with the accidents of a piece of wet paper. `size` is that of what is painted on it.
  // `tooth` is the paper's grain, and `frill` roughens edges. `flow` is where pigment gathers, and `damp` water.
  const grid = gridOver(box, cell);
  const sheet = { ...grid, size };
  sheet.tooth = mottleOf(grid, [1.5, 3.2], 0.45);
  sheet.frill = mottleOf(grid, [15, 7, 3.4], 0.6);
  sheet.flow = mottleOf(grid, [size / 3.2, size / 7, size / 16], 0.5);
  sheet.damp = mottleOf(grid, [size / 2.8, size / 7, size / 18], 0.42);
  // A bloom is where clear water has pushed the pigment out into a frilled line.
  sheet.bloom = fieldOf(grid, i => {
    const water = sheet.damp[i] * 0.85 - sheet.flow[i] * 0.15 + sheet.frill[i] * 0.1 - 0.34;
    return water < 0 ? 0.6 * ramp(water, -0.25, 0.03) ** 3 : -0.55 * ramp(water, -0.16, 0.4);
  });
  return sheet;
}

function layRings(rings, pigment, opacity) {
  // Paints many rings as one polygon. The path between them doubles back, and so has no width.
  if (!rings.length) return;
  const [points, spine] = [[], Math.round(rings[0][0][0])];
  for (const ring of rings.toSorted((a, b) => a[0][1] - b[0][1])) {
    const door = [spine, ring[0][1]];
    points.push(door);
    for (const point of ring) points.push(point);
    points.push(ring[0], door);
  }
  brush.wash(Array.isArray(pigment) ? paintOf(pigment) : pigment, 255 * opacity);
  brush.polygon(points);
  brush.noWash();
}

function layCoats(area, pigment, density, inside, count) {
  // `density` runs from bare paper at 0 to the whole colour at 1. `inside` may be null, for a soft edge.
  // Each coat is just strong enough to bring its contour up to the next of `count` even steps.
  const paint = paintOf(pigment);
  const stain = stainOf(pigment);
  const bare = level => 1 - (level / count) ** stain;
  contoursOf(area, density, inside, count).forEach((rings, level) =>
    layRings(rings, paint, 1 - bare(level + 1) / bare(level)),
  );
}

function layWatercolour(sheet, area, pigment, density, inside, grain = 1) {
  // There is always a little grain, or the coats would show as contour lines.
  const settles = (grain && 0.024) + grain * 0.07 * (hand.grain ?? 0);
  const settled = fieldOf(area, (i, j) => density[j] + settles * sheet.tooth[i] * Math.min(density[j] * 5, 1));
  layCoats(area, pigment, settled, inside, 26);
}

function layPencil(sheet, area, pigment, density, inside) {
  // The side of the lead rubs on a tone. Its point then hatches, in more directions where that is darker.
  const pressure = fieldOf(area, (_, j) => (inside && inside[j] < 0.5 ? 0 : density[j]));
  const rough = 0.25 + 0.5 * (hand.grain ?? 0);
  const rubbed = fieldOf(area, (i, j) => pressure[j] * (0.58 + 0.3 * pressure[j] + rough * 0.6 * sheet.tooth[i]));
  layCoats(area, pigment, rubbed, inside, 9);
  const [wide, tall] = [area.columns * area.cell, area.rows * area.cell];
  const [paint, long] = [paintOf(pigment), constrain(sheet.size / 11, 9, 34)];
  const slant = random(30, 52);
  for (const [heading, least] of [[slant, 0], [slant + 9, 0.2], [slant + 62, 0.5]]) {
    const strokes = [];
    for (let count = (wide * tall) / (long * 2.6); count > 0; count--) {
      const middle = spotIn(area);
      const weight = fieldAt(area, pressure, middle) - least;
      if (weight < 0.04 || weight * 2.6 < random()) continue;
      // On a thing, the second strokes follow its form.
      const aim = sheet.lie && least === 0.2 ? headingOfForm(sheet, middle) : heading;
      const lean = aim + 12 * fieldAt(sheet, sheet.flow, middle) + random(-4, 4);
      const [from, to] = [-1, 1].map(way => {
        let reach = 0;
        while (reach < long / 2 && fieldAt(area, pressure, onward(middle, lean, way * reach)) > 0.03) reach += 2;
        return onward(middle, lean, way * (reach + random(-2, 3 * (hand.loose ?? 0))));
      });
      const half = random(0.22, 0.45) + 0.3 * weight;
      strokes.push([from, onward(middle, lean - 90, half), to, onward(middle, lean + 90, half)]);
    }
    layRings(strokes, paint, 0.42);
  }
}

function layDabs(sheet, area, pigment, density, inside) {
  // Touches of neighbouring colours, side by side, that follow the form and mix only in the eye.
  const load = fieldOf(area, (_, j) => (inside && inside[j] < 0.5 ? 0 : density[j]));
  const long = constrain(sheet.size / 22, 6, 30) * (sheet.turn ? 1 : 1.35);
  const [h, s, l] = pigment;
  const turn = chromaOf(pigment) > 45 && h < 70 ? 7 : 16;
  const tints = [
    deeper(pigment, 0.16),
    [h - turn, s, l + 2],
    pigment,
    [h + turn, s, lerp(l, 96, 0.3)],
    brighter([h, s, lerp(l, 96, 0.3)], 0.4),
  ];
  const touches = tints.map(() => []);
  const gap = long * 0.4;
  for (let y = area.top; y < area.top + area.rows * area.cell; y += gap) {
    for (let x = area.left; x < area.left + area.columns * area.cell; x += gap) {
      const middle = [x + random(gap), y + random(gap)];
      if (fieldAt(area, load, middle) * 1.15 - 0.03 < random()) continue;
      const heading = headingOfForm(sheet, middle) + random(-16, 16);
      // A dab that would stray far over the edge is made smaller.
      const holds = (turn, out) => fieldAt(area, load, onward(middle, heading + turn, long * out)) > 0.02;
      const fits = holds(0, 0.35) && holds(180, 0.35) && holds(90, 0.15) && holds(270, 0.15);
      const reach = long * random(0.75, 1.3) * (fits ? 1 : 0.55);
      const lit = sheet.turn
        ? -fieldAt(sheet, sheet.turn, middle) * (hand.light ?? 0)
        : fieldAt(sheet, sheet.damp, middle);
      const tint = constrain(Math.round(2 + 2.2 * lit + random(-1.8, 1.8)), 0, 4);
      touches[tint].push(dabAt(middle, heading, reach, reach * random(0.32, 0.48)));
    }
  }
  tints.forEach((tint, k) => layRings(touches[k], tint, sheet.dabOpacity ?? 0.88));
}

function dabAt(middle, heading, long, wide) {
  // The print of a flat brush, which lands bluntly and leaves the marks of its hairs as it lifts.
  const [u, v] = onward([0, 0], heading, 0.5);
  const [bow, slant] = [random(-0.6, 0.6), random(-0.15, 0.15)];
  const tail = [-0.75, -0.4, -0.05, 0.3, 0.7].map((across, k) => [(k % 2 ? 0.45 : 0.8) + random(0.35), across]);
  const outline = [[-1, -0.5], [-0.7, -1], [0.1, -1], ...tail, [0, 1], [-0.75, 0.95], [-1, 0.4]];
  return outline.map(([along, across]) => {
    const [ahead, aside] = [long * (along + slant * across), wide * (across + bow * along * along)];
    return [middle[0] + u * ahead - v * aside, middle[1] + v * ahead + u * aside];
  });
}

function headingOfForm(sheet, point) {
  // Strokes follow a thing's form. Elsewhere they drift across the page.
  if (sheet.lie) {
    const { grid, cosines, sines } = sheet.lie;
    return (Math.atan2(fieldAt(grid, sines, point), fieldAt(grid, cosines, point)) * 90) / Math.PI + 90;
  }
  return sheet.level ? 90 : 68 + 40 * fieldAt(sheet, sheet.flow, point);
}

function layColour(sheet, area, pigment, density, inside, grain = 1) {
  if (hand.fill === "pencil") layPencil(sheet, area, pigment, density, inside);
  else if (hand.fill === "dabs") layDabs(sheet, area, pigment, density, inside);
  else layWatercolour(sheet, area, pigment, density, inside, grain);
}
