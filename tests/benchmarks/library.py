"""Library sketches beside those of the painter of 8fa6197, painted turn about on one browser.

    python tests/benchmarks/library.py [SKETCHES_OF_EACH]

Each library sketch has one to three things, and its page and every choice of its hand are drawn evenly.
CPU time is that of Python and the whole browser, and includes the compressed picture that a judge gets.
"""

import random
import sys
import time
from pathlib import Path

import numpy as np
import psutil

from rlpaint import Renderer, Run
from rlpaint.library.linker import shipped_things
from rlpaint.workspace import SHIPPED

sys.path.append(str(Path(__file__).parents[2] / "scripts"))
import studies

NAMES = list(shipped_things())


def library_sketch(seed):
    lot = random.Random(seed)
    hand = {choice: lot.choice(values) for choice, values in studies.CHOICES.items()}
    page = lot.choice(list(studies.PAGES))
    lines = studies.arranged(lot.sample(NAMES, lot.randint(1, 3)), page, seed)
    return studies.written(lines, hand, page, seed=seed)


def earlier_sketches(count):
    rollouts = Run(SHIPPED / "runs" / "painter").rollouts()
    return list(rollouts.query("status == 'ok'").code.sample(count, random_state=0))


def cpu():
    everyone = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in everyone)


def cost(renderer, sketch):
    """The CPU seconds and the wall-clock seconds of one painting."""
    while True:
        used, started = cpu(), time.perf_counter()
        painting = renderer.render(sketch)
        if not (painting.ok and painting.webp):
            sys.exit(painting.message)
        if psutil.Process().children():  # or the browser was replaced, and its time cannot be read
            return cpu() - used, time.perf_counter() - started


def main(count=40):
    pairs = zip(earlier_sketches(count), map(library_sketch, range(count)), strict=True)
    with Renderer(workers=1) as renderer:
        renderer.describe()
        costs = [[cost(renderer, sketch) for sketch in pair] for pair in pairs]
    earlier, library = np.median(costs, axis=0)
    print(f"| median of {count} | 8fa6197's painter | the library | ratio |\n|---|---:|---:|---:|")
    for name, old, new in zip(("CPU", "wall clock"), earlier, library, strict=True):
        print(f"| {name} | {old:.2f} s | {new:.2f} s | {new / old:.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
