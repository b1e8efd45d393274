// Birds of the farmyard, the ice and the tropics.

function webbedLegsPart(colour, wide, ...legs) {
  const rings = legs.flatMap(leg => {
    const path = curveOf(leg, false);
    const web = curveOf("3,-4! -8,-2 -23,-1! -18,2! -22,6! -12,5! -8,8! 4,2");
    return [bandAlong(path, () => wide), web.map(([x, y]) => [x + path.at(-1)[0], y + path.at(-1)[1]])];
  });
  return ["body", colour, rings];
}

function duck(at) {
  const dyed = ["#cfcbc4", "#968672"];
  paintThing(at, () => {
    const [flank, wing, gold, pupil] = [...dyed, "#e8a62e", "#2b2630"];
    // A duck is a mallard, unless it is given a colour. Then it is of that colour all over.
    const mallard = ["#23785a", "#7c4634", "#faf5ea", "#3c54b0", pupil];
    const [green, chestnut, white, blue, dark] = at?.colour ? [flank, flank, flank, wing, wing] : mallard;
    const head = [
      ...bodyWith(
        green,
        "29,23 35,8 50,2 65,9 70,26 66,44 67,60! 42,62! 45,46 41,38 31,35",
        limbPart("blush", dark, "40,6,2 62,14,8 64,48,6"),
        limbPart("patch", white, "38,59,6 54,60,6 70,57,6"),
      ),
      curvedPart("body", gold, "32,20! 20,30 4,36 2,41 16,41 35,35! 35,27"),
      curvedPart("line", "#a85a26", "5,39 20,37 33,32"),
      ...eyeParts([45, 18], 2.5, pupil),
    ];
    const parts = [
      webbedLegsPart(gold, 5, "88,124 88,140 82,153", "110,124 114,142 110,158"),
      plumesPart(white, 4, t => [[160, 96], 62 + 24 * t, 44, 6]),
      ...bodyWith(
        flank,
        "43,56! 66,54! 76,68 106,66 144,74 184,76! 174,102 146,124 104,135 60,127 33,106 30,80",
        curvedPart("patch", chestnut, "30,50 72,50 80,72~ 72,100~ 62,130 20,116"),
        curvedPart("patch", dark, "150,70 190,72 180,106 154,122! 158,98"),
        limbPart("blush", wing, "70,126,2 106,132,14 146,120,4"),
      ),
      limbPart("mark", dark, "164,78,4 173,72,3 171,66,2 166,67,1"),
      plumesPart(chestnut, 3, t => [[116, 90 - 10 * t], 82 + 8 * t, 56, 5]),
      ...bodyWith(
        wing,
        "76,80 92,68 122,70 156,80! 140,97 112,104 86,98",
        curvedPart("patch", white, "104,97! 122,90 143,87! 138,104! 112,108!"),
        curvedPart("patch", blue, "109,97! 123,92 139,89! 133,104! 116,106!"),
      ),
      furPart(chestnut, "82,78 110,72 132,78 104,94", 18, 100, 16),
      furPart(wing, "80,106 144,106 126,124 80,122", 24, 80, 8),
      ...pivoted(head, [55, 58], random(-6, 6)),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function goose(at) {
  const dyed = ["#f8f4ec", "#cfced6", "#a5a4b2"];
  paintThing(at, () => {
    const [white, pale, grey, orange] = [...dyed, "#ea8a30"];
    const bow = random(-3, 4);
    const parts = [
      webbedLegsPart(orange, 5.5, "86,156 86,176 80,193", "108,156 113,178 109,198"),
      plumesPart(white, 4, t => [[152, 116], 56 + 14 * t, 48 - 10 * t, 6]),
      ...bodyWith(
        white,
        `24,13 34,3 48,3 58,16 ${58 + bow},44 ${56 + bow},72 68,88 100,86 138,96 178,102! 164,128 146,154 114,168
         78,161 44,144 29,116 ${33 + bow},84 ${41 + bow},54 41,33 26,27`,
        limbPart("blush", pale, "34,124,2 74,156,20 126,160,24 164,122,6", "44,30,6 54,48,6 54,78,2"),
      ),
      plumesPart(pale, 4, t => [[104, 128 - 22 * t], 76 + 12 * t, 62 + 6 * t, 7]),
      curvedPart("body", white, "64,108 82,94 112,96 138,106!~ 128,122~ 110,137 80,132"),
      furPart(grey, "72,106 106,100 124,110 104,130 80,126", 24, 105, 13),
      curvedPart("body", orange, "26,11! 16,19 3,25 4,29 27,28! 29,20"),
      curvedPart("line", "#a85a26", "6,27 25,23"),
      ...eyeParts([37, 13], 2.2),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function rooster(at) {
  const dyed = ["#a8452a", "#6e3026"];
  paintThing(at, () => {
    const [rust, deep, red] = [...dyed, "#d6302e"];
    // A colour that is asked for takes all of the plumage.
    const [gold, green, dark] = at?.colour ? [rust, deep, rust] : ["#e8a23c", "#2a7466", "#263440"];
    const sickles = several(9, k => {
      const path = arcFrom([124, 104 + k], 8 + k * 10 + random(-3, 3), 150 - k * 10, 185 - k * 10, 24);
      return ["body", k % 2 ? dark : green, [bandAlong(path, t => 13 * Math.sin(Math.PI * (0.15 + 0.85 * t)) ** 0.7)]];
    });
    const parts = [
      ...sickles,
      legsPart("#d8b458", 4.6, 19, "76,152 78,172! 68,200", "96,152 104,174! 100,204"),
      ...bodyWith(
        dark,
        "32,66 66,62 90,88 128,92 142,112 128,140~ 108,154 101,171! 88,154! 77,168! 64,148 38,128 24,98",
        curvedPart("blush", green, "28,90 50,96 70,136 44,124"),
      ),
      plumesPart(gold, 6, t => [[96 + 24 * t, 90 + 4 * t], 158 - 26 * t, 46, 4, 24]),
      plumesPart(deep, 4, t => [[76, 122 - 16 * t], 112 + 10 * t, 48, 6]),
      curvedPart("body", rust, "52,96 70,82 98,90 108,108~ 94,126~ 68,126"),
      curvedPart("body", red, "27,26 22,15 29,16! 30,5 37,12! 42,1 47,10! 56,2 57,13! 67,10 65,18! 70,24 56,28"),
      plumesPart(gold, 8, t => [[36 + 26 * t, 58 - 2 * t], 192 - 52 * t, 44, 5, -8]),
      curvedPart("body", gold, "28,28 40,20 56,24 65,42 74,68!~ 52,76~ 30,72! 32,48"),
      furPart(rust, "42,46 58,34 72,74 36,78", 34, 168, 15),
      curvedPart("body", "#d8b458", "29,27! 20,30 13,37! 29,37!"),
      curvedPart("body", red, "28,26 42,24 47,34 41,44 41,56 33,62 25,55 28,41"),
      ...eyeParts([37, 30], 2.3),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function chick(at) {
  const dyed = ["#f6d862", "#dba83c", "#fbeeb0"];
  paintThing(at, () => {
    const [down, deep, light, orange] = [...dyed, "#e0904c"];
    const parts = [
      legsPart(orange, 4.6, 22, "66,130 68,146! 60,168", `92,130 98,148! ${random(92, 100)},172`),
      ...bodyWith(
        down,
        `18,32 27,12~ 48,3~ 70,11~ 82,32~ 94,50~ 122,60~ 150,66!~ 143,94~ 126,122~ 100,140~ 66,140~ 36,120~ 21,90~
         25,62 20,48`,
        curvedPart("blush", light, "22,52 44,50 54,84 58,124 26,104"),
        limbPart("blush", deep, "54,134,2 100,134,22 140,92,6", "44,6,2 70,16,10 84,46,3"),
      ),
      ...bodyWith(
        down,
        "68,78 86,68 108,76~ 126,94!~ 104,110~ 78,102",
        limbPart("blush", deep, "74,102,2 102,108,12 126,94,4"),
      ),
      furPart(deep, "52,14 74,30 92,60 136,72 112,126 56,126 44,70", 70, 140, 8),
      curvedPart("body", orange, "21,32! 11,35 2,42! 12,45 23,46! 25,39"),
      curvedPart("line", "#9c6030", "4,42 23,40"),
      ...eyeParts([38, 31], 3.7),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function penguin(at) {
  const dyed = ["#282c3a", "#5a687c"];
  paintThing(at, () => {
    const [coat, slate, white, gold, dark] = [...dyed, "#faf6ec", "#f2b034", "#1a1a22"];
    const parts = [
      webbedLegsPart(dark, 9, "50,190 49,203", "78,192 78,207"),
      curvedPart("body", dark, "90,172 106,192 122,206! 88,200"),
      ...pivoted([curvedPart("body", coat, "40,66 22,94 12,126 12,148! 26,124 42,100")], [40, 70], random(-5, 5)),
      ...bodyWith(
        coat,
        `32,15 44,3 61,2 73,15 77,38 91,64 103,104 106,148 98,184 84,200 64,197 46,198 31,176 23,136 26,94 38,60 44,40
         40,28 31,24`,
        curvedPart("tone", dark, "26,0 74,-2 76,30 60,46 34,44"),
        limbPart("blush", slate, "74,42,3 92,84,16 99,140,16 92,186,4"),
        curvedPart("patch", white, "38,44 56,42 65,48 68,74 76,120 86,168 82,206 36,206 14,140 20,80"),
        curvedPart("blush", "#f8dc84", "38,44 60,42 62,60 48,74 32,72"),
        curvedPart("patch", gold, "60,17 68,19 70,32 62,45 44,50! 56,39 58,28"),
        limbPart("blush", "#d0d4de", "70,96,2 76,160,16 60,196,10"),
      ),
      ...pivoted(
        [curvedPart("body", dark, "66,64 80,62 92,94 96,130 91,158! 80,132 70,100")],
        [74, 66],
        random(-14, 0),
      ),
      curvedPart("body", dark, "35,13! 18,18 2,29! 18,25 37,26!"),
      limbPart("mark", "#ec8440", "14,24,1 26,22.5,3 37,22,3.4"),
      dotsPart(slate, [[47, 14]], 2.8),
      ...eyeParts([47, 14], 1.8, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function parrot(at) {
  const dyed = ["#dc3a2e", "#a42830"];
  paintThing(at, () => {
    const [red, deep, blue, gold, white, dark] = [...dyed, "#2e6cba", "#f2c230", "#f6eedc", "#37303a"];
    const swing = random(-5, 5);
    const bough = limbPart("body", "#8a7058", `-6,${random(128, 144)},5 36,131,8 80,132,9 136,122,11`);
    const parts = [
      ...perchFor(at, [bough]),
      plumesPart(blue, 2, t => [[82, 122], 150 + 18 * t + swing, 74, 7]),
      plumesPart(red, 3, t => [[80, 116], 154 + 7 * t + swing, 128 - 30 * Math.abs(t - 0.4), 6, -6]),
      limbPart("body", dark, "50,112,7 46,126,7 47,137,3", "62,116,7 58,127,7 59,138,3"),
      ...bodyWith(
        red,
        "21,13 34,2 52,2 65,14 71,36 86,60 95,96 94,134 76,128~ 50,117 32,92 27,64 29,44",
        limbPart("blush", deep, "34,48,3 42,92,10 80,128,16"),
        curvedPart("patch", white, "20,15 34,11 44,16 42,30 34,42 22,38"),
      ),
      plumesPart(blue, 5, t => [[62 + 22 * t, 84 - 8 * t], 150 + 12 * t, 56 + 22 * t, 6.5]),
      plumesPart(gold, 5, t => [[58 + 24 * t, 70 - 8 * t], 168 - 10 * t, 34, 5.5]),
      ...bodyWith(red, "52,60 60,46 76,46 89,70!~ 74,78~ 56,80!"),
      furPart(deep, "48,12 62,22 80,62 56,70 36,66", 34, 165, 6),
      curvedPart("body", dark, "26,26! 14,32 16,41 24,44 30,39"),
      curvedPart("body", white, "23,11! 11,14 4,26 5,38 11,47! 13,35 19,30 27,27! 26,18"),
      limbPart("mark", dark, "6,36,2 8,42,2.6 11,47,0.5"),
      ...eyeParts([35, 19], 2.3, dark),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function peacock(at) {
  const dyed = ["#1f62b4", "#1c3270"];
  paintThing(at, () => {
    const [blue, navy, green, deep] = [...dyed, "#5c9c58", "#2c6e54"];
    const [bronze, aqua, buff, white] = ["#d0a648", "#3cb8b8", "#98866c", "#faf5ea"];
    const root = [4, 0];
    const row = (count, reach, colour, size) => {
      const plumes = several(count, k => [-102 + (204 * k) / (count - 1) + random(-2, 2), reach * random(0.95, 1.04)]);
      const spots = (wide, tall, back) =>
        plumes.map(([way, long]) => {
          const spot = ["mark", blue, [blotAt([0, 0], wide * size, tall * size)]];
          return moved([spot], onward(root, way, long - back * size), way)[0][2][0];
        });
      const shape = { belly: 3.4, point: 0.55 };
      return [
        ["body", colour, plumes.map(([way, long]) => bladeOf(root, way, long, 13 * size, shape).ring)],
        ["vein", bronze, plumes.map(([way, long]) => [root, onward(root, way, long - 18)])],
        ["patch", bronze, spots(7.5, 9.5, 15)],
        ["mark", aqua, spots(5.2, 6, 16)],
        ["mark", navy, spots(3.2, 3.4, 17)],
      ];
    };
    const crest = several(5, k => onward([-9, -54], -18 + k * 14, 15));
    const parts = [
      ["body", deep, [[[4, 14], ...traced(24, t => onward(root, 208 * t - 104, 104))]]],
      ...row(17, 128, green, 1),
      ...row(12, 98, deep, 0.9),
      ["blush", "#b4c468", [blotAt([2, -20], 38, 46)]],
      legsPart(buff, 3.4, 12, "-2,40 -1,56! -5,74", "12,40 16,56! 14,76"),
      curvedPart("body", buff, "2,2 22,2 34,20 36,42! 14,44"),
      ...bodyWith(
        blue,
        "-19,-49 -12,-56 -3,-53 0,-40 1,-20 12,0 21,20 17,40 2,47 -14,36 -20,14 -13,-12 -10,-34 -12,-42 -19,-44",
        limbPart("blush", navy, "0,-14,2 16,18,12 4,44,12"),
        limbPart("blush", aqua, "-7,-36,2 -11,4,7 -11,20,2"),
      ),
      ["line", navy, crest.map(tip => [[-9, -54], tip])],
      dotsPart(blue, crest, 2.1),
      straightPart("body", buff, "-18,-50 -29,-43 -18,-44"),
      limbPart("mark", white, "-17,-47,1 -12,-48,5 -6,-49,1"),
      dotsPart(navy, [[-12, -49]], 1.5),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 14) };
  });
}

function blackbird(at) {
  const dyed = ["#24222a", "#3c3c4c", "#18161c"];
  paintThing(at, () => {
    const [black, sheen, deep, gold] = [...dyed, "#f2a41e"];
    const cock = random(-22, 2);
    const parts = [
      legsPart("#6e5638", 2.8, 15, "72,100 77,116! 66,140", "88,100 97,116! 92,143"),
      plumesPart(deep, 3, t => [[122, 84], 90 + cock + 9 * t, 82, 6.5]),
      curvedPart("body", gold, "25,15! 12,16 -1,20! 12,24 26,26!"),
      ...bodyWith(
        black,
        "23,17 32,6 47,3 61,11 70,28 98,44 124,68 144,78 126,94~ 96,108~ 62,104 38,84 29,56 29,36 24,27",
        limbPart("blush", deep, "28,24,14 50,18,24 64,38,8", "34,44,8 42,72,20 60,94,4"),
      ),
      plumesPart(deep, 4, t => [[76 + 6 * t, 66 - 16 * t], 108 + 12 * t, 68, 7]),
      curvedPart("body", sheen, "62,48 78,40 98,50 110,68~ 88,77 68,66"),
      furPart(deep, "68,48 90,48 100,66 78,68", 16, 120, 9),
      dotsPart(gold, [[40, 17]], 4),
      ...eyeParts([40, 17], 2.5, deep),
    ];
    return { rests: "ground", dyed, parts: varied(parts, 9) };
  });
}

function spreadWingParts(quill, covert, vein, slim = 0) {
  // A wing that is raised from the origin, with its leading edge to the left.
  const edge = curveOf("14,2 4,-22 -4,-46 2,-68", false);
  const quills = several(13, k => {
    const t = k / 12;
    const shape = { belly: 1.3, point: 0.55, bend: 12 };
    const long = (46 + 30 * t ** 2) * random(0.96, 1.04);
    return bladeOf(pointAlong(edge, t), 96 - 88 * t ** 1.7, long, 7.5 - slim * t, shape).ring;
  });
  return [
    ...[0, 1].map(turn => ["body", quill, quills.filter((_, k) => k % 2 === turn)]),
    curvedPart("body", covert, "-10,10 -10,-18 -14,-48 -5,-74 8,-94!~ 20,-74~ 27,-50~ 34,-24~ 38,6"),
    furPart(vein, "-4,0 -8,-50 4,-76 18,-44 24,0", 24, 68, 11),
  ];
}

function dove(at) {
  const dyed = ["#faf7f2", "#dcdde8", "#a9adc2"];
  paintThing(at, () => {
    const [white, pale, grey, pink] = [...dyed, "#dc9488"];
    const parts = [
      ...moved(spreadWingParts(pale, pale, grey), [62, 30], random(-36, -26), 0.85, 0.85),
      plumesPart(pale, 4, t => [[118, 66], 94 + 48 * t, 68, 9]),
      plumesPart(white, 3, t => [[118, 66], 102 + 32 * t, 70, 9]),
      limbPart("mark", pink, "94,76,3 102,88,2.6 110,90,1.5"),
      ...bodyWith(
        white,
        "10,20 17,9 30,7 42,17 56,29 88,36 116,54 138,72 122,80 88,80 52,71 29,53 20,34 11,27",
        limbPart("blush", pale, "26,44,2 56,70,16 126,78,10"),
      ),
      ...moved(spreadWingParts(white, white, grey), [74, 36], random(14, 26)),
      curvedPart("body", pink, "12,19! 5,22 -1,28! 13,26!"),
      ...eyeParts([22, 18], 2.2),
    ];
    return { rests: "air", dyed, parts: varied(parts, 9) };
  });
}

function eagle(at) {
  const dyed = ["#6e4c34", "#463228", "#9c7650"];
  paintThing(at, () => {
    const [brown, deep, light, white, gold, dark] = [...dyed, "#f8f4ea", "#eab42e", "#2b2226"];
    const parts = [
      ...moved(spreadWingParts(deep, deep, light, 3.5), [66, 36], random(-42, -34), 1.1, 1.02),
      plumesPart(white, 6, t => [[120, 70], 96 + 44 * t, 58, 8]),
      legsPart(gold, 4.6, 10, "88,80 87,95 80,102", "102,80 104,98 98,106"),
      curvedPart("body", brown, "38,34 62,30 94,40 120,56 136,74~ 116,82 104,98! 94,84! 85,94! 74,78 48,66 34,52"),
      ...moved(spreadWingParts(deep, brown, light, 3.5), [80, 42], random(26, 36), 1.15, 1.12),
      curvedPart("body", white, "9,33 20,26 36,25 56,31! 50,37! 59,43! 50,47! 55,57! 45,56! 45,66! 30,54 12,47"),
      curvedPart("body", gold, "12,31! 1,33 -5,41 -3,51! 1,45! 10,47 21,44! 14,40"),
      curvedPart("line", deep, "1,44 10,43 21,44", "14,32 27,32"),
      dotsPart(gold, [[21, 35]], 2.8),
      dotsPart(dark, [[21, 35]], 1.7),
    ];
    return { rests: "air", dyed, parts: varied(parts, 9) };
  });
}

function feather(at) {
  const dyed = ["#6a9cb8", "#35587c", "#c4dae2"];
  paintThing(at, () => {
    const [blue, deep, light] = dyed;
    const shaft = arcFrom([0, 0], 18, 240, random(26, 44), 40);
    const halfAt = t => 27 * Math.sin(Math.PI * (0.1 + 0.9 * t ** 1.25)) ** 0.6;
    const barb = (t, side, reach = 1) => {
      const along = 0.22 + 0.77 * t;
      const heading = headingAlong(shaft, along) + side * (48 - 22 * t);
      return arcFrom(pointAlong(shaft, along), heading, halfAt(t) * reach * (1.4 + 0.2 * side), -side * 12, 4);
    };
    const vane = side => {
      const splits = [Math.floor(random(5, 12)), Math.floor(random(16, 25))];
      const edge = traced(32, (t, k) => {
        const tip = barb(t * 0.999, side).at(-1);
        return splits.includes(k) ? [tip, barb(t + 0.01, side, 0.3).at(-1), barb(t + 0.04, side).at(-1)] : [tip];
      });
      return edge.flat();
    };
    const wisps = several(18, k => {
      const way = 24 + (-1) ** k * random(35, 85);
      return flickAt(onward(pointAlong(shaft, random(0.15, 0.25)), way, 13), way, 28, 2.6, random(-60, 60));
    });
    const bars = [0.42, 0.58, 0.74].flatMap(t => [-1, 1].map(side => bandAlong(barb(t, side, 0.95), s => 9 - 4 * s)));
    const parts = [
      ["body", light, wisps],
      ...bodyWith(
        blue,
        [pointAlong(shaft, 0.22), ...vane(-1), ...vane(1).reverse()],
        ["blush", light, [blotAt(pointAlong(shaft, 0.28), 32, 30)]],
        ["blush", deep, [...bars, blotAt(shaft.at(-1), 26, 24)]],
      ),
      ["vein", deep, several(50, k => barb(k / 52, (-1) ** k, 0.92))],
      stemPart(shaft.slice(0, -2), 4.6, 0.8, "#e8dcc0"),
    ];
    return { rests: "air", dyed, parts };
  });
}

function nest(at) {
  const dyed = ["#a87e4c", "#6e4e32", "#d8bc84"];
  paintThing(at, () => {
    const [twig, deep, straw, shell, hollow] = [...dyed, "#a4d4d4", "#42302a"];
    const strands = (count, from, to, sag) =>
      several(count, () => {
        const [way, down] = [random(from, to), random() * sag];
        const [reach, slant] = [random(74, 94) * Math.sqrt(1 - (down / 62) ** 2), random(-14, 14)];
        const path = traced(8, t => {
          const [x, y] = onward([0, 0], way + 64 * (t - 0.5), reach + 12 * t * t);
          return [x, y * 0.42 + down + slant * (t - 0.5)];
        });
        return bandAlong(path, t => 3 - 2 * t);
      });
    const eggs = [[2, -12, 70], [-29, 0, -35], [27, 3, 40]].flatMap(([x, y, lean]) =>
      moved(
        [
          curvedPart("body", shell, "0,-25 14,-14 18,6 11,20 0,23 -11,20 -18,6 -14,-14"),
          dotsPart(deep, strewnIn("0,-20 13,4 0,19 -13,4", 9), 0.9),
        ],
        [x, y],
        lean + random(-12, 12),
      ),
    );
    const stray = side => arcFrom([side * 76, random(-10, 40)], side * random(50, 120), random(26, 48), 30, 5);
    const parts = [
      ["mark", deep, several(12, k => bandAlong(stray((-1) ** k), t => 3 - 2 * t))],
      curvedPart("body", twig, "-94,0~ -66,-30~ 0,-42~ 66,-30~ 94,0~ 80,44~ 40,68~ -36,68~ -80,44~"),
      ["patch", hollow, [blotAt([0, 0], 68, 28)]],
      ["mark", straw, strands(12, -90, 90, 0)],
      ...eggs,
      ...bodyWith(
        twig,
        "-92,0! -60,10~ -30,20~ 20,21~ 60,11 92,0!~ 80,44~ 40,70~ -36,70~ -80,44~",
        limbPart("blush", deep, "-80,40,4 0,66,26 84,34,14"),
      ),
      ["mark", deep, strands(26, 105, 255, 48)],
      ["mark", straw, strands(30, 100, 260, 38)],
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 4), parts };
  });
}
