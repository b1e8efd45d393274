// What is in the sky.

function sun(at) {
  const dyed = ["#f8c838", "#f09a2c", "#fbe48c"];
  paintThing(at, () => {
    const rays = (shift, long, wide) =>
      several(14, k => {
        const heading = (k + shift) * (360 / 14) + random(-3, 3);
        return bladeOf(onward([0, 0], heading, 60), heading, long * random(0.8, 1.15), wide, {
          belly: 0.55,
          bend: random(-22, 22),
        }).ring;
      });
    const parts = [
      ["patch", dyed[0], rays(0, 52, 4.4)],
      ["patch", dyed[1], rays(0.5, 32, 2.8)],
      ...bodyWith(dyed[0], blotAt([0, 0], 54, 54, 0.03), limbPart("blush", dyed[1], "44,-34,4 38,28,28 -30,48,4"), [
        "blush",
        dyed[2],
        [blotAt([-12, -12], 28)],
      ]),
    ];
    return { rests: "air", dyed, parts };
  });
}

function moon(at) {
  const dyed = ["#f5e2a0", "#d6b86c", "#fcf5d8"];
  paintThing(at, () => {
    // Both edges are arcs of circles through the horns, which are at y = -90 and 90.
    const edge = sweep => {
      const radius = 90 / Math.sin((sweep * Math.PI) / 180);
      const middle = [radius * Math.cos((sweep * Math.PI) / 180), 0];
      return traced(48, t => onward(middle, lerp(sweep - 90, -sweep - 90, t), radius));
    };
    const [outer, inner] = [edge(112), edge(random(78, 86))];
    const craters = several(9, k =>
      blotAt(between(outer[9 + k * 4], inner[9 + k * 4], random(0.25, 0.75)), random(3, 8), undefined, 0.4),
    );
    const parts = bodyWith(
      dyed[0],
      [...outer, ...inner.toReversed()],
      ["blush", dyed[2], [bandAlong(outer, t => 30 * Math.sin(Math.PI * t))]],
      ["blush", dyed[1], [bandAlong(inner, t => 18 * Math.sin(Math.PI * t))]],
      ["tone", dyed[1], craters],
    );
    return { rests: "air", dyed, parts: moved(parts, [0, 0], random(-32, -14)) };
  });
}

function billowOf(puffs, base) {
  // The outline round some circles, each "x,y,radius", as seen from the origin. It flattens below `base`.
  const circles = pointsOf(puffs).map(circle => circle.map(number => number + random(-3, 3)));
  return several(180, k => {
    const [u, v] = onward([0, 0], 2 * k, 1);
    const reaches = circles.map(([x, y, radius]) => x * u + y * v + Math.sqrt(radius ** 2 - (x * v - y * u) ** 2));
    const reach = Math.max(...reaches.filter(Number.isFinite));
    return [u * reach, Math.min(v * reach, base + 0.45 * (v * reach - base))];
  });
}

function cloud(at) {
  const dyed = ["#eef2f8", "#b0c0e0", "#fcfbf8"];
  paintThing(at, () => {
    const heap = "0,0,44 -24,-34,36 26,-34,24 -68,-4,30 58,-12,28 -96,14,19 90,12,23 -56,24,24 0,28,28 50,26,24";
    const parts = bodyWith(
      dyed[0],
      billowOf(heap, 32),
      ...moved(
        [["blush", dyed[1], [billowOf("0,0,20 -34,2,18 36,-6,22 -64,4,13 68,0,16 -88,4,9 92,2,11", 14)]]],
        [6, 28],
      ),
      ...moved([["tone", dyed[2], [billowOf("0,0,20 -22,8,14 22,8,15", 8)]]], [-30, -38]),
      ...moved([["tone", dyed[2], [billowOf("0,0,17 -22,5,12 20,6,11", 8)]]], [random(-30, 20), 8]),
    );
    return { rests: "air", dyed, parts };
  });
}

function rainbow(at) {
  const dyed = ["#e8645c"];
  paintThing(at, () => {
    const colours = [dyed[0], "#f4a04c", "#f7dc64", "#84c070", "#68a8dc", "#9480c8"];
    const high = random(0.95, 1.08);
    const bows = colours.map((colour, k) => {
      const [from, to] = [random(-92, -85), random(85, 92)];
      const path = traced(60, t => onward([0, 0], lerp(from, to, t), 110 - k * 8.5));
      return ["patch", colour, [bandAlong(path, t => 9.6 * Math.min(1, 0.5 + 14 * t * (1 - t)))]];
    });
    return { rests: "air", dyed, parts: moved(bows, [0, 0], 0, high) };
  });
}
