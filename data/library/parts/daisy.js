function daisy({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, 2 + size / 28);
  // Narrow leaves alternate up the stem.
  const leaf = min(dist(x, y, ...root) * 0.36, size * 1.1);
  for (const [t, side] of [[0.72, -1], [0.85, 1]]) {
    paintLeaf(...stalk(t), side * random(30, 55), leaf * random(0.8, 1.1), leaf * 0.13);
  }
  place(x, y, angle);
  const [deep, count] = [darker(colour, 0.35), round(random(14, 17))];
  // Two rings of blunt rays, the lower one in shadow between those of the upper.
  for (const lower of [1, 0]) {
    for (let i = 0; i < count; i++) {
      const [long, wide] = [size * random(0.88, 1.1), size * random(0.09, 0.125)];
      const bend = size * random(-0.1, 0.1);
      const at = (out, side) => [bend * out ** 2 + wide * side * (0.5 + out * 0.8), -long * out];
      const ray = trace(24, t => at(sin(t * 180) ** 2, sin(t * 360)));
      place(0, 0, (i + lower / 2 + random(-0.2, 0.2)) * 360 / count);
      if (lower) glaze(ray, darker(colour, random(0.25)), random(120, 195));
      else paint(ray, colour, 0, random(70, 290));
      taper(trace(6, t => at(t * 0.9, 0)), deep, size / 40, 90);
      pop();
    }
  }
  wet(blot(size * 0.04, size * 0.06, size * 0.5, size * 0.5, 0.6), deep, 170);
  // The golden eye is a cushion of tiny florets, shaded on one side.
  glaze(blot(size * 0.02, size * 0.03, size * 0.29, size * 0.29, 0.2), darker(colour, 0.7), 130);
  paint(blot(0, 0, size * 0.27, size * 0.27, 0.1), "#eda313", 1, 140);
  for (let i = 0; i < 70; i++) {
    const [turn, out] = [i * 137.5, size * 0.27 * sqrt(i / 70)];
    const shaded = cos(turn - 50) * i > random(-25, 30);
    glaze(blot(out * cos(turn), out * sin(turn), size / 70), shaded ? "#94500f" : "#ffe780", 190);
  }
  pop();
}

function daisySide({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, 2 + size / 28);
  // Narrow leaves alternate up the stem.
  const leaf = min(dist(x, y, ...root) * 0.36, size * 1.1);
  for (const [t, side] of [[0.62, -1], [0.85, 1]]) {
    paintLeaf(...stalk(t), side * random(30, 55), leaf * random(0.8, 1.1), leaf * 0.13);
  }
  place(x, y, angle);
  const deep = darker(colour, 0.35);
  const ray = (turn, reach, tint) => {
    const [long, droop] = [size * reach * random(0.9, 1.1), size * sin(turn) * random(0.05, 0.25)];
    const at = (out, side) => [droop * out ** 2 + size * side * (0.05 + out * 0.08), -long * out];
    place(size * 0.15 * sin(turn), -size * 0.18, turn + random(-5, 5));
    paint(trace(24, t => at(sin(t * 180) ** 2, sin(t * 360))), tint, 0, random(120, 240));
    taper(trace(6, t => at(t * 0.9, 0)), deep, size / 40, 90);
    pop();
  };
  // Seen from the side, the rays hang like a skirt below a golden dome.
  for (const turn of [52, -52, 76, -76, 112, -112, 142, -142, 180]) {
    ray(turn, abs(turn) < 60 ? 0.62 : 0.84, darker(colour, 0.2));
  }
  for (const turn of [94, -94, 126, -126, 160, -160]) ray(turn, 0.9, colour);
  wet(blot(0, -size * 0.05, size * 0.45, size * 0.22, 0.5), deep, 170);
  const dome = (turn, out) => [out * sin(turn), -out * cos(turn) * (cos(turn) > 0 ? 0.9 : 0.35)];
  translate(0, -size * 0.18);
  paint(trace(30, t => dome(t * 360, size * random(0.3, 0.32))), "#eda313", 1, 140);
  for (let i = 0; i < 60; i++) {
    const [u, v] = dome(i * 137.5, size * 0.3 * sqrt(i / 60));
    glaze(blot(u, v, size / 70), u * 0.4 + v > -size * random(0.15) ? "#94500f" : "#ffe780", 190);
  }
  pop();
}

function daisyTilted({ x, y, angle, size, colour, root = [x * 0.7, 290] }) {
  const stalk = paintStem(x, y, angle, root, 2 + size / 28);
  // Narrow leaves alternate up the stem.
  const leaf = min(dist(x, y, ...root) * 0.36, size * 1.1);
  for (const [t, side] of [[0.6, -1], [0.85, 1]]) {
    paintLeaf(...stalk(t), side * random(30, 55), leaf * random(0.8, 1.1), leaf * 0.13);
  }
  place(x, y, angle + random([-1, 1]) * random(8, 20));
  const [deep, count] = [darker(colour, 0.35), round(random(13, 16))];
  // The rays make a shallow saucer: far ones stand tall, and near ones are foreshortened.
  for (const lower of [1, 0]) {
    for (let i = 0; i < count; i++) {
      const turn = (i + lower / 2 + random(-0.2, 0.2)) * 360 / count;
      const [long, bend] = [random(0.92, 1.14), random(-8, 8)];
      const at = (out, side) => {
        const [reach, heading] = [size * long * out, turn + bend * out + side * 10.5 / (0.7 + out)];
        return [reach * sin(heading), size * 0.08 - reach * (0.62 * cos(heading) + 0.16 * out)];
      };
      const ray = trace(24, t => at(sin(t * 180) ** 2, sin(t * 360) * 1.5));
      if (lower) glaze(ray, darker(colour, random(0.25)), random(120, 195));
      else paint(ray, colour, 0, turn + 180);
      taper(trace(6, t => at(t * 0.9, 0)), deep, size / 40, 90);
    }
  }
  wet(blot(0, size * 0.06, size * 0.5, size * 0.28, 0.6), deep, 170);
  glaze(blot(0, size * 0.07, size * 0.3, size * 0.17, 0.2), darker(colour, 0.7), 130);
  paint(blot(0, 0, size * 0.28, size * 0.2, 0.1), "#eda313", 1, 160);
  for (let i = 0; i < 60; i++) {
    const [turn, out] = [i * 137.5, size * 0.27 * sqrt(i / 60)];
    const floret = blot(out * cos(turn), out * sin(turn) * 0.72, size / 70);
    glaze(floret, cos(turn - 70) * i > random(-25, 30) ? "#94500f" : "#ffe780", 190);
  }
  pop();
}
