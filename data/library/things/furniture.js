// Furniture, seen a little from above. Each `seat` is the middle of the surface that things are set on.

function turnedLeg([x, top], bottom, wide) {
  const widths = [
    [0, 1], [0.16, 1], [0.2, 0.6], [0.25, 1.05], [0.3, 0.7], [0.42, 1.05], [0.9, 0.55], [0.94, 0.75], [1, 0.45],
  ];
  return widths.map(([t, share]) => `${x},${lerp(top, bottom, t)},${wide * share}`).join(" ");
}

function table(at) {
  const dyed = ["#b98450", "#85583a", "#dcb47c"];
  paintThing(at, () => {
    const [wood, deep, light] = dyed;
    const tall = random(118, 128);
    const parts = [
      limbPart("body", deep, ...[-68, 68].map(x => turnedLeg([x, 10], tall - 18, 11))),
      straightPart("body", wood, "-94,12 94,12 94,38 -94,38"),
      straightPart("tone", deep, "-94,16 94,16 94,23 -94,23"),
      straightPart("line", deep, "-30,24 -30,35 30,35 30,24"),
      dotsPart(deep, [[0, 29]], 2.6),
      limbPart("body", wood, ...[-92, 92].map(x => turnedLeg([x, 18], tall, 14))),
      straightPart("body", wood, "-114,10 114,10 113,17 -113,17"),
      straightPart("body", light, "-84,-14 84,-14 114,10 -114,10"),
      furPart(deep, "-84,-11 56,-11 76,8 -102,8", 16, 90, 26),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 2), parts };
  });
}

function stool(at) {
  const dyed = ["#b98450", "#85583a", "#dcb47c"];
  paintThing(at, () => {
    const [wood, deep, light] = dyed;
    const [splay, tall] = [random(54, 62), random(136, 156)];
    const parts = [
      limbPart(
        "body",
        deep,
        ...[-1, 1].map(way => `${way * 16},8,10 ${way * splay * 0.5},${tall - 14},8`),
        "-24,84,5 24,84,5",
      ),
      limbPart("body", deep, ...[-1, 1].map(way => `${way * 24},78,5 ${way * splay * 0.82},90,5`)),
      limbPart("body", wood, `${-splay * 0.88},106,6 0,106,8 ${splay * 0.88},106,6`),
      limbPart(
        "body",
        wood,
        ...[-1, 1].map(way => `${way * 36},10,11 ${way * (18 + splay / 2)},${tall / 2},13 ${way * splay},${tall},9`),
      ),
      ["body", wood, [symmetric("0,0 58,0! 57,12 34,21 0,24")]],
      ["body", light, [blotAt([0, 0], 58, 13, 0)]],
      furPart(deep, blotAt([-10, 0], 36, 9), 9, 90, 22),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 3), parts };
  });
}

function bench(at) {
  const dyed = ["#b98450", "#85583a", "#dcb47c"];
  paintThing(at, () => {
    const [wood, deep, light, iron] = [...dyed, "#3c4448"];
    const slat = (y, half, thick) =>
      `${-half},${y} ${half},${y + random(-0.6, 0.6)} ${half + 2},${y + thick} ${-half - 2},${y + thick}`;
    const parts = [
      ...bothSides(limbPart("body", iron, "84,-6,5 84,56,6 83,84,5 88,104,5")),
      straightPart("body", wood, slat(0, 98, 12), slat(16, 98, 12), slat(32, 98, 12)),
      straightPart("body", light, slat(55, 96, 4.5), slat(61, 100, 5), slat(67.5, 104, 5.5)),
      straightPart("body", deep, slat(73, 106, 5)),
      furPart(deep, "-94,2! 70,2! 70,42! -94,42!", 22, 90, 20),
      ...bothSides(
        limbPart(
          "body",
          iron,
          "88,32,4 102,36,5 111,46,5 104,56,4 102,76,6 104,92,6 100,108,5 107,118,6",
          "101,92,3 85,86,3",
        ),
      ),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 67), parts };
  });
}

function sofa(at) {
  const dyed = ["#5f948c", "#3f6c6c", "#8cb8a8"];
  paintThing(at, () => {
    const [cloth, deep, light] = dyed;
    const cushion = curvedPart("body", "#e6b860", "-19,-19! 0,-16 19,-19! 17,0 19,18! 0,16 -19,18! -17,0");
    const parts = [
      ...bothSides(limbPart("body", "#6a4a30", "92,92,9 96,114,5")),
      ["body", deep, [symmetric("0,0 60,1 92,8 98,40 98,90! 0,90")]],
      ...bothSides(curvedPart("body", cloth, "1,10 10,4 44,3 80,8 86,18 84,58! 1,58!")),
      ...bothSides(dotsPart(deep, pointsOf("22,22 43,22 64,23 32,37 54,37"), 1.5)),
      straightPart("body", cloth, "-98,76 98,76 98,97 -98,97"),
      ...bothSides(
        ...bodyWith(
          cloth,
          "1,56! 40,53 80,56! 90,66 88,79! 44,81 1,79!",
          curvedPart("tone", light, "0,52! 82,52! 92,66! 44,64 0,66!"),
        ),
        curvedPart("body", cloth, "86,56 90,41 104,37 117,45 116,59 109,66 106,97! 88,97!"),
        curvedPart("line", deep, "95,92 94,56 101,45 110,50 104,58"),
      ),
      ...moved([cushion], [random([-64, 64]), 42], random(-18, 18)),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 62), parts };
  });
}

function lamp(at) {
  const dyed = ["#f3d894", "#d2a458", "#fbf0c8"];
  paintThing(at, () => {
    const hem = random(60, 68);
    const parts = [
      limbPart("body", "#a88440", "0,70,6 0,102,7", "-24,184,8 24,184,8"),
      ...vesselParts(`9,98 13,106 30,121 ${random(35, 38)},142 31,164 18,180`, ["#6f9cc8", "#456ca4", "#c4dbec"]),
      curvedPart("line", "#a88440", "26,80 26,104"),
      dotsPart("#a88440", [[26, 106]], 2.4),
      ...vesselParts(`34,0 ${hem},78`, dyed, hoopPart(dyed[1], 3.5, [76, hem])),
      ["vein", dyed[1], hoopAt(2, 34).map((point, k) => [point, hoopAt(76, hem)[k]])],
    ];
    return { rests: "ground", dyed, parts };
  });
}

function cardboardBox(at) {
  const dyed = ["#cfa46c", "#8f6a42", "#e4c490", "#b58a56"];
  paintThing(at, () => {
    const [card, deep, light, side] = dyed;
    const [left, right] = [random(-30, -8), random(-34, -12)];
    const parts = [
      straightPart("body", deep, "-72,0 -40,-10 76,-10 46,2"),
      straightPart("body", light, `-72,0 -40,-10 -78,${left - 12} -112,${left}`),
      straightPart("body", side, "46,2 76,-10 76,76 46,98"),
      straightPart("body", card, "-72,0 46,2 46,98 -72,94"),
      straightPart("tone", side, "-72,20 46,22 46,46 -72,40"),
      straightPart("body", light, "-72,0 46,2 36,36 -84,32", `46,2 76,-10 114,${right} 88,${right + 16}`),
      straightPart("patch", light, "-22,66 -4,67 -4,96 -22,96"),
      straightPart("vein", deep, "14,78 36,79", "14,84 30,85"),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -2), parts };
  });
}

function piano(at) {
  const dyed = ["#7a4a34", "#4e2e24", "#a06c48"];
  paintThing(at, () => {
    const [wood, deep, light, ivory, dark] = [...dyed, "#faf5ea", "#2b2226"];
    const keyAt = (k, depth) => [(k / 14 - 1) * lerp(84, 92, depth), lerp(66, 84, depth)];
    const sharps = several(27, k => k + 1).filter(k => k % 7 !== 3 && k % 7 !== 0);
    const parts = [
      straightPart("body", wood, "-92,0 92,0 92,156 -92,156"),
      straightPart("tone", deep, "-92,90 92,90 92,146 -92,146"),
      straightPart("body", light, "-90,-10 90,-10 97,-3 97,3 -97,3 -97,-3"),
      ...bothSides(straightPart("line", light, "40,14 82,14 82,50 40,50 40,14", "6,106 74,106 74,138 6,138 6,106")),
      ...bothSides(limbPart("body", wood, turnedLeg([92, 92], 168, 12))),
      straightPart("body", wood, "-92,60 92,60 102,82 102,97 -102,97 -102,82"),
      straightPart("patch", ivory, "-84,66 84,66 92,84 92,88 -92,88 -92,84"),
      ["vein", dark, several(29, k => [keyAt(k, 0), keyAt(k, 1.15)])],
      ["mark", dark, sharps.map(k => bandAlong([keyAt(k, 0), keyAt(k, 0.62)], () => 3.6))],
      ...pivoted([straightPart("body", ivory, "-26,22 0,24 26,22 28,58 -28,58")], [0, 58], random(-3, 3)),
      straightPart("vein", dark, ...[31, 38, 45, 52].flatMap(y => [`-22,${y} -4,${y}`, `4,${y} 22,${y}`])),
      dotsPart("#d2a448", pointsOf("-13,156 0,156 13,156"), 4),
    ];
    return { rests: "ground", dyed, seat: 0.03, parts };
  });
}

function chair(at) {
  const dyed = ["#b98450", "#85583a", "#dcb47c"];
  paintThing(at, () => {
    const [wood, deep, light] = dyed;
    const top = random(-116, -104);
    const spindles = [-24, -8, 8, 24].map(x => `${x * 0.85},-8,3.5 ${x * 0.92},-44,5.5 ${x * 1.1},${top + 10},3`);
    const parts = [
      ...bothSides(limbPart("body", deep, "32,0,9 36,44,8 40,84,6", "36,46,4 49,56,4", "0,40,4 36,40,4")),
      limbPart("body", wood, ...spindles),
      ...bothSides(limbPart("body", wood, `35,-6,8 38,-54,8 44,${top + 4},6`)),
      ["body", wood, [symmetric(`0,${top - 8} 30,${top - 5} 50,${top + 2} 48,${top + 16}! 0,${top + 12}`)]],
      limbPart("body", wood, "-48,62,4 0,62,7 48,62,4", ...[-48, 48].map(x => turnedLeg([x, 14], 102, 11))),
      ["body", wood, [symmetric("0,8 59,8! 57,18 0,22")]],
      ["body", light, [symmetric("0,-12 42,-10! 58,9 40,13 0,14")]],
      furPart(deep, "-38,-8 18,-8 30,10 -50,10", 10, 90, 20),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 6), parts };
  });
}
