// Hats, bags, spectacles and jewels.

function spectacleParts(frame, lens, outline, wide) {
  const rim = curveOf(outline);
  const front = [
    ...bothSides(
      ["patch", lens, [rim]],
      pipingPart("body", frame, wide, [...rim, ...rim.slice(0, 2)], "84,-14 97,-16"),
    ),
    pipingPart("body", frame, wide, "-14,-10 0,-17 14,-10"),
    limbPart("mark", "#f8f8f4", "-72,6,1 -66,-7,4 -55,-15,1", "27,6,1 33,-7,4 44,-15,1"),
  ];
  return [
    limbPart(
      "body",
      frame,
      "-92,-26,6 -50,-54,4 -6,-76,5 14,-72,6 26,-50,6",
      "90,-6,6 118,-36,4 142,-56,5 156,-50,6 162,-26,6",
    ),
    ...mapped(front, ([x, y]) => [x * 0.95, y + x * 0.1]),
  ];
}

function glasses(at) {
  const dyed = ["#94582c"];
  paintThing(at, () => {
    const parts = spectacleParts(dyed[0], "#e0ecf0", "50,-34 78,-22 85,4 72,30 46,36 21,22 14,-4 24,-26", 6);
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function sunglasses(at) {
  const dyed = ["#b06c30"];
  paintThing(at, () => {
    const parts = spectacleParts(dyed[0], "#38484c", "48,-28 84,-26 88,-4 74,26 46,32 22,18 13,-8 22,-24", 9);
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function purse(at) {
  const dyed = ["#b8506c", "#7c2c4c", "#e49ca8"];
  paintThing(at, () => {
    const gilt = "#d4a848";
    const parts = [
      pipingPart("body", gilt, 4, "-5,-58 6,-74", "5,-58 -6,-74"),
      ["body", gilt, [blotAt([-8, -77], 8), blotAt([8, -78], 8)]],
      ...bodyWith(
        dyed[0],
        symmetric("0,-58 44,-53 66,-30 74,-4 90,30 82,62 46,76 0,78"),
        ...bothSides(limbPart("tone", dyed[1], "20,-52,6 26,-30,4 30,-8,0", "46,-46,6 56,-16,5 62,14,0")),
        limbPart("blush", dyed[2], "-46,-16,4 -64,24,20 -52,52,4"),
      ),
      pipingPart("body", gilt, 9, "-73,-2 -66,-32 -44,-54 0,-59 44,-54 66,-32 73,-2"),
      paintedSprig("#b8c48c", [-6, 34], -100, 44),
      paintedSprig("#b8c48c", [6, 34], 62, 44),
      ...blossomPrint("#f8ecdc", gilt, pointsOf("0,22 -20,38 18,42"), 12),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function handbag(at) {
  const dyed = ["#b4643c", "#7c3c28", "#e0a070"];
  paintThing(at, () => {
    const gilt = "#e0b858";
    const parts = [
      pipingPart("body", dyed[1], 9, `-38,2 -36,-40 4,${random(-72, -62)} 42,-40 46,2`),
      curvedPart("body", dyed[1], "60,2! 78,-4! 96,60 108,108! 82,126!"),
      ...bodyWith(
        dyed[0],
        "-70,0! 66,2! 78,60 85,118 74,127 -80,121 -90,110 -82,56",
        limbPart("blush", dyed[1], "-80,54,8 0,72,20 78,58,8"),
      ),
      ...bodyWith(
        dyed[0],
        "-71,-2! 68,0! 75,44 60,58 0,66 -64,55 -79,40",
        limbPart("blush", dyed[2], "-58,14,8 -20,16,18 34,12,4"),
      ),
      curvedPart("vein", dyed[1], "-66,4 -72,40 -58,50 0,60 56,52 68,42 63,6", "-80,70 -82,110 0,118 76,118 74,72"),
      curvedPart("body", dyed[1], "-11,40! 9,40! 9,78 -1,88! -11,78"),
      ["body", gilt, [blotAt([-1, 64], 12, 9, 0), blotAt([-38, 2], 6), blotAt([46, 3], 6)]],
      pipingPart("mark", dyed[1], 2.5, "-6,64 4,64"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function shoppingBags(at) {
  const dyed = ["#dc8488", "#ac5464"];
  paintThing(at, () => {
    const carrier = ([colour, deep], ...markings) => [
      pipingPart("body", "#6c4c38", 3, "-6,-122 -2,-158 14,-166 30,-156 34,-120"),
      straightPart("body", deep, "-54,-116 -28,-128 76,-124 52,-110 78,-14 54,2"),
      curvedPart("body", "#f3eee4", "-40,-112! -44,-140! -22,-132! -8,-150! 10,-130! 40,-142! 50,-108!"),
      straightPart("body", deep, "52,-110 62,-114 76,-124 80,-14 54,2"),
      straightPart("body", colour, "-54,-116 52,-110 54,2 -56,-4"),
      ...markings,
      straightPart("line", "#6c4c38", "63,-112 66,-30 55,0", "66,-30 79,-15"),
      pipingPart("body", "#6c4c38", 3, "-22,-102 -20,-70 0,-58 18,-68 22,-100"),
    ];
    const stripes = pipingPart(
      "patch",
      "#f3eee4",
      9,
      ...[-42, -21, 0, 21, 42].map(x => `${x},${x / 18 - 112} ${x},${x / 18 - 2}`),
    );
    const parts = [
      ...moved(carrier(["#d0a870", "#a47848"]), [-54, -10], 0, 1.1, 1.15),
      ...moved(carrier(dyed, stripes), [46, 6], 0, 1, 0.92),
    ];
    return { rests: "ground", dyed, seat: 0.25, parts: varied(parts) };
  });
}

function backpack(at) {
  const dyed = ["#7c9060", "#4e6444", "#b4c090"];
  paintThing(at, () => {
    const leather = "#8c542e";
    const parts = [
      pipingPart("body", leather, 6, "-14,-86 -10,-108 10,-110 18,-86"),
      limbPart("body", leather, "44,-76,13 80,-66,14 98,-10,11 94,46,7 64,80,7"),
      curvedPart("body", dyed[1], "-60,6 -84,8 -90,44 -84,76 -58,78"),
      ...bodyWith(
        dyed[0],
        "-50,-76 0,-86 52,-76 70,-20 78,50 68,88 0,95 -62,88 -72,50 -66,-20",
        limbPart("patch", leather, "-76,80,18 0,90,18 80,80,18"),
        limbPart("blush", dyed[1], "56,-60,10 64,10,22 62,66,12"),
      ),
      curvedPart("body", dyed[0], "-48,18! 38,20! 42,60 32,74 -40,73 -51,58"),
      curvedPart("body", dyed[1], "-51,14! 41,16! 40,34 -4,42 -50,32"),
      ...bodyWith(
        dyed[0],
        "-54,-80 0,-92 52,-82 62,-46 48,-16 -6,-8 -56,-18 -66,-48",
        limbPart("blush", dyed[2], "-48,-50,8 -30,-72,18 20,-76,4"),
      ),
      pipingPart("body", leather, 9, "-32,-60 -36,-20 -35,12", "22,-60 25,-20 25,14", "-5,26 -5,54"),
      pipingPart(
        "mark",
        "#e0bc64",
        2.5,
        ovalSweep([-36, -12], 7, 6),
        ovalSweep([25, -11], 7, 6),
        ovalSweep([-5, 42], 6, 5),
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function crown(at) {
  const dyed = ["#e0b040", "#a87428", "#f8e49c"];
  paintThing(at, () => {
    const [red, pearl] = ["#a8243c", "#f6f1e6"];
    const arches = ["0,-96 30,-112 72,-104 88,-70 72,-14", "0,-96 20,-102 40,-80 40,-6"];
    const fleur = "0,-44! 8,-28 4,-16! 17,-24 19,-12 8,2! -8,2! -19,-12 -17,-24 -4,-16! -8,-28";
    const parts = [
      ...bodyWith(
        red,
        symmetric("0,-84 44,-86 72,-60 68,0 0,10"),
        limbPart("blush", "#6c1830", "60,-70,10 50,-10,24 -50,-4,12"),
      ),
      ...bothSides(
        pipingPart("body", dyed[0], 11, ...arches),
        dotsPart(pearl, arches.flatMap(arch => evenly(curveOf(arch, false), 12)), 3.2),
      ),
      ...[[-66, -8], [66, -8], [0, 4]].flatMap(spot => moved([curvedPart("body", dyed[0], fleur)], spot)),
      ...bodyWith(
        dyed[0],
        "-76,-8! 0,4 76,-8! 72,24! 0,36 -72,24!",
        limbPart("blush", dyed[2], "-36,0,20 -36,34,20"),
        limbPart("blush", dyed[1], "64,0,20 62,30,20"),
      ),
      dotsPart(red, pointsOf("0,17 -58,12 58,12"), 7),
      dotsPart("#2c7c78", pointsOf("-30,16 30,16 0,-12"), 5.5),
      pipingPart("body", pearl, 20, ovalSweep([0, 28], 76, 12, 110, 250)),
      ["mark", "#3c3438", [-56, -28, 0, 28, 56].map(x => flickAt([x, 40 - (x * x) / 800], 0, 10, 4))],
      straightPart(
        "body",
        dyed[0],
        "-7,-146 7,-146 3,-135 14,-139 14,-125 3,-129 6,-114 -6,-114 -3,-129 -14,-125 -14,-139 -3,-135",
      ),
      ["body", dyed[0], [blotAt([0, -107], 11)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function topHat(at) {
  const dyed = ["#484858", "#2a2a38", "#9498ac"];
  paintThing(at, () => {
    const parts = [
      curvedPart("body", dyed[1], "-100,-20 -80,-26 0,-22 80,-26 100,-20 90,6 50,26 0,32 -50,26 -90,6"),
      ...bodyWith(
        dyed[0],
        spunOutline("64,-124 56,-60 57,-2"),
        limbPart("blush", dyed[2], "-34,-108,18 -28,-60,12 -30,-20,10"),
        limbPart("blush", dyed[1], "52,-110,22 44,-10,22"),
        spunBands("#a03444", 22, 0.25, [-14, 58]),
      ),
      ["body", dyed[0], [ovalSweep([0, -124], 64, 15)]],
      ["blush", dyed[2], [blotAt([-14, -125], 30, 6)]],
      pipingPart("mark", dyed[2], 2.4, "-98,-20 -84,2 -48,21 0,27 48,21 84,2 98,-20"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function graduationCap(at) {
  const dyed = ["#444c68", "#282c44", "#8890ac"];
  paintThing(at, () => {
    const gold = ["#e0b040", "#a87428"];
    const parts = [
      curvedPart("body", dyed[1], "-54,0! 54,0! 60,58! 30,66 0,78! -32,66 -60,58!"),
      straightPart("body", dyed[1], "-112,-4 112,-12 112,-6 12,38 -112,2"),
      straightPart("body", dyed[0], "-112,-4 -10,-42 112,-12 12,32"),
      limbPart("blush", dyed[2], "-76,-6,4 -30,-16,20 20,-26,4", "-42,40,10 -42,58,10"),
      pipingPart("body", gold[0], 3, "0,-7 36,0 68,8 74,16 75,32"),
      ["body", gold[0], [blotAt([0, -8], 7, 4)]],
      ...silkTasselParts(gold, [75, 28], 0.9),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function cap(at) {
  const dyed = ["#4c78a8", "#2e4c78", "#a0bcd8"];
  paintThing(at, () => {
    const parts = [
      curvedPart("body", dyed[1], "-22,6! 56,-18! 92,-4 122,24 108,30 80,28 44,40 14,32"),
      curvedPart("body", dyed[0], "-24,4! 56,-20! 92,-8 122,20! 84,20 44,35 14,28"),
      curvedPart("line", dyed[2], "-4,10 20,23 44,27 80,13 108,13", "14,8 44,19 76,7 96,6"),
      ["body", dyed[1], [blotAt([-18, -91], 8, 5)]],
      ...bodyWith(
        dyed[0],
        "-92,0! -88,-44 -60,-80 -16,-90 28,-78 54,-48 62,-16! 26,-8 -20,10 -60,10",
        curvedPart("patch", "#f0e8d4", "-16,-90! 34,-84 62,-48 64,-15! 26,-7 -10,8! -4,-46"),
        limbPart("blush", dyed[2], "-40,-74,4 -62,-50,18 -70,-20,4"),
      ),
      curvedPart("line", dyed[1], "-18,-88 -48,-52 -58,8", "-16,-88 20,-58 32,-10"),
      dotsPart(dyed[1], pointsOf("-32,-52 -66,-54"), 2),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function helmet(at) {
  const dyed = ["#cc3c34", "#8c2430", "#f0907c"];
  paintThing(at, () => {
    const brass = "#e0b450";
    const parts = [
      curvedPart("body", dyed[1], "-122,26 -96,0 -60,-20 60,-22 100,-2 88,14 30,22 -30,26 -84,36"),
      curvedPart("body", dyed[0], "-122,22 -96,-4 -60,-22 60,-24 100,-6 86,8 30,16 -30,20 -84,30"),
      limbPart("body", brass, "-68,-30,6 -58,-72,14 -20,-98,18 22,-98,20 46,-88,12"),
      ...bodyWith(
        dyed[0],
        "-68,-8! -62,-52 -34,-84 4,-92 42,-78 64,-44 68,-10! 4,4",
        limbPart("patch", "#4c3430", "-70,-13,10 4,-1,10 70,-15,10"),
        limbPart("blush", dyed[2], "-16,-76,4 -40,-54,18 -48,-28,4"),
      ),
      curvedPart("line", dyed[1], "0,-90 -24,-56 -30,-10", "4,-90 10,-50 8,-8"),
      curvedPart("body", brass, "44,-94! 60,-76 72,-72! 72,-38 54,-12! 30,-32 24,-68! 36,-76"),
      pipingPart("mark", dyed[1], 7, "47,-66 51,-34", "37,-49 62,-51"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function lipstick(at) {
  const dyed = ["#c82c48", "#8c1c38", "#f08890"];
  paintThing(at, () => {
    const [gold, dark] = ["#dcb050", "#343040"];
    const barrel = (colour, half, top, bottom) => [
      ["body", colour, [spunOutline(`${half},${top} ${half},${bottom}`)]],
      pipingPart("tone", "#f8ecc4", half / 4, `${-half / 2},${top + 8} ${-half / 2},${bottom}`),
      ["patch", "#a47830", [ovalSweep([0, top], half - 1, half / 4)]],
    ];
    const parts = [
      ...moved([...barrel(dark, 27, -92, 0), spunBands(gold, 6, 0.25, [-10, 27])], [64, -8]),
      ...barrel(dark, 27, -62, 0),
      spunBands(gold, 8, 0.25, [-56, 27]),
      ...barrel(gold, 22, -112, -64),
      curvedPart("body", dyed[0], "-17,-112! -17,-160 -11,-180 2,-174 17,-150! 17,-112! 0,-108"),
      curvedPart("patch", dyed[2], "-10,-178 2,-173 16,-150 2,-152 -9,-166"),
      limbPart("tone", dyed[1], "12,-146,6 12,-112,8"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function ring(at) {
  const dyed = ["#e0b448", "#a47428", "#f8e8a8"];
  paintThing(at, () => {
    const parts = [
      pipingPart("body", dyed[1], 13, ovalSweep([8, -2], 62, 64)),
      pipingPart("body", dyed[0], 13, ovalSweep([0, 0], 62, 66)),
      pipingPart("mark", dyed[2], 3.5, ovalSweep([0, 0], 63, 67, 255, 325), ovalSweep([0, 0], 60, 64, 120, 160)),
      curvedPart("body", dyed[0], "-38,-56! -22,-70 -26,-88! 30,-88! 26,-70 42,-56! 2,-60"),
      ...moved(cutStoneParts(["#b8dcec", "#6c9cc8", "#f4fafc"]), [2, -106], 0, 1, 0.42),
      limbPart("body", dyed[0], "-16,-68,7 -32,-88,5 -37,-106,5", "20,-68,7 36,-88,5 41,-106,5", "2,-66,7 2,-100,4"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(14, 26)) };
  });
}

function diamond(at) {
  const dyed = ["#acd4ec", "#6494c4", "#f2f9fc"];
  paintThing(at, () => {
    const velvet = "#6c3858";
    const parts = [
      curvedPart("body", velvet, "-98,74! -50,62 0,60 50,62 98,74! 94,92 104,112! 0,122 -104,112! -94,92"),
      ...moved(cutStoneParts(dyed), [0, 0], random(-10, 10)),
      curvedPart("body", velvet, "-94,88! -40,86 0,90 40,86 94,88! 104,112! 0,122 -104,112!"),
      curvedPart("line", "#dcb050", "-101,108 -50,106 0,108 50,106 101,108"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function fan(at) {
  const dyed = ["#d0605c", "#a83c48"];
  paintThing(at, () => {
    const [spread, wood] = [random(68, 76), "#b88850"];
    const fold = (k, reach) => onward([0, 0], lerp(-spread, spread, k / 20), reach);
    const edge = reach => traced(20, (_, k) => fold(k, reach - (k % 2) * 4));
    const parts = [
      pipingPart("body", wood, 4, ...traced(10, (_, k) => [fold(k * 2, -12), fold(k * 2, 60)])),
      ["body", dyed[0], [[...edge(140), ...edge(56).reverse()]]],
      [
        "patch",
        dyed[1],
        several(10, k => [fold(k * 2, 56), fold(k * 2, 140), fold(k * 2 + 1, 136), fold(k * 2 + 1, 52)]),
      ],
      pipingPart("mark", "#e4bc64", 5, edge(137)),
      curvedPart(
        "line",
        "#4c3028",
        "-100,-48 -60,-72 -20,-82 30,-104 70,-96",
        "-40,-78 -34,-108",
        "0,-90 44,-72 84,-60",
      ),
      ...blossomPrint(
        "#faf0e4",
        "#e4bc64",
        pointsOf("-82,-62 -56,-68 -36,-106 -16,-82 18,-104 62,-98 42,-72 82,-60"),
        10,
      ),
      pipingPart("body", wood, 7, [fold(0, -14), fold(0, 142)], [fold(20, -14), fold(20, 142)]),
      pipingPart("mark", dyed[1], 2, "0,0 3,12 2,24"),
      ...silkTasselParts(dyed, [2, 22], 0.7),
    ];
    return { rests: "air", dyed, parts };
  });
}

function beads(at) {
  const dyed = ["#b86434", "#7c3c24", "#f4c890"];
  paintThing(at, () => {
    const thread = curveOf(`0,70 -34,48 -66,4 -64,-50 -22,-84 ${random(26, 36)},-80 66,-42 60,8 30,48 0,70`, false);
    const spots = evenly(thread, 17).slice(1, -1);
    const balls = (colour, which) => ["body", colour, spots.filter((_, k) => which(k)).map(spot => blotAt(spot, 9))];
    const parts = [
      ["line", dyed[1], [thread]],
      balls(dyed[0], k => k % 2 && k % 6 < 5),
      balls(dyed[0], k => k % 2 === 0),
      balls("#4ca09c", k => k % 6 === 5),
      dotsPart(dyed[2], spots.map(([x, y]) => [x - 3, y - 3]), 2.2),
      ...silkTasselParts(["#b83040", dyed[1]], [0, 82], 1.15),
      ["body", "#4ca09c", [blotAt([0, 71], 11)]],
    ];
    return { rests: "air", dyed, parts };
  });
}
