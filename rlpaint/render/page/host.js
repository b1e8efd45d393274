// The page that stays. Each sketch gets a new sandboxed frame, whose origin is its own: it cannot
// reach this page, storage, dialogs or another frame, and all it did goes when the frame is removed.

// Frames inherit the policy. They may run scripts, and load nothing.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";

let sources;

function start(given) {
  sources = given;
  const policy = { httpEquiv: "Content-Security-Policy", content: POLICY };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return { gl: info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : "" };
}

async function paint(job) {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.hidden = true;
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
  if (report.pixels) report.pixels = await base64(report.pixels);
  return report;
}

async function base64(bytes) {
  if (bytes.toBase64) return bytes.toBase64();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes]));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(",")[1];
}
