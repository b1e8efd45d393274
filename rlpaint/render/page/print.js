// The fill mask of a print, which has `times` the pixels of its painting each way. denser.js asks for this.
//
// p5.brush darkens paint within three pixels of any step in the mask, and a step of one thin coat counts in full.
// With smaller pixels that rim shrinks to a line round every coat, and the print comes out paler and mottled.
// So rims are found at the painting's own size. Steps that its pixels would blend are blended too.

const BLENDED = 8; // of 255: the most that a pixel moves towards its neighbours, so that real edges stay sharp

/** A rectangle of a mask, with each square of `times` pixels as one. */
function reduced({ alpha, stride }, left, top, columns, rows, times) {
  const small = new Raster(columns, rows);
  const sums = new Uint32Array(columns);
  for (let row = 0; row < rows; row++) {
    sums.fill(0);
    for (let y = (top + row) * times; y < (top + row + 1) * times; y++) {
      for (let column = 0, at = y * stride + left * times; column < columns; column++) {
        for (let x = 0; x < times; x++) sums[column] += alpha[at++];
      }
    }
    small.paintRow(row, 0, columns, 0); // which marks the row as one that has paint
    small.alpha.set(sums.map((sum) => sum / times ** 2 + 0.5), row * small.stride);
  }
  return small;
}

/** The painting's pixels that lie round a stretch of the print's, as the first and their count. Both are even. */
function stretchRound(from, length, most, times) {
  const first = Math.max(Math.floor(from / times) - 4, 0) & ~1;
  return [first, Math.min((Math.ceil((from + length) / times) + 5) & ~1, Math.floor(most / times)) - first];
}

let printed = new Uint8Array(0); // kept between blends, as a print has little memory to spare

/** What `texels` gives, for a print. */
function printTexels(raster, left, top, width, height, times) {
  raster.applyErasures();
  const [firstColumn, columns] = stretchRound(left, width, raster.width, times);
  const [firstRow, rows] = stretchRound(top, height, raster.height, times);
  const coarse = texels(reduced(raster, firstColumn, firstRow, columns, rows, times), 0, 0, columns, rows);
  const place = (pixel, first, count) => Math.max(Math.min((pixel + 0.5) / times - 0.5 - first, count - 1.001), 0);
  const places = Float32Array.from({ length: width }, (_, x) => place(left + x, firstColumn, columns));
  if (printed.length < 4 * width * height) printed = new Uint8Array(4 * raster.width * raster.height);
  const [pixels, row] = [printed.subarray(0, 4 * width * height).fill(0), new Float32Array(4 * columns)];
  for (let y = 0; y < height; y++) {
    const v = place(top + y, firstRow, rows), down = v - (v | 0);
    const above = (v | 0) * row.length, below = above + row.length;
    for (let i = 0; i < row.length; i++) row[i] = coarse[above + i] * (1 - down) + coarse[below + i] * down;
    for (let x = 0, from = (top + y) * raster.stride + left, to = 4 * y * width; x < width; x++, to += 4) {
      const alpha = raster.alpha[from + x];
      if (!alpha) continue;
      const at = 4 * (places[x] | 0), across = places[x] - at / 4;
      const blended = row[at + 3] + across * (row[at + 7] - row[at + 3]);
      pixels[to] = row[at] + across * (row[at + 4] - row[at]) + 0.5;
      pixels[to + 3] = alpha + Math.max(-BLENDED, Math.min(blended - alpha, BLENDED)) + 0.5;
    }
  }
  return pixels;
}
