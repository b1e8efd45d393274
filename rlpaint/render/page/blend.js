function tuneBlend() {
  before(HTMLCanvasElement.prototype, "getContext", (_, args) => {
    if (args[0] === "webgl2") args[1] = { ...args[1], antialias: false };
  });
}
