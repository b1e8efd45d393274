// Paths and rings are lists of [x, y]. Angles are in degrees, clockwise from straight up.

function traced(steps, pointAt) {
  return Array.from({ length: steps + 1 }, (_, i) => pointAt(i / steps, i));
}

function several(count, make) {
  return Array.from({ length: Math.round(count) }, (_, i) => make(i));
}

function onward(point, heading, length) {
  const turn = (heading * Math.PI) / 180;
  return [point[0] + length * Math.sin(turn), point[1] - length * Math.cos(turn)];
}

function headingOf([x, y], [u, v]) {
  return (Math.atan2(u - x, y - v) * 180) / Math.PI;
}

function boundsOf(rings) {
  let left = Infinity,
    top = Infinity,
    right = -Infinity,
    bottom = -Infinity;
  for (const ring of rings) {
    for (const point of ring) {
      left = Math.min(left, point[0]);
      top = Math.min(top, point[1]);
      right = Math.max(right, point[0]);
      bottom = Math.max(bottom, point[1]);
    }
  }
  return [left, top, right, bottom];
}

function measured(ring) {
  // A ring's area, which is negative for a hole, and the way round it.
  let area = 0,
    length = 0;
  for (let k = 0, from = ring.at(-1); k < ring.length; from = ring[k++]) {
    area += (from[0] * ring[k][1] - ring[k][0] * from[1]) / 2;
    length += Math.hypot(ring[k][0] - from[0], ring[k][1] - from[1]);
  }
  return { area, length };
}

function evenly(path, gap) {
  // The same path, with its points `gap` apart.
  const points = [];
  let due = 0;
  for (let k = 1; k < path.length; k++) {
    const [[x, y], [u, v]] = [path[k - 1], path[k]];
    const length = Math.hypot(u - x, v - y);
    for (; due < length; due += gap) points.push([x + ((u - x) * due) / length, y + ((v - y) * due) / length]);
    due -= length;
  }
  return [...points, path.at(-1)];
}

function blotAt([x, y], wide, tall = wide, rough = 0.1) {
  const seed = random(99);
  const steps = constrain(Math.round(wide + tall), 10, 48);
  return several(steps, i => {
    const [u, v] = onward([0, 0], (360 * i) / steps, 1);
    const reach = 1 + rough * (2 * noise(seed + 2 + u * 1.4, seed + 2 + v * 1.4) - 1);
    return [x + wide * reach * u, y + tall * reach * v];
  });
}

function bandAlong(path, widthAt, shiftAt = () => 0) {
  // The outline of a line whose width, and whose shift to one side, change from t = 0 to 1.
  const [near, far] = [[], []];
  path.forEach(([x, y], k) => {
    const [from, to] = [path[k - 1] ?? path[k], path[k + 1] ?? path[k]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const u = (to[1] - from[1]) / length,
      v = (from[0] - to[0]) / length;
    const half = Math.max(widthAt(k / (path.length - 1), k), 0) / 2;
    const shift = shiftAt(k / (path.length - 1), k);
    near.push([x + u * (shift + half), y + v * (shift + half)]);
    far.push([x + u * (shift - half), y + v * (shift - half)]);
  });
  return near.concat(far.reverse());
}

function arcFrom(start, heading, long, bend = 0, steps = 12) {
  // A path that turns by `bend` degrees over its length.
  let at = start;
  return traced(steps, (t, k) => (at = k ? onward(at, heading + bend * (t - 0.5 / steps), long / steps) : at));
}

function flickAt(middle, heading, long, wide, bend = 0) {
  // One touch of a pointed brush or pencil.
  const path = arcFrom(onward(middle, heading, -long / 2), heading - bend / 2, long, bend, 4);
  return bandAlong(path, (_, k) => wide * [0.3, 0.95, 1, 0.7, 0.1][k]);
}

function warpOf(size, amount) {
  // Moves points as an unsteady hand does: near ones alike, so that parts still fit together.
  const seed = random(20, 99);
  return ([x, y]) => {
    const [u, v] = [seed + (5 * x) / size, seed + (5 * y) / size];
    return [x + amount * (noise(u, v) - 0.47), y + amount * (noise(v + 7, u) - 0.47)];
  };
}
