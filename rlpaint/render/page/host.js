// The page that stays. Each sketch gets a new sandboxed frame, whose origin is its own: it cannot
// reach this page, storage, dialogs or another frame, and all it did goes when the frame is removed.

// Frames inherit the policy. They may run scripts, and load nothing.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";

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
  const report = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    frame.onload = () => {
      frame.onload = () => resolve({ fault: "forbidden", detail: "leaves its page for the network" });
      frame.contentWindow.postMessage({ job, ...sources }, "*", [port2]);
    };
    document.body.append(frame);
  });
  // Before answering, so that a sketch that hangs on its way out is the one that times out.
  frame.remove();
  port1.close();
  return webglWorks() ? checked(report, job) : { fault: "lost" };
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
async function checked({ fault, detail = "", line, names, pixels, width, height, calls, blends, ...marks }, job) {
  if (fault) return { fault, detail: String(detail).slice(0, 500).toWellFormed(), line: line >>> 0, names };
  const sized = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (sized && pixels instanceof Uint8Array && pixels.length === 4 * width * height) {
    const picture = { pixels: await base64(pixels), width, height, calls, blends };
    if (job.mode !== "trace") return picture;
    if (isTrace(marks, width * height)) return { ...picture, ...marks, owners: await base64(new Uint8Array(marks.owners.buffer)) };
  }
  return { fault: "error", detail: "The canvas cannot be read. Do not redefine JavaScript's own names" };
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
