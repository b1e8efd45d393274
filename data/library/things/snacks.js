// Food that is eaten from the hand, or cut on a board.

function butter(at) {
  const dyed = ["#f6dc80", "#dcb450", "#fbf0b8"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...servingPlate(22, 116, 0.4),
      straightPart("body", dyed[1], "-52,-22 -14,-4 -14,36 -52,16"),
      straightPart("body", dyed[0], "-14,-4 80,-30 80,10 -14,36"),
      ...bodyWith(
        dyed[2],
        pointsOf("-52,-22 42,-46 80,-30 -14,-4"),
        curvedPart("vein", dyed[1], "-22,-23 10,-29 42,-39", "-8,-16 24,-24 54,-33"),
      ),
      ...slabParts(dyed[1], dyed[2], pointsOf("-86,22 -58,14 -24,33 -52,43"), 7),
      curvedPart("body", "#a8b4c0", "62,36! 30,40 4,52 14,58 40,53 64,42!"),
      limbPart("body", "#8c6038", "60,40,8 100,28,11 128,20,10"),
    ]),
  );
}

function drumstick(at) {
  const dyed = ["#c87c38", "#88441f", "#ecb468"];
  paintThing(at, () => {
    const meat = "-96,4 -82,-34 -42,-46 2,-26 30,-2 58,10! 53,18! 58,25! 52,33! 18,32 -24,46 -72,42";
    return restingFood(dyed, [
      ...plumpParts(["#f2e6cc", "#c8b08c", "#fbf8f0"], "44,12! 84,20! 94,11 107,17 104,30! 106,43 92,47 82,36! 42,29!"),
      ...plumpParts(
        dyed,
        meat,
        grainsPart(dyed[1], meat, 40, 4, 2),
        morselsPart("blush", dyed[1], "-30,-14 -66,12 16,8", 13, 8),
      ),
      curvedPart("vein", dyed[1], "0,-10 24,8 48,17", "-4,22 22,22 46,26"),
      grainsPart("#5c7c3c", "-76,-10 -40,-36 0,-6 -40,24", 10, 6, 2.6),
    ]);
  });
}

function steak(at) {
  const dyed = ["#c04848", "#8c2834", "#e08070"];
  paintThing(at, () => {
    const edge = "-92,-4 -70,-36 -16,-46 46,-38 88,-14 88,16 52,26 12,24 -26,36 -72,28";
    const lean = "-84,-2 -65,-29 -16,-39 44,-32 80,-11 83,14 52,24 12,22 -26,34 -68,25";
    const marbling = strewnIn(lean, 26).map(spot => flickAt(spot, random(40, 90), random(8, 16), 1.6, 60));
    return restingFood(dyed, [
      ...slabParts("#8c6038", "#c8a06c", dishOval([0, 14], 118, 54), 9),
      ...slabParts(dyed[1], "#f4e4cc", edge, 17),
      ...plumpParts(dyed, lean, ["mark", "#f4e4cc", marbling]),
      limbPart("patch", "#f4e4cc", "-4,-40,12 -12,-16,7 -8,6,5 4,22,3", "-12,-14,6 -40,-4,4 -62,16,0"),
      paintedSprig("#446c44", [28, 58], 62, 66),
    ]);
  });
}

function hamburger(at) {
  const dyed = ["#dc9c4c", "#b0682c", "#f4d090"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...plumpParts(dyed, "-80,40 0,34 80,40 74,68 0,82 -74,68"),
      ...plumpParts(["#6c3c28", "#44241c", "#6c3c28"], "-84,18~ 0,12 84,18~ 84,42~ 44,55~ 0,58~ -44,55~ -84,42"),
      straightPart("body", "#f6c440", "-86,12 86,12 88,24 56,28 26,52 -16,32 -50,30 -76,38"),
      limbPart("body", "#d84434", "-80,6,12 -44,18,14 0,20,12", "-2,20,12 44,18,14 80,6,12"),
      frillPart("#84b44c", "-92,-2 -50,6 0,10 50,6 92,-2", 13),
      ...plumpParts(dyed, "-84,-14 -62,-54 0,-72 62,-54 84,-14 60,-1 0,4 -60,-1"),
      grainsPart("#fbf0d4", "-62,-28 -40,-56 0,-64 44,-54 62,-28 0,-20", 28, 6.5, 3.2),
    ]),
  );
}

function frenchFries(at) {
  const dyed = ["#cc4038", "#942430", "#e8806c"];
  paintThing(at, () => {
    const chip = (x, long, colour) =>
      moved(
        [
          straightPart("body", colour, `-6,0 -6,${-long} 6,${-long - 3} 6,0`),
          straightPart("patch", "#d09030", `2.5,0 2.5,${-long - 2} 6,${-long - 3} 6,0`),
        ],
        [x, 30],
        x * 0.4 + random(-7, 7),
      );
    return restingFood(dyed, [
      straightPart("body", dyed[1], "-54,-20 54,-20 40,60 -40,60"),
      ...[-32, 32, -19, 19, -6, 6].flatMap(x => chip(x, random(88, 116), "#ecbc4c")),
      ...[-34, 34, -20, 22, 8, -6].flatMap(x => chip(x, random(58, 84), "#f8d874")),
      ...plumpParts(
        dyed,
        "-58,-18! -34,4 0,12 34,4 58,-18! 42,84! 0,90 -42,84!",
        limbPart("patch", "#f8f0dc", ...[-34, -12, 12, 34].map(x => `${x * 1.15},-10,9 ${x * 0.85},92,7`)),
      ),
      ...moved(chip(0, 66, "#f8d874"), [42, 88], 84),
    ]);
  });
}

function hotDog(at) {
  const dyed = ["#e0a860", "#b47034", "#f6dca4"];
  paintThing(at, () => {
    const mustard = traced(70, t => [160 * t - 80, -15 + 5 * Math.sin(t * 38) - 5 * (2 * t - 1) ** 2]);
    const parts = [
      ...plumpParts(dyed, "-92,-14 -72,-38 0,-42 72,-38 92,-14 0,10"),
      ...plumpParts(["#bc5438", "#843024", "#dc8460"], "-114,-16 -100,-29 0,-26 100,-29 114,-16 100,2 0,10 -100,2"),
      ["mark", "#f6c830", [bandAlong(mustard, () => 4.6)]],
      ...plumpParts(dyed, "-98,12 -80,-1 0,3 80,-1 98,12 80,38 0,44 -80,38"),
    ];
    return restingFood(dyed, moved(parts, [0, 0], -7));
  });
}

function sandwich(at) {
  const dyed = ["#f4e4bc", "#c48c4c"];
  paintThing(at, () => {
    const slice = y =>
      moved(slabParts(dyed[1], dyed[0], "-92,-4! -52,-30 -14,-50 16,-48! 48,-50 78,-34 94,-8! 0,30!", 15), [0, y]);
    return restingFood(dyed, [
      ...servingPlate(46, 122),
      ...slice(34),
      limbPart("body", "#e89890", "-94,26,10 -66,42,14 -36,44,11 0,60,13 34,44,14 66,38,11 96,22,10"),
      straightPart("body", "#f6c440", "-92,10 92,6 90,22 58,32 50,48 24,42 0,52 -40,36 -64,42 -70,26"),
      limbPart("body", "#d84434", "-84,16,10 -54,28,12 -22,36,9", "4,44,10 40,30,12 76,16,9"),
      frillPart("#84b44c", "-100,4 -50,20 0,38! 50,20 102,0", 12),
      ...slice(-12),
      grainsPart("#dcc08c", "-60,-16 0,-50 66,-26 0,6", 30, 4, 1.8),
    ]);
  });
}

function taco(at) {
  const dyed = ["#f0c464", "#c88c38", "#f8e4a4"];
  paintThing(at, () => {
    const shell = "-66,54! -54,0 -12,-32 40,-32 82,-4 98,36! 20,50";
    const ridge = curveOf("-70,14 -50,-26 -10,-46 34,-46 66,-30", false);
    const along = count => several(count, k => onward(pointAlong(ridge, (k + random()) / count), random(360), 5));
    return restingFood(dyed, [
      ...plumpParts([dyed[1], dyed[1], dyed[0]], "-66,54! -90,40 -90,-6 -56,-50 -4,-64 44,-52 80,-10"),
      curvedPart("body", "#74402a", "-66,50~ -82,34~ -76,0~ -48,-30~ 0,-40 0,20"),
      frillPart("#78ac48", "-76,4 -54,-32 -10,-52 36,-50 78,-22", 19),
      ["body", "#d84434", along(7).map(spot => several(4, k => onward(spot, k * 90 + 25, 8)))],
      ["mark", "#fbf0d0", along(14).map(spot => flickAt(spot, random(360), 15, 3))],
      ...plumpParts(dyed, shell, morselsPart("mark", dyed[1], strewnIn(shell, 32), 1.9, 1.3)),
    ]);
  });
}

function burrito(at) {
  const dyed = ["#f0dcac", "#c8a468", "#faf0d4"];
  paintThing(at, () => {
    const [roll, cut] = ["-62,-26! 0,-42 64,-54 96,-40 102,-6 80,18 10,38 -50,52!", blotAt([-58, 13], 24, 31, 0)];
    return restingFood(dyed, [
      ...servingPlate(22, 124),
      ...plumpParts(dyed, roll, morselsPart("tone", "#c8a468", strewnIn(roll, 16), 5, 2.8)),
      curvedPart("line", dyed[1], "-28,-34 10,-4 62,22", "24,4 52,-18 70,-52", "80,14 84,-14 94,-36"),
      ["body", dyed[2], [blotAt([-58, 13], 33, 40, 0.06)]],
      ["patch", "#8c5030", [blotAt([-58, 13], 28, 35, 0.2)]],
      morselsPart("patch", "#84b04c", "-66,-10 -52,-12 -42,4 -74,22", 8, 6),
      morselsPart("patch", "#d84434", "-72,4 -46,28 -56,8", 7, 6),
      grainsPart(dyed[2], cut, 26, 7, 3),
      morselsPart("mark", "#3c2828", "-62,34 -42,16 -62,20", 5, 3.4),
    ]);
  });
}

function popcorn(at) {
  const dyed = ["#cc4038"];
  paintThing(at, () => {
    const puff = ([x, y]) => {
      const spot = [x + random(-3, 3), y + random(-3, 3)];
      return [
        [
          "body",
          random(["#faecb4", "#f4dc9c"]),
          [crimpedOval(spot, 15, 14, random([3, 4, 5]), 0.3).map(warpOf(50, 12))],
        ],
        morselsPart("tone", "#d09c44", [onward(spot, random(90, 270), 7)], 4, 2),
      ];
    };
    const stripes = [-50, -25, 0, 25, 50].map(x => `${x},-10,14 ${x * 0.72},130,10`);
    return restingFood(dyed, [
      curvedPart("body", "#f4dc9c", "-54,8 -36,-30 0,-46 36,-30 54,8"),
      ...pointsOf(
        "-10,-50 14,-48 -32,-36 36,-32 -10,-28 14,-26 -50,-14 52,-12 -28,-10 32,-6 -8,-2 12,0 -44,4 46,6",
      ).flatMap(puff),
      ...bodyWith("#f8f4ea", "-58,4! 0,14 58,4! 42,116! 0,124 -42,116!", limbPart("patch", dyed[0], ...stripes)),
      ...pointsOf("58,118 82,112").flatMap(puff),
    ]);
  });
}

function riceBall(at) {
  const dyed = ["#faf6ec", "#d4d0cc", "#fdfcf6"];
  paintThing(at, () => {
    const edge = "0,-70~ 28,-54~ 60,-4~ 74,36~ 54,58~ 0,62~ -54,58~ -74,36~ -60,-4~ -28,-54~";
    return restingFood(dyed, [
      ...veinedParts([-108, 62], 84, 226, 24, { bend: 6 }),
      ...plumpParts(dyed, edge, grainsPart(dyed[1], edge, 70, 7, 2.2)),
      ...plumpParts(["#2f4038", "#1f2c2c", "#4c6450"], "-28,4! 26,3! 29,58 24,64! -26,64! -30,58"),
    ]);
  });
}

function sushi(at) {
  const dyed = ["#f08c58", "#d85c38", "#f8b488"];
  paintThing(at, () => {
    const whites = ["#faf6ec", "#d4d0cc", "#faf6ec"];
    const fat = [-38, -20, -2, 16, 34].map(x => `${x + 10},-34,1 ${x + 4},-16,3 ${x - 8},2,1`);
    const nigiri = [
      ...plumpParts(
        whites,
        "-48,0~ 0,-10 48,0~ 46,22~ 0,28~ -46,22~",
        grainsPart(whites[1], "-44,6 44,6 40,24 -40,24", 22),
      ),
      ...plumpParts(dyed, "-62,8! -46,-20 0,-32 44,-24 64,4! 36,2 0,-2 -34,4", limbPart("mark", whites[0], ...fat)),
    ];
    const maki = [
      ...slabParts("#28382f", "#28382f", dishOval([0, 0], 28, 15), 32),
      ["patch", whites[0], [blotAt([0, 0], 24.5, 12.5)]],
      ["patch", dyed[0], [blotAt([-3, 0], 9, 5.5, 0.4)]],
      ["patch", "#84b04c", [blotAt([8, 1], 6, 4.5, 0.4)]],
    ];
    return restingFood(dyed, [
      straightPart("body", "#9c7044", "-78,50 -62,50 -62,76 -78,77", "88,40 104,38 104,63 88,64"),
      ...slabParts("#9c7044", "#dcb880", pointsOf("-116,0 86,-14 122,40 -92,54"), 12),
      ...moved(maki, [48, -30]),
      ...moved(maki, [76, -4]),
      ...moved(nigiri, [-34, 12], -4),
      curvedPart("body", "#84b04c", "22,38 28,26 36,20! 44,36 34,42"),
    ]);
  });
}

function dumpling(at) {
  const dyed = ["#f4e6c8", "#d0b488", "#fbf6e8"];
  paintThing(at, () => {
    const pleat = k => {
      const way = k * 21;
      const [root, tip] = [onward([0, 44], way, 56), onward([0, 30], way * 1.04 + 5, 80 + Math.abs(k) * 2)];
      return [
        "body",
        k % 2 ? dyed[0] : dyed[2],
        [bladeOf(root, headingOf(root, tip), dist(...root, ...tip), 15, { belly: 1.5, point: 0.5, bend: 20 }).ring],
      ];
    };
    const creases = several(6, k => {
      const drop = Math.abs(k - 2.5);
      return `${k * 26 - 62},${drop * 11 - 32},4 ${k * 20 - 52},${drop * 7 - 6},3 ${k * 17 - 42},22,0`;
    });
    return restingFood(dyed, [
      ...slabParts("#2f4868", "#5880a4", dishOval([0, 34], 112, 38), 6),
      ...[-3, -2, -1, 0, 1, 2, 3].map(pleat),
      ...plumpParts(
        dyed,
        "-88,18! -54,-12 0,-28 54,-12 88,18! 56,46 0,54 -56,46",
        limbPart("tone", dyed[1], ...creases),
      ),
      limbPart("blush", "#d09448", "-60,42,3 0,53,10 60,42,3"),
      morselsPart("body", "#84b04c", "-70,52 -52,60 66,54", 5, 3.4),
    ]);
  });
}
