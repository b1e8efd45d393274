// The page that stays. Each sketch gets a new sandboxed frame, whose origin is its own: it cannot
// reach this page, storage, dialogs or another frame, and all it did goes when the frame is removed.
// Plain sketches, which bring no code of their own, share one such frame.

// Frames inherit the policy. They may run scripts, and load nothing.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";
const EMPTY = "function setup() { createCanvas(9, 9, WEBGL); }";

// A frame in a shadow tree is not among `parent.frames`, so no sketch can find the one that is kept.
const hideout = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "closed" });
hideout.host.style = "position: absolute";
let kept;
let sources;
let gl; // shows whether the GPU process has died since the start

function start(given) {
  sources = given;
  const policy = { httpEquiv: "Content-Security-Policy", content: POLICY };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : "";
}

async function paint(job) {
  if (job.mode === "parse") return { parses: parses(job.code) };
  const plain = job.shipped && job.mode !== "trace" && readPlain(job);
  const report = (plain && (await paintInKeptFrame({ ...job, plain }))) || (await paintInNewFrame(job));
  return webglWorks() ? checked(report, job) : { fault: "lost" };
}

async function paintInNewFrame(job) {
  const frame = openFrame(job, document.body);
  const report = await frame.report();
  // Before answering, so that a sketch that hangs on its way out is the one that times out.
  frame.close();
  return report;
}

/** A sketch that fails there gives nothing, so that only a new frame ever says what is wrong with one. */
async function paintInKeptFrame(job) {
  let report = {};
  if (!kept) {
    kept = openFrame({ ...job, mode: "serve", code: EMPTY, written: null }, hideout);
    report = await kept.report();
  }
  if (!report.fault) report = await kept.report(job);
  if (!report.fault) return report;
  kept.close();
  kept = undefined;
}

function openFrame(job, parent) {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  // Laid out, since sketches measure their elements, but never shown.
  frame.style = "width: 512px; height: 512px; border: 0; visibility: hidden";
  frame.scrolling = "no";
  // The harness lives in a function, out of the sketch's sight.
  frame.srcdoc = `<script>onmessage = ({ data, ports }) => {
    onmessage = null;
    new Function("job", "libraries", "port", data.harness)(data.job, data.libraries, ports[0]);
  }</script>`;
  const { port1, port2 } = new MessageChannel();
  let answer;
  port1.onmessage = ({ data }) => answer(data);
  frame.onload = () => {
    frame.onload = () => answer({ fault: "forbidden", detail: "leaves its page for the network" });
    frame.contentWindow.postMessage({ job, ...sources }, "*", [port2]);
  };
  parent.append(frame);
  return {
    /** The report on the frame's first job, or on a further one. */
    report(further) {
      if (further) port1.postMessage(further);
      return new Promise((resolve) => (answer = resolve));
    },
    close() {
      frame.remove();
      port1.close();
    },
  };
}

/** The code is compiled and dropped. It never runs in this page. */
function parses(code) {
  try {
    return Boolean(new Function(code));
  } catch {
    return false;
  }
}

/** Without its GPU process, WebGL carries on in silence and paints nothing. */
function webglWorks() {
  const pixel = new Uint8Array(4);
  gl.clearColor(1, 1, 1, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[0] === 255;
}

/** A sketch that redefines built-ins can garble its own report, but not the renderer. */
async function checked(report, job) {
  const { fault, detail = "", line, names, pixels, width, height, calls, blends, seen, ...marks } = report;
  if (fault) return { fault, detail: String(detail).slice(0, 500).toWellFormed(), line: line >>> 0, names };
  const sized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (sized && pixels instanceof Uint8Array && pixels.length === 4 * width * height) {
    const picture = { pixels: await base64(pixels), width, height, calls, blends, seen: checkedSeen(seen) };
    if (job.mode !== "trace") return picture;
    if (isTrace(marks, width * height)) return { ...picture, ...marks, owners: await base64(new Uint8Array(marks.owners.buffer)) };
  }
  return { fault: "error", detail: "The canvas cannot be read. Do not redefine JavaScript's own names" };
}

function checkedSeen(text) {
  try {
    const { things, extras, rooms, hand } = JSON.parse(text);
    const finite = (value) => (Number.isFinite(value) ? value : 0);
    const word = (value) => String(value).toWellFormed();
    const thingOf = ({ name, x, y, share, colour }) => ({
      name: word(name),
      x: finite(x),
      y: finite(y),
      share: finite(share),
      colour: [0, 1, 2].map((k) => finite(colour[k])),
    });
    const choiceOf = ([key, value]) => [word(key), Number.isFinite(value) ? value : word(value)];
    const choices = Object.fromEntries(Object.entries(hand).map(choiceOf));
    return { things: things.map(thingOf), extras: extras.map(word), rooms: rooms.map(word), hand: choices };
  } catch {
    return null;
  }
}

function isTrace({ owners, stacks, frames }, pixels) {
  const isTable = (rows, isCell) => Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.every(isCell));
  if (!isTable(stacks, Number.isInteger) || !isTable(frames, Number.isFinite) || stacks.length !== frames.length) return false;
  return owners instanceof Uint32Array && owners.buffer.byteLength === 4 * pixels && owners.every((i) => i < stacks.length);
}

async function base64(bytes) {
  if (bytes.toBase64) return bytes.toBase64();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(",")[1];
}
