function koi({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, turn, seed] = [darker(colour, 0.4), random([-1, 1]), random(360)];
  const spine = t => [turn * size * 0.14 * sin(t * 310 - 50), size * (1.5 * t - 1)];
  const heading = t => atan2(spine(t + 0.01)[0] - spine(t)[0], spine(t)[1] - spine(t + 0.01)[1]);
  const step = ([u, v], to, long) => [u + size * long * sin(to), v - size * long * cos(to)];
  const girth = t => 0.185 * sin(179 * t ** 0.58) ** 0.85 + 0.03 * t ** 0.3;
  const at = (t, across) => step(spine(t), heading(t) + 90, across * girth(t));
  const band = (from, to, edge) => [1, -1].flatMap(side =>
    trace(60, u => lerp(from, to, (side > 0 ? u : 1 - u) ** 1.6)).map(t => at(t, edge(t, side))));
  // Each fin is a veil of rays that trail in the water, thinning towards their tips.
  const fins = [[0.2, 36, 0.48], [0.54, 22, 0.28], [0.96, 0, 0.7]];
  for (const [t, lean, long] of fins) for (const side of [-1, 1]) {
    const sway = (u, out) => side * (lean + u * (66 - 26 * out)) + 14 * turn * t * sin(out * 300);
    const reach = u => long * (0.5 + 0.55 * sin(u * 112) ** 2 + 0.025 * sin(u * 1400));
    const ray = (u, out) => step(at(t, side * (1 - t)), heading(t) + sway(u, out), out * reach(u));
    const edge = (u, out) => trace(12, v => ray(u, v * out));
    const fin = out => [...edge(0, out), ...trace(24, u => ray(u, out)), ...edge(1, out).reverse()];
    glaze(fin(1), lighter(colour, 0.7, 8), 215);
    for (let out = 0.3; out < 1.05; out += 0.1) glaze(fin(out), darker(colour, 0.1), 42);
    for (let u = 1; u > 0; u -= random(0.1, 0.2)) taper(edge(u, 1), deep, size / 55, 130 * u + 40);
  }
  glaze(band(0, 1, (t, side) => side), "#fbf4ea", 255);
  // The colour lies in saddles over pearl-white skin, and one flank turns into shadow.
  const saddle = i => (t, s) => s * min(1, sin(seed + t * 860 + s * 50) + 1.9 * noise(t * 16, i));
  for (let i = 0; i < 7; i++) glaze(band(0, 1, saddle(i)), lighter(colour, 0, 9 - i * 2), 105);
  wet(band(0.03, 0.95, saddle(0)), darker(colour, 0.2), 190, 0.6);
  for (let i = 0; i < 5; i++) glaze(band(0, 1, (t, s) => turn * max(s, i / 5)), deep, 24);
  const scaleAt = i => u => at(0.22 + i / 90 + sin(u * 180) / 50, i * 0.64 % 1.6 - 0.8 + u * 0.32);
  for (let i = 0; i < 54; i++) taper(trace(6, scaleAt(i)), "#fff6e8", size / 100, random(190), 1);
  taper(band(0, 1, (t, side) => side), hand.ink ? palette.ink : deep, 1.6, 210, 0.6);
  taper(trace(10, t => at(0.3 + t * 0.42, 0.3 * sin(t * 180))), deep, size / 30, 190);
  for (const side of [-1, 1]) glaze(blot(...at(0.075, side * 0.84), size / 56), "#1d1a26", 240);
  pop();
}

function koiTurning({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, turn, seed, bow] = [darker(colour, 0.4), random([-1, 1]), random(360), size * 0.68];
  const spine = t => [turn * bow * (0.5 - sin(t * 150 + 25)), -bow * (cos(t * 150 + 25) + 0.15)];
  const heading = t => atan2(spine(t + 0.01)[0] - spine(t)[0], spine(t)[1] - spine(t + 0.01)[1]);
  const step = ([u, v], to, long) => [u + size * long * sin(to), v - size * long * cos(to)];
  const girth = t => 0.185 * sin(179 * t ** 0.58) ** 0.85 + 0.03 * t ** 0.3;
  const at = (t, across) => step(spine(t), heading(t) + 90, across * girth(t));
  const band = (from, to, edge) => [1, -1].flatMap(side =>
    trace(60, u => lerp(from, to, (side > 0 ? u : 1 - u) ** 1.6)).map(t => at(t, edge(t, side))));
  // Each fin is a veil of rays that trail in the water, thinning towards their tips.
  const fins = [[0.19, 40, 0.5], [0.52, 22, 0.28], [0.96, 0, 0.7]];
  for (const [t, lean, long] of fins) for (const side of [-1, 1]) {
    const sway = (u, out) => side * (lean + u * (66 - 26 * out)) + 14 * turn * t * sin(out * 300);
    const reach = u => long * (0.5 + 0.55 * sin(u * 112) ** 2 + 0.025 * sin(u * 1400));
    const ray = (u, out) => step(at(t, side * (1 - t)), heading(t) + sway(u, out), out * reach(u));
    const edge = (u, out) => trace(12, v => ray(u, v * out));
    const fin = out => [...edge(0, out), ...trace(24, u => ray(u, out)), ...edge(1, out).reverse()];
    glaze(fin(1), lighter(colour, 0.7, 8), 215);
    for (let out = 0.3; out < 1.05; out += 0.1) glaze(fin(out), darker(colour, 0.1), 42);
    for (let u = 1; u > 0; u -= random(0.1, 0.2)) taper(edge(u, 1), deep, size / 55, 130 * u + 40);
  }
  glaze(band(0, 1, (t, side) => side), "#fbf4ea", 255);
  // The colour lies in saddles over pearl-white skin, and one flank turns into shadow.
  const saddle = i => (t, s) => s * min(1, sin(seed + t * 860 + s * 50) + 1.9 * noise(t * 16, i));
  for (let i = 0; i < 7; i++) glaze(band(0, 1, saddle(i)), lighter(colour, 0, 9 - i * 2), 105);
  wet(band(0.03, 0.95, saddle(0)), darker(colour, 0.2), 190, 0.6);
  for (let i = 0; i < 5; i++) glaze(band(0, 1, (t, s) => turn * max(s, i / 5)), deep, 24);
  const scaleAt = i => u => at(0.22 + i / 90 + sin(u * 180) / 50, i * 0.64 % 1.6 - 0.8 + u * 0.32);
  for (let i = 0; i < 54; i++) taper(trace(6, scaleAt(i)), "#fff6e8", size / 100, random(190), 1);
  taper(band(0, 1, (t, side) => side), hand.ink ? palette.ink : deep, 1.6, 210, 0.6);
  taper(trace(10, t => at(0.3 + t * 0.42, 0.3 * sin(t * 180))), deep, size / 30, 190);
  for (const side of [-1, 1]) glaze(blot(...at(0.075, side * 0.84), size / 56), "#1d1a26", 240);
  pop();
}

function koiFantail({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, turn, seed] = [darker(colour, 0.4), random([-1, 1]), random(360)];
  const spine = t => [turn * size * 0.14 * sin(t * 230), size * (1.25 * t - 1.05)];
  const heading = t => atan2(spine(t + 0.01)[0] - spine(t)[0], spine(t)[1] - spine(t + 0.01)[1]);
  const step = ([u, v], to, long) => [u + size * long * sin(to), v - size * long * cos(to)];
  const girth = t => 0.185 * sin(179 * t ** 0.58) ** 0.85 + 0.03 * t ** 0.3;
  const at = (t, across) => step(spine(t), heading(t) + 90, across * girth(t));
  const band = (from, to, edge) => [1, -1].flatMap(side =>
    trace(60, u => lerp(from, to, (side > 0 ? u : 1 - u) ** 1.6)).map(t => at(t, edge(t, side))));
  // Each fin is a veil of rays that trail in the water, thinning towards their tips.
  const fins = [[0.22, 30, 0.66], [0.91, 22, 0.8], [0.96, -6, 1]];
  for (const [t, lean, long] of fins) for (const side of [-1, 1]) {
    const sway = (u, out) => side * (lean + u * (66 - 26 * out)) + 16 * turn * t * sin(out * 300);
    const reach = u => long * (0.5 + 0.55 * sin(u * 112) ** 2 + 0.025 * sin(u * 1400));
    const ray = (u, out) => step(at(t, side * (1 - t)), heading(t) + sway(u, out), out * reach(u));
    const edge = (u, out) => trace(12, v => ray(u, v * out));
    const fin = out => [...edge(0, out), ...trace(24, u => ray(u, out)), ...edge(1, out).reverse()];
    glaze(fin(1), lighter(colour, 0.7, 8), 215);
    for (let out = 0.3; out < 1.05; out += 0.1) glaze(fin(out), darker(colour, 0.1), 42);
    for (let u = 1; u > 0; u -= random(0.1, 0.2)) taper(edge(u, 1), deep, size / 55, 130 * u + 40);
  }
  glaze(band(0, 1, (t, side) => side), "#fbf4ea", 255);
  // The colour lies in saddles over pearl-white skin, and one flank turns into shadow.
  const saddle = i => (t, s) => s * min(1, sin(seed + t * 860 + s * 50) + 1.9 * noise(t * 16, i));
  for (let i = 0; i < 7; i++) glaze(band(0, 1, saddle(i)), lighter(colour, 0, 9 - i * 2), 105);
  wet(band(0.03, 0.95, saddle(0)), darker(colour, 0.2), 190, 0.6);
  for (let i = 0; i < 5; i++) glaze(band(0, 1, (t, s) => turn * max(s, i / 5)), deep, 24);
  const scaleAt = i => u => at(0.22 + i / 90 + sin(u * 180) / 50, i * 0.64 % 1.6 - 0.8 + u * 0.32);
  for (let i = 0; i < 54; i++) taper(trace(6, scaleAt(i)), "#fff6e8", size / 100, random(190), 1);
  taper(band(0, 1, (t, side) => side), hand.ink ? palette.ink : deep, 1.6, 210, 0.6);
  taper(trace(10, t => at(0.3 + t * 0.42, 0.3 * sin(t * 180))), deep, size / 30, 190);
  for (const side of [-1, 1]) glaze(blot(...at(0.075, side * 0.84), size / 56), "#1d1a26", 240);
  pop();
}

function pond({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, pale] = [darker(colour, 0.3), lighter(colour, 0.75)];
  for (let i = 0; i < 6; i++) glaze(blot(0, 0, size * (0.6 + i / 20), size * 0.8, 0.5), colour, 20);
  wet(blot(0, 0, size, size * 0.95, 0.3), colour, 240, 1.2);
  // Greener shallows and a bluer depth run into the first wash.
  const drift = random([-0.3, 0.3]) * size;
  wet(blot(drift, -size * 0.3, size * 0.62, size * 0.55, 0.6), lighter(colour, 0, -18), 190, 2);
  wet(blot(-drift * 0.7, size * 0.25, size * 0.68, size * 0.6, 0.6), deep, 190, 2);
  // Broken rings spread from the places where the surface was touched.
  for (const heading of [random(100), random(130, 220), random(250, 340)]) {
    const [u, v] = [size * 0.45 * sin(heading), size * 0.45 * cos(heading)];
    for (let ring = size * 0.08; ring < size * 0.42; ring *= random(1.3, 1.6)) {
      for (const [tint, wider] of [[deep, 2], [pale, 0]]) {
        const [from, sweep, reach] = [random(360), random(120, 230), ring + wider];
        const at = turn => [u + reach * cos(turn), v + reach * sin(turn)];
        taper(trace(22, t => at(from + sweep * t)), tint, wider ? 3 : 3.6, wider ? 100 : 150);
      }
    }
  }
  for (let i = 0; i < 10 + hand.bleed * 60; i++) {
    const [heading, reach] = [random(360), size * random(0.5, 1.15)];
    const drop = blot(reach * cos(heading), reach * sin(heading), 1 + 4 * random() ** 3);
    glaze(drop, reach < size * 0.8 ? pale : colour, 160);
  }
  pop();
}

function lilyPad({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [notch, seed, gap] = [random(360), random(99), random(6, 13)];
  const deep = darker(colour, 0.5);
  const at = (u, out) => {
    const heading = notch + lerp(gap, 360 - gap, u);
    const edge = (0.86 + 0.24 * noise(seed + u * 7)) * (1 - 0.14 * abs(2 * u - 1) ** 40);
    return [size * out * edge * sin(heading), -size * out * edge * cos(heading) * 0.92];
  };
  const pad = (out, from = 0, to = 1) => [[0, 0], ...trace(60, u => at(lerp(from, to, u), out))];
  // Its shadow falls on the water below.
  glaze(pad(1).map(([u, v]) => [u + size * 0.06, v + size * 0.08]), "#27485a", 60);
  glaze(pad(1), lighter(colour, 0.4, random(-28, -8)), 255);
  // Pigment creeps in from the rim and lies in wedges, which leave the notch open.
  for (let i = 0; i < 9; i++) {
    const tide = trace(40, u => at(u, 0.1 + 0.9 * min(1, 2.4 * noise(seed + u * 4, i) ** 1.4)));
    glaze([...pad(1).slice(1), ...tide.reverse()], colour, 30);
  }
  for (let i = 0; i < 4; i++) glaze(pad(1, random(0.6), 1), colour, 24);
  taper(pad(1), hand.ink ? palette.ink : deep, 1.8, 180, 0.5);
  for (let i = 2; i < 8; i++) glaze(pad(i * 0.07), lighter(colour, 0.45, -30), 22);
  for (let u = 0.06; u < 0.97; u += random(0.07, 0.1)) {
    taper(trace(6, t => at(u + 0.012 * t * t, t * 0.92)), deep, size / 36, 120);
    taper(trace(6, t => at(u - 0.025 * t, 0.55 + t * 0.35)), deep, size / 70, 90);
  }
  for (let i = 0; i < 6; i++) {
    glaze(within(pad(1), blot(...at(random(0.3, 0.7), 0.8), size / 3, size / 2, 0.8)), deep, 26);
  }
  if (size > 40) wet(blot(...at(0.5, 0.35), size * 0.6, size * 0.55, 0.5), colour, 200);
  pop();
}
