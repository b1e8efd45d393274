// A lemon and a pear.

function lemon(at) {
  const dyed = ["#f7d433", "#e8ab20", "#fdf3b8", "#c9941c"];
  paintThing(at, () => {
    const girth = random(60, 68);
    const skin = rounded([
      [-90, -7], [-78, -18], [-62, -girth * 0.8], [0, -girth * 1.1], [62, -girth * 0.78], [80, -15], [97, -8], [97, 8],
      [80, 18], [60, girth * 0.82], [0, girth * 1.08], [-62, girth * 0.8], [-78, 16], [-92, 7],
    ]);
    const pores = several(46, () => onward([6, 8], random(60, 250), random(18, 52)));
    const greens = ["#4f8a46", "#2c5a38"];
    const parts = [
      ...leafParts([-100, -10], random(-5, 10), 88, 21, { bend: 55 }, greens),
      stemPart(arcFrom([-86, 0], -70, 24, 40), 7, 5, "#6e6a34"),
      ["body", dyed[0], [skin]],
      ["blush", dyed[1], [blotAt([22, 36], 52, 22)]],
      ["blush", dyed[2], [blotAt([-16, -30], 30, 14, 0.4)]],
      ["vein", dyed[3], [...pores.map(pore => [pore, onward(pore, 70, 3)]), arcFrom([80, -12], 195, 26, -30)]],
      ...leafParts([-98, -10], random(30, 40), 100, 19, { bend: 40 }),
    ];
    return { rests: "ground", dyed, parts: moved(parts, [0, 0], random(0, 12)) };
  });
}

function pear(at) {
  const dyed = ["#c4c844", "#93a83a", "#f2efae"];
  paintThing(at, () => {
    const [neck, hip] = [random(-12, 12), random(66, 74)];
    const skin = rounded([
      [neck, -88], [neck + 22, -90], [neck * 0.7 + 33, -52], [40, -22], [hip, 14], [hip + 3, 62], [36, 92], [2, 86],
      [-32, 93], [-hip - 2, 66], [-hip + 2, 16], [-37, -20], [neck * 0.7 - 31, -54], [neck - 20, -92],
    ]);
    const stalk = arcFrom([neck, -82], neck - 6, 44, 42);
    const freckles = several(40, () => onward([4, 36], random(360), 52 * Math.sqrt(random())));
    const parts = [
      ...leafParts(pointAlong(stalk, 0.55), random(-85, -60), 78, 21, { bend: -45, teeth: 12, bite: 0.06 }),
      ["body", dyed[0], [skin]],
      ["blush", dyed[1], [blotAt([-22, 70], 42, 18), blotAt([neck, -72], 20, 16)]],
      ["blush", "#e6b440", [blotAt([26, 26], 44, 58, 0.3)]],
      ["blush", "#dc7440", [blotAt([54, 38], 30, 46, 0.3)]],
      ["blush", dyed[2], [blotAt([-30, 16], 15, 21, 0.4), blotAt([neck * 0.7 - 12, -52], 7, 17)]],
      ["vein", "#86642c", freckles.map(freckle => [freckle, onward(freckle, 20, 3)])],
      stemPart(stalk, 5, 8, "#6a4a30"),
    ];
    return { rests: "ground", dyed, parts };
  });
}
