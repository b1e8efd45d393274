// Bread, cakes and drinks.

function bread(at) {
  const dyed = ["#c88440", "#8c4c28", "#e8b870"];
  paintThing(at, () => {
    const [crumb, hole] = ["#f7e8c4", "#cfac74"];
    const slash = x => `${x - 16},-48! ${x + 4},-38 ${x + 22},-6! ${x - 4},-22`;
    const face = "-62,-34 -34,-24 -18,8 -18,40 -30,52 -66,48 -98,38 -104,12 -90,-22";
    const parts = [
      ...bodyWith(
        dyed[0],
        "-66,-38 -20,-52 40,-55 88,-38 110,-4 102,24 50,42 -24,56 -70,40 -90,0",
        limbPart("blush", dyed[1], "106,-6,8 70,26,22 -20,48,16"),
        limbPart("blush", dyed[2], "-40,-38,8 20,-42,20 76,-30,8"),
        curvedPart("patch", crumb, slash(-10), slash(26), slash(60)),
      ),
      curvedPart("line", dyed[1], ...[-10, 26, 60].map(x => `${x - 16},-48 ${x + 4},-38 ${x + 22},-6`)),
      dotsPart(crumb, strewnIn("-30,-38 40,-48 92,-24 60,0 -6,4", 40), 0.7),
      curvedPart("body", dyed[0], face),
      ...moved([curvedPart("patch", crumb, face)], [-7, 1.5], 0, 1, 0.89),
      [
        "patch",
        hole,
        strewnIn("-62,-22 -34,-4 -30,40 -90,30", 24).map(spot => blotAt(spot, random(1, 3.4), random(1.4, 4))),
      ],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function croissant(at) {
  const dyed = ["#dc9840", "#a45824", "#f5d694"];
  paintThing(at, () => {
    const roll = (middle, angle, wide, tall) => {
      const layers = several(5, k => ovalAt([0, 0], (k - 2) * wide * 0.42 + 1, tall * 0.94, 20, 160));
      const turn = bodyWith(
        dyed[2],
        `0,${-tall} ${wide},${-tall * 0.74} ${wide * 0.94},${tall * 0.2} ${wide * 0.45},${tall * 0.92}
         ${-wide * 0.45},${tall * 0.92} ${-wide * 0.94},${tall * 0.2} ${-wide},${-tall * 0.74}`,
        ["patch", dyed[0], [blotAt([0, -2], wide * 0.84, tall * 1.05, 0.2)]],
        ["blush", dyed[1], [blotAt([2, -tall * 0.15], wide * 0.5, tall * 0.55)]],
        ["tone", dyed[2], [flickAt([-wide * 0.1, -tall * 0.6], 84, wide * 0.9, 3.5, 30)]],
      );
      return moved([...turn, ["vein", dyed[1], layers]], middle, angle);
    };
    const taper = way => [
      limbPart("body", dyed[0], `${way * 66},22,38 ${way * 74},42,29 ${way * 70},56,18 ${way * 65},62,6`),
      ...roll([way * 68, 22], way * 54, 17, 25),
      ...roll([way * 53, 7], way * 38, 21, 35),
      ...roll([way * 32, -6], way * 20, 25, 43),
    ];
    const parts = [...taper(-1), ...taper(1), ...roll([0, -9], 0, 29, 49)];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-18, -4), 0.92) };
  });
}

function berryParts(middles, reach) {
  return middles.flatMap(([x, y], k) => [
    [
      reach < 9 ? "mark" : "body",
      k % 3 === 1 ? "#4c4c8c" : "#d43850",
      [blotAt([x, y], reach, reach * (k % 3 === 1 ? 0.95 : 1.2), 0.25)],
    ],
    dotsPart("#fdf6ea", [[x - reach * 0.35, y - reach * 0.4]], reach * 0.17),
  ]);
}

function icingOf(top, half, slant, deep) {
  // A round cake's top, with what has run down its side.
  const runs = several(19, k => {
    const [x, y] = onward([0, 0], 90 + k * 10, half);
    return [x, top + y * slant + deep * (k % 2 ? random(0.8, 1.7) : 0.2)];
  });
  return [...ovalAt([0, top], half, half * slant, -90, 90), ...rounded(runs, false, 2)];
}

function cake(at) {
  const dyed = ["#f3b4bc", "#d4808c"];
  paintThing(at, () => {
    const [sponge, cream, china, grey] = ["#ecc070", "#fdf6ea", "#dbe6ec", "#9cb0c4"];
    const rimAt = way => onward([0, 0], way, 76).map((value, axis) => (axis ? value * 0.3 : value));
    const cutFace = way => {
      const [x, y] = rimAt(way);
      const layer = (from, to) => [[0, from], [x, y + from], [x, y + to], [0, to]];
      return [
        ["body", sponge, [layer(0, 66)]],
        ["patch", cream, [layer(19, 27), layer(42, 50)]],
        ["patch", "#d43850", [layer(25, 29), layer(48, 52)]],
        ["patch", dyed[0], [layer(0, 5)]],
      ];
    };
    const wall = (from, to) => [...ovalAt([0, 0], 76, 23, from, to), ...ovalAt([0, 66], 76, 23, to, from)];
    const heap = pointsOf("-22,-20 -4,-24 16,-21 34,-15 -40,-13 -26,-8 -8,-13 10,-11");
    const parts = [
      ["body", china, [symmetric("0,80 14,84 9,108 18,122 44,130! 30,138 0,141")]],
      ["body", china, [ovalAt([0, 68], 100, 30)]],
      ["tone", grey, [ovalAt([4, 69], 82, 24), ovalAt([0, 102], 12, 5)]],
      ...cutFace(196),
      ...cutFace(128),
      ["body", cream, [wall(196, 270), wall(90, 128)]],
      ["body", dyed[0], [[[0, 0], ...ovalAt([0, 0], 76, 23, 196, 488)]]],
      limbPart(
        "patch",
        dyed[0],
        ...[114, 203, 213, 224, 237].map(way => {
          const [x, y] = rimAt(way);
          const end = y + random(12, 28);
          return `${x},${y - 4},15 ${x},${y + 6},7 ${x},${end},8 ${x},${end + 4},2`;
        }),
      ),
      ["blush", dyed[1], [blotAt([2, -9], 46, 8)]],
      ...leafParts([14, -26], 46, 32, 8),
      ...berryParts(heap, 9.5),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function birthdayCake(at) {
  const dyed = ["#f3b4bc", "#d4808c"];
  paintThing(at, () => {
    const cream = "#fdf6ea";
    const taper = ([x, y], k) => [
      ["body", k % 2 ? "#7cb0d4" : "#8cc4ac", [oblongOf(x - 3, y - 46, x + 3, y)]],
      rodsPart("mark", cream, 2, ...several(4, n => [[x - 3, y - 6 - n * 10], [x + 3, y - 11 - n * 10]])),
      ["body", "#f7c440", [bladeOf([x, y - 47], random(-8, 8), 22, 5.5, { belly: 0.6, bend: 20 }).ring]],
      dotsPart("#ec7c30", [[x, y - 52]], 2.2),
    ];
    const piping = ovalAt([0, 68], 76, 21, 90, 270).filter((_, k) => k % 3 === 1);
    const parts = [
      ["body", "#dbe6ec", [ovalAt([0, 74], 102, 27)]],
      ...bodyWith(dyed[0], drumOf([0, 0], 70, 76, 0.28), limbPart("blush", dyed[1], "66,10,22 62,80,26")),
      ["body", cream, [icingOf(0, 77, 0.28, 20)]],
      ["vein", dyed[1], [ovalAt([0, 0], 75, 20, 80, 280)]],
      ["body", cream, piping.map(spot => blotAt(spot, 8, 6.5))],
      dotsPart(cream, strewnIn("-68,44 0,56 68,44 64,66 0,78 -64,66", 16), 1.8),
      ...pointsOf("-20,-9 22,-9 -42,0 44,0 0,5").flatMap((foot, k) => taper(foot, k)),
      ...berryParts(pointsOf("-64,0 64,0 -48,9 48,9 -26,13 26,13 0,15"), 6),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function cupcake(at) {
  const dyed = ["#f3a0b0", "#d46484", "#fde0e0"];
  paintThing(at, () => {
    const swirl = (y, half) =>
      bodyWith(
        dyed[0],
        `${-half},${y + 4} ${-half * 0.7},${y - 14} ${half * 0.5},${y - 22} ${half},${y - 8} ${half * 0.7},${y + 9}
         ${-half * 0.3},${y + 17}`,
        limbPart("tone", dyed[1], `${-half * 0.8},${y + 11},1 0,${y + 13},8 ${half},${y - 4},4`),
        limbPart("tone", dyed[2], `${-half * 0.85},${y + 1},1 ${-half * 0.3},${y + 3},5 ${half * 0.5},${y - 3},0`),
      );
    const pleatAt = (k, half, y) => onward([0, 0], 90 + k * 7.5, half).map((u, axis) => (axis ? y + u * 0.22 : u));
    const [frill, foot] = [several(25, k => pleatAt(k, 60, k % 2 ? 14 : 19)), several(25, k => pleatAt(k, 42, 76))];
    const pleats = several(12, k => [frill[2 * k], frill[2 * k + 1], foot[2 * k + 1], foot[2 * k]]);
    const sprinkles = strewnIn("-44,0 -20,-44 22,-48 46,-8", 14).map(spot => flickAt(spot, random(180), 5.5, 2.4));
    const parts = [
      ["body", "#d09850", [blotAt([0, 14], 61, 24)]],
      ["body", "#a4ccd0", [[...frill, ...foot.toReversed()]]],
      ["tone", "#6c9cb0", pleats],
      ...[[-2, 58], [-24, 46], [-44, 31]].flatMap(turn => swirl(...turn)),
      curvedPart("body", dyed[0], "-16,-54 -6,-68 4,-76! 16,-62 6,-51"),
      ["mark", "#fdf6ea", sprinkles],
      ...berryParts([[2, -80]], 8.8),
      ["line", "#6a5a30", [arcFrom([3, -89], 4, 26, 50)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function iceCream(at) {
  const dyed = ["#f3a4b4", "#d46c88", "#fde0e0"];
  paintThing(at, () => {
    const scoop = ([colour, deep, light]) => [
      ...bodyWith(
        colour,
        `0,-40 30,-29 41,0 39,12! 46,21 36,29 26,27 18,${random(32, 42)} 8,31 -6,34 -18,28 -32,30 -45,21 -39,11! -41,-2
         -30,-29`,
        limbPart("blush", deep, "32,-22,3 30,8,16 -10,24,6"),
        limbPart("blush", light, "-8,-30,4 -22,-16,16 -26,0,4"),
        limbPart("tone", deep, "-38,11,0 -20,18,3 -6,16,1 12,19,3.5 38,12,1"),
      ),
      furPart(deep, blotAt([0, -8], 28, 20), 12, 80, 8),
    ];
    const edge = (way, t) => [way * 36 * (1 - t), 20 + 122 * t];
    const waffle = [-1, 1].flatMap(way => several(8, k => [edge(way, k * 0.11 - 0.1), edge(-way, k * 0.088 + 0.2)]));
    const parts = [
      ...bodyWith("#e4b068", "-37,16! 37,16! 2,142! -2,142!", limbPart("blush", "#b07438", "28,26,20 2,134,4")),
      ["line", "#b07438", waffle],
      ...scoop(dyed),
      ...moved(scoop(at?.colour ? dyed : ["#f8eccc", "#d8b884", "#fdf8ea"]), [random(-4, 4), -46], -6, 1, 0.9),
      ...berryParts([[0, -86]], 7.5),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-10, 10)) };
  });
}

function coffee(at) {
  const dyed = ["#74a8b4", "#48748c", "#c8e0e0"];
  paintThing(at, () => {
    const [foam, steel] = ["#fbf2dc", "#a8acb4"];
    const heart = [["patch", foam, [symmetric("0,-16! 16,-30 34,-16 26,12 0,36!")]]];
    const parts = [
      ["body", dyed[0], [ovalAt([0, 58], 102, 36)]],
      ["tone", dyed[2], [bandAlong(ovalAt([0, 57], 96, 32, 130, 300), t => 6 * Math.sin(Math.PI * t))]],
      ["tone", dyed[1], [ovalAt([12, 62], 58, 19)]],
      limbPart("body", dyed[0], `56,10,10 80,4,9 ${random(92, 97)},18,9 80,39,8 46,50,9`),
      ...bodyWith(
        dyed[0],
        symmetric("0,-4 66,-4! 61,28 44,56 26,68 0,72"),
        limbPart("blush", dyed[1], "60,8,10 44,46,22 0,68,8"),
        limbPart("tone", dyed[2], "-50,22,2 -42,38,7 -28,54,1"),
      ),
      ["body", foam, [ovalAt([0, -4], 66, 27)]],
      ["patch", "#74401f", [ovalAt([0, -2], 59, 22)]],
      ["blush", "#c08444", [ovalAt([0, -2], 46, 16)]],
      ...mapped(moved(heart, [0, 0], random(-20, 20)), ([x, y]) => [x * 0.9, y * 0.42 - 3]),
      limbPart("body", steel, "-2,85,2 8,85,11 22,84,11 32,81,3.5 70,70,3.5 92,62,6"),
      curvedPart("line", "#b8b0b0", "-14,-38 -22,-54 -10,-70 -16,-88", "10,-38 4,-52 16,-66 12,-80"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function wineGlass(at) {
  const dyed = ["#a02444", "#601834", "#d45c6c"];
  paintThing(at, () => {
    const [glass, grey, level] = ["#e8eff0", "#a4b8c4", random(50, 58)];
    const wine = [
      ...ovalAt([0, level], 42, 6, -90, 90),
      ...curveOf(`42,${level} 40,80 24,102 0,109 -24,102 -40,80 -42,${level}`, false),
    ];
    const parts = [
      ["body", glass, [ovalAt([0, 192], 38, 8)]],
      ["body", glass, [symmetric("0,0 32,0! 42,36 45,68 32,100 8,117 3.4,134 3,170 6,185 16,191! 0,194")]],
      limbPart("tone", grey, "30,4,2 39,36,6 41,56,3", "5,116,4 2,140,2.5 3,184,4", "-20,196,1 8,197,4 34,193,1"),
      ...bodyWith(dyed[0], wine, limbPart("blush", dyed[1], "36,60,8 22,90,22 -16,102,6")),
      ["patch", dyed[2], [ovalAt([0, level], 40, 5.5)]],
      ["line", grey, [ovalAt([0, 0], 32, 5), ovalAt([0, 192], 38, 8, 70, 290)]],
      limbPart("mark", "#fdfbf6", "-26,14,1 -33,40,5 -34,66,5 -25,88,1"),
    ];
    return { rests: "ground", dyed, seat: 0.04, parts };
  });
}

function doughnut(at) {
  const dyed = ["#f094ac", "#cc5c80", "#fcd8dc"];
  paintThing(at, () => {
    const [dough, deep] = ["#e0a858", "#a8682c"];
    const icing = rounded(
      several(22, k => onward([0, 0], (k * 360) / 22, k % 2 ? random(72, 80) : random(80, 89))),
    ).map(([x, y]) => [x, y * 0.66 - 8]);
    const strands = () =>
      several(14, () => onward([0, 0], random(360), random(40, 70))).map(([x, y]) =>
        flickAt([x, y * 0.62 - 10], random(180), 9, 3),
      );
    const parts = [
      ...bodyWith(dough, ovalAt([0, 4], 88, 66), limbPart("blush", deep, "84,14,4 46,56,16 -40,62,6")),
      ...bodyWith(
        dyed[0],
        icing,
        limbPart("blush", dyed[1], "74,-24,4 52,22,18 -10,40,6"),
        limbPart("tone", dyed[2], "-62,-10,1 -50,-36,7 -18,-50,1", "-22,9,1 0,13,5 22,9,1"),
      ),
      ["body", dough, [ovalAt([0, -13], 26, 16)]],
      ["patch", deep, [ovalAt([0, -6], 19, 9)]],
      ...["#fdf6ea", "#f3c444", "#5ca8c4"].map(colour => ["mark", colour, strands()]),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-10, 4)) };
  });
}

function pancakes(at) {
  const dyed = ["#e0a450", "#a4602c", "#f7dca0"];
  paintThing(at, () => {
    const flapjack = k => {
      const [x, y] = [random(-5, 5), -15 * k];
      return [
        ["body", dyed[2], [rounded(drumOf([x, y], y + 11, 72, 0.3), true, 1)]],
        ["patch", dyed[0], [blotAt([x, y], 69, 21)]],
      ];
    };
    const syrup = "-44,-64 -10,-74 40,-68 46,-52 38,-40 39,-4 31,-3 28,-38 10,-38 6,18 -4,19 -8,-38 -30,-44";
    const parts = [
      ["body", "#dbe6ec", [ovalAt([0, 14], 106, 34)]],
      ["line", "#4a74b0", [ovalAt([0, 14], 99, 30)]],
      ["patch", dyed[1], [blotAt([6, 30], 46, 10, 0.4)]],
      ...several(5, k => flapjack(k)).flat(),
      curvedPart("body", "#b8641c", syrup),
      limbPart("mark", dyed[2], "0,-34,0 -1,-10,2.4 0,10,0", "-34,-58,0 -22,-51,2.4 -8,-48,0"),
      straightPart("body", "#fbe88c", "-18,-72 2,-79 20,-72 20,-63 0,-55 -18,-63"),
      straightPart("line", dyed[0], "-18,-72 0,-65 20,-72", "0,-65 0,-55"),
      ...berryParts(pointsOf("-38,-68 36,-72 -78,22 -62,31 70,27"), 8.5),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function pizza(at) {
  const dyed = ["#f5d070", "#e09c3c"];
  paintThing(at, () => {
    const [crust, deep, sauce] = ["#e0ac64", "#a46430", "#d04830"];
    const slice = (from, to) => [
      ["body", crust, [[[0, 0], ...ovalAt([0, 0], 100, 100, from, to)]]],
      ["patch", sauce, [[[0, 0], ...ovalAt([0, 0], 88, 88, from, to)]]],
      ["patch", dyed[0], [[[0, 0], ...jagged(ovalAt([0, 0], 77, 77, from + 1, to - 1), 0.3, 1)]]],
      rodsPart("body", crust, 13, ovalAt([0, 0], 94, 94, from, to)),
      ["tone", deep, several((to - from) / 22, () => blotAt(onward([0, 0], random(from + 6, to - 6), 95), 4, 3, 0.6))],
    ];
    const salami = spots => [
      ["mark", "#b8342c", spots.map(spot => blotAt(spot, 11.5))],
      dotsPart(dyed[1], spots.flatMap(spot => several(4, k => onward(spot, k * 95, random(3, 8)))), 1.2),
    ];
    const places = (...pairs) => pairs.map(([way, reach]) => onward([0, 0], way + random(-5, 5), reach));
    const basil = spot => bladeOf(spot, random(360), 24, 7).ring;
    const top = [
      ...slice(180, 480),
      ["blush", dyed[1], places([230, 40], [320, 44], [40, 36], [90, 60]).map(spot => blotAt(spot, 13))],
      ["line", deep, [240, 300, 0, 60].map(way => [[0, 0], onward([0, 0], way, 88)])],
      ...salami(places([208, 58], [268, 60], [330, 58], [30, 60], [92, 58], [240, 28], [10, 26])),
      ["mark", "#4c8c40", places([240, 56], [300, 40], [62, 44], [0, 60]).map(spot => basil(spot))],
      ...moved([...slice(120, 180), ...salami(places([150, 58], [150, 30]))], [13, 23]),
    ];
    return { rests: "ground", dyed, parts: moved(top, [0, 0], 0, 0.66) };
  });
}

function cheese(at) {
  const dyed = ["#f5d468", "#cc9834", "#fbeaa8"];
  paintThing(at, () => {
    const holes = pointsOf("-56,22,7 -24,40,10 4,8,8 36,44,12 46,10,6 -80,34,4 12,32,4 -30,8,4");
    const parts = [
      ["body", "#94643c", [drumOf([4, 44], 54, 116, 0.3)]],
      ["body", "#c89860", [ovalAt([4, 44], 116, 35)]],
      furPart("#94643c", ovalAt([-6, 44], 92, 29), 26, 90, 24),
      curvedPart("body", "#dc9038", "62,-12! 70,-50! 88,-36 92,-26! 92,36! 82,54 62,66!"),
      straightPart("body", dyed[0], "-94,-4 62,-12 62,66 -94,46"),
      curvedPart("body", dyed[2], "-94,-4! 46,-56! 76,-47 91,-28 62,-12!"),
      ["patch", dyed[1], holes.map(([x, y, reach]) => blotAt([x, y], reach * random(0.85, 1.1), reach))],
      ["tone", dyed[0], holes.map(([x, y, reach]) => blotAt([x + reach / 4, y + reach / 3], reach * 0.6))],
      [
        "patch",
        dyed[1],
        pointsOf("-20,-18,8 40,-38,10 52,-22,5").map(([x, y, wide]) => blotAt([x, y], wide, wide * 0.4)),
      ],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function cocktail(at) {
  const dyed = ["#f48c6c", "#d8485c", "#fcd0a0"];
  paintThing(at, () => {
    const [glass, grey] = ["#e8eff0", "#a4b8c4"];
    const citrus = [
      ["body", "#f0b028", [ovalAt([0, 0], 25)]],
      ["patch", "#fbe078", [ovalAt([0, 0], 20)]],
      rodsPart("mark", "#fdfbf6", 1.6, ovalAt([0, 0], 21), ...spokesOf([0, 0], 21, 8)),
    ];
    const parts = [
      ["body", glass, [ovalAt([0, 164], 40, 9)]],
      ["body", glass, [symmetric("0,0 70,0! 8,74! 3.4,90 3,144 6,158 16,163! 0,166"), ovalAt([0, 0], 70, 11)]],
      limbPart("tone", grey, "5,76,4 2,100,2.5 3,156,4", "-20,168,1 8,170,4 36,165,1"),
      ...bodyWith(dyed[0], "-54,16! 54,16! 6,71! -6,71!", ["blush", dyed[1], [blotAt([4, 58], 24, 17)]]),
      ["patch", dyed[2], [ovalAt([0, 16], 54, 8)]],
      rodsPart("mark", "#8c6440", 2, "-62,-26 6,52"),
      ["mark", "#a82040", [blotAt([-10, 34], 9)]],
      ["line", grey, [ovalAt([0, 0], 70, 11), ovalAt([0, 164], 40, 9, 70, 290)]],
      limbPart("mark", "#fdfbf6", "-50,14,1 -34,35,4 -14,58,1"),
      ...moved(citrus, [62, -6], random(45)),
    ];
    return { rests: "ground", dyed, parts };
  });
}
