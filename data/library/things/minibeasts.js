// Insects and a spider, and small life of the sea.

function bentLegsPart(colour, wide, ...legs) {
  // Each leg is written as its joints, and thins to its foot.
  return ["body", colour, legs.map(leg => bandAlong(cutShort(pointsOf(leg), 5), t => wide * (1 - 0.65 * t)))];
}

function glassWingParts(root, heading, long, wide) {
  const { ring, rays } = bladeOf(root, heading + random(-3, 3), long, wide, { belly: 1.4, point: 0.6 });
  return [["body", "#dfe6ea", [ring]], ["vein", "#6c6c78", rays(5, 1)]];
}

function caterpillar(at) {
  const dyed = ["#94bc50", "#5c8c44"];
  paintThing(at, () => {
    const [green, deep, dark] = [...dyed, "#34382c"];
    const spine = evenly(curveOf(`190,44 160,42 128,${random(28, 33)} 96,33 64,42 34,32 16,6`, false), 2);
    const segments = several(12, k => {
      const ring = [
        limbPart("body", deep, "0,6,9 -1,21,5"),
        ["body", green, [blotAt([0, 0], 11.5, 16)]],
        limbPart("mark", dark, "-1,-15,3 -3,-3,5 -2,9,2"),
        dotsPart("#f0983c", [[-2.5, -8], [-2.5, 3]], 2.3),
      ];
      return moved(ring, pointAlong(spine, k / 12), headingAlong(spine, k / 12) + 90, 1, k ? 1 : 0.88);
    });
    const parts = [
      limbPart("body", "#8c6c48", "-6,64,6 60,63,7 116,58,7 170,62,8 220,62,9"),
      ...leafParts([2, 64], -70, 52, 13),
      ...segments.flat(),
      ["body", deep, [blotAt([14, 4], 12, 13)]],
      curvedPart("line", dark, "12,-8 8,-16 2,-19", "19,-8 20,-17 17,-22"),
      ...eyeParts([9, 3], 2.3),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function ant(at) {
  const dyed = ["#9c4c2c", "#54302a", "#d48858"];
  paintThing(at, () => {
    const [rust, deep, light] = dyed;
    const parts = [
      bentLegsPart(deep, 4, "62,44 42,52 30,80 16,84", "78,48 72,62 72,80 62,85", "92,50 122,26 146,80 160,84"),
      limbPart("body", rust, "36,32,8 50,35,10 62,36,23 78,43,14 90,47,18 102,52,6 109,48,14 116,52,6"),
      ...bodyWith(
        deep,
        "114,50 128,33 156,32 178,50 185,72! 156,76 126,68",
        limbPart("tone", light, "128,42,1 146,38,6 164,46,1"),
      ),
      curvedPart("line", rust, "138,33 142,52 136,70", "156,34 159,54 152,74", "171,45 172,60 167,74"),
      limbPart("body", deep, "12,44,6 3,52,4 7,59,1"),
      ...bodyWith(rust, "7,44 12,24 30,14 44,24 39,42 20,50", limbPart("tone", light, "18,24,1 28,19,4 37,22,1")),
      bentLegsPart(deep, 2.8, `17,28 8,-4 -22,${random(0, 14)}`, `22,24 26,-10 -2,${random(-26, -16)}`),
      bentLegsPart(rust, 5.5, "62,44 50,62 46,88 32,94", "78,48 94,64 94,90 104,96", "92,52 122,58 132,90 152,96"),
      ...eyeParts([25, 30], 3.8),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function cricket(at) {
  const dyed = ["#8cac4c", "#587c3c", "#ccd484"];
  paintThing(at, () => {
    const [green, deep, light, brown] = [...dyed, "#8c7040"];
    const parts = [
      curvedPart("line", brown, `14,26 -4,-8 ${random(-34, -24)},-28`, `18,24 18,-16 ${random(40, 56)},-46`),
      bentLegsPart(deep, 4.5, "36,56 18,66 12,84 2,86", "88,52 132,-2 146,82 158,84"),
      ...bodyWith(light, "44,40 110,40 160,50 172,58! 140,70 90,72 44,62"),
      ["vein", deep, several(7, k => arcFrom([96 + k * 9, 52], 170, 18 - k * 0.6, 30))],
      ...bodyWith(
        green,
        "54,28 110,30 160,38 184,48! 140,54 90,54 56,50",
        limbPart("tone", brown, "56,29,7 120,33,7 180,46,2"),
      ),
      curvedPart("body", green, "8,40 16,24 32,24 38,44 26,64 12,66"),
      curvedPart("body", deep, "31,23! 62,24! 62,46 52,58 36,54! 36,38"),
      ...bodyWith(
        green,
        "76,62 86,42 118,18 146,2 150,8 126,36 98,64",
        limbPart("tone", light, "86,56,4 108,38,10 142,8,1"),
      ),
      bentLegsPart(brown, 5, "148,4 166,88 184,92"),
      bentLegsPart(green, 5.5, "44,56 34,70 32,90 20,93", "62,58 72,72 68,91 80,94"),
      ["line", brown, several(6, k => [[155 + k * 2, 36 + k * 9], [161 + k * 2, 39 + k * 9]])],
      ...eyeParts([20, 36], 4.4),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function beetle(at) {
  const dyed = ["#3c946c", "#245858", "#b4d070"];
  paintThing(at, () => {
    const [green, deep, gleam, dark] = [...dyed, "#38343c"];
    const parts = [
      ...bothSides(
        bentLegsPart(dark, 7, "18,-34 42,-42 48,-68 58,-80", "26,-2 56,0 68,24 82,32", "26,24 54,42 56,76 68,94"),
        limbPart("body", dark, "7,-64,3 18,-80,2.4 28,-88,2.6 34,-96,6 36,-101,2", "5,-66,5 7,-75,3 2,-81,1"),
      ),
      curvedPart("body", deep, symmetric("0,-70 11,-66 15,-54 0,-44")),
      ...bothSides(
        ...bodyWith(
          green,
          "0,-18! 28,-21 38,-6 40,30 28,64 0,78!",
          limbPart("blush", deep, "38,-10,8 36,34,16 6,76,10"),
          limbPart("blush", gleam, "16,-14,6 18,14,14 13,54,3"),
        ),
        curvedPart("vein", deep, "9,-14 10,30 6,70", "19,-15 21,30 13,66", "29,-14 31,28 21,62"),
        dotsPart(dark, [[13, -60]], 3),
      ),
      ...bodyWith(green, symmetric("0,-52 16,-53 28,-40 31,-23! 0,-18"), ["blush", gleam, [blotAt([-7, -38], 12, 7)]]),
      straightPart("line", dark, "0,-17 0,77"),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 6), [0, 0], random(-24, -8)) };
  });
}

function spider(at) {
  const dyed = ["#946038", "#54382c"];
  paintThing(at, () => {
    const [brown, deep, cream] = [...dyed, "#f3e4c4"];
    const legs = [
      "8,20 34,40 34,76 20,104",
      "10,16 48,22 66,52 66,82",
      "10,10 40,0 60,-12 72,-34",
      "8,4 38,-22 44,-58 28,-88",
    ];
    const parts = [
      straightPart("line", "#9c98a0", "0,-60 0,-130"),
      ...bothSides(
        bentLegsPart(brown, 6.4, ...legs, "4,30 10,40 7,48"),
        dotsPart(deep, legs.flatMap(leg => pointsOf(leg).slice(1, 3)), 2.6),
      ),
      curvedPart("body", deep, symmetric("0,-4 13,4 15,18 8,33 0,36")),
      ...bodyWith(
        brown,
        symmetric("0,-64 17,-54 27,-30 21,-7 0,2"),
        curvedPart("tone", deep, symmetric("0,-60 9,-48! 7,-42! 15,-32! 11,-26! 15,-14 0,-4")),
      ),
      [
        "mark",
        cream,
        [...several(5, k => blotAt([0, k * 9 - 48], 2.4, 3.4)), blotAt([-8, -21], 4, 2.2), blotAt([8, -21], 4, 2.2)],
      ],
      dotsPart(cream, [[-3, 30], [3, 30]], 1.4),
    ];
    return { rests: "air", dyed, parts: varied(parts, 14) };
  });
}

function fly(at) {
  const dyed = ["#48787c", "#30404c", "#94bca4"];
  paintThing(at, () => {
    const [blue, deep, gleam] = dyed;
    const parts = [
      ...bothSides(
        bentLegsPart(deep, 4.4, "14,-26 32,-38 34,-60 44,-72", "18,-12 44,-16 62,-4 76,-6", "14,4 34,36 36,66 46,82"),
      ),
      ...bodyWith(
        blue,
        symmetric("0,0 20,8 23,32 13,54 0,61"),
        limbPart("tone", deep, "-24,20,3 0,24,4 24,20,3", "-22,36,3 0,40,4 22,36,3"),
      ),
      ...bothSides(...glassWingParts([13, -14], 150, 92, 18)),
      ...bodyWith(blue, symmetric("0,-38 16,-33 22,-14 15,4 0,12"), ["blush", gleam, [blotAt([-5, -18], 10)]]),
      curvedPart("line", deep, "0,-34 0,2", "-8,-32 -10,-16 -7,0", "8,-32 10,-16 7,0", "-2,-58 -5,-66", "2,-58 5,-66"),
      ["body", deep, [blotAt([0, -47], 15, 12)]],
      ...bothSides(["body", "#a8483c", [blotAt([11, -48], 8, 11)]]),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 6), [0, 0], random(-40, -20)) };
  });
}

function mosquito(at) {
  const dyed = ["#846c54", "#483c38"];
  paintThing(at, () => {
    const [brown, deep, pale] = [...dyed, "#f3e8cc"];
    const parts = [
      bentLegsPart(brown, 2.8, "44,34 16,30 -2,74 -24,90", "54,38 64,56 56,92 44,108", "62,34 104,52 140,76 176,66"),
      ...glassWingParts([56, 14], 42, 84, 10),
      limbPart("body", brown, "62,26,9 92,30,17 124,40,14 150,54,2"),
      ["mark", pale, several(6, k => flickAt([80 + k * 11, 28 + k * 1.6 + k * k * 0.32], 10 + k * 3, 14 - k * 0.7, 3))],
      ...glassWingParts([58, 16], 70, 92, 11),
      curvedPart("body", brown, "34,26 42,11 58,10 69,24 60,39 44,38"),
      limbPart("body", deep, "24,36,3.4 6,58,2.2 -12,84,1"),
      ["body", deep, [blotAt([28, 31], 8.5)]],
      curvedPart("line", deep, "22,28 8,20 -6,20", "24,25 14,10 2,4"),
      bentLegsPart(deep, 3.2, "46,36 28,54 22,96 4,114", "54,38 82,56 88,98 106,116", "60,36 98,64 126,102 164,108"),
      dotsPart("#a8483c", [[26, 30]], 3.6),
    ];
    return { rests: "air", dyed, parts: varied(parts, 10) };
  });
}

function oyster(at) {
  const dyed = ["#a09c94", "#686470"];
  paintThing(at, () => {
    const [grey, deep, nacre] = [...dyed, "#f5f0e6"];
    const frilled = outline => curveOf(outline).map(warpOf(70, 9));
    const valve = [
      ["body", grey, [frilled("-92,2 -54,-26 10,-44 68,-36 94,-4 74,30 14,42 -50,28")]],
      ["body", nacre, [frilled("-82,1 -48,-21 10,-37 64,-30 85,-4 68,22 14,33 -46,21")]],
      limbPart("blush", "#b8b4d4", "-70,0,6 0,-28,14 70,-18,10"),
      limbPart("blush", "#b4d4cc", "-40,16,4 20,26,10 72,12,6"),
    ];
    const parts = [
      ...moved(valve, [2, -52], random(-28, -20), 1, 0.92),
      ["body", deep, [frilled("-94,4 0,0 94,2 82,38 24,58 -48,44")]],
      [
        "line",
        grey,
        ["-84,18 -40,38 24,50 80,32", "-70,30 -30,45 24,55"].map(layer => curveOf(layer, false).map(warpOf(60, 7))),
      ],
      ...valve,
      ...bodyWith(
        "#dcc8a8",
        frilled("-54,2 -20,-18 34,-26 68,-10 56,14 10,23 -30,16"),
        ["blush", "#f0d4c4", [blotAt([0, -2], 34, 12)]],
      ),
      ["line", deep, [curveOf("-30,14 10,20 52,12 64,-8", false).map(warpOf(30, 5))]],
      ...bodyWith("#faf8f4", blotAt([18, -12], 17, 17, 0.01), limbPart("blush", "#b8b4d4", "32,-20,3 27,-1,9 8,2,3")),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function shrimp(at) {
  const dyed = ["#ee8c68", "#cc5440", "#fad4b8"];
  paintThing(at, () => {
    const [pink, deep, pale] = dyed;
    const back = curveOf("84,24 124,24 156,48 160,82 134,102", false);
    const plates = several(6, k => {
      const plate = bodyWith(
        pink,
        "-12,-20! 4,-21 16,-17! 16,8 4,20 -11,15",
        limbPart("tone", deep, "12,-20,6 12,8,2"),
        limbPart("blush", pale, "-10,14,12 14,12,12"),
      );
      const paddle = limbPart("body", pale, "2,14,5 0,26,4 -6,33,1");
      const t = (5.4 - k) / 6;
      return moved([paddle, ...plate], pointAlong(back, t), headingAlong(back, t) - 90, 1 - 0.55 * t);
    });
    const parts = [
      curvedPart("line", deep, `14,32 -22,14 -6,-18 70,-24 ${random(130, 160)},-10`, "14,36 -20,48 -14,86 50,106"),
      bentLegsPart(pink, 4, ...several(5, k => `${34 + k * 10},42 ${26 + k * 12},66 ${12 + k * 14},${84 + k * 2}`)),
      ...[-122, -72, -97].map(
        way => ["body", deep, [bladeOf([140, 100], way, 42, 7, { belly: 1.5, point: 0.6 }).ring]],
      ),
      ...plates.flat(),
      ...bodyWith(
        pink,
        "-10,10! 24,13 54,4 86,2! 92,24 82,46 50,48 22,40 -4,32! 20,25!",
        limbPart("blush", pale, "26,40,8 80,42,16"),
        limbPart("blush", deep, "10,13,4 84,5,10"),
      ),
      ...eyeParts([27, 23], 4.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function pufferfish(at) {
  const dyed = ["#d4ac5c", "#94703c"];
  paintThing(at, () => {
    const [sand, deep, white] = [...dyed, "#faf5ea"];
    const fin = (root, heading, long) => {
      const rim = traced(8, t => onward(root, heading + 70 * t - 35, long * random(0.94, 1.04)));
      return [["body", "#ecd490", [[root, ...rim]]], ["vein", deep, rim.map(end => [root, end])]];
    };
    const thorn = spot => flickAt(
      between([-10, 0], spot, 1.06),
      headingOf([-14, 0], spot),
      6 + Math.hypot(...spot) / 6,
      3,
    );
    const parts = [
      ...fin([78, 2], random(82, 98), 42),
      ...fin([48, -32], 48, 32),
      ...fin([48, 34], 130, 28),
      ["body", "#ecd490", several(30, k => thorn(onward([0, 0], k * 12 + random(-3, 3), 60)))],
      ...bodyWith(
        white,
        "-70,4 -56,-32 -10,-59 38,-46 66,-16 88,-5! 88,9! 66,20 40,52 -8,64 -52,42",
        curvedPart("tone", sand, "-76,0 -50,-56 40,-66 94,-10 90,6 40,12 -14,14 -48,6"),
        limbPart("blush", deep, "-44,-40,6 4,-54,18 70,-12,6"),
      ),
      dotsPart("#54402c", strewnIn("-20,-46 30,-42 64,-6 -14,-6", 22), 2.3),
      ["mark", deep, seedSpiral(34, 20, 54).filter(([x, y]) => x > -24 || y > 14).map(spot => thorn(spot))],
      ...fin([-8, 6], 100, 27),
      ["body", "#ecd490", [blotAt([-40, -14], 11.5), blotAt([-69, 7], 6, 7.5)]],
      curvedPart("line", deep, "-75,7 -64,8"),
      ...eyeParts([-41, -14], 7),
    ];
    return { rests: "underwater", dyed, parts };
  });
}

function coral(at) {
  const dyed = ["#e8705c", "#b8484c", "#f8c0a0"];
  paintThing(at, () => {
    const antler = (start, heading, long, wide, forks) => {
      const path = arcFrom(start, heading, long * random(0.8, 1.2), random(-25, 25) - heading * 0.3, 5);
      const rings = [bandAlong(path, t => wide * (1 - 0.18 * t)), blotAt(path.at(-1), wide * 0.42)];
      const fork = way => antler(path.at(-1), heading * 0.9 + way * random(22, 38), long * 0.8, wide * 0.78, forks - 1);
      return forks ? [...rings, ...fork(-1), ...fork(1)] : rings;
    };
    const parts = [
      ["body", dyed[1], [-30, 28].flatMap(way => antler([0, 0], way, 54, 11, 3))],
      ["body", dyed[0], [-62, 0, 60].flatMap(way => antler([0, 0], way, 44, 14, 3))],
      ...bodyWith(
        "#b8ac9c",
        "-46,16! -32,0 -8,-5 26,-2 48,16! 0,21",
        limbPart("blush", "#7c9c84", "-40,14,8 44,14,12"),
      ),
      dotsPart(dyed[2], strewnIn("-28,4 26,2 34,14 -34,14", 10), 1.8),
    ];
    return { rests: "underwater", dyed, parts };
  });
}

function squid(at) {
  const dyed = ["#e8a494", "#b8605c", "#fae0d0"];
  paintThing(at, () => {
    const [pink, deep, pale] = dyed;
    const arm = (x, long) => arcFrom([x, 34], 180 - x * 1.6, long, random(-50, 50) - x * 3, 14);
    const arms = xs => xs.map(x => bandAlong(arm(x, random(58, 76)), t => 8 * (1 - 0.9 * t)));
    const parts = [
      limbPart(
        "body",
        pink,
        `-6,36,4 -22,84,3 -14,122,3 -22,142,9 ${random(-38, -28)},158,1`,
        "6,36,4 14,84,3 34,114,3 38,136,9 32,154,1",
      ),
      ["body", deep, arms([-12, -4, 4, 12])],
      ["body", pink, arms([-9, -2, 2, 9])],
      curvedPart("body", pink, symmetric("0,0 14,6 17,22 13,38 0,42")),
      ...bodyWith(
        pale,
        symmetric("0,-124! 22,-102 44,-76 24,-56 0,-36"),
        limbPart("blush", pink, "0,-120,14 0,-50,50"),
      ),
      ...bodyWith(
        pink,
        symmetric("0,-122! 11,-92 21,-46 22,-12 19,8! 0,5"),
        limbPart("blush", deep, "0,-112,4 7,-50,16 8,2,12"),
      ),
      dotsPart(deep, strewnIn("0,-100 16,-40 16,0 -16,0 -16,-40", 44), 1.2),
      ...bothSides(["body", pale, [blotAt([13, 21], 6.5, 7.5)]], ...eyeParts([14, 21], 3.8)),
    ];
    return { rests: "underwater", dyed, parts: moved(parts, [0, 0], random(28, 44)) };
  });
}
