function sky({ x, y, angle, size, colour }) {
  const [seed, side, night] = [random(99), random([-1, 1]), lightness(palette.paper) < 40];
  const at = (u, v) => [x + side * u * size, lerp(-size, y, v)];
  const sweep = low => {
    const slip = random(0.35);
    return trace(120, t => {
      const [u, v] = [cos(t * 360), sin(t * 360)];
      const ragged = 0.82 + 0.34 * noise(seed + u * 2 + slip, seed + v * 2);
      const depth = v < 0 ? 0.5 : 0.9 * noise(seed + u * 2, low * 9) + 0.1;
      const [across, down] = [u, v].map(k => k * ragged / (u ** 8 + v ** 8) ** 0.125);
      return at(across, min(1.02, low * (0.5 + down * depth)));
    });
  };
  // Every pass stops short of the last, so the wash pales towards the horizon.
  for (let low = 1.3; low > 0.3; low -= 0.09) glaze(sweep(low), colour, night ? 8 : 10);
  wet(sweep(1), colour, 210, 0.7);
  wet(blot(...at(-0.35, 0.25), size * 0.6, 65, 0.6), darker(colour, 0.15), 200, 1.5);
  wet(blot(...at(0.4, 0.45), size * 0.55, 70, 0.6), lighter(colour, 0.1, 18), 170, 2);
  // Clouds are lifted out, heaped above and flat below, and shrink with distance.
  const light = night ? lighter(colour, 0.25) : palette.paper;
  for (const [across, v] of [[0.45, 0.3], [-0.55, 0.52], [0.5, 0.74]]) {
    const [u, w] = at(across + random(-0.2, 0.2), v + random(-0.06, 0.06));
    for (let i = 0; i < 46; i++) {
      const along = random(-1, 1);
      const tall = (y + size) * 0.15 * (1 - v) * (1.15 - abs(along)) * random(0.4, 1.3);
      const puff = blot(u + along * size * 0.36, w - tall * random(), tall + 12, tall, 0.6);
      glaze(puff, light, night ? 14 : 44);
    }
    for (let i = 0; i < 5; i++) glaze(blot(u + random(-40, 40), w + 5, 50, 6, 0.9), colour, 14);
  }
}

function skyGlow({ x, y, angle, size, colour }) {
  const [seed, night] = [random(99), lightness(palette.paper) < 40];
  const at = (u, v) => [x + u * size, lerp(-size, y, v)];
  const sweep = (high, low) => {
    const slip = random(0.4);
    return trace(120, t => {
      const [u, v] = [cos(t * 360), sin(t * 360)];
      const ragged = 0.82 + 0.34 * noise(seed + u * 2 + slip, seed + v * 2);
      const [across, down] = [u, v].map(k => k * ragged / (u ** 8 + v ** 8) ** 0.125);
      const level = lerp(high, low, 0.5 + down / 2);
      return at(across, min(1.02, level + level * (noise(seed + u, slip * 30) - 0.5) * 0.5));
    });
  };
  // Warmth rises from the horizon, and the colour runs down from above to meet it.
  const [gold, coral] = night ? ["#f0809a", "#e0708a"] : ["#ffcb6b", "#f58a78"];
  for (let high = 0.45; high < 0.9; high += 0.04) glaze(sweep(high, 1.05), gold, 15);
  for (let low = 0.8; low > 0.2; low -= 0.06) glaze(sweep(0, low), colour, 11);
  wet(sweep(0, 0.55), colour, 220, 0.8);
  wet(blot(...at(random(-0.4, 0.4), 0.2), size * 0.6, 50, 0.7), darker(colour, 0.25), 190, 1.5);
  wet(sweep(0.45, 0.85), coral, night ? 70 : 120, 1.3);
  // Long bars of cloud, lit from beneath.
  const bars = trace(5, t => [...at(random(-0.55, 0.55), 0.25 + t * 0.58), 14 - t * 10]);
  for (const [tint, drop] of [[lighter(gold, night ? 0 : 0.6), 7], [colour, 0]]) {
    for (const [u, v, tall] of bars) {
      const bar = () => blot(u + random(-35, 35), v + drop, size * random(0.1, 0.3), tall, 0.9);
      for (let i = 0; i < 7; i++) glaze(bar(), tint, night ? 12 : 24);
    }
  }
}

function sun({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const night = lightness(palette.paper) < 40;
  const [halo, face] = [lighter(colour, 0.7), lighter(colour, night ? 0.6 : 0.45, 10)];
  for (let reach = 1.05; reach < 2.4; reach += 0.07) {
    glaze(blot(0, 0, size * reach, size * reach, 0.25), halo, night ? 5 : 12);
  }
  const rim = blot(0, 0, size, size, 0.04);
  glaze(rim, face, 245);
  // Pigment settles low in a sun, and in patches that make the seas of a moon.
  for (let i = 0; i < 12; i++) {
    const [heading, reach] = [random(20, 200), size * (night ? random(0.15, 0.5) : 0.5 + i / 11)];
    const pool = blot(size * 0.65 * cos(heading), size * 0.65 * sin(heading), reach, reach, 0.7);
    glaze(within(rim, pool), night ? "#9aa4c4" : colour, 30);
  }
  pop();
}

function sea({ x, y, angle, size, colour }) {
  const [seed, night] = [random(99), lightness(palette.paper) < 40];
  const at = (u, v) => [x + u * size, lerp(y, size, v)];
  const sweep = (high, low) => {
    const slip = random(0.5);
    return trace(140, t => {
      const [u, v] = [cos(t * 360), sin(t * 360)];
      const ragged = 0.8 + 0.38 * noise(seed + u * 2 + slip, seed + v * 5);
      const [across, down] = [u, v].map(k => k * ragged / (u ** 8 + v ** 8) ** 0.125);
      const level = lerp(high, low, 0.5 + down / 2);
      return at(across, max(0, level + level * (noise(seed + u, slip * 30) - 0.5) * 0.3));
    });
  };
  // Far water hides whatever stands behind it, and near water is deeper in tone.
  const base = night ? darker(colour, 0.6) : lighter(colour, 0.86, -6);
  for (const low of [0.4, 0.6]) glaze(sweep(-0.1, low), base, 200);
  for (let low = 0.1; low < 1.1; low += 0.14) glaze(sweep(-0.1, low), colour, 15);
  for (let high = 0.3; high < 0.8; high += 0.1) glaze(sweep(high, 1), colour, 14);
  wet(sweep(0.05, 0.95), lighter(colour, 0, -6), 150, 0.35);
  wet(sweep(0.45, 1), darker(colour, 0.2), 200, 0.6);
  // Ripples grow as they come nearer.
  const ripple = (u, v, long, thick) => blot(...at(u, v), long, thick, 0.9);
  for (const v of trace(60, t => 0.02 + 0.9 * t ** 1.5)) {
    const swell = ripple(random(-0.75, 0.75), v, random(12, 40 + v * 35), 0.7 + v * random(5));
    glaze(swell, darker(colour, night ? 0.9 : 0.4), 65);
  }
  // A dry brush skips over the paper's tooth, and leaves it sparkling.
  const light = night ? lighter(colour, 0.55) : palette.paper;
  for (let i = 0; i < 1100; i++) {
    const [u, v] = [random(-0.92, 0.92), random(0.1, 0.95) ** 1.7];
    const tooth = noise(seed + u * 1.6, v * 16) - 0.56;
    if (tooth > 0) glaze(ripple(u, v, 1 + tooth * random(70), random(0.3, 0.7 + v)), light, 190);
  }
}

function meadow({ x, y, angle, size, colour }) {
  const [seed, night, deep] = [random(99), lightness(palette.paper) < 40, darker(colour, 0.55)];
  const at = (u, v) => [x + u * size, lerp(y - 30 * noise(seed + u + 3), size, v)];
  const sweep = (high, low) => {
    const slip = random(0.5);
    return trace(140, t => {
      const [u, v] = [cos(t * 360), sin(t * 360)];
      const ragged = 0.8 + 0.38 * noise(seed + u * 2 + slip, seed + v * 4);
      const [across, down] = [u, v].map(k => k * ragged / (u ** 8 + v ** 8) ** 0.125);
      const level = lerp(high, low, 0.5 + down / 2);
      return at(across, level + level * (noise(seed + u * 2, slip * 30) - 0.5) * 0.5);
    });
  };
  // Warm light lies on the far ground, and cool shade on the near.
  const base = night ? darker(colour, 0.5) : lighter(colour, 0.55, -16);
  for (const low of [0.5, 0.75]) glaze(sweep(0, low), base, 200);
  for (let high = 0; high < 0.7; high += 0.09) glaze(sweep(high, 1), colour, 14);
  wet(sweep(0.02, 0.95), colour, 210, 0.5);
  wet(blot(...at(random(-0.3, 0.3), 0.7), size * 0.65, (size - y) * 0.25, 0.7), deep, 190, 1.2);
  for (const v of trace(26, t => 0.03 + 0.85 * t * t)) {
    glaze(blot(...at(random(-0.75, 0.75), v), random(15, 55), 2 + v * 8, 0.9), deep, 40);
  }
  // Grasses stand in tufts, taller as they come nearer, and lean with one wind.
  for (const tint of [colour, lighter(colour, night ? 0.2 : 0.6, -30), deep]) {
    for (const [across, v] of trace(10, t => [random(-0.85, 0.85), 0.3 + t * 0.65])) {
      for (let i = 0; i < 7; i++) {
        const [u, w] = at(across + random(-0.06, 0.06), v + random(-0.04, 0.04));
        const [tall, lean] = [random(10, 52) * v, random(-0.4, 0.8)];
        taper(trace(6, t => [u + lean * tall * t * t, w - tall * t]), tint, 0.8 + v * 1.6, 140);
      }
      glaze(blot(...at(across + random(0.1), v - random(0.3)), random(1, 3)), tint, 180);
    }
  }
}
