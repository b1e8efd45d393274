// The brush paints into a framebuffer and a graphics buffer, then on a canvas with no background.
function blot(colour) {
  brush.fill(colour, 230);
  brush.set("2B", "black", 2);
  brush.polygon([[-30, -35], [35, -20], [10, 35], [-25, 15]]);
}
function setup() {
  createCanvas(256, 128, WEBGL);
  imageMode(CENTER);
  const layer = createFramebuffer({ width: 100, height: 100 });
  layer.draw(() => {
    brush.load(layer);
    blot("crimson");
    brush.set("marker", "navy", 1);
    brush.line(-40, 40, 40, 45);
  });
  const sheet = createGraphics(100, 100, WEBGL);
  brush.load(sheet);
  blot("teal");
  brush.set("marker", "navy", 1);
  brush.line(-40, 40, 40, 45);
  brush.load();
  image(layer, -80, 0);
  image(sheet, 80, 0);
  blot("orange");
}
