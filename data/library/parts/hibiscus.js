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

function hibiscusSide({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [deep, eye] = [darker(colour, 0.35), darker(colour, 0.8)];
  const stalk = t => [size * 0.2 * t * t, size * (0.5 + t)];
  taper(trace(12, stalk), darker(palette.leaf, 0.1), size / 16, 200, 0.4);
  paintLeaf(...stalk(0.28), random(-100, -70), size * 0.85, size * 0.22, 1);
  paintLeaf(...stalk(0.52), random(70, 100), size * 0.75, size * 0.2);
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
  const pollen = trace(30, () => near(random(0.7, 0.9), 0.08));
  for (const grain of pollen) glaze(blot(...grain, size / 60), "#ecb530", 235);
  for (let i = 0; i < 5; i++) glaze(blot(...near(1, 0.05), size / 45), eye, 230);
  for (const pose of [[-52, 1.2, 1], [54, 1.2, 1], [0, 0.9, 0]]) flare(...pose);
  for (const lean of [-35, 35, 0]) {
    paint(blade(0, size * 0.6, lean, size * 0.32, size * 0.06), palette.leaf, 0, 180);
  }
  pop();
}

function hibiscusBud({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const stalk = t => [size * 0.25 * t * t, size * (0.2 + t * 1.2)];
  taper(trace(12, stalk), darker(palette.leaf, 0.1), size / 16, 200, 0.4);
  paintLeaf(...stalk(0.35), random(50, 80), size * 0.8, size * 0.21, 1);
  paintLeaf(...stalk(0.6), random(-75, -45), size * 0.95, size * 0.25, 1);
  // The petals are still furled round each other, like an umbrella.
  paint(blade(0, size * 0.25, -9, size * 1.1, size * 0.2, 0, 1.5), darker(colour, 0.2), 0, 180);
  paint(blade(0, size * 0.25, 9, size * 1.15, size * 0.2, -0.1, 1.4), colour, 1, 200);
  paint(blade(0, size * 0.25, -8, size * 0.95, size * 0.14, 0.25, 1.2), colour, 0, 220);
  for (const lean of [-32, 32, 0]) {
    paint(blade(0, size * 0.3, lean, size * 0.42, size * 0.07, -lean / 200), palette.leaf, 0, 180);
  }
  pop();
}
