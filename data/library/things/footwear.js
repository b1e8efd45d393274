// Shoes and boots. Each points to the right, and stands on y = 0.

function crossedLacesParts(colour, eyelet, row, count) {
  // `row` runs through the near eyelets, from the ankle to the toe.
  const path = curveOf(row, false);
  const holes = traced(count - 1, t => pointAlong(path, t));
  const [x, y] = holes[0];
  const bow = curveOf("8,-9 -8,-22 -20,-16 -8,-9 8,-9 24,-22 32,-12 20,-7 8,-9 -6,4 -12,24", false);
  return [
    dotsPart(eyelet, holes, 2.6),
    pipingPart("mark", colour, 2.8, ...holes.map(hole => arcFrom(hole, 42, 15, 20, 4))),
    pipingPart("mark", colour, 2.2, bow.map(([u, v]) => [x + u, y + v])),
  ];
}

function shoe(at) {
  const dyed = ["#a8622f", "#6e3820", "#e0a468"];
  paintThing(at, () => {
    const dark = "#40291f";
    const punched = ["66,-38 56,-24 54,-10", "-94,-54 -70,-44 -56,-22", "6,-56 -8,-36 -34,-21"];
    const parts = [
      curvedPart("body", dark, "-97,-19! -46,-17! -47,0! -94,0!"),
      curvedPart("body", dark, "-93,-72! -68,-80 -40,-82 -22,-82! -30,-58 -70,-56"),
      ...bodyWith(
        dyed[0],
        "-96,-18! -101,-44 -93,-72! -68,-63 -42,-68 -22,-86! 10,-63 44,-46 82,-38 102,-26 103,-10! 50,-5 0,-11 -44,-18",
        curvedPart("patch", dyed[1], "72,-44! 110,-36! 110,-4! 59,-2! 62,-24", "-104,-62! -68,-50 -50,-16! -104,-14!"),
        limbPart("blush", dyed[2], "8,-48,2 34,-36,14 52,-34,4", "72,-32,4 84,-30,10 96,-23,2"),
      ),
      curvedPart("line", dyed[1], "14,-60 -2,-33 -28,-17"),
      dotsPart(dark, punched.flatMap(row => evenly(curveOf(row, false), 5.5)), 1.1),
      limbPart("body", dark, "-99,-18,5 -44,-16,5 0,-9,6 50,-3,6 107,-9,6"),
      ...crossedLacesParts(dark, dark, "-27,-70 0,-55", 4),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function runningShoe(at) {
  const dyed = ["#5088b4", "#315880", "#a8c8dc"];
  paintThing(at, () => {
    const cream = "#f5efe0";
    const parts = [
      curvedPart("body", "#3c4050", "-92,-86! -66,-84 -36,-88! -30,-60 -76,-58"),
      limbPart("body", dyed[2], "-4,-62,18 -22,-84,20 -32,-98,12"),
      ...bodyWith(
        dyed[0],
        "-98,-22! -101,-52 -93,-90! -80,-84 -62,-68 -42,-72 -28,-86! 10,-64 48,-48 86,-41 103,-28 102,-16! 40,-10",
        curvedPart(
          "patch",
          dyed[1],
          "-106,-62! -76,-52 -58,-16! -104,-16!",
          "78,-46! 110,-36! 106,-12! 44,-10! 54,-28 76,-32",
        ),
        limbPart("patch", "#e8983c", "-98,-80,16 -82,-78,12 -72,-74,2"),
        pipingPart("patch", cream, 7, "-22,-62 -46,-22", "-6,-54 -26,-18"),
      ),
      curvedPart("body", "#b8844c", "-101,-9! 0,-8 70,-9 106,-22! 100,-10 62,0 0,-1 -94,0!"),
      curvedPart("body", cream, "-101,-30! -50,-25 10,-18 66,-18 105,-28! 104,-18 62,-6 0,-6 -104,-7!"),
      curvedPart("vein", dyed[1], "-100,-18 -50,-15 0,-11"),
      ...crossedLacesParts(cream, dyed[1], "-28,-72 0,-58 28,-46", 6),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function hikingBoot(at) {
  const dyed = ["#b07c44", "#74492a", "#dcb47c"];
  paintThing(at, () => {
    const dark = "#43342c";
    const lugs = [-90, -72, -54, 0, 20, 40, 60, 80].map(x => `${x - 6},-9 ${x + 8},-9 ${x + 6},1 ${x - 5},1`);
    const parts = [
      pipingPart("body", dyed[1], 5, "-86,-118 -101,-144 -92,-148 -84,-132"),
      curvedPart("body", dyed[1], "-40,-130! -28,-154 -8,-154 -2,-120 24,-76! -20,-80!"),
      ...bodyWith(
        dyed[0],
        "-95,-22! -99,-54 -88,-96 -91,-134! -54,-132 -14,-142! -5,-104 18,-78 52,-63 84,-58 100,-42 100,-20! 30,-16",
        limbPart("patch", dark, "-96,-127,18 -56,-123,18 -28,-136,14"),
        curvedPart(
          "patch",
          dyed[1],
          "-104,-78! -68,-64 -50,-18! -100,-18!",
          "72,-66! 108,-52! 106,-16! 56,-14! 60,-40",
        ),
        limbPart("blush", dyed[2], "-62,-104,6 -44,-78,26 0,-46,16 44,-48,4"),
      ),
      curvedPart(
        "line",
        dyed[1],
        "-34,-124 -24,-90 0,-64 32,-52 38,-66",
        "-86,-98 -66,-92 -46,-96",
        "-4,-62 -20,-40 -26,-22",
      ),
      straightPart("body", dark, ...lugs),
      curvedPart("body", dark, "-99,-24! 20,-19 104,-24! 102,-8! 40,-5 -10,-6 -42,-13! -44,-5! -98,-5!"),
      pipingPart("patch", dyed[2], 4, "-99,-24 20,-19 104,-24"),
      ...crossedLacesParts("#c4402f", dark, "-22,-126 -12,-96 6,-74 30,-61", 7),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function flatShoe(at) {
  const dyed = ["#c4504c", "#8c2c38", "#eca090"];
  paintThing(at, () => {
    const parts = [
      curvedPart("body", "#5a3c2c", "-94,-12! -56,-8! -56,0! -92,-1!"),
      ...bodyWith(
        dyed[0],
        "-94,-8! -101,-32 -93,-58! -60,-58 -10,-52 40,-46 78,-35 102,-18 92,-5 44,-1 -10,-5",
        curvedPart("patch", "#e8d0a8", "-89,-54! -50,-54 0,-47 36,-42 48,-33 30,-23 -16,-25 -60,-37"),
        limbPart("blush", "#b08c64", "-84,-51,6 -30,-46,10 36,-38,6"),
        limbPart("blush", dyed[2], "60,-32,4 78,-26,10 92,-18,2"),
      ),
      pipingPart("mark", dyed[1], 2.6, "-92,-56 -60,-37 -16,-25 30,-23 48,-33 38,-44"),
      pipingPart("body", "#5a3c2c", 3.5, "-95,-8 -10,-4 44,0 88,-3 102,-13"),
      ...tiedBowParts([dyed[1], "#5a3c2c"], [52, -35], 0.24, -35),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function highHeeledShoe(at) {
  const dyed = ["#c42c3c", "#841c30", "#f08c84"];
  paintThing(at, () => {
    const parts = [
      curvedPart("body", dyed[1], "-91,-98! -50,-80! -66,-64 -72,-36 -72,0! -79,0! -81,-50"),
      curvedPart("body", "#e4c49c", "-78,-146! -50,-128 -14,-84 20,-54 48,-42! 20,-20 -60,-100"),
      ...bodyWith(
        dyed[0],
        `-90,-92! -92,-120 -78,-146! -58,-116 -24,-78 6,-42 26,-35 48,-43! 76,-27 108,-8! 76,-2 28,-1 4,-14
         -22,-54 -54,-80`,
        limbPart("blush", dyed[1], "-80,-90,6 -24,-58,12 12,-10,14 90,-6,6"),
        limbPart("mark", dyed[2], "48,-33,1 66,-25,5 88,-14,1", "-80,-130,1 -84,-116,5 -80,-102,1"),
      ),
      pipingPart("mark", "#3c2830", 3, "-54,-79 -23,-53 3,-13 28,0 76,-1 108,-7"),
      pipingPart("mark", "#3c2830", 8, "-75.5,-4 -75.5,1"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function footbedParts(top, edge) {
  // A sole, seen from above and to one side.
  const outline = "-100,-26 -84,-44 -40,-46 0,-48 50,-60 90,-54 104,-34 84,-14 44,-6 -4,-12 -46,-10 -84,-10";
  return [...moved([curvedPart("body", edge, outline)], [0, 9]), curvedPart("body", top, outline)];
}

function sandal(at) {
  const dyed = ["#a45c30", "#6c3820"];
  paintThing(at, () => {
    const parts = [
      curvedPart("body", dyed[1], "-99,-18! -50,-6! -50,12! -80,11 -97,2!"),
      ...footbedParts("#e4c494", "#84583a"),
      pipingPart(
        "body",
        dyed[1],
        9,
        "-58,-44 -62,-92",
        "-92,-88 -68,-98 -40,-94 -26,-80",
        "20,-52 26,-66 38,-68",
        "62,-57 68,-64 76,-60",
      ),
      limbPart("body", dyed[0], "-30,-80,8 0,-66,9 36,-60,10 72,-54,8"),
      pipingPart("body", dyed[0], 13, "30,-67 40,-54 36,-28 28,-7", "70,-63 78,-48 74,-28 66,-9"),
      pipingPart("body", dyed[0], 10, "-64,-72 -60,-40 -54,-10"),
      pipingPart("body", dyed[0], 10, "-94,-90 -88,-76 -60,-70 -36,-72 -25,-82"),
      pipingPart("mark", "#e8c060", 2.6, ovalSweep([-54, -70], 7, 8), "-54,-70 -44,-70"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function flipFlop(at) {
  const dyed = ["#4ca8b0", "#2c7080"];
  paintThing(at, () => {
    const parts = [
      ...footbedParts(dyed[0], "#f3ead4"),
      ["blush", dyed[1], [blotAt([-70, -27], 18, 9), blotAt([40, -30], 24, 13)]],
      pipingPart("body", "#d8684c", 5, "66,-40 60,-58"),
      limbPart("body", "#d8684c", "-24,-44,6 -4,-66,11 30,-70,11 62,-58,7"),
      limbPart("body", "#ec8860", "-30,-15,7 -10,-36,13 26,-50,13 63,-58,7"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function balletShoes(at) {
  const dyed = ["#f0b4ac", "#cc8484", "#fce4dc"];
  paintThing(at, () => {
    const slipper = bodyWith(
      dyed[0],
      "-90,-8 -100,-30 -88,-54 -50,-56 0,-52 50,-46 98,-34! 103,-22 100,-8! 50,0 -10,-8 -54,-3",
      curvedPart("patch", "#94585c", "-86,-48 -44,-51 6,-47 36,-38 24,-27 -20,-27 -66,-34"),
      limbPart("blush", dyed[2], "42,-32,6 66,-28,16 94,-24,6", "-88,-28,4 -60,-22,10 -20,-19,2"),
      curvedPart("line", dyed[1], "92,-34 89,-22 92,-8", "-24,-26 -28,-8", "36,-38 48,-44 46,-36 36,-38 46,-28"),
    );
    const parts = [
      limbPart("body", dyed[0], "-14,-100,9 -34,-116,10 -62,-122,3 -92,-104,10 -124,-72,9 -128,-50,3 -146,-34,10"),
      ...moved(slipper, [30, -52], 6),
      ...slipper,
      limbPart("body", dyed[1], "-40,-32,9 -48,-20,10 -66,-4,8 -92,10,3 -120,6,10 -144,16,9"),
      limbPart("body", dyed[1], "-36,-30,9 -28,-16,10 -14,4,8 12,18,3 48,12,10 84,20,9"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function iceSkate(at) {
  const dyed = ["#f5efe4", "#c8c4cc"];
  paintThing(at, () => {
    const [steel, brown] = ["#9cacbc", "#7c5034"];
    const parts = [
      straightPart(
        "body",
        steel,
        "-72,-30 -54,-30 -58,-8 -68,-8",
        "12,-26 28,-24 24,-8 14,-8",
        "62,-28 78,-28 74,-8 64,-8",
      ),
      curvedPart(
        "body",
        steel,
        "-108,-10! 0,-10 76,-12 92,-28! 103,-26! 99,-20! 103,-17! 97,-12! 98,-8! 76,-1 0,1 -104,0!",
      ),
      curvedPart("body", brown, "-84,-56! -42,-50! -44,-29! -80,-29!"),
      ...bodyWith(
        dyed[0],
        `-84,-54! -88,-82 -74,-124 -78,-170! -46,-174 -10,-178! -6,-132 12,-94 46,-70 80,-60 94,-44 88,-31!
         26,-27 -8,-38 -42,-52`,
        limbPart("blush", dyed[1], "-68,-160,6 -66,-110,12 -70,-66,14 -10,-48,14 80,-38,8"),
        curvedPart("patch", "#c4a484", "-76,-169! -46,-176 -12,-177! -42,-166"),
      ),
      curvedPart("line", dyed[1], "-28,-166 -24,-124 -6,-86 26,-60 40,-72", "-84,-98 -58,-82 -46,-54"),
      pipingPart("body", brown, 5, "-85,-54 -42,-51 -8,-37 26,-26 92,-30"),
      ...crossedLacesParts("#b8646c", brown, "-19,-160 -14,-122 4,-88 28,-69", 9),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
