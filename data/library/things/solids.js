// Shapes that made things share: circles seen at a slant, rods, and flat drawings put into perspective.

function ovalAt([x, y], wide, tall = wide, from = 0, to = 360) {
  const steps = constrain(Math.round(wide + tall), 12, 40);
  return traced(steps, t => onward([0, 0], lerp(from, to, t), 1)).map(([u, v]) => [x + u * wide, y + v * tall]);
}

function drumOf([x, top], bottom, half, slant, foot = half) {
  // The side of an upright cylinder. `slant` is how round its ends look.
  return [...ovalAt([x, top], half, half * slant, -90, 90), ...ovalAt([x, bottom], foot, foot * slant, 90, 270)];
}

function oblongOf(left, top, right, bottom) {
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

function archOf(x, top, half, bottom) {
  return [...ovalAt([x, top + half], half, half, -90, 90), [x + half, bottom], [x - half, bottom]];
}

function rodsPart(role, colour, wide, ...paths) {
  // Bands of one width. A path that is written out is smooth.
  return [role, colour, paths.map(path => bandAlong(curveOf(path, false), () => wide))];
}

function cornerView(parts, [left, right], horizon, far = 600) {
  // Folds a flat drawing of two walls along x = 0, and shows it from that corner. Each wall is narrowed by its share.
  return mapped(parts, ([x, y]) => {
    const near = 1 / (1 + Math.abs(x) / far);
    return [x * near * (x < 0 ? left : right), horizon + (y - horizon) * near];
  });
}
