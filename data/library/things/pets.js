// Animals of the house and garden.

function cat(at) {
  const dyed = ["#dd9a52", "#b06a34", "#c98444"];
  paintThing(at, () => {
    const [coat, stripe, far, white, dark] = [...dyed, "#faf5ea", "#2b2226"];
    const face = [
      ...bothSides(
        curvedPart("body", coat, "7,-18! 16,-30 26,-39! 29,-24 26,-6!"),
        curvedPart("tone", "#dfa598", "14,-19! 24,-33! 25,-14!"),
      ),
      ...bodyWith(
        coat,
        symmetric("0,-22 14,-20 25,-10 29,4~ 25,15 12,23 0,26"),
        curvedPart("tone", white, symmetric("0,1 4,7 13,12 15,20 0,30")),
        ...bothSides(limbPart("tone", stripe, "7,-21,3 6,-14,3 4,-7,0", "30,3,3 24,2,2 18,0,0", "28,11,3 19,8,0")),
      ),
      ...bothSides(
        curvedPart("mark", dark, "5.5,3! 9,-3 14,-4 18.5,-3! 16,2 11,3.8"),
        curvedPart("mark", "#b5bd5c", "7.2,2.2! 10,-2 16.6,-2.2! 14.8,1.6 11,2.8"),
        curvedPart("mark", dark, "12,-3! 13.3,0 12,2.8! 10.7,0"),
        curvedPart("line", stripe, "0,13 1,16.5 6,17.5"),
        curvedPart("vein", dark, "8,13 24,11 42,14", "8,15 24,16 39,22"),
      ),
      curvedPart("mark", "#c4706c", "-3.6,9.5! 3.6,9.5! 0,14!"),
    ];
    const curl = random(-5, 5);
    const parts = [
      ...bodyWith(far, "-22,70 -19,110 -16,142 -22,148 -20,154 -4,153 -1,110 0,70"),
      ...bodyWith(
        coat,
        `-20,8 -25,30~ -28,54~ -21,80 -8,98! -4,124 -3,144 -9,151 -6,157 10,156 13,142 17,116! 26,146! 19,151 22,157
         54,157 74,146 81,118 72,84 52,56 32,34 22,6`,
        curvedPart("tone", white, "-22,14 0,20 12,18~ 9,46~ -2,74~ -12,96 -32,62", "-12,144 14,141 14,162 -12,162"),
        limbPart("tone", stripe, "36,36,6 28,46,5 16,52,0", "50,52,7 39,62,6 26,68,0", "63,68,7 52,76,6 38,80,0"),
        limbPart("tone", stripe, "76,90,7 62,95,6 50,106,0", "82,112,7 68,114,6 55,126,0", "-7,108,4 4,110,4 14,106,0"),
        limbPart("tone", stripe, "-5,123,4 4,125,3 12,122,0", "22,74,0 20,96,5 17,116,2 26,146,6"),
      ),
      curvedPart("line", stripe, "34,146 29,126 35,104 48,94", "-2,151 -2,156", "3,151 3,156"),
      furPart(stripe, "16,40 50,64 72,110 62,140 34,130 6,90", 44, 165),
      ...bodyWith(
        coat,
        limbOf(`72,136,15 88,150,14 ${84 + curl},164,13 58,169,12 36,${167 + curl / 2},11 31,${166 + curl / 2},4`),
        limbPart("tone", stripe, "78,153,4 98,148,7", "76,157,4 84,173,6", "62,160,5 62,178,6", "42,158,9 38,176,12"),
      ),
      ...moved(glancing(face, random(-6, 1)), [-2, 0], random(-10, 8), 1, 1.05),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function dog(at) {
  const dyed = ["#d9a560", "#a9713a", "#c08a4a", "#f0d6a4"];
  paintThing(at, () => {
    const [coat, deep, far, pale, dark] = [...dyed, "#2b2226"];
    const head = [
      curvedPart("body", "#d9777c", "16,40 30,38 32,46 20,54 14,50"),
      ...bodyWith(
        coat,
        "3,24 16,21 28,17 37,6 54,1 70,7 78,24 72,46 54,54 38,52 23,53 21,48! 34,45 42,39! 26,42 11,41 4,34",
        curvedPart("tone", pale, "2,30 22,27 38,30 52,40 50,58 16,58"),
      ),
      ...bodyWith(deep, "55,7 68,5 80,16~ 84,36~ 76,54 65,44 59,26"),
      curvedPart("mark", dark, "1,24 8,21.5 12,25 9,31 3,31"),
      curvedPart("line", dark, "12,41 28,42 42,39 45,35"),
      curvedPart("line", deep, "34,15 39,12 45,14"),
      ...eyeParts([39, 19], 2.7),
    ];
    const wag = random(-14, 10);
    const parts = [
      curvedPart("body", far, `150,170 174,174 194,${160 + wag} 204,${142 + wag}!~ 203,170~ 184,190~ 150,190`),
      curvedPart("body", far, "42,100 46,140 46,178 36,184 37,191 56,190 60,150 70,104"),
      ...bodyWith(
        coat,
        `46,40 42,62~ 36,88~ 43,114 58,130! 63,156 63,182 54,188 55,195 74,194 78,178 81,150 86,134! 100,152 108,180!
         96,185 96,194 134,194 158,187 164,162 150,126 124,92 96,66~ 78,28`,
        curvedPart("tone", pale, "36,48 58,56~ 64,80~ 60,108~ 54,130 30,100"),
        curvedPart("blush", far, "84,44 128,88 160,130 168,170 150,150 120,108 92,84"),
      ),
      curvedPart("line", deep, "122,182 108,180", "110,176 104,154 112,136 128,132", "86,134 90,116 87,102"),
      curvedPart("vein", deep, "61,189 60,194", "67,189 66,194", "102,188 101,194"),
      furPart(deep, "52,64 86,66 130,112 152,160 130,170 90,120 54,112", 60, 165, 11),
      limbPart("body", "#b8423c", "42,60,6 64,61,7 87,50,6"),
      ...pivoted(head, [62, 40], random(-5, 10)),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function rabbit(at) {
  const dyed = ["#b8946c", "#80603f", "#9f7b56"];
  paintThing(at, () => {
    const [coat, deep, far, white] = [...dyed, "#faf5ea"];
    const ear = (colour, angle, ...inside) =>
      moved(bodyWith(colour, "-5,4 -11,-24 -9,-50 0,-68! 10,-48 11,-22 5,4", ...inside), [50, 62], angle);
    const parts = [
      ...pivoted(ear(far, 0), [54, 66], random(-10, 6)),
      curvedPart("body", white, "168,152~ 182,148~ 191,160~ 186,175~ 168,176"),
      curvedPart("body", far, "44,136 46,172 35,178 36,184 56,183 66,140"),
      ...bodyWith(
        coat,
        `38,96 35,118~ 42,142 56,156! 59,176 49,182 50,188 70,187 76,166! 92,174 104,176! 88,181 88,189 140,189 166,180
         177,152 166,116 136,94 102,91 78,90 64,78`,
        curvedPart("tone", white, "30,100 50,108~ 54,128~ 54,156 32,138", "76,160 92,162 106,178 80,178"),
        curvedPart("blush", far, "84,86 140,88 174,118 180,156 160,130 130,110 96,106"),
      ),
      curvedPart("line", deep, "122,177 106,172 100,150 112,130 130,125", "76,166 79,150 76,138"),
      furPart(deep, "60,108 130,98 166,130 164,170 120,168 70,146", 90, 130),
      ...bodyWith(
        coat,
        "6,92 14,77 30,62 50,57 67,66 73,86~ 62,104 40,110 18,107 8,101",
        curvedPart("tone", white, "4,96 16,95 26,103 46,107 30,114 6,108", blotAt([36, 79], 7.5, 6)),
      ),
      ...moved(ear(coat, random(18, 42), curvedPart("tone", "#dfa598", "0,-4! -5,-28 0,-58! 6,-28")), [6, 4]),
      ...eyeParts([36, 79], 4.2),
      curvedPart("line", "#2b2226", "6,91 9,95 13,92", "9,95 10,101 16,102"),
      curvedPart("vein", deep, "18,97 32,97 48,103", "18,99 30,103 40,114", "8,98 -2,98 -12,103"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function squirrel(at) {
  const dyed = ["#c8703a", "#96492a", "#dd9458"];
  paintThing(at, () => {
    const [coat, deep, light, white] = [...dyed, "#faf5ea"];
    const brushy = "112,182~ 150,168~ 168,130~ 162,92~ 164,66~ 180,62~ 194,74!~ 194,40~ 168,12~ 132,16~ 110,50~ 112,96 116,140";
    const parts = [
      ...pivoted(
        [
          ...bodyWith(light, brushy, limbPart("blush", coat, "118,178,22 142,134,30 134,70,30 154,36,24 184,48,8")),
          furPart(deep, "124,160 152,150 150,70 176,44 150,24 120,60", 70, 25, 14),
        ],
        [116, 178],
        random(-3, 8),
      ),
      curvedPart("body", deep, "40,46 38,30 41,14! 49,30 52,44"),
      ...bodyWith(
        coat,
        `8,68 16,54 32,43 52,41 66,52 74,70 98,86 120,116 129,152 120,180 96,188 48,188 48,182 70,177! 54,160 45,132
         43,104 40,86! 24,82 12,76`,
        curvedPart("tone", white, "8,76 28,76 48,80 56,100 62,130 66,150 70,180 40,160 34,100"),
      ),
      curvedPart("body", coat, "50,50 51,32 59,12! 65,32 63,54"),
      curvedPart("line", deep, "84,177 71,166 68,146 80,130 98,128"),
      curvedPart("body", "#a88a48", "14,86 22,82 31,88 31,100 21,106 13,98"),
      ...bodyWith(coat, "76,96 60,106 44,102 30,95 23,99 28,106 44,115 62,122 80,114"),
      furPart(deep, "66,70 100,96 122,140 114,174 84,164 86,110", 50, 160),
      curvedPart("tone", white, blotAt([32, 59], 6, 5)),
      ...eyeParts([32, 59], 3.7),
      dotsPart("#2b2226", [[9, 68]], 2.2),
      curvedPart("vein", "#2b2226", "16,72 28,73 40,79", "14,72 4,76 -4,83", "59,16 60,4", "58,16 56,5", "41,18 40,7"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function frog(at) {
  const dyed = ["#7fae4a", "#476f38", "#63953f"];
  paintThing(at, () => {
    const [skin, deep, far, dark] = [...dyed, "#2b2226"];
    const toes = (wrist, long) => [238, 268, 296].map(way => bandAlong(arcFrom(wrist, way, long, -18, 5), t => 6 - 3 * t));
    const spots = strewnIn("76,36 120,44 160,80 146,84 100,62", 10).map(spot => blotAt(spot, random(3, 6), 3, 0.6));
    const parts = [
      ["body", far, [limbOf("52,76,15 50,102,11 38,122,7"), ...toes([40, 121], 20), blotAt([32, 19], 11)]],
      ...bodyWith(
        skin,
        "3,38 14,27 36,18 64,20 92,31 126,42! 158,70 176,104 160,122 116,120 74,106 46,82 24,60 7,48",
        curvedPart("patch", "#efe8b8", "0,44 28,50 58,54 76,74 104,94 130,126 60,112 16,66"),
        curvedPart("tone", deep, ...spots),
      ),
      curvedPart("line", deep, "4,44 28,49 52,52 62,50", "66,32 100,48 140,72"),
      ["body", far, [limbOf("174,120,12 150,131,10 126,134,7"), ...toes([128, 134], 28)]],
      ...bodyWith(
        skin,
        "104,88 116,74 144,76 172,94 184,116 172,126 144,120 116,106",
        limbPart("tone", deep, "130,72,8 122,96,3", "152,78,8 141,102,3", "172,92,8 160,110,3"),
      ),
      curvedPart("line", deep, "120,90 146,102 174,116"),
      ["body", skin, [limbOf("80,68,12 90,92,16 84,110,12 72,130,8"), ...toes([74, 129], 22)]],
      ["body", skin, [blotAt([50, 25], 14, 13)]],
      ["mark", "#d9a838", [blotAt([48, 26], 9.5, 9)]],
      ["mark", dark, [blotAt([48, 26], 7, 4.8), blotAt([13, 33], 1.2)]],
      ["tone", deep, [blotAt([70, 42], 5.5)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
