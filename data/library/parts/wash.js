function wash({ x, y, angle, size, colour }) {
  place(x, y, angle);
  // A broad puddle, and a smaller one of a neighbouring hue that runs into it.
  for (let i = 4; i < 10; i++) glaze(blot(0, 0, size * i * 0.1, size * i * 0.1, 0.7), colour, 11);
  wet(blot(-size * 0.15, 0, size, size * 0.95, 0.45), colour, 230, 1.5);
  const puddle = blot(size * 0.5, size * random(-0.5, 0.5), size * 0.68, size * 0.6, 0.55);
  wet(puddle, lighter(colour, 0.05, hue(colour) < 90 ? -20 : random([-22, 22])), 190, 2);
  // The subject's own colour creeps into the wet paper around it.
  for (let heading = 0; heading < 300; heading += random(70, 130)) {
    const [at, wide] = [[sin(heading), cos(heading)].map(v => v * size * 0.6), size * random(0.15, 0.3)];
    for (let i = 3; i < 9; i++) glaze(blot(...at, wide * i / 6, wide * i / 6, 0.8), palette.main, 9);
  }
  // A looser hand flicks more drops off the brush.
  for (let i = 0; i < hand.bleed * 110; i++) {
    const [heading, reach] = [random(360), size * random(0.7, 1.35)];
    const drop = blot(reach * cos(heading), reach * sin(heading), 1 + 4 * random() ** 4);
    glaze(drop, colour, random(90, 195));
  }
  pop();
}

function washFull({ x, y, angle, size, colour }) {
  place(x, y, angle);
  // A rounded square, so that it fills the sheet yet leaves a ragged margin of paper.
  const sheet = blot(0, 0, size * 0.9, size * 0.9, 0.2).map(([u, v]) => {
    const corner = (mag(u, v) / max(abs(u), abs(v))) ** 0.7;
    return [u * corner, v * corner];
  });
  for (let i = 0; i < 4; i++) {
    glaze(within(sheet, blot(0, 0, size * (1.1 - i * 0.15), size * 0.95, 0.7)), colour, 23);
  }
  wet(sheet, colour, 210, 0.7);
  // Two neighbouring hues are dropped in from opposite sides while it is still wet.
  const start = random(360);
  for (const [heading, turn] of [[start, hue(colour) < 90 ? 10 : 32], [start + 160, -30]]) {
    const [middle, tint] = [[sin(heading), cos(heading)], lighter(colour, 0, turn)];
    const cloud = reach => blot(...middle.map(v => v * size * 0.48), reach, reach, 0.7);
    for (let i = 2; i < 10; i++) glaze(within(sheet, cloud(size * i * 0.075)), tint, 16);
    wet(cloud(size * 0.42), tint, 150, 2);
  }
  pop();
}

function foliage({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const green = lighter(palette.leaf, 0.12, 12);
  const around = (heading, reach) => [size * reach * sin(heading), -size * reach * cos(heading)];
  for (let i = 4; i < 10; i++) glaze(blot(0, 0, size * i * 0.1, size * i * 0.1, 0.7), colour, 11);
  wet(blot(0, 0, size * 0.9, size * 0.85, 0.6), colour, 200, 1.5);
  wet(blot(...around(random(360), 0.45), size * 0.55, size * 0.5, 0.7), green, 140, 2);
  // Faint coats that never quite line up blur each leaf, as if it were far behind.
  for (let heading = 0; heading < 330; heading += random(40, 75)) {
    const [tint, bow] = [random([green, green, colour]), random(-30, 30)];
    const spray = t => around(heading + bow * t, 0.3 + t * 0.5);
    taper(trace(8, spray), tint, 2.5, 80, 0.5);
    for (let i = 1; i < 6; i++) {
      const lean = heading + bow * 1.5 + (i < 5 ? (-1) ** i * random(35, 60) : 0);
      for (const long of [0.24, 0.29, 0.33]) {
        const leaf = blade(...spray(i / 5), lean + random(-5, 5), size * long, size * long * 0.22);
        glaze(leaf, tint, 26);
      }
    }
  }
  for (let i = 0; i < 7; i++) {
    const [at, wide] = [around(random(360), random(0.5, 0.95)), size * random(0.05, 0.13)];
    for (let j = 3; j < 8; j++) glaze(blot(...at, wide * j / 6), colour, 26);
  }
  pop();
}

function spatter({ x, y, angle, size, colour }) {
  place(x, y, angle);
  // Each flick of the brush throws a trail of drops, with a few fat ones among the fine.
  for (let flick = 0; flick < 4; flick++) {
    const [heading, tint] = [flick * 90 + random(70), lighter(colour, 0, random(-15, 15))];
    for (let i = 0; i < 16; i++) {
      const [turn, reach] = [heading + randomGaussian(0, 13), size * random(0.55, 1.05)];
      const wide = 0.8 + (2.5 + size / 45) * random() ** 5;
      const drop = blot(reach * sin(turn), -reach * cos(turn), wide * 1.1, wide, 0.4);
      glaze(drop, tint, random(90, 190));
      if (wide > 3) taper(drop, tint, 1.4, 150);
    }
  }
  pop();
}

function table({ x, y, angle, size, colour }) {
  place(x, y, angle);
  // The far edge is nearly level, while the near one runs out raggedly.
  const seed = random(99);
  const band = deep => [
    ...trace(24, t => [size * (t * 2 - 1), 14 * noise(seed + t * 5) - 7]),
    ...trace(24, t => {
      const reach = deep * size * (0.6 + 0.8 * noise(seed + deep * 9, t * 5));
      return [size * cos(t * 180), 6 + reach * sin(t * 179.9) ** 0.4];
    }),
  ];
  for (let deep = 0.1; deep < 0.5; deep += 0.07) glaze(band(deep), colour, 27);
  // A long thin puddle throws out spikes, so a round one is squashed flat instead.
  push();
  scale(1, 0.27);
  wet(blot(0, size * 0.95, size * 1.02, size * 0.95, 0.3), colour, 255);
  pop();
  // Level strokes of a half-dry brush lay the surface flat.
  for (let i = 0; i < 9; i++) {
    const [from, down, way] = [random(0.2, 0.8), size * random(0.05, 0.42), random([-1, 1])];
    const stroke = blade(way * size * from, down, -way * 90, size * 0.8, random(1, 5), 0.02);
    glaze(stroke, i % 3 ? colour : palette.paper, 60);
  }
  pop();
}
