// Buildings, lit from the left.

function panesParts(glass, frame, wide, tall, ...middles) {
  const corners = ([x, y]) =>
    [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([u, v]) => [x + u * wide, y + v * tall]);
  const bars = ([x, y]) => [[[x, y - tall], [x, y + tall]], [[x - wide, y], [x + wide, y]]];
  return [
    ["patch", glass, middles.map(corners)],
    ["mark", frame, middles.flatMap(bars).map(bar => bandAlong(bar, () => 1.3))],
  ];
}

function stonesPart(colour, outline, count, long = 8) {
  return [
    "tone",
    colour,
    strewnIn(outline, count).map(spot => blotAt(spot, long * random(0.3, 0.6), long * 0.22, 0.4)),
  ];
}

function shrubParts(middles, reach, [green, deep] = ["#6f9e4a", "#3f7048"]) {
  return pointsOf(middles).map((middle, k) => ["body", k % 2 ? green : deep, [leafMassAt(middle, reach, reach * 0.7)]]);
}

function lighthouse(at) {
  const dyed = ["#d2483e"];
  paintThing(at, () => {
    const [white, iron] = ["#faf5ea", "#3c4250"];
    const stripe = (from, to) => [...hoopAt(from, 17 + from * 0.1), ...hoopAt(to, 17 + to * 0.1).reverse()];
    const rocks = pointsOf("-52,156,24 62,160,26 -18,164,28 26,168,26 -72,170,18 84,173,16").map(([x, y, reach], k) => [
      "body",
      k % 2 ? "#9a9088" : "#76747c",
      [
        jagged(
          [[x - reach, 180], [x - reach * 0.6, y - 6], [x + reach * 0.2, y - 12], [x + reach * 1.2, 180]],
          0.14,
          2,
        ),
      ],
    ]);
    const parts = [
      straightPart("body", white, "24,128 66,128 66,172 24,172"),
      straightPart("body", dyed[0], "20,110 58,110 71,130 20,130"),
      ...bodyWith(white, "-17,0! 17,0! 34,172! -34,172!", ["patch", dyed[0], [stripe(24, 52), stripe(82, 112)]]),
      ...panesParts(iron, white, 3.4, 5.5, [-2, 14], [-2, 69], [50, 140]),
      curvedPart("patch", iron, "-9,156! -9,138 -3,132 3,138 3,156!"),
      straightPart("body", "#f7d868", "-12,-30 12,-30 12,-2 -12,-2"),
      curvedPart("body", dyed[0], "-17,-29! -10,-41 -2,-46! 0,-57! 2,-46! 10,-41 17,-29!"),
      straightPart("body", iron, "-25,-3 25,-3 18,4 -18,4"),
      straightPart(
        "line",
        iron,
        "-24,-3 -24,-14 24,-14 24,-3",
        ...[-12, -4, 4, 12].map(x => `${x},-2 ${x},-29`),
        "-18,-3 -18,-14",
        "18,-3 18,-14",
      ),
      ...rocks,
    ];
    return { rests: "water", dyed, parts };
  });
}

function windmill(at) {
  const dyed = ["#b8785a", "#8a523e"];
  paintThing(at, () => {
    const [canvas, timber, turn] = ["#f5ecd8", "#54443c", random(28, 60)];
    const sweep = [
      straightPart("body", canvas, "2,-22 22,-24 24,-104 2,-104"),
      straightPart("line", timber, ...several(8, k => `-3,${-24 - k * 11.4} 24,${-24 - k * 11.4}`), "12,-23 13,-104"),
      limbPart("mark", timber, "0,0,4.5 0,-108,2.6"),
    ];
    const parts = [
      ...bodyWith(
        dyed[0],
        "-21,10! 25,10! 33,76 46,142! -42,142! -29,76",
        straightPart("tone", dyed[1], "12,8 40,8 50,146 22,146"),
      ),
      stonesPart(dyed[1], "-20,24 12,24 20,136 -36,136", 26),
      curvedPart("body", "#66687a", "-26,14! -20,-8 2,-21 24,-8 30,14! 2,17"),
      ...panesParts(timber, canvas, 4.5, 6.5, [-2, 62]),
      curvedPart("patch", timber, "-12,142! -12,120 -3,113 6,120 6,142!"),
      straightPart(
        "line",
        timber,
        "-50,90 54,90",
        "-50,100 -36,116",
        "54,100 41,116",
        ...several(14, k => `${k * 8 - 50},90 ${k * 8 - 50},100`),
      ),
      limbPart("body", timber, "-52,100,3.5 56,100,3.5"),
      ...shrubParts("-48,136 -30,140 50,136 66,140", 13),
      ...several(4, k => moved(sweep, [-3, 2], turn + k * 90)).flat(),
      dotsPart(timber, [[-3, 2]], 5.5),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function barn(at) {
  const dyed = ["#c0483c", "#8c3032"];
  paintThing(at, () => {
    const [white, roof, dark] = ["#faf5ea", "#8a8e9c", "#433a3c"];
    const boards = several(13, k => k * 8 - 48).map(x => `${x},${4 + x ** 2 / 56} ${x},118`);
    const trim = (...paths) => ["mark", white, paths.map(path => bandAlong(pointsOf(path), () => 2.8))];
    const parts = [
      ...shrubParts("150,76 138,52 156,98", 24),
      curvedPart("body", "#cfc8b8", "-86,10! -52,10! -52,116! -86,116!"),
      curvedPart("body", roof, "-88,11! -82,-4 -69,-10 -56,-4 -50,11!"),
      ["vein", dark, several(8, k => hoopAt(22 + k * 12, 17).map(([x, y]) => [x - 69, y]))],
      straightPart("body", dyed[1], "54,54 140,60 140,112 54,120"),
      straightPart("body", roof, "0,-4 92,10 126,26 146,64 58,58 38,14"),
      straightPart(
        "vein",
        dark,
        ...several(
          7,
          k => `${k * 12 + 10},${k * 1.8 - 2} ${k * 12 + 48},${k * 1.6 + 16} ${k * 12 + 68},${k * 0.8 + 58}`,
        ),
      ),
      straightPart("body", dyed[0], "0,-2 37,15 55,56 55,120 -55,120 -55,56 -37,15"),
      straightPart("vein", dyed[1], ...boards),
      trim("-59,60 -38,14 0,-4 38,14 59,60", "-27,70 27,70", ...[-26, 0, 26].map(x => `${x},70 ${x},120`)),
      trim("-26,70 0,119", "0,70 -26,119", "26,70 0,119", "0,70 26,119"),
      ...panesParts(dark, white, 9, 11, [0, 36]),
      ...panesParts(dark, white, 5, 7, [76, 86], [100, 86], [122, 86]),
      ...shrubParts(`-84,113 -64,116 ${random(70, 120)},114`, 12),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function cottage(at) {
  const dyed = ["#f7efdc", "#cfc6bc"];
  paintThing(at, () => {
    const [thatch, deep, glass] = ["#c9a05c", "#8a6a40", "#44506a"];
    const roses = strewnIn("-88,60 -76,52 -72,84 -50,98 -92,104", 14);
    const parts = [
      ...shrubParts("108,50 98,20 116,80", 28),
      straightPart("body", "#b8785a", "-52,-22 -36,-22 -36,10 -52,10", "-54,-27 -34,-27 -34,-21 -54,-21"),
      straightPart("body", dyed[1], "48,50 72,8 96,52 96,102 48,110"),
      straightPart("body", dyed[0], "-84,46 48,46 48,110 -84,106"),
      straightPart("tone", dyed[1], "-84,48 48,48 48,66 -84,62"),
      curvedPart("body", deep, "66,-6! 84,14 104,56! 94,56! 72,16! 52,58!"),
      ...bodyWith(
        thatch,
        `-68,-2! 0,${random(-2, 3)} 70,-7! 66,24 54,59! 10,57 -4,52 -18,48 -32,52 -46,56 -94,55! -84,26`,
        curvedPart("tone", deep, "-74,-8! 74,-12! 70,7!~ 0,12~ -76,10!"),
      ),
      furPart(deep, "-70,12 62,10 50,44 -82,42", 70, 192, 12),
      curvedPart("body", "#4f8088", "-29,108! -29,74 -18,65 -7,74 -7,108!"),
      dotsPart(thatch, [[-11, 89]], 1.4),
      ...panesParts(glass, dyed[0], 10, 10, [-56, 78], [20, 80]),
      ...panesParts(glass, dyed[0], 6, 9, [73, 72]),
      ...shrubParts("-84,74 -86,98 -60,104 14,106 40,106 92,102", 14),
      dotsPart("#e2688a", [...roses, ...strewnIn("4,100 48,98 48,110 4,110", 9)], 2.4),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function house(at) {
  const dyed = ["#f0dcb0", "#c9ae88"];
  paintThing(at, () => {
    const [tile, deep, glass, white] = ["#b85c44", "#7c3c34", "#44506a", "#faf5ea"];
    const windows = pointsOf("-50,58 -14,58 22,58 -50,100 22,101");
    const shutters = windows.flatMap(([x, y]) => [-11, 11].map(by => `${x + by},${y - 11},5 ${x + by},${y + 11},5`));
    const parts = [
      ...shrubParts(`98,${random(48, 60)} 104,84 100,106`, 24),
      straightPart("body", dyed[1], "44,38 66,-4 90,42 90,120 44,128"),
      straightPart("body", dyed[0], "-72,36 44,36 44,128 -72,125"),
      straightPart("tone", dyed[1], "-72,36 44,36 44,44 -72,43"),
      straightPart("body", deep, "66,-10 96,42 91,45 65,0"),
      straightPart("body", tile, "-54,-6 66,-10 46,39 -80,38"),
      straightPart("vein", deep, ...several(6, k => `${-56 - k * 3.6},${k * 7} ${62 - k * 2.9},${k * 7.3 - 3}`)),
      straightPart("body", dyed[1], "28,-24 42,-24 42,2 28,6", "26,-28 44,-28 44,-23 26,-23"),
      limbPart("patch", "#5f8c88", ...shutters),
      ...panesParts(glass, white, 8, 11, ...windows),
      ...panesParts(glass, white, 5, 10, [67, 58], [67, 98]),
      straightPart("body", deep, "-24,92 -4,92 -4,126 -24,126"),
      straightPart("body", tile, "-31,92 -14,79 3,92"),
      dotsPart(white, [[-8, 110]], 1.3),
      ...shrubParts("-76,118 -52,123 18,125 42,124", 13),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function bridge(at) {
  const dyed = ["#c4b090", "#8f7c68", "#e0d2b4"];
  paintThing(at, () => {
    const [stone, deep, light] = dyed;
    const hump = random(70, 80);
    const parapet = curveOf(`-150,-36 -80,${14 - hump} 0,${-hump} 80,${14 - hump} 150,-36`, false);
    const archAt = (x, half, high) =>
      traced(14, t => [x + half * Math.cos(Math.PI * t), -high * Math.sin(Math.PI * t)]);
    const arches = [[94, 28, 30], [0, 48, 50], [-94, 28, 30]];
    const soffit = ([x, half, high]) => [...archAt(x, half, high), ...archAt(x + 7, half - 5, high - 5).reverse()];
    const joints = ([x, half, high]) =>
      archAt(x, half, high).map((point, k) => [point, archAt(x, half + 9, high + 9)[k]]);
    const parts = [
      ["body", deep, arches.map(soffit)],
      ["body", stone, [[...parapet, [150, 0], ...arches.flatMap(arch => archAt(...arch)), [-150, 0]]]],
      stonesPart(deep, "-140,-32 -70,-54 -48,-48 -62,-8 -72,-38", 18, 10),
      stonesPart(deep, "140,-32 70,-54 48,-48 62,-8 72,-38", 18, 10),
      ["patch", light, arches.map(([x, half, high]) => bandAlong(archAt(x, half + 4.5, high + 4.5), () => 9))],
      ["line", deep, arches.flatMap(joints)],
      stemPart(parapet, 6, 6, light),
      ...shrubParts("-152,-30 -146,-12 156,-24 144,-10", 19),
    ];
    return { rests: "water", dyed, parts };
  });
}
