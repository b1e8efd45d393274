function poppy({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, 2 + size / 45);
  // A feathery leaf, cut into lobes as far as its rib.
  const [leaf, lean] = [min(dist(x, y, ...root) * 0.5, size * 1.5), random([-38, -28, 28, 38])];
  const rib = t => stalk(0.85).map((v, axis) => v + leaf * t * [sin(lean), -cos(lean)][axis]);
  for (let i = 0; i < 10; i++) {
    const lobe = blade(...rib(i / 13), lean + (i && 32 * (-1) ** i), leaf / (i ? 3 : 1), leaf / 34);
    glaze(lobe, lighter(palette.leaf, random(0.3), random(-20, 30)), random(150, 210));
  }
  place(x, y, angle + random(-30, 30));
  const [deep, black] = [darker(colour, 0.45), "#1d1626"];
  const polar = (turn, out) => [size * out * sin(turn), -size * out * cos(turn)];
  // Two broad petals lie across two broader ones, all creased like tissue paper.
  for (const [turn, long, water] of [[90, 1.1, 1], [270, 1.1, 0], [0, 1, 1], [180, 0.9, 1]]) {
    const crumple = u => 0.7 + 0.45 * noise(turn + x, u * 2 + 9) + 0.17 * noise(turn, u * 9);
    const at = (u, out) => polar(turn + u * 72, long * out * crumple(u) * cos(u * 89.9) ** 0.16);
    paint(trace(50, t => at(t * 2 - 1, 1)), long > 1 ? darker(colour, 0.2) : colour, water);
    for (const u of trace(15, () => random(-0.85, 0.85))) {
      const crease = trace(6, t => at(u + random(-0.02, 0.02), 0.97 - t * 0.75));
      taper(random([crease, crease.toReversed()]), deep, size / random(9, 40), 55, 0);
    }
  }
  // Black stamens crowd round the seed capsule, whose lid is marked with a star.
  for (const out of [0.2, 0.26, 0.32, 0.38]) {
    glaze(trace(70, t => polar(t * 360, out * random(0.7, 1.25))), black, out < 0.3 ? 210 : 130);
  }
  for (const spot of trace(40, t => polar(t * 360, random(0.2, 0.42)))) {
    glaze(blot(...spot, size / 65), dist(0, 0, ...spot) < size * 0.26 ? "#d9cda8" : black, 220);
  }
  paint(blot(0, 0, size * 0.13, size * 0.13, 0.1), "#a3b56a", 0);
  for (let turn = 0; turn < 360; turn += 45) taper([[0, 0], polar(turn, 0.13)], black, size / 45);
  pop();
}

function poppySide({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const foot = [x - size * 0.5 * sin(angle), y + size * 0.5 * cos(angle)];
  const stalk = paintStem(...foot, angle, root, 2 + size / 45);
  const [leaf, lean] = [min(dist(x, y, ...root) * 0.5, size * 1.5), random([-38, -28, 28, 38])];
  const rib = t => stalk(0.85).map((v, axis) => v + leaf * t * [sin(lean), -cos(lean)][axis]);
  for (let i = 0; i < 10; i++) {
    const lobe = blade(...rib(i / 13), lean + (i && 32 * (-1) ** i), leaf / (i ? 3 : 1), leaf / 34);
    glaze(lobe, lighter(palette.leaf, random(0.3), random(-20, 30)), random(150, 210));
  }
  place(x, y, angle);
  const [deep, black] = [darker(colour, 0.45), "#1d1626"];
  // The petals rise from one point into a wide bowl with a crumpled brim.
  const petal = (middle, wide, high, tint, water) => {
    const crumple = u => 0.75 + 0.4 * noise(middle + x, u * 1.5 + 9) + 0.1 * noise(u * 6 + 9);
    const drop = (u, out) => 0.55 - high * out * crumple(u) * cos(u * 70) ** 0.3;
    const at = (u, out) => [size * (middle + u * wide) * sin(90 * out ** 0.6), size * drop(u, out)];
    const [left, right] = [-1, 1].map(u => trace(10, t => at(u, t * t)));
    const brim = trace(36, t => at(t * 2 - 1, 1));
    paint([...left, ...brim, ...right.reverse()], tint, water, high > 1.2 ? middle * 200 : 180);
    for (const u of trace(15, () => random(-0.85, 0.85))) {
      const crease = trace(6, t => at(u + random(-0.02, 0.02), 0.97 - t * 0.75));
      taper(random([crease, crease.toReversed()]), deep, size / random(9, 40), 55, 0);
    }
  };
  for (const middle of [-0.3, 0.3]) petal(middle, 0.55, 1.42, darker(colour, 0.15), 0);
  // Between the far petals and the near ones, stamens fan out round the seed capsule.
  const heart = (turn, out) => [size * out * sin(turn), -size * (0.22 + out * cos(turn) * 0.9)];
  for (const out of [0.24, 0.3, 0.38]) {
    glaze(trace(70, t => heart(t * 360, out * random(0.7, 1.25))), black, 175);
  }
  paint(blot(0, -size * 0.3, size * 0.12, size * 0.1, 0.1), "#a3b56a", 0, 180);
  petal(0.52, 0.42, 1, darker(colour, 0.1), 1);
  petal(-0.36, 0.6, 0.86, colour, 1);
  pop();
}

function poppyTilted({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, 2 + size / 45);
  // A feathery leaf, cut into lobes as far as its rib.
  const [leaf, lean] = [min(dist(x, y, ...root) * 0.5, size * 1.5), random([-38, -28, 28, 38])];
  const rib = t => stalk(0.85).map((v, axis) => v + leaf * t * [sin(lean), -cos(lean)][axis]);
  for (let i = 0; i < 10; i++) {
    const lobe = blade(...rib(i / 13), lean + (i && 32 * (-1) ** i), leaf / (i ? 3 : 1), leaf / 34);
    glaze(lobe, lighter(palette.leaf, random(0.3), random(-20, 30)), random(150, 210));
  }
  place(x, y, angle + random([-18, 18]));
  const [deep, black] = [darker(colour, 0.45), "#1d1626"];
  const polar = (turn, out) => [size * out * sin(turn), -size * out * cos(turn) * 0.78];
  for (const [turn, long] of [[0, 1.12], [-78, 1], [78, 1]]) {
    const crumple = u => 0.75 + 0.4 * noise(turn + x, u * 2 + 9) + 0.15 * noise(turn, u * 9);
    const at = (u, out) => polar(turn + u * 62, long * out * crumple(u) * cos(u * 89.9) ** 0.16);
    paint([[0, 0], ...trace(50, t => at(t * 2 - 1, 1))], colour, turn ? 0 : 1, turn + 180);
    for (const u of trace(15, () => random(-0.85, 0.85))) {
      const crease = trace(6, t => at(u + random(-0.02, 0.02), 0.97 - t * 0.75));
      taper(random([crease, crease.toReversed()]), deep, size / random(9, 40), 55, 0);
    }
  }
  for (const out of [0.24, 0.31, 0.38, 0.45]) {
    glaze(trace(70, t => polar(t * 360, out * random(0.7, 1.25))), black, out < 0.35 ? 210 : 130);
  }
  for (const spot of trace(24, t => polar(t * 360, random(0.2, 0.32)))) {
    glaze(blot(...spot, size / 70), "#d9cda8", 220);
  }
  paint(blot(0, 0, size * 0.13, size * 0.11, 0.1), "#a3b56a", 0, 180);
  for (let turn = 0; turn < 360; turn += 45) taper([[0, 0], polar(turn, 0.13)], black, size / 45);
  // The near petal curls up, so that we see its shaded back.
  const lip = trace(20, t => [size * (t * 1.56 - 0.78), size * (0.05 + 0.3 * noise(t * 6 + x))]);
  paint([...lip, ...trace(20, t => polar(108 + t * 144, 0.85))], darker(colour, 0.18), 1, 180);
  pop();
}

function poppyBud({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  // The stem climbs past the bud and bends over, so that the bud nods.
  const side = random([-1, 1]);
  const neck = [x - side * size * 0.7, y - size * 0.5];
  const stalk = paintStem(...neck, angle * 0.3, root, 2 + size / 45);
  // A feathery leaf, cut into lobes as far as its rib.
  const [leaf, lean] = [min(dist(x, y, ...root) * 0.5, size * 1.5), random([-38, -28, 28, 38])];
  const rib = t => stalk(0.85).map((v, axis) => v + leaf * t * [sin(lean), -cos(lean)][axis]);
  for (let i = 0; i < 10; i++) {
    const lobe = blade(...rib(i / 13), lean + (i && 32 * (-1) ** i), leaf / (i ? 3 : 1), leaf / 34);
    glaze(lobe, lighter(palette.leaf, random(0.3), random(-20, 30)), random(150, 210));
  }
  const crook = turn => [side * 0.3 * (1 - cos(turn)), -0.36 * sin(turn)];
  const hook = trace(14, t => crook(t * 165).map((v, axis) => neck[axis] + v * size));
  taper(hook, palette.leaf, 2 + size / 45, 235, 1);
  place(...hook.at(-1), 180 - side * 18);
  // Crumpled petals push out between the two bristly halves of the husk.
  paint(blot(0, -size * 0.78, size * 0.42, size * 0.56, 0.35), colour, 1);
  for (let lean = -14; lean < 15; lean += 7) {
    glaze(blade(0, -size * 0.2, lean, size * 0.95, size * 0.02, 0.05), darker(colour, 0.5), 90);
  }
  for (const half of [-1, 1]) {
    const husk = blade(0, 0, half * 29, size * 0.78, size * 0.14, -half * 0.06);
    paint(husk, lighter(palette.leaf, 0.1), 0, 180);
    for (const [u, v] of husk.filter(([u]) => abs(u) > size * 0.15)) {
      taper([[u, v], [u + half * size * 0.07, v + size * random(0.03)]], palette.leaf, 1.3);
    }
  }
  pop();
}
