function vase({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, belly] = [darker(colour, 0.55), random(0.57, 0.61)];
  const cast = long => blot(long * 0.4, size * 1.64, long, long / 5);
  // Each point of the pot is found by how far across and down it lies, so bands curve round it.
  const pot = (across, down) => {
    const globe = 0.8 * sqrt(max(1 - sq((down - belly) / 0.45), 0));
    const girth = (globe ** 8 + (0.32 + 0.14 * exp(-down * 18)) ** 8) ** (1 / 8);
    return [size * across * girth, size * (down * 1.7 + girth * sqrt(1 - sq(across)) / 5 - 0.08)];
  };
  const edge = (across, top = 0) => trace(24, t => pot(across, lerp(top, 1, t)));
  const ring = down => trace(12, t => pot(cos(t * 180), down));
  for (let i = 2; i < 11; i++) glaze(cast(size * i * 0.1), "#2a2c52", 22);
  // The neck gets a flat coat, as wet colour would bridge its hollow.
  const below = top => [edge(1, top), ring(1), edge(-1, top).reverse(), ring(top).reverse()].flat();
  glaze(below(0), lighter(darker(colour, 0.08), 1.05 - hand.strength * 0.8), 255);
  for (const way of [-1, 1]) taper(edge(way), hand.ink ? palette.ink : deep, 1.6, 150, 0.6);
  paint(below(0.19), colour, 1, 120);
  const slip = lightness(colour) > 75 ? "#3f5f9f" : lighter(colour, 0.85);
  for (const down of [0.44, 0.72]) taper(ring(down), slip, size / 22, 200, 0.8);
  for (let turn = -66; turn < 60; turn += 22) {
    const sprig = blade(...pot(sin(turn), 0.65), 25, size * 0.27, size * 0.05 * cos(turn), 0.2);
    glaze(sprig, slip, 200);
  }
  for (let i = 0; i < 8; i++) glaze([...edge(1), ...edge(0.75 - i * 0.12).reverse()], deep, 19);
  for (const down of [0.01, 0.19, 0.99]) taper(ring(down), deep, size / 18, 160, 0.6);
  for (const thick of [5, 11]) {
    taper(trace(8, t => pot(-0.55, 0.55 - t * 0.25)), "#fffdf6", size / thick, 120);
  }
  pop();
}

function vaseJug({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, side] = [darker(colour, 0.55), random([-1, 1])];
  const cast = long => blot(long * 0.4, size * 1.64, long, long / 5);
  // One side of the lip is pulled out and up to a spout.
  const pot = (across, down) => {
    const girth = 0.4 + 0.08 * exp(-down * 9) + 0.27 * exp(-(abs((down - 0.68) * 3.1) ** 2.5));
    const spout = max(-side * across, 0) ** 3 * exp(-down * 11);
    const sag = 0.18 * girth * sqrt(1 - sq(across)) - 0.08 - spout * 0.1;
    return [size * (across * girth - side * spout * 0.24), size * (down * 1.7 + sag)];
  };
  const edge = (across, top = 0) => trace(24, t => pot(across, lerp(top, 1, t)));
  const ring = down => trace(12, t => pot(cos(t * 180), down));
  for (let i = 2; i < 11; i++) glaze(cast(size * i * 0.1), "#2a2c52", 22);
  const ear = out => trace(16, t => {
    const reach = 0.38 + t * 0.2 + out * sin(180 * t) * (1.15 - t * 0.6);
    return [side * size * reach, size * (0.65 - out * 0.9 * cos(t * 180) - 0.2 * sin(t * 180))];
  });
  glaze([...ear(0.6), ...ear(0.45).reverse()], lighter(darker(colour, 0.2), 0.25), 255);
  taper(ear(0.48), deep, size / 14, 150, 0.6);
  // The neck gets a flat coat, as wet colour would bridge its hollow.
  const below = top => [edge(1, top), ring(1), edge(-1, top).reverse(), ring(top).reverse()].flat();
  glaze(below(0), lighter(darker(colour, 0.08), 1.05 - hand.strength * 0.8), 255);
  for (const way of [-1, 1]) taper(edge(way), hand.ink ? palette.ink : deep, 1.6, 150, 0.6);
  paint(below(0.32), colour, 1, 120);
  const slip = lightness(colour) > 75 ? "#3f5f9f" : lighter(colour, 0.85);
  for (const [down, thick] of [[0.5, 22], [0.6, 7], [0.7, 22]]) {
    taper(ring(down), slip, size / thick, 180, 0.9);
  }
  for (let i = 0; i < 8; i++) glaze([...edge(1), ...edge(0.75 - i * 0.12).reverse()], deep, 19);
  for (const down of [0.02, 0.32, 0.99]) taper(ring(down), deep, size / 18, 170, 0.6);
  taper(trace(8, t => pot(-0.55, 0.6 - t * 0.42)), "#fffdf6", size / 8, 160);
  pop();
}

function vaseJar({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, shadow] = [darker(colour, 0.6), "#2a2c52"];
  const [level, wide] = [random(0.38, 0.5), random(0.14, 0.22)];
  const glass = (across, down) => {
    const girth = 0.45 + wide / (1 + exp((0.21 - down) * 34)) - 0.1 * down ** 24;
    return [size * across * girth, size * (down * 1.7 + 0.1 * sqrt(1 - sq(across)) - 0.07)];
  };
  const edge = (across, from = 0) => trace(30, t => glass(across, lerp(from, 1, t)));
  const ring = down => trace(12, t => glass(cos(t * 180), down));
  const below = top => [edge(1, top), ring(1), edge(-1, top).reverse(), ring(top).reverse()].flat();
  for (let i = 2; i < 10; i++) {
    glaze(blot(size * i * 0.05, size * 1.65, size * i * 0.11, size * i * 0.019), shadow, 16);
  }
  glaze(below(0), lighter(colour, 0.72), 200);
  wet(below(level), darker(colour, 0.25), 220, 0.4);
  // The stems cross behind the glass, and jump sideways where they enter the water.
  for (const lean of [-0.45, 0.45, -0.15, 0.2]) {
    const [green, slant] = [darker(palette.leaf, random(0.3)), lean + random(-0.15, 0.15)];
    const cross = random(0.05, 0.3);
    const stem = (t, jump) => [size * (slant * (t - cross) + jump), size * (t * 1.72 - 0.02)];
    taper(trace(6, t => stem(t * level, 0)), green, size / 19, 190, 1);
    taper(trace(6, t => stem(lerp(level, random(0.93, 0.96), t), 0.025)), green, size / 16, 150, 1);
  }
  for (const top of [level, 0.75, 0.88, 0.94]) glaze(below(top), colour, 60);
  for (const across of [0.5, 0.7, 0.85]) glaze([...edge(1), ...edge(across).reverse()], deep, 26);
  for (const across of [-1, 1]) taper(edge(across), hand.ink ? palette.ink : deep, 2, 180, 1);
  for (const down of [0, 0.06, 0.12, level, 1]) taper(ring(down), deep, size / 28, 160, 0.4);
  for (const down of [0.03, level + 0.02, 0.96]) taper(ring(down), "#ffffff", size / 30, 170);
  taper(trace(8, t => glass(-0.68, 0.27 + t * 0.6)), "#ffffff", size / 8, 195, 0.3);
  pop();
}
