// Hard borders, strong and inward bleeds, no texture, and a scaled drawing on dark paper.
function setup() {
  createCanvas(400, 400, WEBGL);
  background("#22304a");
  brush.noStroke();
  const colours = ["#f6d365", "#fda085", "#a1c4fd", "#ffffff"];
  for (let i = 0; i < 12; i++) {
    push();
    translate(-135 + (i % 4) * 90, -120 + floor(i / 4) * 120);
    scale(1 + (i % 3) * 0.4, 1.5);
    brush.fillTexture((i % 3) / 2, 1 - floor(i / 4) * 0.2, i % 2 === 0);
    brush.fillBleed([0.02, 0.2, 0.55][floor(i / 4)], i % 2 ? "in" : "out");
    brush.fill(colours[i % 4], 230);
    if (i % 2) brush.rect(-22, -22, 44, 44);
    else brush.circle(0, 0, 26, 0.3);
    pop();
  }
}
