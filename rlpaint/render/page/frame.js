// Run one sketch in this frame, and send one report: either { fault, detail, line, names } or
// { pixels, width, height, calls, blends }. `job`, `libraries` and `port` come from host.js.

const WINDOW_SIDE = 512;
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
  if (/allocation failed|Invalid (typed array|array buffer|string) length(?!: -)/i.test(detail)) fault = "memory";
  finish({ fault, detail: detail.slice(0, 500).toWellFormed(), line: lineOf(error) || line, names });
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

function sendPicture() {
  const gl = sketch.drawingContext;
  if (!(gl instanceof WebGL2RenderingContext) && counts.calls) return finish({ fault: "no_webgl" });
  const { width, height } = sketch.canvas;
  if (!(width && height)) return fail("The canvas has no size. Call createCanvas(512, 512, WEBGL)");
  const paper = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  paper.fillStyle = "white";
  paper.fillRect(0, 0, width, height);
  paper.drawImage(sketch.canvas, 0, 0);
  const pixels = new Uint8Array(paper.getImageData(0, 0, width, height).data.buffer);
  finish({ pixels, width, height, ...counts });
}

function watchLibraries() {
  names = Object.keys(brush);
  for (const name of PAINTERS) before(brush, name, () => counts.calls++);
  before(p5.Shader.prototype, "setUniform", (_, [name]) => name === "u_isBrush" && counts.blends++);

  p5.lifecycleHooks.presetup.push(function () {
    sketch = this;
    const seed = Number(BigInt.asUintN(32, BigInt(job.seed)));
    this.randomSeed(seed);
    this.noiseSeed(seed);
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
  window.innerWidth = window.innerHeight = WINDOW_SIDE;
  seedChance(job.seed);
  const tick = stopClock();
  tuneBlend();
  tuneMask();
  window.fetch = () => new Promise(() => {}); // p5 asks for its translations as it loads
  libraries.forEach(runScript);
  p5.loadingAnimation = false;
  guardPage();
  guardP5();
  tuneStrokes();
  watchLibraries();

  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("error", ({ error, lineno }) => {
    const unparsed = error instanceof SyntaxError && !lineOf(error) && !sketch;
    fail(error, unparsed ? lineno : 0, unparsed ? "syntax" : "error");
  });
  runScript(`${job.code}\n//# sourceURL=sketch.js`);
  if (finished) return;
  // p5 looks on `window`, where `const setup = ...` does not put it.
  for (const name of ["setup", "draw"]) runScript(`if (typeof ${name} === "function") window.${name} = ${name}`);

  do await settle();
  while (!finished && !(sketch && isDone()) && (tick() || (sketch && (await pause()))));
  // Unhandled rejections and policy violations arrive in tasks of their own.
  await pause();
  if (finished) return;
  if (sketch) sendPicture();
  else finish({ fault: "no_setup" });
}

const realTimeout = setTimeout.bind(window);
const pause = () => new Promise((resolve) => realTimeout(resolve, 2, true));

run().catch(fail);
