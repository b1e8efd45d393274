// Distances: hills, the sea, and the peaks and sun of a print.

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
    const unmisted = 0.22 * ramp(y, band[1], band[1] - 20) + 0.78 * ramp(down + 0.25 * flow[i], 1.2, -0.1);
    return inside(x, y, i) * (0.85 + turned + 0.5 * scene.hour.share) * unmisted;
  });
  return crest;
}

function brushHills(scene) {
  // Four ridges, each nearer and greener than the last, and each sloping the other way.
  const { frame, unit, verge, detail, side } = scene;
  const rise = Math.min(verge - frame.top, unit * 0.75) * random(0.8, 1.1);
  const ridges = [
    { high: 0.5, rolls: 0.3, length: random(0.35, 0.6), loads: { far: 0.42, mate: 0.14 } },
    { high: 0.32, rolls: 0.22, length: 0.55, loads: { far: 0.62, wash: 0.16 } },
    { high: 0.18, rolls: 0.14, length: 0.7, loads: { green: 0.45, far: 0.3 }, wooded: true },
    { high: 0.07, rolls: 0.1, length: 0.9, loads: { lime: 0.6, green: 0.24 } },
  ].filter((_, k) => detail > 0 || k % 2);
  let crestAt;
  ridges.forEach(({ high, rolls, length, loads, wooded }, k) => {
    const rolling = skylineOf(scene, length);
    const tilt = x => 1 + (0.7 * (-1) ** (k + 1) * side * (x - frame.middle)) / frame.wide;
    crestAt = x => verge - rise * (high * tilt(x) + rolls * (rolling(x) - 0.5));
    sketchIn(scene, [brushRidge(scene, crestAt, loads, rise * 0.3)], 0.6 + 0.15 * k);
    if (wooded && detail > 0.5) brushTreeLine(scene, crestAt);
  });
  brushLand(scene, { lime: 0.4, green: 0.1 });
  brushCopses(scene, crestAt);
}

function brushCopses(scene, crestAt) {
  // Small stands of trees along a crest, kept to the sides.
  const { frame, unit, verge, detail, span } = scene;
  for (let copse = 0; copse < (1.5 + 3 * detail) * span; copse++) {
    const middle = frame.middle + (-1) ** copse * frame.wide * random(span > 1.6 ? 0.05 : 0.22, 0.44);
    for (let k = random(2, 5); k > 0; k--) {
      const x = middle + unit * random(-0.06, 0.06);
      brushFarTree(scene, [x, Math.min(crestAt(x) + unit * random(0.01, 0.03), verge)], unit * random(0.04, 0.1));
    }
  }
}

function brushFarTree(scene, [x, y], tall) {
  // A round crown or a poplar, darker on the side away from the light.
  const slim = random() < 0.3;
  const [wide, high] = slim ? [tall * 0.13, tall * 0.7] : [tall * 0.45, tall * 0.4];
  const widthAt = t => wide * 2.6 * Math.sin(Math.PI * (0.1 + 0.9 * t) ** 0.7);
  const poplar = [bandAlong(arcFrom([x, y], 0, high * 2.2, 4, 8), widthAt)];
  const crown = slim ? poplar : clumpAt([x, y - high], wide, high, 34, 0.36);
  const shaded = (u, v) => (scene.flat ? 1 : 0.85 + (0.3 * (u - x)) / wide + (0.15 * (v - y + high)) / high);
  brushShape(scene, crown, { green: 0.45, deep: random(0.05, 0.28) }, { hides: 0.85, weightAt: shaded });
}

function brushTreeLine(scene, crestAt) {
  // Woods and hedges, so far off that each tree is a speck.
  const { frame, unit, span } = scene;
  const hedges = several(7 * span, () => {
    const start = random(frame.left, frame.right);
    const [below, slope] = [random([0, 0, random(0.02, 0.05)]), random(-0.12, 0.12)];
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
    const waterline = [[frame.right + 20, horizon + 3], [frame.left - 20, horizon + 3]];
    brushShape(scene, [[...coast, ...waterline]], loads, { hides: 0.8 });
    sketchIn(scene, [coast.filter(([x]) => out(x) > 0)], 0.7);
  }
  const band = [horizon - 3, verge + unit * 0.12];
  brushLand(scene, { earth: 0.3 });
  const offshore = (y, i) => (hasFloor() ? 1 : ramp(y + 9 * streak[i], verge + 12, verge + 4));
  const sea = (y, i) => ramp(y, horizon - 1.2, horizon + 1.2) * offshore(y, i);
  const glitter = (x, y, i) => {
    const path = ramp(Math.abs(x - lightIn(scene)), unit * 0.16 + (y - horizon) * 0.6, 0);
    return ramp(streak[i] + 0.6 * tooth[i] + light * 0.75 * path, 0.8, 1);
  };
  brushOver(scene, band, {}, (x, y, i) => sea(y, i), 0.85);
  brushOver(scene, band, { water: 0.62 }, (x, y, i) => sea(y, i) * (1 - glitter(x, y, i)) * (0.9 + 0.25 * streak[i]));
  const distant = (y, i) => ramp(y + 14 * streak[i], verge, horizon);
  brushOver(scene, band, { far: 0.55 }, (x, y, i) => sea(y, i) * (1 - glitter(x, y, i)) * distant(y, i));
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
  const hazed = (x, y, i) => (flat ? 1 : 1 - 0.4 * ramp(y - at[1] + 25 * scene.streak[i], 0, unit * 0.14));
  brushShape(scene, [blotAt(at, unit * 0.125, unit * 0.125, 0.02)], { sun: 0.8 }, { hides: 1, weightAt: hazed });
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
    for (let k = 1; k <= forks; k++) grow(path[k], heading + (-1) ** k * random(25, 50), long * 0.33, thick * 0.4, 0);
  };
  grow(root, way * random(88, 104), unit * random(0.4, 0.48), unit * 0.026, 4);
  const pads = tufts.map(([x, y]) => spotAt([x, y - unit * 0.012], unit * 0.045, unit * 0.022));
  brushShape(scene, pads, { green: 0.42, deep: 0.14 }, { soft: 0.02 });
  const needleAt = (at, heading) => bandAlong([at, onward(at, heading, unit * random(0.03, 0.048))], t => 1.2 - t);
  touchIn(scene, "deep", tufts.flatMap(at => several(13, k => needleAt(at, k * 13 - 78 + random(-6, 6)))), 0.7);
  brushShape(scene, limbs, { deep: 0.82 }, { weightAt: (x, y, i) => 1 + 0.35 * scene.tooth[i] });
}
