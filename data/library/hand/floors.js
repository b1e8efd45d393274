// Grounds that run across the page. Whatever lies on them is smaller and closer together with distance.

function nearnessOf({ verge, frame }, y) {
  // 0 where the floor starts, and 1 at the bottom of the frame.
  return (y - verge) / (frame.bottom - verge);
}

function floorBandOf({ verge, unit }) {
  return [verge - unit * 0.08, height];
}

function spotOnFloor(scene, least = 0) {
  const near = random(least, 1);
  return { at: [random(scene.frame.left, scene.frame.right), lerp(scene.verge, scene.frame.bottom, near)], near };
}

function swellOf(scene, size, stretch) {
  // Level patches of smooth chance, in perspective.
  const { columns, rows, unit, flat } = scene;
  const sizes = several(flat ? 1 : 3, k => unit * size * 0.4 ** k);
  const even = mottleOf(scene, sizes, 0.5, stretch);
  return sceneField(scene, (x, y, i) => {
    const near = nearnessOf(scene, y);
    if (near < -0.3) return 0;
    const row = Math.min(Math.max((0.25 + 0.36 * Math.log(1 + 2 * Math.max(near, -0.2))) * rows, 0), rows - 2);
    const j = Math.floor(row) * columns + (i % columns);
    return even[j] + (even[j + columns] - even[j]) * (row % 1);
  });
}

function brushEarth(scene) {
  // Loose level strokes of a warm colour, with the wash dropped into them.
  const { flat, streak } = scene;
  const [band, swell] = [floorBandOf(scene), swellOf(scene, 0.1, 8)];
  const fading = (y, i) => (flat ? 1 : ramp(nearnessOf(scene, y) + 0.2 * swell[i] + 0.1 * streak[i], 1.25, 0.45));
  const stroked = i => (flat ? 1 : 0.8 + 0.25 * ramp(swell[i] + 0.4 * streak[i], 0, 0.08));
  brushOver(scene, band, { earth: 0.42 }, (x, y, i) => fading(y, i) * stroked(i));
  const dropped = i => ramp(scene.flow[i] - 0.4 * swell[i], -0.3, 0.9);
  if (!flat) brushOver(scene, band, { wash: 0.4 }, (x, y, i) => fading(y, i) * dropped(i), 0.6);
}

function brushTable(scene) {
  // Boards, and on most tables a cloth.
  const { frame, unit, verge, detail, light, flat, streak } = scene;
  const [band, figure] = [floorBandOf(scene), swellOf(scene, 0.045, 14)];
  const lit = x => 1 - 0.35 * light * ramp(Math.abs(x - frame.middle + unit * 0.1), unit * 0.45, 0);
  brushOver(scene, band, { earth: 0.68 }, (x, y, i) => lit(x) * (1 + 0.15 * figure[i] * !flat));
  const grained = i => 0.3 * ramp(figure[i], -0.3, 0.9) + 0.25 * detail * ramp(streak[i], 0.3, 0.7);
  const darkness = (x, y, i) => lit(x) * (0.3 * ramp(y, verge + unit * 0.1, verge) + grained(i));
  if (!flat) brushOver(scene, band, { bark: 0.7 }, darkness);
  const levels = [0, 0.17, 0.42, 0.76].map(near => lerp(verge + 1, frame.bottom, near));
  const joints = levels.map(y => [[frame.left, y], [frame.right, y]]);
  brushShape(scene, joints.map(joint => bandAlong(joint, () => 1.5)), { bark: 0.42 });
  sketchIn(scene, joints.slice(0, 1));
  if (detail > 0 && random() < 0.7) brushCloth(scene);
}

function brushCloth(scene) {
  // A white cloth that lies a little askew, striped or checked in the palette's wash.
  const { frame, unit, verge, light, flat } = scene;
  const [skew, half, checked] = [random(-0.25, 0.25), Math.min(frame.wide * 0.33, unit * 0.6), random() < 0.55];
  const ruck = warpOf(unit, flat ? 0 : unit * 0.03);
  // On the cloth, `across` runs from -1 to 1, and `near` from the table's far edge at 0.
  const onTable = ([across, near]) => [
    frame.middle + (across + skew * (near - 0.4)) * half * (1 + 0.6 * near),
    lerp(verge, frame.bottom, near + skew * 0.2 * across * (1 - near)),
  ];
  const pieceOf = (...sides) => cutShort(ringOfBox(...sides), 0.1).map(onTable).map(ruck);
  const cloth = pieceOf(-1, 0.1, 1, 1.2);
  brushShape(scene, [cloth.map(([x, y]) => [x + 3, y + 2])], { bark: 0.3 }, { soft: 0.008 });
  brushShape(scene, [cloth], isTinted() || scene.hour.veil ? { white: 0.5 } : {}, { hides: 1 });
  const count = Math.round((30 * half) / unit);
  const [acrossAt, nearAt] = [k => (2 * k) / count - 1, k => 0.1 + 0.075 * k + 0.013 * k * k];
  const stripes = several(count, k => pieceOf(acrossAt(k + 0.25), 0.1, acrossAt(k + (checked ? 0.75 : 0.6)), 1.2));
  const bars = several(checked ? 7 : 0, k => pieceOf(-1, nearAt(k + 0.25), 1, nearAt(k + 0.75)));
  for (const bands of [stripes, bars]) brushShape(scene, bands, { wash: checked ? 0.3 : 0.5 });
  const folds = swellOf(scene, 0.06, 6);
  const creased = (x, y, i) => ramp(folds[i], -0.3, 0.4) * ramp(folds[i], 0.65, 0.4);
  brushShape(scene, [cloth], { shade: 0.2 * light }, { weightAt: creased });
  sketchIn(scene, [cloth], 0.8);
}

function tuftAt(root, tall, blades) {
  return several(blades, k => {
    const lean = random(-30, 34);
    const blade = arcFrom([root[0] + k * 1.2, root[1]], lean, tall * random(0.5, 1.2), lean * 1.5, 4);
    return bandAlong(blade, t => (0.7 + tall / 22) * (1 - t));
  });
}

function brushMeadow(scene) {
  // Sunlit and yellow far off, and deeper in front. The brush skips here and there, and leaves specks of paper.
  const { frame, light, flat, frill, streak, tooth, grain } = scene;
  const [band, swell] = [floorBandOf(scene), swellOf(scene, 0.08, 4)];
  const blades = flat ? frill : mottleOf(scene, [18], 0.5, 0.16);
  const patchy = sceneField(scene, (x, y, i) => swell[i] * !flat + 0.4 * blades[i] * nearnessOf(scene, y));
  const wetted = i => 1 - 0.8 * ramp(streak[i] + (0.5 + 0.4 * grain) * tooth[i], 0.95, 1.25);
  brushOver(scene, band, { lime: 0.56 }, (x, y, i) => (0.9 - 0.25 * patchy[i]) * wetted(i));
  brushOver(scene, band, { green: 0.44 }, (x, y, i) => {
    const dried = 0.3 * ramp(patchy[i], 0.1, 0.18) + 0.35 * ramp(patchy[i], -0.4, 0.8);
    return flat ? 0.6 : (0.45 * ramp(nearnessOf(scene, y), 0, 1) + dried) * wetted(i);
  });
  const out = (x, y) => nearnessOf(scene, y) + (1.2 * Math.abs(x - frame.middle)) / frame.wide;
  if (light) brushOver(scene, band, { deep: 0.36 * light }, (x, y, i) => ramp(out(x, y) + 0.5 * patchy[i], 0.75, 1.6));
  touchMeadow(scene);
}

function touchMeadow(scene) {
  // Blades, which stand tallest in the near corners, and a few flowers among them.
  const { frame, unit, span, detail } = scene;
  const aside = x => ramp(Math.abs(x - frame.middle) / frame.wide, 0.2, 0.42);
  const tallAt = ({ at, near }) => unit * near * (0.045 + 0.1 * aside(at[0]));
  for (const [name, opacity] of [["green", 0.45], ["deep", 0.4]]) {
    const tufts = several((5 + 40 * detail) * span, () => spotOnFloor(scene, 0.2));
    touchIn(scene, name, tufts.flatMap(spot => tuftAt(spot.at, tallAt(spot), random(3, 7))), opacity);
  }
  const drawn = several(14 * span, () => spotOnFloor(scene, 0.3));
  const bladesAt = spot => several(3, k => arcFrom(spot.at, 20 * k - 18, 12 + tallAt(spot), 30 * k - 30, 4));
  sketchIn(scene, drawn.flatMap(bladesAt), 0.7);
  for (const name of detail > 0 ? ["white", "wash"] : []) {
    const drifts = several((3 + 9 * detail) * span, () => spotOnFloor(scene, 0.2));
    const headIn = ({ at: [x, y], near }) => {
      const reach = unit * (0.25 + near) * random(0.003, 0.007);
      return spotAt([x + unit * random(-0.06, 0.06), y + unit * random(-0.04, 0.01)], reach, reach * 0.7);
    };
    touchIn(scene, name, drifts.flatMap(drift => several(6, () => headIn(drift))), 0.92);
  }
}

function brushTreeShadows(scene) {
  // The nearest trunks of a wood throw long shadows toward the front.
  const { verge, frame, unit, light, streak } = scene;
  const shadows = scene.trunks.map(([x, thick]) => {
    const path = traced(6, t => [x + t * (unit * 0.3 + (x - frame.middle) * 0.5), lerp(verge, frame.bottom, t)]);
    return bandAlong(path, t => thick * (0.7 + t));
  });
  const weightAt = (x, y, i) => (1 - nearnessOf(scene, y)) * (1 + 0.5 * streak[i]);
  brushShape(scene, shadows, { [hand.ground === "grass" ? "deep" : "far"]: 0.35 * light }, { soft: 0.012, weightAt });
}

function brushSand(scene) {
  // Ripples that the wind has left, and grit. By the sea there is foam, and a wet strip below it.
  const { unit, span, detail, light, flat, below, frill, tooth } = scene;
  const [band, swell] = [floorBandOf(scene), swellOf(scene, 0.06, 9)];
  const shore = hand.backdrop === "sea";
  const tide = i => (shore ? below[i] / unit - 0.022 - 0.014 * swell[i] * !flat - 0.006 * frill[i] : 1);
  const dry = i => ramp(tide(i), 0, 0.005);
  brushOver(scene, band, { glow: 0.26, earth: 0.34 }, (x, y, i) => dry(i) * (1 + 0.3 * swell[i] * !flat));
  const lee = i => ramp(swell[i] + 0.06 * tooth[i], 0.2, 0.26) * ramp(swell[i], 0.9, 0.2);
  const hollow = (x, y, i) => dry(i) * (lee(i) + 1.3 * ramp(tide(i), 0.07, 0));
  brushOver(scene, band, { earth: 0.25, shade: 0.12 * light }, hollow);
  if (shore) brushOver(scene, band, { water: 0.3 }, (x, y, i) => (1 - dry(i)) * ramp(frill[i] + tooth[i], 0.2, 0.7));
  const grit = several((20 + 130 * detail) * span, () => spotOnFloor(scene, 0.25));
  touchIn(scene, "bark", grit.map(({ at, near }) => spotAt(at, near * (0.7 + 2.6 * random() ** 7), near * 0.9)), 0.45);
  const ripples = several(12 * span, () => spotOnFloor(scene, 0.3));
  sketchIn(scene, ripples.map(({ at, near }) => arcFrom(at, 80, unit * 0.12 * near, 25, 5)), 0.6);
}

function brushSnow(scene) {
  // Snow is the paper, shown by the blue in its hollows.
  const { unit, span, detail, light, flat, below, tooth } = scene;
  const [band, swell] = [floorBandOf(scene), swellOf(scene, 0.085, 5)];
  const covered = isTinted() || scene.hour.veil || paperPigment()[2] < 94;
  const white = palette.hour === "night" ? 0.78 : 0.88;
  if (covered) brushOver(scene, band, { white }, (x, y, i) => 1 - 0.3 * ramp(swell[i], 0.1, 0.3));
  const drift = (x, y, i) => {
    const height = swell[i] + 0.04 * tooth[i];
    const lee = ramp(height, 0, 0.06) * (flat ? 0.6 : 0.25 + 0.75 * ramp(height, 0.7, -0.1));
    const hollow = flat ? 0 : 0.45 * ramp(height, 0, -0.9);
    return lee + hollow + 0.5 * ramp(below[i], unit * 0.05, 0);
  };
  brushOver(scene, band, { sky: 0.3, far: 0.2 + 0.2 * light }, drift);
  const stalks = several(6 * detail * span, () => spotOnFloor(scene, 0.1));
  touchIn(scene, "bark", stalks.flatMap(({ at, near }) => tuftAt(at, unit * (0.02 + 0.04 * near), 3)), 0.5);
}

function paintFlakes(scene) {
  // On bare white paper they are blue, or they would not show.
  const flakeAt = () => spotAt(placeIn(scene, random(), random(0.8)), 0.9 + 1.8 * random() ** 3);
  const unseen = ["bare", "plate", "sun"].includes(hand.backdrop) && !isTinted() && !scene.hour.veil;
  const flakes = several((40 + 70 * scene.detail) * scene.span, flakeAt);
  touchIn(scene, unseen ? "far" : "white", flakes, unseen ? 0.35 : 0.85);
  layScene(scene, null);
}

function brushLake(scene) {
  // Water mirrors what stands behind it, and its ripples break the image.
  const { unit, verge, span, detail, flat, laid, streak } = scene;
  const [band, swell] = [floorBandOf(scene), swellOf(scene, 0.04, 7)];
  const twilit = palette.hour === "dawn" || palette.hour === "dusk";
  const open = hand.backdrop === "sea";
  const glint = i => 1 - 0.85 * ramp(swell[i] + 0.25 * streak[i], 0.62, 0.72);
  const depthAt = y => (open ? 0.9 : flat ? 0.8 : 0.28 + 0.65 * ramp(nearnessOf(scene, y), 0, 0.9));
  brushOver(scene, band, { water: 0.6 }, (x, y, i) => depthAt(y) * glint(i) * (1 - 0.25 * swell[i] * !flat));
  const trough = (x, y, i) => ramp(-swell[i], 0.25, 0.36) * (0.3 + 0.7 * ramp(nearnessOf(scene, y), 0, 0.8));
  brushOver(scene, band, { far: 0.36 }, trough);
  const gleam = (x, y, i) => ramp(swell[i] - nearnessOf(scene, y), -1, 0.2);
  if (twilit) brushOver(scene, band, { glow: 0.4, blush: 0.4 }, gleam, 0.8);
  const mirrors = !flat && !open && hand.backdrop !== "window";
  for (const name of ["wash", "far", "green", "bark"].filter(each => mirrors && laid[each])) {
    const source = (x, y, i) => [x + 9 * swell[i], verge - Math.abs(y - verge) * 1.25 - 3];
    const image = (x, y, i) => glint(i) * fieldAt(scene, laid[name], source(x, y, i));
    brushOver(scene, band, { [name]: 0.7 }, image);
  }
  if (mirrors) brushOver(scene, band, { far: 0.4 }, (x, y, i) => ramp(y - verge + 5 * streak[i], 7, 2));
  const ripples = several((6 + 22 * detail) * span, () => spotOnFloor(scene, 0.15));
  const rippleAt = ({ at, near }) => flickAt(at, 90, unit * near * random(0.05, 0.16), 2.6 * near, -14);
  touchIn(scene, "water", ripples.map(rippleAt), 0.55);
  sketchIn(scene, ripples.slice(0, 9).map(({ at, near }) => arcFrom(at, 96, unit * 0.13 * near, -12, 5)), 0.6);
}
