// Meals in their pans, bowls and dishes.

function steamOverPart(y, ...places) {
  return curvedPart(
    "vein",
    "#9ca4b4",
    ...places.map(x => `${x},${y} ${x - 6},${y - 14} ${x + 5},${y - 30} ${x},${y - 44}`),
  );
}

function strandsParts([colour, deep], [x, y], wide, tall, count) {
  // A nest of noodles, from the outside in.
  return several(count, k => {
    const [share, from] = [1 - (0.75 * k) / count, random(360)];
    const middle = [x + random(-7, 7), y - (1 - share) * tall * 0.8 + random(-3, 3)];
    const path = dishOval(middle, wide * share, tall * share, from, from + 280);
    return [["line", deep, [path.map(([u, v]) => [u, v + 2.4])]], ["mark", colour, [bandAlong(path, () => 3.6)]]];
  }).flat();
}

function friedEgg(at) {
  const dyed = ["#f8b428", "#e88420", "#fbdc74"];
  paintThing(at, () => {
    const white = "-62,0 -46,-22 -14,-24 16,-30 48,-20 62,4 42,22 12,24 -20,31 -46,20";
    return restingFood(dyed, [
      limbPart("body", "#444854", "76,-18,16 110,-34,11"),
      limbPart("body", "#9c6838", "102,-30,13 140,-48,17 158,-56,13"),
      ...bodyWith("#444854", [...dishOval([0, 0], 92, 48, 270, 450), ...dishOval([0, 20], 82, 44, 90, 270)]),
      ["body", "#747c8c", [dishOval([0, 0], 92, 48)]],
      ["patch", "#444854", [dishOval([0, 0], 86, 43)]],
      ...moved([curvedPart("patch", "#d8a458", white)], [0, 5], 0, 1, 1.08),
      ...moved(bodyWith("#fbf8f0", white), [0, 4]),
      ...plumpParts(dyed, blotAt([-4, -1], 22, 17, 0)),
      limbPart("mark", "#fbf8f0", "-17,-3,1 -13,-9,3.4 -5,-12,1"),
      morselsPart("mark", "#444854", strewnIn(white, 12), 0.9),
    ]);
  });
}

function paella(at) {
  const dyed = ["#ecb440", "#d08428", "#f8dc84"];
  paintThing(at, () => {
    const grain = dishOval([0, 1], 92, 46);
    const prawn = ([x, y, turn]) =>
      moved(
        [
          limbPart("body", "#e8704c", "18,6,5 14,-8,13 -2,-12,14 -15,-3,10 -12,10,6 -2,13,4 6,14,9"),
          curvedPart("vein", "#f8f4ea", "6,-18 4,-5", "-8,-17 -4,-5", "-20,-5 -10,-1"),
        ],
        [x, y],
        turn,
        0.8,
      );
    const mussel = ([x, y, turn]) =>
      moved(
        [curvedPart("body", "#343850", "-19,0! 0,-10 17,-5 16,7 0,8"), morselsPart("patch", dyed[1], "4,0", 8, 4)],
        [x, y],
        turn,
      );
    return restingFood(dyed, [
      ...bothSides(limbPart("body", "#b84034", "92,-16,6 118,-18,6 124,-4,6 118,10,6 92,14,6")),
      ...slabParts("#343850", "#6c7484", dishOval([0, 0], 100, 52), 13),
      ...plumpParts(dyed, grain, grainsPart(dyed[2], grain, 70), grainsPart(dyed[1], grain, 40)),
      morselsPart("mark", "#6c9c44", strewnIn(dishOval([0, 0], 84, 40), 24), 3),
      ...pointsOf("-58,-6,-10 16,-28,10 58,12,10 -16,28,0").flatMap(prawn),
      ...pointsOf("-28,-26,20 58,-16,-20 24,30,20 -56,20,-12").flatMap(mussel),
      ...citrusWheel("#e8c030", dyed[2], [0, 0], 19, 0.62),
    ]);
  });
}

function stew(at) {
  const dyed = ["#4c80a8", "#2f547c", "#a8c8dc"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...bothSides(limbPart("body", dyed[0], "78,14,10 106,8,10 110,22,10 80,36,10")),
      ...plumpParts(dyed, "-86,0! 86,0! 84,52 68,86 0,102 -68,86 -84,52"),
      ["body", "#f2e8d0", [dishOval([0, 0], 89, 37)]],
      ["patch", "#a85c2c", [dishOval([0, 4], 79, 28)]],
      limbPart("body", "#c89860", "30,4,15 48,-22,9 86,-70,8"),
      morselsPart("body", "#643424", "-46,-4 4,16 8,-12 54,8", 14, 10),
      morselsPart("body", "#f0d48c", "-18,-2 -34,17 34,16", 12, 9),
      morselsPart("body", "#ec8430", "-62,8 -24,-16 22,2 58,-6 -14,23", 9, 5.5),
      morselsPart("mark", "#6c9c44", strewnIn(dishOval([0, 3], 70, 22), 13), 2.8),
      steamOverPart(-32, -34, -6, 20),
    ]),
  );
}

function fondue(at) {
  const dyed = ["#c84438", "#8c2830", "#e88868"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...slabParts("#3c3c48", "#64687c", dishOval([0, 112], 58, 13), 5),
      ...bothSides(limbPart("body", "#3c3c48", "46,54,5 54,78,5 44,98,5 50,114,6")),
      ...slabParts("#64687c", "#a8b4c0", dishOval([0, 102], 17, 5), 9),
      curvedPart("body", "#f4a030", "0,76! 8,93 0,101 -8,93"),
      limbPart("body", dyed[0], "-62,24,15 -100,14,13 -124,8,17"),
      ...plumpParts(dyed, "-68,0! 68,0! 70,32 50,62 0,70 -50,62 -70,32"),
      ["body", "#f8f0dc", [dishOval([0, 0], 70, 22)]],
      ["patch", "#f4d068", [dishOval([0, 2], 62, 16)]],
      limbPart("body", "#64687c", "8,-46,3 60,-70,3"),
      limbPart("body", "#9c6838", "58,-69,7 98,-88,9"),
      ...slabParts("#c88c48", "#f8f0dc", pointsOf("-12,-52 2,-60 18,-53 4,-45"), 15),
      curvedPart("body", "#f4d068", "-13,-42! 4,-37 19,-43! 9,-24 8,-8 20,4! -14,4! 0,-8 -2,-24"),
    ]),
  );
}

function salad(at) {
  const dyed = ["#b88450", "#845430", "#dcb884"];
  paintThing(at, () => {
    const green = ([x, y, way], k) => {
      const colours = k % 2 ? ["#b4d070", "#4c8448", "#84b450"] : ["#84b450", "#b4d070", "#4c8448"];
      return veinedParts([x, y], way, 62, 23, { point: 0.6, ruffle: 0.3 }, colours);
    };
    const slice = ([x, y]) => [
      ["body", "#4c8448", [blotAt([x, y], 16, 13)]],
      ["patch", "#e4eec0", [blotAt([x, y], 13, 10.5)]],
    ];
    const filling = [
      ["patch", "#4c8448", [dishOval([0, 2], 92, 34)]],
      ...pointsOf("-14,-6,-20 16,-6,24 -40,4,-48 42,4,50 -36,20,-76 38,22,78 0,26,-4 -4,30,-62 6,32,64").flatMap(green),
      ...pointsOf("-22,-18 26,18 54,-8").flatMap(slice),
      morselsPart("body", "#d84434", "-52,4 18,-22 -10,18 60,16", 14, 12),
      morselsPart("body", "#f8f4ea", "-32,18 8,-2 -44,-22 38,-2", 6.5),
      morselsPart("body", "#48304c", "-20,2 40,-28 -66,14", 6, 4.6),
    ];
    return restingFood(
      dyed,
      servingBowl(
        dyed,
        88,
        filling,
        ["vein", dyed[1], [12, 24, 36].map(y => dishOval([0, y], 96 - y * 0.6, 38, 110, 240))],
      ),
    );
  });
}

function rice(at) {
  const dyed = ["#4c74ac", "#30487c", "#c4d8e8"];
  paintThing(at, () => {
    const heap = "-90,8~ -72,-32~ -36,-58~ 4,-66~ 44,-54~ 74,-28~ 90,8 50,36 -50,36";
    const filling = plumpParts(["#faf6ec", "#d8d4cc", "#fdfcf6"], heap, grainsPart("#c4bcb0", heap, 100, 8, 2.2));
    const dots = dishOval([0, 22], 86, 39, 108, 252).filter((_, k) => k % 4 === 0);
    return restingFood(dyed, [
      ...servingBowl(dyed, 98, filling, dotsPart("#faf6ec", dots, 4.4)),
      limbPart("body", "#a84834", "-104,122,3 122,100,6.5", "-100,130,3 126,113,6.5"),
    ]);
  });
}

function noodles(at) {
  const dyed = ["#c04438", "#842830", "#f4e8d4"];
  paintThing(at, () => {
    const lifted = [-16, -9, -2, 5, 12].map(
      x => ["body", "#f6dc90", [limbOf(`${x},-76,5 ${x - 4},-66,5 ${x - 1},-40,5 ${x - 5},-16,5 ${x * 1.5},6,5`)]],
    );
    const filling = [
      ["patch", "#c88838", [dishOval([0, 6], 88, 30)]],
      straightPart("body", "#2f4038", "-74,0 -84,-42 -50,-52 -40,-10"),
      ...strandsParts(["#f6dc90", "#c88838"], [0, 9], 62, 20, 8),
      ["body", "#fbf8f0", [blotAt([56, 4], 24, 16)]],
      ["patch", "#f4a428", [blotAt([54, 3], 12, 9)]],
      morselsPart("body", "#dca088", "-60,8 -42,18", 20, 12),
      morselsPart("mark", "#6c9c44", strewnIn(dishOval([14, 22], 32, 8), 10), 3.6, 2.4),
      limbPart("body", "#9c6838", "-42,-68,3 112,-104,6", "-42,-60,3 116,-86,6"),
      ...lifted,
    ];
    return restingFood(
      dyed,
      servingBowl(dyed, 96, filling, ["mark", dyed[2], [bandAlong(dishOval([0, 14], 94, 38, 100, 260), () => 3)]]),
    );
  });
}

function spaghetti(at) {
  const dyed = ["#f6dc90", "#cc9c44"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...servingPlate(14, 116, 0.44),
      curvedPart("body", "#e8c068", "-78,12 -56,-20 0,-40 56,-20 78,12 50,38 0,44 -50,38"),
      ...strandsParts(dyed, [0, 10], 76, 33, 18),
      ...plumpParts(["#cc4430", "#942c24", "#cc4430"], "-40,-18 -26,-38 4,-46 32,-36 42,-16 24,-10 14,2 -4,-6 -24,-2"),
      morselsPart("body", "#74402a", "-24,-24 24,-24 2,-14", 13, 12),
      grainsPart("#f8f4ea", "-30,-30 0,-44 30,-30 0,-14", 14, 4, 2),
      garnishPart("#4c8844", [0, -40], 27, -54, 10, 66),
    ]),
  );
}

function curry(at) {
  const dyed = ["#c8802c", "#94501f", "#e4ac4c"];
  paintThing(at, () => {
    const heap = "-86,6~ -72,-26~ -38,-44~ 0,-36~ 18,-10 0,24~ -50,30~";
    return restingFood(dyed, [
      ...servingPlate(8, 116, 0.46),
      ...plumpParts(["#f8f4ea", "#cfd2da", "#f8f4ea"], heap, grainsPart("#c4bcb0", heap, 64, 7, 2.2)),
      ...plumpParts(dyed, "-6,-18 30,-28 72,-18 92,8 68,36 16,46 -30,38 -28,20 -12,6"),
      morselsPart("body", "#74402a", "22,-12 58,16 0,26", 13, 10),
      morselsPart("body", "#f0d080", "56,-10 28,26", 12, 9),
      morselsPart("body", "#e86c30", "12,6 38,4 76,4", 8, 6),
      garnishPart("#4c8844", [-8, -20], 19, -60, 0, 60),
      steamOverPart(-38, 28, 54),
    ]);
  });
}

function bentoBox(at) {
  const dyed = ["#b83830", "#40282c"];
  paintThing(at, () => {
    const grain = "-88,-34! -20,-38! -8,42! -86,48!";
    const omelette = x => [
      ...slabParts("#dca838", "#f8d868", blotAt([x, 20], 13, 12), 8),
      ["vein", "#dca838", [traced(20, t => onward([x, 20], 600 * t, 9 * t))]],
    ];
    return restingFood(dyed, [
      ...slabParts(dyed[1], dyed[0], "-88,-44! 76,-54! 84,-48 104,34 98,42! -88,56! -96,50 -95,-38", 28),
      straightPart("patch", dyed[1], "-12,-41 76,-47 85,-10 -7,-4", "-6,2 87,-4 96,35 0,42"),
      ...plumpParts(["#faf6ec", "#d4d0cc", "#faf6ec"], grain, grainsPart("#d4d0cc", grain, 50)),
      ["body", dyed[0], [blotAt([-50, 2], 11, 9)]],
      grainsPart(dyed[1], dishOval([-50, 2], 28, 28), 12, 4, 2),
      frillPart("#78ac48", "-8,-38 34,-44 76,-44", 12),
      ...bodyWith(
        "#f08c58",
        "-4,-30! 34,-42 72,-38! 78,-18! 36,-16 0,-8!",
        curvedPart("vein", "#faf6ec", "12,-36 20,-12", "32,-42 40,-16", "52,-40 60,-18"),
      ),
      ...[14, 40].flatMap(omelette),
      ["body", "#78ac48", [crimpedOval([68, 8], 15, 13, 7, 0.2), crimpedOval([76, 23], 15, 12, 7, 0.2)]],
      limbPart("body", "#c89860", "-76,98,3 112,78,6", "-72,106,3 116,89,6"),
    ]);
  });
}
