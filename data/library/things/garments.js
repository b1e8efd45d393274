// Clothes. Most hang from a wooden hanger, whose neck is at the origin, or from a washing line.

function coatHangerParts(half = 34) {
  return [
    pipingPart("body", "#847c74", 2.8, "0,2 0,-12 8,-20 8,-30 -1,-34 -9,-27"),
    limbPart("body", "#b88850", `${-half},18,6 ${-half / 2},8,8 0,1,10 ${half / 2},8,8 ${half},18,6`),
  ];
}

function pegLineParts(half, ...pegs) {
  // A stretch of washing line along y = 0.
  return [
    pipingPart("mark", "#847c74", 1.8, `${-half},-7 ${-half / 2},-1 ${half / 2},-1 ${half},-7`),
    straightPart("body", "#d0a468", ...pegs.map(x => `${x - 4},-16 ${x + 4},-16 ${x + 3},13 ${x - 3},13`)),
  ];
}

function drapeFoldsPart(colour, wide, ...folds) {
  // Each fold starts as a point, and opens as it falls.
  const opening = t => wide * Math.sin(Math.PI * t ** 1.6 * 0.85);
  return ["tone", colour, folds.map(fold => bandAlong(curveOf(fold, false), opening))];
}

function shirt(at) {
  const dyed = ["#90b4d8", "#587cac", "#dce8f4"];
  paintThing(at, () => {
    const parts = [
      ...coatHangerParts(),
      ...bothSides(
        curvedPart("body", dyed[0], "52,16! 70,40 82,96 82,146! 62,148! 56,100 44,60"),
        straightPart("body", dyed[2], "62,144 82,142 81,160 63,162"),
      ),
      ...bodyWith(
        dyed[0],
        symmetric("0,8 18,4! 54,17! 52,64 49,110 54,158! 32,174 0,178"),
        drapeFoldsPart(dyed[1], 7, "-46,56 -34,110 -36,168", "46,84 30,126 28,172"),
      ),
      drapeFoldsPart(dyed[1], 5, "62,40 70,90 66,138", "-62,40 -70,90 -66,138"),
      straightPart("patch", dyed[1], "-16,2 16,2 0,28"),
      curvedPart("line", dyed[1], "-5,28 -5,176", "5,28 5,176", "17,54! 40,54! 40,76! 28,82! 17,76! 17,54"),
      ...bothSides(curvedPart("body", dyed[2], "15,-3! 25,8! 21,40! 0,26! 11,12")),
      dotsPart("#f8f4ea", several(6, k => [0, 40 + k * 24]), 2.8),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function blouse(at) {
  const dyed = ["#ecb4b0", "#c47c88"];
  paintThing(at, () => {
    const lace = "#faf4e8";
    const parts = [
      ...coatHangerParts(),
      ...bothSides(
        curvedPart("body", dyed[0], "42,16! 64,14 82,38 86,62 76,74! 50,76! 40,56"),
        pipingPart("body", lace, 8, "51,79 66,80 79,74"),
        drapeFoldsPart(dyed[1], 4, "54,22 62,48 60,74", "64,22 76,48 72,72"),
        curvedPart("body", dyed[0], "-2,112! 35,112! 50,130 60,152! 42,156 28,164 12,160 -2,164!"),
        drapeFoldsPart(dyed[1], 7, "26,118 42,154", "10,118 14,160"),
      ),
      ["body", dyed[0], [symmetric("0,20 17,5! 46,17! 47,60 42,96 34,116! 0,119")]],
      ...bothSides(
        drapeFoldsPart(dyed[1], 5, "32,64 28,92 22,114"),
        curvedPart("body", lace, "16,2! 30,10 31,28 16,37 0,22! 11,14"),
      ),
      pipingPart("body", dyed[1], 6, "-35,114 0,118 35,114"),
      curvedPart("vein", dyed[1], "-9,38 -9,100", "9,38 9,100", "-16,40 -15,84", "16,40 15,84"),
      dotsPart(lace, several(4, k => [0, 54 + k * 16]), 3),
      pipingPart("mark", "#54486c", 3, "0,24 -8,50", "0,24 9,48"),
      ...tiedBowParts(["#54486c", "#38304c"], [0, 25], 0.18),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function coat(at) {
  const dyed = ["#c89c60", "#946838", "#e4c898"];
  paintThing(at, () => {
    const dark = "#503828";
    const parts = [
      ...coatHangerParts(),
      ...bothSides(
        curvedPart("body", dyed[0], "50,16! 66,34 77,96 79,160! 57,163! 52,104 42,60"),
        pipingPart("patch", dyed[1], 6, "57,148 79,145"),
      ),
      ...bodyWith(
        dyed[0],
        symmetric("0,8 18,4! 53,17! 49,64 40,108! 54,166 68,240! 34,248 0,247"),
        drapeFoldsPart(dyed[1], 10, "-26,116 -36,180 -40,246", "28,116 38,180 46,244", "10,116 14,180 14,247"),
      ),
      straightPart("patch", dark, "-15,2 15,2 0,48"),
      ...bothSides(
        straightPart("body", dyed[2], "14,-4 26,4 37,26 25,29 38,38 -2,76 0,46"),
        pipingPart("mark", dyed[1], 4, "34,134 43,160"),
      ),
      curvedPart("line", dyed[1], "-2,76 20,70 21,160 24,246"),
      dotsPart(dark, pointsOf("-14,76 13,78 -14,94 13,94 -14,132 13,132"), 3.2),
      pipingPart("body", dyed[1], 10, "-42,108 0,112 42,108", "-4,112 -12,136 -8,166"),
      pipingPart("mark", dark, 2.4, "-8,104! 8,104! 8,119! -8,119! -8,104"),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function dress(at) {
  const dyed = ["#6c98c4", "#40649c", "#b8d4e8"];
  paintThing(at, () => {
    const cream = "#f8f0e0";
    const spots = several(44, k => onward([0, 58], 155 + ((k * 0.618) % 1) * 50, 52 + 122 * Math.sqrt(k / 44)));
    const parts = [
      ...coatHangerParts(40),
      ...bodyWith(
        dyed[0],
        `-24,84! 24,84! 52,124 76,176 96,222! 74,234 54,232 30,244 4,239 -24,245 -48,234 -72,234 -90,220!
         -70,170 -50,122`,
        drapeFoldsPart(dyed[1], 13, "-14,90 -34,160 -48,236", "0,90 2,160 4,242", "14,90 38,160 54,234"),
        drapeFoldsPart(dyed[2], 11, "-20,96 -52,160 -70,226", "-8,100 -17,170 -23,238"),
      ),
      ["body", dyed[0], [symmetric("0,40! 14,30 21,4! 31,8! 31,32 37,48 30,70 24,90! 0,92")]],
      dotsPart(cream, [...spots, ...pointsOf("-22,48 -6,56 14,46 24,60 -16,72 8,72")], 2.8),
      pipingPart("body", cream, 10, "-26,86 0,89 26,86"),
      limbPart("body", cream, "14,88,4 18,110,7 14,134,8", "14,88,4 28,106,7 36,126,8"),
      ...tiedBowParts([cream, dyed[2]], [14, 88], 0.24),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function kimono(at) {
  const dyed = ["#c04c50", "#882c40", "#eca094"];
  paintThing(at, () => {
    const [cream, gold] = ["#f8eedc", "#dcb050"];
    const blooms = "-84,92 -62,112 -90,122 -70,36 80,100 60,118 88,40 24,40 -20,150 18,176 -26,196 2,212 32,208";
    const parts = [
      pipingPart("body", "#54382c", 5, "-122,8 122,8"),
      ...bothSides(
        ...bodyWith(
          dyed[0],
          "30,4! 106,4! 106,70 105,126 92,140 46,140! 42,70",
          limbPart("blush", dyed[2], "46,126,30 104,120,36"),
        ),
        drapeFoldsPart(dyed[1], 7, "52,20 54,80 52,138", "92,14 96,60 94,110"),
      ),
      ...bodyWith(
        dyed[0],
        symmetric("0,2 16,-2! 42,4! 36,80 36,150 42,206 60,234! 26,240 0,238"),
        limbPart("blush", dyed[2], "-50,216,46 50,216,46"),
        pipingPart("patch", gold, 6, "-60,232 -26,238 26,238 60,232"),
      ),
      straightPart("patch", dyed[1], "-14,-2 14,-2 0,32"),
      pipingPart("body", cream, 9, "-15,-3 -9,20 4,42"),
      pipingPart("body", cream, 9, "15,-3 6,28 -18,74"),
      curvedPart("line", dyed[1], "-18,100 -16,170 -8,236"),
      curvedPart("body", gold, "-38,70! 38,70! 37,104! -37,104!"),
      pipingPart("mark", "#3c5c64", 3.5, "-38,87 0,89 38,87", "-7,100 0,88 7,100"),
      ...blossomPrint(cream, gold, pointsOf(blooms), 9),
    ];
    return { rests: "air", dyed, parts: varied(parts, 16) };
  });
}

function sari(at) {
  const dyed = ["#c83868", "#8c2050"];
  paintThing(at, () => {
    const gold = "#e4b848";
    const sequins = "12,46 -2,72 16,80 -12,104 4,112 -22,132 -26,190 -30,222 26,160 26,196 32,226 52,110 56,146";
    const parts = [
      limbPart("body", "#845434", "0,-26,5 0,-20,13 0,-12,6"),
      ["body", "#e8d4b4", [symmetric("0,-14 9,-14! 11,2 36,14 32,56 23,84 30,110 0,112")]],
      curvedPart("body", "#2c8080", "-18,5! -38,12 -50,44! -34,50! -28,66! 28,66! 38,14! 18,5! 0,24"),
      curvedPart("body", dyed[1], "22,6! 42,10 58,70 72,140 84,196! 40,208! 30,100"),
      pipingPart("patch", gold, 9, "42,202 82,191", "40,186 78,176"),
      ...bodyWith(
        dyed[0],
        "-25,90! 25,88! 37,126 38,190 50,256! 20,264 -14,264 -48,256! -37,190 -37,126",
        drapeFoldsPart(dyed[1], 6, "-6,130 -22,260", "0,130 -6,262", "4,130 10,262", "8,130 28,260"),
        pipingPart("patch", gold, 14, "-50,250 0,258 52,250"),
      ),
      ...bodyWith(
        dyed[0],
        "17,2! 40,12! 36,60 28,106 0,146 -38,166! -38,124 -26,84 -12,44",
        drapeFoldsPart(dyed[1], 5, "28,12 8,76 -34,126", "34,16 18,92 -30,146"),
      ),
      pipingPart("patch", gold, 7, "19,3 -10,45 -24,85 -35,116", "38,13 34,60 26,104 -2,144 -37,163"),
      dotsPart(gold, pointsOf(sequins), 2.4),
    ];
    return { rests: "air", dyed, parts: varied(parts, 16) };
  });
}

function swimsuit(at) {
  const dyed = ["#c8444c", "#8c2c3c"];
  paintThing(at, () => {
    const cream = "#f8f0e0";
    const stripes = several(6, k => `-52,${60 + k * 16} 0,${66 + k * 16} 52,${60 + k * 16}`);
    const parts = [
      ...coatHangerParts(42),
      ...bothSides(pipingPart("body", dyed[0], 7, "27,4 28,42")),
      ...bodyWith(
        dyed[0],
        symmetric("0,54! 14,42 29,35! 41,54 37,78 30,104 37,130 45,148! 24,162 10,186! 0,187"),
        pipingPart("patch", cream, 6, ...stripes),
      ),
      ...tiedBowParts([cream, dyed[1]], [0, 55], 0.2),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function trouserTopParts(seam, stud) {
  return [
    curvedPart("line", seam, "-42,15 0,18 42,15", "0,18 0,68", "10,18 10,48 0,58"),
    ...bothSides(curvedPart("line", seam, "22,18 28,34 46,40"), pipingPart("mark", seam, 3, "18,5 18,20")),
    dotsPart(stud, [[1, 11]], 3),
    ...pegLineParts(84, -33, 33),
  ];
}

function jeans(at) {
  const dyed = ["#4c74a4", "#2e4c78", "#a4c0d8"];
  paintThing(at, () => {
    const sway = random(4, 16);
    const denim = [
      ...bodyWith(
        dyed[0],
        symmetric("0,5 41,1! 50,50 49,130 50,216! 17,218! 12,140 0,72!"),
        ...bothSides(
          limbPart("blush", dyed[2], "27,52,6 29,100,20 32,170,4"),
          drapeFoldsPart(dyed[1], 4, "4,68 26,58", "44,132 16,144", "20,176 46,192"),
        ),
      ),
      ...bothSides(straightPart("body", dyed[2], "15,204 52,202 52,219 16,221")),
      ...trouserTopParts("#d8a45c", "#d8a45c"),
    ];
    return { rests: "air", dyed, parts: mapped(denim, ([x, y]) => [x + sway * (y / 200) ** 2, y]) };
  });
}

function shorts(at) {
  const dyed = ["#c4a870", "#8c7444", "#e8d8ac"];
  paintThing(at, () => {
    const parts = [
      ...bodyWith(
        dyed[0],
        symmetric("0,5 42,1! 53,46 64,104! 12,114! 0,70!"),
        ...bothSides(drapeFoldsPart(dyed[1], 7, "26,44 32,76 38,106", "3,68 20,60")),
      ),
      ...bothSides(straightPart("body", dyed[2], "9,103 63,93 66,106 12,117")),
      pipingPart("patch", "#74482c", 7, "-42,8 0,11 42,8"),
      ...trouserTopParts(dyed[1], "#e4bc58"),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}

function socks(at) {
  const dyed = ["#c8544c", "#8c343c"];
  paintThing(at, () => {
    const cream = "#f4ead4";
    const knit = bodyWith(
      dyed[0],
      "-22,0! 22,0! 20,56 21,102 42,124 70,142 74,162 54,168 14,152 -18,138 -25,116 -21,64",
      pipingPart("patch", cream, 8, ...[38, 56, 74, 92].map(y => `-26,${y} 0,${y + 3} 26,${y}`)),
      curvedPart(
        "patch",
        cream,
        "-26,-2! 26,-2! 26,22! -26,22!",
        "-30,108! -6,118 2,152! -30,146",
        "58,128! 84,150 70,174 40,168! 44,146",
      ),
      curvedPart("line", dyed[1], ...[-14, -7, 0, 7, 14].map(x => `${x},2 ${x},21`)),
    );
    const parts = [
      ...moved(knit, [30, 1], random(-9, -4)),
      ...moved(knit, [-36, 1], random(0, 5)),
      ...pegLineParts(100, -36, 30),
    ];
    return { rests: "air", dyed, parts };
  });
}

function gloves(at) {
  const dyed = ["#4c8474", "#2c5450", "#94bca4"];
  paintThing(at, () => {
    const leather = [
      ...bodyWith(
        dyed[0],
        `-23,10! 23,10! 21,44 36,64 50,96 46,104 38,99 26,80! 28,110 29,148 23,155 17,148 14,112! 13,158 6,165 0,158
         -1,113! -5,152 -12,158 -17,150 -15,109! -22,136 -29,140 -32,132 -28,92 -21,46`,
        limbPart("blush", dyed[2], "-8,40,8 -6,74,24 -4,104,6"),
        curvedPart("line", dyed[1], "-10,62 -14,96", "0,60 -1,98", "9,62 13,96"),
      ),
      curvedPart("body", "#f0e4cc", "-26,2~ 26,2~ 27,26~ -27,26~"),
    ];
    const parts = [
      ...moved(leather, [36, 0], random(-10, -4)),
      ...moved(mapped(leather, ([x, y]) => [-x, y]), [-34, 0], random(3, 9)),
      ...pegLineParts(100, -34, 36),
    ];
    return { rests: "air", dyed, parts };
  });
}

function scarf(at) {
  const dyed = ["#bc4044", "#802838"];
  paintThing(at, () => {
    const looseEnd = (middle, angle) => {
      const path = curveOf(middle, false);
      const across = (t, by) => onward(pointAlong(path, t), headingAlong(path, t) + 90, by);
      const bars = (...shares) => shares.map(t => [across(t, -20), across(t, 20)]);
      const fringe = several(8, k => arcFrom(across(0.98, k * 5 - 17.5), angle + random(-9, 9), 24, 12));
      return [
        pipingPart("mark", dyed[0], 3, ...fringe),
        ["body", dyed[0], [bandAlong(path, t => 28 + 14 * Math.sqrt(t))]],
        pipingPart("patch", "#f0e0c0", 6, ...bars(0.72, 0.9)),
        pipingPart("patch", "#345450", 10, ...bars(0.81)),
        ["vein", dyed[1], [-10, 0, 10].map(by => traced(12, t => across(t * 0.68, by)))],
      ];
    };
    const parts = [
      curvedPart("body", dyed[1], "-54,4 -40,-20 0,-27 42,-20 56,4 0,22"),
      ...looseEnd("14,24 34,70 50,110 56,150", 170),
      ...bodyWith(
        dyed[0],
        "-52,-12! -26,2 14,4 53,-12! 60,12 38,38 0,46 -40,36 -60,12",
        drapeFoldsPart(dyed[1], 5, "-54,4 -10,22 50,8", "54,14 14,36 -34,28"),
      ),
      ...looseEnd("-8,36 -20,84 -16,136 -26,186", 186),
      curvedPart("body", dyed[0], "-24,18 2,12 16,32 8,56 -18,58 -30,40"),
      drapeFoldsPart(dyed[1], 4, "-14,20 -16,38 -10,56", "0,18 4,36 2,54"),
    ];
    return { rests: "air", dyed, parts: varied(parts, 20) };
  });
}
