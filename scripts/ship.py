"""Make the shipped painter from a run of the default command. docs/painter.md has the method.

python scripts/ship.py painter RUN   make its adapter the shipped painter, and draw its gallery by step
python scripts/ship.py record RUN    keep its logs in data/runs/climb, as for every rubric and seed
python scripts/ship.py table         print each recorded run's climb
"""

import gzip
import shutil
import sys

from recording import without_linked

import rlpaint
from rlpaint.diagnostics.climb import climb
from rlpaint.workspace import PAINTERS, SHIPPED, write_whole

DOCS, RECORDED = SHIPPED.parent / "docs", SHIPPED / "runs" / "climb"


def painter(name):
    run = rlpaint.Run(name)
    shutil.rmtree(PAINTERS / "shipped")
    shutil.copytree(run.adapters()[run.steps], PAINTERS / "shipped")
    firsts = run.progress().groupby(["step", "prompt"], sort=False).head(1)
    captions = [f"step {row.step}: {row.prompt}" for row in firsts.itertuples()]
    gallery = rlpaint.sheet(list(map(run.image, firsts.painting)), captions, firsts.prompt.nunique(), 170)
    gallery.save(DOCS / "climb.jpg", quality=85)
    rlpaint.reward_curve(run).savefig(DOCS / "climb.png", dpi=90)


def record(name):
    """Every score and written line. What was linked may hold Noto's outlines, and stays out."""
    run = rlpaint.Run(name)
    weights = [signal["weight"] for signal in run.settings["rubric"].values()]
    [rubric] = [name for name, places in rlpaint.RUBRICS.items() if list(places.values()) == weights]
    target = RECORDED / f"{rubric}-seed{run.settings['grpo']['seed']}"
    shutil.rmtree(target, ignore_errors=True)
    for log in [*run.logs(), *run.folder.glob("progress/*.jsonl")]:
        compressed = gzip.compress(without_linked(log).encode(), mtime=0)
        write_whole(target / f"{log.relative_to(run.folder)}.gz", compressed)
    shutil.copy(run.folder / "manifest.json", target)


def table():
    for folder in sorted(RECORDED.iterdir()):
        print(f"{folder.name}: {climb(rlpaint.Run(folder))}")


if __name__ == "__main__":
    command = {f.__name__: f for f in (painter, record, table)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
