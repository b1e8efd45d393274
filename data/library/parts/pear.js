function pear({ x, y, angle, size, colour }) {
  const [deep, shadow] = [darker(colour, 0.55), "#2a2c52"];
  const [bend, neck] = [random(-0.2, 0.2), random(0.3, 0.37)];
  const foot = x - size * 0.35 * sin(angle);
  wet(blot(foot + size * 0.35, y + size * 0.87, size * 0.75, size * 0.17, 0.4), shadow, 130);
  const contact = out => blot(foot + out * 0.4, y + size * 0.89, out, out / 5);
  for (let i = 2; i < 9; i++) glaze(contact(size * i * 0.08), shadow, 26);
  place(x, y, angle);
  // A narrow neck swells into a heavy, slightly lumpy belly.
  const skin = (across, down) => {
    const girth = lerp(neck, 0.73, 1 / (1 + exp(-0.2 - down * 6.5))) * (1 - abs(down) ** 3) ** 0.5;
    const lumpy = across * girth * (0.9 + 0.2 * noise(across + size, down * 2 + 9));
    return [size * (lumpy + bend * sq(1 - down) / 4), size * down * 0.92];
  };
  const rim = trace(90, t => skin(t < 0.5 ? 1 : -1, -cos(t * 360)));
  const patch = (...where) => within(rim, blot(...where.map(v => v * size), 0.6));
  paint(rim, colour, 0.75, 135);
  // A riper hue goes under the blush, which would otherwise turn a green pear muddy.
  const turn = hue(colour) < 130 ? -hue(colour) * 0.65 - 8 : 35;
  const [ripe, blush] = [lighter(colour, 0.15, turn / 2), lighter(colour, 0.05, turn)];
  for (let i = 2; i < 8; i++) glaze(patch(0.3, 0.2, i * 0.07, i * 0.09), ripe, 40);
  for (let i = 3; i < 10; i++) glaze(patch(0.42, random(0.1, 0.4), i * 0.05, i * 0.06), blush, 18);
  for (let i = 0; i < 7; i++) {
    const turning = trace(20, t => skin(0.8 - i * 0.11 - noise(i, t * 4) * 0.3, -cos(t * 180)));
    glaze([...rim.slice(0, 46), ...turning.reverse()], deep, 18);
  }
  for (const i of [2, 2.4, 4, 7]) glaze(patch(-0.3, 0.2, i * 0.03, i * 0.055), "#fffdf2", 260 / i);
  taper(trace(7, t => skin(-0.45, -0.75 + t * 0.5)), "#fffdf2", size / 14, 110);
  const freckles = trace(70, () => skin(random(-0.8, 0.9), random(-0.6, 0.9)));
  for (const at of freckles) glaze(blot(...at, random(0.6, 1.5)), deep, 130);
  const stalk = t => [size * bend * (0.95 + 1.5 * t * t), -size * (0.87 + 0.36 * t)];
  paintLeaf(...stalk(0.45), random(55, 95) * (bend > 0 ? -1 : 1), size * 0.72, size * 0.19);
  taper(trace(8, stalk), "#63432a", size / 20, 245, 1.5);
  pop();
}

function pearHalf({ x, y, angle, size, colour }) {
  const [deep, shadow] = [darker(colour, 0.45), "#2a2c52"];
  const [bend, side] = [random(-0.15, 0.15), random([-1, 1])];
  for (let i = 2; i < 11; i++) {
    const middle = [x + size * (i * 0.03 - 0.35 * sin(angle)), y + size * 0.88];
    glaze(blot(...middle, size * i * 0.08, size * i * 0.017), shadow, 22);
  }
  place(x, y, angle);
  const outline = (out, bulge) => trace(90, t => {
    const down = -cos(t * 360);
    const girth = lerp(0.36, 0.72, 1 / (1 + exp(-0.2 - down * 6.5))) * (1 - abs(down) ** 3) ** 0.5;
    const across = girth * (t < 0.5 ? side * (1 + bulge) : -side) * (0.92 + 0.16 * noise(t * 6));
    return [size * (across * out + bend * sq(1 - down) / 4), size * down * 0.92 * out ** 0.6];
  });
  const stalk = t => [size * bend * (0.9 + t * t), -size * (0.85 + t * 0.38)];
  taper(trace(8, stalk), "#63432a", size / 20, 245, 1.5);
  // It is turned a little, so that a broad flank of skin shows beside the cut.
  paint(outline(1, 0.34), darker(colour, 0.1), 0.6, side * 120);
  paint(outline(0.93, -0.12), lighter(colour, 0.45), 0);
  for (let out = 0.9; out > 0.5; out -= 0.07) glaze(outline(out, -0.12), "#fff7dc", 70);
  wet(outline(0.86, -0.12), "#e3c582", 130, 0.4);
  const core = [-side * size * 0.03, size * 0.66];
  for (let i = 3; i < 8; i++) {
    glaze(blade(...core, 0, size * (0.4 + i * 0.06), size * i * 0.036, 0, 0.65), colour, 24);
  }
  taper(trace(10, t => [size * bend * sq(1 - t), size * (t * 1.1 - 0.85)]), deep, size / 30, 90);
  taper(trace(6, t => [core[0] * t, size * (0.91 - t * 0.35)]), "#63432a", size / 18, 170);
  for (const way of [-1, 1]) {
    const pip = [core[0] + way * size * 0.035, size * 0.2, 180 - way * 14, size * 0.27];
    paint(blade(...pip, size * 0.05, 0, 1.7), "#55290f", 0, 180);
  }
  pop();
}

function pearSprig({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [side, deep] = [random([-1, 1]), darker(colour, 0.55)];
  const twig = t => [side * size * (t * 1.7 - 1.05), size * (t * 0.3 - 1.2 + 0.3 * noise(t * 3))];
  for (const [t, lean] of [[0.12, 50], [0.25, 200], [0.55, 55], [0.8, 30], [0.98, 110]]) {
    paintLeaf(...twig(t), side * (lean + random(-16, 16)), size * random(0.55, 0.8), size * 0.2);
  }
  const bark = trace(14, t => [...twig(t), size * (0.09 - t * 0.06) * noise(t * 9)]);
  const edge = way => bark.map(([u, v, thick]) => [u, v + way * thick]);
  paint([...edge(1), ...edge(-1).reverse()], "#5e452e", 0);
  const skin = (across, down) => {
    const girth = lerp(0.31, 0.66, 1 / (1 + exp(-0.2 - down * 6.5))) * (1 - abs(down) ** 3) ** 0.5;
    const lumpy = across * girth * (0.9 + 0.2 * noise(across + size, down * 2 + 9));
    return [size * lumpy, size * (0.2 + down * 0.8)];
  };
  const rim = trace(90, t => skin(t < 0.5 ? 1 : -1, -cos(t * 360)));
  const patch = (...where) => within(rim, blot(...where.map(v => v * size), 0.6));
  paint(rim, colour, 0.75, 135);
  // The cheek that faces the sun ripens to a warmer hue.
  const blush = lighter(colour, 0.1, hue(colour) < 130 ? -hue(colour) * 0.55 - 8 : 35);
  for (let i = 3; i < 10; i++) glaze(patch(0.35, 0.45, i * 0.045, i * 0.055), blush, 22);
  for (let i = 0; i < 7; i++) {
    const turning = trace(20, t => skin(0.8 - i * 0.11 - noise(i, t * 4) * 0.3, -cos(t * 180)));
    glaze([...rim.slice(0, 46), ...turning.reverse()], deep, 18);
  }
  for (const i of [2, 2.4, 4, 7]) glaze(patch(-0.26, 0.4, i / 40, i / 22), "#fffdf2", 260 / i);
  const freckles = trace(60, () => skin(random(-0.8, 0.9), random(-0.6, 0.9)));
  for (const at of freckles) glaze(blot(...at, random(0.6, 1.5)), deep, 130);
  const stalk = t => [twig(0.56)[0] * sq(1 - t), lerp(twig(0.56)[1], -size * 0.56, t)];
  taper(trace(8, stalk), "#63432a", size / 22, 245, 1.2);
  paintLeaf(...twig(0.66), side * random(125, 145), size * 0.78, size * 0.22, 1);
  pop();
}
