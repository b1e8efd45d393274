// Baking, puddings and sweets.

function baguette(at) {
  const dyed = ["#d8984c", "#a05c2c", "#f0c880"];
  paintThing(at, () => {
    const slashes = [-96, -54, -12, 30, 70].map(x => bladeOf([x, 3], 62, 42, 6, { bend: 24 }));
    const parts = plumpParts(
      dyed,
      "-128,4 -112,-15 -50,-21 40,-21 108,-16 128,0 112,17 40,22 -50,22 -110,19",
      ["patch", "#f6e4b8", slashes.map(slash => slash.ring)],
      ["line", dyed[1], slashes.map(slash => traced(10, t => slash.at(t, -1)))],
      grainsPart("#f6e4b8", "-100,6 100,4 0,18", 26, 2.4, 1.6),
    );
    return restingFood(dyed, moved(parts, [0, 0], random(-16, -11)));
  });
}

function pretzel(at) {
  const dyed = ["#b0642c", "#743818", "#dc9c54"];
  paintThing(at, () => {
    const rope =
      `52,48,15 24,16,15 0,-16,16 -24,-50,17 -64,-58,19 -90,-20,22 -74,26,28 0,58,35 74,26,28 90,-20,22
       64,-58,19 24,-50,17 0,-16,16`;
    const path = curveOf(rope, false);
    const salted = several(34, () => onward(pointAlong(path, random(0.1, 0.95)), random(360), 4));
    const parts = [
      limbPart("body", dyed[0], rope),
      limbPart("blush", dyed[1], "-70,42,4 0,70,12 76,38,8"),
      limbPart("tone", dyed[2], "-34,-58,1 -66,-60,6 -90,-26,1", "30,-56,1 62,-62,6 86,-36,1"),
      limbPart("patch", "#f2dcac", "-42,48,0 0,58,11 42,48,0"),
      limbPart("body", dyed[0], "14,-37,17 0,-16,17 -24,14,15 -56,42,17", "24,16,15 56,42,17"),
      morselsPart("mark", "#fbf8f0", salted, 2),
    ];
    return restingFood(dyed, moved(parts, [0, 0], -4, 0.78));
  });
}

function ringBunParts(colours, ...topping) {
  // The hole shows the far side of its own wall.
  return [
    ...plumpParts(colours, "0,-56 62,-44 92,-4 80,38 0,62 -80,38 -92,-4 -62,-44", ...topping),
    curvedPart("patch", colours[1], "-29,-12! -18,-25 0,-28 18,-25 29,-12! 0,-3"),
    curvedPart("patch", "#5c3824", "-19,-8! 0,-16 19,-8! 0,-3"),
  ];
}

function bagel(at) {
  const dyed = ["#d89c50", "#a8642c", "#f0cc88"];
  paintThing(at, () => {
    const crown = dishOval([0, -8], 70, 36);
    const seeds = [
      grainsPart("#fbf0d4", crown, 80, 5.5, 2.8),
      morselsPart("mark", "#48383c", strewnIn(crown, 40), 1.1),
    ];
    const filling = limbPart("body", "#fbf8f0", "-90,8,6 -66,42,11 0,60,13 66,42,11 90,8,6");
    return restingFood(dyed, [
      ...plumpParts(dyed, dishOval([0, 30], 90, 54)),
      filling,
      ...moved(ringBunParts(dyed, ...seeds), [0, -2], 0, 0.92),
    ]);
  });
}

function waffle(at) {
  const dyed = ["#ecbc68", "#b87430", "#d49444"];
  paintThing(at, () => {
    const lay = ([u, v]) => [u * 0.95 - v * 0.5, u * 0.24 + v * 0.46];
    const square = (u, v, half) => [
      [u - half, v - half],
      [u + half, v - half],
      [u + half, v + half],
      [u - half, v + half],
    ];
    const pits = (by, half) => several(16, k => square((k % 4) * 28 - 42 + by, (k >> 2) * 28 - 42 + by, half).map(lay));
    return restingFood(dyed, [
      ...servingPlate(16, 116, 0.44),
      ...slabParts(
        dyed[2],
        dyed[0],
        rounded(cutShort([...square(0, 0, 62), [-62, -62]], 30).slice(0, -1), true, 2).map(lay),
        16,
      ),
      ["patch", dyed[1], pits(0, 10)],
      ["patch", dyed[2], pits(3, 7)],
      garnishPart("#5c9450", [66, 36], 22, 30, 85),
      ...pointsOf("62,40 42,50").map(spot => ["body", "#cc3850", [crimpedOval(spot, 12, 11, 9, 0.15)]]),
      ...slabParts(dyed[0], "#fbeca4", pointsOf("-16,-10 0,-17 18,-11 2,-3"), 8),
    ]);
  });
}

function cookie(at) {
  const dyed = ["#dcac68", "#b07838", "#f0d49c"];
  paintThing(at, () => {
    const chips = pointsOf("-54,-8 -28,-30 8,-34 -16,-4 22,-8 -40,22 -2,26 36,24 62,10");
    const edge =
      "0,-52 34,-48! 36,-34 48,-28! 54,-17 68,-16! 74,-8 86,-6! 76,26 36,48 -14,52 -62,36 -86,2 -72,-30 -38,-47";
    return restingFood(dyed, [
      ["body", dyed[1], [slabSide(edge, 11)]],
      ...plumpParts(
        dyed,
        edge,
        ["vein", dyed[1], chips.map(([x, y]) => arcFrom([x + 6, y + 10], random(60, 120), 18, 70, 4))],
      ),
      ["patch", "#54321f", chips.map(chip => several(5, k => onward(chip, k * 72 + random(30), random(5, 10))))],
      morselsPart("body", dyed[0], "88,48 100,38 76,60", 4, 3),
    ]);
  });
}

function pie(at) {
  const dyed = ["#a82c44", "#701c34"];
  paintThing(at, () => {
    const strip = (way, by) => {
      const half = Math.sqrt(86 ** 2 - by ** 2);
      return moved([["body", "#ecc078", [bandAlong([[-half, by], [0, by], [half, by]], () => 15)]]], [0, 0], way);
    };
    const lattice = [-54, -18, 18, 54].flatMap(by => [...strip(35, by), ...strip(125, by)]);
    const domed = ([x, y]) => [x, y * 0.44 - 12 * (1 - (x * x + y * y) / 86 ** 2)];
    return restingFood(dyed, [
      ...plumpParts(
        ["#a8c0d0", "#6c8cac", "#dce8ec"],
        [...dishOval([0, 0], 98, 40, 270, 450), ...dishOval([0, 34], 82, 36, 90, 270)],
      ),
      ...slabParts("#b87838", "#e0a858", crimpedOval([0, 0], 104, 47, 24, 0.07), 6),
      ...plumpParts([dyed[0], dyed[1], dyed[0]], dishOval([0, -1], 84, 37)),
      ...mapped(lattice, domed),
    ]);
  });
}

function chocolate(at) {
  const dyed = ["#643824", "#48281c", "#84502f"];
  paintThing(at, () => {
    const lay = ([u, v]) => [u * 0.95 + v * 0.55, v * 0.6 - u * 0.24];
    const block = (u, v, long, wide) => [[u, v], [u + long, v], [u + long, v + wide], [u, v + wide]].map(lay);
    const piece = (u, v) => slabParts(dyed[1], dyed[2], block(u, v, 23, 21), 4);
    return restingFood(dyed, [
      ...slabParts(dyed[1], dyed[0], block(-96, -42, 180, 86), 9),
      ...several(9, k => piece(-32 - (k % 3) * 30, Math.floor(k / 3) * 28 - 42)).flat(),
      ...slabParts(
        "#a88438",
        "#e8cc7c",
        pointsOf("-22,-48 20,-45 20,46 -24,48 -12,30 -26,14 -14,-4 -28,-22 -14,-34").map(lay),
        10,
      ),
      ...slabParts("#80203c", "#b83440", block(4, -47, 94, 93), 12),
      ["patch", "#e8cc7c", [block(14, -47, 4, 93), block(84, -47, 4, 93), dishOval([51, 0], 19, 27).map(lay)]],
    ]);
  });
}

function candy(at) {
  const dyed = ["#e0506c", "#a82c50", "#f4a4b0"];
  paintThing(at, () => {
    const twist = bothSides(
      curvedPart("body", dyed[2], "42,-7! 62,-14 88,-36! 92,-20 100,-10! 95,4 100,18! 90,24 86,36! 62,14 42,7!"),
      curvedPart("vein", dyed[1], "50,-3 70,-12 88,-24", "50,0 94,-2", "50,3 70,10 88,22"),
    );
    const stripes = [-32, -6, 20].map(x => `${x + 14},-36,7 ${x + 10},0,11 ${x - 4},36,7`);
    const middle = plumpParts(dyed, blotAt([0, 0], 52, 35, 0.04), limbPart("patch", "#fbf0e4", ...stripes));
    return restingFood(dyed, moved([...twist, ...middle], [0, 0], random(-7, 7)));
  });
}

function lollipop(at) {
  const dyed = ["#e45070", "#b03058"];
  paintThing(at, () => {
    const swirl = (colour, start) => [
      "patch",
      colour,
      [bandAlong(traced(70, t => onward([0, 0], start + 620 * t, 56 * t)), t => 4 + 8 * Math.sin(Math.PI * t ** 1.6))],
    ];
    const disc = [
      ["body", "#fbf0e0", [blotAt([0, 0], 58, 58, 0)]],
      swirl(dyed[0], 0),
      swirl("#f4c050", 120),
      swirl("#68b8b8", 240),
    ];
    return restingFood(dyed, [
      limbPart("body", "#e4cca0", "-40,22,7 -150,62,7"),
      ["body", dyed[1], [slabSide(dishOval([0, 0], 58, 46), 11)]],
      ...moved(disc, [0, 0], 0, 0.79),
      curvedPart("body", dyed[0], "-66,32! -88,12 -70,6", "-66,32! -46,54 -64,60", "-66,32! -92,30! -88,37!"),
    ]);
  });
}

function custard(at) {
  const dyed = ["#f6d880", "#dca848", "#fbf0bc"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...servingPlate(20, 108),
      ["patch", "#c07828", [blotAt([0, 22], 80, 27, 0.2)]],
      ...plumpParts(dyed, "-44,-48! 0,-60 44,-48! 54,-14 62,18! 36,34 0,38 -36,34 -62,18! -54,-14"),
      curvedPart(
        "body",
        "#9c501c",
        "-45,-50 0,-64 45,-50 48,-34 36,-28 32,-8 24,-10 20,-27 -6,-27 -14,-16 -22,-28 -46,-34",
      ),
      limbPart("tone", "#c07828", "-36,-48,1 -18,-39,6 16,-38,1"),
      ...plumpParts(["#f8f4ea", "#cfd2da", "#f8f4ea"], "-20,-52 -14,-64! -8,-72 6,-74 14,-64! 20,-52 0,-46"),
      ["body", "#c42c40", [blotAt([0, -79], 9)]],
    ]),
  );
}

function sundae(at) {
  const dyed = ["#f0a4b0", "#d8708c", "#fbd8d4"];
  paintThing(at, () => {
    const creams = ["#f8ecc8", "#e0c490", "#f8f4ea"];
    const flutes = [-44, -16, 16, 44].map(x => `${x},18 ${x * 0.75},48 ${x * 0.15},78`);
    return restingFood(dyed, [
      ...glassStemParts(82, 118, 38),
      limbPart("body", "#d8a458", "26,-30,11 62,-92,12"),
      ...glassOfParts("64,0 54,22 40,58 8,84", dyed, 8, 78, curvedPart("vein", "#f8f4ea", ...flutes)),
      ...plumpParts(creams, blotAt([0, -48], 32, 30, 0.15)),
      curvedPart("patch", "#6c3c28", "-28,-62 0,-79 28,-62 24,-50 14,-58 8,-42 0,-44 -4,-58 -16,-48"),
      ...plumpParts([creams[0], creams[1], creams[0]], "2,8 0,-18 26,-38 52,-24 60,2 44,9 24,13"),
      ...plumpParts(dyed, "-60,2 -52,-26 -24,-38 2,-20 8,8 -8,14 -24,10 -42,10"),
      curvedPart("line", "#6c3c28", "0,-92 3,-106 12,-114"),
      ["body", "#c42c40", [blotAt([0, -85], 10)]],
    ]);
  });
}

function moonCake(at) {
  const dyed = ["#d08c40", "#98541f", "#ecbc6c"];
  paintThing(at, () => {
    const petals = several(
      8,
      k => bladeOf(onward([0, 0], k * 45, 12), k * 45, 40, 11, { belly: 1.4, point: 0.7 }).ring,
    );
    const stamp = [
      ["patch", dyed[1], [crimpedOval([0, 0], 64, 64, 12, 0.08)]],
      ["body", dyed[2], [...petals, blotAt([0, 0], 8)]],
    ];
    const grooves = several(5, k => onward([0, 0], 120 + k * 30, 72)).map(
      ([x, y]) => `${x},${y * 0.54 + 2},4 ${x},${y * 0.54 + 42},3`,
    );
    return restingFood(dyed, [
      ["body", dyed[2], [crimpedOval([0, 0], 82, 44, 12, 0.12).map(([x, y]) => [x, y > 0 ? y + 42 : y])]],
      ["body", dyed[0], [crimpedOval([0, 0], 82, 44, 12, 0.12)]],
      limbPart("tone", dyed[1], ...grooves),
      ...moved(stamp, [0, 0], 0, 0.52),
    ]);
  });
}

function dango(at) {
  const dyed = ["#f0a8b8", "#d87c98", "#fbdce0"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...slabParts("#343c50", "#586884", "-92,6! 76,-32! 112,14! -60,58!", 7),
      limbPart("body", "#d8b878", "-128,36,5 84,-22,3.4"),
      ...plumpParts(dyed, blotAt([52, -14], 27, 26)),
      ...plumpParts(["#fbf4e4", "#d8ccbc", "#fbf4e4"], blotAt([6, -2], 28, 27)),
      ...plumpParts(["#a0bc74", "#6c9050", "#d4e0a8"], blotAt([-41, 10], 28, 27)),
    ]),
  );
}
