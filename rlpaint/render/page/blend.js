// A faster blend shader, swapped in as p5.brush hands its own to WebGL. It does the same
// Kubelka-Munk mix with the library's own spectra, which are read from the shader that it replaces.

// The first of the library's 38 wavelengths in each band. Spectra are flat where bands are wide.
const BANDS = [0, 7, 9, 10, 11, 12, 13, 15, 17, 19, 20, 21, 22, 23, 24, 26];

// Antialiasing smooths only p5's own shapes, and makes every blend several times dearer.
const P5_SHAPES =
  /(?<!\bbrush\s*\.\s*)\b(?:arc|bezier|box|circle|cone|cylinder|ellipse|ellipsoid|endShape|image|line|model|plane|point|quad|rect|sphere|spline|square|torus|triangle)\s*\(/;

function fasterBlend(source) {
  const table = (pattern) => [...source.matchAll(pattern)].map(([, row]) => row.match(/\d*\.\d+(e-\d+)?|\d+/g).map(Number));
  const spectra = table(/R\[\s*\d+\]\s*=\s*max\(SPECTRAL_EPSILON,([^)]*)\)/g); // of w, c, m, y, r, g, b
  const observer = table(/xyz\s*\+=\s*R\[\s*\d+\]\s*\*\s*vec3\(([^)]*)\)/g);
  const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
  const vector = (values) => `vec${values.length}(${values.map((value) => value.toExponential(8))})`;

  const all = [...spectra.keys()];
  const bands = BANDS.map((first, i) => all.slice(first, BANDS[i + 1]));
  const seen = (row) => observer[row][0] + observer[row][1] + observer[row][2];
  const mean = (band, k) => sum(band, (row) => spectra[row][k] * seen(row)) / sum(band, seen);
  const luminance = (k) => sum(all, (row) => spectra[row][k] * observer[row][1]);

  let mixing = "";
  for (let first = 0; first < bands.length; first += 4) {
    const four = bands.slice(first, first + 4);
    const reflectance = (colour) =>
      [..."wcmyrgb"].map((part, k) => `${colour}.${part} * ${vector(four.map((band) => mean(band, k)))}`).join(" + ");
    const response = [0, 1, 2].map((axis) => vector(four.map((band) => sum(band, (row) => observer[row][axis]))));
    mixing += `xyz += mixed(${reflectance("under")}, ${reflectance("over")}, share) * mat3x4(${response});\n`;
  }
  const helpers = source.slice(0, source.indexOf("void main"));
  return `${helpers}
    struct Parts { float w, c, m, y, r, g, b; };

    Parts partsOf(vec3 srgb) {
      vec3 rgb = spectral_srgb_to_linear(srgb);
      float white = min(rgb.r, min(rgb.g, rgb.b));
      vec3 pairs = min(rgb.grr, rgb.bbg) - white;
      vec3 alone = max(rgb - max(rgb.grr, rgb.bbg), 0.);
      return Parts(white, pairs.x, pairs.y, pairs.z, alone.r, alone.g, alone.b);
    }

    float luminanceOf(Parts parts) {
      return max(SPECTRAL_EPSILON, ${[..."wcmyrgb"].map((part, k) => `parts.${part} * ${luminance(k)}`).join(" + ")});
    }

    vec4 mixed(vec4 under, vec4 over, float share) {
      vec4 a = max(under, SPECTRAL_EPSILON), b = max(over, SPECTRAL_EPSILON);
      vec4 ks = ((1. - a) * (1. - a) * b * (.5 - .5 * share) + (1. - b) * (1. - b) * a * (.5 * share)) / (a * b);
      return 1. + ks - sqrt(ks * (ks + 2.));
    }

    void main() {
      vec2 uv = .5 * p + .5;
      vec2 flipped = vec2(uv.x, 1. - uv.y);
      vec2 size = vec2(textureSize(u_mask, 0));
      vec4 mask = texelFetch(u_mask, ivec2((u_targetIsFramebuffer ? flipped : uv) * size), 0);
      outColor = texelFetch(u_source, ivec2(flipped * size), 0);
      if (mask.a == 0.) return;

      float darken = u_isBrush ? .5 * max(mask.a - DARKEN_THRESHOLD, 0.) : 0.;
      float amount = u_isBrush ? mask.a : min(mask.a + .1 * mask.r, 1.); // mask.js puts edges in red
      Parts under = partsOf(mix(vec3(1.), outColor.rgb, outColor.a));
      Parts over = partsOf(max(u_color * (1. - darken) - .5 * darken, 0.));
      float share = amount * amount * luminanceOf(over);
      share /= share + (1. - amount) * (1. - amount) * luminanceOf(under);
      vec3 xyz = vec3(0.);
      ${mixing}
      outColor = vec4(spectral_xyz_to_srgb(xyz), 1.);
    }`;
}

function tuneBlend() {
  before(WebGL2RenderingContext.prototype, "shaderSource", (_, args) => {
    if (args[1].includes("u_isBrush") && args[1].includes("spectral_mix")) args[1] = fasterBlend(args[1]);
  });
  // The library's functions paint with the brush alone, whatever names they use.
  if (P5_SHAPES.test(job.written ?? job.code)) return job.written && trimBlends();
  before(HTMLCanvasElement.prototype, "getContext", (_, args) => {
    if (args[0] === "webgl2") args[1] = { ...args[1], antialias: false };
  });
}

/**
 * With antialiasing, llvmpipe paints part of the pixels just outside a blend's rectangle, from stale textures, and
 * that leaves hairlines on flat colour. The rectangle has a margin to spare. Sketches that link nothing are left
 * as they are, since their pictures are stored under their ids.
 */
function trimBlends() {
  before(WebGL2RenderingContext.prototype, "scissor", (gl, box) => {
    for (const [axis, side] of [gl.drawingBufferWidth, gl.drawingBufferHeight].entries()) {
      const [from, to] = [box[axis], box[axis] + box[axis + 2]];
      box[axis] = from > 0 ? from + 1 : from;
      box[axis + 2] = Math.max((to < side ? to - 1 : to) - box[axis], 0);
    }
  });
}
