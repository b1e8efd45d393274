// Small ways of getting about, and strange ways of flying. They face left.

function smallTyreParts([x, y], wide, tall, hub = "#ece8e0", tyre = "#3c3c44") {
  return [
    ringPart("body", tyre, trueOval(x - wide * 0.25, y, wide, tall), trueOval(x, y, wide, tall)),
    ringPart("patch", hub, trueOval(x + wide * 0.08, y, wide * 0.55, tall * 0.55)),
    dotsPart(tyre, [[x + wide * 0.08, y]], wide * 0.16),
  ];
}

function minibus(at) {
  const dyed = ["#5c9c9c", "#3c6c74", "#a4ccc4"];
  paintThing(at, () => {
    const [cream, glass] = ["#f2ead6", "#6c8ca4"];
    const parts = [
      ...smallTyreParts([-76, 44], 13, 18),
      ...bodyWith(
        cream,
        "-106,40! -107,-6 -98,-48 -80,-62 -20,-67 80,-57 104,-44 110,-6 109,32! -30,48!",
        curvedPart("patch", dyed[0], "-107,-8! -88,6 -73,36! -56,6 -30,-9! 40,-10 110,-11! 109,32! -30,48! -106,40!"),
        limbPart("blush", dyed[1], "-26,40,14 108,26,14"),
      ),
      straightPart("patch", glass, "-100,-19 -94,-46 -72,-49 -74,-18", "-69,-18 -67,-49 -38,-51 -36,-18"),
      ["patch", glass, several(4, k => softRect(k * 32 - 24, k * 2.4 - 51, k * 31 + 3, -19, 4))],
      straightPart("line", dyed[1], "8,-8 8,22", "40,-8 40,36"),
      ringPart("body", cream, trueOval(-98, 16, 6, 8), trueOval(-47, 19, 8, 9)),
      dotsPart("#e6be58", pointsOf("-98,16 -47,19"), 4.6),
      ringPart("line", dyed[1], trueOval(-73, 2, 6, 7)),
      ...smallTyreParts([-2, 46], 17, 21),
      ...smallTyreParts([78, 37], 15, 19),
      rodsPart("body", cream, 7, "-111,38 -76,45 -26,46"),
    ];
    return standingThing(dyed, parts);
  });
}

function wheelchair(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const [steel, dark] = ["#8e9aa6", "#3c3c44"];
    const spoked = (x, y, colour) => [
      ["vein", "#646e7c", several(12, k => [[x, y], onward([x, y], k * 30, 46)])],
      ringPart("body", colour, trueHoop(7, x, y, 46, 50, 0, 364)),
    ];
    const parts = [
      ...spoked(6, 30, "#646e7c"),
      tubeworkPart(steel, 4.5, "36,-92 18,-90 8,-4 -62,-4 -76,54", "14,-42 -50,-42 -52,-4", "-58,0 -56,66"),
      ...smallTyreParts([-56, 70], 9, 11),
      ...bodyWith(dyed[0], "17,-82! 34,-74 52,-74! 44,-2! 8,-10!", limbPart("blush", dyed[1], "36,-70,14 28,-6,18")),
      ...slabParts(dyed[1], dyed[0], "-64,-8! 8,-12! 44,-2! -32,4!", 9),
      tubeworkPart(
        steel,
        5,
        "72,-84 53,-82 42,10 -34,12 -50,68",
        "48,-32 -20,-32 -22,10",
        "-26,12 -24,78",
        "-24,52 40,42",
      ),
      tubeworkPart(
        dark,
        8,
        "60,-83 80,-84",
        "26,-91 43,-92",
        "-24,-34 28,-34",
        "-54,-44 -4,-44",
        "-94,58 -72,55",
        "-70,73 -46,69",
      ),
      ...smallTyreParts([-23, 82], 10, 12),
      ...spoked(44, 43, dark),
      ringPart("body", steel, trueHoop(3, 47, 43, 36, 40), trueOval(44, 43, 6)),
    ];
    return standingThing(dyed, parts, -6);
  });
}

function autoRickshaw(at) {
  const dyed = ["#4c8c5c", "#305c44", "#94c094"];
  paintThing(at, () => {
    const [hood, dark] = [["#e8bc48", "#b4842c", "#f6e098"], "#3c3c44"];
    const parts = [
      ...smallTyreParts([-72, 60], 15, 20),
      straightPart("body", "#585058", "-34,-56 66,-56 66,44 -34,48"),
      straightPart("patch", "#c4d8dc", "-26,-48 6,-48 6,-12 -26,-10"),
      curvedPart("body", "#a8623a", "16,14! 42,12! 46,-22! 62,-22! 62,30! 16,30!", "-26,14! 2,14! 2,40! -26,40!"),
      ...bodyWith(hood[0], "-78,-54! -64,-72 0,-78 68,-72 90,-52 95,2! 60,4! 58,-40 46,-52 -30,-52!"),
      tubeworkPart(hood[1], 4, "10,-52 10,44"),
      ...bodyWith(dyed[0], "-32,42! 26,40! 38,10 58,0! 96,-2! 98,46! -32,58!"),
      straightPart("body", hood[0], "-78,-56 -28,-54 -30,2 -90,-2"),
      straightPart("patch", "#c4d8dc", "-74,-49 -35,-47 -37,-6 -83,-9"),
      ...plumpParts(dyed, "-90,-3! -29,1! -28,58! -56,48 -90,44! -96,20"),
      curvedPart("body", hood[0], "-96,52! -88,35 -68,32 -52,52! -72,44"),
      ringPart("body", "#f6eedc", trueOval(-70, 16, 8, 9)),
      curvedPart("line", dark, "-30,-10 -18,-12 -12,-6"),
      ...smallTyreParts([68, 54], 17, 21),
    ];
    return standingThing(dyed, parts);
  });
}

function kickScooter(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const parts = [
      ...smallTyreParts([-66, 72], 20, 23),
      ...smallTyreParts([76, 70], 18, 21),
      ...litRod(materialTones("steel"), "-56,24,7 -36,-96,6"),
      rodsPart("body", dyed[0], 9, "-64,72 -52,0", "-55,24 -36,42 -24,70 0,75 76,70"),
      ...slabParts(dyed[1], "#d2a66c", "-26,62! 44,58! 54,68! -16,73!", 5),
      ringPart("body", dyed[0], trueHoop(5, 74, 70, 24, 26, -80, 50), trueHoop(5, -68, 72, 26, 28, -40, 80)),
      rodsPart("body", "#aab4bc", 6, "-68,-102 -36,-96 -2,-92"),
      rodsPart("body", "#3c3c44", 9, "-72,-103 -55,-99", "-16,-93 3,-91"),
    ];
    return standingThing(dyed, parts, 64);
  });
}

function skateboard(at) {
  const dyed = ["#4c8c94", "#34606c", "#94c0bc"];
  paintThing(at, () => {
    const deck = "-114,-6 -100,-18 -70,-14 0,-24 60,-36 92,-52 112,-46 104,-26 76,-6 0,10 -66,20 -100,12";
    const parts = [
      ...smallTyreParts([-76, 24], 10, 12, "#f2e8d0", "#c07838"),
      tubeworkPart("#8e9aa6", 8, "-72,24 -46,36", "-58,14 -58,30", "44,4 68,12", "56,-6 56,8"),
      ...smallTyreParts([-42, 38], 12, 14, "#f2e8d0", "#dc9444"),
      ...smallTyreParts([70, 15], 11, 13, "#f2e8d0", "#dc9444"),
      ...slabParts(
        "#d2a66c",
        dyed[0],
        deck,
        5,
        limbPart("patch", "#f2e8d0", "-110,-4,6 -68,3,8 0,-7,8 68,-21,8 104,-43,6"),
      ),
      dotsPart(dyed[1], pointsOf("-70,-6 -58,-8 -62,12 -50,10 48,-26 58,-28 56,-9 66,-12"), 1.8),
    ];
    return standingThing(dyed, moved(parts, [0, 0], 7));
  });
}

function rollerSkate(at) {
  const dyed = ["#f0e4cc", "#c0ac90", "#fbf6e8"];
  paintThing(at, () => {
    const eyelets = pointsOf("6,-72 5,-56 2,-40 -6,-25 -19,-13 -34,-5");
    const parts = [
      ...[-56, 36].flatMap(x => smallTyreParts([x, 64], 15, 17, "#e48c72", "#8a2e30")),
      tubeworkPart("#8e9aa6", 8, "-70,44 60,44", "-42,44 -42,64", "48,44 48,64", "-70,44 -80,54"),
      limbPart("body", "#8a2e30", "-76,50,15 -88,62,17"),
      curvedPart("body", "#96603c", "-88,26! 66,14! 63,42! 26,42! 22,31! -24,41 -84,38!"),
      ...plumpParts(dyed, "-8,-86! 24,-82 58,-88! 55,-44 67,-6 66,20! 20,22 -26,32 -86,29! -84,8 -50,-6 -16,-34"),
      curvedPart("line", dyed[1], "20,-80 16,-36 -8,-4 -34,8", "60,-20 36,-8 28,20", "-60,0 -54,14 -56,30"),
      limbPart("patch", "#4c8c94", "-7,-83,7 24,-79,7 57,-85,7"),
      rodsPart(
        "mark",
        "#c2483c",
        3,
        ...eyelets.map(([x, y]) => [
          [x, y],
          [x - 14, y - 6],
        ]),
        "-8,-76 -30,-82 -28,-68 -8,-76 -26,-50",
      ),
      ...[-40, 52].flatMap(x => smallTyreParts([x, 70], 17, 19, "#f0d890", "#c2483c")),
    ];
    return standingThing(dyed, parts);
  });
}

function parachute(at) {
  const dyed = ["#cc5444"];
  paintThing(at, () => {
    const hem = [-88, -60, -22, 22, 60, 88];
    const parts = [
      [
        "line",
        "#78808c",
        hem.map(x => [
          [x, -26],
          [Math.sign(x) * 7, 62],
        ]),
      ],
      ...bodyWith(
        "#f4ead4",
        "0,-104 58,-86 88,-26! 74,-33 60,-24! 42,-33 22,-22! 0,-32 -22,-22! -42,-33 -60,-24! -74,-33 -88,-26! -58,-86",
        limbPart("blush", "#c8b898", "30,-90,14 54,-36,30"),
      ),
      curvedPart("patch", dyed[0], "0,-104! 16,-74 22,-22! 0,-32 -22,-22! -16,-74"),
      ...bothSides(
        curvedPart("patch", dyed[0], "0,-104! 58,-86 88,-26! 74,-33 60,-24! 43,-76"),
        limbPart("body", "#4c6484", "4,78,5 11,72,4.5 8,60,3.5"),
      ),
      limbPart("body", "#4c6484", "0,75,13 0,96,12", "-3,94,7 -8,107,6 -5,120,4", "3,94,7 4,108,6 11,119,4"),
      ringPart("body", "#d8a47c", trueOval(0, 69, 5.5)),
    ];
    return { rests: "air", dyed, parts: varied(moved(parts, [0, 0], 8), 6) };
  });
}

function cableCar(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [view, iron] = [blockView(26, 8), "#565c68"];
    const panes = (from, count, wide) => [
      "patch",
      "#bcd6e0",
      several(count, k => softRect(from + k * wide, -4, from + (k + 1) * wide - 6, 34, 4)),
    ];
    const parts = [
      tubeworkPart(iron, 2.4, "-112,-70 112,-112"),
      ...view.block(dyed, "-56,-14,-32 56,80,32"),
      ...view.front(32, panes(-49, 3, 35), ringPart("patch", "#f2e8d0", oblongOf(-56, 46, 56, 54))),
      ...view.side(56, panes(-26, 2, 29), ringPart("patch", "#cdbb98", oblongOf(-32, 46, 32, 54))),
      ...view.plinth(materialTones("paper"), softRect(-60, -36, 60, 36, 10), -12, -21),
      tubeworkPart(iron, 6, "-22,-22 0,-52 22,-22", "0,-52 0,-90", "-24,-84 24,-93"),
      ...[
        [-20, -91],
        [20, -99],
      ].flatMap(spot => smallTyreParts(spot, 8, 8)),
    ];
    return { rests: "air", dyed, parts: varied(parts, 5) };
  });
}

function satellite(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const cells = [
      ...several(3, k => [
        [60 + k * 20, -23],
        [60 + k * 20, 23],
      ]),
      [
        [40, 0],
        [120, 0],
      ],
    ];
    const wings = bothSides(
      tubeworkPart("#8e9aa6", 5, "16,0 42,0"),
      ringPart("body", "#44649c", softRect(40, -24, 120, 24)),
      straightPart("tone", "#789cc8", "62,-23 92,-23 70,23 42,23"),
      ["line", "#d0dce8", cells],
    );
    const parts = [
      ...mapped(wings, ([x, y]) => [x + y * 0.25, y]),
      ...lathedParts(dyed, "23,-38 23,32", lathedBand(dyed[1], 3, [-18, 23], [14, 23])),
      tubeworkPart("#8e9aa6", 2.6, "0,-38 0,-74"),
      ...plumpParts(materialTones("steel"), "-36,62! -22,43 0,36 22,43 36,62!"),
      ringPart("body", "#e6ebec", trueOval(0, 62, 36, 10)),
      straightPart("line", "#565c68", "-22,62 0,86 22,62"),
      dotsPart("#c2483c", pointsOf("0,86 0,-74"), 4),
    ];
    return { rests: "air", dyed, parts: varied(moved(parts, [0, 0], 26), 4) };
  });
}

function flyingSaucer(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const lamps = several(7, k => onward([0, 0], 114 + k * 22, 1)).map(([u, v]) => [u * 86, v * 21 - 2]);
    const parts = [
      straightPart("patch", "#f4e8b0", "-26,34 26,34 58,104 0,112 -58,104"),
      ringPart("body", "#565c68", trueOval(0, 22, 54, 23)),
      ringPart("body", dyed[1], trueOval(0, 5, 110, 29)),
      ...plumpParts(dyed, trueOval(0, -2, 110, 29)),
      ringPart("line", dyed[1], trueOval(0, -10, 62, 17, 60, 300)),
      ...plumpParts(["#94ccc8", "#54949c", "#e0f2ec"], "-44,-16! -34,-46 0,-61 34,-46 44,-16! 0,-4"),
      limbPart("mark", "#fcfcf8", "-32,-26,1 -24,-43,5 -8,-52,1"),
      morselsPart("mark", "#eeb040", lamps, 6, 4),
    ];
    return { rests: "air", dyed, parts: varied(moved(parts, [0, 0], -10), 5) };
  });
}
