// Drawing by hand. An outline is written as the points that it passes through, "x,y x,y x,y", with y downward.
// It is smooth, except that "!" after a point makes a corner, and "~" makes the next stretch furry.

function pointsOf(text) {
  return text.match(/\S+/g).map(word => word.split(",").map(number => parseFloat(number)));
}

function curveOf(text, closed = true) {
  if (typeof text !== "string") return text;
  const [words, points] = [text.match(/\S+/g), pointsOf(text)];
  const index = k => (closed ? (k + points.length) % points.length : constrain(k, 0, points.length - 1));
  const gap = (j, k) => dist(...points[index(j)].slice(0, 2), ...points[index(k)].slice(0, 2));
  const slope = (k, other, axis) => {
    const [from, to] = words[index(k)].includes("!") ? [k, other].sort((a, b) => a - b) : [k - 1, k + 1];
    return (points[index(to)][axis] - points[index(from)][axis]) / (gap(from, k) + gap(k, to));
  };
  const stretches = several(points.length - (closed ? 0 : 1), k => {
    const [long, to] = [gap(k, k + 1), points[index(k + 1)]];
    const steps = Math.max(3, Math.round(long / 4));
    const stretch = several(steps, step => {
      const t = step / steps;
      const bow = axis => long * t * (1 - t) * ((1 - t) * slope(k, k + 1, axis) - t * slope(k + 1, k, axis));
      return points[k].map((from, axis) => lerp(from, to[axis], t * t * (3 - 2 * t)) + bow(axis));
    });
    const outward = headingOf(points[k], to) - 90 * Math.sign(measured(points).area);
    const tuft = point => onward(onward(point, outward, 3 * random() ** 2), 180, random(0, 3));
    return words[k].includes("~") ? stretch.map((point, step) => (step % 2 ? tuft(point) : point)) : stretch;
  });
  return [...stretches.flat(), ...(closed ? [] : [points.at(-1)])];
}

function limbOf(text) {
  // A tail, a leg or a handle. Each point along its middle is "x,y,width".
  const path = curveOf(text, false);
  return bandAlong(path, (_, k) => path[k][2]);
}

function curvedPart(role, colour, ...outlines) {
  return [role, colour, outlines.map(outline => curveOf(outline, role !== "line" && role !== "vein"))];
}

function straightPart(role, colour, ...outlines) {
  return [role, colour, outlines.map(outline => pointsOf(outline))];
}

function limbPart(role, colour, ...middles) {
  return [role, colour, middles.map(middle => limbOf(middle))];
}

function bodyWith(colour, outline, ...markings) {
  // A body, and parts that are trimmed to fit on it.
  const edge = curveOf(outline);
  const dense = evenly([...edge, edge[0]], 2);
  const nearest = ([x, y]) => {
    const gap = point => (point[0] - x) ** 2 + (point[1] - y) ** 2;
    return dense.reduce((best, point) => (gap(point) < gap(best) ? point : best));
  };
  return [["body", colour, [edge]], ...mapped(markings, point => (encloses(edge, point) ? point : nearest(point)))];
}

function encloses(ring, [x, y]) {
  let inside = false;
  for (let k = 0, from = ring.at(-1); k < ring.length; from = ring[k++]) {
    const to = ring[k];
    const spans = from[1] > y !== to[1] > y;
    if (spans && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1])) inside = !inside;
  }
  return inside;
}

function strewnIn(outline, count) {
  // About `count` points inside an outline.
  const ring = curveOf(outline);
  const [left, top, right, bottom] = boundsOf([ring]);
  const tries = (count * (right - left) * (bottom - top)) / Math.abs(measured(ring).area);
  return several(tries, () => [random(left, right), random(top, bottom)]).filter(point => encloses(ring, point));
}

function furPart(colour, outline, count, heading, long = 9) {
  const hair = root => arcFrom(root, heading + random(-14, 14), long * random(0.7, 1.3), random(-25, 25), 3);
  return ["vein", colour, strewnIn(outline, count).map(hair)];
}

function eyeParts([x, y], radius, dark = "#2b2226") {
  return [
    ["mark", dark, [blotAt([x, y], radius * 1.1, radius)]],
    ["mark", "#faf5ea", [blotAt([x - radius * 0.3, y - radius * 0.35], radius * 0.28)]],
  ];
}

function mapped(parts, place) {
  return parts.map(([role, colour, rings, ...rest]) => [role, colour, rings.map(ring => ring.map(place)), ...rest]);
}

function bothSides(...parts) {
  // Each part with its mirror image, across x = 0.
  return parts.map(([role, colour, rings]) => [
    role,
    colour,
    rings.flatMap(ring => [ring, ring.map(([x, y]) => [-x, y])]),
  ]);
}

function symmetric(half) {
  // The outline whose right half is given, from top to bottom.
  const side = () => curveOf(half, false);
  return [...side(), ...side() .map(([x, y]) => [-x, y]) .reverse()];
}

function glancing(face, by) {
  // Turns a face that was drawn from the front, with its eyes at y = 0. Its nose moves furthest.
  return mapped(face, ([x, y]) => [x + by * Math.exp(-((x / 24) ** 2)) * constrain(0.6 + y / 45, 0, 1.3), y]);
}

function pivoted(parts, [x, y], angle) {
  return moved(moved(parts, [-x, -y]), [x, y], angle);
}

function varied(parts, amount = 12) {
  // No two are built quite alike. This suits a drawing about 200 across.
  return mapped(moved(parts, [0, 0], 0, random(0.97, 1.03)), warpOf(1100, amount));
}

function seatAt(parts, y) {
  // The share of a drawing's height that lies above `y`.
  const [, top, , bottom] = boundsOf(parts.flatMap(part => part[2]));
  return (y - top) / (bottom - top);
}
