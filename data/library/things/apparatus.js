// Telephones, cameras, screens and things to listen to.

function telephone(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const holes = several(10, k => onward([0, 0], 50 - k * 29, 23));
    const cup = lathedParts(dyed, "10,-44 21,-32 25,-18").slice(0, -1);
    const cord = traced(90, t => onward([lerp(84, 70, t) + 30 * Math.sin(Math.PI * t), lerp(-22, 72, t)], t * 3600, 5));
    return standingThing(dyed, [
      ["line", dyed[1], [cord]],
      limbPart("body", dyed[1], "-26,-40,9 -24,-12,11", "30,-40,9 28,-12,11"),
      curvedPart("body", dyed[1], "20,-22! 44,-20 58,14 78,46 78,68! 52,82! 20,60!"),
      ...bodyWith(
        dyed[0],
        "-34,-20 0,-23 28,-18 38,16 54,56 52,82! -72,76! -72,52 -50,16",
        limbPart("blush", dyed[2], "-34,-10,5 -58,48,10"),
      ),
      limbPart("patch", dyed[1], "-72,74,5 52,80,5"),
      ...moved(
        [
          ringPart("body", "#f2e8d0", trueOval(0, 0, 32)),
          dotsPart("#565c68", holes, 4.4),
          dotsPart("#cfa24a", [[0, 0]], 11),
        ],
        [-7, 32],
        4,
        0.94,
      ),
      ...moved(cup, [-64, 0], 8),
      ...moved(cup, [68, 4], -8),
      ...litRod(dyed, "-68,-36,16 -44,-48,17 2,-52,16 48,-46,17 72,-32,16"),
    ]);
  });
}

function screenScenery(left, top, right, bottom, radius) {
  // A lit screen, which shows hills under an evening sky.
  const place = ([u, v]) => [lerp(left, right, u / 100), lerp(top, bottom, v / 100)];
  const scenery = [
    curvedPart("blush", "#f6dcac", "8,40! 92,40! 92,72! 8,72!"),
    curvedPart("patch", "#7490b4", "0,68! 26,48 56,68 80,58 100,66! 100,100! 0,100!"),
    curvedPart("patch", "#5c8c7c", "0,86! 40,80 100,74! 100,100! 0,100!"),
  ];
  return bodyWith("#a8cce0", softRect(left, top, right, bottom, radius), ...mapped(scenery, place));
}

function mobilePhone(at) {
  const dyed = materialTones("iron");
  paintThing(at, () => {
    const view = blockView(22, 8);
    const icon = (colour, k) =>
      ringPart(
        "mark",
        colour,
        ...[k, k + 3].map(
          n => softRect((n % 4) * 18 - 33, (n >> 2) * 19 - 64, (n % 4) * 18 - 21, (n >> 2) * 19 - 52, 3),
        ),
      );
    const parts = [
      ...view.slab(dyed, softRect(-44, -88, 44, 88, 12), -10, 0),
      ...view.front(
        0,
        ...screenScenery(-39, -76, 39, 70, 3),
        ...["#d8604c", "#fbf6e8", "#e8b53c"].map(icon),
        ringPart("mark", dyed[2], trueOval(0, 79, 5), softRect(-10, -83, 10, -81)),
      ),
    ];
    return standingThing(dyed, mapped(parts, ([x, y]) => [x - y * 0.12, y]));
  });
}

function keyboardRows(colour, left, back, gap) {
  const key = k =>
    softRect(
      left + (k % 11) * gap,
      back + Math.floor(k / 11) * gap,
      left + ((k % 11) + 0.8) * gap,
      back + (Math.floor(k / 11) + 0.72) * gap,
    );
  return ["mark", colour, several(44, key)];
}

function laptop(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const view = blockView(16, 17);
    const lid = [ringPart("body", dyed[1], softRect(-86, -114, 86, 0, 6)), ...screenScenery(-79, -107, 79, -9, 2)];
    const parts = [
      ...mapped(lid, ([x, y]) => view.point([x, y, -56 + y * 0.24])),
      ...view.plinth(dyed, softRect(-86, -56, 86, 58, 6), 6, 0),
      ...view.top(0, keyboardRows("#565c68", -76, -44, 14), ringPart("patch", dyed[2], softRect(-24, 20, 24, 50, 3))),
    ];
    return standingThing(dyed, parts, 0);
  });
}

function computer(at) {
  const dyed = ["#e2d8c0", "#aaa08c", "#f4eedc"];
  paintThing(at, () => {
    const view = blockView(18, 14);
    const lines = several(5, k => [-42, random(-16, 36)].map(x => [x, k * 11 - 92]));
    return standingThing(dyed, [
      ...view.block(dyed, "-78,0,-56 78,30,40"),
      ...view.front(40, ringPart("mark", "#565c68", softRect(16, 11, 66, 16)), dotsPart("#c2483c", [[-62, 15]], 3)),
      ...view.block(dyed, "-30,-12,-30 30,0,20"),
      ...view.block(dyed, "-64,-116,-50 64,-10,34"),
      ...view.front(34, ringPart("body", "#3c6468", softRect(-53, -105, 53, -25, 10)), ["line", "#b4e0b8", lines]),
      ...view.block(dyed, "-78,26,62 68,33,122"),
      ...view.top(26, keyboardRows(dyed[1], -72, 68, 12.4)),
      ...view.plinth(dyed, trueOval(98, 92, 12, 19), 33, 25),
      view.rods(dyed[1], 1.6, "98,30,72 104,30,46 80,26,24"),
    ]);
  });
}

function television(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const view = blockView(22, 11);
    return standingThing(dyed, [
      view.rods(
        dyed[1],
        7,
        "-62,56,26 -74,100,32",
        "62,56,26 74,100,32",
        "62,56,-26 74,100,-32",
        "-62,56,-26 -74,100,-32",
      ),
      ...view.block(dyed, "-86,-60,-38 86,60,38"),
      straightPart("line", "#565c68", "0,-62 -34,-116", "0,-62 44,-120"),
      curvedPart("body", "#565c68", "-14,-58! 0,-70 14,-58!"),
      ...view.front(
        38,
        ringPart("patch", "#e8dcbc", softRect(-79, -53, 79, 53, 6)),
        ...screenScenery(-72, -46, 42, 46, 20),
        ringPart("body", dyed[1], trueOval(61, -32, 10), trueOval(61, -6, 8)),
        ["line", dyed[0], several(5, k => [50, 73].map(x => [x, 14 + k * 7]))],
      ),
    ]);
  });
}

function radio(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const [view, brass] = [blockView(22, 12), materialTones("brass")];
    return standingThing(dyed, [
      view.rods("#6c7886", 2.4, "66,-50,-16 20,-128,-16"),
      view.rods("#603a2a", 12, "-66,50,16 -66,61,16", "66,50,16 66,61,16"),
      view.rods("#7a462c", 7, "-52,-50,0 -42,-74,0 0,-78,0 42,-74,0 52,-50,0"),
      ...view.slab(dyed, softRect(-90, -52, 90, 54, 18), -26, 26),
      ...view.front(
        26,
        ringPart("body", "#e4d0a0", softRect(-78, -40, 6, 42, 10)),
        ["line", brass[1], several(8, k => [-73, 1].map(x => [x, k * 9 - 31]))],
        ringPart("body", brass[0], trueOval(47, -12, 29), trueOval(29, 34, 9), trueOval(65, 34, 9)),
        ringPart("patch", "#fbf6e8", trueOval(47, -12, 24)),
        ["line", brass[1], several(9, k => [16, 22].map(reach => onward([47, -12], k * 28 - 112, reach)))],
        limbPart("mark", "#c2483c", "44,-7,4 58,-30,2"),
      ),
    ]);
  });
}

function filmReel(x, y, radius, [colour, deep]) {
  return [
    ringPart("body", colour, trueOval(x, y, radius)),
    ["patch", deep, several(5, k => trueOval(...onward([x, y], k * 72 + x, radius * 0.58), radius * 0.24))],
    dotsPart(deep, [[x, y]], 3),
  ];
}

function movieCamera(at) {
  const dyed = materialTones("iron");
  paintThing(at, () => {
    const [view, brass, wood] = [blockView(16, 8), materialTones("brass"), materialTones("walnut")];
    return standingThing(dyed, [
      limbPart("body", wood[1], "2,40,7 12,140,5"),
      limbPart("body", wood[0], "-8,40,10 -52,154,5", "8,40,10 54,154,5", "-24,40,10 24,40,10"),
      ...[[-28, 30], [32, 33]].flatMap(
        ([x, radius]) => [
          ...view.slab(dyed, trueOval(x, -30 - radius, radius), -12, 6),
          ...view.front(6, ...filmReel(x, -30 - radius, radius, [dyed[2], dyed[1]])),
        ],
      ),
      ...barrelParts(brass, -72, -40, 13),
      straightPart("body", dyed[0], "-102,-28 -70,-14 -70,14 -102,26"),
      ...view.block(dyed, "-46,-32,-20 50,34,20"),
      ...view.front(
        20,
        straightPart("line", brass[0], "-38,-24 42,-24 42,26 -38,26 -38,-24"),
        dotsPart(brass[0], [[0, -2]], 9),
        limbPart("mark", brass[2], "0,-2,4 20,14,4 32,14,7"),
      ),
    ]);
  });
}

function filmProjector(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const [view, steel] = [blockView(16, 10), materialTones("steel")];
    return standingThing(dyed, [
      ...view.block(dyed, "-58,52,-28 62,64,28"),
      limbPart("body", dyed[1], "-18,-20,11 -54,-76,8", "26,-20,11 62,-70,8"),
      curvedPart("line", "#603a2a", "-88,-56 -56,-28 -34,-14", "98,-52 78,-16 50,6"),
      ...filmReel(-54, -78, 42, steel),
      ...filmReel(62, -72, 42, steel),
      ...moved(
        [
          ...barrelParts(steel, -70, -38, 13),
          ...barrelParts(steel, -84, -70, 17),
          ringPart("patch", "#f8e4a0", trueOval(-84, 0, 5, 14)),
        ],
        [0, 10],
      ),
      ...view.slab(dyed, softRect(-44, -26, 48, 54, 14), -20, 20),
      ...view.front(
        20,
        ["line", dyed[1], several(5, k => [-10, 22].map(y => [12 + k * 6, y]))],
        ringPart("body", steel[0], trueOval(-18, 0, 11), trueOval(-18, 32, 7)),
      ),
    ]);
  });
}

function headphones(at) {
  const dyed = materialTones("leather");
  paintThing(at, () => {
    const [steel, iron] = ["steel", "iron"].map(materialTones);
    const cup = [
      ringPart("body", iron[0], softRect(-24, -38, 4, 38, 14)),
      ringPart("tone", iron[2], softRect(-18, -28, -13, 20, 2)),
      ...bodyWith(dyed[0], "-2,-33! 16,-27 24,0 16,27 -2,33!", limbPart("blush", dyed[1], "16,-10,4 10,26,12")),
      limbPart("body", steel[0], "10,-46,5 13,-20,5 12,2,7"),
    ];
    return standingThing(dyed, [
      curvedPart("line", iron[1], "46,70 56,86 94,84 108,74 84,72 70,92 10,92"),
      ringPart("body", steel[0], trueHoop(6, 0, -6, 68, 78, -98, 98)),
      ringPart("body", dyed[1], trueHoop(11, 0, -2, 62, 72, -52, 52)),
      ringPart("body", dyed[0], trueHoop(11, 0, -6, 68, 78, -62, 62)),
      ...bothSides(...moved(cup, [48, 42], 12)),
    ]);
  });
}

function microphone(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const slots = several(7, k => `7,${k * 11 - 38},4.5 ${k % 6 ? 29 : 24},${k * 11 - 40},4`);
    const head = [
      ...bodyWith(
        dyed[0],
        softRect(-33, -58, 33, 50, 30),
        limbPart("blush", dyed[1], "22,-44,8 27,0,14 16,44,10"),
        limbPart("blush", dyed[2], "-14,-46,10 -18,26,12"),
      ),
      ...bothSides(limbPart("mark", "#464a54", ...slots)),
    ];
    return standingThing(dyed, [
      ...lathedParts(materialTones("iron"), "12,116 38,124 50,136"),
      ...lathedParts(dyed, "8,62 8,74! 5,76! 5,118"),
      ringPart("body", dyed[1], trueHoop(6, 0, 8, 41, 54, 84, 276)),
      ...moved(head, [0, 0], -6),
      dotsPart("#cfa24a", pointsOf("-39,6 39,2"), 6),
    ]);
  });
}
