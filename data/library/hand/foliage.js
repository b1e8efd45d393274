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
  const stems = shown.slice(1).map(({ rib }, k) => bandAlong([shown[k].rib[0], rib[0]], () => 1.4 - k / count));
  const ribs = scene.detail > 0.5 ? shown.map(({ rib }) => bandAlong(rib.slice(0, 7), t => 1 - 0.8 * t)) : [];
  touchIn(scene, loads.deep ? "deep" : "green", [...stems, ...ribs], 0.34);
  if (loads.deep) sketchIn(scene, shown.map(({ ring }) => ring), 0.6);
}

function brushSprays(scene) {
  // They reach in from the edges, so that none seems to grow from a thing. There are three depths:
  // a blur, pale leaves, and a few dark ones.
  const { unit, span, detail, flat, frame, side, verge } = scene;
  const depths = [
    [flat ? 0 : 7, { wash: 0.45, green: 0.16 }, { soft: 0.02 }],
    [4 + 4 * detail, { lime: 0.5, green: 0.22 }, { plump: 0.34 }],
    [4 * detail + 1, { wash: 0.55, far: 0.25 }, { plump: 0.8, count: 10 }],
    [5 * detail + !flat, { green: 0.45, deep: 0.2 }, { plump: 0.44 }],
  ];
  const head = frame.top + unit * 0.04;
  const foot = hasFloor() ? verge + unit * 0.04 : frame.bottom - unit * 0.1;
  const starts = [
    () => [[frame.middle + side * frame.wide * random(0.25, 0.46), head], 180 + side * random(0, 70)],
    () => [[frame.middle - side * frame.wide * random(0.26, 0.4), foot], side * random(-12, 25)],
    () => [[frame.middle + side * frame.wide * random(0.26, 0.4), foot], side * random(-25, 12)],
    () => [[frame.middle - side * frame.wide * random(0.1, 0.46), head], 180 - side * random(20, 75)],
  ];
  let turn = 0;
  for (const [sprays, loads, manner] of depths) {
    for (let k = 0; k < sprays * span; k++) {
      const [root, heading] = starts[turn++ % 4]();
      if (span > 1.6 && k % 2) root[0] = lerp(root[0], frame.middle, random(0.8));
      brushSpray(scene, root, heading, unit * random(0.22, 0.34), loads, manner);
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
  brushOver(scene, band, { wash: 0.5 }, (x, y, i) => above(y) * (flat ? 0.6 : ramp(out(x, y, i), 0.05, 0.55)));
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
    return flat ? 1 : ramp(v, y, y - unit * 0.07) * (1 + round + 0.14 * streak[i]);
  };
  brushShape(scene, [trunk, ...limbs], loads, { hides: 0.6, weightAt });
  if (loads.bark) sketchIn(scene, [trunk], 0.8);
}

function brushWood(scene) {
  // From far to near: mist, thin blue trunks, bushes, shafts of light, and whole trees.
  const { frame, unit, verge, span, detail, light, flat, flow } = scene;
  const spaced = (count, k) => frame.left + (frame.wide * (k + random(0.1, 0.9))) / count;
  const dark = 1 + scene.hour.share;
  const depths = (x, y, i) => ramp(Math.abs(y - verge + unit * 0.08) + unit * 0.1 * flow[i], unit * 0.24, 0);
  if (!flat) brushOver(scene, [frame.top, verge + unit * 0.2], { far: 0.26 }, depths);
  for (const [trees, thick, far] of [[6 + 10 * detail, 0.01, 0.3], [3 + 4 * detail, 0.021, 0.5]]) {
    const count = Math.round(trees * span);
    for (let k = 0; k < count; k++) {
      const foot = [spaced(count, k), verge + unit * 0.04];
      brushTrunk(scene, foot, unit * thick * random(0.7, 1.3), { far: far * dark }, 2);
    }
  }
  for (let k = 0, count = Math.round(7 * span); k < count; k++) {
    const crown = clumpAt([spaced(count, k), frame.top + unit * random(0.05, 0.18)], unit * 0.13, unit * 0.09, 14, 0.5);
    brushShape(scene, crown, { lime: 0.34, wash: 0.25 }, { soft: 0.035, hides: 0.6 });
    const bush = clumpAt([spaced(count, k), verge - unit * 0.01], unit * 0.09, unit * random(0.03, 0.07), 50, 0.3);
    brushShape(scene, bush, { green: random(0.25, 0.5), far: 0.2 }, { soft: k % 2 ? 0.02 : 0, hides: 0.7 });
  }
  const shafts = skylineOf(scene, 0.13, 2);
  const aloft = y => ramp(y, verge + 20, verge - unit * 0.3);
  const shaftAt = (x, y) => aloft(y) * ramp(shafts(x - (y - verge) * 0.5 - unit * 0.15), 0.5, 0.85);
  if (light && !flat) brushOver(scene, [-height, verge + 20], {}, shaftAt, 0.6 * light);
  brushLand(scene, { lime: 0.4, green: 0.2 });
  brushNearTrees(scene);
}

function brushNearTrees(scene) {
  // They stand to the sides. Each one's place and thickness are kept in `trunks`, for its shadow on the floor.
  const { frame, unit, verge, span } = scene;
  scene.trunks = several(3.4 * span, k => {
    const out = k < 2 ? random(0.36, 0.42) : random(span > 1.6 ? 0.05 : 0.22, 0.32);
    return [frame.middle + (-1) ** k * scene.side * frame.wide * out, unit * (k < 2 ? random(0.042, 0.06) : 0.028)];
  });
  for (const [x, thick] of scene.trunks) {
    brushTrunk(scene, [x, verge + unit * 0.06], thick, { bark: 0.5, far: 0.25 }, 3);
  }
  for (const [x] of scene.trunks) brushCrown(scene, [x, frame.top + unit * random(0.08, 0.15)]);
}

function brushCrown(scene, [x, y]) {
  // Loose boughs with sky between them, and leaves touched over those when they are dry.
  // A warm or a purple wash turns them to blossom, or to autumn.
  const { unit, flat, detail } = scene;
  const [h] = pigmentOf(palette.wash ?? "#7fa8c9");
  const turned = h < 70 || h > 235;
  const lit = turned ? { wash: 0.42, mate: 0.16 } : { lime: 0.42, green: 0.12 };
  const shaded = turned ? { wash: 0.5, blush: 0.14 } : { green: 0.4, far: 0.12 };
  for (let k = 0; k < (flat ? 2 : 4); k++) {
    const at = [x + unit * random(-0.13, 0.13), y + unit * (0.05 * k - 0.07)];
    const [wide, tall] = [unit * (0.15 - 0.02 * k), unit * (0.06 - 0.008 * k)];
    const bough = clumpAt(at, wide, tall, flat ? 12 : 75, flat ? 1 : 0.26);
    brushShape(scene, bough, k % 2 ? shaded : lit, { hides: flat ? 1 : 0.45 });
    touchIn(scene, turned ? "mate" : "lime", leavesAt(at, wide * 1.3, tall * 2, 20 * detail, unit * 0.022), 0.55);
    const leaves = leavesAt(at, wide * 1.2, tall * 1.6, 8 * !flat + 24 * detail, unit * 0.022);
    touchIn(scene, turned && k ? "wash" : "green", leaves, turned ? 0.6 : 0.42);
  }
}

function brushGarden(scene) {
  // A border that is tallest at the sides. Its flowers are only touches of colour, and many are out of focus.
  const { frame, unit, verge, span, detail, flat } = scene;
  const base = hasFloor() ? verge + unit * 0.02 : verge + frame.tall * 0.12;
  const highAt = x => (base - frame.top) * (0.2 + 0.7 * ramp(Math.abs(x - frame.middle) / frame.wide, 0.04, 0.4));
  const along = (count, least, most) =>
    several(count * span, k => {
      const x = frame.left + (frame.wide * (k + random())) / Math.round(count * span);
      return [x, base - highAt(x) * lerp(least, most, (k * 0.618 + random(0.3)) % 1)];
    });
  brushLand(scene, { lime: 0.36, green: 0.14 });
  const shrubs = [
    [0.62, 0.85, { far: 0.24, lime: 0.2 }, 0.045],
    [0.3, 0.55, { lime: 0.5, green: 0.2 }, 0.03],
    [0.02, 0.22, { green: 0.45, far: 0.2 }, 0],
  ];
  for (const [least, most, loads, soft] of shrubs) {
    for (const at of along(8, least, most)) {
      const mass = clumpAt(at, unit * 0.1, unit * 0.08, soft || flat ? 14 : 80, soft || flat ? 0.55 : 0.2);
      brushShape(scene, mass, loads, { soft, hides: flat ? 1 : 0.75 });
    }
  }
  for (const [name, most] of [["lime", 0.8], ["green", 0.55], ["green", 0.25]]) {
    const leavesRound = at => leavesAt(at, unit * 0.07, unit * 0.06, 24 * detail, unit * 0.032);
    const leaves = along(9, 0.05, most).flatMap(leavesRound);
    touchIn(scene, name, leaves, 0.42);
  }
  const tints = [{ blush: 0.75 }, { mate: 0.8 }, { wash: 0.85 }, { glow: 0.75, blush: 0.12 }];
  along(8, 0.5, 0.95).forEach((at, k) => brushDrift(scene, at, tints[k % 3], 0.02));
  along(3 + 7 * detail, 0.4, 0.7).forEach((at, k) => brushSpire(scene, at, tints[k % 3]));
  along(5 + 10 * detail, 0.1, 0.6).forEach((at, k) => brushDrift(scene, at, tints[k % 4], 0));
}

function brushDrift(scene, middle, loads, soft) {
  // A few blooms of one colour. Those in focus have a darker heart.
  const { unit } = scene;
  for (let k = 0; k < 4; k++) {
    const [at, reach] = [onward(middle, k * 100 + random(60), unit * random(0.02, 0.065)), unit * random(0.011, 0.022)];
    const petals = several(6, n => spotAt(onward(at, n * 60 + random(30), reach * 0.62), reach * random(0.45, 0.65)));
    brushShape(scene, petals, {}, { soft, hides: 0.95 });
    const weightAt = (x, y) => 1.15 - (0.55 * Math.hypot(x - at[0], y - at[1])) / reach;
    brushShape(scene, petals, loads, { soft, weightAt });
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

function leavesAt([x, y], wide, tall, count, long) {
  // Small pointed leaves, scattered through an oval and hanging outward from its middle.
  return several(count, () => {
    const turn = random(360);
    const [u, v] = onward([0, 0], turn, Math.sqrt(random()));
    const reach = long * random(0.6, 1.3);
    return flickAt([x + u * wide, y + v * tall], turn + random(-60, 60), reach, reach * 0.45, 20);
  });
}
