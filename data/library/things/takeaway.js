// Food and drink from a street counter.

function kebab(at) {
  const dyed = ["#a8623a", "#643628", "#d69c60"];
  paintThing(at, () => {
    const chunk = "-12,-15 8,-17 14,-8 13,14 -4,17 -14,10";
    const grilled = x =>
      moved(
        [...plumpParts(dyed, chunk), limbPart("mark", dyed[1], "-8,-4,1 0,-7,3 8,-11,1", "-7,7,1 1,4,3 9,0,1")],
        [x, 0],
        random(-12, 12),
      );
    const slice = (x, colour) => limbPart("body", colour, `${x + 2},-17,6 ${x - 1},0,10 ${x + 2},17,6`);
    const skewered = () => [
      limbPart("body", "#c9a870", "-104,0,1.5 -80,0,4 124,0,4.5"),
      ...[62, 20, -22, -64].flatMap(grilled),
      slice(41, "#6c9848"),
      slice(-1, "#cc4c38"),
      slice(-43, "#e6be58"),
    ];
    return restingFood(dyed, [
      ...servingPlate(8, 112, 0.44),
      frillPart("#6c9848", "-76,-6 -40,-24 20,-30", 16),
      ...moved(skewered(), [-6, -13], -11, 0.9, 0.92),
      ...moved(skewered(), [4, 17], -9, 0.95),
    ]);
  });
}

function falafel(at) {
  const dyed = ["#a8743c", "#6c4428", "#d4a460"];
  paintThing(at, () => {
    const fritter = spot => [
      ...plumpParts(dyed, blotAt(spot, 27, 24, 0.16)),
      grainsPart(dyed[1], blotAt(spot, 22, 19), 14, 3, 2),
    ];
    const halved = spot => [
      ringPart("body", dyed[1], blotAt(spot, 26, 21)),
      ringPart("patch", "#aab45c", blotAt(spot, 21, 16)),
      grainsPart("#547c40", blotAt(spot, 18, 13), 16, 4, 2),
    ];
    return restingFood(dyed, [
      ...servingPlate(12, 108, 0.42),
      ...pointsOf("-22,-18 30,-16 4,-48 -54,2 -2,6").flatMap(fritter),
      ...halved([50, 14]),
      garnishPart("#547c40", [-32, 34], 24, -90, -40, 50, 100),
      ...citrusWheel("#e6be48", "#f2dc84", [14, 38], 20, 0.5),
    ]);
  });
}

function tempura(at) {
  const dyed = ["#e6b860", "#b87e3a", "#f6e0a4"];
  paintThing(at, () => {
    const batter = "-76,10~ -66,-10~ -24,-20~ 20,-18~ 54,-14~ 56,2~ 20,10~ -24,16~ -62,24~";
    const battered = () => [
      garnishPart("#dc6444", [48, -6], 44, 52, 92),
      curvedPart("vein", "#a03c30", "56,-10 80,-30", "56,-6 88,-5"),
      ...plumpParts(dyed, batter),
      grainsPart(dyed[1], batter, 20, 4, 2),
      grainsPart(dyed[2], batter, 20, 5, 3),
    ];
    return restingFood(dyed, [
      ...servingPlate(16, 108, 0.4),
      garnishPart("#5c8c4c", [-10, 16], 76, -84, -58),
      ...moved(battered(), [-2, -14], -22),
      ...moved(battered(), [12, 20], -8),
    ]);
  });
}

function fortuneCookie(at) {
  const dyed = ["#e2b468", "#b07a3c", "#f6dea4"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...bodyWith("#f8f4ea", "56,6! 92,2 128,10! 122,30! 90,22 54,26!"),
      limbPart("mark", "#c2483c", "86,11,2 116,17,2"),
      curvedPart("body", "#84542c", "-2,-22! 22,22! 0,14 -20,26!"),
      ...plumpParts(dyed, "-8,-52! 34,-46 68,-16 78,20 62,50! 28,26 4,-14!"),
      curvedPart("patch", "#84542c", "73,4! 74,26 62,47! 65,24"),
      ...plumpParts(dyed, "14,-51! 4,-14 -14,24 -48,56! -76,30 -74,-10 -40,-44"),
      curvedPart("line", dyed[1], "-44,-36 -66,-6 -66,26 -48,53"),
      limbPart("tone", dyed[1], "8,-36,1 -2,-8,10 -22,28,3"),
    ]),
  );
}

function softDrink(at) {
  const dyed = ["#c2483c", "#8a2e30", "#e48c72"];
  paintThing(at, () => {
    const lid = materialTones("paper");
    const parts = [
      ...lathedParts(
        dyed,
        "48,0 41,70 33,138",
        limbPart("patch", lid[0], "-41,76,14 -16,82,22 14,62,22 42,54,12"),
        lathedBand(lid[0], 4, [126, 34]),
      ),
      ...lathedParts(lid, "52,-6 53,4"),
      ...lathedParts(lid, "41,-13 44,-6"),
      rodsPart("body", lid[0], 7, "2,-12 8,-56 14,-67 40,-78"),
      rodsPart("mark", dyed[0], 6.5, "3,-19 4,-27", "5,-36 6,-44", "8,-54 11,-62", "20,-70 27,-73"),
    ];
    return restingFood(dyed, parts);
  });
}

function iceCube(at) {
  const dyed = ["#c2dce8", "#86b0cc", "#eef6f6"];
  paintThing(at, () =>
    restingFood(dyed, [
      curvedPart("patch", dyed[0], "-92,50 -60,30 50,26 98,44 84,62 44,68 10,82 -40,72"),
      ...bodyWith(
        dyed[0],
        rounded(pointsOf("-62,-40 -52,-45 2,-62 12,-61 58,-46 64,-38 62,34 56,42 4,68 -6,68 -56,42 -61,34"), true, 2),
        straightPart("patch", dyed[2], "-58,-41 6,-61 60,-42 -2,-18"),
        straightPart("tone", dyed[1], "2,-14 63,-37 61,38 2,67"),
        curvedPart("blush", dyed[1], "-50,34 -14,14 -8,58"),
        curvedPart("blush", dyed[2], "14,14 44,0 48,30 16,46"),
      ),
      limbPart(
        "mark",
        "#fcfcf8",
        "-54,-36,1 -8,-18,5 -3,-6,5 -3,50,1",
        "-49,-22,5 -48,10,1",
        "6,-18,4 52,-36,1",
        "30,62,1 70,54,3",
      ),
      dotsPart("#fcfcf8", pointsOf("-30,6 -22,22 -36,24 30,0"), 2.4),
    ]),
  );
}
