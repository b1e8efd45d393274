// Animals of the house and garden.

function cat(at) {
  const dyed = ["#dd9a52", "#b06a34", "#c98444"];
  paintThing(at, () => {
    const [coat, stripe, far, dark] = [...dyed, "#2b2226"];
    const bib = at?.colour ? coat : "#faf5ea"; // a black cat is black all over
    const face = [
      ...bothSides(
        curvedPart("body", coat, "7,-18! 16,-30 26,-39! 29,-24 26,-6!"),
        curvedPart("tone", "#dfa598", "14,-19! 24,-33! 25,-14!"),
      ),
      ...bodyWith(
        coat,
        symmetric("0,-22 14,-20 25,-10 29,4~ 25,15 12,23 0,26"),
        curvedPart("tone", bib, symmetric("0,1 4,7 13,12 15,20 0,30")),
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
      ...bodyWith(far, "-22,70 -19,110 -16,142 -22,150 -20,157 -4,156 -1,110 0,70"),
      ...bodyWith(
        coat,
        `-20,8 -25,30~ -28,54~ -21,80 -8,98! -4,124 -3,144 -9,154 -6,161 10,160 13,142 17,116! 26,146! 19,151 22,157
         54,157 74,146 81,118 72,84 52,56 32,34 22,6`,
        curvedPart("tone", bib, "-22,14 0,20 12,18~ 9,46~ -2,74~ -12,96 -32,62", "-12,146 14,143 14,166 -12,166"),
        limbPart("tone", stripe, "36,36,6 28,46,5 16,52,0", "50,52,7 39,62,6 26,68,0", "63,68,7 52,76,6 38,80,0"),
        limbPart("tone", stripe, "76,90,7 62,95,6 50,106,0", "82,112,7 68,114,6 55,126,0", "-7,108,4 4,110,4 14,106,0"),
        limbPart("tone", stripe, "-5,123,4 4,125,3 12,122,0", "22,74,0 20,96,5 17,116,2 26,146,6"),
      ),
      curvedPart("line", stripe, "34,146 29,126 35,104 48,94", "-2,154 -2,160", "3,154 3,160"),
      furPart(stripe, "16,40 50,64 72,110 62,140 34,130 6,90", 44, 165),
      ...bodyWith(
        coat,
        limbOf(`74,128,8 86,140,14 82,153,14 58,157,13 40,156,12 ${32 + curl},${154 + curl / 2},5`),
        limbPart("tone", stripe, "76,143,4 98,139,7", "74,146,4 81,165,6", "60,148,5 60,168,6", "42,146,9 38,166,14"),
      ),
      ...moved(glancing(face, random(-6, 1)), [-2, 4], random(-10, 8), 1, 1.1),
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
      ...ear(far, random(-10, 6)),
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
        curvedPart("tone", white, "4,96 16,95 26,103 46,107 30,114 6,108"),
      ),
      ...moved(ear(coat, random(18, 42), curvedPart("tone", "#dfa598", "0,-4! -5,-28 0,-58! 6,-28")), [6, 4]),
      limbPart("tone", deep, "26,84,0 36,79,10 47,76,0"),
      ...eyeParts([36, 79], 3.8),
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
    const brushy =
      "112,182~ 150,168~ 168,130~ 162,92~ 164,66~ 180,62~ 194,74!~ 194,40~ 168,12~ 132,16~ 110,50~ 112,96 116,140";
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
    const toes = (wrist, long) =>
      [238, 268, 296].map(way => bandAlong(arcFrom(wrist, way, long, -18, 5), t => 6 - 3 * t));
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

function mouse(at) {
  const dyed = ["#ad9478", "#75604c"];
  paintThing(at, () => {
    const [coat, deep, pink] = [...dyed, "#e4aca0"];
    const parts = [
      limbPart("body", pink, `138,92,8 172,100,5.5 198,84,4 ${random(190, 204)},54,3 ${random(204, 224)},30,1`),
      ["body", deep, [blotAt([46, 20], 11, 15)]],
      limbPart("body", pink, "56,86,7 52,102,4.5 41,105,4", "116,100,8 100,106,6 86,107,3.5"),
      ...bodyWith(
        coat,
        "2,58 18,42 40,30 66,32 92,24 124,32 145,62 142,92 116,103 84,98 56,92 40,76 16,69",
        curvedPart("tone", "#faf5ea", "4,64 30,65 52,74~ 78,88~ 96,94 96,108 44,98"),
      ),
      ...bodyWith(coat, "56,44 52,24 64,8 80,12 84,30 72,44", ["tone", pink, [blotAt([67, 27], 9.5, 13)]]),
      curvedPart("line", deep, "108,100 97,84 102,66 116,61"),
      furPart(deep, "80,40 122,38 138,84 110,92 66,70", 70, 125, 8),
      dotsPart(pink, [[2, 58]], 3.2),
      ...eyeParts([32, 49], 3.8),
      curvedPart("vein", "#2b2226", "12,60 30,64 48,76", "11,62 20,74 24,88", "10,54 6,40 8,26", "8,54 -4,44 -12,42"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function hedgehog(at) {
  const dyed = ["#8f7050", "#54402f", "#e6d2ac"];
  paintThing(at, () => {
    const [brown, deep, pale] = dyed;
    const back = "50,44 72,16 116,4 160,18 186,56 184,94 150,102 104,96 74,80";
    const spines = (count, long) =>
      strewnIn(back, count).map(root =>
        flickAt(root, headingOf([52, 92], root) * 0.9 + 14 + random(-12, 12), long, 2.3),
      );
    const parts = [
      limbPart("body", deep, "76,96,11 72,114,8 60,117,5", "152,96,12 152,114,8 139,117,5"),
      ...bodyWith(
        pale,
        "4,76 26,66 44,46 80,40 170,70 170,102~ 120,110~ 72,106~ 40,94 14,86",
        limbPart("blush", brown, "4,80,12 30,74,16 44,68,8"),
      ),
      ["patch", brown, spines(150, 26)],
      curvedPart("body", brown, back.replaceAll(" ", "~ ")),
      ["mark", deep, spines(130, 20)],
      ["mark", pale, spines(110, 14)],
      ...bodyWith(pale, blotAt([64, 62], 7, 9), ["tone", brown, [blotAt([64, 63], 3.5, 5)]]),
      furPart(brown, "36,66 52,56 72,90 110,102 60,98", 30, 115),
      dotsPart("#2b2226", [[4, 79]], 4.6),
      ...eyeParts([38, 70], 3.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function turtle(at) {
  const dyed = ["#7c8c48", "#4a5430", "#bcb468"];
  paintThing(at, () => {
    const [shell, deep, light, skin] = [...dyed, "#a8a878"];
    const plates = [
      "58,68 66,42 82,38 92,52 86,74", "90,75 96,52 112,42 128,52 130,76", "134,75 132,52 148,42 166,52 174,70",
      "72,34 92,14 108,12 109,38 94,47 84,34", "113,11 134,14 146,38 130,48 114,38", "140,16 158,28 170,48 151,38",
    ].map(plate => pointsOf(plate));
    const inset = (plate, share) => plate.map(corner => between(between(plate[0], plate[3], 0.5), corner, share));
    const parts = [
      limbPart("body", deep, "90,84,20 94,112,18", "146,84,20 142,111,18"),
      limbPart("body", skin, "176,84,10 200,94,1"),
      ...pivoted(
        [
          curvedPart("body", skin, "2,56 10,44 26,42 42,54 66,62 64,86 40,76 24,66 8,64"),
          curvedPart("line", deep, "3,58 12,59 22,57"),
          curvedPart("vein", deep, "36,54 33,68", "43,58 40,72", "49,62 47,76"),
          ...eyeParts([16, 50], 2.3),
        ],
        [60, 74],
        random(-8, 12),
      ),
      curvedPart(
        "body",
        skin,
        "58,80 52,100 44,116! 68,117! 76,100 82,82",
        "154,84 158,102 156,117! 180,116! 177,98 176,80",
      ),
      dotsPart(
        deep,
        [...strewnIn("58,92 74,92 66,114 50,114", 9), ...strewnIn("160,94 174,94 176,114 160,114", 7)],
        1.3,
      ),
      ...bodyWith(shell, "46,72! 60,40 86,13 118,5 152,17 176,48 190,80! 160,89 114,92 72,86", [
        "tone",
        light,
        plates.map(plate => inset(plate, 0.6)),
      ]),
      ["line", deep, plates.map(plate => [...plate, plate[0]])],
      straightPart(
        "line",
        deep,
        ...several(8, k => `${68 + k * 15},${79 - (k - 3.5) ** 2 / 2} ${66 + k * 15.6},${91 - (k - 3.8) ** 2 / 2}`),
      ),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function snail(at) {
  const dyed = ["#c8904c", "#80522f", "#ecd09c"];
  paintThing(at, () => {
    const [shell, deep, light, skin] = [...dyed, "#c4b49c"];
    const coil = (t, share = 1) => onward([112, 48], 225 - 1000 * t, 62 * share * 0.16 ** t);
    const horns = [arcFrom([20, 58], random(-40, -22), 36, -14), arcFrom([26, 56], random(0, 16), 36, -14)];
    const parts = [
      ["body", skin, [...horns.map(horn => bandAlong(horn, t => 5 - 3 * t)), limbOf("14,68,4 0,74,2")]],
      curvedPart("body", skin, "11,64 22,52 36,58 56,72 100,76 160,92 204,108! 150,111 100,109 54,111 30,100 18,80"),
      furPart(deep, "26,70 46,90 170,102 50,106", 40, 120, 4),
      dotsPart(deep, horns.map(horn => horn.at(-1)), 2.4),
      ...bodyWith(
        shell,
        traced(60, t => coil(0.36 * t)),
        ["tone", light, [bandAlong(traced(120, t => coil(t, 0.86)), t => 9 * 0.16 ** t)]],
        ["tone", deep, [bandAlong(traced(120, t => coil(t, 0.68)), t => 7 * 0.16 ** t)]],
      ),
      ["line", deep, [traced(90, t => coil(0.36 + 0.8 * t))]],
      ["vein", deep, several(44, k => [coil(k / 64, 0.98), coil(k / 64 + 0.008, 0.72), coil(k / 64, 0.46)])],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}
