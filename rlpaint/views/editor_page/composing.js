// Edits of a sketch that uses the library: its hand, its page and its things. Each gives CodeMirror changes.
// editor.py defines HANDS, which is the library's hands.json.

const SCENE_CHOICES = ["ground", "backdrop"];

/** The object that is declared as `hand` or as `palette`. */
function declared(sketch, name) {
  return sketch.find((node) => node.name === "ObjectExpression" && sketch.path(node) === name)[0];
}

/** The words and numbers that an object states. */
function stated(sketch, object) {
  const valueOf = (node) => (node.name === "String" ? sketch.text(node).slice(1, -1) : sketch.number(node));
  const entries = (object?.getChildren("Property") ?? []).map(({ firstChild, lastChild }) => [sketch.name(firstChild), valueOf(lastChild)]);
  return Object.fromEntries(entries.filter(([, value]) => !Number.isNaN(value)));
}

/** A choice that the hand leaves out has its first value. */
function handOf(sketch) {
  const plainest = Object.entries(HANDS.choices).map(([choice, [first]]) => [choice, first]);
  return { ...Object.fromEntries(plainest), ...stated(sketch, declared(sketch, "hand")) };
}

function setChoices(sketch, name, choices) {
  const object = declared(sketch, name), now = name === "hand" ? handOf(sketch) : stated(sketch, object);
  const changed = Object.entries(choices).filter(([key, value]) => object && now[key] !== value);
  return changed.map(([key, value]) => setSetting(sketch, object, key, JSON.stringify(value)));
}

function isInHand(sketch, name) {
  const hand = handOf(sketch);
  return Object.entries(HANDS.defining[name]).every(([choice, values]) => values.includes(hand[choice]));
}

/** A named hand leaves the scene as it is, unless that scene cannot be in such a hand. */
function setHand(sketch, name) {
  const hand = handOf(sketch);
  const stays = (choice) => SCENE_CHOICES.includes(choice) && (HANDS.defining[name][choice]?.includes(hand[choice]) ?? true);
  return setChoices(sketch, "hand", Object.fromEntries(Object.entries(HANDS.presets[name]).filter(([choice]) => !stays(choice))));
}

function pageOf(sketch) {
  return ["width", "height"].map((side) => sketch.canvasSide(side) || 512);
}

function setPage(sketch, [wide, tall]) {
  const list = sketch.callsTo("page")[0].getChild("ArgList"), [first, second = first] = items(list);
  return { from: first?.from ?? list.from + 1, to: second?.to ?? list.from + 1, insert: `${wide}, ${tall}` };
}

/** The calls that paint things, from the back of the picture to the front. */
function thingsOf(sketch) {
  return composition(sketch).filter((call) => thingIn(sketch, call) && !isUnfinished(call.parent));
}

/** The middle and the side of the square that a thing lies in. */
function squareOf(sketch, call) {
  const { x, y, size, pin } = { ...THING_DEFAULTS, ...stated(sketch, thingIn(sketch, call)) };
  return { x, y: y + (({ foot: -size, top: size })[pin] ?? 0) / 2, size };
}

/** Scales all the things as one about the page's middle, until they fill the page. */
function fitThings(sketch) {
  const [wide, tall] = pageOf(sketch), things = thingsOf(sketch);
  const spare = ({ x, y, size }) => Math.min(wide / (2 * Math.abs(x) + size), tall / (2 * Math.abs(y) + size));
  const scale = 0.92 * Math.min(...things.map((call) => spare(squareOf(sketch, call))));
  const values = things.flatMap((call) => [...sketch.values(call.from, call.to), ...unsaidValues(sketch, call)]);
  const lengths = values.filter(({ name, number }) => ["x", "y", "size"].includes(name) && number);
  return lengths.map((value) => setNumber(sketch, value, Math.round(value.number * scale)));
}

/** The place that is furthest from the other things: in the sky for what flies, and lower for the rest. */
function freeSpot(sketch, rests) {
  const [wide, tall] = pageOf(sketch), others = thingsOf(sketch).map((call) => squareOf(sketch, call));
  const levels = rests === "air" ? [-0.28, -0.14] : [0.24, 0.14];
  const spots = levels.flatMap((down) => [0, 0.14, -0.14, 0.28, -0.28].map((across) => ({ x: Math.round(across * wide), y: Math.round(down * tall) })));
  const room = (spot) => Math.min(...others.map(({ x, y, size }) => Math.hypot(spot.x - x, spot.y - y) - size / 2));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

/** A new line, in front of all the others. */
function addThing(sketch, name, rests) {
  const [page] = sketch.callsTo("page");
  const { node, last, before, alone } = standing(sketch, thingsOf(sketch).findLast((call) => inOneBlock(call, page)) ?? page);
  const { x, y } = freeSpot(sketch, rests), size = Math.round(0.3 * Math.min(...pageOf(sketch)));
  const line = `${name}({ x: ${x}, y: ${y}, size: ${size}, seed: ${unusedSeed(sketch)} });`;
  return alone ? { from: last.to, insert: `\n${before}${line}` } : { from: node.to, insert: `${sketch.text(node).endsWith(";") ? "" : ";"} ${line}` };
}

function swapThing(call, name) {
  return setText(call.firstChild, name);
}

function inOneBlock(call, other) {
  return call.parent.parent.name === "Block" && call.parent.parent.from === other.parent.parent.from;
}

/** The thing that is painted next after this one (1), or last before it (-1). */
function neighbourOf(sketch, call, way) {
  const things = thingsOf(sketch).filter((other) => inOneBlock(call, other));
  return things[things.findIndex(({ from }) => from === call.from) + way];
}

/** Two things trade places in the order of painting. One that has its line to itself takes its comment along. */
function trade(sketch, call, other) {
  const places = [call, other].map((each) => standing(sketch, each)), alone = places.every((place) => place.alone);
  const [one, two] = places.map(({ node, last }) => ({ from: node.from, to: alone ? last.to : node.to }));
  const ended = (range) => sketch.text(range) + (alone || sketch.text(range).endsWith(";") ? "" : ";");
  return [setText(one, ended(two)), setText(two, ended(one))];
}

/** Takes a setting out of a thing's line, with its comma. */
function dropSetting(sketch, object, name) {
  const property = propertyOf(sketch, object, name);
  if (!property) return [];
  const { prevSibling: previous, nextSibling: next } = property;
  return next.name === "," ? { from: property.from, to: next.nextSibling.from } : { from: (previous.name === "," ? previous : property).from, to: property.to };
}
