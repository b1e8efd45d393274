// A castle, a church, a street, and what is seen along it.

function castle(at) {
  const dyed = ["#d8c8a8", "#a4947f"];
  paintThing(at, () => {
    const [slate, dark] = ["#5c7094", "#44404c"];
    const battlements = (left, right, top) =>
      several((right - left) / 11, k => oblongOf(left + k * 11, top - 7, left + k * 11 + 6.5, top + 1));
    const turret = (x, top, bottom, half, spire) => [
      ["body", dyed[0], [drumOf([x, top], bottom, half, 0.15, half + 1.5)]],
      limbPart("blush", dyed[1], `${x + half * 0.65},${top},${half * 0.6} ${x + half * 0.65},${bottom},${half * 0.7}`),
      stonesPart(dyed[1], oblongOf(x - half + 4, top + 14, x + half - 4, bottom), (bottom - top) / 9, 7),
      ["body", dyed[0], [drumOf([x, top], top + 10, half + 3, 0.15, half + 1)]],
      ["mark", dark, [archOf(x - 2, top + 20, 2.6, top + 33), archOf(x - 2, top + 52, 2, top + 62)]],
      ...moved(
        [["body", slate, [symmetric(`0,${-spire}! ${half * 0.45},${-spire * 0.42} ${half + 6},0! 0,3`)]]],
        [x, top],
      ),
    ];
    const high = random(-160, -146);
    const parts = [
      straightPart("line", dark, `14,${high - 46} 14,${high - 70}`),
      ["body", "#d0483c", [bladeOf([14, high - 65], 90, 28, 4.5, { belly: 0.3, bend: 20 }).ring]],
      ...turret(14, high, -60, 14, 50),
      ...turret(62, -104, -30, 11, 38),
      straightPart("body", dyed[1], "22,-104 50,-98 50,-30 22,-30"),
      ["body", dyed[0], [oblongOf(-50, -104, 22, -30), ...battlements(-50, 27, -104)]],
      ["mark", dark, [-24, -8, 8].map(x => archOf(x, -92, 3.4, -76))],
      ...turret(-50, -122, -40, 10, 36),
      ["body", dyed[1], [pointsOf("40,-50 98,-46 98,0 40,6"), ...battlements(48, 92, -48)]],
      ["body", dyed[0], [pointsOf("-84,-50 36,-50 36,6 -84,2"), ...battlements(-68, 20, -50)]],
      stonesPart(dyed[1], oblongOf(-66, -46, 16, 0), 20),
      ["patch", dyed[1], [archOf(-24, -36, 16, 4)]],
      ["patch", dark, [archOf(-24, -32, 12, 4)]],
      ...turret(-84, -72, 2, 17, 44),
      ...turret(100, -62, -2, 13, 34),
      ...turret(34, -68, 6, 18, 44),
      ...shrubParts("-106,-4 -88,5 -60,6 14,7 60,4 82,3 112,-2", 13),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function church(at) {
  const dyed = ["#e4d4b4", "#b4a48c"];
  paintThing(at, () => {
    const [slate, deep, glass] = ["#7c8498", "#565c74", "#44506a"];
    const lancet = (x, top, half, bottom) =>
      curveOf(
        `${x},${top}! ${x + half},${top + half * 2} ${x + half},${bottom}! ${x - half},${bottom}! ${x -
         half},${top + half * 2}`,
      );
    const tip = random(-226, -212);
    const parts = [
      ...shrubParts("122,-60 132,-26 -72,-40 -80,-14", 26),
      straightPart("body", dyed[0], "-10,-56 108,-50 108,0 -10,4"),
      straightPart("tone", dyed[1], "-10,-56 108,-50 108,-43 -10,-47"),
      straightPart("body", slate, "-10,-98 92,-88 114,-48 -10,-54"),
      straightPart("vein", deep, ...several(5, k => `0,${k * 8 - 90} ${95 + k * 4},${k * 7.2 - 81}`)),
      ["patch", glass, [22, 54, 86].map(x => lancet(x, -43, 6, -14))],
      straightPart("body", dyed[1], ...[38, 70, 102].map(x => `${x - 2},-36 ${x + 2},-36 ${x + 5},2 ${x - 3},2`)),
      straightPart("body", dyed[1], "-16,-134 4,-130 5,4 -16,8"),
      straightPart("body", dyed[0], "-58,-132 -16,-134 -16,8 -61,6"),
      stonesPart(dyed[1], oblongOf(-56, -128, -20, 0), 30),
      straightPart("line", dyed[1], "-59,-92 -16,-93 4,-90", "-60,-50 -16,-50 4,-49"),
      straightPart("body", slate, `-63,-131 -28,${tip} -16,-134`),
      straightPart("body", deep, `-16,-134 -28,${tip} 9,-129`),
      rodsPart("mark", glass, 2.2, `-28,${tip + 4} -28,${tip - 20}`, `-35,${tip - 13} -21,${tip - 13}`),
      ["patch", glass, [lancet(-44, -124, 4, -100), lancet(-31, -124, 4, -100), lancet(-6, -122, 3, -99)]],
      ["body", "#faf5ea", [ovalAt([-38, -71], 10, 11)]],
      straightPart("line", glass, "-38,-79 -38,-71 -32,-68"),
      ["patch", dyed[1], [lancet(-38, -41, 14, 7)]],
      ["patch", "#7c4c34", [lancet(-38, -35, 10, 7)]],
      ...shrubParts("-66,2 2,4 50,3 108,-1", 12),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function houses(at) {
  const dyed = ["#eca890", "#c49484"];
  paintThing(at, () => {
    const [glass, white, tile, slate] = ["#44506a", "#faf5ea", "#b85c44", "#6c748c"];
    const front = (x, floors, colour, isGabled) => {
      const top = -14 - floors * 30 - random(6);
      const windows = several(floors * 2, k => [x + (k % 2 ? 12 : -12), -20 - (k >> 1) * 30]).slice(1);
      const roof = isGabled
        ? [
            ["body", colour, [[[x - 27, 0], [x - 27, top], [x, top - 34], [x + 27, top], [x + 27, 0]]]],
            rodsPart("body", tile, 5, `${x - 30},${top + 3} ${x},${top - 34}! ${x + 30},${top + 3}`),
            ["mark", glass, [archOf(x, top - 16, 4, top - 3)]],
          ]
        : [
            ["body", colour, [oblongOf(x - 27, top, x + 27, 0)]],
            ["body", tile, [oblongOf(x + 6, top - 38, x + 16, top - 16)]],
            [
              "body",
              floors % 2 ? tile : slate,
              [[[x - 30, top], [x - 23, top - 25], [x + 25, top - 25], [x + 30, top]]],
            ],
          ];
      return [
        ...roof,
        ...panesParts(glass, white, 6, 9, ...windows),
        ["patch", isGabled ? "#3f7048" : tile, [archOf(x - 12, -30, 7, 0)]],
        dotsPart("#d84c68", windows.slice(1, 3).flatMap(([u, v]) => several(4, k => [u - 6 + k * 4, v + 11])), 2.4),
      ];
    };
    const colours = [dyed[0], "#f3d488", "#a4c4d4", white].map(own => (at?.colour ? dyed[0] : own));
    const street = [
      ["body", dyed[1], [pointsOf("-46,0 -46,-106 -22,-132 0,-106 0,0")]],
      ...[3, 3, 2, 3].flatMap((floors, k) => front(27 + k * 54, floors, colours[k], k % 2)),
      ...shrubParts("-46,-10 -22,-4 108,-4 218,-10", 13),
    ];
    return { rests: "ground", dyed, parts: cornerView(street, [0.6, 1.1], -24, 900) };
  });
}

function climberParts(middles, reach, blooms) {
  // A plant in flower against a wall.
  const spots = pointsOf(middles).flatMap(middle => strewnIn(blotAt(middle, reach * 0.8, reach * 0.6), 4));
  return [...shrubParts(middles, reach), dotsPart(blooms, spots, reach * 0.19)];
}

function door(at) {
  const dyed = ["#3f84a4", "#28587c", "#84b8c8"];
  paintThing(at, () => {
    const [stone, joint, brass] = ["#e8dcc0", "#b0a088", "#dcb050"];
    const panels = [-31, 5].flatMap(x => [oblongOf(x, 56, x + 26, 104), oblongOf(x, 124, x + 26, 166)]);
    const parts = [
      ["body", stone, [archOf(0, -14, 54, 178)]],
      ["line", joint, several(9, k => [40, 54].map(reach => onward([0, 40], k * 22.5 - 90, reach)))],
      ...bothSides(straightPart("line", joint, ...[66, 94, 122, 150].map(y => `40,${y} 54,${y}`))),
      ["body", dyed[0], [archOf(0, 0, 40, 178)]],
      ["tone", dyed[1], [oblongOf(-40, 40, -36, 178), ...panels]],
      ...moved([["patch", dyed[0], panels.map(([[x, y], , [u, v]]) => oblongOf(x, y, u - 5, v - 5))]], [3.5, 3.5]),
      ["patch", "#44506a", [ovalAt([0, 40], 35, 35, -90, 90)]],
      rodsPart(
        "mark",
        stone,
        2,
        "-39,42 39,42",
        ovalAt([0, 40], 11, 11, -90, 90),
        ...[-54, -18, 18, 54].map(way => [11, 35].map(reach => onward([0, 40], way, reach))),
      ),
      ["mark", brass, [oblongOf(-11, 111, 11, 117), ovalAt([31, 114], 3.6), bandAlong(ovalAt([0, 72], 5), () => 2.2)]],
      ["body", stone, [oblongOf(-56, 178, 56, 187), oblongOf(-66, 187, 66, 197)]],
      limbPart("body", "#6a5040", "-68,196,4 -62,150,3 -68,100,3 -58,50,2"),
      ...climberParts("-66,176 -66,148 -66,120 -60,88 -66,60 -54,34 -50,8 -30,-8 -6,-16 20,-14", 18, "#e2688a"),
      straightPart("body", "#c87450", "60,168 90,168 85,197 65,197"),
      ...climberParts("76,144 74,160", 19, "#e2688a"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function houseWindow(at) {
  const dyed = ["#4c94a0", "#2f6474"];
  paintThing(at, () => {
    const [white, stone, glass] = ["#faf5ea", "#dccca8", "#4c6078"];
    const slats = several(16, k => oblongOf(53, 8 + k * 7 + 5 * (k >> 3), 79, 10.4 + k * 7 + 5 * (k >> 3)));
    const parts = [
      ["body", stone, [pointsOf("-56,-16 56,-16 50,0 -50,0"), oblongOf(-56, 128, 56, 136)]],
      ["body", white, [oblongOf(-46, -2, 46, 128)]],
      ["patch", glass, [oblongOf(-39, 5, 39, 122)]],
      ...bothSides(curvedPart("patch", "#c4d4e0", "6,5! 39,5! 39,122! 28,122! 32,84! 16,50")),
      rodsPart("mark", white, 2.6, "-40,42 40,42", "-40,80 40,80", "-1,4 -1,124", "1,4 1,124"),
      ...bothSides(straightPart("body", dyed[0], "46,0 86,-3 86,132 46,128"), ["mark", dyed[1], slats]),
      straightPart("body", "#c87450", "-48,126 48,126 43,152 -43,152"),
      ...climberParts("-42,120 -22,112 0,116 22,111 42,120 -30,132 32,136 38,152", 16, "#dc4450"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function tent(at) {
  const dyed = ["#e8a04c", "#b86c34", "#f5cc88"];
  paintThing(at, () => {
    const [dark, rope] = ["#54382f", "#7c6450"];
    const parts = [
      straightPart("line", rope, "72,-88 140,-8"),
      straightPart("body", dyed[1], "14,-18 112,-32 112,-14 14,8"),
      ...bodyWith(
        dyed[0],
        "-44,-100! 16,-88 72,-88! 90,-54 120,-28! 70,-22 22,-10! -16,-50",
        limbPart("blush", dyed[2], "-24,-86,8 20,-72,22 70,-74,8"),
        limbPart("tone", dyed[1], "-40,-94,0 0,-62,3 36,-46,0", "72,-84,0 62,-58,3 44,-42,0"),
      ),
      curvedPart("vein", dyed[1], "0,-90 24,-50 56,-19", "38,-87 60,-50 90,-25"),
      curvedPart("body", dyed[2], "-44,-100! -16,-50 20,-12! 18,8! -104,0! -104,-18! -70,-54"),
      curvedPart("patch", dark, "-44,-88! -26,-36 2,7! -86,1! -60,-38"),
      curvedPart(
        "body",
        dyed[0],
        "-44,-90! -54,-44 -80,-22! -80,1! -92,0! -88,-24! -64,-54",
        "-44,-90! -32,-42 -6,-18! -4,7! 8,7! 2,-20! -22,-52",
      ),
      rodsPart(
        "mark",
        rope,
        2.6,
        "-44,-110 -44,4",
        "72,-97 72,-86",
        "-136,6 -132,18",
        "48,10 45,22",
        "98,-1 95,10",
        "142,-13 139,-2",
      ),
      straightPart("line", rope, "-44,-102 -134,12", "22,-10 46,16", "72,-22 96,4"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function rock(at) {
  const dyed = ["#b0a08c", "#746c70", "#dcd0b4"];
  paintThing(at, () => {
    const broken = corners => jagged(pointsOf(corners), 0.07, 2);
    const parts = [
      ...bodyWith(
        dyed[0],
        rounded(broken("-96,40 -90,-6 -58,-48 -6,-66 46,-54 80,-16 98,38 30,54 -40,52 -96,40"), true, 1),
        ["body", dyed[2], [broken("-92,-6 -58,-50 -6,-68 46,-56 22,-26 -30,-12 -92,-6")]],
        ["body", dyed[1], [broken("46,-56 82,-16 100,38 30,56 36,12 22,-26 46,-56")]],
        ["tone", dyed[1], [broken("-30,-12 -22,20 -44,52 -38,16 -30,-12")]],
        limbPart("blush", "#bca484", "-70,-4,10 -58,22,34"),
        ["tone", "#8c9c58", [leafMassAt([-60, 42], 34, 13), leafMassAt([-20, -52], 20, 7)]],
      ),
      ["line", dyed[1], [broken("-30,-12 0,-20 22,-26"), broken("4,-18 10,10 0,30"), broken("-88,16 -60,10 -44,18")]],
      dotsPart(dyed[1], strewnIn("-76,0 0,-50 24,0 10,44 -70,30", 26), 1),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 24) };
  });
}
