// Hatching and outlines over washes and fills, on an upright canvas.
function setup() {
  createCanvas(450, 640, WEBGL);
  angleMode(DEGREES);
  background("#fdf8ee");
  brush.scaleBrushes(2);
  brush.noStroke();
  brush.wash("#cfe3ee", 120);
  brush.rect(-200, -295, 400, 590);
  brush.noWash();
  brush.set("HB", "#2c3e2d", 1);
  brush.spline([[0, -80], [18, 90], [-8, 290]], 0.6);
  brush.hatchStyle("rotring", "#1e4025", 0.8);
  for (const side of [-1, 1]) {
    brush.hatch(6, 45 * side, { rand: 0.1 });
    brush.fill("#5b9440", 160);
    brush.polygon([[8, 200], [70 * side, 110], [170 * side, 90], [120 * side, 185]]);
  }
  translate(0, -110);
  brush.hatchStyle("2H", "#5a1a60", 1);
  brush.set("pen", "#40104a", 1);
  for (let i = 0; i < 7; i++) {
    rotate(360 / 7);
    brush.hatch(5, 20);
    brush.fill(i % 2 ? "#9b59b6" : "#c678c9", 190);
    brush.polygon([[0, 0], [70, -42], [150, -20], [160, 12], [80, 44]]);
  }
  brush.noHatch();
  brush.fill("#f2b705", 255);
  brush.circle(0, 0, 26);
}
