// The page. What lies behind the things is its backdrop, and a ground that runs across it is its floor.

function page(wide = 512, tall = 512, { seed = 0, room } = {}) {
  createCanvas(wide, tall, WEBGL);
  background(paintOf(paperPigment()));
  angleMode(DEGREES);
  brush.noStroke();
  page.hasLowFloor = hasFloor() && room !== "bottom";
  reseed(seed - 1000); // apart from the seeds of the things
  if ((hand.backdrop ?? "bare") === "bare" && !hasFloor() && !hourOf().veil) return;
  const scene = sceneOf(room);
  paintBackdrop(scene);
  reseed(seed - 2000);
  if (hasFloor()) paintFloor(scene);
}

function hasFloor() {
  return ["wash", "table", "grass", "sand", "snow", "water"].includes(hand.ground);
}

function paintBackdrop(scene) {
  const { backdrop } = hand;
  if (scene.hour.veil) brushHour(scene);
  else if (["sky", "hills", "sea"].includes(backdrop)) brushDaySky(scene);
  if (backdrop === "cloud" || backdrop === "leaves") brushPools(scene);
  if (backdrop === "sweep") brushSweep(scene);
  if (backdrop === "hills") brushHills(scene);
  if (backdrop === "sea") brushSea(scene);
  if (backdrop === "sun") brushPrint(scene);
  if (backdrop === "window") brushInterior(scene);
  if (backdrop === "plate") brushPlate(scene);
  if (backdrop === "trees" || backdrop === "garden") brushClearing(scene);
  layScene(scene, scene.open);
  if (["leaves", "trees", "garden"].includes(backdrop)) paintFoliage(scene);
  if (backdrop === "plate") paintRules(scene);
}

function paintFoliage(scene) {
  if (hand.backdrop === "leaves") brushSprays(scene);
  if (hand.backdrop === "trees") brushWood(scene);
  if (hand.backdrop === "garden") brushGarden(scene);
  layScene(scene, scene.open);
}

function paintFloor(scene) {
  if (hand.ground === "wash") brushEarth(scene);
  if (hand.ground === "table") brushTable(scene);
  if (hand.ground === "grass") brushMeadow(scene);
  if (hand.ground === "sand") brushSand(scene);
  if (hand.ground === "snow") brushSnow(scene);
  if (hand.ground === "water") brushLake(scene);
  if (scene.trunks && hand.ground !== "table" && hand.ground !== "water") brushTreeShadows(scene);
  layScene(scene, scene.floor);
  if (hand.ground === "snow" && hand.backdrop !== "window") paintFlakes(scene);
}
