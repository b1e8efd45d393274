// Run one sketch in this frame, and send one report: either { fault, detail, line, names } or
// { pixels, width, height, calls, blends, seen }, to which a trace adds { owners, stacks, frames }.
// `job`, `libraries` and `port` come from host.js.

const PAINTERS = ["line", "flowLine", "spline", "polygon", "rect", "circle", "arc", "endShape", "endStroke"];
// When to stop a draw() that keeps looping. One that has a noLoop() is given longer to reach it.
const MEANS_TO_STOP = /\bnoLoop\b/.test(job.code.replace(/\/\/.*|\/\*[^]*?\*\//g, ""));
const MOST = MEANS_TO_STOP ? { frames: 600, blends: 2000 } : { frames: 60, blends: 200 };

const send = port.postMessage.bind(port);
const counts = { calls: 0, blends: 0 };
let names = [];
let sketch;
let finished = false;
let drawing = false;
let marksSeen;
let thingsSeen;

function finish(report) {
  if (!finished) send(report);
  finished = true;
}

/** The innermost line of the sketch in an error's stack. */
function lineOf(error) {
  return +/sketch\.js:(\d+)/.exec(error?.stack)?.[1] || 0;
}

function refuse(fault, detail) {
  const error = new Error(detail);
  finish({ fault, detail, line: lineOf(error) });
  throw error;
}

function fail(error, line = 0, fault = "error") {
  let detail = "The sketch threw a value that is not an Error";
  try {
    detail = String(error.message ?? error).replace(/^Failed to execute 'append' on 'Element': /, "");
  } catch {}
  if (/allocation failed|maximum size exceeded|Invalid (typed array|array buffer|string) length(?!: -)/i.test(detail)) fault = "memory";
  finish({ fault, detail, line: lineOf(error) || line, names });
}

function runScript(source) {
  document.head.append(Object.assign(document.createElement("script"), { text: source }));
}

const channel = new MessageChannel();
const wake = channel.port2.postMessage.bind(channel.port2);

/** Let every promise settle that can. */
function settle() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    wake(0);
  });
}

const realTimeout = setTimeout.bind(window);
const pause = (milliseconds) => new Promise((resolve) => realTimeout(resolve, milliseconds));

function sendPicture() {
  // The policy blocks a frame's address too, but may report that only after the sketch has ended.
  if (document.querySelector("iframe[src]")) return finish({ fault: "forbidden", detail: "uses the network" });
  if (sketch.drawingContext.isContextLost()) return fail("The canvas lost its WEBGL context. Make fewer canvases");
  const { width, height } = sketch.canvas;
  if (!(width && height)) return fail("The canvas has no size. Call createCanvas(512, 512, WEBGL)");
  const paper = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  paper.fillStyle = "white";
  paper.fillRect(0, 0, width, height);
  paper.drawImage(sketch.canvas, 0, 0);
  const pixels = new Uint8Array(paper.getImageData(0, 0, width, height).data.buffer);
  const seen = thingsSeen?.(pixels, width, height);
  finish({ pixels, width, height, seen, ...counts, ...marksSeen?.(sketch, pixels) });
}

function seedP5(seed) {
  const number = Number(BigInt.asUintN(32, BigInt(seed)));
  sketch.randomSeed(number);
  sketch.noiseSeed(number);
}

function watchLibraries() {
  names = Object.keys(brush);
  for (const name of PAINTERS) before(brush, name, () => counts.calls++);
  before(p5.Shader.prototype, "setUniform", (_, [name]) => name === "u_isBrush" && counts.blends++);

  // p5 reads a colour when it is first needed, and does not say which one it could not read.
  for (const name of ["mode", "_color"]) {
    const { get } = Object.getOwnPropertyDescriptor(p5.Color.prototype, name);
    Object.defineProperty(p5.Color.prototype, name, {
      get() {
        try {
          return get.call(this);
        } catch (error) {
          if (error.message === "Invalid color string") error.message = `"${this._defaultStringValue}" is not a colour`;
          throw error;
        }
      },
    });
  }

  p5.lifecycleHooks.presetup.push(function () {
    sketch = this;
    seedP5(job.seed);
    // After an error in setup(), p5.brush can throw another that would hide it.
    const owner = this._isGlobal ? window : this;
    const setup = owner.setup;
    if (typeof setup === "function") owner.setup = () => (async () => setup.call(owner))().catch(fail);
  });
  const draw = p5.prototype._draw;
  p5.prototype._draw = async function (time) {
    drawing = true;
    await draw.call(this, time).catch(fail);
    drawing = false;
  };
  // An endless draw() that wipes the canvas would only paint its picture again: keep the first.
  for (const name of ["background", "clear"]) {
    before(p5.prototype, name, (self) => {
      const wipes = self === sketch && self._inUserDraw && !self._renderer.activeFramebuffer?.();
      if (MEANS_TO_STOP || !wipes || self.frameCount < 2 || !counts.blends) return;
      sendPicture();
      throw new Error("finished");
    });
  }
}

function isDone() {
  if (!sketch._setupDone || drawing) return false;
  const loops = sketch.isLooping() && typeof (sketch._isGlobal ? window : sketch).draw === "function";
  return !loops || sketch.frameCount >= MOST.frames || (sketch.frameCount > 0 && counts.blends >= MOST.blends);
}

async function run() {
  Error.stackTraceLimit = 50;
  fixWindow();
  seedChance(job.seed);
  const tick = stopClock();
  window.fetch = () => new Promise(() => {}); // p5 asks for its translations as it loads
  libraries.forEach(runScript);
  p5.loadingAnimation = false;
  guardPage();
  guardP5();
  tuneBlend();
  tuneMask();
  tuneStrokes();
  watchLibraries();
  if (job.mode === "trace") marksSeen = traceMarks();
  if (job.mode === "preview") roughen();

  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("error", ({ error, lineno }) => {
    const unparsed = error instanceof SyntaxError && !lineOf(error) && !sketch;
    fail(error, unparsed ? lineno : 0, unparsed ? "syntax" : "error");
  });
  runScript(`${job.code}\n//# sourceURL=sketch.js`);
  if (finished) return;
  // p5 looks on `window`, where `const setup = ...` does not put it.
  for (const name of ["setup", "draw"]) runScript(`if (typeof ${name} === "function") window.${name} = ${name}`);
  if (job.written) thingsSeen = watchThings(job.written);
  announceLoad();

  await settle();
  for (let idle = 1; !finished && !(sketch && isDone()); await settle()) {
    if (tick()) continue;
    if (!sketch) break;
    await pause((idle = Math.min(2 * idle, 1000))); // the sketch awaits something outside its clock
  }
  await pause(1); // unhandled rejections and policy violations arrive in tasks of their own
  if (finished) return;
  if (job.mode === "serve") serve();
  else if (sketch) sendPicture();
  else finish({ fault: "no_setup" });
}

run().catch(fail);
