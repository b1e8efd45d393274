// Tools of the mechanic, the miner, the doctor and the archer.

function pickaxe(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const iron = materialTones("iron");
    const parts = [
      ...litRod(dyed, "-100,0,18 -50,0,15 40,0,14 106,0,18"),
      curvedPart("vein", dyed[1], "-56,-2 20,2 96,-2"),
      ...litRod(iron, "-54,86,1 -74,48,12 -83,0,20 -75,-46,13 -56,-82,5"),
      ringPart("body", iron[0], softRect(-95, -14, -66, 14, 4)),
    ];
    return standingThing(dyed, laidFlat(parts, 14, 0.68, iron[1], 4));
  });
}

function bowAndArrow(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const parts = [
      straightPart("line", "#80705c", "-108,10 0,44 108,10"),
      ...litRod(dyed, "-122,4,3 -106,9,5 -76,-14,9 -38,-38,11 0,-40,12 38,-38,11 76,-14,9 106,9,5 122,4,3"),
      limbPart("body", "#4c382c", "-16,-41,14 16,-41,14"),
      limbPart("body", "#d2a66c", "0,50,4.5 0,-96,4.5"),
      straightPart("body", "#8e98a4", "0,-122 10,-90 0,-95 -10,-90"),
      ...bothSides(curvedPart("body", "#c2483c", "2,4! 11,18 12,44! 2,36!")),
    ];
    return standingThing(dyed, moved(moved(parts, [0, 0], 24), [0, 0], 0, 0.8));
  });
}

function shield(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const [steel, brass] = [materialTones("steel"), materialTones("brass")];
    const edge = "0,-92! 36,-80 74,-80! 73,-6 50,54 0,96! -50,54 -73,-6 -74,-80! -36,-80";
    const studs = pointsOf("0,-86 34,-75 68,-74 68,-36 66,2 48,46 0,88");
    const field = bodyWith(
      dyed[0],
      edge,
      limbPart("blush", dyed[1], "60,-76,30 56,0,36 6,86,20"),
      straightPart("patch", brass[0], "-72,4 0,-46 72,4 62,34 0,-10 -62,34"),
    );
    const parts = [
      ...moved([curvedPart("body", steel[1], edge)], [7, 1]),
      curvedPart("body", steel[0], edge),
      ...moved(field, [0, 0], 0, 1, 0.86),
      ["patch", "#f2e8d0", pointsOf("-38,-46 38,-46 0,32").map(([x, y]) => trueOval(x, y, 10))],
      ...bothSides(dotsPart(steel[1], studs, 2.6)),
    ];
    return standingThing(dyed, moved(parts, [0, 0], 5));
  });
}

function wrench(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const jaw = "22,-10 8,-25 -14,-26 -32,-13! -6,-11! -1,0 -6,11! -32,13! -14,26 8,25 22,10";
    const parts = [
      ...litRod(dyed, "-70,0,26 -40,0,19 40,0,18 74,0,22"),
      ringPart("patch", dyed[1], softRect(-42, -3.5, 48, 3.5, 3)),
      ...moved(plumpParts(dyed, jaw), [-80, -2], 14, 1, 1.1),
      ...moved(plumpParts(dyed, jaw), [84, 2], 194, 1, 0.9),
    ];
    return standingThing(dyed, laidFlat(parts, -7, 0.76, "#565c68", 5));
  });
}

function screwdriver(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const parts = [
      ...litRod(materialTones("steel"), "-120,0,9 -100,0,14! -88,0,8! 10,0,8"),
      ...litRod(dyed, "16,0,24 26,0,25 36,0,19 54,0,31 90,0,34 108,0,27 114,0,12"),
      curvedPart("line", dyed[1], "54,-7 80,-8 102,-7", "54,5 80,6 102,5"),
      ...barrelParts(materialTones("brass"), 2, 17, 10),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -5));
  });
}

function gear(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const tooth = way =>
      [
        [-9, 72],
        [-4.5, 94],
        [4.5, 94],
        [9, 72],
      ].map(([by, far]) => onward([0, 0], way + by, far));
    const spokes = several(5, k => bandAlong([[0, 0], onward([0, 0], k * 72, 60)], t => 18 - 5 * t));
    const parts = [
      ["body", dyed[0], spokes],
      ["body", dyed[0], [...several(14, k => tooth((k * 360) / 14)), trueHoop(22, 0, 0, 66, 66, 0, 365)]],
      ringPart("tone", dyed[2], trueHoop(6, 0, 0, 66, 66, 230, 390)),
      ringPart("body", dyed[2], trueOval(0, 0, 23)),
      ringPart("patch", "#4c382c", trueOval(0, 0, 10)),
    ];
    return standingThing(dyed, laidFlat(parts, 8, 0.72, dyed[1], 8));
  });
}

function testTube(at) {
  const dyed = ["#5ca88c", "#38786c", "#b0dcc0"];
  paintThing(at, () => {
    const [wood, view] = [materialTones("pine"), blockView(18, 14)];
    const parts = [
      ...view.block(wood, "-46,84,-24 46,95,24"),
      ...view.block(wood, "-42,-22,-8 -33,84,8"),
      ...view.block(wood, "33,-22,-8 42,84,8"),
      ...view.block(wood, "-46,-30,-20 46,-22,20"),
      ...glassOfParts(
        "20,-100 16,-92 16,-40 16,58 12,74 3,81",
        dyed,
        -6,
        80,
        dotsPart(dyed[2], pointsOf("4,16 -2,34 6,50"), 3),
      ),
      ...view.front(20, ringPart("body", wood[0], softRect(-46, -30, 46, -21))),
      straightPart("line", "#6c7886", "4,-78 14,-78", "8,-66 14,-66", "4,-54 14,-54"),
    ];
    return standingThing(dyed, parts);
  });
}

function stethoscope(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const parts = [
      rodsPart("body", steel[0], 5.5, "-76,-10 -88,-52 -80,-82 -62,-90", "-18,-10 -6,-52 -14,-82 -32,-90"),
      ringPart("body", "#363a46", trueOval(-60, -90, 8, 6), trueOval(-34, -90, 8, 6)),
      rodsPart("body", dyed[0], 9, "-79,-18 -68,8 -47,18 -26,8 -15,-18", "-47,18 -42,56 -4,80 44,68 64,30 62,-6"),
      curvedPart("line", dyed[2], "-46,36 -36,61 -4,78 40,68"),
      rodsPart("body", steel[1], 7, "62,0 62,-16"),
      ringPart("body", steel[0], trueOval(62, -36, 26)),
      ringPart("patch", steel[2], trueOval(62, -36, 19)),
      ringPart("patch", steel[1], trueOval(62, -36, 7)),
    ];
    return standingThing(dyed, laidFlat(parts, -14, 0.78, "#363a46", 2.5));
  });
}
