// Pots, cups and bottles. Their mouths are seen nearly edge on, so that what is put in them seems to be inside.

function hoopAt(y, half, from = 90, to = 270) {
  // The near side of a level circle round a vessel.
  return traced(20, t => onward([0, 0], lerp(from, to, t), half)).map(([u, v]) => [u, y + v * 0.13]);
}

function vesselParts(profile, [colour, deep, light], ...markings) {
  // `profile` is the right side, from lip to foot.
  const side = curveOf(profile, false);
  const [[lip, top], [foot, bottom]] = [side[0], side.at(-1)];
  const outline = [...side, ...hoopAt(bottom, foot), ...side.map(([x, y]) => [-x, y]).reverse()];
  const stripe = (share, wide) =>
    bandAlong(side.map(([x, y]) => [x * share, y]), (t, k) => wide * side[k][0] * Math.sin(Math.PI * t));
  return [
    ...bodyWith(
      colour,
      outline,
      ["blush", deep, [stripe(0.85, 0.36)]],
      ["blush", light, [stripe(-0.55, 0.22)]],
      ...markings,
    ),
    ["body", light, [hoopAt(top, lip + 1, 0, 360)]],
    ["patch", deep, [hoopAt(top, lip - 3.5, 0, 360)]],
  ];
}

function hoopPart(colour, wide, ...hoops) {
  return ["patch", colour, hoops.map(([y, half]) => bandAlong(hoopAt(y, half), () => wide))];
}

function paintedSprig(colour, start, heading, long) {
  // A potter's brushwork.
  const stalk = arcFrom(start, heading, long, random(20, 45));
  const touches = several(9, k => {
    const t = 0.15 + k * 0.105;
    return bladeOf(
      pointAlong(stalk, t),
      headingAlong(stalk, t) + (k < 8 ? (-1) ** k * 48 : 0),
      long * 0.3,
      long * 0.055,
    ).ring;
  });
  return ["mark", colour, [bandAlong(stalk, () => 1.3), ...touches]];
}

function vase(at) {
  const dyed = ["#6f9cc8", "#456ca4", "#c4dbec"];
  paintThing(at, () => {
    const [belly, hip] = [random(52, 60), random(84, 104)];
    const parts = [
      ...vesselParts(
        `30,0 22,16 24,38 ${belly - 9},${hip - 28} ${belly},${hip} 48,142 30,176`,
        dyed,
        hoopPart("#f8f4ea", 3, [26, 23], [164, 37]),
      ),
      paintedSprig("#f8f4ea", [-14, 142], -4, 62),
    ];
    return { rests: "ground", dyed, seat: 0.03, parts };
  });
}

function jug(at) {
  const dyed = ["#f3ecdc", "#c9c0b4", "#fbf8f0"];
  paintThing(at, () => {
    const belly = random(52, 58);
    const spouted = ([x, y]) => {
      const pull = constrain((-x - 16) / 20, 0, 1) ** 2 * constrain(1 - y / 34, 0, 1) ** 2;
      return [x - 20 * pull, y - 9 * pull];
    };
    const hoops = [hoopPart("#4a74b0", 11, [96, belly + 2]), hoopPart("#4a74b0", 3, [82, belly], [110, belly + 2])];
    const parts = [
      limbPart("body", dyed[0], "30,24,12 56,12,11 79,32,10 75,70,10 48,104,11"),
      ...mapped(vesselParts(`37,0 32,26 38,54 ${belly},100 50,136 38,154`, dyed, ...hoops), spouted),
    ];
    return { rests: "ground", dyed, seat: 0.07, parts };
  });
}

function bowl(at) {
  const dyed = ["#6f9cc8", "#456ca4", "#dbe8f0"];
  paintThing(at, () => {
    const deep = random(70, 82);
    const hoops = hoopPart("#f8f4ea", 2.5, [10, 99], [31, 92]);
    const basin = vesselParts(`100,0 92,30 70,${deep - 18} 38,${deep}`, dyed, hoops);
    const parts = [
      ["body", dyed[1], [[...hoopAt(deep - 10, 38), ...hoopAt(deep + 9, 41).reverse()]]],
      // A bowl that holds something is painted over it, so its far rim is left out.
      ...(at?.pin === "top" ? basin.slice(0, -2) : basin),
      dotsPart("#f8f4ea", hoopAt(20.5, 96).slice(2, -2), 2.6),
    ];
    return { rests: "ground", dyed, seat: 0.05, parts };
  });
}

function plate(at) {
  const dyed = ["#f8f4ea", "#d3d5dc"];
  paintThing(at, () => {
    const [blue, turn] = ["#4a74b0", random(30)];
    const circle = reach => traced(60, t => onward([0, 0], 360 * t, reach));
    const garland = several(40, k =>
      flickAt(onward([0, 0], turn + k * 9, k % 2 ? 86 : 79), turn + k * 9 + (k % 2 ? 62 : 118), 13, 5),
    );
    const top = [
      ["body", dyed[0], [circle(100)]],
      ["tone", dyed[1], [circle(66)]],
      ...moved([["tone", dyed[0], [circle(59)]]], [3, 7]),
      ["mark", blue, [bandAlong(circle(96), () => 2.6), bandAlong(circle(69), () => 1.4), ...garland]],
    ];
    const parts = [...moved([["body", dyed[1], [circle(94)]]], [0, 8], 0, 0.42), ...moved(top, [0, 0], 0, 0.42)];
    return { rests: "ground", dyed, seat: 0.62, parts };
  });
}

function teacup(at) {
  const dyed = ["#f8f2e8", "#d3ccc8", "#fdfaf4"];
  paintThing(at, () => {
    const [gilt, pink] = ["#d2a448", "#dc7088"];
    const posy = [[-8, 38], [8, 44], [7, 29]].flatMap(spot => several(5, k => onward(spot, k * 72, 4.4)));
    const parts = [
      ["body", dyed[1], [blotAt([0, 85], 84, 15, 0)]],
      ["body", dyed[0], [blotAt([0, 79], 100, 15, 0)]],
      ["tone", dyed[1], [blotAt([8, 80], 50, 8)]],
      ["mark", gilt, [bandAlong(hoopAt(80, 98), () => 2.4)]],
      limbPart("body", dyed[0], `56,16,8 76,6,7 ${random(88, 94)},20,7 78,44,6 44,58,7`),
      ...vesselParts("66,0 62,26 48,56 26,72 29,80", dyed, hoopPart(gilt, 2.6, [5, 66])),
      ["patch", "#b87838", [hoopAt(1.5, 56, 0, 360).map(([x, y]) => [x, y * 0.8])]],
      paintedSprig("#6f9c68", [-10, 42], -95, 28),
      paintedSprig("#6f9c68", [12, 40], 55, 26),
      dotsPart(pink, posy, 3.6),
    ];
    return { rests: "ground", dyed, seat: 0.09, parts };
  });
}

function mug(at) {
  const dyed = ["#4f9ca0", "#2f6c7c", "#b4dcd8"];
  paintThing(at, () => {
    const tall = random(112, 126);
    const glaze = curvedPart(
      "patch",
      "#ead9b8",
      `-60,${tall - 26} -30,${tall - 18} 4,${tall - 21} 30,${tall - 18} 60,${tall - 28} 56,140 -56,140`,
    );
    const parts = [
      limbPart("body", dyed[0], "46,26,14 70,18,12 89,40,12 80,76,12 46,92,14"),
      ...vesselParts(`52,0 51,24 54,76 51,${tall - 10} 44,${tall}`, dyed, glaze),
      ["vein", dyed[1], [30, 46, 62, 78].map(y => hoopAt(y, 51, 100, 230))],
    ];
    return { rests: "ground", dyed, seat: 0.06, parts };
  });
}

function flowerpot(at) {
  const dyed = ["#cf7c50", "#9c5034", "#e8ac84"];
  paintThing(at, () => {
    const parts = [
      ...vesselParts(`62,24 53,76 ${random(40, 45)},128`, dyed, [
        "tone",
        dyed[1],
        [bandAlong(hoopAt(31, 62), () => 9)],
      ]),
      ["blush", "#b0a878", [blotAt([-14, 116], 22, 9, 0.7)]],
      ...vesselParts("70,0 70,14 68,28", dyed),
      ["patch", "#54402f", [hoopAt(1, 62, 0, 360)]],
    ];
    return { rests: "ground", dyed, seat: 0.07, parts };
  });
}

function wineBottle(at) {
  const dyed = ["#4a7448", "#27442f", "#9cbc88"];
  paintThing(at, () => {
    const [wine, shoulder] = ["#8c2440", random(84, 98)];
    const parts = [
      ...vesselParts(`10,0 10,30 12,58 26,${shoulder - 6} 30,${shoulder + 18} 30,160 30,212 27,220`, dyed),
      ["body", wine, [symmetric("0,-4 11.5,-3! 12,8! 10.6,10! 11.4,42! 0,44")]],
      ["patch", "#f5ecd4", [[...hoopAt(126, 30), ...hoopAt(190, 30).reverse()]]],
      hoopPart("#d2a448", 2, [132, 30], [184, 30], [38, 11]),
      dotsPart(wine, pointsOf("-7,155 0,154 7,155 -4,162 4,162 0,169"), 3.6),
      limbPart("mark", dyed[0], "0,151,1 4,146,5 12,144,1"),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function wateringCan(at) {
  const dyed = ["#8fb0b0", "#587c84", "#d3e4e0"];
  paintThing(at, () => {
    const tip = [-122, random(0, 14)];
    const sprinkler = [
      curvedPart("body", dyed[0], "-5,14! -17,-10! 17,-10! 5,14!"),
      ["body", "#d2b060", [blotAt([0, -11], 18, 7, 0)]],
      dotsPart(dyed[1], seedSpiral(14, 2, 14).map(([x, y]) => [x, y * 0.35 - 11]), 0.9),
    ];
    const parts = [
      limbPart("body", dyed[1], "-40,6,6 -30,-36,6 4,-52,7 34,-34,6 42,6,6"),
      limbPart("body", dyed[0], "42,16,8 82,10,8 104,40,8 88,78,7 50,98,7", `-44,98,24 -84,54,14 ${tip},9`),
      limbPart("body", dyed[1], "-44,22,4 -98,34,4"),
      ...moved(sprinkler, tip, -42),
      ...vesselParts("46,0 50,60 54,120", dyed, hoopPart(dyed[1], 2.4, [22, 49], [28, 49], [102, 54], [116, 55])),
    ];
    return { rests: "ground", dyed, seat: 0.32, parts };
  });
}

function teapot(at) {
  const dyed = ["#7fb0c4", "#4f7c9c", "#d3e6ea"];
  paintThing(at, () => {
    const [belly, white] = [random(66, 72), "#f8f4ea"];
    const parts = [
      limbPart("body", dyed[0], "52,24,10 84,12,9 106,32,9 96,66,8 58,86,9"),
      curvedPart("body", dyed[0], "-56,46 -76,42 -86,18 -98,4! -116,4! -104,20 -96,58 -78,82 -52,90"),
      ...vesselParts(`34,0 56,18 ${belly},54 60,88 38,106 41,114`, dyed, hoopPart(white, 2.6, [15, 53], [94, 56])),
      ...bodyWith(dyed[0], symmetric("0,-34 7,-31 8,-25 4,-18! 22,-13 36,0! 20,4 0,5")),
      paintedSprig(white, [-2, 70], -98, 44),
      paintedSprig(white, [4, 68], 48, 44),
      dotsPart(white, several(6, k => onward([0, 56], k * 60, 7)), 3.6),
    ];
    return { rests: "ground", dyed, parts };
  });
}
