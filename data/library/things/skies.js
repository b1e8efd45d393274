// Weather, water and other things of the open air.

function heavyCloudParts(tones) {
  const heap = "0,0,42 -26,-30,34 24,-34,28 -66,-4,30 58,-10,29 -92,12,19 88,12,21 -52,20,22 0,22,26 50,22,22";
  return bodyWith(
    tones[0],
    billowOf(heap, 32),
    limbPart("blush", tones[1], "-90,26,12 -20,28,30 50,22,32 100,20,12"),
    ...moved([["tone", tones[2], [billowOf("0,0,19 -22,8,13 22,8,15", 8)]]], [-28, -36]),
    ...moved([["tone", tones[2], [billowOf("0,0,13 -16,5,9 16,6,10", 8)]]], [44, -14]),
  );
}

function thundercloud(at) {
  const dyed = ["#828ca8", "#4c5474", "#bcc4d6"];
  paintThing(at, () => {
    const rain = [-70, -52, -36, 42, 58, 76].map(x => arcFrom([x, random(40, 54)], 196, random(28, 52)));
    const parts = [
      ["line", dyed[0], rain],
      straightPart("body", "#f2c84c", "-2,22 24,22 8,58 26,56 -2,94 8,93 -26,136 -12,101 -22,102 -2,70 -20,72"),
      ...heavyCloudParts(dyed),
    ];
    return { rests: "air", dyed, parts: varied(parts) };
  });
}

function snowCloud(at) {
  const dyed = ["#d4dcea", "#98a6c6", "#f8f8f6"];
  paintThing(at, () => {
    const flakes = pointsOf("-62,62,12 -18,84,15 28,60,11 66,80,13 22,114,10 -54,108,9");
    const arms = flakes.flatMap(([x, y, long]) =>
      several(3, k =>
        bandAlong(
          [long, -long].map(far => onward([x, y], k * 60 + x, far)),
          () => 2.8,
        ),
      ),
    );
    const parts = [
      ...heavyCloudParts(dyed),
      ["mark", "#84a8d0", arms],
      dotsPart(dyed[1], pointsOf("-34,54 2,56 -80,88 36,88 84,52 -18,118 56,112"), 2.8),
    ];
    return { rests: "air", dyed, parts: varied(parts) };
  });
}

function tornado(at) {
  const dyed = ["#9098ac", "#585e78", "#d0d4de"];
  paintThing(at, () => {
    const turns = pointsOf("0,-52,56 6,-30,40 14,-8,28 15,16,20 4,40,15 -10,62,11");
    const gusts = turns.map(([x, y, half]) =>
      bandAlong(trueOval(x, y, half + 4, half * 0.26, 80, 280), t => 4.5 * Math.sin(Math.PI * t)),
    );
    const parts = [
      ...moved([["body", "#c8ac84", [billowOf("0,0,16 -24,5,12 24,3,14 -42,9,7 44,9,8", 14)]]], [-14, 96]),
      ...bodyWith(
        dyed[0],
        "-76,-74! 76,-74! 48,-32 36,14 14,48 -4,76 -10,102! -18,102! -20,68 -6,20 -22,-22",
        limbPart("blush", dyed[1], "54,-66,34 30,-6,18 10,44,12 -10,90,5"),
      ),
      ["mark", dyed[2], gusts],
      ...moved(heavyCloudParts(dyed), [0, -76], 0, 0.5, 0.9),
      morselsPart("mark", "#7a5c40", "-52,66 30,70 44,50 -40,40 -62,84", 3, 1.8),
    ];
    return { rests: "air", dyed, parts: varied(parts) };
  });
}

function star(at) {
  const dyed = ["#eec454", "#cc9238", "#fae8a8"];
  paintThing(at, () => {
    const tips = several(10, k => onward([0, 0], k * 36, k % 2 ? 41 : random(94, 102)));
    const facets = way => several(5, k => [[0, 0], tips[2 * k], tips.at(2 * k + way)]);
    const glints = several(5, k => flickAt(onward([0, 0], k * 72 + 36, 74), k * 72 + 36, 24, 3));
    const parts = [
      ringPart("body", dyed[0], tips),
      ["tone", dyed[1], facets(1)],
      ["tone", dyed[2], facets(-1).slice(-1)],
      ["mark", dyed[0], glints],
    ];
    return { rests: "air", dyed, parts: varied(moved(parts, [0, 0], -8)) };
  });
}

function droplet(at) {
  const dyed = ["#84b8d8", "#4478b0", "#dceef2"];
  paintThing(at, () => {
    const parts = [
      ...bodyWith(
        dyed[0],
        "6,-100! 22,-48 52,6 56,50 30,82 -4,89 -40,76 -57,42 -46,0 -14,-50",
        limbPart("blush", dyed[1], "6,-80,8 22,-20,30 42,30,22"),
        limbPart("blush", dyed[2], "-32,58,12 2,68,24 36,56,10"),
      ),
      limbPart("mark", "#fcfcf8", "-18,-22,1 -34,8,10 -40,34,3", "8,78,1 28,70,4 42,54,1"),
    ];
    return { rests: "air", dyed, parts: varied(parts) };
  });
}

function bubbles(at) {
  const dyed = ["#d8eaf0", "#84b0d4"];
  paintThing(at, () => {
    const sheen = (role, colour, wide, far, from, to) =>
      ringPart(
        role,
        colour,
        bandAlong(trueOval(0, 0, far, far, from, to), t => wide * Math.sin(Math.PI * t)),
      );
    const film = [
      ringPart("body", dyed[0], trueOval(0, 0, 50)),
      sheen("tone", "#dca8cc", 13, 41, 70, 200),
      sheen("tone", "#f0dc98", 8, 33, 130, 240),
      sheen("tone", dyed[1], 10, 44, 220, 410),
      sheen("mark", "#fcfcf8", 8, 33, 290, 345),
      ringPart("line", dyed[1], trueOval(0, 0, 50)),
    ];
    const spots = pointsOf("-26,26,1.1 52,-36,0.72 -24,-68,0.42 62,48,0.36 22,-94,0.2");
    const parts = spots.flatMap(([x, y, scale]) => moved(film, [x + random(-4, 4), y], random(-15, 15), 1, scale));
    return { rests: "air", dyed, parts };
  });
}

function spiderWeb(at) {
  const dyed = ["#78849c"];
  paintThing(at, () => {
    const ends = several(11, k => onward([0, 0], k * 32.7 + random(-6, 6), random(92, 112)));
    const along = (k, share) => between([0, 0], ends[k % 11], share);
    const sagging = (k, share) => {
      const [from, to] = [along(k, share), along(k + 1, share)];
      return rounded([from, between([0, 4], between(from, to, 0.5), 0.86), to], false, 2);
    };
    const rounds = several(6, turn => several(11, k => sagging(k, 0.17 + turn * 0.135)).flat());
    const dew = several(12, () => random(random(rounds)));
    const parts = [
      rodsPart("body", dyed[0], 1.8, ...ends.map(end => [[0, 0], end])),
      ["line", dyed[0], rounds],
      dotsPart("#a4cce0", dew, 2.8),
    ];
    return { rests: "air", dyed, parts };
  });
}

function beach(at) {
  const dyed = ["#cc5444"];
  paintThing(at, () => {
    const canopy = [
      curvedPart(
        "body",
        "#f6eedc",
        "0,-34! 42,-23 68,8! 54,5 40,12! 26,8 13,14! 0,9 -13,14! -26,8 -40,12! -54,5 -68,8! -42,-23",
      ),
      curvedPart("patch", dyed[0], "0,-34! 9,-14 13,14! 0,9 -13,14! -9,-14"),
      ...bothSides(curvedPart("patch", dyed[0], "0,-34! 42,-23 68,8! 54,5 40,12! 27,-17")),
    ];
    const parts = [
      ...bodyWith(
        "#6caec0",
        "-112,2! 0,1 116,2! 120,24 90,48 -40,40 -116,24",
        limbPart("blush", "#4478a8", "-110,5,12 116,5,12"),
      ),
      ...bodyWith(
        "#ecd4a0",
        "-120,28 -64,22 0,32 60,36 116,50 98,72 10,82 -84,72 -118,52",
        ringPart("tone", "#c4a478", blotAt([-22, 56], 50, 11)),
      ),
      limbPart("mark", "#fbf8f0", "-110,24,1 -60,21,5 0,31,4 60,35,6 112,46,1", "30,16,1 60,18,3 96,17,1"),
      straightPart("patch", "#4478a8", "8,52 54,48 80,62 28,69"),
      straightPart("line", "#fbf8f0", "16,52 36,67", "47,50 70,62"),
      limbPart("body", "#96603c", "-22,58,4 -44,-88,3.4"),
      ...moved(canopy, [-38, -48], -9),
    ];
    return standingThing(dyed, parts);
  });
}
