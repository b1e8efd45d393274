// Hoofed animals of the farm, the desert and the savanna.

function hoovesPart(colour, wide, ...soles) {
  const hoof = ([x, y]) => [
    [x - wide * 0.4, y - 7],
    [x + wide * 0.45, y - 7],
    [x + wide / 2, y],
    [x - wide * 0.6, y],
  ];
  return ["patch", colour, soles.map(hoof)];
}

function cow(at) {
  const dyed = ["#3c3638"];
  paintThing(at, () => {
    const [black, white, shade, pink, horn, dark] = [...dyed, "#f8f3e8", "#cfc8c4", "#e6aca0", "#b0a484", "#2b2226"];
    const blotch = (x, y, wide, tall) => blotAt([x + random(-4, 4), y + random(-4, 4)], wide, tall, 0.8);
    const face = [
      ...bothSides(
        limbPart("body", horn, "9,-17,6 19,-22,4.5 21,-32,1"),
        ...bodyWith(black, "13,-12 25,-16 39,-11! 29,-2 15,-3", curvedPart("tone", pink, "20,-8! 33,-10! 26,-5")),
      ),
      ...bodyWith(
        black,
        symmetric("0,-22 13,-18 18,0 14,18 12,32 0,40"),
        curvedPart("patch", white, symmetric("0,-24 9,-18 5,0 7,16 12,28 0,34")),
      ),
      curvedPart("body", pink, "0,28 10,29 12,36 7,41 -7,41 -12,36 -10,29"),
      ...bothSides(
        limbPart("mark", dark, "4,35,1 7,33,3.4 9,31,1"),
        curvedPart("line", shade, "10,4 13,5 16,3"),
        ...eyeParts([13, 1], 2.4),
      ),
    ];
    const parts = [
      limbPart("body", shade, "92,100,22 95,132,11 96,140,12 96,158,8 95,169,12"),
      limbPart("body", shade, "182,90,30 186,122,14 191,134,11 186,158,8 184,169,12"),
      curvedPart("body", pink, "146,108 150,124 155,128! 156,137! 160,130! 167,130! 169,138! 172,128! 184,112"),
      limbPart("body", white, `204,38,6 216,58,5 ${random(218, 222)},96,3.5 221,116,3`),
      curvedPart("body", black, "220,108! 226,124~ 223,144!~ 216,126"),
      ...bodyWith(
        white,
        `30,28 56,30 80,30 120,36 160,34 184,29 206,34 213,56 209,92 208,114 215,132! 211,156 212,174! 198,174! 201,156
         199,134 184,116 176,104! 156,116 120,121 84,114! 81,136 79,146 78,160 79,175! 64,175! 68,160 67,144 64,114
         54,102 44,80 28,60`,
        limbPart("blush", shade, "84,110,4 126,118,18 176,104,6"),
        ["patch", black, [blotch(62, 56, 24, 34), blotch(128, 58, 25, 32), blotch(194, 56, 21, 26)]],
        ["patch", black, [blotch(100, 100, 11, 9), blotch(158, 92, 9, 11)]],
      ),
      curvedPart("line", shade, "176,104 172,90 174,76", "84,114 87,100 84,88"),
      hoovesPart(black, 14, [72, 175], [205, 174], [95, 171], [184, 171]),
      ...moved(glancing(face, random(-9, -4)), [30, 36], random(-2, 10)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function giraffe(at) {
  const dyed = ["#b46c32", "#7c4a2c"];
  paintThing(at, () => {
    const [spot, deep, coat, far, dark] = [...dyed, "#f0d8a4", "#d0ac74", "#2b2226"];
    const tile = (middle, reach) => {
      const turn = random(60);
      return several(6, k => onward(middle, turn + k * 60 + random(-14, 14), reach * random(0.85, 1.15)));
    };
    const hide = curveOf("62,104 86,112 142,132 150,160 144,184 130,164 82,166 68,184 58,150");
    const flank = several(63, k => [58 + (k % 9) * 12.4 + (Math.floor(k / 9) % 2) * 6, 112 + Math.floor(k / 9) * 11])
      .filter(middle => encloses(hide, middle))
      .map(middle => tile(middle, 5.4));
    const neck = several(15, k => {
      const middle = between([39, 30], [69, 106], k / 14);
      return tile(onward(middle, 70, (-1) ** k * (2.6 + k * 0.27)), 3.4 + k * 0.14);
    });
    const shins = [[69, 188], [70, 197], [144, 184], [148, 193]].map(middle => tile(middle, 2.8));
    const parts = [
      limbPart("body", far, "80,156,15 84,190,7 86,204,8 88,216,5 93,246,4.5 93,256,7"),
      limbPart("body", far, "128,152,20 128,184,9 134,202,7 128,224,4.5 122,246,4.5 120,256,7"),
      limbPart("body", far, `146,136,4 157,158,3 ${random(158, 162)},184,2`),
      limbPart("body", deep, "160,180,2 162,194,6 161,210,0.5", "42,20,3 60,58,7 80,96,7 94,114,2"),
      limbPart("body", deep, "29,14,3.4 29,2,2.6 29,-2,4.6", "35,14,3.6 37,2,2.8 38,-2,4.8"),
      ...bodyWith(
        coat,
        `2,31 14,21 24,11 36,10 44,24 58,58 76,94 94,114 122,126 144,132 152,150 149,176 155,202! 152,224 153,260!
         145,260! 147,246 146,206 136,182 128,166! 104,170 79,168! 75,192 74,206 72,218 71,246 72,260! 63,260! 66,246
         66,216 65,204 63,172 55,150 54,122 46,82 35,44 30,34! 18,36 7,38`,
        ["patch", spot, [...flank, ...neck, ...shins, tile([27, 28], 3)]],
        curvedPart("blush", spot, "0,30 22,10 32,10 16,26 8,38"),
      ),
      curvedPart("body", coat, "38,18 45,10 55,8! 51,17 42,22"),
      hoovesPart(deep, 8, [68, 260], [149, 260], [93, 258], [120, 258]),
      curvedPart("line", deep, "4,35 13,33"),
      ...eyeParts([26, 20], 2.1, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function stockyHorseParts(coat, far, hair, ...markings) {
  // The build of a donkey or a zebra: a heavy head, an upright mane and a tufted tail.
  return [
    limbPart("body", far, "98,110,20 101,140,10 102,148,11 104,168,7 104,182,11"),
    limbPart("body", far, "170,100,30 168,130,14 175,146,10 169,168,7 165,182,11"),
    limbPart("body", far, `190,70,7 205,88,5 ${random(207, 211)},120,4`),
    curvedPart("body", hair, "208,112! 216,130~ 214,154!~ 205,134"),
    ...bodyWith(
      coat,
      `2,68 14,46 28,26 44,21 66,32 90,52 106,61 138,67 170,61 192,69 200,92 196,120 203,146! 200,168 201,186! 187,186!
       191,170 190,148 177,130 169,117! 146,128 118,129 93,122! 89,142 88,152 86,170 88,187! 73,187! 78,172 77,150
       74,124 64,106 60,84 51,63! 42,70 28,74 17,81 6,79`,
      ...markings,
    ),
    hoovesPart(hair, 14, [81, 187], [194, 186], [104, 184], [165, 184]),
  ];
}

function donkey(at) {
  const dyed = ["#9e948c", "#766c68"];
  paintThing(at, () => {
    const [coat, far, hair, white] = [...dyed, "#463c3c", "#f3ecde"];
    const ear = (colour, root, lean) =>
      moved(
        bodyWith(colour, "-4,4 -8,-18 0,-44! 8,-20 5,4", limbPart("tone", hair, "0,-4,1 0,-20,6 0,-44,3")),
        root,
        lean + random(-7, 7),
      );
    const parts = [
      ...ear(far, [33, 26], -12),
      curvedPart("body", hair, "40,22~ 50,15~ 74,27~ 94,47~ 108,63! 70,46"),
      ...stockyHorseParts(
        coat,
        far,
        hair,
        curvedPart("blush", white, "-2,60 14,55 26,64 28,82 0,86", "94,118 130,116 166,108 164,132 100,134"),
        ["blush", white, [blotAt([30, 43], 6, 4.5)]],
        limbPart("tone", hair, "100,58,7 98,76,4 94,94,0.5", "100,59,4 138,68,5 186,65,4"),
      ),
      ...ear(coat, [44, 28], 18),
      curvedPart("line", far, "51,63 50,52 44,46", "169,117 164,100 168,84", "93,122 98,106 94,94", "7,76 19,73"),
      furPart(far, "66,48 104,70 186,74 190,104 110,112 72,100", 60, 160, 8),
      dotsPart(hair, [[8, 68]], 2),
      ...eyeParts([30, 43], 2.6),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function zebra(at) {
  const dyed = ["#322e34"];
  paintThing(at, () => {
    const [black, white, shade] = [...dyed, "#f8f4ea", "#cfcac8"];
    const stripes = [
      "52,22,5 53,42,5 50,62,1",
      "64,28,6 61,52,5 55,72,2",
      "76,38,6 70,62,6 60,84,2",
      "88,48,6 80,74,6 63,98,2",
      "99,56,6 92,84,6 82,104,3 68,112,1",
      "110,60,6 106,92,6 100,124,1",
      "122,63,6 119,96,6 114,128,1",
      "135,65,6 130,96,6 128,128,1",
      "152,63,7 141,92,6 141,126,1",
      "174,61,7 154,86,7 153,122,1",
      "194,72,6 170,86,7 163,110,1",
      "200,92,6 182,98,6 171,114,1",
      "197,110,5 186,113,5 175,124,1",
      "42,24,2 44,46,4 39,70,1",
      "36,48,1 35,60,3.4 30,73,1",
      "25,46,1 27,58,3 24,70,1",
      "33,24,2 20,42,3 13,56,1",
    ];
    const rings = (x, y, drift, half) =>
      several(5, k => flickAt([x + drift * Math.min(k, 2), y + k * 10], random(84, 100), half * (2.4 - k * 0.2), 3.8));
    const crest = curveOf("38,19 50,16 70,27 90,45 104,59", false);
    const tufts = several(8, k => flickAt(pointAlong(crest, k / 8), 15 + k * 4, 16, 5.5));
    const parts = [
      curvedPart("body", black, "29,28 25,14 28,3! 36,13 38,25"),
      ["body", white, [bandAlong(crest, t => 16 - 9 * t ** 3)]],
      ["mark", black, tufts],
      ...stockyHorseParts(
        white,
        shade,
        black,
        limbPart("blush", shade, "94,120,3 132,126,14 168,114,3"),
        limbPart("patch", black, ...stripes),
        ["mark", black, [...rings(82, 124, 0, 8), ...rings(188, 128, 4, 8)]],
        curvedPart("patch", black, "-2,62 12,59 22,68 22,84 0,84"),
      ),
      ["mark", black, [...rings(100, 132, 1.5, 5), ...rings(169, 132, 1, 5)]],
      ...bodyWith(white, "40,28 39,13 46,1! 52,14 49,29", limbPart("mark", black, "45,24,1 46,12,5 46,0,4")),
      ...eyeParts([30, 42], 2.9),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function goat(at) {
  const dyed = ["#f2eadc", "#cbbca6"];
  paintThing(at, () => {
    const [coat, far, brown, horn, dark] = [...dyed, "#a8784c", "#7c6c5c", "#3a302e"];
    const sweep = random(-4, 6);
    const parts = [
      limbPart("body", far, "84,108,17 87,136,8 88,144,9 89,162,6 89,174,9"),
      limbPart("body", far, "150,100,26 149,126,12 157,141,8 152,162,6 149,174,9"),
      limbPart("body", horn, `28,24,7 31,4,6 44,-9,4 ${58 + sweep},-10,1`),
      curvedPart("body", brown, "164,68 172,54 183,46! 182,60 174,74"),
      curvedPart("body", far, "10,54 23,54~ 21,70~ 13,84!~ 10,68"),
      ...bodyWith(
        coat,
        `1,48 13,35 25,21 41,19 55,33 68,54 84,63 118,67 152,62 172,69 179,90 176,116 184,139! 181,160 182,178! 171,178!
         174,162 173,142 161,126 154,113!~ 134,123~ 106,124~ 80,117! 76,136 75,147 73,164 75,179! 63,179! 66,164 65,144
         62,120~ 50,102~ 43,76 36,54! 24,57 9,58 2,55`,
        curvedPart("tone", brown, "20,34 30,20 50,20 70,52~ 88,66~ 76,90~ 52,80 38,52 24,48"),
        ["tone", brown, [blotAt([152, 76], 22, 20, 0.7)]],
        limbPart("blush", far, "80,114,3 118,122,18 154,110,4"),
      ),
      limbPart("body", horn, `35,24,8 41,5,7 56,-5,5 ${72 + sweep},0,1`),
      curvedPart("body", coat, "41,28 54,26 70,33! 56,39 44,36"),
      curvedPart("line", horn, "3,54 15,52", "154,113 150,100 153,90", "37,12 43,15", "41,2 46,7", "51,-6 53,-1"),
      furPart(far, "88,72 132,72 170,98 140,112 62,108", 54, 172, 12),
      hoovesPart(dark, 11, [69, 179], [177, 178], [89, 176], [149, 176]),
      dotsPart(dark, [[5, 48]], 1.4),
      ...eyeParts([27, 34], 2.4),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function camel(at) {
  const dyed = ["#d2a468", "#a87a48"];
  paintThing(at, () => {
    const [coat, far, deep] = [...dyed, "#745034"];
    const hump = random(8, 16);
    const parts = [
      limbPart("body", far, "108,102,20 114,134,9 116,146,11 119,158,7 124,184,6 121,194,14"),
      limbPart("body", far, "176,92,26 172,124,12 178,144,10 172,162,7 166,184,6 162,194,14"),
      limbPart("body", far, "198,66,6 209,86,4 210,108,3 212,118,7 210,132,1"),
      ...bodyWith(
        coat,
        `0,25 8,17 20,14 30,9 43,13 50,30 53,54 64,67 80,62 98,48 114,26~ 134,${hump}~ 156,22 174,44 196,58 204,78
         199,108 200,126 207,145! 204,164 204,188 206,199! 186,199! 195,187 196,164 194,146 184,124 175,100! 158,110
         130,117 104,114! 100,134 100,148 97,160 96,187 98,200! 77,200! 87,188 89,160 87,146 87,130 82,102! 60,100~
         40,86~ 31,60 28,37! 16,35 5,36! 7,31! 1,31`,
        limbPart("blush", far, "102,48,3 134,18,20 170,44,4", "32,48,2 44,86,12 80,100,6"),
        limbPart("blush", far, "106,110,3 140,112,16 174,96,4"),
      ),
      curvedPart("body", far, "39,16 43,10 50,8! 48,15 44,19"),
      curvedPart("line", deep, "7,31 18,29", "5,23 11,21", "175,100 172,84 177,70", "104,114 108,96 103,80"),
      furPart(deep, "110,40 134,20 164,42 160,70 108,72", 44, 175, 8),
      ...eyeParts([27, 19], 2.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function llama(at) {
  const dyed = ["#f2e6d0", "#cdb796"];
  paintThing(at, () => {
    const [wool, shade, brown, dark] = [...dyed, "#b07c50", "#463832"];
    const parts = [
      limbPart("body", shade, "70,150,18 73,182,9 74,206,7 73,216,10"),
      limbPart("body", shade, "122,146,24 128,180,10 124,206,7 121,216,10"),
      limbPart("body", shade, `30,28,6 27,12,8 ${random(27, 32)},-4,1`),
      curvedPart("body", brown, "140,104 152,94~ 167,100~ 169,122!~ 156,114 146,118"),
      ...bodyWith(
        wool,
        `2,40 14,33 23,23~ 38,20~ 50,32~ 53,62~ 59,92~ 78,104~ 110,103~ 140,102~ 155,120~ 154,152~ 149,170 153,186!
         150,206 151,220! 138,220! 142,206 141,186 130,170~ 122,160!~ 96,167~ 66,165! 59,186 57,206 58,221! 45,221!
         49,206 48,184~ 40,160~ 27,134~ 24,100~ 26,70 25,53! 12,52 3,48`,
        ["tone", brown, [blotAt([112, 114], 36, 26, 0.6)]],
        limbPart("blush", shade, "32,130,3 66,160,16 120,158,14", "26,54,6 44,58,8 54,88,2"),
        ["blush", brown, [blotAt([6, 43], 10, 9)]],
      ),
      ...bodyWith(wool, "37,26 38,10 43,0 43,-7! 50,3 49,16 46,29", limbPart("tone", brown, "42,24,1 45,10,4 45,0,1")),
      furPart(shade, "32,60 48,60 56,106 146,112 144,156 46,152 30,116", 80, 178, 12),
      hoovesPart(dark, 11, [52, 221], [145, 220], [73, 218], [121, 218]),
      curvedPart("line", dark, "3,46 9,47 16,46", "4,40 8,41"),
      ...eyeParts([26, 35], 2.6),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function rhinoceros(at) {
  const dyed = ["#a09c98", "#828084", "#5e5c64"];
  paintThing(at, () => {
    const [hide, far, deep, horn] = [...dyed, "#d8ccb4"];
    const parts = [
      curvedPart(
        "body",
        far,
        "108,96 114,122 113,143! 138,143! 135,120 138,96",
        "170,96 176,120 168,142! 192,142! 198,118 202,92",
        "54,42 47,28 48,15! 58,24 62,38",
      ),
      limbPart("body", far, "226,40,6 239,62,3.5 240,82,3 241,90,6 240,98,1"),
      curvedPart("body", horn, `8,90! -2,68 ${random(-4, 2)},38! 10,62 25,78!`, "26,76! 25,64 28,51! 34,62 41,67!"),
      ...bodyWith(
        hide,
        `5,90 22,78 40,66 54,42 74,28 96,16 120,19 150,25 188,16 218,26 233,54 229,88 231,116 232,147! 206,147! 209,122
         196,102! 168,113 134,114 106,106! 102,126 103,148! 76,148! 80,126 76,100! 60,102 42,108 24,114 8,110`,
        limbPart("blush", far, "108,102,4 150,110,24 196,96,8", "20,112,4 60,98,14 78,64,6"),
      ),
      ...bodyWith(hide, "63,44 62,28 69,14! 77,28 72,45", limbPart("tone", deep, "68,42,1 69,30,6 69,20,1")),
      curvedPart(
        "line",
        deep,
        "62,100 74,82 74,56",
        "78,98 87,70 82,36",
        "106,106 118,76 113,36",
        "196,102 184,72 189,36",
        "7,104 18,105 27,102",
        "11,94 17,93",
      ),
      curvedPart("vein", deep, "138,52 142,72 138,92", "152,52 156,72 152,92", "81,124 101,124", "210,120 229,118"),
      dotsPart(
        horn,
        [[80, 144], [89, 145], [98, 145], [210, 143], [219, 144], [227, 144]],
        3.2,
      ),
      ...eyeParts([45, 78], 2.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function hippopotamus(at) {
  const dyed = ["#948a94", "#766c7c", "#564e5c"];
  paintThing(at, () => {
    const [hide, far, deep, pink] = [...dyed, "#d4a49c"];
    const head = [
      curvedPart("body", far, "52,28 49,16 56,13 61,26"),
      ...bodyWith(
        hide,
        "0,66 5,52 14,47 24,50 37,41 43,28 53,26 72,26 88,40 92,68 80,92 58,98 38,97 18,101 6,95 5,85! 0,79",
        limbPart("blush", pink, "6,88,14 40,92,16 76,84,20"),
        ["blush", pink, [blotAt([53, 38], 9, 8)]],
      ),
      ...bodyWith(hide, "71,30 71,17 79,13 84,21 79,33", dotsPart(pink, [[77, 22]], 3)),
      curvedPart("line", deep, "5,85 20,87 36,81 50,72 58,73", "46,34 53,31 60,35"),
      limbPart("mark", deep, "8,57,1 11,55,4 14,55,1", "19,59,1 23,57,4.4 27,58,1"),
      ...eyeParts([53, 38], 2.4),
    ];
    const parts = [
      curvedPart(
        "body",
        far,
        "114,100 118,122 116,137! 141,137! 140,120 144,100",
        "170,100 174,120 169,136! 193,136! 198,118 200,96",
      ),
      limbPart("body", far, "228,46,8 239,62,5 240,80,1"),
      ...bodyWith(
        hide,
        `66,32 92,22 118,17 152,20 190,15 220,28 234,58 230,92 228,118 229,142! 202,142! 204,124 198,111! 170,121
         136,122 110,115! 107,128 108,143! 80,143! 83,124 78,102 60,84`,
        limbPart("blush", pink, "110,112,4 152,120,22 198,106,6"),
        limbPart("blush", far, "90,24,4 170,22,20 230,52,6"),
      ),
      curvedPart("line", deep, "92,34 100,60 92,90", "110,115 116,98 114,80", "198,111 190,90 193,68"),
      dotsPart(
        pink,
        [[85, 140], [94, 141], [103, 140], [207, 139], [216, 140], [224, 139]],
        2.8,
      ),
      ...pivoted(head, [76, 60], random(-12, -3)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
