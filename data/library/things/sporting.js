// Things to play with, indoors and out.

function volleyball(at) {
  const dyed = ["#4c74a4"];
  paintThing(at, () => {
    const third = [
      curvedPart("patch", dyed[0], "-2,-28! 32,-24 60,-6 78,18! 80,0 77,-21! 44,-48 6,-55!"),
      curvedPart("line", "#80786c", "0,0 -1,-40 20,-77", "-2,-28 32,-24 60,-6 78,18", "6,-55 44,-48 77,-21"),
    ];
    const parts = [
      ...plumpParts(materialTones("paper"), trueOval(0, 0, 80)),
      ...[10, 130, 250].flatMap(angle => moved(third, [0, 0], angle)),
    ];
    return standingThing(dyed, parts);
  });
}

function americanFootball(at) {
  const dyed = ["#a45c38", "#6c3828", "#d0905c"];
  paintThing(at, () => {
    const hide = "-104,0 -92,-18 -52,-47 0,-57 52,-47 92,-18 104,0 92,18 52,47 0,57 -52,47 -92,18";
    const laces = several(6, k => `${k * 12 - 30},-33 ${k * 12 - 31},-15`);
    const parts = [
      ...plumpParts(dyed, hide, ...bothSides(limbPart("patch", "#f2e8d0", "60,-44,10 68,-8,12 64,24,11"))),
      curvedPart("line", dyed[1], "-102,-2 -52,-19 0,-24 52,-19 102,-2", "-100,6 -50,24 0,30 50,24 100,6"),
      rodsPart("mark", "#f2e8d0", 4, "-38,-22 0,-24 38,-22", ...laces),
    ];
    return standingThing(dyed, moved(parts, [0, 0], -6));
  });
}

function bowling(at) {
  const dyed = ["#44608c", "#2c3858", "#8ca8cc"];
  paintThing(at, () => {
    const side = "0,-92 13,-86 16,-70 10,-46 14,-22 27,14 26,46 15,80! 0,82";
    const skittle = [
      ...plumpParts(materialTones("paper"), symmetric(side)),
      lathedBand("#c2483c", 5, [-50, 11], [-39, 11]),
    ];
    const parts = [
      ...moved(skittle, [-66, -10], 0, 1, 0.9),
      ...moved(skittle, [22, -12], 0, 1, 0.9),
      ...moved(skittle, [-24, 0]),
      ...plumpParts(dyed, trueOval(48, 46, 47)),
      dotsPart("#22242e", pointsOf("44,22 63,26 50,48"), 6),
    ];
    return standingThing(dyed, parts);
  });
}

function hockeyStick(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const stick = [
      ...litRod(materialTones("pine"), "-84,-42,13 -102,-28,19 -102,-6,20 -78,4,19 -20,2,15 120,0,11"),
      ...litRod(dyed, "44,1,14 122,0,13"),
      [
        "line",
        dyed[2],
        several(7, k => [
          [50 + k * 10, -5],
          [55 + k * 10, 6],
        ]),
      ],
      rodsPart("patch", "#c2483c", 16, "-36,3 -22,2", "-16,2 -11,2"),
    ];
    const parts = [
      ...laidFlat(stick, -14, 0.85, "#7a5434", 3),
      ...plumpParts(materialTones("paper"), trueOval(-30, 38, 14)),
    ];
    return standingThing(dyed, parts);
  });
}

function pingPong(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const wood = materialTones("pine");
    const paddle = [
      curvedPart("body", wood[0], "-96,0 -76,-46 -26,-58 20,-38 48,-12! 48,12! 20,38 -26,58 -76,46"),
      ...plumpParts(dyed, "-94,0 -75,-44 -26,-56 20,-36! 20,36! -26,56 -75,44"),
      ...litRod(wood, "24,0,20 66,0,21 108,0,28"),
      straightPart("line", "#603a2a", "28,0 106,0"),
    ];
    const parts = [
      ...laidFlat(paddle, 18, 0.72, wood[1], 5),
      ...plumpParts(materialTones("paper"), trueOval(62, -26, 16)),
    ];
    return standingThing(dyed, parts);
  });
}

function divingMask(at) {
  const dyed = ["#3c7c94", "#2c4c64", "#84b8c4"];
  paintThing(at, () => {
    const rim = "0,-36 56,-36 76,-16 72,20 44,36 18,24 0,2 -18,24 -44,36 -72,20 -76,-16 -56,-36";
    const parts = [
      rodsPart("body", "#3c3c44", 11, "-70,-10 -66,-46 0,-64 70,-50 80,-10"),
      ...litRod(["#e8b444", "#b4802c", "#f6dc90"], "18,54,12 60,60,13 94,42,14 102,-10,13 104,-96,13"),
      rodsPart("body", "#c2483c", 15, "104,-84 104,-100"),
      ringPart("body", dyed[1], softRect(2, 44, 26, 62, 7), softRect(72, -18, 112, -8, 3)),
      curvedPart("body", dyed[1], "0,-8 18,28 0,34 -18,28"),
      ...moved([curvedPart("body", dyed[1], rim)], [6, -7]),
      curvedPart("body", dyed[0], rim),
      curvedPart("patch", "#cce4e8", "0,-27 52,-27 67,-12 63,15 44,27 24,17 0,-8 -24,17 -44,27 -63,15 -67,-12 -52,-27"),
      limbPart("mark", "#fcfcf8", "-54,10,2 -36,-20,7", "-40,14,1 -24,-12,3", "34,10,2 50,-18,6"),
    ];
    return standingThing(dyed, parts);
  });
}

function dartboard(at) {
  const dyed = ["#c2483c"];
  paintThing(at, () => {
    const beds = (first, from, to) =>
      several(10, k =>
        trueHoop(to - from, 0, 0, (from + to) / 2, (from + to) / 2, first + k * 36, first + k * 36 + 18),
      );
    const face = [
      ringPart("body", "#3c3c44", trueOval(0, 0, 92)),
      ["patch", "#eedcb4", beds(9, 8, 76)],
      ["patch", dyed[0], [...beds(27, 70, 78), ...beds(27, 41, 49)]],
      ["patch", "#4c8c64", [...beds(9, 70, 78), ...beds(9, 41, 49), trueOval(0, 0, 12)]],
      dotsPart(dyed[0], [[0, 0]], 6),
    ];
    const parts = [
      ringPart("body", "#7a5434", trueOval(11, 0, 83, 92)),
      ...mapped(face, ([x, y]) => [x * 0.9, y]),
      limbPart("body", "#cfa24a", "0,0,1.5 -14,-7,3 -28,-14,8 -46,-23,4 -76,-38,3"),
      straightPart("body", "#5c8cc4", "-58,-29 -74,-54 -94,-58 -86,-43 -102,-36 -84,-24"),
    ];
    return standingThing(dyed, parts);
  });
}

function yoyo(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const parts = [
      ringPart("body", dyed[1], trueOval(30, -4, 52, 60)),
      ringPart("body", dyed[0], trueOval(23, -3, 52, 60)),
      ringPart("body", "#4c2c2c", trueOval(13, -1, 49, 57)),
      rodsPart("body", "#d4c098", 3.2, "24,-56 54,-34 64,10 72,46 104,54 124,42 140,48 128,58 112,50"),
      ringPart("body", dyed[1], trueOval(3, 0, 52, 61)),
      ...plumpParts(dyed, trueOval(-6, 1, 52, 61)),
      ringPart("patch", "#f2e8d0", trueHoop(5, -9, 1, 35, 42)),
      ringPart(
        "patch",
        "#f0d890",
        several(10, k => onward([-10, 1], k * 36, k % 2 ? 9 : 22)),
      ),
    ];
    return standingThing(dyed, parts);
  });
}

function gameController(at) {
  const dyed = ["#c8c4bc", "#8c8a90", "#eeeae0"];
  paintThing(at, () => {
    const dark = "#3c3c44";
    const buttons = [
      ["#c2483c", 70, -12],
      ["#e6be58", 55, 3],
      ["#528474", 40, -12],
      ["#4c74a4", 55, -27],
    ];
    const pad = [
      ...bothSides(ringPart("body", dyed[1], softRect(38, -56, 74, -40, 6))),
      ...plumpParts(dyed, symmetric("0,-42 58,-47 86,-28 102,36 92,62 70,56 46,32 0,30")),
      ringPart("patch", dark, softRect(-73, -18, -37, -6, 2), softRect(-61, -30, -49, 6, 2)),
      ...buttons.map(([colour, x, y]) => ringPart("patch", colour, trueOval(x, y, 7.5))),
      ...bothSides(
        ringPart("patch", dark, trueOval(25, 14, 12), softRect(5, -22, 17, -17, 2)),
        ringPart("patch", dyed[1], trueOval(25, 11, 8)),
      ),
    ];
    const lead = rodsPart("body", dark, 3.4, "-4,-28 -6,-54 22,-66 54,-62 78,-74");
    return standingThing(dyed, [lead, ...laidFlat(pad, -9, 0.78, dyed[1], 10)]);
  });
}
