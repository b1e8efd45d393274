"""Shuffled, numbered sheets for a rater who sees nothing else, and the answers joined to their key."""

from pathlib import Path

import pandas as pd

import rlpaint


def write_sheets(key, images, folder, per_sheet=12, side=310):
    """`key` has a row for each painting, and `images` its picture. The key is kept apart from the sheets."""
    order = key.reset_index(drop=True).sample(frac=1, random_state=0)
    order["number"] = range(1, len(order) + 1)
    Path(folder, "sheets").mkdir(parents=True, exist_ok=True)
    order.to_csv(Path(folder, "key.csv"), index=False)
    for page, rows in order.groupby((order.number - 1) // per_sheet):
        shown = [images[row] for row in rows.index]
        sheet = rlpaint.sheet(shown, list(map(str, rows.number)), min(4, per_sheet // 2), side)
        sheet.save(Path(folder, "sheets", f"{page:02d}.png"))


def anchors(count):
    """Starter paintings of flowers, `count` of each tier, which show how strict a rater is."""
    store = rlpaint.Store()
    first = pd.DataFrame(
        vars(entry) for entry in store.entries() if entry.source == "starter (model-written)"
    )
    chosen = first.groupby("tier").sample(count, random_state=0)
    key = pd.DataFrame({"group": "anchor: " + chosen.tier, "painting": chosen.id})
    return key.assign(subject=chosen.subject, colour=chosen.colour), [store.image(id) for id in chosen.id]


def answers(folder):
    """The key, with the `rating` and whatever else the rater wrote beside each number in sheets/*.csv."""
    given = pd.concat(map(pd.read_csv, sorted(Path(folder, "sheets").glob("*.csv"))))
    return pd.read_csv(Path(folder, "key.csv")).merge(given, "left", on="number", validate="one_to_one")
