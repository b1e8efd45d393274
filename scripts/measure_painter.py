"""The figures and pictures in docs/painter.md. PAINTER is shipped or novice.

python scripts/measure_painter.py paint DIR PAINTER    paint the held-out prompts, as sheets to describe blind
python scripts/measure_painter.py pair DIR PAINTER     put each description beside its prompt, to be marked
python scripts/measure_painter.py record DIR PAINTER   keep the marks of DIR/PAINTER/marks.csv in data/runs
python scripts/measure_painter.py tiers DIR            sheets to rate blind, once both painters have painted
python scripts/measure_painter.py record_tiers DIR     keep those ratings in data/runs
python scripts/measure_painter.py table                print the figures
"""

import sys
from dataclasses import replace
from pathlib import Path

import blind
import pandas as pd
from PIL import Image
from studies import PAGES

import rlpaint
from rlpaint import LAPTOP
from rlpaint.library.linker import written
from rlpaint.library.words import Unpaintable, notice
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
RATED = 48  # paintings of each kind


def said(prompt):
    try:
        return notice(prompt) or ""
    except Unpaintable:
        return "refused"


def painted(prompts, painter):
    """One try at each."""
    with rlpaint.Renderer() as renderer:
        return rlpaint.paint(list(prompts), replace(LAPTOP, painter=painter).policy(), renderer)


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
    rows = rows.drop(columns=["number", "kind", "notice", "status", "code", "shape", "page"])
    rows.to_csv(Path(folder, painter, "to-mark.csv"), index=False)


def record(folder, painter):
    """A mark is 1, 0, or empty where nothing was demanded. A page's shape is read from the picture's size."""
    rows = _described(Path(folder, painter)).drop(columns="number")
    marks = pd.read_csv(Path(folder, painter, "marks.csv")).set_index("row").reindex(rows.row)
    marks["page"] = (rows["shape"] == rows.page).where(rows.page.notna()).astype(float).to_numpy()
    rows = rows.join(marks.add_prefix("right "), on="row")
    rows.to_csv(RUNS / f"obedience-{painter}.csv", index=False)


def tiers(folder):
    """Both painters on open prompts, and the shipped one beside the painter of fifteen subjects on those."""
    groups, images = [], []
    for painter in ("shipped", "novice"):
        asked = pd.read_csv(Path(folder, painter, "asked.csv")).query("kind == 'open' and status == 'ok'")
        for row in asked.row.sample(RATED, random_state=0):
            groups.append(f"{painter}, any subject")
            images.append(Image.open(Path(folder, painter, f"{row}.png")))
    fifteen = pd.read_csv(RUNS / "prompts" / "fifteen.csv").groupby("subject").tail(4).prompt
    fifteen = fifteen[fifteen.map(said) != "refused"]
    for name, painter in {"shipped": "shipped", "8fa6197": RUNS / "painter"}.items():
        groups += [f"{name}, fifteen subjects"] * len(fifteen)
        images += [each.image for each in painted(fifteen, painter)]
    anchors, pictures = blind.anchors(12)
    key = pd.concat([pd.DataFrame({"group": groups}), anchors[["group"]]])
    blind.write_sheets(key, images + pictures, Path(folder, "tiers"))


def record_tiers(folder):
    rated = blind.answers(Path(folder, "tiers"))[["group", "rating"]]
    rated.sort_values(["group", "rating"]).to_csv(RUNS / "painter-ratings.csv", index=False)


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


if __name__ == "__main__":
    commands = {each.__name__: each for each in (paint, pair, record, tiers, record_tiers, table)}
    command = commands.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
