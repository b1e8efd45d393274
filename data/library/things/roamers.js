// Apes, heavy beasts with horns or tusks, a leopard and a poodle.

function gorilla(at) {
  const dyed = ["#55525c", "#3a3842"];
  paintThing(at, () => {
    const [coat, far, silver, skin, dark] = [...dyed, "#b8b8c0", "#8c8890", "#2b2226"];
    const face = [
      ...bodyWith(
        far,
        symmetric("0,-36 11,-31~ 20,-14~ 25,8~ 19,28 0,37"),
        ["blush", "#7c5c48", [blotAt([0, -25], 12, 9)]],
        curvedPart("patch", skin, symmetric("0,-8 9,-11 17,-6 14,6 16,18 10,29 0,31")),
      ),
      ...bothSides(
        limbPart("mark", dark, "1,-1,2 7,-3,5 15,-1,2", "2,15,2 4,12,4.4 8,12,2"),
        dotsPart("#c08c48", [[8, -0.5]], 1.4),
        curvedPart("line", far, "3,4 9,9 10,15", "0,22 7,22 12,24"),
      ),
    ];
    const parts = [
      limbPart("body", far, "56,66,32 42,106,27 41,138,19 38,152,22 41,160,17", "150,96,32 140,126,24 146,154,16"),
      pawsPart(far, 30, [154, 158]),
      ...bodyWith(
        coat,
        `44,20 70,13 98,24 128,46 160,50 184,60 195,86 190,116~ 195,140 194,162! 162,162! 165,154 174,149 166,130~
         156,112!~ 130,119 104,112!~ 99,132 92,149 91,165! 65,165! 64,154 66,130~ 60,102~ 52,76 40,56`,
        curvedPart("blush", silver, "104,24 130,42 182,52 190,86 164,86 136,88 114,66"),
        limbPart("blush", skin, "80,34,6 86,56,18 82,86,6"),
      ),
      curvedPart("line", dark, "104,112 108,84 106,58", "156,112 152,96 158,80", "73,156 73,164", "82,156 82,164"),
      furPart(far, "70,40 100,40 98,130 72,140", 40, 175),
      ...moved(glancing(face, random(-9, -5)), [40, 40], random(0, 9)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function orangutan(at) {
  const dyed = ["#c46830", "#8c4424", "#e09450"];
  paintThing(at, () => {
    const [coat, deep, light, skin, pale] = [...dyed, "#5c5058", "#b49c8c"];
    const face = [
      curvedPart("body", coat, symmetric("0,-30~ 15,-25~ 26,-4~ 22,26~ 11,42~ 0,50")),
      ...bodyWith(
        skin,
        symmetric("0,-17 14,-19 26,-7 27,11 17,26 0,30"),
        ["tone", pale, [blotAt([0, 18], 12, 10.5), blotAt([-7, -1], 5, 5.5), blotAt([7, -1], 5, 5.5)]],
      ),
      ...bothSides(
        ...eyeParts([7, -1], 2.3),
        dotsPart("#2b2226", [[2.4, 9]], 1.4),
        curvedPart("line", "#2b2226", "0,20 6,20 11,19"),
      ),
    ];
    const parts = [
      ...bodyWith(
        deep,
        "-20,10~ 22,8~ 48,40~ 58,90~ 50,134~ 0,140~ -42,132~ -48,80~ -42,36",
        ["blush", skin, [blotAt([-2, 80], 18, 30)]],
      ),
      limbPart("body", skin, "-26,132,13 -14,140,12 0,139,6", "26,134,13 12,143,12 2,144,6"),
      curvedPart("body", coat, "-52,100~ -34,90~ -18,108~ -16,134~ -42,138", "50,102~ 32,92~ 18,110~ 18,137~ 44,140"),
      limbPart("body", skin, "-72,120,13 -73,138,15 -60,144,9", "76,122,13 76,141,15 62,147,9"),
      curvedPart(
        "body",
        coat,
        "-24,12~ -48,20~ -68,52~ -82,92~ -83,132!~ -62,130~ -52,92~ -38,62~ -26,42",
        "22,10~ 50,18~ 74,52~ 88,94~ 87,135!~ 65,132~ 56,94~ 40,64~ 26,42",
      ),
      limbPart("blush", light, "-34,22,6 -56,50,14 -70,100,6", "36,20,6 58,48,14 72,100,6"),
      furPart(deep, "-40,26 -66,60 -82,126 -60,126 -40,60", 50, 184, 20),
      furPart(deep, "40,26 70,60 86,128 64,128 42,60", 50, 176, 20),
      ...moved(glancing(face, random(-6, -2)), [-3, 8], random(-8, 8)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function poodle(at) {
  const dyed = ["#f3e8d6", "#cdb9a4", "#e2ccb8"];
  paintThing(at, () => {
    const [wool, shade, clipped] = dyed;
    const fleece = (colour, outline, count) => [
      ["body", colour, [curveOf(outline).map((point, k) => onward(point, k * 110, 1.3))]],
      ["vein", shade, strewnIn(outline, count).map(spot => arcFrom(spot, random(360), 8, 220, 6))],
    ];
    const pompom = (colour, middle, reach) => fleece(colour, blotAt(middle, reach, reach * 1.1), reach / 2);
    const wag = random(158, 168);
    const parts = [
      limbPart("body", shade, "78,112,12 82,150,7 82,180,7", "134,96,20 132,126,11 144,150,7 142,180,7"),
      pawsPart(shade, 13, [86, 183], [146, 183]),
      ...pompom(shade, [82, 163], 9),
      ...pompom(shade, [143, 163], 9),
      limbPart("body", clipped, `148,82,7 158,66,5 ${wag},46,4`, "58,110,14 58,150,8 57,182,7"),
      curvedPart(
        "body",
        clipped,
        "90,76 140,75 157,86 160,116 176,146! 175,184! 168,184! 167,152 146,128 134,104! 116,106 90,118",
        "0,34 20,28 30,18 48,22 52,60 34,62 30,44! 16,43 3,40",
      ),
      pawsPart(clipped, 14, [61, 186], [176, 186]),
      ...fleece(wool, "34,54 56,38 70,58 100,70 108,96 96,122 62,126 38,108 29,80", 70),
      ...pompom(wool, [144, 88], 16),
      ...pompom(wool, [57, 165], 11),
      ...pompom(wool, [171, 165], 11),
      ...pompom(wool, [wag, 40], 13),
      ...fleece(wool, "21,21 22,6 38,-2 54,6 58,24 42,26", 12),
      ...fleece(clipped, "42,24 53,25 61,50 56,68 42,67 37,48", 14),
      dotsPart("#2b2226", [[2, 35]], 3),
      curvedPart("line", "#847064", "5,40 15,39 23,38"),
      ...eyeParts([27, 28], 2.1),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function leopard(at) {
  const dyed = ["#e2b060", "#b88444"];
  paintThing(at, () => {
    const [coat, far, white, dark] = [...dyed, "#faf5ea", "#2b2226"];
    const flank = curveOf("62,34 90,28 140,35 186,30 204,52 196,84 176,68 130,76 92,78 66,66");
    const rosettes = several(78, k => [58 + (k % 13) * 12 + (Math.floor(k / 13) % 2) * 6, 33 + Math.floor(k / 13) * 10])
      .map(spot => onward(spot, random(360), 1.6))
      .filter(spot => encloses(flank, spot));
    const petals = (spot, turn) =>
      several(3, k => flickAt(onward(spot, turn + k * 112, 3.2), turn + k * 112 + 90, 5, 2.1, 60));
    const tail = curveOf(`198,40 220,62 232,94 252,104 ${random(262, 268)},86`, false);
    const face = [
      ...bothSides(...bodyWith(coat, "8,-14 14,-23 21,-20 19,-7", dotsPart(dark, [[16, -17]], 2.6))),
      ...bodyWith(coat, symmetric("0,-16 14,-13 20,0 17,14 8,22 0,25"), ["tone", white, [blotAt([0, 18], 10, 7)]]),
      ...bothSides(
        curvedPart("mark", dark, "4.5,3! 7.5,-2 14,-2! 11,2.4"),
        dotsPart("#d4d088", [[9.4, 0]], 1.2),
        dotsPart(dark, pointsOf("3,-6 7,-9 2,-12 12,-8 16,4 13,8 15,11 10,10"), 0.9),
        curvedPart("line", dark, "0,14 2,18 7,18"),
      ),
      straightPart("mark", "#8c5048", "-4,10 4,10 0,15"),
    ];
    const parts = [
      limbPart("body", far, "88,70,22 98,104,14 106,130,10", "172,60,30 164,92,17 174,112,11 164,130,10"),
      pawsPart(far, 18, [112, 135], [169, 135]),
      ["body", coat, [bandAlong(tail, () => 8)]],
      ...bodyWith(
        coat,
        `34,28 60,29 84,22 110,28 142,31 180,25 202,34 210,60 208,88 222,108! 220,137! 201,137! 203,131 210,127 207,113
         186,96 174,78! 150,83 118,89 88,86! 76,106 63,128 61,138! 41,138! 43,131 52,126 59,100 58,76 40,60`,
        limbPart("blush", white, "44,62,8 62,80,8", "94,86,6 130,86,12 172,76,6"),
      ),
      ["tone", far, rosettes.map(spot => blotAt(spot, 3))],
      ["mark", dark, rosettes.flatMap(spot => petals(spot, random(360)))],
      dotsPart(
        dark,
        [...strewnIn("62,80 82,84 58,126 54,126", 16), ...strewnIn("190,90 206,90 218,112 214,126 208,108", 12)],
        1.4,
      ),
      dotsPart(dark, several(11, k => pointAlong(tail, 0.1 + k * 0.088)), 2.4),
      curvedPart("line", far, "174,78 172,64 176,52", "88,86 92,72 90,58"),
      ...moved(glancing(face, random(-7, -3)), [34, 40], random(-4, 6)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function bison(at) {
  const dyed = ["#7c5638", "#4c3830", "#b48450"];
  paintThing(at, () => {
    const [coat, deep, cape, horn, dark] = [...dyed, "#d8ccb4", "#2b2226"];
    const parts = [
      limbPart("body", deep, "104,104,26 108,134,18 108,156,10", "178,90,28 176,120,14 183,134,10 177,156,9"),
      limbPart("body", deep, `208,50,5 220,70,4 ${random(219, 224)},94,3 222,104,8 221,116,1`),
      curvedPart(
        "body",
        coat,
        `110,22 150,33 192,39 211,52 213,86 209,110 217,130! 213,160! 201,160! 204,136 188,116 181,102!
         150,116 106,120`,
      ),
      limbPart("body", deep, "80,126,18 79,160,11"),
      ...bodyWith(
        cape,
        "36,46~ 58,22~ 88,6~ 116,14~ 134,30~ 130,70~ 118,112~ 97,122~ 91,146!~ 68,142~ 60,118~ 38,108",
        limbPart("blush", deep, "40,70,26 64,112,34 84,140,28"),
      ),
      furPart(coat, "62,30 92,14 126,32 114,108 72,100", 90, 170, 11),
      ...bodyWith(
        deep,
        "6,98 10,80~ 8,58~ 24,43~ 48,46~ 60,72~ 52,104~ 40,120~ 28,138!~ 20,114! 8,110",
        ["blush", coat, [blotAt([28, 80], 13, 15)]],
      ),
      limbPart("body", horn, "38,68,9 48,61,8 48,47,5 41,37,1"),
      hoovesPart(dark, 13, [79, 163], [207, 162], [108, 159], [177, 159]),
      curvedPart("line", deep, "181,102 177,86 181,70"),
      dotsPart(dark, [[11, 101]], 2.8),
      ...eyeParts([28, 79], 2.5),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function draughtBeastParts([coat, far, deep], muzzle, horn) {
  // The build of an ox or a buffalo. `horn` is the middle of the right one.
  const face = [
    ...bothSides(
      curvedPart("body", far, "13,-9 25,-9 39,0! 26,4 15,1"),
      limbPart("body", horn.colour, horn.middle),
    ),
    ...bodyWith(coat, symmetric("0,-21 13,-17 18,0 14,18 12,32 0,40"), limbPart("blush", far, "0,-22,22 0,4,8 0,26,6")),
    curvedPart("body", muzzle, "0,27 10,28 12,35 7,41 -7,41 -12,35 -10,28"),
    ...bothSides(limbPart("mark", "#2b2226", "4,35,1 7,33,3.4 9,31,1"), ...eyeParts([12.5, 2], 2.3)),
  ];
  return [
    limbPart("body", far, "96,104,24 101,134,13 102,142,13 103,164,10", "178,94,32 172,124,16 180,138,12 174,164,10"),
    limbPart("body", far, `206,42,6 218,62,5 ${random(219, 223)},104,3 222,120,9 221,138,1`),
    ...bodyWith(
      coat,
      `30,40 56,32 80,22 104,28 140,36 184,31 207,38 215,62 211,94 209,116 216,134! 213,170! 199,170! 201,138 186,120
       178,108! 156,122 120,126 88,118! 84,140 81,152 81,171! 66,171! 67,146 64,120 50,112 38,90 28,68`,
      limbPart("blush", far, "90,114,4 130,122,24 178,106,8", "44,50,20 52,96,16"),
    ),
    curvedPart("line", deep, "178,108 173,90 178,72", "88,118 94,94 88,62", "62,52 64,76 58,100"),
    hoovesPart("#2b2226", 15, [74, 173], [206, 172], [103, 168], [174, 168]),
    ...moved(glancing(face, random(-9, -4)), [30, 50], random(-2, 8)),
  ];
}

function ox(at) {
  const dyed = ["#b87440", "#8c5030", "#603824"];
  paintThing(at, () => {
    const horn = { colour: "#eee2c4", middle: "9,-16,8 26,-19,7 38,-30,5 39,-48,1" };
    return { rests: "ground", dyed, parts: varied(draughtBeastParts(dyed, "#e2c0a4", horn), 9) };
  });
}

function waterBuffalo(at) {
  const dyed = ["#7c7c88", "#585864", "#3c3c48"];
  paintThing(at, () => {
    const horn = { colour: "#b0a490", middle: "4,-16,12 28,-15,13 49,-26,10 51,-44,6 36,-57,1" };
    return { rests: "ground", dyed, parts: varied(draughtBeastParts(dyed, dyed[2], horn), 9) };
  });
}

function ram(at) {
  const dyed = ["#efe4cc", "#c4b294"];
  paintThing(at, () => {
    const [wool, shade, horn, ridge, face] = [...dyed, "#c09c64", "#7c6040", "#faf5ea"];
    const curl = traced(40, t => onward([50, 36], 400 * t - 55, 24 - 11 * t));
    const across = t => [-1, 1].map(way => onward(pointAlong(curl, t), 400 * t - 55, way * 7 * (1 - t * t)));
    const parts = [
      limbPart("body", shade, "86,116,16 88,142,9 88,166,8", "154,112,20 160,140,10 155,166,8"),
      limbPart("body", face, "66,116,17 66,144,10 65,169,8", "172,112,22 181,142,10 179,169,8"),
      limbPart("body", horn, "30,26,12 32,12,12 46,7,9"),
      ...bodyWith(
        wool,
        `36,34~ 62,30~ 86,48~ 126,52~ 168,50~ 190,68~ 192,104~ 182,130~ 160,126~ 122,132~ 82,128~ 56,130~
         38,104~ 32,70`,
        limbPart("blush", shade, "40,70,12 60,118,16 124,126,22 186,116,12"),
      ),
      [
        "vein",
        shade,
        strewnIn("46,74 90,56 180,60 182,118 60,120", 70).map(spot => arcFrom(spot, random(130, 190), 10, 140, 5)),
      ],
      ...bodyWith(face, "2,56 10,38 24,23 44,22 52,44 38,60 18,68 6,66", ["blush", shade, [blotAt([6, 60], 9)]]),
      ["body", horn, [bandAlong(curl, t => 16 * (1 - 0.92 * t * t))]],
      ["line", ridge, [...several(15, k => across(0.04 + k * 0.055)), curveOf("5,63 12,63 19,60", false)]],
      hoovesPart("#463832", 11, [65, 173], [179, 173], [88, 170], [155, 170]),
      limbPart("mark", "#463832", "3,56,1 6,55,2.6 10,53,1"),
      ...eyeParts([24, 40], 2.4),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function mammoth(at) {
  const dyed = ["#94603c", "#60402e", "#bc8850"];
  paintThing(at, () => {
    const [coat, deep, light, ivory] = [...dyed, "#f5ecd4"];
    const curl = random(-5, 5);
    const parts = [
      limbPart(
        "body",
        deep,
        "116,120,32 120,160,25 121,184,27",
        "172,120,32 168,160,23 165,184,26",
        "214,84,7 226,108,6 227,132,1",
      ),
      limbPart("body", "#d4c4a4", "30,84,9 6,110,9 -22,108,7 -36,86,5 -30,66,1"),
      ...bodyWith(
        coat,
        `20,56 26,22~ 46,2~ 66,8~ 76,22!~ 100,14~ 136,28~ 180,48~ 210,72~ 220,112~ 215,156 217,188! 188,188!~ 186,150!~
         146,156~ 104,152! 101,190! 71,190!~ 71,152~ 60,122~ 50,96! 40,108 36,140 26,166 ${curl + 8},171 ${curl},158!
         ${curl + 11},160 19,150 21,116 18,84`,
        limbPart("blush", deep, "60,104,14 84,146,26 146,148,30 212,140,22"),
        limbPart("blush", light, "34,26,8 50,12,14", "86,26,8 112,30,22 190,64,6"),
      ),
      furPart(deep, "80,40 130,40 208,84 210,152 72,152", 150, 178, 20),
      curvedPart("body", deep, "62,42 74,38~ 82,54~ 72,72 63,62"),
      limbPart("body", ivory, "46,84,11 32,116,11 2,129,9 -20,114,6 -17,88,1"),
      dotsPart(ivory, pointsOf("76,187 85,188 94,188 193,185 202,186"), 3),
      ...eyeParts([41, 54], 2.5),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}
