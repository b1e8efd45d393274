"""How soon the editor shows a change and a hover, in real JupyterLab, on the painter's own sketches.

With --photograph, it takes docs/editor.jpg instead.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import rlpaint

sys.path.insert(0, str(Path(__file__).parents[1]))
from lab import expect, jupyterlab
from test_editor_lab import Page

CHANGES = 4
PROMPTS = [
    "Three lemons on a table, in line and wash",
    "a ginger kitten on a chair",
    "a fox in the snow at dusk",
    "an orange koi in ink",
    "a lighthouse by the sea, in impressionist dabs",
    "a red rose as a botanical plate",
    "a tall card with a blue teapot",
    "two poppies, loose and wet",
]
PHOTOGRAPHED = """// A ginger cat and two lemons
const palette = { paper: "#faf7ef", wash: "#7fb0d0", shade: "#66608c" };
const hand = { fill: "sheer", edge: "pen", colours: "natural", ground: "table", backdrop: "window", \
light: 1, detail: 0.3, loose: 0.7, bleed: 0.3, grain: 0.3, spatter: 0.3 };
function setup() {
  page(512, 512);
  cat({ x: -60, y: 180, size: 340, pin: "foot", seed: 1 });
  lemon({ x: 150, y: 120, size: 90, angle: -25, seed: 3 });
  lemon({ x: 115, y: 170, size: 100, seed: 2 });
}"""
# Both are timed in the page, from the user's event to the end of the frame that shows its result.
WATCH = """(root) => {
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const shown = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  const times = (window.times = { first: [], final: [], hover: [] });
  let changed, seen;
  const begin = (event) => ([changed, seen] = [event.timeStamp, false]);
  root.addEventListener("input", begin, true);
  part("tiles").addEventListener("click", begin, true);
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
    """Point all over the picture, resize its topmost thing and pick another hand, one thing at a time."""
    editor.root.evaluate(WATCH)
    for place in range(25):
        editor.mouse.move(*editor.point(0.1 + 0.2 * (place % 5), 0.1 + 0.2 * (place // 5)))
        page.wait_for_timeout(100)
    editor.press("tabs", "Things")
    editor.chips.get_by_role("button").nth(-2).click()
    size = editor.controls.get_by_label("size", exact=True)
    start = int(size.input_value())
    for change in range(1, CHANGES + 1):
        size.fill(str(start - 3 * change))
        page.wait_for_function(f"times.final.length == {change}")
        page.wait_for_timeout(700 * change)  # so that some changes come while other takes are being painted
    editor.press("tabs", "Hand")
    editor.tiles.locator("[aria-pressed=false]").last.click()
    page.wait_for_function(f"times.final.length == {CHANGES + 1}")
    return page.evaluate("times")


def photograph(page, editor):
    expect(editor.tiles.locator(".waiting")).to_have_count(0)
    expect(editor.takes.locator("img")).to_have_count(5)
    editor.mouse.move(*editor.point(0.73, 0.84))
    page.wait_for_timeout(500)
    editor.root.screenshot(path=Path(__file__).parents[2] / "docs/editor.jpg", quality=90)


def editors(texts):
    with tempfile.TemporaryDirectory() as root, jupyterlab(Path(tempfile.mkdtemp(dir=root))) as lab:
        lab.page.set_viewport_size({"width": 1300, "height": 1000})
        for text in texts:
            lab.write_cells(f"import rlpaint\nrlpaint.Editor({text!r})")
            lab.open()
            Page(lab).wait()
            yield lab.page, Page(lab)


def main():
    if "--photograph" in sys.argv:
        for page, editor in editors([PHOTOGRAPHED]):
            photograph(page, editor)
        return
    times = {"first": [], "final": [], "hover": []}
    for page, editor in editors(rlpaint.LAPTOP.policy().write(PROMPTS)):
        for name, found in measure(page, editor).items():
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
