// Choosing a few paints for a thing, so that each of its colours is a stronger or weaker wash of one of them.

function colouredParts(parts, dyed, asked) {
  const known = new Map();
  // An ink painting keeps only the thing's main colour, or its other colours if that one is a grey.
  const isGrey = !asked && chromaOf(pigmentOf(dyed[0] ?? "#888888")) < 12;
  for (const { colour } of parts) {
    if (known.has(colour)) continue;
    const isDyed = dyed.includes(colour);
    const natural =
      asked && isDyed ? redyed(pigmentOf(colour), pigmentOf(dyed[0]), pigmentOf(asked)) : pigmentOf(colour);
    known.set(colour, isDyed || isGrey ? stained(natural, asked) : harmonised(natural));
  }
  return parts.map(part => ({ ...part, pigment: known.get(part.colour) }));
}

function stained(natural, asked) {
  if (hand.colours !== "ink" || chromaOf(natural) < 12) return harmonised(natural);
  const { own, purest } = paintBoxAt(natural[0]);
  return [own, Math.min(natural[1], purest) * (asked ? 1 : 0.85), natural[2]];
}

function paintsOf(sheet, parts) {
  // Each paint has the colour that it was chosen for, its `tube` colour, and its `share` of the thing's square.
  // `seen` is where it lies, `density` how strongly, and `lean` whether a part is sunnier or shadier than the rest.
  const filled = parts.filter(part => !part.open);
  findWhatShows(sheet, filled);
  const shares = new Map();
  for (const { pigment, share } of filled) shares.set(pigment, (shares.get(pigment) ?? 0) + share);
  const paints = [];
  for (const [pigment, share] of [...shares].sort((a, b) => b[1] - a[1])) {
    const members = filled.filter(part => part.pigment === pigment);
    const { paint, density } = washFor(pigment, share, members.every(isTone), paints);
    for (const part of members) Object.assign(part, { paint, density });
    paint.share += share;
  }
  for (const paint of paints) spreadPaint(sheet, paint, filled.filter(part => part.paint === paint));
  return paints.sort((a, b) => b.share - a.share);
}

function findWhatShows(sheet, parts) {
  const unfilled = new Float32Array(sheet.columns * sheet.rows).fill(1);
  for (const part of parts.toReversed()) {
    const [cover, tone] = [part.cover, isTone(part)];
    let cells = 0;
    part.seen = fieldOf(part.area, (i, j) => {
      const seen = tone || cover[j] === 1 ? cover[j] * unfilled[i] : Math.min(cover[j], unfilled[i]);
      unfilled[i] -= seen;
      cells += seen;
      return seen;
    });
    part.share = (cells * sheet.cell ** 2) / sheet.size ** 2;
  }
}

function washFor(pigment, share, isShading, paints) {
  // A paint that is already out will do if it comes near enough. It must come nearer for a large area.
  const isFlat = !mediumOf().uneven;
  const tolerance = isShading ? 0.16 : paints.length > 5 ? 0.24 : share > 0.02 ? 0.09 : 0.13;
  const isWhite = pigment[2] > 88 && chromaOf(pigment) < 10 && !isShading;
  const usable = isFlat ? [] : paints.filter(paint => !isWhite || share < 0.02 || chromaOf(paint.pigment) < 12);
  const washes = usable.map(paint => ({ paint, ...nearestTint(paint.tints, pigment) }));
  const [best] = washes.sort((a, b) => a.error - a.paint.share / 8 - (b.error - b.paint.share / 8));
  if (best?.error < tolerance) return best;
  const tube = isFlat ? pigment : fromTheTube(pigment);
  const paint = { pigment, tube, tints: tintsOf(tube), share: 0 };
  paints.push(paint);
  return { paint, density: isFlat ? 1 : nearestTint(paint.tints, pigment).density };
}

function spreadPaint(sheet, paint, parts) {
  const { uneven } = mediumOf();
  const [seen, density, lean] = several(3, () => new Float32Array(sheet.columns * sheet.rows));
  for (const part of parts) {
    // The brush is filled afresh for each part, and never quite alike.
    const fresh = isTone(part) ? 0 : uneven * ramp(part.share, 0.2, 0.05);
    const [load, sunny, shows] = [part.density * (1 + fresh * random(-0.14, 0.14)), fresh * random(-1, 1), part.seen];
    eachCell(part.area, (i, j) => {
      seen[i] += shows[j];
      density[i] += shows[j] * load;
      lean[i] += shows[j] * sunny;
    });
  }
  const isBroad = paint.share > 0.012;
  const margin = isBroad ? sheet.margin + sheet.size * 0.04 * uneven : 5;
  const area = areaOf(sheet, boundsOf(parts.flatMap(part => part.rings)), margin);
  const [ownSeen, ownDensity, ownLean] = [seen, density, lean].map(field => fieldOf(area, i => field[i]));
  Object.assign(paint, { area, isBroad, seen: ownSeen, density: ownDensity, lean: ownLean });
}
