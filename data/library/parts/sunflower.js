function sunflower({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, size / 11 + 2);
  const long = min(size * 1.05, dist(x, y, ...root) * 0.55);
  paintLeaf(...stalk(0.68), random(-80, -62), long, long * 0.32, 1);
  paintLeaf(...stalk(0.8), random(58, 78), long * 0.95, long * 0.3);
  place(x, y, angle);
  const [deep, count] = [darker(colour, 0.3), round(random(16, 19))];
  const at = (turn, out) => [size * out * sin(turn), -size * out * cos(turn)];
  const ray = turn => blade(...at(turn, 0.36), turn + random(-9, 9), size * random(0.52, 0.76),
    size * random(0.09, 0.12), random(-0.22, 0.22));
  // A ring of shaded petals shows between the bright ones.
  const behind = trace(count, t => ray(t * 360 + 10)).slice(1);
  for (const petal of behind) glaze(petal, lighter(colour, 0.35), 235);
  for (const petal of behind) glaze(petal, darker(colour, 0.22), random(70, 199));
  const turns = shuffle(trace(count, t => t * 360).slice(1));
  for (const turn of turns) paint(ray(turn), colour, 0, turn + 180);
  wet(blot(0, size * 0.05, size * 0.7, size * 0.7, 0.4), deep, 230);
  for (const turn of turns) taper(trace(6, t => at(turn + t * 2, 0.4 + t * 0.45)), deep, 2, 130);
  // The broad brown disc, with its spirals of seeds, is what tells it from a daisy.
  paint(blot(0, 0, size * 0.46, size * 0.45, 0.18), "#5c2c08", 0, 210);
  for (let i = 8; i < 14; i++) glaze(blot(-size * 0.02, 0, size * i * 0.038), "#34160a", 95);
  for (let i = 0; i < 5; i++) glaze(blot(0, 0, size * (0.08 + i * 0.035)), "#1c1014", 80);
  for (let i = 0; i < 90; i++) {
    glaze(blot(...at(random(360), random(0.44, 0.51)), size / 65), "#4a200e", 190);
  }
  for (let i = 30; i < 220; i++) {
    const seed = at(i * 137.5, 0.46 * sqrt(i / 220));
    const light = noise(seed[0] / size * 3 + 9, seed[1] / size * 3 + 9) + seed[0] / size * 0.6;
    if (light > 0.3) glaze(blot(...seed, size * random(0.007, 0.017)), "#dc9a3a", 60 + light * 230);
  }
  pop();
}

function sunflowerTilted({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, size / 11 + 2);
  const long = min(size * 1.05, dist(x, y, ...root) * 0.55);
  paintLeaf(...stalk(0.6), random(62, 80), long, long * 0.32, 1);
  paintLeaf(...stalk(0.78), random(-76, -55), long, long * 0.3);
  place(x, y, angle + random([-1, 1]) * random(14, 26));
  for (let turn = 110; turn < 260; turn += 28) {
    glaze(blade(0, size * 0.2, turn, size * 0.6, size * 0.11), darker(palette.leaf, 0.2), 240);
  }
  // The face is a shallow bowl turned to the sky: far petals stand tall, near ones look short.
  const at = (turn, out) => [size * out * sin(turn), -size * out * cos(turn) * 0.58];
  const ray = turn => blade(...at(turn, 0.43), turn - 16 * sin(turn) + random(-9, 9),
    size * (random(0.44, 0.58) + 0.08 * cos(turn) + 0.12 * abs(sin(turn))),
    size * random(0.085, 0.115), random(-0.1, 0.1) + 0.14 * sin(turn));
  const behind = trace(16, t => ray(10 + t * 340));
  for (const petal of behind) glaze(petal, lighter(colour, 0.35), 235);
  for (const petal of behind) glaze(petal, darker(colour, 0.22), random(70, 199));
  for (const turn of shuffle(trace(16, t => t * 340))) paint(ray(turn), colour, 0, turn + 180);
  wet(blot(0, -size * 0.02, size * 0.78, size * 0.54, 0.4), darker(colour, 0.3), 255);
  paint(blot(0, -size * 0.03, size * 0.5, size * 0.33, 0.18), "#5c2c08", 0, 190);
  for (let i = 8; i < 14; i++) glaze(blot(0, 0, size * i / 24, size * i / 37), "#34160a", 95);
  for (let i = 1; i < 6; i++) glaze(blot(0, -size / 10, size * i / 22, size * i / 40), "#211", 90);
  // Florets fringe the disc, and seeds wind across it.
  for (let i = 0; i < 70; i++) {
    glaze(blot(...at(random(360), random(0.5, 0.58)), size / 65), "#4a200e", 190);
  }
  for (let i = 30; i < 170; i++) {
    const [u, v] = at(i * 137.5, 0.49 * sqrt(i / 170));
    const seed = blot(u, v - size * (0.1 - i / 2000), size * random(0.007, 0.016));
    glaze(seed, "#dc9a3a", 120 + 190 * u / size);
  }
  pop();
}

function sunflowerNodding({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  // The heavy head hangs away from its root, so the stem joins it from behind like a crook.
  const facing = x === root[0] ? random([-1, 1]) : Math.sign(x - root[0]);
  const [u, v] = [x - facing * size * 0.95, y - size * 0.15];
  const stalk = paintStem(u, v, 0, root, size / 12 + 2);
  const crook = t => [u + facing * size * (1 - cos(t * 150)) / 3, v - size * 0.4 * sin(t * 150)];
  taper([stalk(0.04), ...trace(12, crook)], lighter(palette.leaf, 0.15), size / 12 + 2, 235, 1.3);
  taper([stalk(0.1), ...trace(12, crook)], darker(palette.leaf, 0.4), size / 24, 150, 1.5);
  const long = min(size, dist(x, y, ...root) * 0.55);
  paintLeaf(...stalk(0.45), -facing * random(45, 65), long * 0.9, long * 0.29, 1);
  paintLeaf(...stalk(0.85), facing * random(62, 78), long * 0.9, long * 0.28);
  place(x, y, facing * random(110, 124) + angle * 0.3);
  const at = (turn, out) => [size * out * sin(turn), -size * out * cos(turn) * 0.62];
  const ray = turn => blade(...at(turn, 0.42), turn - 26 * sin(turn) + random(-10, 10),
    size * (random(0.42, 0.56) + 0.12 * cos(turn) + 0.1 * abs(sin(turn))),
    size * random(0.085, 0.115), facing * random(0.28) * cos(turn));
  const behind = trace(16, t => ray(10 + t * 340));
  for (const petal of behind) glaze(petal, lighter(colour, 0.35), 235);
  for (const petal of behind) glaze(petal, darker(colour, 0.22), random(70, 199));
  for (const turn of shuffle(trace(16, t => t * 340))) paint(ray(turn), colour, 0, turn + 180);
  wet(blot(0, -size * 0.08, size * 0.72, size * 0.5, 0.4), darker(colour, 0.3), 230);
  paint(blot(0, -size * 0.04, size * 0.48, size * 0.34, 0.18), "#5c2c08", 0, 190);
  for (let i = 8; i < 14; i++) glaze(blot(0, 0, size * i / 25, size * i / 36), "#34160a", 95);
  for (let i = 1; i < 6; i++) glaze(blot(0, -size / 10, size * i / 22, size * i / 40), "#211", 90);
  // Florets fringe the disc, and seeds wind across it.
  for (let i = 0; i < 70; i++) {
    glaze(blot(...at(random(360), random(0.5, 0.58)), size / 65), "#4a200e", 190);
  }
  for (let i = 30; i < 170; i++) {
    const [u, v] = at(i * 137.5, 0.47 * sqrt(i / 170));
    const seed = blot(u, v - size * (0.11 - i / 2000), size * random(0.007, 0.016));
    glaze(seed, "#dc9a3a", 120 - 190 * facing * u / size);
  }
  pop();
}
