"""Measure the hands and things of data/library blind. docs/hands.md has the method.

python scripts/measure_hands.py sheets DIR    paint things drawn by lot, and write shuffled sheets of them
python scripts/measure_hands.py record DIR    join the raters' answers to the key, in data/runs
python scripts/measure_hands.py table         print the figures
"""

import random
import sys
from itertools import cycle
from pathlib import Path

import blind
import pandas as pd
from studies import PRESETS, at_best

import rlpaint
from rlpaint.library.linker import shipped_things
from rlpaint.workspace import SHIPPED

EACH, RECORDED = 20, SHIPPED / "runs" / "hands-ratings.csv"
HANDS = [hand for hand in PRESETS if hand != "clip art"]


def sheets(folder):
    """The sheets in DIR/tiers have anchors among them. Those in DIR/names are for naming thing and hand."""
    things = random.Random(3).sample(sorted(shipped_things()), EACH * len(HANDS))
    key = pd.DataFrame(zip(things, cycle(HANDS)), columns=["thing", "group"])
    sketches = [at_best([thing], hand, seed=seed) for seed, thing, hand in key.itertuples()]
    with rlpaint.Renderer() as renderer:
        images = [painting.image for painting in renderer.render_many(sketches, 0)]
    blind.write_sheets(key, images, Path(folder, "names"))
    anchors, pictures = blind.anchors(12)
    blind.write_sheets(pd.concat([key, anchors[["group"]]]), images + pictures, Path(folder, "tiers"))


def record(folder):
    """DIR/same.csv says, for each `thing`, whether what was `seen` is `same` as it under another name."""
    tiers, names = (blind.answers(Path(folder, part)).drop(columns="number") for part in ("tiers", "names"))
    names = names.merge(pd.read_csv(Path(folder, "same.csv"))[["thing", "same"]], on="thing")
    tiers.merge(names, "left", on=["thing", "group"]).sort_values("group").to_csv(RECORDED, index=False)


def table():
    rated = pd.read_csv(RECORDED)
    counts = {
        "pictures": rated.rating.notna(),
        "love": rated.rating == "love",
        "love or okay": rated.rating != "nope",
        "hand named": rated.hand == rated.group,
        "thing named": rated.same == 1,
    }
    print(pd.DataFrame(counts).groupby(rated.group).sum().to_string())


if __name__ == "__main__":
    command = {f.__name__: f for f in (sheets, record, table)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
