// A pigment is [hue, saturation, lightness], with the last two from 0 to 100.

function pigmentOf(colour) {
  const parsed = color(colour);
  return [hue(parsed) || 0, saturation(parsed) || 0, lightness(parsed)];
}

function chromaOf([, s, l]) {
  return (s * Math.min(l, 100 - l)) / 50;
}

function yellownessOf(pigment) {
  return pigment[0] > 18 && pigment[0] < 75 ? ramp(chromaOf(pigment), 20, 55) : 0;
}

function hueToward(from, to, most) {
  return from + constrain(((((to - from) % 360) + 540) % 360) - 180, -most, most);
}

function deeper([h, s, l], amount) {
  // More pigment. Warm colours lean to crimson and cool ones to indigo, as grey would muddy them.
  if (hand.colours === "ink" && s < 12) return [h, s, l * (1 - 1.1 * Math.min(amount, 0.8))];
  if (chromaOf([h, s, l]) < 9) return [228, 10 + l / 7, l * (1 - 0.6 * amount)];
  const lean = hueToward(h, h < 58 || h > 290 ? 350 : 235, (h < 30 || h > 170 ? 18 : h < 58 ? 28 : 42) * amount);
  const richest = Math.min(82 - 12 * amount, 18 + 1.3 * chromaOf([h, s, l])); // or cream would deepen to orange
  return [lean, Math.min(s + 14 * amount, richest), l * (1 - 0.6 * amount)];
}

function brighter([h, s, l], amount) {
  // The same paint in sunlight.
  const lean = hueToward(h, h > 185 && h < 255 ? 170 : h >= 255 && h < 320 ? 330 : 54, 34 * amount);
  return [lean, chromaOf([h, s, l]) < 9 ? s : lerp(s, 85, amount * 0.5), lerp(l, 88, amount * 0.55)];
}

function harmonised([h, s, l]) {
  // What `hand.colours` makes of a natural colour.
  // A screen's colours are purer than paint, and its greens most of all.
  const tamed = Math.min(s, h > 60 && h < 165 ? 30 + s * 0.28 : 55 + s * 0.33);
  switch (hand.colours) {
    case "natural":
      return [h, tamed, l];
    case "muted":
      return [hueToward(h, 35, 3), tamed * 0.82, lerp(l, 45, 0.1)];
    case "sunlit":
      if (chromaOf([h, s, l]) < 9) return l > 91 ? [42, 45, l] : [232, 18, l];
      return [hueToward(h, l > 60 ? 45 : 270, 5), lerp(tamed, 90, 0.16), lerp(l, 60, 0.14)];
    case "ink":
      return [220, 6, 94 * ramp(l + chromaOf([h, s, l]) / (h < 70 || h > 290 ? 3 : 9), 0, 100) + 4];
    default:
      return [h, s, l];
  }
}

function redyed([h, s, l], main, asked) {
  // A shade of a thing's main colour becomes the same shade of the colour that was asked for.
  const turn = chromaOf(main) < 14 ? 0 : hueToward(main[0], h, 20) - main[0];
  const room = l > main[2] ? Math.min(1, (100 - asked[2]) / (101 - main[2])) : Math.min(1, asked[2] / 55);
  return [(asked[0] + turn / 2 + 360) % 360, asked[1], constrain(asked[2] + 0.8 * room * (l - main[2]), 5, 98)];
}

function paintOf([h, s, l]) {
  const channel = n => {
    const k = (n + (h + 360) / 30) % 12;
    return Math.round(2.55 * (l - (chromaOf([h, s, l]) / 2) * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
  };
  return color(channel(0), channel(8), channel(4));
}

function paperPigment() {
  return pigmentOf(palette.paper ?? "#faf7ef");
}

function barePaper() {
  // The colour that a thing is painted on. On dark paper it gets a pale ground of its own.
  const paper = paperPigment();
  return paper[2] > 86 ? paper : [45, 40, 95];
}

function shadePigment() {
  return harmonised(pigmentOf(palette.shade ?? "#66608c"));
}

function inkPigment() {
  return pigmentOf(palette.ink ?? "#26222b");
}
