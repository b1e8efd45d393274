function tulip({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.75 * sin(angle), y + size * 0.75 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 13);
  // Long leaves clasp the bottom of the stem, each folded along its middle.
  const [tall, rise] = [dist(...foot, ...root), atan2(foot[0] - root[0], root[1] - foot[1])];
  for (const side of [-1, 1]) {
    const [long, green] = [tall * random(0.7, 1.15), lighter(palette.leaf, 0, random(-10, 35))];
    const pose = [...stalk(0.97), rise * 0.7 + side * random(4, 18), long];
    const [wide, bend] = [min(long * 0.1, size * 0.3), side * random(0.2, 0.45)];
    paint(blade(...pose, wide, bend), green, 0, side * 140);
    glaze(blade(...pose, wide * 0.4, bend), darker(green, 0.5), 90);
  }
  place(x, y, angle);
  scale(random([-1, 1]), 1);
  const deep = darker(colour, 0.4);
  // Each petal swells from the foot of the cup, and closes in again towards its tip.
  const petal = (tip, high, wide, tint, water) => {
    const swell = up => sin(179.9 * up ** 0.8) ** 0.55;
    const spine = up => tip * sin(112 * up ** 0.6);
    const at = (u, up) => [size * (spine(up) + u * wide * swell(up)), size * (0.8 - high * up)];
    const edge = side => trace(20, t => at(side * random(0.98, 1.02), sin(t * 90) ** 2));
    const shape = [...edge(1), ...edge(-1).reverse()];
    paint(shape, tint, water, water ? 180 - tip * 120 : 0);
    for (let u = -0.8; u < 0.9; u += random(0.15, 0.35)) {
      const long = random(0.4, 0.9);
      taper(trace(10, t => at(u, 0.02 + t * long)), deep, size / random(14, 60), 70);
    }
  };
  petal(random(-0.2, 0), 1.76, 0.42, darker(colour, 0.45), 0);
  petal(0.2, 1.72, 0.36, darker(colour, 0.1), 0);
  petal(random(0.33, 0.44), random(1.55, 1.68), 0.31, darker(colour, 0.1), 1);
  petal(-random(0.24, 0.36), random(1.55, 1.68), 0.44, colour, 0.7);
  pop();
}

function tulipOpen({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.7 * sin(angle), y + size * 0.7 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 14);
  // Long leaves clasp the bottom of the stem, each folded along its middle.
  const [tall, rise] = [dist(...foot, ...root), atan2(foot[0] - root[0], root[1] - foot[1])];
  for (const side of [-1, 1]) {
    const [long, green] = [tall * random(0.7, 1.15), lighter(palette.leaf, 0, random(-10, 35))];
    const pose = [...stalk(0.97), rise * 0.7 + side * random(4, 18), long];
    const [wide, bend] = [min(long * 0.1, size * 0.3), side * random(0.2, 0.45)];
    paint(blade(...pose, wide, bend), green, 0, side * 140);
    glaze(blade(...pose, wide * 0.4, bend), darker(green, 0.5), 90);
  }
  place(x, y, angle);
  const [deep, eye] = [darker(colour, 0.4), darker(colour, 0.85)];
  // Six pointed petals make a goblet, and the low front one lets us see into it.
  const petal = (tip, high, wide, tint, water) => {
    const [lean, long] = [tip + random(-0.07, 0.07), high * random(0.95, 1.05)];
    const spine = up => lean * (0.7 * sin(90 * up ** 0.6) + 0.3 * up ** 3);
    const swell = up => wide * sin(179.9 * up ** 0.85) ** 0.7;
    const at = (u, up) => [size * (spine(up) + u * swell(up)), size * (0.75 - long * up)];
    const edge = side => trace(20, t => at(side * random(0.98, 1.02), sin(t * 90) ** 2));
    paint([...edge(1), ...edge(-1).reverse()], tint, water, high > 1.55 ? 0 : 180);
    for (let u = -0.7; u < 0.8; u += 0.23) taper(trace(9, t => at(u, t * 0.8)), deep, 3, 70);
  };
  for (const tip of [-0.36, 0.36, 0]) petal(tip, 1.7 - abs(tip) / 4, 0.36, darker(colour, 0.2), 0);
  for (let i = 3; i < 9; i++) glaze(blot(0, -size * 0.1, size * i * 0.05, size * i / 14), eye, 40);
  for (const lean of [-19, 19, -9, 9, 0]) {
    const anther = blade(0, size * 0.1, lean, size * random(0.68, 0.76), size * 0.026, 0, 3);
    glaze(anther, lean ? "#2a2030" : "#ecd060", 240);
  }
  petal(-0.7, 1.5, 0.3, darker(colour, 0.12), 0);
  petal(0.72, 1.45, 0.3, colour, 1);
  petal(random(-0.12, 0.12), 1.18, 0.46, colour, 0.7);
  pop();
}

function tulipParrot({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.75 * sin(angle), y + size * 0.75 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 13);
  // Long leaves clasp the bottom of the stem, each folded along its middle.
  const [tall, rise] = [dist(...foot, ...root), atan2(foot[0] - root[0], root[1] - foot[1])];
  for (const side of [-1, 1]) {
    const [long, green] = [tall * random(0.7, 1.15), lighter(palette.leaf, 0, random(-10, 35))];
    const pose = [...stalk(0.97), rise * 0.7 + side * random(4, 18), long];
    const [wide, bend] = [min(long * 0.1, size * 0.3), side * random(0.2, 0.45)];
    paint(blade(...pose, wide, bend), green, 0, side * 140);
    glaze(blade(...pose, wide * 0.4, bend), darker(green, 0.5), 90);
  }
  place(x, y, angle);
  const deep = darker(colour, 0.45);
  const flame = lightness(colour) > 85 ? palette.second : lighter(colour, 0.65, 15);
  // The petals are feathered at the edge, with flames of a second colour licking up them.
  const petal = (tip, high, wide, tint, water) => {
    const [seed, spine] = [random(99), up => tip * sin(100 * up ** 0.65)];
    const swell = up => wide * sin(179.9 * up) ** 0.5;
    const at = (u, up) => [size * (spine(up) + u * swell(up)), size * (0.8 - high * up)];
    const frill = up => 1 + up * (random(-0.16, 0.16) + 0.6 * noise(seed, up * 6) - 0.3);
    const edge = side => trace(34, up => at(side * frill(up), up * random(0.96, 1)));
    paint([...edge(1), ...edge(-1).reverse()], tint, water, 180);
    for (let i = 0; i < 16; i++) {
      const [u, long] = [random(-1, 1), random(0.6, 0.95)];
      const streak = trace(9, t => at(u * t ** 0.5, 0.08 + t * long * 0.95));
      taper(streak, i < 8 ? deep : flame, size / 9, 90, 0);
    }
  };
  for (const tip of [-0.3, 0.3]) petal(tip, random(1.6, 1.8), 0.38, darker(colour, 0.2), 0);
  for (const tip of [-0.5, 0.5]) petal(tip, random(1.4, 1.65), 0.3, darker(colour, 0.15), 0);
  petal(random(-0.15, 0.15), 1.55, 0.42, colour, 1);
  pop();
}
