// Things that are put out for a feast day.

function jackOLantern(at) {
  const dyed = ["#e8842c", "#b8541c", "#f7b458"];
  paintThing(at, () => {
    const cuts = [
      "-58,-2 -38,-34 -18,-2",
      "14,-2 36,-34 54,-2",
      "-11,16 -2,0 7,16",
      "-64,16 -40,28 -34,38 -24,31 16,31 26,38 34,27 60,16 44,46 14,59 8,48 -8,48 -14,59 -46,46",
    ];
    const parts = [
      limbPart("body", "#747440", "0,-54,24 2,-72,13 10,-88,11 20,-94,12"),
      ...bodyWith(
        dyed[0],
        symmetric("0,-58 20,-66 40,-62! 68,-56 94,-22 96,24 74,62 48,70! 24,77 0,76"),
        ...bothSides(limbPart("tone", dyed[1], "8,-58,2 26,-10,5 20,76,2", "36,-62,2 70,-4,6 48,70,2")),
        limbPart("blush", dyed[2], "-40,-50,6 -74,-20,18 -80,16,4"),
      ),
      curvedPart("line", "#642c18", "-36,-58 -22,-47 0,-44 22,-47 36,-58"),
      straightPart("mark", "#40201c", ...cuts),
      straightPart(
        "mark",
        "#fcd858",
        "-49,-4 -37,-23 -24,-4",
        "23,-4 36,-23 48,-4",
        "-42,39 -33,43 -22,37 14,37 26,43 42,34 38,44 17,54 11,44 -11,44 -17,54",
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function ribbon(at) {
  const dyed = ["#dc7088", "#a83c60", "#f8c4c8"];
  paintThing(at, () => {
    const parts = [
      curvedPart(
        "body",
        dyed[0],
        "-8,2! -32,34 -40,70 -68,106! -46,102! -40,122! -16,80 -10,42 4,8!",
        "8,2! 34,30 50,62 80,88! 58,90! 58,110! 28,78 14,42 -2,8!",
      ),
      limbPart("blush", dyed[1], "-4,10,14 -18,32,18", "6,10,14 20,30,18"),
      limbPart("blush", dyed[2], "-38,62,8 -16,70,10", "24,62,8 46,54,10"),
      ...tiedBowParts(dyed, [0, 0], 1),
      ...bothSides(limbPart("blush", dyed[2], "40,-34,4 58,-34,14 68,-18,4")),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 26), [0, 0], random(-10, 10)) };
  });
}

function carpStreamer(at) {
  const dyed = ["#d04c40", "#942c34"];
  paintThing(at, () => {
    const [cream, gold] = ["#f8f0e0", "#dcb050"];
    const windsock = ([colour, deep], spot, scale) => {
      const scales = several(15, k => ovalSweep([56 + Math.floor(k / 3) * 17, (k % 3) * 13 - 14], 9, 6, 0, 180));
      const cloth = [
        straightPart("line", "#645448", "0,-12 -16,0 0,12"),
        curvedPart("body", deep, "74,-22! 104,-36! 108,-18!", "48,20! 74,38! 74,20!"),
        ...bodyWith(
          colour,
          "0,-13! 36,-25 90,-24 146,-10 188,-28! 176,0! 188,26! 146,11 90,23 36,24 0,13!",
          limbPart("blush", cream, "20,20,8 80,22,16 140,10,4"),
          ["line", cream, scales],
        ),
        pipingPart("mark", cream, 4, "2,-13 2,13", "38,-23 46,0 38,22"),
        curvedPart("line", deep, "152,-4 178,-16", "152,4 178,16"),
        ["mark", cream, [blotAt([22, -4], 9)]],
        ["mark", "#30303c", [blotAt([22, -4], 4.5)]],
      ];
      const gust = random(6);
      return moved(
        mapped(cloth, ([x, y]) => [x, y + (x / 18) * Math.sin(x / 34 + gust)]),
        spot,
        random(4, 12),
        1,
        scale,
      );
    };
    const parts = [
      limbPart("body", "#b89858", "-18,-44,5 -18,190,7"),
      ["body", gold, [blotAt([-18, -48], 8)]],
      ...windsock(dyed, [0, 0], 1),
      ...windsock(["#4874a8", "#2c4874"], [-3, 78], 0.82),
    ];
    return { rests: "air", dyed, parts };
  });
}

function windChime(at) {
  const dyed = ["#b4d8e4", "#74a4c4", "#f0f8f8"];
  paintThing(at, () => {
    const red = "#d0504c";
    const slip = [
      curvedPart("body", "#f4e4c4", "-14,0! 14,0! 18,46 30,90! 2,96! -10,48"),
      paintedSprig("#5c8c74", [14, 84], -26, 66),
    ];
    const parts = [
      pipingPart("mark", red, 2.2, "0,-46 0,-78 -6,-90 0,-98 6,-90 0,-78"),
      ...bodyWith(
        dyed[0],
        symmetric("0,-48 32,-37 48,-4 44,24 35,36! 0,41"),
        limbPart("blush", dyed[1], "36,-26,4 38,10,16 20,34,4"),
      ),
      ["patch", dyed[1], [ovalSweep([0, 35], 34, 6)]],
      ...blossomPrint(red, dyed[2], pointsOf("-22,8 14,-4 28,16"), 11),
      limbPart("mark", dyed[2], "-12,-38,1 -28,-28,6 -37,-10,1"),
      pipingPart("mark", red, 1.8, "0,32 2,52 6,72"),
      ["body", dyed[1], [blotAt([1, 46], 4, 7)]],
      ...moved(slip, [6, 68], random(-20, -4)),
    ];
    return { rests: "air", dyed, parts };
  });
}
