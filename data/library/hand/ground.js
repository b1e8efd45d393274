// What a thing stands on, floats on or swims in, and its shadow.

function footOf(sheet) {
  // The stretch of ground that the lowest part of a thing stands on.
  const [left, top, right, bottom] = sheet.box;
  const low = [];
  for (let y = bottom - (bottom - top) * 0.2; y < bottom; y += 2) {
    for (let x = left; x < right; x += 2) if (fieldAt(sheet, sheet.silhouette, [x, y]) > 0.5) low.push([x, y]);
  }
  const [from, , to] = low.length ? boundsOf([low]) : sheet.box;
  return { x: (from + to) / 2, y: bottom, half: Math.max((to - from) / 2, (right - left) * 0.22) };
}

function paintGround(sheet, rests, main) {
  if (!["shadow", "wash", "grass", "table"].includes(hand.ground) || rests === "air") return;
  if (rests === "underwater") return paintCurrents(sheet);
  const { x, y, half } = footOf(sheet);
  const deep = 4 + sheet.size * 0.028 + half * 0.08;
  const rough = mediumOf().uneven ? 0.5 : 0;
  const spread = Math.min(half * 0.95 + sheet.size * 0.17, width * 0.42);
  const patch = (pigment, strength) =>
    paintPuddle([blotAt([x, y - deep * 0.1], spread, deep * 1.9, rough)], pigment, strength, {
      level: true,
      cell: 1.9,
      fades: 0.85,
    });
  if (rests === "water") {
    patch(harmonised(pigmentOf(palette.water ?? "#4f97bf")), 0.75);
    const ripples = several(7, k =>
      flickAt([x + random(-0.2, 0.2) * half, y + deep * k * 0.3], 90, half * (1.7 - k * 0.2), deep * 0.16),
    );
    return layRings(ripples, deeper(main, 0.3), 0.42);
  }
  const grassy = hand.ground === "grass" || (hand.ground === "wash" && rests === "soil");
  const green = harmonised(pigmentOf(palette.leaf ?? "#7aa648"));
  if (grassy) patch(green, 0.55);
  else if (hand.ground === "wash") patch(harmonised(pigmentOf(palette.ground ?? "#d2ac72")), 0.55);
  const [h, s, l] = shadePigment();
  const shade = [h, s, Math.min(l, paperPigment()[2] * 0.55)]; // darker than even a dark paper
  const options = { level: true, cell: 1.5, second: false, fades: 0.25 };
  paintPuddle([blotAt([x + half * 0.16, y - deep * 0.3], half * 1.02 + 4, deep, rough)], shade, 0.55, options);
  if (rough)
    layRings([flickAt([x + half * 0.05, y - deep * 0.12], 90, half * 1.6, deep * 0.4)], deeper(shade, 0.4), 0.3);
  if (grassy) paintGrass(x, y, half * 1.1 + sheet.size * 0.1, sheet.size, green);
}

function paintGrass(x, y, half, size, green) {
  for (const tint of [brighter(green, 0.2), deeper(green, 0.5)]) {
    const blades = several(3 + half / 22, () => {
      const root = [x + random(-half, half), y + size * random(-0.015, 0.05)];
      return several(random(2, 5), k => {
        const lean = random(-32, 32);
        return bandAlong(
          arcFrom([root[0] + k, root[1]], lean, size * random(0.04, 0.12), lean * 1.4, 5),
          t => (0.6 + size / 170) * (1 - t),
        );
      });
    });
    layRings(blades.flat(), tint, 0.7);
  }
}

function paintCurrents({ box: [left, top, right, bottom], size }) {
  // Ripples and rising bubbles, round something that swims.
  const blue = harmonised(pigmentOf(palette.water ?? "#4f97bf"));
  const ripples = several(7, () =>
    flickAt([random(left, right), random(top, bottom + size * 0.08)], 90, size * random(0.2, 0.45), size / 70, 25),
  );
  const bubbles = several(6, () => {
    const ring = blotAt([random(left, right), top + size * random(-0.06, 0.2)], size * random(0.008, 0.024));
    return bandAlong([...ring, ring[0]], t => (0.5 + size / 250) * (0.4 + t));
  });
  layRings([...ripples, ...bubbles], blue, 0.5);
}
