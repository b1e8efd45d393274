// Books, papers, and what is used to write and paint.

function boundVolume(view, dyed, thick, ...cover) {
  const paper = materialTones("paper");
  return [
    ...view.plinth(dyed, softRect(-88, -62, 88, 62, 3), thick + 4, thick),
    ...view.block([paper[0], paper[0], paper[2]], `-84,3,-58 83,${thick},60`),
    ...view.side(83, ["vein", paper[1], several(4, k => [-56, 58].map(z => [z, lerp(6, thick, k / 4)]))]),
    ...view.plinth(dyed, softRect(-88, -62, 88, 62, 3), 4, 0),
    ...view.top(0, ...cover),
  ];
}

function book(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [view, gilt] = [blockView(18, 17), "#e0b860"];
    const tooling = [
      straightPart("line", gilt, "-76,-50 76,-50 76,42 -76,42 -76,-50"),
      curvedPart("patch", gilt, "-34,-4! -10,-12 0,-26! 10,-12 34,-4! 10,4 0,18! -10,4"),
    ];
    const parts = [
      ...boundVolume(view, dyed, 32, ...tooling),
      ...view.front(
        63,
        curvedPart("body", dyed[1], "-88,0! 88,0! 90,18 88,37! -88,37! -91,18"),
        ringPart(
          "patch",
          gilt,
          ...[-70, -44, 20, 46, 72].map(x => softRect(x - 2, 1, x + 2, 36)),
          softRect(-32, 10, 8, 27),
        ),
      ),
      ...view.top(33, curvedPart("body", "#528474", "84,-16! 104,-12 124,-4! 116,0! 120,8! 102,-1 84,-5!")),
    ];
    return standingThing(dyed, parts, 0);
  });
}

function notebook(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const view = blockView(80, 34);
    const label = [
      ringPart("patch", "#fbf6e8", softRect(-56, -40, -16, 30, 4)),
      straightPart("line", dyed[2], "-42,-32 -42,22", "-30,-32 -30,22"),
    ];
    const coil = k =>
      view.rods("#565c68", 2.4, `${k * 15 - 75},0,50 ${k * 15 - 74},-6,60 ${k * 15 - 73},4,69 ${k * 15 - 72},16,63`);
    return standingThing(
      dyed,
      [
        ...boundVolume(view, dyed, 13, ...label, ringPart("patch", dyed[1], softRect(-88, -52, 88, -46))),
        ...several(11, coil),
      ],
    );
  });
}

function handwritingLines(colour, left, right, top, count, gap) {
  const line = k => traced(36, t => [lerp(left, right - (k % 3) * 9, t), top + k * gap + random(-1.8, 1.8)]);
  return ["line", colour, several(count, line)];
}

function parchment(at) {
  const dyed = ["#ead2a0", "#bc9660", "#f8ecc8"];
  paintThing(at, () => {
    const roll = [
      ...barrelParts(dyed, -68, 66, 14),
      curvedPart("line", "#8a6440", "-68,-13 -72,0 -68,12 -64,0 -68,-6 -69,4"),
    ];
    const parts = [
      curvedPart("body", dyed[0], "-64,-72! 64,-72! 60,-30 63,-6! 57,-2! 63,3! 66,72! -62,72! -66,30 -61,-20"),
      limbPart("blush", dyed[1], "-60,-56,12 60,-56,12", "60,-50,6 62,60,12"),
      handwritingLines("#8a6440", -46, 46, -40, 6, 12),
      dotsPart("#b23c34", [[34, 42]], 11),
      ...moved(roll, [0, -74]),
      ...moved(roll, [3, 74]),
    ];
    return standingThing(dyed, mapped(parts, ([x, y]) => [x * (1 + y / 700) - y * 0.28, y * 0.72 + x * 0.08]));
  });
}

function newspaper(at) {
  const dyed = ["#ece6d6", "#b8b4ac"];
  paintThing(at, () => {
    const view = blockView(8, 38);
    const sheet = (colour, y, angle) =>
      view.top(y, ...moved([ringPart("body", colour, softRect(-96, -70, 96, 70, 3))], [0, 0], angle));
    const column = (x, from, count) => several(count, k => [x, x + random(44, 52)].map(u => [u, from + k * 8.5]));
    return standingThing(dyed, [
      ...sheet(dyed[1], 10, 3),
      ...sheet(dyed[0], 5, -4),
      ...sheet(dyed[0], 0, 0),
      ...view.top(
        0,
        ringPart(
          "mark",
          "#4a4c56",
          ...[[-72, -42], [-36, 16], [22, 72]].map(([from, to]) => softRect(from, -60, to, -45)),
          softRect(-86, -38, 86, -36),
          softRect(-86, -28, 24, -21),
        ),
        ringPart("patch", "#a4b4bc", softRect(-86, -12, 24, 34)),
        straightPart("patch", "#6c7886", "-86,34 -86,20 -58,0 -38,18 -16,6 24,26 24,34"),
        ["line", "#85858a", [...column(34, -26, 11), ...column(-86, 42, 3), ...column(-27, 42, 3)]],
      ),
    ]);
  });
}

function envelope(at) {
  const dyed = materialTones("paper");
  paintThing(at, () => {
    const parts = [
      ringPart("body", dyed[0], softRect(-96, -62, 96, 62, 3)),
      straightPart("line", dyed[1], "-94,60 -22,0", "94,60 22,0"),
      straightPart("tone", dyed[1], "-94,-58 94,-58 4,27"),
      curvedPart("body", dyed[2], "-95,-61! 95,-61! 14,11 0,17 -14,11"),
      ringPart("patch", "#b23c34", blotAt([0, 13], 17, 17, 0.35)),
      ringPart("line", "#7c2830", trueOval(0, 13, 10)),
    ];
    return standingThing(dyed, laidFlat(parts, random(-7, -3), 0.7, dyed[1], 2));
  });
}

function parcel(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const [view, twine] = [blockView(22, 15), "#8a3c34"];
    return standingThing(dyed, [
      ...view.block(dyed, "-80,0,-56 80,76,56"),
      ...view.side(80, straightPart("line", "#7a563a", "-56,2 -26,44 26,44 56,2", "-56,74 -30,38", "56,74 30,38")),
      ...view.front(
        56,
        ringPart("patch", "#fbf6e8", softRect(16, 22, 68, 56)),
        handwritingLines("#6c7886", 22, 62, 32, 2, 12),
        ringPart("patch", "#4c74a4", softRect(-66, 14, -46, 38)),
      ),
      view.rods(twine, 2.8, "0,0,-56 0,0,56! 0,76,56", "-80,0,0 80,0,0! 80,76,0"),
      limbPart(
        "body",
        twine,
        "0,0,3 -22,-24,3 -38,-14,3 0,0,3 30,-26,3 42,-12,3 2,0,3",
        "-40,14,2 -18,4,3 0,0,3 12,14,3 26,22,2",
      ),
    ]);
  });
}

function lyingImplement(dyed, parts) {
  return standingThing(dyed, moved(parts, [0, 0], random(-2.5, -0.5)));
}

function pencil(at) {
  const dyed = ["#e8b53c", "#b8802c", "#f6da84"];
  paintThing(at, () =>
    lyingImplement(dyed, [
      ...barrelParts(["#dc8c88", "#b86468", "#dc8c88"], 92, 106, 8),
      ...barrelParts(materialTones("steel"), 78, 93, 8.6),
      ...barrelParts(dyed, -74, 78, 8.4),
      straightPart("vein", dyed[1], "-72,-3 78,-3", "-72,3 78,3"),
      straightPart("body", "#ecd0a0", "-108,0 -75,-8.4 -71,-5 -75,-3 -70,0 -75,3 -71,5 -75,8.4"),
      straightPart("mark", "#464a54", "-111,0 -97,-3.2 -97,3.2"),
    ]),
  );
}

function crayon(at) {
  const dyed = materialTones("red");
  paintThing(at, () =>
    lyingImplement(dyed, [
      curvedPart("line", dyed[0], "-96,3 -112,14 -70,20 -92,28 -40,27 -56,35 -6,31"),
      ...barrelParts(dyed, -64, 84, 12),
      ...barrelParts([dyed[2], dyed[0], "#f2e8d0"], -52, 72, 12.8),
      ringPart(
        "mark",
        "#464a54",
        ...[-44, -37, 56, 63].map(x => trueHoop(2.6, x, 0, 4, 12.5, 0, 180)),
        trueOval(12, 0, 26, 6),
      ),
      ...barrelParts(dyed, -94, -66, 3, 10),
    ]),
  );
}

function pen(at) {
  const dyed = materialTones("blue");
  paintThing(at, () => {
    const steel = materialTones("steel");
    return lyingImplement(dyed, [
      curvedPart("line", dyed[1], "-108,1 -116,12 -96,18 -92,11 -98,22 -74,21 -70,14 -74,25 -40,24"),
      ...barrelParts(steel, 90, 106, 4),
      ...litRod(dyed, "-90,0,9 -56,0,15 10,0,17 92,0,13"),
      ...barrelParts(steel, 8, 13, 8.8),
      ...barrelParts(steel, -108, -89, 1, 5),
      limbPart("body", steel[0], "34,-10,4 80,-12,3.5 88,-6,4"),
    ]);
  });
}

function fountainPen(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const brass = materialTones("brass");
    return lyingImplement(dyed, [
      ...litRod(dyed, "-46,0,18 0,0,21 40,0,20"),
      ...litRod(dyed, "30,0,23 80,0,23 102,0,17 108,0,6"),
      ...barrelParts(brass, 28, 35, 11.8),
      limbPart("body", brass[0], "48,-4,6 54,-4,3 94,-5,4.5"),
      ...barrelParts(materialTones("iron"), -72, -46, 7, 8.6),
      ...barrelParts(brass, -47, -44, 9.4),
      curvedPart("body", brass[0], "-114,0! -100,-4 -88,-10! -72,-5! -72,5! -88,10! -100,4"),
      straightPart("line", "#363a46", "-112,0 -88,0"),
      dotsPart("#363a46", [[-88, 0]], 1.7),
    ]);
  });
}

function paintbrush(at) {
  const dyed = materialTones("red");
  paintThing(at, () =>
    lyingImplement(dyed, [
      ringPart("patch", "#92b2d0", blotAt([-104, 9], 26, 7, 0.7)),
      ...litRod(dyed, "-40,0,12 -10,0,14 60,0,9 116,0,4"),
      ...bodyWith(
        "#b08450",
        "-116,5! -100,-5 -82,-10 -66,-6! -66,6! -84,11 -100,9",
        curvedPart("patch", "#324c78", "-120,5 -96,-14! -90,-2! -95,2! -88,14!"),
      ),
      ...barrelParts(materialTones("steel"), -66, -36, 6, 6.8),
    ]),
  );
}

function paintPalette(at) {
  const dyed = materialTones("pine");
  paintThing(at, () => {
    const colours = ["#f8f4ea", "#ecc040", "#dc7838", "#c2483c", "#4c74a4", "#528474"];
    const spots = pointsOf("-58,40 -78,8 -64,-26 -30,-46 10,-52 50,-42");
    const parts = [
      curvedPart("body", dyed[0], "-104,6 -80,-46 -10,-72 62,-62 102,-22 98,12 72,18 52,28 62,48 42,68 -20,72 -78,54"),
      ringPart("patch", "#603a2a", trueOval(58, -6, 12, 10)),
      ringPart("blush", colours[5], blotAt([-6, -8], 24, 12, 0.8)),
      ringPart("blush", colours[1], blotAt([-26, 4], 18, 12, 0.8)),
      ...colours.map((colour, k) => ringPart("patch", colour, blotAt(spots[k], 14, 13, 0.6))),
      limbPart("body", "#8a2e30", "4,36,7 50,56,7 118,84,3"),
      limbPart("body", "#aab4bc", "-14,28,6 4,36,7"),
      limbPart("mark", colours[4], "-38,20,1 -24,24,10 -14,28,6"),
    ];
    return standingThing(dyed, laidFlat(parts, -6, 0.68, dyed[1]));
  });
}

function framedPicture(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const view = blockView(16, 5);
    const corners = pointsOf("-88,-68 88,-68 88,68 -88,68 0,-72 0,70");
    return standingThing(dyed, [
      ...view.slab(dyed, softRect(-94, -74, 94, 74), -10, 0),
      ...view.front(
        0,
        ringPart("body", dyed[0], ...corners.map(spot => blotAt(spot, 12, 9, 0.5))),
        ringPart("patch", dyed[1], softRect(-78, -58, 78, 58)),
        ringPart("body", "#c4dbe4", softRect(-72, -52, 72, 52)),
        ringPart("blush", "#f6e2b4", softRect(-62, -16, 62, 6)),
        curvedPart("patch", "#8494b8", "-72,8! -40,-16 -10,2 26,-8 72,10! 72,30! -72,30!"),
        curvedPart("patch", "#9cb068", "-72,24! -20,16 72,22! 72,52! -72,52!"),
        limbPart("patch", "#f6e2b4", "0,18,2 -14,30,6 -6,50,16"),
        limbPart("mark", dyed[1], "38,34,4 38,0,3"),
        ringPart("patch", "#4c7850", blotAt([38, -8], 19, 22, 0.6)),
        straightPart("line", dyed[2], "-86,58 -86,-66 78,-66"),
      ),
    ]);
  });
}

function scissors(at) {
  const dyed = materialTones("brass");
  paintThing(at, () => {
    const [steel, gape] = [materialTones("steel"), random(12, 16)];
    const half = colour => [
      curvedPart("body", colour, "-124,0! -70,-10 -8,-10 20,-3! 18,7! -10,6!"),
      limbPart("body", dyed[0], "16,2,10 38,4,7 58,8,8"),
      ringPart("body", dyed[0], trueHoop(7, 80, 12, 25, 17, -90, 270)),
    ];
    const other = mapped(moved(half(steel[1]), [0, 0], gape), ([x, y]) => [x, -y]);
    const parts = [...other, ...moved(half(steel[0]), [0, 0], gape), dotsPart(dyed[1], [[0, 0]], 4)];
    return standingThing(dyed, laidFlat(parts, -5, 0.7, steel[1], 2));
  });
}

function abacus(at) {
  const dyed = materialTones("walnut");
  paintThing(at, () => {
    const view = blockView(20, 10);
    const row = (colour, k) => {
      const split = Math.floor(random(2, 7));
      return [
        "body",
        colour,
        several(8, bead => trueOval(bead * 13 - 68 + (bead < split ? 0 : 44), k * 24 - 46, 6.6, 9.5)),
      ];
    };
    return standingThing(dyed, [
      ...view.block(dyed, "-90,70,-26 -74,80,26"),
      ...view.block(dyed, "-88,-72,-5 -77,70,5"),
      ...view.front(
        0,
        ["line", dyed[1], several(5, k => [-77, 77].map(x => [x, k * 24 - 46]))],
        ...["#c2483c", "#e0b050", "#528474", "#4c74a4", "#c2483c"].map(row),
      ),
      ...view.block(dyed, "-77,-70,-4 77,-62,4"),
      ...view.block(dyed, "-77,62,-4 77,70,4"),
      ...view.block(dyed, "74,70,-26 90,80,26"),
      ...view.block(dyed, "77,-72,-5 88,70,5"),
    ]);
  });
}

function wastebasket(at) {
  const dyed = materialTones("green");
  paintThing(at, () => {
    const paper = materialTones("paper");
    const crumpled = spot => {
      const ring = several(11, k => onward(spot, k * 33, random(16, 24)));
      return [
        ringPart("body", paper[2], ring),
        ["line", paper[1], [0, 3, 7].map(k => [ring[k], onward(spot, k * 50, 6), ring[k + 3]])],
      ];
    };
    const [lip, foot] = [trueOval(0, 0, 60, 13, 90, 270), trueOval(0, 120, 44, 10, 90, 270)];
    const weave = way => several(13, k => [pointAlong(lip, k / 12), pointAlong(foot, k / 12 + way * 0.25)]);
    const parts = [
      ringPart("body", dyed[1], trueOval(0, 0, 61, 14)),
      ...pointsOf("-24,-4 20,-8").flatMap(crumpled),
      ringPart("body", dyed[0], [...lip, ...foot.toReversed()]),
      limbPart("blush", dyed[1], "46,14,20 34,120,16"),
      ["line", dyed[2], [...weave(1), ...weave(-1)]],
      lathedBand(dyed[1], 7, [1, 61], [119, 45]),
      ...crumpled([68, 114]),
    ];
    return standingThing(dyed, parts, 2);
  });
}
