function $name({ x, y, angle, size, colour }) {
  place(x, y, angle);
  scale(size / $reach);
  translate($left, $up);
  angleMode(RADIANS);
  ${name}Sketch(dipped(brush, "$main", colour));
  pop();
  prepare();
}

function dipped(real, own, colour) {
  // A brush that paints shades of `colour` where it is asked for shades of `own`.
  const swap = (...given) => {
    const asked = color(...given.flat());
    push();
    colorMode(RGB);
    const [light, level] = [lightness(asked), lightness(own)];
    const turn = abs((hue(asked) - hue(own) + 540) % 360 - 180);
    const isOwn = turn < 25 && saturation(asked) * min(light, 100 - light) > 750;
    const shade = light > level ? lighter(colour, norm(light, level, 100)) : darker(colour, 1 - light / level);
    pop();
    return isOwn ? shade : asked;
  };
  const paints = method => (...given) => {
    const count = given.length > 2 ? 3 : 1;
    return method(swap(...given.slice(0, count)), ...given.slice(count));
  };
  const draws = method => (tool, ink, ...rest) => method(tool, ink && swap(ink), ...rest);
  const [fill, wash, stroke] = [real.fill, real.wash, real.stroke].map(paints);
  const [set, hatchStyle, mass] = [real.set, real.hatchStyle, real.mass].map(draws);
  return { ...real, fill, wash, stroke, set, hatchStyle, mass };
}

function ${name}Sketch(brush) {
  // The canvas, the paper and the dice belong to the whole picture.
  const [createCanvas, background, noLoop, randomSeed, noiseSeed] = Array(5).fill(() => {});
  const [width, height] = [$width, $height];
$sketch
}
