// Insects, a songbird, and creatures of the water.

function butterfly(at) {
  const dyed = ["#f08a2a", "#f7b23e", "#d2521e"];
  paintThing(at, () => {
    const dark = "#38283a";
    const [sweep, tail] = [random(-8, 10), random(0, 26)];
    const wing = (corners, colour) => {
      const rim = rounded(corners);
      const inset = share => rim.map(point => between([6, 0], point, share));
      const outer = (ring, step) =>
        ring.filter((_, k) => k % step === 0 && k > ring.length * 0.28 && k < ring.length * 0.8);
      return [
        ["body", dark, [rim]],
        ["patch", colour, [inset(0.83)]],
        ["blush", dyed[2], [inset(0.42)]],
        [
          "line",
          dark,
          outer(inset(0.84), 5).map(tip => rounded([[6, 0], onward(between([6, 0], tip, 0.5), 0, 5), tip], false)),
        ],
        dotsPart("#fdf6e6", outer(inset(0.915), 3), 2.3),
      ];
    };
    const side = [
      ...wing(
        [[3, -2], [40, -4], [84, 10], [86, 48], [62 + tail / 2, 74 + tail], [40, 80], [14, 56], [3, 14]],
        dyed[1],
      ),
      ...wing(
        [[3, -8], [26, -52], [76, -84 - sweep], [122, -90 - sweep], [112, -48], [96, -4], [50, 8], [4, 4]],
        dyed[0],
      ),
      ["line", dark, [arcFrom([2, -26], 10, 48, 40)]],
      dotsPart(dark, [arcFrom([2, -26], 10, 48, 40).at(-1)], 2.4),
    ];
    const narrower = random(0.78, 1);
    const mirrored = side.map(([role, colour, rings]) => [
      role,
      colour,
      rings.map(ring => ring.map(([x, y]) => [-x * narrower, y])),
    ]);
    const body = ["body", "#4c3638", [blotAt([0, 24], 5, 28), blotAt([0, -6], 7, 15), blotAt([0, -23], 6)]];
    return { rests: "air", dyed, parts: moved([...mirrored, ...side, body], [0, 0], random(-22, 22)) };
  });
}

function koi(at) {
  const dyed = ["#ec5a28", "#f6b08a"];
  paintThing(at, () => {
    const bend = random([-1, 1]) * random(55, 85);
    const spine = arcFrom([0, 0], 205 - bend / 2, 190, bend, 40);
    const halfAt = t => 3 + 25 * Math.sin(Math.PI * t ** 0.56) ** 0.75 * (1 - 0.3 * t);
    const flank = (t, across) => onward(pointAlong(spine, t), headingAlong(spine, t) + 90, across * halfAt(t));
    const fin = (t, across, lean, long, wide) => {
      const blade = bladeOf(flank(t, across), headingAlong(spine, t) + lean, long, wide, {
        bend: bend * 0.3 - lean * 0.5,
        belly: 1.25,
        point: 0.7,
        ruffle: 0.16,
      });
      return [["body", dyed[1], [blade.ring]], ["vein", dyed[0], blade.rays(6, 0.95)]];
    };
    const marking = (from, to) => {
      const seed = random(9, 99);
      const edge = way =>
        traced(16, t =>
          flank(
            lerp(from, to, t),
            way * Math.min(0.97, 2 * noise(seed + way * 3, t * 3) * Math.sin(Math.PI * t) ** 0.5),
          ),
        );
      return [...edge(1), ...edge(-1).reverse()];
    };
    const scales = several(56, k => {
      const [t, across] = [0.24 + (k >> 2) * 0.042, (k % 4) * 0.4 - 0.7 + ((k >> 2) % 2) * 0.2];
      return traced(4, s => flank(t + 0.018 * Math.sin(Math.PI * s), across + (s - 0.5) * 0.36));
    });
    const parts = [
      ...[-1, 1].flatMap(way => [
        ...fin(0.22, way * 0.8, way * 70, 54, 15),
        ...fin(0.56, way * 0.7, way * 45, 32, 8),
        ...fin(0.95, 0, way * 28, 78, 16),
      ]),
      ["body", "#faf3ea", [[...traced(50, t => flank(t * t, 1)), ...traced(50, t => flank((1 - t) ** 2, -1))]]],
      ["patch", dyed[0], [marking(0.02, 0.19), marking(0.24, 0.55), marking(0.62, 0.86)]],
      ["mark", "#30293a", [0.33, 0.6].map(t => blotAt(flank(t, random(-0.5, 0.5)), 5.5, 6.5, 0.8))],
      ["vein", "#b8705a", scales],
      [
        "line",
        "#b8705a",
        [
          traced(10, t => flank(0.32 + t * 0.38, 0)),
          ...[-1, 1].map(way => arcFrom(flank(0.015, way), headingAlong(spine, 0) + way * 100, 15, -way * 60)),
        ],
      ],
      dotsPart("#30293a", [flank(0.075, 0.76), flank(0.075, -0.76)], 2.7),
    ];
    return { rests: "underwater", dyed, parts };
  });
}

function bird(at) {
  const dyed = ["#4a8cc8", "#2f62a0", "#24406e"];
  paintThing(at, () => {
    const [plump, cock] = [random(0, 8), random(4, 38)];
    const bough = rounded([[-108, 76], [-45, 60], [25, 61], [72, 48], [112, random(20, 48)]], false);
    const leaves = [
      [0.1, 150], [0.72, 130], [0.84, 10], [0.99, 62],
    ].flatMap(([t, heading]) => leafParts(pointAlong(bough, t), heading + random(-15, 15), random(34, 46), 11));
    const berries = several(5, k =>
      blotAt(onward(pointAlong(bough, k < 3 ? 0.6 : 0.24), 130 + k * 52 - (k > 2 ? 130 : 0), 11), 5.2),
    );
    const plume = (start, heading, long, wide, colour) => [
      "body",
      colour,
      [bladeOf(start, heading, long, wide, { belly: 1.2, point: 0.6, bend: 8 }).ring],
    ];
    const body = rounded([
      [-50, 32], [-30, -8], [-4, -36], [6, -66], [36, -74], [56, -56], [54, -36], [58 + plump, -8], [42 + plump, 30],
      [4, 46],
    ]);
    const parts = [
      ...perchFor(at, [...leaves, stemPart(bough, 9, 3.5, "#6a5040"), ["body", "#c8343c", berries]]),
      [
        "mark",
        "#6a5040",
        [2, 18].flatMap(x => [bandAlong([[x - 4, 36], [x + 2, 58]], () => 2.4), flickAt([x + 3, 58], 90, 13, 3)]),
      ],
      ...[-6, 6, 0].map(fan => plume([-30, 20], 234 + cock + fan, 80, 6, dyed[fan ? 2 : 1])),
      ["body", "#6a5040", [[[50, -58], [72, -50], [50, -44]]]],
      ["body", dyed[0], [body]],
      ["blush", "#f7efe2", [blotAt([16, 30], 36, 20)]],
      ["patch", "#f09a56", [rounded([[56, -42], [38, -40], [22, -16], [22, 18], [48 + plump, 22], [64 + plump, -8]])]],
      ["vein", "#6a5040", several(16, () => arcFrom([random(28, 52), random(-30, 12)], 195, 9, 20, 3))],
      ...several(4, k => plume([12 - k * 3, -10 - k * 4], 232 + k * 2, 82 - k * 8, 8, dyed[k % 2 ? 1 : 2])),
      plume([20, -26], 222, 48, 15, dyed[1]),
      ["mark", "#1e1a26", [blotAt([38, -55], 4)]],
      dotsPart("#f7efe2", [[37, -56.5]], 1.2),
    ];
    return { rests: "air", dyed, parts };
  });
}

function dragonfly(at) {
  const dyed = ["#2f8fb8", "#1f4f78"];
  paintThing(at, () => {
    const [blue, deep] = dyed;
    const wing = (y, heading, long, wide, belly) => {
      const blade = bladeOf([4, y], heading, long, wide, { belly, point: 0.5, bend: 6 });
      const ribs = [-0.7, -0.3, 0.15, 0.6].map(across => traced(12, t => blade.at(t * 0.97, across)));
      const rungs = several(20, k => traced(3, t => blade.at(0.1 + k * 0.042 + 0.03 * t, 2 * t - 1)));
      return [
        ["body", "#d3e6ea", [blade.ring]],
        ["blush", "#b9aee0", [blotAt(blade.at(0.75, 0), 16, 7)]],
        ["blush", "#e6c878", [blotAt(blade.at(0.17, 0), 11, 5)]],
        ["vein", deep, [...ribs, ...rungs]],
        ["mark", deep, [flickAt(blade.at(0.86, -0.7), heading + 10, 10, 3)]],
      ];
    };
    const tail = arcFrom([0, 14], 180, 112, random(-22, 22), 20);
    const bands = several(9, k => flickAt(tail[2 + 2 * k], headingAlong(tail, 0.1 + k / 10) + 90, 9 - k * 0.4, 3));
    const parts = [
      ...bothSides(
        ...wing(6, random(98, 108), 98, 16, 0.9),
        ...wing(-4, random(70, 80), 106, 12.5, 1.3),
        curvedPart("line", deep, "4,-10 15,-20! 13,-32"),
      ),
      stemPart(tail, 9, 4.5, blue),
      ["mark", deep, bands],
      ["body", "#4aa58c", [blotAt([0, 1], 8.5, 17)]],
      ["body", blue, [blotAt([-5, -20], 6), blotAt([5, -20], 6)]],
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-35, 35)) };
  });
}

function seahorse(at) {
  const dyed = ["#eba040", "#b85f2a", "#f7d890"];
  paintThing(at, () => {
    const [skin, deep, pale] = dyed;
    const spine = curveOf(
      `52,24,20 72,28,22 76,50,22 64,80,38 64,108,36 76,136,20 82,166,13 72,194,10 52,200,8 40,186,7 46,171,5.5
       58,172,4 59,182,3 53,184,2`,
      false,
    );
    const flank = (k, across) =>
      onward(spine[k], headingOf(spine[k - 1], spine[k + 1]) + 90, (across * spine[k][2]) / 2);
    const rings = several(spine.length / 2 - 5, k => 2 * k + 3);
    const spikes = rings
      .slice(0, 20)
      .map(k => [flank(k - 1, -0.8), flank(k, -1 - 8 / (spine[k][2] + 8)), flank(k + 1, -0.8)]);
    const fin = bladeOf([76, 106], 98, 32, 17, { belly: 2.2, point: 0.5, ruffle: 0.2 });
    const parts = [
      ["body", pale, [fin.ring]],
      ["vein", deep, fin.rays(9, 1)],
      ["body", deep, [...spikes, pointsOf("48,16 46,2 53,8 57,-2 61,7 68,2 66,18")]],
      ["body", skin, [bandAlong(spine, (_, k) => spine[k][2])]],
      ["blush", pale, [limbOf("64,56,2 51,82,13 53,110,12 68,136,2")]],
      ["line", deep, rings.map(k => [flank(k, -0.95), flank(k + 1, 0), flank(k, 0.95)])],
      curvedPart("body", skin, "66,18 52,11 39,18 31,33 11,46! 16,55! 36,43 52,44 66,36"),
      curvedPart("line", deep, "56,22 59,31 54,40"),
      dotsPart(pale, strewnIn("70,40 82,44 80,110 68,110", 18), 1.1),
      ...eyeParts([44, 26], 3),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts), [0, 0], random(-6, 8)) };
  });
}

function starfish(at) {
  const dyed = ["#ec7f48", "#c24f34", "#f9d3a4"];
  paintThing(at, () => {
    const turn = random(72);
    const arms = several(5, k => arcFrom([0, 0], turn + k * 72 + random(-6, 6), random(90, 108), random(-38, 38), 10));
    const beside = (arm, t, by) => onward(pointAlong(arm, t), headingAlong(arm, t) + 90, by);
    const widths = [[0.32, 20], [0.62, 12.5], [1, 5]];
    const corners = arms.flatMap(arm => [
      ...widths.map(([t, half]) => beside(arm, t, -half)),
      ...widths.map(([t, half]) => beside(arm, t, half)).reverse(),
    ]);
    const row = (count, across) =>
      arms.flatMap(arm => traced(count, t => beside(arm, 0.2 + 0.72 * t, across * (1.15 - t))));
    const parts = [
      ["body", dyed[0], [rounded(corners)]],
      ["blush", dyed[1], arms.map(arm => bandAlong(arm, t => 17 * (1 - t)))],
      dotsPart(dyed[2], [...row(8, 0), ...seedSpiral(7, 3, 12)], 2.4),
      dotsPart(dyed[2], [...row(10, 12), ...row(10, -12)], 1.3),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], 0, 0.9) };
  });
}

function bee(at) {
  const dyed = ["#f2bc30"];
  paintThing(at, () => {
    const dark = "#3c3030";
    const wing = (heading, long, wide) =>
      petalParts([62, 22], heading + random(-7, 7), long, wide, { belly: 1.5, point: 0.6, bend: 14 }, [
        "#dce8ee",
        "#8a7c70",
      ]);
    const parts = [
      ...wing(4, 78, 16),
      limbPart(
        "mark",
        dark,
        "44,62,4 34,78,4 38,94,2 32,100,1",
        "60,68,4 60,86,5 70,100,2 68,108,1",
        "76,66,5 88,88,7 106,100,3 110,110,1",
      ),
      ...bodyWith(
        dyed[0],
        "80,42~ 102,28~ 132,34~ 154,58~ 160,88! 132,90~ 100,82~ 82,64",
        curvedPart(
          "patch",
          dark,
          "104,20~ 108,52~ 96,88 110,92~ 122,58~ 120,22",
          "138,30~ 136,62~ 122,96 136,96~ 148,70~ 152,44",
        ),
      ),
      ...bodyWith(
        dark,
        "32,40~ 44,20~ 68,16~ 86,34~ 84,62~ 60,73~ 38,64~",
        curvedPart("patch", dyed[0], "30,30 56,10~ 58,40~ 48,72 30,62"),
      ),
      curvedPart("body", dark, "12,50 20,36 34,36 38,54 28,72 17,68"),
      ["tone", "#8a7c70", [blotAt([23, 50], 4.5, 8)]],
      curvedPart("line", dark, "18,40 10,26! -6,30", "22,38 18,20! 4,16"),
      furPart("#b87c20", "86,42 102,34 100,74 88,64", 20, 110, 7),
      ...wing(66, 56, 12),
      ...wing(40, 90, 18),
    ];
    return { rests: "air", dyed, parts: moved(varied(parts), [0, 0], random(-8, 14)) };
  });
}
