function lemon({ x, y, angle, size, colour }) {
  const [facing, plump] = [random([-1, 1]), random(0.69, 0.76)];
  const [deep, shadow] = [darker(colour, 0.45), "#2a2c52"];
  // The shadow lies level, however the fruit is tipped.
  wet(blot(x + size * 0.3, y + size * 0.67, size * 0.85, size * 0.2, 0.4), shadow, 130);
  for (let i = 2; i < 9; i++) {
    glaze(blot(x + size * i * 0.03, y + size * 0.68, size * i * 0.1, size * i * 0.02), shadow, 26);
  }
  place(x, y, angle + random(-14, 14));
  for (const lean of [random(20, 32), random(-16, 2)].slice(random([0, 1]))) {
    paintLeaf(-facing * size * 0.92, 0, facing * lean, size * (0.9 + lean / 90), size / 4);
  }
  // An oval, drawn out to a nipple at one end and a knob at the other.
  const rim = trace(120, t => {
    const point = 0.17 * exp(-(abs((t - 0.25) * 38) ** 3)) + 0.08 * exp(-sq((t - 0.75) * 40));
    const [u, v] = [sin(t * 360), cos(t * 360)];
    const girth = plump * (0.92 + 0.16 * noise(u + size, v + 9)) * (1 - 0.1 * u * u);
    return [facing * size * u * (0.9 + point), size * v * girth];
  });
  const patch = (...where) => within(rim, blot(...where.map(v => v * size), 0.5));
  paint(rim, lighter(colour, 0, 4), 0.55, 150 - angle);
  for (let i = 2; i < 9; i++) glaze(patch(0.2, 0.56, i * 0.1, i * 0.05), deep, 20);
  for (let i = 2; i < 7; i++) glaze(patch(-facing * 0.9, 0, i * 0.07, i * 0.1), palette.leaf, 11);
  for (let i = 1; i < 7; i++) glaze(patch(-0.2, -0.3, i * 0.065, i * 0.034), "#fffdf2", 58);
  // The pores show best where the light turns to shade.
  for (let i = 0; i < size * 0.8; i++) {
    const [heading, reach] = [random(360), size * sqrt(random(0.1, 0.8))];
    const pore = blot(reach * 0.85 * sin(heading), reach * 0.65 * cos(heading), random(0.7, 1.7));
    glaze(pore, deep, 100 + 50 * cos(heading));
  }
  const crease = t => [facing * size * (0.84 + 0.04 * sin(t * 180)), size * (0.17 - t * 0.28)];
  taper(trace(6, crease), deep, size / 40, 130);
  paint(blot(-facing * size * 0.97, 0, size * 0.04, size * 0.06), darker(palette.leaf, 0.3), 0);
  pop();
}

function lemonHalf({ x, y, angle, size, colour }) {
  const [deep, shadow] = [darker(colour, 0.4), "#2a2c52"];
  const [facing, tilt, count] = [random([-1, 1]), random(0.6, 0.72), random([8, 9, 10])];
  for (let i = 2; i < 11; i++) {
    glaze(blot(x + size * i * 0.025, y + size * 0.7, size * i * 0.09, size * i * 0.02), shadow, 22);
  }
  place(x, y, angle + facing * random(48, 68));
  const face = (turn, out) => [size * out * sin(turn), -size * (0.25 + out * tilt * cos(turn))];
  // The dome of peel behind the cut still has its nipple.
  const dome = trace(50, t => {
    const nipple = 0.15 * exp(-(abs((t - 0.5) * 17) ** 3));
    return [size * 0.8 * cos(t * 180), size * ((1.12 + nipple) * sin(t * 180) - 0.25)];
  });
  paint(dome, colour, 0.8, 180 - facing * 70);
  const pore = () => [size * random(-0.4, 0.4), size * random(0.3, 0.72)];
  for (const at of trace(40, pore)) glaze(blot(...at, random(0.7, 1.6)), deep, 130);
  paint(trace(48, t => face(t * 360, 0.81)), colour, 0);
  glaze(trace(48, t => face(t * 360, 0.72 + 0.04 * noise(t * 9))), lighter(colour, 0.88), 250);
  // Each segment is a rounded wedge, with white pith left between them.
  for (let i = 0; i < count; i++) {
    const at = (across, out) => face((i + across * (0.36 + out * 0.14)) * 360 / count, out);
    const arc = trace(12, t => at(t * 2 - 1, 0.67 - 0.07 * (t * 2 - 1) ** 4));
    paint([at(0, 0.07), ...arc], lighter(colour, random(0.15)), 0);
    for (const streak of [deep, deep, "#fffdf2", "#fffdf2"]) {
      const [across, from] = [random(-0.7, 0.7), random(0.42, 0.62)];
      taper(trace(5, t => at(across, from - t * 0.24)), streak, size / 45, 110);
    }
    if (random() < 0.25) paint(blot(...at(0, 0.25), size * 0.045, size * 0.03), "#f0e0b0", 0);
  }
  pop();
}

function lemonSprig({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [side, deep] = [random([-1, 1]), darker(colour, 0.45)];
  const twig = t => [side * size * (t * 1.7 - 1.05), size * (t * 0.4 - 1.25 + 0.3 * noise(t * 3))];
  for (const [t, lean] of [[0.15, 55], [0.3, 195], [0.55, 50], [0.8, 30], [0.98, 115]]) {
    paintLeaf(...twig(t), side * (lean + random(-14, 14)), size * random(0.6, 0.9), size * 0.18);
  }
  const bark = trace(14, t => [...twig(t), size * (0.09 - t * 0.06) * noise(t * 9)]);
  const edge = way => bark.map(([u, v, thick]) => [u, v + way * thick]);
  paint([...edge(1), ...edge(-1).reverse()], "#5e452e", 0);
  const stalk = t => [twig(0.56)[0] * sq(1 - t), lerp(twig(0.56)[1], -size * 0.55, t)];
  taper(trace(8, stalk), darker(palette.leaf, 0.25), size / 20, 240, 1);
  // The fruit hangs by its knob, nipple down.
  const rim = trace(120, t => {
    const point = 0.14 * exp(-(abs((t - 0.5) * 36) ** 3)) + 0.06 * exp(-sq(min(t, 1 - t) * 36));
    const [u, v] = [sin(t * 360), -cos(t * 360)];
    const girth = (0.56 + 0.12 * noise(u + size, v + 9)) * (1 - 0.1 * v * v);
    return [size * u * girth, size * (0.15 + v * (0.74 + point))];
  });
  const patch = (...where) => within(rim, blot(...where.map(v => v * size), 0.5));
  paint(rim, lighter(colour, 0, 4), 0.55, 130);
  for (let i = 2; i < 9; i++) glaze(patch(0.45, 0.35, i * 0.045, i * 0.08), deep, 20);
  for (let i = 2; i < 7; i++) glaze(patch(0, -0.62, i * 0.09, i * 0.06), palette.leaf, 12);
  for (let i = 1; i < 7; i++) glaze(patch(-0.22, -0.02, i * 0.028, i * 0.055), "#fffdf2", 58);
  for (let i = 0; i < size * 0.6; i++) {
    const [heading, reach] = [random(360), size * sqrt(random(0.1, 0.8))];
    const at = [reach * 0.54 * sin(heading), size * 0.15 + reach * 0.7 * cos(heading)];
    glaze(blot(...at, random(0.7, 1.6)), deep, 100 + 50 * sin(heading));
  }
  paint(blot(0, -size * 0.64, size * 0.08, size * 0.04), darker(palette.leaf, 0.3), 0);
  paintLeaf(...twig(0.66), side * random(120, 140), size * 0.85, size * 0.2, 1);
  pop();
}
