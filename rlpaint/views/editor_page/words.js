// Editing in words. The kernel asks the chat model, and the change is shown as a diff to accept or undo.

class Words {
  #asked = null;
  #original = null;

  constructor(part, pane, kernel, { say, draw, opened }) {
    Object.assign(this, { part, pane, kernel, say, changed: draw, model: opened.chat });
    const needs = 'To edit in words, name a chat model: Editor(painting, chat=rlpaint.Chat("MODEL", "URL"))';
    part.words.hidden = !this.model;
    part.needs.textContent = this.model ? "" : needs;
    onEnter(part.wish, () => this.ask());
    part.ask.onclick = () => this.ask();
    part.accept.onclick = () => this.#close();
    part.reject.onclick = () => {
      const code = this.#original;
      this.#close();
      pane.become({ code });
    };
  }

  ask() {
    const wish = this.part.wish.value.trim(), { sketch, line, now } = this.pane;
    if (!wish || this.#asked) return;
    if (this.kernel.state === "gone") return this.say("The kernel has stopped, so the model cannot be asked.");
    const selected = sketch.calls(line).some((call) => sketch.paints(call)) ? `\n(The user has selected: ${sketch.doc.line(line).text.trim()})` : "";
    this.#asked = now;
    this.kernel.ask("edit", { ...now, wish: wish + selected }, ({ error, code }) => {
      this.#asked = null;
      if (error) return this.say(make("b", {}, "Nothing was changed. "), error);
      this.#offer(now.code, writtenPart(code) + linkedPart(now.code));
    });
    this.say();
  }

  /** An edit of the user's own accepts the change, since undoing that would now undo theirs too. */
  edited() {
    if (this.#original !== null) queueMicrotask(() => this.#close());
  }

  draw() {
    if (this.kernel.state === "gone") this.#asked = null;
    this.part.ask.textContent = this.#asked ? `Asking ${this.model}…` : "Change it";
    this.part.ask.ariaDisabled = Boolean(this.#asked);
    this.part.review.hidden = this.#original === null;
  }

  /** What was typed while the model wrote is kept. */
  #offer(asked, answered) {
    const original = this.pane.now.code;
    this.#original = null;
    this.pane.change(changesBetween(asked, answered).map(changesBetween(asked, original)));
    this.pane.review((this.#original = original));
    this.changed();
  }

  #close() {
    if (this.part.review.contains(document.activeElement)) this.part.wish.focus({ preventScroll: true });
    this.pane.review((this.#original = null));
    this.changed();
  }
}
