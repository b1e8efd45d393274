// The two ways in which the harness reaches into the libraries without editing them.

/** Call `look(self, args)` before each call of a method. It may change `args`. */
function before(owner, name, look) {
  const original = owner[name];
  owner[name] = function (...args) {
    look(this, args);
    return original.apply(this, args);
  };
}

/** Call `look(framebuffer, gl)` when p5.brush stores one of its framebuffers under this name. */
function onFramebuffer(name, look) {
  const stored = new WeakMap();
  for (const owner of [p5.prototype, p5.Graphics.prototype]) {
    Object.defineProperty(owner, name, {
      get() {
        return stored.get(this);
      },
      set(framebuffer) {
        stored.set(this, framebuffer);
        look(framebuffer, this.drawingContext);
      },
    });
  }
}
