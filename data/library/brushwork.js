function prepare() {
  angleMode(DEGREES);
  brush.noStroke();
  brush.fillTexture(0.65, 0.75);
}

function place(x, y, angle) {
  // Moves the origin to a part, until the next pop().
  push();
  translate(x, y);
  rotate(angle);
}

function trace(steps, pointAt) {
  return Array.from({ length: steps + 1 }, (_, i) => pointAt(i / steps));
}

function blot(x, y, wide, tall = wide, rough = 0.3) {
  const seed = random(99);
  return trace(constrain(round(wide + tall), 6, 48), t => {
    const [u, v] = [cos(t * 360), sin(t * 360)];
    const reach = 1 + rough * (2 * noise(seed + u * 1.4, seed + v * 1.4) - 1);
    return [x + wide * reach * u, y + tall * reach * v];
  }).slice(1);
}

function within(rim, shape) {
  // Pulls the points of a shape that stray outside a finely traced rim back onto it.
  return shape.map(([x, y]) => {
    let [inside, nearest, least] = [false, null, Infinity];
    rim.forEach((corner, i) => {
      const gap = (corner[0] - x) ** 2 + (corner[1] - y) ** 2;
      if (gap < least) [nearest, least] = [corner, gap];
      if (corner[0] > x && (corner[1] > y) !== (rim.at(i - 1)[1] > y)) inside = !inside;
    });
    return inside ? [x, y] : nearest;
  });
}

function blade(x, y, angle, long, wide, bend = 0, belly = 0.8) {
  // A leaf or petal that grows from (x, y). A belly above 1 moves its widest place to the tip.
  const side = sign => trace(14, t => {
    const out = long * bend * t * t + sign * wide * sin(180 * t ** belly) * random(0.95, 1.05);
    const up = long * t;
    return [x + up * sin(angle) + out * cos(angle), y - up * cos(angle) + out * sin(angle)];
  });
  return [...side(1), ...side(-1).reverse().slice(1, -1)];
}

function lighter(colour, amount, turn = 0) {
  // Thins a colour with water, and turns its hue. Dark ones lose saturation, or they would glow.
  const [h, s, l] = [hue(colour) + turn + 360, saturation(colour), lightness(colour)];
  const rich = l < 45 ? s * (1 - 0.5 * amount) : s;
  return `hsl(${round(h) % 360}, ${round(rich)}%, ${round(lerp(l, 99, amount))}%)`;
}

function darker(colour, amount) {
  // Shadows lean to crimson or indigo, as grey would muddy them. White and black lean to blue.
  const [h, s, l] = [hue(colour), saturation(colour), lightness(colour)];
  const neutral = s * min(l, 100 - l) < 450;
  const turn = h < 68 ? -14 - h * 0.55 : h < 250 ? 36 : h < 335 ? -12 : -16;
  const [lean, rich] = neutral ? [222, 12 + l / 6] : [h + turn * amount + 360, min(s, 72)];
  return `hsl(${round(lean) % 360}, ${round(rich)}%, ${round(l * (1 - 0.72 * amount))}%)`;
}

function glaze(shape, colour, opacity = 90) {
  // A flat coat. Thin ones pale with the hand, while opaque ones still cover.
  brush.wash(colour, opacity < 200 ? opacity * hand.strength : opacity);
  brush.polygon(shape);
  brush.noWash();
}

function wet(shape, colour, opacity = 220, spread = 1) {
  // Paint creeps in proportion to each edge's length, so a looser hand skips more points.
  const step = ceil(shape.length / (60 - 100 * min(hand.bleed, 0.4)));
  brush.fill(colour, opacity * (0.4 + 0.6 * hand.strength));
  brush.fillBleed(min(hand.bleed * spread, 0.5));
  brush.polygon(shape.filter((_, i) => i % step === 0));
  brush.noFill();
}

function taper(path, colour, thick, opacity = 220, tip = 0.15) {
  // A brush line whose pressure wavers, and which ends at `tip` times its first thickness.
  const seed = random(99);
  const side = sign => path.map(([x, y], i) => {
    const [from, to] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    const heading = atan2(to[1] - from[1], to[0] - from[0]);
    const half = sign * thick * lerp(1, tip, i / (path.length - 1)) * noise(seed + i / 5);
    return [x - half * sin(heading), y + half * cos(heading)];
  });
  glaze([...side(1), ...side(-1).reverse()], colour, opacity);
}

function paint(shape, colour, water = 1, shade = random(360)) {
  // Covers what is behind, then lets pigment run to the `shade` side. No water is much quicker.
  const rim = shape.flatMap(([x, y], i) => {
    const [u, v] = shape[(i + 1) % shape.length];
    return trace(ceil(dist(x, y, u, v) / 5) || 1, t => [lerp(x, u, t), lerp(y, v, t)]).slice(1);
  });
  const depths = rim.map(([x, y]) => x * sin(shade) - y * cos(shade));
  const low = rim[depths.indexOf(max(depths))];
  const span = max(rim.map(point => dist(...point, ...low)));
  const spot = () => {
    const [from, to, t] = [random(rim), random(rim), random()];
    return [lerp(from[0], to[0], t), lerp(from[1], to[1], t)];
  };
  const pool = (at, reach) => within(rim, blot(...at, reach, reach, 0.8));
  const deep = darker(colour, 0.35);
  const thin = (1.25 - hand.strength * 0.55) * min(1, 0.45 + lightness(colour) / 70);
  glaze(rim, lighter(colour, thin, random(-12, 12)), 255);
  for (let i = 3; i < 12; i++) glaze(pool(low, span * i * 0.088), colour, water ? 34 : 40);
  if (water) wet(shape, darker(colour, 0.3), 255 * water);
  for (const at of [low, low, low, spot(), spot()]) glaze(pool(at, span * random(0.4)), deep, 30);
  // Grains settle in the paper's tooth, and a drop of water pushes the pigment aside.
  const grains = within(rim, trace(min(rim.length * span / 80, 200) | 1, spot));
  brush.wash(deep, 60 * hand.strength);
  for (const [x, y] of grains) brush.polygon([[x - 1, y], [x + 1, y - 1], [x, y + random(2)]]);
  const [drop, pale] = [spot(), lighter(colour, min(thin + 0.2, 1))];
  for (let i = 0; i < 4; i++) glaze(pool(drop, span * (0.1 + i * 0.05)), pale, 38);
  // Pigment gathers where the edge dries, and the pen follows only a part of it.
  taper(rim, darker(colour, 0.5), 1.7, 180 - 250 * hand.bleed, 0.3);
  if (hand.ink) {
    const slip = random(-1.5, 1.5);
    const pen = rim.slice(rim.length * random(0.2)).map(([x, y]) => [x + slip, y - slip]);
    taper(pen, palette.ink, min(1.7, 0.6 + rim.length / 60), 225, 0.4);
  }
}

function paintLeaf(x, y, angle, long, wide = long * 0.27, water = 0) {
  const [bend, green] = [random(-0.2, 0.2), lighter(palette.leaf, 0, random(-20, 25))];
  const at = (t, across) => [long * bend * t * t + across * wide * sin(180 * t ** 0.8), -long * t];
  const vein = darker(green, 0.45);
  place(x, y, angle);
  paint(blade(0, 0, 0, long, wide, bend), green, water, random(120, 240));
  glaze([...trace(12, t => at(t, 0)), ...trace(12, t => at(1 - t, 0.95))], vein, 55);
  taper(trace(10, t => at(t * 0.95, 0)), vein, long / 70, 190);
  for (let i = 0; i < 8 && wide > 10; i++) {
    taper(trace(4, t => at(0.1 + i * 0.075 + t * 0.2, (-1) ** i * t * 0.85)), vein, 1.2, 110);
  }
  pop();
}

function paintStem(x, y, angle, root, thick) {
  // Leaves the flower along its lean, and curves to the root. Returns the point at each t.
  const [pull, bow] = [dist(x, y, ...root) * 0.4, random(-16, 16)];
  const [u, v] = [x - pull * sin(angle) + bow, y + pull * cos(angle)];
  const at = t => [lerp(lerp(x, u, t), lerp(u, root[0], t), t), lerp(lerp(y, v, t), lerp(v, root[1], t), t)];
  taper(trace(18, at), lighter(palette.leaf, 0.15), thick, 235, 1.2);
  taper(trace(18, at).map(([a, b]) => [a + thick * 0.2, b]), darker(palette.leaf, 0.4), thick / 2, 150, 1);
  return at;
}
