function boat({ x, y, angle, size, colour }) {
  place(x, y, angle * 0.2);
  const [facing, deep, canvas] = [random([-1, 1]), darker(colour, 0.7), "#f3ebdd"];
  const at = (u, v) => [facing * u * size, -v * size];
  const curve = ([a, b], [c, d], sag = 0) => trace(12, t => [t, sag * sin(180 * t)])
    .map(([t, out]) => at(lerp(a, c, t) + out * (d - b), lerp(b, d, t) - out * (c - a)));
  // The reflection breaks into ripples, wider apart as they come nearer.
  for (let v = 0.02; v < 0.8; v += random(0.015, 0.04) + v * 0.05) {
    const ripple = blot(...at(random(-0.3, 0.1), -v), size * random(0.3, 0.7) * (1 - v), size / 55);
    glaze(ripple, darker(colour, v < 0.16 ? 0.6 : 0.15), 199 - v * 170);
  }
  const [head, tack, clew] = [[0.06, 1.7], [0.12, 0.32], [random(-0.8, -0.66), 0.38]];
  const [stay, bow, sheet] = [[0.1, random(1.35, 1.6)], [0.88, 0.25], [0.2, 0.31]];
  const jib = [curve(stay, bow, -0.07), curve(bow, sheet, 0.08), curve(sheet, stay, 0.09)];
  paint(jib.flat(), canvas, 0, 180 + facing * 60);
  glaze([...jib[2], ...curve(stay, [0.45, 0.33], -0.1)], "#7d88b0", 60);
  const main = [curve(head, tack), curve(tack, clew, -0.04), curve(clew, head, -0.09)];
  paint(main.flat(), colour, 0.8, 180 - facing * 50);
  for (const sag of [0.08, 0.2]) glaze([...main[2], ...curve(head, clew, -sag)], colour, 65);
  for (const t of [0.4, 0.8, 1.1]) taper(curve([0.1, 1.7 - t], [-t * 0.55, 1.75 - t]), deep, 1, 80);
  for (const end of [[0.13, 0.15], clew]) taper(curve(end, tack), deep, size / 40, 220, 1);
  taper(curve(tack, [0.055, 1.82]), deep, size / 42, 220, 0.5);
  taper(curve(head, [-0.84, 0.18]), deep, 0.8, 110, 1);
  paint(blade(...at(0.06, 1.78), -facing * 95, size * 0.2, size * 0.025, 0.2), palette.second, 0);
  paint([at(-0.3, 0.12), at(-0.26, 0.25), at(0.2, 0.24), at(0.34, 0.12)], canvas, 0, 180);
  for (const u of [-0.16, -0.03, 0.1]) glaze(blot(...at(u, 0.2), size / 30, size / 70), deep, 210);
  const hull = [curve([-0.84, 0.17], bow, 0.035), curve(bow, [0.6, 0], -0.08), [at(-0.68, 0)]];
  paint(hull.flat(), darker(colour, 0.25), 0, 180);
  taper(hull[0], deep, size / 40, 200, 1);
  taper(curve([0.64, 0.02], [-0.7, 0.02]), deep, size / 14, 170, 0.6);
  for (let t = 0; t < 1; t += 0.09) {
    glaze(blot(...at(0.7 - t * 1.9, -random(t * 0.1)), size * 0.13, size / 90, 0.9), canvas, 190);
  }
  pop();
}

function boatHeeling({ x, y, angle, size, colour }) {
  place(x, y, angle * 0.2);
  const [facing, heel] = [random([-1, 1]), random(0.2, 0.32)];
  const [deep, canvas] = [darker(colour, 0.7), "#f3ebdd"];
  const at = (u, v) => [facing * (u + v * heel) * size, -(v - u * v * heel * 0.6) * size];
  const curve = ([a, b], [c, d], sag = 0) => trace(12, t => [t, sag * sin(180 * t)])
    .map(([t, out]) => at(lerp(a, c, t) + out * (d - b), lerp(b, d, t) - out * (c - a)));
  for (let v = 0.03; v < 0.65; v += random(0.02, 0.04) + v * 0.06) {
    const ripple = blot(...at(random(-0.2, 0.4), -v), size * (0.5 - v * 0.6), size / 50, 0.9);
    glaze(ripple, darker(colour, v < 0.16 ? 0.7 : 0.15), 199 - v * 150);
  }
  // The wind fills both sails, and presses the mast over.
  const [head, tack, clew] = [[0, 1.7], [0, 0.36], [-0.76, 0.44]];
  const [stay, bow, sheet] = [[0.01, 1.58], [0.76, 0.36], [0.12, 0.36]];
  const jib = [curve(stay, bow, -0.2), curve(bow, sheet, 0.16), curve(sheet, stay, 0.12)];
  paint(jib.flat(), canvas, 0, 180);
  glaze([...curve(stay, bow, -0.15), ...curve([0.62, 0.42], stay, 0.16)], palette.second, 150);
  glaze([...jib[2], ...curve(stay, [0.32, 0.43], -0.15)], "#7d88b0", 65);
  const main = [curve(head, tack, -0.05), curve(tack, clew, -0.08), curve(clew, head, -0.1)];
  paint(main.flat(), colour, 0.8, 180 - facing * 50);
  for (const sag of [0.08, 0.2]) glaze([...main[2], ...curve(head, clew, -sag)], colour, 65);
  for (const t of [0.4, 0.75, 1.05]) taper(curve([0, 1.7 - t], [-t * 0.6, 1.75 - t]), deep, 1, 80);
  taper(curve([0, 0.15], [0, 1.8]), deep, size / 42, 220, 0.5);
  glaze(blade(...at(0, 1.76), -facing * 80, size * 0.22, size / 40, 0.2), palette.second, 220);
  paint([at(-0.42, 0.1), at(-0.42, 0.27), at(0.05, 0.3), at(0.22, 0.2)], canvas, 0, 180);
  const hull = [curve([-0.8, 0.12], bow, 0.02), curve(bow, [0.5, 0], -0.14), [at(-0.7, 0)]];
  paint(hull.flat(), darker(colour, 0.25), 0, 180);
  taper(hull[0], deep, size / 36, 200, 1);
  // The bow throws up spray, which trails off into the wake.
  for (const t of trace(130, t => t * t)) {
    const drop = at(0.75 - t * 2 + random(-0.15, 0.15), random(-0.07, 0.17 * (1 - t) ** 4));
    glaze(blot(...drop, size * random(0.02 + t * 0.12), size * random(0.02), 0.9), "#fbfaf5", 200);
  }
  pop();
}

function boatGaff({ x, y, angle, size, colour }) {
  place(x, y, angle * 0.2);
  const [facing, deep, canvas] = [random([-1, 1]), darker(colour, 0.7), "#efe2cc"];
  const at = (u, v) => [facing * u * size, -v * size];
  const curve = ([a, b], [c, d], sag = 0) => trace(12, t => [t, sag * sin(180 * t)])
    .map(([t, out]) => at(lerp(a, c, t) + out * (d - b), lerp(b, d, t) - out * (c - a)));
  const sail = corners => corners.flatMap((from, i) => curve(corners.at(i - 1), from, -0.045));
  for (let v = 0.02; v < 0.75; v += random(0.01, 0.03) + v * 0.05) {
    const ripple = blot(...at(random(-0.3, 0.2), -v), size * random(0.8 - v), size / 55, 0.9);
    glaze(ripple, darker(colour, v < 0.16 ? 0.7 : 0.15), 199 - v * 170);
  }
  // Two headsails run out to the bowsprit, and each mast carries a four-cornered sail.
  paint(sail([[0.31, 1.55], [1.15, 0.35], [0.66, 0.45]]), canvas, 0, 180);
  paint(sail([[0.3, 1.22], [0.78, 0.3], [0.35, 0.32]]), canvas, 0, 180);
  for (const [u, high, wide, water] of [[0.27, 1.18, 0.72, 0.8], [-0.53, 0.78, 0.5, 0]]) {
    const [tack, throat] = [[u, 0.32], [u, high]];
    const [peak, clew] = [[u - wide * 0.68, high * random(1.25, 1.32)], [u - wide, 0.37]];
    paint(sail([throat, tack, clew, peak]), colour, water, 180 - facing * 50);
    for (const t of [0.25, 0.5, 0.75]) {
      const seam = curve([u - wide * t, 0.34], [u - wide * t * 0.68, high * (1 + t * 0.26)], -0.05);
      glaze([...seam, ...curve(peak, clew, 0.04)], colour, 70);
    }
    const spars = [curve([u, 0.1], [u, high * 1.47]), curve(tack, clew), curve(throat, peak)];
    for (const spar of spars) taper(spar, deep, size / 38, 220, 0.55);
    glaze(blade(...at(u, high * 1.45), -facing * 95, size / 6, size / 40), palette.second, 220);
  }
  taper(curve([0.7, 0.23], [1.2, 0.34]), deep, size / 34, 220, 0.5);
  const hull = [curve([-0.9, 0.24], [0.84, 0.28], 0.05), curve([0.84, 0.28], [0.68, 0], -0.12)];
  paint([...hull.flat(), at(-0.72, 0)], darker(colour, 0.45), 0, 180);
  taper(hull[0].map(([u, v]) => [u * 0.96, v + size * 0.04]), canvas, size / 45, 220, 1);
  for (let t = 0; t < 1; t += 0.09) {
    glaze(blot(...at(0.75 - t * 2, -random(t * 0.1)), size * 0.13, size / 90, 0.9), canvas, 190);
  }
  pop();
}
