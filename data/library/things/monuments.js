// Places of worship, a keep and a tower.

function sweptRoofParts([tile, deep], y, half, high, top) {
  // A tiled roof whose eaves turn up at their ends.
  const rafter = s => traced(5, t => [s * lerp(top, half * 0.92, t * t), y - high * (1 - t) - 5 * t * s * s]);
  const slope = `0,${y - high} ${top},${y - high}! ${lerp(top, half, 0.45)},${y - high * 0.45}`;
  const eave = `${half},${y - 9}! ${half * 0.78},${y} 0,${y + 1}`;
  return [["body", tile, [symmetric(`${slope} ${eave}`)]], ["vein", deep, several(13, k => rafter(k / 6 - 1))]];
}

function temple(at) {
  const dyed = ["#ecdcbc", "#b8a488", "#84766c"];
  paintThing(at, () => {
    const [marble, shade, deep] = dyed;
    const column = (colour, x) => [
      ["body", colour, [[[x - 6, -84], [x + 6, -84], [x + 8, 0], [x - 8, 0]], oblongOf(x - 10, -90, x + 10, -84)]],
      ["vein", colour === marble ? shade : deep, [-3, 1, 4].map(u => [[x + u, -82], [x + u * 1.2, -2]])],
    ];
    const course = (top, bottom, out) => [
      ["body", marble, [oblongOf(-170 - out, top, 0, bottom)]],
      ["body", shade, [oblongOf(0, top, 210 + out, bottom)]],
    ];
    const walls = [
      straightPart("body", deep, "-156,-90 0,-90 196,-90 196,0 0,0 -156,0"),
      ...several(7, k => column(shade, 200 - k * 29)).flat(),
      ...several(6, k => column(marble, k * 30 - 159)).flat(),
      ...course(-112, -90, 0),
      ["mark", deep, several(11, k => oblongOf(k * 15 - 163, -109, k * 15 - 158, -101))],
      straightPart("body", "#c07c5c", "-85,-152 150,-146 216,-112 0,-112"),
      straightPart("body", marble, "-178,-112 -85,-152 4,-112"),
      straightPart("tone", shade, "-150,-116 -85,-144 -22,-116"),
      ...[0, 1, 2].flatMap(k => course(k * 7, k * 7 + 7, 4 + k * 9)),
      ...shrubParts("-196,12 130,18 220,12", 18),
    ];
    return { rests: "ground", dyed, parts: varied(cornerView(walls, [1, 0.62], -10, 800), 4) };
  });
}

function japaneseCastle(at) {
  const dyed = ["#5c8480", "#38545c"];
  paintThing(at, () => {
    const [white, stone, dark] = ["#faf5ea", "#b0a490", "#3c4250"];
    const gable = [
      straightPart("body", white, "-19,0 0,-15 19,0"),
      rodsPart("body", dyed[1], 4, "-23,0 -10,-6 0,-16! 10,-6 23,0"),
    ];
    const storey = (y, half, top) => [
      ["body", white, [oblongOf(-half, y - 26, half, y)]],
      ["tone", "#c4c8d4", [oblongOf(half * 0.55, y - 26, half, y), oblongOf(-half, y - 26, half, y - 19)]],
      ["mark", dark, several(half / 8, k => oblongOf(7 - half + k * 15, y - 16, 13 - half + k * 15, y - 8))],
      ...sweptRoofParts(dyed, y - 24, half + 20, 20, top),
    ];
    const parts = [
      curvedPart("body", stone, symmetric("0,-42 68,-42! 75,-18 90,4! 0,6")),
      stonesPart("#80786c", "-66,-38! 66,-38! 80,0! -80,0!", 50, 11),
      ...storey(-42, 64, 50),
      ...storey(-84, 48, 34),
      ...storey(-126, 32, 24),
      ...[-32, 32].flatMap(x => moved(gable, [x, -70])),
      ...moved(gable, [0, -112], 0, 1, 1.25),
      ...bothSides(limbPart("body", "#dcb050", "21,-169,6 24,-173,4 21,-178,1")),
      ...shrubParts("-90,-6 -68,2 88,-12 72,0", 21, ["#f4c4cc", "#e8a0b4"]),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function tower(at) {
  const dyed = ["#b8744c", "#744834"];
  paintThing(at, () => {
    const halfAt = y => 2 + 56 * Math.exp(y / 66);
    const edge = (share, from, to) => traced(14, t => [share * halfAt(lerp(from, to, t)), lerp(from, to, t)]);
    const lattice = (inner, from, to, count) => {
      const joint = (y, k) => [halfAt(y) * (k % 2 ? 1 : inner), y];
      return [0, 1].map(turn => traced(count, (t, k) => joint(lerp(from, to, t), k + turn)));
    };
    const deck = y => oblongOf(-halfAt(y) - 4, y - 4, halfAt(y) + 4, y + 3);
    const span = curveOf("0,-42! 0,-33! 24,-24 38,0", false);
    const parts = [
      ["body", dyed[0], [[...edge(1, -88, -226), ...edge(-1, -226, -88)]]],
      ["line", dyed[1], [...lattice(-1, -88, -220, 13), pointsOf("0,-236 0,-258")]],
      ...bothSides(
        ["body", dyed[0], [[...edge(1, 0, -88), ...edge(0.45, -88, -42), ...span]]],
        ["line", dyed[1], [...lattice(0.45, -42, -88, 4), ...lattice(0.68, 0, -42, 4)]],
      ),
      ["body", dyed[1], [deck(-42), deck(-88), deck(-224), archOf(0, -239, 4, -226)]],
      ...shrubParts("-70,-4 -56,0 56,0 72,-4", 13),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function pointedArchOf(x, top, half, bottom) {
  const curve = `0,${top}! ${half * 0.75},${top + half * 0.7} ${half},${top + half * 1.5}`;
  return symmetric(`${curve} ${half},${bottom}! 0,${bottom}`).map(([u, v]) => [x + u, v]);
}

function onionDomeParts([colour, deep], foot, scale) {
  const dome = [
    limbPart("body", "#dcb050", "0,-60,4 0,-68,6 0,-80,2"),
    ...bodyWith(
      colour,
      symmetric("0,-66! 12,-54 34,-38 40,-18 33,0! 0,1"),
      limbPart("blush", deep, "10,-54,4 32,-26,16 24,0,14"),
    ),
    curvedPart("vein", deep, "0,-62 -20,-30 -18,0", "0,-62 0,0", "0,-62 20,-30 18,0"),
  ];
  return moved(dome, foot, 0, 1, scale);
}

function mosque(at) {
  const dyed = ["#4ca4ac", "#2c6c88"];
  paintThing(at, () => {
    const [stone, shade, dark] = ["#f0e0c0", "#c4ac88", "#44506a"];
    const minaret = x => [
      ["body", stone, [drumOf([x, -150], 2, 5.5, 0.2, 9)]],
      ["body", shade, [-126, -82].map(y => drumOf([x, y], y + 8, 11, 0.2, 7))],
      ["mark", dark, [archOf(x, -144, 2, -133)]],
      ...onionDomeParts(dyed, [x, -150], 0.24),
    ];
    const parts = [
      ["body", shade, [oblongOf(-35, -92, 35, -50)]],
      ["mark", dark, several(6, k => archOf(k * 11 - 27.5, -88, 2.4, -79))],
      ...onionDomeParts(dyed, [0, -92], 1.1),
      ...[-58, 58].flatMap(x => onionDomeParts(dyed, [x, -50], 0.42)),
      ["body", stone, [oblongOf(-84, -50, 84, 0)]],
      ["tone", dyed[0], [oblongOf(-84, -47, 84, -43)]],
      ["patch", dark, [-68, -44, 44, 68].map(x => pointedArchOf(x, -36, 7, -4))],
      ["body", stone, [oblongOf(-28, -72, 28, 3)]],
      ["patch", dyed[0], [pointedArchOf(0, -65, 21, 3)]],
      ["patch", dark, [pointedArchOf(0, -52, 13, 3)]],
      ...[-92, 92].flatMap(minaret),
      ["mark", "#dcb050", [bandAlong(ovalAt([0, -186], 6, 6, 70, 350), t => 0.6 + 3 * Math.sin(Math.PI * t))]],
      ...shrubParts("-106,-2 -76,3 78,3 106,-2", 13),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function hinduTemple(at) {
  const dyed = ["#e0ac78", "#a8704c"];
  paintThing(at, () => {
    const [stone, deep, dark] = [...dyed, "#54382f"];
    const spire = (foot, scale) => {
      const side = curveOf("11,-110 24,-82 32,-40 34,0", false);
      const across = ([x, y]) => [[-x, y], [x, y]];
      const tiers = [
        ...bodyWith(
          stone,
          symmetric("0,-110 11,-110! 24,-82 32,-40 34,0! 0,0"),
          limbPart("blush", deep, "10,-106,6 24,-50,16 26,0,18"),
        ),
        ["vein", dark, several(11, k => across(pointAlong(side, (k + 0.5) / 11)))],
        ["line", deep, [-0.4, 0.4].map(share => side.map(([x, y]) => [x * share, y]))],
        ["body", deep, [ovalAt([0, -114], 16, 5.5)]],
        limbPart("body", "#dcb050", "0,-118,4 0,-124,9 0,-134,1"),
      ];
      return moved(tiers, foot, 0, 1, scale);
    };
    const tier = k => drumOf([-42, -62 - k * 8], -54 - k * 8, 33 - k * 7, 0.04, 42 - k * 7);
    const parts = [
      straightPart("line", dark, "34,-180 34,-212"),
      straightPart("body", "#ec7c2c", `34,-212 62,${random(-208, -200)} 34,-196`),
      ...spire([34, -54], 1),
      ...spire([64, -54], 0.5),
      ...spire([4, -54], 0.62),
      ["body", stone, [oblongOf(-78, -54, 82, -14)]],
      ...several(5, k => ["body", k % 2 ? deep : stone, [tier(k)]]),
      limbPart("body", "#dcb050", "-42,-94,4 -42,-99,8 -42,-108,1"),
      ["patch", dark, [-64, -42, -20].map(x => pointedArchOf(x, -47, 7.5, -14))],
      ["patch", deep, [12, 36, 60].map(x => pointedArchOf(x, -44, 5, -22))],
      ["body", deep, [oblongOf(-84, -56, 87, -52), oblongOf(-88, -14, 92, 4)]],
      ...several(4, k => ["body", stone, [oblongOf(-56 - k * 3, k * 5 - 14, k * 3 - 28, k * 5 - 9)]]),
      ...shrubParts("-94,-2 70,3 96,-3", 14),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function synagogue(at) {
  const dyed = ["#e8cca0", "#bc8c68"];
  paintThing(at, () => {
    const [stone, band, glass, white] = [...dyed, "#3c5484", "#faf5ea"];
    const hexagram = several(6, k => [k, k + 2].map(point => onward([0, -82], point * 60, 15)));
    const parts = [
      straightPart("body", stone, "-48,-106 0,-130 48,-106 48,0 -48,0"),
      ...bothSides(["body", stone, [oblongOf(44, -122, 76, 2)]]),
      ["tone", band, several(7, k => oblongOf(-76, -12 - k * 15, 76, -8 - k * 15))],
      rodsPart("body", band, 5, "-44,-108 0,-131! 44,-108", "41,-122 79,-122", "-41,-122 -79,-122"),
      ["body", white, [archOf(-6, -150, 6, -131), archOf(6, -150, 6, -131)]],
      ...[-60, 60].flatMap(x => onionDomeParts(["#74a494", "#44746c"], [x, -124], 0.46)),
      ["body", white, [ovalAt([0, -82], 22), archOf(0, -50, 18, 0)]],
      ["patch", glass, [ovalAt([0, -82], 18)]],
      ...bothSides(["patch", glass, [archOf(60, -110, 6, -82), archOf(60, -58, 6, -28), archOf(31, -42, 5, -16)]]),
      rodsPart("mark", white, 2, ...hexagram),
      ["patch", "#7c4c34", [archOf(0, -45, 13, 0)]],
      ["body", band, [oblongOf(-28, 0, 28, 6)]],
      ...shrubParts("-82,-4 -58,2 60,2 84,-4", 14),
    ];
    return { rests: "ground", dyed, parts };
  });
}

function shrine(at) {
  const dyed = ["#dc5034", "#a03428"];
  paintThing(at, () => {
    const [red, deep, dark] = [...dyed, "#3c3840"];
    const paper = straightPart("body", "#faf5ea", "-2,0 4,0 2,7 7,7 4,20 -2,20 1,12 -4,12");
    const gate = [
      ["body", "#c4bcac", [blotAt([0, -4], 26, 4), blotAt([-14, 7], 30, 5)]],
      ["body", red, [oblongOf(-86, -116, 86, -104), oblongOf(-6, -142, 6, -116)]],
      ...bothSides(limbPart("body", red, "52,-142,14 60,0,17"), limbPart("body", dark, "59,-18,20 60,4,21")),
      limbPart("blush", deep, "-47,-136,5 -54,-22,6", "57,-136,5 64,-22,6"),
      limbPart("body", red, "-94,-149,11 -50,-142,12 0,-140,12 50,-142,12 94,-149,11"),
      limbPart("body", dark, "-106,-163,8 -56,-152,9 0,-150,9 56,-152,9 106,-163,8"),
      curvedPart("line", "#b89858", "-50,-98 0,-86 50,-98"),
      ...pointsOf("-26,-89 0,-86 26,-89").flatMap(knot => moved([paper], knot)),
      ...shrubParts("-92,-6 -76,2 78,2 96,-6", 16),
    ];
    return { rests: "ground", dyed, parts: cornerView(moved(gate, [110, 0]), [1, 1.05], -30, 1300) };
  });
}
