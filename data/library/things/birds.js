// Birds.

function plumesPart(colour, count, plumeAt) {
  // A row of feathers. `plumeAt` gives each one's root, heading, length, width and bend, from t = 0 to 1.
  const rings = several(count, k => {
    const [root, heading, long, wide, bend = 6] = plumeAt(k / (count - 1));
    return bladeOf(root, heading + random(-2, 2), long * random(0.95, 1.05), wide, { belly: 1.3, point: 0.6, bend })
      .ring;
  });
  return ["body", colour, rings];
}

function legsPart(colour, wide, toe, ...legs) {
  const rings = legs.flatMap(leg => {
    const path = curveOf(leg, false);
    const toes = [-105, -80, 95].map(way => arcFrom(path.at(-1), way, way > 0 ? toe * 0.55 : toe, -10, 3));
    return [bandAlong(path, () => wide), ...toes.map(each => bandAlong(each, t => wide * (0.9 - 0.6 * t)))];
  });
  return [wide > 3 ? "body" : "mark", colour, rings];
}

function perchFor(at, parts) {
  // A bird that is set on something else needs no twig of its own.
  return at?.shadow === false ? [] : parts;
}

function robin(at) {
  const dyed = ["#e25c26", "#b8441c"];
  paintThing(at, () => {
    const [breast, deep, back, wing, dark] = [...dyed, "#9c8058", "#6e5638", "#3a2c28"];
    const cock = random(-24, 8);
    const parts = [
      legsPart("#6e5638", 2.4, 14, "62,108 66,120! 58,142", "78,106 84,118! 80,144"),
      plumesPart(wing, 3, t => [[112, 84], 96 + cock + 12 * t, 66, 5.5]),
      straightPart("body", dark, "24,22 5,28 24,32"),
      ...bodyWith(
        back,
        "20,27 28,11 46,4 64,11 76,28 102,48 122,74 134,88 112,102~ 84,116~ 52,112 27,90 19,62 22,42",
        curvedPart("patch", "#f3eee2", "14,70 56,52 76,76 110,92 138,92 96,126 30,116"),
        curvedPart("blush", "#aab0b8", "46,14 60,26 68,52 64,76 52,60"),
        curvedPart("patch", breast, "16,22 34,14 48,19 54,36~ 60,56~ 52,78~ 34,88 10,76"),
      ),
      furPart(deep, "26,44 48,40 52,62 34,76", 26, 175, 7),
      plumesPart(wing, 4, t => [[72 + 8 * t, 62 - 14 * t], 118 + 12 * t, 66 - 4 * t, 7]),
      curvedPart("body", back, "68,42 84,40 102,56 108,74~ 86,76 70,62"),
      ...eyeParts([38, 24], 3.8, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function kingfisher(at) {
  const dyed = ["#2595b5", "#1c648c", "#62cfdc"];
  paintThing(at, () => {
    const [blue, deep, bright, orange, white, dark] = [...dyed, "#e8822e", "#faf5ea", "#2b2630"];
    const crown = strewnIn("54,12 74,8 90,22 80,22", 16);
    const parts = [
      plumesPart(deep, 3, t => [[112, 108], 116 + 12 * t, 44, 6]),
      ...perchFor(at, [limbPart("body", "#8a7058", `14,${random(124, 146)},5 60,136,8 100,137,10 156,150,12`)]),
      legsPart(orange, 3.4, 8, "80,114 78,132", "92,116 92,132"),
      curvedPart("body", dark, "50,22! 24,28 -6,38! 24,37 50,36!"),
      ...bodyWith(
        blue,
        "44,26 54,10 74,4 93,14 101,36 116,62 126,98 124,122 100,122 72,112 55,86 52,58 50,42",
        curvedPart("patch", orange, "46,54 70,50 86,66 104,104 120,132 70,122 44,90", "46,25 62,22 80,28 80,36 62,32"),
        curvedPart("patch", white, "46,36 58,41 68,50 50,56", "81,29 94,33 99,46 82,39"),
        limbPart("tone", bright, "104,44,4 118,76,10 126,120,8"),
      ),
      plumesPart(deep, 4, t => [[84 + 14 * t, 70 - 10 * t], 138 + 14 * t, 66, 7]),
      curvedPart("body", blue, "78,56 94,50 110,68 113,94~ 94,92 80,76"),
      dotsPart(bright, [...crown, ...strewnIn("84,58 98,56 108,84 92,82", 14)], 1.2),
      ...eyeParts([63, 26], 3.6, dark),
    ];
    return { rests: "air", dyed, parts: varied(parts, 9) };
  });
}

function hummingbird(at) {
  const dyed = ["#3fa07c", "#23706a", "#8cc468"];
  paintThing(at, () => {
    const [green, deep, light, dark] = [...dyed, "#2b2630"];
    const wing = (colour, turn) =>
      pivoted(
        [
          ...several(8, k => {
            const blade = bladeOf([88 + k, 66 + k], 92 - k * 8, 42 + k * k * 1.15, 6.5, {
              belly: 1.5,
              point: 0.6,
              bend: 14,
            });
            return ["body", colour, [blade.ring]];
          }),
          curvedPart("body", green, "80,68 92,54 108,44!~ 108,60~ 104,74 94,78"),
        ],
        [88, 70],
        turn,
      );
    const parts = [
      ...wing("#b0aac4", random(-52, -40)),
      plumesPart(deep, 5, t => [[110, 124], 130 + 50 * t, 52 - 10 * Math.sin(Math.PI * t), 6]),
      limbPart("mark", dark, "46,50,5 20,46,3 -12,48,1", "92,112,2 88,124,2 83,125,1"),
      ...bodyWith(
        green,
        "42,49 51,38 66,35 78,44 86,60 104,80 116,108 118,136 102,122 76,106 60,84 52,62",
        curvedPart("tone", "#f3eee2", "52,72 72,68 82,88 102,110 114,136 70,116"),
        curvedPart("patch", "#d23a62", "42,53 58,54 72,60~ 70,74~ 54,78"),
        curvedPart("blush", light, "50,38 70,32 80,46 66,44"),
      ),
      furPart(deep, "78,58 100,80 112,116 88,88", 24, 150, 5),
      ...wing("#8480a4", random(-4, 10)),
      ...eyeParts([59, 47], 2.9, dark),
    ];
    return { rests: "air", dyed, parts: varied(parts, 9) };
  });
}

function heron(at) {
  const dyed = ["#9aa6b8", "#66748e", "#d5dae0"];
  paintThing(at, () => {
    const [grey, deep, pale, white, dark] = [...dyed, "#f6f3ec", "#2f3040"];
    const bow = random(-4, 5);
    const parts = [
      legsPart("#a08a58", 3.4, 18, "96,140 101,182! 98,236", `108,140 ${120 + bow},180! 118,234`),
      plumesPart(deep, 4, t => [[116, 122 - 8 * t], 128 + 6 * t, 60, 7]),
      ...bodyWith(
        pale,
        `36,14 48,6 62,8 71,22 ${67 + bow},42 ${57 + bow},62 62,76 86,80 120,104 140,140 112,148 80,136 54,112 42,86
         ${43 + bow},60 ${55 + bow},38 56,26 38,23`,
        curvedPart("tone", white, "32,10 58,8 60,30 50,60 50,90 62,124 34,96"),
      ),
      plumesPart(white, 5, t => [[46 + 9 * t, 90 + 8 * t], 182 - 16 * t, 42, 2.2]),
      ...bodyWith(
        grey,
        "66,88 86,79 116,94 144,126 158,154! 126,146 92,132 70,110",
        limbPart("tone", dark, "66,90,8 72,110,10 92,132,2"),
      ),
      furPart(deep, "80,88 110,96 134,128 100,122", 34, 135, 20),
      curvedPart("body", "#e0a838", "40,13! 20,17 -2,24! 20,24 41,23!"),
      limbPart("mark", dark, "47,10,1 60,10,5 76,14,2 94,28,0.5"),
      ["mark", dark, several(6, k => flickAt([54 + bow - k * 1.7, 44 + k * 7], 195, 5, 1.4))],
      ...eyeParts([45, 15], 1.8, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function seagull(at) {
  const dyed = ["#faf7f0", "#a9b4c2", "#7f8ca0"];
  paintThing(at, () => {
    const [white, grey, deep, dark] = [...dyed, "#2f3040"];
    const parts = [
      legsPart("#e0a070", 3.4, 15, "80,108 83,124! 80,148", "96,108 101,124! 100,150"),
      ...bodyWith(
        white,
        "24,20 36,7 54,6 66,20 70,42 104,54 150,78 186,92! 182,99! 140,102 102,116 62,108 36,84 32,56 34,36 24,30",
      ),
      plumesPart(dark, 3, t => [[140, 86 - 6 * t], 92 + 3 * t, 62 - 10 * t, 6, -4]),
      dotsPart(white, [[168, 84], [180, 85], [191, 86]], 1.8),
      ...bodyWith(
        grey,
        "58,62 72,47 106,53 140,69 162,82! 132,96 96,96 68,82",
        limbPart("tone", white, "146,70,4 150,86,5 118,97,3"),
      ),
      furPart(deep, "70,58 104,58 132,78 96,88", 26, 108, 16),
      curvedPart("body", "#eebb38", "27,19! 10,22 2,27 1,33! 8,31 12,33 28,30!"),
      dotsPart("#d2452e", [[11, 30.5]], 1.8),
      curvedPart("line", deep, "3,29 18,27 31,26"),
      ...eyeParts([39, 18], 2.2, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function hen(at) {
  const dyed = ["#bf7038", "#84452a", "#e0a55c"];
  paintThing(at, () => {
    const [brown, deep, gold, red] = [...dyed, "#d23a34"];
    const head = [
      curvedPart("body", red, "21,22 18,11 25,13! 26,3 32,9! 37,1 41,9! 48,5 48,14! 54,15 46,24"),
      curvedPart("body", "#e6b84a", "22,24! 12,27 7,33! 22,34!"),
      curvedPart("body", gold, "19,28 28,17 44,16 55,30 62,52 78,68!~ 66,84~ 44,92~ 20,84! 22,60 25,44"),
      furPart(brown, "30,44 50,34 64,70 30,78", 34, 170, 12),
      curvedPart("body", red, "21,27 30,22 38,28 33,37 31,48 23,51 19,44"),
      ...eyeParts([31, 27], 2.3),
    ];
    const parts = [
      legsPart("#e6b84a", 4.5, 19, "80,146 80,164 74,184", "102,146 106,164 104,186"),
      plumesPart(deep, 6, t => [[124, 88], 22 + 52 * t + random(-3, 3), 70 - 20 * t, 11, 18]),
      ...bodyWith(
        brown,
        "26,68 60,58 88,70 116,64 140,44~ 156,68~ 156,104~ 136,136~ 112,150 104,160 92,152! 78,160 66,146 36,128 20,98",
        curvedPart("blush", gold, "122,126 150,92 164,104 138,146"),
      ),
      furPart(deep, "28,92 56,96 76,136 44,124", 24, 150, 7),
      plumesPart(deep, 5, t => [[76, 114 - 24 * t], 92 + 8 * t, 46 + 18 * t, 8, -16]),
      curvedPart("body", brown, "56,94 74,82 104,86~ 108,104~ 92,122 66,116"),
      ...pivoted(head, [46, 76], random(-7, 7)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function owl(at) {
  const dyed = ["#a37c50", "#63452f", "#d9bd90"];
  paintThing(at, () => {
    const [brown, deep, buff, white, dark] = [...dyed, "#f6efe0", "#2b2226"];
    const flecks = (outline, count, long) =>
      strewnIn(outline, count).map(spot => flickAt(spot, random(170, 190), long, 2.4));
    const face = [
      ...bothSides(curvedPart("body", deep, "12,-22!~ 26,-32~ 39,-41!~ 36,-28~ 32,-14!")),
      ...bodyWith(brown, symmetric("0,-28 22,-26 37,-10 40,10~ 28,28~ 0,34")),
      ...bothSides(
        curvedPart("patch", buff, "1,2 8,-11 22,-16 33,-4 32,14 18,24 3,20"),
        limbPart("tone", deep, "24,-18,1 35,-3,4 33,16,4 16,27,1"),
        limbPart("tone", white, "6,22,4 3,6,6 9,-9,5 25,-19,1"),
        ["mark", dark, [blotAt([17, 0], 7.8, 7.4, 0)]],
        ["mark", "#eb9f2a", [blotAt([17, 0.4], 6.4, 6, 0)]],
        ["mark", dark, [blotAt([17, 0], 3.9, 3.9, 0), limbOf("9,-3,1 16,-7,2.4 26,-5,1")]],
      ),
      curvedPart("mark", dark, "0,6 3.2,11 0,21! -3.2,11"),
      ["mark", deep, flecks("-16,-24 16,-24 0,-10", 9, 5)],
    ];
    const parts = [
      plumesPart(deep, 4, t => [[24 + 10 * t, 106], 146 - 16 * t, 42, 7]),
      curvedPart("body", deep, "-30,24 -46,54 -44,96 -26,126! -20,70"),
      ...bodyWith(
        buff,
        "-32,16 -40,56~ -34,100~ -16,130~ 16,134 42,110 48,60 34,14",
        curvedPart("blush", white, blotAt([-8, 92], 20, 34)),
      ),
      ["mark", deep, flecks("-30,40 20,38 16,112 -14,120 -30,84", 40, 9)],
      plumesPart(deep, 4, t => [[26 + 18 * t, 70], 166 + 6 * t, 60, 7]),
      curvedPart("body", brown, "22,36 36,24 52,48 55,88~ 40,100~ 22,88 16,60"),
      dotsPart(white, strewnIn("24,44 42,40 50,86 26,84", 12), 1.8),
      ["body", buff, [-20, -14, -8, 6, 12, 18].map(x => blotAt([x, 135], 3, 7))],
      ...moved(glancing(face, random(-5, 3)), [0, 0], random(-9, 9)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function swan(at) {
  const dyed = ["#fbf8f2", "#e4e6ec", "#b0b6ca"];
  paintThing(at, () => {
    const [white, pale, shade, dark] = [...dyed, "#2b2630"];
    const [lift, bow] = [random(-8, 6), random(-3, 4)];
    const parts = [
      curvedPart("body", pale, "72,120 86,92 112,74 150,66! 142,76! 160,76! 150,110"),
      ...bodyWith(
        white,
        `20,26 26,10 42,2 59,9 ${66 + bow},32 ${59 + bow},64 50,94 56,114 84,116 150,124 186,118 210,104! 200,134
         172,158! 100,162 42,160! 24,138 26,106 ${42 + bow},66 ${52 + bow},36 47,21 39,23 29,34`,
        curvedPart("blush", shade, "24,146 90,148 170,142 200,128 176,166 36,166"),
      ),
      ...pivoted(
        [
          curvedPart(
            "body",
            white,
            `62,132 78,106 112,88 164,78! 154,90! 180,90! 166,102! 188,105! 168,116! 182,122! 140,140 92,148`,
          ),
          curvedPart("line", shade, "154,90 132,96 116,106", "166,102 140,109 122,118", "168,116 146,123 126,130"),
          furPart(shade, "78,120 110,100 116,126 92,140", 14, 66, 14),
        ],
        [70, 134],
        lift / 2,
      ),
      curvedPart("body", "#e8762e", "20,27! 13,40 7,50 12,50 28,35!"),
      curvedPart("mark", dark, "17,30 18,23 23,23! 33,19! 29,35! 23,30", blotAt([8.5, 49.5], 1.8)),
    ];
    return { rests: "water", dyed, parts: varied(parts, 8) };
  });
}

function flamingo(at) {
  const dyed = ["#f4a0a0", "#e46c78", "#fad0c4"];
  paintThing(at, () => {
    const [pink, deep, pale, dark] = [...dyed, "#2f2a34"];
    const parts = [
      legsPart(deep, 3.2, 15, "92,132 95,186! 93,250", `102,132 ${random(130, 140)},172! 82,186`),
      plumesPart(deep, 4, t => [[112, 110 - 8 * t], 124 + 14 * t, 50, 7, 20]),
      ...bodyWith(
        pink,
        `26,16 36,3 52,2 65,16 63,42 46,72 44,90 58,94 82,82 112,84 136,104 142,126 112,134 84,138 54,124 34,102
         35,70 53,40 54,20 46,16 35,25`,
        limbPart("blush", deep, "46,4,4 60,26,10 42,70,8 42,106,10 84,136,6"),
      ),
      plumesPart(pale, 5, t => [[84, 114 - 20 * t], 96 + 4 * t, 56 + 6 * t, 7, 34]),
      curvedPart("body", pink, "64,106 78,88 102,84~ 112,102~ 100,120 78,120"),
      ...bodyWith(pale, "28,12! 17,22 14,34 19,46! 24,34 36,24!", curvedPart("patch", dark, "10,29 28,33 22,50 12,44")),
      ...eyeParts([37, 12], 1.7, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}
