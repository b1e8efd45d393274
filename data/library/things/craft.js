// Things that sail or fly.

function aeroplane(at) {
  const dyed = ["#3c6cac", "#2c4878"];
  paintThing(at, () => {
    const [white, grey, dark] = ["#f7f5f0", "#b0bccc", "#38445c"];
    const engine = [
      curvedPart("body", dyed[0], "-12,-7! 6,-8 20,-3! 20,3! 6,8 -12,7!"),
      ["body", grey, [ovalAt([-12, 0], 3.6, 7.4)]],
      ["patch", dark, [ovalAt([-12.5, 0], 2, 5)]],
    ];
    const parts = [
      ...moved(engine, [-22, -24], 0, 1, 0.8),
      straightPart("body", grey, "-30,-8 22,-62 30,-70 34,-69 31,-59 12,-8", "92,-8 114,-24 123,-24 114,-6"),
      curvedPart("body", dyed[0], "66,-12! 82,-20 110,-58! 124,-58! 112,-8!"),
      limbPart("patch", white, "94,-16,1 106,-30,5 118,-52,1"),
      ...bodyWith(
        white,
        "-126,5 -116,-4 -100,-13 -70,-15 0,-15 70,-14 124,-9! 124,-4! 86,6 50,14 -20,15 -90,15 -116,12",
        limbPart("blush", grey, "-118,12,6 0,13,13 116,-2,6"),
        limbPart("patch", dyed[0], "-124,6,2 -80,5,4 50,4,4 120,-6,2"),
      ),
      ["mark", dark, several(21, k => ovalAt([k * 7.4 - 82, -4], 1.6, 2.3))],
      straightPart("mark", dark, "-115,-3 -107,-8 -98,-8 -99,-2"),
      ...moved(engine, [-14, 35]),
      straightPart("body", white, "-32,8 18,8 26,28 72,72 60,74", "90,-2 112,-4 134,18 123,19"),
      straightPart("tone", grey, "8,9 18,8 26,28 72,72 66,72 16,30"),
      straightPart("body", dyed[0], "60,74 72,72 82,62 76,62"),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(6, 16)) };
  });
}

function ship(at) {
  const dyed = ["#2c3c5c", "#5c7094"];
  paintThing(at, () => {
    const [white, red, dark, grey] = ["#faf5ea", "#d0503c", "#34343c", "#b8c0d0"];
    const deck = (from, to, top) => [
      ["body", white, [oblongOf(from, top, to, top + 20)]],
      ["tone", grey, [oblongOf(from + 22, top + 1, to, top + 4)]],
      [
        "mark",
        dark,
        several((to - from) / 10 - 1, k => oblongOf(from + 5 + k * 10, top + 5, from + 10 + k * 10, top + 10)),
      ],
    ];
    const funnel = x => [
      [
        "body",
        "#dcdce4",
        [limbOf(`${x + 18},-128,8 ${x + 34},-142,17 ${x + 66},-148,20 ${x + 96},${random(-160, -146)},2`)],
      ],
      straightPart("body", red, `${x},-80 ${x + 6},-124 ${x + 31},-124 ${x + 26},-80`),
      straightPart("patch", dark, `${x + 4.6},-114 ${x + 6},-125 ${x + 31},-125 ${x + 30},-114`),
    ];
    const side = [
      straightPart("line", "#6c6c78", "0,-56 48,-134 330,-112 384,-38", "44,-46 48,-142", "326,-40 331,-118"),
      ...[116, 176, 236].flatMap(x => funnel(x)),
      ...deck(84, 286, -86),
      ...deck(72, 316, -72),
      ...deck(60, 346, -57),
      ...bodyWith(
        dyed[0],
        "-2,-56! 50,-45 140,-38 300,-36 390,-40! 384,-14 368,4! 24,4! 16,-24",
        limbPart("blush", dyed[1], "16,-42,10 44,-20,26 120,-14,6"),
        limbPart("patch", red, "16,0,10 380,0,10"),
      ),
      rodsPart("body", white, 5, "-2,-55 50,-45 140,-38 300,-36 390,-40"),
      dotsPart(white, several(22, k => [60 + k * 14, -25 - 7 * Math.exp(-k / 3)]), 1.7),
      ["body", "#e8a850", several(7, k => ovalAt([116 + k * 26, -61], 9, 6, 90, 270))],
      curvedPart("body", white, "6,6! 18,-6~ 40,-4~ 90,2~ 170,5! 80,8"),
    ];
    return { rests: "water", dyed, parts: cornerView(side, [1, 0.95], -8, 800) };
  });
}

function canoe(at) {
  const dyed = ["#c8483c", "#8c2c30", "#e88c70"];
  paintThing(at, () => {
    const [wood, deep] = ["#e0b478", "#94643c"];
    const [near, far] = [
      "-120,-20 -92,-2 -30,10 40,4 94,-16 116,-42",
      "-120,-20 -90,-16 -30,-24 40,-28 92,-31 116,-42",
    ];
    const ribs = several(15, k => [far, near].map(edge => pointAlong(curveOf(edge, false), 0.14 + k * 0.052)));
    const parts = [
      ["body", wood, [[...curveOf(far, false), ...curveOf(near, false).reverse()]]],
      limbPart("blush", deep, "-92,-8,6 0,0,18 92,-22,6"),
      ["line", deep, ribs.map(([from, to]) => rounded([from, [from[0] - 4, to[1] - 4], to], false))],
      rodsPart("body", deep, 3.4, far),
      limbPart("body", deep, "-66,-18,12 -54,6,13", "0,-26,5 14,8,5", "60,-28,11 72,-6,12"),
      ...bodyWith(
        dyed[0],
        "-120,-20! -92,-2 -30,10 40,4 94,-16 116,-42! 124,-24 114,4 60,24 -30,35 -100,31 -126,10",
        limbPart("blush", dyed[1], "-110,28,8 -20,33,16 70,18,16 118,-6,8"),
        limbPart("tone", dyed[2], "-114,-4,1 -84,10,5 -20,17,1"),
      ),
      rodsPart("body", wood, 4, near),
      limbPart("body", wood, `-54,-46,8 -48,-42,4 16,4,4 27,12,12 ${random(52, 58)},29,14`),
    ];
    return { rests: "water", dyed, seat: seatAt(parts, -2), parts };
  });
}

function kite(at) {
  const dyed = ["#dc4c44", "#f0988c"];
  paintThing(at, () => {
    const tail = curveOf(`0,84 ${random(-4, 4)},112 26,128 56,120 82,132 92,160 ${random(112, 124)},176`, false);
    const colours = [dyed[0], "#f3c444", "#4c8cc0"];
    const knotted = k =>
      moved(
        [straightPart("body", colours[k % 3], "0,0 -12,-7 -11,7", "0,0 12,-6 11,8")],
        pointAlong(tail, 0.16 + k * 0.2),
        headingAlong(tail, 0.16 + k * 0.2) + random(-20, 20),
      );
    const parts = [
      ["line", "#6a5a54", [tail]],
      curvedPart("body", dyed[0], "0,-72! 24,-44 54,-20! 0,-16!", "0,-16! -54,-20! -23,30 0,86!"),
      curvedPart("body", at?.colour ? dyed[1] : colours[1], "0,-72! -24,-44 -54,-20! 0,-16!"),
      curvedPart("body", at?.colour ? dyed[1] : colours[2], "0,-16! 54,-20! 23,30 0,86!"),
      rodsPart("mark", "#8c6440", 2, "0,-76 0,88", "-57,-20 0,-16 57,-20"),
      curvedPart("line", "#6a5a54", "0,-44 -34,22! 0,44", "-34,22 -44,90 -30,170"),
      ...several(5, k => knotted(k)).flat(),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(24, 38)) };
  });
}
