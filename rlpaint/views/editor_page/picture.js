// The picture: pointing at a part outlines it, a click selects its line, and a drag moves it.

const DRAG_AFTER_PIXELS = 4;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Fills a canvas with the colour that `shade` gives to each distance, in pixels, from a part. */
function drawByDistance(canvas, marks, distances, shade) {
  const image = new ImageData(marks.width, marks.height), pixels = new Uint32Array(image.data.buffer);
  const table = new Uint32Array(new Uint8Array(Array.from({ length: 256 }, (_, thirds) => shade(thirds / 3)).flat()).buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = table[distances[at]];
  Object.assign(canvas, { width: marks.width, height: marks.height }).getContext("2d").putImageData(image, 0, 0);
}

const CLEAR = [0, 0, 0, 0];
const outline = (far) => (far < 1 || far > 4 ? CLEAR : far < 1.5 || far > 3.2 ? [255, 255, 255, 190] : [20, 110, 230, 255]);
const tinted = (far) => (far < 1 ? [255, 255, 255, 50] : outline(far));
const veil = (far) => (far > 3 ? [255, 255, 255, 150] : CLEAR);
const stencil = (far) => (far < 2 ? [255, 255, 255, 255] : CLEAR);

class Picture {
  marks = null;
  #hovered = 0;
  #clicked = null;
  #drag = null;
  #lit = "";

  constructor(part, pane, controls) {
    Object.assign(this, { part, pane, controls });
    const { stage } = part;
    stage.onpointerdown = (event) => event.button === 0 && this.#press(event);
    stage.onpointermove = (event) => (this.#drag ? this.#pull(event) : this.#point(event));
    stage.onpointerup = (event) => this.#drop(event);
    stage.onpointercancel = () => this.#letGo();
    stage.onpointerleave = () => this.#hover(0);
    stage.onkeydown = (event) => this.#key(event);
    part.after.onload = () => {
      stage.style.setProperty("--ratio", part.after.naturalWidth / part.after.naturalHeight);
      stage.toggleAttribute("data-wide", part.after.naturalWidth > 2 * part.after.naturalHeight);
      if (!this.#drag?.begun) stage.classList.remove("lifted");
    };
  }

  /** A rough picture comes with no marks, and the older ones serve until the finished picture brings its own. */
  show({ url, marks }) {
    if (this.part.after.src !== url) this.part.after.src = url;
    this.part.stage.classList.toggle("rough", !marks);
    if (marks && marks !== this.marks && !this.#drag?.begun) {
      this.marks = marks;
      this.#lit = "";
      this.#hover(0);
      this.part.stage.classList.remove("lifted");
    }
    this.draw();
  }

  /** Outlines what the caret's line paints. When the caret has `moved`, the rest fades for a moment. */
  draw(moved = false) {
    const { sketch, line } = this.pane, { lit, veil: faded, trail } = this.part;
    const lines = this.marks && this.#clicked ? this.marks.trail(sketch, this.#clicked) : [];
    const steps = lines.length > 1 && lines.includes(line) ? lines : [];
    trail.replaceChildren(...steps.map((step) => button(sketch.label(step), () => this.#select(step), { title: `Line ${step}`, ariaPressed: step === line })));

    const chosen = this.marks?.paintedBy(sketch, line) ?? [];
    const which = chosen.map(Number).join("");
    lit.hidden = !chosen.includes(true);
    if (which === this.#lit) return;
    this.#lit = which;
    faded.hidden = lit.hidden || !moved;
    if (lit.hidden) return;
    const distances = this.marks.distances(chosen);
    drawByDistance(lit, this.marks, distances, outline);
    if (!moved) return;
    drawByDistance(faded, this.marks, distances, veil);
    faded.animate({ opacity: [1, 1, 0] }, 1400);
  }

  #select(line) {
    this.part.stage.focus({ preventScroll: true });
    this.pane.select(line);
  }

  #share({ clientX, clientY }) {
    const box = this.part.stage.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  }

  #point(event) {
    const point = this.#share(event), { stage, tag, first } = this.part;
    if (!first.hidden) return stage.style.setProperty("--wipe", `${100 * point.x}%`);
    this.#hover(this.marks?.trail(this.pane.sketch, point)[0] ?? 0);
    Object.assign(tag.style, { left: `${100 * point.x}%`, top: `${100 * point.y}%` });
    tag.style.translate = `${point.x > 0.55 ? "calc(-100% - 10px)" : "14px"} ${point.y > 0.85 ? "-30px" : "14px"}`;
  }

  #hover(line) {
    if (line === this.#hovered) return;
    this.#hovered = line;
    const { stage, tag, hovered } = this.part, { sketch } = this.pane;
    this.pane.hover(line);
    tag.hidden = !line;
    hovered.hidden = !line || ["background", "page"].includes(sketch.label(line)); // which outline all else
    stage.style.cursor = !line ? "" : sketch.movable(line) ? "grab" : "pointer";
    if (line) tag.textContent = `${sketch.label(line)}, line ${line}`;
    if (!hovered.hidden) drawByDistance(hovered, this.marks, this.marks.distances(this.marks.paintedBy(sketch, line)), tinted);
  }

  #press(event) {
    if (!this.marks || !this.part.first.hidden) return;
    const point = this.#share(event), [line] = this.marks.trail(this.pane.sketch, point);
    if (!line) return;
    this.#clicked = point;
    this.part.hovered.hidden = true;
    this.#select(line);
    if (!this.pane.sketch.movable(line)) return;
    this.#drag = { line, point, start: event };
    this.part.stage.setPointerCapture(event.pointerId);
  }

  /** A cut-out of the part follows the pointer, and stays where it is dropped until the new picture comes. */
  #pull(event) {
    const { ghost, after, stage } = this.part, drag = this.#drag;
    const [across, down] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!drag.begun && Math.hypot(across, down) < DRAG_AFTER_PIXELS) return;
    if (!drag.begun) {
      drag.begun = true;
      drag.chosen = this.marks.paintedBy(this.pane.sketch, drag.line);
      this.#hover(0);
      drawByDistance(ghost, this.marks, this.marks.distances(drag.chosen), stencil);
      Object.assign(ghost.getContext("2d"), { globalCompositeOperation: "source-in" }).drawImage(after, 0, 0, ghost.width, ghost.height);
      stage.classList.add("lifted");
      stage.style.cursor = "grabbing";
    }
    ghost.style.translate = `${across}px ${down}px`;
  }

  #drop(event) {
    const drag = this.#drag, end = this.#share(event);
    this.#drag = null;
    if (!drag?.begun) return;
    const [across, down] = [end.x - drag.point.x, end.y - drag.point.y], before = this.pane.now;
    this.#move(drag.line, this.marks.ownerAt(drag.point), across * this.marks.width, down * this.marks.height);
    this.part.stage.style.cursor = "grab";
    if (same(before, this.pane.now)) return this.#letGo();
    if (!this.part.stage.classList.contains("lifted")) return; // the finished picture was at hand
    this.marks = this.marks.shifted(drag.chosen, across, down);
    this.#clicked = end;
    this.#lit = "";
    this.draw();
  }

  #letGo() {
    this.#drag = null;
    this.part.stage.classList.remove("lifted");
  }

  #move(line, owner, across, down, continues = false) {
    const { sketch } = this.pane;
    const { x, y } = this.marks.inUnitsOf(sketch, line, owner, across, down);
    this.pane.change(sketch.movable(line).map((call) => move(sketch, call, x, y)), { continues });
  }

  #key(event) {
    const { sketch, line } = this.pane;
    const calls = sketch.calls(line).filter((call) => sketch.paints(call));
    if (event.key === "Escape" && this.#drag) {
      event.stopPropagation();
      this.#letGo();
    } else if (["Delete", "Backspace"].includes(event.key) && calls.length === 1) this.controls.remove(calls[0]);
    else if (event.key in ARROWS && this.marks && sketch.movable(line)) {
      event.preventDefault();
      const [across, down] = ARROWS[event.key].map((step) => step * (event.shiftKey ? 20 : 4));
      this.#move(line, this.marks.paintedBy(sketch, line).indexOf(true), across, down, event.repeat);
    }
  }
}
