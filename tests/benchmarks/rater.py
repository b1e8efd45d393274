"""Time from a key to the next painting, and to "saved", in real JupyterLab. Prints a Markdown table."""

import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from rlpaint import workspace
from rlpaint.pool.entry import TIERS
from rlpaint.pool.store import Store

sys.path.insert(0, str(Path(__file__).parents[1]))
from test_rater_lab import RaterLab, jupyterlab

SIZES, KEYS, WARM_UP = (1_664, 16_640), 50, 5

# A task queued from an animation frame runs once that frame has been painted.
STOPWATCH = """() => {
  const part = (name) => document.querySelector(`.rlpaint-rater [data-part=${name}]`);
  const image = () => part("stage").querySelector("img");
  const when = (done, start) => new Promise(function frame(resolve) {
    const stop = () => resolve(performance.now() - start);
    requestAnimationFrame(() => done() ? setTimeout(stop) : frame(resolve));
  });
  addEventListener("keydown", ({ timeStamp }) => {
    const before = image();
    window.lap = Promise.all([
      when(() => image() !== before && image()?.naturalWidth > 0, timeStamp),
      when(() => part("status").textContent.startsWith("Saved"), timeStamp),
    ]);
  }, true);
}"""


def half_rated_store(path, size, images):
    store = Store(path, starter=False)
    code = "brush.circle(0, 0, 100);\n" * 40
    paintings = (
        SimpleNamespace(ok=True, rough=False, id=f"p{n}", code=code, seed=n, webp=image)
        for n, image in zip(range(size), cycle(images))
    )
    ids = store.add(paintings).new
    store.record("rating", [(id, "me", tier) for id, tier in zip(ids[::2], cycle(TIERS))])
    return store


def main():
    images = [path.read_bytes() for path in sorted((workspace.STARTER / "images").glob("*.webp"))]
    print("| paintings | next painting, median | 95th percentile | saved, median | 95th percentile |")
    print("|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as scratch, jupyterlab(Path(scratch), RaterLab) as lab:
        for size in SIZES:
            lab.write(half_rated_store(Path(scratch, f"{size}.sqlite"), size, images))
            lab.open()
            lab.page.evaluate(STOPWATCH)
            laps = []
            for n in range(WARM_UP + KEYS):
                time.sleep(0.1)
                lab.page.keyboard.press("123"[n % 3])
                laps.append(lab.page.evaluate("window.lap"))
            cells = np.percentile(laps[WARM_UP:], [50, 95], axis=0).T.flat
            print(f"| {size:,} |", *(f"{ms:.0f} ms |" for ms in cells), flush=True)


if __name__ == "__main__":
    main()
