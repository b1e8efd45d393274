// Small things that creep.

function scorpion(at) {
  const dyed = ["#b98848", "#7a4e30", "#e4c488"];
  paintThing(at, () => {
    const [shell, deep, light] = dyed;
    const joints = pointsOf("44,4 68,-12 79,-38 73,-65 54,-85 28,-91");
    const tail = several(5, k =>
      limbOf(`${joints[k]},9 ${between(joints[k], joints[k + 1], 0.55)},${18 - k} ${joints[k + 1]},9`),
    );
    const pincer = [
      limbPart("body", deep, "-14,-4,8 -32,-10,6 -46,-2,1", "-14,5,7 -30,9,5 -43,5,1"),
      ...plumpParts(dyed, "12,0 2,-10 -16,-10 -22,0 -14,10 2,9"),
    ];
    const parts = [
      limbPart("body", deep, ...several(4, k => `${k * 15 - 28},2,6 ${k * 19 - 30},-25,5! ${k * 22 - 42},-16,2`)),
      limbPart("body", shell, "-44,8,8 -54,-18,10! -80,-18,9"),
      ...moved(pincer, [-88, -16], -12, 1, 0.9),
      ["body", shell, tail],
      limbPart("tone", light, "62,-14,2 75,-38,4 69,-64,4 50,-84,2"),
      limbPart("body", deep, "14,-86,8 2,-76,4 1,-61,0.6"),
      ...plumpParts(dyed, "31,-92 22,-100 9,-94 7,-83 20,-81"),
      ...plumpParts(dyed, "-56,16 -46,2 -14,-9 22,-11 50,-2 48,13 16,24 -24,29 -48,27"),
      curvedPart(
        "line",
        deep,
        ...several(6, k => `${k * 12 - 28},${-5 - Math.min(k * 2, 5)} ${k * 12 - 20},8 ${k * 12 - 20},${27 - k * 2.4}`),
      ),
      limbPart(
        "body",
        shell,
        "-26,24,7 -22,38,6! -36,54,4! -44,62,1",
        "-12,23,7 2,34,6! -2,55,4! -6,64,1",
        "2,21,7 26,28,6! 32,50,4! 34,60,1",
        "16,18,7 50,19,6! 64,40,4! 72,48,1",
        "-42,22,9 -48,44,11! -78,44,10",
      ),
      ...moved(pincer, [-88, 43], 10, 1, 1.1),
      dotsPart("#2b2226", pointsOf("-46,11 -43,17"), 1.8),
    ];
    return standingThing(dyed, parts);
  });
}

function worm(at) {
  const dyed = ["#cc8a7c", "#965458", "#efc4b0"];
  paintThing(at, () => {
    const middle = `-106,-30,9 -92,-34,15 -72,-16,17 -56,14,18 -26,22,18 2,-2,18 32,-10,17 56,14,16 84,24,13
      110,10,6`;
    const path = evenly(curveOf(middle, false), 2);
    const across = t => [-90, 90].map(way => onward(pointAlong(path, t), headingAlong(path, t) + way, 7));
    const saddle = traced(8, t => pointAlong(path, 0.2 + t * 0.09));
    const parts = [
      ringPart("body", dyed[0], blotAt([-105, -30], 5)),
      ...litRod(dyed, middle),
      ["line", dyed[1], several(22, k => across(0.06 + k * 0.04))],
      rodsPart("body", "#dea484", 21, saddle),
    ];
    return standingThing(dyed, parts);
  });
}

function cockroach(at) {
  const dyed = ["#9c5632", "#5c3026", "#d49a5c"];
  paintThing(at, () => {
    const legs = [
      "12,-34,7 34,-42,5! 42,-62,3! 52,-70,1",
      "16,-14,8 48,-10,6! 62,16,3! 76,24,1",
      "16,8,9 44,30,6! 52,76,3! 64,98,1",
    ];
    const parts = [
      ...bothSides(
        limbPart("body", dyed[1], ...legs, "6,70,4 15,90,1"),
        curvedPart("line", dyed[1], "4,-66 18,-100 50,-122 88,-116", "47,44 56,48", "49,58 58,63", "54,0 63,0"),
      ),
      ringPart("body", dyed[1], blotAt([0, -60], 11, 10)),
      ...plumpParts(dyed, symmetric("0,-40 22,-34 29,0 26,42 13,72 0,78")),
      curvedPart("line", dyed[1], "-6,-32 5,0 5,44 -2,76"),
      ...bothSides(curvedPart("vein", dyed[1], "14,-26 21,10 16,58", "10,-10 13,30 8,66")),
      limbPart("tone", dyed[2], "-15,-22,1 -16,8,7 -11,48,1"),
      ...bodyWith(dyed[2], symmetric("0,-60 15,-55 24,-38 16,-30 0,-27")),
      curvedPart("patch", dyed[1], "0,-52 11,-50 15,-39 0,-34 -15,-39 -11,-50"),
    ];
    return { rests: "air", dyed, parts: varied(moved(parts, [0, 0], -32), 7) };
  });
}
