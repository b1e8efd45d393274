// The smallest change of the text that does each thing. Every function returns CodeMirror changes.

/** A value that its line leaves out has the words that go `before` and `after` it. */
function setText({ from, to, before = "", after = "" }, text) {
  return { from, to, insert: before + text + after };
}

function setNumber(sketch, value, number) {
  const { from, to } = value, text = String(Number(number.toFixed(6)));
  const joins = text[0] === "-" && sketch.code[from - 1] === "-"; // a--1 would not parse
  const raised = text[0] === "-" && sketch.code.slice(to).trimStart().startsWith("**"); // nor would -1 ** 2
  return setText(value, joins || raised ? `(${text})` : text);
}

function setColour(sketch, value, colour) {
  if (value.three) return value.three.map((node, n) => setNumber(sketch, node, channels(colour)[n]));
  const quote = value.path || value.before ? '"' : sketch.code[value.from];
  return setText(value, quote + colour + quote);
}

/** Adds to an expression, through a number that it already adds if it has one. */
function add(sketch, node, amount) {
  if (!amount) return [];
  if (node.before) return setNumber(sketch, node, node.number + amount);
  if (Number.isFinite(sketch.number(node))) return setNumber(sketch, node, sketch.number(node) + amount);
  const term = (number) => (number < 0 ? ` - ${-number}` : number > 0 ? ` + ${number}` : "");
  const operator = node.name === "BinaryExpression" ? node.getChild("ArithOp") : null;
  const sign = operator && { "+": 1, "-": -1 }[sketch.text(operator)];
  if (sign && Number.isFinite(sketch.number(node.firstChild))) return add(sketch, node.firstChild, amount);
  if (sign && Number.isFinite(sketch.number(node.lastChild))) {
    const sum = Number((sign * sketch.number(node.lastChild) + amount).toFixed(6));
    return { from: node.firstChild.to, to: node.to, insert: term(sum) };
  }
  const tight = operator || ["VariableName", "MemberExpression", "CallExpression", "UnaryExpression", "ParenthesizedExpression"].includes(node.name);
  return tight ? { from: node.to, insert: term(amount) } : [{ from: node.from, insert: "(" }, { from: node.to, insert: `)${term(amount)}` }];
}

function move(sketch, call, across, down) {
  const { xs, ys } = sketch.place(call) ?? { xs: [], ys: [] };
  return [xs.map((node) => add(sketch, node, across)), ys.map((node) => add(sketch, node, down))];
}

/** A call's statement, with any loop that has no other body, and whether it has its lines to itself. */
function standing(sketch, call) {
  let node = call.parent;
  while (["ForStatement", "WhileStatement"].includes(node.parent.name)) node = node.parent;
  const [first, last] = [sketch.doc.lineAt(node.from), sketch.doc.lineAt(node.to)];
  const before = sketch.code.slice(first.from, node.from), after = sketch.code.slice(node.to, last.to).trim();
  const listed = ["Block", "Script"].includes(node.parent.name); // else it is the one branch of an `if`
  return { node, first, last, before, listed, alone: listed && !before.trim() && (!after || after.startsWith("//")) };
}

/** A copy, set a little aside so that it shows. */
function duplicate(sketch, call) {
  const { node, last, before, listed, alone } = standing(sketch, call);
  const moved = cm.ChangeSet.of([move(sketch, call, 40, 30), newSeed(sketch, call)], sketch.code.length);
  const copy = moved.apply(sketch.doc).sliceString(node.from, moved.mapPos(node.to, 1));
  if (alone) return { from: last.to, insert: `\n${before}${copy}` };
  const [stop, open, close] = [sketch.text(node).endsWith(";") ? "" : ";", listed ? "" : "{ ", listed ? "" : " }"];
  return [{ from: node.from, insert: open }, { from: node.to, insert: `${stop} ${copy}${close}` }];
}

function remove(sketch, call) {
  const { node, first, last, listed, alone } = standing(sketch, call);
  if (alone) return { from: first.from, to: Math.min(last.to + 1, sketch.code.length) };
  return { from: node.from, to: node.to + (listed && sketch.code[node.to] === " "), insert: listed ? "" : "{}" };
}

/** What turns one text into another, leaving alone all that they share. */
function changesBetween(old, text) {
  const changes = cm.diff(old, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }));
  return cm.ChangeSet.of(changes, old.length);
}
