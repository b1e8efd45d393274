function wash({ x, y, angle, size, colour }) {
  place(x, y, angle);
  // A broad puddle, and a smaller one of a neighbouring hue that runs into it.
  wet(blot(-size * 0.15, 0, size, size * 0.95, 0.45), colour, 230, 1.5);
  const puddle = blot(size * 0.5, size * random(-0.5, 0.5), size * 0.68, size * 0.6, 0.55);
  wet(puddle, lighter(colour, 0.05, hue(colour) < 90 ? -20 : random([-22, 22])), 190, 2);
  // A looser hand flicks more drops off the brush.
  for (let i = 0; i < hand.bleed * 110; i++) {
    const [heading, reach] = [random(360), size * random(0.7, 1.35)];
    const drop = blot(reach * cos(heading), reach * sin(heading), 1 + 4 * random() ** 4);
    glaze(drop, colour, random(90, 195));
  }
  pop();
}
