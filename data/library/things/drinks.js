// Drinks, and what is kept in jars and tins.

function milk(at) {
  const dyed = ["#fbf8f0", "#d8d8dc", "#fdfcf6"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...glassOfParts(
        "22,0 21,22 28,50 41,82 43,130 43,176 38,188",
        dyed,
        30,
        183,
        hoopPart("#5c88bc", 12, [124, 41]),
        hoopPart("#5c88bc", 2.5, [110, 41], [138, 41]),
      ),
      ...slabParts("#94a8b8", "#dfe8ec", dishOval([0, 0], 25, 6), 7),
      ...moved(glassOfParts("32,0 29,44 25,88", dyed, 16, 81), [62, 112]),
    ]),
  );
}

function beer(at) {
  const dyed = ["#e8a428", "#b86820", "#f8d064"];
  paintThing(at, () => {
    const flutes = [-30, -4, 22].map(x => `${x},48,3 ${x},60,9 ${x},116,9 ${x},128,3`);
    return restingFood(dyed, [
      limbPart("body", "#dfe8ec", "44,30,16 76,26,14 90,54,14 82,98,13 46,116,15"),
      ...glassOfParts("50,0 50,70 52,132 55,148", dyed, 16, 134, limbPart("tone", dyed[2], ...flutes)),
      morselsPart("mark", "#f8f4ea", strewnIn("-36,44 38,44 38,124 -36,124", 18), 1.3),
      ...plumpParts(
        ["#fbf4e0", "#e4d0a8", "#f8f4ea"],
        `-54,2 -48,-16 -30,-20! -14,-30 8,-25! 30,-27 44,-16! 55,-2 49,24 22,31 -8,29 -22,34 -28,54 -39,52
         -42,30 -52,22`,
      ),
    ]);
  });
}

function whisky(at) {
  const dyed = ["#d4882c", "#9c4c1c", "#f0bc60"];
  paintThing(at, () => {
    const cube = slabParts(dyed[2], "#f8ecd0", pointsOf("-24,0 -2,-10 24,-2 3,10"), 30);
    const cuts = [-44, -22, 0, 22].flatMap(x => [[[x, 82], [x + 22, 110]], [[x + 22, 82], [x, 110]]]);
    const inside = [...moved(cube, [20, 36], 16), ...moved(cube, [-16, 44], -14), ["line", dyed[2], cuts]];
    return restingFood(dyed, [
      ...glassOfParts("58,0 56,60 53,122", dyed, 50, 104, ...inside),
      ["tone", dyed[2], [bandAlong(dishOval([0, 116], 44, 10, 100, 260), () => 5)]],
    ]);
  });
}

function tropicalDrink(at) {
  const dyed = ["#f8b03c", "#ec7838", "#fbd878"];
  paintThing(at, () => {
    const shade = [
      limbPart("body", "#c8a470", "0,-24,2.4 0,56,2.4"),
      ...bodyWith(
        "#e4648c",
        "0,-20! 42,6! 22,8! 0,12! -22,8! -42,6!",
        curvedPart("vein", "#f8f4ea", "0,-20 22,8", "0,-20 0,12", "0,-20 -22,8"),
      ),
    ];
    return restingFood(dyed, [
      ...glassStemParts(142, 174, 34),
      limbPart("body", "#4ca4a8", "4,30,5 12,-36,5! 36,-54,5"),
      ...moved(shade, [-38, -24], -32),
      ...glassOfParts(
        "37,0 31,34 38,74 42,104 30,132 8,144",
        dyed,
        12,
        140,
        ["blush", "#e4648c", [curveOf("-38,106 0,112 38,106 24,132 0,140 -24,132")]],
      ),
      ...citrusWheel(dyed[1], dyed[0], [42, 2], 25),
    ]);
  });
}

function champagne(at) {
  const dyed = ["#3c6444", "#203c2c", "#84a874"];
  paintThing(at, () => {
    const golds = ["#ecd078", "#d0a444", "#f8ecb4"];
    const bubbles = morselsPart("mark", "#f8f4ea", strewnIn("-10,26 10,26 6,70 -6,70", 12), 1.1);
    return restingFood(dyed, [
      ...vesselParts("10,10 12,50 20,90 33,128 35,170 35,218 31,228", dyed),
      ...plumpParts(golds, symmetric("0,-10 12,-7 14,4 11,12! 13,17 12,24 14,56 20,84! 0,98!")),
      hoopPart(dyed[1], 6, [66, 16]),
      ["patch", "#f8f4ea", [[...hoopAt(152, 34), ...hoopAt(202, 34).reverse()]]],
      hoopPart(golds[1], 2.4, [158, 34], [196, 34]),
      ["mark", golds[1], [crimpedOval([0, 181], 11, 11, 8, 0.25)]],
      ...moved(
        [...glassStemParts(86, 146, 23), ...glassOfParts("17,0 20,34 15,68 4,88", golds, 14, 84, bubbles)],
        [60, 92],
      ),
    ]);
  });
}

function sake(at) {
  const dyed = ["#f0ead8", "#c4c0b4", "#fbf8f0"];
  paintThing(at, () => {
    const blue = "#3f64a0";
    const thimble = [
      ...vesselParts("31,0 26,20 14,34 15,40", dyed, hoopPart(blue, 3, [7, 30])),
      ["patch", "#e8d898", [hoopAt(1, 24, 0, 360)]],
    ];
    return restingFood(dyed, [
      ...vesselParts("20,0 12,16 15,40 36,72 44,112 38,146 30,158", dyed, hoopPart(blue, 6, [26, 13], [146, 38])),
      paintedSprig(blue, [-16, 134], 0, 58),
      ...moved(thimble, [62, 130]),
    ]);
  });
}

function bubbleTea(at) {
  const dyed = ["#dcb088", "#b8845c", "#f2dcbc"];
  paintThing(at, () => {
    const pearls = [5, 4, 5, 3].flatMap(
      (count, row) => several(
        count,
        k => [(k - (count - 1) / 2) * 13.5 + random(-2, 2), 143 - row * 12 + random(-3, 3)],
      ),
    );
    return restingFood(dyed, [
      ...glassOfParts("50,0 44,76 37,150", dyed, 18, 148, morselsPart("mark", "#48302c", pearls, 6)),
      ...slabParts("#94a8b8", "#dfe8ec", dishOval([0, 0], 54, 12), 5),
      limbPart("body", "#d86c80", "6,2,13 22,-62,13"),
    ]);
  });
}

function babyBottle(at) {
  const dyed = ["#88b4d4", "#5884b0"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...glassOfParts("25,0 35,20 36,44 33,78 36,116 31,136", ["#fbf4e0", "#e0d4bc", "#f8f4ea"], 40, 133),
      ["line", dyed[1], several(7, k => hoopAt(40 + k * 12, 32, k % 2 ? 156 : 142, 176))],
      ...slabParts(dyed[1], dyed[0], dishOval([0, -14], 30, 7), 19),
      ["vein", dyed[0], several(9, k => [[k * 6 - 24, -6], [k * 6 - 24, 7]])],
      ...plumpParts(["#e8b468", "#c48844", "#fbf4e0"], symmetric("0,-62 7,-57 6,-44 16,-32 21,-15! 0,-11")),
    ]),
  );
}

function honeyPot(at) {
  const dyed = ["#e8a42c", "#b8681c", "#f8d468"];
  paintThing(at, () => {
    const cell = middle => several(6, k => onward(middle, k * 60, 7.5));
    const ridges = [[0, 11], [9, 15], [18, 15], [27, 11]].map(
      ([x, tall]) => ["body", "#c89860", [blotAt([x, 0], 5.5, tall, 0)]],
    );
    const dipper = [limbPart("body", "#c89860", "0,0,8 90,0,6 104,0,10 110,0,5"), ...ridges];
    return restingFood(dyed, [
      ...glassOfParts("42,0 43,14 58,36 61,76 55,106 44,116", dyed, 20, 113),
      ["patch", "#f8f4ea", [blotAt([0, 76], 30, 23, 0)]],
      ["mark", dyed[0], pointsOf("-7.5,71 7.5,71 0,84").map(cell)],
      ...plumpParts(
        ["#f0e4c8", "#c8b490", "#f8f4ea"],
        "-44,-8 0,-18 44,-8 45,10! 60,32! 38,29 20,38 0,32 -22,38 -40,29 -60,32! -45,10!",
      ),
      hoopPart("#b84840", 3.4, [11, 46]),
      curvedPart("line", "#b84840", "20,16 34,4 40,14 20,16 8,5 4,14 20,16 30,42", "20,16 14,42"),
      ["body", dyed[0], [blotAt([2, 140], 32, 8, 0.4)]],
      ...moved(dipper, [-6, 128], -4),
    ]);
  });
}

function saltShaker(at) {
  const dyed = ["#a8b4c0", "#64748c", "#e4e8ec"];
  paintThing(at, () => {
    const facets = ["vein", "#94a8b8", [-0.6, 0, 0.6].map(share => [[share * 27, 14], [share * 42, 118]])];
    return restingFood(dyed, [
      ...glassOfParts("26,0 30,30 40,84 43,108 38,120", ["#fbf8f0", "#d8d8dc", "#f8f4ea"], 34, 114, facets),
      ...plumpParts(dyed, symmetric("0,-38 19,-32 28,-14 29,4! 0,10")),
      hoopPart(dyed[1], 2, [-7, 28]),
      dotsPart("#3c4454", pointsOf("0,-32 -11,-28 11,-28 -5,-23 6,-23 -17,-20 17,-20"), 1.8),
      curvedPart("body", "#fbf8f0", "36,132! 52,122 62,116 74,124 90,132! 62,137"),
    ]);
  });
}

function tinCan(at) {
  const dyed = ["#c84438", "#8c2830", "#e88868"];
  paintThing(at, () => {
    const band = (top, bottom) => [...dishOval([0, top], 52, 16, 90, 270), ...dishOval([0, bottom], 52, 16, 270, 90)];
    return restingFood(dyed, [
      ...slabParts("#8c9cac", "#d4dce0", dishOval([0, 0], 53, 16), 128),
      ["line", "#64748c", [dishOval([0, 0], 47, 13), dishOval([0, 0], 34, 9), dishOval([-14, 2], 12, 5)]],
      ...plumpParts(dyed, band(12, 118)),
      ["patch", "#dcb458", [band(19, 23), band(107, 111)]],
      ["patch", "#f5ecd4", [blotAt([0, 80], 33, 32, 0)]],
      ["patch", dyed[0], [blotAt([0, 84], 21, 18)]],
      garnishPart("#548448", [0, 68], 14, -100, -150, 150, 100, 10),
    ]);
  });
}
