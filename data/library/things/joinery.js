// What made things are built from: materials, true curves, rods, turned forms and blocks seen from a corner.

function materialTones(name) {
  // A material's own colour, its shade and its light.
  return {
    brass: ["#cfa24a", "#8f672e", "#f0d890"],
    steel: ["#aab4bc", "#6c7886", "#e6ebec"],
    iron: ["#565c68", "#363a46", "#8e98a4"],
    pine: ["#d2a66c", "#9c7044", "#ecd0a0"],
    walnut: ["#96603c", "#603a2a", "#bf8c5c"],
    leather: ["#b06e3e", "#7a462c", "#d29a64"],
    paper: ["#f2e8d0", "#cdbb98", "#fbf6e8"],
    glass: ["#d6e6e6", "#9cbcc6", "#fafbf6"],
    red: ["#c2483c", "#8a2e30", "#e48c72"],
    blue: ["#4c74a4", "#324c78", "#92b2d0"],
    green: ["#528474", "#345a54", "#94b8a0"],
  }[name];
}

function standingThing(dyed, drawn, seatLevel) {
  const parts = varied(drawn, 3);
  return { rests: "ground", dyed, parts, seat: seatLevel === undefined ? undefined : seatAt(parts, seatLevel) };
}

function trueOval(x, y, wide, tall = wide, from = 0, to = 360) {
  const steps = constrain(Math.round(wide + tall), 12, 40);
  return traced(steps, t => onward([0, 0], lerp(from, to, t), 1)).map(([u, v]) => [x + u * wide, y + v * tall]);
}

function trueHoop(thick, ...oval) {
  return bandAlong(trueOval(...oval), () => thick);
}

function softRect(left, top, right, bottom, radius = 0.5) {
  const [l, t, r, b] = [left + radius, top + radius, right - radius, bottom - radius];
  return [[r, t], [r, b], [l, b], [l, t]].flatMap((at, k) => traced(4, s => onward(at, 90 * (k + s), radius)));
}

function ringPart(role, colour, ...rings) {
  return [role, colour, rings];
}

function tautRing(points) {
  // The outline that a string would make, if it were pulled tight round the points.
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const turnsIn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) <= (b[1] - a[1]) * (c[0] - a[0]);
  return [sorted, sorted.toReversed()].flatMap(row => {
    const kept = [];
    for (const point of row) {
      while (kept.length > 1 && turnsIn(kept.at(-2), kept.at(-1), point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  });
}

function litRod([colour, deep, light], middle) {
  // A limb with its light and shade. It is drawn from left to right, or upward.
  const path = curveOf(middle, false);
  const stripe = (share, shift) => bandAlong(path, (_, k) => share * path[k][2], (_, k) => shift * path[k][2]);
  return [
    limbPart("body", colour, middle),
    ["tone", deep, [stripe(0.26, -0.35)]],
    ["tone", light, [stripe(0.16, 0.2)]],
  ];
}

function barrelParts([colour, deep, light], left, right, radius, rightRadius = radius) {
  // A level cylinder whose left end is the nearer, so a row of them is drawn from the right.
  const ends = [
    trueOval(left, 0, radius * 0.3, radius, 180, 360),
    trueOval(right, 0, rightRadius * 0.3, rightRadius, 0, 180),
  ];
  const stripe = (from, to) =>
    [[left, radius * from], [right, rightRadius * from], [right, rightRadius * to], [left, radius * to]];
  return [
    ["body", colour, [ends.flat()]],
    ["tone", deep, [stripe(0.45, 0.97)]],
    ["tone", light, [stripe(-0.62, -0.3)]],
  ];
}

function lathedParts([colour, deep, light], profile, ...markings) {
  // A solid form seen a little from above. `profile` is its right side, from top to foot.
  const side = curveOf(profile, false);
  const [[lip, top], [foot, bottom]] = [side[0], side.at(-1)];
  const other = side.map(([x, y]) => [-x, y]).reverse();
  const outline = [...side, ...trueOval(0, bottom, foot, foot * 0.22, 90, 270), ...other];
  const stripe = (from, to) => [...side.map(([x, y]) => [x * from, y]), ...other.map(([x, y]) => [-x * to, y])];
  return [
    ["body", colour, [outline]],
    ["tone", deep, [stripe(0.58, 0.98)]],
    ["tone", light, [stripe(-0.62, -0.38)]],
    ...markings,
    ["body", light, [trueOval(0, top, lip, lip * 0.22)]],
  ];
}

function lathedBand(colour, thick, ...levels) {
  return ["patch", colour, levels.map(([y, half]) => trueHoop(thick, 0, y, half, half * 0.22, 90, 270))];
}

function laidFlat(parts, angle, squash, edge, thick = 3) {
  // Parts that were drawn from above, lying on a table. Bodies show an edge of the colour `edge`.
  const top = moved(moved(parts, [0, 0], angle), [0, 0], 0, squash);
  const under = top.filter(([role]) => role === "body").map(([role, , rings]) => [role, edge, rings]);
  return [...moved(under, [0, thick]), ...top];
}

function blockView(turn = 26, tilt = 16) {
  // Space has x to the right, y down and z towards us. The front, the top and the right side show.
  const [[sine, minusCosine], [rise, minusLevel]] = [onward([0, 0], turn, 1), onward([0, 0], tilt, 1)];
  const point = ([x, y, z]) => {
    const near = x * sine - z * minusCosine;
    return [-x * minusCosine - z * sine, near * rise - y * minusLevel].map(value => value / (1 - near / 1100));
  };
  const front = (z, ...parts) => mapped(parts, ([x, y]) => point([x, y, z]));
  const top = (y, ...parts) => mapped(parts, ([x, z]) => point([x, y, z]));
  const side = (x, ...parts) => mapped(parts, ([z, y]) => point([x, y, z]));
  const swept = (plane, [colour, deep], ring, from, to) => {
    const [far, near] = [from, to].map(level => plane(level, ["body", colour, [ring]])[0]);
    return [["body", deep, [tautRing([...far[2][0], ...near[2][0]])]], near];
  };
  const block = ([colour, deep, light], corners) => {
    const [[left, high, back], [right, low, fore]] = pointsOf(corners);
    return [
      ...side(right, ["body", deep, [softRect(back, high, fore, low)]]),
      ...front(fore, ["body", colour, [softRect(left, high, right, low)]]),
      ...top(high, ["body", light, [softRect(left, back, right, fore)]]),
    ];
  };
  const rods = (colour, thick, ...paths) => {
    const flattened = path => path.replace(/[^\s!]+/g, word => `${point(pointsOf(word)[0])},${thick}`);
    return limbPart("body", colour, ...paths.map(flattened));
  };
  // `slab` draws an outline out towards us, and `plinth` draws one upward.
  const slab = (...shape) => swept(front, ...shape);
  const plinth = (...shape) => swept(top, ...shape);
  return { point, front, top, side, block, rods, slab, plinth };
}
