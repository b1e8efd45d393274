// Few shapes, many pixels.
function setup() {
  createCanvas(1200, 900, WEBGL);
  angleMode(DEGREES);
  background("#fffaf0");
  brush.scaleBrushes(5);
  brush.noStroke();
  brush.fillTexture(0.6, 0.7);
  brush.fillBleed(0.25);
  brush.fill("#a8d5ba", 110);
  brush.circle(120, 60, 330);
  brush.fillBleed(0.12);
  for (let i = 0; i < 5; i++) {
    rotate(72);
    brush.fill("#ff8c61", 210);
    brush.polygon([[0, 0], [170, -130], [340, -70], [350, 60], [180, 140]]);
  }
  brush.fill("#8c1c13", 230);
  brush.circle(0, 0, 70);
  brush.set("2B", "#5c1009", 1.5);
  for (let a = 0; a < 360; a += 20) brush.line(cos(a) * 60, sin(a) * 60, cos(a) * 200, sin(a) * 200);
}
