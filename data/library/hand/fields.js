// A hand works out how much pigment belongs where as a field: one number for each cell of a grid.
// It then paints the field's contours as thin coats, which is why no paint leaks from a concave shape.

function gridOver([left, top, right, bottom], cell) {
  const [columns, rows] = [Math.ceil((right - left) / cell), Math.ceil((bottom - top) / cell)];
  return { left, top, cell, columns, rows, start: 0, stride: columns };
}

function areaOf(grid, [left, top, right, bottom], margin) {
  // The cells of a grid round a box. Working in one is quicker than working in the whole grid.
  const index = (length, most) => constrain(Math.round(length / grid.cell), 0, most);
  const column = index(left - margin - grid.left, grid.columns);
  const row = index(top - margin - grid.top, grid.rows);
  return {
    ...grid,
    left: grid.left + column * grid.cell,
    top: grid.top + row * grid.cell,
    columns: index(right + margin - grid.left, grid.columns) - column,
    rows: index(bottom + margin - grid.top, grid.rows) - row,
    start: row * grid.stride + column,
  };
}

function fieldOf({ columns, rows, start, stride }, valueAt) {
  // `i` counts the cells of the whole grid, and `j` those of this area.
  const field = new Float32Array(columns * rows);
  for (let row = 0, j = 0; row < rows; row++) {
    for (let column = 0, i = start + row * stride; column < columns; column++, i++, j++) {
      field[j] = valueAt(i, j, column, row);
    }
  }
  return field;
}

function eachCell({ columns, rows, start, stride }, visit) {
  // As `fieldOf`, but it keeps nothing.
  for (let row = 0, j = 0; row < rows; row++) {
    for (let column = 0, i = start + row * stride; column < columns; column++, i++, j++) visit(i, j, column, row);
  }
}

function cellAt(area, point) {
  // The number of the cell under a point, or -1 outside the area.
  const column = Math.floor((point[0] - area.left) / area.cell);
  const row = Math.floor((point[1] - area.top) / area.cell);
  return column >= 0 && column < area.columns && row >= 0 && row < area.rows ? row * area.columns + column : -1;
}

function fieldAt(area, field, point) {
  const cell = cellAt(area, point);
  return cell < 0 ? 0 : field[cell];
}

function smoothlyAt(area, field, [x, y]) {
  // A field's value between its cells.
  const [column, row] = [(x - area.left) / area.cell, (y - area.top) / area.cell];
  const along = level => {
    const here = fieldAt(area, field, [x, level]);
    return here + (fieldAt(area, field, [x + area.cell, level]) - here) * (column % 1);
  };
  return along(y) * (1 - (row % 1)) + along(y + area.cell) * (row % 1);
}

function spotIn({ left, top, cell, columns, rows }) {
  return [left + random(columns * cell), top + random(rows * cell)];
}

function ramp(value, from, to) {
  // 0 at `from` and 1 at `to`, with a smooth rise between.
  const t = (value - from) / (to - from);
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

function coverOf({ left, top, cell, columns, rows }, rings) {
  // How much of each cell lies inside the rings, found along four lines through each row.
  const cover = new Float32Array(columns * rows);
  for (const ring of rings) {
    for (let k = 0, from = ring.at(-1); k < ring.length; from = ring[k++]) {
      const x0 = (from[0] - left) / cell,
        y0 = (4 * (from[1] - top)) / cell;
      const x1 = (ring[k][0] - left) / cell,
        y1 = (4 * (ring[k][1] - top)) / cell;
      const weight = y1 > y0 ? 0.25 : -0.25;
      const last = Math.min(Math.round(Math.max(y0, y1)), 4 * rows);
      for (let line = Math.max(Math.round(Math.min(y0, y1)), 0); line < last; line++) {
        const x = Math.min(Math.max(x0 + ((x1 - x0) * (line + 0.5 - y0)) / (y1 - y0), 0), columns - 1.001);
        const j = (line >> 2) * columns + Math.floor(x);
        cover[j] += weight * (1 - (x % 1));
        cover[j + 1] += weight * (x % 1);
      }
    }
  }
  for (let row = 0, j = 0; row < rows; row++) {
    for (let column = 0, sum = 0; column < columns; column++, j++) {
      sum += cover[j];
      cover[j] = Math.min(Math.abs(sum), 1);
    }
  }
  return cover;
}

function blurred({ cell, columns, rows }, field, radius) {
  // A running mean, taken twice along the rows and twice down the columns.
  const reach = Math.max(1, Math.round(radius / cell / 2));
  const share = 1 / (2 * reach + 1);
  const turned = (from, to, length, count) => {
    for (let line = 0; line < count; line++) {
      const first = line * length;
      let sum = 0;
      for (let k = 0; k < reach && k < length; k++) sum += from[first + k];
      for (let k = 0; k < length; k++) {
        if (k + reach < length) sum += from[first + k + reach];
        to[k * count + line] = sum * share;
        if (k >= reach) sum -= from[first + k - reach];
      }
    }
    return to;
  };
  const [spare, result] = [new Float32Array(field.length), new Float32Array(field.length)];
  turned(turned(field, spare, columns, rows), result, rows, columns);
  return turned(turned(result, spare, columns, rows), result, rows, columns);
}

function mottleOf({ cell, columns, rows }, sizes, fall = 0.55, stretch = 1) {
  // Smooth chance, mostly between -1 and 1. It has features of each size, each fainter than the last.
  const field = new Float32Array(columns * rows);
  let chance = Math.floor(random(2 ** 31));
  sizes.forEach((size, octave) => {
    const [step, weight] = [Math.min(cell / size, 1), fall ** octave / 2 ** 31];
    const [knots, slip] = [Math.ceil((columns * step) / stretch) + 3, random()];
    const nextLine = () => {
      const heights = new Float32Array(knots);
      const line = new Float32Array(columns);
      for (let k = 0; k < knots; k++) {
        chance = (Math.imul(chance, 1664525) + 1013904223) | 0;
        heights[k] = weight * chance;
      }
      for (let column = 0; column < columns; column++) {
        const at = slip + (column * step) / stretch,
          k = Math.floor(at),
          t = at - k;
        line[column] = heights[k] + (heights[k + 1] - heights[k]) * t * t * (3 - 2 * t);
      }
      return line;
    };
    let [above, below, t] = [nextLine(), nextLine(), random()];
    for (let row = 0, j = 0; row < rows; row++, t += step) {
      if (t >= 1) [above, below, t] = [below, nextLine(), t - 1];
      const ease = t * t * (3 - 2 * t);
      for (let column = 0; column < columns; column++, j++) {
        field[j] += above[column] + (below[column] - above[column]) * ease;
      }
    }
  });
  return field;
}

function contoursOf({ left, top, cell, columns, rows }, field, inside, count) {
  // For each of up to 30 levels, the rings round the cells that reach it. Where `inside` falls
  // below a half, the rings stop almost together, which gives a wash its crisp edge.
  const reached = new Uint8Array(columns * rows);
  for (let row = 1; row < rows - 1; row++) {
    for (let j = row * columns + 1, end = j + columns - 2; j < end; j++) {
      if (field[j] > 0 && !(inside && inside[j] < 0.5)) reached[j] = Math.min(field[j] * count + 0.5, count);
    }
  }
  const followed = new Int32Array(columns * rows);
  const [across, down, steps] = [[-1, 0, 1, 0], [0, 1, 0, -1], [-1, columns, 1, -columns]];
  const follow = (first, level) => {
    // Walks from cell to cell with the outside on one hand. `side` is the way out.
    const ring = [];
    const height = (level + 0.5) / count;
    const sparse = count > 1 ? 1 : 0; // among many coats, every other point is enough
    let j = first,
      side = 0,
      walked = 0;
    do {
      if (!(walked++ & sparse)) {
        const out = j + steps[side];
        const share =
          inside && inside[out] < 0.5
            ? Math.min((inside[j] - 0.5) / (inside[j] - inside[out]), 1) + 0.7 * (0.5 - height)
            : (field[j] - height) / (field[j] - field[out]);
        const t = share > -0.4 && share < 1.4 ? share : 0.5;
        const column = j % columns,
          row = (j - column) / columns;
        ring.push([left + (column + 0.5 + across[side] * t) * cell, top + (row + 0.5 + down[side] * t) * cell]);
      }
      if (side === 0) followed[j] |= 1 << level;
      const ahead = j + steps[(side + 1) & 3];
      if (reached[ahead] <= level) side = (side + 1) & 3;
      else if (reached[ahead + steps[side]] <= level) j = ahead;
      else {
        j = ahead + steps[side];
        side = (side + 3) & 3;
      }
    } while (j !== first || side !== 0);
    return ring;
  };
  const levels = Array.from({ length: count }, () => []);
  for (let j = 1; j < reached.length; j++) {
    for (let level = reached[j - 1]; level < reached[j]; level++) {
      if (followed[j] & (1 << level)) continue;
      const ring = follow(j, level);
      if (ring.length > 2) levels[level].push(ring);
    }
  }
  return levels;
}
