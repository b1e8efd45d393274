// Life in the sea.

function whale(at) {
  const dyed = ["#54789c", "#34506e", "#9cb8d0"];
  paintThing(at, () => {
    const [blue, deep, light] = dyed;
    const flukes = curvedPart(
      "body",
      blue,
      "-6,8 -14,-6 -30,-14 -40,-32! -18,-27 0,-18! 18,-28 40,-30! 30,-12 13,-4 6,8",
    );
    const pleats = several(6, k => `${6 + k * 3},${56 + k * 3} 44,${66 + k * 5} 84,${76 + k * 4} 124,${88 + k * 1.5}`);
    const parts = [
      curvedPart("body", deep, "56,84 54,106 64,126! 72,106 76,88"),
      ...moved([flukes], [236, 26], random(22, 46)),
      ...bodyWith(
        blue,
        `0,44 20,30 62,20 110,22 152,33! 166,28! 168,38! 198,44 220,36 233,20! 242,28! 230,56 198,80 150,96 96,101
         46,90 12,66`,
        curvedPart("patch", "#e8ecec", "-2,48 28,50 54,58 66,68 110,80 160,88 170,100 90,108 20,84"),
        limbPart("blush", deep, "10,34,2 70,22,16 150,36,16 214,42,4"),
      ),
      curvedPart("line", light, ...pleats),
      curvedPart("line", deep, "1,47 28,49 52,57 62,66"),
      ...pivoted(
        [curvedPart("body", blue, "78,74 86,98 108,122 136,134! 122,112~ 106,90 98,72")],
        [88, 74],
        random(-14, 8),
      ),
      dotsPart(light, strewnIn("14,36 60,28 170,48 190,66 110,58 50,44", 34), 1.2),
      ...eyeParts([66, 58], 2.4),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts), [0, 0], random(-6, 8)) };
  });
}

function fish(at) {
  const dyed = ["#5c94b8", "#34608c", "#b4d4dc"];
  paintThing(at, () => {
    const [blue, deep, pale] = dyed;
    const fin = (root, heading, long, wide) =>
      petalParts(
        root,
        heading + random(-6, 6),
        long,
        wide,
        { belly: 1.2, point: 0.75, bend: (90 - heading) / 3, ruffle: 0.12 },
        [pale, deep],
        7,
      );
    const rows = several(66, k => {
      const [column, row] = [Math.floor(k / 6), (k % 6) - 2.8 + (Math.floor(k / 6) % 2) / 2];
      return arcFrom([54 + column * 9, row * (9.5 - column ** 2 / 20) - 4], 125, 10, 110, 4);
    });
    const parts = [
      ...fin([62, -26], 66, 72, 15),
      ...fin([112, 18], 128, 40, 10),
      ...fin([68, 28], 140, 32, 8),
      curvedPart("body", pale, "160,-8 186,-26 218,-38! 206,-16 194,0! 206,16 216,38! 186,27 160,8"),
      straightPart("vein", deep, ...several(9, k => `168,${k * 2 - 8} ${192 + Math.abs(k - 4) * 4},${k * 8 - 32}`)),
      ...bodyWith(
        blue,
        "0,2! 16,-16 46,-32 84,-35 126,-22 156,-9 170,-9! 170,9! 154,9 122,23 80,35 42,31 14,17 2,8! 9,5!",
        limbPart("blush", deep, "14,-16,2 80,-33,20 160,-8,3"),
        limbPart("blush", "#f7f0dc", "8,12,6 74,28,28 152,9,3"),
        limbPart("blush", "#e8a090", "40,4,3 90,3,11 150,0,2"),
      ),
      ["vein", deep, rows],
      curvedPart("line", deep, "38,-20 47,0 37,24"),
      ...fin([48, 10], 112, 34, 8),
      dotsPart("#f7f0dc", [[22, -4]], 5.6),
      ...eyeParts([22, -4], 3.4),
    ];
    return { rests: "underwater", dyed, parts: moved(varied(parts), [0, 0], random(-10, 12)) };
  });
}

function jellyfish(at) {
  const dyed = ["#dca4d4", "#a468b4", "#f6d8e4"];
  paintThing(at, () => {
    const drift = random(-36, 36);
    const trail = (x, long, sway) => {
      const phase = random(6);
      return traced(40, t => [x * (1 - 0.3 * t) + drift * t * t + sway * t ** 0.6 * Math.sin(phase + t * 9), long * t]);
    };
    const frilled = x => bandAlong(trail(x, random(120, 170), 8), t => (15 - 13 * t) * random(0.55, 1.2));
    const hem = traced(48, t => [62 - 124 * t, 9 * Math.sin(Math.PI * t) + 5 * Math.abs(Math.sin(8 * Math.PI * t))]);
    const parts = [
      ["line", dyed[1], several(9, k => trail(k * 13.5 - 54, random(130, 200), 6))],
      ["body", dyed[2], [frilled(-22), frilled(20)]],
      ["body", dyed[0], [frilled(-7), frilled(7)]],
      ...bodyWith(
        dyed[0],
        [...curveOf("-62,0 -56,-30 -32,-55 0,-62 32,-55 56,-30 62,0", false), ...hem],
        ["blush", "#9cb4e8", [bandAlong(hem, () => 22)]],
        ["blush", dyed[2], [blotAt([-14, -38], 26, 15)]],
      ),
      curvedPart("vein", dyed[1], ...several(7, k => `${k * 3 - 9},-56 ${k * 12 - 36},-32 ${k * 15.5 - 46},6`)),
    ];
    return { rests: "underwater", dyed, parts: moved(parts, [0, 0], -drift / 2) };
  });
}

function seashell(at) {
  const dyed = ["#f2c0a0", "#d0806c", "#faead8"];
  paintThing(at, () => {
    const tip = (k, reach = 1) => onward([0, 0], k * 9 - 58.5, reach * (150 - 0.75 * (k - 6.5) ** 2));
    const ribs = several(13, k => [[0, 0], ...traced(6, t => tip(k + t, 1 + 0.035 * Math.sin(Math.PI * t)))]);
    const band = (reach, wide) =>
      bandAlong(traced(52, t => tip(13 * t, reach + random(0.025))), () => wide);
    const parts = [
      curvedPart("body", dyed[0], "-42,0! -40,-18 -46,-38! 46,-38! 40,-18 42,0!"),
      straightPart("vein", dyed[1], "0,0 -41,-8", "0,0 -41,-18", "0,0 41,-8", "0,0 41,-18"),
      ["body", dyed[2], ribs.filter((_, k) => k % 2)],
      ["body", dyed[0], ribs.filter((_, k) => k % 2 === 0)],
      ["blush", dyed[1], [band(random(0.76, 0.84), 10), band(random(0.5, 0.6), 7), band(0.26, 12)]],
      ["line", dyed[1], several(12, k => [tip(k + 1), tip(k + 1, 0.12)])],
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(-24, 24)) };
  });
}
