// Young and bare plants, sights of the land and the sea, fire and weather.

function grassTuftsPart(roots, tall = 14) {
  const blade = (root, k) =>
    bandAlong(arcFrom(root, k * 16 - 32, tall * random(0.6, 1.2), k * 14 - 28, 4), t => 2.6 - 2.2 * t);
  return ["mark", "#6f9e4a", pointsOf(roots).flatMap(root => several(5, k => blade(root, k)))];
}

function seedling(at) {
  const dyed = ["#84b450", "#3c6e42", "#62a050"];
  paintThing(at, () => {
    const stem = stalkTo([0, 0], [random(-6, 6), -96], 10);
    const parts = [
      stemPart(stem, 7, 4, "#a8c468"),
      ...veinedParts(stem.at(-1), 8, 34, 9, { bend: 20 }, dyed),
      ...veinedParts(pointAlong(stem, 0.9), -42, 72, 21, { bend: -55 }, dyed),
      ...veinedParts(stem.at(-1), 38, 82, 24, { bend: 55 }, dyed),
      curvedPart("body", "#7c5c44", "-48,12!~ -24,-1~ 0,-7~ 26,0~ 50,12! 0,15"),
      dotsPart("#4c382c", strewnIn("-36,10 0,-3 38,10 0,14", 14), 1.8),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function ricePlant(at) {
  const dyed = ["#e0b850", "#b48c38"];
  paintThing(at, () => {
    const stalks = [
      "0,0 4,-100 24,-178 62,-192 92,-144",
      "-2,0 -8,-90 -28,-152 -62,-158 -84,-112",
      "2,0 12,-70 38,-124 70,-122 86,-80",
    ];
    const ears = stalks.flatMap(stalk => {
      const path = evenly(curveOf(stalk, false).map(warpOf(600, 12)), 3);
      const grain = (k, way) => {
        const t = 0.56 + k * 0.04;
        const heading = headingAlong(path, t) + way * random(22, 38);
        return flickAt(onward(pointAlong(path, t), heading, 8), heading, 14, 6);
      };
      return [
        stemPart(path, 3.4, 1.4, "#a4ac54"),
        ...[-1, 1].map((way, side) => ["body", dyed[side], several(12, k => grain(k, way))]),
      ];
    });
    const blades = pointsOf("-4,200,-14 -14,130,-70 18,110,80 6,150,22 -24,84,-80").map(([heading, long, bend], k) => [
      "body",
      k % 2 ? "#84ac54" : "#588c4c",
      [bladeOf([0, 0], heading, long, 4.6, { bend }).ring],
    ]);
    return { rests: "soil", dyed, parts: [...asLeaves(blades), ...ears] };
  });
}

function bareTree(at) {
  const dyed = ["#76604c", "#4a3c34"];
  paintThing(at, () => {
    const limbs = pointsOf("-64,44,-58 -30,52,-72 2,56,-78 32,52,-72 66,44,-62");
    const wood = limbs.flatMap(([way, long, y]) => boughsFrom([way / 14, y], way, long, 11, 4));
    const parts = [
      ["body", dyed[0], [...wood, curveOf("-28,2! -13,-12 -10,-44 -11,-76! 10,-78! 11,-44 14,-14 30,2! 0,4")]],
      furPart(dyed[1], "-9,-4 -8,-62 8,-62 10,-4", 20, 0, 16),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function treeStump(at) {
  const dyed = ["#8c6848", "#54402f"];
  paintThing(at, () => {
    const [bark, deep] = dyed;
    const parts = [
      ...bodyWith(
        bark,
        `-54,0! 54,0! 57,44 70,72 96,88! 66,89 44,82! 38,102! 14,90 -14,88! -44,101! -44,82! -68,88 -94,86!
         -68,68 -56,40`,
        limbPart("blush", deep, "46,10,16 50,56,20 76,84,10"),
        limbPart("blush", "#7c9c4c", "-52,44,6 -60,76,22 -30,88,8"),
      ),
      [
        "line",
        deep,
        several(9, k => jagged([[k * 11 - 44, 18], [k * 11.5 - 46, 52], [k * 15 - 60, random(70, 84)]], 0.07, 2)),
      ],
      ["body", deep, [blotAt([0, 0], 56, 20)]],
      ["patch", "#ecd0a0", [blotAt([0, -0.5], 51, 17)]],
      [
        "vein",
        bark,
        [
          ...several(5, k => ovalAt([4 - k, 0], 7 + k * 9, 2.2 + k * 3).map(warpOf(200, 3))),
          pointsOf("4,0 18,7 24,15"),
        ],
      ],
      grassTuftsPart("-80,90 -26,98 54,96 84,92", 22),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 0), parts };
  });
}

function volcano(at) {
  const dyed = ["#8c7878", "#5c5064"];
  paintThing(at, () => {
    const [ash, deep, lava, glow] = [...dyed, "#e45830", "#f8c048"];
    const slope = way => jagged([[way * 20, -100], [way * 48, -58], [way * 90, -22], [way * 136, 0]], 0.05, 2);
    const smoke = pointsOf("4,-122,14 14,-144,24 -14,-168,26 58,-176,30 22,-178,34").map(([x, y, reach], k) => [
      "body",
      k % 2 ? "#a8a0ac" : "#d0c8cc",
      [blotAt([x + random(-4, 4), y], reach * 1.25, reach * 0.85, 0.5)],
    ]);
    const parts = [
      ...smoke,
      ["blush", glow, [blotAt([6, -124], 20, 18)]],
      [
        "body",
        lava,
        several(5, k => bladeOf([k * 5 - 10, -96], k * 14 - 28, random(30, 46), 4.5, { bend: k * 16 - 32 }).ring),
      ],
      ["body", ash, [[...slope(-1).reverse(), [-6, -96], [8, -98], ...slope(1), [0, 8]]]],
      ["tone", deep, [[...slope(1), ...jagged([[48, 6], [22, -46], [8, -98]], 0.14, 2)]]],
      ["vein", deep, several(6, k => jagged([[k * 4 - 20, -84], [k * 20 - 96, -12]], 0.06))],
      limbPart(
        "patch",
        lava,
        "-20,-99,4 0,-95,8 20,-99,4",
        "-6,-96,11 -14,-70,7 -10,-50,8 -28,-26,6 -32,-6,1",
        "8,-96,7 20,-70,5 38,-48,4 42,-28,1",
      ),
      limbPart("mark", glow, "-5,-97,5 -14,-70,2.6 -11,-52,1"),
      ...shrubParts("-118,-3 -94,0 -68,3 62,4 88,1 114,-1", 16),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function mountFuji(at) {
  const dyed = ["#6c84b4", "#4c5c94"];
  paintThing(at, () => {
    const hem = traced(14, (t, k) =>
      [lerp(54, -54, t) * (k % 2 ? 1.1 : 1), k % 2 ? random(-62, -48) : random(-78, -68)]);
    const blossom = pointsOf("-122,-8 -98,-2 -112,-24 -74,4 104,2 126,-6");
    const parts = [
      ["patch", "#e87860", [blotAt([74, -98], 21, 21, 0.02)]],
      ...bodyWith(
        dyed[0],
        "-146,0! -92,-32 -48,-72 -17,-112! -6,-110! 4,-113! 17,-111! 48,-72 94,-31 148,0! 0,6",
        curvedPart("tone", dyed[1], "8,-112! 30,-112! 150,0! 60,6! 30,-50"),
        ["body", "#fbfaf6", [[...curveOf("-52,-70 -34,-94 -18,-116! 18,-116! 34,-94 52,-70", false), ...hem]]],
        straightPart("tone", "#c3cce6", "8,-112 17,-111 48,-72 34,-72 28,-66 16,-86"),
      ),
      limbPart("patch", "#f0eef0", "20,-24,1 60,-28,9 100,-25,7 146,-27,1", "-70,-14,1 -20,-16,8 40,-12,1"),
      ...shrubParts("-44,4 -20,6 6,7 32,6 58,5 82,3", 15, ["#5c8c6c", "#3f6f58"]),
      ...blossom.map((spot, k) => ["body", k % 2 ? "#f4c4cc" : "#e8a0b4", [leafMassAt(spot, 20, 14)]]),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function flameTongueParts([red, orange, yellow]) {
  // Flames that rise 150 from the origin.
  const flicker = warpOf(260, 14);
  const flames = bodyWith(
    red,
    `0,4 -38,-8 -52,-40 -44,-68 -46,-90! -28,-66! -24,-100 -4,-126 -2,-156! 18,-124 20,-88! 32,-100
     36,-118! 46,-82 52,-42 38,-8`,
    curvedPart("tone", orange, "0,4 -32,-10 -38,-52! -20,-44! -14,-84 2,-118! 10,-88 14,-60! 32,-78! 38,-38 28,-8"),
    curvedPart("tone", yellow, "0,4 -20,-8 -20,-32! -10,-26! -6,-52 2,-76! 10,-40! 20,-46! 20,-12"),
  );
  return mapped(
    [...flames, limbPart("mark", orange, "-28,-112,1 -25,-124,5 -28,-136,0.5", "28,-132,1 31,-142,4 28,-152,0.5")],
    flicker,
  );
}

function firewoodParts() {
  return [
    limbPart("body", "#54402f", "-62,6,16 44,-8,14"),
    limbPart("body", "#846044", "64,14,19 -20,-6,15", "-48,22,19 10,-4,15"),
    ["body", "#dcbc8c", [blotAt([64, 14], 7, 9.5), blotAt([-48, 22], 8, 9.5)]],
  ];
}

function fire(at) {
  const dyed = ["#e86030", "#f49c34", "#fbe070"];
  paintThing(at, () => {
    const parts = [...flameTongueParts(dyed), ...firewoodParts(), ["blush", dyed[1], [blotAt([0, -4], 26, 9)]]];
    return { rests: "ground", dyed, parts };
  });
}

function campsite(at) {
  const dyed = ["#e4a850", "#b47438"];
  paintThing(at, () => {
    const fir = (colour, x, high) => {
      const edge = way =>
        traced(
          15,
          (t, k) => [x + way * high * t * (k % 2 ? random(0.2, 0.27) : 0.11), high * (t - 1) - (k % 2 ? 18 : 24)],
        );
      return [
        limbPart("body", "#54402f", `${x},-30,5 ${x},0,6`),
        ["body", colour, [[...edge(1), ...edge(-1).reverse()]]],
      ];
    };
    const parts = [
      curvedPart("body", "#a4b870", "-124,14 -80,-8 40,-12 122,0 110,24 0,36 -90,32"),
      ...fir("#6c9878", -42, 112),
      ...fir("#3f6f58", 52, 146),
      ...fir("#6c9878", 92, 108),
      curvedPart("body", dyed[1], "-8,-72! 30,-64 66,-66! 82,-28 104,6! 38,20!"),
      curvedPart("body", dyed[0], "-8,-72! 12,-22 38,20! -54,16! -28,-24"),
      curvedPart("patch", "#463832", "-8,-58! -2,-16 14,18! -30,17! -14,-18"),
      straightPart("line", "#54402f", "-8,-80 -8,-72 -70,8", "66,-73 66,-66 118,8"),
      ...moved([...flameTongueParts(["#e86030", "#f49c34", "#fbe070"]), ...firewoodParts()], [-86, 18], 0, 1, 0.3),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function parasol(at) {
  const dyed = ["#dc5c4c"];
  paintThing(at, () => {
    const rib = k => traced(
      10,
      t => [
        96 * Math.sin((k / 7 - 0.5) * 2.7) * Math.sin(t * 1.3),
        -52 * Math.cos(t * 1.57) + 12 * t * Math.sin((k / 7) * Math.PI),
      ],
    );
    const panel = k => {
      const [from, to] = [rib(k), rib(k + 1)];
      const flap = rounded(
        [from.at(-1), onward(from.at(-1), 180, 11), onward(to.at(-1), 180, 11), to.at(-1)],
        false,
        2,
      );
      return ["body", k % 2 ? "#faf5ea" : dyed[0], [[...from, ...flap, ...to.toReversed()]]];
    };
    const shade = [limbPart("body", "#a8845c", "0,-62,5 0,134,5"), ...[0, 6, 1, 5, 2, 4, 3].map(panel)];
    const parts = [
      ...moved(moved(shade, [0, -130]), [0, 0], random(-17, -9)),
      curvedPart("body", "#ecd4a0", "-76,10! -36,0 0,-5 34,0 66,10! 0,16"),
      dotsPart("#a8845c", strewnIn("-50,9 0,0 46,9 0,13", 12), 1),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function island(at) {
  const dyed = ["#5c9c50", "#357050"];
  paintThing(at, () => {
    const palm = (root, lean, high) => {
      const trunk = arcFrom(root, lean, high, -lean, 12);
      const frond = way => bladeOf(
        trunk.at(-1),
        way * 0.8,
        high * random(0.44, 0.54),
        7,
        { bend: Math.sign(way) * 80,
        teeth: 9,
        bite: 0.6 },
      ).ring;
      return [
        ["body", "#a07c54", [bandAlong(trunk, t => 8 - 4 * t)]],
        ["body", dyed[1], [-130, -50, 14, 90].map(frond)],
        ["body", dyed[0], [-92, -16, 52, 132].map(frond)],
      ];
    };
    const parts = [
      curvedPart("patch", "#8cd0cc", "-128,12 -70,-2 70,-2 130,12 70,26 -60,26"),
      ...bodyWith(
        "#eed8a4",
        "-104,9! -56,-10 0,-19 58,-10 106,9! 40,17 -40,16",
        limbPart("blush", "#ccac78", "-90,10,4 0,16,10 96,9,6"),
      ),
      ...palm([-12, -12], random(-38, -26), 92),
      ...palm([8, -12], random(18, 28), 126),
      ...shrubParts("-30,-15 22,-17 -4,-17", 17, dyed),
      curvedPart("body", "#8c8488", "56,6! 62,-9 76,-12 88,6!"),
    ];
    return { rests: "water", dyed, seat: seatAt(parts, -10), parts };
  });
}

function fullMoon(at) {
  const dyed = ["#f5ecc8", "#ccc09c", "#fcf8e8"];
  paintThing(at, () => {
    const seas = pointsOf("-30,-42,25,20 16,-40,16,15 34,-14,19,17 64,-26,10,12 -56,-4,19,32 -24,26,17,14 56,14,11,17");
    const craters = pointsOf("-8,62,6 -30,-6,4 24,44,5 42,56,3.5 10,14,3 -44,54,3");
    const parts = bodyWith(
      dyed[0],
      blotAt([0, 0], 90, 90, 0.01),
      limbPart("blush", dyed[1], "76,-44,3 70,48,18 -24,86,3"),
      ["patch", dyed[1], seas.map(([x, y, wide, tall]) => blotAt([x, y], wide * 1.1, tall * 1.1, 0.8))],
      ["tone", dyed[2], craters.map(([x, y, reach]) => blotAt([x, y], reach))],
      ["vein", dyed[1], craters.map(([x, y, reach]) => ovalAt([x, y], reach, reach, 170, 400))],
    );
    return { rests: "air", dyed, parts };
  });
}

function planet(at) {
  const dyed = ["#e4b878", "#b87c50", "#f8e8c4"];
  paintThing(at, () => {
    const hoop = (colour, inner, outer, from) => [
      "patch",
      colour,
      [
        [
          ...ovalAt([0, 0], outer, outer * 0.27, from, from + 184),
          ...ovalAt([0, 0], inner, inner * 0.27, from + 184, from),
        ],
      ],
    ];
    const rings = from => [
      hoop("#b8a08c", 72, 84, from),
      hoop("#e0cca4", 84, 104, from),
      hoop("#b8a08c", 108, 120, from),
    ];
    const belt = (y, wide) => `-60,${y - 7},${wide} 0,${y + random(2, 5)},${wide} 60,${y - 7},${wide}`;
    const parts = [
      ...rings(-92),
      ...bodyWith(
        dyed[0],
        blotAt([0, 0], 57, 54, 0.01),
        limbPart("tone", dyed[1], belt(-40, 6), belt(-20, 8), belt(40, 7)),
        limbPart("tone", dyed[2], belt(-30, 4), belt(-4, 10)),
        limbPart("blush", "#8c7c94", "46,-32,3 42,26,18 -10,54,3"),
      ),
      ...rings(88),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-26, -14)) };
  });
}

function rainCloud(at) {
  const dyed = ["#b4bcd0", "#707ca0", "#e4e8f0"];
  paintThing(at, () => {
    const heap = "0,0,44 -28,-32,34 24,-38,28 -68,-4,30 60,-10,30 -94,14,19 90,14,22 -54,24,24 0,28,26 50,26,24";
    const drops = several(36, k => {
      const y = 58 + Math.floor(k / 9) * 25 + random(-9, 9);
      return flickAt([(k % 9) * 20 - 68 - y * 0.25 + random(-5, 5), y], 14, random(13, 22), 2.8);
    });
    const parts = [
      ["mark", "#6c98c8", drops],
      ...bodyWith(
        dyed[0],
        billowOf(heap, 30),
        limbPart("blush", dyed[1], "-96,26,8 -30,32,26 40,26,34 100,20,10"),
        ...moved([["tone", dyed[2], [billowOf("0,0,20 -22,8,14 22,8,15", 8)]]], [-28, -38]),
        ...moved([["tone", dyed[2], [billowOf("0,0,14 -18,5,10 18,6,10", 8)]]], [random(30, 50), -14]),
      ),
    ];
    return { rests: "air", dyed, parts };
  });
}

function wave(at) {
  const dyed = ["#3c84ac", "#28507c", "#8cccd0"];
  paintThing(at, () => {
    const [blue, deep, light, foam] = [...dyed, "#fbfaf6"];
    const crest = curveOf("54,-106 18,-132 -26,-136 -62,-118 -76,-88", false);
    const claws = several(15, k => {
      const t = k / 14;
      const finger = arcFrom(pointAlong(crest, t), headingAlong(crest, t) - 24, random(16, 26), -110, 6);
      return bandAlong(finger, s => 10 * (1 - 0.85 * s));
    });
    const parts = [
      ...bodyWith(
        blue,
        "-128,4! -74,-4 -26,-16 -2,-46 -10,-78 -38,-90 -66,-78! -68,-108 -30,-134 20,-130 62,-98 92,-48 136,2! 0,14",
        limbPart("tone", deep, "-56,-92,4 -14,-92,20 10,-50,24 -16,-8,18 -100,6,3"),
        limbPart("tone", light, "-10,-118,2 34,-94,9 50,-44,9 34,2,1", "40,-112,1 70,-64,7 90,-4,1"),
      ),
      curvedPart("line", light, "-24,-102 14,-84 24,-42 0,-2", "0,-76 6,-40 -24,-6 -70,4"),
      ["body", foam, [bandAlong(crest, t => 3 + 18 * Math.sin(2.4 * t)).map(warpOf(50, 8)), ...claws]],
      curvedPart("body", foam, "-124,4!~ -96,-10~ -66,-6~ -40,2!~ -80,6"),
      dotsPart(light, strewnIn("-100,-110 -84,-116 -76,-66 -46,-60 -70,-36 -102,-60", 18), 2.2),
    ];
    return { rests: "water", dyed, parts: varied(parts) };
  });
}

function snowflake(at) {
  const dyed = ["#9cc4e4", "#5c8cc4", "#e8f2fa"];
  paintThing(at, () => {
    const prong = (root, heading, long) => bladeOf(root, heading, long, 3.6, { belly: 1.2, point: 0.5 }).ring;
    const barbs = pointsOf("36,20 54,32 70,24 84,13").flatMap(([far, long]) => {
      const reach = long * random(0.85, 1.1);
      return [-60, 60].map(way => prong([0, -far], way, reach));
    });
    const arm = [["body", dyed[0], [prong([0, 0], 0, 106), ...barbs]], straightPart("line", dyed[1], "0,-20 0,-96")];
    const turn = random(60);
    const hub = reach => several(12, k => onward([0, 0], turn + k * 30, k % 2 ? reach * 0.72 : reach));
    const parts = [
      ...several(6, k => moved(arm, [0, 0], turn + k * 60)).flat(),
      ["body", dyed[0], [hub(29)]],
      ["patch", dyed[2], [hub(18)]],
    ];
    return { rests: "air", dyed, parts };
  });
}
