// Backdrops with leaves: sprays, a wood and a garden.

function leafAt(root, heading, long, plump = 0.4) {
  const rib = arcFrom(root, heading, long, random(-35, 35), 8);
  return { rib, ring: bandAlong(rib, t => long * plump * Math.sin(Math.PI * t ** 0.8)) };
}

function brushSpray(scene, root, heading, long, loads, { soft = 0, plump = 0.4, count = 8 } = {}) {
  // Each leaf is its own touch, so that the colour is deeper where two cross.
  const stalk = arcFrom(root, heading, long, random(-55, 55), count);
  const leaves = stalk.slice(1).map((at, k) => {
    const lean = headingOf(stalk[k], at) + (k < count - 1 ? (-1) ** k * random(30, 62) : 0);
    return leafAt(at, lean, (long * random(2.2, 3) * (1 - (0.3 * k) / count)) / count, plump);
  });
  const { frame } = scene;
  const within = ([x, y]) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  const shown = leaves.filter(({ rib }) => within(rib.at(-1)));
  for (const { ring, rib } of shown) {
    const [[x, y], weight, reach] = [rib[0], random(0.7, 1.2), dist(...rib[0], ...rib.at(-1))];
    const graded = (u, v) => (scene.flat ? 1 : weight * (1.2 - (0.5 * Math.sqrt((u - x) ** 2 + (v - y) ** 2)) / reach));
    brushShape(scene, [ring], loads, { soft, hides: soft ? 0 : 0.35, weightAt: graded });
  }
  if (soft) return;
  const stems = stalk.slice(1).map((at, k) => bandAlong([stalk[k], at], () => 1.7 - k / count));
  const ribs = scene.detail > 0.5 ? shown.map(({ rib }) => bandAlong(rib.slice(0, 7), t => 1 - 0.8 * t)) : [];
  touchIn(scene, loads.deep ? "deep" : "green", [...stems, ...ribs], 0.42);
  if (loads.deep) sketchIn(scene, shown.map(({ ring }) => ring), 0.6);
}

function brushSprays(scene) {
  // They fan out from behind the things, in three depths: a blur, pale leaves, and a few dark ones.
  const { unit, span, detail, flat, frame } = scene;
  const depths = [
    [flat ? 0 : 6, { wash: 0.4, green: 0.14 }, { soft: 0.02 }],
    [4 + 3 * detail, { lime: 0.42, green: 0.2 }, { plump: 0.34 }],
    [3 * detail + 1, { wash: 0.45, far: 0.18 }, { plump: 0.8, count: 10 }],
    [4 * detail + !flat, { green: 0.45, deep: 0.2 }, { plump: 0.44 }],
  ];
  for (const [sprays, loads, manner] of depths) {
    const count = Math.round(sprays * span);
    for (let k = 0; k < count; k++) {
      const fan = (k + random(0.15, 0.85)) / count - 0.5;
      const heading = fan * (hasFloor() ? 170 : 280);
      const [u, v] = onward([0, 0], heading, 1);
      const x = frame.middle + u * unit * 0.13 + fan * Math.max(frame.wide - unit, 0);
      const y = frame.top + frame.tall * (0.52 + v * (0.13 + 0.5 * Math.max(1 - unit / frame.tall, 0)));
      brushSpray(scene, [x, y], heading, unit * random(0.27, 0.36), loads, manner);
    }
  }
}

function brushClearing(scene) {
  // The air of a wood or a garden: sunlight in the middle, and cool depths round it.
  const { frame, unit, verge, flow, light, flat } = scene;
  if (scene.hour.veil) return;
  const [u, v] = placeIn(scene, 0.45, 0.3);
  const out = (x, y, i) => Math.sqrt(((x - u) / frame.wide) ** 2 + ((y - v) / frame.tall) ** 2) + 0.1 * flow[i];
  const band = [-height, verge + unit * 0.15];
  const above = y => ramp(y, flat ? verge + 1 : band[1], verge);
  if (light) brushOver(scene, band, { glow: 0.4 * light }, (x, y, i) => above(y) * ramp(out(x, y, i), 0.45, 0.05));
  brushOver(scene, band, { wash: 0.45 }, (x, y, i) => above(y) * (flat ? 0.6 : ramp(out(x, y, i), 0.05, 0.55)));
}

function brushTrunk(scene, [x, y], thick, loads, boughs) {
  // It leans a little, is darker on its right, and fades into the mist at its foot.
  const { frame, unit, flat, streak } = scene;
  const path = arcFrom([x, y], random(-5, 5), y - frame.top + 20, random(-12, 12), 12);
  const limbs = several(boughs, k => {
    const way = (-1) ** k;
    const limb = arcFrom(path[Math.floor(random(4, 10))], way * random(40, 65), unit * random(0.14, 0.3), -way * 35, 6);
    return bandAlong(limb, t => thick * 0.36 * (1 - 0.85 * t));
  });
  const trunk = bandAlong(path, t => thick * (1 - 0.45 * t + 0.5 * ramp(t, 0.14, 0)));
  const weightAt = (u, v, i) => {
    const middle = path[constrain(Math.round((12 * (y - v)) / (y - frame.top + 20)), 0, 12)][0];
    const round = constrain((u - middle) / thick, -0.5, 0.5) * scene.light;
    return flat ? 1 : ramp(v, y, y - unit * 0.07) * (1 + round + 0.25 * streak[i]);
  };
  brushShape(scene, [trunk, ...limbs], loads, { hides: 0.6, weightAt });
  if (loads.bark) sketchIn(scene, [trunk], 0.8);
}

function brushWood(scene) {
  const { frame, unit, verge, span, detail, light, flat } = scene;
  const spaced = (count, k) => frame.left + (frame.wide * (k + random(0.1, 0.9))) / count;
  const aside = k => frame.middle + (-1) ** k * frame.wide * random(span > 1.6 && k > 1 ? 0.1 : 0.3, 0.43);
  for (const [trees, thick, loads] of [[5 + 7 * detail, 0.011, { far: 0.22 }], [3 + 3 * detail, 0.022, { far: 0.4 }]]) {
    const count = Math.round(trees * span);
    for (let k = 0; k < count; k++) {
      brushTrunk(scene, [spaced(count, k), verge + unit * 0.02], unit * thick * random(0.7, 1.3), loads, 2);
    }
  }
  for (let k = 0, count = Math.round(7 * span); k < count; k++) {
    const crown = clumpAt([spaced(count, k), frame.top + unit * random(0.03, 0.16)], unit * 0.13, unit * 0.09, 14, 0.5);
    brushShape(scene, crown, { lime: 0.4, green: 0.14 }, { soft: 0.035 });
    const bush = clumpAt([spaced(count, k), verge - unit * 0.01], unit * 0.09, unit * random(0.03, 0.07), 26, 0.4);
    brushShape(scene, bush, { green: random(0.15, 0.35), far: 0.15 }, { soft: k % 2 ? 0.02 : 0, hides: 0.5 });
  }
  const shafts = skylineOf(scene, 0.13, 2);
  const shaftAt = (x, y) => ramp(shafts(x - (y - verge) * 0.5 - unit * 0.15), 0.5, 0.85) * ramp(y, verge + 20, verge - unit * 0.3);
  if (light && !flat) brushOver(scene, [-height, verge + 20], {}, shaftAt, 0.6 * light);
  brushLand(scene, { lime: 0.36, green: 0.16 });
  for (let k = 0; k < 2.6 * span; k++) {
    const x = aside(k);
    brushTrunk(scene, [x, verge + unit * 0.05], unit * random(0.03, 0.052), { bark: 0.42, far: 0.25 }, 3);
    for (const loads of [{ lime: 0.45, green: 0.2 }, { green: 0.4, deep: 0.16 }]) {
      const at = [x + unit * random(-0.12, 0.12), frame.top + unit * random(0.05, 0.17)];
      const crown = clumpAt(at, unit * 0.17, unit * 0.085, flat ? 10 : 90 + 60 * detail, flat ? 0.7 : 0.14);
      brushShape(scene, crown, loads, { hides: 0.3 });
    }
  }
}

function brushGarden(scene) {
  // A border that is tallest at the sides. Its flowers are only touches of colour, and mostly out of focus.
  const { frame, unit, verge, span, detail, flat, light } = scene;
  const base = hasFloor() ? verge : verge + frame.tall * 0.12;
  const highAt = x => (base - frame.top) * (0.42 + 0.5 * ramp(Math.abs(x - frame.middle) / frame.wide, 0.08, 0.42));
  const spot = (least, most) => {
    const x = random(frame.left, frame.right);
    return [x, base - highAt(x) * random(least, most)];
  };
  brushLand(scene, { lime: 0.3, green: 0.12 });
  for (let k = 0; k < 15 * span; k++) {
    const loads = [{ lime: 0.4 }, { green: 0.3, far: 0.12 }, { green: 0.28, deep: 0.16 }][k % 3];
    const mass = clumpAt(spot(0, k % 3 === 2 ? 0.4 : 0.85), unit * 0.09, unit * 0.08, 9, 0.6);
    brushShape(scene, mass, loads, { soft: 0.04, hides: flat ? 1 : 0 });
  }
  for (let k = 0; k < 16 * light * span; k++) {
    brushShape(scene, [spotAt(spot(0.4, 1.15), unit * random(0.012, 0.03))], {}, { soft: 0.008, hides: 0.55 });
  }
  for (let k = 0; k < (3 + 7 * detail) * span; k++) {
    const loads = k % 2 ? { green: 0.3, deep: 0.14 } : { lime: 0.3, green: 0.25 };
    brushSpray(scene, spot(-0.05, 0.45), random(-35, 35), unit * random(0.14, 0.22), loads);
  }
  const tints = [{ blush: 0.62 }, { mate: 0.7 }, { wash: 0.75 }, { glow: 0.6, blush: 0.1 }];
  for (let k = 0; k < (3 + 5 * detail) * span; k++) brushSpire(scene, spot(0.45, 0.75), tints[k % 3]);
  for (let drift = 0; drift < (6 + 6 * detail) * span; drift++) {
    const [x, y] = spot(0.1, 0.85);
    for (let k = 0; k < 4; k++) {
      const [at, reach] = [onward([x, y], random(360), unit * random(0.02, 0.07)), unit * random(0.012, 0.026)];
      brushShape(scene, clumpAt(at, reach, reach * 0.8, 8, 0.65), tints[drift % 4], { soft: k % 2 ? 0.016 : 0, hides: 0.9 });
      if (k % 2 === 0) brushShape(scene, clumpAt(at, reach * 0.45, reach * 0.35, 4, 0.6), tints[drift % 4]);
    }
  }
}

function brushSpire(scene, root, loads) {
  // A spike of florets that shrink toward its tip.
  const { unit } = scene;
  const stem = arcFrom(root, random(-10, 10), unit * random(0.13, 0.2), random(-20, 20), 14);
  const florets = stem.flatMap((at, k) => {
    const reach = unit * 0.017 * (1.1 - k / 15);
    return several(2, () => spotAt(onward(at, random(360), reach), reach * 0.75));
  });
  brushShape(scene, florets, loads, { hides: 0.75 });
  touchIn(scene, "green", [bandAlong([onward(root, 180, unit * 0.1), root], () => 1.2)], 0.45);
}
