function bird({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, facing, unit] = [darker(colour, 0.9), random([-1, 1]), size / 100];
  const [slope, cock] = [random(-40, 14), random(-8, 8)];
  const at = (u, v) => [u * facing * unit, v * unit];
  const plume = (u, v, lean, long, wide, belly = 1.1) =>
    blade(...at(u, v), facing * lean, long * unit, wide * unit, 0, belly);
  const bough = t => at(t * 115, 55 + slope * t / 2 - 16 * t * t + 3 * sin(t * 400));
  taper(trace(20, t => bough(t * 2 - 1)), "#94735a", 8 * unit, 230, 0.25);
  taper(trace(20, t => bough(t * 2 - 1).map(v => v + 1.5 * unit)), "#3f2c2c", 4 * unit, 170);
  [-0.92, 0.3, 0.55, 0.66, 0.8, 0.98].forEach((t, i) =>
    paintLeaf(...bough(t), facing * (random(15, 50) + i % 2 * 100), size * random(0.28, 0.48)));
  for (const u of [0, 13]) taper([at(u - 6, 30), at(u + 4, 58)], "#4a3434", 3 * unit, 240, 0.8);
  const tail = fan => plume(-28, 22, 230 + cock + fan, 92, 5.5, 1.5);
  for (const fan of [-5, 5, 0]) paint(tail(fan), darker(colour, fan ? 0.65 : 0.3), 0);
  // Cutting the corners off a rough outline, three times over, rounds it into a bird.
  const cut = shape => shape.flatMap((point, i) =>
    [0.75, 0.25].map(t => point.map((v, axis) => lerp(v, shape.at(i - 1)[axis], t))));
  const back = [[-54, 42], [-26, -12], [2, -44], [16, -70], [42, -71], [54, -54]];
  const body = cut(cut(cut([...back, [49, -38], [53, -8], [34, 27], [0, 38]].map(p => at(...p)))));
  paint(body, colour, 1, facing * -40);
  for (let i = 9; i < 44; i += 4) glaze(within(body, blot(...at(28, 24), i * unit)), "#fff6e6", 30);
  taper(body, dark, 1.2, 70, 0.5);
  for (let i = 0; i < 24; i++) glaze(plume(random(6, 42), random(-34, 12), 205, 11, 1.1), dark, 24);
  for (let i = 0; i < 5; i++) {
    paint(plume(14 - i * 3, -14 - i * 2, 230 + i, 92 - i * 8, 8), darker(colour, 0.9 - i / 7), 0);
  }
  for (let i = 0; i < 7; i++) glaze(plume(22, -24, 228, 26 + i * 4, 7 + i, 0.8), colour, 36);
  for (let i = 2; i < 7; i++) glaze(plume(49, -54, -96, i * 6, i * 1.2), dark, 45);
  for (const lean of [95, 97]) glaze(plume(47, -54, lean, 19, 3.2, 0.4), "#6e5648", 225);
  glaze(blot(...at(37, -55), 3.5 * unit, 3.5 * unit, 0.1), "#17141f", 255);
  glaze(blot(...at(38, -56), unit), "#ffffff", 255);
  pop();
}

function birdSinging({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, facing, unit] = [darker(colour, 0.9), random([-1, 1]), size / 100];
  const [slope, cock] = [random(-40, 14), random(-8, 8)];
  const at = (u, v) => [u * facing * unit, v * unit];
  const plume = (u, v, lean, long, wide, belly = 1.1) =>
    blade(...at(u, v), facing * lean, long * unit, wide * unit, 0, belly);
  const bough = t => at(t * 115, 55 + slope * t / 2 - 16 * t * t + 3 * sin(t * 400));
  taper(trace(20, t => bough(t * 2 - 1)), "#94735a", 8 * unit, 230, 0.25);
  taper(trace(20, t => bough(t * 2 - 1).map(v => v + 1.5 * unit)), "#3f2c2c", 4 * unit, 170);
  [-0.92, 0.3, 0.55, 0.66, 0.8, 0.98].forEach((t, i) =>
    paintLeaf(...bough(t), facing * (random(15, 50) + i % 2 * 100), size * random(0.28, 0.48)));
  for (const u of [0, 13]) taper([at(u - 6, 30), at(u + 4, 58)], "#4a3434", 3 * unit, 240, 0.8);
  const tail = fan => plume(-24, 26, 214 + cock + fan, 88, 5.5, 1.5);
  for (const fan of [-5, 5, 0]) paint(tail(fan), darker(colour, fan ? 0.65 : 0.3), 0);
  // Cutting the corners off a rough outline, three times over, rounds it into a bird.
  const cut = shape => shape.flatMap((point, i) =>
    [0.75, 0.25].map(t => point.map((v, axis) => lerp(v, shape.at(i - 1)[axis], t))));
  const back = [[-46, 44], [-24, -8], [-3, -42], [-2, -68], [20, -84], [41, -73]];
  const body = cut(cut(cut([...back, [43, -50], [54, -18], [36, 24], [0, 40]].map(p => at(...p)))));
  paint(body, colour, 1, facing * -40);
  for (let i = 9; i < 44; i += 4) glaze(within(body, blot(...at(28, 20), i * unit)), "#fff6e6", 30);
  taper(body, dark, 1.2, 70, 0.5);
  for (let i = 0; i < 24; i++) glaze(plume(random(6, 42), random(-34, 12), 205, 11, 1.1), dark, 24);
  for (let i = 0; i < 5; i++) {
    paint(plume(13 - i * 3, -14 - i * 2, 222 + i, 88 - i * 8, 8), darker(colour, 0.9 - i / 7), 0);
  }
  for (let i = 0; i < 7; i++) glaze(plume(21, -24, 220, 26 + i * 4, 7 + i, 0.8), colour, 36);
  for (let i = 2; i < 7; i++) glaze(plume(34, -73, -118, i * 6, i * 1.2), dark, 45);
  for (const lean of [36, 74]) glaze(plume(33, -71, lean, 20, 3.2, 0.4), "#6e5648", 225);
  glaze(blot(...at(22, -68), 3.5 * unit, 3.5 * unit, 0.1), "#17141f", 255);
  glaze(blot(...at(23, -69), unit), "#ffffff", 255);
  pop();
}

function birdPlump({ x, y, angle, size, colour }) {
  place(x, y, angle);
  const [dark, facing, unit] = [darker(colour, 0.9), random([-1, 1]), size / 100];
  const [slope, cock] = [random(-40, 14), random(-8, 8)];
  const at = (u, v) => [u * facing * unit, v * unit];
  const plume = (u, v, lean, long, wide, belly = 1.1) =>
    blade(...at(u, v), facing * lean, long * unit, wide * unit, 0, belly);
  const bough = t => at(t * 115, 55 + slope * t / 2 - 16 * t * t + 3 * sin(t * 400));
  taper(trace(20, t => bough(t * 2 - 1)), "#94735a", 8 * unit, 230, 0.25);
  taper(trace(20, t => bough(t * 2 - 1).map(v => v + 1.5 * unit)), "#3f2c2c", 4 * unit, 170);
  for (const t of [-0.8, 0.5, 0.7, 1]) paintLeaf(...bough(t), facing * random(20, 170), size * 0.4);
  const berry = t => blot(...bough(t).map(v => v + random(-4, 15) * unit), 5.5 * unit);
  for (let i = 0; i < 12; i++) paint(berry([-0.6, 0.4, 0.8][i % 3]), "#b81f30", 0);
  for (const u of [0, 13]) taper([at(u - 6, 30), at(u + 4, 58)], "#4a3434", 3 * unit, 240, 0.8);
  const tail = fan => plume(-40, 10, 314 + cock + fan, 76, 5.5, 1.5);
  for (const fan of [-5, 5, 0]) paint(tail(fan), darker(colour, fan ? 0.65 : 0.3), 0);
  // Cutting the corners off a rough outline, three times over, rounds it into a bird.
  const cut = shape => shape.flatMap((point, i) =>
    [0.75, 0.25].map(t => point.map((v, axis) => lerp(v, shape.at(i - 1)[axis], t))));
  const back = [[-60, -6], [-32, -24], [-12, -44], [4, -63], [38, -63], [52, -42]];
  const body = cut(cut(cut([...back, [60, -8], [44, 34], [0, 50], [-42, 26]].map(p => at(...p)))));
  paint(body, colour, 1, facing * -40);
  for (let i = 9; i < 44; i += 4) glaze(within(body, blot(...at(28, 28), i * unit)), "#fff6e6", 30);
  taper(body, dark, 1.2, 70, 0.5);
  for (let i = 0; i < 24; i++) glaze(plume(random(6, 42), random(-34, 12), 205, 11, 1.1), dark, 24);
  for (let i = 0; i < 5; i++) {
    paint(plume(16 - i * 3, -2 - i * 2, 252 + i, 78 - i * 8, 8), darker(colour, 0.9 - i / 7), 0);
  }
  for (let i = 0; i < 7; i++) glaze(plume(24, -12, 250, 26 + i * 4, 7 + i, 0.8), colour, 36);
  for (let i = 2; i < 7; i++) glaze(plume(49, -39, -88, i * 6, i * 1.2), dark, 45);
  for (const lean of [94, 97]) glaze(plume(47, -39, lean, 17, 3.2, 0.4), "#6e5648", 225);
  glaze(blot(...at(34, -41), 3.5 * unit, 3.5 * unit, 0.1), "#17141f", 255);
  glaze(blot(...at(35, -42), unit), "#ffffff", 255);
  pop();
}
