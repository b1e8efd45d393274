// Fruit.

function lemon(at) {
  const dyed = ["#f7d433", "#e8ab20", "#fdf3b8", "#c9941c"];
  paintThing(at, () => {
    const girth = random(60, 68);
    const skin = rounded([
      [-90, -7], [-78, -18], [-62, -girth * 0.8], [0, -girth * 1.1], [62, -girth * 0.78], [80, -15], [97, -8], [97, 8],
      [80, 18], [60, girth * 0.82], [0, girth * 1.08], [-62, girth * 0.8], [-78, 16], [-92, 7],
    ]);
    const pores = several(46, () => onward([6, 8], random(60, 250), random(18, 52)));
    const greens = ["#4f8a46", "#2c5a38"];
    const parts = [
      ...leafParts([-100, -10], random(-5, 10), 88, 21, { bend: 55 }, greens),
      stemPart(arcFrom([-86, 0], -70, 24, 40), 7, 5, "#6e6a34"),
      ["body", dyed[0], [skin]],
      ["blush", dyed[1], [blotAt([22, 36], 52, 22)]],
      ["blush", dyed[2], [blotAt([-16, -30], 30, 14, 0.4)]],
      ["vein", dyed[3], [...pores.map(pore => [pore, onward(pore, 70, 3)]), arcFrom([80, -12], 195, 26, -30)]],
      ...leafParts([-98, -10], random(30, 40), 100, 19, { bend: 40 }),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(0, 12)) };
  });
}

function pear(at) {
  const dyed = ["#c4c844", "#93a83a", "#f2efae"];
  paintThing(at, () => {
    const [neck, hip] = [random(-12, 12), random(66, 74)];
    const skin = rounded([
      [neck, -92], [neck + 20, -88], [neck * 0.7 + 33, -52], [40, -22], [hip, 14], [hip + 3, 62], [36, 92], [2, 86],
      [-32, 93], [-hip - 2, 66], [-hip + 2, 16], [-37, -20], [neck * 0.7 - 31, -54], [neck - 19, -89],
    ]);
    const stalk = arcFrom([neck, -82], neck - 6, 44, 42);
    const freckles = several(40, () => onward([4, 36], random(360), 52 * Math.sqrt(random())));
    const parts = [
      ...leafParts(pointAlong(stalk, 0.55), random(-85, -60), 78, 21, { bend: -45, teeth: 12, bite: 0.06 }),
      ["body", dyed[0], [skin]],
      limbPart("blush", dyed[1], `${8 - hip},44,2 -36,78,20 12,84,4`),
      limbPart("blush", "#e6b440", `${neck + 14},-62,4 26,-6,30 44,40,50 18,84,10`),
      limbPart("blush", "#dc7440", `38,-12,2 ${hip - 12},36,26 38,82,4`),
      ["blush", dyed[2], [blotAt([-30, 16], 15, 21, 0.4), blotAt([neck * 0.7 - 12, -52], 7, 17)]],
      ["vein", "#86642c", freckles.map(freckle => [freckle, onward(freckle, 20, 3)])],
      stemPart(stalk, 5, 8, "#6a4a30"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function apple(at) {
  const dyed = ["#d8403a", "#a02434", "#f0a070"];
  paintThing(at, () => {
    const stalk = arcFrom([0, -46], random(-8, 8), 40, 30);
    const streaks = several(22, k =>
      curveOf(`${k * 2 - 21},-44 ${k * 5 - 52},${random(-34, -26)} ${k * 5.6 - 59},${random(-6, 30)}`, false),
    );
    const parts = [
      ...bodyWith(
        dyed[0],
        `0,-57 28,${random(-68, -62)} 60,-50 74,-10 62,38 32,68 4,66 -24,69 -56,44 -74,-4 -62,-46
         -30,${random(-66, -60)}`,
        curvedPart("blush", "#e6c254", "-30,-52 0,-58 28,-54 22,-34 -2,-28 -26,-34"),
        limbPart("blush", dyed[1], "68,-26,4 56,26,26 20,62,22 -30,66,4"),
        limbPart("blush", dyed[2], "-36,-32,5 -48,-12,18 -46,16,4"),
      ),
      ["vein", dyed[1], streaks],
      limbPart("tone", "#6a4a30", "-16,-48,0 0,-44,5 16,-49,0"),
      ...leafParts(pointAlong(stalk, 0.5), random(52, 72), 66, 17, { bend: 35, teeth: 12, bite: 0.06 }),
      stemPart(stalk, 4, 6.5, "#6a4a30"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-8, 8)) };
  });
}

function cherries(at) {
  const dyed = ["#c42238", "#7c1430", "#ec6a6c"];
  paintThing(at, () => {
    const fork = [random(-4, 24), -132];
    const berry = (middle, angle) => [
      ...moved(
        bodyWith(
          dyed[0],
          "0,-28 16,-33 33,-20 35,6 20,28 0,33 -21,27 -35,4 -32,-20 -15,-33",
          limbPart("blush", dyed[1], "32,-14,4 22,16,20 -14,30,4", "-10,-25,1 0,-22,6 10,-25,1"),
          limbPart("blush", dyed[2], "-12,-16,6 -20,-6,14 -20,10,4"),
          limbPart("mark", "#fbeee6", "-16,-17,1 -22,-10,4.5 -24,-2,1"),
        ),
        middle,
        angle,
      ),
      stemPart(rounded([onward(middle, angle, 23), onward(middle, angle, 90), fork], false), 3.8, 2.8),
    ];
    const parts = [
      ...leafParts(fork, random(70, 90), 84, 19, { bend: 40, teeth: 12, bite: 0.08 }),
      ...berry([38, -4], -4),
      ...berry([-34, 2], random(2, 12)),
      stemPart(arcFrom(onward(fork, 180, 4), -10, 14), 6, 8, "#6a4a30"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function pumpkin(at) {
  const dyed = ["#ec8a2c", "#cf6420", "#f7b858"];
  paintThing(at, () => {
    const lobe = (x, y, wide) => {
      const flank = by => [[x * 0.75 + by * 0.7, y - 50], [x + by, y], [x * 0.85 + by * 0.7, y + 48]];
      const points = [[x * 0.2, -46], ...flank(wide), [x * 0.7, y + 62], ...flank(-wide).reverse()];
      return bodyWith(dyed[0], points.join(" "), ["blush", dyed[2], [blotAt([x - wide / 5, y - 18], wide / 3, 24)]]);
    };
    const shift = random(-7, 7);
    const stalk = curveOf(`0,-42,26 1,-54,15 ${shift + 5},-74,11 ${shift + 18},-86,12`, false);
    const parts = [
      ["body", dyed[1], [blotAt([-30, -30], 36, 34), blotAt([30, -31], 36, 34)]],
      ...[-1, 1].flatMap(way => lobe(way * 66, -2, 32)),
      ...[-1, 1].flatMap(way => lobe(way * 42 + shift, 6, 29)),
      ...lobe(shift, 11, 27),
      ["blush", dyed[1], [blotAt([0, -44], 30, 9)]],
      ["body", "#7c7c44", [bandAlong(stalk, (_, k) => stalk[k][2])]],
      ["vein", "#4a4a2c", [-3, 0, 3].map(by => stalk.map(([x, y, wide]) => [x + (by * wide) / 11, y]))],
      curvedPart("line", "#7c7c44", "-4,-52 -20,-72 -36,-72 -34,-62 -27,-68 -38,-84 -54,-78"),
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function fig(at) {
  const dyed = ["#6c4074", "#452a56"];
  paintThing(at, () => {
    // It is cut open, and turned so that some of its skin shows.
    const cut = "-6,-74! 7,-75! 16,-46 46,-16 56,22 36,54 0,62 -38,53 -56,20 -44,-16 -15,-44";
    const seeds = seedSpiral(52, 10, 32).map(([x, y]) => flickAt([x, y + 12], headingOf([0, 0], [x, y]), 5, 1.8));
    const parts = [
      limbPart("body", "#8a9c4c", "0,-68,13 2,-80,9 9,-90,9"),
      ...bodyWith(
        dyed[0],
        "-6,-74! 8,-75! 24,-46 64,-16 78,22 54,56 0,63 -38,53 -56,20 -44,-16 -15,-44",
        limbPart("blush", dyed[1], "60,-14,4 62,32,22 10,62,6"),
      ),
      curvedPart("vein", dyed[1], "12,-56 54,-14 64,22 44,54", "16,-54 60,-14 71,22 50,54"),
      ...moved([curvedPart("patch", "#f5e8c4", cut)], [0, 0], 0, 1, 0.92),
      curvedPart("patch", "#d8545c", "0,-38 28,-12~ 40,20~ 24,43~ 0,48~ -26,42~ -40,18~ -26,-12"),
      ["tone", "#9c2c44", [blotAt([0, 12], 11, 20, 0.6)]],
      ["mark", "#f5e8c4", seeds],
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-16, 12)) };
  });
}

function plum(at) {
  const dyed = ["#6e3c80", "#40265c", "#a49cd0"];
  paintThing(at, () => {
    const stalk = arcFrom([0, -56], -4, 36, 30);
    const parts = [
      ...bodyWith(
        dyed[0],
        "0,-60! 24,-64 52,-38 60,6 42,50 4,70 -36,54 -59,10 -52,-36 -24,-64",
        limbPart("blush", "#b04470", "34,-50,6 42,-8,26 28,36,6"),
        limbPart("blush", dyed[1], "58,6,4 30,54,20 -34,54,6"),
        limbPart("blush", dyed[2], "-22,-46,6 -36,-16,22 -34,22,5"),
        limbPart("tone", dyed[1], "0,-58,4 15,-28,5 18,16,4 6,66,1"),
      ),
      ...leafParts(pointAlong(stalk, 0.7), random(-86, -66), 72, 18, { bend: -35, teeth: 12, bite: 0.07 }),
      stemPart(stalk, 3.5, 5, "#6a4a30"),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(8, 30)) };
  });
}

function pomegranate(at) {
  const dyed = ["#cc3c40", "#92203a", "#eea068"];
  paintThing(at, () => {
    const whole = bodyWith(
      dyed[0],
      "-11,-62! -20,-86! -8,-78! 0,-91! 8,-78! 21,-85! 12,-62! 48,-48 70,-10 62,36 28,62 -24,63 -60,38 -70,-8 -48,-48",
      limbPart("blush", dyed[1], "62,-26,4 48,32,28 -26,60,8", "-12,-68,3 12,-68,5"),
      limbPart("blush", dyed[2], "-14,-48,6 -40,-24,26 -46,12,5"),
    );
    const seeds = seedSpiral(50, 4, 31).filter(seed => (headingOf([0, 0], seed) + 360) % 120 > 18);
    const split = [
      ["patch", "#f7e6c4", [blotAt([0, 0], 39, 39, 0.3)]],
      ["patch", "#a81838", seeds.map(seed => blotAt(seed, 4.4, 5, 0.3))],
      dotsPart("#f7e6c4", seeds.map(([x, y]) => [x - 1.4, y - 1.4]), 0.9),
    ];
    const parts = [
      ...moved([...whole, ...moved(split, [20, 10], random(-70, -50), 0.78)], [0, 0], random(-16, 8)),
      ["body", "#a81838", pointsOf("54,62 70,58 78,65").map(seed => blotAt(seed, 5.5, 4, 0.4))],
    ];
    return { rests: "ground", dyed, parts: varied(parts) };
  });
}

function raspberry(at) {
  const dyed = ["#dc3c60", "#a01c44", "#ee6c88"];
  paintThing(at, () => {
    const rows = [[14, 2], [30, 4], [42, 5], [49, 6], [50, 5], [42, 6]].map(([half, count], row) =>
      several(count, k => {
        const across = Math.sin((k / (count - 1) - 0.5) * 2.2);
        return [across * half + random(-2, 2), 54 - row * 19 - 7 * across ** 2 + random(-2, 2)];
      }).sort((a, b) => Math.abs(b[0]) - Math.abs(a[0])),
    );
    const beads = rows.flat();
    const sepals = [-112, -64, 66, 116, 170].map(
      way => bladeOf([0, -54], way, way > 150 ? 22 : 40, 7, { bend: -way / 4 }).ring,
    );
    const parts = [
      ...leafParts([6, -80], random(56, 76), 84, 26, { teeth: 9, bite: 0.2 }),
      ["body", dyed[1], [blotAt([0, -2], 46, 52)]],
      ...beads.map(bead => ["body", bead[0] + random(-20, 20) < -14 ? dyed[2] : dyed[0], [blotAt(bead, 13, 12.5)]]),
      dotsPart("#fbe0e0", beads.map(([x, y]) => [x - 4, y + 1]), 1.7),
      ["body", "#6fa350", [...sepals, limbOf("0,-52,7 3,-74,5 12,-92,5")]],
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-28, 4)) };
  });
}

function strawberry(at) {
  const dyed = ["#e23c3c", "#ac2034", "#f58a70"];
  paintThing(at, () => {
    const pips = [44, 50, 47, 40, 29, 15].flatMap((half, row) => {
      const count = Math.round(half / 11) + 1 + (row % 2);
      return several(count, k => [
        Math.sin((k / (count - 1) - 0.5) * (row % 2 ? 2.3 : 1.7)) * half + random(-2, 2),
        row * 19 - 32 + random(-3, 3),
      ]);
    });
    const sepals = [-74, 72, -108, 110, -146, 144, 184].map(way => [
      "body",
      Math.abs(way) < 120 ? "#457a50" : "#6fa350",
      [
        bladeOf([0, -56], way + random(-8, 8), random(36, 44) - (Math.abs(way) > 120 ? 6 : -6), 8.5, {
          bend: random(-35, 35),
        }).ring,
      ],
    ]);
    const parts = [
      ...bodyWith(
        dyed[0],
        "0,-56 34,-56 57,-26 50,20 24,62 2,78 -22,62 -50,18 -57,-28 -34,-56",
        limbPart("blush", dyed[1], "54,-32,5 38,22,24 2,74,8"),
        limbPart("blush", dyed[2], "-26,-42,8 -34,-14,22 -24,22,4"),
      ),
      ["tone", dyed[1], pips.map(pip => blotAt(pip, 3.2, 5))],
      ["mark", "#f7dc8c", pips.map(pip => flickAt(pip, -pip[0] / 3, 5.5, 2.4))],
      ...asLeaves(sepals),
      limbPart("body", "#6fa350", `0,-54,7 2,-72,5 ${random(6, 16)},-88,5`),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random([-1, 1]) * random(10, 35)) };
  });
}

function orange(at) {
  const dyed = ["#f2932a", "#d4661c", "#fbcc6c"];
  paintThing(at, () => {
    const pores = strewnIn(blotAt([4, 6], 60), 110).map(pore => [pore, onward(pore, 70, 3)]);
    const greens = ["#4f8a46", "#2c5a38", "#3f7748"];
    const parts = [
      ...leafParts([2, -70], random(-84, -64), 70, 17, { bend: -30 }, greens),
      ...bodyWith(dyed[0], blotAt([0, 0], 70, 66, 0.05), limbPart("blush", dyed[1], "64,-22,4 46,34,26 -34,58,4"), [
        "blush",
        dyed[2],
        [blotAt([-26, -24], 20, 17, 0.4)],
      ]),
      ["vein", dyed[1], [...pores, ...several(7, k => arcFrom([0, -54], 95 + k * 28, 15, 10, 3))]],
      ["body", greens[0], [blotAt([0, -54], 7, 4, 0.6), limbOf("0,-54,5 2,-66,4 6,-76,5")]],
      ...leafParts([3, -68], random(72, 100), 80, 19, { bend: 45 }, greens),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-14, 14)) };
  });
}

function peach(at) {
  const dyed = ["#f8b878", "#e4605c", "#fbdc98"];
  paintThing(at, () => {
    const parts = [
      ...leafParts([0, -62], random(-78, -58), 84, 14, { bend: -45, teeth: 12, bite: 0.07 }),
      ...bodyWith(
        dyed[0],
        "0,-56! 30,-64 62,-40 71,2 52,48 8,68 -40,56 -69,12 -62,-38 -30,-63",
        curvedPart("blush", dyed[1], "-14,-58 44,-64 76,-8 54,54 10,58 -6,10"),
        limbPart("blush", dyed[2], "-46,-38,4 -56,4,18 -30,50,8"),
        limbPart("tone", dyed[1], "0,-54,6 -24,-38,4 -38,-6,2.5 -36,26,0"),
      ),
      stemPart(arcFrom([0, -52], -6, 18, 20), 6, 7, "#6a4a30"),
      ...leafParts([1, -64], random(48, 68), 72, 13, { bend: 50 }),
    ];
    return { rests: "ground", dyed, parts: moved(varied(parts), [0, 0], random(-16, 10)) };
  });
}

function grapes(at) {
  const dyed = ["#7c4c94", "#4a2c68", "#a87cb4"];
  paintThing(at, () => {
    const layer = (counts, top, colours) =>
      counts
        .flatMap((count, row) =>
          several(count, k => {
            const middle = [(k - (count - 1) / 2) * 27 + random(-5, 5), top + row * 23 + random(-5, 5)];
            return [
              ["body", random(colours), [blotAt(middle, 14.5, 16.5)]],
              ["tone", "#c4bce0", [blotAt([middle[0] - 5, middle[1] - 6], 3.5, 5)]],
            ];
          }),
        )
        .reverse()
        .flat();
    const lobed = traced(90, (t, k) => {
      const reach = 36 + 9 * Math.cos(10 * Math.PI * t) + 9 * Math.cos(2 * Math.PI * t);
      return onward([0, 0], 360 * t, reach + 3 * (k % 2));
    });
    const vine = [["body", "#7fa450", [lobed]], ["vein", "#3c6e42", [0, 18, 36, 54, 72].map(k => [[0, 12], lobed[k]])]];
    const parts = [
      ...asLeaves(moved(vine, [48, -26], random(50, 80))),
      limbPart("body", "#7a6040", "0,4,6 -2,-24,5 4,-46,6", "-22,-42,6 4,-47,7 24,-42,5"),
      curvedPart("line", "#7a6040", "-20,-42 -40,-46 -48,-34 -39,-30 -44,-42 -62,-38 -66,-22"),
      ...layer([3, 4, 4, 3, 3, 2, 1], 2, [dyed[1], dyed[0]]),
      ...layer([2, 3, 2, 2, 1], 16, [dyed[0], dyed[2]]),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-30, 10)) };
  });
}
