// An alpha-only rasteriser for p5.brush's fill mask. One brush fill is 90 faint polygons and about
// 3,000 faint erasing circles, and Chromium's 2D canvas spends most of a sketch's time on them.
// The layers are so faint (5/255 is typical) that 8-bit rounding shapes the picture, so the
// arithmetic here rounds as Chromium's does.

const LINES = 4; // scanlines per row of pixels
const FULL = 256 * LINES; // the coverage of a whole pixel

/** A list of edges, as x0, y0, x1, y1 with y in whole scanlines. Closed outlines are added to it. */
class Edges {
  values = new Float64Array(4096);
  length = 0;

  addOutline(points, count, { a, b, c, d, e, f }) {
    if (this.length + 2 * count > this.values.length) this.values = grown(this.values, this.length + 2 * count);
    const values = this.values;
    let n = this.length;
    let x0 = a * points[count - 2] + c * points[count - 1] + e;
    let y0 = Math.floor((b * points[count - 2] + d * points[count - 1] + f) * LINES + 0.5);
    for (let i = 0; i < count; i += 2) {
      const x1 = a * points[i] + c * points[i + 1] + e;
      const y1 = Math.floor((b * points[i] + d * points[i + 1] + f) * LINES + 0.5);
      if (y0 !== y1) {
        values[n++] = x0;
        values[n++] = y0;
        values[n++] = x1;
        values[n++] = y1;
      }
      x0 = x1;
      y0 = y1;
    }
    this.length = n;
  }
}

function grown(array, length) {
  const larger = new array.constructor(2 * length);
  larger.set(array);
  return larger;
}

class Raster {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.stride = (width + 8) & ~3;
    this.alpha = new Uint8Array(this.stride * height);
    this.words = new Int32Array(this.alpha.buffer);
    this.ends = new Int32Array(height * LINES + 2);
    this.crossings = new Int32Array(1 << 15);
    this.steps = new Int32Array(this.stride); // changes of coverage along one row
    this.erasures = new Int32Array(this.stride * height); // the same for circles, for every row
    this.starts = new Int32Array(height); // of the paint in each row
    this.stops = new Int32Array(height);
    this.eraser = 0; // the alpha of the circles that wait in `erasures`
    this.faded = new Uint8Array(0);
    this.fadedBy = 0;
    this.top = this.bottom = this.left = this.right = 0;
    this.clear();
  }

  clear() {
    this.applyErasures();
    this.alpha.fill(0, this.top * this.stride, this.bottom * this.stride);
    this.starts.fill(this.width);
    this.stops.fill(0);
    // The box that holds all paint.
    this.left = this.width;
    this.top = this.height;
    this.right = this.bottom = 0;
  }

  /** Paint the inside of the edges, by the non-zero rule. */
  fill(edges, opacity) {
    this.applyErasures();
    this.findCrossings(edges.values, edges.length);
    const { ends, crossings, steps } = this;
    for (let y = 0; y < this.height; y++) {
      if (ends[y * LINES] === ends[(y + 1) * LINES]) continue;
      let left = this.width;
      let right = 0;
      for (let line = y * LINES; line < (y + 1) * LINES; line++) {
        const from = ends[line];
        const to = ends[line + 1];
        if (from === to) continue;
        sortRange(crossings, from, to);
        let winding = 0;
        for (let i = from; i < to; i++) {
          const crossing = crossings[i];
          const before = winding;
          winding += 2 * (crossing & 1) - 1;
          if (before !== 0 && winding !== 0) continue;
          const sign = before === 0 ? 1 : -1;
          const part = (crossing >> 1) & 255;
          steps[crossing >> 9] += sign * (256 - part);
          steps[(crossing >> 9) + 1] += sign * part;
        }
        left = Math.min(left, crossings[from] >> 9);
        right = Math.max(right, (crossings[to - 1] >> 9) + 2);
      }
      this.paintRow(y, left, right, opacity);
    }
  }

  /** List each scanline's crossings, as (x in 256ths of a pixel) * 2 + direction, from ends[line]. */
  findCrossings(values, length) {
    const ends = this.ends.fill(0);
    const lines = this.height * LINES;
    const limit = this.width * 256;
    for (let i = 0; i < length; i += 4) {
      const low = Math.max(Math.min(values[i + 1], values[i + 3]), 0);
      const high = Math.min(Math.max(values[i + 1], values[i + 3]), lines);
      if (!(low < high)) continue;
      ends[(low | 0) + 1]++;
      ends[(high | 0) + 1]--;
    }
    let total = 0;
    for (let line = 1, active = 0; line <= lines; line++) {
      active += ends[line];
      ends[line] = total;
      total += active;
    }
    if (total > this.crossings.length) this.crossings = new Int32Array(2 * total);
    const crossings = this.crossings;
    for (let i = 0; i < length; i += 4) {
      const y0 = values[i + 1];
      const y1 = values[i + 3];
      const low = Math.max(Math.min(y0, y1), 0);
      const high = Math.min(Math.max(y0, y1), lines);
      if (!(low < high)) continue;
      const direction = y0 < y1 ? 1 : 0;
      const slope = (256 * (values[i + 2] - values[i])) / (y1 - y0);
      let x = 256 * values[i] + slope * (low + 0.5 - y0);
      for (let line = (low | 0) + 1, last = high | 0; line <= last; line++, x += slope) {
        crossings[ends[line]++] = ((x > 0 ? (x < limit ? x | 0 : limit) : 0) << 1) | direction;
      }
    }
  }

  paintRow(y, left, right, opacity) {
    const { steps, alpha, words } = this;
    const row = y * this.stride;
    const keep = 256 - opacity;
    const added = Math.imul(opacity, 0x01010101);
    let cover = 0;
    for (let x = left & ~3; x < right; x += 4) {
      if ((steps[x] | steps[x + 1] | steps[x + 2] | steps[x + 3]) === 0) {
        if (cover === 0) continue;
        if (cover === FULL) {
          // Four pixels at once, two in each multiplication.
          const word = words[(row + x) >> 2];
          const even = (Math.imul(word & 0xff00ff, keep) >>> 8) & 0xff00ff;
          const odd = Math.imul((word >>> 8) & 0xff00ff, keep) & ~0xff00ff;
          words[(row + x) >> 2] = ((even | odd) + added) | 0;
          continue;
        }
      }
      for (let i = x; i < x + 4; i++) {
        cover += steps[i];
        steps[i] = 0;
        const part = (opacity * (cover + LINES - 1)) >> 10;
        alpha[row + i] = part + ((alpha[row + i] * (256 - part)) >> 8);
      }
    }
    this.starts[y] = Math.min(this.starts[y], left);
    this.stops[y] = Math.max(this.stops[y], right);
    this.left = Math.min(this.left, left);
    this.right = Math.min(Math.max(this.right, right), this.width);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y + 1);
  }

  /** Fade a circle. Circles of one opacity commute, so they are only counted here. */
  erase(x, y, radius, { a, b, c, d, e, f }, opacity) {
    if (opacity !== this.eraser) this.applyErasures();
    this.eraser = opacity;
    const { erasures, stride } = this;
    const centreX = a * x + c * y + e;
    const centreY = b * x + d * y + f;
    const squared = b * b + d * d;
    const halfHeight = radius * Math.sqrt(squared);
    const halfWidth = radius * Math.sqrt(a * a + c * c);
    if (!(centreX + halfWidth > this.left && centreX - halfWidth < this.right)) return;
    const lean = (256 * (a * b + c * d)) / squared;
    const aspect = (256 * Math.abs(a * d - b * c)) / squared;
    const left = this.left * 256;
    const right = this.right * 256;
    const shift = halfHeight < 4 ? 2 : 0; // small circles need all four scanlines
    const lines = 1 << shift;
    const weight = LINES >> shift;
    const first = Math.max(Math.ceil((centreY - halfHeight) * lines - 0.5), this.top * lines);
    const last = Math.min(Math.floor((centreY + halfHeight) * lines - 0.5), this.bottom * lines - 1);
    if (!(first <= last)) return;
    const step = 1 / lines;
    let dy = (first + 0.5) * step - centreY;
    for (let line = first | 0, end = last | 0; line <= end; line++, dy += step) {
      const half = aspect * Math.sqrt(halfHeight * halfHeight - dy * dy);
      const middle = 256 * centreX + lean * dy;
      const from = middle - half > left ? middle - half : left;
      const to = middle + half < right ? middle + half : right;
      if (!(from < to && half > 0)) continue;
      const row = (line >> shift) * stride;
      erasures[row + (from >> 8)] += weight * (256 - (from & 255));
      erasures[row + (from >> 8) + 1] += weight * (from & 255);
      erasures[row + (to >> 8)] -= weight * (256 - (to & 255));
      erasures[row + (to >> 8) + 1] -= weight * (to & 255);
    }
  }

  applyErasures() {
    if (this.eraser === 0) return;
    const { erasures, alpha, left, right } = this;
    const faded = this.fadingTable();
    for (let y = this.top; y < this.bottom; y++) {
      let cover = 0;
      for (let i = y * this.stride + left, end = y * this.stride + right + 2; i < end; i++) {
        cover += erasures[i];
        erasures[i] = 0;
        if (alpha[i] === 0) continue;
        const at = (Math.min(cover >> 10, 254) << 8) | alpha[i];
        alpha[i] = faded[at] - (((faded[at] - faded[at + 256]) * (cover & (FULL - 1)) + FULL / 2) >> 10);
      }
    }
    this.eraser = 0;
  }

  /** table[256 * n + alpha] is what n circles leave of alpha. */
  fadingTable() {
    if (this.fadedBy === this.eraser) return this.faded;
    const table = new Uint8Array(256 * 256);
    for (let i = 0; i < 256; i++) table[i] = i;
    for (let i = 256; i < table.length; i++) table[i] = (table[i - 256] * (255 - this.eraser)) / 255 + 0.5;
    this.fadedBy = this.eraser;
    return (this.faded = table);
  }
}

function sortRange(values, from, to) {
  if (to - from > 80) return void values.subarray(from, to).sort();
  for (let i = from + 1; i < to; i++) {
    const value = values[i];
    let j = i;
    for (; j > from && values[j - 1] > value; j--) values[j] = values[j - 1];
    values[j] = value;
  }
}
