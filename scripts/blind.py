"""Shuffled, numbered sheets for a rater who sees nothing else, and the answers joined to their key."""

from itertools import compress
from pathlib import Path

import numpy as np
import pandas as pd

import rlpaint
from rlpaint.pool.entry import PANEL, TIERS


def write_sheets(key, images, folder, per_sheet=12, side=310, seed=0):
    """`key` has a row for each painting, and `images` its picture. The key is kept apart from the sheets."""
    order = key.reset_index(drop=True).sample(frac=1, random_state=seed)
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


def write_for_panel(key, images, folder):
    """Sheets with anchors, in folder/1 and so on, each in another order.

    The `key` has each picture's `group` and `painting`.
    """
    known, pictures = anchors(8)
    key = pd.concat([key, known[["group", "painting"]]])
    for rater in range(1, PANEL + 1):
        write_sheets(key, images + pictures, Path(folder, str(rater)), seed=rater)


def verdicts(folder):
    """The key, with each rater's rating under their number, and the middle one as `rating`."""
    given = [
        answers(Path(folder, str(rater))).set_index(["group", "painting"]) for rater in range(1, PANEL + 1)
    ]
    panel = pd.DataFrame({f"rater {n}": each.rating for n, each in enumerate(given, 1)})
    middle = panel.map(TIERS.index).median(axis=1).astype(int).map(TIERS.__getitem__)
    return given[0].drop(columns="number").assign(rating=middle).join(panel).sort_index().reset_index()


def write_pairs(key, ours, theirs, folder):
    """Numbered pairs, shuffled and on sides drawn by lot. Six anchors set a love against a nope."""
    known, pictures = anchors(6)
    loves, nopes = (list(compress(pictures, known.group == f"anchor: {tier}")) for tier in ("love", "nope"))
    key = pd.concat([key, pd.DataFrame({"group": ["anchor"] * len(loves)})], ignore_index=True)
    ours, theirs = [*ours, *loves], [*theirs, *nopes]
    key = key.sample(frac=1, random_state=0).assign(number=range(1, len(key) + 1))
    key["own"] = np.random.default_rng(0).choice(["A", "B"], len(key))
    Path(folder, "sheets").mkdir(parents=True, exist_ok=True)
    key.to_csv(Path(folder, "key.csv"), index=False)
    for page, pairs in key.groupby((key.number - 1) // 6):
        shown = {
            f"{pair.number} {side}": (ours if side == pair.own else theirs)[pair.Index]
            for pair in pairs.itertuples()
            for side in "AB"
        }
        sheet = rlpaint.sheet(list(shown.values()), list(shown), side=310)
        sheet.save(Path(folder, "sheets", f"{page:02d}.png"))


def wins(choices):
    """For each group of pairs, how often our picture was the `choice`."""
    return (choices.choice == choices.own).groupby(choices.group).agg(["sum", "size", "mean"]).round(2)
