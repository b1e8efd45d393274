// Shapes that clothes, games and instruments share.

function ovalSweep([x, y], wide, tall, from = 0, to = 360) {
  return traced(36, t => onward([0, 0], lerp(from, to, t), 1)).map(([u, v]) => [x + u * wide, y + v * tall]);
}

function pipingPart(role, colour, wide, ...paths) {
  // Straps, cords and tubes, which keep one width.
  return [role, colour, paths.map(path => bandAlong(curveOf(path, false), () => wide))];
}

function spunOutline(profile, tilt = 0.25) {
  // A round thing seen from a little above. `profile` is its right side, from top to bottom.
  const side = curveOf(profile, false);
  const [[lip, top], [foot, bottom]] = [side[0], side.at(-1)];
  return [
    ...ovalSweep([0, top], lip, lip * tilt, -90, 90),
    ...side,
    ...ovalSweep([0, bottom], foot, foot * tilt, 90, 270),
    ...side.map(([x, y]) => [-x, y]).reverse(),
  ];
}

function spunBands(colour, wide, tilt, ...levels) {
  // Stripes round such a thing. Each level is [y, radius].
  return pipingPart("patch", colour, wide, ...levels.map(([y, half]) => ovalSweep([0, y], half, half * tilt, 90, 270)));
}

function tiedBowParts([colour, deep], spot, scale, angle = 0) {
  const loops = [
    ...bothSides(
      curvedPart("body", colour, "4,-8! 30,-36 62,-50 78,-30 76,2 54,16 4,8!"),
      curvedPart("patch", deep, "16,3! 46,-8 74,0! 54,14"),
      limbPart("tone", deep, "10,-6,4 30,-18,5 52,-26,0"),
    ),
    curvedPart("body", colour, "-9,-12 9,-13 12,0 9,13 -9,13 -12,0"),
  ];
  return moved(loops, spot, angle, 1, scale);
}

function blossomPrint(colour, heart, spots, radius) {
  const petals = spot => several(5, k => onward(spot, k * 72 + spot[0] * 9, radius * 0.6));
  return [dotsPart(colour, spots.flatMap(petals), radius * 0.42), dotsPart(heart, spots, radius * 0.24)];
}

function silkTasselParts([colour, deep], spot, scale = 1) {
  const parts = [
    curvedPart("body", colour, "-4,8! 4,8! 8,26 11,48! 0,50 -9,48! -7,26"),
    curvedPart("line", deep, "-1,14 -4,48", "2,14 4,48"),
    ["body", colour, [blotAt([0, 4], 6)]],
    pipingPart("mark", deep, 2.5, "-5,11 5,11"),
  ];
  return moved(parts, spot, 0, 1, scale);
}

function cutStoneParts([colour, deep, light]) {
  // A brilliant, with its table at the top and its point at 0,100.
  return [
    straightPart("body", colour, "-54,-42 0,-48 54,-42 100,4 0,100 -100,4"),
    straightPart(
      "patch",
      light,
      "-54,-42 0,-48 54,-42 30,-30 -30,-30",
      "-30,-30 0,16 -60,13",
      "-60,13 -30,54 0,100 -64,38",
    ),
    straightPart(
      "patch",
      deep,
      "30,-30 100,4 60,13",
      "0,16 60,13 0,100",
      "-100,4 -60,13 -64,38",
      "-54,-42 -30,-30 -100,4",
    ),
    straightPart("patch", "#c9bce0", "30,-30 60,13 0,16", "-60,13 0,16 -22,50"),
    straightPart(
      "line",
      deep,
      "-100,4 -60,13 0,16 60,13 100,4",
      "-60,13 -30,-30 0,16 30,-30 60,13",
      "-60,13 0,100 0,16",
      "-54,-42 -30,-30 30,-30 54,-42",
    ),
  ];
}
