// Buildings for work and shelter, and the sights of a square and a fair.

function brickWall(at) {
  const dyed = ["#bc6448", "#94483c", "#d88c64"];
  paintThing(at, () => {
    const courses = [7, 7, 7, 6, 6, 5, 4, 4];
    const bricks = courses.flatMap((count, row) =>
      several(count, k => {
        const x = k * 30 - (row % 2) * 15;
        const ring = oblongOf(Math.max(x, 0) + 1.2, -row * 14 - 12.8, x + 28.8, -row * 14 - 1.2);
        return { shade: random([0, 0, 1, 2]), ring };
      }),
    );
    const steps = courses.flatMap((count, row) => [0, 14].map(up => [count * 30 - (row % 2) * 15, -row * 14 - up]));
    const walls = [
      ["body", dyed[1], [oblongOf(-26, -112, 0, 0)]],
      ["body", "#e4d8c4", [[[0, 0], ...steps, [0, -112]]]],
      ...dyed.map((colour, k) => ["patch", colour, bricks.filter(({ shade }) => shade === k).map(({ ring }) => ring)]),
      ["vein", "#e4d8c4", several(7, k => [[-26, -14 - k * 14], [0, -14 - k * 14]])],
      ...["#3f7048", "#6f9e4a"].map(
        green => ["body", green, leafletsIn("-24,0 -18,-70 -8,-118 56,-118 16,-84 14,-30 30,0", 46, 12)],
      ),
      grassTuftsPart("30,2 90,2 150,2 206,2", 18),
    ];
    return { rests: "ground", dyed, parts: cornerView(walls, [0.7, 1.1], -60, 900) };
  });
}

function hut(at) {
  const dyed = ["#d09868", "#9c6844"];
  paintThing(at, () => {
    const [straw, shade] = ["#dcbc74", "#94743c"];
    const thatch = (y, half) =>
      symmetric(`0,-140! ${half * 0.55},${lerp(-140, y, 0.5)} ${half},${y}!~ ${half / 2},${y + 9}~ 0,${y + 12}`);
    const parts = [
      ...bodyWith(
        dyed[0],
        drumOf([0, -60], 0, 62, 0.18, 64),
        limbPart("blush", dyed[1], "-62,-44,18 0,-38,20 62,-44,22", "54,-40,18 54,4,20"),
      ),
      ["line", "#faf5ea", [traced(16, (t, k) => [124 * t - 62, (k % 2) * 7 - 20 + 10 * Math.sin(Math.PI * t)])]],
      ["patch", "#463430", [archOf(-16, -36, 14, 11), archOf(32, -34, 6, -22)]],
      ...[[-54, 88], [-82, 60], [-108, 33]].map(([y, half]) => ["body", straw, [thatch(y, half)]]),
      limbPart("blush", shade, "6,-132,4 40,-90,20 68,-54,28"),
      [
        "vein",
        shade,
        strewnIn("0,-130! 72,-60! -72,-60!", 90).map(spot => [spot, onward(spot, headingOf([0, -144], spot), 13)]),
      ],
      limbPart("body", shade, "0,-134,12 0,-142,6 0,-152,11"),
      grassTuftsPart("-68,4 -48,10 44,11 68,4", 18),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function officeBuilding(at) {
  const dyed = ["#dccca8", "#a49888"];
  paintThing(at, () => {
    const block = (inset, top, bottom) => {
      const bays = several((66 - inset) / 13 - 0.4, k => 6 + k * 13);
      const panes = way => bays.flatMap(
        x => several(
          (bottom - top) / 16 - 0.7,
          k => oblongOf(way * x, top + 8 + k * 16, way * (x + 8), top + 19 + k * 16),
        ),
      );
      return [
        ["body", dyed[0], [oblongOf(inset - 70, top, 0, bottom)]],
        ["body", dyed[1], [oblongOf(0, top, 70 - inset, bottom)]],
        ["patch", "#6c90b0", panes(-1)],
        ["patch", "#44506a", panes(1)],
        ["mark", "#f5dc94", panes(1).filter(() => random() < 0.2)],
      ];
    };
    const walls = [
      limbPart("body", dyed[1], "0,-226,8 0,-266,1"),
      ...block(39, -230, -188),
      ...block(13, -190, -132),
      ...block(0, -134, -22),
      straightPart("body", dyed[1], "-72,-24 0,-24 72,-24 72,0 0,0 -72,0"),
      ["patch", "#44506a", [-56, -36, -16, 16, 36, 56].map(x => archOf(x, -19, 6, 0))],
      ...shrubParts("-84,-10 -76,-2 74,-2 90,-10", 17),
    ];
    return { rests: "ground", dyed, parts: cornerView(walls, [0.95, 0.7], -10, 700) };
  });
}

function school(at) {
  const dyed = ["#c4644c", "#94443c"];
  paintThing(at, () => {
    const [white, slate, glass] = ["#faf5ea", "#6c748c", "#44506a"];
    const walls = [
      straightPart("body", dyed[1], "-56,0 -56,-62 -26,-94 0,-62 0,0"),
      ["body", dyed[0], [oblongOf(0, -62, 210, 0)]],
      stonesPart(dyed[1], oblongOf(4, -58, 206, -2), 50),
      straightPart("body", slate, "-28,-96 190,-94 216,-60 0,-60"),
      ["body", white, [oblongOf(92, -138, 118, -100)]],
      ["patch", glass, [archOf(105, -134, 9, -112)]],
      curvedPart("mark", "#dcb050", "105,-130 109,-126 112,-117! 98,-117! 101,-126"),
      straightPart("body", slate, "86,-137 105,-164 124,-137"),
      straightPart("body", dyed[0], "74,3 74,-80 105,-108 136,-80 136,3"),
      rodsPart("body", white, 4, "70,-77 105,-109! 140,-77"),
      ["body", white, [ovalAt([105, -76], 12), archOf(105, -48, 17, 3), oblongOf(80, 3, 130, 8)]],
      straightPart("line", glass, "105,-85 105,-76 112,-73"),
      ["patch", "#3f6f58", [archOf(105, -44, 13, 3)]],
      ...panesParts(glass, white, 9, 15, ...[21, 52, 158, 189].map(x => [x, -33])),
      straightPart("line", glass, "232,0 232,-128"),
      ["body", "#dcb050", [bladeOf([232, -120], 90, 34, 7, { belly: 0.3, bend: 20 }).ring]],
      ...shrubParts("-52,-6 6,-2 56,0 156,0 208,-3", 14),
    ];
    return { rests: "ground", dyed, parts: cornerView(walls, [0.65, 1.1], -20, 1100) };
  });
}

function factory(at) {
  const dyed = ["#b86c50", "#84483c"];
  paintThing(at, () => {
    const [glass, pale, slate] = ["#44506a", "#e4dcd0", "#6c748c"];
    const stack = (x, top) => [
      [
        "body",
        "#ccc8d0",
        [
          limbOf(
            `${x},${top},8 ${x + 12},${top - 18},18 ${x + 44},${top - 28},24 ${x + 88},${top - 34},3`,
          ).map(warpOf(70, 12)),
        ],
      ],
      ["body", dyed[0], [drumOf([x, top], -50, 7, 0.2, 11)]],
      ["patch", dyed[1], [oblongOf(x - 9, top, x + 9, top + 6)]],
      ["patch", pale, [oblongOf(x - 7.5, top + 16, x + 7.5, top + 21)]],
    ];
    const teeth = several(4, k => [[k * 48, -88], [k * 48 + 48, -60]]).flat();
    const walls = [
      ...stack(76, -138),
      ...stack(28, -168),
      ["body", dyed[1], [oblongOf(-70, -60, 0, 0)]],
      ["body", slate, [oblongOf(-70, -88, 0, -60)]],
      ["vein", pale, several(6, k => [[-10 - k * 10, -86], [-10 - k * 10, -62]])],
      ["body", dyed[0], [[[0, 0], ...teeth, [192, 0]]]],
      stonesPart(dyed[1], oblongOf(4, -60, 188, -2), 50),
      rodsPart("body", slate, 4, ...several(4, k => teeth.slice(2 * k, 2 * k + 2))),
      ...panesParts(glass, pale, 8, 13, ...several(7, k => [18 + k * 26, -34])),
      ["patch", glass, [archOf(-35, -44, 17, 0)]],
    ];
    return { rests: "ground", dyed, parts: cornerView(walls, [0.7, 1.05], -16, 900) };
  });
}

function fountain(at) {
  const dyed = ["#d4c8b0", "#988c80"];
  paintThing(at, () => {
    const [stone, shade, water, spray] = [...dyed, "#84bcd4", "#b4dcec"];
    const dish = (y, half) => [
      ...bodyWith(
        stone,
        symmetric(`0,${y} ${half},${y}! ${half * 0.7},${y + half * 0.3} 0,${y + half * 0.44}`),
        limbPart("blush", shade, `${-half / 2},${y + half * 0.34},4 ${half * 0.8},${y + half * 0.22},12`),
      ),
      ["body", stone, [ovalAt([0, y], half + 2, half * 0.17)]],
      ["patch", water, [ovalAt([0, y], half - 3, half * 0.11)]],
    ];
    const parts = [
      ["body", stone, [drumOf([0, 0], 22, 94, 0.2)]],
      ["line", shade, [-76, -42, 0, 42, 76].map(x => [20, 38].map(y => [x, y - (x * x) / 760]))],
      ["body", stone, [ovalAt([0, 0], 98, 20)]],
      ["patch", water, [ovalAt([0, 0], 87, 14)]],
      curvedPart("body", stone, symmetric("0,-56 8,-56 7,-40 14,-22 9,-8 20,2! 0,6")),
      ...dish(-68, 54),
      curvedPart("body", stone, symmetric("0,-108 5,-108 5,-94 9,-82 6,-68! 0,-67")),
      ...dish(-116, 29),
      limbPart("body", stone, "0,-116,6 0,-126,11 0,-138,3"),
      ...bothSides(
        limbPart(
          "patch",
          spray,
          `0,-138,2 7,${random(-168, -160)},4 19,-152,4 24,-120,1.5`,
          "29,-116,2 38,-102,4 42,-70,1.5",
          "54,-68,2 66,-48,5 71,-2,2",
          "30,-60,2 36,-38,4 38,6,2",
        ),
        ["line", "#faf5ea", [ovalAt([70, 0], 9, 2.4), ovalAt([38, 7], 10, 2.4)]],
      ),
    ];
    return { rests: "ground", dyed, seat: seatAt(parts, 0), parts };
  });
}

function carouselHorse(at) {
  const dyed = ["#d45c6c", "#58a4ac"];
  paintThing(at, () => {
    const [rose, teal, white, shade, gold] = [...dyed, "#faf5ea", "#ccc4c4", "#dcb050"];
    const parts = [
      limbPart("body", gold, "116,-36,6 116,214,6"),
      ["body", gold, [ovalAt([116, -40], 8)]],
      ["line", rose, several(24, k => [[113, k * 10 - 26], [119, k * 10 - 31]])],
      ["body", rose, [drumOf([116, 214], 222, 48, 0.16)]],
      ["body", gold, [ovalAt([116, 214], 48, 8)]],
      limbPart(
        "body",
        shade,
        "80,108,20 52,128,11 48,136,9 62,158,7 70,164,9",
        "164,104,28 170,136,13 186,150,9 186,180,8",
      ),
      curvedPart(
        "body",
        gold,
        `186,74 206,64 226,82 226,114 ${random(234, 244)},138! 214,128 206,98 198,84`,
        "38,14 56,2 80,12 92,32 102,46 108,66! 80,54",
      ),
      ...bodyWith(
        white,
        `12,56 22,34 32,18 36,3! 44,13! 64,18 82,42 98,66 130,72 168,66 192,76 198,102 200,122 218,136! 230,170!
         220,174! 208,146 182,132 168,116! 136,124 96,122 72,112! 44,104! 32,122 34,134! 24,136! 22,120 34,94
         44,90 62,90! 60,72 52,50! 40,56 28,68 16,66`,
        limbPart("blush", shade, "76,112,4 130,122,16 170,112,6"),
        curvedPart("patch", teal, "96,62! 152,64! 150,96 126,106 100,96"),
        limbPart("patch", rose, "60,84,8 78,84,8 98,72,8", "152,80,5 176,90,5 198,86,5"),
      ),
      curvedPart("body", rose, "98,58! 122,68 148,56! 144,76 124,88 104,78"),
      rodsPart("mark", rose, 2.4, "18,46 32,62", "42,20 42,40 28,56", "28,60 60,72 98,62"),
      dotsPart(gold, pointsOf("66,84 78,84 90,78 106,94 118,100 132,100 144,94"), 2.6),
      dotsPart(gold, pointsOf("29,135 225,173 71,165 186,181"), 5.5),
      ...eyeParts([32, 33], 2.5),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function ferrisWheel(at) {
  const dyed = ["#d0584c"];
  paintThing(at, () => {
    const [steel, turn] = ["#7c88a0", random(30)];
    const rim = (k, reach) => onward([0, 0], turn + k * 30, reach);
    const gondola = colour => [
      ["body", "#faf5ea", [oblongOf(-7, 4, 7, 13)]],
      curvedPart("body", colour, "-10,5! 0,-1 10,5!", "-10,12! 10,12! 7,21 -7,21"),
    ];
    const parts = [
      rodsPart("body", steel, 4, "4,0 -28,120", "4,0 50,120"),
      ["line", steel, [...several(24, k => [[0, 0], rim(k / 2, 88)]), ovalAt([0, 0], 42)]],
      rodsPart("body", dyed[0], 3.6, ovalAt([0, 0], 88), ovalAt([0, 0], 73)),
      rodsPart("body", "#e8e0d0", 6, "0,0 -42,124", "0,0 38,124"),
      ...several(12, k => moved(gondola([dyed[0], "#ecb848", "#58a4ac"][k % 3]), rim(k, 88))).flat(),
      ["body", "#ecb848", [ovalAt([0, 0], 9)]],
      ["body", steel, [oblongOf(-58, 120, 60, 128)]],
      ...shrubParts("-82,118 -62,123 64,123 84,118", 16),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function circusTent(at) {
  const dyed = ["#d44c44"];
  paintThing(at, () => {
    const [cream, gold, dark] = ["#f8f0dc", "#e8b448", "#443444"];
    const eave = k => [-100 * Math.cos((k / 11) * Math.PI), 12 * Math.sin((k / 11) * Math.PI) - 52];
    const seam = k => traced(10, t => [eave(k)[0] * (0.35 * t + 0.65 * t ** 2.4), lerp(-138, eave(k)[1], t)]);
    const drop = k => [[eave(k)[0] * 0.95, eave(k)[1]], [eave(k)[0], eave(k)[1] + 54]];
    const striped = edge => [
      ["body", cream, [[...edge(0), ...several(10, k => edge(k + 1).at(-1)), ...edge(11).reverse()]]],
      ["patch", dyed[0], several(6, k => [...edge(2 * k), ...edge(2 * k + 1).reverse()])],
    ];
    const parts = [
      straightPart("line", dark, "0,-136 0,-170", "-100,-50 -124,6", "100,-50 124,6"),
      ["body", dyed[0], [bladeOf([0, -163], 90, 34, 6, { belly: 0.3, bend: random(-30, 30) }).ring]],
      ...striped(drop),
      curvedPart("patch", dark, "-6,-38! 4,-10 22,14! -34,14! -16,-10"),
      limbPart("body", gold, "-7,-38,2 -20,-10,9 -35,13,5", "-5,-38,2 8,-10,9 23,13,5"),
      ...striped(seam),
      [
        "body",
        gold,
        several(
          11,
          k => [
            eave(k),
            eave(k + 1),
            ...ovalAt(between(eave(k), eave(k + 1), 0.5), (eave(k + 1)[0] - eave(k)[0]) / 2, 10, 100, 260),
          ],
        ),
      ],
    ];
    return { rests: "ground", dyed, parts };
  });
}
