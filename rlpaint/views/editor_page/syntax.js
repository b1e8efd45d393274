// Reads a sketch through its syntax tree: its numbers and colours by name, and its calls that paint.
// Only the written part is read, so what is linked from the library gets no controls and costs no time.

const SHAPES = {
  "brush.arc": "x y radius start end",
  "brush.circle": "x y radius roughness",
  "brush.flowLine": "x y length angle",
  "brush.line": "x1 y1 x2 y2",
  "brush.polygon": "points",
  "brush.rect": "x y width height",
  "brush.spline": "points curvature",
  circle: "x y size",
  ellipse: "x y width height",
  line: "x1 y1 x2 y2",
  rect: "x y width height",
  triangle: "x1 y1 x2 y2 x3 y3",
};
const SETTINGS = {
  background: "colour opacity",
  "brush.beginShape": "curvature",
  "brush.beginStroke": "kind x y",
  "brush.endStroke": "angle pressure",
  "brush.fill": "colour opacity",
  "brush.fillBleed": "bleed direction angle",
  "brush.fillTexture": "texture border",
  "brush.hatch": "gap angle",
  "brush.hatchStyle": "brush colour weight",
  "brush.move": "angle length pressure",
  "brush.scaleBrushes": "scale",
  "brush.set": "brush colour weight",
  "brush.stroke": "colour",
  "brush.strokeWeight": "weight",
  "brush.vertex": "x y pressure",
  "brush.wash": "colour opacity",
  color: "colour opacity",
  createCanvas: "width height",
  fill: "colour opacity",
  page: "width height",
  rotate: "angle",
  scale: "scale",
  stroke: "colour opacity",
  strokeWeight: "weight",
  translate: "x y",
};
const LIBRARY = new Map(Object.entries({ ...SHAPES, ...SETTINGS }).map(([name, list]) => [name, list.split(" ")]));
const STROKES = ["brush.arc", "brush.flowLine", "brush.line", "brush.spline"];
const CLOSERS = { "(": ")", "[": "]", "{": "}" };
const TURNS = ["rotate", "rotateZ", "scale"];
const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"];

/** The arguments of an ArgList, or the items of an array. */
function items(list) {
  return list.getChildren("Expression");
}

/** The node itself or the nearest around it that passes the test. */
function closest(node, test) {
  while (node && !test(node)) node = node.parent;
  return node;
}

function isStatement(node) {
  return node.type.is("Statement") && node.name !== "Block";
}

/** An unclosed quote or bracket makes a statement swallow the lines after it. */
function isUnfinished(statement) {
  let found = false;
  statement.cursor().iterate(({ type }) => {
    found ||= type.isError;
  });
  return found;
}

/** JavaScript blames an unclosed bracket on the first thing that cannot follow it, which may be lines below. */
function placedFault(sketch, { status, message, line }) {
  // An unclosed quote or comment hides the brackets after it, and is the fault itself.
  const unparsed = ["syntax_error", "truncated"].includes(status) && !/Invalid or unexpected token|Unterminated|regular expression/.test(message);
  const bracket = unparsed && sketch.unclosed(), home = bracket && sketch.doc.lineAt(bracket.from);
  if (!home || home.number > line) return { message, line };
  const advice = `A "${bracket.name}" here is never closed. Add its "${CLOSERS[bracket.name]}".`;
  return { message: `Error on line ${home.number}: ${advice}\n  ${home.text.trim().slice(0, 160)}`, line: home.number };
}

class Sketch {
  static #read = new WeakMap();

  /** The reading of a CodeMirror document, made once. */
  static of(doc) {
    if (!Sketch.#read.has(doc)) Sketch.#read.set(doc, new Sketch(doc));
    return Sketch.#read.get(doc);
  }

  constructor(doc) {
    this.doc = doc;
    this.code = doc.toString();
    this.tree = cm.javascriptLanguage.parser.parse(writtenPart(this.code));
    this.functions = new Map();
    for (const node of this.find((node) => FUNCTIONS.includes(node.name))) this.functions.set(this.functionName(node), node);
    this.usesLibrary = !this.functions.has("page") && this.callsTo("page").length > 0;
    this.inDegrees = this.usesLibrary || this.code.includes("DEGREES");
    this.namedColours = new Map();
    for (const node of this.find((node) => node.name === "String")) {
      const path = this.path(node), colour = this.colour(node);
      if (path && colour) this.namedColours.set(path, { node, colour });
    }
  }

  text(node) {
    return this.code.slice(node.from, node.to);
  }

  /** The nodes that pass the test and overlap the range, in order. */
  find(test, from = 0, to = this.code.length) {
    const found = [];
    const enter = ({ node }) => {
      if (node.from < to && node.to > from && test(node)) found.push(node);
    };
    this.tree.iterate({ from, to, enter });
    return found;
  }

  callsTo(name) {
    return this.find((node) => node.name === "CallExpression" && this.callee(node) === name);
  }

  /** Whether a value is one of the hand's choices. */
  inHand(node) {
    return this.usesLibrary && Boolean(this.path(node)?.startsWith("hand."));
  }

  /** The colour that a string names, or null. The hand's "snow" is a kind of ground. */
  colour(node) {
    return node.name === "String" && !this.inHand(node) ? hex(this.text(node).slice(1, -1)) : null;
  }

  /** `function leaf`, `const leaf = () =>` and `p.leaf = function` are all "leaf". */
  functionName(node) {
    const name = node.getChild("VariableDefinition") ?? node.prevSibling?.prevSibling;
    return name ? this.text(name).split(".").at(-1) : "";
  }

  /** Whether a node lies directly in setup or draw, where the picture is composed. */
  composes(node) {
    const around = closest(node, (node) => FUNCTIONS.includes(node.name));
    return Boolean(around) && ["setup", "draw"].includes(this.functionName(around));
  }

  /** How code refers to a value that is declared outside every function, such as `palette.main`. */
  path(node) {
    const { parent } = node;
    if (parent.name === "VariableDeclaration") {
      return parent.parent.name === "Script" && node.prevSibling?.name === "Equals" ? this.text(node.prevSibling.prevSibling) : null;
    }
    const keyed = parent.name === "Property" && parent.firstChild.name === "PropertyDefinition";
    if (!keyed && parent.name !== "ArrayExpression") return null;
    const outer = this.path(keyed ? parent.parent : parent);
    if (!outer) return null;
    return keyed ? `${outer}.${this.text(parent.firstChild)}` : `${outer}[${items(parent).findIndex((item) => item.from === node.from)}]`;
  }

  /** What a call calls. In instance mode, `p.rotate` is "rotate". */
  callee(call) {
    const names = this.text(call.firstChild).split(".");
    return names.slice(names.at(-2) === "brush" ? -2 : -1).join(".");
  }

  /** A call's arguments, each with the name of its parameter where that is known. */
  arguments(call) {
    const given = items(call.getChild("ArgList") ?? call);
    const own = this.functions.get(this.callee(call))?.getChild("ParamList");
    let names = LIBRARY.get(this.callee(call)) ?? [];
    if (own) {
      names = [];
      for (let child = own.firstChild; child; child = child.nextSibling) {
        const begins = ["(", ","].includes(child.prevSibling?.name);
        if (begins) names.push(child.name === "VariableDefinition" ? this.text(child) : undefined);
      }
    } else if (names[0] === "colour" && given.length > 2) names = ["red", "green", "blue", "opacity"];
    return given.map((node, place) => ({ node, name: names[place] }));
  }

  /** A literal's value, with its minus sign. Anything else gives NaN. */
  number(node) {
    const literal = node.name === "UnaryExpression" ? node.lastChild : node;
    return literal.name === "Number" ? Number(this.text(node).replaceAll(" ", "")) : NaN;
  }

  /** What a person would call a value: its key, its parameter or its variable. */
  name(node, detail = "") {
    const { parent } = node;
    if (!parent || isStatement(node)) return detail.trim() || "number";
    if (["Property", "PatternProperty"].includes(parent.name)) return this.text(parent.firstChild).replace(/["']/g, "") + detail;
    if (parent.name === "ForSpec") return node.name === "BinaryExpression" ? "count" : "step";
    if (node.prevSibling?.name === "Equals") return this.text(node.prevSibling.prevSibling) + detail;
    if (parent.name === "ArrayExpression") detail = ` ${items(parent).findIndex((item) => item.from === node.from) + 1}${detail}`;
    if (parent.name === "ArgList") {
      const { name } = this.arguments(parent.parent).find((argument) => argument.node.from === node.from) ?? {};
      if (name) return name + detail;
      detail ||= ` (${this.callee(parent.parent)})`;
    }
    return this.name(parent, detail);
  }

  /** The numbers and colours in a range. Each has a `name`, its `node`, and a `number` or a `colour`. */
  values(from, to) {
    const found = [];
    for (const node of this.find((node) => node.type.is("Expression"), from, to)) {
      if (node.from < (found.at(-1)?.to ?? 0)) continue; // it is a part of the value before
      const value = this.value(node);
      if (value) found.push({ node, from: node.from, to: node.to, name: this.name(node), ...value });
    }
    return found.filter(({ name }) => name !== "brush");
  }

  value(node) {
    const number = this.number(node);
    if (Number.isFinite(number)) return this.threeChannels(node) ?? { number };
    const colour = this.colour(node);
    if (colour) return { colour };
    const named = ["VariableName", "MemberExpression"].includes(node.name) && this.namedColours.get(this.text(node));
    const assigned = node.nextSibling?.name === "Equals";
    return named && !assigned ? { colour: named.colour, path: this.text(node) } : null;
  }

  /** `fill(200, 30, 60)` holds one colour, not three numbers. */
  threeChannels(node) {
    if (node.parent.name !== "ArgList" || this.name(node) !== "red" || this.code.includes("colorMode")) return null;
    const three = items(node.parent).slice(0, 3);
    const colour = hex(`rgb(${three.map((node) => this.number(node))})`);
    return colour && { name: "colour", colour, three, to: three[2].to };
  }

  /** The colours that have names, and then each other colour with all the places where it is written. */
  palette() {
    const swatches = new Map();
    for (const value of this.values(0, this.code.length).filter((value) => value.colour && !value.path)) {
      const path = this.path(value.node);
      if (!path && this.namedColours.size > 2 && !this.composes(value.node)) continue; // a detail of some part
      const key = path ?? value.colour;
      if (!swatches.has(key)) swatches.set(key, { path, name: path ? value.name : "", colour: value.colour, values: [] });
      swatches.get(key).values.push(value);
    }
    return [...swatches.values()];
  }

  /** The statements on a line that are one call each. */
  calls(line) {
    const { from, to } = this.doc.line(line);
    const statements = this.find((node) => node.name === "ExpressionStatement" && node.firstChild.name === "CallExpression", from, to);
    // A call whose callback merely holds this line is not on it.
    const here = (node) => node.from >= from || !this.find((inner) => inner.name === "Block" && inner.from > node.from, node.from, node.to).length;
    return statements.filter((node) => here(node) && !isUnfinished(node)).map((statement) => statement.firstChild);
  }

  paints(call) {
    const name = this.callee(call);
    return this.functions.has(name) || Object.hasOwn(SHAPES, name) || Boolean(thingIn(this, call));
  }

  /** What to call the part that a line paints. */
  label(line) {
    const { from, to } = this.doc.line(line);
    const calls = this.find((node) => node.name === "CallExpression" && node.from >= from, from, to);
    const call = calls.find((call) => this.paints(call)) ?? calls.findLast((call) => call.parent.name === "ExpressionStatement") ?? calls[0];
    return call ? this.callee(call) : `line ${line}`;
  }

  /** The first and last line of all that begins on a line, or of the statement that the line continues. */
  extent(line) {
    const { from, to } = this.doc.line(line);
    const begun = this.find((node) => isStatement(node) && node.from >= from, from, to);
    const nodes = begun.length ? begun : this.calls(line);
    return [Math.min(line, ...nodes.map((node) => this.doc.lineAt(node.from).number)), Math.max(line, ...nodes.map((node) => this.doc.lineAt(node.to).number))];
  }

  /** The statement before a shape that gives it its colour. */
  colouring(call) {
    const setters = STROKES.includes(this.callee(call)) ? ["brush.set", "brush.stroke"] : ["brush.fill", "brush.wash", "fill"];
    for (let node = call; node && !FUNCTIONS.includes(node.name); node = node.prevSibling ?? node.parent) {
      const inner = node.name === "ExpressionStatement" && node.firstChild;
      if (inner?.name === "CallExpression" && setters.includes(this.callee(inner))) return node;
    }
    return null;
  }

  /** The expressions that place a call, or the gaps for them: `xs` and `ys`. Null if it has none. */
  place(call) {
    const named = this.arguments(call).flatMap(({ node, name }) => {
      if (node.name === "ObjectExpression") {
        const whole = node.getChildren("Property").filter((property) => property.getChild(":"));
        return whole.map((property) => ({ node: property.lastChild, name: this.name(property.lastChild) }));
      }
      if (name !== "points" || node.name !== "ArrayExpression") return [{ node, name }];
      const points = items(node).map((point) => (point.name === "ArrayExpression" ? items(point) : []));
      return points.every((point) => point.length > 1) ? points.flatMap(([x, y]) => [{ node: x, name: "x" }, { node: y, name: "y" }]) : [];
    });
    named.push(...unsaidValues(this, call).map((value) => ({ node: value, name: value.name })));
    const [xs, ys] = [/^[cp]?x\d?$/, /^[cp]?y\d?$/].map((axis) => named.filter(({ name }) => axis.test(name)).map(({ node }) => node));
    const spread = call.getChild("ArgList")?.getChild("Spread");
    return xs.length && xs.length === ys.length && !spread ? { xs, ys } : null;
  }

  /** What a drag of a line changes: the place of everything that it paints, or else its `translate`. */
  movable(line) {
    const calls = this.calls(line);
    const choices = [calls.filter((call) => this.paints(call)), calls.filter((call) => this.callee(call) === "translate").slice(0, 1)];
    // Under a turn of its own and one from outside, there is no telling which way its x runs.
    const follows = (call) => this.place(call) && !(this.turnedAt(call) && this.turns(call));
    return choices.find((choice) => choice.length && choice.every(follows)) ?? null;
  }

  /** Whether its own function has rotated or scaled the paper by the time of a call. */
  turnedAt(call) {
    let popped = 0;
    for (let node = call; node && !FUNCTIONS.includes(node.name); node = node.prevSibling ?? node.parent) {
      const called = node.name === "ExpressionStatement" && node.firstChild.name === "CallExpression" && this.callee(node.firstChild);
      if (called === "pop") popped++;
      else if (called === "push") popped = Math.max(0, popped - 1);
      else if (TURNS.includes(called) && !popped) return true;
    }
    return false;
  }

  /** Whether the paper may be rotated or scaled between a call and its marks. */
  turns(call, seen = new Set()) {
    const name = this.callee(call), body = this.functions.get(name);
    if (TURNS.includes(name) || (name === "translate" && !seen.size)) return true;
    if (!body || seen.has(name)) return false;
    const inside = (node) => node.name === "CallExpression" && node.from >= body.from;
    return this.find(inside, body.from, body.to).some((inner) => this.turns(inner, seen.add(name)));
  }

  /** The first bracket that is never closed, or null. */
  unclosed() {
    const brackets = this.find((node) => /^[()[\]{}]$/.test(node.name) && node.to > node.from);
    const count = (name) => brackets.filter((node) => node.name === name).length;
    const surplus = (node) => node && count(node.name) > count(CLOSERS[node.name]);
    const indent = (node) => this.doc.lineAt(node.from).text.search(/\S/);
    const open = [], outdented = [];
    for (const node of brackets) {
      if (node.name in CLOSERS) open.push(node);
      else if (node.name !== CLOSERS[open.at(-1)?.name]) break;
      else if (indent(node) < indent(open.at(-1))) outdented.push(open.pop());
      else open.pop();
    }
    // An inner block that lacks its bracket takes that of the block around it, which stands further left.
    const last = open.at(-1);
    return surplus(last) ? (outdented.find((node) => node.from > last.from && surplus(node)) ?? last) : null;
  }

  /** The canvas's "width" or "height" in the sketch's own units, where that is written out. */
  canvasSide(side) {
    const [call] = this.callsTo(this.usesLibrary ? "page" : "createCanvas");
    const given = call && this.arguments(call).find(({ name }) => name === side);
    return given ? this.number(given.node) : NaN;
  }
}
