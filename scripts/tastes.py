"""One round from the shipped painter under a taste, as docs/study.md reports it. A rater sees only WORDS.

python scripts/tastes.py offer DIR TASTE    write sheets of the 60 paintings that the widget offers first
python scripts/tastes.py train DIR TASTE    read DIR/TASTE/sheets/*.csv (number,rating), and train
python scripts/tastes.py pairs DIR          paint with the start and each result, and write pairs of those
python scripts/tastes.py report DIR         read DIR/TASTE/pairs/sheets/*.csv (number,choice), and record
python scripts/tastes.py table              print the figures

The taste "starter" has no words and no ratings, so it needs no `offer`.
"""

import os
import sys
from pathlib import Path

import blind
import pandas as pd
from measure_painter import RUNS, painted
from study import copy_run

import rlpaint
from rlpaint import cli
from rlpaint.diagnostics.climb import climb
from rlpaint.pool.order import shuffled

WORDS = {
    "pen": "I like line and wash: a lively pen line round the subject, with transparent colour laid over it. "
    "Paintings with no drawn line do little for me, and I dislike flat clip art.",
    "starter": None,
}
RATINGS, STEPS, PAIRS, SHOWN = 60, 40, 37, 6


def offer(folder, taste):
    store = _store(folder, taste)
    waiting = [entry.id for entry in shuffled(store.entries())][:RATINGS]
    blind.write_sheets(
        pd.DataFrame({"painting": waiting}), list(map(store.image, waiting)), Path(folder, taste)
    )


def train(folder, taste):
    store = _store(folder, taste)
    if WORDS[taste]:  # these are of starter paintings, so anyone can import them
        given = blind.answers(Path(folder, taste))[["painting", "rating"]]
        given.assign(rater=f"{taste} (model-labelled)").to_csv(RUNS / f"taste-{taste}.csv", index=False)
        rlpaint.import_ratings(store, RUNS / f"taste-{taste}.csv")
    run = str(Path(folder, taste, taste))
    sys.exit(cli.main(["train", "--run", run, "--from", "shipped", "--steps", str(STEPS)]))


def pairs(folder):
    """All get the same dice, on held-out prompts that leave the hand open."""
    prompts = list(pd.read_csv(RUNS / "prompts" / "held-out.csv").query("kind == 'open'").prompt[:PAIRS])
    painters = {"shipped": "shipped"} | {taste: Path(folder, taste, taste) for taste in WORDS}
    images = {name: [each.image for each in painted(prompts, painter)] for name, painter in painters.items()}
    for taste in WORDS:
        key = pd.DataFrame({"group": taste, "prompt": prompts})
        blind.write_pairs(key, images[taste], images["shipped"], Path(folder, taste, "pairs"))
    rows = {"shipped": "the shipped painter", "pen": "one round, line and wash"}
    shown = [image for name in rows for image in images[name][:SHOWN]]
    captions = [caption for caption in rows.values() for _ in range(SHOWN)]
    rlpaint.sheet(shown, captions, SHOWN, side=200).save(RUNS / "tastes.jpg", quality=85)


def report(folder):
    choices = pd.concat([blind.answers(Path(folder, taste, "pairs")) for taste in WORDS], ignore_index=True)
    choices.drop(columns="number").to_csv(RUNS / "taste-pairs.csv", index=False)
    for taste in WORDS:
        copy_run(rlpaint.Run(Path(folder, taste, taste)), RUNS / "rounds" / taste, pictured_steps=0)


def table():
    print(blind.wins(pd.read_csv(RUNS / "taste-pairs.csv")))
    for taste in WORDS:
        run = rlpaint.Run(RUNS / "rounds" / taste)
        tries = run.progress()
        hands = tries.code.str.extract(r"Plan: .*, (.*)")[0].rename("hand")
        print(taste, climb(run), pd.crosstab(hands, tries.step, margins=True), sep="\n")


def _store(folder, taste):
    os.environ["RLPAINT_HOME"] = str(Path(folder, taste, "workspace"))
    return rlpaint.Store()


if __name__ == "__main__":
    command = {f.__name__: f for f in (offer, train, pairs, report, table)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
