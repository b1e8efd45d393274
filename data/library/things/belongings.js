// Things from about the house.

function umbrella(at) {
  const dyed = ["#d84448", "#9c2838", "#f08c7c"];
  paintThing(at, () => {
    const tips = pointsOf("-104,4 -78,-8 -28,-15 30,-15 80,-8 104,4");
    const rib = ([x, y]) => curveOf(`0,-72 ${x * 0.62},${y * 0.3 - 54} ${x},${y}`, false);
    const scallop = (from, to) => rounded([from, onward(between(from, to, 0.5), 0, 11), to], false);
    const gore = k => [...rib(tips[k]), ...scallop(tips[k], tips[k + 1]), ...rib(tips[k + 1]).reverse()];
    const behind = pointsOf("104,4 70,16 0,22 -70,16 -104,4");
    const parts = [
      ["body", dyed[1], [[[-70, -30], [70, -30], ...several(4, k => scallop(behind[k], behind[k + 1])).flat()]]],
      [
        "line",
        "#44404c",
        [...behind.slice(1, 4), ...tips.slice(1, 5)].map(tip => [[0, 26], [tip[0] * 0.7, tip[1] - 14]]),
      ],
      rodsPart("body", "#44404c", 3.2, "0,-88 0,92"),
      limbPart("body", "#9c6438", "0,82,7 0,108,7.5 -6,122,7.5 -20,123,7.5 -26,108,7"),
      ["body", dyed[0], [gore(0), gore(2), gore(4)]],
      ["body", dyed[0], [gore(1), gore(3)]],
      limbPart("blush", dyed[2], "-12,-62,4 -38,-44,16 -50,-24,14"),
      limbPart("blush", dyed[1], "30,-62,3 70,-36,12 92,-8,8"),
      ["line", dyed[1], tips.slice(1, 5).map(tip => rib(tip))],
      dotsPart("#44404c", tips, 1.7),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(14, 26)) };
  });
}

function candle(at) {
  const dyed = ["#ecd8c4", "#c0a098"];
  paintThing(at, () => {
    const [brass, deep, top] = ["#d4a448", "#94682c", random(-112, -98)];
    const flame = (long, wide) => bladeOf([0, top - 5], -4, long, wide, { belly: 0.62, bend: 18 }).ring;
    const parts = [
      rodsPart("body", brass, 5.5, ovalAt([62, 12], 15, 17)),
      ["body", brass, [ovalAt([0, 34], 62, 17)]],
      ["tone", deep, [ovalAt([4, 32], 48, 10)]],
      ...bodyWith(dyed[0], drumOf([0, top], 0, 16, 0.25), limbPart("blush", dyed[1], `12,${top + 16},6 12,0,10`)),
      ["blush", "#f7c860", [blotAt([0, top + 6], 12, 9)]],
      ["body", brass, [symmetric("0,2 24,-3! 24,3! 18,8 16,18 8,24 20,33! 0,37")]],
      limbPart("tone", "#fdf6dc", "-11,8,3 -8,20,2", "-50,39,1 -26,46,3 0,47,1"),
      limbPart(
        "body",
        dyed[0],
        ...pointsOf("-14,44 -4,20 12,30").map(
          ([x, y]) => `${x},${top},8 ${x},${top + y / 2},4.5 ${x},${top + y},7 ${x},${top + y + 4},2`,
        ),
      ),
      ["patch", dyed[1], [ovalAt([0, top], 14, 3.4)]],
      ["mark", "#f59424", [flame(54, 11)]],
      ["mark", "#fbe070", [flame(34, 6.5)]],
      limbPart("mark", "#44342c", `0,${top},2 1,${top - 12},1.6`),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function books(at) {
  const dyed = ["#b0443c"];
  paintThing(at, () => {
    const [paper, gilt, grey] = ["#f7eed8", "#e4bc60", "#b8a888"];
    const volume = ([bottom, thick, long], colour, showsSpine) => {
      const [x, deep] = [random(20, 36), random(46, 54)];
      const front = (u, v) => [x - long * u, bottom - thick * v - 12 * u];
      const end = (u, v) => [x + deep * u, bottom - thick * v - 26 * u];
      const panel = (face, from, to, inset) =>
        [face(from, inset), face(to, inset), face(to, 1 - inset), face(from, 1 - inset)];
      const back = [end(1, 1)[0] - long, end(1, 1)[1] - 12];
      const leaves = face => [0.35, 0.5, 0.65].map(v => [face(0.06, v), face(random(0.6, 0.95), v)]);
      const spine = [
        ["mark", gilt, [0.07, 0.12, 0.86, 0.91].map(u => panel(front, u, u + 0.018, 0.04))],
        ["patch", gilt, [panel(front, 0.36, 0.64, 0.3)]],
      ];
      return [
        ["body", colour, [panel(front, 0, 1, 0), panel(end, 0, 1, 0)]],
        ["body", colour, [[front(1, 1), front(0, 1), end(1, 1), back]]],
        ["patch", paper, [panel(end, showsSpine ? 0.07 : 0, 0.97, 0.15)]],
        ...(showsSpine ? spine : [["patch", paper, [panel(front, 0, 0.98, 0.15)]], ["vein", grey, leaves(front)]]),
        ["vein", grey, leaves(end)],
      ];
    };
    const other = colour => (at?.colour ? dyed[0] : colour);
    const parts = [
      ...volume([0, 26, 132], other("#3c5c84"), true),
      ...volume([-27, 19, 118], other("#c8903c"), false),
      limbPart("body", dyed[0], "-30,-42,6 -33,-30,6 -30,-14,7"),
      ...volume([-47, 24, 122], other("#4c7c64"), true),
      ...volume([-72, 19, 104], dyed[0], true),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -106), parts };
  });
}

function basket(at) {
  const dyed = ["#d4a460", "#8c6034", "#ecd098"];
  paintThing(at, () => {
    const wallAt = (way, y) => {
      const [u, v] = onward([0, 0], way, 86 - 22 * (y / 78) ** 2);
      return [u, y + v * 0.15];
    };
    const weave = several(8, row =>
      several(6, k => {
        const from = 90 + (k + (row % 2) / 2) * 28;
        const strand = traced(5, t => wallAt(from + t * 25, 9 + row * 9.2));
        return bandAlong(strand, t => 3.5 + 4.5 * Math.sin(Math.PI * t));
      }),
    );
    const twists = path =>
      several(22, k => flickAt(pointAlong(path, (k + 0.5) / 22), headingAlong(path, (k + 0.5) / 22) + 50, 11, 1.6));
    const [handle, rim] = [ovalAt([0, 4], 80, random(88, 98), -90, 90), ovalAt([0, 0], 86, 13, 90, 270)];
    const wall = [
      ...traced(8, t => wallAt(90, t * 78)),
      ...traced(12, t => wallAt(90 + t * 180, 78)),
      ...traced(8, t => wallAt(270, 78 - t * 78)),
    ];
    // A basket that holds something is painted over it, so its far rim is left out.
    const inside = [["body", dyed[0], [ovalAt([0, -1], 88, 16)]], ["patch", dyed[1], [ovalAt([0, 1], 80, 12)]]];
    const parts = [
      ...(at?.pin === "top" ? [] : inside),
      rodsPart("body", dyed[0], 8, handle),
      ["body", dyed[1], [[...wall, ...rim.toReversed()]]],
      ["patch", dyed[0], weave.flatMap(row => row.slice(0, 3))],
      ["patch", dyed[2], weave.flatMap(row => row.slice(3))],
      rodsPart("body", dyed[0], 10, rim),
      rodsPart("body", dyed[0], 6, ovalAt([0, 79], 64, 10, 90, 270)),
      ["mark", dyed[1], [...twists(handle), ...twists(rim)]],
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 2), parts };
  });
}

function jar(at) {
  const dyed = ["#c8e4e0", "#84b4bc", "#eef6f2"];
  paintThing(at, () => {
    const [twine, tall] = ["#b88c54", random(138, 150)];
    const parts = [
      ...vesselParts(`38,0 38,22 49,36 53,56 53,100 52,${tall - 12} 42,${tall}`, dyed),
      ["line", dyed[1], [hoopAt(7, 39), hoopAt(13, 39), hoopAt(tall - 8, 44, 0, 360)]],
      limbPart(
        "tone",
        dyed[1],
        `46,50,1 47,90,5 44,${tall - 14},2`,
        `-38,${tall - 2},1 0,${tall + 2},5 38,${tall - 2},1`,
      ),
      limbPart("mark", "#fdfdf8", "-32,42,1 -41,58,7 -41,98,5", "-41,106,5 -40,122,2"),
      rodsPart("body", twine, 2.6, hoopAt(20, 39), hoopAt(24, 40)),
      rodsPart(
        "mark",
        twine,
        2.2,
        "12,27 -6,14 -14,26 12,27 36,18 38,32 12,27",
        "12,27 4,44 6,62",
        "12,27 22,42 21,54",
      ),
    ];
    return { rests: "ground", dyed, seat: 0.05, parts };
  });
}

function sunHat(at) {
  const dyed = ["#ecd090", "#bc9450", "#f8ecc4"];
  paintThing(at, () => {
    const [band, deep] = ["#4c74a8", "#345080"];
    const brim = `0,-26 66,-20 108,4 96,${random(30, 38)} 44,46 -10,54 -72,42 -110,${random(10, 20)} -76,-16`;
    const plaits = [0.62, 0.72, 0.82, 0.92].map(
      share => curveOf(brim).map(([x, y]) => [x * share, 8 + (y - 8) * share]),
    );
    const parts = [
      ...bodyWith(
        dyed[0],
        brim,
        ["blush", dyed[1], [blotAt([40, 12], 42, 18)]],
        limbPart("blush", dyed[2], "-92,10,6 -60,30,16 -10,42,6"),
      ),
      ["vein", dyed[1], plaits],
      ...bodyWith(
        dyed[0],
        "0,-58 32,-50 46,-24 50,6! 0,22 -50,6! -46,-24 -32,-50",
        limbPart("blush", dyed[1], "30,-46,5 42,-10,16"),
        limbPart("blush", dyed[2], "-8,-48,8 -28,-28,16"),
      ),
      ["vein", dyed[1], pointsOf("-50,28 -42,38 -33,43 -24,46").map(([y, half]) => ovalAt([0, y], half, 12, 90, 270))],
      curvedPart("body", band, "-48,-12! 0,3 48,-12! 51,6! 0,22 -51,6!"),
      limbPart("body", band, "36,8,6 54,34,12 52,66,13", "36,8,6 72,26,11 90,56,12"),
      curvedPart("body", deep, "36,8! 54,-12 68,-4 60,10", "36,8! 14,6 8,22 24,24"),
      [
        "body",
        "#fdfaf0",
        [[-22, 8], [-38, 3]].flatMap(eye => several(9, k => flickAt(onward(eye, k * 40, 7), k * 40, 10, 4.4))),
      ],
      dotsPart("#e8a830", [[-22, 8], [-38, 3], [36, 8]], 3.2),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-12, 0)) };
  });
}

function boot(at) {
  const dyed = ["#a46438", "#643820", "#d49c64"];
  paintThing(at, () => {
    const [sole, lace] = ["#44342c", "#dcb878"];
    const eyelets = several(7, k => pointAlong(curveOf("8,-94 5,-58 -6,-28 -30,-8", false), k / 6.2));
    const parts = [
      rodsPart("body", dyed[1], 5, "56,-94 66,-116 72,-108 64,-84"),
      curvedPart("body", dyed[1], "-8,-60! -16,-106 -6,-118 16,-108 58,-106 62,-96! 20,-84"),
      ...bodyWith(
        dyed[0],
        `-6,-102! 26,-96 64,-102! 60,-58 64,-20 72,10 68,32! 24,32 -20,41 -76,42 -102,32! -100,12 -80,0
         -46,-8 -18,-30 -8,-62`,
        limbPart("blush", dyed[1], "56,-90,8 50,-30,18 54,24,22 -40,36,10"),
        limbPart("blush", dyed[2], "-90,16,6 -70,10,14 -44,6,4", "24,-84,6 22,-44,14"),
        limbPart("tone", dyed[1], "14,-30,0 34,-24,3.5 58,-30,0", "22,-42,0 40,-38,3 56,-44,0", "-48,-6,2 -42,12,0"),
      ),
      curvedPart(
        "line",
        dyed[1],
        "-66,-2 -56,18 -56,40",
        "-36,-12 -24,8 6,14 18,32",
        "64,-14 38,2 32,31",
        "18,-96 15,-54 2,-20 -24,4",
      ),
      curvedPart("body", sole, "-106,30! -76,40 -20,39 24,30 72,30! 70,54! 28,55! 26,41! -20,50 -78,51 -104,42!"),
      curvedPart("vein", lace, "-102,35 -76,44 -20,43 22,35 68,35"),
      rodsPart("mark", lace, 2.2, ...eyelets.map((eye, k) => [eye, onward(eye, k * 6 - 104, 15)])),
      dotsPart(sole, eyelets, 2),
      rodsPart("mark", lace, 2, "-6,-92 -30,-100 -38,-84 -6,-92", "-6,-92 -26,-70 -30,-44", "-6,-92 -16,-68 -40,-58"),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, -100), parts: varied(parts, 8) };
  });
}

function openBook(at) {
  const dyed = ["#9c3c38", "#6c282c"];
  paintThing(at, () => {
    const [paper, edge, print, lift] = ["#fbf4e0", "#d4c098", "#847870", random(12, 17)];
    const pageAt = (u, v) => [u * lerp(84, 104, v), lerp(-44, 36, v) - lift * Math.sin(Math.PI * u ** 0.6) - 4 * u];
    const across = (v, from = 0, to = 1) => traced(14, t => pageAt(lerp(from, to, t), v));
    const foot = drop => across(1).map(([x, y], k) => [x * (1 + drop / 200), y + drop * Math.min(k / 4, 1)]);
    const parts = [
      ["body", dyed[0], [symmetric("0,-36 96,-38! 120,50! 12,48! 0,53")]],
      ...bothSides(
        ["body", edge, [[pageAt(0, 0), [91, -40], ...foot(13).reverse()]]],
        ["vein", print, [foot(4), foot(8)]],
        ["body", paper, [[...across(0), ...across(1).reverse()]]],
        ["blush", edge, [[...across(0, 0, 0.1), ...across(1, 0, 0.1).reverse()]]],
        ["line", print, several(9, k => across(0.12 + k * 0.095, 0.16, k % 4 === 3 ? 0.6 : 0.88))],
      ),
      limbPart("body", dyed[1], "0,-42,3 3,0,5 6,38,6 14,56,7 12,72,7"),
    ];
    return { rests: "ground", dyed, seat: 0.5, parts: moved(parts, [0, 0], random(-7, -2)) };
  });
}

function photoCamera(at) {
  const dyed = ["#7c5038", "#503428"];
  paintThing(at, () => {
    const [chrome, steel, dark] = ["#dcdcd8", "#9ca0a8", "#303038"];
    const barrel = (colour, middle, reach) => ["body", colour, [ovalAt(middle, reach * 0.94, reach)]];
    const parts = [
      limbPart("body", "#b07844", "92,-34,4 116,-10,7 122,34,8 100,62,8 50,68,7"),
      [
        "body",
        steel,
        [drumOf([-58, -56], -42, 11, 0.3), drumOf([60, -56], -42, 13, 0.3), oblongOf(-38, -56, -31, -42)],
      ],
      straightPart("body", steel, "70,-38 96,-48 96,38 70,54"),
      straightPart("patch", dyed[1], "70,-14 96,-26 96,32 70,47"),
      straightPart("body", chrome, "-84,-42 -60,-50 96,-48 70,-38"),
      curvedPart("body", chrome, "-86,-42! -30,-41! -20,-64! 14,-66! 28,-60! 32,-39! 70,-38! 70,54! -86,46!"),
      straightPart("patch", dyed[0], "-86,-19 70,-14 70,47 -86,39"),
      dotsPart(dyed[1], strewnIn(oblongOf(-80, -12, 66, 38), 70), 0.7),
      straightPart("mark", "#44607c", "40,-33 62,-32 62,-20 40,-21", "-74,-36 -60,-36 -60,-26 -74,-26"),
      barrel(steel, [-2, 8], 42),
      barrel(dark, [-8, 11], 38),
      barrel(chrome, [-16, 14], 36),
      barrel(dark, [-18, 15], 30),
      ["patch", "#4c7c9c", [ovalAt([-18, 15], 18, 19)]],
      ["mark", dark, [ovalAt([-17, 15], 8)]],
      ["line", steel, [ovalAt([-18, 15], 23, 24.5), pointsOf("-24,-43 14,-42 14,-64")]],
      ["mark", "#fdfbf6", [flickAt([-27, 6], 45, 15, 4.5, 40)]],
    ];
    return { rests: "ground", dyed, parts: varied(parts, 6) };
  });
}
