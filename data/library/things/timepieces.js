// Clocks, and instruments of brass and glass.

function dialParts(radius) {
  const ink = "#363a46";
  const spoke = (heading, from, to, wide, tip = wide) =>
    bandAlong([from, to].map(reach => onward([0, 0], heading, reach * radius)), t => radius * lerp(wide, tip, t));
  const hours = several(12, k => spoke(k * 30, k % 3 ? 0.76 : 0.68, 0.89, k % 3 ? 0.04 : 0.07));
  return [
    ringPart("body", "#f7f0dc", trueOval(0, 0, radius)),
    ringPart("tone", "#d9cdb4", trueHoop(radius * 0.1, 0, 0, radius * 0.94, radius * 0.94, 250, 400)),
    ringPart(
      "mark",
      ink,
      ...hours,
      spoke(random(298, 310), -0.1, 0.5, 0.1, 0.04),
      spoke(random(48, 62), -0.14, 0.72, 0.08, 0.02),
    ),
  ];
}

function alarmClock(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [view, brass] = [blockView(20, 6), materialTones("brass")];
    const gong = [limbPart("body", brass[1], "0,-96,6 0,-56,5"), ...lathedParts(brass, "4,-91 18,-86 27,-76 29,-67")];
    return standingThing(dyed, [
      limbPart(
        "body",
        brass[1],
        "-40,-82,4 -26,-108,4 4,-117,4 34,-108,4 48,-82,4",
        "4,-58,3 4,-80,3",
        "-3,-82,7 11,-82,7",
      ),
      ...[-33, 33].flatMap(angle => moved(gong, [4, 0], angle)),
      limbPart("body", brass[1], "-32,46,10 -48,76,6", "28,46,10 44,80,6", "46,36,8 62,70,5"),
      ...view.slab(dyed, trueOval(0, 0, 63), -26, 16),
      ...view.front(17, ringPart("body", brass[0], trueOval(0, 0, 55)), ...dialParts(50)),
    ]);
  });
}

function stopwatch(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const view = blockView(16, 4);
    const crown = [
      limbPart("body", dyed[1], "0,-56,10 0,-78,9"),
      ringPart("body", dyed[0], softRect(-11, -87, 11, -74, 4)),
    ];
    const parts = [
      ringPart("body", dyed[0], trueHoop(5, 0, -94, 23, 21)),
      ...crown,
      ...moved(crown, [8, -9], 42, 1, 0.78),
      ...view.slab(dyed, trueOval(0, 0, 63), -14, 8),
      ...view.front(
        9,
        ...dialParts(54).slice(0, 2),
        ["line", "#363a46", several(30, k => [k % 5 ? 45 : 38, 50].map(reach => onward([0, 0], k * 12, reach)))],
        ["line", dyed[1], [trueOval(0, 22, 11), pointsOf("0,22 -6,14")]],
        limbPart("mark", "#c2483c", "-6,9,5 27,-39,1.5"),
      ),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -16, 0.92));
  });
}

function clock(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const [view, brass] = [blockView(20, 9), materialTones("brass")];
    const shape = symmetric("0,-62 36,-50 58,-16 74,20 108,36! 108,52! 0,52");
    return standingThing(dyed, [
      view.rods(brass[1], 14, "-92,56,16 -92,70,16", "92,56,16 92,70,16", "96,56,-20 96,70,-20"),
      ...view.block(dyed, "-114,52,-28 114,62,26"),
      ...view.front(-22, ["body", dyed[1], [shape]]),
      ...view.front(0, ["patch", dyed[1], [shape]]),
      ...view.front(
        20,
        ["body", dyed[0], [shape]],
        ...bothSides(curvedPart("line", dyed[2], "42,43 56,28 70,38 98,44")),
      ),
      ...view.front(22, ...moved([ringPart("body", brass[0], trueOval(0, 0, 47)), ...dialParts(41)], [0, -6])),
    ]);
  });
}

function wristwatch(at) {
  const dyed = materialTones("leather");
  paintThing(at, () => {
    const brass = materialTones("brass");
    const parts = [
      curvedPart(
        "body",
        dyed[0],
        "20,-18! 80,-16 124,-13 142,0! 124,13 80,16 20,18!",
        "-20,-18! -110,-15! -110,15! -20,18!",
      ),
      straightPart("vein", dyed[2], "44,-13 122,-9", "44,13 122,9", "-44,-13 -106,-11", "-44,13 -106,11"),
      dotsPart(dyed[1], pointsOf("78,0 91,0 104,0 117,0"), 2.4),
      ringPart("patch", dyed[1], softRect(-94, -17, -85, 17)),
      limbPart(
        "body",
        brass[0],
        "-106,-18,5 -126,-16,5 -130,0,5 -126,16,5 -106,18,5",
        "-106,0,3 -132,0,3",
        "0,-36,10 0,-47,11",
      ),
      limbPart("body", brass[0], "-46,-21,5 0,-24,9 46,-21,5", "-46,21,5 0,24,9 46,21,5"),
      ringPart("body", brass[0], trueOval(0, 0, 40)),
      ...dialParts(34),
    ];
    return standingThing(dyed, laidFlat(parts, -3, 0.74, dyed[1], 4));
  });
}

function compass(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const view = blockView(14, 44);
    const point = (colour, heading, long, wide) =>
      moved([straightPart("mark", colour, `0,${-long} ${wide},0 ${-wide},0`)], [0, 0], heading);
    const north = random(30, 42);
    return standingThing(dyed, [
      ...moved(
        [
          ringPart("body", dyed[0], trueOval(0, 0, 62, 50)),
          ringPart("patch", dyed[1], trueOval(0, 0, 52, 41)),
          ringPart("blush", dyed[2], trueOval(8, 6, 28, 20)),
        ],
        [22, -88],
        14,
      ),
      ...view.top(8, ringPart("body", dyed[0], trueHoop(5, -16, 88, 17), softRect(-20, 58, -6, 78, 3))),
      ...view.plinth(dyed, trueOval(0, 0, 68), 18, 0),
      ...view.top(
        0,
        ringPart("body", "#f7f0dc", trueOval(0, 0, 59)),
        ["line", "#6c7886", several(24, k => [50, 56].map(reach => onward([0, 0], k * 15, reach)))],
        ...several(8, k => point(k % 2 ? "#b8b49c" : "#6c8c90", k * 45 - 14, k % 2 ? 32 : 48, 7)).flat(),
        ...point("#c2483c", north, 52, 8),
        ...point("#324c78", north + 180, 52, 8),
        dotsPart(dyed[2], [[0, 0]], 4),
      ),
    ]);
  });
}

function hourglass(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const sand = "#dcae62";
    const post = x => `${x},6,8 ${x},20,5 ${x},66,7 ${x},80,11 ${x},94,7 ${x},140,5 ${x},162,8`;
    return standingThing(dyed, [
      ...lathedParts(dyed, "58,160 61,165 59,172"),
      ...lathedParts(materialTones("glass"), "26,6 37,32 26,60 5,82 26,104 37,132 28,157"),
      ["patch", sand, [symmetric("0,50 28,47! 20,62 2,81 1.2,124! 16,136 33,143! 26,158 0,162")]],
      limbPart("blush", "#b8823e", "4,128,3 22,146,12 8,158,5"),
      limbPart("body", dyed[0], post(-49), post(49)),
      ...lathedParts(dyed, "59,-6 61,0 58,5"),
    ]);
  });
}

function magnifyingGlass(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const [brass, glass] = ["brass", "glass"].map(materialTones);
    const parts = [
      ...litRod(dyed, "70,0,13 86,0,14 130,0,22 152,0,20 160,0,8"),
      ...litRod(brass, "48,0,9 60,0,10 64,0,17 76,0,16"),
      ringPart("body", brass[0], trueOval(0, 0, 54)),
      ringPart("body", glass[0], trueOval(0, 0, 47)),
      ringPart("blush", glass[1], trueHoop(14, 0, 0, 37, 37, 60, 210)),
      limbPart("mark", glass[2], "-36,4,1 -28,-22,8 -4,-36,1"),
    ];
    return standingThing(dyed, laidFlat(parts, 14, 0.72, brass[1], 5));
  });
}

function globe(at) {
  const dyed = ["#86b4c4", "#507fa0", "#cfe4e0"];
  paintThing(at, () => {
    const [brass, wood] = ["brass", "walnut"].map(materialTones);
    const earth = bodyWith(
      dyed[0],
      trueOval(0, 0, 66),
      ringPart("blush", dyed[1], trueHoop(22, 0, 0, 56, 56, 60, 220)),
      curvedPart("patch", "#dcbc74", "4,-18 18,-21 34,-15 42,2! 51,2! 41,18 37,34 27,46! 20,28 18,10! 2,7 -3,-6"),
      curvedPart(
        "patch",
        "#94aa6c",
        "3,-26! 5,-36 14,-40 16,-54 34,-56 54,-38 64,-14! 54,-16 50,-4! 38,-22! 24,-28 16,-31",
        "-46,-2 -32,2 -19,14! -27,30 -33,52! -40,30 -50,14",
        "-58,-30 -42,-50 -22,-56 -20,-42 -36,-30 -42,-18! -50,-16! -47,-4! -60,-14",
      ),
      ["vein", dyed[1], [trueOval(0, 0, 66, 12, 90, 270), trueOval(0, 0, 24, 66), trueOval(0, 0, 50, 66)]],
    );
    const meridian = [
      limbPart("body", brass[1], "0,-86,5 0,82,5"),
      ringPart("body", brass[0], trueHoop(7, 0, 0, 76, 76, -6, 186)),
    ];
    return standingThing(dyed, [
      ...lathedParts(wood, "8,76 6,86 13,98 7,110 16,120 42,127 45,134"),
      ...moved([...meridian, ...earth], [0, 0], 20),
    ]);
  });
}

function telescope(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const wood = materialTones("walnut");
    const tube = [
      ...barrelParts(dyed, 92, 108, 5, 6),
      ...barrelParts(dyed, 58, 92, 9),
      ...barrelParts(dyed, 22, 58, 13),
      ...barrelParts(wood, -56, 22, 17, 15),
      ...barrelParts(dyed, -92, -58, 20),
      ringPart("patch", "#7ca4bc", trueOval(-92, 0, 5, 16)),
    ];
    return standingThing(dyed, [
      limbPart("body", wood[1], "2,36,7 14,158,5"),
      straightPart("line", dyed[1], "-31,110 9,102 33,110"),
      limbPart("body", wood[0], "-5,36,9 -32,110,8 -56,176,4", "5,36,9 33,110,8 58,176,4"),
      ...lathedParts(dyed, "6,8 5,26 14,32 14,40"),
      ...moved(tube, [0, 0], random(18, 24)),
    ]);
  });
}

function microscope(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const [view, iron] = [blockView(18, 16), materialTones("iron")];
    const tube = [
      limbPart("body", iron[0], "6,-62,18 38,-52,17 52,-14,16 36,28,18"),
      ...lathedParts(dyed, "8,-28 7,-10 4,2"),
      ...lathedParts(dyed, "13,-96 13,-38! 18,-36! 16,-26", lathedBand(dyed[1], 3, [-82, 13], [-44, 13])),
      ...lathedParts(dyed, "11,-124 11,-118! 8,-117! 8,-96"),
      straightPart("body", iron[0], "-38,14 34,14 40,22 40,27 -44,27 -44,22"),
      straightPart("patch", "#d6e6e6", "-24,14 16,14 18,20 -27,20"),
      ringPart("body", dyed[0], trueOval(27, -58, 11)),
      dotsPart(dyed[1], [[27, -58]], 4),
    ];
    return standingThing(dyed, [
      ...view.plinth(iron, softRect(-52, -30, 52, 30, 22), 100, 88),
      limbPart("body", iron[0], "28,30,16 26,64,15 24,90,28"),
      limbPart("body", dyed[1], "-20,60,4 24,62,4"),
      ...moved(
        [ringPart("body", dyed[0], trueOval(0, 0, 16, 8)), ringPart("patch", "#d6e6e6", trueOval(0, 0, 12, 5))],
        [-20, 58],
        -20,
      ),
      ...moved(tube, [-2, 0], 18),
      dotsPart(dyed[0], [[26, 40]], 6),
    ]);
  });
}

function scales(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const dip = random(4, 9);
    const pan = [
      straightPart("line", dyed[1], "0,0 -33,88", "0,0 33,88", "0,0 3,82"),
      ...lathedParts(dyed, "35,88 27,100 10,106"),
    ];
    return standingThing(dyed, [
      ...lathedParts(materialTones("walnut"), "50,150 54,155 54,164"),
      ...lathedParts(dyed, "1,-32 7,-20 3,-12 6,10 4,60 6,100 11,120 6,134 28,149"),
      ...moved(bothSides(limbPart("body", dyed[0], "0,0,9 32,-7,7 66,1,5 80,0,4 84,-7,3")), [0, 0], -dip * 0.75),
      ringPart("body", dyed[1], trueOval(0, 0, 8)),
      ...moved(pan, [-76, dip]),
      ...moved(pan, [76, -dip]),
    ]);
  });
}

function bell(at) {
  const dyed = materialTones("brass");
  paintThing(at, () =>
    standingThing(dyed, [
      ringPart("body", dyed[1], trueOval(12, 116, 10)),
      ...lathedParts(
        dyed,
        "12,0 30,9 38,34 43,68 56,94 66,104",
        lathedBand(dyed[1], 2.4, [22, 35], [82, 48], [92, 55]),
      ),
      ...lathedParts(materialTones("walnut"), "4,-84 13,-74 13,-58 7,-30 7,-16 12,-9 10,1"),
    ]),
  );
}

function oilLamp(at) {
  const dyed = materialTones("brass");
  paintThing(at, () =>
    standingThing(dyed, [
      limbPart("body", dyed[0], "36,126,7 62,116,6 72,134,6 58,152,6 32,156,6"),
      ...lathedParts(dyed, "16,112 40,122 47,138 34,156 14,166 16,176 38,186 40,191"),
      ...lathedParts(materialTones("glass"), "14,-16 14,22 27,56 31,76 18,98"),
      ringPart("blush", "#fae29c", trueOval(0, 70, 24, 28)),
      curvedPart("mark", "#ee9c38", "1,42! 9,72 6,88 -6,88 -9,72"),
      curvedPart("mark", "#fdf0b8", "0,62! 4,80 0,88 -4,80"),
      ...lathedParts(dyed, "22,97 21,104 15,108 18,115").slice(0, -1),
      limbPart("body", dyed[1], "-16,108,3 -28,108,3 -29,108,10 -33,108,10"),
    ]),
  );
}

function lightBulb(at) {
  const dyed = ["#f8e4a0", "#e6bc68", "#fdf8e4"];
  paintThing(at, () => {
    const brass = materialTones("brass");
    const parts = [
      ...lathedParts(brass, "21,78 20,108 8,120", lathedBand(brass[1], 3, [86, 21], [94, 21], [102, 20])),
      ...bodyWith(
        dyed[0],
        symmetric("0,-54 38,-38 53,0 42,36 25,62 21,80! 0,84"),
        ringPart("blush", dyed[2], trueOval(0, 0, 30)),
        limbPart("blush", dyed[1], "-30,-36,3 -44,4,16 -18,66,5"),
      ),
      straightPart("line", brass[1], "-5,78 -6,42 -18,4", "5,78 6,42 18,4"),
      curvedPart("line", "#d8702c", "-18,4 -13,-8 -8,4 -3,-9 3,4 8,-9 13,2 18,4"),
      limbPart("mark", dyed[2], "16,-42,1 34,-26,7 42,2,1"),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -74));
  });
}

function flashlight(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const parts = [
      ringPart("body", steel[1], trueHoop(3, 114, 0, 11), softRect(-8, -25, 20, -14, 3)),
      ...barrelParts(steel, 90, 104, 19),
      ...barrelParts(dyed, -36, 90, 18),
      ["vein", dyed[1], several(7, k => trueOval(30 + k * 8, 0, 5, 18, 0, 180))],
      ...barrelParts(steel, -68, -36, 33, 19),
      ...barrelParts(steel, -86, -68, 35),
      ringPart("patch", "#f8e4a0", trueOval(-86, 0, 9, 30)),
      ringPart("mark", "#fdf8e4", trueOval(-85, 0, 4, 10)),
    ];
    return standingThing(dyed, moved(parts, [0, 0], 4));
  });
}
