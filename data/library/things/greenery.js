// Plants of the house, the pond and the herb bed, and the leaves of autumn.

function lotus(at) {
  const dyed = ["#f4b4c8", "#fce4e8", "#d8608c"];
  paintThing(at, () => {
    const [pink, pale, deep, green, dark] = [...dyed, "#6ca078", "#3c6c54"];
    const petals = (colour, y, long, wide, ...leans) =>
      leans.flatMap(lean => {
        const blade = bladeOf([lean / 10, y], lean + random(-4, 4), long, wide, {
          belly: 1.1,
          point: 0.8,
          bend: -lean * 0.4,
        });
        return [
          ...bodyWith(colour, blade.ring, ["blush", deep, [flickAt(blade.rib[13], lean * 0.7, long * 0.45, wide)]]),
          ["vein", deep, blade.rays(4, 0.9)],
        ];
      });
    const pad = (middle, reach, tilt) => {
      const rim = several(60, k => onward([0, 0], k * 6, reach * (1 + 0.05 * Math.sin(k * 0.733) + random(0.02))));
      const ribs = rim.filter((_, k) => k % 4 === 0).map(tip => [[0, 6], between([0, 0], tip, 0.92)]);
      const parts = [
        ["body", green, [rim]],
        ["blush", dark, [blotAt([0, 6], reach / 3)]],
        ["vein", dark, ribs],
      ];
      return asLeaves(moved(parts, middle, tilt, 0.36));
    };
    const parts = [
      ...asLeaves([stemPart(stalkTo([44, 104], [96, 66], 6), 4, 3)]),
      ...asLeaves(petalParts([94, 68], 28, 38, 11, { belly: 0.75 }, [pink, deep], 3)),
      ...pad([52, 100], 50, 5),
      stemPart(stalkTo([4, 110], [0, 4], random(-8, 8)), 6, 5),
      ...pad([-40, 96], 66, -5),
      ...petals(pink, 0, 82, 20, -52, 52, -24, 24, 0),
      ["body", "#f2bc30", several(15, k => flickAt(onward([0, -20], k * 8 - 56, 22), k * 8 - 56, 20, 4))],
      curvedPart("body", "#c8cc64", "-14,-42 0,-47 14,-42 7,-22 -7,-22"),
      ...petals(pink, 6, 76, 15, -116, 116),
      ...petals(pale, 6, 76, 18, -78, 78),
      ...petals(pale, 8, 62, 18, -42, 42),
      ...petals(pale, 10, 44, 19, 0),
    ];
    return { rests: "water", dyed, parts };
  });
}

function mapleLeafParts(colour, deep, glow) {
  const half = `0,-124! 9,-102 14,-96! 28,-102! 22,-76 20,-56 29,-54 46,-72! 50,-66! 88,-80! 77,-56 76,-47!
    90,-40! 66,-24 54,-12 58,-4! 74,10! 48,12! 46,22! 20,12 0,2`;
  const ribs = ["0,2 0,-60 0,-116", "0,2 38,-34 82,-75", "0,2 32,2 68,9"];
  const twigs = ["0,-64 12,-80 24,-98", "30,-26 40,-46 45,-66", "38,-34 62,-36 84,-40", "22,1 34,10 44,18"];
  const parts = [
    ...bodyWith(
      colour,
      symmetric(half),
      ["blush", glow, [blotAt([random(-16, 16), -30], 30, 32, 0.7)]],
      ["blush", deep, [blotAt([random([-72, 72]), -56], 22, 26, 0.6), blotAt([0, -112], 16, 18)]],
    ),
    ...bothSides(curvedPart("line", deep, ...ribs), curvedPart("vein", deep, ...twigs)),
    stemPart(arcFrom([0, 0], 180, 54, random(-30, 30)), 2.6, 4, deep),
  ];
  return varied(parts, 30);
}

function mapleLeaf(at) {
  const dyed = ["#d8482c", "#962c2c", "#f0a038"];
  paintThing(at, () => ({ rests: "air", dyed, parts: moved(mapleLeafParts(...dyed), [0, 0], random(-28, 28)) }));
}

function autumnLeaves(at) {
  const dyed = ["#dc6c2c", "#983c28", "#f0b440"];
  paintThing(at, () => {
    const [orange, rust, gold, brown] = [...dyed, "#b0844c"];
    const rib = arcFrom([0, 0], 0, 112, 14, 40);
    const lobed = t =>
      32 * Math.sin(Math.PI * t ** 1.35) ** 0.7 * (0.45 + 0.55 * Math.abs(Math.sin(t * 4.5 * Math.PI)) ** 0.7);
    const veins = several(8, k => arcFrom(pointAlong(rib, 0.24 + (k >> 1) * 0.18), (-1) ** k * 52, 18, 0, 3));
    const stalk = () => stemPart(arcFrom([0, -4], 180, 28, 20), 2, 3, rust);
    const oak = [
      ["body", brown, [bandAlong(rib, t => 2 * lobed(Math.min(t, 0.999)))]],
      ["vein", rust, [rib, ...veins]],
      stalk(),
    ];
    const beech = [...veinedParts([0, 0], 0, 86, 25, { teeth: 12, bite: 0.08 }, [gold, rust, orange]), stalk()];
    const parts = [
      ...moved(oak, [22, 34], random(100, 120)),
      ...moved(beech, [-14, 36], random(-135, -115)),
      ...moved(mapleLeafParts(orange, rust, gold), [0, 0], random(-24, 4), 1, 0.8),
    ];
    return { rests: "air", dyed, parts };
  });
}

function pottedPlant(at) {
  const dyed = ["#5c9c54", "#2e6444", "#447f4c"];
  paintThing(at, () => {
    const clay = ["#cf7c50", "#9c5034", "#e8ac84"];
    const shoot = ([lean, tall], k) => {
      const stalk = arcFrom([lean / 5, 2], lean * 0.45, tall * random(0.92, 1.08), lean * 0.6);
      const greens = k < 5 ? [dyed[2], dyed[1], dyed[1]] : dyed;
      const shape = { belly: 0.72, bend: lean * 0.6 + random(-12, 12) };
      return [
        stemPart(stalk, 3, 2, dyed[2]),
        ...veinedParts(stalk.at(-1), lean * 1.2, random(56, 66), random(16, 20), shape, greens),
      ];
    };
    const shoots = [
      [-22, 88],
      [26, 84],
      [-58, 62],
      [60, 60],
      [2, 100],
      [-36, 46],
      [38, 44],
      [-4, 48],
      [-84, 34],
      [88, 32],
    ];
    const parts = [
      ...vesselParts("38,14 34,42 27,70", clay),
      ...vesselParts("43,0 43,8 42,16", clay),
      ["patch", "#54402f", [hoopAt(0.5, 37, 0, 360)]],
      ...shoots.flatMap(shoot),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function hyacinth(at) {
  const dyed = ["#8c80d0", "#584c9c", "#bcb4ea"];
  paintThing(at, () => {
    const [blue, deep, light] = dyed;
    const stalk = arcFrom([0, 0], random(-4, 0), 214, random(2, 12));
    const floret = (middle, colour) => {
      const turn = random(60);
      const petals = several(6, k => flickAt(onward(middle, turn + k * 60, 7), turn + k * 60, 13, 6, 24));
      return [["body", colour, petals], dotsPart(deep, [middle], 1.9)];
    };
    const row = (k, colour, ...places) =>
      places.flatMap(across => {
        const half = 22 * Math.sin(Math.PI * (0.25 + k * 0.087)) ** 0.6;
        return floret(onward(pointAlong(stalk, 0.52 + k * 0.06 + random(-0.015, 0.015)), 90, across * half), colour);
      });
    const parts = [
      ...[-24, 22, -10, 12].flatMap(lean =>
        leafParts([lean / 4, 0], lean * 0.7, random(112, 140), 9, { bend: lean, point: 0.5 }),
      ),
      stemPart(stalk.slice(0, -1), 8, 5),
      [
        "body",
        deep,
        [
          bandAlong(
            traced(12, t => pointAlong(stalk, 0.5 + t / 2)),
            t => 46 * Math.sin(Math.PI * (0.1 + 0.85 * t)) ** 0.5,
          ),
        ],
      ],
      ...several(9, k => row(k, blue, -1, 1)).flat(),
      ...several(9, k => row(k, k % 2 ? blue : light, ...(k % 2 ? [0] : [-0.45, 0.45]))).flat(),
      ...[-38, 36].flatMap(lean => leafParts([0, 0], lean * 0.6, random(84, 100), 8, { bend: lean, point: 0.5 })),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function herb(at) {
  const dyed = ["#74a458", "#3c6c44", "#58904e"];
  paintThing(at, () => {
    const sprig = (root, heading, long, bend, pairs) => {
      const stalk = arcFrom(root, heading, long, bend);
      const leafOn = (t, lean, size) =>
        veinedParts(pointAlong(stalk, t), headingAlong(stalk, t) + lean, size, size * 0.25, { bend: lean * 0.3 }, dyed);
      const leaves = several(pairs * 2, k => {
        const rise = (k >> 1) / (pairs - 1);
        const lean = (-1) ** k * (random(50, 66) - 18 * rise);
        return leafOn(0.42 + 0.55 * rise, lean, random(0.9, 1.1) * (46 - 20 * rise));
      });
      return [stemPart(stalk, 3.4, 1.8, dyed[2]), ...leaves.flat(), ...leafOn(1, 0, 27)];
    };
    const parts = [
      ...sprig([0, -20], -28, 118, -26, 3),
      ...sprig([0, -26], 36, 108, 22, 3),
      ...sprig([0, 16], -2, 204, random(0, 14), 4),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-6, 22)) };
  });
}

function shamrock(at) {
  const dyed = ["#54a058", "#2e6c44", "#a8d08c"];
  paintThing(at, () => {
    const [green, deep, light] = dyed;
    const leaflet = () => [
      ...bodyWith(
        green,
        "0,0! -18,-18 -28,-40 -17,-56 0,-50! 17,-56 28,-40 18,-18",
        limbPart("tone", light, "-20,-24,2 -9,-29,5 0,-35,5 9,-29,5 20,-24,2"),
        ["blush", deep, [blotAt([0, -6], 10, 12)]],
      ),
      straightPart("vein", deep, "0,0 0,-49", "0,-14 -18,-42", "0,-14 18,-42"),
    ];
    const trefoil = (middle, turn, scale) => [
      stemPart(stalkTo([8, 124], middle, -9), 3.6, 2.6, green),
      ...[-112, 112, 0].flatMap(way => moved(leaflet(), middle, turn + way + random(-5, 5), 1, scale)),
    ];
    return { rests: "air", dyed, parts: [...trefoil([72, 62], 40, 0.58), ...trefoil([-8, 0], random(-16, 4), 1)] };
  });
}
