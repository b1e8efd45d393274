// Each way of making a mark, crowded onto a small canvas with odd sides.
function setup() {
  createCanvas(201, 163, WEBGL);
  angleMode(DEGREES);
  background("#fdf8ee");
  brush.noStroke();
  brush.wash("#9fc5e8", 150);
  brush.polygon([[-95, -75], [90, -60], [-80, 70], [40, -90]]);
  brush.noWash();
  brush.fill("#c2185b", 220);
  brush.circle(-45, 10, 38);
  push();
  rotate(25);
  scale(1.6, 0.9);
  brush.fillTexture(0.4, 1);
  brush.fillBleed(0.3, "in");
  brush.fill("#1b7f4b", 200);
  brush.rect(5, -45, 70, 65);
  pop();
  brush.noFill();
  brush.hatch(7, 30);
  brush.hatchStyle("HB", "#222244", 2);
  brush.rect(-90, 40, 70, 35);
  brush.box().forEach((name, i) => {
    brush.set(name, "#5d3a00", 2);
    brush.line(-90 + i * 17, -70, -80 + i * 17 + Math.random() * 9, -20);
  });
}
