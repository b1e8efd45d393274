function fern({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [seed, deep] = [random(99), darker(colour, lightness(colour) > 88 ? 0.16 : 0.45)];
  const drift = abs(hue(colour) - 115) < 45 ? 90 : 25;
  const sunlit = lighter(colour, 0.45, drift * -0.4);
  const sway = random([-1, 1]) * random(0.25, 0.45);
  const rib = t => [size * sway * (t ** 3 * 1.3 - sin(t * 180) * 0.5), size * (1.25 - t * 2.5)];
  const heading = t => atan2(rib(t + 0.01)[0] - rib(t)[0], rib(t)[1] - rib(t + 0.01)[1]);
  // Leaflets shorten and crowd towards the tip, and each is cut into lobes of its own.
  const leaflets = trace(35, step => {
    const [t, side] = [0.99 - 0.84 * (1 - step) ** 1.2, (-1) ** round(step * 35)];
    const long = size * (0.04 + 0.66 * sin(65 + 115 * step) ** 1.4) * random(0.85, 1.1);
    const [[u, v], turn] = [rib(t), heading(t) + side * (88 - 38 * t + random(-6, 6))];
    const [lobes, curl] = [ceil(2 + long / size * 9), side * random(-0.22, 0.05)];
    const edge = across => trace(lobes * 5, s => {
      const lobe = (0.45 + 0.55 * abs(sin(s * lobes * 180)) ** 0.7) * (1 - s ** 1.6);
      const half = across * (size * 0.018 + long * 0.085) * lobe;
      const [up, out] = [long * s + abs(half) * 0.6, long * curl * s * s + half];
      return [u + up * sin(turn) + out * cos(turn), v - up * cos(turn) + out * sin(turn)];
    });
    const whole = [...edge(1), ...edge(-1).reverse()];
    const shaded = [...edge(side), ...edge(0).reverse()];
    const pigment = constrain(noise(seed + t * 5, side + 2) * 2 - 0.2 - t * 0.55, 0, 0.9);
    return { whole, shaded, pigment, vein: edge(0) };
  });
  // A ghost of the frond lies behind it, where the paper was still wet.
  for (const turn of [-17, 13]) {
    const swung = ([u, v]) => [u - (v - size) * sin(turn), v + size * 0.12];
    for (const { whole } of leaflets) glaze(whole.map(swung), lighter(colour, 0.2, 25), 30);
  }
  wet(blade(...rib(0.15), heading(0.35), size * 1.4, size * 0.4), colour, 150, 2);
  // Pigment is uneven along the frond, turns its hue, and gathers on the lower half of each leaflet.
  for (const { whole, pigment } of leaflets) {
    glaze(whole, sunlit, 150 + pigment * 100);
    glaze(whole, lighter(colour, 0, (pigment - 0.4) * drift), 15 + pigment * 190);
  }
  for (const { shaded, pigment } of leaflets) glaze(shaded, deep, 10 + pigment ** 2 * 200);
  for (const { whole, pigment } of leaflets) taper(whole, deep, 1.1, 20 + pigment * 110, 0.4);
  const line = hand.ink ? palette.ink : darker(colour, 0.5);
  for (const { vein } of leaflets) taper(vein, line, size / 130, 110);
  taper(trace(20, rib), line, size / 55, 190, 0.2);
  pop();
}

function fernArching({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [seed, deep] = [random(99), darker(colour, lightness(colour) > 88 ? 0.16 : 0.45)];
  const drift = abs(hue(colour) - 115) < 45 ? 90 : 25;
  const sunlit = lighter(colour, 0.45, drift * -0.4);
  const [way, droop] = [random([-1, 1]), random(-0.3, 0.15)];
  const bow = (t, ...stops) => size * bezierPoint(...stops, t);
  const rib = t => [way * bow(t, -0.75, -0.9, 0.6, 1.15), bow(t, 1.15, -0.6, -1.3, droop)];
  const heading = t => atan2(rib(t + 0.01)[0] - rib(t)[0], rib(t)[1] - rib(t + 0.01)[1]);
  const leaflets = trace(41, step => {
    const [t, side] = [0.99 - 0.89 * (1 - step) ** 0.95, (-1) ** round(step * 41)];
    const long = size * (0.06 + 0.54 * sin(55 + 125 * step) ** 1.3) * random(0.85, 1.1);
    const [[u, v], turn] = [rib(t), heading(t) + side * (80 - 28 * t + random(-6, 6))];
    const [lobes, curl] = [ceil(2 + long / size * 9), way * random(0.03, 0.24)];
    const edge = across => trace(lobes * 5, s => {
      const lobe = (0.45 + 0.55 * abs(sin(s * lobes * 180)) ** 0.7) * (1 - s ** 1.6);
      const half = across * (size * 0.018 + long * 0.085) * lobe;
      const [up, out] = [long * s + abs(half) * 0.6, long * curl * s * s + half];
      return [u + up * sin(turn) + out * cos(turn), v - up * cos(turn) + out * sin(turn)];
    });
    const whole = [...edge(1), ...edge(-1).reverse()];
    const shaded = [...edge(side), ...edge(0).reverse()];
    const pigment = constrain(noise(seed + t * 5, side + 2) * 2 - 0.2 - t * 0.55, 0, 0.9);
    return { whole, shaded, pigment, vein: edge(0) };
  });
  // A ghost of the frond lies behind it, where the paper was still wet.
  for (const turn of [-17, 13]) {
    const swung = ([u, v]) => [u - (v - size) * sin(turn), v + size * 0.12];
    for (const { whole } of leaflets) glaze(whole.map(swung), lighter(colour, 0.2, 25), 30);
  }
  wet(blade(...rib(0.15), heading(0.35), size * 1.4, size * 0.4), colour, 150, 2);
  // Pigment is uneven along the frond, turns its hue, and gathers on the lower half of each leaflet.
  for (const { whole, pigment } of leaflets) {
    glaze(whole, sunlit, 150 + pigment * 100);
    glaze(whole, lighter(colour, 0, (pigment - 0.4) * drift), 15 + pigment * 190);
  }
  for (const { shaded, pigment } of leaflets) glaze(shaded, deep, 10 + pigment ** 2 * 200);
  for (const { whole, pigment } of leaflets) taper(whole, deep, 1.1, 20 + pigment * 110, 0.4);
  const line = hand.ink ? palette.ink : darker(colour, 0.5);
  for (const { vein } of leaflets) taper(vein, line, size / 130, 110);
  taper(trace(20, rib), line, size / 55, 190, 0.2);
  pop();
}

function fernClump({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [way, deep] = [random([-1, 1]), darker(colour, 0.45)];
  wet(blot(0, size * 0.25, size * 0.7, size * 0.6, 0.8), darker(colour, 0.15), 130, 2);
  // Each frond has a reach and a height. Pale ones stand behind, and dark ones in front.
  [[-0.9, 1.65], [1, 1.35], [0.25, 2.1], [-1.25, 0.55], [1.2, 0.25]].forEach((pose, rank) => {
    const [wide, tall] = [way * pose[0] * random(0.9, 1.1), pose[1] * random(0.9, 1.05)];
    const rise = t => t * (tall + abs(wide) * 1.8 * (1 - t));
    const rib = t => [size * wide * t * (0.25 + 0.75 * t), size * (0.95 - rise(t))];
    const heading = t => atan2(rib(t + 0.01)[0] - rib(t)[0], rib(t)[1] - rib(t + 0.01)[1]);
    const leaflets = trace(33, step => {
      const [t, side] = [0.24 + step * 0.75, (-1) ** round(step * 33)];
      const long = size * (0.05 + 0.28 * sin(40 + 140 * step)) * random(0.8, 1.1);
      const turn = heading(t) + side * (78 - 28 * step) + random(-7, 7);
      const [[u, v], east, north] = [rib(t), sin(turn), cos(turn)];
      const edge = across => trace(14, s => {
        const out = across * (size * 0.016 + long * 0.1) * (1 - s * s) * (1 - 0.25 * cos(s * 2520));
        return [u + long * s * east + out * north, v - long * s * north + out * east];
      });
      return [...edge(side * 0.8), ...edge(-side * 0.8).reverse()];
    });
    const pale = lighter(colour, 0.52 - rank * 0.09, abs(hue(colour) - 115) < 45 ? -35 : 0);
    const tint = lighter(colour, 0, rank % 2 ? 25 : -8);
    for (const leaflet of leaflets) glaze(leaflet, pale, 110 + rank * 30);
    leaflets.forEach((leaflet, i) => glaze(leaflet, tint, (60 + rank * 40) * noise(rank * 9, i / 6)));
    leaflets.forEach((leaflet, i) => glaze(leaflet.slice(0, 15), deep, 66 + rank * 20 - i * 2));
    taper(trace(16, rib), hand.ink ? palette.ink : darker(colour, 0.5), size / 75, 170, 0.2);
  });
  // A young frond is still coiled like the head of a fiddle.
  const coil = trace(40, t => [cos(t * 650), -sin(t * 650)].map(v => v * 0.14 * (1 - t * 0.9)));
  const crook = [...trace(8, t => [0.34 - 0.2 * t * t, 1.1 - t]), ...coil]
    .map(([u, v]) => [way * size * (u - 0.34), size * (v - 0.15)]);
  taper(crook, darker(colour, 0.4), size / 28, 200, 0.8);
  taper(crook, lighter(colour, 0.35), size / 70, 200, 0.8);
  pop();
}
