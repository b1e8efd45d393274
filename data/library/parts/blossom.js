function blossomBranch({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [seed, side, deep] = [random(99), random([-1, 1]), darker(colour, 0.5)];
  const kink = t => size * 0.45 * (noise(seed + t * 4) - 0.5);
  const bough = t => [side * size * (t * 2.5 - 1.3), size * (0.65 - t * 1.1) + kink(t)];
  const twigs = [[0.16, -1.1], [0.36, 0.5], [0.5, -0.95], [0.7, 0.35]].map(([at, rise]) => t =>
    [bough(at)[0] + side * size * 0.6 * t * t, bough(at)[1] + (size * rise + kink(at + t)) * t]);
  const limbs = [bough, ...twigs];
  const flower = ([u, v], reach, turn = random(360), skew = random(-25, 25)) => trace(70, t => {
    const across = (t * 5 % 1) * 2 - 1;
    const out = reach * (0.3 + 0.78 * sqrt(1 - across ** 2) - 0.2 * exp(-40 * across ** 2));
    return [u + out * sin(turn + t * 360), v + out * cos(turn + t * 360 + skew)];
  });
  const near = (spot, spread) => spot.map(v => v + size * random(-spread, spread));
  // Far blossom melts into a haze behind the wood.
  wet(blot(side * size * 0.1, -size * 0.05, size * 0.9, size * 0.6, 0.8), colour, 130, 1.5);
  const far = trace(24, () => near(random(limbs)(random(0.4, 0.9)), 0.2));
  for (const spot of far) glaze(flower(spot, size * random(0.08, 0.15)), colour, random(60, 150));
  taper(trace(14, bough), "#7d5a52", size / 8, 235, 0.12);
  taper(trace(14, t => near(bough(0.02 + t * 0.98), 0.012)), "#33222a", size / 13, 190, 0.12);
  for (const twig of twigs) taper(trace(7, twig), "#553a3c", size / 20, 240, 0.25);
  const buds = limbs.flatMap(limb => [limb(0.9), limb(1)]);
  for (const bud of buds) paint(blade(...bud, random(-90, 90), size / 8, size / 24), colour, 0);
  const spots = limbs.flatMap(limb => [limb(0.76), limb(0.48)]).concat([bough(0.3), bough(0.62)]);
  for (const spot of spots.map(spot => near(spot, 0.1))) {
    const [reach, blush] = [size * random(0.16, 0.26), random(18, 75)];
    const pose = [random(360), random(-25, 25)];
    glaze(flower(spot, reach, ...pose), lighter(colour, 0.75 - blush / 150, random(-8, 8)), 250);
    for (let i = 4; i < 9; i++) glaze(flower(spot, reach * i / 8, ...pose), colour, blush);
    for (let i = 2; i < 5; i++) glaze(flower(spot, reach * i / 10), deep, 105);
    taper(flower(spot, reach, ...pose), hand.ink ? palette.ink : deep, 1.2, 160, 0.4);
    for (let i = 0; i < 8; i++) glaze(blot(...near(spot, 0.07), reach / 18), "#d99a30", 230);
  }
  pop();
}

function blossomCluster({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [side, deep] = [random([-1, 1]), darker(colour, 0.35)];
  const twig = t => [side * size * (t * 2 - 1.1), size * (0.85 - t * 1.7 + 0.07 * sin(t * 800))];
  wet(blot(0, 0, size * 0.85, size * 0.75, 0.7), colour, 140, 1.5);
  taper(trace(12, twig), "#7d5a52", size / 9, 235, 0.25);
  taper(trace(12, t => twig(0.02 + t * 0.98)), "#33222a", size / 15, 190, 0.25);
  paintLeaf(...twig(0.25), side * 140, size * 0.5, size * 0.12);
  paintLeaf(...twig(0.8), side * -25, size * 0.5, size * 0.11);
  for (const lean of [5, 60, 120]) {
    const stalk = blade(...twig(0.86), side * lean, size * random(0.2, 0.3), 0, 0.2).slice(0, 15);
    taper(stalk, "#6b4a44", size / 50, 230, 0.8);
    paint(blade(...stalk[14], side * lean, size * 0.18, size * 0.06, 0, 1.3), colour, 0);
  }
  const blooms = [[-0.58, -0.05, 0.36], [0.55, 0.1, 0.38], [0, -0.48, 0.42], [-0.02, 0.26, 0.52]];
  for (const [u, v, reach] of blooms) {
    place(side * size * (u + random(-0.1, 0.1)), size * (v + random(-0.1, 0.1)), random(360));
    const squash = random(0.72, 1);
    const at = (turn, out) => [sin(turn), -cos(turn) * squash].map(v => v * size * reach * out);
    // The notch in each petal's tip is what says cherry.
    for (let turn = 0; turn < 360; turn += 72) {
      const long = random(0.95, 1.12);
      const edge = across => long * (cos(across * 89.9) ** 0.36 - 0.17 * exp(-9 * abs(across)));
      paint(trace(24, t => at(turn + (t * 2 - 1) * 40, edge(t * 2 - 1))), colour, 0, turn + 180);
    }
    for (let i = 2; i < 7; i++) glaze(blot(0, 0, size * reach * i * 0.055), deep, 60);
    const stamens = trace(13, t => [t * 335 + random(12), random(0.3, 0.55)]);
    for (const tip of stamens) taper([[0, 0], at(...tip)], darker(colour, 0.7), 1.5, 200, 0.6);
    for (const tip of stamens) glaze(blot(...at(...tip), size / 70), "#e8b040", 235);
    pop();
  }
  pop();
}

function blossomWeeping({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [side, deep] = [random([-1, 1]), darker(colour, 0.5)];
  const bough = t => [side * size * (t * 1.9 - 1.2), -size * (0.65 + 0.3 * sin(t * 170))];
  // Thin shoots spill from the bough like a fountain.
  const shoots = [[0.15, 1.1], [0.42, 1.9], [0.7, 1.35], [1, 1.65]].map(([from, long]) => {
    const [[u, v], drop, swing] = [bough(from), long * random(0.85, 1.1), random(0.25, 0.42)];
    return t => [u + side * size * swing * sin(t * 120), v + size * drop * t ** 1.5];
  });
  const flower = ([u, v], reach, turn = random(360), skew = random(-25, 25)) => trace(70, t => {
    const across = (t * 5 % 1) * 2 - 1;
    const out = reach * (0.3 + 0.78 * sqrt(1 - across ** 2) - 0.2 * exp(-40 * across ** 2));
    return [u + out * sin(turn + t * 360), v + out * cos(turn + t * 360 + skew)];
  });
  const near = (spot, spread) => spot.map(v => v + size * random(-spread, spread));
  wet(blot(side * size * 0.1, -size * 0.15, size * 0.85, size * 0.7, 0.8), colour, 130, 1.5);
  const far = trace(30, () => near(random(shoots)(random(0.1, 0.9)), 0.17));
  for (const spot of far) glaze(flower(spot, size * random(0.07, 0.14)), colour, random(60, 150));
  taper(trace(14, t => near(bough(t), 0.02)), "#7d5a52", size / 9, 235, 0.25);
  taper(trace(14, t => near(bough(0.02 + t * 0.98), 0.012)), "#33222a", size / 13, 190, 0.2);
  for (const shoot of shoots) taper(trace(14, shoot), "#553a3c", size / 26, 240, 0.3);
  const buds = shoots.flatMap(shoot => [shoot(0.91), shoot(1)]);
  for (const bud of buds) paint(blade(...bud, random(120, 240), size / 8, size / 26), colour, 0);
  for (const spot of [0.8, 0.62, 0.44, 0.2].flatMap(t => shoots.map(at => near(at(t), 0.1)))) {
    const [reach, blush] = [size * random(0.13, 0.22), random(18, 75)];
    const pose = [random(360), random(-25, 25)];
    glaze(flower(spot, reach, ...pose), lighter(colour, 0.75 - blush / 150, random(-8, 8)), 250);
    for (let i = 4; i < 9; i++) glaze(flower(spot, reach * i / 8, ...pose), colour, blush);
    for (let i = 2; i < 5; i++) glaze(flower(spot, reach * i / 10), deep, 105);
    taper(flower(spot, reach, ...pose), hand.ink ? palette.ink : deep, 1.2, 160, 0.4);
    for (let i = 0; i < 8; i++) glaze(blot(...near(spot, 0.07), reach / 18), "#d99a30", 230);
  }
  pop();
}
