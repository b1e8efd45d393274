// The size and the ground of the picture that is saved. editor.py defines PAPERS, in millimetres.

class Printing {
  constructor(part, draw) {
    this.part = part;
    const papers = Object.entries(PAPERS).map(([name, [short, long]]) => new Option(`${name} (${Math.round(short)} × ${Math.round(long)} mm)`, name));
    part.size.append(new Option("As large as can be", ""), new Option("A width in pixels", "pixels"), ...papers);
    part.printing.oninput = draw;
    part.options.onclick = () => (part.options.ariaExpanded = !(part.printing.hidden = !part.printing.hidden));
  }

  /** As `export` takes it. The kernel says what is wrong with a number. */
  get wanted() {
    const { size, pixels, dpi, transparent } = this.part;
    const sized = size.value === "pixels" ? { width: Number(pixels.value) } : size.value ? { paper: size.value, dpi: Number(dpi.value) } : {};
    return { ...sized, transparent: transparent.checked };
  }

  draw() {
    const { part } = this, { width, paper, transparent } = this.wanted;
    part.pixels.parentNode.hidden = width === undefined;
    part.dpi.parentNode.hidden = !paper;
    const said = [paper ?? (width !== undefined && `${width} px`), transparent && "transparent"].filter(Boolean);
    part.options.textContent = said.join(", ") || "Size and ground";
  }
}
