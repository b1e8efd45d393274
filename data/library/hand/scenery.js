// Backdrops that are near at hand: plain washes, a room and a naturalist's plate.

function brushPools(scene) {
  // Puddles that overlap, each dried before the next, with a softer one under them all.
  const { unit, frame, span, detail, flat, side } = scene;
  const thin = (scene.hour.veil ? 0.4 : 1) * (hand.backdrop === "leaves" ? 0.75 : 1);
  const whole = blotAt(placeIn(scene, 0.5, 0.48), frame.wide * 0.43, frame.tall * 0.42, flat ? 0 : 0.4);
  brushShape(scene, [whole], { wash: 0.3 * thin, mate: flat ? 0 : 0.1 * thin }, { soft: 0.1 });
  if (flat) return;
  const count = Math.round((4 + 4 * detail) * span);
  const first = random(360);
  for (let k = 0; k < count; k++) {
    const [u, v] = onward([0, 0], first + k * 137.5, random(0.2, 0.33));
    const reach = unit * random(0.12, 0.25);
    const ring = blotAt(placeIn(scene, 0.5 + u, 0.47 + v), reach * 1.15, reach, 0.75);
    const loads = [{ wash: 0.3, far: 0.1 }, { mate: 0.26, wash: 0.08 }, { wash: 0.3 }, { glow: 0.26 }][k % 4];
    const frilled = cutShort([...ring, ring[0]], 4).map(warpOf(unit * 0.2, unit * 0.035));
    brushShape(scene, [frilled], loads, { weightAt: () => thin, hides: k % 4 === 3 ? 0.6 : 0 });
  }
  const drops = several(26 * scene.loose * span, () => {
    const [u, v] = onward([0, 0], side * 60 + 180 * random([0, 1]) + randomGaussian(0, 22), random(0.36, 0.5));
    return spotAt(placeIn(scene, 0.5 + u, 0.5 + v), 0.8 + unit * 0.011 * random() ** 4);
  });
  if (hand.spatter) touchIn(scene, "wash", drops, 0.6);
}

function brushSweep(scene) {
  // A few strokes of a wide brush, which runs dry toward the end of each.
  const { frame, unit, flat, streak, tooth, detail } = scene;
  const count = flat ? 3 : Math.round(5 + 2 * detail);
  const slope = flat ? 0 : random(0.02, 0.1);
  for (let k = 0; k < count; k++) {
    const y = frame.top + frame.tall * (0.17 + (0.58 * k) / (count - 1));
    const [from, to] = [random(0.02, 0.18), random(0.84, 1)].map(across => placeIn(scene, across, 0)[0]);
    const bow = flat ? 0 : unit * random(-0.03, 0.03);
    const path = traced(24, t => [lerp(from, to, t), y - slope * unit * (t - 0.5) + bow * Math.sin(Math.PI * t)]);
    const thick = frame.tall * (flat ? 0.24 : random(0.16, 0.25));
    const stroke = bandAlong(path, t => thick * Math.sin(Math.PI * (0.02 + 0.96 * t)) ** 0.2);
    const wetAt = (x, _, i) => {
      const along = (k % 2 ? to - x : x - from) / (to - from);
      const left = Math.min(along * 9, (1 - along) * 2.6) - 0.35;
      return flat ? 1 : ramp(left + 0.55 * streak[i] + 0.22 * tooth[i], 0, 0.15) * (1.15 - 0.5 * along);
    };
    const mixtures = [{ wash: 0.4, far: 0.07 }, { wash: 0.3, mate: 0.12 }, { mate: 0.22, glow: 0.12 }];
    const loads = flat ? { wash: 0.4 } : mixtures[k % 3];
    brushShape(scene, [stroke], loads, { weightAt: (x, v, i) => wetAt(x, v, i) * (scene.hour.veil ? 0.4 : 1) });
  }
}

function brushInterior(scene) {
  // A wall, with a window on the left and its light falling across the right.
  const { frame, unit, verge, light, detail } = scene;
  const wide = Math.min(unit * random(0.36, 0.44), frame.wide * 0.42);
  const [left, top, sill] = [lightIn(scene) - wide * 0.36, frame.top + unit * 0.05, verge - unit * random(0.06, 0.12)];
  const [right, bar, rows] = [left + wide, unit * 0.008, sill - top > wide * 1.2 ? 3 : random([2, 3])];
  const panes = several(2 * rows, k => {
    const [x, y] = [left + (Math.floor(k / rows) * wide) / 2, lerp(top, sill, (k % rows) / rows)];
    return ringOfBox(x + bar, y + bar, x + wide / 2 - bar, y + (sill - top) / rows - bar);
  });
  const casing = ringOfBox(left - 2 * bar, top - 2 * bar, right + 2 * bar, sill + 3 * bar);
  brushView(scene, panes);
  brushWall(scene, casing);
  const start = right + frame.wide * random(0.1, 0.16);
  const thrown = ([x, y]) => [start + (x - left) * 0.8, top + unit * 0.06 + (y - top) * 0.8 + (x - left) * 0.42];
  const sunlight = { glow: 0.22 * light + 0.7 * scene.hour.share };
  const patches = panes.map(pane => pane.map(thrown));
  if (light) brushShape(scene, patches, sunlight, { soft: 0.012, hides: 0.4 + 0.5 * light });
  const reveals = panes.map(([a, b, , d]) => bandAlong([d, a, b], () => bar * 0.9));
  const ledge = ringOfBox(left - 3 * bar, sill + 3 * bar, right + 4 * bar, sill + 5.5 * bar);
  brushShape(scene, [...reveals, ledge], { shade: 0.38 });
  sketchIn(scene, [casing.slice(1, 4), ...panes.slice(rows)], 0.8);
  if (detail > 0) brushCurtain(scene, left - wide * 0.22, top - 4 * bar, wide * 0.5, verge - top);
}

function brushView(scene, panes) {
  // Sky and treetops, of which only what is behind glass is kept.
  const [left, top, right, sill] = boundsOf(panes);
  const glass = coverOf(scene, panes);
  const graded = (x, y, i) => 0.3 + 0.7 * ramp(y + 60 * scene.flow[i], sill, top);
  if (!scene.hour.veil) brushOver(scene, [top, sill], { sky: 0.6 }, graded);
  const treetops = tall => clumpAt([random(left, right), sill], (right - left) * 0.5, (sill - top) * tall, 40, 0.4);
  brushShape(scene, treetops(0.32), { far: 0.35 }, { soft: 0.025, hides: 0.7 });
  brushShape(scene, treetops(0.2), { lime: 0.55, far: 0.2 }, { hides: 0.7 });
  brushOver(scene, [-height, height], {}, (x, y, i) => 1 - glass[i], 1);
  const onGlass = star => fieldAt(scene, glass, star[0]) > 0.5;
  for (const touch of scene.touches.white ?? []) touch[0] = touch[0].filter(onGlass);
}

function brushWall(scene, casing) {
  // It is dimmest in its corners and under the sill, and with much detail it has a striped paper.
  const { unit, verge, light, detail, flat } = scene;
  const [right, sill] = casing[2];
  const opening = coverOf(scene, [casing]);
  const band = [-height, verge + unit * 0.12];
  const wall = (y, i) => (1 - opening[i]) * (hasFloor() ? 1 : ramp(y, verge + 2, verge - 2));
  const stripe = x => (detail > 0.5 ? 0.16 * ramp(Math.sin((x / unit) * 95), 0, 0.5) : 0);
  brushOver(scene, band, { wash: 0.52, mate: flat ? 0 : 0.14 }, (x, y, i) => wall(y, i) * (1 + stripe(x)));
  const dimness = (x, y) => 0.2 + ramp(x - right, unit * 0.2, unit * 0.7) + 0.8 * ramp(y, sill - unit * 0.1, verge);
  const shade = 0.2 * light + 0.5 * scene.hour.share;
  if (!flat) brushOver(scene, band, { shade }, (x, y, i) => wall(y, i) * dimness(x, y));
  brushLand(scene, { earth: 0.3 });
}

function brushCurtain(scene, left, top, wide, tall) {
  // It is gathered to one side, two thirds of the way down.
  const spread = t => wide * (t < 0.68 ? 1 - 0.58 * (t / 0.68) ** 2.4 : 0.42 + 0.3 * Math.sqrt(t - 0.68));
  const foldAt = share => traced(24, t => [left + share * spread(t), top + t * tall]);
  const folds = (x, y, i) => {
    const share = (x - left) / spread(constrain((y - top) / tall, 0, 1));
    return 0.25 + ramp(Math.sin(share * 24 + 1.5 * scene.flow[i]), -0.5, 1);
  };
  const cloth = [[...foldAt(1), ...foldAt(0).reverse()]];
  brushShape(scene, cloth, {}, { hides: 0.9 });
  brushShape(scene, cloth, { mate: 0.36, shade: 0.16 }, { weightAt: folds });
  sketchIn(scene, [0.3, 0.65, 1].map(foldAt), 0.7);
}

function brushPlate(scene) {
  // Paper that has browned with age, and a tinted sky. Out of doors there is a distance too.
  const { frame, unit, verge, detail, flat, flow } = scene;
  const level = (frame.top + frame.bottom) / 2;
  const out = (x, y) => Math.sqrt(((x - frame.middle) / frame.wide) ** 2 + ((y - level) / frame.tall) ** 2);
  const browned = (x, y, i) => (flat ? 0.7 : 0.4 + ramp(out(x, y) + 0.08 * flow[i], 0.3, 0.75));
  brushOver(scene, [-height, height], { earth: 0.32 }, browned);
  if (flat) return;
  const outdoors = detail > 0.5 && hasFloor() && hand.ground !== "table";
  if (!scene.hour.veil) {
    const halo = (x, y, i) => ramp(out(x, y + unit * 0.07) + 0.07 * flow[i], 0.58, 0.2);
    brushOver(scene, [frame.top, frame.bottom], { wash: 0.46 }, halo, 0.85);
    if (outdoors) brushClouds(scene, verge - unit * 0.25, { far: 0.25 });
    if (detail > 0.5) touchRuling(scene);
  }
  if (outdoors) {
    let crestAt;
    for (const [high, loads] of [[0.17, { far: 0.45 }], [0.06, { far: 0.25, green: 0.35 }]]) {
      const rolling = skylineOf(scene, 0.45);
      crestAt = x => verge - unit * high * (0.4 + rolling(x));
      sketchIn(scene, [brushRidge(scene, crestAt, loads, unit * 0.14)]);
    }
    brushCopses(scene, crestAt);
  }
  const foxing = several(40 * scene.grain, () => spotAt(placeIn(scene, random(), random()), 0.6 + 2 * random() ** 3));
  touchIn(scene, "earth", foxing, 0.35);
}

function touchRuling(scene) {
  // An engraver shows tone by level lines, which swell where it is deeper.
  const { frame, verge } = scene;
  const end = hasFloor() ? verge - scene.unit * 0.16 : frame.bottom;
  const rulings = several((end - frame.top) / 4, k => {
    const path = traced(40, t => [lerp(frame.left, frame.right, t), frame.top + 4 * k + 0.5]);
    return bandAlong(path, (_, n) => 2.6 * fieldAt(scene, scene.washes.wash, path[n]) - 0.2);
  });
  (scene.touches.wash ??= []).push([rulings, 0.45]);
}

function paintRules(scene) {
  // A double rule, with a curl in each corner and a scale at the foot.
  const { frame, unit, detail } = scene;
  const { left, top, right, bottom } = frame;
  const gap = Math.min(width, height) * 0.016;
  const rule = (out, thick) => [
    ringOfBox(left - out - thick, top - out - thick, right + out + thick, bottom + out + thick),
    ringOfBox(left - out, top - out, right + out, bottom + out).reverse(),
  ];
  const rings = [...rule(0, 0.7), ...rule(gap, 1.6)];
  const corners = [[left, top, 90], [right, top, 180], [right, bottom, 270], [left, bottom, 0]];
  for (const [x, y, heading] of detail > 0.5 ? corners.slice(0, hasFloor() ? 2 : 4) : []) {
    const root = onward([x, y], heading + 45, gap * 1.2);
    for (const way of [-1, 1]) {
      let at = root;
      const headingAt = t => heading + 45 + way * (45 - 460 * t ** 3.5);
      const curl = traced(30, t => (at = onward(at, headingAt(t), unit * 0.0062 * (1 - 0.7 * t))));
      rings.push(bandAlong([root, ...curl], t => 0.5 + 1.2 * Math.sin(Math.PI * t)));
    }
    rings.push(flickAt(onward(root, heading + 45, unit * 0.028), heading + 45, unit * 0.04, 3));
  }
  const step = unit * 0.03;
  const [from, y] = [frame.middle - 3 * step, bottom + gap * 2.4];
  const divisionAt = k => ringOfBox(from + k * step, y + (k % 2) * 2.2, from + (k + 1) * step, y + 3);
  if (detail > 0) rings.push(...several(6, divisionAt));
  layRings(rings, paperPigment()[2] < 40 ? [42, 45, 70] : harmonised([28, 35, 30]), 0.8);
}
