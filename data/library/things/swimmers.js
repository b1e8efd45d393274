// Swimmers of the open sea, and creatures of the reef and the shore.

function dolphin(at) {
  const dyed = ["#7896b0", "#4c6888"];
  paintThing(at, () => {
    const [grey, deep, pale] = [...dyed, "#eef0ee"];
    const flukes = curvedPart("body", deep, "-5,-8 -10,4 -22,12 -30,27! -14,22 0,17! 14,23 30,25! 21,10 9,3 5,-8");
    const parts = [
      curvedPart("body", deep, "96,22 114,5 136,-1! 131,11 138,30", "56,68 58,86 66,98! 70,84 70,66"),
      ...moved([flukes], [203, 124], random(-34, -14)),
      ...bodyWith(
        grey,
        `-4,73 6,65 15,59! 21,43 42,27 78,16 118,19 158,38 187,72 202,104 208,126! 198,128! 184,102 158,78 122,67 86,67
         52,72 24,74 8,77 -2,77`,
        limbPart("blush", deep, "24,42,2 74,19,18 128,26,22 180,68,12 202,116,3"),
        curvedPart("tone", pale, "-6,75 14,70 34,64 60,57 98,53 140,61 172,88 130,78 60,82 0,84"),
      ),
      ...pivoted([curvedPart("body", grey, "64,62 73,79 88,90 101,92! 90,78 84,60")], [76, 60], random(-10, 8)),
      curvedPart("line", deep, "-2,74 14,69 26,66 32,62", "15,59 21,60"),
      ...eyeParts([39, 55], 2.1),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts, 9), [0, 0], random(-6, 10)) };
  });
}

function orca(at) {
  const dyed = ["#303644", "#68748a"];
  paintThing(at, () => {
    const [black, grey, white] = [...dyed, "#f8f6ee"];
    const flukes = curvedPart("body", black, "-6,-8 -11,4 -24,12 -33,28! -15,24 0,18! 15,24 33,26! 23,10 10,3 6,-8");
    const parts = [
      curvedPart("body", black, "88,24 102,-4 122,-28! 120,-2 130,28", "44,76 44,96 54,108 62,96 60,76"),
      ...moved([flukes], [214, 96], random(-58, -40)),
      ...bodyWith(
        black,
        "0,62 10,45 38,27 80,17 124,21 166,42 198,72 219,92! 210,101! 184,89 150,85 108,87 62,85 24,78 6,70",
        limbPart("blush", grey, "22,40,2 64,24,8 92,22,2", "118,26,4 134,36,14 152,38,3"),
        curvedPart("patch", white, "-4,63 20,65 40,66 58,76 92,77 118,73 136,60 160,61 166,70 144,75 132,92 20,90"),
        curvedPart("patch", white, "38,52 46,45 62,42 66,47 54,53"),
      ),
      ...pivoted([curvedPart("body", black, "62,68 68,94 84,111 97,110 94,90 84,68")], [72, 68], random(-10, 8)),
      ...eyeParts([32, 57], 1.9),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts, 9), [0, 0], random(-4, 12)) };
  });
}

function shark(at) {
  const dyed = ["#788ca0", "#4e6078"];
  paintThing(at, () => {
    const [grey, deep, white] = [...dyed, "#f3f2ec"];
    const tail = curvedPart("body", grey, "200,44 218,26 246,4! 234,28 225,49! 229,63 236,80! 216,69 200,56");
    const parts = [
      curvedPart(
        "body",
        deep,
        "84,26 98,2 120,-12! 118,8 128,28",
        "172,40 181,29! 186,44",
        "58,72 60,90 68,102! 76,74",
      ),
      curvedPart("body", deep, "136,72 154,87! 154,68", "174,60 186,70! 186,56"),
      ...pivoted([tail], [204, 50], random(-8, 6)),
      ...bodyWith(
        grey,
        "-2,47! 14,36 50,25 96,20 140,27 180,40 210,44! 210,56! 182,61 142,74 96,81 54,77 22,65 8,56",
        limbPart("blush", deep, "12,38,2 90,23,16 150,32,12 206,46,3"),
        curvedPart("patch", white, "-4,49 24,53 52,60~ 90,62~ 130,60~ 170,55 200,58 130,88 30,84"),
      ),
      ...pivoted([curvedPart("body", grey, "74,62 88,88 120,110! 106,84 102,62")], [86, 62], random(-8, 6)),
      curvedPart(
        "line",
        deep,
        "18,62 30,61 42,66",
        ...several(5, k => `${55 + k * 4.6},42 ${58 + k * 4.6},52 ${57 + k * 4.6},62`),
      ),
      ...eyeParts([27, 45], 2.2),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts, 9), [0, 0], random(-8, 8)) };
  });
}

function octopus(at) {
  const dyed = ["#d8704c", "#a4483c", "#f0a884"];
  paintThing(at, () => {
    const [skin, deep, light, cream] = [...dyed, "#fae6cc"];
    const arm = (colour, middle, curl, side) => {
      const reach = curveOf(middle, false);
      const tip = [reach.at(-1)];
      const [heading, turn] = [headingAlong(reach, 1), curl * random(0.8, 1.15)];
      for (let k = 1; k < 20; k++) tip.push(onward(tip.at(-1), heading + turn * (k / 19) ** 1.5, 3.6 - k * 0.11));
      const path = evenly([...reach, ...tip.slice(1)], 2);
      const widthAt = t => 1.6 + 21 * (1 - t) ** 1.15;
      const suckers = several(15, k => {
        const t = 0.26 + k * 0.042;
        return blotAt(
          onward(pointAlong(path, t), headingAlong(path, t) + 90 * side, widthAt(t) * 0.34),
          widthAt(t) * 0.2,
        );
      });
      return [
        ["body", colour, [bandAlong(path, widthAt)]],
        ["mark", cream, suckers],
      ];
    };
    const parts = [
      ...arm(deep, "-8,8 -40,14 -62,-6 -66,-36", -330, -1),
      ...arm(deep, "8,8 42,18 70,6 84,-20", -300, 1),
      ...arm(deep, "-6,12 -26,46 -56,68 -68,92", -300, -1),
      ...arm(deep, "6,12 28,42 54,66 60,94", -320, 1),
      ...arm(skin, "-6,6 -30,32 -64,40 -94,32", 340, -1),
      ...arm(skin, "6,6 32,34 64,44 92,50", 330, 1),
      ...arm(skin, "-6,8 -14,46 -16,82 -28,110", 330, -1),
      ...arm(skin, "4,8 12,44 22,76 18,106", -320, 1),
      ...bodyWith(
        skin,
        `-19,-2 -23,-15 -18,-27 -18,-52 0,-78 28,-86 50,-70 50,-44 32,-24 23,-12 21,8 30,25! 19,30
         15,42! -1,31 -17,42! -19,28 -30,24!`,
        ["blush", light, [blotAt([6, -58], 14, 16)]],
        limbPart("blush", deep, "46,-72,3 42,-42,14 14,-22,4"),
      ),
      dotsPart(deep, strewnIn("-8,-52 22,-78 44,-60 22,-28 -8,-30", 30), 1.2),
      dotsPart(
        light,
        [[-18, -12], [13, -8]],
        4.6,
      ),
      limbPart("mark", "#2b2226", "-21,-12,2 -18,-12,3.4 -15,-12,2", "9.5,-8,2 13,-8,3.6 16.5,-8,2"),
    ];
    return { rests: "underwater", dyed, parts: varied(parts) };
  });
}

function tropicalFish(at) {
  const dyed = ["#f2c434", "#d8902c"];
  paintThing(at, () => {
    const [gold, deep, white, dark] = [...dyed, "#faf6ea", "#2c3048"];
    const parts = [
      curvedPart("body", gold, "130,-8 150,-18 170,-25! 166,0 170,25! 150,18 130,8"),
      straightPart("vein", deep, ...several(7, k => `140,${k * 2 - 6} 165,${k * 7 - 21}`)),
      curvedPart("body", dark, "48,36 56,62 70,80! 68,58 66,38"),
      curvedPart("body", gold, `52,-40 74,-72 112,-94 ${random(160, 176)},-92! 128,-78 124,-48 132,-12 90,-20`),
      curvedPart("body", gold, "76,40 100,64 130,72! 126,44 132,12 100,16"),
      straightPart("vein", deep, ...several(6, k => `${70 + k * 9},${k * 4 - 44} ${86 + k * 7},${-74 + k * k}`)),
      ...bodyWith(
        gold,
        "0,6! 16,-4 30,-28 56,-48 88,-48 118,-28 138,-8! 138,8! 118,30 88,48 54,44 28,24 14,14 1,11!",
        limbPart("tone", white, "67,-52,12 54,-10,12 59,48,11", "94,-50,8 102,0,9 94,50,8"),
        limbPart("patch", dark, "56,-52,12 43,-10,12 48,46,11", "104,-48,12 112,0,14 104,48,12"),
      ),
      curvedPart("vein", deep, ...several(5, k => `${62 + k * 8},-38 ${66 + k * 8},0 ${62 + k * 8},38`)),
      ...petalParts([52, 12], random(96, 120), 30, 8, { belly: 1.5, point: 0.6 }, dyed),
      dotsPart(white, [[28, -4]], 5),
      ...eyeParts([28, -4], 3.2),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts), [0, 0], random(-10, 8)) };
  });
}

function jointedParts(colour, joints, widths) {
  // A leg in armour, with a swollen piece between each pair of joints.
  const points = pointsOf(joints);
  return widths.map((wide, k) => {
    const piece = traced(8, t => between(points[k], points[k + 1], 1.1 * t - 0.05));
    const taper = t => (k === widths.length - 1 ? 1 - 0.9 * t : 0.62 + 0.38 * Math.sin(Math.PI * t));
    return ["body", colour, [bandAlong(piece, t => wide * taper(t))]];
  });
}

function pincerParts(colour, tips) {
  // A claw that points up from the origin.
  return [
    ...bodyWith(colour, "-10,-24 -15,-40 -8,-60! -6,-44 0,-30", limbPart("blush", tips, "-14,-46,10 -8,-62,10")),
    ...bodyWith(
      colour,
      "-5,2 -13,-12 -11,-28 0,-33! 3,-46 -2,-63! 11,-50 16,-26 12,-8 5,2",
      limbPart("blush", tips, "9,-48,12 -2,-64,10"),
    ),
  ];
}

function crab(at) {
  const dyed = ["#d8603c", "#a43c30", "#eea070"];
  paintThing(at, () => {
    const [shell, deep, light, dark] = [...dyed, "#462c2a"];
    const legs = [
      "28,28 52,48 60,68 52,88",
      "38,22 70,36 86,58 84,82",
      "44,14 80,16 102,34 108,58",
      "46,4 82,-4 106,4 120,24",
    ];
    const arm = () => [
      ...jointedParts(shell, "36,-8 68,-24 66,-46 65,-48", [16, 16, 8]),
      ...moved(pincerParts(shell, dark), [67, -42], random(-62, -42), 0.9, 0.95),
    ];
    const rim =
      "0,-31 9,-33! 15,-28! 22,-32! 27,-27! 34,-28! 37,-22! 45,-22! 46,-15! 54,-13! 53,-7! 60,-2! 48,16 28,34 0,39";
    const parts = [
      ...bothSides(...legs.flatMap(leg => jointedParts(shell, leg, [11, 8.5, 6]))),
      ...arm(),
      ...mapped(arm(), ([x, y]) => [-x, y]),
      ...bodyWith(
        shell,
        symmetric(rim),
        ["blush", light, [blotAt([-8, -10], 28, 12)]],
        limbPart("blush", deep, "-52,6,3 0,36,16 54,4,6"),
      ),
      ...bothSides(curvedPart("line", deep, "20,-16 11,-2 13,10 8,22", "13,8 28,4 42,4"), ...eyeParts([15, -32], 2.5)),
      dotsPart(deep, strewnIn("-44,-6 0,-24 44,-6 0,28", 30), 1),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-6, 6)) };
  });
}

function lobster(at) {
  const dyed = ["#cc4430", "#942c2c", "#ec8c60"];
  paintThing(at, () => {
    const [shell, deep, light] = dyed;
    const legs = [
      "12,4 34,0 50,8 58,20",
      "14,14 36,16 50,28 55,42",
      "14,24 34,32 44,46 46,60",
      "12,34 28,46 35,60 34,72",
    ];
    const segment = k => {
      const [half, y] = [18 - k * 1.1, 38 + k * 11];
      return ["body", shell, [symmetric(`0,${y - 4} ${half - 2},${y - 3} ${half},${y + 10}! 0,${y + 13}`)]];
    };
    const parts = [
      ...bothSides(
        curvedPart("line", deep, `3,-34 10,-80 26,-118 62,-126 ${random(84, 94)},-90 86,-30`, "1,-36 4,-62"),
        ...legs.flatMap(leg => jointedParts(deep, leg, [5.5, 4.6, 3.6])),
        ...jointedParts(shell, "10,-4 38,-18 46,-38 46,-40", [12, 13, 6]),
        ...moved(pincerParts(shell, light), [46, -36], random(-10, 6), 1.05, 1.1),
      ),
      plumesPart(deep, 5, t => [[0, 100], 138 + 84 * t, 34, 8, 0]),
      ...several(6, k => segment(5 - k)),
      ...bodyWith(
        shell,
        symmetric("0,-44 4,-30 12,-20 18,4 19,28 14,40 0,39"),
        limbPart("blush", light, "-4,-22,3 -7,10,10 -6,34,3"),
      ),
      curvedPart("line", deep, "-16,-4 0,6 16,-4", "0,6 0,38"),
      ...bothSides(...eyeParts([8, -28], 2.2)),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-50, -25)) };
  });
}

function seal(at) {
  const dyed = ["#9c9ea6", "#686c7a"];
  paintThing(at, () => {
    const [grey, deep, pale, dark] = [...dyed, "#e8e2d6", "#2b2630"];
    const face = [
      ["tone", pale, [blotAt([0, 12], 12, 8)]],
      ...bothSides(
        ...eyeParts([10, -1], 3.1, dark),
        curvedPart("line", deep, "0,10 0,14! 5,16 10,14"),
        curvedPart("vein", dark, "7,11 18,10 28,13", "7,13 17,14 26,20", "7,14 15,18 20,25"),
      ),
      curvedPart("mark", dark, "-4,6 4,6 0,11.5!"),
    ];
    const parts = [
      curvedPart("body", deep, "44,100 30,116 14,124! 36,127 60,114"),
      ...pivoted(
        [
          curvedPart("body", deep, "188,94 200,72 214,56! 216,68 222,74! 204,100"),
          curvedPart("body", grey, "190,92 212,84 236,80! 231,90 235,100! 212,103 192,106"),
        ],
        [194, 98],
        random(-12, 6),
      ),
      ...bodyWith(
        grey,
        `16,28 22,10 40,3 58,10 68,30 86,48 122,56 160,72 186,88 200,92! 200,104! 176,116 130,125 76,124
         42,110 24,82 22,52`,
        limbPart("blush", pale, "32,52,8 40,90,26 80,120,16 150,120,4"),
        limbPart("blush", deep, "48,6,2 72,36,10 126,60,18 186,90,4"),
      ),
      dotsPart(deep, strewnIn("62,44 120,62 180,92 150,108 70,90", 46), 1.6),
      curvedPart("body", grey, "72,94 78,116 96,130 116,131! 104,116 94,96"),
      curvedPart("line", deep, "98,123 106,130", "93,124 99,130"),
      ...moved(glancing(face, random(-8, -4)), [38, 26], random(-8, 6)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}
