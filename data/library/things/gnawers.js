// Small furred animals, and three large birds.

function rat(at) {
  const dyed = ["#948474", "#64584e"];
  paintThing(at, () => {
    const [coat, deep, pink] = [...dyed, "#dca89c"];
    const parts = [
      limbPart("body", pink, `150,66,10 176,80,7.5 208,86,5.5 236,78,4 238,62,3 ${random(212, 222)},54,1`),
      ["body", deep, [blotAt([38, 24], 7, 10)]],
      limbPart("body", pink, "50,66,7 44,80,4.5", "68,68,8 66,84,5"),
      pawsPart(pink, 13, [47, 84], [69, 88]),
      ...bodyWith(
        coat,
        "0,50 16,37 36,28 60,28~ 86,16~ 118,12~ 146,28~ 159,56 150,78 126,83~ 100,78~ 70,76~ 48,66 24,61 6,56",
        limbPart("blush", "#f3ecde", "12,60,6 50,68,14 104,78,12"),
        limbPart("blush", deep, "60,28,4 116,16,20 156,50,6"),
      ),
      pawsPart(pink, 30, [140, 89]),
      ...bodyWith(coat, blotAt([53, 27], 9.5, 12), ["tone", pink, [blotAt([52, 28], 6, 8)]]),
      furPart(deep, "62,36 116,18 150,50 140,72 70,64", 80, 115),
      curvedPart("line", deep, "120,79 108,62 116,44"),
      ["vein", deep, several(5, k => arcFrom([10, 52], 150 + k * 20, 28, 20))],
      dotsPart(pink, [[1, 51]], 3),
      ...eyeParts([27, 42], 3.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function chipmunk(at) {
  const dyed = ["#c4844c", "#8c5834"];
  paintThing(at, () => {
    const [coat, deep, white, dark] = [...dyed, "#faf5ea", "#463430"];
    const tip = random(150, 162);
    const parts = [
      ...bodyWith(
        deep,
        `104,134~ 126,116~ 130,80~ 136,50~ ${tip},32!~ 157,60~ 153,98~ 142,132~ 112,148`,
        limbPart("blush", coat, "116,138,4 140,104,9 148,50,4"),
      ),
      curvedPart("body", deep, "29,14 29,1 35,-3 40,10"),
      pawsPart(deep, 28, [62, 149]),
      ...bodyWith(
        coat,
        "0,35 12,20 30,9 50,12 64,32 88,48 110,80 119,118 108,146 74,150 46,138 34,110 33,80 30,58! 14,51 4,43",
        curvedPart("tone", white, "2,43 24,45 42,54 48,80 54,110 60,146 30,140 20,70"),
        limbPart("patch", dark, "60,42,1 84,68,21 103,100,19 112,132,1"),
        limbPart(
          "patch",
          white,
          "62,45,1 84,68,8 103,100,7 111,128,1",
          "10,26,1 27,20,4 44,23,1",
          "13,37,1 29,35,4 46,33,1",
        ),
        limbPart("tone", dark, "8,32,1 27,28,5 46,28,1", "20,41,1 34,41,3.4 48,38,1"),
      ),
      ...bodyWith(coat, "44,17 45,2 53,-3 58,8 54,21", limbPart("tone", deep, "50,17,1 52,8,5 52,1,1")),
      ["body", "#a87848", [blotAt([12, 63], 8, 10)]],
      limbPart("body", coat, "56,70,16 40,82,11 22,73,7 13,69,5"),
      pawsPart(coat, 34, [96, 154]),
      curvedPart("line", deep, "74,144 64,124 70,106 82,102"),
      dotsPart(dark, [[2, 36]], 2.2),
      ...eyeParts([26, 27], 4.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function beaver(at) {
  const dyed = ["#946038", "#60402c", "#c09060"];
  paintThing(at, () => {
    const [coat, deep, light, leather] = [...dyed, "#5c5458"];
    const hatching = way => several(8, k => [[146 + k * 8 - way * 5, 116], [146 + k * 8 + way * 5, 134]]);
    const parts = [
      curvedPart("body", leather, "116,116 146,114 186,109 212,118 210,133 180,140 146,134 116,130"),
      ["vein", "#2b2226", [...hatching(1), ...hatching(-1)]],
      pawsPart(leather, 30, [64, 134]),
      straightPart("body", "#eeb464", "8,42 18,43 17,56 10,55"),
      ...bodyWith(
        coat,
        `0,30 10,15 32,6 56,12~ 76,24~ 108,38~ 132,72~ 137,110~ 120,134~ 76,136~ 46,124~ 33,94~ 30,60!
         21,54 20,45! 5,42`,
        limbPart("blush", light, "6,36,12 32,42,20 44,96,18"),
        limbPart("blush", deep, "76,26,4 122,68,18 124,126,20"),
      ),
      furPart(deep, "54,24 104,44 128,90 116,126 60,120", 90, 155, 11),
      limbPart("body", "#b4a484", `${random(2, 10)},66,6 16,98,7 14,138,8`, "14,88,4 0,78,3 -8,66,2"),
      limbPart("body", deep, "62,68,20 44,86,14 22,86,9 11,84,7"),
      ["body", deep, [blotAt([52, 14], 6, 7)]],
      pawsPart(leather, 38, [108, 141]),
      curvedPart("line", deep, "82,130 74,110 84,90", "13,44 13,55"),
      curvedPart("mark", "#2b2226", "-1,28 5,22 11,26 6,34"),
      ...eyeParts([27, 21], 2.7),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function skunk(at) {
  const dyed = ["#44404a", "#2e2c34"];
  paintThing(at, () => {
    const [coat, far, white] = [...dyed, "#faf5ea"];
    const plume = [
      ...bodyWith(
        coat,
        "128,76~ 128,44~ 120,14~ 132,-18~ 162,-30~ 192,-16~ 208,18!~ 184,8~ 176,30~ 168,64~ 148,90",
        curvedPart("patch", white, "136,74~ 139,40~ 132,10~ 142,-16~ 166,-24~ 194,-10~ 206,16!~ 180,-4~ 162,6~ 156,44"),
      ),
      furPart("#8c8894", "136,60 132,0 160,-20 170,10 160,60", 44, 15, 16),
    ];
    const parts = [
      ...pivoted(plume, [140, 80], random(-4, 8)),
      limbPart("body", far, "72,104,16 76,130,10", "120,104,20 116,130,10"),
      pawsPart(far, 17, [81, 135], [121, 135]),
      ...bodyWith(
        coat,
        `0,98 14,85 26,73 46,70~ 72,60~ 108,52~ 140,64~ 154,92~ 150,118 151,138! 130,138! 136,129 128,114!~
         96,116~ 66,114! 58,138! 39,138! 46,129 44,108 24,106 8,104`,
        limbPart("patch", white, "28,74,6 48,73,13 78,72,13 112,70,14 142,78,8", "6,93,1 16,85,3 25,77,1"),
        ["blush", "#8c8894", [blotAt([22, 94], 10, 7)]],
      ),
      ["body", far, [blotAt([39, 79], 5, 6)]],
      dotsPart("#b8847c", [[1, 99]], 2.8),
      ...eyeParts([22, 92], 2.5),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function turkey(at) {
  const dyed = ["#94582e", "#54403a", "#c48848"];
  paintThing(at, () => {
    const [rust, deep, bronze, buff, red] = [...dyed, "#f0dcb4", "#cc4840"];
    const quill = (k, reach) => onward([0, 0], k * 14 - 105, reach);
    const hem = reach => several(16, k => ovalAt([0, 0], reach, reach, k * 14 - 112, k * 14 - 98)).flat();
    const spread = [
      ["body", buff, [[[0, 20], ...several(16, k => ovalAt(quill(k, 88), 11, 11, k * 14 - 185, k * 14 - 25)).flat()]]],
      ["patch", deep, [[[0, 20], ...hem(89)]]],
      ["patch", rust, [[[0, 20], ...hem(78)]]],
      rodsPart("tone", bronze, 8, hem(56)),
      ["line", deep, several(15, k => [quill(k + 0.5, 36), quill(k + 0.5, 92)])],
    ];
    const parts = [
      ...moved(spread, [26, -6], random(6, 14), 1.05, 0.95),
      legsPart("#c49480", 4.4, 16, "-12,56 -12,80 -16,96", "14,56 18,80 14,99"),
      ...bodyWith(
        deep,
        "-44,-22 -10,-40 30,-36 54,-4 48,40 14,66 -28,60 -56,34 -60,2",
        limbPart("blush", "#5c7c68", "-50,0,10 -36,34,22"),
        limbPart("blush", bronze, "-14,-30,8 30,-22,18"),
      ),
      ["vein", bronze, strewnIn("-44,-6 0,-30 36,-20 0,52 -44,34", 44).map(spot => arcFrom(spot, 140, 10, -110, 5))],
      ...bodyWith(
        rust,
        "-6,4 20,-8 48,12 62,48 62,80! 28,66 2,38",
        limbPart("tone", buff, "14,38,1 36,58,4 58,76,1", "26,32,1 44,50,4 60,68,1", "38,26,1 52,42,4 61,56,1"),
      ),
      limbPart("body", red, "-42,-8,12 -45,-20,19 -40,-42,12 -44,-58,12"),
      straightPart("body", buff, "-54,-65 -69,-56 -53,-56"),
      ["body", "#a4bcd8", [blotAt([-46, -61], 11, 9)]],
      limbPart("body", red, "-54,-68,3 -61,-60,4 -61,-42,4.5"),
      ...eyeParts([-48, -62], 2.1),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function dodo(at) {
  const dyed = ["#98908c", "#686064"];
  paintThing(at, () => {
    const [coat, deep, cream, horn] = [...dyed, "#f3e8cc", "#d4b860"];
    const plumes = several(
      5,
      k => bladeOf([160, 92], k * 20 - 8, random(40, 48), 9, { bend: 110, belly: 1.3, point: 0.6 }),
    );
    const parts = [
      ...plumes.map(({ ring }) => ["body", cream, [ring]]),
      legsPart(horn, 8, 24, "94,148 94,172 88,190", "122,148 128,172 124,194"),
      ...bodyWith(
        coat,
        `32,12 50,0 70,6~ 78,28~ 74,54 96,62~ 134,62~ 164,84~ 170,118~ 146,152~ 108,163~ 66,148~ 42,116~
         40,80 48,54 38,38`,
        limbPart("blush", cream, "50,64,6 52,104,22 76,140,8"),
        limbPart("blush", deep, "56,4,12 72,26,12", "90,158,8 140,146,22 166,110,8"),
      ),
      furPart(deep, "60,70 130,68 162,100 140,146 74,138", 70, 130),
      ...bodyWith(
        deep,
        "84,92 108,84 132,100 146,126! 112,124 90,112",
        limbPart(
          "tone",
          cream,
          "110,106,1 126,116,5 142,125,1",
          "104,114,1 114,120,5 128,125,1",
          "118,98,1 132,108,5 143,121,1",
        ),
      ),
      ...bodyWith("#c4c4b0", "2,24 20,21 34,10 50,11 55,26 46,40 22,41 2,42"),
      curvedPart("body", horn, "12,22! 0,17 -12,24 -15,38 -10,50! -5,38! 12,34!"),
      curvedPart("line", deep, "-4,38 20,33 42,32", "17,27 23,26"),
      ...eyeParts([42, 21], 2.8),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function phoenix(at) {
  const dyed = ["#dc5034", "#f09430", "#a82c38"];
  paintThing(at, () => {
    const [red, orange, deep, gold] = [...dyed, "#f8d058"];
    const streamer = (colour, middle) => {
      const path = curveOf(middle, false).map(warpOf(300, 10));
      const flare = t => 4 + 14 * Math.sin(Math.PI * t ** 3) - 3 * t;
      return [
        ["body", colour, [bandAlong(path, flare)]],
        ["mark", gold, [flickAt(pointAlong(path, 0.8), headingAlong(path, 0.8), 16, 6)]],
      ];
    };
    const parts = [
      ...mapped(moved(spreadWingParts(orange, deep, gold, 2), [0, 0], 62, 1, 0.92), ([x, y]) => [-x - 16, y - 6]),
      ...streamer(deep, "16,34 56,64 100,62 134,84 130,114"),
      ...streamer(orange, "14,36 26,80 0,116 -40,124 -62,106"),
      ...streamer(red, "16,36 52,76 84,100 88,134 64,156"),
      ...streamer(red, "14,36 38,84 30,126 0,152 -30,154"),
      ["body", orange, several(3, k => bladeOf([-22, -52], 5 + k * 28, 28, 3, { bend: 50, belly: 1.6 }).ring)],
      straightPart("body", gold, "-33,-53 -45,-47 -47,-41 -32,-45"),
      ...bodyWith(
        red,
        "-35,-50 -26,-57 -15,-51 -12,-30 2,-10 18,16 26,50! -2,38 -24,14 -29,-12 -26,-36 -33,-44",
        limbPart("blush", gold, "-26,-34,4 -22,2,18 6,38,6"),
      ),
      ...moved(spreadWingParts(orange, red, gold, 2), [2, -4], random(40, 50), 1, 1.05),
      ...eyeParts([-27, -50], 2),
    ];
    return { rests: "air", dyed, parts };
  });
}
