// Balls, bats and other things to play with.

function ballViewOf(turn, tip) {
  // Takes a direction from a ball's middle to its skin, as [x, y, nearness]. The far side is put on the rim.
  const spun = (a, b, angle) => [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  return ([x, y, z]) => {
    const [across, depth] = spun(x, z, turn);
    const [down, near] = spun(y, depth, tip);
    const reach = Math.hypot(across, down, Math.max(near, 0)) / 100;
    return [across / reach, down / reach, near];
  };
}

function nearSideRuns(path) {
  const runs = [[]];
  for (const [x, y, near] of path) near > 0 ? runs.at(-1).push([x, y]) : runs.push([]);
  return runs.filter(run => run.length > 1);
}

function ballSkinParts([colour, deep, light]) {
  return [
    ["body", colour, [ovalSweep([0, 0], 100, 100)]],
    limbPart("blush", deep, "84,-42,2 78,30,28 30,78,30 -48,80,2"),
    ["blush", light, [blotAt([-34, -40], 30, 24)]],
  ];
}

function football(at) {
  const dyed = ["#f3eee2", "#c0c0cc", "#fcfaf4"];
  paintThing(at, () => {
    // The dark panels lie at the twelve corners of an icosahedron, and reach a third of the way along its edges.
    const view = ballViewOf(random(0.3, 0.6), random(0.1, 0.3));
    const corners = [-1, 1].flatMap(a => [-1.618, 1.618].flatMap(b => [[0, a, b], [a, b, 0], [b, 0, a]]));
    const beside = corner => corners.filter(
      other => other !== corner && Math.hypot(...other.map((v, k) => v - corner[k])) < 2.1,
    );
    const toward = (from, to, t) => from.map((v, k) => lerp(v, to[k], t));
    const panel = corner => {
      const bearing = other => headingOf(view(corner), view(toward(corner, other, 0.02)));
      const tips = beside(corner).sort((a, b) => bearing(a) - bearing(b)).map(other => toward(corner, other, 1 / 3));
      return tips.flatMap((tip, k) => traced(5, t => view(toward(tips.at(k - 1), tip, t)).slice(0, 2)));
    };
    const seams = corners.flatMap(
      corner => beside(corner).map(other => traced(4, t => view(toward(corner, other, (2 + t) / 6)))),
    );
    const parts = [
      ...ballSkinParts(dyed),
      ["patch", "#383c4c", corners.filter(corner => view(corner)[2] > 0).map(panel)],
      pipingPart("mark", "#747484", 1.8, ...seams.flatMap(nearSideRuns)),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function baseball(at) {
  const dyed = ["#f3ead6", "#c8b8a0", "#fcf8f0"];
  paintThing(at, () => {
    const seams = [
      `-58,-81 ${random(-34, -28)},-36 -34,24 -70,70`,
      "68,-72 40,-30 38,36 62,78",
    ].map(seam => curveOf(seam, false));
    const stitches = seam =>
      several(13, k => {
        const [spot, heading] = [pointAlong(seam, (k + 0.6) / 13.4), headingAlong(seam, (k + 0.6) / 13.4)];
        return [onward(spot, heading - 120, 9), spot, onward(spot, heading + 120, 9)];
      });
    const parts = [
      ...ballSkinParts(dyed),
      ["line", "#94806c", seams],
      pipingPart("mark", "#c03438", 3, ...seams.flatMap(stitches)),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(15, 45)) };
  });
}

function basketball(at) {
  const dyed = ["#dc7c34", "#a84c24", "#f4b470"];
  paintThing(at, () => {
    const view = ballViewOf(random(0.4, 0.6), random(0.25, 0.45));
    const seam = pointAt => nearSideRuns(traced(120, t => view(pointAt(...onward([0, 0], 360 * t, 1)))));
    const seams = [seam((u, v) =>
      [0, u, v]), seam((u, v) => [u, 0, v]), ...[-1, 1].map(way => seam((u, v) => [way * 0.8, u * 0.75, v * 1.1]))];
    const parts = [
      ...ballSkinParts(dyed),
      ["vein", dyed[1], seedSpiral(130, 10, 92).map(spot => [spot, onward(spot, 60, 2.5)])],
      pipingPart("mark", "#442c28", 4, ...seams.flat()),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-25, -10)) };
  });
}

function tennisRacket(at) {
  const dyed = ["#c8904c", "#8c582c"];
  paintThing(at, () => {
    const chord = share => Math.sqrt(1 - share ** 2);
    const strings = [
      ...traced(10, t => [-1, 1].map(way => [(t - 0.5) * 112, way * 50 * chord((t - 0.5) * 1.7)])),
      ...traced(7, t => [-1, 1].map(way => [way * 66 * chord((t - 0.5) * 1.6), (t - 0.5) * 80])),
    ];
    const frame = colour => [
      curvedPart("body", colour, "-54,-32! -68,0 -54,32! -84,12 -116,6 -170,6! -170,-6! -116,-6 -84,-12"),
      pipingPart("body", colour, 9, ovalSweep([0, 0], 68, 52, -90, 270)),
    ];
    const racket = [
      ["line", "#948c78", strings],
      ...frame(dyed[0]),
      pipingPart("patch", "#38607c", 13, "-108,0 -120,0"),
      pipingPart("body", "#643828", 16, "-140,0 -196,0"),
      ["line", dyed[0], several(6, k => [[-146 - k * 8, -7], [-151 - k * 8, 7]])],
    ];
    const lying = parts => mapped(moved(parts, [0, 0], -16), ([x, y]) => [x, y * 0.68]);
    const parts = [
      ...moved(lying(frame(dyed[1])), [0, 5]),
      ...lying(racket),
      ["body", "#d4dc54", [blotAt([74, 30], 17)]],
      pipingPart("mark", "#f8f6e4", 2.2, "61,20 71,28 68,45", "80,15 81,28 89,36"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function cricketBat(at) {
  const dyed = ["#e8c890", "#b88c54"];
  paintThing(at, () => {
    const blade = "-46,-7! -34,-20! 126,-21 134,-12 134,12 126,21 -34,20! -46,7!";
    const willow = [
      ...moved([curvedPart("body", dyed[1], blade)], [0, 10]),
      curvedPart("body", dyed[0], blade),
      curvedPart("vein", dyed[1], "-28,-13 128,-13", "10,-4 130,-5", "10,5 130,4", "-28,13 128,13"),
      straightPart("line", dyed[1], "-44,-6 10,0 -44,6"),
      ["blush", "#d8846c", [blotAt([76, 0], 13, 8)]],
      pipingPart("body", "#38547c", 14, "-44,2 -124,2"),
      ["line", dyed[0], several(8, k => [[-52 - k * 9, -4], [-55 - k * 9, 8]])],
    ];
    const parts = [
      ...moved(willow, [0, 0], random(1, 3), 0.85),
      ["body", "#b02c34", [blotAt([-70, 22], 17)]],
      pipingPart("mark", "#f4e4c8", 1.6, "-78,8 -67,20 -67,38", "-73,6 -62,18 -62,36"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function badminton(at) {
  const dyed = ["#f6f1e6", "#c4c8d4"];
  paintThing(at, () => {
    const quill = (across, rise) => {
      const [root, tip] = [[across * 17, 0], [across * 62, -140 + rise * Math.sqrt(1 - across ** 2)]];
      const vane = bladeOf(
        between(root, tip, 0.36),
        headingOf(root, tip),
        dist(...root, ...tip) * 0.66,
        13,
        { belly: 1.7,
        point: 0.6 },
      );
      return { shaft: [root, between(root, tip, 0.92)], vane: vane.ring };
    };
    const near = [-1, 1, -0.72, 0.72, -0.38, 0.38, 0].map(across => quill(across, 14));
    const parts = [
      ["body", dyed[1], [-0.7, -0.25, 0.25, 0.7].map(across => quill(across, -16).vane)],
      ...near.flatMap(({ vane, shaft }) => [["body", dyed[0], [vane]], pipingPart("mark", "#b0a088", 2, shaft)]),
      pipingPart("mark", "#b0a088", 2.4, "-24,-22 0,-18 24,-22", "-31,-42 0,-37 31,-42"),
      ["body", "#e8d0a8", [symmetric("0,0 20,-2! 21,18 14,33 0,38")]],
      pipingPart("patch", "#b83840", 9, "-20,2 0,4 20,2"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(72, 75)) };
  });
}

function boxingGlove(at) {
  const dyed = ["#bc3c34", "#80242c", "#ec9078"];
  paintThing(at, () => {
    const cream = "#f0e4cc";
    const parts = [
      ...bodyWith(
        dyed[0],
        "-104,-26! -40,-28! -36,46! -100,52! -108,14",
        pipingPart("patch", cream, 10, "-96,-28 -100,14 -93,54"),
      ),
      ...bodyWith(
        dyed[0],
        "-48,-28! -20,-44 30,-56 78,-58 106,-20 98,28 64,48 0,52 -44,46! -52,10",
        limbPart("blush", dyed[2], "40,-30,4 68,-36,22 90,-14,6"),
        limbPart("blush", dyed[1], "-30,38,6 40,40,24 92,22,14"),
      ),
      ...bodyWith(
        dyed[0],
        "-42,-22 -30,-56 2,-82 34,-86 44,-66 22,-42 -8,-16",
        limbPart("blush", dyed[2], "-26,-42,4 -2,-68,12 26,-76,4"),
      ),
      limbPart("tone", dyed[1], "46,-60,2 26,-38,7 -6,-13,2"),
      curvedPart("line", dyed[1], "-46,8 -26,4", "-45,24 -26,24", "-30,36 30,36 76,22 92,-10"),
      pipingPart(
        "mark",
        cream,
        2.8,
        "-86,22! -74,44! -64,22! -54,42",
        "-86,44! -74,22! -64,44! -54,22",
        "-86,44 -98,60 -122,56 -138,62",
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function fishingRod(at) {
  const dyed = ["#a87038", "#643c24"];
  paintThing(at, () => {
    const cane = curveOf(`-100,60 -40,-14 30,-78 ${random(92, 104)},-106`, false);
    const guides = [0.42, 0.6, 0.76, 0.9].map(t => onward(pointAlong(cane, t), 140, 5));
    const [x, y] = cane.at(-1);
    const parts = [
      pipingPart("body", dyed[1], 4, "-22,62 -26,-14! -38,-30", "-26,-14 -18,-34"),
      ["body", dyed[0], [bandAlong(cane, t => 7 - 4.5 * t)]],
      pipingPart("body", "#dcbc88", 11, cane.slice(0, 13)),
      [
        "line",
        "#64707c",
        [
          [[-62, 40], ...guides, [x, y], [x + 2, 30]],
          curveOf(`${x + 2},30 ${x + 2},46 ${x - 4},51 ${x - 9},43`, false),
        ],
      ],
      dotsPart(dyed[1], guides, 2.6),
      ["body", "#8c9ca8", [blotAt([-62, 41], 16, 16, 0)]],
      dotsPart(dyed[1], [[-62, 41], ...several(6, k => onward([-62, 41], k * 60, 9))], 2.4),
      pipingPart("mark", dyed[1], 3, "-62,41 -44,52"),
      ...bodyWith("#f6f0e4", blotAt([x + 1, 0], 9, 14), ["patch", "#d04034", [blotAt([x + 1, -9], 14, 10)]]),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function dice(at) {
  const dyed = ["#f3ead4", "#c8bca8", "#fcf8ee"];
  paintThing(at, () => {
    const pips = { 1: "2,2", 2: "1,1 3,3", 3: "1,1 2,2 3,3", 4: "1,1 1,3 3,1 3,3", 5: "1,1 1,3 2,2 3,1 3,3" };
    const [right, left, down] = [[68, -34], [-88, -26], [0, 100]];
    const face = (colour, a, b, count) =>
      mapped(
        [
          straightPart("patch", colour, "0.5,0.1 3.5,0.1 3.9,0.5 3.9,3.5 3.5,3.9 0.5,3.9 0.1,3.5 0.1,0.5"),
          ["mark", count === 1 ? "#b83038" : "#444c6c", pointsOf(pips[count]).map(pip => ovalSweep(pip, 0.38, 0.38))],
        ],
        ([u, v]) => [(u * a[0] + v * b[0]) / 4, (u * a[1] + v * b[1]) / 4],
      );
    const counts = random([[1, 5, 3], [5, 4, 1], [3, 5, 1], [1, 4, 2]]);
    const corners = pointsOf("-88,-26 -20,-60 68,-34 68,66 0,100 -88,74");
    const cube = rounded(corners.flatMap((to, k) => [0.14, 0.86].map(t => between(corners.at(k - 1), to, t))));
    const parts = [
      ["body", dyed[0], [cube]],
      ...face(dyed[2], right, left, counts[0]),
      ...face(dyed[0], left, down, counts[1]),
      ...face(dyed[1], right, down, counts[2]),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function chessPawn(at) {
  const dyed = ["#a86c3c", "#6c3c24", "#e8bc84"];
  paintThing(at, () => {
    const parts = [
      ["body", dyed[0], [spunOutline("50,146 56,154 55,168", 0.2)]],
      ["body", dyed[0], [spunOutline("30,120 44,130 47,140 42,146", 0.2)]],
      ["body", dyed[0], [spunOutline("16,42 17,76 23,104 33,122", 0.2)]],
      ["body", dyed[0], [spunOutline("16,28 33,35 34,41 24,45", 0.2)]],
      ["body", dyed[0], [blotAt([0, 2], 30, 30, 0)]],
      limbPart("blush", dyed[1], "22,-12,4 18,18,14 -6,28,4", "10,54,10 14,100,12 32,138,18 42,168,18"),
      limbPart(
        "mark",
        dyed[2],
        "-6,-18,1 -15,-11,7 -19,0,1",
        "-8,62,1 -11,92,5 -18,116,1",
        "-36,134,1 -28,139,4 -14,142,1",
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function nestingDolls(at) {
  const dyed = ["#c43c38", "#8c2430"];
  paintThing(at, () => {
    const [cream, gold] = ["#f8ecd4", "#e0b044"];
    const matryoshka = [
      ...bodyWith(
        dyed[0],
        symmetric("0,-180 26,-171 38,-144 39,-116 52,-80 55,-48 42,-10! 44,0! 0,4"),
        ["patch", cream, [blotAt([0, -50], 36, 40, 0)]],
        pipingPart("patch", gold, 4, "-42,-114 -22,-102 0,-102 22,-102 42,-114", "-44,-8 0,-3 44,-8"),
      ),
      ...bodyWith(
        "#f8dcc0",
        blotAt([0, -138], 25, 26, 0),
        ...bothSides(curvedPart("patch", "#8c542c", "0,-168! 30,-160 28,-136! 12,-145 0,-156!")),
      ),
      dotsPart("#ec948c", pointsOf("-14,-128 14,-128"), 5),
      dotsPart("#403038", pointsOf("-9,-138 9,-138"), 2.4),
      limbPart("mark", dyed[0], "-5,-123,1 0,-121,4 5,-123,1"),
      ...tiedBowParts([gold, dyed[1]], [0, -100], 0.2),
      paintedSprig("#4c7c50", [0, -34], -80, 30),
      paintedSprig("#4c7c50", [0, -34], 45, 30),
      ...blossomPrint(dyed[0], gold, [[0, -58]], 18),
    ];
    const parts = [
      ...matryoshka,
      ...moved(matryoshka, [88, 6], 0, 1, 0.7),
      ...moved(matryoshka, [148, 11], 0, 1, 0.46),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function crystalBall(at) {
  const dyed = ["#a898d4", "#6860a8", "#e8e4f8"];
  paintThing(at, () => {
    const [brass, dark] = ["#c89c48", "#84582c"];
    const glint = ([x, y]) => several(8, k => onward([x, y], k * 45, k % 2 ? 2.6 : 12));
    const parts = [
      ["body", dark, [spunOutline("72,134 78,140 78,152", 0.16)]],
      ["body", brass, [spunOutline("62,78 46,104 50,120 68,134", 0.16)]],
      spunBands(dark, 3, 0.16, [106, 46]),
      ...ballSkinParts(dyed),
      limbPart("blush", "#e8b0d0", "-70,30,4 -30,54,24 30,40,22 52,0,4"),
      limbPart("tone", dyed[2], "-54,20,0 -10,34,10 34,10,12 24,-24,8 -8,-18,5 -4,2,0"),
      limbPart("mark", "#fbf9f6", "-78,-22,1 -62,-54,10 -30,-76,1"),
      ["mark", "#fbf9f6", pointsOf("46,-44 -38,-8 60,34").map(glint)],
      limbPart("body", brass, "-50,96,14 -68,78,12 -76,56,2", "50,96,14 68,78,12 76,56,2", "0,110,18 0,92,16 0,72,2"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 5) };
  });
}

function trophy(at) {
  const dyed = ["#e0b444", "#a87428", "#faeaac"];
  paintThing(at, () => {
    const parts = [
      ["body", "#64402c", [spunOutline("42,150 42,178! 48,180! 48,188", 0.14)]],
      straightPart("patch", dyed[0], "-20,163 20,163 20,178 -20,178"),
      ["body", dyed[0], [spunOutline("14,90 7,106 13,114 7,122 12,136 32,148", 0.14)]],
      ...bothSides(limbPart("body", dyed[0], "48,18,7 68,0,7 88,12,8 82,44,7 52,68,6 44,82,5 54,86,4")),
      ...vesselParts("56,0 50,14 49,44 38,76 12,96", dyed, hoopPart(dyed[1], 2.5, [15, 50])),
      paintedSprig(dyed[1], [-2, 74], -62, 44),
      ...mapped([paintedSprig(dyed[1], [-2, 74], -62, 44)], ([x, y]) => [-x, y]),
    ];
    return { rests: "ground", dyed, seat: 0.05, parts };
  });
}
