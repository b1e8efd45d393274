// Mountains and a sailing boat.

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
    const sheer = rounded(
      [[-92, -4], [0, 3], [104, -12]],
      false,
    );
    const hull = [
      ...sheer,
      ...rounded(
        [[104, -12], [84, 18], [66, 26]],
        false,
      ),
      [-76, 26], [-86, 16],
    ];
    const parts = [
      [
        "line",
        rope,
        [
          [[0, -188], [102, -11]],
          [[-88, -22], [-88, -4]],
        ],
      ],
      ["body", "#fbf6ea", [main.ring]],
      ["vein", "#a89c94", main.seams],
      ["body", dyed[0], [jib.ring]],
      ["vein", dyed[1], jib.seams],
      [
        "mark",
        "#6a4c3a",
        [
          bandAlong(
            [[0, 0], [0, -204]],
            t => 4 - 1.6 * t,
          ),
          bandAlong(
            [[0, -19], [-92, -23]],
            () => 3,
          ),
        ],
      ],
      ["body", dyed[0], [bladeOf([-1, -199], -92, 30, 5, { belly: 0.35, bend: 22 }).ring]],
      [
        "body",
        "#e9d9b8",
        [
          [[-48, 2], [-44, -13], [16, -13], [28, 2]],
        ],
      ],
      dotsPart(
        "#2f3f5c",
        [[-30, -6], [-13, -6], [4, -6]],
        2.4,
      ),
      ["body", "#35527e", [hull]],
      [
        "mark",
        "#fbf6ea",
        [
          bandAlong(
            sheer.map(([x, y]) => [x * 0.95 - 1, y + 7]),
            () => 3,
          ),
        ],
      ],
    ];
    return { rests: "water", dyed, parts: moved(parts, [0, 0], random(-3, 4)) };
  });
}
