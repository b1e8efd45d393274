// Painting one thing. A thing is { rests, dyed, parts }, and each part is [role, colour, rings].

function paintThing({ x = 0, y = 0, size = 240, angle = 0, flip = false, colour, seed = 0 } = {}, describe) {
  reseed(seed);
  const thing = describe();
  const placed = placedOnPage(thing.parts, x, y, size, angle, flip);
  const parts = colouredParts(placed.parts, thing.dyed, colour);
  push();
  translate(placed.x, placed.y);
  const sheet = studyOf(parts, placed.size);
  const plates = platesOf(sheet, parts);
  // Each stage starts from the seed, so that changing one choice of the hand leaves the other marks.
  const stage = number => reseed(seed * 8 + number);
  stage(1);
  paintGround(sheet, thing.rests, plates[0].pigment);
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
  // p5's first numbers are nearly the same for neighbouring seeds, unless the seed is scrambled.
  const scrambled = Math.imul(Math.imul(seed + 1, 0x9e3779b1) ^ (seed >> 3), 0x85ebca6b) >>> 0;
  randomSeed(scrambled);
  noiseSeed(scrambled);
}

function ringsOf(outline) {
  // Written out, a ring is four characters to a point: x and y, each as two digits in base 36.
  if (typeof outline !== "string") return outline;
  const pointOf = digits => [parseInt(digits.slice(0, 2), 36), parseInt(digits.slice(2), 36)];
  return outline.split(" ").map(ring => ring.match(/.{4}/g).map(pointOf));
}

function placedOnPage(described, x, y, asked, angle, flip) {
  // Scales the parts so that their longer side is `size`, and shrinks or moves what would leave the page.
  const outlines = described.map(([role, , outline]) => ringsOf(outline).map(ring =>
    typeof outline === "string" || role === "line" || role === "vein" || measured(ring).area > 0 ? ring : ring.toReversed()));
  const [left, top, right, bottom] = boundsOf(outlines.flat());
  const unit = Math.max(asked, 8) / Math.max(right - left, bottom - top);
  const [cosine, sine] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const turned = outlines.map(rings => rings.map(ring => ring.map(([u, v]) => {
    const [across, down] = [(u - (left + right) / 2) * (flip ? -unit : unit), (v - (top + bottom) / 2) * unit];
    return [across * cosine - down * sine, across * sine + down * cosine];
  })));
  const box = boundsOf(turned.flat());
  const margin = 0.06 * Math.min(width, height);
  const room = [width / 2 - margin, height / 2 - margin];
  const fit = Math.min(1, (2 * room[0]) / (box[2] - box[0]), (2 * room[1]) / (box[3] - box[1]));
  const size = Math.max(asked, 8) * fit;
  const warp = warpOf(size, size * 0.075 * (hand.loose ?? 0));
  const parts = described.map(([role, colour], k) => {
    const open = role === "line" || role === "vein";
    const rings = turned[k].map(ring => {
      const fitted = (open ? ring : [...ring, ring[0]]).map(([u, v]) => [u * fit, v * fit]);
      return cutShort(fitted, size / 40).map(warp);
    });
    const measures = rings.map(ring => measured(ring));
    const total = key => Math.abs(measures.reduce((sum, each) => sum + each[key], 0));
    return { role, colour, rings, open, box: boundsOf(rings), thickness: (2 * total("area")) / (total("length") || 1) };
  });
  const within = (value, axis) =>
    Math.round(constrain(value, -room[axis] - box[axis] * fit, room[axis] - box[axis + 2] * fit));
  return { parts, size, x: within(x, 0), y: within(y, 1) };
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
    const natural = asked && isDyed ? redyed(pigmentOf(colour), pigmentOf(dyed[0]), pigmentOf(asked)) : pigmentOf(colour);
    known.set(colour, { natural, isDyed, pigment: harmonised(natural) });
  }
  return parts.map(part => ({ ...part, ...known.get(part.colour) }));
}

function studyOf(parts, size) {
  // Finds the silhouette, which body is in front at each cell, and how far it turns from the light.
  const box = boundsOf(parts.flatMap(part => part.rings));
  const margin = 6 + size * (0.015 + 0.1 * (hand.bleed ?? 0));
  const sheet = sheetOver(box.map((edge, k) => edge + (k < 2 ? -margin : margin)), 0.6 + size / 430, size);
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

function paintPlates(sheet, plates) {
  const inLayer = layer => plates.filter(plate => plate.layer === layer);
  sheet.shadow = shadowOf(sheet);
  sheet.untoned = new Float32Array(sheet.shadow.length).fill(1);
  for (const { area, seen } of inLayer("tone")) fieldOf(area, (i, j) => (sheet.untoned[i] *= 1 - 0.85 * seen[j]));
  paintRuns(sheet, plates);
  reservePaper(sheet);
  for (const plate of inLayer("solid")) paintSolid(sheet, plate);
  for (const plate of inLayer("tone")) paintTone(sheet, plate);
  for (const plate of inLayer("solid")) if (plate.broad && mediumOf().uneven) dropIn(sheet, plate);
  paintShade(sheet, inLayer("solid"));
}

function paintMarks(sheet, plates) {
  // Eyes, seeds and whiskers go on last, and stay strong and sharp in every hand.
  for (const { area, pigment, seen } of plates.filter(plate => plate.layer === "mark")) {
    const density = fieldOf(area, i => 0.97 - mediumOf().uneven * 0.16 * (1 + sheet.frill[i]));
    layCoats(area, pigment, density, seen, 8);
  }
}

function paintRuns(sheet, plates) {
  // On soaked paper a colour spreads far beyond its shape, from the places where its edge is lost.
  const soak = 2 * (hand.bleed ?? 0) - 1;
  if (soak <= 0) return;
  const colourful = plates.filter(plate => plate.broad).sort((a, b) => b.share * chromaOf(b.pigment) - a.share * chromaOf(a.pigment));
  const spots = [];
  for (let run = 0; run < 3 && colourful.length; run++) {
    const { area, seen, pigment, share } = colourful[run === 2 ? 0 : run % colourful.length];
    const promise = at => fieldAt(area, seen, at) * (0.4 + fieldAt(sheet, sheet.lost, at)) *
      Math.min(Math.hypot(...at), ...spots.map(spot => dist(...spot, ...at)));
    const tries = several(60, () => spotIn(area));
    const spot = tries.reduce((best, at) => (promise(at) > promise(best) ? at : best));
    spots.push(spot);
    const reach = sheet.size * (0.1 + 0.1 * soak + 0.25 * Math.sqrt(Math.min(share, 0.1)));
    const tint = [pigment[0], pigment[1], Math.max(pigment[2], 48)];
    paintPuddle([blotAt(spot, reach, reach * 0.9, 0.9)], tint, (0.2 + 0.25 * soak) * (0.55 + 0.45 * ramp(chromaOf(tint), 10, 40)), { fades: 0.75, cell: 2.2, second: false });
  }
}

function reservePaper(sheet) {
  // Watercolour is clear, so whatever lies behind a thing is first covered with the paper's colour.
  if (!hand.bleed) return layCoats(sheet, barePaper(), sheet.silhouette, null, 1);
  const core = blurred(sheet, sheet.silhouette, sheet.size / 22);
  const cover = fieldOf(sheet, i => 1 - sheet.lost[i] * ramp(core[i], 0.95, 0.45));
  layCoats(sheet, barePaper(), cover, sheet.silhouette, 12);
}

function paintSolid(sheet, plate) {
  const { area, pigment, seen, broad } = plate;
  const { strength, uneven, blooms, rim } = mediumOf();
  const { light = 0, bleed = 0, loose = 0, grain = 0 } = hand;
  const { turn, flow, frill, tooth, bloom, lost } = sheet;
  const near = blurred(area, seen, 3);
  const around = broad && loose ? blurred(area, seen, sheet.size / 25) : seen;
  const spread = broad && bleed ? blurred(area, seen, sheet.size * (0.03 + 0.11 * bleed)) : seen;
  const load = uneven ? Math.min(strength + (broad ? 0.1 * ramp(pigment[2], 30, 12) : 0.15 + 0.25 * ramp(pigment[2], 45, 15)), 0.95) : 1;
  const [inside, presence] = several(2, () => new Float32Array(seen.length));
  const density = fieldOf(area, (i, j) => {
    if (spread[j] < 0.004 && !seen[j]) return 0;
    const stout = ramp(around[j], 0.35, 0.55);
    // A quick brush leaves slivers of paper between colours, and skips over the tooth in the light.
    const sliver = broad ? loose * 2 * ramp(frill[i] - flow[i], 0, 0.9) * (1 - near[j]) * stout : 0;
    const skip = broad ? grain * loose * ramp(0.15 * frill[i] - turn[i] + 0.3 * tooth[i], 0.55, 1) * 1.6 * stout : 0;
    const creep = broad ? lost[i] * ramp(spread[j] * (1 + 0.25 * frill[i]), 0.01, 0.7) : 0;
    const wetness = broad ? lost[i] * ramp(spread[j], 0.15, 0.45) : 0; // a stem is too thin to melt
    const runs = creep > 0.035;
    inside[j] = runs ? 1 : (uneven ? seen[j] : seen[j] + 0.2) - sliver - skip;
    presence[j] = runs ? Math.min(seen[j] * (1 - 0.72 * wetness) + creep * (1.15 - 0.45 * seen[j]), 1) : 1;
    const modelled = uneven && broad ? 1 + light * (0.9 - 0.45 * uneven) * Math.min(turn[i] * seen[j] - 0.1, 0.2) : 1;
    const dried = 1 + (broad ? 1 : 0.4) * (0.3 * uneven * flow[i] + 0.62 * blooms * bloom[i]);
    const pooled = rim * 0.5 * (1 - near[j]) * (1 - wetness) * seen[j] * (1 + 0.6 * frill[i]);
    return presence[j] * (load * modelled * dried * (uneven ? sheet.untoned[i] : 1) + pooled);
  });
  Object.assign(plate, { inside, presence, near }); // for what is dropped into this wash
  if (hand.fill === "dabs") layCoats(area, pigment, fieldOf(area, () => 0.75), seen, 4); // so that no paper shows between
  if (uneven || grain || bleed) layColour(sheet, area, pigment, density, inside);
  else layCoats(area, pigment, density, inside, 1);
}

function paintTone(sheet, { area, pigment, seen }) {
  const { strength, uneven } = mediumOf();
  if (!uneven) return layCoats(area, pigment, seen, null, 1);
  const density = fieldOf(area, (i, j) =>
    seen[j] * (strength + 0.1) * (1 + 0.25 * uneven * sheet.flow[i] + 0.4 * (hand.light ?? 0) * Math.min(sheet.turn[i], 0)));
  layColour(sheet, area, pigment, density, null, 0.5);
}

function dropIn(sheet, { area, pigment, natural, isDyed, inside, presence, near, seen, share }) {
  // While a wash is wet, a deeper colour is dropped into its shade, and a sunnier one into its light.
  const { strength, uneven, blooms, rim } = mediumOf();
  const { turn, flow, damp, bloom, frill, lost, untoned } = sheet;
  const light = hand.light ?? 0;
  const pale = (1 - 0.55 * ramp(pigment[2], 75, 95)) * (1 - 0.3 * ramp(pigment[2], 45, 25));
  if (share > 0.02 && uneven > 0.4 && chromaOf(pigment) > 14) {
    const sunny = fieldOf(area, (i, j) => presence[j] * untoned[i] * uneven * 0.45 * ramp(-flow[i] - 0.3 * turn[i], 0, 1));
    layColour(sheet, area, brighter(pigment, pigment[0] > 70 ? 1 : 0.55), sunny, inside, 0);
  }
  const deep = fieldOf(area, (i, j) => {
    if (!presence[j]) return 0;
    const depth = light * (1 - 0.45 * uneven) * turn[i] * seen[j] + uneven * (0.6 * flow[i] + 0.06 * frill[i]) + 0.55 * blooms * bloom[i];
    // A second coat, laid when the first is dry, ends in a line of its own.
    const second = depth + 0.1 * frill[i] + 0.25 * damp[i];
    const recoated = rim * (1 - lost[i]) * ramp(second, 0.1, 0.12) * (0.13 + 0.08 * ramp(second, 0.22, 0.12));
    const pooled = rim * 0.55 * (1 - near[j]) * (1 - lost[i]) * seen[j];
    return presence[j] * pale * (0.5 + 0.5 * untoned[i]) * strength * (0.72 * ramp(depth, -0.15, 1.1) + recoated + 0.35 * sheet.shadow[i] + pooled);
  });
  layColour({ ...sheet, thin: 0.58 }, area, deeper(pigment, 0.48), deep, inside);
  if (hand.colours === "ink" && isDyed && chromaOf(natural) > 12) {
    const stain = fieldOf(area, (i, j) => presence[j] * (0.12 + 0.5 * ramp(-0.3 * turn[i] - 0.7 * flow[i], -0.5, 0.5)));
    layColour(sheet, area, [natural[0], natural[1] * 0.8, natural[2]], stain, inside, 0.5);
  }
}

function shadowOf(sheet) {
  // The shape of the shade, which has a dry edge in some places and a melted one in others.
  const { turn, frill, flow, lost, silhouette } = sheet;
  const { uneven, melts } = mediumOf();
  const light = hand.light ?? 0;
  const from = 0.56 - 0.3 * light;
  return fieldOf(sheet, i => {
    if (!light || silhouette[i] < 0.5) return 0;
    const soft = 0.03 + melts * (uneven < 0.4 ? 1 : ramp(flow[i], -0.2, 0.6));
    return (0.3 + 0.3 * light) * (1 - 0.8 * lost[i]) * ramp(turn[i] + 0.16 * uneven * frill[i], from - soft / 4, from + soft);
  });
}

function paintShade(sheet, solids) {
  // One cool glaze over all the colours ties them to one light. It is thinnest on yellows, which it muddies.
  if (!hand.light) return;
  const density = sheet.shadow.map(depth => depth * 0.42);
  for (const { area, seen, pigment } of solids) {
    const yellow = pigment[0] > 18 && pigment[0] < 75 ? ramp(chromaOf(pigment), 20, 55) : 0;
    if (yellow) fieldOf(area, (i, j) => (density[i] *= 1 - 0.65 * yellow * seen[j]));
  }
  if (hand.fill === "dabs") layDabs({ ...sheet, thin: 0.36 }, sheet, shadePigment(), density, sheet.silhouette);
  else layColour(sheet, sheet, shadePigment(), density, sheet.silhouette, 0);
}

function paintSpatter(sheet, plates) {
  // Flicks of a loaded brush, each a trail of fine drops with a few fat ones.
  const [left, top, right, bottom] = sheet.box;
  for (let flick = 0; flick < 6 * (hand.spatter ?? 0); flick++) {
    const { pigment } = plates[flick % Math.min(plates.length, 3)];
    const heading = random(360);
    const drops = several(4 + sheet.size / 22, () => {
      const [u, v] = onward([0, 0], heading + randomGaussian(0, 16), random(0.42, 0.72));
      return blotAt([u * (right - left), v * (bottom - top)], 0.6 + (1 + sheet.size / 90) * random() ** 5, undefined, 0.4);
    });
    layRings(drops, deeper(pigment, 0.15), random(0.3, 0.6));
  }
}
