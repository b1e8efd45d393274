// Tools, and gear from the yard and the quay.

function hammer(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const iron = materialTones("iron");
    const parts = [
      ...litRod(dyed, "-98,0,14 -40,0,13 20,0,18 70,0,18 104,0,22 110,0,15"),
      ...bodyWith(
        iron[0],
        `-96,-12 -88,-38 -62,-60! -73,-34 -70,-13! -68,13! -75,20 -74,30! -69,32! -69,47! -97,47! -97,32!
         -92,30! -91,20 -97,13!`,
        limbPart("tone", iron[2], "-76,-46,2 -89,-12,6 -88,44,5"),
      ),
      curvedPart("vein", dyed[1], "-30,-2 30,2 96,-3"),
    ];
    return standingThing(dyed, laidFlat(parts, 10, 0.76, iron[1], 3));
  });
}

function axe(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const iron = materialTones("iron");
    const parts = [
      ...litRod(dyed, "-108,0,15 -50,-2,14 10,-6,14 70,4,13 104,8,16 116,13,22"),
      ...bodyWith(
        iron[0],
        "-100,-20! -68,-20! -68,10 -62,34 -48,54! -82,64 -116,54! -103,28",
        limbPart("patch", "#d8e0e4", "-118,50,11 -82,59,13 -48,50,11"),
        limbPart("blush", iron[2], "-92,-14,8 -96,36,12"),
      ),
      curvedPart("vein", dyed[1], "-50,-2 10,-7 90,6"),
    ];
    return standingThing(dyed, laidFlat(parts, 11, 0.8, iron[1], 3));
  });
}

function saw(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const steel = materialTones("steel");
    const teeth = traced(44, (t, k) => [lerp(62, -128, t), lerp(32, 8, t) + (k % 2) * 6]);
    const parts = [
      ringPart("body", steel[0], [[-128, -14], [62, -28], ...teeth]),
      straightPart("tone", steel[2], "-50,-18 -20,-20 -44,16 -70,12"),
      limbPart(
        "body",
        dyed[0],
        "64,-22,13 92,-26,11 108,-34,7",
        "100,-26,12 108,0,16 114,26,12 122,32,7",
        "64,24,12 90,30,10 114,26,10",
      ),
      curvedPart("body", dyed[0], "52,-29! 76,-28! 76,0 80,30! 54,30! 48,14 36,2 46,-10"),
      dotsPart("#f0d890", pointsOf("62,-16 50,2 64,18"), 3.6),
    ];
    return standingThing(dyed, laidFlat(parts, -6, 0.85, steel[1], 2));
  });
}

function shovel(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const wood = materialTones("pine");
    const parts = [
      ...litRod(wood, "0,50,9 0,-84,9"),
      ...bothSides(limbPart("body", dyed[1], "0,-76,7 13,-92,5 16,-116,5")),
      limbPart("body", wood[0], "-18,-114,9 18,-114,9"),
      ...bodyWith(
        dyed[0],
        symmetric("0,26 6,26! 7,52! 31,52! 32,90 20,116 0,128"),
        straightPart("tone", dyed[1], "0,30 6,30 7,54 32,54 30,100 0,126"),
        limbPart("tone", dyed[2], "-2,34,3 -2,92,2"),
      ),
    ];
    return standingThing(dyed, [
      ...moved(parts, [0, 0], 9),
      curvedPart("body", "#7a5a40", "-74,132!~ -48,116~ -18,110~ 12,116~ 40,132! -16,137"),
    ]);
  });
}

function broom(at) {
  const dyed = ["#dcb868", "#a8803c", "#f0dca0"];
  paintThing(at, () => {
    const hem = traced(22, (t, k) => [lerp(30, -58, t), 122 + (k % 2) * random(-9, -2)]);
    const straws = several(13, k => curveOf(`${k - 2},36 ${k * 4 - 27},76 ${k * 6.6 - 53},118`, false));
    return standingThing(dyed, [
      ...litRod(materialTones("walnut"), "4,36,8 34,-128,7"),
      ringPart(
        "body",
        dyed[0],
        [...curveOf("12,24 14,38 26,60 30,120", false), ...hem, ...curveOf("-58,120 -26,58 -6,36 -1,22", false)],
      ),
      limbPart("blush", dyed[1], "12,42,6 22,116,18"),
      ["line", dyed[1], straws],
      limbPart("mark", "#b23c34", "-3,30,5 13,33,5", "-24,56,3 0,62,3 26,63,3", "-30,65,3 -2,71,3 28,72,3"),
    ]);
  });
}

function bucket(at) {
  const dyed = materialTones("steel");
  paintThing(at, () => {
    const parts = [
      ...lathedParts(
        dyed,
        "62,0 46,108",
        lathedBand(dyed[1], 2.4, [26, 58], [33, 57], [100, 47]),
        ringPart("blush", "#b08c68", blotAt([-12, 102], 20, 8, 0.7)),
      ),
      ringPart("patch", dyed[1], trueOval(0, 0, 57, 10.5)),
      limbPart("body", "#565c68", "-61,12,3.5 -54,48,3.5 -4,72,3.5 50,50,3.5 61,12,3.5"),
      limbPart("body", "#96603c", "-22,70,10 16,70,10"),
      dotsPart(dyed[1], pointsOf("-60,12 60,12"), 5),
    ];
    return standingThing(dyed, parts, 2);
  });
}

function toolbox(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [view, wood, steel] = [blockView(20, 13), materialTones("pine"), materialTones("steel")];
    const end = (x, colour) =>
      view.side(x, curvedPart("body", colour, "-36,56! -36,0! -12,-58 0,-66 12,-58 36,0! 36,56!"));
    return standingThing(dyed, [
      ...view.top(0, ringPart("body", "#4e2e2c", softRect(-90, -36, 90, 36))),
      ...end(-90, dyed[1]),
      view.rods(wood[0], 10, "-90,-50,0 90,-50,0"),
      ...view.front(
        22,
        limbPart("body", wood[0], "-40,8,10 -54,-60,9"),
        limbPart("body", "#565c68", "-76,-54,15 -50,-62,14 -34,-62,8 -24,-56,2"),
        limbPart("body", steel[0], "2,8,10 6,-24,9", "48,8,4 54,-16,4"),
        ringPart("body", steel[0], trueHoop(8, 7, -33, 10, 10, 50, 330)),
        limbPart("body", "#4c74a4", "53,-12,11 60,-38,13 61,-42,7"),
      ),
      ...view.front(
        36,
        ringPart("body", dyed[0], softRect(-90, 0, 90, 56)),
        straightPart("line", dyed[1], "-90,28 90,28"),
        ringPart("blush", dyed[2], softRect(-80, 4, 20, 16)),
        dotsPart(steel[2], pointsOf("-82,12 -82,44 82,12 82,44"), 2),
      ),
      ...end(90, dyed[1]),
    ]);
  });
}

function ladder(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const view = blockView(32, 10);
    const stile = (x, z) => `${x * 24},0,${z * 8} ${x * 38},210,${z * 56}`;
    const tread = k =>
      view.block(
        dyed,
        `${-26 - k * 2.6},${38 + k * 38},${10 + k * 8.7} ${26 + k * 2.6},${43 + k * 38},${24 + k * 8.7}`,
      );
    return standingThing(dyed, [
      view.rods(dyed[1], 7, stile(-1, -1), stile(1, -1), "-35,160,-44 35,160,-44"),
      view.rods("#565c68", 2, "32,116,34 32,122,0 32,116,-34"),
      view.rods(dyed[0], 9, stile(-1, 1)),
      ...several(4, tread).flat(),
      view.rods(dyed[0], 9, stile(1, 1)),
      ...view.block(dyed, "-32,-5,-16 32,2,16"),
    ]);
  });
}

function anchor(at) {
  const dyed = ["#5c7080", "#3a4858", "#98acb4"];
  paintThing(at, () => {
    const rope = "#d2b07c";
    const parts = [
      limbPart("body", rope, "4,-104,6 36,-90,6 30,-44,6 -2,-20,6 -24,2,6"),
      ringPart("body", dyed[0], trueHoop(7, 0, -102, 15, 15, 180, 540)),
      ...bothSides(
        limbPart("body", dyed[0], "0,88,18 40,76,15 66,48,11 74,28,7"),
        curvedPart("body", dyed[0], "80,8! 84,32 82,52! 68,42! 52,40! 66,26"),
      ),
      ...litRod(dyed, "0,102,3 0,86,19 0,60,15 0,-88,11"),
      ...litRod(materialTones("walnut"), "-54,-66,9 0,-66,15 54,-66,9"),
      ringPart("blush", "#a86c44", blotAt([-26, 82], 20, 8), blotAt([2, 44], 6, 16)),
      limbPart("body", rope, "-24,2,6 -16,20,6 18,32,6 36,62,6 44,96,6 84,104,6 108,96,6"),
    ];
    return standingThing(dyed, moved(parts, [0, 0], 8));
  });
}

function lifebuoy(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [paper, rope] = [materialTones("paper"), "#b8945c"];
    const slack = [limbPart("body", rope, "-58,-58,4 -40,-82,4 0,-91,4 40,-82,4 58,-58,4")];
    const parts = [
      ...[0, 90, 270].flatMap(angle => moved(slack, [0, 0], angle)),
      limbPart("body", rope, "-58,58,4 -44,79,4 0,83,4 44,79,4 58,58,4"),
      ringPart("body", paper[2], trueHoop(36, 0, 0, 62, 62, 25, 385)),
      ringPart("blush", paper[1], trueHoop(12, 0, 0, 74, 74, 70, 220), trueHoop(10, 0, 0, 48, 48, 250, 400)),
      ["patch", dyed[0], several(4, k => trueHoop(36, 0, 0, 62, 62, 25 + k * 90, 65 + k * 90))],
      ringPart("tone", dyed[1], trueHoop(10, 0, 0, 75, 75, 115, 155), trueHoop(8, 0, 0, 48, 48, 295, 335)),
      ["mark", rope, several(4, k => trueHoop(39, 0, 0, 62, 62, 43 + k * 90, 47 + k * 90))],
    ];
    return standingThing(dyed, mapped(parts, ([x, y]) => [x * 0.92 - y * 0.08, y]));
  });
}

function wheel(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const [view, turn] = [blockView(26, 5), random(30)];
    const spoke = k => bandAlong([14, 80].map(reach => onward([0, 0], turn + k * 30, reach)), t => 9 - 3 * t);
    return standingThing(dyed, [
      ...view.front(-9, ringPart("body", dyed[1], trueHoop(15, 0, 0, 84))),
      ...view.front(0, ["body", dyed[2], several(12, spoke)]),
      ...view.front(
        6,
        ringPart("body", dyed[0], trueHoop(15, 0, 0, 83)),
        ringPart("patch", "#565c68", trueHoop(4, 0, 0, 91)),
      ),
      ...view.slab(dyed, trueOval(0, 0, 20), 0, 16),
      ...view.slab(materialTones("iron"), trueOval(0, 0, 10), 16, 24),
    ]);
  });
}
