// What is drawn on a thing's surface: veins, small strokes, a pen's hatching and an engraver's lines.

function paintDetail(sheet, parts, paints) {
  const detail = hand.detail ?? 0;
  const weight = constrain(sheet.size / 300, 0.55, 1.4);
  const drawn = (role, share, thick) =>
    parts.flatMap((part, order) => {
      if (part.role !== role) return [];
      const runs = part.rings.filter(() => random() < share).flatMap(path => runsOf(sheet, path, order));
      const [h, s, l] = part.pigment;
      const pigment = role === "line" && paperPigment()[2] < 35 ? [h, s, Math.max(l, 52)] : part.pigment;
      return [[pigment, runs.map(run => bandAlong(run, t => thick * weight * (1 - 0.65 * t)))]];
    });
  layByColour(drawn("vein", detail * 1.25, 1.25), 0.35 + 0.3 * detail);
  layByColour(drawn("line", 1, 1.7), 0.88);
  if (detail) for (const paint of paints.filter(paint => paint.share > 0.035)) suggestTexture(sheet, paint, weight);
}

function suggestTexture(sheet, { area, seen, pigment }, weight) {
  // A few bunches of small strokes along the form, and some specks, stand for a whole surface.
  const { detail } = hand;
  const isOn = point => fieldAt(area, seen, point) > 0.7;
  const isInked = hand.edge === "pen" || hand.edge === "brush";
  const bold = weight * (hand.edge === "brush" ? 1.9 : hand.edge === "pen" ? 0.6 : 1);
  const strokes = [];
  for (const spot of spotsOn(sheet, 150 * detail ** 1.4, i => ramp(sheet.turn[i], -0.6, 0.4)).filter(isOn)) {
    const [heading, long] = [headingOfForm(sheet, spot) + random(-12, 12), weight * random(9, 30)];
    const bend = bendOfForm(sheet, spot, heading, long / 2) * long * 115 + random(-16, 16);
    for (let k = Math.floor(random(2, 5)); k > 0; k--) {
      const middle = onward(onward(spot, heading + 90, k * weight * random(3, 4.5)), heading, long * random(-0.3, 0.3));
      const reach = long * random(0.5, 1.1);
      if ([-0.5, 0.5].every(way => isOn(onward(middle, heading, way * reach))))
        strokes.push(flickAt(middle, heading + 3 * k, reach, bold * random(0.6, 2.4 - detail), bend));
      const speck = onward(spot, random(360), weight * random(4, 18));
      if (random() < detail - (isInked ? 0 : 0.3) && isOn(speck)) strokes.push(blotAt(speck, bold * random(0.4, 1.3)));
    }
  }
  if (isInked) layInTurns(strokes, inkPigment(), 0.66);
  else layInTurns(strokes, neighboursOf(pigment).shady, 0.4 + 0.16 * detail - 0.16 * ramp(pigment[2], 70, 90));
}

function stretchesOf(points, widthAt) {
  // The rings of a line that swells and fades, and is lifted wherever it has no width.
  const stretches = [[]];
  for (const point of points) {
    const wide = widthAt(point);
    if (wide > 0.12) stretches.at(-1).push([...point, wide]);
    else if (stretches.at(-1).length) stretches.push([]);
  }
  return stretches.filter(run => run.length > 1).map(run => bandAlong(run, (_, k) => run[k][2]));
}

function hatchShade(sheet, weight) {
  // A pen shows shade by bunches of quick parallel strokes.
  const { turn, silhouette, zone } = sheet;
  const strokes = spotsOn(sheet, 130 * (hand.light ?? 0), i => ramp(turn[i], 0.15, 0.7)).flatMap(spot => {
    const [heading, long, own] = [random(25, 55), weight * random(12, 26), fieldAt(sheet, zone, spot)];
    const widthAt = point =>
      fieldAt(sheet, zone, point) === own ? weight * random(0.4, 0.8) * fieldAt(sheet, silhouette, point) : 0;
    return several(random(4, 8), k => {
      const middle = onward(spot, heading + 70, (k - 3) * weight * 3.3 + random(-0.5, 0.5));
      const start = onward(middle, heading, -long * random(0.35, 0.6));
      return stretchesOf(arcFrom(start, heading + random(-4, 4), long * random(0.7, 1.1), 10, 7), widthAt);
    }).flat();
  });
  layRings(strokes, inkPigment(), 0.8);
}

function engrave(sheet, parts, weight) {
  // An engraver's lines curve over each body and swell in its shade. A second set crosses them in the darkest.
  const { turn, zone, frill, tooth, firm } = sheet;
  const light = hand.light ?? 0;
  const gap = 2.3 + weight;
  const strokes = parts.flatMap((part, order) => {
    if (!part.swell || !light || part.thickness < 2) return [];
    const [left, top, right, bottom] = part.box;
    const middle = [(left + right) / 2, (top + bottom) / 2];
    const reach = Math.hypot(right - left, bottom - top) / 2;
    const lengthwise = lengthwiseOf(part.rings);
    const rise = Math.min(part.thickness * 0.6, sheet.size / 7);
    const pale = 0.3 * Math.max(ramp(part.pigment[2], 45, 95), yellownessOf(part.pigment));
    return [[78, -0.5], [25, 0.2]].flatMap(([slant, least]) => {
      const widthAt = point => {
        const i = cellAt(sheet, point);
        if (zone[i] !== order || fieldAt(part.area, part.cover, point) < 0.5) return 0;
        const depth = turn[i] + 0.13 * frill[i] - least - pale - 0.7 * (1 - light);
        if (depth < 0.3 && tooth[i] > 4 * depth - 0.5) return 0; // towards the light, a line breaks into flecks
        return Math.min(0.24 + 0.58 * depth, 1.1) * (1 - 0.5 * firm[i]) * weight ** 0.5;
      };
      const heading = lengthwise + slant;
      const [u, v] = onward([0, 0], heading + 90, rise);
      const lifted = ([x, y]) => {
        const height = smoothlyAt(part.area, part.swell, [x, y]) - 0.75;
        return [x + u * height, y + v * height];
      };
      return several((2 * reach) / gap, k => {
        const through = onward(middle, heading + 90, k * gap - reach);
        const line = evenly([onward(through, heading, -reach), onward(through, heading, reach)], 2 + 2 * weight);
        return stretchesOf(line.filter(point => fieldAt(part.area, part.swell, point) > 0.1).map(lifted), widthAt);
      }).flat();
    });
  });
  layRings(strokes, sepiaPigment(), 0.52 + 0.24 * weight);
}

function lengthwiseOf(rings) {
  // The heading along which most of an outline runs.
  let [cosine, sine] = [0, 0];
  for (const ring of rings) {
    for (let k = 1; k < ring.length; k++) {
      const [u, v] = [ring[k][0] - ring[k - 1][0], ring[k][1] - ring[k - 1][1]];
      cosine += (u * u - v * v) / (Math.hypot(u, v) || 1);
      sine += (2 * u * v) / (Math.hypot(u, v) || 1);
    }
  }
  return (Math.atan2(sine, cosine) * 90) / Math.PI + 90;
}
