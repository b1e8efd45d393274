"""Make a run of the default command the shipped painter, and draw its gallery by step.

python scripts/ship.py RUN
"""

import shutil
import sys

import rlpaint
from rlpaint.workspace import PAINTERS, SHIPPED


def ship(name):
    run = rlpaint.Run(name)
    shutil.rmtree(PAINTERS / "shipped")
    shutil.copytree(run.adapters()[run.steps], PAINTERS / "shipped")
    firsts = run.progress().groupby(["step", "prompt"], sort=False).head(1)
    captions = [f"step {row.step}: {row.prompt}" for row in firsts.itertuples()]
    gallery = rlpaint.sheet(list(map(run.image, firsts.painting)), captions, firsts.prompt.nunique(), 170)
    gallery.save(SHIPPED.parent / "docs" / "climb.jpg", quality=85)


if __name__ == "__main__":
    ship(sys.argv[1]) if sys.argv[1:] else sys.exit(__doc__)
