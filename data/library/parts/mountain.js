function mountainPeak({ x, y, angle, size, colour }) {
  const [seed, side, shoulder] = [random(99), random([-1, 1]), random([-0.5, 0.4, 0.55])];
  const [deep, snow] = [darker(colour, 0.65), lighter(colour, 0.96)];
  const at = ([u, v]) => [x + side * u * size, y + v * size];
  const slope = u => min(abs(u) ** 0.85 * 0.92, 0.31 + abs(u - shoulder) ** 0.9 * 0.85);
  const crag = u => (noise(seed + u * 6) - 0.5) * min(abs(u) * 1.2, 0.24);
  const ridge = u => slope(u) + crag(u) + (at([u, 0])[0] / 320) ** 8;
  const above = hem => {
    const ends = trace(60, t => t * 3 - 1.5).filter(u => ridge(u) < hem(u));
    const edge = level => trace(120, t => lerp(ends[0], ends.at(-1), t)).map(u => [u, level(u)]);
    return [...edge(ridge), ...edge(u => max(ridge(u), hem(u))).reverse()].map(at);
  };
  // Each coat ends at another height, so the foot is lost in mist.
  const mist = low => above(u => low * (0.75 + 0.5 * noise(seed + u * 3, low * 40)));
  const base = lighter(colour, lightness(palette.paper) < 40 ? 0.1 : 0.68);
  for (let low = 0.5; low < 1.3; low += 0.03) glaze(mist(low), base, 195 - low * 145);
  for (let low = 0.45; low < 1.2; low += 0.055) glaze(mist(low), colour, 44 - low * 26);
  wet(mist(1.15), darker(colour, 0.15), 230, 0.4);
  glaze(above(u => 0.15 + 0.52 * noise(seed + u * 9 + 30) - abs(u) * 0.15), snow, 245);
  taper(trace(60, t => at([t - 0.5, ridge(t - 0.5)])), hand.ink ? palette.ink : deep, 1.3, 150, 1);
  // A facet hangs from a crooked spur, and never rises above the skyline.
  const facet = (u, v, long, wide) => {
    const spur = t => u + t * (u * 0.7 + 0.8 * noise(seed + u * 9, t * 8) - 0.42);
    const flank = t => spur(t) + wide * min(t / long * 1.6, 4 - t / long * 4) * random(0.85, 1.1);
    const edge = across => trace(22, t => [across(t * long), v + t * long]);
    return [...edge(spur), ...edge(flank).reverse()].map(([a, b]) => at([a, max(b, ridge(a))]));
  };
  for (let long = 0.5; long < 1.15; long += 0.07) glaze(facet(0, 0, long, long * 0.6), deep, 22);
  for (const long of [0.35, 0.45, 0.55, 0.65]) glaze(facet(shoulder, 0.31, long, 0.26), deep, 30);
  for (const [tint, count, wide] of [[deep, 22, 0.125], [snow, 12, 0.03], [deep, 30, 0.02]]) {
    for (const u of trace(count, () => random(-0.7, 0.7) * random(0.4, 1))) {
      glaze(facet(u, ridge(u) + random(0.4), 0.1 + wide, random(wide)), tint, 160 - wide * 900);
    }
  }
}

function mountainRange({ x, y, angle, size, colour }) {
  const [seed, side, deep] = [random(99), random([-1, 1]), darker(colour, 0.6)];
  const base = lighter(colour, lightness(palette.paper) < 40 ? 0.1 : 0.68);
  const at = ([u, v]) => [x + side * u * size, y + v * size];
  const summits = [-1.5, -1.1, -0.72, -0.36, 0.3, 0.66, 1.05, 1.5]
    .map(u => [u + random(-0.08, 0.08), abs(u) * 0.24 + random(0.03, 0.22)]).concat([[0, 0]]);
  const margin = u => (at([u, 0])[0] / 290) ** 6;
  const slope = u => min(summits.map(([a, b]) => b + abs(u - a) ** 0.9 * 1.05));
  const ridge = u => slope(u) + (noise(seed + u * 12) - 0.5) * 0.11 + margin(u);
  const above = (level, rough, pitch) => {
    const hem = u => level + rough * (noise(seed + u * pitch, level * 40) - 0.5);
    const ends = trace(80, t => t * 4.4 - 2.2).filter(u => ridge(u) < hem(u));
    const edge = high => trace(170, t => lerp(ends[0], ends.at(-1), t)).map(u => [u, high(u)]);
    return [...edge(ridge), ...edge(u => max(ridge(u), hem(u))).reverse()].map(at);
  };
  // Each coat ends at another height, so the foot is lost in mist.
  for (let low = 0.55; low < 1.3; low += 0.04) glaze(above(low, 0.4, 3), base, 199 - low * 145);
  for (let low = 0.45; low < 1.2; low += 0.06) glaze(above(low, 0.5, 3), colour, 42 - low * 30);
  wet(above(1.12, 0.4, 3), darker(colour, 0.25), 245, 0.25);
  glaze(above(0.37, 0.5, 14), lighter(colour, 0.95), 235);
  taper(trace(99, t => at([t - 0.5, ridge(t - 0.5)])), hand.ink ? palette.ink : deep, 1.3, 150, 1);
  // Every summit throws a crooked spur, with shadow on the side away from the light.
  const facet = (u, v, long, wide) => {
    const spur = t => u + t * (0.9 * noise(seed + u * 9, t * 9) - 0.6);
    const flank = t => spur(t) + wide * min(t / long * 2, 2 - t / long * 2) * random(0.85, 1.1);
    const edge = across => trace(20, t => [across(t * long), v + t * long]);
    return [...edge(spur), ...edge(flank).reverse()].map(([a, b]) => at([a, max(b, ridge(a))]));
  };
  for (const [u, v] of summits.filter(([a]) => margin(a) < 0.15)) {
    for (const long of [0.4, 0.5, 0.62, 0.75]) glaze(facet(u, v, long, long * 0.45), deep, 48);
    for (const a of trace(8, () => u + random(-0.16, 0.12))) {
      glaze(facet(a, ridge(a) + random(0.28), random(0.06, 0.2), random(0.03)), deep, 120);
    }
  }
}

function mountainMist({ x, y, angle, size, colour }) {
  const [side, night] = [random([-1, 1]), lightness(palette.paper) < 40];
  const air = night ? "#8593c4" : lighter(colour, 0.9);
  const tints = [lighter(colour, 0.12, 10), colour, darker(colour, 0.15), darker(colour, 0.35)];
  [...tints, darker(colour, night ? 0.9 : 0.55)].forEach((tint, row) => {
    const [seed, centre] = [random(99), row && side * (-1) ** row * random(0.3, 0.65) - x / size];
    const crag = u => (noise(seed + u * 4.5) - 0.5) * min(0.1 + abs(u) * 1.5, 0.36);
    const ridge = u => (0.7 - row * 0.07) * (1 - exp(-abs(u) * 1.5)) + crag(u);
    const across = u => x + (centre + u) * size;
    const above = depth => {
      const drift = u => 0.6 + 0.8 * noise(seed + u * 2.5, depth * 60) - (across(u) / 262) ** 12;
      const hem = u => max(ridge(u), depth * drift(u) + ridge(u) * 0.4);
      const ends = [0, ...trace(70, t => t * 4.4 - 2.2).filter(u => ridge(u) < hem(u))];
      const span = trace(130, t => lerp(min(ends), max(ends), t));
      const edge = level => span.map(u => [across(u), y + (row * 0.18 + level(u)) * size]);
      return [...edge(ridge), ...edge(hem).reverse()];
    };
    // Each ridge is crisp and dark along its crest, and sinks into the mist of its valley.
    for (let depth = 0.2; depth < 0.6; depth += 0.025) glaze(above(depth), air, 2 / depth ** 3);
    for (let depth = 0.1; depth < 0.44; depth += 0.025) glaze(above(depth), tint, 17 + row * 3);
    if (row % 2 === 0) wet(above(0.42), darker(tint, 0.15), 170, 0.4);
    // Far trees fringe the nearer crests.
    for (const u of row > 2 ? trace(70, () => random(-0.45, 0.45)) : []) {
      const foot = y + (row * 0.18 + ridge(u) + 0.015) * size;
      const tall = size * random(0.04, 0.12) * noise(seed + u * 7);
      if (abs(across(u)) < 215) glaze(blade(across(u), foot, 0, tall, tall / 6, 0, 0.5), tint, 150);
    }
  });
}

function pines({ x, y, angle, size, colour }) {
  const deep = darker(colour, 0.6);
  for (let i = 0; i < 8; i++) {
    glaze(blot(x, y - size * 0.03, size * random(0.4, 0.9), size * 0.1, 0.9), deep, 26);
  }
  // Pale trees stand behind dark ones, and the tallest is near the middle.
  const rows = [[lighter(colour, 0.12, 25), 4, 70], [colour, 3, 140], [deep, 2, 160]];
  for (const [tint, count, opacity] of rows) {
    for (let i = 0; i < count; i++) {
      const across = (i + random(0.15, 0.85) - count / 2) * 0.4;
      const [tall, lean] = [size * random(0.9, 1.7) * (1 - abs(across) * 0.7), random(-0.06, 0.06)];
      const trunk = t => [x + across * size + lean * tall * (1 - t), y - tall * (1 - t)];
      taper(trace(8, t => trunk(1 - t)), tint, tall / 40, 200);
      // Boughs droop, then lift at the tip, and leave gaps for the light.
      for (let t = 0.05, side = 1; t < 0.9; t += random(0.006, 0.028), side = -side) {
        const [long, [u, v]] = [tall * (0.02 + t * 0.28) * random(0.4, 1.15), trunk(t)];
        const sag = s => long * 0.42 * sin(s * 115) + random(-1, 1) * tall / 70;
        const bough = trace(7, s => [u + side * long * s, v + sag(s)]);
        taper(bough, tint, tall * (0.022 + t * 0.065), opacity, 0.3);
      }
    }
  }
  wet(blot(x, y - size * 0.25, size * 0.62, size * 0.3, 0.7), colour, 170, 1.2);
}
