// Painting one thing. A thing is { rests, dyed, seat, parts }, and each part is [role, colour, rings, kind].

function paintThing(at = {}, describe) {
  const { colour, shadow = true, leaves = true, seed = 0 } = at;
  reseed(seed);
  const thing = describe();
  const leafless = thing.parts.filter(part => part[3] !== "leaf");
  const keepsLeaves = leaves || !leafless.some(([role]) => role === "body"); // a fern is nothing else
  const placed = placedOnPage(keepsLeaves ? thing.parts : leafless, thing, at);
  const parts = colouredParts(placed.parts, thing.dyed, colour);
  push();
  translate(placed.x, placed.y);
  const sheet = studyOf(parts, placed.size, placed.eyes);
  const paints = paintsOf(sheet, parts);
  // Each stage starts from the seed, so that changing one choice of the hand leaves the other marks.
  const stage = number => reseed(seed * 8 + number);
  stage(1);
  if (shadow) paintGround(sheet, thing.rests, paints[0].pigment);
  stage(2);
  paintColours(sheet, paints);
  stage(3);
  paintDetail(sheet, parts, paints);
  stage(4);
  paintEdges(sheet, parts);
  stage(5);
  paintSpatter(sheet, paints);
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

function placedOnPage(described, { seat, rests }, at) {
  // Scales the parts so that their longer side is `size`, and shrinks or moves what would leave the page.
  const { x = 0, y = 0, size = 240, angle = 0, flip = false, shadow = true, pin } = at;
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
  const eyes = mediumOf().uneven ? eyesOf(turned, fitted / fit) : [];
  const redrawn = freehandOf(eyes, fitted / fit);
  const withGlints = part => [part, ...eyes.filter(eye => eye.part === part).map(eye => glintIn(eye))];
  const parts = turned.flatMap(withGlints).map(part => {
    const drawn = part.rings.map(ring => unsteady(cutShort(ring, fitted / fit / 50), part, size).map(redrawn));
    const rings = drawn.map(ring => ring.map(point => [point[0] * fit, point[1] * fit]));
    const measures = rings.map(ring => measured(ring));
    const total = key => Math.abs(measures.reduce((sum, each) => sum + each[key], 0));
    return { ...part, rings, box: boundsOf(rings), thickness: (2 * total("area")) / (total("length") || 1) };
  });
  const within = (value, axis) =>
    Math.round(constrain(value, -room[axis] - box[axis] * fit, room[axis] - box[axis + 2] * fit));
  const spots = eyes.map(eye => [eye.x * fit, eye.y * fit]);
  // A low thing in the middle of the page would hover over the floor's far edge, so it is set down.
  const stands = page.hasLowFloor && shadow && !pin && !["air", "underwater"].includes(rests) && y > -0.05 * height;
  const level = stands ? Math.max(y, 0.2 * height - box[3] * fit) : y - v * fit;
  return { parts, eyes: spots, size: fitted, x: within(x - u * fit, 0), y: within(level, 1) };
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

function freehandOf(eyes, size) {
  // Moves points off true, as in a drawing from life. Near ones move alike, so the parts still fit together.
  const loose = hand.loose ?? 0;
  const sway = warpOf(size * 3, size * 0.11 * loose);
  const tremble = warpOf(size / 2.6, size * 0.01 * loose);
  const narrowed = (point, { x, y, radius }) => {
    const pull = 0.3 * ramp(Math.hypot(point[0] - x, point[1] - y) / radius, 3.2, 0.9);
    return [point[0] + pull * (x - point[0]), point[1] + pull * (y - point[1])];
  };
  return point => (loose ? tremble(sway(eyes.reduce(narrowed, point))) : eyes.reduce(narrowed, point));
}

function unsteady(ring, { open, role }, size) {
  // Each shape also strays in its own way, so that no two are alike and no circle is true.
  if (open || role === "mark" || !hand.loose) return ring;
  const { area, length } = measured(ring);
  const reach = Math.min((0.9 * Math.abs(area)) / (length || 1), size * 0.028) * (0.5 + 0.7 * hand.loose);
  return ring.map(warpOf(Math.min(length * 0.8, size * 1.3) + 1, reach));
}

function eyesOf(parts, size) {
  // The round, dark spots of a thing, if there are few. A cartoon draws those too large, and dead.
  const dark = parts.filter(part => !part.open && !isTone(part) && pigmentOf(part.colour)[2] < 27);
  const spots = dark.flatMap(part =>
    part.rings.flatMap(ring => {
      const { area, length } = measured(ring);
      const [left, top, right, bottom] = boundsOf([ring]);
      const radius = Math.sqrt(Math.abs(area) / Math.PI);
      const isEye = radius > size * 0.014 && radius < size * 0.07 && length < 7 * radius && bottom < size * 0.2;
      return isEye ? [{ part, x: (left + right) / 2, y: (top + bottom) / 2, radius }] : [];
    }),
  );
  return spots.length > 3 ? [] : spots;
}

function glintIn({ x, y, radius }) {
  const ring = blotAt([x - 0.3 * radius, y - 0.36 * radius], 0.32 * radius);
  return { role: "mark", colour: "#fdfdfb", rings: [[...ring, ring[0]]], open: false };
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
