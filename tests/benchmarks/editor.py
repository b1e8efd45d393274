"""How soon the editor shows a change and a hover, in real JupyterLab, on the painter's own sketches.

It also takes docs/editor.jpg.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import rlpaint
from rlpaint.render.extract import SEED_NOTE
from rlpaint.workspace import SHIPPED

sys.path.insert(0, str(Path(__file__).parents[1]))
from lab import expect, jupyterlab
from test_editor_lab import Page

SKETCHES, CHANGES = 8, 4
# Both are timed in the page, from the user's event to the end of the frame that shows its result.
WATCH = """(root) => {
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const shown = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  const times = (window.times = { first: [], final: [], hover: [] });
  let changed, seen;
  root.addEventListener("input", (event) => ([changed, seen] = [event.timeStamp, false]), true);
  part("after").addEventListener("load", () => {
    const [since, first, final] = [changed, !seen, !part("stage").matches(".rough")];
    seen = true;
    if (since && first) shown((now) => times.first.push(now - since));
    if (since && final) shown((now) => times.final.push(now - since));
  });
  let tag;
  part("stage").addEventListener("pointermove", (event) => {
    const outlined = part("tag").textContent !== tag && !part("hovered").hidden;
    tag = part("tag").textContent;
    if (outlined) shown((now) => times.hover.push(now - event.timeStamp));
  });
}"""


def measure(page, editor):
    """Point all over the picture, then resize its topmost part, as a person would: one thing at a time."""
    editor.root.evaluate(WATCH)
    for place in range(25):
        editor.mouse.move(*editor.point(0.1 + 0.2 * (place % 5), 0.1 + 0.2 * (place // 5)))
        page.wait_for_timeout(100)
    editor.line("({ x: ").last.click()
    size = editor.controls.get_by_label("size", exact=True)
    start = int(size.input_value())
    for change in range(1, CHANGES + 1):
        size.fill(str(start - 3 * change))
        page.wait_for_function(f"times.final.length == {change}")
        page.wait_for_timeout(700 * change)  # so that some changes come while other takes are being painted
    return page.evaluate("times")


def photograph(page, editor):
    editor.mouse.click(*editor.point(0.7, 0.58))
    editor.mouse.move(*editor.point(0.25, 0.45))
    expect(editor.takes.locator("img")).to_have_count(5)
    page.wait_for_timeout(1500)  # the rest of the picture fades for a moment after a click
    editor.root.screenshot(path=Path(__file__).parents[2] / "docs/editor.jpg", quality=90)


def main():
    rollouts = rlpaint.Run(SHIPPED / "runs/painter").rollouts()
    chosen = rollouts.drop_duplicates("prompt").sample(SKETCHES, random_state=0)
    poppies = rollouts[rollouts.code.str.startswith("// Red poppy: a trio, foliage, ink")].tail(1)
    texts = [f"{row.code}{SEED_NOTE}{row.seed}" for rows in (poppies, chosen) for row in rows.itertuples()]
    times = {"first": [], "final": [], "hover": []}
    with tempfile.TemporaryDirectory() as root, jupyterlab(Path(tempfile.mkdtemp(dir=root))) as lab:
        lab.page.set_viewport_size({"width": 1300, "height": 950})
        editor = Page(lab)
        for place, text in enumerate(texts):
            lab.write_cells(f"import rlpaint\nrlpaint.Editor({text!r})")
            lab.open()
            editor.wait()
            if place == 0:
                photograph(lab.page, editor)
            else:
                for name, found in measure(lab.page, editor).items():
                    times[name] += found
    for name, words in [
        ("first", "change to first picture"),
        ("final", "change to finished picture"),
        ("hover", "hover to outline"),
    ]:
        median, worst = statistics.median(times[name]), max(times[name])
        print(f"From {words}: median {median:.0f} ms, worst {worst:.0f} ms, of {len(times[name])}.")


if __name__ == "__main__":
    main()
