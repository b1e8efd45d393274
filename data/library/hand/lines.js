// What is drawn over the colour: veins and texture, and the line round each body.

function runsOf(sheet, path, order, gap = 2) {
  // The stretches of a part's path that no later body hides.
  const runs = [[]];
  for (const point of evenly(path, gap)) {
    if (fieldAt(sheet, sheet.front, point) <= order) runs.at(-1).push(point);
    else if (runs.at(-1).length) runs.push([]);
  }
  return runs.filter(run => run.length > 2);
}

function layByColour(strokes, opacity) {
  // `strokes` is a list of [pigment, rings]. Each colour is laid once.
  const batches = new Map();
  for (const [pigment, rings] of strokes) {
    if (!batches.has(`${pigment}`)) batches.set(`${pigment}`, { pigment, rings: [] });
    batches.get(`${pigment}`).rings.push(...rings);
  }
  for (const { pigment, rings } of batches.values()) layRings(rings, pigment, opacity);
}

function paintDetail(sheet, parts, plates) {
  const detail = hand.detail ?? 0;
  const weight = constrain(sheet.size / 300, 0.55, 1.4);
  const drawn = (role, share, thick) =>
    parts.flatMap((part, order) => {
      if (part.role !== role) return [];
      const runs = part.rings.filter(() => random() < share).flatMap(path => runsOf(sheet, path, order));
      return [[part.pigment, runs.map(run => bandAlong(run, t => thick * weight * (1 - 0.65 * t)))]];
    });
  layByColour(drawn("vein", detail * 1.25, 1.25), 0.35 + 0.3 * detail);
  layByColour(drawn("line", 1, 1.7), 0.88);
  if (detail <= 0.5) return;
  // Small strokes go round the form. They crowd in its shade, and are finer the more there are.
  const long = sheet.size * (0.08 - 0.035 * detail);
  for (const { area, seen, pigment, share } of plates.filter(plate => plate.broad)) {
    const [strokes, specks] = [[], []];
    for (let count = (area.columns * area.rows * (2 * detail - 1)) / 11; count > 0; count--) {
      const middle = spotIn(area);
      if (fieldAt(area, seen, middle) < 0.9 || fieldAt(sheet, sheet.turn, middle) < random(-0.45, 0.7)) continue;
      const [heading, reach] = [headingOfForm(sheet, middle) + random(-8, 8), long * random(0.6, 1.4)];
      const fits = [-0.5, 0.5].every(way => fieldAt(area, seen, onward(middle, heading, way * reach)) > 0.5);
      if (fits && share > 0.02)
        strokes.push(flickAt(middle, heading, reach, weight * (2.6 - 2 * detail), random(-14, 14)));
      if (detail > 0.7) specks.push(flickAt(onward(middle, random(360), 1.5), heading, 1.8 * weight, weight));
    }
    layRings([...strokes, ...specks], deeper(pigment, 0.75), 0.27);
  }
}

function paintEdges(sheet, parts) {
  const weight = constrain(sheet.size / 300, 0.5, 1.4);
  const style = edgeStyles(sheet, weight)[hand.edge];
  const slip = warpOf(sheet.size * 1.6, sheet.size * 0.04 * (hand.loose ?? 0) * (style?.slips ?? 0));
  const strokes = parts.flatMap((part, order) => {
    const outlined = part.role === "body" || (part.role === "patch" && style?.patches);
    // With no edge at all, a white thing on white paper would still need one.
    const faint = part.role === "body" && part.pigment[2] > 86;
    if (!(style ? outlined : faint)) return [];
    const runs = part.rings.flatMap(ring => runsOf(sheet, ring, order, 2 * weight)).map(run => run.map(slip));
    if (!style) return [[[228, 14, 62], runs.map(run => bandAlong(run, () => weight))]];
    const slender = constrain(part.thickness / (14 * weight), 0.25, 1) * (part.role === "patch" ? 0.6 : 1);
    const pigment = style.depth ? deeper(part.pigment, style.depth) : inkPigment();
    return [[pigment, runs.flatMap(run => style.draw(run, slender))]];
  });
  layByColour(strokes, style?.opacity ?? 0.5);
  if (hand.edge === "pen") hatchShade(sheet, weight);
}

function liftedStrokes(run, shortest, longest, overlap) {
  // Nobody draws a long outline in one go. Lengths are in points, and a negative overlap is a gap.
  const strokes = [];
  for (let from = 0; from < run.length - 2;) {
    const to = from + Math.round(random(shortest, longest));
    strokes.push(run.slice(from, to));
    from = Math.max(from + 2, to - Math.round(random(...overlap)));
  }
  return strokes;
}

function edgeStyles(sheet, weight) {
  // `draw` turns a stretch of outline into rings. With a `depth`, the line is the body's own colour, deepened.
  const shadeAt = point => constrain(fieldAt(sheet, sheet.turn, point), 0, 1);
  const dryAt = point => 1 - 0.7 * fieldAt(sheet, sheet.lost, point);
  const waver =
    (rate, seed = random(99)) =>
    k =>
      2 * noise(seed + k * rate);
  const swell = t => Math.sin(Math.PI * (0.04 + 0.95 * t));
  const strayed = (stroke, wide, stray) => {
    const [press, drift] = [waver(0.17), waver(0.06)];
    const widthAt = (t, k) => wide * press(k) * swell(t) ** 0.35 * (0.8 + 0.7 * shadeAt(stroke[k]));
    return bandAlong(stroke, widthAt, (_, k) => stray * (drift(k) - 0.95));
  };
  const brushed = (stroke, slender) => {
    // The hairs of the brush lie side by side, and part as the ink runs out.
    const [press, wide] = [waver(0.07), weight * slender * random(3, 8)];
    const widths = stroke.map(
      (point, k) =>
        wide * (0.12 + swell((k / (stroke.length - 1)) ** 0.62) ** 1.3 * press(k) * (0.55 + 0.7 * shadeAt(point))),
    );
    return [-0.38, -0.19, 0, 0.19, 0.38].map(hair => {
      const ink = waver(0.16);
      const widthAt = (t, k) => widths[k] * 0.34 * ramp(ink(k) - t * (0.5 + Math.abs(hair) * 1.3), -0.05, 0.3);
      return bandAlong(stroke, widthAt, (_, k) => hair * widths[k]);
    });
  };
  return {
    marker: { opacity: 1, patches: true, draw: (run, slender) => [bandAlong(run, () => 3.6 * weight * slender)] },
    dried: {
      opacity: 0.58,
      depth: 0.75,
      draw: (run, slender, press = waver(0.09)) => [
        bandAlong(run, (_, k) => weight * slender * dryAt(run[k]) * (2.5 * press(k) - 1.6 + shadeAt(run[k]))),
      ],
    },
    fine: {
      opacity: 0.85,
      depth: 1.05,
      draw: run => [bandAlong(run, (_, k) => weight ** 0.5 * (0.6 + 0.55 * shadeAt(run[k])))],
    },
    pencil: {
      opacity: 0.72,
      depth: 0.85,
      patches: true,
      slips: 0.5,
      draw: (run, slender) =>
        [1.2, 0.7].flatMap(wide =>
          liftedStrokes(run, 10, 28, [0, 5]).map(stroke =>
            strayed(stroke, wide * weight ** 0.5, 3.2 * weight * slender),
          ),
        ),
    },
    pen: {
      opacity: 0.93,
      patches: true,
      slips: 1,
      draw: (run, slender) => [
        ...liftedStrokes(run, 20, 70, [-3, 3]).map(stroke =>
          strayed(stroke, 1.9 * weight * slender ** 0.5, 2 * weight),
        ),
        ...liftedStrokes(run, 12, 40, [-40, -5]).map(stroke => strayed(stroke, 0.65 * weight, 7 * weight * slender)),
      ],
    },
    brush: {
      opacity: 0.92,
      slips: 0.6,
      draw: (run, slender) => liftedStrokes(run, 18, 52, [-7, 1]).flatMap(stroke => brushed(stroke, slender)),
    },
  };
}

function hatchShade(sheet, weight) {
  // A pen shows shade by short parallel strokes.
  const [left, top, right, bottom] = sheet.box;
  const least = 1 - 0.6 * (hand.light ?? 0);
  const strokes = [];
  for (let start = left - (bottom - top); start < right; start += weight * random(4.5, 6)) {
    let run = [];
    for (const point of evenly(
      [[start, bottom], [start + bottom - top, top]],
      2,
    )) {
      const shaded = fieldAt(sheet, sheet.silhouette, point) * fieldAt(sheet, sheet.turn, point);
      if (shaded + 0.15 * fieldAt(sheet, sheet.flow, point) > least && run.length < 12) run.push(point);
      else if (run.length) {
        if (run.length > 2) strokes.push(bandAlong(run, t => weight * (0.95 - 0.6 * t)));
        run = [];
      }
    }
  }
  layRings(strokes, inkPigment(), 0.75);
}
