// Strokes only: every brush, a vector field, many changes of colour.
function setup() {
  createCanvas(600, 400, WEBGL);
  angleMode(DEGREES);
  background("#f7f1e3");
  brush.scaleBrushes(2);
  const names = brush.box();
  const greens = ["#35693f", "#6b8e23", "#1f5c5a"];
  brush.field("curved");
  for (let i = 0; i < 44; i++) {
    brush.set(names[i % names.length], greens[i % 3], 1);
    brush.flowLine(-280 + i * 13, 190, random(120, 260), 90);
  }
  brush.noField();
  for (const [x, y, colour] of [[-170, -70, "#b0306a"], [10, -100, "#e07b1a"], [180, -50, "#5040a8"]]) {
    brush.set("marker", colour, 1.2);
    for (let a = 0; a < 360; a += 15) {
      const r = random(50, 80);
      brush.spline([[x, y], [x + cos(a + 12) * r * 0.6, y + sin(a + 12) * r * 0.6], [x + cos(a) * r, y + sin(a) * r]], 0.7);
    }
    brush.set("charcoal", "#332211", 1);
    brush.circle(x, y, 12);
  }
}
