// A scene is worked out before it is painted. Each of its few colours has a field, to which any number of shapes add,
// and each colour is then laid once. `loads` says how much of which colours a brush holds, as in { green: 0.4 }.

function sceneOf(room) {
  // `unit` is the measure of the scenery, and `span` the frame's width in units. The floor starts at `verge`.
  const frame = frameOf(room);
  const verge = Math.min(frame.top + frame.tall * 0.6, height * 0.11);
  const unit = Math.min(2.6 * (verge - frame.top), 1.2 * frame.tall, 1.1 * frame.wide, (frame.wide + frame.tall) / 2);
  const cell = Math.max(2.3, Math.sqrt(width * height) / 230);
  const [across, down] = [width / 2 + 2 * cell, height / 2 + 2 * cell];
  const scene = sheetOver([-across, -down, across, down], cell, unit);
  const { detail = 0, light = 0, loose = 0, bleed = 0, grain = 0 } = hand;
  Object.assign(scene, { frame, verge, unit, span: frame.wide / unit, side: random([-1, 1]) });
  Object.assign(scene, { detail, light, loose, bleed, grain, flat: !mediumOf().uneven });
  Object.assign(scene, { hour: hourOf(), colours: sceneColours(), washes: {}, touches: {}, laid: {} });
  scene.streak = mottleOf(scene, [11, 4.5], 0.6, 9);
  if (scene.flat) for (const name of ["tooth", "frill", "flow", "damp", "bloom", "streak"]) scene[name].fill(0);
  scene.edges = [vignetteOf(scene, scene.damp), vignetteOf(scene, scene.flow)];
  return Object.assign(scene, floorPlanOf(scene));
}

function frameOf(room) {
  // The part of the page that is painted. Coloured paper keeps a wider margin, so that it is seen.
  const margin = Math.min(width, height) * (hand.backdrop === "plate" ? 0.075 : isTinted() ? 0.065 : 0.03);
  const edge = (side, length) => (room === side ? length * 0.11 : length / 2 - margin);
  const [left, right] = [-edge("left", width), edge("right", width)];
  const [top, bottom] = [-edge("top", height), edge("bottom", height)];
  return { left, right, top, bottom, wide: right - left, tall: bottom - top, middle: (left + right) / 2, room };
}

function isTinted() {
  const paper = paperPigment();
  return paper[2] < 89 || (chromaOf(paper) > 6 && (paper[0] < 25 || paper[0] > 65));
}

function placeIn({ frame }, across, down) {
  // From 0 at the frame's left or top to 1 at its right or bottom.
  return [frame.left + across * frame.wide, frame.top + down * frame.tall];
}

function sceneField({ left, top, cell, columns, rows, start, stride }, valueAt) {
  // As `fieldOf`, but by x and y.
  const field = new Float32Array(columns * rows);
  for (let row = 0, j = 0; row < rows; row++) {
    const y = top + (row + 0.5) * cell;
    for (let column = 0, i = start + row * stride; column < columns; column++, i++, j++) {
      field[j] = valueAt(left + (column + 0.5) * cell, y, i, j);
    }
  }
  return field;
}

function vignetteOf(scene, wetness) {
  // How much paint each cell takes. Toward the frame a wash ends in a dry edge here, and melts away there.
  const { frame, unit, frill, streak, tooth, verge, flat, loose, bleed, grain } = scene;
  const ruled = hand.backdrop === "plate";
  const round = unit * (ruled ? 0.02 : flat ? 0.06 : 0.12 + 0.1 * loose);
  const stray = ruled ? 0 : unit * (0.036 + 0.025 * loose);
  const wander = flat ? frill : mottleOf(scene, [unit / 4, unit / 11], 0.5);
  const dry = ruled || hand.fill === "pencil" || hand.fill === "dabs";
  const level = (frame.top + frame.bottom) / 2;
  const paler = scene.hour.veil ? 0 : 0.24;
  return sceneField(scene, (x, y, i) => {
    const across = Math.abs(x - frame.middle) - frame.wide / 2 + round;
    const down = Math.abs(y - level) - frame.tall / 2 + round;
    const inset = round - (across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down));
    if (flat) return ramp(inset, -1.5, 1.5);
    // Scenery is a little paler in the middle, where the things stand.
    if (inset > unit * 0.2) return 1 - paler * ramp(inset, unit * 0.2, unit * 0.42);
    const ragged = y > verge ? 0.4 * streak[i] : 0.12 * frill[i];
    const depth = inset + stray * (0.8 * wander[i] + ragged - 0.1) + (1.5 + 4 * grain) * tooth[i];
    if (dry) return ramp(depth, -unit * 0.025, unit * 0.06);
    const melted = ramp(wetness[i], -0.1 - 0.3 * bleed, 0.5 - 0.3 * bleed);
    const dried = ramp(depth, 0, 3) * (0.66 + 0.2 * ramp(depth, 9, 2) + 0.34 * ramp(depth, 6, unit * 0.12));
    return dried + melted * (ramp(depth, -unit * 0.035, unit * 0.09) - dried);
  });
}

function floorPlanOf(scene) {
  // `open` is where the backdrop shows, and `floor` where the floor does. The two overlap where they meet softly.
  const { unit, verge, flat, frill } = scene;
  const lines = { table: [0, 0], water: [0, 0], snow: [0.05, 0], sand: [0.035, 0], grass: [0.025, 0.02] };
  const [rolls, blends] = lines[hand.ground] ?? [0.03, 0.06];
  const soft = flat ? 1.5 : 1.5 + unit * blends;
  const rise = skylineOf(scene, 0.7, 2);
  const below = sceneField(scene, (x, y, i) => y - verge - unit * rolls * (rise(x) - 0.5) + 12 * rolls * frill[i]);
  return {
    below,
    open: hasFloor() ? below.map(depth => ramp(depth, 2 * soft, -soft)) : null,
    floor: below.map(depth => ramp(depth, -soft, soft)),
  };
}

function skylineOf({ left, cell, columns, unit, flat }, length, octaves = 5) {
  // A function of x that wanders between about 0 and 1, with hills `length` units apart.
  const sizes = several(flat ? Math.min(octaves, 2) : octaves, k => (unit * length) / 2 / 2.3 ** k);
  const heights = mottleOf({ cell, columns, rows: 1 }, sizes, 0.42);
  return x => 0.5 + 0.55 * heights[Math.max(0, Math.min(Math.floor((x - left) / cell), columns - 1))];
}

function brushOver(scene, [from, to], loads, weightAt, hides = 0) {
  // Brushes the band between two heights. `hides` is how much of what was there is lifted first.
  const area = areaOf(scene, [-width, from, width, to], 0);
  addLoads(scene, area, sceneField(area, weightAt), loads, hides);
}

function brushShape(scene, rings, loads, { soft = 0, hides = 0, weightAt = () => 1 } = {}) {
  // A `soft` shape is out of focus by that many units. Any other dries with a rim, but melts where the paper is damp.
  const { unit, flat, bleed, damp, frill } = scene;
  const reach = flat ? 0 : unit * (soft || 0.016 + 0.012 * bleed);
  const area = areaOf(scene, boundsOf(rings), reach + 2 * scene.cell);
  if (!rings.length || area.columns < 3 || area.rows < 3) return;
  const cover = coverOf(area, rings);
  const spread = flat ? cover : blurred(area, cover, reach);
  const rim = mediumOf().rim * 0.8;
  const weights = sceneField(area, (x, y, i, j) => {
    if (spread[j] < 0.004) return 0;
    const melted = soft ? 1 : ramp(damp[i], 0.55 - 0.5 * bleed, 1.15 - 0.5 * bleed);
    const dried = cover[j] * (1 + rim * (1 - spread[j]));
    const feathered = spread[j] * (1 + 0.45 * frill[i] * (1 - spread[j]));
    return (dried + melted * (feathered - dried)) * weightAt(x, y, i);
  });
  addLoads(scene, area, weights, loads, hides);
}

function addLoads(scene, area, weights, loads, hides) {
  // Colours on one brush part company on the paper: where one gathers, the next thins.
  const { columns, rows, start, stride } = area;
  const { damp, washes } = scene;
  const change = (field, keeps, adds, parts) => {
    for (let row = 0, j = 0; row < rows; row++) {
      for (let i = start + row * stride, end = i + columns; i < end; i++, j++) {
        const weight = weights[j];
        if (weight > 0) field[i] = field[i] * (1 - keeps * Math.min(weight, 1)) + adds * weight * (1 + parts * damp[i]);
      }
    }
  };
  if (hides) for (const name in washes) if (name !== "veil") change(washes[name], hides, 0, 0);
  const names = Object.keys(loads).filter(name => loads[name] > 0);
  names.forEach((name, k) => {
    washes[name] ??= new Float32Array(damp.length);
    change(washes[name], 0, loads[name], names.length > 1 ? (k ? -0.7 : 0.35) : 0);
  });
}

function touchIn(scene, name, rings, opacity) {
  // Small sharp marks, laid over the wash of their colour. Those outside the painted area are left out.
  const inside = ring => [ring[0], ring[ring.length >> 1]].every(at => fieldAt(scene, scene.edges[0], at) > 0.25);
  (scene.touches[name] ??= []).push([rings.filter(inside), opacity]);
}

function sketchIn(scene, paths, weight = 1) {
  // A hand that draws round its things also draws a few broken lines in its scenery.
  const [thick, opacity] = { pen: [1.25, 0.7], brush: [2.4, 0.42], pencil: [1, 0.4], fine: [0.7, 0.4] }[hand.edge] ?? [];
  if (!thick) return;
  const slip = warpOf(scene.unit * 0.5, 7 * scene.loose);
  const strokes = paths.flatMap(path => liftedStrokes(evenly(path, 4).map(slip), 8, 26, [-4, 1]));
  const drawn = stroke => bandAlong(stroke, t => thick * weight * (0.3 + Math.sin(Math.PI * t ** 0.7)));
  touchIn(scene, "line", strokes.filter(stroke => stroke.length > 2).map(drawn), opacity);
}

function layScene(scene, region) {
  // Paints what has been brushed in, from the palest colour to the darkest, and keeps it in `laid` for reflections.
  Object.entries(scene.colours).forEach(([name, pigment], order) => {
    const wash = scene.washes[name];
    if (wash) laySceneWash(scene, pigment, settledWash(scene, wash, name === "veil" ? null : region, order), order);
    for (const [rings, opacity] of scene.touches[name] ?? []) {
      const shown = rings.filter(ring => !region || fieldAt(scene, region, ring[0]) > 0.4);
      layRings(shown, pigment, opacity * (1 - 0.25 * scene.bleed));
    }
  });
  Object.assign(scene, { laid: { ...scene.laid, ...scene.washes }, washes: {}, touches: {} });
}

function settledWash(scene, wash, region, order) {
  // What the paper makes of a wash: it gathers, blooms and settles into the tooth, differently for each colour.
  const { flow, bloom, tooth } = scene;
  const { uneven, blooms } = mediumOf();
  const edge = scene.edges[order % 2];
  const pale = paperPigment()[2];
  const strength = pale < 40 ? 1.3 : pale < 72 ? 1.15 : 0.95; // dark paper swallows thin paint
  const calm = scene.hour.veil ? 0.45 : 1;
  const [gathers, flowers] = [0.17 * uneven * calm, blooms * (0.2 + 0.15 * scene.bleed) * calm];
  const settles = 0.028 + 0.04 * scene.grain;
  const density = new Float32Array(wash.length);
  for (let i = 0, last = wash.length - 1; i <= last; i++) {
    const amount = wash[i] && wash[i] * edge[i] * (region ? region[i] : 1) * strength;
    if (amount < 0.02) continue;
    const k = order % 3 ? i : last - i;
    density[i] = amount * (1 + gathers * flow[k] + flowers * bloom[k]) + settles * tooth[k] * Math.min(amount * 5, 1);
  }
  return density;
}

function laySceneWash(scene, pigment, density, order) {
  const coats = (share, count) => layCoats(scene, pigment, density.map(value => value * share), null, count);
  if (hand.fill === "pencil") {
    coats(0.7, 12);
    layHatching(scene, pigment, density, order);
  } else if (hand.fill === "dabs") {
    coats(0.8, 10);
    layTouches(scene, pigment, density);
  } else layCoats(scene, pigment, density, null, scene.flat ? 9 : 22);
}

function layHatching(scene, pigment, density, order) {
  // Pencil strokes slant across the backdrop, each colour its own way, and lie almost level on the floor.
  const { unit, frame, verge } = scene;
  const strokes = [[], [], []];
  for (let count = (frame.wide * frame.tall) / 36; count > 0; count--) {
    const middle = placeIn(scene, random(), random());
    const weight = fieldAt(scene, density, middle);
    if (weight < 0.05 || weight * 1.7 < random()) continue;
    const heading = (middle[1] > verge ? 80 : 38 + 11 * (order % 3)) + random(-5, 5);
    const endAt = long => onward(middle, heading, long);
    const ends = [-1, 1].map(way => {
      const long = way * unit * random(0.015, 0.04);
      return endAt(fieldAt(scene, density, endAt(long)) > weight / 2 ? long : long / 3);
    });
    const half = random(0.35, 0.7);
    const sides = [-90, 90].map(turn => onward(middle, heading + turn, half));
    strokes[Math.min(Math.floor(weight * random(2, 5)), 2)].push([ends[0], sides[0], ends[1], sides[1]]);
  }
  strokes.forEach((rings, k) => layRings(rings, pigment, 0.2 + 0.16 * k));
}

function layTouches(scene, pigment, density) {
  // Dabs of each colour fall among those of the others, and mix in the eye. They are larger toward the front.
  const { unit, frame, verge, flow } = scene;
  const dabs = [[], [], [], []];
  for (let count = (frame.wide * frame.tall) / (unit * 0.017) ** 2; count > 0; count--) {
    const middle = placeIn(scene, random(), random());
    const weight = fieldAt(scene, density, middle);
    if (weight < 0.08 || 0.25 + weight * 0.6 < random()) continue;
    const near = Math.max(middle[1] - verge, 0) / frame.tall;
    const heading = near ? 88 + random(-12, 12) : 72 + 30 * fieldAt(scene, flow, middle) + random(-12, 12);
    const long = unit * random(0.02, 0.04) * (1 + 1.2 * near);
    dabs[Math.min(Math.floor(weight * random(2, 6)), 3)].push(dabAt(middle, heading, long, long * 0.42));
  }
  dabs.forEach((rings, k) => layRings(rings, pigment, 0.08 + 0.1 * k));
}

function clumpAt([x, y], wide, tall, count, grain = 0.3) {
  // A heap of blots, for a cloud, a bush or the crown of a tree. `grain` is the size of each against the whole.
  return several(count, () => {
    const [u, v] = onward([0, 0], random(360), Math.sqrt(random()));
    const reach = Math.min(wide, tall) * grain * random(0.6, 1.4) * (1.25 - 0.7 * Math.hypot(u, v));
    return spotAt([x + u * wide, y + v * tall], reach * 1.25, reach);
  });
}

function spotAt([x, y], wide, tall = wide) {
  // A quick, slightly uneven oval.
  const steps = wide < 3 ? 6 : wide < 12 ? 10 : 22;
  const phase = random(7);
  return several(steps, k => {
    const turn = (2 * Math.PI * k) / steps;
    const reach = 1 + 0.08 * Math.sin(3 * turn + phase);
    return [x + wide * reach * Math.sin(turn), y - tall * reach * Math.cos(turn)];
  });
}

function ringOfBox(left, top, right, bottom) {
  return [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
}
