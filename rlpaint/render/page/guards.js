// Name what a sketch may not do. The walls are elsewhere (the frame's sandbox, its policy and the
// browser's flags); these give the attempt a status and a line number, even inside try/catch.

function forbid(owner, names, detail) {
  for (const name of names) {
    owner[name] = function () {
      refuse("forbidden", `${detail} with ${name}()`);
    };
  }
}

function checkSide(pixels) {
  if (pixels > job.maxSide) refuse("canvas", `${Math.round(pixels)}`);
}

function guardPage() {
  for (const context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    forbid(context.prototype, ["fillText", "strokeText"], "writes text");
  }
  const network = ["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource"];
  forbid(window, [...network, "RTCPeerConnection", "webkitRTCPeerConnection", "open"], "uses the network");
  forbid(Navigator.prototype, ["sendBeacon"], "uses the network");
  forbid(window, ["Worker", "SharedWorker"], "starts a worker");
  forbid(window, ["Image", "ImageDecoder", "createImageBitmap"], "loads an image");
  forbid(window, ["FontFace"], "loads a font for text");
  forbid(Document.prototype, ["open", "write", "writeln"], "writes text to the page");
  addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
    finish({ fault: "forbidden", detail: effectiveDirective === "img-src" ? "loads an image" : "uses the network" });
  });
  addEventListener("beforeunload", () => finish({ fault: "forbidden", detail: "leaves its page for the network" }));

  for (const side of ["width", "height"]) {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    Object.defineProperty(HTMLCanvasElement.prototype, side, {
      get,
      set(pixels) {
        checkSide(pixels);
        set.call(this, pixels);
      },
    });
  }
  for (const name in console) if (typeof console[name] === "function") console[name] = () => {};
}

function guardP5() {
  for (const owner of [p5.prototype, p5.Graphics.prototype]) {
    forbid(owner, ["text"], "writes text");
    forbid(owner, ["loadFont"], "loads a font for text");
    forbid(owner, ["loadImage", "loadSVG", "createImg", "createVideo", "createCapture"], "loads an image");
    const loaders = ["JSON", "Strings", "Table", "XML", "Bytes", "Blob", "Model", "Shader"];
    forbid(owner, [...loaders.map((kind) => `load${kind}`), "httpGet", "httpPost", "httpDo"], "uses the network");
  }
  before(p5.prototype, "createFramebuffer", (sketch, [options]) => {
    const side = Math.max(options?.width ?? sketch.width, options?.height ?? sketch.height);
    checkSide(side * (options?.density ?? sketch.pixelDensity()));
  });
  // p5 would shrink a huge WEBGL canvas to what the driver allows, and the message would be wrong.
  for (const name of ["createCanvas", "resizeCanvas", "createGraphics"]) {
    before(p5.prototype, name, (_, [width, height]) => checkSide(Math.max(width, height ?? 0)));
  }
}
