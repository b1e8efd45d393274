// Vegetables, nuts and the fruit of warm countries.

function melon(at) {
  const dyed = ["#c4c47c", "#8c9c58", "#ece4b4"];
  paintThing(at, () => {
    const ribs = [-58, -24, 18, 54].map(x => `-8,-56,1 ${x * 0.8},-34,4 ${x * 1.1},8,5 ${x * 0.7},62,2`);
    const net = strewnIn(blotAt([0, 0], 66, 60), 90).map(spot => arcFrom(spot, random(360), 13, 120, 4));
    return restingFood(dyed, [
      ...plumpParts(dyed, blotAt([0, 0], 76, 70, 0.04), ["vein", "#f8f0d4", net], limbPart("tone", "#5f8450", ...ribs)),
      limbPart("body", "#7a6c3c", "-8,-55,9 -10,-70,6 -2,-80,6"),
      ...bodyWith(
        "#f4a050",
        "-22,26! 6,32! 28,46 62,48 88,30! 114,18! 100,62 50,88 -2,70",
        limbPart("blush", "#e07830", "8,34,6 46,52,14 88,34,6"),
        limbPart("patch", "#d8dc94", "-22,26,10 -2,68,18 50,86,20 98,60,18 114,18,10"),
        limbPart("patch", "#5f8450", "-23,26,4 -3,70,7 50,88,8 101,62,7 115,18,4"),
      ),
      grainsPart("#f8f0d4", "22,42 46,46 76,38 62,52 36,52", 9, 8, 3.5),
    ]);
  });
}

function mango(at) {
  const dyed = ["#f2a838", "#d8503c", "#f8d468"];
  paintThing(at, () =>
    restingFood(dyed, [
      ...leafParts([-84, -46], random(52, 62), 128, 15, { bend: 50 }),
      ...bodyWith(
        dyed[0],
        "-76,-26 -48,-54 4,-54 56,-28 84,6 90,30 70,48 14,58 -46,48 -78,14",
        curvedPart("blush", dyed[1], "-80,-24 -46,-58 14,-54 22,-22 -26,4 -72,16"),
        limbPart("blush", "#9cac48", "88,8,8 64,38,28 -6,56,8"),
        limbPart("blush", dyed[2], "-14,18,4 26,6,22 54,0,4"),
        limbPart("mark", "#fbeee6", "-58,-26,1 -42,-38,5 -20,-42,1"),
      ),
      grainsPart(dyed[2], "-60,-20 0,-40 20,0 -50,24", 22, 2.4, 1.8),
      limbPart("body", "#6a4a30", "-70,-29,8 -82,-40,5 -88,-52,6"),
    ]),
  );
}

function kiwi(at) {
  const dyed = ["#8cb83c", "#c8dc74"];
  paintThing(at, () => {
    const [skin, husk] = [blotAt([-38, -10], 70, 52, 0.04), ["#9c7848", "#6c5030", "#c4a470"]];
    const rays = several(30, k => [onward([0, 0], k * 12, 16), onward([0, 0], k * 12, random(34, 43))]);
    const seeds = several(30, k => flickAt(onward([0, 0], k * 12 + 6, k % 2 ? 21 : 27), k * 12 + 6, 6, 2.8));
    const cut = [
      ["body", husk[1], [blotAt([-9, 0], 54, 50, 0)]],
      ["body", dyed[0], [blotAt([0, 0], 47, 48, 0)]],
      ["blush", dyed[1], [blotAt([0, 0], 24)]],
      ["vein", dyed[1], rays],
      ["patch", "#f4f0c8", [blotAt([0, 0], 12, 15, 0.4)]],
      ["mark", "#2b2622", seeds],
    ];
    return restingFood(dyed, [
      ...plumpParts(husk, skin, furPart(husk[1], skin, 90, 70, 5)),
      ...moved(cut, [44, 8], 12),
    ]);
  });
}

function olive(at) {
  const dyed = ["#98a440", "#5f7030", "#d4d888"];
  paintThing(at, () => {
    const twig = curveOf("-92,34 -56,-8 0,-30 56,-30", false);
    const greys = ["#88a07c", "#48644c", "#64846c"];
    const glint = limbPart("mark", "#f8f4ea", "-8,-22,1 -14,-10,4 -15,2,1");
    const drupe = plumpParts(dyed, "0,-34 21,-20 24,8 12,30 0,36 -15,27 -24,4 -19,-22", glint);
    const blades = [[0.2, 6], [0.42, 26], [0.68, 44], [0.98, 76], [0.88, 124], [0.1, 96]];
    return restingFood(dyed, [
      ...blades.flatMap(([t, way]) => leafParts(pointAlong(twig, t), way, random(62, 74), 8.5, { bend: 14 }, greys)),
      stemPart(twig, 6, 3, "#7a6848"),
      limbPart("body", "#7a6848", "-28,-22,3 -24,-12,3 -16,-4,3"),
      ...moved(drupe, [10, 18], -50, 1, 1.15),
    ]);
  });
}

function coconut(at) {
  const dyed = ["#8c5c38", "#54341f", "#b88c5c"];
  paintThing(at, () => {
    const husk = "-44,-82~ 4,-62~ 24,-14~ 6,36~ -44,52~ -92,30~ -106,-18~ -86,-64~";
    const half = [
      ...plumpParts(dyed, "-58,0! 0,-20 58,0! 48,32~ 0,54~ -48,32", furPart(dyed[2], "-44,22 44,22 0,44", 30, 180, 11)),
      ["body", dyed[1], [blotAt([0, 0], 59, 31, 0.12)]],
      ["body", "#fbf8f0", [blotAt([0, -1], 53, 26, 0.08)]],
      ["patch", "#d3d0cc", [blotAt([0, 0], 40, 17)]],
      ["blush", "#fbf8f0", [blotAt([12, 6], 24, 8)]],
    ];
    return restingFood(dyed, [
      ...plumpParts(dyed, husk, furPart(dyed[1], husk, 70, 160, 20), furPart(dyed[2], husk, 50, 165, 18)),
      morselsPart("mark", dyed[1], "-70,-50 -54,-61 -52,-43", 5.5),
      ...moved(half, [46, 16], -14),
    ]);
  });
}

function potato(at) {
  const dyed = ["#cfa468", "#98703f", "#ecd4a0"];
  paintThing(at, () => {
    const skin = "-92,6 -76,-34 -32,-48 8,-50 56,-54 90,-24 90,20 54,48 4,50 -52,54 -82,38";
    const buds = pointsOf("-54,-10 -6,-28 50,-22 24,18 -34,30 70,10");
    return restingFood(dyed, [
      ...plumpParts(dyed, skin, morselsPart("blush", dyed[1], buds, 9, 5), grainsPart(dyed[1], skin, 44, 2.6, 1.8)),
      morselsPart("mark", "#6a4a30", buds, 2.6, 1.8),
      ["vein", "#6a4a30", buds.map(([x, y]) => arcFrom([x - 8, y - 2], 50, 17, 80, 5))],
    ]);
  });
}

function sweetPotato(at) {
  const dyed = ["#b05860", "#783450", "#d89488"];
  paintThing(at, () => {
    const skin = "-122,16! -92,0 -56,-30 -4,-42 48,-38 86,-24 118,-30! 92,-8 58,22 2,38 -52,36 -94,18";
    return restingFood(dyed, [
      ...plumpParts(dyed, skin, furPart(dyed[1], "-70,0 0,-34 66,-26 0,22", 22, 172, 11)),
      morselsPart("mark", dyed[1], "-50,2 6,-18 52,-14", 2.6),
      ...slabParts(dyed[1], "#f09c48", blotAt([62, 22], 36, 18), 13, ["blush", "#f8c880", [blotAt([60, 21], 18, 8)]]),
    ]);
  });
}

function corn(at) {
  const dyed = ["#f4c83c", "#d0942c", "#fbe890"];
  paintThing(at, () => {
    const girth = x => 27 * Math.sqrt(1 - (Math.max(x + 20, 0) / 126) ** 2.6);
    const kernel = (x, row) => blotAt([x, row * girth(x)], 4.6, girth(x) * (0.2 - 0.08 * Math.abs(row)));
    const kernels = rows => rows.flatMap(row => several(16, k => kernel(k * 10.4 - 58, row)));
    const husks = ["#a4bc68", "#5c844c", "#80a458"];
    const parts = [
      ...leafParts([-86, 0], 58, 156, 17, { bend: 34 }, husks),
      limbPart("body", husks[0], "-112,2,17 -76,0,22"),
      curvedPart("body", dyed[1], "-80,0 -60,-25 0,-28 60,-24 96,-12 104,0 96,12 60,24 0,28 -60,25"),
      ["patch", dyed[0], kernels([-0.82, 0, 0.44, 0.82])],
      ["patch", dyed[2], kernels([-0.44])],
      ...leafParts([-90, 2], 76, 104, 15, { bend: -34 }, husks),
      ...leafParts([-90, 0], 116, 176, 18, { bend: -26 }, husks),
    ];
    return restingFood(dyed, moved(parts, [0, 0], -10));
  });
}

function bellPepper(at) {
  const dyed = ["#dc3c2c", "#9c2028", "#f48860"];
  paintThing(at, () =>
    restingFood(dyed, [
      curvedPart("body", dyed[1], "-44,-44 -22,-68 6,-64 32,-68 52,-44 0,0"),
      ...plumpParts(dyed, "0,-46 36,-60 64,-38 62,12 48,58 28,66 4,40"),
      ...plumpParts(dyed, "-2,-46 -38,-60 -64,-36 -60,14 -48,58 -28,66 -4,40"),
      ...plumpParts(dyed, "-4,-44 24,-42 34,-12 26,40 14,68 -8,70 -24,42 -36,-10 -28,-40"),
      limbPart("mark", "#fbeee6", "-14,-30,1 -21,-14,6 -17,16,1", "-44,-46,1 -53,-32,4 -52,-12,1"),
      ["body", "#3f7040", [crimpedOval([0, -52], 21, 9, 6, 0.25)]],
      limbPart("body", "#6c9c48", `0,-52,15 0,-72,10 ${random(12, 20)},-90,12`),
    ]),
  );
}

function cucumber(at) {
  const dyed = ["#4a8444", "#27543a", "#9cbc64"];
  paintThing(at, () => {
    const skin = "-112,6 -98,-16 -40,-28 30,-36 90,-54 112,-44 106,-20 44,6 -30,20 -94,26";
    const stripes = [-8, 3].map(by => `-106,${8 + by / 2},3 -36,${by - 4},4 36,${by - 15},3 98,${by / 2 - 38},0`);
    const slice = ([x, y]) => [
      ...slabParts(dyed[1], dyed[0], blotAt([x, y], 27, 15, 0), 6),
      ["patch", "#e4eec0", [blotAt([x, y], 24, 12.5, 0)]],
      ["tone", "#bcd48c", [blotAt([x, y], 14, 7)]],
      morselsPart("mark", "#f8f4ea", several(7, k => dishOval([x, y], 9, 4.5)[k * 6]), 2.2, 1.3),
    ];
    return restingFood(dyed, [
      limbPart("body", "#7c8c48", "106,-40,9 122,-48,6"),
      ...plumpParts(dyed, skin, limbPart("tone", dyed[2], ...stripes), grainsPart(dyed[1], skin, 34, 3, 2.4)),
      ...slice([80, 4]),
      ...slice([42, 18]),
    ]);
  });
}

function lettuce(at) {
  const dyed = ["#94c058", "#548c48", "#d4e494"];
  paintThing(at, () => {
    const blade = (root, way, long, wide, bend, colour) => {
      const shape = bladeOf(root, way, long, wide, { bend, belly: 1.3, point: 0.5, ruffle: 0.24 });
      const ribs = several(8, k => traced(5, t => shape.at(0.15 + (k >> 1) * 0.15 + 0.22 * t, (-1) ** k * t * 0.75)));
      return [
        ["body", colour, [shape.ring]],
        ["vein", colour === dyed[2] ? dyed[0] : dyed[2], ribs],
        ["tone", "#eef2c8", [bandAlong(shape.rib.slice(0, -3), t => 9 * (1 - t))]],
      ];
    };
    return restingFood(dyed, [
      ...[-1, 1].flatMap(way => blade([0, 44], way * 18, 124, 42, way * 14, dyed[1])),
      ...[-1, 1].flatMap(way => blade([0, 48], way * 48, 112, 38, way * 22, dyed[1])),
      ...plumpParts([dyed[2], dyed[0], "#eef2c8"], blotAt([0, -10], 50, 50, 0.15)),
      ...blade([8, 50], 34, 98, 30, -56, dyed[2]),
      ...blade([-4, 52], -44, 96, 33, 52, dyed[0]),
      ...blade([0, 54], 76, 92, 28, -34, dyed[0]),
      ...blade([2, 56], -82, 90, 22, 18, dyed[0]),
    ]);
  });
}

function broccoli(at) {
  const dyed = ["#4f8c4c", "#2c5c44", "#8cb868"];
  paintThing(at, () => {
    const floret = ([x, y, wide]) => {
      const edge = crimpedOval([x, y], wide, wide * 0.8, 11, 0.13);
      const buds = dyed.slice(1).map(colour => morselsPart("mark", colour, strewnIn(edge, 10), 1.3));
      return plumpParts(dyed, edge, ...buds);
    };
    const parts = [
      ...pointsOf("-34,-58,34 28,-60,36").flatMap(floret),
      ...bodyWith(
        "#b4cc7c",
        "-19,74! -17,40 -30,14 -62,-14! -46,-22! -14,8! -12,-34! 10,-34! 12,6! 44,-24! 60,-14! 28,18 18,42 20,74! 0,79",
        limbPart("blush", dyed[2], "44,-8,6 14,28,12 14,74,10"),
        curvedPart("vein", dyed[0], "-14,8 -7,30 -6,58", "12,6 6,26 6,46"),
      ),
      ...pointsOf("-60,-26,29 60,-26,29 -20,-30,28 22,-32,27").flatMap(floret),
    ];
    return restingFood(dyed, moved(parts, [0, 0], random(-59, -55)));
  });
}

function peanuts(at) {
  const dyed = ["#dcb87c", "#a87c48", "#f2e0b4"];
  paintThing(at, () => {
    const husk = () => {
      const edge = "-66,2 -54,-22 -28,-24 -2,-15 26,-25 54,-22 68,-4! 56,20 28,25 0,16 -26,25 -54,22";
      const ridges = [-15, -5, 5, 15].map(y => `-62,${y / 3} -38,${y * 1.15} 0,${y * 0.7} 38,${y * 1.15} 63,${y / 3}`);
      const pits = [-11, 0, 11].flatMap(y => [-50, -39, -28, -16, 16, 28, 39, 50].map(x => [x + random(-2, 2), y]));
      return plumpParts(dyed, edge, curvedPart("vein", dyed[1], ...ridges), morselsPart("mark", dyed[1], pits, 2, 1.2));
    };
    const kernel = middle => plumpParts(["#b8644c", "#84402f", "#dc9c7c"], blotAt(middle, 18, 12));
    return restingFood(dyed, [
      ...moved(husk(), [30, -26], 14),
      ...moved(husk(), [-26, 10], -10),
      ...kernel([62, 24]),
      ...kernel([30, 38]),
    ]);
  });
}

function beans(at) {
  const dyed = ["#9c3438", "#601c2c", "#cc6c60"];
  paintThing(at, () => {
    const one = ([x, y, turn]) => {
      const glint = limbPart("mark", "#f4dcd4", "-27,0,1 -23,-8,3 -15,-10,1");
      const parts = plumpParts(dyed, "0,-10 20,-18 35,-6 30,13 0,21 -30,13 -35,-6 -20,-18", glint);
      return moved([...parts, morselsPart("mark", "#f4dcd4", "0,-7", 6, 2.2)], [x, y], turn + random(-8, 8));
    };
    return restingFood(dyed, pointsOf("-28,-24,-16 38,-20,22 -62,10,18 4,4,-8 66,16,-20 -10,38,6").flatMap(one));
  });
}

function chestnut(at) {
  const dyed = ["#8c4828", "#54281c", "#c47c44"];
  paintThing(at, () => {
    const grain = [-50, -28, -6, 18, 42].map(x => `4,-60 ${x * 0.8},-26 ${x * 1.15},20`);
    const parts = plumpParts(
      dyed,
      "6,-68! 24,-52 60,-28 72,14 54,50 0,60 -54,50 -72,12 -56,-30 -16,-52",
      curvedPart("vein", dyed[1], ...grain),
      curvedPart("patch", "#d8b884", "-76,20 -40,26 0,32 40,26 76,18 56,62 -56,62"),
      grainsPart("#a88050", "-50,36 50,36 0,56", 24, 4, 1.6),
      limbPart("mark", "#f4e0c8", "-20,-38,1 -40,-20,7 -50,2,1"),
    );
    return restingFood(dyed, moved([...parts, garnishPart("#d8b884", [5, -63], 13, -18, 10, 36)], [0, 0], random(8)));
  });
}

function gingerRoot(at) {
  const dyed = ["#d8b47c", "#a47c4c", "#f0dcb0"];
  paintThing(at, () => {
    const knob = ([x, y, turn, long, wide]) => {
      const creases = [-0.5, -0.1, 0.3, 0.62].map(t => dishOval([0, t * long], wide * 0.8, 4, 100, 260));
      const edge = pointsOf(
        "0,-1 0.9,-0.65 0.9,0 1,0.6 0,1 -1,0.6 -0.85,0 -1,-0.6",
      ).map(([u, v]) => [u * wide, v * long]);
      return moved(plumpParts(dyed, edge.join(" "), ["vein", dyed[1], creases]), [x, y], turn);
    };
    return restingFood(dyed, [
      ...pointsOf("-52,-34,-64,22,15 -24,-14,-30,36,24 66,-42,64,24,15 34,-16,32,42,25 84,10,70,30,18").flatMap(knob),
      ...plumpParts(
        dyed,
        "-92,0! -60,-8 -34,-12 -6,-4 24,-12 58,-2 88,18 90,38 66,40 36,34 0,42 -36,36 -62,42 -90,40!",
        ["vein", dyed[1], [-68, -50, -26, -2, 20, 44, 66].map(x => arcFrom([x, 0], 165, 36, 36))],
      ),
      ["body", "#f4dc78", [blotAt([-91, 20], 11, 21)]],
    ]);
  });
}

function peaPod(at) {
  const dyed = ["#7cb04c", "#3f7840", "#c4dc84"];
  paintThing(at, () => {
    const pea = ([x, y, wide]) => plumpParts([dyed[2], dyed[0], "#eef4c4"], blotAt([x, y], wide, wide, 0.04));
    return restingFood(dyed, [
      curvedPart("line", dyed[1], "-108,-28 -100,-50 -82,-54 -80,-42 -90,-46 -78,-66 -58,-64"),
      curvedPart("body", dyed[0], "-92,-14! -50,-28 10,-28 70,-30 112,-36! 76,10 0,26 -64,16"),
      curvedPart("patch", dyed[1], "-84,-12! -46,-21 10,-21 68,-23 102,-30! 66,8 0,18 -58,10"),
      ...pointsOf("-60,-7,12 74,-16,11 -34,-4,15 49,-8,14 -5,-3,15 23,-4,15").flatMap(pea),
      ...plumpParts(dyed, "-92,-14! -56,4 0,10 60,0 112,-36! 84,12 10,34 -60,22"),
      limbPart("body", dyed[0], "-88,-12,9 -104,-22,5 -116,-38,5"),
      garnishPart(dyed[1], [-97, -17], 28, 64, 110, 156),
      ...pea([84, 28, 13]),
    ]);
  });
}

function egg(at) {
  const dyed = ["#e8c098", "#c08c64", "#f8e8d0"];
  paintThing(at, () => {
    const edge = dishOval([0, 0], 1, 1).map(([u, v]) => [u * 84, v * 62 * (1 - 0.16 * u)]);
    const parts = plumpParts(dyed, edge, morselsPart("mark", dyed[1], strewnIn(blotAt([-10, 4], 62, 46), 34), 1.2));
    return restingFood(dyed, moved(parts, [0, 0], random(-8, 4)));
  });
}
