// A sketch that uses the library: its written part, and its things. editor.py defines HEADING, which ends that part.

/** What a thing's line may leave out, and what it then is. The controls come in this order, after its colour. */
const THING_DEFAULTS = { x: 0, y: 0, size: 240, angle: 0 };

/** The library's things by name, once the kernel has been asked for them. */
const THINGS = new Map();

function writtenPart(code) {
  return code.split(`\n${HEADING}`, 1)[0];
}

function linkedPart(code) {
  return code.slice(writtenPart(code).length);
}

/** The object in a call such as `pear({ x: 0 })`, if it paints a thing of the library's kind. Else null. */
function thingIn(sketch, call) {
  const [first] = items(call.getChild("ArgList") ?? call);
  const isPlainCall = call.firstChild.name === "VariableName" && call.parent.name === "ExpressionStatement";
  return sketch.usesLibrary && isPlainCall && first?.name === "ObjectExpression" ? first : null;
}

function propertyOf(sketch, object, name) {
  return object.getChildren("Property").find((property) => sketch.name(property.firstChild) === name);
}

/** Where a setting would be written if a thing lacks it, and the text that goes `before` and `after` its value. */
function gapFor(sketch, object, name) {
  const seed = propertyOf(sketch, object, "seed"), last = object.getChildren("Property").at(-1);
  const gap = (at, before, after) => ({ name, node: object.firstChild, from: at, to: at, before, after });
  if (seed) return gap(seed.from, `${name}: `, ", ");
  return last ? gap(last.to, `, ${name}: `, "") : gap(object.firstChild.to, ` ${name}: `, ",");
}

/** The values that a thing's line leaves out. Changing one writes it into the line. */
function unsaidValues(sketch, call) {
  const object = thingIn(sketch, call);
  if (!object || object.getChildren("Property").some((property) => property.getChild("Spread"))) return [];
  const numbers = Object.entries(THING_DEFAULTS).map(([name, number]) => ({ name, number }));
  return [{ name: "colour", colour: naturalColour(sketch, sketch.callee(call)) }, ...numbers]
    .filter(({ name }) => !propertyOf(sketch, object, name))
    .map((value) => ({ ...gapFor(sketch, object, value.name), ...value }));
}

/** The main colour of a thing, which is the first that its function lists as `dyed`. */
function naturalColour(sketch, name) {
  const source = sketch.code.split(`\nfunction ${name}(`)[1]?.split("\n}", 1)[0];
  return source?.match(/dyed\W+(#[\da-f]{6})/)?.[1] ?? THINGS.get(name)?.colour ?? "#808080";
}

/** Gives a thing's setting this text, whether its line has that setting or not. */
function setSetting(sketch, object, name, text) {
  const property = propertyOf(sketch, object, name);
  if (!property) return setText(gapFor(sketch, object, name), text);
  return property.getChild(":") ? setText(property.lastChild, text) : { from: property.to, insert: `: ${text}` };
}

function flip(sketch, call) {
  const object = thingIn(sketch, call), property = object && propertyOf(sketch, object, "flip");
  return object ? setSetting(sketch, object, "flip", !property || sketch.text(property.lastChild) !== "true") : [];
}

/** A seed that no line has, so that a new thing has marks of its own. */
function unusedSeed(sketch) {
  const seeds = sketch.values(0, sketch.code.length).filter(({ name }) => name === "seed");
  return 1 + Math.max(0, ...seeds.map(({ number }) => number || 0));
}

function newSeed(sketch, call) {
  const object = thingIn(sketch, call);
  return object ? setSetting(sketch, object, "seed", unusedSeed(sketch)) : [];
}
