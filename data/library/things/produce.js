// Vegetables, and fruit from the market.

function banana(at) {
  const dyed = ["#f5d240", "#d9a428", "#fbeea4"];
  paintThing(at, () => {
    const brown = "#6a4a2c";
    const parts = [
      ...bodyWith(
        dyed[0],
        "-100,-60! -88,-66! -78,-40 -52,-12 0,4 56,0 96,-16 107,-15! 109,-6! 90,22 42,47 -16,49 -66,24 -88,-14 -90,-38",
        curvedPart("tone", dyed[1], "-86,-34! -58,10 -6,31 52,25 108,-10! 96,30 40,56 -20,56 -76,28"),
        limbPart("blush", dyed[2], "-58,-8,3 0,14,13 66,6,3"),
        limbPart("blush", "#9cb044", "-94,-62,16 -78,-22,18", "88,0,6 106,-10,14"),
      ),
      curvedPart("line", dyed[1], "-84,-32 -58,10 -6,31 52,25 104,-8"),
      curvedPart("vein", brown, "-82,-38 -52,-4 0,12 56,7 102,-13", "-30,25 -6,31 30,30"),
      dotsPart("#a87430", strewnIn("-60,4 0,18 80,8 40,40 -20,42", 22), 1.1),
      curvedPart("body", brown, "-102,-60! -88,-68! -84,-58! -96,-52!", "101,-17! 110,-17 113,-8 104,-1!"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-6, 10)) };
  });
}

function pineapple(at) {
  const dyed = ["#e8ac38", "#a86428", "#f5d060"];
  paintThing(at, () => {
    const skinAt = (turn, y) => {
      const round = constrain(turn, -1.57, 1.57);
      return [Math.sin(round) * 56 * Math.sqrt(1 - (y / 78) ** 4), y + 7 * Math.cos(round)];
    };
    const cells = several(13, row =>
      several(7 - (row % 2), k => [(k - 3 + (row % 2) / 2) * 0.5, row * 10.5 - 63]),
    ).flat();
    const lozenge = ([turn, y]) =>
      rounded(pointsOf("0,-9.4 0.22,0 0,9.4 -0.22,0").map(([u, v]) => skinAt(turn + u, y + v)), true, 1);
    const ripeness = cells.map(([turn, y]) => (y + random(-26, 26) < -44 ? 2 : Number(turn + random(-0.7, 0.7) < 0)));
    const spikes = (colour, y, long, ways) =>
      ways.map(way => {
        const shape = { bend: way * random(0.6, 1.4), belly: 0.55 };
        return ["body", colour, [bladeOf([way / 4, y], way * 0.7, long * random(0.85, 1.1), 6.5, shape).ring]];
      });
    const parts = [
      ["body", dyed[1], [[1.57, -1.57].flatMap(turn => traced(16, t => skinAt(turn, turn * lerp(-47, 47, t))))]],
      ...[dyed[0], dyed[2], "#b0b048"].map((colour, n) => [
        "patch",
        colour,
        cells.filter((_, k) => ripeness[k] === n).map(cell => lozenge(cell)),
      ]),
      ["mark", dyed[1], cells.map(([turn, y]) => flickAt(skinAt(turn, y), turn * 24, 6, 2.2))],
      ...asLeaves([
        ...spikes("#3c7054", -92, 88, [-22, 20, -9, 8, 0]),
        ...spikes("#5c9460", -74, 70, [-42, 40, -22, 24, 4]),
        ...spikes("#86b06c", -62, 46, [-66, 66, -36, 34, -6]),
      ]),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-5, 5)) };
  });
}

function watermelon(at) {
  const dyed = ["#ee5460", "#c83048", "#f8a098"];
  paintThing(at, () => {
    const wedge = reach => [[0, 0], ...ovalAt([0, 0], reach, reach, 146, 214)];
    const side = (from, to) => {
      const [near, far] = [from, to].map(reach => onward([0, 0], 146, reach));
      return [near, onward(near, 72, 24), onward(far, 72, 24), far];
    };
    const pips = [[58, 168], [62, 192], [86, 159], [90, 174], [84, 187], [92, 201], [110, 166], [112, 193]];
    const pip = ([reach, way]) =>
      bladeOf(onward([0, 0], way + random(-3, 3), reach), way + random(-14, 14), 11, 3, { belly: 1.6, point: 0.7 });
    const parts = [
      ["body", "#2f6c40", [wedge(164), side(150, 164)]],
      ["patch", "#9cc468", [wedge(156), side(140, 156)]],
      ["patch", "#f5f2d0", [wedge(149), side(130, 149)]],
      ["body", dyed[1], [side(0, 138)]],
      ["body", dyed[0], [wedge(139)]],
      ["blush", dyed[2], [bandAlong(ovalAt([0, 0], 135, 135, 149, 211), () => 15)]],
      ["blush", dyed[1], [blotAt([2, 46], 14, 26)]],
      furPart(dyed[1], "0,20! 56,104! -56,104!", 36, 180, 6),
      ["mark", "#3a2428", pips.map(place => pip(place).ring)],
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-8, 4)) };
  });
}

function tomato(at) {
  const dyed = ["#e2442c", "#ac2428", "#f58c54"];
  paintThing(at, () => {
    const sepals = [-130, -92, -50, 44, 88, 128, 176].map(
      way => bladeOf([0, 0], way, random(36, 50), 5.5, { bend: random(-60, 60), belly: 0.6 }).ring,
    );
    const parts = [
      ...bodyWith(
        dyed[0],
        "0,-54 22,-58 44,-51 66,-34 76,2 60,42 22,62 -22,62 -60,42 -76,2 -66,-34 -44,-52 -20,-58",
        limbPart("blush", dyed[1], "70,-18,4 50,32,28 -30,56,6", "-24,-38,4 0,-34,14 26,-38,4"),
        limbPart("blush", dyed[2], "-40,-36,6 -52,-8,24 -42,22,5"),
        limbPart("tone", dyed[1], "10,-36,4 26,-24,3 32,-12,0", "-10,-36,4 -22,-20,0"),
        limbPart("mark", "#fdf0e4", "-38,-25,1 -46,-15,7 -49,-3,1"),
      ),
      ...asLeaves(moved([["body", "#4f8442", sepals]], [0, -42], 0, 0.62)),
      limbPart("body", "#6f9c48", `0,-40,10 1,-58,6 ${random(8, 16)},-74,7`),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-12, 12)) };
  });
}

function carrot(at) {
  const dyed = ["#f08428", "#c4541c", "#f8b468"];
  paintThing(at, () => {
    const frond = (way, colour) => {
      const stalk = arcFrom([way / 6, 0], way * 0.5, random(98, 122), way * 1.2);
      const leaflets = several(11, k => {
        const t = 0.46 + 0.1 * (k >> 1);
        const heading = headingAlong(stalk, t) + (k < 10 ? (-1) ** k * 42 : 0);
        return bladeOf(pointAlong(stalk, t), heading, 30 - k, 5.5, { teeth: 4, bite: 0.75 }).ring;
      });
      return asLeaves([stemPart(stalk, 3.6, 1.4, "#8cb050"), ["body", colour, leaflets]]);
    };
    const creases = several(11, k => {
      const [y, way] = [16 + k * 13 + random(-3, 3), (-1) ** k];
      return flickAt([way * (9 - k * 0.7), y], 90, 21 - k * 1.4, 1.7, -30);
    });
    const parts = [
      ...[-30, 28, -10, 10].flatMap((way, k) => frond(way, k < 2 ? "#3f7c48" : "#68a048")),
      ...bodyWith(
        dyed[0],
        "0,-3 19,1 25,22 21,72 13,124 6,158 7,182! -1,162 -11,128 -21,74 -25,22 -19,1",
        limbPart("blush", dyed[1], "17,8,8 13,72,11 4,158,4"),
        limbPart("blush", dyed[2], "-10,12,6 -9,56,8 -3,116,2"),
      ),
      ["mark", dyed[1], creases],
      ["patch", "#8a8c40", [blotAt([0, 0], 9, 4)]],
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(64, 70)) };
  });
}

function beetroot(at) {
  const dyed = ["#982858", "#5c1c44", "#cc6488"];
  paintThing(at, () => {
    const top = way => {
      const stalk = arcFrom([way / 3, -38], way * 0.4, random(50, 66), way * 0.5);
      const greens = [way % 20 ? "#6c9c4c" : "#4c8048", dyed[0], "#3f7048"];
      const shape = { bend: way, ruffle: 0.16, belly: 0.7, point: 0.7 };
      const blade = leafParts(stalk.at(-2), way * 0.9, random(76, 90), 23, shape, greens);
      return [...blade, ...asLeaves([stemPart([...stalk, onward(stalk.at(-1), way, 26)], 6.5, 2, "#b83c64")])];
    };
    const parts = [
      ...[-40, 40, -13, 15].flatMap(way => top(way)),
      ...bodyWith(
        dyed[0],
        "-14,-44! 14,-44! 36,-28 47,2 34,34 11,52 6,74 22,96! 1,77 -7,53 -34,34 -47,2 -36,-28",
        limbPart("blush", dyed[1], "40,-14,4 26,28,22 0,54,6", "-16,-39,9 16,-39,9"),
        limbPart("blush", dyed[2], "-20,-24,5 -30,-4,16 -24,16,3"),
      ),
      curvedPart("vein", dyed[1], "-30,-28 0,-22 26,-27", "-8,-8 20,-9 42,-16", "-38,20 -14,28 6,28", "-14,42 14,42"),
      curvedPart("line", dyed[1], "20,44 32,54 34,66", "-4,60 -14,68 -16,78"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-6, 20)) };
  });
}

function avocado(at) {
  const dyed = ["#a4c050", "#ece8a0"];
  paintThing(at, () => {
    const cut = "0,-82 22,-73 34,-40 53,0 57,38 36,70 0,80 -36,70 -56,38 -52,0 -33,-40 -22,-73";
    const parts = [
      curvedPart("body", "#34502c", "0,-86 32,-76 50,-40 72,2 74,44 46,76 0,84 -38,74 -60,38 -56,0 -37,-40 -25,-76"),
      dotsPart("#64803c", strewnIn("44,-40 68,4 70,44 52,66 62,34 58,0", 22), 1.1),
      curvedPart("body", dyed[0], cut),
      ...moved([curvedPart("blush", dyed[1], cut)], [0, 4], 0, 1, 0.78),
      ["tone", "#b0a450", [blotAt([4, 28], 31, 36)]],
      ...bodyWith(
        "#9c5c34",
        "-2,-10 18,2 26,26 16,51 -3,57 -23,48 -30,24 -21,1",
        limbPart("blush", "#643420", "20,6,3 14,38,17 -18,50,3"),
        limbPart("mark", "#ecc8a0", "-8,3,1 -15,11,6 -18,22,1"),
      ),
      limbPart("body", "#6a4a30", "1,-83,8 2,-91,7"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-26, 18)) };
  });
}

function blueberries(at) {
  const dyed = ["#4c64a4", "#28305c", "#a4b8dc"];
  paintThing(at, () => {
    const berry = middle => {
      const crown = traced(10, (t, k) => onward([0, 0], 360 * t, k % 2 ? 6 : 10.5));
      const calyx = [["blush", dyed[2], [blotAt([0, 0], 13)]], ["patch", dyed[1], [crown]]];
      return moved(
        [
          ...bodyWith(dyed[0], blotAt([0, 0], 29, 26), limbPart("blush", dyed[1], "26,-6,3 16,16,13 -14,22,3")),
          ["blush", dyed[2], [blotAt([-13, -6], 7, 9)]],
          ...moved(calyx, [random(-11, 11), random(-14, -4)], random(-25, 25), 0.72),
        ],
        middle,
        0,
        1,
        random(0.9, 1.08),
      );
    };
    const parts = [
      ...leafParts([12, -36], random(30, 46), 78, 20),
      ...leafParts([-22, -28], random(-62, -48), 70, 18),
      ...pointsOf("-6,-34 40,-8 -38,-2 2,2 -66,30 28,32 -18,38 88,38").flatMap(middle => berry(middle)),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function lime(at) {
  const dyed = ["#5c9c38", "#34702c", "#b4d45c"];
  paintThing(at, () => {
    const turn = random(40);
    const segment = k => {
      const way = turn + k * 40;
      const corners = [[0, 5], [0, 5], [-17, 46], [-12, 54], [12, 54], [17, 46]];
      return rounded(corners.map(([by, reach]) => onward([0, 0], way + by, reach)), true, 2);
    };
    const juice = several(54, k => arcFrom(onward([0, 0], k * 6.7, random(16, 38)), k * 6.7, 12, 0, 2));
    const face = [
      ["body", dyed[0], [blotAt([0, 0], 64, 64, 0.03)]],
      ["patch", "#f2f4cc", [blotAt([0, 0], 59, 59, 0.03)]],
      ["patch", dyed[2], several(9, k => segment(k))],
      ["vein", dyed[0], juice],
    ];
    const parts = [
      ...leafParts([40, -44], random(20, 44), 66, 18, {}, ["#4f8a46", "#2c5a38", "#3f7748"]),
      ...bodyWith(
        dyed[0],
        "0,-64 44,-56 78,-28 88,-9 96,0 88,10 76,32 42,58 0,64 -20,0",
        limbPart("blush", dyed[1], "86,0,6 58,38,24 10,60,8"),
        limbPart("blush", dyed[2], "34,-48,4 58,-32,12 70,-14,3"),
      ),
      dotsPart(dyed[1], strewnIn("50,-36 82,0 50,44", 26), 0.7),
      ...mapped(face, ([x, y]) => [x * 0.76, y]),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(4, 20)) };
  });
}

function aubergine(at) {
  const dyed = ["#5c306c", "#301c48", "#a070b0"];
  paintThing(at, () => {
    const parts = [
      ...bodyWith(
        dyed[0],
        "0,-84 22,-74 29,-36 44,10 52,54 34,90 -4,98 -38,78 -45,36 -30,-14 -24,-68",
        limbPart("blush", dyed[1], "22,-56,5 36,22,20 28,76,26 -18,88,5"),
        limbPart("blush", dyed[2], "-12,-40,4 -22,16,17 -22,62,6"),
        limbPart("mark", "#eee0f0", "-18,2,0 -27,30,6 -26,52,0"),
      ),
      ...bodyWith(
        "#709850",
        `-5,-92! -2,-110 8,-122! 17,-116! 8,-106 7,-92! 24,-80 33,-46! 17,-62! 10,-34! -2,-60! -17,-38! -19,-62!
         -32,-50! -24,-80`,
        limbPart("blush", "#3f6840", "10,-90,5 24,-60,12"),
      ),
      curvedPart("vein", "#3f6840", "2,-92 8,-70 10,-42", "-2,-92 -11,-70 -16,-44"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-64, -44)) };
  });
}

function chilli(at) {
  const dyed = ["#d82c2c", "#941c2c", "#f58060"];
  paintThing(at, () => {
    const parts = [
      ...bodyWith(
        dyed[0],
        `-70,-34 -48,-36 -16,-12 30,4 74,0 108,${random(-30, -16)}! 86,14 36,33 -20,26 -62,4 -76,-16`,
        limbPart("blush", dyed[1], "-66,-2,6 -14,22,14 44,26,12 98,-4,3"),
        limbPart("blush", dyed[2], "-52,-26,5 -14,-2,9 50,10,3"),
        limbPart("mark", "#fdeee4", "-46,-24,0 -28,-12,4 -10,-2,0", "4,4,0 20,8,2.6 36,10,0"),
      ),
      limbPart("body", "#6f9c48", "-70,-28,11 -88,-42,7 -92,-60,6 -82,-72,8"),
      curvedPart("body", "#4f8442", "-52,-39! -58,-29! -55,-19! -65,-16! -69,-4! -79,-16 -72,-36"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-8, 16)) };
  });
}

function garlic(at) {
  const dyed = ["#f5eee0", "#cdbcb4"];
  paintThing(at, () => {
    const [purple, straw, lean] = ["#a8709c", "#b8986c", random(-10, 12)];
    const clove = (x, y, wide) => {
      const flank = by => [[x * 0.62 + by * 0.62, -20], [x + by, y], [x * 0.8 + by * 0.7, y + 32]];
      const points = [[x * 0.12, -46], ...flank(wide), [x * 0.55, y + 41], ...flank(-wide).reverse()];
      const streak = by => curveOf(flank(by).join(" "), false);
      return [
        ...bodyWith(dyed[0], points.join(" "), ["blush", dyed[1], [bandAlong(streak(wide * 0.8), () => 9)]]),
        ["tone", purple, [bandAlong(streak(random(-8, 8)), t => 3 * Math.sin(Math.PI * t))]],
        ["vein", purple, [-0.5, 0.1, 0.5].map(share => streak(share * wide))],
      ];
    };
    const parts = [
      ["line", straw, several(12, k => arcFrom([k * 2 - 11, 54], 235 - k * 10, random(14, 22), random(-50, 50), 4))],
      curvedPart("body", dyed[0], `-22,-26! -9,-52 ${lean - 7},-86! ${lean},-81! ${lean + 7},-88! 10,-52 22,-26!`),
      ...pointsOf("-46,8,22 46,8,22 -27,16,23 27,16,23 0,19,20").flatMap(place => clove(...place)),
      limbPart("blush", straw, `${lean},-84,12 ${lean / 3},-62,4`),
      curvedPart("vein", straw, `${lean - 3},-86 -4,-58 -10,-40`, `${lean + 3},-86 4,-58 9,-40`),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-14, 14)) };
  });
}

function onion(at) {
  const dyed = ["#d8903c", "#9c5028", "#f3cc88"];
  paintThing(at, () => {
    const side = curveOf("5,-76 14,-56 48,-36 66,4 50,44 8,62", false);
    const meridian = share => side.map(([x, y]) => [x * share, y]);
    const strip = (from, to) => [...meridian(from), ...meridian(to).reverse()];
    const parts = [
      ["line", "#a88c64", several(12, k => arcFrom([k - 6, 60], 240 - k * 11, random(12, 24), random(-80, 80), 5))],
      curvedPart("body", dyed[1], "-6,-70! -9,-88 -18,-102! -2,-92! 4,-110! 6,-92! 16,-98! 6,-70!"),
      ...bodyWith(
        dyed[0],
        strip(1, -1),
        limbPart("blush", dyed[1], "46,-32,4 50,22,26 -14,58,8", "0,-74,10 2,-52,14"),
        limbPart("blush", dyed[2], "-18,-38,5 -36,-6,26 -30,26,5"),
        ["tone", dyed[1], [strip(0.3, 0.36), strip(0.72, 0.8), strip(-0.78, -0.82), strip(-0.1, -0.13)]],
        limbPart("mark", "#fdf4e0", "-24,-26,0 -35,-12,5 -38,4,0"),
      ),
      ["vein", dyed[1], several(13, k => meridian(Math.sin((k - 6) * 0.22 + random(-0.05, 0.05))))],
      curvedPart("patch", dyed[2], "8,-58! 34,-34 46,-6! 36,-12! 32,6! 24,-26"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-22, 22)) };
  });
}
