// Animals of the field and the plain.

function horseParts([coat, far, hair], hoof) {
  const [nod, swish] = [random(-3, 3), random(-8, 10)];
  const blaze = limbPart("tone", "#faf5ea", "26,20,2 17,38,5 6,58,3");
  return [
    curvedPart("body", far, "78,104 66,126 58,140! 64,160 72,174! 82,170! 74,158 70,142! 86,128 98,112"),
    curvedPart("body", far, "160,100 162,126 176,152! 173,184 164,197! 178,197! 182,184 187,150! 184,128 190,100"),
    curvedPart(
      "body",
      hair,
      `190,70 208,74~ ${222 + swish / 2},100~ ${226 + swish},134~ ${222 + swish},166!~ 211,138~ 206,104 196,84`,
    ),
    curvedPart("body", far, "28,18 26,8 29,0! 35,9 37,17"),
    ...bodyWith(
      coat,
      `2,${58 + nod} 14,38 27,17 44,12 68,22 90,46 108,62 138,70 172,63 196,72 204,96 199,124 210,150! 208,176 209,188
       208,200! 194,200! 199,186 198,156 182,132 172,114! 148,124 120,126 103,122! 100,146 99,158 98,182 100,190 99,201!
       85,201! 90,187 90,160 88,150 84,124 70,104 64,76 50,50! 40,58 26,62 16,${70 + nod} 6,${68 + nod}`,
      blaze,
      curvedPart(
        "blush",
        far,
        "100,116 136,114 170,100 174,120 130,132",
        "80,156 104,156 104,204 80,204",
        "194,154 214,150 214,204 190,204",
        "-2,52 16,56 20,74 0,74",
      ),
    ),
    straightPart(
      "patch",
      hoof,
      "88,192 100,193 99,201 85,201",
      "197,191 209,192 208,200 194,200",
      "168,190 180,190 178,197 164,197",
      "69,169 79,165 84,173 73,178",
    ),
    curvedPart("body", hair, "22,30!~ 27,15 44,8 70,17 94,42 114,66!~ 92,60~ 76,48~ 60,32~ 42,22"),
    curvedPart("body", coat, "37,20 37,9 42,0! 46,10 45,21"),
    curvedPart(
      "line",
      far,
      "50,50 48,40 42,36",
      "172,114 168,98 171,84",
      "103,122 106,104 100,86",
      `8,${65 + nod} 17,62`,
    ),
    furPart(far, "80,66 140,76 190,76 194,110 160,100 96,112", 30, 150, 12),
    dotsPart("#2b2226", [[7, 58 + nod]], 1.5),
    ...eyeParts([28, 32], 2.3),
  ];
}

function horse(at) {
  const dyed = ["#b06e3c", "#84502e"];
  paintThing(at, () => ({ rests: "ground", dyed, parts: varied(horseParts([...dyed, "#46322c"], "#46322c"), 9) }));
}

function unicorn(at) {
  const dyed = ["#f8f4ee", "#d2cede"];
  paintThing(at, () => {
    const gold = "#e0b450";
    const parts = [
      ...horseParts([...dyed, "#c8a0dc"], gold),
      limbPart("blush", "#f2a8c0", "48,14,6 76,32,10 100,58,5", "208,84,5 217,120,10 220,150,3"),
      limbPart("body", gold, "25,22,7 2,-18,0.5"),
      straightPart("vein", "#84502e", "18,16 23,11", "14,8 18,3", "10,0 13,-4"),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function deer(at) {
  const dyed = ["#bf8850", "#8c603a"];
  paintThing(at, () => {
    const [coat, far, white, dark] = [...dyed, "#faf5ea", "#2b2226"];
    const antlers = [
      "5,-12,4 17,-28,3.6 28,-48,3 24,-74,1", "10,-20,3 8,-30,2.4 4,-37,1", "21,-35,3 15,-46,2.4 14,-56,1",
      "27,-45,3 38,-54,2.4 42,-66,1",
    ];
    const face = [
      ...bothSides(
        limbPart("body", "#a89478", ...antlers),
        ...bodyWith(far, "9,-8 18,-19 34,-22! 28,-8 12,-1", curvedPart("tone", white, "14,-7! 29,-18! 24,-9")),
      ),
      ...bodyWith(
        coat,
        symmetric("0,-15 10,-12 14,0 10,14 6,27 0,30"),
        curvedPart("tone", white, blotAt([0, 27], 8, 6)),
      ),
      ...bothSides(curvedPart("mark", dark, "7,3! 9,-2 14,-2! 12,2.4")),
      ["mark", dark, [blotAt([0, 23], 4.2, 3.2)]],
    ];
    const parts = [
      limbPart(
        "body",
        far,
        "66,104,16 69,138,7 70,146,8 71,168,4.5 70,184,6",
        "136,98,24 140,126,10 149,142,7 145,168,4.5 142,184,6",
      ),
      curvedPart("body", white, "160,68 172,74 175,94! 162,86"),
      ...bodyWith(
        coat,
        `18,22 22,52~ 27,82 38,106 46,116! 49,140 49,149 50,172 46,188! 55,188! 55,172 57,148 58,138 63,118! 96,118
         128,107! 142,124 160,144 161,172 157,188! 166,188! 166,170 169,141! 162,122 168,92 160,68 132,62 96,67 68,61
         52,44 42,16`,
        curvedPart("tone", white, "16,30 34,36~ 34,58~ 28,80 16,60", "66,114 96,111 128,101 130,122 66,124"),
        limbPart("blush", far, "50,36,2 72,64,12 130,64,12 164,74,4"),
      ),
      straightPart("mark", dark, "48,182 55,182 55,188 46,188", "159,182 166,182 166,188 157,188"),
      dotsPart(white, strewnIn("76,72 150,70 152,88 80,90", 16), 1.5),
      curvedPart("line", far, "128,107 126,94 129,82", "63,118 68,104 66,90"),
      furPart(far, "34,60 70,72 154,76 152,108 120,100 48,108", 40, 140),
      ...moved(glancing(face, random(-7, -2)), [29, 14], random(-7, 5)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function elephant(at) {
  const dyed = ["#9c9ca4", "#666674", "#82828e"];
  paintThing(at, () => {
    const [hide, deep, far, ivory] = [...dyed, "#f7efdc"];
    const curl = random(-8, 6);
    const nails = [76, 85, 94, 194, 203, 212].map(x => blotAt([x, 173], 3.4, 3));
    const parts = [
      curvedPart(
        "body",
        far,
        "104,106 112,146 114,172! 142,172! 138,146 140,106",
        "160,106 162,142 154,171! 181,171! 188,140 196,106",
      ),
      limbPart("body", far, "214,52,8 228,84,4 230,116,3 231,126,7 230,138,1"),
      ...bodyWith(
        hide,
        `${4 + curl},144! 16,144 19,128 14,92 16,54 28,22 54,8 84,14 112,12 146,20 182,18 210,36 221,72 216,112
         218,146 221,177! 189,177! 191,148 182,120! 150,128 110,122! 102,148 102,177! 70,177! 74,146 70,100! 54,92
         42,86! 34,100 32,130 25,153 ${5 + curl},153!`,
        curvedPart(
          "blush",
          far,
          "104,112 150,114 186,104 190,130 110,134",
          "66,84 100,108 122,70 126,100 100,122 68,106",
        ),
      ),
      ...bodyWith(
        far,
        "62,26 84,12 112,20~ 122,50~ 110,82~ 92,104! 76,84 64,62",
        curvedPart("blush", "#b8a0a0", blotAt([90, 56], 14, 24)),
      ),
      curvedPart(
        "vein",
        deep,
        ...several(9, k => `${15 + k * 0.5},${64 + k * 8} 23,${67 + k * 8} 30,${65 + k * 8}`),
        "76,144 88,147 100,144",
        "192,146 204,149 216,145",
      ),
      curvedPart("line", deep, "182,120 176,98 180,76", "70,36 76,58 90,88"),
      furPart(deep, "128,30 200,36 210,110 130,112", 26, 175, 16),
      limbPart("body", ivory, "42,80,9 30,98,7.5 12,107,5 -4,105,1"),
      ["mark", ivory, nails],
      ...eyeParts([40, 52], 2.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function sheep(at) {
  const dyed = ["#f3ead6", "#cfc2a8"];
  paintThing(at, () => {
    const [wool, shade, face] = [...dyed, "#54494a"];
    const fleece = curveOf("34,22 60,18 84,32 126,32 168,34 190,60 186,98 166,118 120,116 78,120 48,104 34,66");
    const lumps = evenly([...fleece, fleece[0]], 2).map((point, k) =>
      between([110, 70], point, 1 + 0.045 * Math.abs(Math.sin(k * 0.42))),
    );
    const curls = strewnIn("52,40 170,42 178,100 60,108", 60).map(spot => arcFrom(spot, random(140, 200), 11, -170, 5));
    const head = [
      ...bothSides(curvedPart("body", face, "10,-10 24,-13 37,-7! 25,-1 11,-2")),
      ...bodyWith(face, symmetric("0,-18 12,-14 16,0 12,18 8,30 0,33"), ["tone", "#857876", [blotAt([0, 24], 7, 8)]]),
      ["body", wool, [leafMassAt([0, -15], 14, 7)]],
      ...bothSides(
        dotsPart("#857876", [[10.5, 1]], 2.8),
        dotsPart("#2b2226", [[10.5, 1]], 1.8),
        curvedPart("line", "#2b2226", "4,21 0,25! 0,29! 4,30"),
      ),
    ];
    const parts = [
      limbPart("body", face, "82,110,13 84,134,8 85,152,7 84,158,9", "150,108,16 156,132,8 152,152,7 151,158,9"),
      limbPart("body", face, "62,108,14 62,136,9 62,155,7 61,162,10", "170,106,17 178,134,9 176,155,7 175,162,10"),
      ...bodyWith(wool, lumps, limbPart("blush", shade, "44,84,4 80,114,24 160,108,26 188,70,4")),
      ["line", shade, curls],
      ...moved(glancing(head, random(-8, -2)), [36, 30], random(-4, 12), 1, 1.08),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function pig(at) {
  const dyed = ["#f0bcac", "#c47f7c", "#e0a094"];
  paintThing(at, () => {
    const [skin, deep, far] = dyed;
    const parts = [
      limbPart("body", far, "88,86,24 92,112,13 92,126,12", "156,84,30 160,110,13 154,126,12"),
      curvedPart("body", far, "46,30 34,16 22,14! 26,30 34,42"),
      curvedPart("line", deep, `194,40 206,36 210,26 203,23 202,33 ${random(212, 218)},38`),
      ...bodyWith(
        skin,
        `2,60! 18,54 34,38 58,24 100,14 150,12 184,24 198,54 192,86 191,108! 188,131! 173,131! 176,112 164,96! 130,103
         82,100! 76,116 74,131! 59,131! 61,112 56,92! 36,86 18,80 5,77!`,
        limbPart("blush", far, "30,84,2 70,92,14 130,100,20 170,90,4"),
      ),
      ["body", far, [blotAt([4, 68], 4.5, 10)]],
      curvedPart("body", far, "62,30 52,18 36,14! 38,32 52,46 62,42"),
      curvedPart(
        "line",
        deep,
        "12,75 24,75 32,71",
        "164,96 158,78 162,60",
        "82,100 87,84 85,68",
        "56,92 64,78 65,62",
        "3,65 3,71",
      ),
      straightPart("mark", "#7c5c58", "60,125 75,125 74,131 59,131", "174,125 189,125 188,131 173,131"),
      furPart(deep, "70,28 170,24 184,60 80,64", 26, 120, 7),
      ...eyeParts([35, 53], 2.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
