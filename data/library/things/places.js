// Mountains, boats and a balloon.

function jagged(corners, rough, cuts = 3) {
  // Breaks each stretch of a path at a point near its middle, and then each half.
  if (!cuts) return corners;
  const broken = corners.flatMap((to, k) =>
    k
      ? [onward(between(corners[k - 1], to, random(0.4, 0.6)), random(360), rough * dist(...corners[k - 1], ...to)), to]
      : [to],
  );
  return jagged(broken, rough, cuts - 1);
}

function mountain(at) {
  const dyed = ["#8a98bc", "#b4c0d8", "#5c6896"];
  paintThing(at, () => {
    const peak = (x, high, half, colour) => {
      const top = [x, -high];
      const slope = way => jagged([top, [x + way * half * 0.36, -high * random(0.55, 0.68)], [x + way * half, 0]], 0.1);
      const [west, east] = [slope(-1), slope(1)];
      const ridge = jagged(
        [top, [x - half * 0.07, -high * 0.62], [x + half * 0.16, -high * 0.34], [x + half * 0.05, 0]],
        0.2,
        2,
      );
      const snowline = traced(10, (t, k) =>
        onward(
          between(east[7], west[7], t),
          180,
          k % 10 ? high * (k % 2 ? random(0.06, 0.2) : random(-0.08, 0.02)) : 0,
        ),
      );
      const snow = [...east.slice(0, 7), ...jagged(snowline, 0.15, 1), ...west.slice(1, 7).reverse()];
      const gullies = several(9, k =>
        jagged(arcFrom(ridge[2 + k], k % 2 ? 140 : 222, high * random(0.15, 0.32), 0, 2), 0.15, 2),
      );
      return [
        ["body", colour, [[...west.toReversed(), ...east]]],
        ["patch", dyed[colour === dyed[0] ? 2 : 0], [[...east, ...ridge.toReversed()]]],
        ["patch", "#fbfaf6", [snow]],
        ["patch", "#c3cce6", [[...east.slice(0, 7), ...snowline.slice(0, 5), ...ridge.slice(0, 5).reverse()]]],
        ["vein", dyed[2], gullies],
      ];
    };
    const hill = (from, to, high) =>
      rounded([
        [from, 6], [from, 6], [lerp(from, to, 0.3), -high], [lerp(from, to, 0.6), -high * 0.6], [to, 8], [to, 8],
        [lerp(from, to, 0.5), 12],
      ]);
    const pine = (x, y, high) => {
      const edge = way =>
        traced(11, (t, k) => [
          x + way * high * t * (k % 2 ? random(0.2, 0.28) : 0.09),
          y - high * (1 - t) - (k % 2 ? 0 : high * 0.07),
        ]);
      return [...edge(1), [x, y + 3], ...edge(-1).reverse()];
    };
    const pines = (xs, y) => xs.map(x => pine(x + random(-3, 3), y + random(-3, 3), random(34, 58)));
    const parts = [
      ...peak(random(-85, -65), random(120, 140), 82, dyed[1]),
      ...peak(random(70, 88), random(125, 150), 78, dyed[1]),
      ...peak(random(-15, 15), random(190, 210), 124, dyed[0]),
      ["body", "#93ad62", [hill(-20, 168, 30)]],
      ["body", "#6c9660", [hill(-168, 30, 38)]],
      ["body", "#3f6f58", pines([-138, -104, -72, 108, 140], 0)],
      ["body", "#2c5548", pines([-121, -88, 124], 8)],
    ];
    return { rests: "water", dyed, parts };
  });
}

function boat(at) {
  const dyed = ["#d6483e", "#a02c34"];
  paintThing(at, () => {
    const [wind, rope] = [random(8, 20), "#5a4a48"];
    const sail = (head, clew, tack, belly) => {
      const leech = rounded([head, onward(between(head, clew, 0.5), 90, belly), clew], false);
      const luff = rounded([head, onward(between(head, tack, 0.5), 90, tack[0] > 20 ? wind : 0), tack], false);
      const seams = several(5, k => {
        const [from, to] = [luff, leech].map(edge => pointAlong(edge, 0.3 + k * 0.1));
        return rounded([from, onward(between(from, to, 0.5), 180, 3), to], false);
      });
      return { ring: [...leech, ...luff.toReversed()], seams };
    };
    const [main, jib] = [sail([-3, -186], [-88, -26], [-3, -22], -wind), sail([5, -166], [10, -20], [92, -14], wind)];
    const sheer = rounded([[-92, -4], [0, 3], [104, -12]], false);
    const hull = [...sheer, ...rounded([[104, -12], [84, 18], [66, 26]], false), [-76, 26], [-86, 16]];
    const parts = [
      ["line", rope, [[[0, -188], [102, -11]], [[-88, -22], [-88, -4]]]],
      ["body", "#fbf6ea", [main.ring]],
      ["vein", "#a89c94", main.seams],
      ["body", dyed[0], [jib.ring]],
      ["vein", dyed[1], jib.seams],
      [
        "mark",
        "#6a4c3a",
        [bandAlong([[0, 0], [0, -204]], t => 4 - 1.6 * t), bandAlong([[0, -19], [-92, -23]], () => 3)],
      ],
      ["body", dyed[0], [bladeOf([-1, -199], -92, 30, 5, { belly: 0.35, bend: 22 }).ring]],
      ["body", "#e9d9b8", [[[-48, 2], [-44, -13], [16, -13], [28, 2]]]],
      dotsPart("#2f3f5c", [[-30, -6], [-13, -6], [4, -6]], 2.4),
      ["body", at?.colour ? dyed[0] : "#35527e", [hull]],
      ["mark", "#fbf6ea", [bandAlong(sheer.map(([x, y]) => [x * 0.95 - 1, y + 7]), () => 3)]],
    ];
    return { rests: "water", dyed, seat: 0.88, parts: moved(parts, [0, 0], random(-3, 4)) };
  });
}

function rowingBoat(at) {
  const dyed = ["#4f86b0", "#2f5884"];
  paintThing(at, () => {
    const [wood, deep, white] = ["#d2a870", "#8a6440", "#faf5ea"];
    const gunwale = "-112,-30 -60,-6 10,2 70,-2 104,-12";
    const blade = random(-8, 14);
    const parts = [
      limbPart("body", wood, "10,-14,4 -26,-44,3.5 -34,-51,8 -52,-66,9"),
      ...bodyWith(
        deep,
        "-112,-30! -50,-29 20,-26 84,-26! 104,-12! 70,2 10,6 -60,-2",
        limbPart("patch", wood, "-48,-26,11 -34,0,13", "18,-23,13 34,4,15", "76,-24,14 92,-6,14"),
      ),
      limbPart("body", white, "-112,-30,3.5 -50,-29,3.5 20,-26,3.5 84,-26,3.5 104,-12,3.5"),
      ...bodyWith(
        dyed[0],
        "-112,-30! -60,-6 10,2 70,-2 104,-12! 96,24! 20,34 -50,31 -86,22 -104,-2",
        limbPart("tone", dyed[1], "-92,20,10 -40,30,12 20,33,12 100,22,10"),
      ),
      curvedPart("line", dyed[1], "-107,-14 -60,6 10,13 70,9 101,0", "-100,2 -56,17 10,23 70,19 98,11"),
      stemPart(curveOf(gunwale, false), 5.5, 5.5, white),
      limbPart("body", wood, `-14,-16,4.5 ${44 + blade},24,4 ${54 + blade},31,10 ${76 + blade},45,11`),
    ];
    return { rests: "water", dyed, seat: seatAt(parts, -10), parts };
  });
}

function hotAirBalloon(at) {
  const dyed = ["#dc5448", "#b03440"];
  paintThing(at, () => {
    const side = curveOf("0,-84 44,-73 74,-36 75,10 50,58 17,100", false);
    const seam = k => side.map(([x, y]) => [x * Math.sin((k / 9 - 0.5) * Math.PI), y]);
    const gores = (...numbers) => numbers.map(k => [...seam(k), ...seam(k + 1).reverse()]);
    const parts = [
      straightPart("line", "#54443c", "-16,104 -11,130", "16,104 11,130", "-5,106 -4,130", "5,106 4,130"),
      ["body", "#f7ecd2", [[...seam(0), ...seam(9).reverse()]]],
      ["patch", dyed[0], gores(0, 2, 4, 6, 8)],
      ["patch", random(["#eeb840", "#f7ecd2"]), gores(1, 7)],
      ["vein", dyed[1], several(8, k => seam(k + 1))],
      curvedPart("body", dyed[1], "-20,96! 0,98 20,96! 15,108! 0,110 -15,108!"),
      curvedPart("body", "#b98450", "-13,128! 13,128! 11,148! 0,149 -11,148!"),
      straightPart("line", "#54443c", "-13,131 13,131"),
      straightPart("vein", "#54443c", "-12,137 12,137", "-11,143 11,143", "-5,131 -4,148", "5,131 4,148"),
    ];
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-5, 5), random(0.96, 1.06)) };
  });
}
