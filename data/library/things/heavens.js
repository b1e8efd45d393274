// What is in the sky.

function sun(at) {
  const dyed = ["#f8c838", "#f09a2c", "#fbe48c"];
  paintThing(at, () => {
    const rays = (shift, long, wide) =>
      several(14, k => {
        const heading = (k + shift) * (360 / 14) + random(-3, 3);
        return bladeOf(onward([0, 0], heading, 60), heading, long * random(0.8, 1.15), wide, { belly: 0.55, bend: random(-22, 22) }).ring;
      });
    const parts = [
      ["patch", dyed[0], rays(0, 52, 4.4)],
      ["patch", dyed[1], rays(0.5, 32, 2.8)],
      ...bodyWith(
        dyed[0],
        blotAt([0, 0], 54, 54, 0.03),
        limbPart("blush", dyed[1], "44,-34,4 38,28,28 -30,48,4"),
        ["blush", dyed[2], [blotAt([-12, -12], 28)]],
      ),
    ];
    return { rests: "air", dyed, parts };
  });
}

function moon(at) {
  const dyed = ["#f5e2a0", "#d6b86c", "#fcf5d8"];
  paintThing(at, () => {
    const waist = random(36, 48);
    const limb = (wide, t) => [-wide * Math.sin(Math.PI * t) + 30 * Math.abs(2 * t - 1) ** 5, -96 * Math.sin(Math.PI * (0.5 - t) * 1.08)];
    const [outer, inner] = [96, waist].map(wide => traced(48, t => limb(wide, t)));
    const craters = several(9, k => blotAt(between(outer[9 + k * 4], inner[9 + k * 4], random(0.25, 0.75)), random(3, 8), undefined, 0.4));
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

function billowOf(left, right, base, high) {
  // A heap of cloud, whose top is the skyline of many round puffs.
  const puffs = several(16, k => {
    const t = (k + random(0.2, 0.8)) / 16;
    const reach = high * random(0.16, 0.3);
    return [lerp(left, right, t), base - (high - reach) * Math.sin(Math.PI * t) ** 1.3 * random(0.7, 1), reach];
  });
  const skyline = traced(110, t => {
    const x = lerp(left, right, t);
    const tops = puffs.map(([u, v, reach]) => (Math.abs(x - u) < reach ? v - Math.sqrt(reach ** 2 - (x - u) ** 2) : base));
    return [x, Math.min(...tops)];
  });
  return [...skyline, ...traced(24, t => [lerp(right + 8, left - 8, t), base + 16 * noise(left + 300 + t * 5) * Math.sin(Math.PI * t) ** 0.5])];
}

function cloud(at) {
  const dyed = ["#f4f5f8", "#b4c0dc", "#dce2ee"];
  paintThing(at, () => {
    const heap = (left, right, base, high, colour) =>
      bodyWith(colour, billowOf(left, right, base, high), ["blush", dyed[1], [billowOf(left + 20, right, base + 6, high * 0.3)]]);
    const parts = [...heap(-10, 128, -4, random(52, 66), dyed[2]), ...heap(-104, 76, 0, random(92, 108), dyed[0]), ...heap(-132, 6, 10, 48, dyed[0])];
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
