// Painting one thing. A thing is { rests, dyed, seat, parts }, and each part is [role, colour, rings, kind].

function paintThing(at = {}, describe) {
  const { colour, shadow = true, leaves = true, seed = 0 } = at;
  reseed(seed);
  const thing = describe();
  const leafless = thing.parts.filter(part => part[3] !== "leaf");
  const placed = placedOnPage(leaves || !leafless.length ? thing.parts : leafless, thing.seat, at);
  const parts = colouredParts(placed.parts, thing.dyed, colour);
  push();
  translate(placed.x, placed.y);
  const sheet = studyOf(parts, placed.size);
  const plates = platesOf(sheet, parts);
  // Each stage starts from the seed, so that changing one choice of the hand leaves the other marks.
  const stage = number => reseed(seed * 8 + number);
  stage(1);
  if (shadow) paintGround(sheet, thing.rests, plates[0].pigment);
  stage(2);
  paintPlates(sheet, plates);
  stage(3);
  paintDetail(sheet, parts, plates);
  stage(4);
  paintEdges(sheet, parts);
  paintMarks(sheet, plates);
  stage(5);
  paintSpatter(sheet, plates);
  pop();
}

function reseed(seed) {
  // One number is kept from the render's own seed, so a line's marks depend on that and on no other line.
  reseed.base ??= Math.floor(random(2 ** 31));
  // p5's first numbers are nearly the same for neighbouring seeds, unless the seed is scrambled.
  const mixed = Math.imul(seed + 1, 0x9e3779b1) ^ reseed.base;
  const scrambled = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
  randomSeed(scrambled);
  noiseSeed(scrambled);
}

function ringsOf(outline) {
  // Written out, a ring is four characters to a point: x and y, each as two digits in base 36.
  if (typeof outline !== "string") return outline;
  const pointOf = digits => [parseInt(digits.slice(0, 2), 36), parseInt(digits.slice(2), 36)];
  return outline.split(" ").map(ring => ring.match(/.{4}/g).map(pointOf));
}

function placedOnPage(described, seat, { x = 0, y = 0, size = 240, angle = 0, flip = false, pin }) {
  // Scales the parts so that their longer side is `size`, and shrinks or moves what would leave the page.
  const turned = turnedParts(described, Math.max(size, 8), angle, flip);
  const box = boundsOf(turned.flatMap(part => part.rings));
  const [u, v] = pinOf(turned, box, pin, seat);
  const margin = 0.06 * Math.min(width, height);
  const room = [width / 2 - margin, height / 2 - margin];
  // Moving a pinned thing would part it from what it touches, so it first gives up some of its size.
  const spare = (space, need) => (pin && need > 1 ? Math.max(space / need, 0.6) : 1);
  const fit = Math.min(
    1,
    (2 * room[0]) / (box[2] - box[0]),
    (2 * room[1]) / (box[3] - box[1]),
    spare(room[1] + y, v - box[1]),
    spare(room[1] - y, box[3] - v),
  );
  const fitted = Math.max(size, 8) * fit;
  const warp = warpOf(fitted, fitted * 0.075 * (hand.loose ?? 0));
  const parts = turned.map(part => {
    const scaled = part.rings.map(ring => ring.map(point => [point[0] * fit, point[1] * fit]));
    const rings = scaled.map(ring => cutShort(ring, fitted / 40).map(warp));
    const measures = rings.map(ring => measured(ring));
    const total = key => Math.abs(measures.reduce((sum, each) => sum + each[key], 0));
    return { ...part, rings, box: boundsOf(rings), thickness: (2 * total("area")) / (total("length") || 1) };
  });
  const within = (value, axis) =>
    Math.round(constrain(value, -room[axis] - box[axis] * fit, room[axis] - box[axis + 2] * fit));
  return { parts, size: fitted, x: within(x - u * fit, 0), y: within(y - v * fit, 1) };
}

function turnedParts(described, size, angle, flip) {
  // The parts about their middle, at their size and angle, with each ring closed.
  const outlines = described.map(([, , outline]) => ringsOf(outline));
  const [left, top, right, bottom] = boundsOf(outlines.flat());
  const unit = size / Math.max(right - left, bottom - top);
  const [cosine, sine] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const turned = ([u, v]) => {
    const [across, down] = [(u - (left + right) / 2) * (flip ? -unit : unit), (v - (top + bottom) / 2) * unit];
    return [across * cosine - down * sine, across * sine + down * cosine];
  };
  return described.map(([role, colour, outline], k) => {
    const open = role === "line" || role === "vein";
    const rings = outlines[k].map(ring => (open ? ring : [...ring, ring[0]]).map(turned));
    // Only written rings have holes. Those that a function makes may turn either way, and are all solid.
    for (const ring of rings) if (!open && typeof outline !== "string" && measured(ring).area < 0) ring.reverse();
    return { role, colour, rings, open };
  });
}

function pinOf(parts, [left, top, right, bottom], pin, seat) {
  // The point of a thing that is put at x and y.
  const middle = (left + right) / 2;
  if (pin === "foot") return [middle, bottom];
  if (pin !== "top") return [0, 0];
  const solid = parts.filter(part => !part.open && !isTone(part)).flatMap(part => part.rings);
  if (seat !== undefined) {
    const level = lerp(top, bottom, seat);
    const across = crossingsOf(solid, 1, level + (bottom - top) * 0.03);
    return [across.length ? (Math.min(...across) + Math.max(...across)) / 2 : middle, level];
  }
  // The median of five soundings passes over a stalk or a knob.
  const sounding = k => Math.min(bottom, ...crossingsOf(solid, 0, middle + (k - 2) * 0.07 * (right - left)));
  const level = several(5, sounding).sort((a, b) => a - b)[2];
  return [middle, level < bottom ? level : top];
}

function crossingsOf(rings, axis, level) {
  // Where closed rings cross the line on which x (axis 0) or y (axis 1) is `level`.
  return rings.flatMap(ring =>
    ring.slice(1).flatMap((to, k) => {
      const share = (level - ring[k][axis]) / (to[axis] - ring[k][axis]);
      return share >= 0 && share <= 1 ? [lerp(ring[k][1 - axis], to[1 - axis], share)] : [];
    }),
  );
}

function cutShort(path, longest) {
  // Adds points along the long sides of a path, so that they can bend. Its corners stay.
  return path.flatMap(([x, y], k) => {
    const [u, v] = path[k + 1] ?? path[k];
    const steps = Math.ceil(Math.hypot(u - x, v - y) / longest) || 1;
    return several(steps, i => [x + ((u - x) * i) / steps, y + ((v - y) * i) / steps]);
  });
}

function colouredParts(parts, dyed, asked) {
  const known = new Map();
  for (const { colour } of parts) {
    if (known.has(colour)) continue;
    const isDyed = dyed.includes(colour);
    const natural =
      asked && isDyed ? redyed(pigmentOf(colour), pigmentOf(dyed[0]), pigmentOf(asked)) : pigmentOf(colour);
    known.set(colour, { natural, isDyed, pigment: harmonised(natural) });
  }
  return parts.map(part => ({ ...part, ...known.get(part.colour) }));
}

function studyOf(parts, size) {
  // Finds the silhouette, which body is in front at each cell, and how far it turns from the light.
  const box = boundsOf(parts.flatMap(part => part.rings));
  const margin = 6 + size * (0.015 + 0.1 * (hand.bleed ?? 0));
  const sheet = sheetOver(
    box.map((edge, k) => edge + (k < 2 ? -margin : margin)),
    0.7 + size / 420,
    size,
  );
  const [silhouette, front, turn, height] = several(4, () => new Float32Array(sheet.columns * sheet.rows));
  Object.assign(sheet, { box, margin, silhouette, front, turn, height });
  parts.forEach((part, order) => {
    if (part.open) return;
    const soft = part.thickness * (part.role === "blush" ? 0.95 : part.role === "tone" ? mediumOf().melts * 0.7 : 0);
    const round = part.role === "body" ? constrain(part.thickness * 0.9, 2, size / 5) : 0;
    const area = (part.area = areaOf(sheet, part.box, 4 + Math.max(soft, round)));
    let cover = coverOf(area, part.rings);
    if (soft > 1 && mediumOf().melts) cover = blurred(area, cover, soft);
    if (isTone(part)) {
      part.cover = fieldOf(area, (i, j) => cover[j] * silhouette[i]);
      return;
    }
    part.cover = cover;
    if (part.role === "body") modelBody(sheet, part, order, round);
    else if (part.role === "patch") {
      // A patch hides the outlines that cross it, but not one that it only touches.
      const core = blurred(area, cover, 4);
      fieldOf(area, (i, j) => (front[i] = core[j] > 0.93 ? order : front[i]));
    }
    fieldOf(area, (i, j) => (silhouette[i] = Math.min(silhouette[i] + cover[j], 1)));
  });
  // Where the paper is still damp, edges are lost and the colour runs out.
  const bleed = hand.bleed ?? 0;
  sheet.lost = fieldOf(sheet, i => bleed && ramp(sheet.damp[i] + 0.08 * sheet.frill[i], 0.7 - bleed, 1.25 - bleed));
  return sheet;
}

function isTone({ role }) {
  return role === "tone" || role === "blush";
}

function modelBody(sheet, { area, cover, box }, order, round) {
  // A blurred outline is a fair guess at a rounded form. The light comes from the upper left.
  const swell = blurred(area, cover, round);
  const step = Math.max(1, Math.round(round / area.cell / 3));
  const toLight = -step * (area.columns + 1);
  const span = (box[2] - box[0] + box[3] - box[1]) / area.cell + 1;
  const middle = (area.columns + area.rows) / 2;
  fieldOf(area, (i, j, column, row) => {
    const [lit, unlit] = [swell[j + toLight] ?? 0, swell[j - toLight] ?? 0];
    const own = 0.95 * (lit - unlit) + 0.5 * (1 - swell[j]) + (1.3 * (column + row - middle)) / span;
    const overshadowed = sheet.turn[i] + 0.85 * lit * (1 - Math.max(sheet.turn[i], 0));
    sheet.turn[i] = overshadowed + (own - overshadowed) * cover[j];
    if (cover[j] < 0.5) return 0;
    sheet.front[i] = order;
    return (sheet.height[i] = swell[j]);
  });
}

function platesOf(sheet, parts) {
  // A plate is all that shows of one colour in one layer. The largest comes first.
  // `seen` is its field, and `share` its part of the thing's square. A `broad` one has room for wet effects.
  const groups = new Map();
  const keyOf = part => `${isTone(part) ? "tone" : part.role === "mark" ? "mark" : "solid"} ${part.colour}`;
  const filled = parts.filter(part => !part.open);
  for (const part of filled) groups.set(keyOf(part), [...(groups.get(keyOf(part)) ?? []), part]);
  const [unfilled, untoned] = several(2, () => new Float32Array(sheet.columns * sheet.rows).fill(1));
  for (const part of filled.toReversed()) {
    const [cover, tone] = [part.cover, isTone(part)];
    part.seen = fieldOf(part.area, (i, j) => {
      const seen = tone ? cover[j] * untoned[i] : Math.min(cover[j], unfilled[i]);
      untoned[i] *= 1 - cover[j];
      if (!tone) unfilled[i] *= 1 - cover[j];
      return seen;
    });
  }
  const plates = [...groups].map(([key, members]) => {
    const whole = new Float32Array(unfilled.length);
    let cells = 0;
    for (const { area, seen } of members) fieldOf(area, (i, j) => ((cells += seen[j]), (whole[i] += seen[j])));
    const share = (cells * sheet.cell ** 2) / sheet.size ** 2;
    const isAccent = key.startsWith("solid") && share < 0.03 && members[0].natural[2] < 24; // an eye, or a nose
    const layer = isAccent ? "mark" : key.split(" ")[0];
    const broad = layer === "solid" && share > 0.012;
    const margin = broad ? sheet.margin : 4 + (layer === "tone" ? Math.max(...members.map(part => part.thickness)) : 0);
    const area = areaOf(sheet, boundsOf(members.flatMap(part => part.rings)), margin);
    const { pigment, natural, isDyed } = members[0];
    return { layer, share, broad, area, pigment, natural, isDyed, seen: fieldOf(area, i => Math.min(whole[i], 1)) };
  });
  return plates.sort((a, b) => b.share - a.share);
}
