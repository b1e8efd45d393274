// Odds and ends from about the house.

function thermometer(at) {
  const dyed = ["#c2483c"];
  paintThing(at, () => {
    const [wood, deep, light] = materialTones("pine");
    const ticks = several(13, k => [
      [k % 3 ? -11 : -16, k * 10 - 72],
      [k % 3 ? 11 : 16, k * 10 - 72],
    ]);
    const parts = [
      ringPart("body", deep, archOf(5, -110, 28, 98)),
      ringPart("body", wood, archOf(0, -110, 28, 100)),
      ringPart("patch", "#f6eedc", softRect(-20, -82, 20, 92, 5)),
      ["line", "#565c68", ticks],
      ringPart("body", "#d6e6e6", softRect(-5.5, -78, 5.5, 70, 5)),
      ringPart("body", dyed[0], softRect(-3.2, random(-40, -14), 3.2, 68, 2), trueOval(0, 72, 12)),
      dotsPart(light, [[-4, 68]], 3),
      dotsPart(deep, [[0, -96]], 4),
    ];
    return standingThing(dyed, parts);
  });
}

function needle(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const parts = [
      rodsPart("body", dyed[0], 3, "76,-20 74,-42 44,-52 10,-40 -20,-46"),
      ...litRod(steel, "-112,26,0.6 -76,17,6 0,-1,8 56,-15,8 80,-21,13 96,-25,6"),
      limbPart("mark", "#363a46", "64,-17,1 78,-20.5,5 90,-23.5,2"),
      rodsPart("body", dyed[0], 3, "77,-21 92,0 84,26 44,38 20,26 38,15 52,32 20,50 -30,42 -66,50"),
    ];
    return standingThing(dyed, parts);
  });
}

function knot(at) {
  const dyed = ["#d0ac72", "#94703f", "#eedcb0"];
  paintThing(at, () => {
    const laid = ([colour, deep], middle) => {
      const path = evenly(curveOf(middle, false), 1.5);
      const count = Math.round(path.length / 6);
      const twist = t => [-55, 125].map(way => onward(pointAlong(path, t), headingAlong(path, t) + way, 8));
      return [rodsPart("body", colour, 14, path), ["line", deep, several(count, k => twist((k + 0.5) / count))]];
    };
    const other = materialTones("blue");
    // A reef knot: two bights, each of which passes over the other's neck.
    const parts = [
      ...laid(dyed, "-120,-18 -60,-9 -26,-14 10,-32 44,-26 56,0 44,26 10,32 -26,14 -60,9 -96,26"),
      ...laid(other, "98,-28 60,-9 26,-14 -10,-32 -44,-26 -56,0 -44,26 -10,32 26,14 60,9 120,18"),
      ...laid(dyed, "-20,-17 10,-32 44,-26 56,0 44,26 10,32 -20,17"),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -8, 0.95));
  });
}

function keyboard(at) {
  const dyed = ["#d8ccb4", "#a0947e", "#f6f0e0"];
  paintThing(at, () => {
    const view = blockView(14, 42);
    const keyAt = (x, z, wide = 13) => softRect(x, z, x + wide, z + 12, 2);
    const letters = several(33, k =>
      keyAt(-86 + (k % 11) * 16 + (Math.floor(k / 11) % 2) * 3, Math.floor(k / 11) * 16 - 32),
    );
    const caps = [...letters, keyAt(-50, 17, 92)];
    const others = [keyAt(-86, 17), keyAt(-69, 17), keyAt(47, 17, 16), keyAt(68, 17, 19)];
    const parts = [
      ...view.top(4, rodsPart("body", "#565c68", 3, "30,-38 36,-60 66,-66 84,-58 104,-70")),
      ...view.plinth(dyed, softRect(-96, -42, 98, 39, 7), 11, 0),
      ...view.top(0, ringPart("patch", "#787068", softRect(-90, -36, 93, 32, 3))),
      ...view.top(-3, ["patch", dyed[2], caps], ["patch", "#d08c64", others]),
    ];
    return standingThing(dyed, parts);
  });
}

function coin(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const head = `-6,-50 22,-46 36,-22 30,6 20,20 28,44! 4,50 -16,44! -10,28! -28,26 -31,14! -33,4! -41,0! -31,-18!
      -28,-38`;
    const face = [
      ringPart("body", dyed[0], trueOval(0, 0, 80)),
      ringPart("tone", dyed[2], trueHoop(7, 0, 0, 75, 75, 200, 420)),
      dotsPart(
        dyed[1],
        several(32, k => onward([0, 0], k * 11.25, 66)),
        2,
      ),
      ...moved([curvedPart("patch", dyed[1], head)], [4, 4]),
      curvedPart("patch", dyed[2], head),
      curvedPart("patch", dyed[0], "-27,-36! -6,-50 22,-46 36,-22 26,10! 8,-6 -2,-26"),
      curvedPart("line", dyed[1], "-25,-16 -16,-16", "-18,-40 8,-28 30,-4", "-10,28 2,20"),
    ];
    const milling = several(17, k => {
      const [x, y] = onward([0, 0], 104 + k * 9.5, 80);
      return [
        [x, y * 0.72 + 2],
        [x, y * 0.72 + 11],
      ];
    });
    return standingThing(dyed, [...laidFlat(face, 0, 0.72, dyed[1], 12), ["vein", dyed[2], milling]]);
  });
}

function notepad(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const paper = materialTones("paper");
    const leaves = [
      ringPart("body", paper[2], softRect(-56, -76, 56, 76, 3)),
      [
        "line",
        "#92b2d0",
        several(8, k => [
          [-50, k * 15 - 42],
          [50, k * 15 - 42],
        ]),
      ],
      straightPart("line", "#d4786c", "-34,-58 -34,72"),
      curvedPart("patch", paper[1], "56,44! 44,62 26,76! 56,76!"),
      curvedPart("body", paper[0], "56,44! 42,64 26,76! 32,62 30,48!"),
      rodsPart("mark", "#565c68", 3, ...several(8, k => `${k * 13 - 46},-65 ${k * 13 - 49},-77 ${k * 13 - 43},-86`)),
    ];
    const board = laidFlat([ringPart("body", dyed[0], softRect(-63, -78, 63, 83, 4))], 16, 0.72, dyed[1], 3);
    return standingThing(dyed, [...moved(board, [0, 7]), ...laidFlat(leaves, 16, 0.72, paper[1], 6)]);
  });
}

function ruler(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const ticks = several(25, k => [
      [k * 8 - 96, -19],
      [k * 8 - 96, k % 4 ? -10 : 1],
    ]);
    const parts = [
      ringPart("body", dyed[0], softRect(-110, -20, 110, 20, 2)),
      ringPart("tone", dyed[2], oblongOf(-108, -19, 108, -6)),
      ringPart("patch", "#b8903c", oblongOf(-110, -20, -103, 20), oblongOf(103, -20, 110, 20)),
      ["line", "#4c382c", ticks],
      curvedPart("vein", dyed[1], "-96,10 -40,7 20,13 76,9", "-60,16 0,17"),
      dotsPart("#4c382c", [[90, 10]], 3.4),
    ];
    return standingThing(dyed, laidFlat(parts, -9, 0.8, dyed[1], 4));
  });
}

function razor(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const parts = [
      ...litRod(steel, "-66,0,13 -30,0,11"),
      ...litRod(dyed, "-36,0,15 10,0,18 66,0,22 84,0,18"),
      ringPart("body", steel[0], softRect(82, -10, 95, 10, 4), softRect(-42, -9, -32, 9, 2)),
      ringPart("body", steel[1], softRect(-98, -44, -56, 44, 4)),
      [
        "line",
        steel[2],
        several(10, k => [
          [-65, k * 8 - 36],
          [-56, k * 8 - 36],
        ]),
      ],
      ringPart("body", steel[0], softRect(-95, -46, -66, 46, 6)),
      ringPart("tone", steel[2], softRect(-88, -42, -80, 42, 3)),
      dotsPart(steel[1], pointsOf("-77,-24 -77,0 -77,24"), 2.4),
    ];
    return standingThing(dyed, laidFlat(parts, 17, 0.7, "#4c4850", 5));
  });
}

function sponge(at) {
  const dyed = ["#e8c45c", "#bc8e3c", "#f6e29c"];
  paintThing(at, () => {
    const flank = "-84,-4 -26,16 80,-12 80,22 -24,54 -82,28";
    const foam = pointsOf("44,-44,13 62,-34,10 28,-36,9 54,-60,7 74,-56,4");
    const parts = [
      ...plumpParts(dyed, "-90,-18 -28,10 88,-26 89,8 82,30! 30,46 -24,62 -60,50 -88,32!"),
      curvedPart("tone", dyed[1], "-26,12! -26,60! -88,32! -90,-14!"),
      ...slabParts(
        "#3c6450",
        "#5c8c68",
        rounded(pointsOf("-94,-22 -84,-27 14,-54 26,-53 90,-32 88,-24 -20,8 -32,7"), true, 2),
        11,
      ),
      morselsPart(
        "mark",
        dyed[1],
        strewnIn(flank, 34).map(([x, y]) => [x, y + 5]),
        3.2,
        2.4,
      ),
      ["body", "#e8f0f2", foam.map(([x, y, radius]) => blotAt([x, y], radius))],
      ["line", "#92b2d0", foam.map(([x, y, radius]) => trueOval(x, y, radius, radius, 60, 230))],
    ];
    return standingThing(dyed, parts);
  });
}

function megaphone(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const paper = materialTones("paper");
    const parts = [
      limbPart("body", "#565c68", "44,12,17 50,42,16 56,68,18"),
      limbPart("body", dyed[1], "38,26,7 38,40,6"),
      ...barrelParts(dyed, 30, 78, 23, 21),
      ...bodyWith(
        paper[0],
        "-70,-58! -26,-32 32,-19! 37,0 32,19! -26,32 -70,58!",
        limbPart("blush", paper[1], "-60,46,18 -20,24,14 32,14,10"),
      ),
      ringPart("body", dyed[0], trueOval(-70, 0, 25, 61)),
      ringPart("patch", paper[1], trueOval(-72, 0, 19, 53)),
      curvedPart("body", dyed[1], "-55,-13! -78,-10 -84,0 -78,10 -55,13!"),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -3));
  });
}

function worldMap(at) {
  const dyed = ["#a8c8cc", "#80a4b0"];
  paintThing(at, () => {
    const chart = [
      straightPart("body", "#f2e8d0", "-110,-66 -55,-66 0,-66 55,-66 110,-66 110,66 55,66 0,66 -55,66 -110,66"),
      straightPart("patch", dyed[0], "-103,-59 -55,-59 0,-59 55,-59 103,-59 103,59 55,59 0,59 -55,59 -103,59"),
      straightPart("tone", dyed[1], "-55,-59 0,-59 0,59 -55,59", "55,-59 103,-59 103,59 55,59"),
      curvedPart(
        "patch",
        "#d8b470",
        "-98,-44 -72,-48 -54,-44 -54,-35 -42,-38 -38,-28! -52,-18 -54,-8! -64,-9 -54,4! -70,-5 -80,-22 -83,-36",
        "-12,-11 4,-13 18,-7 23,4! 30,5! 21,20 16,34 8,39 3,24 1,11 -13,6",
      ),
      curvedPart(
        "patch",
        "#88a868",
        "-54,3 -42,4 -26,16 -33,30 -43,42 -46,55! -51,44 -50,26 -57,14",
        `-11,-17! -7,-28 4,-33! 4,-44 16,-47 30,-42 58,-52 98,-44! 82,-32 76,-14 66,-6 65,6! 56,-7! 48,5! 40,-10!
         28,-1! 20,-17 4,-21`,
      ),
      curvedPart("patch", "#d08c64", "68,25 82,17 94,28 89,40 78,35 69,36", "-40,-54 -20,-55 -30,-40"),
    ];
    const creased = ([x, y]) => [x, y + 0.16 * Math.abs(((x + 220) % 110) - 55)];
    return standingThing(dyed, moved(mapped(chart, creased), [0, 0], -5, 0.9));
  });
}

function medal(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const band = [straightPart("body", "#4c74a4", "-58,-110 -24,-110 16,-14 -12,-10")];
    const stripe = [
      straightPart("patch", "#f2e8d0", "-49,-110 -33,-110 8,-13 -5,-11"),
      straightPart("patch", "#c2483c", "-44,-110 -38,-110 4,-13 -1,-12"),
    ];
    const wreath = several(7, k => bladeOf(onward([0, 0], 170 - k * 20, 30), 96 - k * 20, 15, 3.6).ring);
    const parts = [
      ...mapped([...band, ...stripe], ([x, y]) => [-x, y]),
      ...band,
      ...stripe,
      ringPart("body", dyed[1], trueHoop(4, 0, -5, 10, 9)),
      ringPart("body", dyed[1], trueOval(3, 48, 47)),
      ...plumpParts(dyed, trueOval(0, 46, 46)),
      ringPart("line", dyed[2], trueOval(0, 46, 41)),
      ...moved(bothSides(["mark", dyed[1], wreath]), [0, 46]),
      ringPart(
        "patch",
        dyed[2],
        several(10, k => onward([0, 45], k * 36, k % 2 ? 8 : 20)),
      ),
    ];
    return { rests: "air", dyed, parts: varied(parts, 6) };
  });
}
