function butterfly({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, glow] = [darker(colour, 0.95), lighter(colour, 0.3, hue(colour) < 68 ? 10 : -22)];
  const [border, narrow, pearl] = [random(0.38, 0.48), random([-1, 1]), "#fff6e4"];
  const [vein, dot] = [darker(colour, 0.85), () => size * random(0.009, 0.026)];
  // The hind wings go down first. One side is turned a little away, and so is narrower.
  for (const [from, sweep, long, drop] of [[90, 76, 0.84, 0], [random(40, 52), 54, 1.28, 0.38]]) {
    for (const side of [-1, 1]) {
      const at = (u, out) => {
        const reach = size * long * out * (1 - drop * u ** 0.9) * (1 - 0.24 * abs(2 * u - 1) ** 4);
        const heading = from + sweep * u - 60 * drop * (1 - out) * (1 - u);
        return [side * (side === narrow ? 0.84 : 1) * reach * sin(heading), -reach * cos(heading)];
      };
      const arc = (out, wave) => trace(42, u => at(u, out(u) + wave * abs(sin(u * 1260))));
      const wing = out => [...trace(6, t => at(0, t * out * 0.9)), ...arc(() => out, 0.025)];
      paint(wing(1), colour, drop ? 1 : 0, side * 120);
      for (let i = 2; i < 7; i++) glaze(blot(...at(0.55, 0.6), size * i / 26), glow, 34);
      for (let i = 2; i < 8; i++) glaze(wing(i * 0.06), darker(colour, 0.6), 26);
      // A dusky margin, deepest at the tip, seeps unevenly into the wing.
      for (let i = 0; i < 7; i++) {
        const seep = u => lerp(border + 0.45 * noise(u * 5, i + side + 9) + u * 0.14, 1, i / 11);
        glaze([...arc(() => 1, 0.025), ...arc(seep, 0.02).reverse()], dark, 28 + i * 9);
      }
      for (let i = 0; i < 8; i++) taper(trace(8, t => at(i / 7, 1 - t)), vein, size / 60, 130, 0.2);
      for (let u = 0.07; u < 1; u += 0.14) glaze(blot(...at(u, 0.94), dot()), pearl, 215);
    }
  }
  for (const v of [0.8, 0.4]) glaze(blade(0, -size / 4, 180, size * v, size / 19), dark, 205);
  const feeler = lightness(palette.paper) < 40 ? glow : dark;
  for (const curl of [-random(0.14, 0.26), random(0.14, 0.26)]) {
    taper(trace(8, t => [size * curl * t * t, -size * (0.18 + 0.44 * t)]), feeler, 1.3, 230, 2);
  }
  pop();
}

function butterflySwallowtail({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, pale, narrow] = [darker(colour, 0.95), lighter(colour, 0.6), random([-1, 1])];
  const [vein, feeler] = [darker(colour, 0.85), lightness(palette.paper) < 40 ? pale : dark];
  for (const [from, sweep, long, drop] of [[94, 76, 0.66, -0.3], [random(46, 56), 52, 1.3, 0.48]]) {
    for (const side of [-1, 1]) {
      // The scalloped hind wing is drawn out into a tail.
      const at = (u, out) => {
        const reach = size * long * out * (1 - drop * u ** 0.8) * (1 - 0.18 * abs(2 * u - 1) ** 6);
        const heading = from + sweep * u - 55 * max(drop, 0) * (1 - out) * (1 - u);
        return [side * (side === narrow ? 0.86 : 1) * reach * sin(heading), -reach * cos(heading)];
      };
      const arc = out => trace(48, u => at(u, out(u) - (0.03 - drop / 30) * abs(sin(u * 1080))));
      const wing = out => [...trace(6, t => at(0, t * out * 0.9)), ...arc(() => out)];
      const tail = trace(10, t => at(0.67 + 0.03 * t * t, 0.9 + t * 0.6));
      if (drop < 0) taper(tail, feeler, size / 13, 225, 0.25);
      paint(wing(1), lighter(colour, 0, drop * 12), drop > 0 ? 1 : 0, side * 120);
      for (let i = 2; i < 8; i++) glaze(wing(i * 0.05), darker(colour, 0.6), 30);
      const seep = i => arc(u => lerp(0.56 + 0.4 * noise(u * 5, i + side + 9), 1, i / 12));
      for (let i = 0; i < 7; i++) glaze([...arc(() => 1), ...seep(i).reverse()], dark, 30 + i * 9);
      for (let i = 0; i < 7; i++) taper(trace(8, t => at(i / 6, 1 - t)), vein, size / 100, 110);
      for (let u = 0.09; u < 1; u += 1 / 6) glaze(blot(...at(u, 0.89), size / 50), pale, 210);
      // Tiger stripes hang from the leading edge.
      for (let out = 0.3; drop > 0 && out < 0.7; out += random(0.12, 0.17)) {
        taper(trace(8, t => at(0.03 + t * (1.1 - out), out + t * 0.05)), vein, size / 14, 170);
      }
      if (drop < 0) glaze(blot(...at(0.86, 0.76), size / 26, size / 20, 0.6), "#ef8a3a", 220);
    }
  }
  for (const v of [0.8, 0.4]) glaze(blade(0, -size / 4, 180, size * v, size / 19), dark, 205);
  for (const curl of [-random(0.16, 0.3), random(0.16, 0.3)]) {
    taper(trace(8, t => [size * curl * t * t, -size * (0.18 + 0.42 * t)]), feeler, 1.4, 230, 1.6);
  }
  pop();
}

function butterflySide({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, vein, facing] = [darker(colour, 0.95), darker(colour, 0.85), random([-1, 1])];
  const feeler = lightness(palette.paper) < 40 ? lighter(colour, 0.4) : dark;
  const spot = (u, v) => [facing * size * (u + 0.25), size * (v + 0.5)];
  // The far wing shows in shadow, ahead of the near pair that is raised over the back.
  for (const [from, long, drop] of [[18, 1.4, 0.36], [random(-12, -4), 1.6, 0.4], [-48, 1.02, 0]]) {
    const at = (u, out) => {
      const reach = long * out * (1 - drop * u) * (1 - 0.24 * abs(2 * u - 1) ** 4);
      const heading = from - (62 - drop * 25) * u + 55 * drop * (1 - out) * (1 - u);
      return spot(reach * sin(heading), -reach * cos(heading));
    };
    const arc = (out, wave) => trace(42, u => at(u, out(u) + wave * abs(sin(u * 1260))));
    const wing = out => [...trace(6, t => at(0, t * out * 0.9)), ...arc(() => out, 0.02)];
    const tint = from > 10 ? darker(colour, 0.35) : lighter(colour, 0, random(-8, 8));
    paint(wing(1), tint, from > 10 ? 0 : 1, facing * 150);
    for (let i = 2; i < 8; i++) glaze(wing(i * 0.06), darker(colour, 0.6), 24);
    for (let i = 0; i < 7; i++) {
      const seep = u => lerp(0.5 + 0.42 * noise(u * 5, i + long) + u * 0.1, 1, i / 11);
      glaze([...arc(() => 1, 0.02), ...arc(seep, 0.02).reverse()], dark, 28 + i * 9);
    }
    for (let i = 0; i < 8; i++) taper(trace(8, t => at(i / 7, 1 - t)), vein, size / 55, 130, 0.2);
    const dots = trace(6, t => blot(...at(0.07 + t * 0.86, 0.95), size * random(0.01, 0.028)));
    for (const dot of dots) glaze(dot, "#fff6e4", 215);
  }
  const body = long => blade(...spot(0.21, -0.08), facing * -111, size * long, size * 0.055);
  for (const long of [0.8, 0.36, 0.13]) glaze(body(long), dark, 205);
  for (const u of [-0.06, 0.04, 0.14]) {
    taper([spot(u / 2, 0), spot(u + 0.03, 0.11), spot(u * 1.5 - 0.06, 0.21)], feeler, 2, 220, 0.5);
  }
  for (const curl of [random(0.3, 0.36), random(0.45, 0.52)]) {
    taper(trace(8, t => spot(0.16 + curl * t ** 1.5, (curl - 0.9) * t - 0.1)), feeler, 1.4, 230, 2);
  }
  pop();
}
