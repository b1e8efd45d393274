function iris({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, size / 16 + 2);
  const [tall, slant] = [dist(x, y, ...root), atan2(x - root[0], root[1] - y)];
  for (const lean of [-34, 30, -14]) {
    const [long, heading] = [tall * random(0.7, 0.95), slant / 2 + lean + random(-6, 6)];
    paintLeaf(...stalk(0.98), heading, long, min(long * 0.06, size * 0.12));
  }
  place(x, y, angle);
  const [deep, pale] = [darker(colour, 0.4), lighter(colour, 0.1)];
  // A petal arches from the throat over a shoulder to its tip, and widens as it goes.
  const petal = (shoulder, tip, wide, tone, water) => {
    const [seed, sway, hangs] = [random(99), random(-0.08, 0.08), tip[1] > 0];
    const spine = t => tip.map((end, k) => size * t * lerp(2 * shoulder[k], end + sway, t));
    const at = (t, across) => {
      const [[u, v], [p, q]] = [spine(t), spine(t + 0.01)];
      const ruffle = 0.65 + 0.7 * noise(seed + across, t * 9);
      const half = across * size * wide * ruffle * abs(sin(180 * t ** 1.45)) ** 0.65;
      return [u - half * sin(atan2(q - v, p - u)), v + half * cos(atan2(q - v, p - u))];
    };
    const band = (from, to, across) => [...trace(24, t => at(lerp(from, to, t), across)),
      ...trace(24, t => at(lerp(to, from, t), -across))];
    paint(band(0, 1, 1), tone, water, 180);
    // Each hanging petal has a velvet hem, a pale blaze and a golden beard.
    for (let i = 0; i < 6 && hangs; i++) glaze(band(0.4 + i * 0.08, 0.98, 1 - i / 20), deep, 26);
    for (let i = 3; i < 9 && hangs; i++) glaze(band(0, 0.2 + i / 20, i / 10), "#fff6dc", 50);
    for (let u = -0.75; u < 0.8; u += 0.25) taper(trace(9, t => at(t * 0.85, u)), deep, 1.7, 140);
    const beard = hangs ? trace(50, t => at(0.08 + t * 0.32, random(-0.25, 0.25))) : [];
    for (const hair of beard) glaze(blot(...hair, size / 50), "#f0ae24", 220);
  };
  petal([0, -0.5], [0, -1.1], 0.28, darker(colour, 0.2), 0);
  for (const side of [-1, 1]) petal([side * 0.82, -0.2], [side * 0.86, 0.72], 0.23, colour, 0);
  for (const side of [-1, 1]) petal([side * 0.5, -0.4], [side * 0.3, -0.95], 0.19, pale, 0);
  petal([0, 0.4], [0, 1], 0.35, colour, 1);
  pop();
}

function irisSlender({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, size / 20 + 2);
  const [tall, slant] = [dist(x, y, ...root), atan2(x - root[0], root[1] - y)];
  for (const lean of [-27, 33, 14, -10]) {
    const [long, heading] = [tall * random(0.6, 0.95), slant / 2 + lean + random(-6, 6)];
    paintLeaf(...stalk(0.98), heading, long, min(long * 0.04, size * 0.08));
  }
  place(x, y, angle);
  const deep = darker(colour, 0.45);
  paint(blade(0, size * 0.8, 0, size * 0.8, size * 0.07), palette.leaf, 0);
  // Three narrow petals flare upwards like flames.
  for (const lean of [-30, 30, 0].map(lean => lean + random(-6, 6))) {
    const [long, bend] = [size * random(0.95, 1.15), -lean / 250];
    paint(blade(0, size * 0.14, lean, long, size * 0.15, bend, 1.5), colour, 0, 180);
    taper(blade(0, size * 0.1, lean, long * 0.85, 0, bend).slice(0, 14), deep, size / 50, 150);
  }
  // Three more arch out on thin necks and hang like spoons, each with a yellow flash.
  for (const [reach, drop] of [[-0.95, random(0.4, 0.7)], [0.95, 0.55], [0.15, 0.85]]) {
    const arch = abs(reach) * random(0.9, 1.2);
    const spine = t => [size * reach * sin(t * 85), size * (0.08 + drop * t - arch * t * (1 - t))];
    const at = (t, across) => {
      const [[u, v], [p, q]] = [spine(t), spine(t + 0.01)];
      const half = across * size * (0.03 + (0.26 - abs(reach) * 0.08) * sin(180 * t ** 2));
      return [u - half * sin(atan2(q - v, p - u)), v + half * cos(atan2(q - v, p - u))];
    };
    const spoon = [...trace(20, t => at(t, 1)), ...trace(20, t => at(1 - t, -1))];
    paint(spoon, colour, arch < 0.5 ? 1 : 0, 180);
    for (let i = 12; i < 18; i++) glaze(spoon.slice(i, -i), deep, 22);
    for (let u = -0.75; u < 0.8; u += 0.3) taper(trace(9, t => at(t * 0.9, u)), deep, 1.5, 130);
    const flash = long => trace(20, t => at(0.15 + long * sin(t * 180), sin(t * 360) * long));
    for (let i = 0; i < 4; i++) glaze(flash(0.48 + i * 0.05), "#fff6dc", 80);
    glaze(flash(0.44), "#f2b824", 230);
  }
  pop();
}

function irisRuffled({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, size / 15 + 2);
  const [tall, slant] = [dist(x, y, ...root), atan2(x - root[0], root[1] - y)];
  for (const lean of [-32, 36, 15]) {
    const [long, heading] = [tall * random(0.55, 0.8), slant / 2 + lean + random(-6, 6)];
    paintLeaf(...stalk(0.98), heading, long, min(long * 0.06, size * 0.12));
  }
  const [deep, pale, side] = [darker(colour, 0.45), lighter(colour, 0.2), random([-1, 1])];
  place(x, y, angle + side * 14);
  // Every petal is a broad oval with a frilled hem, which curls round by `curl` degrees.
  const frill = (lean, curl, long, wide, tone, hangs) => {
    const at = (turn, out) => {
      const hem = 1 + 0.2 * sin(turn * 11 + lean) * noise(size + lean, turn / 40 + 9) * out ** 3;
      const up = out * (0.5 + 0.5 * cos(turn) * hem);
      const across = out * wide * sin(turn) * hem * cos(turn / 2.4) ** 0.7;
      const heading = lean + curl * up;
      const [u, v] = [long * up * sin(heading), -long * up * cos(heading)];
      return [side * size * (u + across * cos(heading)), size * (v + across * sin(heading))];
    };
    const oval = out => trace(90, t => at(t * 360 - 180, out));
    paint(oval(1), tone, wide > 0.4 ? 1 : 0, 180);
    for (let i = 0; i < 4 && hangs; i++) glaze(oval(0.78 + i * 0.06), deep, 32);
    for (let i = 3; i < 9 && hangs; i++) glaze(oval(i * 0.07), "#fff6dc", 65);
    for (let turn = -99; turn < 100; turn += 18) taper(trace(7, t => at(turn, t)), deep, 1.8, 140);
    const beard = hangs ? trace(40, t => at(random(-30, 30), 0.05 + t * 0.33)) : [];
    for (const hair of beard) glaze(blot(...hair, size / 50), "#f09a22", 220);
  };
  for (const lean of [-62, 56]) frill(lean, -lean * 0.5, random(0.85, 1), 0.27, colour, false);
  for (const lean of [86, -92]) frill(lean, lean * 0.34, random(1.05, 1.2), 0.28, colour, true);
  frill(-14, 12, 0.95, 0.3, pale, false);
  frill(random(155, 175), 14, 1, 0.5, colour, true);
  pop();
}
