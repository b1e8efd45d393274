// Flowers and a fern.

function hibiscus(at) {
  const dyed = ["#ee5f74", "#f47f8c", "#c22a4e", "#8a1233"];
  paintThing(at, () => {
    const turn = random(72);
    const leaves = [random(105, 135), random(205, 235), random(290, 320)].flatMap(heading =>
      leafParts(onward([0, 0], heading, 66), heading, random(78, 92), 27, { teeth: 9 }),
    );
    const petals = several(5, k => {
      const petal = bladeOf([0, 0], turn - k * 72 - 10, random(96, 108), 46, {
        bend: 24,
        belly: 1.75,
        point: 0.6,
        ruffle: 0.17,
      });
      return [["body", dyed[k % 2], [petal.ring]], ["vein", dyed[2], petal.rays(9, 0.9)]];
    });
    const column = arcFrom([0, 0], random(10, 40), 78, 35);
    const pollen = several(22, () => onward(pointAlong(column, random(0.62, 0.9)), random(360), random(3, 10)));
    const flower = [
      ...petals.flat(),
      ["blush", dyed[2], [blotAt([0, 0], 40, 40, 0.4)]],
      ["tone", dyed[3], [several(40, k => onward([0, 0], k * 9, k % 2 ? random(12, 18) : random(22, 34)))]],
      stemPart(column, 7, 4, "#f8d0c0"),
      dotsPart("#f5bd2a", pollen, 2.6),
      dotsPart(dyed[3], several(5, k => onward(column.at(-1), k * 72, 4.5)), 2.8),
    ];
    return { rests: "air", dyed, parts: [...leaves, ...moved(flower, [0, 0], random(-25, 25), random(0.82, 0.95))] };
  });
}

function tulip(at) {
  const dyed = ["#e8505b", "#f07878", "#b82c48", "#f9b9a0"];
  paintThing(at, () => {
    const [lean, open] = [random(-22, 22), random(0, 9)];
    const stalk = stalkTo([0, 200], [lean, 0], random(-14, 14));
    const petal = (x, heading, long, wide, colour) => {
      const blade = bladeOf([x, 6], heading, long, wide, {
        bend: -heading * 1.6 + Math.sign(heading) * open * 2,
        belly: 0.85,
        point: 0.6,
        ruffle: 0.03,
      });
      return [
        ["body", colour, [blade.ring]],
        [
          "vein",
          dyed[2],
          [-0.7, -0.4, -0.12, 0.15, 0.42, 0.7].map(across => traced(10, t => blade.at(t * 0.92, across))),
        ],
      ];
    };
    const cup = [
      ...petal(0, -9, 92, 22, dyed[2]),
      ...petal(0, 14, 92, 22, dyed[2]),
      ...petal(-3, -36, 92, 22, dyed[0]),
      ...petal(3, 36, 92, 22, dyed[0]),
      ...petal(0, random(-5, 5), 82, 27, dyed[1]),
      ["blush", dyed[3], [blotAt([0, -8], 22, 17)]],
    ];
    const greens = ["#6fa078", "#3d6e55"];
    const parts = [
      ...leafParts([2, 200], 8, random(165, 195), 18, { bend: random(25, 50) }, greens),
      stemPart(stalk, 7.5, 6),
      ...leafParts([-1, 202], -10, random(135, 165), 20, { bend: random(-65, -30) }, greens),
      ...moved(cup, [lean, 0], lean * 0.7, 1, 1.2),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function daisy(at) {
  const dyed = ["#fbf8f2", "#eeecef", "#b9b6cc"];
  paintThing(at, () => {
    const head = [
      ...petalRow(
        21,
        [1, 0, 0].map(k => [dyed[k], dyed[2]]),
        turn =>
          bladeOf(onward([0, 0], turn, 10), turn + random(-5, 5), random(54, 66), 9, {
            bend: random(-14, 14),
            belly: 1.3,
            point: 0.55,
          }),
      ),
      ["body", "#f4c02c", [blotAt([0, -1], 20)]],
      ["tone", "#d98a1c", [blotAt([4, 6], 14, 11)]],
      dotsPart("#b8741a", seedSpiral(40, 6, 18), 1.1),
    ];
    const way = random([-1, 1]);
    const [top, side] = [[way * -18, 0], [way * 62, random(82, 100)]];
    const [stalk, shoot] = [stalkTo([0, 215], top, random(-16, 16)), stalkTo([2, 215], side, -way * 10)];
    const leaves = [[0.12, -50], [0.03, 48], [0.38, -42]].flatMap(([t, lean]) =>
      leafParts(pointAlong(stalk, t), way * lean, random(58, 76), 12, { belly: 1.3, teeth: 5, bite: 0.4 }),
    );
    const bud = [
      ["body", dyed[0], [-24, 24, -8, 8].map(lean => bladeOf([0, 0], lean, 26, 5, { belly: 1.3, point: 0.6 }).ring)],
      curvedPart("body", "#7fa84e", "-10,-10! 0,-7 10,-10! 6,1 0,4 -6,1"),
    ];
    const parts = [
      stemPart(shoot, 4, 3),
      stemPart(stalk, 5, 4),
      ...leaves,
      ...moved(bud, side, way * 32),
      ...moved(head, top, -way * random(5, 25), random(0.78, 0.95), 1.2),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function poppy(at) {
  const dyed = ["#e63e2e", "#f2613c", "#b81f2a", "#8c1626"];
  paintThing(at, () => {
    const petal = (heading, long, wide, colour) => {
      const blade = bladeOf([0, 0], heading + random(-8, 8), long, wide, { belly: 1.7, point: 0.5, ruffle: 0.2 });
      return [["body", colour, [blade.ring]], ["vein", dyed[2], blade.rays(10, 0.95)]];
    };
    const stamens = several(34, k => onward([0, 0], k * 10.6, random(20, 29)));
    const head = [
      ...petal(-42, 76, 48, dyed[0]),
      ...petal(48, 74, 48, dyed[1]),
      ...petal(-118, 68, 42, dyed[1]),
      ...petal(122, 68, 42, dyed[0]),
      ["blush", dyed[3], [blotAt([0, 0], 34, 34, 0.4)]],
      ["mark", "#2a1a2c", [several(36, k => onward([0, 0], k * 10, k % 2 ? 14 : random(18, 25)))]],
      dotsPart("#2a1a2c", stamens, 1.9),
      ["body", "#a9bb76", [blotAt([0, -1], 10)]],
      ["line", "#2a1a2c", several(7, k => [[0, -1], onward([0, -1], k * 51, 9)])],
      ...moved(petal(180, 50, 52, dyed[1]), [0, 20], 0, 0.9),
    ];
    const way = random([-1, 1]);
    const top = [way * -20, 0];
    const stalk = stalkTo([0, 225], top, way * random(8, 22));
    const crook = rounded([[3, 225], [way * 22, 150], [way * 48, 62], [way * 78, 56], [way * 84, 84]], false);
    const bud = (wide, long) => bladeOf(crook.at(-1), 180 - way * 8, long, wide, { point: 0.6 }).ring;
    const leaves = [[0.05, -48], [0.02, 42], [0.26, -36]].flatMap(([t, lean]) =>
      leafParts(pointAlong(stalk, t), way * lean, random(66, 88), 15, { teeth: 6, bite: 0.75 }, ["#78a06a", "#41694a"]),
    );
    const parts = [
      stemPart(crook, 3.6, 2.8),
      stemPart(stalk, 4.6, 3.6),
      ...leaves,
      ["body", dyed[0], [bud(8, 38)]],
      ["body", "#78a06a", [bud(11, 30)]],
      ...moved(head, top, -way * random(5, 28), random(0.78, 0.92), 1.15),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function sunflower(at) {
  const dyed = ["#f8c424", "#f0a41c", "#fbd648", "#cf7a14"];
  paintThing(at, () => {
    const row = (shift, long, shades) =>
      petalRow(
        18,
        shades.map(k => [dyed[k], dyed[3]]),
        turn =>
          bladeOf(onward([0, 0], turn + shift, 28), turn + shift + random(-7, 7), long * random(0.86, 1.1), 11.5, {
            bend: random(-32, 32),
            belly: 0.9,
            point: 0.85,
          }),
      );
    const head = [
      ...row(10, 64, [1, 1]),
      ...row(0, 58, [0, 2]),
      ["blush", dyed[3], [blotAt([0, 0], 46)]],
      ["body", "#7c4622", [several(60, k => onward([0, 0], k * 6, random(35, 38)))]],
      ["tone", "#47281c", [blotAt([1, 1], 25)]],
      ["tone", "#8a7a30", [blotAt([0, 0], 12)]],
      dotsPart(dyed[1], seedSpiral(70, 24, 35), 1.25),
      dotsPart("#47281c", seedSpiral(50, 6, 25), 1.2),
    ];
    const way = random([-1, 1]);
    const stalk = stalkTo([0, 225], [way * 10, 0], -way * 14);
    const leaves = [[0.46, 72, 84], [0.36, -68, 92], [0.14, 58, 70]].flatMap(([t, lean, long]) => {
      const arm = arcFrom(pointAlong(stalk, t), way * lean * 0.6, 24, way * lean * 0.4);
      return [
        ...asLeaves([stemPart(arm, 4, 3)]),
        ...leafParts(arm.at(-2), way * lean, long, long * 0.33, {
          bend: way * lean * 0.75,
          belly: 0.6,
          teeth: 10,
          bite: 0.1,
        }),
      ];
    });
    return {
      rests: "soil",
      dyed,
      parts: [
        ...leaves,
        stemPart(stalk, 10, 8),
        ...moved(head, [way * 10, 0], way * random(10, 35), random(0.84, 0.95), 1.2),
      ],
    };
  });
}

function iris(at) {
  const dyed = ["#6f58c0", "#a08fe0", "#8673d2", "#3f2c88"];
  paintThing(at, () => {
    const petal = (heading, long, wide, bend, colour) => {
      const blade = bladeOf([0, 0], heading + random(-5, 5), long, wide, {
        bend,
        belly: 1.45,
        point: 0.75,
        ruffle: 0.2,
      });
      const parts = [["body", colour, [blade.ring]], ["vein", dyed[3], blade.rays(7, 0.9)]];
      if (colour !== dyed[0]) return parts;
      const throat = (reach, thick) => [bandAlong(blade.rib.slice(1, reach), t => thick * Math.sin(Math.PI * t))];
      return [...parts, ["blush", "#f3ecf6", throat(10, 22)], ["mark", "#f3bd2e", throat(8, 6.5)]];
    };
    const head = [
      ...petal(-48, 78, 21, 55, dyed[2]),
      ...petal(48, 78, 21, -55, dyed[2]),
      ...petal(0, 84, 25, 0, dyed[1]),
      ...petal(-72, 104, 22, -125, dyed[0]),
      ...petal(72, 104, 22, 125, dyed[0]),
      ...petal(178, 74, 31, random(-14, 14), dyed[0]),
    ];
    const lean = random(-14, 14);
    const greens = ["#6a9c74", "#38684f"];
    const parts = [
      ...leafParts([-4, 220], -13, random(150, 180), 10, { bend: -18 }, greens),
      ...leafParts([4, 220], 14, random(160, 190), 10, { bend: 14 }, greens),
      stemPart(stalkTo([0, 220], [lean, 0], 6), 7, 6),
      ...leafParts([5, 221], 20, 115, 9, { bend: 55 }, greens),
      ...leafParts([-3, 221], -24, 100, 9, { bend: -35 }, greens),
      ...moved(head, [lean, 0], lean * 0.6),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function blossom(at) {
  const dyed = ["#f8bfce", "#fbd9e0", "#e06c92", "#b03462"];
  paintThing(at, () => {
    const bough = rounded(
      [[-150, 75], [-85, random(38, 62)], [-35, random(-5, 15)], [50, random(-15, 5)], [140, -70]],
      false,
      2,
    );
    const twigs = [
      [0.3, -70, 135], [0.46, 62, 115], [0.68, -62, 88],
    ].map(([t, lean, long]) => arcFrom(pointAlong(bough, t), headingAlong(bough, t) + lean, long, -lean * 0.4, 8));
    const spots = [
      [bough, 0.26],
      [twigs[0], 0.8],
      [twigs[1], 0.75],
      [bough, 0.84],
      [twigs[1], 0.4],
      [twigs[0], 0.48],
      [twigs[2], 0.72],
      [bough, 0.56],
    ];
    const flowers = spots.flatMap(([wood, t]) => {
      const turn = random(72);
      const petals = several(
        5,
        k => bladeOf([0, 0], turn + k * 72, 29, 12.5, { belly: 1.6, point: 0.55, ruffle: 0.1 }).ring,
      );
      const stamens = several(9, k => onward([0, 0], k * 40, random(9, 14)));
      const parts = [
        ["body", dyed[0], [petals[0], petals[2]]],
        ["body", dyed[1], [petals[1], petals[3], petals[4]]],
        ["blush", dyed[2], [blotAt([0, 0], 10)]],
        ["vein", dyed[3], stamens.map(tip => [[0, 0], tip])],
        dotsPart(dyed[3], [[0, 0]], 2.6),
        dotsPart("#d99a2b", stamens, 1.3),
      ];
      return moved(
        parts,
        onward(pointAlong(wood, t), random(360), 9),
        random(360),
        random(0.72, 1),
        random(0.95, 1.25),
      );
    });
    const ends = [bough, ...twigs];
    const buds = ends.flatMap(wood =>
      [-35, 20].map(lean => bladeOf(wood.at(-1), headingAlong(wood, 1) + lean, random(11, 17), 5, { point: 0.6 }).ring),
    );
    const leaves = [0.14, 0.56, 0.9].flatMap(t =>
      leafParts(pointAlong(bough, t), random(120, 170), 38, 10, {}, ["#8aa856", "#55743c"]),
    );
    const woods = [...twigs.map(twig => stemPart(twig, 5, 2.2, "#5e4038")), stemPart(bough, 12, 3, "#5e4038")];
    return { rests: "air", dyed, parts: [...leaves, ...woods, ["body", dyed[2], buds], ...flowers] };
  });
}

function fern(at) {
  const dyed = ["#55964a", "#3a7a54", "#86b452", "#2c5838"];
  paintThing(at, () => {
    const frond = (heading, long, bend, colour) => {
      const rib = arcFrom([heading / 8, 0], heading, long, bend, 30);
      const leaflets = several(30, k => {
        const t = 0.2 + 0.79 * (k / 30) ** 0.86;
        const reach = long * 0.215 * Math.sin(Math.PI * (0.26 + 0.7 * (k / 30))) ** 1.2;
        const way = (-1) ** k;
        const shape = { bend: -way * 26, belly: 0.55, teeth: Math.ceil(reach / 7), bite: 0.45 };
        return bladeOf(
          pointAlong(rib, t),
          headingAlong(rib, t) + way * random(68, 78),
          reach,
          1.6 + reach * 0.115,
          shape,
        );
      });
      return [
        ["body", colour, leaflets.map(leaflet => leaflet.ring)],
        ["vein", dyed[3], leaflets.map(leaflet => leaflet.rib.slice(0, -3))],
        ["mark", dyed[3], [bandAlong(rib, t => 3.2 - 2.4 * t)]],
      ];
    };
    const way = random([-1, 1]);
    let tip = [0, 0];
    const crozier = traced(60, t => (tip = onward(tip, way * (52 - 30 * t - 760 * t ** 5), 3.3 - 2.3 * t)));
    const parts = [
      ...frond(-way * 26, random(190, 215), -way * random(50, 70), dyed[1]),
      ...frond(way * 24, random(200, 225), way * random(45, 62), dyed[2]),
      ...frond(-way * 6, 265, way * random(5, 28), dyed[0]),
      stemPart(crozier.map(([x, y]) => [x * 0.75, y * 0.75]), 3, 4, dyed[2]),
    ];
    return { rests: "soil", dyed, parts };
  });
}
