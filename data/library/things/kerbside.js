// What stands by the road, in the playground and on the building site.

function tubeworkPart(colour, wide, ...paths) {
  // Straight tubes, which meet at the points of each path.
  const lengths = paths.map(pointsOf).flatMap(path => path.slice(1).map((to, k) => [path[k], to]));
  return ["body", colour, lengths.map(ends => bandAlong(ends, () => wide))];
}

function fuelPump(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [view, cream, dark] = [blockView(22, 8), "#f2e8d0", "#363a46"];
    const parts = [
      rodsPart("body", dark, 6, "38,40 54,76 72,74 76,30 68,-14"),
      ...view.block(materialTones("iron"), "-42,92,-24 42,102,24"),
      ...view.slab(dyed, softRect(-35, -66, 35, 94, 13), -19, 19),
      ...view.front(
        19,
        ringPart("patch", cream, softRect(-26, -52, 26, -4, 7), oblongOf(-35, 66, 35, 73)),
        ["mark", dark, several(3, k => oblongOf(k * 13 - 18, -41, k * 13 - 8, -28))],
        straightPart("line", dark, "-16,-16 16,-16"),
        curvedPart("patch", cream, "0,12! 12,38 0,51 -12,38"),
      ),
      limbPart("body", "#aab4bc", "68,-10,9 63,-30,11 52,-42,5 41,-44,4"),
      curvedPart("line", dark, "58,-32 53,-18 65,-12"),
      ringPart("body", "#aab4bc", softRect(-11, -74, 11, -64, 2)),
      ...plumpParts(materialTones("paper"), trueOval(0, -94, 23)),
      ringPart(
        "patch",
        dyed[0],
        several(10, k => onward([-1, -94], k * 36, k % 2 ? 6 : 15)),
      ),
    ];
    return standingThing(dyed, parts);
  });
}

function trafficLight(at) {
  const dyed = ["#456058", "#2c3c3c", "#7c9a8c"];
  paintThing(at, () => {
    const view = blockView(24, 4);
    const signal = (colour, k) => [
      ...view.front(14, ringPart("patch", colour, trueOval(0, k * 38 - 84, 14))),
      ...view.front(18, ringPart("body", dyed[2], trueHoop(4, 0, k * 38 - 84, 17, 17, -80, 95))),
      ...view.front(14, dotsPart("#fbf6e8", [[-5, k * 38 - 88]], 2.6)),
    ];
    const parts = [
      ...lathedParts(dyed, "6,10 6,70! 11,76! 12,104! 22,112 22,118"),
      ringPart("body", dyed[1], trueOval(0, -110, 12, 10)),
      ...view.slab(dyed, softRect(-25, -108, 25, 16, 7), -14, 14),
      ...["#dc5040", "#eebc48", "#68b878"].flatMap(signal),
    ];
    return standingThing(dyed, parts);
  });
}

function playgroundSlide(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [frame, deep] = materialTones("blue");
    const rungs = several(5, k => `${57 + k * 6},${k * 21 - 30} ${79 + k * 6},${k * 21 - 37}`);
    const parts = [
      tubeworkPart(deep, 5, "74,-56 108,66", "44,-52 44,62"),
      rodsPart("body", deep, 4, "74,-56 68,-90 52,-94 40,-60"),
      tubeworkPart("#d2a66c", 5, ...rungs),
      tubeworkPart(frame, 5.5, "52,-48 86,74", "20,-46 20,72", "-84,62 -84,78"),
      straightPart("body", "#d2a66c", "16,-50 40,-60 78,-60 54,-48 54,-43 16,-43"),
      ...bodyWith(dyed[2], "18,-50! -16,-18 -56,36 -108,52! -88,66! -36,48 4,-12 40,-56!"),
      limbPart("body", dyed[1], "16,-54,7 -18,-22,8 -58,32,8 -110,48,7"),
      limbPart("body", dyed[0], "40,-52,10 6,-12,11 -34,48,11 -88,66,9"),
      rodsPart("body", frame, 4.5, "53,-46 47,-80 31,-84 18,-52"),
    ];
    return standingThing(dyed, parts);
  });
}

function towerCrane(at) {
  const dyed = ["#dca83c", "#9c6c2c"];
  paintThing(at, () => {
    const bracing = [
      traced(12, (t, k) => [k % 2 ? 38 : 22, lerp(104, -52, t)]),
      traced(16, (t, k) => [lerp(22, -112, t), k % 2 ? lerp(-75, -70, t) : -60]),
    ];
    const parts = [
      straightPart("line", "#565c68", "-72,-72 30,-108 84,-66", "-66,-58 -66,-6", "-86,18 -66,0 -46,18"),
      tubeworkPart(dyed[1], 2.4, ...bracing.map(path => path.join(" "))),
      tubeworkPart(dyed[0], 4, "22,106 22,-72 30,-108 38,-72 38,106", "22,-75 -104,-70 -114,-60 92,-60"),
      ringPart("body", "#9c9c98", softRect(66, -68, 90, -42), softRect(8, 102, 52, 114)),
      ringPart("body", dyed[0], softRect(2, -58, 32, -35, 4), softRect(-71, -10, -61, 2, 3)),
      ringPart("patch", "#5c7c98", softRect(5, -54, 19, -42, 2)),
      ringPart("body", "#b05840", softRect(-98, 18, -34, 28)),
    ];
    return standingThing(dyed, parts);
  });
}

function shoppingCart(at) {
  const dyed = materialTones("red");
  paintThing(at, () => {
    const [steel, deep] = ["#8e9aa6", "#646e7c"];
    const mesh = (corners, count) => {
      const [a, b, c, d] = pointsOf(corners);
      const wires = traced(count, t => [between(a, b, t), between(d, c, t)]);
      return [...wires, ...traced(3, t => [between(a, d, t), between(b, c, t)])];
    };
    const castors = pointsOf("-78,68 30,66 -52,82 62,78");
    const parts = [
      ["line", steel, mesh("-98,-52 38,-66 24,14 -82,8", 8)],
      tubeworkPart(steel, 4, "56,-88 38,-66 24,14 32,54 -78,58 -52,70", "38,-66 -98,-52 -82,8 24,14"),
      ["line", deep, [...mesh("-72,-40 70,-54 54,26 -56,20", 9), ...mesh("-98,-52 -72,-40 -56,20 -82,8", 2)]],
      tubeworkPart(
        deep,
        5,
        "88,-78 70,-54 54,26 64,66 -52,70",
        "38,-66 70,-54 -72,-40 -98,-52",
        "-72,-40 -56,20 54,26",
      ),
      limbPart("body", dyed[0], "52,-90,10 93,-77,11"),
      ["body", "#363a46", castors.map(([x, y]) => trueOval(x, y, 10, 11))],
      dotsPart("#e6ebec", castors, 3.6),
    ];
    return standingThing(dyed, parts, -50);
  });
}
