"""The figures and pictures in docs/painter.md. PAINTER is shipped or novice.

python scripts/measure_painter.py paint DIR PAINTER    paint the held-out prompts, as sheets to describe blind
python scripts/measure_painter.py pair DIR PAINTER     put each description beside its prompt, to be marked
python scripts/measure_painter.py record DIR PAINTER   keep the marks of DIR/PAINTER/marks.csv in data/runs
python scripts/measure_painter.py quality DIR          sheets to rate and pairs to choose from, after `paint`
python scripts/measure_painter.py record_quality DIR   keep those answers in data/runs
python scripts/measure_painter.py variety DIR          keep both painters' variety there, and show the tries
python scripts/measure_painter.py table                print the figures
"""

import re
import sys
from dataclasses import replace
from pathlib import Path

import blind
import numpy as np
import pandas as pd
from PIL import Image
from sklearn.metrics import roc_auc_score
from studies import PAGES

import rlpaint
from rlpaint import LAPTOP
from rlpaint.diagnostics.statistics import vendi
from rlpaint.library.linker import written
from rlpaint.library.wishes import read
from rlpaint.library.words import Unpaintable, notice
from rlpaint.models.embed import DINO, Embedder
from rlpaint.painting import prepare
from rlpaint.workspace import SHIPPED

sys.path.append(str(Path(__file__).with_name("novice")))
from asking import is_unseen

DOCS, RUNS = SHIPPED.parent / "docs", SHIPPED / "runs"
DEMANDS = [
    "subject",
    "count",
    "colour",
    "place",
    "absence",
    "page",
    "hand",
    "relation",
    "room",
    "paper",
    "hour",
]
TRIES, REPEATED = 16, 4  # at each of the first of HELD_OUT_PROMPTS
TWINS = 0.97  # by SigLIP's cosine, which is 0.98 between two paintings of one program


def said(prompt):
    try:
        return notice(prompt) or ""
    except Unpaintable:
        return "refused"


def painted(prompts, painter, seed=0):
    """One try at each."""
    with rlpaint.Renderer() as renderer:
        return rlpaint.paint(list(prompts), replace(LAPTOP, painter=painter).policy(), renderer, seed)


def paint(folder, painter):
    asked, folder = pd.read_csv(RUNS / "prompts" / "held-out.csv"), Path(folder, painter)
    asked["notice"] = asked.prompt.map(said)
    tried = asked.index[asked.notice != "refused"]
    paintings = dict(zip(tried, painted(asked.prompt[tried], painter), strict=True))
    asked["status"] = pd.Series({row: each.status for row, each in paintings.items()})
    asked["code"] = pd.Series({row: written(each.code) for row, each in paintings.items()})
    images = {row: each.image for row, each in paintings.items() if each.ok}
    shapes = {tuple(size): page for page, size in PAGES.items()}
    asked["shape"] = pd.Series({row: shapes.get(image.size) for row, image in images.items()})
    key = pd.DataFrame({"row": list(images)})
    blind.write_sheets(key, list(images.values()), folder, per_sheet=6, side=460)
    asked["painting"] = pd.Series({row: each.id for row, each in paintings.items()})
    asked.to_csv(folder / "asked.csv", index_label="row")
    for row, image in images.items():
        image.save(folder / f"{row}.png")
    if painter == "shipped":  # the README shows some drawn by lot, whatever came of them
        shown = asked[asked.prompt.str.len() < 70].sample(15, random_state=0)
        sheet = rlpaint.sheet(list(map(images.get, shown.index)), list(shown.prompt), columns=5, side=250)
        sheet.save(DOCS / "paintings.jpg", quality=85)


def _described(folder):
    return pd.read_csv(folder / "asked.csv").merge(blind.answers(folder), "left", on="row")


def pair(folder, painter):
    rows = _described(Path(folder, painter)).dropna(subset="number")
    rows = rows.drop(columns=["number", "kind", "notice", "status", "code", "painting", "shape", "page"])
    rows.to_csv(Path(folder, painter, "to-mark.csv"), index=False)


def record(folder, painter):
    """A mark is 1, 0, or empty where nothing was demanded. A page's shape is read from the picture's size."""
    rows = _described(Path(folder, painter)).drop(columns="number")
    marks = pd.read_csv(Path(folder, painter, "marks.csv")).set_index("row").reindex(rows.row)
    marks["page"] = (rows["shape"] == rows.page).where(rows.page.notna()).astype(float).to_numpy()
    rows = rows.join(marks.add_prefix("right "), on="row")
    rows.to_csv(RUNS / f"obedience-{painter}.csv", index=False)


def _painted_earlier(folder, painter):
    asked = pd.read_csv(Path(folder, painter, "asked.csv")).query("status == 'ok'")
    return asked.assign(image=[Image.open(Path(folder, painter, f"{row}.png")) for row in asked.row])


def quality(folder):
    """Tiers for both painters' work, and pairs: the shipped painter against the novice."""
    shipped, novice = (_painted_earlier(folder, painter) for painter in ("shipped", "novice"))
    novice = novice.query("kind == 'open'")
    rated = pd.concat([shipped.assign(group="shipped, " + shipped.kind), novice.assign(group="novice, open")])
    blind.write_for_panel(rated[["group", "painting", "prompt"]], list(rated.image), Path(folder, "tiers"))

    both = novice.merge(shipped, on="prompt", suffixes=("_novice", ""))
    key = pd.DataFrame({"group": "over the novice", "prompt": both.prompt})
    blind.write_pairs(key, list(both.image), list(both.image_novice), Path(folder, "pairs"))


def record_quality(folder):
    """With the starter taste model's score for each of the shipped painter's paintings."""
    shipped, taste = _painted_earlier(folder, "shipped"), rlpaint.Taste.fit(rlpaint.Store().freeze())
    scores = dict(zip(shipped.painting, taste.score(list(map(prepare, shipped.image))), strict=True))
    rated = blind.verdicts(Path(folder, "tiers"))
    rated.assign(judge=rated.painting.map(scores).round(4)).to_csv(RUNS / "painter-ratings.csv", index=False)
    choices = blind.answers(Path(folder, "pairs")).drop(columns="number")
    choices.to_csv(RUNS / "painter-pairs.csv", index=False)


def variety(folder):
    rows = []
    for painter in ("novice", "shipped"):
        for number, prompt in enumerate(rlpaint.HELD_OUT_PROMPTS[:REPEATED]):
            tries = painted([prompt] * TRIES, painter, seed=TRIES * number)
            images = [each.webp for each in tries]
            hands = [re.search(r"Plan: .*, (.*)", each.code)[1] for each in tries]
            vectors = Embedder().images(images)
            cosines = (vectors @ vectors.T)[np.triu_indices(TRIES, 1)]
            row = {"painter": painter, "prompt": prompt, "hands": len(set(hands) - {"mixed"})}
            row |= {"twins": (cosines > TWINS).sum(), "nearest": cosines.max()}
            rows.append(row | {"variety": vendi(Embedder(DINO).images(images))})
            rlpaint.sheet(images, hands, 8, 150).save(Path(folder, f"{painter}-{number}.png"))
    pd.DataFrame(rows).round(3).to_csv(RUNS / "painter-variety.csv", index=False)


def table():
    """A prompt that was refused, or that did not render, is a miss of its subject and of the whole."""
    for painter in ("novice", "shipped"):
        rows = pd.read_csv(RUNS / f"obedience-{painter}.csv")
        marks = rows[[f"right {demand}" for demand in DEMANDS]].set_axis(DEMANDS, axis=1)
        marks = marks.fillna({"subject": 0})
        unseen = rows.things.map(lambda things: any(is_unseen(t.split(":")[0]) for t in things.split(";")))
        marks["unseen subject"] = marks.subject.where(unseen)
        marks["all at once"] = marks.fillna(1).all(axis=1)
        marks["all of an exact one"] = marks["all at once"].astype(float).where(rows.kind == "exact")
        marks["rendered"], marks["no notice"] = rows.status == "ok", rows.notice.isna()
        print(painter, marks.astype(float).agg(["sum", "count", "mean"]).T.round(3), sep="\n")
    impossible = (RUNS / "prompts" / "impossible.txt").read_text("utf-8").splitlines()
    print(f"Refused {sum(said(prompt) == 'refused' for prompt in impossible)} of {len(impossible)}.")
    rated = pd.read_csv(RUNS / "painter-ratings.csv")
    print(pd.crosstab(rated.group, rated.rating))
    judged = rated.dropna(subset="judge")
    print(
        f"The judge's AUC, love against the rest: {roc_auc_score(judged.rating == 'love', judged.judge):.3f}"
    )
    trained = {thing.name for prompt in rlpaint.TRAINING_PROMPTS for thing in read(prompt).things}
    untrained = rated.prompt.dropna().map(
        lambda prompt: trained.isdisjoint(t.name for t in read(prompt).things)
    )
    loved = (rated.rating == "love").groupby([rated.group, untrained.rename("no subject was trained on")])
    print(loved.agg(["sum", "size"]))
    print(blind.wins(pd.read_csv(RUNS / "painter-pairs.csv")))
    print(pd.read_csv(RUNS / "painter-variety.csv"))


if __name__ == "__main__":
    commands = {
        each.__name__: each for each in (paint, pair, record, quality, record_quality, variety, table)
    }
    command = commands.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
