// The frame that is kept for plain sketches (see plain.js). A new frame spends longer on loading and compiling
// than on painting. This one runs nothing but the shipped library, whose functions stay compiled.

const defined = new Map(); // each function's source, by its name

/** Paint each job that comes, on the canvas that the frame's first, empty sketch made. */
function serve() {
  const reuseCanvas = (wide, tall) => {
    sketch.resizeCanvas(wide, tall, true);
    brush.load();
  };
  Object.defineProperty(window, "createCanvas", { value: reuseCanvas });
  port.onmessage = ({ data }) => paintPlain(data).catch(fail);
  finish({});
}

async function paintPlain({ code, written, seed, plain: { palette, hand, lines } }) {
  finished = false;
  Object.assign(counts, { calls: 0, blends: 0 });
  Object.assign(window, { palette, hand });
  define(code.slice(written.length));
  seedChance(seed);
  seedP5(seed);
  sketch.resetMatrix();
  sketch.angleMode(sketch.RADIANS);
  thingsSeen = watchThings(written);
  for (const [name, values] of lines) window[name](...values);
  await sketch._runLifecycleHook("postsetup"); // where p5.brush mixes in its last colour
  sendPicture();
}

function define(functions) {
  for (const [source, name] of functions.matchAll(/^function (\w+)\([^]*?^}$/gm)) {
    if (defined.get(name) !== source) runScript(`${source}\n//# sourceURL=sketch.js`);
    defined.set(name, source);
    // A function may keep something for the length of a sketch, as a property of its own.
    for (const key of Object.keys(window[name])) delete window[name][key];
  }
}
