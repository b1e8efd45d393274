// Reptiles, living, extinct and fabled.

function spinesPart(colour, ridge, count, tallAt) {
  // A row of points along a back, which runs from left to right.
  const path = evenly(curveOf(ridge, false), 2);
  const spine = k => {
    const [from, to] = [k, k + 1].map(end => pointAlong(path, end / count));
    const [middle, heading] = [between(from, to, 0.5), headingOf(from, to)];
    return [from, onward(middle, heading - 68, tallAt(k / count)), to, onward(middle, heading + 90, 4)];
  };
  return ["body", colour, several(count, spine)];
}

function snake(at) {
  const dyed = ["#6c9c48", "#38603c"];
  paintThing(at, () => {
    const [green, deep, cream] = [...dyed, "#ece0a0"];
    const coil = (middle, under = -1) => {
      const path = curveOf(middle, false);
      const saddles = several(path.length / 3.4 - 1, k => {
        const t = ((k + 0.8) * 3.4) / path.length;
        const [spot, way, wide] = [pointAlong(path, t), headingAlong(path, t), path[Math.floor(t * path.length)][2]];
        return several(4, corner => onward(spot, way + corner * 90, corner % 2 ? wide * 0.3 : 5.6));
      });
      const belly = bandAlong(
        path,
        (_, k) => path[k][2] * 0.24,
        (_, k) => path[k][2] * 0.37 * under,
      );
      return [limbPart("body", green, middle), ["tone", cream, [belly]], ["mark", deep, saddles]];
    };
    const head = [
      curvedPart("line", "#c43c3c", "22,17 12,19 4,16", "12,19 5,23"),
      ...bodyWith(
        green,
        "20,14 27,6 44,0 58,0 72,4! 70,18! 56,20 42,22 26,20",
        curvedPart("tone", cream, "18,17 40,16 60,14 60,26 20,26"),
      ),
      curvedPart("line", deep, "21,17 38,17 52,14"),
      dotsPart(cream, [[36, 9]], 3),
      ...eyeParts([36, 9], 2.1),
    ];
    const parts = [
      ...coil("130,148,19 166,150,15 192,138,10 198,118,6 208,104,1"),
      ["body", deep, [blotAt([88, 128], 56, 24)]],
      ...coil("60,122,21 28,128,22 22,143,23 54,156,24 104,158,24 146,148,23 154,132,22 130,122,21"),
      ...coil("130,120,20 112,104,20 70,103,20 46,114,21", 1),
      ...coil("98,128,21 72,104,21 66,78,19 84,54,17 90,30,15 78,13,14 58,10,14", 1),
      ...coil("54,108,20 43,119,22 62,133,23 102,136,23 132,127,22 134,114,21 120,106,20"),
      ...pivoted(head, [62, 10], random(-8, 6)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function crocodile(at) {
  const dyed = ["#74844c", "#465638"];
  paintThing(at, () => {
    const [olive, deep, cream] = [...dyed, "#e4dcb0"];
    const gape = random(-16, -7);
    const teeth = (y, way) =>
      several(8, k => [
        [5 + k * 5.6, y],
        [7 + k * 5.6, y + way * 4.4],
        [9 + k * 5.6, y],
      ]);
    const jaw = [
      ["mark", cream, teeth(50, -1)],
      ...bodyWith(olive, "2,49! 30,49 66,46 74,58 56,62 26,57 5,55", limbPart("blush", cream, "4,56,3 66,61,10")),
    ];
    const plates = several(
      15,
      k => `${76 + k * 8},${30 + (k - 5) ** 2 / 12} ${79 + k * 8},46 ${77 + k * 8},${62 - k / 2}`,
    );
    const parts = [
      limbPart("body", deep, "80,56,13 74,70,9 70,77,7 56,79,4", "152,56,16 146,70,10 148,77,7 134,79,4"),
      spinesPart(deep, "68,30 110,23 156,28 200,42 234,54 251,72", 26, t => 4 + 4 * t),
      straightPart("patch", "#8c5448", "10,45 62,45 60,54 14,60"),
      ...pivoted(jaw, [64, 48], gape),
      ["mark", cream, teeth(46, 1)],
      ...bodyWith(
        olive,
        `-1,42 3,36 10,36 16,38 36,34 44,26 53,24 60,29 76,28 110,22 156,27 200,41 234,53 252,74 240,94 208,100 180,96!
         212,91 230,81 224,71 196,65 160,67 112,70 78,65 62,58 56,48! 30,47 3,47`,
        limbPart("blush", deep, "62,30,3 112,25,16 170,34,14 238,58,8"),
        limbPart("tone", cream, "62,60,4 112,68,12 160,65,9 216,69,2"),
        limbPart("tone", deep, "206,42,5 202,66,3", "224,48,6 216,68,3", "244,62,6 227,74,3", "246,88,6 229,82,3"),
      ),
      curvedPart("vein", deep, ...plates, "72,38 112,34 160,39 200,50", "74,48 112,46 160,49 200,57"),
      curvedPart("body", olive, "88,50 100,48 109,66 100,80 98,87! 76,88! 83,84! 75,82! 90,78 95,67"),
      curvedPart("body", olive, "158,50 172,44 184,54 174,68 182,80 178,87! 154,88! 161,84! 153,82! 169,79 157,68"),
      dotsPart(cream, [[50, 30]], 3),
      ...eyeParts([50, 30], 1.9),
      dotsPart(deep, [[6, 39]], 1.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function dinosaur(at) {
  const dyed = ["#7c9c74", "#54725c"];
  paintThing(at, () => {
    const [hide, deep, pale] = [...dyed, "#dcd8b0"];
    const lift = random(-10, 8);
    const parts = [
      limbPart(
        "body",
        deep,
        "96,130,24 102,164,16 106,184,14 106,195,17",
        "146,130,30 140,162,18 141,184,14 141,195,17",
      ),
      ...bodyWith(
        hide,
        `0,14 9,7 17,0 29,0 42,14 53,48 68,80 94,93 128,94 162,105 194,125 226,130 258,${112 + lift}! 232,139 200,143
         178,142! 176,164 179,182 180,198! 158,198! 161,180 154,164 148,152! 122,156 94,151! 89,172 89,198! 68,198!
         71,174 66,142 50,116 38,76 31,38 23,21! 12,21 2,20`,
        limbPart("blush", pale, "26,26,2 38,80,10 60,132,14", "96,150,4 122,154,16 148,150,4", "182,142,5 230,138,4"),
        limbPart("blush", deep, "40,14,3 66,78,10 128,96,20 196,128,8"),
        limbPart(
          "tone",
          deep,
          ...several(7, k => `${88 + k * 13},${88 + k * k * 0.45},6 ${85 + k * 13},${116 + k * 2},1`),
        ),
      ),
      curvedPart("line", deep, "2,17 12,17 18,15", "94,151 97,136 94,124", "148,152 143,138 146,124"),
      dotsPart(deep, strewnIn("52,84 84,104 170,120 168,138 70,134", 34), 1.2),
      dotsPart(
        pale,
        [72, 78, 84, 162, 168, 174].map(x => [x, 195.5]),
        2.2,
      ),
      ...eyeParts([19, 9], 1.8),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function tyrannosaurus(at) {
  const dyed = ["#8c905c", "#5c6444"];
  paintThing(at, () => {
    const [hide, deep, pale, white] = [...dyed, "#e0d4a8", "#faf5ea"];
    const teeth = (y, way) =>
      several(7, k => [
        [5 + k * 4.6, y],
        [7.5 + k * 4.6, y + way * 5.5],
        [9 + k * 4.6, y],
      ]);
    const jaw = [["mark", white, teeth(32, -1)], curvedPart("body", hide, "4,31! 30,31 54,24 60,40 42,45 8,39")];
    const parts = [
      limbPart("body", deep, "128,76,34 108,110,20 118,132,11 108,154,9 88,158,4", "72,70,7 62,80,5 54,77,3"),
      curvedPart("patch", "#8c4444", "9,25! 54,22 52,38 12,45! 15,35"),
      ...pivoted(jaw, [52, 30], random(-22, -12)),
      ["mark", white, teeth(26, 1)],
      ...bodyWith(
        hide,
        `0,18 6,8 26,4 38,-2 54,1 72,12 90,32 122,38 156,44 200,54 236,52 266,${random(34, 48)}! 238,63 200,75 162,87
         126,99 94,94 70,74 58,48 48,29! 26,27 2,27!`,
        limbPart("blush", pale, "58,46,4 76,82,16 120,98,12", "166,86,8 234,64,3"),
        limbPart("tone", deep, ...several(11, k => `${82 + k * 14},${28 + k * 2},8 ${79 + k * 14},${56 + k},1`)),
      ),
      ...bodyWith(
        hide,
        `126,66 146,54 164,68 162,98 156,114 168,136! 162,154 165,164! 134,164! 140,158 152,154 155,138 136,120 125,96`,
        limbPart("blush", deep, "160,66,3 158,100,12 162,150,8"),
      ),
      limbPart("body", hide, "84,68,10 78,85,6 66,86,4 63,92,1"),
      curvedPart("line", deep, "32,7 40,5 46,8", "56,12 60,24 56,34", "7,14 11,13"),
      ...eyeParts([40, 11], 2.1),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function leatherWingParts(skin, bone, wrist, tips, root) {
  // Skin that is stretched on long fingers, from the origin to the wrist and back to `root`.
  const ends = [...pointsOf(tips), root];
  const bowed = (from, to, toward, by) => rounded([from, between(between(from, to, 0.5), toward, by), to], false);
  const arm = bowed([0, 0], wrist, root, 0.2);
  const fingers = ends.slice(0, -1).map(tip => bowed(wrist, tip, root, -0.12));
  const scallops = ends.slice(1).flatMap((to, k) => bowed(ends[k], to, wrist, 0.3));
  return [
    ["body", skin, [[...arm, ...fingers[0], ...scallops]]],
    ["mark", bone, fingers.map(finger => bandAlong(finger, t => 3 - 2.2 * t))],
    ["body", bone, [bandAlong(arm, t => 8 - 4 * t), flickAt(onward(wrist, -15, 4), -15, 12, 3)]],
  ];
}

function dragon(at) {
  const dyed = ["#4c9468", "#2e6454", "#9cc088"];
  paintThing(at, () => {
    const [scale, deep, web, gold] = [...dyed, "#e8c878"];
    const wing = skin => leatherWingParts(skin, deep, [14, -72], "108,-104 112,-56 88,-20", [40, 10]);
    const throat = curveOf("44,44 46,62 35,88 34,114 50,140 84,154 116,154", false);
    const bands = several(15, k => {
      const t = (k + 1) / 16;
      return [90, -90].map(side => onward(pointAlong(throat, t), headingAlong(throat, t) + side, 4.6));
    });
    const scales = strewnIn("56,96 100,112 140,124 110,140 58,126", 34).map(spot => arcFrom(spot, 130, 7, 130, 4));
    const parts = [
      ...moved(wing(scale), [78, 106], random(-24, -16), 0.95, 0.85),
      limbPart("body", deep, "58,132,15 42,150,10 26,144,7 18,152,3", "116,144,22 108,166,11 116,180,8 98,184,5"),
      spinesPart(gold, "50,12 66,26 72,52 64,82 76,100 116,108 152,126 184,152 208,150", 22, t => 10 - 4 * t),
      curvedPart("body", gold, "208,108! 196,106! 200,94 198,80! 212,90 222,100!"),
      limbPart("body", gold, "36,14,5 46,0,4 60,-12,0.5"),
      ...bodyWith(
        scale,
        `-4,29 0,23 8,23 20,18 30,10 48,10 65,24 72,52 64,82 76,99 116,107 152,125 184,152 206,150 214,128 206,102!
         221,126 215,158 186,169 150,156 118,158 82,158 46,143 29,114 31,86 42,60 40,43 28,40 14,43 3,42! 22,33! -1,34`,
        ["patch", gold, [bandAlong(throat, t => 4 + 9 * Math.sin(Math.PI * t))]],
        limbPart("blush", deep, "60,22,3 64,60,10 66,94,4", "110,110,4 156,132,12 196,158,4"),
      ),
      ["vein", deep, [...bands, ...scales]],
      curvedPart("body", scale, "64,122 82,120 86,146 77,168 76,187! 54,188! 59,181 66,178 68,150"),
      curvedPart(
        "body",
        scale,
        "120,134 138,120 156,134 150,158 158,172! 153,188! 126,188! 132,181 144,179 142,170 122,156",
      ),
      [
        "mark",
        gold,
        [[53, 186], [60, 187], [125, 186], [132, 187]].map(toe => flickAt(toe, -110, 9, 3.4)),
      ],
      limbPart("body", gold, "42,18,7 60,8,5 78,4,0.5", "44,32,5 54,34,3 62,40,0.5"),
      ...moved(wing(web), [90, 112], random(-3, 7)),
      dotsPart(gold, [[28, 21]], 3.2),
      ...eyeParts([28, 21], 1.9),
      dotsPart(deep, [[3, 27]], 1.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
