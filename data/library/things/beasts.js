// Wild animals, each drawn whole.

function fox(at) {
  const dyed = ["#dd7a34", "#b0522a"];
  paintThing(at, () => {
    const [coat, deep, white, sock, dark] = [...dyed, "#faf5ea", "#4d3836", "#2b2226"];
    const face = [
      ...bothSides(
        curvedPart("body", deep, "7,-19! 16,-36 29,-49! 33,-28 27,-6!"),
        curvedPart("tone", sock, "19,-39! 29,-49! 33,-32!"),
        curvedPart("tone", white, "15,-20! 26,-37! 26,-14!"),
      ),
      ...bodyWith(
        coat,
        symmetric("0,-22 15,-19 26,-9~ 36,9! 22,20 10,29 0,36"),
        curvedPart("patch", white, symmetric("0,28 4,27! 7,16 14,8 26,7 40,6! 26,24 0,42")),
      ),
      ...bothSides(
        curvedPart("mark", dark, "7,4! 10.5,-1 18.5,-3! 15,2.4"),
        dotsPart("#d9a040", [[13.6, 0.4]], 0.9),
        curvedPart("line", deep, "7.5,4 6.5,12 5,20"),
      ),
      curvedPart("mark", dark, "-4.6,26 0,24.5 4.6,26 3,30.5 0,32 -3,30.5"),
    ];
    const lift = random(-3, 5);
    const parts = [
      ...bodyWith(
        deep,
        "-21,76 -16,116 -15,152 -23,159 -21,164 -7,163 -2,116 0,76",
        curvedPart("tone", sock, "-26,116 4,122 2,168 -28,168"),
      ),
      ...bodyWith(
        coat,
        `-24,10~ -30,36~ -29,60~ -19,84 -6,100! -1,126 0,150 -6,156 -3,162 10,161 12,140 17,112! 28,146 40,160 68,154
         80,124 70,88 50,60~ 34,38~ 26,8`,
        curvedPart("patch", white, "-30,12 0,16 22,16~ 15,44~ 4,70~ -10,96! -36,64"),
        curvedPart("tone", sock, "-8,118 8,124 18,120 15,166 -10,166"),
        curvedPart("blush", deep, "36,34 74,82 86,126 70,112 52,78"),
      ),
      curvedPart("line", deep, "36,146 32,124 40,104 54,98", "17,112 22,94 21,80"),
      furPart(deep, "22,44 50,68 72,110 62,140 34,124 12,86", 50, 165),
      ...bodyWith(
        coat,
        `70,118 90,120~ 102,142~ 88,164~ 54,171~ 22,168~ -6,${160 + lift}! 18,150 44,142 64,134`,
        curvedPart("patch", white, "-12,146 26,142! 20,152! 31,155! 23,160! 33,164! 26,176! -12,170"),
        limbPart("blush", deep, "98,128,4 88,158,16 44,171,6"),
      ),
      furPart(deep, "40,150 72,136 92,132 86,156 48,164", 30, 250, 13),
      ...moved(glancing(face, random(-10, -3)), [-2, 2], random(-8, 8), 1, 1.08),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function wolf(at) {
  const dyed = ["#9a9898", "#605f6a", "#7e7c82"];
  paintThing(at, () => {
    const [coat, deep, far, white, dark] = [...dyed, "#f3eee2", "#2b2226"];
    const parts = [
      curvedPart("body", far, "100,90 112,128 118,156 110,163 128,164! 127,140 124,92"),
      curvedPart("body", far, "160,80 162,104 178,128 174,156 166,163 184,164! 191,126! 186,92"),
      curvedPart("body", deep, "42,26 42,12 46,2! 54,14 57,26"),
      ...bodyWith(
        far,
        "190,48 210,58~ 226,86~ 233,116~ 232,138!~ 217,118~ 206,88 194,70",
        curvedPart("tone", deep, blotAt([232, 128], 16, 20)),
      ),
      ...bodyWith(
        coat,
        `3,42 24,35 33,26 48,21 66,24~ 86,31~ 108,39 140,44 176,43 196,52 204,76 203,100 215,124! 213,148 214,166!
         196,166! 203,156 201,131 183,112 171,89!~ 150,93~ 124,103 107,104! 103,130 101,152 102,166! 83,166! 90,156
         89,130 84,106~ 66,92~ 52,68 36,59 17,56 5,50`,
        curvedPart("tone", white, "2,49 24,46 42,44 60,46~ 68,66~ 82,88 96,118 106,170 78,170 60,98 30,66"),
        curvedPart("tone", white, "108,96 140,88 170,82 188,112 210,132 216,170 192,170 168,98 120,108"),
        curvedPart("blush", deep, "70,20 140,38 196,42 198,62~ 160,62~ 124,70~ 96,62~ 80,44"),
        curvedPart("blush", "#b89a74", "14,37 32,29 36,37 20,43"),
      ),
      ...bodyWith(far, "52,28 55,13 62,3! 69,16 69,33", curvedPart("tone", white, "57,27! 62,11! 65,29!")),
      furPart(deep, "64,36 110,46 190,52 194,96 168,76 110,92 76,80", 90, 140, 11),
      curvedPart("line", deep, "8,51 22,51 35,50", "171,89 167,76 170,64", "107,104 110,90 108,78"),
      curvedPart("mark", dark, "1,42 7,39.5 10,43 6,48 2,47", "30,36! 34,32.5 41,32! 37,36.4"),
      dotsPart("#d9a040", [[35.5, 34.4]], 1.1),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function bearParts([coat, deep, far, muzzle]) {
  const head = [
    ["body", far, [blotAt([46, 36], 7, 9)]],
    ...bodyWith(
      coat,
      "1,71 20,61 30,47 48,39 68,42~ 80,62~ 72,86~ 50,91 30,88 12,86 4,80",
      curvedPart("tone", muzzle, "-2,68 20,61 30,70 34,90 6,92"),
    ),
    ...bodyWith(coat, "57,47 57,35 65,30 73,36 71,49", curvedPart("tone", deep, blotAt([64, 41], 4, 6))),
    curvedPart("mark", "#2b2226", "-1,71 6,67.5 10,72 6,78 1,77"),
    curvedPart("line", "#2b2226", "7,82 18,82 29,80"),
    ...eyeParts([32, 60], 2.3),
  ];
  return [
    curvedPart("body", far, "92,90 102,118 110,136 100,142 102,148 128,147 130,120 128,90"),
    curvedPart("body", far, "156,90 160,118 162,136 149,142 151,148 182,147 190,120 196,90"),
    ...bodyWith(
      coat,
      `56,46 76,32 98,18 122,21 150,25 186,21 216,34 230,62~ 228,96~ 233,124 236,146 228,151 202,151 202,144 210,138
       200,120 184,104!~ 150,111~ 118,108 102,104!~ 92,128 86,149 56,151 55,144 65,138 68,112~ 62,86`,
      curvedPart(
        "blush",
        far,
        "60,100~ 84,112~ 112,90~ 150,100~ 182,88~ 208,108~ 234,98 240,156 196,156 180,116 108,116 92,156 50,156",
      ),
      curvedPart("blush", muzzle, "76,30 100,14 146,22~ 118,32~ 94,36~"),
    ),
    curvedPart("line", deep, "102,104 110,84 110,66", "184,104 176,84 179,64", "60,146 54,151", "67,147 62,152"),
    furPart(deep, "84,40 150,32 212,40 222,110 186,92 120,98 78,120", 120, 165, 11),
    ...pivoted(head, [72, 62], random(-6, 10)),
  ];
}

function bear(at) {
  const dyed = ["#8f6440", "#503626", "#6c4830", "#b8905e"];
  paintThing(at, () => ({ rests: "ground", dyed, parts: varied(bearParts(dyed)) }));
}

function polarBear(at) {
  const dyed = ["#f6f1e2", "#9aa0b0", "#d9dadb", "#fbf8f0"];
  // It is a bear with a longer neck, a smaller head and no hump.
  const leaner = ([x, y]) => {
    const front = constrain((100 - x) / 45, 0, 1);
    const hump = 9 * Math.exp(-(((x - 100) / 30) ** 2)) * constrain((70 - y) / 50, 0, 1);
    const above = constrain((112 - y) / 20, 0, 1);
    return [x - 16 * front * above, lerp(y, 62, 0.24 * front * above) + hump];
  };
  paintThing(at, () => ({ rests: "ground", dyed, parts: varied(mapped(bearParts(dyed), leaner)) }));
}

function panda(at) {
  const dyed = ["#f8f4ea", "#d8d2c6"];
  paintThing(at, () => {
    const [white, shade, black, dark] = [...dyed, "#3a3640", "#1e1c22"];
    const face = [
      ...bothSides(curvedPart("body", black, "17,-29 22,-41 34,-42 40,-31 33,-18")),
      ...bodyWith(white, symmetric("0,-33 20,-29 35,-14~ 41,8~ 33,26 16,35 0,37")),
      ...bothSides(
        curvedPart("patch", black, "9,-4 14,-8 21,-4 26,7 21,12 13,7"),
        dotsPart(shade, [[15, -1]], 2.2),
        dotsPart(dark, [[15, -1]], 1.6),
        curvedPart("vein", black, "8,7 12,17 13,25"),
        curvedPart("line", black, "0,22 1,26 9,27"),
      ),
      curvedPart("mark", dark, "-7,16 0,14.5 7,16 4,21 0,22.5 -4,21"),
    ];
    const cane = arcFrom([-14, 112], -22, 128, -14);
    const shoots = [[0.98, -10], [0.98, -70], [0.8, -95], [0.62, -110], [0.9, 20]];
    const parts = [
      curvedPart("body", black, "-20,100 -50,104 -62,96 -74,102 -72,128 -58,140 -10,138"),
      ...bodyWith(
        white,
        "-30,20 -42,60 -40,104 -20,138 30,144~ 68,132~ 78,96~ 64,50 36,14",
        curvedPart("blush", shade, "-44,100 0,110 50,100 82,90 70,140 -20,146"),
        curvedPart("patch", black, "-40,14 40,8 68,46 40,52 0,54 -46,62"),
      ),
      curvedPart("body", black, "-30,26 -48,44~ -58,68 -48,84 -30,78 -26,56"),
      stemPart(cane, 5, 3),
      ...asLeaves([["body", "#6fa350", shoots.map(([t, way]) => bladeOf(pointAlong(cane, t), way, 32, 5).ring)]]),
      curvedPart("body", black, "34,26 56,34~ 62,62~ 44,90 10,98 -20,94 -27,80 -14,71 16,68 28,52"),
      curvedPart("body", black, "62,112 42,104 16,114 4,108 -8,114 -8,140 6,152 40,150~ 64,136"),
      ["tone", "#76707a", [blotAt([2, 134], 6, 10), blotAt([-66, 122], 5, 10)]],
      ...moved(glancing(face, random(-9, -3)), [0, 0], random(-10, 4)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function koala(at) {
  const dyed = ["#a5a3a6", "#6f6d78", "#8b8990"];
  paintThing(at, () => {
    const [coat, deep, far, white, bark] = [...dyed, "#faf5ea", "#b0906c"];
    const face = [
      ...bothSides(
        curvedPart("body", far, "18,-24~ 34,-36~ 52,-30~ 57,-12~ 48,4~ 30,4"),
        curvedPart("tone", white, "30,-16~ 42,-24~ 51,-14~ 46,1~ 34,0"),
      ),
      ...bodyWith(
        coat,
        symmetric("0,-29 20,-24 32,-6~ 33,14 20,29 0,34"),
        curvedPart("tone", white, blotAt([0, 29], 14, 8)),
      ),
      curvedPart("patch", "#3a3640", symmetric("0,-5 5,-2 8.5,12 7,20 0,22")),
      ...[-17, 17].flatMap(x => eyeParts([x, 0], 2.6, "#3a3640")),
      curvedPart("line", deep, "-7,26 0,25 7,26"),
    ];
    const parts = [
      ...[-150, -110, -70].flatMap(way => leafParts([-80, -30], way, 44, 7)),
      curvedPart("body", far, "-20,30 -60,22 -66,32 -24,56"),
      limbPart("body", bark, "-34,170,28 -44,90,25 -50,10,22 -42,-62,17", "-48,30,12 -70,0,8 -80,-32,4"),
      furPart(deep, "-44,160 -54,70 -50,-50 -40,-50 -36,70 -26,160", 16, 176, 20),
      ...bodyWith(
        coat,
        "-20,22 -30,60 -30,104 -10,134~ 26,136~ 52,110~ 54,66~ 34,18",
        curvedPart("tone", white, "-24,24 10,32~ 0,60~ -8,100 -36,100"),
      ),
      curvedPart("body", coat, "28,44 4,46 -24,52 -48,48 -55,57 -46,66~ -16,74~ 16,72 32,60"),
      curvedPart("body", coat, "34,100 10,88 -16,96 -38,106 -48,112 -44,123 -20,122~ 4,132~ 30,126"),
      curvedPart(
        "line",
        "#3a3640",
        "-49,52 -57,52",
        "-50,57 -58,58",
        "-48,62 -55,64",
        "-43,113 -51,113",
        "-42,119 -50,121",
      ),
      furPart(deep, "10,40 40,44 48,100 24,128 0,110", 50, 185),
      ...moved(glancing(face, random(-5, 1)), [6, 0], random(-4, 12)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function lion(at) {
  const dyed = ["#d6a860", "#b98848", "#efd9a8"];
  paintThing(at, () => {
    const [coat, far, pale, mane, deep, dark] = [...dyed, "#a8682f", "#6e4226", "#2b2226"];
    const ruff = "0,-44~ 26,-38~ 44,-14~ 50,18~ 42,50~ 22,74~ 2,86!~ -20,68~ -38,42~ -43,8~ -36,-22~ -20,-39";
    const locks = several(46, k => arcFrom(onward([0, 8], k * 7.8, random(27, 34)), k * 7.8, 15, k < 23 ? 50 : -50, 4));
    const face = [
      ...bodyWith(mane, ruff, curvedPart("blush", deep, "-40,20 -20,30 0,42 26,26 40,0 54,24 36,66 2,90 -30,62")),
      ["vein", deep, locks],
      ...bothSides(curvedPart("body", far, "14,-20 19,-29 27,-28 29,-19 23,-11"), dotsPart(deep, [[22, -21]], 3)),
      ...bodyWith(
        coat,
        symmetric("0,-22 14,-19 23,-7 23,10 15,26 9,37 0,40"),
        curvedPart("tone", pale, symmetric("0,19 8,17 14,24 11,40 0,43")),
        ...bothSides(limbPart("tone", far, "4,-12,0 6,2,3 8,16,3"), limbPart("tone", pale, "8,4,2 17,3,3")),
      ),
      ...bothSides(
        curvedPart("mark", dark, "6.5,3! 9,-2 16.5,-2! 13,1.8"),
        curvedPart("line", dark, "0,22 0,27! 5,30 11,29"),
      ),
      curvedPart("mark", deep, "-7,16.5! 0,16 7,16.5! 0,24!"),
    ];
    const flick = random(-12, 8);
    const parts = [
      limbPart("body", coat, `186,54,9 208,74,6 216,110,5 232,${124 + flick},4`),
      ["body", deep, [bladeOf([228, 123 + flick], 75, 22, 6, { bend: -50 }).ring]],
      ...catLikeParts(coat, far, pale),
      ...moved(glancing(face, random(-9, -3)), [46, 36], random(-5, 6)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function tiger(at) {
  const dyed = ["#e58c34", "#bf6a2c"];
  paintThing(at, () => {
    const [coat, far, white, dark] = [...dyed, "#faf5ea", "#33282a"];
    const face = [
      ...bothSides(curvedPart("body", far, "12,-20 17,-31 27,-30 29,-20 24,-10"), dotsPart(white, [[21, -23]], 3)),
      ...bodyWith(
        coat,
        symmetric("0,-24 16,-20 27,-6~ 33,12~ 24,27~ 11,34 0,38"),
        curvedPart("tone", white, symmetric("0,19 8,16 16,16 24,4 36,4 28,32 0,42")),
        ...bothSides(["tone", white, [blotAt([12, -4], 6, 5)]]),
      ),
      ...bothSides(
        limbPart(
          "mark",
          dark,
          "0,-19,2 8,-18,0",
          "0,-13,2 7,-12,2 12,-15,0",
          "20,-12,0 25,2,3 20,15,0",
          "29,6,0 27,17,3 17,26,0",
          "11,8,0 19,6,2",
        ),
        curvedPart("mark", dark, "6.5,3! 9,-2 17,-3! 13,2"),
        dotsPart("#e0b840", [[12.6, -0.3]], 1),
        curvedPart("line", dark, "0,22 0,26! 5,29 11,28"),
      ),
      curvedPart("mark", "#c4706c", "-6,16.5! 0,16 6,16.5! 0,23!"),
    ];
    const stripes = several(11, k => {
      const [x, long] = [66 + k * 12 + random(-2, 2), random(38, 56) - (k % 2) * 14];
      return `${x},42,4 ${x + 4},${42 + long / 2},5 ${x + random(-3, 3)},${46 + long},0`;
    });
    const bands = [
      "48,116,0 60,119,4 72,116,0", "50,132,0 60,134,3 70,131,0", "178,106,0 190,110,4 200,106,0",
      "192,130,0 200,132,3 208,128,0",
    ];
    const path = curveOf(`186,54 208,76 218,112 238,${random(112, 124)} 246,102`, false);
    const parts = [
      ...catLikeParts(coat, far, white, limbPart("mark", dark, ...stripes, ...bands)),
      stemPart(path, 9, 7, coat),
      [
        "mark",
        dark,
        several(7, k => flickAt(pointAlong(path, 0.24 + k * 0.125), headingAlong(path, 0.24 + k * 0.125) + 90, 9, 4)),
      ],
      ...moved(glancing(face, random(-9, -3)), [38, 54], random(-5, 6), 1, 1.05),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function catLikeParts(coat, far, belly, ...markings) {
  // The body and legs of a big cat.
  return [
    curvedPart("body", far, "76,96 88,132 94,154 85,160 87,166 106,165 106,136 106,96"),
    curvedPart("body", far, "150,86 152,112 168,134 164,155 154,160 156,166 176,165 184,132! 180,96"),
    ...bodyWith(
      coat,
      `50,50 90,42 130,50 168,46 192,56 199,82 198,108 210,130! 208,150 208,169! 186,169 186,162 194,157 193,136
       174,118 163,98! 136,106 104,112 80,110! 74,136 70,156 69,169! 45,169 45,162 53,156 52,130 42,96`,
      curvedPart("blush", belly, "82,104 120,98 160,90 164,104 110,118"),
      ...markings,
    ),
    curvedPart("line", far, "163,98 159,82 163,68", "80,110 88,94 90,78"),
    furPart(far, "96,52 180,54 190,100 156,84 100,96", 36, 130),
  ];
}
