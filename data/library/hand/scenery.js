// Backdrops without leaves: plain washes, landscapes, a room and a naturalist's plate.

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
  touchIn(scene, "wash", drops, 0.6);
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
    const loads = flat ? { wash: 0.4 } : [{ wash: 0.4, far: 0.07 }, { wash: 0.3, mate: 0.12 }, { mate: 0.22, glow: 0.12 }][k % 3];
    brushShape(scene, [stroke], loads, { weightAt: (x, v, i) => wetAt(x, v, i) * (scene.hour.veil ? 0.4 : 1) });
  }
}

function brushRidge(scene, crestAt, loads, depth) {
  // A ridge is darkest along its crest, and sinks into mist `depth` pixels below.
  const { frame, flow, frill, damp, flat, bleed, light } = scene;
  const crest = traced(90, t => frame.left + t * frame.wide).map(x => [x, crestAt(x)]);
  const [, top, , bottom] = boundsOf([crest]);
  const band = [top - 12, Math.max(bottom + depth * 1.5, scene.verge + 12)];
  const inside = (x, y, i) => {
    const soft = 1.4 + 12 * bleed * ramp(damp[i], 0, 0.7);
    return ramp(y - crestAt(x) + frill[i], -soft, soft);
  };
  brushOver(scene, band, {}, (x, y, i) => inside(x, y, i) * ramp(y, band[1], band[1] - 10), 0.85);
  brushOver(scene, band, loads, (x, y, i) => {
    const down = (y - crestAt(x)) / depth;
    if (flat || down < -0.3) return inside(x, y, i) * (y < scene.verge + 10 ? 0.8 : 0);
    // The slopes that face away from the light are darker.
    const spur = x - down * depth * 0.5 + 9 * frill[i];
    const turned = ramp(crestAt(spur + 7) - crestAt(spur - 7), 0, 3) * light * 0.45;
    return inside(x, y, i) * (0.85 + turned + 0.5 * scene.hour.share) * (0.22 * ramp(y, band[1], band[1] - 20) + 0.78 * ramp(down + 0.25 * flow[i], 1.2, -0.1));
  });
  return crest;
}

function brushHills(scene) {
  const { frame, unit, verge, detail, side, span } = scene;
  const rise = Math.min(verge - frame.top, unit * 0.75);
  const ridges = [
    { high: 0.5, rolls: 0.3, length: 0.42, loads: { far: 0.42, mate: 0.14 } },
    { high: 0.32, rolls: 0.22, length: 0.55, loads: { far: 0.62, wash: 0.16 } },
    { high: 0.18, rolls: 0.14, length: 0.7, loads: { green: 0.45, far: 0.3 } },
    { high: 0.07, rolls: 0.1, length: 0.9, loads: { lime: 0.6, green: 0.24 } },
  ].filter((_, k) => detail > 0 || k % 2);
  let crestAt;
  ridges.forEach(({ high, rolls, length, loads }, k) => {
    const rolling = skylineOf(scene, length);
    const tilt = x => 1 + (0.7 * (-1) ** (k + 1) * side * (x - frame.middle)) / frame.wide;
    crestAt = x => verge - rise * (high * tilt(x) + rolls * (rolling(x) - 0.5));
    sketchIn(scene, [brushRidge(scene, crestAt, loads, rise * 0.3)], 0.5 + 0.15 * k);
    if (loads.green && !loads.lime && detail > 0.5) brushTreeLine(scene, crestAt);
  });
  brushLand(scene, { lime: 0.4, green: 0.1 });
  for (let copse = 0; copse < (2 + 3 * detail) * span; copse++) {
    const middle = frame.middle + (-1) ** copse * frame.wide * random(span > 1.6 ? 0.05 : 0.22, 0.46);
    for (let k = random(2, 6); k > 0; k--) {
      const x = middle + unit * random(-0.06, 0.06);
      brushFarTree(scene, [x, Math.min(crestAt(x) + unit * random(0.01, 0.03), verge)], unit * random(0.035, 0.08));
    }
  }
}

function brushFarTree(scene, [x, y], tall) {
  // A round crown or a poplar, darker on the side away from the light.
  const slim = random() < 0.3;
  const [wide, high] = slim ? [tall * 0.13, tall * 0.7] : [tall * 0.45, tall * 0.4];
  const widthAt = t => wide * 2.6 * Math.sin(Math.PI * (0.1 + 0.9 * t) ** 0.7);
  const crown = slim ? [bandAlong(arcFrom([x, y], 0, high * 2.2, 4, 8), widthAt)] : clumpAt([x, y - high], wide, high, 34, 0.36);
  const shaded = (u, v) => (scene.flat ? 1 : 0.85 + (0.3 * (u - x)) / wide + (0.15 * (v - y + high)) / high);
  brushShape(scene, crown, { green: 0.45, deep: random(0.05, 0.28) }, { hides: 0.85, weightAt: shaded });
}

function brushTreeLine(scene, crestAt) {
  // Woods and hedges, so far off that each tree is a speck.
  const { frame, unit, span } = scene;
  const hedges = several(7 * span, () => {
    const [start, below, slope] = [random(frame.left, frame.right), random([0, 0, random(0.02, 0.05)]), random(-0.12, 0.12)];
    return several(random(6, 16), k => {
      const x = start + unit * 0.009 * (k + random());
      return spotAt([x, crestAt(x) + unit * below * (1 + slope * k)], unit * 0.007, unit * random(0.004, 0.012));
    });
  });
  brushShape(scene, hedges.flat(), { green: 0.26, far: 0.26 });
}

function brushLand(scene, loads) {
  // Where there is no floor, the land runs on toward the things, and thins to bare paper under their feet.
  const { verge, frame, streak, flow, flat } = scene;
  if (hasFloor()) return;
  const near = (y, i) => (y - verge) / (frame.bottom - verge) + 0.25 * streak[i] + 0.2 * flow[i];
  const fading = (x, y, i) => ramp(y, verge - 12, verge + 12) * (flat ? 1 : ramp(near(y, i), 1, -0.1));
  brushOver(scene, [verge - 12, height], loads, fading);
}

function brushSea(scene) {
  const { frame, unit, verge, side, streak, tooth, flat, light, detail } = scene;
  const horizon = verge - frame.tall * 0.14;
  const rolling = skylineOf(scene, 0.3);
  for (const [way, reach, loads] of [[side, 0.16, { far: 0.3 }], [-side, 0.33, { far: 0.5, green: 0.2 }]]) {
    // A headland runs out from each side.
    const out = x => ramp((way * (x - frame.middle)) / frame.wide, 0.48 - reach, 0.62 - reach * 0.4);
    const crestAt = x => horizon + 3 - unit * reach * 0.36 * out(x) ** 0.6 * (0.5 + rolling(x));
    const coast = traced(80, t => lerp(frame.left - 20, frame.right + 20, t)).map(x => [x, crestAt(x)]);
    brushShape(scene, [[...coast, [frame.right + 20, horizon + 3], [frame.left - 20, horizon + 3]]], loads, { hides: 0.8 });
    sketchIn(scene, [coast.filter(([x]) => out(x) > 0)], 0.7);
  }
  const band = [horizon - 3, verge + unit * 0.12];
  brushLand(scene, { earth: 0.3 });
  const sea = (y, i) => ramp(y, horizon - 1.2, horizon + 1.2) * (hasFloor() ? 1 : ramp(y + 9 * streak[i], verge + 12, verge + 4));
  const glitter = (x, y, i) => {
    const path = ramp(Math.abs(x - lightIn(scene)), unit * 0.16 + (y - horizon) * 0.6, 0);
    return ramp(streak[i] + 0.6 * tooth[i] + light * 0.75 * path, 0.8, 1);
  };
  brushOver(scene, band, {}, (x, y, i) => sea(y, i), 0.85);
  brushOver(scene, band, { water: 0.62 }, (x, y, i) => sea(y, i) * (1 - glitter(x, y, i)) * (0.9 + 0.25 * streak[i]));
  brushOver(scene, band, { far: 0.55 }, (x, y, i) => sea(y, i) * (1 - glitter(x, y, i)) * ramp(y + 14 * streak[i], verge, horizon));
  if (scene.hour.veil) brushOver(scene, band, { glow: 0.8 }, (x, y, i) => sea(y, i) * glitter(x, y, i));
  const crests = several(26 * detail * scene.span, () => {
    const near = random(0.25, 1);
    return flickAt([random(frame.left, frame.right), lerp(horizon, verge, near)], 90, unit * 0.09 * near, 2 * near, 12);
  });
  touchIn(scene, "white", crests, 0.8);
}

function brushPrint(scene) {
  // A great sun, peaks that stand in mist, and the bough of a pine.
  const { frame, unit, verge, side, detail, span, flat } = scene;
  const at = [frame.middle + side * (frame.wide / 2 - unit * 0.24), frame.top + unit * 0.22];
  if (!scene.hour.veil && !flat) {
    const air = (x, y, i) => ramp(y + unit * 0.2 * scene.flow[i], verge, frame.top) * (1 + 0.3 * scene.streak[i]);
    brushOver(scene, [-height, verge + unit * 0.2], { wash: 0.2 }, air);
  }
  brushShape(scene, [blotAt(at, unit * 0.125, unit * 0.125, 0.02)], { sun: 0.8 }, { hides: 1, weightAt: (x, y, i) => 1 - 0.4 * !flat * ramp(y - at[1] + 25 * scene.streak[i], 0, unit * 0.14) });
  if (scene.stars) touchIn(scene, "white", scene.stars, 0.9);
  const ranges = [[0.42, { far: 0.42 }], [0.28, { far: 0.55, deep: 0.1 }], [0.13, { far: 0.3, deep: 0.3 }]];
  ranges.slice(0, 1 + Math.ceil(2 * detail + !flat)).forEach(([high, loads], k) => {
    const crags = skylineOf(scene, 0.1, 3);
    const peaks = several(4 * span, n => {
      const across = (-1) ** (n + k) * random(span > 1.6 ? 0.05 : 0.16, 0.5);
      return [frame.middle + across * frame.wide, unit * random(0.06, 0.12), random(0.55, 1.05)];
    });
    const heightAt = x => Math.max(...peaks.map(([u, wide, tall]) => tall / (1 + Math.abs((x - u) / wide) ** 2.2)));
    const heights = several(scene.columns, n => heightAt(scene.left + n * scene.cell));
    const crestAt = x => {
      const column = constrain(Math.floor((x - scene.left) / scene.cell), 0, scene.columns - 1);
      return verge + unit * (0.02 - high * heights[column] - 0.03 * crags(x));
    };
    const crest = brushRidge(scene, crestAt, loads, unit * (0.1 + high * 0.3));
    if (k) sketchIn(scene, [crest], 0.35 * k);
  });
  if (detail > 0) brushBough(scene, [frame.middle - side * (frame.wide / 2 + 8), frame.top + unit * 0.13], side);
}

function brushBough(scene, root, way) {
  // A crooked limb whose twigs end in fans of needles.
  const { unit } = scene;
  const [limbs, tufts] = [[], []];
  const grow = (from, heading, long, thick, forks) => {
    let at = from;
    const path = traced(5, (_, k) => (at = k ? onward(at, heading + (-1) ** k * random(5, 28), long / 5) : at));
    limbs.push(bandAlong(path, t => thick * (1 - 0.72 * t)));
    tufts.push(path[5], ...(forks ? [] : [path[3]]));
    if (forks) for (const k of [1, 2, 3, 4]) grow(path[k], heading + (-1) ** k * random(25, 50), long * 0.33, thick * 0.4, 0);
  };
  grow(root, way * random(88, 104), unit * random(0.4, 0.48), unit * 0.026, 1);
  const pads = tufts.map(([x, y]) => spotAt([x, y - unit * 0.012], unit * 0.045, unit * 0.022));
  brushShape(scene, pads, { green: 0.42, deep: 0.14 }, { soft: 0.02 });
  const needleAt = (at, heading) => bandAlong([at, onward(at, heading, unit * random(0.03, 0.048))], t => 1.2 - t);
  touchIn(scene, "deep", tufts.flatMap(at => several(13, k => needleAt(at, k * 13 - 78 + random(-6, 6)))), 0.7);
  brushShape(scene, limbs, { deep: 0.95 }, { weightAt: (x, y, i) => 1 + 0.35 * scene.tooth[i] });
}

function brushInterior(scene) {
  // A wall, with a window on the left and its light falling across the right.
  const { frame, unit, verge, light, detail, flat, flow } = scene;
  const [wide, sill] = [Math.min(unit * 0.4, frame.wide * 0.42), verge - unit * 0.1];
  const [left, top] = [lightIn(scene) - wide * 0.36, frame.top + unit * 0.05];
  const [right, bar] = [left + wide, unit * 0.008];
  const panes = [0, 1].flatMap(column =>
    [0, 1, 2].map(row => {
      const [x, y] = [left + (column * wide) / 2, lerp(top, sill, row / 3)];
      return ringOfBox(x + bar, y + bar, x + wide / 2 - bar, y + (sill - top) / 3 - bar);
    }),
  );
  const casing = ringOfBox(left - 2 * bar, top - 2 * bar, right + 2 * bar, sill + 3 * bar);
  const [glass, opening] = [coverOf(scene, panes), coverOf(scene, [casing])];
  const whole = [-height, height];
  if (!scene.hour.veil) brushOver(scene, [top, sill], { sky: 0.6 }, (x, y, i) => glass[i] * (0.3 + 0.7 * ramp(y + 60 * flow[i], sill, top)));
  const view = clumpAt([left + wide / 2, sill], wide * 0.6, (sill - top) * 0.25, 16, 0.5);
  brushShape(scene, view, { lime: 0.55, far: 0.3 }, { soft: 0.03 });
  brushOver(scene, whole, {}, (x, y, i) => 1 - glass[i], 1);
  brushLand(scene, { earth: 0.3 });
  const onGlass = ring => fieldAt(scene, glass, ring[0]) > 0.5;
  for (const touch of scene.touches.white ?? []) touch[0] = touch[0].filter(onGlass);
  const wall = (x, y, i) => (1 - opening[i]) * (hasFloor() ? 1 : ramp(y, verge + 2, verge - 2));
  const stripe = x => (detail > 0.5 ? 0.14 * ramp(Math.sin((x / unit) * 95), 0, 0.5) : 0);
  brushOver(scene, whole, { wash: 0.6, mate: flat ? 0 : 0.14 }, (x, y, i) => wall(x, y, i) * (1 + stripe(x)));
  const dim = (x, y, i) => wall(x, y, i) * (0.3 + ramp(Math.abs(x - right - wide * 0.4), unit * 0.1, unit * 0.7));
  if (!flat) brushOver(scene, whole, { shade: 0.24 * light + 0.6 * scene.hour.share }, dim);
  const thrown = ([x, y]) => [right + frame.wide * 0.14 + (x - left) * 0.8, top + unit * 0.06 + (y - top) * 0.8 + (x - left) * 0.42];
  if (light) brushShape(scene, panes.map(pane => pane.map(thrown)), { glow: 0.22 * light + 0.7 * scene.hour.share }, { soft: 0.012, hides: 0.4 + 0.55 * light });
  const reveals = panes.map(([a, b, , d]) => bandAlong([d, a, b], () => bar * 0.9));
  const ledge = ringOfBox(left - 3 * bar, sill + 3 * bar, right + 4 * bar, sill + 5.5 * bar);
  brushShape(scene, [...reveals, ledge], { shade: 0.35 });
  sketchIn(scene, [casing.slice(1, 4), ...panes.slice(2)], 0.8);
  if (detail > 0) brushCurtain(scene, left - wide * 0.22, top - 4 * bar, wide * 0.5, verge - top + unit * 0.04);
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
  // Paper that has browned with age, and a hand-tinted distance.
  const { frame, unit, verge, detail, flat, flow } = scene;
  const level = (frame.top + frame.bottom) / 2;
  const out = (x, y) => Math.sqrt(((x - frame.middle) / frame.wide) ** 2 + ((y - level) / frame.tall) ** 2);
  brushOver(scene, [-height, height], { earth: 0.3 }, (x, y, i) => (flat ? 0.7 : 0.4) + !flat * ramp(out(x, y) + 0.08 * flow[i], 0.3, 0.75));
  if (flat) return;
  const halo = (x, y, i) => ramp(out(x, y + unit * 0.04) + 0.07 * flow[i], 0.5, 0.15);
  if (!scene.hour.veil) brushOver(scene, [frame.top, frame.bottom], { wash: 0.34 }, halo, 0.8);
  if (detail > 0.5 && hasFloor() && hand.ground !== "table") {
    for (const [high, loads] of [[0.13, { far: 0.3 }], [0.05, { far: 0.25, green: 0.25 }]]) {
      const rolling = skylineOf(scene, 0.45);
      sketchIn(scene, [brushRidge(scene, x => verge - unit * high * (0.4 + rolling(x)), loads, unit * 0.13)]);
    }
  }
  const foxing = several(40 * scene.grain, () => spotAt(placeIn(scene, random(), random()), 0.6 + 2 * random() ** 3));
  touchIn(scene, "earth", foxing, 0.35);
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
  for (const [x, y, heading] of detail > 0.5 ? corners : []) {
    const root = onward([x, y], heading + 45, gap * 1.2);
    for (const way of [-1, 1]) {
      let at = root;
      const curl = traced(30, t => (at = onward(at, heading + 45 + way * (45 - 460 * t ** 3.5), unit * 0.0062 * (1 - 0.7 * t))));
      rings.push(bandAlong([root, ...curl], t => 0.5 + 1.2 * Math.sin(Math.PI * t)));
    }
    rings.push(flickAt(onward(root, heading + 45, unit * 0.028), heading + 45, unit * 0.04, 3));
  }
  const step = unit * 0.03;
  const [from, y] = [frame.middle - 3 * step, bottom + gap * 2.4];
  if (detail > 0) rings.push(...several(6, k => ringOfBox(from + k * step, y + (k % 2) * 2.2, from + (k + 1) * step, y + 3)));
  layRings(rings, paperPigment()[2] < 40 ? [42, 45, 70] : harmonised([28, 35, 30]), 0.8);
}
