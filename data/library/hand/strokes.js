// The prints of a broad brush, as fields. Each follows the thing's form, and stays on the part where it began.

function spotsOn(sheet, count, chanceAt) {
  // About `count` tries for each square of the thing's size. `chanceAt` is given a cell.
  const tries = (count * sheet.columns * sheet.rows * sheet.cell ** 2) / sheet.size ** 2;
  return several(tries, () => spotIn(sheet)).filter(spot => {
    const i = cellAt(sheet, spot);
    return sheet.silhouette[i] > 0.5 && random() < chanceAt(i);
  });
}

function printStroke(sheet, middle, long, wide, dry, visit) {
  // Calls `visit(cell, cover, across, depth)` under one stroke. `across` runs from -1 to 1, and `depth` is the
  // distance in from its edge. A `dry` brush parts into hairs towards its end, and skips over the paper's tooth.
  const { zone, frill, tooth, cell } = sheet;
  const heading = headingOfForm(sheet, middle) + random(-14, 14) + random([0, 180]);
  const [u, v] = onward([0, 0], heading, 1);
  const bend = bendOfForm(sheet, middle, heading, long / 3) + random(-0.25, 0.25) / long;
  const hairs = several(24, () => random(-1, 1));
  const ends = [-0.5, 0.5].map(way => onward(middle, heading, way * long));
  const area = areaOf(sheet, boundsOf([ends]), wide * 0.6 + (Math.abs(bend) * long * long) / 4);
  const [own, left, top] = [zone[cellAt(sheet, middle)], area.left - middle[0], area.top - middle[1]];
  eachCell(area, (i, _, column, row) => {
    if (zone[i] !== own) return;
    const x = left + (column + 0.5) * cell;
    const y = top + (row + 0.5) * cell;
    const ahead = x * u + y * v;
    const t = ahead / long + 0.5;
    if (t <= 0 || t >= 1) return;
    const aside = y * u - x * v - bend * ahead * ahead;
    const half = wide * 1.3 * Math.sqrt(t) * (1 - t * (1 - 0.25 * dry) ** 2) * (1 + 0.2 * frill[i]);
    const depth = half - Math.abs(aside);
    if (depth < -cell) return;
    const hair = hairs[Math.floor(aside / cell / 1.5 + 240) % 24];
    const inked = ramp(1.25 - dry * (2.1 * t + 0.6 * hair + 0.55 * tooth[i]), -0.15, 0.15);
    visit(i, inked * ramp(depth, -0.6 * cell, 0.6 * cell), aside / (half + 1), depth);
  });
}

function bendOfForm(sheet, middle, heading, reach) {
  // How sharply a stroke must curve to keep to the form.
  const [behind, ahead] = [-reach, reach].map(way => headingOfForm(sheet, onward(middle, heading, way)));
  const turn = ((ahead - behind + 450) % 180) - 90;
  return (constrain(turn, -50, 50) * Math.PI) / 180 / (4 * reach);
}

function facetsOf(sheet) {
  // Broad strokes, each over the last, and each lighter or darker. They give washes the edges of a brush.
  const facets = new Float32Array(sheet.turn.length);
  for (const spot of spotsOn(sheet, 110, () => 1)) {
    const [tone, tilt, long] = [random(-1, 1), random(-0.5, 0.5), sheet.size * random(0.18, 0.42)];
    const lay = (i, cover, across) => (facets[i] += cover * (tone + tilt * across - facets[i]));
    printStroke(sheet, spot, long, long * random(0.18, 0.36), random(0.7) * (hand.grain ?? 0), lay);
  }
  return facets;
}

function touchesOf(sheet) {
  // Separate strokes in the shade, which darken where they overlap and dry with a rim.
  const { turn, size } = sheet;
  const touches = new Float32Array(turn.length);
  const count = 8 + 110 * (hand.detail ?? 0) ** 0.65;
  for (const spot of spotsOn(sheet, count, i => ramp(turn[i], -0.8, 0.4))) {
    const [load, tilt, long] = [random(0.5, 1), random([-0.6, 0.6]), (size + 60) * random(0.07, 0.24)];
    const lay = (i, cover, across, depth) =>
      (touches[i] += cover * load * (0.7 + tilt * across) * (1 + 0.5 * ramp(depth, 2.5, 0.5)));
    printStroke(sheet, spot, long, long * random(0.14, 0.32), random(0.2, 1) * (0.3 + 0.7 * (hand.grain ?? 0)), lay);
  }
  return touches;
}
