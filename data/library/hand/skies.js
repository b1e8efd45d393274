// The hours, the colours of a scene at each, and their skies.

function hourOf() {
  // `veil` is a first wash over the whole scene. What the light falls on moves toward `lit`, and the rest toward `dim`.
  const hours = {
    dawn: { veil: [22, 95, 89], sky: [214, 66, 78], blush: [348, 90, 83], glow: [46, 100, 79], dim: [275, 34, 72] },
    dusk: { veil: [16, 88, 74], sky: [254, 40, 38], blush: [350, 66, 58], glow: [33, 100, 60], dim: [280, 44, 28] },
    night: { veil: [219, 56, 40], sky: [229, 64, 16], blush: [290, 35, 62], glow: [200, 55, 66], dim: [224, 58, 16] },
  };
  const lit = { dawn: [20, 70, 74], dusk: [10, 50, 42], night: [228, 46, 60] }[palette.hour];
  return { ...hours[palette.hour], lit, share: { dawn: 0.32, dusk: 0.68, night: 0.7 }[palette.hour] ?? 0 };
}

function mixedPigment(from, to, share) {
  // Mixes across the colour wheel and not round it, so that opposites make a grey.
  const [a, b] = [from, to].map(pigment => onward([0, 0], pigment[0], chromaOf(pigment)));
  const mixed = [lerp(a[0], b[0], share), lerp(a[1], b[1], share)];
  const l = lerp(from[2], to[2], share);
  const s = (Math.hypot(...mixed) * 50) / Math.max(Math.min(l, 100 - l), 1);
  return [(headingOf([0, 0], mixed) + 360) % 360, Math.min(s, 100), l];
}

function atThisHour(pigment, isLit = false) {
  const { lit, dim, share } = hourOf();
  if (!share) return harmonised(pigment);
  const cast = isLit ? lit : dim;
  const toward = hand.colours === "ink" ? harmonised(cast) : cast;
  return mixedPigment(harmonised(pigment), toward, isLit ? share * 0.6 : share);
}

function sceneColours() {
  // In the order in which they are laid. Each leans toward the palette's wash, which holds the picture together.
  const wash = pigmentOf(palette.wash ?? "#7fa8c9");
  const [h, s, l] = wash;
  const warm = h < 75 || h > 300;
  const turn = h < 75 ? 332 : h < 230 ? 46 : h < 300 ? 65 : 38; // to its mate, a neighbour that mingles well with it
  const frosty = hand.ground === "snow";
  const named = (name, pigment) => (palette[name] ? pigmentOf(palette[name]) : pigment);
  const leaning = (pigment, share, isLit) => atThisHour(mixedPigment(pigment, wash, share), isLit);
  const hour = hourOf();
  const ofHour = name => hour[name] && mixedPigment(hour[name], harmonised(hour[name]), 0.4);
  return {
    veil: ofHour("veil"),
    glow: ofHour("glow") ?? harmonised([46, 95, 68]),
    blush: ofHour("blush") ?? harmonised([346, 75, 70]),
    sky: ofHour("sky") ?? leaning([204, 72, 60], warm ? 0.05 : 0.4),
    sun: palette.hour === "night" ? [50, 70, 88] : named("sun", palette.hour === "dawn" ? [40, 100, 66] : [9, 76, 54]),
    wash: atThisHour([h, Math.min(s * 1.15, 100), l * 0.92], true),
    mate: atThisHour([(h + turn) % 360, Math.min(s * 1.2, 100), l], true),
    earth: atThisHour(named("ground", [34, 62, 60]), true),
    lime: leaning(frosty ? [205, 30, 70] : [64, 62, 54], 0.14, true),
    water: leaning(named("water", [194, 66, 46]), warm ? 0.04 : 0.2),
    far: leaning([224, 42, 54], 0.28),
    green: leaning(named("leaf", frosty ? [190, 24, 42] : [122, 38, 39]), 0.1),
    bark: atThisHour([20, 38, 33]),
    deep: leaning([186, 46, 22], 0.06),
    shade: atThisHour(pigmentOf(palette.shade ?? "#66608c")),
    white: palette.hour === "night" ? [208, 60, 90] : [45, 60, 97],
    line: inkPigment(),
  };
}

function brushDaySky(scene) {
  // Deepest overhead, and pale at the horizon. A sky that is the whole backdrop takes the palette's wash.
  const { frame, verge, light } = scene;
  const alone = hand.backdrop === "sky";
  const end = alone && !hasFloor() ? frame.bottom : verge;
  const loads = alone ? { wash: 0.62, mate: 0.1 } : { sky: 0.66 };
  const graded = (x, y) => 1 - (alone ? 0.55 : 0.9) * ramp(y, frame.top - frame.tall * 0.1, end);
  brushOver(scene, [-height, alone ? height : verge + frame.tall * 0.04], loads, graded);
  brushClouds(scene, end - frame.tall * (alone ? 0.1 : 0.22), { far: 0.12 + 0.3 * light });
}

function brushClouds(scene, lowest, shadows) {
  // They spread across the sky, and are smaller and flatter toward the horizon.
  const { frame, unit, span, detail, flat } = scene;
  const count = Math.round((2.4 + 2.6 * detail + 1.5 * !flat) * span);
  const first = random();
  for (let k = 0; k < count; k++) {
    const far = 1 - (k + random(0.8)) / count;
    const at = [frame.left + ((first + k * 0.618) % 1) * frame.wide, lerp(frame.top + unit * 0.12, lowest, far)];
    const wide = unit * lerp(0.22, 0.13, far) * random(0.8, 1.2);
    brushCloud(scene, at, wide, wide * lerp(0.42, 0.24, far), shadows);
  }
}

function brushCloud(scene, [x, y], wide, tall, shadows) {
  // A cloud is paper left bare. It is crisp on top, and melts underneath.
  const loads = isTinted() ? { white: 0.75 } : {};
  const crown = [x + wide * random(-0.3, 0.3), y - tall * 0.5];
  if (scene.flat) {
    const puffs = several(3, k => blotAt([x + (k - 1) * wide * 0.5, y], wide * 0.42, tall * 0.55, 0));
    return brushShape(scene, [...puffs, blotAt(crown, wide * 0.42, tall * 0.75, 0)], loads, { hides: 1 });
  }
  const heap = [
    ...clumpAt([x, y], wide, tall * 0.4, 36, 0.9),
    ...clumpAt(crown, wide * 0.5, tall * 0.7, 30, 0.5),
    ...clumpAt([x, y - tall * 0.15], wide * 1.05, tall * 0.7, 110, 0.24),
  ];
  const weightAt = (_, v, i) => ramp(v + tall * 0.7 * scene.flow[i], y + tall, y - tall * 0.6);
  brushShape(scene, heap, loads, { hides: 0.94, weightAt });
  const belly = clumpAt([x + wide * 0.15, y + tall * 0.25], wide * 0.75, tall * 0.25, 12, 1.1);
  brushShape(scene, belly, shadows, { soft: 0.025 });
}

function brushHour(scene) {
  // The sky of dawn, dusk or night, which stands behind any backdrop.
  const { frame, unit, verge, flow, flat } = scene;
  const night = palette.hour === "night";
  const horizon = verge - frame.tall * 0.12;
  const bars = flat ? flow : mottleOf(scene, [unit / 11, unit / 26, unit / 60], 0.5, 5);
  const up = (y, i) => (horizon - y) / (horizon - frame.top) + 0.1 * flow[i] + 0.13 * bars[i];
  const apart = (x, y) => Math.sqrt((x - frame.middle) ** 2 + (y - verge) ** 2) / unit;
  const moonlit = y => 0.14 * hasFloor() * ramp(y, horizon, verge);
  // The night is a little paler behind the things, so that dark ones still show.
  brushOver(scene, [-height, height], { veil: 1 }, (x, y) =>
    night ? 0.72 + 0.26 * ramp(apart(x, y), 0.1, 0.55) - moonlit(y) : 0.7 - 0.3 * ramp(y, verge, frame.bottom),
  );
  const overhead = (x, y, i) => ramp(up(y, i), night ? -0.3 : 0.35, 1.1);
  brushOver(scene, [-height, verge], { sky: 0.88 }, overhead);
  if (!hasFloor()) brushOver(scene, [verge, height], { sky: 0.4 }, (x, y) => ramp(y, verge, frame.bottom));
  if (night) return brushStars(scene, horizon);
  const low = [frame.top, verge + frame.tall * 0.2];
  brushOver(scene, low, { glow: 0.78 }, (x, y, i) => ramp(up(y, i), 0.55, 0.05) * ramp(y, low[1], horizon));
  brushOver(scene, [-height, verge], { blush: 0.75 }, (x, y, i) => {
    const band = ramp(up(y, i), 0.1, 0.55) * ramp(up(y, i), 1.2, 0.6);
    return 0.75 * band + 0.45 * ramp(bars[i], 0.3, 0.5) * ramp(up(y, i), 0, 0.3);
  });
  if (hand.backdrop !== "sun") brushLowSun(scene, horizon);
}

function lightIn(scene) {
  // Where the sun or the moon stands, from left to right. It keeps to the side, clear of the things.
  const amongLeaves = palette.hour === "night" && ["trees", "leaves"].includes(hand.backdrop);
  const aside = hand.backdrop === "window" ? -0.3 : scene.side * (amongLeaves ? 0.08 : 0.31);
  return scene.frame.middle + aside * scene.frame.wide;
}

function brushLowSun(scene, horizon) {
  // It rises pale, in a fan of rays, and sets in a blaze.
  const { unit, frame, flat } = scene;
  const dawn = palette.hour === "dawn";
  const at = [lightIn(scene), horizon - unit * ({ hills: 0.17, window: 0.13, garden: 0.25 }[hand.backdrop] ?? 0.03)];
  const halo = (x, y) => {
    const rays = dawn ? 0.6 + 0.4 * ramp(Math.sin(13 * Math.atan2(y - at[1], x - at[0])), -0.5, 0.5) : 1;
    return rays * ramp(Math.sqrt((x - at[0]) ** 2 + (y - at[1]) ** 2), unit * (dawn ? 0.5 : 0.24), 0);
  };
  if (!flat) brushOver(scene, [frame.top, at[1] + unit * 0.3], { glow: 0.6 }, halo, 0.9);
  brushShape(scene, [blotAt(at, unit * 0.052, unit * 0.052, 0)], dawn ? { white: 0.95 } : { sun: 0.9 }, { hides: 1 });
}

function brushStars(scene, horizon) {
  const { frame, unit, span, detail } = scene;
  const lowest = ["hills", "sun"].includes(hand.backdrop) ? lerp(frame.top, horizon, 0.5) : horizon - 8;
  const spot = () => [random(frame.left, frame.right), lerp(frame.top, lowest, random() ** 1.2)];
  const stars = several((70 + 70 * detail) * span, () => spotAt(spot(), 0.7 + 1.1 * random() ** 4));
  const sparkles = several(6 * span, spot).flatMap(at => [0, 90].map(turn => flickAt(at, turn, unit * 0.024, 1.3)));
  touchIn(scene, "white", [...stars, ...sparkles], 0.92);
  if (hand.backdrop === "sun") return; // its disc is the moon
  const [x, y, reach] = [lightIn(scene), frame.top + unit * 0.14, unit * 0.042];
  brushShape(scene, [blotAt([x, y], reach * 2, reach * 2, 0)], { glow: 0.3 }, { soft: 0.11, hides: 0.6 });
  const bow = arcFrom([x + reach * 0.3, y - reach], -95, reach * 3.7, -220, 16);
  const crescent = bandAlong(bow, t => reach * 2.2 * t * (1 - t));
  touchIn(scene, "white", [crescent], 0.92);
}
