// Instruments, toys, and things for winter.

function guitar(at) {
  const dyed = ["#e8b464", "#a8602c", "#f5d89c"];
  paintThing(at, () => {
    const [dark, ivory, side] = ["#44302c", "#f7eed8", "#74402a"];
    const belly = symmetric("0,-52 26,-51 41,-32 34,-2 36,14 53,48 44,80 0,92");
    const frets = several(14, k => 190 * (1 - 2 ** (-(k + 1) / 12)) - 146).map(y => [[-6, y], [6, y]]);
    const parts = [
      ["body", side, [belly.map(([x, y]) => [x + 11, y + 3])]],
      ...bodyWith(
        dyed[0],
        belly,
        ["blush", dyed[1], [bandAlong(belly, () => 12)]],
        ["blush", dyed[2], [blotAt([-18, 42], 14, 22)]],
      ),
      curvedPart("patch", dyed[1], "12,-18! 25,-2 28,22 12,24 4,6!"),
      ["line", side, [ovalAt([0, -8], 19)]],
      ["patch", dark, [ovalAt([0, -8], 15)]],
      ...bothSides(limbPart("body", dyed[1], ...[-156, -166, -176].map(y => `8,${y},2 13,${y},2.5 17,${y},6`))),
      ["body", side, [symmetric("0,-186 11,-184! 10,-154! 6,-146! 0,-146")]],
      straightPart("body", dark, "-6,-147 6,-147 8,-22 -8,-22", "-22,44 22,44 22,53 -22,53"),
      ["vein", ivory, frets],
      rodsPart("mark", ivory, 0.7, ...[-1, -0.33, 0.33, 1].map(way => [[way * 4, -160], [way * 7, 48]])),
      rodsPart("mark", ivory, 2, "-10,48 10,48", "-6,-147 6,-147"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(18, 32)) };
  });
}

function violin(at) {
  const dyed = ["#c46c30", "#7c381c", "#e8a858"];
  paintThing(at, () => {
    const [ebony, ivory] = ["#30282c", "#f3e4c0"];
    const belly = symmetric("0,-70 22,-67 37,-48 34,-28 38,-18! 25,-12 23,6 30,19 42,21! 41,32 47,54 32,78 0,84");
    const parts = [
      ["body", dyed[1], [belly.map(([x, y]) => [x + 7, y + 2])]],
      ...bodyWith(
        dyed[0],
        belly,
        ["blush", dyed[1], [bandAlong(belly, () => 7)]],
        ["blush", dyed[2], [blotAt([-20, 50], 12, 17), blotAt([-16, -44], 8, 13)]],
      ),
      ["vein", dyed[1], [belly.map(([x, y]) => [x * 0.92, y * 0.96])]],
      ...bothSides(
        limbPart("mark", ebony, "10,-4,4 14,-7,1.4 16,4,2.6 18,22,3.4 22,33,1.4 26,29,4.6"),
        limbPart("body", ebony, ...[-134, -146].map(y => `4,${y},2.5 12,${y},2.5 15,${y},8 20,${y},6`)),
      ),
      limbPart("body", dyed[0], "0,-124,10 0,-156,9"),
      ["body", dyed[0], [ovalAt([1, -162], 9, 10)]],
      ["line", dyed[1], [traced(20, t => onward([1, -162], 200 + t * 560, 8 - 7 * t))]],
      straightPart("body", ebony, "-4.5,-126 4.5,-126 8,-12 -8,-12"),
      ["body", ebony, [symmetric("0,34 9,36! 5,62 3,82! 0,83"), ovalAt([-19, 72], 14, 9)]],
      rodsPart("mark", ivory, 3, "-11,17 11,17"),
      rodsPart("mark", ivory, 0.7, ...[-1, -0.33, 0.33, 1].map(way => `${way * 3},-128 ${way * 7},17! ${way * 6},38`)),
      limbPart("body", dyed[1], "70,66,3.4 59,-50,2.8 52,-160,2.4"),
      straightPart("line", "#b8a07c", "77,52 59,-156"),
      straightPart("mark", ebony, "68,44 78,43 79,57 69,58", "51,-162 60,-156 52,-150"),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(20, 32)) };
  });
}

function teddyBear(at) {
  const dyed = ["#cc9858", "#94643c", "#f0d8a8"];
  paintThing(at, () => {
    const [dark, red] = ["#3a2a28", "#c8404c"];
    const plush = (outline, ...markings) => [
      ...bodyWith(dyed[0], outline.replace(/\d(?=\s|$)/g, "$&~"), ...markings),
      furPart(dyed[1], outline, 16, 180, 6),
    ];
    const head = [
      ...[-1, 1].flatMap(way =>
        moved(
          plush("0,-17 16,-6 12,12 -12,12 -16,-6", ["blush", dyed[1], [blotAt([0, 1], 8)]]),
          [way * 35, -31],
          way * 36,
        ),
      ),
      ...plush(
        "0,-38 32,-27 44,4 30,32 0,39 -30,32 -44,4 -32,-27",
        limbPart("blush", dyed[1], "40,-8,3 28,26,12 -4,36,4"),
      ),
      ["body", dyed[2], [blotAt([-6, 15], 19, 15)]],
      curvedPart("mark", dark, "-15,7 -7,4 0,7 -8,14"),
      curvedPart("line", dark, "-8,13 -8,19! -13,22 -18,19", "-8,19 -2,22 4,18"),
      curvedPart("vein", dyed[1], "-2,-37 -5,-18 -6,0"),
      ...[-21, 13].flatMap(x => eyeParts([x, -5], 3.3)),
    ];
    const parts = [
      ...plush("-22,-22 -46,-8 -62,24 -58,44 -42,40 -26,12"),
      ...plush("0,-28 30,-18 44,24 38,66 0,78 -38,66 -42,24 -28,-18", ["blush", dyed[2], [blotAt([-6, 34], 20, 26)]]),
      ...plush("-14,52 -40,44 -70,44 -84,66 -70,86 -24,78"),
      ...plush("14,56 38,48 62,52 76,76 58,94 22,82"),
      ["patch", dyed[2], [blotAt([-69, 65], 11, 16), blotAt([56, 74], 13, 15)]],
      ...plush("26,-20 46,-12 58,16 48,44 30,46 28,28 32,14 22,-2", limbPart("blush", dyed[1], "52,0,4 46,36,10")),
      ...moved(head, [0, -56], random(-12, 8)),
      limbPart("body", red, "-4,-15,4 -14,10,9", "-4,-15,4 8,8,9"),
      curvedPart("body", red, "-4,-15! -22,-25 -28,-14 -22,-4", "-4,-15! 14,-25 21,-14 15,-4"),
      dotsPart("#94283c", [[-4, -15]], 4.4),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function snowman(at) {
  const dyed = ["#cc3c44", "#8c2838"];
  paintThing(at, () => {
    const [snow, blue, coal, twig] = ["#fbfbf8", "#b4c4e0", "#34343c", "#6a4a34"];
    const ball = ([x, y], wide, tall) =>
      bodyWith(
        snow,
        blotAt([x, y], wide, tall, 0.14),
        [
          "blush",
          blue,
          [bandAlong(ovalAt([x, y], wide * 0.86, tall * 0.86, 50, 220), t => wide * 0.45 * Math.sin(Math.PI * t))],
        ],
      );
    const head = [
      ...ball([0, 0], 29, 27),
      ["blush", "#f3b8b0", [blotAt([-19, 7], 4), blotAt([12, 9], 5)]],
      dotsPart(coal, [[-14, -5], [6, -5]], 2.7),
      dotsPart(coal, ovalAt([-4, 4], 13, 13, 120, 240).filter((_, k) => k % 6 === 1), 1.4),
      curvedPart("body", "#ec8030", "-4,-1 -2,4 -5,8! -36,7!"),
      curvedPart("body", coal, "-38,-16 -20,-25! -22,-56! 0,-60 24,-56! 21,-25! 38,-18 0,-13"),
      curvedPart("patch", dyed[0], "-21,-34! 0,-31 22,-34! 21,-25! 0,-22 -20,-25!"),
    ];
    const parts = [
      limbPart("body", twig, "-32,-14,4.5 -62,-24,3.5 -88,-48,2", "-68,-28,2.6 -90,-26,1.6", "-74,-34,2.4 -72,-54,1.4"),
      ...ball([0, 58], 57, 47),
      ...ball([0, -4], 42, 38),
      limbPart("body", twig, "32,-12,4.5 62,-12,3.5 88,-28,2", "68,-14,2.6 88,-6,1.6", "74,-18,2.4 76,-36,1.4"),
      dotsPart(coal, pointsOf("-9,-8 -11,10 -12,44 -11,62"), 3.2),
      ...moved(head, [0, -60], random(-2, 10)),
      limbPart("body", dyed[0], "14,-32,12 24,-8,15 22,20,16", "-28,-39,11 -2,-30,14 28,-38,11"),
      rodsPart("mark", snow, 2.6, "16,2 32,2", "15,10 31,11"),
      ["line", dyed[1], several(6, k => arcFrom([15 + k * 2.8, 20], 184, 9, 10, 3))],
    ];
    return { rests: "ground", dyed, parts };
  });
}

function christmasTree(at) {
  const dyed = ["#4c8858", "#2c5c48", "#84b070"];
  paintThing(at, () => {
    const [gold, red] = ["#f0c444", "#d03840"];
    const tier = k => {
      const [y, half] = [k * 27 - 12, 20 + k * 13];
      const bough = way => {
        const from = [way * half * 0.16, y - 12];
        const to = [way * half * random(0.92, 1.08), y + 32 - 11 * way ** 2 + random(-3, 3)];
        const shape = { bend: -way * 36, belly: 1.2, teeth: 7, bite: 0.5 };
        return bladeOf(from, headingOf(from, to) + way * 18, dist(...from, ...to), 7 + k * 0.9, shape).ring;
      };
      return [
        ["body", dyed[1], [1, -1, 0.5, -0.5, 0].map(way => bough(way))],
        ["body", dyed[0], [0.76, 0.24, -0.26].map(way => bough(way))],
        ["body", dyed[2], [bough(-0.76)]],
      ];
    };
    const swags = ["-17,16 3,22 18,12", "-32,54 -4,68 36,56", "-52,106 0,118 52,102"].map(swag => curveOf(swag, false));
    const baubles = pointsOf("4,2 -14,36 22,38 -34,80 8,84 44,80 -58,128 -18,136 28,130 66,126");
    const parts = [
      limbPart("body", "#6a4a34", "0,130,14 0,168,15"),
      straightPart("body", red, "-24,160 24,160 19,186 -19,186"),
      straightPart("body", dyed[1], "0,-26 60,134 -60,134"),
      ...[5, 4, 3, 2, 1, 0].flatMap(k => tier(k)),
      dotsPart("#fbf0c0", swags.flatMap(swag => evenly(swag, 7)), 2.1),
      ...baubles.map((spot, k) => ["body", k % 3 ? red : gold, [ovalAt(spot, 6)]]),
      dotsPart("#fbf0c0", baubles.map(([x, y]) => [x - 2, y - 2]), 1.4),
      ["body", gold, [several(10, k => onward([0, -32], k * 36, k % 2 ? 6.5 : 16))]],
    ];
    return { rests: "ground", dyed, parts };
  });
}

function balloon(at) {
  const dyed = ["#e4505c", "#b02c48", "#f8a89c"];
  paintThing(at, () => {
    const sway = random([-1, 1]) * random(8, 14);
    const parts = [
      curvedPart("line", "#6a5a54", `0,66 ${sway},96 ${-sway},130 ${sway / 2},158 ${-sway / 2},184`),
      curvedPart("body", dyed[1], "0,58! 8,73! 0,71 -8,73!"),
      ...bodyWith(
        dyed[0],
        symmetric("0,-62 36,-50 53,-12 42,28 16,56 0,64"),
        limbPart("blush", dyed[1], "38,-36,3 36,12,18 2,56,6"),
        limbPart("blush", dyed[2], "-6,-46,6 -26,-24,28 -26,12,6"),
        limbPart("mark", "#fdf4ee", "-16,-48,1 -31,-35,7 -38,-16,1"),
      ),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts, 8), [0, 0], random(-10, 10)) };
  });
}

function gift(at) {
  const dyed = ["#78b0b4", "#487c8c", "#b8dcd8"];
  paintThing(at, () => {
    const [satin, deep] = ["#d4444c", "#94283c"];
    const loop = (way, tilt) =>
      moved(
        bodyWith(
          satin,
          `0,0! ${way * 20},-20 ${way * 48},-22 ${way * 52},-2 ${way * 28},5`,
          limbPart("patch", deep, `${way * 8},-1,1 ${way * 30},-4,8 ${way * 46},-8,3`),
        ),
        [0, -26],
        -way * tilt,
      );
    const parts = [
      straightPart("body", dyed[0], "-72,-12 10,12 10,100 -72,70"),
      straightPart("body", dyed[1], "10,12 72,-18 72,62 10,100"),
      dotsPart("#fbf4e0", pointsOf("-60,28 -52,56 -12,44 -4,76 22,44 24,74 60,26 58,54 -64,62"), 3.4),
      straightPart("body", dyed[0], "-77,-20 10,6 10,27 -77,0"),
      straightPart("body", dyed[1], "10,6 77,-26 77,-6 10,27"),
      straightPart("body", dyed[2], "-77,-20 -8,-46 77,-26 10,6"),
      straightPart(
        "body",
        satin,
        "-40,82 -40,-9 28,-37 42,-34 -26,-5 -26,87",
        "38,83 38,-7 -46,-32 -34,-36 50,-13 50,75",
      ),
      limbPart("body", satin, "0,-24,6 -26,-18,11 -58,2,12", "0,-24,6 14,-4,11 20,22,12"),
      ...loop(-1, random(14, 28)),
      ...loop(1, random(14, 28)),
      ["body", satin, [blotAt([0, -27], 9, 8)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts, 8) };
  });
}

function lantern(at) {
  const dyed = ["#dc4034", "#a02430", "#f8a458"];
  paintThing(at, () => {
    const [gold, tall] = ["#e0b048", random(54, 62)];
    const ribs = several(9, k => ovalAt([0, 0], 72 * Math.sin((k - 4) * 0.33), tall, 0, 180));
    const parts = [
      rodsPart("mark", "#54443c", 1.8, `0,${-tall - 44} 0,${tall + 30}`),
      ...bodyWith(
        dyed[0],
        ovalAt([0, 0], 72, tall),
        limbPart("blush", dyed[1], "54,-34,4 58,18,20 0,54,10"),
        ["blush", dyed[2], [blotAt([-10, 0], 30, 30)]],
      ),
      ["line", dyed[1], ribs],
      paintedSprig(gold, [-30, 28], 24, 58),
      ["body", gold, [drumOf([0, -tall - 6], 5 - tall, 26, 0.16), drumOf([0, tall - 4], tall + 6, 24, 0.16)]],
      limbPart("body", dyed[0], `0,${tall + 26},7 1,${tall + 44},15 ${random(-4, 6)},${tall + 80},19`),
      ["line", dyed[1], several(4, k => arcFrom([k * 2 - 3, tall + 34], 185 - k * 4, 46))],
      ["mark", gold, [ovalAt([0, tall + 26], 6)]],
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-5, 5)) };
  });
}
