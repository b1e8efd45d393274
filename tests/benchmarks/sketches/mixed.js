// p5's own shapes, whose edges need antialiasing, under and over the brush, at pixel density 2.
function setup() {
  createCanvas(256, 256, WEBGL);
  pixelDensity(2);
  angleMode(DEGREES);
  background("white");
  noStroke();
  fill("#1b2a49");
  triangle(-110, 115, 0, 20, 110, 115);
  brush.noStroke();
  for (let i = 0; i < 6; i++) {
    push();
    translate(0, -30);
    rotate(i * 60);
    brush.fill("#d7263d", 220);
    brush.polygon([[0, 0], [40, -24], [82, 0], [40, 24]]);
    pop();
  }
  noFill();
  stroke("black");
  strokeWeight(1.5);
  for (let r = 30; r < 200; r += 40) circle(0, -30, r);
}
