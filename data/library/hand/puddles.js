// A puddle is one loose area of thin colour.

function wash({ x = 0, y = 0, size = 300, colour, seed = 0 } = {}) {
  // A puddle of colour, to put behind something.
  reseed(seed);
  push();
  translate(x, y);
  paintPuddle([blotAt([0, 0], size / 2, size * 0.46, mediumOf().uneven ? 0.55 : 0)], washPigment(colour), 0.5);
  pop();
}

function washPigment(colour) {
  return harmonised(pigmentOf(colour ?? palette.wash ?? "#7fa8c9"));
}

function paintPuddle(
  rings,
  pigment,
  strength,
  { fades = 0.6, level = false, cell = 2.9, second = true, vary = 1 } = {},
) {
  // A broad area of thin colour in the hand's fill. `fades` is how much of its edge melts into the paper.
  // A `level` one is brushed from side to side. `second` drops in a neighbouring hue. Less `vary` makes it even.
  const { uneven, blooms, rim } = mediumOf();
  if (!uneven) return layRings(rings, pigment, strength * 0.8);
  const box = boundsOf(rings);
  const [wide, tall] = [box[2] - box[0], box[3] - box[1]];
  const reach = Math.min(wide, tall) / 7;
  const sheet = sheetOver(
    box.map((edge, k) => edge + (k < 2 ? -reach - 4 : reach + 4)),
    cell,
    Math.max(wide, tall, 60) * 0.8,
  );
  Object.assign(sheet, { level, dabOpacity: 0.38 });
  const { frill, flow, damp, bloom, tooth } = sheet;
  const depth = blurred(sheet, coverOf(sheet, rings), reach);
  const streaks = level ? mottleOf(sheet, [5, 2.5], 0.5, 14) : frill;
  const ragged = fieldOf(
    sheet,
    i => depth[i] + (level ? 0.3 : 0.06) * streaks[i] + 0.035 * (hand.grain ?? 0) * tooth[i],
  );
  const dry = hand.fill === "pencil" || hand.fill === "dabs" || hand.fill === "glaze";
  const body = fieldOf(sheet, i => {
    const melted = dry ? 1 : ramp(damp[i], 0.6 - 1.3 * fades, 1.1 - 1.3 * fades);
    const pooled = rim * 0.55 * ramp(ragged[i], 0.6, 0.5);
    return (1 - melted) * (1 + pooled) + melted * ramp(ragged[i], 0.48, 1.04);
  });
  const density = fieldOf(
    sheet,
    i => strength * body[i] * (0.72 + vary * ((0.2 + 0.24 * uneven) * flow[i] + 0.5 * blooms * bloom[i])),
  );
  const dabbed = hand.fill === "dabs";
  const weight = { dabs: 1.4, pencil: 0.7 }[hand.fill] ?? 1;
  if (dabbed)
    layCoats(
      sheet,
      pigment,
      density.map(value => value * 0.6),
      ragged,
      6,
    );
  layColour(
    sheet,
    sheet,
    pigment,
    density.map(value => value * weight),
    ragged,
    0.6,
  );
  if (!second || chromaOf(pigment) < 9) return;
  const neighbour = [pigment[0] + (pigment[0] < 90 ? -26 : random([-36, 52])), pigment[1] * 0.9, pigment[2] + 4];
  const dropped = fieldOf(sheet, i => strength * body[i] * 0.75 * ramp(-flow[i] + 0.5 * bloom[i] * blooms, -0.15, 0.9));
  layColour(sheet, sheet, neighbour, dropped, ragged, 0.3);
  // Warm touches among cool ones make broken colour shimmer.
  const glints = dabbed && fieldOf(sheet, i => strength * body[i] * ramp(damp[i], -0.3, 0.9));
  if (dabbed) layDabs({ ...sheet, dabOpacity: 0.55 }, sheet, harmonised([28, 85, 86]), glints, ragged);
}
