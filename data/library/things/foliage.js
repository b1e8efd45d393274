// Leaves, grasses and seeds. Where the leaves are the thing itself, `leaves: false` does not remove them.

function leaf(at) {
  const dyed = ["#74a84e", "#3c6e42", "#559150"];
  paintThing(at, () => {
    const shape = { bend: random(-40, 40), belly: 0.72, point: 1.1, teeth: 18, bite: 0.07 };
    const parts = [
      stemPart(arcFrom([0, -6], 180, 46, random(-25, 25)), 3.5, 5, dyed[1]),
      ...veinedParts([0, 0], 0, 190, random(50, 60), shape, dyed),
      ["blush", "#c9c850", [blotAt([-18, -62], 20, 36, 0.5)]],
      ["line", dyed[1], [arcFrom([0, 0], 0, 190, shape.bend, 16).slice(0, -1)]],
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(15, 45)) };
  });
}

function eucalyptus(at) {
  const dyed = ["#8db3a0", "#648f84", "#b4cbb0", "#476c64"];
  paintThing(at, () => {
    const sprig = (heading, long, bend, count) => {
      const stalk = arcFrom([0, 0], heading, long, bend, 20);
      const leaves = several(count, k => {
        const t = 1 - (0.68 * (count - 1 - k)) / (count - 1);
        const lean = headingAlong(stalk, t) + (k < count - 1 ? (-1) ** k * random(42, 78) : 0);
        const size = random(46, 54) * (1.3 - 0.75 * t);
        const blade = bladeOf(onward(pointAlong(stalk, t), lean, 3), lean, size, size * random(0.34, 0.47), {
          belly: 0.95,
          point: 0.55,
          bend: random(-20, 20),
        });
        return [["body", dyed[k % 3], [blade.ring]], ["vein", dyed[3], [blade.rib.slice(0, -3)]]];
      });
      return [stemPart(stalk, 3.6, 1.6, "#94705c"), ...leaves.flat()];
    };
    const way = random([-1, 1]);
    const parts = [...sprig(way * 14, 170, way * random(50, 66), 8), ...sprig(way * 4, 270, -way * random(24, 40), 12)];
    return { rests: "air", dyed, parts };
  });
}

function monstera(at) {
  const dyed = ["#43905a", "#2f7450", "#a2c878"];
  paintThing(at, () => {
    // Each half is a row of fingers, which are parted by slits that stop short of the midrib.
    const half = way => {
      const rim = evenly(curveOf("0,-14 20,18 58,22 92,-10 100,-62 78,-118 34,-160 0,-186", false), 2);
      const slits = [0.24, 0.38, 0.52, 0.65, 0.78].map(t => t + random(-0.015, 0.015));
      const rootOf = t => [0, 18 - 178 * t];
      const bowed = (t, reach) =>
        onward(between(rootOf(t), pointAlong(rim, t), reach), 0, 9 * Math.sin(Math.PI * reach));
      const edge = [0, ...slits].flatMap((from, k) => {
        const [to, deep] = [slits[k] ?? 1.02, random(0.26, 0.42)];
        const finger = traced(5, s => pointAlong(rim, lerp(from + (k ? 0.018 : 0), to - 0.018, s)));
        return k < 5
          ? [
              ...finger,
              bowed(to - 0.016, 0.7),
              bowed(to - 0.028, deep),
              bowed(to + 0.028, deep),
              bowed(to + 0.016, 0.7),
            ]
          : finger;
      });
      const veins = [0.1, ...slits.map(t => t + 0.068)].map(t =>
        traced(8, s => bowed(t + (t < 0.2 ? 0.05 : 0), s * 0.92)),
      );
      return [rounded(edge, false, 2), ...veins].map(path => path.map(([x, y]) => [x * way, y]));
    };
    const [[east, ...eastVeins], [west, ...westVeins]] = [half(1), half(-0.92)];
    const parts = [
      stemPart(arcFrom([0, -20], 180, 96, random(-28, 28)), 5, 7, dyed[0]),
      ["body", dyed[0], [[...east, ...west.toReversed()]]],
      ["tone", dyed[1], [east]],
      [
        "mark",
        dyed[2],
        [
          limbOf("0,-16,4 0,-90,3 0,-180,0.5"),
          ...[...eastVeins, ...westVeins].map(vein => bandAlong(vein, t => 2 - 1.6 * t)),
        ],
      ],
    ];
    return { rests: "air", dyed, parts: moved(varied(parts), [0, 0], random(-28, 28)) };
  });
}

function holly(at) {
  const dyed = ["#d22c34", "#961c2c"];
  paintThing(at, () => {
    const prickly = (heading, long) => {
      const blade = bladeOf([0, 0], heading, long, long * 0.29, { bend: random(-30, 30), point: 0.7 });
      const side = way =>
        traced(40, t => blade.at(0.08 + 0.92 * t, way * (1.1 - 0.42 * Math.abs(Math.sin(5 * Math.PI * t)))));
      return [
        ["body", "#3f8552", [[[0, 0], ...side(1), ...side(-1).reverse()]]],
        ["tone", "#28603f", [[...side(1), ...blade.rib.toReversed()]]],
        ["line", "#a9c880", [blade.rib.slice(0, -1)]],
        [
          "vein",
          "#a9c880",
          several(8, k => [blade.at(0.12 + (k >> 1) * 0.18, 0), blade.at(0.26 + (k >> 1) * 0.184, (-1) ** k * 0.9)]),
        ],
      ];
    };
    const berries = seedSpiral(6, 10, 33).reverse();
    const parts = [
      stemPart(arcFrom([0, 0], 200, 84, 22), 5, 7, "#76593f"),
      ...[
        [-22, 104], [48, 120], [-92, 124], [112, 106],
      ].flatMap(([heading, long]) => prickly(heading + random(-10, 10), long)),
      ...berries.map((spot, k) => ["body", dyed[k < 2 ? 1 : 0], [blotAt(spot, 12.5)]]),
      dotsPart("#fbeee6", berries.slice(2).map(([x, y]) => [x - 4, y - 5]), 2.2),
    ];
    return { rests: "air", dyed, parts };
  });
}

function wheat(at) {
  const dyed = ["#e2b85c", "#c8963e", "#9c7030"];
  paintThing(at, () => {
    const ears = [[-10, 215], [9, 228], [-1, 262]].flatMap(([lean, long]) => {
      const stalk = arcFrom([-lean / 2, 0], lean * 0.7, long, lean * 2 + random(-12, 12), 30);
      const grains = way =>
        several(8, k => {
          const t = 0.69 + k * 0.04 + way * 0.01;
          return bladeOf(pointAlong(stalk, t), headingAlong(stalk, t) + way * (32 - 2.5 * k), 20 - k * 0.5, 4.6, {
            bend: -way * 18,
            point: 0.8,
          });
        });
      const [left, right] = [grains(-1), grains(1)];
      const beard = [...left, ...right].map(({ rib }) =>
        arcFrom(rib.at(-1), headingAlong(rib, 0.9), random(22, 36), 0, 3),
      );
      return [
        ...leafParts(pointAlong(stalk, random(0.15, 0.3)), lean * 2, 92, 4.5, { bend: lean * 9 + 20 }, [
          dyed[0],
          dyed[2],
          dyed[1],
        ]),
        stemPart(stalk, 3.4, 2.4, dyed[1]),
        ["line", dyed[1], beard],
        ["body", dyed[1], right.map(grain => grain.ring)],
        ["body", dyed[0], left.map(grain => grain.ring)],
      ];
    });
    return { rests: "soil", dyed, parts: ears };
  });
}

function bamboo(at) {
  const dyed = ["#8fb456", "#b4c674", "#4a7440"];
  paintThing(at, () => {
    const canes = [[26, 5, 220, 10], [-26, -5, 250, 11], [0, 1, 285, 15]].map(([x, lean, long, wide]) => {
      const joints = arcFrom([x, 0], lean + random(-2, 2), long, lean * 1.5, 6);
      const lengths = several(6, k =>
        bandAlong(
          traced(6, t => between(joints[k], joints[k + 1], t * 0.98)),
          t => wide * (1 - k * 0.05) * (0.86 + (t - 0.5) ** 2),
        ),
      );
      const knots = joints.slice(1, -1).map(joint => flickAt(joint, 90 + lean, wide * 1.25, 2.6, -30));
      return {
        joints,
        parts: [["body", dyed[x ? 1 : 0], lengths], ["mark", dyed[2], knots]],
      };
    });
    const sprays = [
      [0, 5, 1], [0, 3, 1], [1, 5, -1], [1, 3, -1], [2, 5, 1], [2, 4, -1],
    ].flatMap(([cane, joint, way]) => {
      const twig = arcFrom(canes[cane].joints[joint], way * 35, random(30, 44), way * 40);
      const blades = [50, 92, 128, 160].map(
        fork =>
          bladeOf(twig.at(fork > 100 ? -4 : -1), way * (fork + random(-10, 10)), random(42, 60), 5, {
            belly: 0.65,
            bend: way * 16,
          }).ring,
      );
      return [["line", dyed[2], [twig]], ["body", cane > 1 ? dyed[2] : "#62994e", blades]];
    });
    return { rests: "soil", dyed, parts: [...canes.flatMap(cane => cane.parts), ...asLeaves(sprays)] };
  });
}

function succulent(at) {
  const dyed = ["#8fbca4", "#6a9e90", "#b8d6b4"];
  paintThing(at, () => {
    const turn = random(360);
    const rosette = several(28, k => {
      const long = 92 - 2.8 * k;
      const blade = bladeOf([0, 0], turn + k * 137.5, long, 6 + long * 0.2, { belly: 1.7, point: 0.85 });
      const parts = bodyWith(dyed[k < 8 ? 1 : k < 18 ? 0 : 2], blade.ring, [
        "blush",
        "#d98ca0",
        [blotAt(blade.rib.at(-1), long * 0.17)],
      ]);
      return moved(parts, [0, -k * 0.9], 0, 0.72);
    });
    const pot = bodyWith("#d0906a", symmetric("0,20 64,20! 60,70 44,108! 0,114"));
    return { rests: "ground", dyed, parts: [...pot, ...rosette.flat()] };
  });
}

function acorn(at) {
  const dyed = ["#c08a42", "#96602e", "#e6c080"];
  paintThing(at, () => {
    const [cup, dark] = ["#8a7048", "#54402f"];
    const shingles = several(44, k => {
      const [row, across] = [Math.floor(k / 11), (k % 11) - 5 + (Math.floor(k / 11) % 2) * 0.4];
      const [x, y] = [Math.sin(across * 0.26) * (30 + row * 6.5), -34 + row * 11 - across ** 2 * (row - 1) * 0.1];
      return curveOf(`${x - 4},${y - 2} ${x},${y + 4} ${x + 4},${y - 2}`, false);
    });
    const nut = [
      limbPart("body", dark, "0,-40,9 2,-58,6 14,-76,7", "0,88,8 0,102,2"),
      ...bodyWith(
        dyed[0],
        symmetric("0,-10 44,-4 46,36 30,76 0,94"),
        limbPart("blush", dyed[2], "-24,18,8 -24,44,14 -12,72,3"),
        limbPart("blush", dyed[1], "40,10,18 36,50,18 10,92,10"),
      ),
      curvedPart("vein", dyed[1], ...[-30, -14, 2, 18, 32].map(x => `${x},16 ${x},48 ${x * 0.3},86`)),
      ["body", cup, [symmetric("0,-46 30,-39 50,-18 51,3 28,12 0,15")]],
      ["line", dark, shingles],
    ];
    const oak = bladeOf([26, -66], random(62, 80), 128, 34, { belly: 1.35, point: 0.7, bend: 40 });
    const lobes = way => traced(48, t => oak.at(t, way * (0.5 + 0.55 * Math.abs(Math.sin(5 * Math.PI * t)))));
    const parts = [
      ...asLeaves([
        ["body", "#8aa04c", [[...lobes(1), ...lobes(-1).reverse()]]],
        [
          "vein",
          dark,
          [
            oak.rib,
            ...several(8, k => [oak.at(0.16 + (k >> 1) * 0.18, 0), oak.at(0.3 + (k >> 1) * 0.195, (-1) ** k * 0.9)]),
          ],
        ],
      ]),
      ...moved(nut, [0, 0], 12, random(0.96, 1.06)),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(0, 18)) };
  });
}

function pineCone(at) {
  const dyed = ["#96663e", "#4e3426", "#d8b484"];
  paintThing(at, () => {
    const halfAt = t => 9 + 52 * Math.sin(Math.PI * 0.8 * t ** 1.15);
    const shingle = [
      curvedPart("body", dyed[0], "-5,15! -13,2 0,-4 13,2 5,15!"),
      curvedPart("patch", dyed[2], "-13,1! 0,-5 13,1! 0,3"),
    ];
    const rows = [2, 3, 4, 5, 4, 5, 6, 5, 4].flatMap((count, row) => {
      const t = row / 8;
      const placed = several(count, k => {
        const across = Math.sin((k / (count - 1) - 0.5) * (row % 2 ? 2.7 : 2));
        const tip = [across * halfAt(t) + random(-1.5, 1.5), 136 * t ** 1.1 + 14 * t * (1 - across ** 2)];
        return moved(shingle, tip, across * (24 + 56 * t), 1, 0.7 + 0.42 * Math.sin(2.2 * t));
      });
      return shingle.map(([role, colour], layer) => [role, colour, placed.flatMap(each => each[layer][2])]);
    });
    const core = bandAlong(traced(14, t => [0, 4 + 152 * t]), t => 1.6 * halfAt(t) * Math.min(1, 0.3 + 6 * (1 - t)));
    const parts = [["body", dyed[1], [core, limbOf("0,150,10 3,178,7")]], ...rows];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random([-1, 1]) * random(15, 40)) };
  });
}

function cactus(at) {
  const dyed = ["#6fa474", "#3c7058", "#d8dca4"];
  paintThing(at, () => {
    const column = (middle, wide) => {
      const path = evenly(curveOf(middle, false), 1.5);
      const widthAt = (_, k) => wide * Math.sqrt(1 - Math.max(0, 1 - (3 * (path.length - 1 - k)) / wide) ** 2);
      const ribs = [-0.3, 0, 0.3].map(across =>
        bandAlong(path, () => 1.5, (t, k) => across * widthAt(t, k)),
      );
      const edge = bandAlong(path, widthAt);
      const spines = edge.filter((_, k) => k % 7 === 3).map(point => flickAt(point, random(360), 7, 0.9));
      return [
        ["body", dyed[0], [edge]],
        ["mark", dyed[1], ribs],
        dotsPart(dyed[2], strewnIn(edge, path.length / 3), 0.9),
        ["mark", dyed[1], spines],
      ];
    };
    const [low, high] = [random(-84, -66), random(-116, -98)];
    const crown = several(7, k => bladeOf([3, -216], k * 26 - 78, 18, 4).ring);
    const parts = [
      ...column(`0,${low} -32,${low - 2} -52,${low - 24} -55,${low - 84}`, 27),
      ...column(`0,${high} 32,${high - 2} 50,${high - 22} 52,${high - 72}`, 25),
      ...column(`0,0 ${random(-3, 3)},-110 2,-220`, 40),
      ["body", "#ec7c98", crown],
    ];
    return { rests: "soil", dyed, parts: moved(parts, [0, 0], random(-2, 2)) };
  });
}

function mushroom(at) {
  const dyed = ["#d8442e", "#a82a2c", "#f08c4c"];
  paintThing(at, () => {
    const [cream, tan] = ["#f7efdc", "#c9b08c"];
    const dome = random(-64, -50);
    const warts = seedSpiral(34, 8, 70).map(([x, y]) => [
      x,
      -12 + dome * (0.36 - y / 150) * Math.sqrt(1 - (x / 84) ** 2) * 1.05,
    ]);
    const gills = [
      ["body", tan, [blotAt([0, 4], 76, 17)]],
      ["vein", "#86684a", hoopAt(0, 74).map(([x, y]) => [[0, 4], [x, 4 + y * 1.6]])],
    ];
    const top = [
      ...bodyWith(
        dyed[0],
        `-82,2 -66,${dome * 0.55} -30,${dome * 0.93} 6,${dome} 44,${dome * 0.82} 72,-22 82,3 50,2 0,-1 -50,2`,
        limbPart("blush", dyed[2], "-74,-4,6 -20,-6,14 50,-2,4"),
      ),
      ["mark", cream, warts.map(wart => blotAt(wart, random(2.5, 6), random(2, 3.5), 0.6))],
    ];
    const tilt = random(-12, 12);
    const parts = [
      ...moved(gills, [0, 0], tilt),
      ...bodyWith(
        cream,
        "-11,-4 -13,50 -15,92 -22,116 -10,128 14,128 25,116 17,90 12,46 11,-4",
        limbPart("blush", tan, "9,6,8 12,70,8 14,124,16"),
      ),
      furPart(tan, "-10,56 10,56 16,120 -14,120", 14, 180, 16),
      curvedPart("body", cream, "-12,28! 12,28! 21,48!~ 0,52~ -21,49!"),
      ...moved(top, [0, 0], tilt),
    ];
    return { rests: "soil", dyed, parts: varied(parts, 18) };
  });
}
