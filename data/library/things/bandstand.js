// Instruments of the band: brass, wind, drums and some strings.

function brassTubeParts([colour, , light], wide, ...paths) {
  return [
    pipingPart("body", colour, wide, ...paths),
    ...moved([pipingPart("tone", light, wide / 4, ...paths)], [0, -wide / 5]),
  ];
}

function brassBellParts([colour, deep, light], long, throat, mouth) {
  // A bell that opens to the right, with its mouth at the origin.
  const half = t => throat + (mouth - throat) * (0.25 * t + 0.75 * t ** 5);
  const side = share => traced(24, t => [long * (t - 1), share * half(t)]);
  return [
    ["body", colour, [[...side(-1), ...side(1).reverse()]]],
    ["tone", light, [[...side(-0.6), ...side(-0.2).reverse()]]],
    ["tone", deep, [[...side(0.95), ...side(0.55).reverse()]]],
    ["body", light, [ovalSweep([0, 0], mouth * 0.32, mouth + 1)]],
    ["patch", colour, [ovalSweep([0, 0], mouth * 0.25, mouth * 0.88)]],
    ["blush", deep, [ovalSweep([-mouth * 0.06, 0], mouth * 0.17, mouth * 0.55)]],
  ];
}

function trumpet(at) {
  const dyed = ["#e0b044", "#a06c28", "#faeaac"];
  paintThing(at, () => {
    const valves = [-26, -10, 6];
    const parts = [
      ...brassTubeParts(dyed, 8, "10,0 -66,0 -84,8 -84,28 -66,36 -20,36"),
      ...moved(brassBellParts(dyed, 116, 4, 38), [122, 0]),
      ...brassTubeParts(dyed, 7, "-112,-5 -40,-5 -10,4 52,14 68,20 68,36 52,42 0,42"),
      pipingPart("mark", dyed[1], 3.5, ...valves.map(x => `${x},-30 ${x},-14`)),
      pipingPart("body", dyed[0], 12, ...valves.map(x => `${x},-16 ${x},52`)),
      pipingPart("mark", dyed[1], 2.5, ...valves.flatMap(x => [-10, 46].map(y => `${x - 6},${y} ${x + 6},${y}`))),
      ["body", dyed[2], valves.map(x => ovalSweep([x, -31], 7, 3))],
      limbPart("body", "#b4bcc4", "-108,-5,6 -120,-5,7 -128,-5,16"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(4, 7)) };
  });
}

function trombone(at) {
  const dyed = ["#e0b044", "#a06c28", "#faeaac"];
  paintThing(at, () => {
    const parts = [
      pipingPart("body", dyed[1], 4, "-92,-36 -92,8", "-56,-36 -56,8", "-24,8 -30,36", "-4,8 -10,36"),
      ...brassTubeParts(dyed, 8, "-60,-36 -104,-36 -124,-26 -124,-2 -104,8 -30,8"),
      ...brassTubeParts(dyed, 6, "-30,8 60,8 146,8 160,14 160,30 146,36 60,36 -52,36"),
      ...moved(brassBellParts(dyed, 110, 4, 35), [48, -36]),
      limbPart("body", "#b4bcc4", "-48,36,5 -60,36,6 -68,36,14"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-3, 0)) };
  });
}

function horn(at) {
  const dyed = ["#e0b044", "#a06c28", "#faeaac"];
  paintThing(at, () => {
    const cord = ["#b43440", "#782434"];
    const parts = [
      ...brassTubeParts(dyed, 7, "-104,-48 -50,-46 -10,-44", ovalSweep([-10, 0], 44, 44)),
      ...brassTubeParts(dyed, 11, ovalSweep([-10, 2], 54, 54, 20, 360)),
      ...moved(brassBellParts(dyed, 118, 5.5, 46), [106, -52]),
      limbPart("body", "#b4bcc4", "-100,-48,6 -112,-48,7 -120,-48,16"),
      pipingPart("body", cord[0], 19, ovalSweep([-10, 1], 50, 50, 155, 205)),
      ["line", cord[1], several(7, k => [41, 59].map(reach => onward([-10, 1], 159 + k * 7, reach)))],
      pipingPart("mark", cord[0], 2.6, "10,52 34,56 56,50", "10,52 30,64 46,62"),
      ...moved(silkTasselParts(cord, [0, 0], 0.7), [54, 50], -84),
      ...moved(silkTasselParts(cord, [0, 0], 0.7), [44, 62], -90),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function saxophone(at) {
  const dyed = ["#e0b044", "#a06c28", "#faeaac"];
  paintThing(at, () => {
    const dark = "#38343c";
    const keys = several(7, k => [-7 + k * 0.9, -56 + k * 17]);
    const parts = [
      pipingPart("body", dark, 4, "8,84 8,112", "-26,124 8,110! 44,124"),
      limbPart(
        "body",
        dyed[0],
        "-58,-104,6 -34,-110,8 -16,-100,10 -10,-70,14 -8,0,22 -6,62,28 8,90,30 32,88,30 44,60,30",
      ),
      limbPart("tone", dyed[2], "-14,-84,2 -14,0,5 -13,62,6 0,90,2"),
      limbPart("blush", dyed[1], "0,-20,4 4,62,10 20,98,12 48,78,6"),
      ...moved(brassBellParts(dyed, 62, 15, 35), [62, 10], -66),
      limbPart("body", dark, "-56,-104,9 -70,-100,8 -82,-96,3"),
      pipingPart(
        "mark",
        dyed[1],
        2.2,
        "-22,-66 -25,56",
        "-6,-84 4,-30",
        ...keys.map(([x, y]) => `${x},${y} -24,${y - 4}`),
      ),
      ["body", dyed[1], [...keys.map((key, k) => blotAt(key, 5 + k * 0.5)), blotAt([42, 62], 9), blotAt([48, 42], 9)]],
      dotsPart("#faf4e4", keys, 3.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function flute(at) {
  const dyed = ["#d0a860", "#94703c", "#f0dca4"];
  paintThing(at, () => {
    const red = ["#b43440", "#782434"];
    const cane = [
      ...brassTubeParts(dyed, 18, "-130,0 130,0"),
      pipingPart("tone", dyed[1], 4, "-130,7 130,7"),
      pipingPart("patch", red[0], 19, "-122,0 -112,0", "-58,0 -48,0", "104,0 114,0"),
      ["body", dyed[1], [ovalSweep([130, 0], 4, 9)]],
      ["mark", "#402c24", [-88, -26, -6, 14, 42, 62, 82].map(x => blotAt([x, -2], 4.6, 3.8))],
    ];
    const parts = [
      ...moved(cane, [0, 0], random(-4, -2)),
      pipingPart("mark", red[0], 2.2, "-116,14 -104,24 -88,20 -74,22"),
      ...moved(silkTasselParts(red, [0, 0], 0.8), [-76, 22], -92),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function accordion(at) {
  const dyed = ["#b4303c", "#782030", "#e48880"];
  paintThing(at, () => {
    const [ivory, dark] = ["#f6eedc", "#38303c"];
    const fold = (k, reach) => onward([0, 330], k * 1.25 - 10, reach);
    const edge = (reach, nick) => traced(16, (_, k) => fold(k, reach + (k % 2) * nick));
    const treble = [
      curvedPart("body", dyed[0], "0,-68! 0,68! -52,68 -62,58 -62,-58 -52,-68"),
      straightPart("patch", ivory, "-58,-58 -24,-58 -24,58 -58,58"),
      ["line", dark, several(11, k => [[-58, k * 9.6 - 48], [-24, k * 9.6 - 48]])],
      pipingPart("mark", dark, 5.5, ...[0, 1, 3, 4, 5, 7, 8, 10].map(k => `-44,${k * 9.6 - 48} -24,${k * 9.6 - 48}`)),
      dotsPart("#e0b858", several(7, k => [-12, k * 14 - 42]), 3),
    ];
    const bass = [
      pipingPart("body", "#74482c", 6, "34,-56 54,-30 56,26 34,56"),
      curvedPart("body", dyed[0], "0,-68! 30,-68 40,-58 40,58 30,68 0,68!"),
      dotsPart(ivory, several(14, k => [14 + (k % 2) * 12, k * 6.4 - 42]), 3),
    ];
    const parts = [
      ["body", ivory, [[...edge(392, 6), ...edge(268, -6).reverse()]]],
      [
        "patch",
        dark,
        several(8, k => [fold(k * 2 + 1, 398), fold(k * 2 + 2, 392), fold(k * 2 + 2, 268), fold(k * 2 + 1, 262)]),
      ],
      pipingPart("patch", dyed[1], 8, edge(388, 6), edge(272, -6)),
      ...moved(treble, fold(0, 330), -10),
      ...moved(bass, fold(16, 330), 10),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function banjo(at) {
  const dyed = ["#a05c30", "#643820"];
  paintThing(at, () => {
    const [steel, dark] = ["#a8b0b8", "#44302c"];
    const upright = [
      ["body", dyed[0], [blotAt([9, 2], 56, 57, 0)]],
      ["body", steel, [blotAt([0, 0], 54, 56, 0)]],
      ["body", "#f4ead0", [blotAt([0, 0], 47, 49, 0)]],
      ["blush", "#d8bc8c", [blotAt([6, -14], 20, 18)]],
      dotsPart(dark, several(18, k => onward([0, 0], k * 20, 53)), 2),
      pipingPart("body", "#f4ead0", 6, "-22,-204 22,-204", "-21,-188 21,-188", "-20,-126 0,-126"),
      ["body", dyed[0], [symmetric("0,-220 13,-213 11,-198 14,-184 7,-172! 10,-48! 0,-48")]],
      straightPart("patch", dark, "-7,-172 7,-172 10,-48 -10,-48"),
      ["line", steel, several(10, k => [-8, 8].map(x => [x, -160 + k * (13.5 - k * 0.2)]))],
      straightPart("body", steel, "-7,34 7,34 9,56 -9,56"),
      pipingPart("mark", dyed[1], 4, "-14,18 14,18"),
      ["line", "#8c847c", [-6, -2, 2, 6].map(x => [[x, 36], [x * 0.7, -176]])],
    ];
    const parts = [
      pipingPart("body", dark, 4.5, "-40,72 -24,30", "48,72 30,30"),
      ...moved(upright, [0, 0], random(14, 22)),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function drum(at) {
  const dyed = ["#3c649c", "#28406c", "#90b0d4"];
  paintThing(at, () => {
    const [red, hide] = ["#bc383c", "#f4e8cc"];
    const lug = k => [80 * Math.sin(k * 0.34 - 1.36), (k % 2 ? 86 : 12) + 24 * Math.cos(k * 0.34 - 1.36)];
    const cords = several(8, k => [lug(k), lug(k + 1)]);
    const parts = [
      ...bodyWith(dyed[0], spunOutline("80,0 80,96", 0.3), limbPart("blush", dyed[2], "-42,30,24 -42,104,24")),
      pipingPart("mark", hide, 3, ...cords),
      pipingPart(
        "mark",
        "#845430",
        7,
        ...cords.map(([from, to]) => [between(from, to, 0.44), between(from, to, 0.56)]),
      ),
      [
        "body",
        red,
        [
          [...ovalSweep([0, 86], 83, 25, 90, 270), ...ovalSweep([0, 100], 83, 25, 270, 90)],
          spunOutline("83,-2 83,12", 0.3),
        ],
      ],
      ["body", hide, [ovalSweep([0, -2], 77, 21)]],
      ["blush", "#d4b888", [blotAt([4, -1], 30, 8)]],
      limbPart("body", "#b8844c", "-92,-38,7 22,-2,4"),
      limbPart("body", "#b8844c", "92,-44,7 -18,0,4"),
      ["body", "#b8844c", [blotAt([24, -1], 6, 4.5), blotAt([-20, 1], 6, 4.5)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function longDrum(at) {
  const dyed = ["#a86438", "#6c3824", "#dca470"];
  paintThing(at, () => {
    const hide = "#f0e0bc";
    const hitch = k => {
      const [across, near] = onward([0, 0], k * 16 - 80, 1);
      return k % 2 ? [25 * across, 100] : [59 * across, 20 - 13 * near];
    };
    const cords = several(10, k => [hitch(k), [(hitch(k)[0] + hitch(k + 1)[0]) * 0.6, 66], hitch(k + 1)]);
    const parts = [
      ...bodyWith(
        dyed[0],
        spunOutline("58,0 60,34 48,72 26,102 27,136 44,186"),
        limbPart("blush", dyed[2], "-34,34,18 -14,100,8 -22,180,14"),
        spunBands(dyed[1], 20, 0.25, [162, 38]),
      ),
      pipingPart("mark", hide, 2.2, ...cords, traced(10, (t, k) => [66 * t - 33, 163 + (k % 2) * 11])),
      ["body", hide, [spunOutline("57,0 61,16")]],
      ["body", hide, [ovalSweep([0, 0], 57, 14)]],
      ["blush", dyed[2], [blotAt([0, 0], 28, 7)]],
      spunBands("#b03838", 5, 0.25, [17, 61], [100, 27]),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function maracas(at) {
  const dyed = ["#d04c3c", "#942c30"];
  paintThing(at, () => {
    const shaker = (colour, band) => [
      limbPart("body", "#c89858", "0,36,16 0,56,9 0,100,12 0,128,15 0,136,7"),
      ...bodyWith(
        colour,
        symmetric("0,-48 26,-37 37,-6 28,26 9,46! 0,47"),
        spunBands("#f6e8c8", 22, 0.2, [-8, 40]),
        spunBands(band, 4, 0.2, [-28, 36], [13, 38]),
        pipingPart(
          "mark",
          dyed[1],
          2.6,
          traced(10, (t, k) => [70 * t - 35, (k % 2) * 10 - 9 + 4 * Math.sin(Math.PI * t)]),
        ),
      ),
    ];
    const parts = [
      ...moved(shaker("#e4b040", "#3c8468"), [34, -44], random(78, 82)),
      ...moved(shaker(dyed[0], "#3c8468"), [-46, 14], random(-90, -86)),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function harp(at) {
  const dyed = ["#c08840", "#845028", "#ecc880"];
  paintThing(at, () => {
    const neck = curveOf("-58,-104,18 -30,-110,18 0,-92,16 26,-68,15 52,-66,14 70,-74,13", false);
    const strings = several(13, k => {
      const [x, y] = pointAlong(neck, 0.12 + k * 0.063);
      return [[x, y], [x, 104 - (x + 40) * 1.62]];
    });
    const parts = [
      ["line", "#8c7c68", strings],
      curvedPart("body", dyed[0], "62,-72! 78,-72! 44,14 -6,112! -46,112!"),
      limbPart("tone", dyed[1], "75,-68,4 38,16,10 -12,110,14"),
      ["body", dyed[0], [bandAlong(neck, (_, k) => neck[k][2])]],
      dotsPart(dyed[1], strings.map(([pin]) => pin), 1.7),
      limbPart("body", dyed[0], "-60,-104,14 -58,0,11 -54,110,13"),
      limbPart("tone", dyed[2], "-62,-90,3 -56,100,3"),
      ...moved([["body", dyed[2], [spunOutline("14,-126 9,-116 13,-106 8,-92 10,-86")]]], [-60, 0]),
      curvedPart("body", dyed[1], "-66,106! 2,106! 12,124! -2,124! -8,119! -58,119! -62,124! -76,124!"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
