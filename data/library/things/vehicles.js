// Things on wheels, which face left.

function wheelParts([x, y], wide, tall, hub, thick = 8) {
  // A wheel seen from ahead of it, so that its tread shows.
  return [
    ["body", "#34343c", [[...ovalAt([x, y], wide, tall, 0, 180), ...ovalAt([x - thick, y], wide, tall, 180, 360)]]],
    ["patch", hub, [ovalAt([x + 1, y], wide * 0.6, tall * 0.6)]],
    ["patch", "#8c929c", [ovalAt([x + 1.5, y], wide * 0.3, tall * 0.3)]],
  ];
}

function spokesOf(middle, reach, count) {
  return several(count, k => [middle, onward(middle, (360 * k) / count, reach)]);
}

function car(at) {
  const dyed = ["#d0483c", "#94282c", "#f09078"];
  paintThing(at, () => {
    const [glass, chrome, dark] = ["#b4ccd8", "#ece8e0", "#34343c"];
    const parts = [
      ...wheelParts([-72, 47], 15, 20, dark),
      straightPart("body", dark, "-80,40 96,30 90,47 0,58 -70,55"),
      ...bodyWith(
        dyed[0],
        `-62,-14! -48,-50 -32,-61 10,-65 52,-62 78,-48 98,-16! 113,0 117,26 111,36! 40,48 -30,52 -80,48 -108,40!
         -112,14 -102,-3 -82,-10`,
        limbPart("blush", dyed[1], "-104,38,12 -20,44,18 60,36,22 114,24,16"),
        limbPart("blush", dyed[2], "-82,2,6 -52,-4,14 -12,-6,5", "-30,-57,5 40,-58,6"),
        limbPart("tone", dyed[2], "-18,3,0 24,-2,4 100,-6,1"),
        curvedPart("patch", dark, "-12,52! -6,26 12,16 30,24 37,50!", "73,44! 77,20 92,11 105,18 109,38!"),
      ),
      curvedPart(
        "patch",
        glass,
        "-56,-16! -43,-48! -14,-53 14,-51! 8,-13! -24,-17",
        "17,-13! 23,-50! 50,-51! 54,-15!",
        "60,-15! 56,-50! 73,-42 87,-18!",
      ),
      curvedPart("tone", "#64788c", "-34,-18! -30,-32 -16,-32 -12,-17!", "26,-15! 30,-32 44,-32 48,-16!"),
      straightPart("tone", chrome, "-50,-19 -36,-48 -28,-49 -42,-19"),
      curvedPart("line", dyed[1], "-60,-12 -80,0 -88,20", "4,-9 -30,0 -47,22", "14,-9 30,12 42,42! 62,38! 60,-11"),
      ...wheelParts([15, 46], 17, 23, chrome),
      ...wheelParts([94, 37], 13, 20, chrome, 6),
      curvedPart("patch", dark, "-88,24! -68,21 -48,26! -50,38! -88,35!"),
      rodsPart("mark", chrome, 1.6, "-88,27 -48,29", "-88,31 -49,34", "47,-4 57,-5"),
      ["body", chrome, [ovalAt([-101, 11], 8, 10), ovalAt([-31, 16], 10.5, 11.5), ovalAt([19, -15], 5, 4)]],
      ["patch", "#f5dc94", [ovalAt([-102, 11], 5, 7), ovalAt([-32, 16], 7, 8)]],
      rodsPart("body", chrome, 6.5, "-115,35 -102,43 -60,47 -26,48 -13,45", "110,32 121,28"),
      straightPart("body", "#f5dc94", "-82,42 -56,44 -56,54 -82,52"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function bicycle(at) {
  const dyed = ["#3f8c94", "#2c606c"];
  paintThing(at, () => {
    const [dark, steel, leather] = ["#3c3a40", "#8c929c", "#8c5430"];
    const hubs = [[-68, 0], [66, 0]];
    const parts = [
      ["line", steel, hubs.flatMap(hub => spokesOf(hub, 41, 14))],
      rodsPart("body", dark, 4.6, ...hubs.map(hub => ovalAt(hub, 43))),
      rodsPart("body", dyed[1], 3.4, ovalAt(hubs[0], 49, 49, -30, 105), ovalAt(hubs[1], 49, 49, -80, 95)),
      rodsPart("mark", steel, 2.2, "34,-56 98,-56", "92,-56 66,0", "74,-56 66,0"),
      rodsPart("body", steel, 3.4, "-44,-72 -40,-92! -48,-98 -36,-103 -20,-98", "28,-62 33,-80"),
      rodsPart(
        "body",
        dyed[0],
        5.4,
        "-68,0 -57,-16 -44,-76",
        "-46,-67 -20,-42 18,-30",
        "-49,-54 -24,-16 8,5",
        "8,5 29,-66",
      ),
      rodsPart("body", dyed[0], 3.8, "27,-58 66,0", "8,5 66,0"),
      ["line", dark, [ovalAt([8, 5], 11), pointsOf("8,-6 66,-5 70,0 66,5 8,16")]],
      rodsPart("mark", dark, 3, "-2,24 18,-13", "-9,24 5,24", "12,-13 25,-13"),
      dotsPart(steel, [...hubs, [8, 5]], 3.6),
      curvedPart("body", leather, "14,-84 30,-85 46,-90 50,-82 36,-78"),
      limbPart("body", leather, "-26,-100,5.5 -12,-95,5.5"),
      curvedPart("body", "#ecd8a0", "-62,-73! -52,-71 -49,-67 -53,-62 -62,-61!"),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -84), parts: varied(parts, 4) };
  });
}

function motorScooter(at) {
  const dyed = ["#84bcb4", "#4c8488", "#cce6dc"];
  paintThing(at, () => {
    const [chrome, dark] = ["#ece8e0", "#34343c"];
    const parts = [
      ...wheelParts([-70, 42], 22, 25, chrome, 5),
      ...wheelParts([62, 42], 22, 24, chrome, 5),
      rodsPart("body", dyed[1], 9, "-66,10 -44,-70"),
      rodsPart("mark", dark, 2.4, "4,40 -4,64", "-38,-80 -30,-102", "68,-22 96,-26 99,-40"),
      ...bodyWith(
        dyed[0],
        "-54,-62! -38,-64! -38,-30 -34,10 -20,30 6,30 14,12 10,-22! 70,-24 92,-4 104,34! 40,42 -26,43 -46,30 -60,-14",
        limbPart("blush", dyed[1], "-40,-50,6 -38,14,10 -14,38,10 22,30,16 20,-18,12"),
      ),
      ...bodyWith(
        dyed[0],
        "24,36! 28,8 54,-8 84,0 104,36! 64,41",
        limbPart("blush", dyed[1], "30,38,10 100,32,14"),
        limbPart("tone", dyed[2], "36,12,1 54,0,6 78,5,1"),
      ),
      ...bodyWith(
        dyed[0],
        "-100,26! -92,8 -70,2 -50,12 -42,36! -68,25",
        limbPart("tone", dyed[2], "-90,14,1 -74,8,5 -60,11,1"),
      ),
      rodsPart("mark", chrome, 2, "-38,-62 -37,-28 -33,10 -20,29 4,30", "36,24 94,23"),
      curvedPart("line", dyed[1], "66,9 82,10", "66,14 86,15"),
      curvedPart("body", "#8c5430", "4,-24! 6,-37 26,-38 46,-36 74,-42 82,-33 78,-23!"),
      limbPart("body", dark, "-36,-74,6 -12,-76,6"),
      curvedPart("body", dyed[0], "-58,-84! -42,-83 -28,-75 -38,-63 -58,-63!"),
      ["body", chrome, [ovalAt([-59, -73], 6.5, 11.5), ovalAt([-29, -106], 5, 7)]],
      ["patch", "#f5dc94", [ovalAt([-60, -73], 4, 8)]],
      ["body", "#d0483c", [blotAt([97, 2], 4, 6)]],
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -36), parts: varied(parts, 6) };
  });
}

function bus(at) {
  const dyed = ["#d03c38", "#94282c", "#ec8068"];
  paintThing(at, () => {
    const [glass, cream, dark, sky] = ["#4c6078", "#f5ecd4", "#34343c", "#b4ccd8"];
    const panes = (y, count) => several(count, k => oblongOf(12 + k * 39, y, 45 + k * 39, y + 24));
    const front = [-124, -64].flatMap(y => [oblongOf(-80, y, -46, y + 25), oblongOf(-42, y, -8, y + 25)]);
    const walls = [
      ...wheelParts([-62, 0], 13, 20, dark),
      ["body", dyed[0], [curveOf("-88,4! -88,-100 -84,-132 -66,-141 0,-143 220,-141 246,-134 252,-104 252,2! 0,4!")]],
      ["tone", dyed[1], [oblongOf(0, -14, 252, 4), oblongOf(-2, -130, 4, 4)]],
      limbPart("blush", dyed[2], "-76,-134,8 230,-135,8"),
      ["patch", glass, [...panes(-124, 6), ...panes(-64, 5), ...front, oblongOf(212, -64, 242, -4)]],
      [
        "tone",
        sky,
        [...panes(-124, 6), ...panes(-64, 5), ...front].map(
          ([a, b, , d]) => [a, between(a, b, 0.7), between(a, d, 0.8)],
        ),
      ],
      ["patch", cream, [oblongOf(-88, -73, 0, -69), oblongOf(0, -73, 252, -69), oblongOf(50, -94, 200, -79)]],
      [
        "patch",
        dark,
        [oblongOf(-68, -94, -20, -78), archOf(-44, -32, 15, -2), archOf(42, -26, 28, 4), archOf(180, -26, 28, 4)],
      ],
      rodsPart("mark", cream, 2, "-62,-86 -52,-86", "-47,-86 -26,-86", "-44,-31 -44,-3", "227,-64 227,-4"),
      ["body", "#f5dc94", [ovalAt([-75, -18], 7, 6), ovalAt([-13, -18], 7, 6)]],
      rodsPart("body", "#8c929c", 5, "-90,2 0,2"),
      ...[44, 182].flatMap(x => wheelParts([x, 0], 21, 21, dyed[0], 5)),
    ];
    return { rests: "ground", dyed, parts: varied(cornerView(walls, [0.78, 0.9], -30), 5) };
  });
}

function tram(at) {
  const dyed = ["#f0bc34", "#c4882c"];
  paintThing(at, () => {
    const [glass, cream, dark, wood] = ["#4c6078", "#f7f0dc", "#34343c", "#8c5430"];
    const panes = [
      ...several(6, k => archOf(46 + k * 27, -92, 10.5, -50)),
      ...[-70, -43, -16].map(x => archOf(x, -92, 11, -50)),
    ];
    const walls = [
      ...[66, 160].flatMap(x => wheelParts([x, 6], 15, 15, dark, 4)),
      ["body", dark, [pointsOf("-80,-4 0,-4 216,-4 210,10 0,13 -74,13")]],
      ["body", cream, [pointsOf("-86,-102 0,-102 226,-102 226,-44 0,-44 -86,-44")]],
      ["body", dyed[0], [pointsOf("-86,-44 0,-44 226,-44 226,0 0,0 -86,0")]],
      ["tone", dyed[1], [oblongOf(0, -12, 226, 0)]],
      ["patch", glass, [...panes, oblongOf(7, -92, 28, -4), oblongOf(200, -92, 220, -4)]],
      ["line", wood, [...panes, pointsOf("-86,-44 0,-44 226,-44"), pointsOf("34,-22 194,-22")]],
      rodsPart("mark", cream, 2, "-82,-78 -4,-78", "34,-78 194,-78", "17,-92 17,-4", "210,-92 210,-4"),
      rodsPart("mark", dark, 2.6, "70,-116 160,-178"),
      curvedPart("body", "#a4a4a8", "-92,-100! -76,-113 0,-119 200,-117 232,-100! 0,-100!"),
      ["body", dyed[0], [oblongOf(-64, -130, -22, -110)]],
      ["mark", dark, [oblongOf(-59, -126, -27, -115)]],
      ["body", cream, [ovalAt([-43, -24], 9, 8)]],
      rodsPart("body", dark, 5, "-90,-1 0,-1"),
    ];
    return { rests: "ground", dyed, parts: varied(cornerView(walls, [0.85, 0.82], -30, 480), 5) };
  });
}

function train(at) {
  const dyed = ["#3c7c58", "#28503f", "#8cb890"];
  paintThing(at, () => {
    const [iron, brass, red, grey] = ["#383840", "#dcb050", "#c43c38", "#7c808c"];
    const driver = (x, reach) => [
      ["body", iron, [ovalAt([x, 24 - reach], reach)]],
      rodsPart("mark", red, 3.2, ovalAt([x, 24 - reach], reach - 3.5)),
      rodsPart("mark", red, 1.7, ...spokesOf([x, 24 - reach], reach - 3, 10)),
    ];
    const puffs = pointsOf("168,-158,30 122,-160,34 80,-150,26 48,-138,19 28,-122,12");
    const side = [
      ...puffs.map(
        ([x, y, reach]) => ["body", "#eceaec", [blotAt([x, y + random(-4, 4)], reach * 1.25, reach * 0.8, 0.5)]],
      ),
      limbPart("blush", "#b4b4c8", "28,-116,6 90,-134,14 190,-142,12"),
      curvedPart("body", iron, "226,-62! 240,-74 270,-76 292,-62!"),
      ["body", dyed[0], [oblongOf(222, -64, 300, -8)]],
      ["body", iron, [oblongOf(-10, -20, 298, 4)]],
      curvedPart("body", iron, "12,-76! 13,-100 8,-112! 34,-112! 29,-100 30,-76!"),
      ["body", brass, [archOf(86, -100, 12, -76), archOf(132, -94, 4, -76), oblongOf(7, -114, 35, -109)]],
      ...bodyWith(
        dyed[0],
        "30,-82! 160,-82! 160,-26! 30,-26!",
        limbPart("blush", dyed[1], "30,-32,18 160,-32,18"),
        limbPart("tone", dyed[2], "44,-71,5 156,-71,4"),
      ),
      rodsPart("mark", brass, 2.2, ...[60, 98, 134].map(x => ovalAt([x, -54], 9, 28, 0, 180))),
      ["body", iron, [[...ovalAt([32, -54], 10, 29, 0, 180), [-4, -25], [-4, -83]]]],
      ["body", grey, [ovalAt([-6, -54], 20, 29)]],
      ["patch", iron, [ovalAt([-8, -54], 15, 22)]],
      dotsPart(brass, [[-11, -54], [-24, -22], [0, -22]], 3.6),
      ["body", dyed[0], [oblongOf(154, -100, 214, -18)]],
      ["patch", "#f5e4b0", [archOf(172, -92, 9, -64), oblongOf(190, -91, 208, -64)]],
      curvedPart("body", iron, "148,-98! 166,-108 204,-108 224,-98!"),
      straightPart("line", brass, "162,-56 206,-56 206,-28 162,-28 162,-56", "230,-56 292,-56 292,-18 230,-18 230,-56"),
      ...[[12, 13], [42, 13], [86, 26], [140, 26], [192, 20], [242, 14], [280, 14]].flatMap(axle => driver(...axle)),
      ["body", red, [oblongOf(-34, -19, 8, -4), oblongOf(8, -25, 156, -20)]],
      ["body", dyed[0], [oblongOf(16, -16, 48, 0)]],
      rodsPart("mark", "#eceaec", 3.6, "46,-8 88,8", "88,8 142,8"),
      ["body", grey, [ovalAt([-32, -11], 4.5, 6), ovalAt([-4, -11], 4.5, 6)]],
      rodsPart("body", grey, 3, "-40,25 0,25 312,25"),
    ];
    return { rests: "ground", dyed, parts: cornerView(side, [1, 0.98], -14, 900) };
  });
}

function tractor(at) {
  const dyed = ["#cc4034", "#8c282c", "#ec8468"];
  paintThing(at, () => {
    const [dark, cream, iron] = ["#34343c", "#f0dca0", "#646874"];
    const lugs = several(20, k => flickAt(onward([56, 14], k * 18, 44), k * 18 + 10, 11, 8));
    const parts = [
      ...wheelParts([-88, 38], 17, 21, iron),
      ...wheelParts([20, 14], 36, 43, iron),
      straightPart("body", iron, "-84,-6 40,-6 40,28 -30,28 -40,34 -84,34"),
      rodsPart("body", dark, 4.5, "-48,-36 -48,-96", "-2,-34 12,-58"),
      limbPart("body", iron, "-48,-78,9 -48,-50,9"),
      rodsPart("mark", dark, 3, ovalAt([12, -59], 15, 5)),
      rodsPart("body", dark, 8, "48,-30 52,-56"),
      curvedPart("body", dark, "32,-56! 52,-58 60,-78 68,-78 66,-54 50,-48"),
      ...bodyWith(
        dyed[0],
        "-102,18! -103,-20 -94,-36 -70,-40 6,-38! 12,-4! -62,-4! -64,22!",
        limbPart("tone", dyed[2], "-88,-33,1 -60,-34,6 2,-33,3"),
        limbPart("blush", dyed[1], "-66,-8,10 10,-8,10"),
      ),
      curvedPart("patch", dark, "-98,13! -98,-18 -87,-27 -75,-18 -74,16!"),
      rodsPart("mark", cream, 1.5, ...[-92, -86, -80].map(x => `${x},-22 ${x},14`), "-60,-22 2,-21"),
      ["line", dark, [...several(5, k => [[k * 9 - 50, 0], [k * 9 - 50, 14]]), pointsOf("-56,19 -4,19")]],
      ["body", cream, [ovalAt([-108, -20], 5, 7), ovalAt([-66, -16], 6, 7)]],
      ["body", dark, lugs],
      ...wheelParts([56, 14], 46, 47, cream, 12),
      ["line", iron, several(20, k => [onward([56, 14], k * 18, 35), onward([56, 14], k * 18 + 9, 45)])],
      dotsPart(iron, spokesOf([57.5, 14], 20, 8).map(spoke => spoke[1]), 1.7),
      rodsPart("body", dyed[0], 11, ovalAt([52, 14], 54, 55, -82, 48)),
      ...wheelParts([-52, 41], 20, 23, cream),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function pickupTruck(at) {
  const dyed = ["#5c9cac", "#38687c", "#b0d4d4"];
  paintThing(at, () => {
    const [glass, chrome, dark, wood] = ["#48586c", "#ece8e0", "#34343c", "#b98450"];
    const wing = (outline, shine) => bodyWith(dyed[0], outline, limbPart("tone", dyed[2], shine));
    const parts = [
      ...wheelParts([-88, 48], 15, 21, dark),
      straightPart("body", dark, "-96,30 120,20 116,40 0,52 -84,52"),
      rodsPart("body", wood, 6.5, "52,-22 138,-22", "52,-32 138,-30", "92,-35 92,-10", "133,-34 133,-10"),
      straightPart("body", dyed[0], "50,-13 140,-14 140,28 50,38"),
      straightPart("tone", dyed[1], "50,-8 140,-10 140,-6 50,-3", "50,-13 62,-13 62,36 50,38"),
      ...bodyWith(
        dyed[0],
        "-54,-22! -42,-58 -26,-68 20,-70 46,-63 54,-24 54,40! -40,48 -116,40! -114,2 -104,-15 -80,-21",
        limbPart("blush", dyed[1], "-30,40,16 54,32,18"),
        limbPart("blush", dyed[2], "-98,-10,5 -60,-13,11 -14,-15,4", "-24,-63,4 36,-64,5"),
      ),
      curvedPart("patch", glass, "-48,-24! -38,-55! 6,-57! 1,-23!", "12,-22! 16,-56! 38,-55 45,-23!"),
      straightPart("line", dyed[1], "-18,-56 -24,-23", "8,-19 10,38 48,35 49,-20", "-100,-12 -54,-21"),
      ...wheelParts([-12, 46], 19, 24, chrome),
      ...wheelParts([104, 36], 14, 21, chrome, 6),
      ...wing("-58,44! -58,12 -36,-1 -6,2 14,20 22,46! 11,46! 3,26 -16,19 -33,28 -38,46!", "-40,5,1 -20,5,5 2,13,1"),
      ...wing("74,39! 82,10 104,1 124,11 133,33! 121,34! 114,18 100,15 89,23 86,39!", "86,13,1 102,6,4 118,11,1"),
      curvedPart("body", dyed[0], "-126,38! -126,12 -114,2 -106,8 -106,40!"),
      curvedPart("patch", dark, "-106,37! -105,4! -84,0 -62,5! -61,40!"),
      rodsPart("mark", chrome, 3, ...[8, 16, 24, 32].map(y => `-106,${y} -84,${y} -61,${y + 3}`), "36,-12 45,-12"),
      ["body", chrome, [ovalAt([-118, 12], 7, 9), ovalAt([-47, 14], 9, 10)]],
      ["mark", "#f5dc94", [ovalAt([-119, 12], 4, 6), ovalAt([-48, 14], 5.6, 6.6)]],
      rodsPart("body", chrome, 7, "-130,39 -112,44 -60,48 -38,46"),
      rodsPart("body", dark, 4, "20,46 78,39"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}

function motorcycle(at) {
  const dyed = ["#c43c38", "#84242c", "#ec8c74"];
  paintThing(at, () => {
    const [dark, steel, chrome] = ["#34343c", "#7c828c", "#d8dce0"];
    const hubs = [[-82, 0], [72, 0]];
    const parts = [
      ["line", steel, hubs.flatMap(hub => spokesOf(hub, 30, 14))],
      rodsPart("body", dark, 11, ...hubs.map(hub => ovalAt(hub, 33))),
      ["body", steel, hubs.map(hub => ovalAt(hub, 10))],
      rodsPart("body", dark, 5, "-50,-66 -32,4 -22,14 20,14! 44,-50", "20,4 72,0", "-46,-92 -24,-94"),
      rodsPart("body", dyed[0], 6, ovalAt(hubs[0], 43, 43, -34, 84), ovalAt(hubs[1], 44, 44, -60, 74)),
      rodsPart("body", chrome, 7, "-82,0 -48,-78", "70,-4 56,-50"),
      rodsPart("body", steel, 3.4, "-48,-76 -46,-92 -52,-108"),
      ["body", steel, [archOf(-10, -50, 16, -12), ovalAt([-55, -112], 5, 6)]],
      rodsPart("mark", dark, 1.8, ...several(5, k => `-27,${k * 5.4 - 41} 7,${k * 5.4 - 41}`)),
      curvedPart("body", chrome, "-26,-4 -12,-16 24,-10 30,4 18,12 -18,12"),
      curvedPart("body", dyed[1], "14,-48! 46,-48! 34,-20 16,-20"),
      limbPart("body", chrome, "-24,-34,6 -38,-22,6 -34,10,6 -10,21,6 36,18,7 60,13,12 108,6,8"),
      ...bodyWith(
        dyed[0],
        "-48,-66 -34,-80 -6,-77 18,-60! 16,-50! -36,-50",
        limbPart("blush", dyed[1], "-42,-52,8 16,-52,8"),
        limbPart("mark", chrome, "-36,-72,1 -22,-73,4 -4,-69,1"),
      ),
      curvedPart("body", "#74482c", "14,-64! 44,-62 70,-67 88,-62 88,-51! 16,-49!"),
      curvedPart("body", chrome, "-74,-84! -60,-81 -54,-72 -60,-63 -74,-61!"),
      ["mark", "#f5dc94", [ovalAt([-74, -72.5], 4, 10.5)]],
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -62), parts: varied(parts, 5) };
  });
}
