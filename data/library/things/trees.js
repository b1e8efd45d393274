// Trees and a branch.

function leafMassAt([x, y], wide, tall) {
  // The ragged outline of a mass of leaves.
  const seed = random(9, 99);
  return several(wide + tall + 12, k => {
    const [u, v] = onward([0, 0], (360 * k) / (wide + tall + 12), 1);
    const reach = 0.55 + 0.95 * noise(seed + u * 1.7, seed + v * 1.7) + random(-0.09, 0.09);
    return [x + wide * reach * u, y + tall * reach * v];
  });
}

function leafletsIn(outline, count, long, heading = () => random(360)) {
  return strewnIn(outline, count).map(spot => flickAt(spot, heading(), long * random(0.7, 1.2), long * 0.45));
}

function boughsFrom(start, heading, long, wide, forks) {
  // A bough and all that forks from it, as rings.
  const path = arcFrom(start, heading, long, random(-26, 26) - heading * 0.15, 5);
  const ring = bandAlong([onward(start, heading, -wide / 2), ...path], t => wide * (1 - 0.38 * t));
  if (!forks) return [ring];
  const fork = way => boughsFrom(path.at(-1), heading + way * random(14, 34), long * 0.7, wide * 0.58, forks - 1);
  return [ring, ...fork(-1), ...fork(1)];
}

function tree(at) {
  const dyed = ["#6f9e4a", "#3f7048", "#a9c25c"];
  paintThing(at, () => {
    const [green, deep, light] = dyed;
    const lean = random(-8, 8);
    const spots = text => pointsOf(text).map(([x, y]) => [x + lean + random(-6, 6), y + random(-5, 5)]);
    const masses = spots("-6,-186 42,-174 -50,-166 76,-140 -82,-128 14,-146 -36,-132 56,-104 -64,-94 92,-100");
    const crown = masses.flatMap(([x, y]) => [
      ["body", green, [leafMassAt([x, y], 33, 22)]],
      ["tone", light, [leafMassAt([x - 6, y - 8], 20, 10)]],
    ]);
    const fringe = masses.flatMap(mass => leafletsIn(blotAt(mass, 42, 31), 22, 6.5));
    const wood = [
      [-52, 46], [-18, 50], [14, 52], [54, 48],
    ].flatMap(([way, long]) => boughsFrom([lean + way / 12, -54], way, long, 10, 3));
    const parts = [
      ...asLeaves([
        ["body", deep, spots("-44,-104 40,-112 0,-150 -72,-112 74,-116 6,-104").map(spot => leafMassAt(spot, 36, 27))],
      ]),
      ["body", "#76593f", [...wood, curveOf(`-22,2! -11,-12 ${lean - 10},-58! ${lean + 10},-58! 11,-14 24,2! 0,3`)]],
      furPart("#4a382c", "-8,-2 -7,-44 8,-44 9,-2", 14, 0, 14),
      ...asLeaves([...crown, ["mark", green, fringe]]),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function pineTree(at) {
  const dyed = ["#4f8a5c", "#2c5a44", "#86b06c"];
  paintThing(at, () => {
    const [green, deep, light] = dyed;
    const skirt = (y, half, drop) => {
      // A whorl of boughs, which sweep down from the trunk and end in a ragged hem.
      const [west, east] = [-1, 1].map(way => [way * half * random(0.82, 1.15), y + drop * random(0.7, 1)]);
      const slope = tip => jagged(rounded([[0, y - 14], [tip[0] * 0.4, y + drop * 0.62], tip], false, 2), 0.2, 1);
      const hem = traced(2 * Math.round(half / 5), (t, k) => {
        const [u, v] = between(east, west, t);
        return [u * (k % 2 ? 1 : 0.9), v + Math.sin(Math.PI * t) * 6 + (k % 2 ? random(3, 11) : random(-7, 0))];
      });
      return [...slope(east), ...hem, ...slope(west).reverse()];
    };
    const tiers = several(8, k => {
      const [y, half, drop] = [-72 - 26 * k + 0.3 * k * k, 80 - 9.6 * k, 44 - 3 * k];
      return [
        ["patch", deep, [skirt(y + 7, half * 0.85, drop)]],
        ...moved([["body", green, [skirt(y, half, drop)]]], [random(-2, 2), 0]),
        ...moved([["tone", light, [skirt(y + drop * 0.4, half * 0.4, drop * 0.35)]]], [-half * 0.3, 0]),
      ];
    });
    const parts = [limbPart("body", "#6a4e3a", "0,8,16 0,-20,11 0,-200,3"), ...tiers.flat()];
    return { rests: "soil", dyed, parts };
  });
}

function birch(at) {
  const dyed = ["#a9bf52", "#74a04c", "#d6cf62"];
  paintThing(at, () => {
    const trunk = stalkTo([0, 0], [random(-26, 26), -262], random(-12, 12));
    const widthAt = t => 17 * (1 - 0.88 * t * t);
    const twigs = several(13, k => {
      const way = (-1) ** k;
      return arcFrom(pointAlong(trunk, 0.42 + k * 0.036), way * 38, random(72, 96) - k * 4, way * random(40, 90));
    });
    const scars = several(20, k => {
      const [t, way] = [0.04 + k * 0.036 + random(0.02), (-1) ** k];
      const middle = onward(pointAlong(trunk, t), 90, way * widthAt(t) * 0.22);
      return flickAt(middle, way * random(-100, -80), widthAt(t) * 0.6, random(1, 4));
    });
    const leaves = count =>
      twigs.flatMap(twig => leafletsIn(blotAt(twig[10], 24, 31), count, 8, () => random(140, 220)));
    const parts = [
      ...asLeaves([["patch", dyed[0], twigs.map(twig => leafMassAt(twig[9], 21, 22))]]),
      ["line", "#433a3a", twigs],
      ["body", "#f6f2e8", [bandAlong(trunk, widthAt)]],
      ["mark", "#433a3a", scars],
      ...asLeaves([["mark", dyed[1], leaves(12)], ["mark", dyed[2], leaves(16)]]),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function willow(at) {
  const dyed = ["#8fb25c", "#578550", "#bccb74"];
  paintThing(at, () => {
    const fall = ([x, y], reach, drop) =>
      rounded([[x, y], [x + reach * 0.45, y - 18], [x + reach, y + 8], [x + reach * 1.1, y + drop]], false);
    const curtain = (colour, crests, reaches, drop) => {
      const strands = pointsOf(crests).flatMap(crest =>
        reaches.map(reach => fall(crest, (reach + random(-4, 4)) * (crest[0] < 0 ? -1 : 1), drop * random(0.65, 1.1))),
      );
      const leafy = strand =>
        bandAlong(evenly(strand, 3), (t, k) => (k % 2 ? 11 : 6.5) * Math.sin(Math.PI * t ** 0.8) ** 0.5);
      return [["patch", colour, strands.map(leafy)], ["vein", dyed[1], strands]];
    };
    const parts = [
      ...curtain(dyed[1], "-6,-172 6,-170 -48,-142 48,-146", [6, 15, 24, 33, 42, 52], 124),
      limbPart(
        "body",
        "#6a5240",
        "2,2,32 0,-14,20 -8,-56,17 -2,-100,11 4,-160,4",
        "-6,-56,11 26,-96,8 46,-140,3",
        "-6,-64,10 -34,-98,7 -48,-136,3",
      ),
      ...curtain(dyed[0], "-62,-122 64,-126", [4, 14, 24, 34, 44], 112),
      ...curtain(dyed[0], "-4,-184 4,-180", [-6, 8, 20, 34, 50, 66], 92),
      ...curtain(dyed[2], "-14,-176 -44,-146 30,-156", [8, 22, 36], 84),
    ];
    return { rests: "soil", dyed, parts: varied(parts) };
  });
}

function branch(at) {
  const dyed = ["#85644a", "#54402f"];
  paintThing(at, () => {
    const bough = curveOf(`-150,${random(14, 26)} -90,10 -30,0 30,1 90,-6 150,${random(-30, -18)}`, false);
    const twigs = [
      [0.16, 34, 52], [0.66, 128, 62], [0.8, 30, 44], [0.3, 126, 34],
    ].map(([t, heading, long]) => arcFrom(pointAlong(bough, t), heading, long, heading > 90 ? -36 : -16));
    const leaves = [bough, ...twigs].flatMap(wood =>
      [
        [1, 0],
        [wood === bough ? 0.93 : 0.6, random([-55, 55])],
      ].flatMap(([t, lean]) => leafParts(pointAlong(wood, t), headingAlong(wood, t) + lean, random(30, 40), 9.5)),
    );
    const parts = [
      ...leaves,
      [
        "body",
        dyed[0],
        [...twigs.map(twig => bandAlong(twig, t => 6 - 4 * t)), bandAlong(bough, t => 17 - 13 * t + random(1.2))],
      ],
      ["vein", dyed[1], several(14, k => bough.slice(k * 4, k * 4 + 6).map(([x, y]) => [x, y + ((k % 3) - 1) * 3]))],
    ];
    return { rests: "air", dyed, parts };
  });
}

function palmTree(at) {
  const dyed = ["#5c9c50", "#357050", "#94b854"];
  paintThing(at, () => {
    const way = random([-1, 1]);
    const trunk = arcFrom([0, 0], way * random(16, 26), 200, -way * 26, 22);
    const fronds = [-118, 116, -14, 22, -84, 80, -48, 52].flatMap((heading, k) => {
      const rib = arcFrom(
        trunk.at(-1),
        heading * 0.85 + random(-6, 6),
        random(104, 124),
        Math.sign(heading) * random(55, 80),
        14,
      );
      const leaflets = several(34, n => {
        const t = 0.14 + n * 0.025;
        const lean = headingAlong(rib, t) + (-1) ** n * (62 - 34 * t);
        return bandAlong(
          arcFrom(pointAlong(rib, t), lean, 8 + 20 * Math.sin(Math.PI * t), heading / 5, 3),
          s => 4.6 * (1 - s * s),
        );
      });
      return [["patch", dyed[k < 4 ? 1 : k < 6 ? 0 : 2], leaflets], ["line", dyed[1], [rib]]];
    });
    const parts = [
      ["body", "#a8865c", [bandAlong(trunk, t => 9 + 11 * (1 - t) ** 3)]],
      ["vein", "#6a4e3a", trunk.slice(1).map(([x, y]) => [[x - 5, y - 1], [x, y + 1], [x + 5, y - 1]])],
      ...fronds,
      ["body", "#6a4e3a", [130, 185, 235].map(heading => blotAt(onward(trunk.at(-1), heading, 9), 6))],
    ];
    return { rests: "soil", dyed, parts };
  });
}
