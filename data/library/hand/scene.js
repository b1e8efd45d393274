// A scene is all that the backdrop and the floor share: their frame, their paper and where the two meet.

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
  const paler = scene.hour.veil ? 0 : hand.backdrop === "garden" ? 0.38 : 0.24;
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
