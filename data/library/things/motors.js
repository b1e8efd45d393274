// Working vehicles, fast ones, and craft of the snow, the water and the air. They face left.

function lorryParts([paint, deep, light], ...load) {
  // An old lorry with a long bonnet. Its load stands behind the cab, from x = 36 to 136.
  const [glass, chrome, dark] = ["#b4ccd8", "#ece8e0", "#34343c"];
  return [
    ...wheelParts([-96, 43], 15, 20, dark),
    straightPart("body", dark, "-100,30 128,16 128,34 -20,50 -90,48"),
    ...load,
    ...bodyWith(
      paint,
      "-58,-22! -50,-60 -38,-69 0,-71 26,-67 33,-54 35,39! -58,42!",
      limbPart("blush", light, "-42,-65,5 20,-66,6"),
      limbPart("blush", deep, "0,36,14 36,32,16"),
    ),
    curvedPart("patch", glass, "-52,-27! -45,-57! -8,-59! -11,-27!", "-2,-26! 1,-58! 23,-56! 27,-27!"),
    straightPart("tone", chrome, "-44,-29 -32,-56 -24,-56 -36,-29"),
    curvedPart("body", deep, "-124,33! -123,10 -112,0 -98,6 -98,35!"),
    ...bodyWith(
      paint,
      "-110,32! -111,-2 -100,-17 -58,-25 -10,-23! -8,30! -66,39!",
      limbPart("tone", light, "-94,-13,1 -60,-18,6 -18,-18,2"),
    ),
    curvedPart("patch", dark, "-106,29! -106,3 -92,-7 -77,3 -75,33!"),
    rodsPart("mark", chrome, 1.8, ...several(4, k => `-106,${4 + k * 7} -76,${6 + k * 7.4}`), "18,-17 27,-18"),
    ...bodyWith(
      paint,
      "-70,41! -68,13 -48,1 -18,3 2,18 11,43! -30,46",
      limbPart("tone", light, "-50,7,1 -28,7,5 -8,16,1"),
      curvedPart("patch", dark, "-48,48! -42,24 -22,17 -4,26 2,48!"),
    ),
    ...wheelParts([-20, 45], 18, 23, chrome),
    curvedPart("body", deep, "68,38! 74,12 94,3 114,11 122,33!"),
    ...wheelParts([97, 36], 16, 22, chrome),
    ["body", chrome, [ovalAt([-116, 13], 6.5, 8.5), ovalAt([-59, 17], 8.5, 9.5)]],
    ["patch", "#f5dc94", [ovalAt([-117, 13], 4, 6), ovalAt([-60, 17], 5.5, 6.5)]],
    rodsPart("body", chrome, 6.5, "-128,35 -100,41 -52,45"),
  ];
}

function truck(at) {
  const dyed = ["#4c8460", "#2c5444", "#9cc498"];
  paintThing(at, () => {
    const van = [
      straightPart("body", "#c8b898", "-30,-92 40,-100 40,20 -30,20"),
      straightPart("body", "#f0e4c8", "40,-100 156,-82 156,14 40,26"),
      straightPart("patch", dyed[0], "40,-24 156,-25 156,-13 40,-8"),
      straightPart("vein", "#a89878", "72,-94 72,-26", "102,-89 102,-26", "130,-85 130,-26"),
    ];
    return { rests: "ground", dyed, parts: varied(lorryParts(dyed, ...van), 6) };
  });
}

function ambulance(at) {
  const dyed = ["#f3ecdc", "#b8b4b0", "#fcfaf4"];
  paintThing(at, () => {
    const red = "#d0443c";
    const parts = [
      ...lorryParts(
        dyed,
        curvedPart("body", dyed[0], "-30,-66! -20,-81 36,-86 120,-76 138,-62 141,26! 30,38!"),
        straightPart("patch", red, "34,-8 140,-13 140,-5 34,2"),
        straightPart(
          "patch",
          red,
          "78,-66 91,-65 91,-52 103,-51 103,-38 91,-38 91,-24 78,-24 78,-38 65,-38 65,-52 78,-52",
        ),
      ),
      straightPart("patch", red, "-6,-6 34,-8 34,2 -4,4"),
      ["body", "#4c84cc", [archOf(4, -100, 8, -83)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function fireEngine(at) {
  const dyed = ["#d03c34", "#902828", "#f08c70"];
  paintThing(at, () => {
    const [brass, steel] = ["#dcb050", "#8c929c"];
    const rails = [[[-46, -104], [150, -62]], [[-46, -88], [150, -49]]];
    const parts = [
      ...lorryParts(
        dyed,
        rodsPart("body", steel, 4, "50,-70 50,-38", "128,-56 128,-36"),
        straightPart("body", dyed[0], "34,-42 144,-39 144,25 34,37"),
        straightPart("patch", steel, "92,-33 136,-32 136,-6 92,-4"),
        ["body", "#ece8e0", [ovalAt([62, -14], 17, 20)]],
        ["line", steel, [traced(48, t => onward([62, -14], 1260 * t, 2 + 13 * t))]],
      ),
      rodsPart("body", brass, 3, ...several(13, k => rails.map(rail => between(...rail, (k + 0.5) / 13)))),
      rodsPart("body", brass, 4, ...rails),
      ["body", "#4c84cc", [archOf(-28, -81, 6, -68)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function saloonParts([paint, deep, light], roof, ...livery) {
  // A long car of the 1950s.
  const [glass, chrome, dark] = ["#b4ccd8", "#ece8e0", "#34343c"];
  return [
    ...wheelParts([-92, 38], 14, 18, dark),
    straightPart("body", dark, "-100,30 120,22 110,36 -20,47 -90,45"),
    curvedPart("body", roof, "-58,-12! -42,-44 -26,-52 20,-54 64,-49 80,-38 96,-14! 0,-4"),
    curvedPart(
      "patch",
      glass,
      "-51,-16! -38,-42! 8,-44! 2,-13!",
      "10,-13! 16,-44! 44,-43! 46,-15!",
      "52,-15! 50,-43! 70,-38 82,-17!",
    ),
    straightPart("tone", chrome, "-42,-17 -28,-42 -20,-42 -34,-17"),
    ...bodyWith(
      paint,
      "-124,30! -124,4 -110,-7 -58,-14 4,-11 96,-15 136,-18! 138,4 134,24! -44,42!",
      limbPart("blush", deep, "-44,38,12 50,30,14 134,20,12"),
      limbPart("tone", light, "-100,-3,1 -60,-7,6 -14,-7,1"),
      ...livery,
      curvedPart("patch", dark, "-34,44! -28,19 -10,11 8,19 14,40!", "80,32! 84,12 98,5 111,12 115,28!"),
    ),
    curvedPart("line", deep, "49,-12 49,30", "0,-9 -36,-3 -48,4"),
    ...wheelParts([-7, 38], 16, 21, chrome),
    ...wheelParts([100, 28], 13, 19, chrome, 6),
    straightPart("patch", dark, "-108,11 -64,14 -64,30 -108,26"),
    rodsPart("mark", chrome, 1.8, "-108,16 -64,19", "-108,21 -64,25", "36,-6 44,-7"),
    ["body", chrome, [ovalAt([-117, 8], 7, 8.5), ovalAt([-51, 12], 9, 10)]],
    ["patch", "#f5dc94", [ovalAt([-118, 8], 4.5, 6), ovalAt([-52, 12], 6, 7)]],
    rodsPart("body", chrome, 7, "-129,28 -108,34 -52,40 -36,38", "128,22 141,19"),
  ];
}

function taxi(at) {
  const dyed = ["#f2c038", "#c08828", "#fbe8a0"];
  paintThing(at, () => {
    const checks = several(26, k => {
      const [x, y] = [k * 5.6 - 16, (k % 2) * 4.6 - 2 - k * 0.34];
      return oblongOf(x, y, x + 5.6, y + 4.6);
    });
    const parts = [
      ...bodyWith(
        "#fbe8a0",
        "-10,-50! -7,-66! 26,-66! 30,-50!",
        straightPart("mark", "#34343c", "-2,-61 21,-61 21,-58 -2,-58"),
      ),
      ...saloonParts(dyed, dyed[0], ["mark", "#34343c", checks]),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function policeCar(at) {
  const dyed = ["#3c4864", "#282c40", "#8c9cbc"];
  paintThing(at, () => {
    const badge = several(10, k => onward([34, 11], k * 36, k % 2 ? 4.4 : 10));
    const parts = [
      ["body", "#d8443c", [archOf(-4, -68, 8, -50)]],
      ["body", "#4c84cc", [archOf(20, -68, 8, -50)]],
      ...saloonParts(
        dyed,
        "#faf5ea",
        straightPart("patch", "#faf5ea", "8,-11 78,-14 76,29 18,35 16,12"),
        ["mark", "#d4a040", [badge]],
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function jeep(at) {
  const dyed = ["#84905c", "#545e40", "#b8c08c"];
  paintThing(at, () => {
    const [paint, deep, light, dark] = [...dyed, "#34343c"];
    const parts = [
      ...wheelParts([-76, 42], 18, 24, deep, 11),
      ...wheelParts([118, -12], 10, 22, deep),
      straightPart("body", dark, "-80,20 100,14 96,34 -10,46 -76,42"),
      curvedPart("body", "#8c5c38", "34,-10! 38,-38 54,-38 56,-10!", "76,-12! 80,-36 98,-35 100,-12!"),
      straightPart("body", paint, "-50,-20 -44,-68 22,-70 18,-18"),
      straightPart("patch", "#b4ccd8", "-44,-28 -40,-62 -14,-63 -17,-28", "-12,-28 -9,-63 16,-64 13,-28"),
      straightPart("body", paint, "-34,-12 20,-21 28,-18 36,2 58,0 64,-18 110,-20 110,22 -34,34"),
      straightPart("body", light, "-96,-15 -50,-23 20,-21 -34,-10"),
      straightPart("body", paint, "-96,-15 -34,-10 -34,32 -96,26"),
      rodsPart("mark", dark, 3, ...several(5, k => `${k * 6 - 77},${k * 0.5 - 5} ${k * 6 - 77},${k * 0.5 + 22}`)),
      ["body", "#f5dc94", [ovalAt([-87, -1], 6, 7), ovalAt([-43, 3], 7, 8)]],
      curvedPart("patch", dark, "-28,34! -22,12! 14,10! 26,30!", "62,26! 70,6! 100,4! 108,22!"),
      ...wheelParts([0, 44], 21, 27, paint, 12),
      ...wheelParts([88, 33], 18, 24, paint, 10),
      rodsPart("body", light, 5, "-32,9 14,6! 30,30", "-108,6 -97,4"),
      rodsPart("body", deep, 7, "-108,30 -28,39"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function racingCar(at) {
  const dyed = ["#cc3c34", "#8c2428", "#f09078"];
  paintThing(at, () => {
    const [white, steel, dark] = ["#faf5ea", "#c8ccd0", "#34343c"];
    const wired = (hub, wide, tall) => [
      ...wheelParts(hub, wide, tall, steel, 10),
      ["vein", dark, several(14, k => [hub, ovalAt(hub, wide * 0.6, tall * 0.6, k * 26, 0)[0]])],
    ];
    const parts = [
      ...wheelParts([-96, 20], 18, 26, dark, 10),
      ...wheelParts([56, -2], 16, 23, dark),
      ["body", white, [ovalAt([46, -36], 11, 12)]],
      limbPart("mark", dark, "35,-35,6 48,-36,4"),
      ...bodyWith(
        dyed[0],
        "-126,16 -116,-1 -70,-14 -10,-24 22,-26! 34,-17 56,-19! 62,-36 92,-28 132,-6! 104,14 30,26 -60,32 -112,30",
        limbPart("blush", dyed[1], "-110,30,8 0,26,18 120,4,12"),
        limbPart("tone", dyed[2], "-104,0,1 -56,-10,6 10,-19,2"),
        ["patch", white, [ovalAt([16, 2], 13, 14)]],
      ),
      ["patch", dark, [ovalAt([-116, 15], 8, 11)]],
      straightPart("body", "#b4ccd8", "10,-24 20,-39 29,-38 26,-24"),
      ["line", dyed[1], several(5, k => [[k * 6 - 34, -9], [k * 6 - 35, 1]])],
      rodsPart("body", steel, 4.4, "-30,8 -14,19 60,15"),
      ...wired([-54, 26], 22, 28),
      ...wired([86, 14], 22, 29),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function sled(at) {
  const dyed = ["#c8945c", "#8c5c38"];
  paintThing(at, () => {
    const runner = colour => [
      rodsPart("body", dyed[1], 7, "-34,-36 -38,0", "62,-36 66,0"),
      rodsPart("body", colour, 7, "102,0 20,0 -62,0 -94,-14 -102,-42 -86,-56 -74,-44"),
      rodsPart("body", dyed[1], 6, "-98,-34 92,-36"),
    ];
    const slat = k => [[-62, -37], [98, -37], [94, -42], [-66, -42]].map(([x, y]) => [x - k * 7.5, y - k * 6.4]);
    const parts = [
      ...moved(runner("#8c3030"), [-30, -22]),
      rodsPart("body", dyed[1], 5, "-130,-58 -100,-35", "-64,-58 -34,-36", "32,-58 62,-36"),
      ...runner("#c4443c"),
      ...[3, 2, 1, 0].map(k => ["body", dyed[0], [slat(k)]]),
      curvedPart("line", "#a89470", `-128,-54 -140,-22 ${random(-156, -146)},0 -124,2 -102,-32`),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -48), parts: varied(parts, 5) };
  });
}

function speedboat(at) {
  const dyed = ["#a85830", "#703824", "#dc9c60"];
  paintThing(at, () => {
    const white = "#faf5ea";
    const hull = [
      straightPart("line", dyed[1], "108,-14 118,-48"),
      straightPart("body", "#d0483c", "118,-48 142,-38 114,-33"),
      curvedPart("body", dyed[2], "-124,-18! -70,-29 10,-30 92,-24! 116,-10! 20,0 -60,-4"),
      curvedPart("vein", dyed[1], "-116,-18 -70,-23 -26,-23", "-112,-17 -66,-15 -22,-14"),
      curvedPart("patch", "#5ca4a8", "-10,-26! 66,-23! 80,-11! 2,-7!"),
      limbPart("body", white, "22,-31,9 36,-9,10", "60,-28,9 74,-12,10"),
      curvedPart("body", "#b4d4e0", "-28,-27! -14,-47! 2,-42 16,-27! 16,-6! -14,-12"),
      ...bodyWith(
        dyed[0],
        "-124,-18! -60,-6 20,-3 116,-10! 112,20! 0,26 -70,20 -104,4",
        limbPart("patch", white, "-96,14,8 -30,22,11 114,17,9"),
      ),
      rodsPart("mark", white, 2.4, "-124,-18 -60,-6 20,-3 116,-10"),
    ];
    const parts = [
      ...moved(hull, [0, 0], random(3, 7)),
      ...bodyWith(
        "#e8f2f4",
        "-92,12!~ -56,8~ 0,18~ 70,20~ 120,10~ 150,16~ 164,32! 40,36 -50,28",
        limbPart("blush", "#84bcd4", "-70,26,4 40,35,10 160,31,6"),
      ),
    ];
    return { rests: "water", dyed, parts };
  });
}

function ferry(at) {
  const dyed = ["#3c7c64", "#285448"];
  paintThing(at, () => {
    const [white, glass, orange] = ["#faf5ea", "#44506a", "#e4783c"];
    const saloon = (from, to, top) => [
      ["body", white, [oblongOf(from, top, to, top + 26)]],
      ["patch", glass, several((to - from) / 17 - 0.5, k => archOf(from + 11 + k * 17, top + 7, 5, top + 19))],
      ["body", dyed[0], [oblongOf(from - 8, top - 2, to + 8, top + 2)]],
    ];
    const side = [
      straightPart("line", glass, "78,-96 78,-132", "4,-30 78,-128", "12,-40 40,-40", "236,-36 264,-36 264,-24"),
      ["body", "#dcdce4", [limbOf(`140,-122,8 156,-136,16 190,-142,18 220,${random(-152, -140)},2`)]],
      straightPart("body", "#e8b448", "126,-72 128,-120 150,-120 150,-72"),
      straightPart("patch", glass, "128,-110 128,-120 150,-120 150,-110"),
      ...saloon(62, 102, -98),
      ...saloon(54, 214, -74),
      ...saloon(34, 240, -48),
      ...bodyWith(
        dyed[0],
        "0,-34! 60,-24 180,-22 270,-26! 264,-6 250,6! 26,6! 10,-10",
        limbPart("patch", "#94443c", "16,4,7 260,4,7"),
      ),
      rodsPart("body", white, 4, "0,-34 60,-24 180,-22 270,-26"),
      rodsPart("mark", orange, 3.4, ...[70, 130, 190].map(x => ovalAt([x, -12], 5.5))),
      curvedPart("body", white, "8,7! 22,-2~ 50,1~ 120,6! 60,10"),
    ];
    return { rests: "water", dyed, parts: cornerView(side, [1, 1], -8, 900) };
  });
}

function smallPlane(at) {
  const dyed = ["#ecb838", "#b88028", "#fae498"];
  paintThing(at, () => {
    const [paint, deep, light, dark] = [...dyed, "#34343c"];
    const parts = [
      curvedPart("body", deep, "-58,-30! -76,-62 -66,-70 -40,-68 -8,-32!", "84,-12! 78,-28 94,-28 108,-12!"),
      rodsPart("body", dark, 3, "-56,18 -70,44", "-44,20 -44,52", "-24,20 -44,52", "100,0 106,12"),
      ...wheelParts([-70, 45], 8, 10, light, 4),
      curvedPart("body", "#c8483c", "74,-12! 90,-42 104,-50 116,-38 116,-4!"),
      ...bodyWith(
        paint,
        "-100,0 -92,-12 -64,-15! -50,-33! -4,-33 40,-19 114,-10! 114,-2! 40,14 -30,25 -80,20 -96,12",
        limbPart("blush", deep, "-90,18,8 -20,23,14 110,-2,4"),
        limbPart("patch", "#c8483c", "-92,2,4 0,3,6 108,-6,1"),
      ),
      straightPart("patch", "#6c90b0", "-60,-14 -49,-29 -36,-29 -38,-10", "-33,-10 -31,-29 -8,-27 2,-10"),
      rodsPart("mark", dark, 2, "-36,18 -8,-2"),
      curvedPart("body", light, "-54,-35! -6,-37! 62,12 60,24 26,24"),
      limbPart("tone", "#c8483c", "18,14,6 56,10,6"),
      curvedPart("body", paint, "82,-6! 108,-7! 128,8 112,12"),
      ...wheelParts([-43, 53], 10, 12, light, 5),
      limbPart("body", "#8c5c38", "-107,-40,3 -105,-24,8 -103,2,3 -101,28,8 -99,44,3"),
      curvedPart("body", "#c8483c", "-100,-5! -114,2 -100,9!"),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(4, 14)) };
  });
}

function helicopter(at) {
  const dyed = ["#d4503c", "#943030", "#f09c7c"];
  paintThing(at, () => {
    const [white, iron] = ["#faf5ea", "#4c505c"];
    const parts = [
      rodsPart("body", iron, 3.4, "-84,38 -72,46 6,44", "-52,26 -56,46", "-12,26 -10,44"),
      limbPart(
        "body",
        iron,
        "-14,-36,9 -14,-62,5",
        "-14,-60,3 -60,-65,6 -132,-68,6",
        "-14,-60,3 40,-59,7 108,-54,7",
        "-14,-60,3 24,-78,6",
      ),
      straightPart("body", dyed[1], "112,-16 128,-48 138,-48 132,-14 136,6 128,6"),
      curvedPart("body", dyed[1], "-40,-32! -30,-46 8,-46 26,-26!"),
      ...bodyWith(
        dyed[0],
        "-92,10 -78,-16 -48,-35 0,-35 36,-22 130,-21! 130,-13! 46,-2 14,26 -30,33 -74,28",
        limbPart("blush", dyed[1], "-80,28,6 -10,30,14 48,-4,6"),
        limbPart("patch", white, "-92,15,5 -10,14,8 40,-10,5 126,-17,2"),
        curvedPart(
          "patch",
          "#94b8d0",
          "-92,4! -76,-18 -50,-33! -42,-28! -46,4!",
          "-38,3! -35,-26! -12,-26! -12,2!",
          "-6,1! -6,-25! 10,-21 14,-4!",
        ),
        limbPart("tone", white, "-78,-4,1 -68,-16,5 -54,-25,1"),
      ),
      rodsPart("body", iron, 4, "-72,46 -60,55 28,52", "-36,28 -38,54", "4,26 10,52"),
      rodsPart("mark", iron, 3, "116,-34 144,-4", "144,-34 116,-4"),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-10, -3)) };
  });
}

function rocket(at) {
  const dyed = ["#d0483c", "#942c30"];
  paintThing(at, () => {
    const [white, steel] = ["#f5f0e4", "#8c94a8"];
    const blast = mapped(flameTongueParts(["#f08838", "#f8c048", "#fcf0b0"]), ([x, y]) => [x * 0.36, 70 - y * 0.56]);
    const parts = [
      ...blast,
      straightPart("body", steel, "-13,56 13,56 17,72 -17,72"),
      ...bothSides(curvedPart("body", dyed[0], "24,6! 46,32 54,62 50,92! 38,62 18,50!")),
      ...bodyWith(
        white,
        symmetric("0,-124! 18,-90 29,-40 28,14 18,60! 0,63"),
        limbPart("blush", steel, "14,-84,6 25,-24,16 15,58,10"),
        curvedPart("patch", dyed[0], "0,-128! 26,-78! 0,-74 -26,-78!"),
        limbPart("patch", dyed[0], "-30,2,6 0,7,6 30,2,6"),
      ),
      ["body", steel, [ovalAt([-2, -38], 15)]],
      ["patch", "#5c94c0", [ovalAt([-2, -38], 10.5)]],
      dotsPart(steel, several(7, k => [k * 7 - 21, -64 - (k - 3) ** 2 * 0.35]), 1),
      limbPart("body", dyed[1], "-2,18,2 -3,52,7 -3,90,1"),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(24, 40)) };
  });
}
