// Luggage, locks, and what is kept in a bedroom, a bathroom and a sewing basket.

function suitcase(at) {
  const dyed = materialTones("leather");
  paintThing(at, () => {
    const [view, brass] = [blockView(22, 11), "#e0b860"];
    const straps = (from, to) => ringPart("patch", dyed[1], softRect(-60, from, -48, to), softRect(48, from, 60, to));
    return standingThing(dyed, [
      ...view.block(dyed, "-98,0,-24 98,126,24"),
      ...view.side(98, straightPart("line", "#4e2e24", "6,0 6,126")),
      ...view.top(0, straps(-24, 24), straightPart("line", dyed[1], "-98,6 98,6")),
      ...view.front(
        24,
        straps(0, 126),
        ...bothSides(
          curvedPart("patch", dyed[1], "98,0! 98,22! 83,15 76,0!", "98,126! 98,104! 83,111 76,126!"),
          ringPart("mark", brass, softRect(45, 26, 63, 38, 2)),
        ),
        ringPart("patch", "#6c9ca8", trueOval(-16, 52, 19)),
        straightPart("patch", "#f2e8d0", "-2,76 34,68 40,96 4,104"),
        straightPart("patch", "#c2483c", "1,86 36,78 38,86 3,94"),
      ),
      view.rods(dyed[1], 8, "-26,0,0 -22,-19,0 0,-23,0 22,-19,0 26,0,0"),
    ]);
  });
}

function briefcase(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const view = blockView(20, 10);
    return standingThing(dyed, [
      view.rods(dyed[1], 8, "-28,2,0 -23,-22,0 0,-27,0 23,-22,0 28,2,0"),
      ...view.slab(dyed, curveOf("-86,4! 86,4! 92,70 88,120 70,126 -70,126 -88,120 -92,70"), -22, 18),
      ...view.side(90, straightPart("line", "#40281e", "-2,24 -10,118", "-2,24 8,120")),
      ...view.front(
        20,
        limbPart("blush", dyed[1], "-84,66,10 0,76,14 84,66,10"),
        curvedPart("body", dyed[2], "-88,0! 88,0! 89,44 74,62 0,68 -74,62 -89,44"),
        curvedPart("vein", dyed[1], "-82,6 -82,44 -70,56 0,62 70,56 82,44 82,6"),
        ...bothSides(
          limbPart("body", dyed[1], "54,0,11 54,92,11 54,100,3"),
          ringPart("mark", "#e0b860", softRect(45, 68, 63, 80, 2)),
        ),
        ringPart("body", "#e0b860", softRect(-11, 54, 11, 78, 4)),
      ),
    ]);
  });
}

function treasureChest(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const [view, gold] = [blockView(24, 18), ["#ecc04c", "#b8862e", "#fae8a4"]];
    const bands = (top, bottom) =>
      ringPart("patch", "#565c68", ...[-80, -44, 34, 70].map(x => softRect(x, top, x + 10, bottom)));
    const heap = "-82,2! -56,-18 -10,-34 40,-26 84,-4! 56,20! -20,12";
    const parts = [
      ...view.side(80, curvedPart("body", dyed[0], "-44,0! -60,-86! -86,-66 -86,-28")),
      ...mapped(
        [ringPart("body", dyed[0], softRect(-80, -86, 80, 0)), ringPart("patch", dyed[1], softRect(-71, -77, 71, 0))],
        ([x, y]) => view.point([x, y, y * 0.19 - 44]),
      ),
      ...view.block(dyed, "-80,0,-44 80,76,44"),
      ringPart("body", gold[0], curveOf(heap)),
      ["mark", gold[2], strewnIn(heap, 16).map(spot => trueOval(...spot, 6, 3.4))],
      ["line", gold[1], strewnIn(heap, 20).map(spot => trueOval(...spot, 6, 3.4, 80, 280))],
      dotsPart("#c2483c", pointsOf("-34,-8 36,-6"), 5),
      ...view.front(
        44,
        straightPart("line", dyed[1], "-80,26 80,26", "-80,52 80,52"),
        bands(0, 76),
        ringPart("body", gold[0], softRect(-12, 6, 12, 34, 5)),
        limbPart("mark", dyed[1], "0,14,7 0,27,3"),
      ),
      ...view.side(80, ringPart("line", gold[0], trueOval(0, 34, 14, 12))),
      ringPart("body", gold[0], ...pointsOf("-50,92 -28,99 -4,97").map(spot => trueOval(...spot, 8, 4))),
    ];
    return standingThing(dyed, parts, -6);
  });
}

function mailbox(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const [view, wood] = [blockView(54, 10), materialTones("pine")];
    const arch = grown => curveOf(`${-grown},34! ${-grown},-4 0,${-grown - 4} ${grown},-4 ${grown},34!`);
    return standingThing(dyed, [
      view.rods(wood[1], 9, "0,92,0 0,38,44"),
      ...view.block(wood, "-9,34,-9 9,170,9"),
      ...view.slab([dyed[2], dyed[0]], arch(32), -58, 58),
      ...view.front(58, ringPart("line", dyed[1], arch(27)), limbPart("body", dyed[1], "0,-30,7 0,-14,9")),
      ...view.side(
        33,
        straightPart("body", "#c2483c", "22,16 22,-68 -14,-68 -14,-46 16,-46 16,16"),
        straightPart("line", dyed[1], "-56,28 56,28"),
        dotsPart("#e6ebec", [[19, 12]], 3),
      ),
      [
        "body",
        "#7c9c58",
        several(9, k => bladeOf([k * 4 - 16, 172], k * 11 - 44, random(24, 44), 2.6, { bend: k * 10 - 40 }).ring),
      ],
    ]);
  });
}

function padlock(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const view = blockView(20, 8);
    return standingThing(dyed, [
      ...litRod(materialTones("steel"), "-34,6,15 -34,-40,15 -22,-66,15 2,-74,15 26,-65,15 37,-40,15 37,8,15"),
      ...view.slab(dyed, curveOf("-54,0! 0,-4 54,0! 60,42 44,84 22,94! -22,94! -44,84 -60,42"), -16, 14),
      ...view.front(
        14,
        limbPart("blush", dyed[2], "-30,8,12 -42,44,20 -30,76,6"),
        ringPart("line", dyed[1], trueOval(0, 46, 22, 29)),
        curvedPart("mark", "#463a36", "0,28 9,36 4,46! 8,64! -8,64! -4,46! -9,36"),
        dotsPart(dyed[1], pointsOf("-42,12 42,12 -38,70 38,70"), 3.4),
      ),
    ]);
  });
}

function oldKey(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const parts = [
      straightPart(
        "body",
        dyed[0],
        "66,0 102,0 102,38 92,38 92,26 85,26 85,38 76,38 76,30 66,30 66,20 74,20 74,13 66,13",
      ),
      ...litRod(dyed, "-52,0,12 0,0,10 108,0,10 114,0,5"),
      ringPart(
        "body",
        dyed[0],
        trueHoop(8, -70, -21, 17, 17, 190, 550),
        trueHoop(8, -70, 21, 17),
        trueHoop(8, -98, 0, 17, 17, 90, 450),
      ),
      ringPart(
        "body",
        dyed[0],
        softRect(-50, -12, -40, 12, 4),
        softRect(-35, -9, -29, 9, 3),
        softRect(50, -8, 56, 8, 3),
      ),
    ];
    return standingThing(dyed, laidFlat(parts, 0, 0.72, dyed[1]));
  });
}

function doorKey(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const parts = [
      straightPart(
        "body",
        dyed[0],
        "-30,-18 -8,-18 -8,-12 92,-12 104,0 92,13 82,5 72,15 60,5 50,13 40,6 28,16 18,8 8,16 -8,16 -8,21 -30,21",
      ),
      ...bodyWith(dyed[0], trueOval(-56, 0, 38, 42), ringPart("blush", dyed[2], trueOval(-58, -18, 22, 12))),
      ringPart("patch", dyed[1], trueOval(-76, 0, 8), softRect(-10, -6, 90, -2)),
      ringPart("line", dyed[1], trueOval(-56, 0, 30, 34, -40, 220)),
      ringPart("body", "#aab4bc", trueHoop(4.5, -104, -4, 28, 28, 130, 460)),
    ];
    return standingThing(dyed, laidFlat(parts, 7, 0.66, dyed[1]));
  });
}

function mirror(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const [view, glass] = [blockView(20, 10), materialTones("glass")];
    const post = x =>
      view.front(
        0,
        limbPart("body", dyed[0], turnedLeg([x, -6], 108, 10)),
        ringPart("body", dyed[0], trueOval(x, -11, 6)),
      );
    return standingThing(dyed, [
      ...view.block(dyed, "-74,104,-22 74,120,22"),
      ...post(-62),
      view.rods("#cfa24a", 5, "-62,4,0 62,4,0"),
      ...view.front(0, curvedPart("body", dyed[0], "-28,-72! -18,-90 -8,-90! 0,-102 8,-90! 18,-90 28,-72!")),
      ...view.slab(dyed, trueOval(0, 4, 55, 86), -5, 4),
      ...view.front(
        4,
        ...bodyWith(
          glass[0],
          trueOval(0, 4, 46, 77),
          ringPart("blush", glass[1], trueOval(18, 44, 30, 36)),
          limbPart("patch", glass[2], "-40,8,11 22,-58,11", "-36,30,4 34,-44,4"),
        ),
      ),
      ...post(62),
    ]);
  });
}

function bed(at) {
  const dyed = ["#7c9cc0", "#52709c", "#b0c6dc"];
  paintThing(at, () => {
    const [view, wood, linen] = [blockView(60, 15), materialTones("walnut"), materialTones("paper")];
    const end = (z, top) => [
      ...view.front(
        z,
        curvedPart(
          "body",
          wood[0],
          `-58,${top + 10}! -30,${top + 2} 0,${top - 8} 30,${top + 2} 58,${top + 10}! 58,38! -58,38!`,
        ),
        curvedPart("line", wood[1], `-46,30! -46,${top + 18}! 0,${top + 4} 46,${top + 18}! 46,30`),
      ),
      view.rods(wood[1], 8, ...[-60, 60].map(x => `${x},${top},${z} ${x},60,${z}`)),
      ["body", wood[0], [-60, 60].map(x => trueOval(...view.point([x, top - 4, z]), 6))],
    ];
    const head = end(-96, -62);
    const parts = [
      ...head,
      ...view.block([linen[0], linen[1], linen[0]], "-55,2,-92 57,32,92"),
      ...mapped(
        [curvedPart("body", linen[2], "-44,-18! 0,-22 44,-18! 47,0 44,18! 0,22 -44,18! -47,0")],
        ([x, v]) => view.point([x, v * 0.7 - 14, v - 70]),
      ),
      ...view.side(
        60,
        curvedPart("body", dyed[1], "-40,0! 92,0! 92,42! 60,46 30,42 -4,47 -42,43!"),
        straightPart("vein", dyed[2], "0,6 -2,42", "32,6 32,40", "62,6 62,42"),
      ),
      ...view.top(
        -1,
        ringPart("body", dyed[0], softRect(-58, -40, 61, 92, 6)),
        [
          "patch",
          dyed[2],
          several(
            8,
            k => softRect(
              (k % 4) * 29 - 57,
              (k % 2) * 26 + (k >> 2) * 52 - 16,
              (k % 4) * 29 - 28,
              (k % 2) * 26 + (k >> 2) * 52 + 10,
            ),
          ),
        ],
        ringPart("body", linen[2], softRect(-58, -44, 62, -18, 4)),
      ),
      ...end(96, -8),
    ];
    return standingThing(dyed, parts, 0);
  });
}

function bathtub(at) {
  const dyed = ["#f3efe4", "#b8c0c8", "#fdfaf4"];
  paintThing(at, () => {
    const brass = materialTones("brass");
    const parts = [
      limbPart("body", brass[0], "96,6,6 96,-36,6 84,-48,6 72,-38,6 71,-28,7", "88,-18,5 108,-18,5"),
      ...bodyWith(
        dyed[0],
        "-116,-14! 0,4 110,0! 102,42 78,70 0,76 -70,70 -98,36",
        limbPart("blush", dyed[1], "100,10,10 78,58,26 0,68,18 -70,62,6"),
      ),
      curvedPart("body", dyed[2], "-124,-18 -98,-27 -30,-15 60,-15 116,-4 96,12 10,19 -70,9"),
      curvedPart("patch", "#9cc4d4", "-108,-17 -84,-18 -30,-9 60,-9 102,-3 84,6 10,11 -64,2"),
      ...bothSides(limbPart("body", brass[0], "58,60,22 68,76,12 70,88,8 80,93,10")),
      curvedPart("body", "#6c9ca8", "14,10! 32,8 52,8! 53,30 51,52! 16,56! 17,30"),
      straightPart("line", dyed[2], "17,46 51,43"),
    ];
    return standingThing(dyed, parts, 4);
  });
}

function soap(at) {
  const dyed = ["#ecb4b4", "#c8848e", "#f8dcd4"];
  paintThing(at, () => {
    const [view, glass] = [blockView(24, 30), materialTones("glass")];
    const bubbles = pointsOf("-58,-22,14 -38,-36,10 -70,-4,9 -54,-56,7 66,34,11 82,26,7 -24,-62,5");
    return standingThing(dyed, [
      ...view.plinth([glass[2], glass[1]], trueOval(0, 0, 98, 68), 36, 28),
      ...view.top(28, ringPart("line", "#4c74a4", trueOval(0, 0, 91, 62))),
      ...view.plinth(dyed, softRect(-64, -40, 64, 40, 22), 26, -4),
      ...view.top(-4, ringPart("patch", dyed[2], trueOval(0, 0, 42, 24)), paintedSprig(dyed[1], [-26, 6], 66, 46)),
      ["body", glass[0], bubbles.map(bubble => trueOval(...bubble))],
      ["mark", glass[2], bubbles.map(([x, y, radius]) => trueOval(x - radius / 3, y - radius / 3, radius / 3))],
    ]);
  });
}

function toothbrush(at) {
  const dyed = materialTones("green");
  paintThing(at, () =>
    lyingImplement(dyed, [
      ringPart("body", "#f2e8d0", softRect(-106, -25, -58, -3, 2)),
      ["line", "#9cbcc6", several(7, k => [-6, -24].map(y => [k * 6 - 100, y]))],
      ...litRod(dyed, "-110,-2,7 -60,-2,8 -30,-2,7 10,4,14 80,6,16 106,5,12 111,5,4"),
      ...litRod(["#a8d4dc", "#6ca4bc", "#fafbf6"], "-106,-28,5 -94,-31,12 -76,-29,11 -62,-32,9 -56,-40,1"),
    ]),
  );
}

function thread(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const wood = materialTones("pine");
    return standingThing(dyed, [
      ...lathedParts(wood, "50,102 52,107 50,113"),
      ...lathedParts(
        dyed,
        "40,10 42,54 40,99",
        ["vein", dyed[1], several(14, k => trueOval(0, 16 + k * 6, 41, 9, 90, 270))],
      ),
      ...lathedParts(wood, "50,0 52,5 49,11"),
      ringPart("patch", wood[1], trueOval(0, 0, 10, 3.4)),
      limbPart("body", "#8e98a4", "-6,134,1 60,128,3.5 96,124,4.5"),
      limbPart("mark", dyed[0], "41,56,2 62,84,2 66,108,2 92,123,2 108,116,2 96,104,2"),
    ]);
  });
}

function yarn(at) {
  const dyed = ["#c85c68", "#923c50", "#e89c98"];
  paintThing(at, () => {
    const winding = (angle, from, count) => {
      const strand = k => traced(16, t => [lerp(-70, 70, t), from + k * 8 + 12 * Math.sin(Math.PI * t)]);
      const band = [
        ["patch", dyed[0], [[...strand(0), ...strand(count - 1).reverse()]]],
        ["line", dyed[1], several(count, strand)],
        ["vein", dyed[2], several(count - 1, k => strand(k + 0.4))],
      ];
      return moved(band, [0, 0], angle);
    };
    return standingThing(dyed, [
      limbPart("body", "#d2a66c", "-70,40,3 78,-72,5", "-30,50,3 34,-92,5"),
      dotsPart("#9c7044", pointsOf("78,-72 34,-92"), 6),
      limbPart("body", dyed[0], "20,54,4 66,60,4 100,52,4 90,42,4 80,58,4 122,66,4"),
      ...bodyWith(
        dyed[0],
        trueOval(0, 0, 60),
        ...winding(80, -62, 15),
        ...winding(-40, -4, 7),
        ...winding(28, -34, 6),
        ringPart("blush", dyed[1], trueHoop(14, 0, 0, 54, 54, 90, 210)),
      ),
    ]);
  });
}

function spoonParts(tones) {
  return [
    curvedPart(
      "body",
      tones[0],
      "-112,0 -98,-19 -70,-22 -44,-6 -20,-3.5 40,-5 88,-12 108,-7 112,0 108,7 88,12 40,5 -20,3.5 -44,6 -70,22 -98,19",
    ),
    ringPart("tone", tones[1], trueOval(-80, -3, 26, 14)),
    ringPart("tone", tones[2], trueOval(-76, 6, 19, 8)),
    curvedPart("line", tones[1], "30,0 86,-6 103,0 86,6 30,0"),
  ];
}

function spoon(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => standingThing(dyed, laidFlat(spoonParts(dyed), 2, 0.85, dyed[1], 2)));
}

function cutlery(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const fork = [
      limbPart("body", dyed[0], ...[-13, -4.4, 4.4, 13].map(y => `-112,${y * 0.9},2 -70,${y},5.4`)),
      curvedPart(
        "body",
        dyed[0],
        "-74,-16! -56,-13 -38,-4 40,-5 88,-12 108,-7 112,0 108,7 88,12 40,5 -38,4 -56,13 -74,16!",
      ),
      spoonParts(dyed).at(-1),
    ];
    const knife = [
      ...bodyWith(
        dyed[0],
        "-118,-6 -100,-10 14,-7! 14,5! 2,13! -80,13 -108,6",
        limbPart("tone", dyed[2], "-106,2,3 -76,8,7 2,8,7"),
      ),
      ...litRod(materialTones("paper"), "16,-1,13 90,0,19 112,0,17 117,0,7"),
    ];
    const napkin = [
      ringPart("patch", "#7c9cc0", softRect(-84, -52, 92, 54, 3)),
      straightPart("line", "#fbf6e8", "-84,-45 92,-45", "-84,47 92,47"),
    ];
    return standingThing(
      dyed,
      laidFlat([...napkin, ...moved(fork, [0, -22]), ...moved(knife, [0, 22])], -5, 0.68, dyed[1], 2),
    );
  });
}

function kitchenKnife(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const parts = [
      ...bodyWith(
        steel[0],
        "-124,-8! -60,-16 30,-16! 30,2! 22,6 20,24! -40,22 -92,10",
        limbPart("tone", steel[2], "-118,-6,2 -88,7,8 -40,17,9 20,19,9"),
      ),
      ...bodyWith(
        dyed[0],
        "32,-16! 100,-16 118,-10 118,10 106,12 96,4 60,5 32,3!",
        limbPart("tone", dyed[2], "36,-12,3 106,-11,4"),
      ),
      dotsPart("#f0d890", pointsOf("48,-6 76,-6 104,-4"), 2.8),
    ];
    return standingThing(dyed, laidFlat(parts, 2, 0.88, steel[1], 2));
  });
}

function chopsticks(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const stick = [
      ...litRod(dyed, "-116,0,3.5 116,0,9"),
      limbPart("patch", "#463a3e", "70,0,8 116,0,9"),
      limbPart("mark", "#e0b860", "64,0,8 70,0,8", "104,0,9 107,0,9"),
    ];
    return standingThing(dyed, [
      ...bodyWith(
        "#dbe8f0",
        "-94,-10 -76,-16 -58,0 -38,10 -42,26 -66,22 -88,8",
        dotsPart("#4c74a4", pointsOf("-84,-6 -50,19 -63,16"), 3.6),
      ),
      ...moved(stick, [0, -8], -1),
      ...moved(stick, [4, 9], 5),
    ]);
  });
}
