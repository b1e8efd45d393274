// The line round each body, in each kind of edge.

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
  for (const { pigment, rings } of batches.values()) layInTurns(rings, pigment, opacity);
}

function paintEdges(sheet, parts) {
  const weight = constrain(sheet.size / 300, 0.5, 1.4);
  const style = edgeStyles(sheet, weight)[hand.edge];
  const slip = warpOf(sheet.size * 1.6, sheet.size * 0.04 * (hand.loose ?? 0) * (style?.slips ?? 0));
  const under = [];
  const strokes = parts.flatMap((part, order) => {
    // With no edge at all, a white thing on white paper would still need one.
    const faint = part.role === "body" && part.pigment[2] > 86;
    const importance = style ? { body: 1, patch: style.patches, tone: style.tones }[part.role] : faint;
    if (!importance || isShine(part, parts[part.beneath] ?? part)) return [];
    const runs = part.rings.flatMap(ring => runsOf(sheet, ring, order, 2 * weight)).map(run => run.map(slip));
    if (!style) return [[[228, 14, 62], runs.map(run => bandAlong(run, () => weight))]];
    const slender = constrain(part.thickness / (14 * weight), 0.25, 1) * importance;
    const pigment = style.pigmentFor?.(part.paint.isBroad ? part.paint.pigment : [20, 20, 40]) ?? inkPigment();
    if (style.under) under.push(...runs.flatMap(run => style.under(run, slender)));
    return [[pigment, runs.flatMap(run => style.draw(run, slender, part))]];
  });
  layInTurns(under, inkPigment(), 0.34);
  layByColour(strokes, style?.opacity ?? 0.5);
  if (hand.edge === "pen") hatchShade(sheet, weight);
  if (hand.edge === "fine") engrave(sheet, parts, weight);
}

function isShine({ role, pigment, paint, share }, beneath) {
  // A small, light place on a surface, which has no edge to draw.
  if (role === "body" || share > 0.03) return false;
  return pigment[2] > 80 || (paint === beneath.paint && pigment[2] > beneath.pigment[2]);
}

function liftedStrokes(run, shortest, longest, overlap) {
  // Nobody draws a long outline in one go, and the hand lifts at each corner.
  // Lengths are in points, and a negative overlap is a gap.
  const isCorner = k => {
    const turn = headingOf(run[k], run[k + 2] ?? run[k + 1]) - headingOf(run[k - 2], run[k]);
    return Math.abs(((turn + 540) % 360) - 180) > 52;
  };
  const strokes = [];
  for (let from = 0; from < run.length - 2; ) {
    const limit = Math.min(from + Math.round(random(shortest, longest)), run.length - 1);
    let to = Math.min(from + 4, limit);
    while (to < limit && !isCorner(to)) to++;
    strokes.push(run.slice(from, to + 2));
    from = Math.max(from + 2, to + 1 - (to < limit && overlap[1] > 0 ? 0 : Math.round(random(...overlap))));
  }
  return strokes;
}

function overshot(stroke, reach) {
  // A quick line runs on past its ends.
  const beyond = (from, to) => onward(to, headingOf(from, to), reach * random() ** 2);
  return stroke.length < 8 ? stroke : [beyond(stroke[3], stroke[0]), ...stroke, beyond(stroke.at(-4), stroke.at(-1))];
}

function waverOf(rate) {
  // A number near 1 that wanders from point to point of a stroke.
  const seed = random(99);
  return k => 2 * noise(seed + k * rate);
}

function smoothed(stroke, most = 3) {
  // The same stroke from the whole arm, which takes no notice of small turns.
  return stroke.map((_, k) => {
    const reach = Math.min(most, k, stroke.length - 1 - k);
    const near = stroke.slice(k - reach, k + reach + 1);
    return [0, 1].map(axis => near.reduce((sum, point) => sum + point[axis], 0) / near.length);
  });
}

function brushLine(stroke, wide, dry, inward = 0) {
  // The brush lands, presses and lifts. Its hairs lie side by side, and part as a `dry` brush runs out.
  const press = waverOf(0.04);
  const widthOf = t => 0.05 + Math.sin(Math.PI * t ** 0.5) ** 1.3;
  const widths = stroke.map((_, k) => wide * widthOf(k / (stroke.length - 1)) * (0.3 + 0.7 * press(k)));
  if (wide < 3) return [bandAlong(stroke, (_, k) => 0.3 + widths[k])];
  const count = Math.min(Math.round(wide / 1.3) + 1, 12);
  return several(count, number => {
    const [hair, ink] = [(number + random(0.3, 0.7)) / count - 0.5, waverOf(0.11)];
    const inked = (t, k) => ramp(ink(k) + 0.25 * random() - dry * (0.25 + 1.15 * t + 0.5 * hair), -0.1, 0.5);
    return bandAlong(stroke, (t, k) => (1.7 * widths[k] * inked(t, k)) / count, (_, k) => (hair - inward) * widths[k]);
  });
}

function edgeStyles(sheet, weight) {
  // `draw` turns a stretch of outline into rings. `patches` and `tones` say how boldly those are outlined.
  const shadeAt = point => constrain(fieldAt(sheet, sheet.turn, point) + 0.2, 0, 1);
  const shadeOf = stroke => shadeAt(stroke[stroke.length >> 1]);
  const dryAt = point => 1 - 0.8 * fieldAt(sheet, sheet.lost, point);
  const loose = hand.loose ?? 0;
  const strayed = (stroke, wide, stray) => {
    const [press, drift] = [waverOf(0.1), waverOf(0.035)];
    const swell = t => Math.sin(Math.PI * (0.04 + 0.95 * t)) ** 0.35;
    const widthAt = (t, k) => wide * press(k) ** 1.4 * swell(t) * (0.6 + 0.9 * shadeAt(stroke[k]));
    return bandAlong(stroke, widthAt, (_, k) => stray * (drift(k) - 0.95));
  };
  // A line is often left out where the light falls, and round a tone.
  const isDrawn = part => stroke => random() < (isTone(part) ? 0.4 : 1.1 - 0.4 * loose + shadeOf(stroke));
  return {
    marker: { opacity: 1.25, patches: 0.6, draw: (run, slender) => [bandAlong(run, () => 3.6 * weight * slender)] },
    dried: {
      opacity: 0.62,
      patches: 0.5,
      pigmentFor: pigment => neighboursOf(pigment).shady,
      draw: (run, slender, _, press = waverOf(0.08)) => [
        bandAlong(run, (_, k) => weight * slender * dryAt(run[k]) * (2.4 * press(k) - 2.1 + 0.7 * shadeAt(run[k]))),
        // A few dark accents, from the tip of the brush.
        ...liftedStrokes(run, 10, 28, [-14, 1])
          .filter(stroke => random(0.25, 1.5) < shadeOf(stroke) * dryAt(stroke[0]))
          .flatMap(stroke => brushLine(stroke, weight * slender * random(1.5, 3.6), 0.4)),
      ],
    },
    fine: {
      opacity: 0.88,
      patches: 0.5,
      pigmentFor: () => sepiaPigment(),
      draw: (run, slender) => [
        bandAlong(run, (_, k) => weight ** 0.5 * (0.55 + slender * (0.2 + 1.1 * shadeAt(run[k])))),
      ],
    },
    pencil: {
      opacity: 0.72,
      patches: 0.6,
      slips: 0.5,
      pigmentFor: pigment => deeper(neighboursOf(pigment).shady, 0.3),
      draw: (run, slender) =>
        [1.25, 0.6].flatMap(wide =>
          liftedStrokes(run, 10, 28, [0, 5]).map(stroke =>
            strayed(overshot(stroke, 7 * weight), wide * weight ** 0.5, 3.2 * weight * slender),
          ),
        ),
    },
    pen: {
      opacity: 0.97,
      patches: 0.5,
      tones: 0.15,
      slips: 1,
      draw: (run, slender, part) => [
        ...liftedStrokes(run, 20, 60, [-3, 3])
          .filter(isDrawn(part))
          .map(stroke => smoothed(overshot(stroke, 14 * weight * loose), 2))
          .map(stroke => strayed(stroke, 1.75 * weight * slender ** 0.4, 1.6 * weight)),
        ...liftedStrokes(isTone(part) ? [] : run, 14, 44, [-30, -4]).map(stroke =>
          strayed(smoothed(overshot(stroke, 22 * weight * loose)), 0.55 * weight, 8 * weight * slender),
        ),
      ],
    },
    brush: {
      opacity: 0.86,
      patches: 0.3,
      slips: 0.5,
      draw: (run, slender, part) =>
        liftedStrokes(run, 30, 80, [-7, 1])
          .filter(isDrawn(part))
          .flatMap(stroke => {
            const pressure = 2.4 + 9 * random() ** 1.5 * (0.4 + shadeOf(stroke));
            const wide = weight * slender * Math.min(pressure, stroke.length * 0.22);
            return brushLine(smoothed(overshot(stroke, 12 * weight)), wide, random(0.5, 1.15));
          }),
      // The side of a dry brush is first dragged along the shade.
      under: (run, slender) =>
        liftedStrokes(slender < 0.8 ? [] : run, 50, 90, [-12, 0])
          .filter(stroke => stroke.length > 24 && random(0.8) < shadeOf(stroke))
          .flatMap(stroke => brushLine(smoothed(stroke), weight * stroke.length * 0.24, random(0.9, 1.2), 0.45)),
    },
  };
}

function sepiaPigment() {
  return pigmentOf(palette.ink ?? "#3d2c24");
}
