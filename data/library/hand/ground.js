// What lies under one thing: its shadow, its reflection, or the water that it floats on or swims in.

function paintGround(sheet, rests, main) {
  if ((hand.ground ?? "none") === "none" || rests === "air") return;
  if (rests === "underwater") return paintCurrents(sheet);
  const foot = footOf(sheet);
  if (rests === "water" || hand.ground === "water") return paintReflection(sheet, foot, main);
  paintCastShadow(sheet, foot, main);
  if (hand.ground === "grass" || (hand.ground === "wash" && rests === "soil")) paintGrass(foot, sheet.size);
}

function footOf(sheet) {
  // The stretch of ground that the lowest part of a thing stands on.
  const [left, top, right, bottom] = sheet.box;
  const low = [];
  for (let y = bottom - (bottom - top) * 0.2; y < bottom; y += 2) {
    for (let x = left; x < right; x += 2) if (fieldAt(sheet, sheet.silhouette, [x, y]) > 0.5) low.push([x, y]);
  }
  const [from, , to] = low.length ? boundsOf([low]) : sheet.box;
  return { x: (from + to) / 2, y: bottom, half: Math.max((to - from) / 2, (right - left) * 0.22) };
}

function paintCastShadow(sheet, { x, y, half }, main) {
  // The thing's own outline, laid flat and away from the light. It is darkest where the two touch.
  const [left, top, right] = sheet.box;
  const { size, silhouette } = sheet;
  const [tall, flat] = [y - top, !mediumOf().uneven];
  const [squash, slant] = [0.2, 0.2 + 0.22 * (hand.light ?? 0)];
  const front = y + size * 0.022;
  const box = [left - size * 0.08, front - tall * squash - size * 0.08, right + tall * slant + 8, front + size * 0.07];
  const ground = sheetOver(box, 1 + size / 300, size);
  const cast = sceneField(ground, (u, v) => {
    const high = (front - v) / squash;
    return fieldAt(sheet, silhouette, [u - high * slant, y - high]);
  });
  const footprint = blotAt([x + half * 0.06, y - size * 0.014], half, size * 0.02 + half * 0.07, flat ? 0 : 0.3);
  const pool = coverOf(ground, [footprint]);
  const shape = cast.map((cover, i) => Math.max(hand.light ? cover : 0, pool[i]));
  const [sharp, soft] = [3, size * 0.045].map(reach => blurred(ground, shape, reach));
  const [h, s, l] = atThisHour(shadePigment());
  const shade = [h, Math.min(s * 1.5, 60), Math.min(l * 0.85, paperPigment()[2] * 0.55)]; // darker than any paper
  if (flat) return layCoats(ground, shade, sharp.map(() => 0.3), sharp, 3);
  const low = v => ramp(v, y - tall * 0.12, y);
  const under = sceneField(ground, (u, v) => low(v) * fieldAt(sheet, silhouette, [u, v - size * 0.012]));
  const touching = blurred(ground, under, size * 0.025);
  const { frill, flow } = ground;
  const body = sceneField(ground, (u, v, i) => {
    const away = ramp((front - v) / (tall * squash) + 0.2 * flow[i], 0.15, 1.1);
    const dried = ramp(sharp[i] + 0.2 * frill[i], 0.4, 0.6) * (1.25 - 0.35 * soft[i]);
    return (dried + (0.25 + 0.75 * away) * (soft[i] - dried)) * (1 - 0.72 * away);
  });
  // Some of the thing's own colour is thrown back into its shadow.
  const bounced = body.map((amount, i) => amount * 0.3 * ramp(touching[i] - 0.5 * flow[i], -0.3, 0.5));
  ground.level = true;
  const tint = [main[0], main[1], Math.min(main[2], 60)];
  if (hand.light && hand.fill !== "dabs") layCoats(ground, tint, bounced, null, 14);
  const density = body.map((amount, i) => amount * (0.55 + 0.12 * flow[i]) + 0.6 * touching[i]);
  if (hand.fill === "dabs") layCoats(ground, shade, density, null, 8);
  else layColour(ground, ground, shade, density, null, 0.6);
}

function paintReflection(sheet, { x, y, half }, main) {
  // The thing upside down, broken by ripples. One that floats on dry ground brings its own pool.
  const [left, top, right] = sheet.box;
  const { size, silhouette } = sheet;
  const deep = Math.min((y - top) * 0.5, size * 0.36);
  const blue = atThisHour(pigmentOf(palette.water ?? "#4f97bf"));
  if (hand.ground !== "water") {
    const pool = blotAt([x, y], Math.min(half + size * 0.18, width * 0.42), size * 0.11, mediumOf().uneven ? 0.5 : 0);
    paintPuddle([pool], blue, 0.75, { level: true, cell: 1.9, fades: 0.85 });
  }
  const water = sheetOver([left - size * 0.1, y - size * 0.08, right + size * 0.1, y + deep], 1 + size / 300, size);
  const waves = mottleOf(water, [size / 45, size / 100], 0.5, 9);
  const reach = hand.ground === "water" ? deep : size * 0.11;
  const image = sceneField(water, (u, v, i) => {
    const down = Math.max(v - y, 0) / reach;
    const mirrored = [u + size * (0.015 + 0.05 * down) * waves[i], y - size * 0.05 - Math.abs(v - y) * 1.5];
    return fieldAt(sheet, silhouette, mirrored) * ramp(waves[i] - down * 1.5, -1.05, -0.85) * ramp(down, 1, 0.1);
  });
  const [tint, dark] = [atThisHour(main), deeper(blue, 0.7)];
  layCoats(water, tint, image.map(amount => amount * 0.7), null, 10);
  const beneath = sceneField(water, (u, v, i) => image[i] * 0.5 * ramp(v, y + reach * 0.4, y - size * 0.04));
  layCoats(water, dark, beneath, null, 10);
  const ripples = several(8, k => {
    const at = [x + (-1) ** k * half * random(0.6, 1.15), y + size * (0.012 * k - 0.03)];
    return flickAt(at, 90, half * random(0.4, 0.8), 0.8 + size / 220, -12);
  });
  layRings(ripples, dark, 0.45);
}

function paintGrass({ x, y, half }, size) {
  const green = atThisHour(pigmentOf(palette.leaf ?? "#4f8a48"));
  const rootOf = () => [x + random(-1.15, 1.15) * half, y + size * random(-0.01, 0.04)];
  const tufts = several(4 + half / 12, () => tuftAt(rootOf(), size * random(0.05, 0.1), random(2, 5)));
  layRings(tufts.flat(), deeper(green, 0.2), 0.65);
}

function paintCurrents({ box: [left, top, right, bottom], size }) {
  // Ripples and rising bubbles, round something that swims.
  const blue = harmonised(pigmentOf(palette.water ?? "#4f97bf"));
  const ripples = several(7, () =>
    flickAt([random(left, right), random(top, bottom + size * 0.08)], 90, size * random(0.2, 0.45), size / 70, 25),
  );
  const bubbles = several(6, () => {
    const ring = blotAt([random(left, right), top + size * random(-0.06, 0.2)], size * random(0.008, 0.024));
    return bandAlong([...ring, ring[0]], t => (0.5 + size / 250) * (0.4 + t));
  });
  layRings([...ripples, ...bubbles], blue, 0.5);
}
