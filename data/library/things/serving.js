// Shapes that food and drink share. The table is seen from a little above, and a dish is about 200 across.

function restingFood(dyed, parts) {
  return { rests: "ground", dyed, parts: varied(parts, 7) };
}

function dishOval([x, y], wide, tall, from = 0, to = 360) {
  // A level circle. Its near side runs from 90 to 270.
  return traced(40, t => onward([0, 0], lerp(from, to, t), 1)).map(([u, v]) => [x + u * wide, y + v * tall]);
}

function crimpedOval([x, y], wide, tall, count, bite) {
  const reach = t => 1 - bite + bite * Math.abs(Math.sin(Math.PI * count * t));
  const ring = several(count * 6, k => onward([0, 0], (60 * k) / count, reach(k / count / 6)));
  return ring.map(([u, v]) => [x + u * wide, y + v * tall]);
}

function plumpParts([colour, deep, light], outline, ...markings) {
  // A rounded body, deeper below and lit above.
  const ring = curveOf(outline);
  const [left, top, right, bottom] = boundsOf([ring]);
  const spot = (u, v, wide, tall) =>
    blotAt([lerp(left, right, u), lerp(top, bottom, v)], (right - left) * wide, (bottom - top) * tall, 0.3);
  const [shade, lit] = [spot(0.68, 0.86, 0.4, 0.2), spot(0.36, 0.28, 0.18, 0.11)];
  return bodyWith(colour, ring, ["blush", deep, [shade]], ["blush", light, [lit]], ...markings);
}

function slabSide(outline, thick) {
  // The outline of something flat, with its near edges let down.
  const ring = curveOf(outline);
  const way = Math.sign(measured([...ring, ring[0]]).area);
  return ring.flatMap((to, k) => {
    const from = ring.at(k - 1);
    const drop = (to[0] - from[0]) * way < 0 ? thick : 0;
    return [from, to].map(([x, y]) => [x, y + drop]);
  });
}

function slabParts(side, face, outline, thick, ...markings) {
  return [["body", side, [slabSide(outline, thick)]], ...bodyWith(face, outline, ...markings)];
}

function morselsPart(role, colour, centres, wide, tall = wide) {
  const spots = typeof centres === "string" ? pointsOf(centres) : centres;
  return [role, colour, spots.map(spot => blotAt(spot, wide * random(0.8, 1.15), tall * random(0.8, 1.15), 0.4))];
}

function grainsPart(colour, outline, count, long = 6, wide = 2.4) {
  return ["mark", colour, strewnIn(outline, count).map(spot => flickAt(spot, random(40, 140), long, wide))];
}

function frillPart(colour, middle, wide) {
  // The edge of a salad leaf.
  const path = evenly(curveOf(middle, false), 2);
  const waver = waverOf(0.3);
  return ["body", colour, [bandAlong(path, () => wide, (_, k) => 0.26 * wide * Math.sin(k * 0.6) * waver(k))]];
}

function garnishPart(colour, root, long, ...headings) {
  return ["body", colour, headings.map(way => bladeOf(root, way, long, long * 0.27, { bend: random(-25, 25) }).ring)];
}

function servingPlate(y, wide, squash = 0.38) {
  return [
    ...slabParts("#cfd2da", "#f8f4ea", dishOval([0, y], wide, wide * squash), 5),
    ["tone", "#cfd2da", [dishOval([5, y + 2], wide * 0.74, wide * squash * 0.7)]],
    ["mark", "#4a74b0", [bandAlong(dishOval([0, y], wide * 0.93, wide * squash * 0.91), () => 2.2)]],
  ];
}

function servingBowl([colour, deep, light], tall, filling, ...markings) {
  // The filling is drawn inside a rim 200 across and 76 deep, and may rise above it.
  const belly = curveOf(
    `-100,0 -88,${tall * 0.5} -48,${tall * 0.92} 0,${tall} 48,${tall * 0.92} 88,${tall * 0.5} 100,0`,
    false,
  );
  const rim = dishOval([0, 0], 100, 38, 90, 270);
  return [
    ["body", deep, [slabSide(dishOval([0, tall - 14], 42, 12), 12)]],
    ["body", light, [dishOval([0, 0], 100, 38)]],
    ...filling,
    ...bodyWith(
      colour,
      [...rim, ...belly],
      limbPart("blush", deep, `96,22,4 66,${tall * 0.72},24 -10,${tall},8`),
      ...markings,
    ),
    ["mark", light, [bandAlong(dishOval([0, 0], 99, 38, 90, 270), () => 3.4)]],
  ];
}

function citrusWheel(rind, flesh, middle, radius, squash = 1) {
  const spokes = several(8, k => bandAlong([[0, 0], onward([0, 0], k * 45 + 10, radius * 0.8)], () => radius / 16));
  const parts = [
    ["body", rind, [blotAt([0, 0], radius, radius, 0)]],
    ["patch", "#f8f4ea", [blotAt([0, 0], radius * 0.86, radius * 0.86, 0)]],
    ["patch", flesh, [blotAt([0, 0], radius * 0.76, radius * 0.76, 0)]],
    ["mark", "#f8f4ea", spokes],
  ];
  return moved(parts, middle, 0, squash);
}

function glassOfParts(profile, [colour, deep, light], from, to, ...inside) {
  // `profile` is the right side of a glass, from lip to foot. It is filled between the levels `from` and `to`.
  const side = curveOf(profile, false);
  const turned = half => {
    const [[lip, top], [foot, bottom]] = [half[0], half.at(-1)];
    const left = half.map(([x, y]) => [-x, y]).reverse();
    const [base, mouth] = [
      dishOval([0, bottom], foot, foot * 0.22, 90, 270),
      dishOval([0, top], lip, lip * 0.22, -90, 90),
    ];
    return [...half, ...base, ...left, ...mouth];
  };
  const wet = side.filter(([, y]) => y >= from && y <= to).map(([x, y]) => [x - 2.5, y]);
  const stripe = (share, wide) =>
    bandAlong(wet.map(([x, y]) => [x * share, y]), (t, k) => wide * wet[k][0] * Math.sin(Math.PI * t));
  const [[lip, top], [brim, level]] = [side[0], wet[0]];
  return [
    ["body", "#dfe8ec", [turned(side)]],
    ...bodyWith(colour, turned(wet), ["blush", deep, [stripe(0.72, 0.5)]], ["blush", light, [stripe(-0.25, 0.4)]]),
    ["patch", light, [dishOval([0, level], brim, brim * 0.22)]],
    ...inside,
    ["mark", "#f8f4ea", [stripe(-0.72, 0.1)]],
    ["line", "#94a8b8", [dishOval([0, top], lip, lip * 0.22)]],
  ];
}

function glassStemParts(top, bottom, wide) {
  return [
    ...slabParts("#94a8b8", "#dfe8ec", dishOval([0, bottom], wide, wide * 0.24), 2.5),
    limbPart("body", "#dfe8ec", `0,${top - 6},15 0,${top + 8},7 0,${bottom - 12},6 0,${bottom},16`),
  ];
}
