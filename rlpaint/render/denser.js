// Follows a sketch that is exported: more pixels for the same coordinates, whatever density it asks for.
// No dot of a stroke is smaller than a pixel, and fine brushes would fade if that pixel shrank.
// A disc of 0.85 pixels holds as much paint. prints.py fills in the longest side that is wanted, and that can be had.
;{
  const { createCanvas, pixelDensity } = p5.prototype;
  const { shaderSource } = WebGL2RenderingContext.prototype;
  let density = 1;
  p5.prototype.pixelDensity = function () { return pixelDensity.call(this) };
  p5.prototype.createCanvas = function (...args) {
    const canvas = createCanvas.apply(this, args);
    const side = Math.max(this.width, this.height);
    density = Math.max(1, Math.min(Math.ceil(WANTED_SIDE / side), Math.floor(MOST_SIDE / side)));
    window.printScale = density; // for page/print.js
    pixelDensity.call(this, density);
    return canvas;
  };
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    const least = `$& gl_PointSize = max(gl_PointSize, .85 * float(${density}));`;
    shaderSource.call(this, shader, text.replace("gl_PointSize=a_radius*2.0;", least));
  };
}
