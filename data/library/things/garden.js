// Garden flowers with many petals.

function petalParts(start, heading, long, wide, shape, [colour, vein], rays = 5) {
  const blade = bladeOf(start, heading, long, wide, shape);
  return [["body", colour, [blade.ring]], ["vein", vein, blade.rays(rays, 0.85)]];
}

function sprigParts(start, heading, long, greens) {
  // A stalk with three toothed leaflets. `leaves: false` leaves out all of it.
  const stalk = arcFrom(start, heading, long * 0.6, heading * 0.3);
  const leaflet = (t, lean, share) =>
    veinedParts(pointAlong(stalk, t), heading * 1.25 + lean, long * share, long * share * 0.29, { teeth: 8 }, greens);
  return asLeaves([
    stemPart(stalk, 2.6, 2, greens[0]),
    ...leaflet(0.6, -58, 0.7),
    ...leaflet(0.6, 58, 0.7),
    ...leaflet(1, 0, 0.9),
  ]);
}

function roseHeadParts([mid, light, deep, heart]) {
  const petal = (outline, lip) => bodyWith(mid, outline, curvedPart("patch", light, lip));
  const whorl = several(9, k => {
    const [from, reach] = [k * 137 + random(-12, 12), 31 - k * 3.1];
    const path = traced(14, t => onward([0, 0], from + 190 * t, reach * (1.08 - 0.2 * t)));
    const ring = bandAlong(path, t => (11 - k * 0.75) * Math.sin(Math.PI * t) ** 0.7);
    return ["body", k % 3 ? mid : light, [ring]];
  });
  return [
    curvedPart(
      "body",
      mid,
      "-20,0 -52,-14 -54,-36 -38,-44 -24,-58 0,-54 10,-20",
      "10,-10 4,-52 26,-58 42,-46 56,-34 50,-6",
    ),
    ...petal("-10,40 -44,32 -64,10 -72,-10! -54,-24 -32,-24 0,0", "-76,-10 -52,-30 -46,-14 -54,0 -58,22"),
    ...petal("10,40 46,30 62,12 73,-6! 58,-22 34,-24 0,0", "78,-6 56,-28 48,-12 54,2 56,22"),
    curvedPart("body", deep, "-38,-22 -24,-44 4,-48 32,-40 40,-18 30,20 0,34 -30,18"),
    ["tone", heart, [blotAt([0, -22], 28, 18)]],
    ...moved(whorl, [0, -23], 0, 0.68),
    ...petal("41,-24! 39,8 22,34 -8,36 -16,4 14,-6", "44,-28 36,-6! 14,4 -16,10 -18,-2 14,-12"),
    ...petal("-41,-24! -18,-6 8,4 26,16! 12,38 -18,34 -37,10", "-44,-28 -14,-12 30,14 4,14 -22,10! -34,-6"),
    ...petal("-54,14! -30,22 -2,30 16,42! 0,56 -26,54! -44,36", "-58,12 -30,16 20,40 -6,40 -28,44! -42,28"),
    ...petal("56,12! 48,36 30,52! 8,52 -6,42! 26,26", "60,10 44,28 30,41! 12,40 -10,44 24,20"),
  ];
}

function rose(at) {
  const dyed = ["#dc4560", "#ee7888", "#b02646", "#7c1634"];
  paintThing(at, () => {
    const greens = ["#5c9058", "#2f5a3e", "#457a50"];
    const way = random([-1, 1]);
    const stalk = stalkTo([0, 230], [way * 14, 20], -way * random(6, 16));
    const thorns = [0.1, 0.2, 0.45, 0.68].map(
      (t, k) => bladeOf(pointAlong(stalk, t), k % 2 ? 110 : -110, 9, 2.6, { belly: 0.4 }).ring,
    );
    const parts = [
      ...sprigParts(pointAlong(stalk, 0.52), -way * 52, 54, greens),
      ...sprigParts(pointAlong(stalk, 0.34), way * 48, 58, greens),
      ["body", greens[0], thorns],
      stemPart(stalk, 6, 5, greens[0]),
      ...moved(varied(roseHeadParts(dyed)), [way * 14, 0], way * random(4, 20), 1, 1.1),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function bouquet(at) {
  const dyed = ["#ee8498", "#f8bcc4", "#c8486c", "#96284c"];
  paintThing(at, () => {
    const [greens, gold] = [["#7fa484", "#3c6e50", "#7fa484"], "#f2c040"];
    const spots = text => pointsOf(text).map(([x, y]) => [x + random(-6, 6), y - 120 + random(-6, 6)]);
    const [roses, daisies] = [spots("4,-52 -50,-10 48,-8 -4,22"), spots("-54,-60 62,-58 -56,42 54,44")];
    const stalks = [...roses, ...daisies].map(([x, y]) =>
      rounded([[x, y], [x / 14, 0], [-x / 3, random(58, 72)]], false),
    );
    const leaves = several(9, k => k * 32 - 128 + random(-8, 8)).flatMap(heading =>
      leafParts(onward([0, -126], heading, 62), heading, random(52, 70), 14, {}, greens),
    );
    const marguerite = spot => {
      const petals = several(13, k => bladeOf(spot, k * 27.7, random(24, 29), 5, { belly: 1.4, point: 0.55 }).ring);
      return [["body", "#fbf8f2", petals], ["body", gold, [blotAt(spot, 7.5)]]];
    };
    const parts = [
      ["body", greens[0], stalks.map(stalk => bandAlong(stalk, () => 4))],
      ...leaves,
      ...daisies.flatMap(marguerite),
      ...roses.flatMap(spot => moved(roseHeadParts(dyed), spot, spot[0] / 2, 1, random(0.54, 0.62))),
      limbPart("body", dyed[2], "0,6,4 18,24,8 24,52,6", "0,6,4 -16,22,8 -30,42,6"),
      ...bothSides(curvedPart("body", dyed[2], "0,5! 18,-10 34,-6 30,10")),
      ["body", dyed[3], [blotAt([0, 5], 8, 6)]],
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-14, 14)) };
  });
}

function peony(at) {
  const dyed = ["#f3a0b4", "#f9c6d0", "#e87898", "#c24670"];
  paintThing(at, () => {
    const greens = ["#5c9058", "#2f5a3e", "#457a50"];
    const frilled = { belly: 1.8, point: 0.5, ruffle: 0.3 };
    const row = (y, headings, long, wide, cupped, shades) =>
      headings.flatMap((heading, k) => {
        const shape = { ...frilled, bend: -cupped * heading };
        const colours = [dyed[shades[k % 2]], dyed[3]];
        return petalParts(
          [heading / 12, y],
          heading + random(-6, 6),
          long * random(0.9, 1.08),
          wide,
          shape,
          colours,
          4,
        );
      });
    const head = [
      ...row(10, [-100, 100, -62, 62, -140, 140, 178], 70, 32, 0, [0, 1]),
      ...row(10, [-42, 42, -14, 16], 84, 26, 0.3, [0, 2]),
      ...row(8, [-70, 70, -38, 38, -10, 14], 64, 18, 0.6, [1, 0]),
      ...row(6, [-56, 56, -24, 28, 0], 46, 13, 0.7, [2, 0]),
      ["blush", dyed[3], [blotAt([0, -4], 32, 20)]],
      dotsPart("#f0bc3a", strewnIn(blotAt([0, -12], 16, 9), 34), 1.9),
      ...row(34, [-72, 72, -34, 36], 58, 19, 0.8, [0, 2]),
      ...row(46, [-66, 66, 0], 46, 24, 0.5, [1, 1]),
      ["blush", dyed[2], [blotAt([0, 42], 26, 11)]],
    ];
    const way = random([-1, 1]);
    const [stalk, shoot] = [stalkTo([0, 215], [-way * 14, 30], way * 10), stalkTo([0, 215], [way * 78, 88], -way * 10)];
    const leaves = [[0.5, -70], [0.2, 62], [0.24, -52]].flatMap(([t, lean]) =>
      [-34, 34, 0].flatMap(fork =>
        leafParts(pointAlong(stalk, t), way * lean + fork, fork ? 58 : 78, 10, { belly: 1.2 }, greens),
      ),
    );
    const bud = [
      ...bodyWith(dyed[2], blotAt([0, 0], 16), curvedPart("patch", greens[0], "-18,0 -6,6! 0,0! 8,7! 18,0 0,22")),
    ];
    const parts = [
      stemPart(shoot, 4, 3, greens[0]),
      ...leaves,
      stemPart(stalk, 6, 5, greens[0]),
      ...moved(bud, shoot.at(-1), way * 28),
      ...moved(head, [-way * 14, 0], -way * random(4, 18), 1, 1.15),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function lavender(at) {
  const dyed = ["#9378cc", "#b7a2e2", "#654aa4"];
  paintThing(at, () => {
    const green = "#8aa682";
    const stalks = [-17, 15, -8, 7, 0].map((lean, k) =>
      arcFrom([-lean / 4, 0], lean * 0.7 + random(-2, 2), 190 + k * 14 + random(-12, 12), lean + random(-8, 8), 20),
    );
    const florets = (leans, long) =>
      stalks.flatMap(stalk =>
        [0.6, 0.68, 0.73, 0.78, 0.82, 0.86, 0.9, 0.935, 0.97].flatMap(t =>
          leans.map(lean => {
            const heading = headingAlong(stalk, t) + lean * (1.7 - t) + random(-14, 14);
            return flickAt(onward(pointAlong(stalk, t), heading, long * (1.25 - 0.75 * t)), heading, long, 5.2);
          }),
        ),
      );
    const leaves = stalks.flatMap(stalk =>
      [-1, 1].map(
        way =>
          bladeOf(pointAlong(stalk, random(0.08, 0.36)), way * random(20, 42), random(38, 54), 3.2, { bend: way * 22 })
            .ring,
      ),
    );
    const parts = [
      ...asLeaves([["body", "#6f9478", leaves]]),
      ["body", green, stalks.map(stalk => bandAlong(stalk, t => 3 - 1.2 * t))],
      ["body", dyed[2], florets([-70, 70], 10)],
      ["body", dyed[0], florets([-38, 38], 12)],
      ["patch", dyed[1], florets([0], 8)],
    ];
    return { rests: "soil", dyed, parts };
  });
}

function daffodil(at) {
  const dyed = ["#f8dc52", "#fae888", "#f2b226", "#cf8418"];
  paintThing(at, () => {
    const greens = ["#6fa078", "#3d6e55"];
    const frill = (wide, tall) =>
      several(48, k => onward([0, 0], k * 7.5, 1 + 0.07 * Math.sin(k * 1.6))).map(([x, y]) => [
        30 + x * wide,
        5 + y * tall,
      ]);
    const turn = random(60);
    const head = [
      ...moved(
        [0, 120, 240, 60, 180, 300].flatMap((heading, k) =>
          petalParts([0, 0], turn + heading, 66, 21, { belly: 1.05, point: 0.85, bend: random(-16, 16) }, [
            dyed[k < 3 ? 0 : 1],
            dyed[3],
          ]),
        ),
        [0, 0],
        90,
        0.85,
      ),
      curvedPart("body", dyed[2], "-10,0 -4,-14 12,-16 28,-20 28,30 10,20 -4,14"),
      curvedPart("vein", dyed[3], "-4,-8 8,-9 18,-12", "-6,0 14,2", "-4,8 8,12 18,18"),
      ["body", dyed[0], [frill(18, 27)]],
      ["tone", dyed[3], [blotAt([27, 4], 11, 18)]],
      dotsPart(dyed[1], [[27, 1], [31, 5], [26, 8]], 2.2),
    ];
    const stalk = stalkTo([0, 200], [random(-6, 16), 0], -12);
    const parts = [
      ...[[-16, 170], [16, 150], [-26, 116]].flatMap(([lean, long]) =>
        leafParts([lean / 3, 200], lean * 0.6, long, 7.5, { bend: lean * random(0.8, 2), point: 0.6 }, greens),
      ),
      stemPart(stalk, 6, 5),
      ...moved(head, stalk.at(-1), random(-12, 14), 1, 1.1),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function lily(at) {
  const dyed = ["#f8d2dc", "#fbe6ea", "#e26a94", "#b03060"];
  paintThing(at, () => {
    const turn = random(60);
    const petals = [0, 120, 240, 60, 180, 300].flatMap((heading, k) => {
      const blade = bladeOf([0, 0], turn + heading, random(88, 100), k < 3 ? 18 : 24, {
        bend: random(-38, 38),
        belly: 0.95,
        ruffle: 0.06,
      });
      return [
        ["body", dyed[k < 3 ? 0 : 1], [blade.ring]],
        ["blush", dyed[2], [bandAlong(blade.rib.slice(1, 14), t => 19 * Math.sin(Math.PI * t))]],
        ["vein", dyed[3], [blade.rib]],
        dotsPart(dyed[3], several(12, () => blade.at(random(0.22, 0.55), random(-0.65, 0.65))), 1),
      ];
    });
    const filaments = several(6, k => arcFrom([0, 2], -62 + k * 25, random(40, 52), -30 + k * 12));
    const head = [
      ...petals,
      ["blush", "#b9cc6a", [blotAt([0, 0], 16)]],
      ["line", "#7fa84e", filaments],
      ["mark", "#a8501f", filaments.map(path => flickAt(path.at(-1), random(50, 130), 13, 4.4))],
    ];
    const way = random([-1, 1]);
    const stalk = stalkTo([0, 235], [-way * 12, 0], way * 12);
    const shoot = arcFrom(pointAlong(stalk, 0.42), way * 42, 92, -way * 10);
    const leaves = [0.08, 0.18, 0.3, 0.42].flatMap((t, k) =>
      leafParts(pointAlong(stalk, t), (-1) ** k * way * 42, 76, 9, { bend: (-1) ** k * way * 45 }),
    );
    const parts = [
      ...leaves,
      stemPart(shoot, 4, 3),
      stemPart(stalk, 6, 5),
      ...petalParts(shoot.at(-2), way * 30, 62, 10, { belly: 1.3, point: 0.7 }, [dyed[0], dyed[2]], 3),
      ...moved(head, stalk.at(-1), -way * random(8, 24), 0.88),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function orchid(at) {
  const dyed = ["#e9a4d4", "#f4cce6", "#b43c8c"];
  paintThing(at, () => {
    const [pink, pale, deep] = dyed;
    const flower = () => [
      ...[0, 138, 222].flatMap(way => petalParts([0, 0], way, 32, 11, { belly: 1.2, point: 0.7 }, [pink, deep], 3)),
      ...[-80, 80].flatMap(way => petalParts([0, 0], way, 35, 17, { belly: 1.6, point: 0.5 }, [pale, deep])),
      ["blush", pink, [blotAt([0, 0], 16, 11)]],
      ["patch", deep, [symmetric("0,-2 7,0 9,6 3,8! 5,13 0,19")]],
      dotsPart("#f2c440", [[0, 3]], 2.8),
    ];
    const spray = curveOf(`0,0 -10,-80 -12,-150 14,-204 62,-214 104,${random(-186, -170)} 122,-146`, false);
    const blooms = [0.8, 0.68, 0.43, 0.56, 0.32].flatMap((t, k) =>
      moved(flower(), onward(pointAlong(spray, t + 0.04), k % 2 ? 0 : 130, 12), random(-22, 22), 0.95, 0.8 + 0.06 * k),
    );
    const greens = ["#4f8a52", "#2c5a38", "#3f7748"];
    const parts = [
      stemPart(spray, 4.5, 2, "#6c7a40"),
      ...[[-42, 74], [46, 80], [-74, 84], [78, 76]].flatMap(([lean, long]) =>
        leafParts([0, 2], lean * 0.8, long, 13, { bend: lean * 0.7, belly: 1.2, point: 0.6 }, greens),
      ),
      ...bodyWith("#b9c6d0", symmetric("0,0 32,0! 29,30 22,50! 0,52")),
      ["body", pink, [0.93, 1].map(t => blotAt(pointAlong(spray, t), 14 - 9 * t, 16 - 9 * t))],
      ...blooms,
    ];
    return { rests: "ground", dyed, parts };
  });
}

function dandelion(at) {
  const dyed = ["#f6c824", "#fadc4c", "#e39c1a"];
  paintThing(at, () => {
    const way = random([-1, 1]);
    const [top, side] = [[way * -22, 0], [way * 58, random(76, 92)]];
    const tuft = (tip, heading) => [-70, -35, 0, 35, 70].map(fork => [tip, onward(tip, heading + fork, 9)]);
    const seeds = seedSpiral(56, 18, 46).map(([x, y]) => [top[0] + x, y]);
    const adrift = several(3, k => onward(top, way * (52 + k * 13), random(74, 112)));
    const rays = (count, long) =>
      several(
        count,
        k =>
          bladeOf([0, 0], (k * 360) / count + random(9), long * random(0.85, 1.1), 3, { belly: 1.6, point: 0.4 }).ring,
      );
    const head = [["body", dyed[2], rays(26, 36)], ["body", dyed[0], rays(22, 30)], ["body", dyed[1], rays(14, 18)]];
    const parts = [
      ...[-68, 66, -36, 34].flatMap(lean =>
        leafParts([0, 200], lean * 0.8, random(84, 104), 16, { belly: 1.5, teeth: 6, bite: 0.75, bend: lean * 0.5 }),
      ),
      stemPart(stalkTo([2, 200], side, -way * 10), 4.5, 3.5),
      ["patch", "#e4e7ea", [several(70, k => onward(top, k * 5.14, random(50, 55)))]],
      stemPart(stalkTo([0, 200], top, way * 12), 4.5, 3),
      ["vein", "#8f96a4", seeds.map(tip => [top, tip])],
      [
        "line",
        "#a9b0bc",
        [...seeds.flatMap(tip => tuft(tip, headingOf(top, tip))), ...adrift.flatMap(tip => tuft(tip, way * 25))],
      ],
      ["line", "#8a7448", adrift.map(tip => [onward(tip, way * 25, -16), tip])],
      dotsPart("#8a7448", seedSpiral(26, 0, 10).map(([x, y]) => [top[0] + x, y]), 1.7),
      ...moved(head, side, way * 24, 0.72),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function hydrangea(at) {
  const dyed = ["#8ea8e4", "#b9c8f2", "#b0a0de", "#5c68b4"];
  paintThing(at, () => {
    const spots = seedSpiral(46, 0, 70)
      .reverse()
      .map(([x, y]) => [x * 1.1 + random(-3, 3), y * 0.88 + random(-3, 3)]);
    const florets = spots.map(spot => {
      const turn = random(90);
      const colour = spot[0] + spot[1] + random(-60, 60) < -20 ? dyed[1] : random([dyed[0], dyed[0], dyed[2]]);
      return [
        "body",
        colour,
        several(4, k =>
          rounded(
            [spot, ...[[-42, 13], [0, 21], [42, 13]].map(([way, far]) => onward(spot, turn + k * 90 + way, far))],
            true,
            2,
          ),
        ),
      ];
    });
    const stalk = stalkTo([random(-16, 16), 180], [0, 30], 8);
    const parts = [
      stemPart(stalk, 7, 6),
      ...[[0.66, -108], [0.66, 104], [0.3, random([-72, 72])]].flatMap(([t, lean]) =>
        leafParts(pointAlong(stalk, t), lean, t > 0.5 ? 104 : 72, t > 0.5 ? 30 : 21, { teeth: 11, bite: 0.1 }),
      ),
      ["body", dyed[3], [blotAt([0, 0], 76, 62)]],
      ...florets,
      dotsPart("#f6f0c8", spots, 1.8),
    ];
    return { rests: "soil", dyed, parts };
  });
}

function waterLily(at) {
  const dyed = ["#f6b8cc", "#fce2ea", "#e27ca0"];
  paintThing(at, () => {
    const pad = (middle, reach, colour) => {
      const notch = random(120, 240);
      const rim = traced(40, t => onward([0, 0], notch + 10 + 340 * t, reach * (0.94 + 0.12 * noise(notch + t * 8))));
      const ribs = rim.filter((_, k) => k % 4 === 2).map(tip => [[0, 0], between([0, 0], tip, 0.9)]);
      return asLeaves(moved([["body", colour, [[[0, 0], ...rim]]], ["vein", "#35664a", ribs]], middle, 0, 0.34));
    };
    const row = (y, leans, long, colour) =>
      leans.flatMap(lean =>
        petalParts(
          [lean / 9, y],
          lean + random(-4, 4),
          long * random(0.94, 1.06),
          13.5,
          { belly: 1.05, point: 0.85, bend: -lean * 0.3 },
          [colour, dyed[2]],
          3,
        ),
      );
    const parts = [
      ...pad([74, -8], 58, "#4f8c62"),
      ...pad([-34, 12], 98, "#6fa35c"),
      ...pad([80, 34], 42, "#86b060"),
      ...row(0, [-92, 92, -62, 62, -34, 34, 0], 72, dyed[0]),
      ...row(0, [-48, 48, -17, 17], 62, dyed[1]),
      ["body", "#f2bc30", several(17, k => flickAt(onward([0, -6], k * 7 - 56, 24), k * 7 - 56, 24, 4))],
      ...row(6, [-112, 112, -78, 78], 62, dyed[1]),
      ...row(12, [-46, 46], 42, dyed[0]),
      ...row(14, [0], 32, dyed[1]),
      ["blush", dyed[2], [blotAt([0, 6], 24, 9)]],
    ];
    return { rests: "water", dyed, parts };
  });
}

function magnolia(at) {
  const dyed = ["#f8dfe4", "#f2c0d0", "#cf6690"];
  paintThing(at, () => {
    const bough = curveOf(`-120,110 -70,84 -20,${random(66, 80)} 40,50 104,${random(20, 40)}`, false);
    const petal = (lean, long, wide, bend, colour) =>
      bodyWith(colour, bladeOf([0, 0], lean + random(-5, 5), long, wide, { belly: 1.3, point: 0.65, bend }).ring, [
        "blush",
        dyed[2],
        [bandAlong(arcFrom([0, 0], lean, long * 0.6, bend * 0.6), t => wide * 1.7 * (1 - t))],
      ]);
    const bloom = open => [
      ...[-14, 16].flatMap(lean => petal(lean * open, 78, 16, 0, dyed[1])),
      ...(open > 0.9 ? [-52, 56] : []).flatMap(lean => petal(lean, 74, 15, lean * 0.6, dyed[0])),
      ...[-42, 42, 2].flatMap(lean => petal(lean * open, 72, 18, -lean * 0.8 * open, dyed[0])),
      ["body", "#8a8a54", [blotAt([0, 2], 7, 6)]],
    ];
    const twigs = [
      [0.22, -22, 44], [1, 42, 14], [0.6, -4, 62], [0.5, 118, 44],
    ].map(([t, lean, long]) => arcFrom(pointAlong(bough, t), lean, long, -18));
    const parts = [
      ...[0.36, 0.86].flatMap(t => leafParts(pointAlong(bough, t), random(120, 160), 42, 11)),
      ["body", "#6a5044", [bandAlong(bough, t => 11 - 6 * t), ...twigs.map(twig => bandAlong(twig, () => 4.5))]],
      ...twigs.flatMap((twig, k) =>
        moved(bloom([0.8, 0.6, 1, 0.15][k]), twig.at(-1), headingAlong(twig, 1) + 10, 1, [0.9, 0.8, 1.15, 0.5][k]),
      ),
    ];
    return { rests: "air", dyed, parts };
  });
}
