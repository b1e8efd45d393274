// Looking at a thing before painting it: its silhouette, its light and shade, and the paints that it needs.

function isTone({ role }) {
  return role === "tone" || role === "blush";
}

function studyOf(parts, size, eyes) {
  // At each cell, `zone` is the part that shows and `front` the one that hides outlines. `turn` is how far it
  // turns from the light. `seam` is near 1 where two parts meet, and `firm` on what is too small to paint loosely.
  const box = boundsOf(parts.flatMap(part => part.rings));
  const bleed = hand.bleed ?? 0;
  const margin = 6 + size * (0.015 + 0.085 * bleed);
  const sheet = sheetOver(
    box.map((edge, k) => edge + (k < 2 ? -margin : margin)),
    0.75 + size / 520,
    size,
  );
  const [silhouette, zone, front, turn, seam, firm] = several(6, () => new Float32Array(sheet.columns * sheet.rows));
  Object.assign(sheet, { box, margin, silhouette, zone, front, turn, seam, firm, lie: lieOf(parts, box, size) });
  parts.forEach((part, order) => {
    if (isTone(part)) studyTone(sheet, part);
    else if (!part.open) studySolid(sheet, part, order);
  });
  balanceLight(sheet);
  sheet.lost = bleed ? lostEdgesOf(sheet, eyes) : new Float32Array(turn.length);
  return sheet;
}

function lostEdgesOf(sheet, eyes) {
  // Where the paper is still damp, edges are lost and the colour runs out. It is kept dry round a face.
  const { damp, frill, left, top, cell, size } = sheet;
  const [face] = eyes;
  return fieldOf(sheet, (i, _, column, row) => {
    const lost = ramp(damp[i] + 0.1 * frill[i] + 0.85 * hand.bleed, 0.72, 1.2);
    if (!lost || !face) return lost;
    return lost * ramp(Math.hypot(left + column * cell - face[0], top + row * cell - face[1]) / size, 0.14, 0.34);
  });
}

function studyTone(sheet, part) {
  // A tone's edge is ragged in some places, and melts in others. A blush melts all round.
  const { uneven, melts } = mediumOf();
  const { silhouette, firm, frill, tooth, flow } = sheet;
  const isNarrow = part.role === "tone" && part.thickness < 1.5 + sheet.size / 70; // a stripe, or a crease
  const reach = isNarrow ? 0 : Math.min(part.thickness * 0.9, sheet.size / 9);
  const area = (part.area = areaOf(sheet, part.box, 4 + reach));
  const sharp = coverOf(area, part.rings);
  const soft = uneven && reach > 1.5 ? blurred(area, sharp, reach) : sharp;
  part.cover = fieldOf(area, (i, j) => {
    if (soft === sharp || !soft[j] || part.role === "blush") return soft[j] * silhouette[i];
    const ragged = ramp(0.7 * soft[j] + 0.3 * sharp[j] + uneven * (0.2 * frill[i] + 0.08 * tooth[i]), 0.42, 0.54);
    return (ragged + (soft[j] - ragged) * ramp(flow[i] + melts, 0.2, 0.9)) * silhouette[i];
  });
  if (isNarrow) eachCell(area, (i, j) => (firm[i] = Math.max(firm[i], 0.6 * sharp[j])));
}

function studySolid(sheet, part, order) {
  const { silhouette, zone, front, seam, firm, size } = sheet;
  const [isBody, isPatch] = [part.role === "body", part.role === "patch"];
  const round = isBody || (isPatch && part.thickness > size / 40) ? constrain(part.thickness * 0.9, 2, size / 5) : 0;
  const area = (part.area = areaOf(sheet, part.box, 4 + round));
  const cover = (part.cover = coverOf(area, part.rings));
  const near = blurred(area, cover, 3);
  if (isPatch && part.thickness > 4) roughen(sheet, area, cover, near);
  const small = part.role === "mark" ? 1 : ramp(part.thickness, 3 + size / 45, 1.5 + size / 150);
  const corner = part.rings[0]?.[0] ?? [0, 0];
  part.beneath = fieldAt(sheet, silhouette, corner) ? fieldAt(sheet, zone, corner) : order;
  if (round) modelBody(sheet, part, round, isBody ? 1 : 0.45);
  eachCell(area, (i, j) => {
    if (!near[j]) return;
    seam[i] = Math.max(seam[i] * (1 - cover[j]), 4 * near[j] * (1 - near[j]));
    firm[i] = Math.max(firm[i] * (1 - cover[j]), small * Math.min(2 * cover[j], 1));
    silhouette[i] = Math.min(silhouette[i] + cover[j], 1);
    if (cover[j] > 0.5 || (cover[j] && silhouette[i] <= 0.5)) zone[i] = order;
    // A patch hides the outlines that cross it, but not one that it only touches.
    if (isBody ? cover[j] > 0.5 : isPatch && near[j] > 0.97) front[i] = order;
  });
}

function roughen({ frill, tooth }, area, cover, near) {
  // The edge of a patch is as the brush left it.
  const rough = mediumOf().uneven * (0.4 + (hand.loose ?? 0));
  eachCell(area, (i, j) => {
    if (near[j] < 0.01 || near[j] > 0.99) return;
    cover[j] = ramp(near[j] + rough * (0.3 * frill[i] + 0.12 * tooth[i]), 0.25, 0.75);
  });
}

function modelBody({ turn }, part, round, relief) {
  // A blurred outline is a fair guess at a rounded form. The light comes from the upper left.
  const { area, cover, box } = part;
  const swell = (part.swell = blurred(area, cover, round));
  const toLight = -Math.max(1, Math.round(round / area.cell / 3)) * (area.columns + 1);
  const span = (box[2] - box[0] + box[3] - box[1]) / area.cell + 1;
  const middle = (area.columns + area.rows) / 2;
  eachCell(area, (i, j, column, row) => {
    const lit = j + toLight < 0 ? 0 : swell[j + toLight];
    const unlit = j - toLight < swell.length ? swell[j - toLight] : 0;
    const own = 0.85 * (lit - unlit) + 0.35 * (1 - swell[j]) + (1.3 * (column + row - middle)) / span;
    const overshadowed = turn[i] + 0.95 * relief ** 2 * lit * (1 - Math.max(turn[i], 0));
    turn[i] = overshadowed + (own - overshadowed) * cover[j] * relief;
  });
}

function balanceLight(sheet) {
  // Whatever a thing's shape, about half of it is lit, and its side towards the light is the lighter.
  const { turn, silhouette, columns, rows } = sheet;
  let [cells, sum, squares] = [1, 0, 0.1];
  eachCell(sheet, (i, _, column, row) => {
    turn[i] += (0.4 * (column + row)) / (columns + rows);
    cells += silhouette[i];
    sum += silhouette[i] * turn[i];
    squares += silhouette[i] * turn[i] ** 2;
  });
  const mean = sum / cells;
  const scale = 0.42 / Math.sqrt(squares / cells - mean ** 2);
  eachCell(sheet, i => (turn[i] = silhouette[i] ? (turn[i] - mean) * scale : 0));
  sheet.share = (cells * sheet.cell ** 2) / sheet.size ** 2;
}

function lieOf(parts, [left, top, right, bottom], size) {
  // The way that the nearest outlines run, on a coarse grid. Angles are doubled, so that opposite ways agree.
  const grid = gridOver([left - size / 8, top - size / 8, right + size / 8, bottom + size / 8], size / 44);
  const [cosines, sines] = several(2, () => new Float32Array(grid.columns * grid.rows));
  for (const ring of parts.filter(part => part.role !== "mark").flatMap(part => part.rings)) {
    for (let k = 1; k < ring.length; k++) {
      const [u, v] = [ring[k][0] - ring[k - 1][0], ring[k][1] - ring[k - 1][1]];
      const length = Math.hypot(u, v) || 1;
      cosines[cellAt(grid, ring[k])] += (u * u - v * v) / length;
      sines[cellAt(grid, ring[k])] += (2 * u * v) / length;
    }
  }
  const spread = field => {
    const [near, far] = [size / 12, size / 3].map(radius => blurred(grid, field, radius));
    return near.map((value, k) => value + 1.5 * far[k]);
  };
  return { grid, cosines: spread(cosines), sines: spread(sines) };
}
