// Shapes that our own things share. A thing is drawn at any scale, and differs a little with each seed.

function rounded(corners, closed = true, cuts = 3) {
  // Cuts the corners off a rough outline. A corner that is given twice stays sharp.
  if (!cuts) return corners;
  const cut = corners.flatMap((to, k) => (k || closed ? [0.25, 0.75].map(t => between(corners.at(k - 1), to, t)) : []));
  return rounded(closed ? cut : [corners[0], ...cut, corners.at(-1)], closed, cuts - 1);
}

function between([x, y], [u, v], t) {
  return [x + (u - x) * t, y + (v - y) * t];
}

function pointAlong(path, t) {
  const at = constrain(t, 0, 0.9999) * (path.length - 1);
  return between(path[Math.floor(at)], path[Math.floor(at) + 1], at % 1);
}

function headingAlong(path, t) {
  return headingOf(pointAlong(path, t - 0.02), pointAlong(path, t + 0.02));
}

function moved(parts, [x, y], angle = 0, squash = 1, scale = 1) {
  // Parts that were drawn round the origin, foreshortened, turned and put in their place.
  const place = ([u, v]) => onward(onward([x, y], angle + 90, u * scale), angle + 180, v * squash * scale);
  return mapped(parts, place);
}

function bladeOf(
  start,
  heading,
  long,
  wide,
  { bend = 0, belly = 0.8, point = 1, ruffle = 0, teeth = 0, bite = 0.14 } = {},
) {
  // A leaf or petal. A belly above 1 moves its widest place to the tip, and a point below 1 rounds that.
  const [rib, seed] = [arcFrom(start, heading, long, bend, 16), random(9, 99)];
  const halfAt = t => wide * Math.abs(Math.sin(Math.PI * t ** belly)) ** point;
  const aside = (t, by) => onward(pointAlong(rib, t), heading + bend * t + 90, by);
  const at = (t, across) => aside(t, across * halfAt(t));
  const side = way =>
    traced(teeth ? teeth * 5 : 26, (s, k) => {
      const t = teeth ? s : (1 - Math.cos(Math.PI * s)) / 2;
      const edge = at(t, way * (teeth ? 1 - bite * [1, 0.45, 0.1, 0, 0.2][k % 5] : 1));
      return between(start, edge, 1 + ruffle * t * (2 * noise(seed + way * (1 - s) * 6.5) - 1));
    });
  const widest = 0.5 ** (1 / belly);
  const rays = (count, reach) =>
    several(count, k => {
      const [across, far] = [(1.6 * (k + 0.5)) / count - 0.8, reach * random(0.7, 1)];
      return traced(8, t =>
        aside(t * far * (1 - 0.15 * across ** 2), across * halfAt(Math.min(t * far, widest)) * 0.9),
      );
    });
  return { ring: [...side(1), ...side(-1).reverse()], half: [...side(1), ...rib.toReversed()], rib, at, rays };
}

function leafParts(start, heading, long, wide, shape, greens) {
  return asLeaves(veinedParts(start, heading, long, wide, shape, greens));
}

function asLeaves(parts) {
  // `leaves: false` leaves these out.
  return parts.map(([role, colour, rings]) => [role, colour, rings, "leaf"]);
}

function veinedParts(start, heading, long, wide, shape = {}, greens = ["#6fa350", "#3c6e42"]) {
  const [green, dark, shade = "#4f8c52"] = greens;
  const { ring, half, rib, at } = bladeOf(start, heading, long, wide, { bend: random(-35, 35), ...shape });
  const veins =
    wide < long / 7
      ? [-0.55, 0.55].map(across => traced(12, t => at(t * 0.95, across)))
      : several(12, k => traced(5, t => at(0.06 + (k >> 1) * 0.12 + 0.2 * t ** 1.3, (-1) ** k * t * 0.85)));
  return [
    ["body", green, [ring]],
    ["tone", shade, [half]],
    ["vein", dark, [rib.slice(0, -1), rib.slice(0, -4), ...veins]],
  ];
}

function stemPart(path, from, to = from, colour = "#7fa84e") {
  return ["body", colour, [bandAlong(path, t => lerp(from, to, t))]];
}

function stalkTo(root, head, sway) {
  return rounded(
    [root, onward(between(root, head, 0.4), 90, sway), onward(between(root, head, 0.8), 90, -sway / 2), head],
    false,
  );
}

function dotsPart(colour, centres, radius) {
  return ["mark", colour, centres.map(centre => blotAt(centre, radius * random(0.75, 1.2)))];
}

function seedSpiral(count, from, to) {
  return several(count, k => onward([0, 0], k * 137.508, Math.sqrt(lerp(from ** 2, to ** 2, k / count))));
}

function petalRow(count, colours, petalAt) {
  // Neighbours go in different parts, so that each overlaps or underlies the next.
  const petals = several(count, k => petalAt((360 * k) / count, k));
  return colours.flatMap((colour, group) => {
    const own = petals.filter((_, k) => k % colours.length === group);
    return [
      ["body", colour[0], own.map(petal => petal.ring)],
      ["vein", colour[1], own.flatMap(petal => petal.rays(2, 0.85))],
    ];
  });
}
