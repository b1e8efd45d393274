// Small wild animals of the wood, the river and the bush.

function pawsPart(colour, long, ...heels) {
  // Flat feet that point to the left.
  const paw = ([x, y]) => curveOf("0,0! -18,0 -20,-4 -12,-8 -3,-11 1,-6").map(([u, v]) => [x + (u * long) / 20, y + v]);
  return ["body", colour, heels.map(paw)];
}

function monkey(at) {
  const dyed = ["#9c744c", "#6c4e38"];
  paintThing(at, () => {
    const [coat, far, buff, skin, dark] = [...dyed, "#e4d0ac", "#dc907c", "#3a2c28"];
    const face = [
      ...bothSides(["body", skin, [blotAt([23, 0], 5, 7)]]),
      ...bodyWith(coat, "0,-23~ 16,-18~ 22,-2~ 20,14~ 8,25 -8,25~ -20,14~ -22,-2~ -16,-18~", [
        "tone",
        buff,
        [blotAt([0, 7], 19, 19)],
      ]),
      ["patch", skin, [symmetric("0,-5 7,-8 13,-3 11,6 10,15 6,22 0,23")]],
      ...bothSides(
        ...eyeParts([6.2, 0], 2.6),
        curvedPart("line", far, "2,-3 7,-4.6 11,-2", "0,17 4,16.8 7,16"),
        limbPart("mark", dark, "1,11.4,1 3.2,9.6,1.6"),
      ),
    ];
    const parts = [
      limbPart("body", coat, `110,148,11 140,154,8 166,138,7 168,108,6 ${random(150, 156)},92,5.5 139,102,5 146,113,3`),
      limbPart("body", far, "48,60,17 38,100,12 32,134,9 31,153,8"),
      pawsPart(far, 20, [35, 158]),
      ...bodyWith(
        coat,
        "40,44 66,36~ 92,54~ 112,88~ 122,126~ 114,154 84,160 58,148 50,112~ 40,78~",
        limbPart("blush", buff, "46,54,12 54,90,22 64,130,14"),
        limbPart("blush", far, "78,42,3 108,88,14 116,146,10"),
      ),
      pawsPart(far, 32, [84, 163]),
      curvedPart("body", coat, "108,128 86,110~ 64,104 56,116 64,138 70,156! 82,159 104,154"),
      curvedPart("body", far, "58,101 48,104 43,114 46,122! 49,114! 51,122! 54,113! 60,110"),
      curvedPart("body", coat, "66,62 80,54 90,68~ 88,92~ 78,106 57,111! 55,101! 69,92"),
      furPart(far, "70,46 92,62 116,122 104,146 90,104", 50, 165, 8),
      ...moved(glancing(face, random(-6, -2)), [50, 28], random(-10, 4)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function kangaroo(at) {
  const dyed = ["#bc8858", "#8c6240"];
  paintThing(at, () => {
    const [coat, far, cream, dark] = [...dyed, "#f2e4cc", "#3a2c28"];
    const parts = [
      limbPart("body", far, "92,130,30 72,152,17 88,190,8 86,195,8 46,197,5", "50,78,11 38,98,7 26,106,5 24,114,3"),
      curvedPart("body", far, "30,20 24,4 27,-12! 36,2 38,18"),
      ...bodyWith(
        coat,
        `2,36 14,26 26,16 40,16 49,28 56,50 78,66 110,84 132,116 144,152 166,182 198,192 228,${random(186, 196)}!
         198,201 158,196 130,172 110,158 76,150 56,126 46,96 38,70 33,46! 20,44 6,43`,
        limbPart("blush", cream, "14,44,4 36,54,10 48,96,16 68,142,20"),
        limbPart("blush", far, "56,50,2 108,86,14 138,146,10 180,190,3"),
      ),
      curvedPart(
        "body",
        coat,
        "84,120 102,104 124,116 126,146 108,168 114,196 110,204! 58,205! 66,198 101,195 92,172 80,148",
      ),
      limbPart("body", coat, "64,70,4 62,78,15 58,98,9 44,112,6 41,120,5"),
      limbPart("mark", dark, "42,117,5 41,126,2", "68,202,6 55,204,2", "52,197,5 43,198,2"),
      ...bodyWith(coat, "37,22 40,4 52,-10! 54,8 46,24", limbPart("tone", cream, "43,19,1 47,7,6 51,-4,1")),
      furPart(far, "66,64 108,88 124,112 80,108", 30, 140, 8),
      curvedPart("line", far, "6,41 17,40"),
      dotsPart(dark, [[4.5, 36]], 2.6),
      ...eyeParts([25, 27], 2.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function badger(at) {
  const dyed = ["#96928e", "#66626a"];
  paintThing(at, () => {
    const [grey, deep, white, black] = [...dyed, "#f8f4ea", "#34303a"];
    const face = [
      ...bothSides(...bodyWith(white, "13,-16 18,-27 27,-26 28,-16 22,-8", dotsPart(black, [[21, -18]], 5))),
      ...bodyWith(
        white,
        symmetric("0,-22 16,-19 26,-6 23,10 12,26 6,38 0,40"),
        ...bothSides(curvedPart("patch", black, "4,30! 5,10 8,-8 10,-24 23,-16 20,0 12,18")),
      ),
      ["mark", black, [blotAt([0, 36], 6, 4.4)]],
      ...bothSides(dotsPart(deep, [[11.5, 4]], 3), ...eyeParts([11.5, 4], 2.1)),
    ];
    const parts = [
      limbPart("body", black, "54,76,22 46,100,14 42,108,12 28,111,6", "146,78,24 146,100,14 144,108,11 131,111,6"),
      curvedPart("body", grey, "186,52 204,62~ 216,82!~ 198,80~ 184,72"),
      ...bodyWith(
        grey,
        "30,38~ 60,22~ 96,12~ 138,8~ 174,20~ 193,50~ 190,80~ 166,94~ 124,96~ 84,96~ 48,88 30,66",
        limbPart("blush", black, "36,70,20 76,94,24 130,98,16 180,92,14"),
        limbPart("blush", deep, "60,22,2 130,10,16 186,36,4"),
      ),
      curvedPart(
        "body",
        black,
        "70,90 94,90 91,102 88,116! 62,116! 66,109 74,104",
        "162,90 187,80 186,98 186,115! 160,115! 164,108 169,103",
      ),
      limbPart("blush", black, "62,86,6 82,88,24 102,90,6", "154,90,6 174,84,22 190,76,6"),
      furPart(deep, "62,28 138,14 184,42 180,76 70,76", 110, 125, 11),
      ...moved(glancing(face, random(-8, -4)), [36, 50], random(14, 26), 1, 1.05),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function raccoon(at) {
  const dyed = ["#9a9088", "#6a6260"];
  paintThing(at, () => {
    const [grey, deep, white, black] = [...dyed, "#f6f0e4", "#484048"];
    const face = [
      ...bothSides(
        ...bodyWith(white, "10,-20 17,-33 26,-37 30,-26 26,-12", curvedPart("patch", deep, "16,-19 24,-31 25,-17")),
      ),
      ...bodyWith(
        grey,
        "0,-24 18,-20 29,-6~ 37,10!~ 20,20 0,27 -20,20~ -37,10!~ -29,-6 -18,-20",
        ...bothSides(
          curvedPart("patch", white, "2,-6 12,-13 25,-6 35,10 20,21 0,28"),
          curvedPart("mark", black, "3,0 11,-6 22,-2 30,10! 19,14 9,8"),
        ),
        limbPart("tone", deep, "0,-20,2 0,-4,6 0,12,5"),
      ),
      ["mark", black, [blotAt([0, 16], 4.6, 3.6)]],
      ...bothSides(
        dotsPart(grey, [[12, 1]], 3.3),
        ...eyeParts([12, 1], 2.4),
        curvedPart("line", deep, "0,19 0,22! 5,23"),
      ),
    ];
    const tail = "110,134,16 138,138,27 166,126,30 184,102,24 188,84,3";
    const path = curveOf(tail, false);
    const ringAt = t =>
      bandAlong(
        [t - 0.04, t, t + 0.04].map(at => pointAlong(path, at)),
        () => 36,
      );
    const parts = [
      ...bodyWith(grey, limbOf(tail), ["patch", black, [0.26, 0.43, 0.6, 0.77, 0.94].map(ringAt)]),
      limbPart("body", deep, "40,96,18 38,128,11 38,146,9"),
      ...bodyWith(
        grey,
        "26,44 64,36~ 94,52~ 118,82~ 126,120~ 116,148 86,152 56,142~ 34,114~ 24,80~",
        limbPart("blush", white, "40,60,18 44,90,20 54,120,4"),
        limbPart("blush", deep, "76,42,3 112,80,16 118,138,10"),
      ),
      curvedPart("body", grey, "52,92 76,88~ 74,118~ 67,150! 57,150! 55,120"),
      pawsPart(black, 18, [43, 153], [68, 157], [102, 156]),
      curvedPart("line", deep, "86,146 82,122 96,106"),
      furPart(deep, "70,48 98,62 120,116 104,140 74,90 40,100", 70, 160, 9),
      ...moved(glancing(face, random(-7, -2)), [46, 36], random(-10, 6), 1, 1.05),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function otter(at) {
  const dyed = ["#86603e", "#58402e"];
  paintThing(at, () => {
    const [coat, far, cream, dark] = [...dyed, "#eadcc0", "#2b2226"];
    const face = [
      ...bothSides(["body", far, [blotAt([19, -9], 4, 4.6)]]),
      ...bodyWith(
        coat,
        symmetric("0,-16 13,-14 21,-3 20,10 11,18 0,20"),
        curvedPart("tone", cream, "-24,6 -10,5 0,2 10,5 24,6 16,24 -16,24"),
      ),
      curvedPart("mark", dark, "-5,2 0,1 5,2 0,8!"),
      ...bothSides(
        ...eyeParts([10, -3], 2.2),
        curvedPart("line", far, "0,7 0,11! 5,13 10,11"),
        curvedPart("vein", far, "8,8 19,7 30,9", "8,10 18,12 28,17"),
      ),
    ];
    const parts = [
      limbPart("body", far, "46,86,17 40,108,11 38,118,10 25,121,6", "128,96,20 124,116,11 110,121,6"),
      ...bodyWith(
        coat,
        `20,26 52,20 62,44 80,54 112,48 144,54 168,78 188,102 214,110 242,${random(98, 110)}! 218,120 184,120
         158,110 126,108 92,106 56,102 32,82 24,54`,
        limbPart("blush", cream, "32,34,26 36,64,24 50,94,8"),
        limbPart("blush", far, "62,46,2 118,52,14 164,78,12 208,112,3"),
      ),
      curvedPart("body", coat, "56,84 68,74 80,86 74,108 72,126! 48,126! 52,120 60,116"),
      curvedPart("body", coat, "130,92 144,76 162,88 162,108 162,126! 132,126! 136,120 146,117"),
      curvedPart("line", far, "54,122 53,126", "59,122 58,126", "138,122 137,126", "144,122 143,126"),
      furPart(far, "70,60 130,56 156,76 124,98 84,94", 44, 110, 10),
      ...moved(glancing(face, random(-8, -4)), [34, 20], random(-8, 6)),
    ];
    return { rests: "water", dyed, parts: varied(parts, 9) };
  });
}

function sloth(at) {
  const dyed = ["#a48c6c", "#74604c"];
  paintThing(at, () => {
    const [coat, far, cream, dark] = [...dyed, "#eee0c0", "#44342c"];
    const claws = x => several(3, k => bandAlong(arcFrom([x + k * 4.4, 8], -8, 19, 60, 5), t => 3.4 - 2.4 * t));
    const face = [
      ...bodyWith(
        coat,
        "0,-24~ 19,-18~ 27,0~ 20,19~ 0,25~ -20,19~ -27,0~ -19,-18~",
        curvedPart("patch", cream, symmetric("0,-13 13,-13 21,0 16,14 0,19")),
      ),
      ...bothSides(curvedPart("patch", far, "5,-1 9,-5 16,-2 22,7! 12,4"), ...eyeParts([10, -1], 2.1)),
      ["mark", dark, [blotAt([0, 6], 4.4, 3.2)]],
      curvedPart("line", dark, "-8,11 0,14 8,11"),
    ];
    const parts = [
      limbPart("body", far, "84,84,22 92,44,16 94,2,12", "136,84,24 132,44,17 130,0,12"),
      limbPart("body", "#7c6450", "-4,12,6 50,4,10 120,0,12 204,-8,14"),
      ...[
        [8, 10, -150],
        [14, 9, -40],
        [34, 5, 20],
        [186, -8, 25],
        [192, -4, 160],
      ].flatMap(([x, y, way]) => leafParts([x, y], way + random(-12, 12), 36, 9)),
      ...bodyWith(
        coat,
        `44,76~ 56,66~ 57,36~ 58,6! 73,5!~ 77,36~ 84,66~ 112,72~ 140,62~ 152,36~ 152,2! 167,1!~ 175,38~ 174,76~ 160,108~
         126,126~ 86,124~ 54,108~`,
        limbPart("blush", far, "60,106,4 112,124,22 166,92,8"),
      ),
      furPart(far, "60,20 72,20 82,76 146,72 158,20 170,40 156,106 110,122 62,104", 110, 182, 12),
      ["mark", cream, [...claws(61), ...claws(155).map(ring => ring.map(([x, y]) => [x, y - 4]))]],
      ...moved(face, [36, 84], random(-26, -10), 1, 1.05),
    ];
    return { rests: "air", dyed, parts: varied(parts, 9) };
  });
}

function bat(at) {
  const dyed = ["#6a5c68", "#40363f", "#86685c"];
  paintThing(at, () => {
    const [skin, bone, fur, pink] = [...dyed, "#c49c90"];
    const wing = () =>
      moved(leatherWingParts(skin, bone, [46, -36], "124,-30 100,12 58,30", [-4, 44]), [8, 0], random(-14, 2));
    const parts = [
      curvedPart("body", skin, "-14,30 14,30 16,46! 7,50 0,60! -7,50 -16,46!"),
      ...wing(),
      ...mapped(wing(), ([x, y]) => [-x, y]),
      limbPart("mark", bone, "6,32,4 15,46,2.4 16,53,2", "-6,32,4 -15,46,2.4 -16,53,2"),
      curvedPart("body", fur, "0,-10~ 13,-2~ 13,20~ 0,42~ -13,20~ -13,-2~"),
      furPart(bone, "-9,4 9,4 0,32", 18, 180, 6),
      ...bothSides(
        ...bodyWith(fur, "2,-20 7,-33 16,-41! 17,-26 11,-14", limbPart("tone", pink, "8,-19,2 11,-27,5 15,-37,1")),
      ),
      ["body", fur, [symmetric("0,-24 9,-21 12,-12 7,-3 0,1")]],
      ["mark", pink, [blotAt([0, -5], 2.8, 2)]],
      ...bothSides(...eyeParts([5.2, -12], 1.7)),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 9), [0, 0], random(-16, 16)) };
  });
}

function ladybird(at) {
  const dyed = ["#dc3426", "#a02028"];
  paintThing(at, () => {
    const [red, deep, black, white] = [...dyed, "#2e2a32", "#faf5ea"];
    const legs = ["26,-38 42,-44 46,-57 52,-62", "40,-8 58,-8 65,3 71,5", "36,24 52,34 53,49 58,55"];
    const spot = (middle, reach) => ["mark", black, [blotAt(middle, reach, reach, 0.2)]];
    const parts = [
      ...bothSides(
        ...legs.flatMap(leg => jointedParts(black, leg, [5.5, 4, 3])),
        limbPart("mark", black, `7,-68,1.6 15,-80,1.4 ${random(21, 26)},-84,3`),
      ),
      ["body", black, [blotAt([0, -60], 16, 12)]],
      ...bodyWith(
        black,
        symmetric("0,-58 18,-58 30,-46 33,-30 0,-24"),
        ...bothSides(curvedPart("patch", white, "16,-59 30,-50 31,-40 20,-45")),
      ),
      ...bodyWith(
        red,
        symmetric("0,-36 28,-36 47,-14 50,16 36,46 12,60 0,61"),
        limbPart("blush", deep, "44,-14,3 40,30,20 -6,58,6"),
        limbPart("blush", white, "-16,-26,3 -30,-12,9 -36,6,2"),
      ),
      spot([0, -27], 9),
      ...bothSides(spot([35, -6], 6.5), spot([16, 10], 9.5), spot([26, 37], 7), dotsPart(white, [[7, -65]], 2.2)),
      straightPart("line", black, "0,-30 0,62"),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 9), [0, 0], random(-45, -15)) };
  });
}
