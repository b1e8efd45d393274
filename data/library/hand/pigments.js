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

function paintBoxAt(hue) {
  // A screen's hue, then the hue and the greatest saturation of the nearest real paint.
  // Last are the hues that a painter drops into that paint's lights and into its shade.
  const box = [
    [0, 2, 70, 28, -18], // scarlet
    [25, 25, 70, 43, 10], // burnt sienna and orange
    [45, 45, 80, 52, 28], // gamboge
    [60, 55, 76, 55, 52], // lemon
    [68, 67, 48, 50, 115], // green gold
    [85, 80, 44, 50, 150], // sap green
    [125, 108, 32, 53, 185], // Hooker's green
    [165, 165, 36, 80, 208], // viridian
    [195, 201, 50, 174, 232], // cerulean
    [220, 218, 54, 192, 252], // ultramarine
    [270, 266, 38, 328, 228], // violet
    [325, 334, 54, 378, 285], // rose madder
    [360, 362, 70, 388, 342],
  ];
  const wrapped = ((hue % 360) + 360) % 360;
  const next = box.findIndex(row => row[0] > wrapped);
  const [from, to] = [box[next - 1], box[next]];
  const [, own, purest, sunny, shady] = from.map((value, k) => lerp(value, to[k], norm(wrapped, from[0], to[0])));
  return { own: own % 360, purest, sunny: sunny % 360, shady: (shady + 360) % 360 };
}

function harmonised([h, s, l]) {
  // What `hand.colours` makes of a natural colour.
  const isGrey = chromaOf([h, s, l]) < 7;
  // A screen's bright colours are purer than paint, and its browns are duller than a painter's earths.
  const isDullBrown = h > 8 && h < 40 && s > 14 && s < 34 && l < 70;
  const { own, purest } = paintBoxAt(isDullBrown ? lerp(h, 30, 0.6) : h);
  const tamed = isDullBrown ? lerp(s, 42, 0.6) : Math.min(s, purest + (s - purest) * 0.2);
  switch (hand.colours) {
    case "natural":
      return isGrey ? [224, 11, l] : [own, tamed, l];
    case "muted":
      return isGrey ? [32, 7, l] : [hueToward(own, 35, 4), tamed * 0.8, lerp(l, 48, 0.1)];
    case "sunlit":
      if (isGrey) return l > 91 ? [42, 45, l] : [232, 20, l];
      return [hueToward(own, l > 60 ? 45 : 270, 4), Math.min(tamed * 1.18, 92), lerp(l, 60, 0.14)];
    case "ink":
      return [40, 4, 84 * ramp(l + chromaOf([h, s, l]) / (h < 70 || h > 290 ? 3 : 9), 5, 100) + 14];
    default:
      return [h, s, l];
  }
}

function neighboursOf(pigment) {
  // The two paints that mingle with a colour: one in its lights, and one in its shade.
  // A grey is a mixture, which parts into an earth and a blue.
  const [h, s, l] = pigment;
  if (hand.colours === "ink") return { sunny: pigment, shady: [220, 8, 12] };
  if (chromaOf(pigment) < 12) return { sunny: [30, 26 + 0.45 * l, Math.min(l + 12, 64)], shady: [228, 25, 12 + 0.3 * l] };
  const { sunny, shady } = paintBoxAt(h);
  const isEarth = h > 8 && h < 50 && l < 62 && s < 56; // a yellow would turn it green
  const brightest = sunny < 70 ? Math.min(s + 18, 80) : 44;
  return {
    sunny: isEarth ? [Math.min(sunny, 34), 66, 52] : [sunny, brightest, lerp(l, 62, 0.5)],
    shady: [shady, isEarth ? 30 : Math.min(s, 14 + chromaOf(pigment) * 0.85), 9 + 0.36 * l],
  };
}

function channelsOf([h, s, l]) {
  // Red, green and blue, from 0 to 1.
  return [0, 8, 4].map(n => {
    const k = (n + (h + 360) / 30) % 12;
    return (l - (chromaOf([h, s, l]) / 2) * Math.max(-1, Math.min(k - 3, 9 - k, 1))) / 100;
  });
}

function concentrated(pigment, times) {
  // The channels of a paint with more or less water in it. Paints mix by Kubelka and Munk's law.
  return channelsOf(pigment).map(channel => {
    const reflected = Math.max(channel ** 2.2, 0.012);
    const absorbed = (times * (1 - reflected) ** 2) / (2 * reflected);
    return (1 + absorbed - Math.sqrt(absorbed * (absorbed + 2))) ** (1 / 2.2);
  });
}

function fromTheTube(pigment) {
  // The strong paint of which a colour is a wash.
  const times = 4 + 26 * ramp(pigment[2], 60, 92);
  return pigmentOf(color(...concentrated(pigment, times).map(channel => 255 * channel)));
}

function stainOf(pigment) {
  // p5.brush's bright paints stain at a touch and its dark ones are slow to cover, so coats allow for that.
  return 1 + chromaOf(pigment) / 170 - 0.2 * ramp(pigment[2], 45, 15);
}

function tintsOf(pigment) {
  // The channels that a paint shows on paper, at each of 33 densities from none to the whole colour.
  const [red, green, blue] = channelsOf(pigment).map(channel => channel ** 2.2);
  const luminance = 0.21 * red + 0.72 * green + 0.07 * blue;
  return traced(32, density => {
    const opacity = density ** stainOf(pigment);
    const weight = opacity ** 2 * luminance;
    return concentrated(pigment, weight / (weight + 0.92 * (1 - opacity) ** 2));
  });
}

function nearestTint(tints, pigment) {
  // The density at which a paint is most like a colour, and how far off it is then.
  const [r, g, b] = channelsOf(pigment);
  const errors = tints.map(([red, green, blue]) => Math.hypot(red - r, green - g, (blue - b) * 0.7));
  const error = Math.min(...errors);
  return { density: errors.indexOf(error) / 32, error };
}

function redyed([h, s, l], main, asked) {
  // A shade of a thing's main colour becomes the same shade of the colour that was asked for.
  const turn = chromaOf(main) < 14 ? 0 : hueToward(main[0], h, 20) - main[0];
  const room = l > main[2] ? Math.min(1, (100 - asked[2]) / (101 - main[2])) : Math.min(1, asked[2] / 55);
  return [(asked[0] + turn / 2 + 360) % 360, asked[1], constrain(asked[2] + 0.8 * room * (l - main[2]), 5, 98)];
}

function paintOf(pigment) {
  return color(...channelsOf(pigment).map(channel => Math.round(255 * channel)));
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
  return pigmentOf(palette.ink ?? "#262322");
}
