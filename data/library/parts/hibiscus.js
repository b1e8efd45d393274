function hibiscus({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, eye] = [darker(colour, 0.35), darker(colour, 0.8)];
  for (const lean of [random(95, 165), random(200, 290)]) {
    paintLeaf(size * 0.55 * sin(lean), -size * 0.55 * cos(lean), lean, size * 0.9, size * 0.29, 1);
  }
  // Five ruffled petals overlap like the blades of a fan.
  const petals = [0, 288, 216, 144, 72].map(turn => (across, out) => {
    const ruffle = 0.78 + 0.4 * noise(turn + size, across * 2.5 + 9) + 0.02 * sin(across * 900);
    const reach = size * out * ruffle * cos(across * 89.9) ** 0.3;
    const heading = turn + across * 47 + out * 14;
    return [reach * sin(heading), -reach * cos(heading)];
  });
  const fan = (at, out, jag = 0) => trace(36, t => at(t * 2 - 1, out * (1 + random(-jag, jag))));
  petals.forEach((at, i) => paint([[0, 0], ...fan(at, 1)], colour, 0, 120 - i * 72));
  wet(petals.toReversed().flatMap(at => fan(at, 1).slice(5, -5)), deep, 255);
  wet(blot(0, 0, size * 0.5, size * 0.5, 0.7), deep, 230, 2);
  for (const at of petals) {
    for (let across = -0.7; across < 0.8; across += 0.17) {
      const long = random(0.4, 0.85);
      taper(trace(6, t => at(across, 0.1 + t * long)), deep, size / 70, 110);
    }
  }
  for (let i = 3; i < 9; i++) glaze(petals.flatMap(at => fan(at, i * 0.045, 0.3)), eye, 60);
  // The long column, dusted with pollen, is what says hibiscus.
  const column = t => [size * 0.45 * t * t, -size * 0.72 * t];
  const near = (t, spread) => column(t).map(v => v + size * random(-spread, spread));
  taper(trace(8, column), eye, size / 15, 230, 0.5);
  taper(trace(8, t => column(0.08 + t * 0.8)), lighter(colour, 0.6), size / 45, 230, 0.6);
  for (const gold of ["#c9801a", "#ffd84a"]) {
    for (let i = 0; i < 18; i++) glaze(blot(...near(random(0.7, 0.9), 0.07), size / 60), gold, 235);
  }
  for (let i = 0; i < 5; i++) glaze(blot(...near(1.02, 0.045), size / 45), eye, 230);
  pop();
}

function hibiscusTilted({ x, y, angle, size, colour }) {
  place(x, y, angle);
  scale(random([-1, 1]), 1);
  const [deep, eye] = [darker(colour, 0.35), darker(colour, 0.8)];
  for (const lean of [random(150, 185), random(230, 275)]) {
    paintLeaf(size * 0.35 * sin(lean), -size * 0.35 * cos(lean), lean, size, size * 0.29);
  }
  // The flower faces up and aside: its throat sinks back, and the near petals look short.
  rotate(random(25, 40));
  const petals = [0, 288, 72, 216, 144].map(turn => (across, out) => {
    const ruffle = 0.8 + 0.4 * noise(turn + size, across * 2.5 + 9) + 0.025 * sin(across * 900);
    const reach = size * out * ruffle * cos(across * 89.9) ** 0.3;
    const heading = turn + across * 48 + out * 10;
    return [1.05 * reach * sin(heading), size * 0.2 - reach * (0.76 * cos(heading) + 0.2)];
  });
  const fan = (at, out, jag = 0) => trace(36, t => at(t * 2 - 1, out * (1 + random(-jag, jag))));
  petals.forEach((at, i) => paint([at(0, 0), ...fan(at, 1)], colour, i % 2, i < 3 ? 180 : 0));
  wet(blot(0, size * 0.05, size * 0.52, size * 0.38, 0.7), deep, 230, 2);
  for (const at of petals) {
    for (let across = -0.7; across < 0.8; across += 0.17) {
      const long = random(0.4, 0.85);
      taper(trace(6, t => at(across, 0.1 + t * long)), deep, size / 70, 110);
    }
  }
  for (let i = 3; i < 9; i++) glaze(petals.flatMap(at => fan(at, i * 0.048, 0.3)), eye, 55);
  const column = t => [size * 0.22 * t * t, size * (0.18 - 1.25 * t)];
  const near = (t, spread) => column(t).map(v => v + size * random(-spread, spread));
  taper(trace(8, column), eye, size / 15, 230, 0.5);
  taper(trace(8, t => column(0.08 + t * 0.8)), lighter(colour, 0.6), size / 45, 230, 0.6);
  for (const gold of ["#c9801a", "#ffd84a"]) {
    for (let i = 0; i < 18; i++) glaze(blot(...near(random(0.7, 0.9), 0.07), size / 60), gold, 235);
  }
  for (let i = 0; i < 5; i++) glaze(blot(...near(1.02, 0.045), size / 45), eye, 230);
  pop();
}

function hibiscusSide({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.55 * sin(angle), y + size * 0.55 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 24);
  const leaf = min(dist(...foot, ...root) * 0.65, size * 0.95);
  paintLeaf(...stalk(random(0.45, 0.65)), random(-75, -50), leaf, leaf * 0.28, 1);
  paintLeaf(...stalk(random(0.25, 0.45)), random(50, 75), leaf * 0.85, leaf * 0.24);
  place(x, y, angle);
  const [deep, eye, gold] = [darker(colour, 0.35), darker(colour, 0.8), "#ecb530"];
  // Every petal rises from the calyx and flares outwards, like a trumpet.
  const flare = (lean, long, water) => {
    const at = (across, out) => {
      const ruffle = 0.85 + 0.3 * noise(lean + 99, across * 3 + size) + 0.015 * sin(across * 900);
      const reach = out * ruffle * cos(across * 89.9) ** 0.22;
      const heading = (lean + across * 29) * (0.35 + 0.65 * reach);
      return [size * long * reach * sin(heading), size * (0.55 - long * reach * cos(heading))];
    };
    const fan = out => [at(0, 0), ...trace(36, t => at(t * 2 - 1, out))];
    paint(fan(1), colour, water, 180);
    for (let out = 0.2; out < 0.7; out += 0.06) glaze(fan(out), deep, 18);
    for (let u = -0.7; u < 0.8; u += 0.25) taper(trace(6, t => at(u, t * 0.85)), deep, 2, 100);
  };
  flare(-20, 1.35, 0);
  flare(22, 1.35, 1);
  // The column stands between the far petals and the near ones.
  const column = t => [size * 0.15 * t * t, -size * 1.05 * t];
  const near = (t, spread) => column(t).map(v => v + size * random(-spread, spread));
  taper(trace(8, column), eye, size / 18, 230, 0.5);
  for (let i = 0; i < 30; i++) glaze(blot(...near(random(0.7, 0.9), 0.08), size / 60), gold, 235);
  for (let i = 0; i < 5; i++) glaze(blot(...near(1, 0.05), size / 45), eye, 230);
  for (const pose of [[-52, 1.2, 1], [54, 1.2, 1], [0, 0.9, 0]]) flare(...pose);
  for (const lean of [-35, 35, 0]) {
    paint(blade(0, size * 0.6, lean, size * 0.32, size * 0.06), palette.leaf, 0, 180);
  }
  pop();
}

function hibiscusBud({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.25 * sin(angle), y + size * 0.25 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 24);
  const leaf = min(dist(...foot, ...root) * 0.65, size * 0.95);
  paintLeaf(...stalk(random(0.45, 0.65)), random(-75, -50), leaf, leaf * 0.28, 1);
  paintLeaf(...stalk(random(0.25, 0.45)), random(50, 75), leaf * 0.85, leaf * 0.24);
  place(x, y, angle);
  // The petals are still furled round each other, like an umbrella.
  paint(blade(0, size * 0.25, -9, size * 1.1, size * 0.2, 0, 1.5), darker(colour, 0.2), 0, 180);
  paint(blade(0, size * 0.25, 9, size * 1.15, size * 0.2, -0.1, 1.4), colour, 1, 200);
  paint(blade(0, size * 0.25, -8, size * 0.95, size * 0.14, 0.25, 1.2), colour, 0, 220);
  for (const lean of [-32, 32, 0]) {
    paint(blade(0, size * 0.3, lean, size * 0.42, size * 0.07, -lean / 200), palette.leaf, 0, 180);
  }
  pop();
}
