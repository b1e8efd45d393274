// The part of a 2D context that p5.brush uses for its fill mask, on top of raster.js.

const MITER_LIMIT = 10;

/** The alpha of "rgb(255 0 0 / 0.02)" or "rgb(255 0 0 / 2%)", from 0 to 255. */
function opacityOf(style) {
  const value = parseFloat(style.slice(style.indexOf("/") + 1)) / (style.endsWith("%)") ? 100 : 1);
  return Math.round(255 * Math.min(Math.max(value, 0), 1));
}

class MaskContext {
  state = { matrix: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }, fill: 255, stroke: 255, width: 1, erasing: false };
  saved = [];
  points = new Float64Array(4096);
  count = 0;
  outline = new Float64Array(0);
  edges = new Edges();
  circle = new Float64Array(3); // x, y and a radius, which is 0 when the path is a polygon

  constructor(canvas) {
    this.raster = new Raster(canvas.width, canvas.height);
  }

  // A canvas ignores values that it cannot use.
  set fillStyle(style) {
    if (opacityOf(style) >= 0) this.state.fill = opacityOf(style);
    this.state.wet = style.endsWith("%)"); // the library writes only a wet fill's layers so
  }
  set strokeStyle(style) {
    if (opacityOf(style) >= 0) this.state.stroke = opacityOf(style);
  }
  set lineWidth(width) {
    if (width > 0 && width < Infinity) this.state.width = width;
  }
  get lineWidth() {
    return this.state.width;
  }
  set globalCompositeOperation(name) {
    this.state.erasing = name === "destination-out";
  }
  setTransform(a, b, c, d, e, f) {
    if (Number.isFinite(a + b + c + d + e + f)) this.state.matrix = { a, b, c, d, e, f };
  }
  getTransform() {
    return this.state.matrix;
  }
  save() {
    this.saved.push({ ...this.state });
  }
  restore() {
    this.state = this.saved.pop() ?? this.state;
  }
  clearRect() {
    this.raster.clear();
  }

  beginPath() {
    this.count = this.circle[2] = 0;
  }
  moveTo(x, y) {
    this.lineTo(x, y);
  }
  lineTo(x, y) {
    if (!Number.isFinite(+x + +y)) return;
    if (this.count === this.points.length) this.points = grown(this.points, this.count);
    this.points[this.count++] = x;
    this.points[this.count++] = y;
  }
  closePath() {}
  arc(x, y, radius) {
    this.circle[0] = x;
    this.circle[1] = y;
    this.circle[2] = radius;
  }

  fill() {
    const { state, circle, edges } = this;
    if (state.fill === 0) return;
    if (state.erasing) return this.raster.erase(circle[0], circle[1], circle[2], state.matrix, state.fill);
    if (this.count < 6) return;
    edges.length = 0;
    edges.addOutline(this.points, this.count, state.matrix);
    this.raster.fill(edges, state.fill);
  }

  stroke() {
    const { matrix, width, stroke } = this.state;
    // At an opacity of 1, rounding leaves every painted pixel as it was. A line thinner than a pixel
    // is fainter still. That is every border below 0.6, and most of what a 2D canvas spends.
    const pixels = width * Math.max(Math.hypot(matrix.a, matrix.b), Math.hypot(matrix.c, matrix.d));
    if (stroke * Math.min(pixels, 1) < 2 || this.count < 6) return;
    this.edges.length = 0;
    this.addSide(1);
    this.addSide(-1);
    this.raster.fill(this.edges, stroke);
  }

  /** Add one side of the path's stroke, with mitred corners, walking the path forwards or backwards. */
  addSide(direction) {
    const { points, count } = this;
    if (this.outline.length < 3 * count + 6) this.outline = new Float64Array(6 * count);
    const outline = this.outline;
    const radius = this.state.width / 2;
    let n = 0;
    let at = direction > 0 ? 0 : count - 2;
    let lastX = NaN;
    let lastY = NaN;
    for (let i = 0; i <= count; i += 2) {
      const x = points[at];
      const y = points[at + 1];
      at = (at + 2 * direction + count) % count;
      const dx = points[at] - x;
      const dy = points[at + 1] - y;
      const length = Math.sqrt(dx * dx + dy * dy);
      if (length < 1e-4) continue;
      const normalX = dy / length;
      const normalY = -dx / length;
      const cosine = lastX * normalX + lastY * normalY;
      const outer = lastX * normalY > lastY * normalX;
      if (outer ? 1 + cosine > 2 / MITER_LIMIT ** 2 : cosine > 0.999) {
        outline[n++] = x + ((lastX + normalX) * radius) / (1 + cosine);
        outline[n++] = y + ((lastY + normalY) * radius) / (1 + cosine);
      } else if (!Number.isNaN(cosine)) {
        outline[n++] = x + lastX * radius;
        outline[n++] = y + lastY * radius;
        outline[n++] = x + normalX * radius;
        outline[n++] = y + normalY * radius;
      }
      lastX = normalX;
      lastY = normalY;
    }
    if (n > 0) this.edges.addOutline(outline, n, this.state.matrix);
  }
}

// How much of an edge a pair of alpha differences makes, from 0 to 255: the library's smoothstep.
const EDGE = Uint8Array.from({ length: 37 }, (_, squared) => {
  const t = Math.min(Math.max(((15 * Math.sqrt(squared)) / 255 - 0.05) / 0.3, 0), 1);
  return Math.round(255 * t * t * (3 - 2 * t));
});

let uploaded = new Int32Array(0);

/**
 * A rectangle of the mask as RGBA bytes, with the strength of nearby edges in red. The library finds
 * edges with 18 dFdx and dFdy calls a pixel. Those give one value for each 2 x 2 block, so it is
 * cheaper to work in blocks here, and the same on every back end.
 */
function texels(raster, left, top, width, height) {
  raster.applyErasures();
  const { alpha, stride } = raster;
  const firstColumn = (left >> 1) - 1;
  const odd = raster.height & 1; // blocks are counted from the bottom
  const firstRow = ((top + odd) >> 1) - 1;
  const columns = ((left + width - 1) >> 1) - firstColumn + 2;
  const rows = ((top + odd + height - 1) >> 1) - firstRow + 2;
  const edges = new Uint8Array(columns * rows);
  const { starts, stops } = raster;
  for (let row = 0; row < rows; row++) {
    const y = 2 * (firstRow + row) - odd;
    if (y < 0 || y + 1 >= raster.height) continue;
    const first = Math.max((Math.min(starts[y], starts[y + 1]) >> 1) - firstColumn, 0);
    const last = Math.min((Math.max(stops[y], stops[y + 1]) >> 1) - firstColumn, columns - 1);
    for (let column = first; column <= last; column++) {
      const x = 2 * (firstColumn + column);
      if (x + 1 >= raster.width) continue;
      const at = y * stride + x;
      const dx = alpha[at + stride + 1] - alpha[at + stride];
      const dy = alpha[at + stride] - alpha[at];
      edges[row * columns + column] = EDGE[Math.min(dx * dx + dy * dy, EDGE.length - 1)];
    }
  }
  if (uploaded.length < width * height) uploaded = new Int32Array(raster.width * raster.height);
  const pixels = uploaded.fill(0, 0, width * height);
  const nearby = new Uint8Array(columns);
  for (let y = top; y < top + height; y++) {
    if (y === top || (y & 1) === odd) {
      for (let column = 0, at = (((y + odd) >> 1) - firstRow) * columns, a = 0, b = 0; column < columns; column++, at++) {
        const c = edges[at - columns] + edges[at] + edges[at + columns];
        nearby[column] = (a + b + c + 4) / 9; // of the block before this one
        a = b;
        b = c;
      }
    }
    // The shader reads no edges where there is no paint.
    const end = Math.min(stops[y], left + width);
    for (let x = Math.max(starts[y], left), to = (y - top) * width + x - left; x < end; x++) {
      pixels[to++] = (alpha[y * stride + x] << 24) | nearby[(x >> 1) - firstColumn + 1];
    }
  }
  return new Uint8Array(pixels.buffer, 0, 4 * width * height);
}

function tuneMask() {
  // p5.brush, and nothing else, keeps its contexts in `canvas.drawingContext`. It has two kinds:
  // the mask, and a staging canvas that carries a rectangle of the mask to WebGL.
  const contexts = new WeakMap();
  let staged;
  const staging = {
    clearRect() {},
    drawImage(mask, x, y, width, height) {
      const read = window.printScale > 1 ? printTexels : texels;
      staged = { width, height, pixels: read(mask.drawingContext.raster, x, y, width, height, window.printScale) };
    },
  };
  Object.defineProperty(OffscreenCanvas.prototype, "drawingContext", {
    set() {},
    get() {
      // The library gives a mask its `dirtyRect` before it uses the context.
      if (!contexts.has(this)) contexts.set(this, "dirtyRect" in this ? new MaskContext(this) : staging);
      return contexts.get(this);
    },
  });
  // The library clears this texture before each upload, then reads only what it uploaded.
  onFramebuffer("fillMaskFramebuffer", (texture) => (texture.draw = () => {}));
  const upload = WebGL2RenderingContext.prototype.texSubImage2D;
  WebGL2RenderingContext.prototype.texSubImage2D = function (...args) {
    if (contexts.get(args[6]) !== staging) return upload.apply(this, args);
    const [target, level, x, y, format, type] = args;
    const premultiplied = this.getParameter(this.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
    this.pixelStorei(this.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    upload.call(this, target, level, x, y, staged.width, staged.height, format, type, staged.pixels);
    this.pixelStorei(this.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplied);
  };
}
