"""Two opposed tastes, two rounds each, as docs/study.md reports them. A rater sees only sheets and WORDS.

python scripts/tastes.py offer DIR TASTE ROUND    write sheets of the 60 paintings that the widget offers next
python scripts/tastes.py train DIR TASTE ROUND    read DIR/TASTE/ROUND/sheets/*.csv (number,rating), and train
python scripts/tastes.py pairs DIR                paint with all three painters, and write each taste's pairs
python scripts/tastes.py report DIR               read DIR/TASTE/pairs/sheets/*.csv (number,choice)
"""

import os
import sys
from itertools import product
from pathlib import Path

import blind
import numpy as np
import pandas as pd

import rlpaint
from rlpaint import cli
from rlpaint.diagnostics.statistics import vendi
from rlpaint.models.embed import DINO, Embedder
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.pool.order import shuffled
from rlpaint.prompts import FLOWERS, prompt_for
from rlpaint.workspace import SHIPPED

WORDS = {
    "quiet": "I like quiet pictures: one thing, painted thinly in soft pale colour, with plenty of light "
    "empty paper round it. I dislike crowded pages, heavy colour and dark grounds.",
    "bold": "I like bold pictures: a full page with many things in it, in strong deep colour, on a dark or "
    "richly coloured ground. I dislike empty paper and timid, washed-out colour.",
}
RATINGS, STEPS, ROUNDS = 60, 30, 2
ANCHORS = 4  # of each tier
OTHER_SUBJECTS = [
    prompt_for(None, subject)
    for subject in Vocabulary.beside(SHIPPED / "runs" / "painter" / "adapter").subjects
    if subject not in FLOWERS
]
PROMPTS = [*rlpaint.HELD_OUT_PROMPTS * 4, *OTHER_SUBJECTS]
SHOWN = (0, 2, 4, 6, 33, 37)  # the first prompt for each flower, and two other subjects


def offer(folder, taste, number):
    store = _store(folder, taste)
    waiting = [entry.id for entry in shuffled(store.entries()) if not entry.user_rated][:RATINGS]
    key = pd.DataFrame({"painting": waiting, "known": None})
    if number != "1":  # anchors, which show whether this round's rater rates as the first one did
        anchors = _first_round(taste).groupby("known").sample(ANCHORS, random_state=0)
        key = pd.concat([key, anchors])
    blind.write_sheets(key, list(map(store.image, key.painting)), Path(folder, taste, number))


def train(folder, taste, number):
    store, given = _store(folder, taste), blind.answers(Path(folder, taste, number))
    print(pd.crosstab(given.known, given.rating))
    given = given[given.known.isna()]
    store.record(
        "rating", [(row.painting, f"{taste} (model-labelled)", row.rating) for row in given.itertuples()]
    )
    if number == "1":  # these are of starter paintings, so anyone can import them
        first = given[["painting", "rating"]].assign(rater=f"{taste} (model-labelled)")
        first.to_csv(SHIPPED / "runs" / f"taste-{taste}.csv", index=False)
    run = str(_run(folder, taste, int(number)))
    start = str(_run(folder, taste, int(number) - 1)) if int(number) > 1 else "novice"
    sys.exit(cli.main(["train", "--run", run, "--from", start, "--steps", str(STEPS)]))


def pairs(folder):
    """All get the same dice. Each taste's own painting meets both others, on a side drawn by lot."""
    painters = {"start": rlpaint.Run(_run(folder, "quiet", 1)).policy(step=0)}
    painters |= {taste: rlpaint.Run(_run(folder, taste, ROUNDS)).policy() for taste in WORDS}
    with rlpaint.Renderer() as renderer:
        paintings = {
            name: renderer.render_many(painter.write(PROMPTS), range(len(PROMPTS)))
            for name, painter in painters.items()
        }
    print(pd.DataFrame({name: _breadth(made) for name, made in paintings.items()}).round(2))
    images = {name: [painting.image for painting in made] for name, made in paintings.items()}
    rows = ["quiet", "start", "bold"]
    shown = [images[name][place] for name in rows for place in SHOWN]
    captions = [name if name == "start" else f"two rounds, {name}" for name in rows for _ in range(6)]
    rlpaint.sheet(shown, captions, columns=6, side=180).save(SHIPPED / "runs" / "tastes.jpg", quality=88)
    for seed, taste in enumerate(WORDS):
        rivals = [name for name in painters if name != taste]
        key = pd.DataFrame(product([taste], rivals, range(len(PROMPTS))), columns=["taste", "against", "row"])
        key["prompt"] = [PROMPTS[row] for row in key.row]
        key["ours"] = pd.Series([images[taste][row] for row in key.row])
        key["theirs"] = pd.Series([images[pair.against][pair.row] for pair in key.itertuples()])
        key = pd.concat([key.drop(columns="row"), _anchor_pairs(taste)])
        key = key.sample(frac=1, random_state=seed).assign(number=range(1, len(key) + 1))
        key["own"] = np.random.default_rng(seed).choice(["A", "B"], len(key))
        Path(folder, taste, "pairs", "sheets").mkdir(parents=True, exist_ok=True)
        key.drop(columns=["ours", "theirs"]).to_csv(Path(folder, taste, "pairs", "key.csv"), index=False)
        for page, rows in key.groupby((key.number - 1) // 6):
            shown = {}
            for pair in rows.itertuples():
                for side in "AB":
                    shown[f"{pair.number} {side}"] = pair.ours if side == pair.own else pair.theirs
            sheet = rlpaint.sheet(list(shown.values()), list(shown), side=310)
            sheet.save(Path(folder, taste, "pairs", "sheets", f"{page:02d}.png"))


def report(folder):
    choices = pd.concat([blind.answers(Path(folder, taste, "pairs")) for taste in WORDS], ignore_index=True)
    choices.drop(columns="number").to_csv(SHIPPED / "runs" / "taste-pairs.csv", index=False)
    won = (choices.choice == choices.own).rename("own painter preferred")
    print(won.groupby([choices.taste, choices.against]).agg(["sum", "size", "mean"]))
    untrained = choices.prompt.isin(OTHER_SUBJECTS).rename("a subject that it did not train on")
    print(won.groupby([untrained, choices.taste, choices.against]).agg(["sum", "size", "mean"]))


def _first_round(taste):
    ratings = pd.read_csv(SHIPPED / "runs" / f"taste-{taste}.csv")
    return pd.DataFrame({"painting": ratings.painting, "known": ratings.rating})


def _anchor_pairs(taste):
    """A love against a nope from the first round, which any rater with this taste should get right."""
    first, store = _first_round(taste), rlpaint.Store()
    loves, nopes = (first.painting[first.known == tier][:6] for tier in ("love", "nope"))
    sides = {"ours": list(map(store.image, loves)), "theirs": list(map(store.image, nopes))}
    return pd.DataFrame({"taste": taste, "against": "anchor", **sides})


def _breadth(paintings):
    """How many paintings show their subject, and the variety within each flower."""
    match = rlpaint.Taste.fit(rlpaint.Store().freeze()).match
    made = [(p.webp, prompt.subject) for p, prompt in zip(paintings, PROMPTS, strict=True) if p.ok]
    shown = sum(match([webp], rlpaint.Request("", subject))[0] > 0.5 for webp, subject in made)
    figures = {"paintings": len(paintings), "show the subject": shown}
    for flower in FLOWERS:
        vectors = Embedder(DINO).images([webp for webp, subject in made if subject == flower])
        figures[f"variety, {flower}"] = vendi(vectors)
    return figures


def _store(folder, taste):
    os.environ["RLPAINT_HOME"] = str(Path(folder, taste, "workspace"))
    return rlpaint.Store()


def _run(folder, taste, number):
    return Path(folder, taste, f"{taste}-{number}")


if __name__ == "__main__":
    command = {f.__name__: f for f in (offer, train, pairs, report)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
