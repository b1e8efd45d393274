"""The study in docs/study.md, one command for each stage.

python scripts/study.py train DIR [RUN ...]   train and evaluate every run, or those named, or resume them
python scripts/study.py record DIR            copy the finished runs into data/runs/study
python scripts/study.py sheets DIR            write shuffled sheets to rate blind, and their key, into DIR
python scripts/study.py ratings DIR           join the rater's answers to that key, in data/runs/study
python scripts/study.py table                 print the study's figures
"""

import sys
from pathlib import Path

import blind
import numpy as np
import pandas as pd
from recording import copy_run

import rlpaint
from rlpaint import LAPTOP
from rlpaint.diagnostics.statistics import vendi
from rlpaint.workspace import SHIPPED

STEPS, EACH, RECORDED = 60, 4, SHIPPED / "runs" / "study"
RUBRICS, SEEDS = ("distinct", "four", "nine"), (0, 1, 2)
RUNS = {f"{rubric}-seed{seed}": (rubric, seed) for seed in SEEDS for rubric in RUBRICS}
FIRST_RELEASE = SHIPPED / "runs" / "four-seed0"


def train(folder, *names):
    pool = rlpaint.Store().freeze()
    with rlpaint.Renderer(backend="llvmpipe" if sys.platform == "linux" else None) as renderer:
        for name in names or RUNS:
            rubric, seed = RUNS[name]
            run = rlpaint.train(
                Path(folder, name),
                LAPTOP.policy(trained=False),
                LAPTOP.rubric(pool, rubric),
                pool,
                renderer,
                LAPTOP.config(max_steps=STEPS, seed=seed),
                rlpaint.FLOWER_PROMPTS,
                on_step=lambda run: print(f"{run.name}: step {run.steps} of {STEPS}", flush=True),
            )
            rlpaint.evaluate(run, renderer, each=EACH)


def finished(folder):
    """The runs in this folder whose last step has been evaluated."""
    last = f"evaluation/{STEPS:06d}.jsonl"
    return [rlpaint.Run(Path(folder, name)) for name in RUNS if Path(folder, name, last).exists()]


def record(folder):
    """Every sketch and score, but only the first and last held-out images."""
    for run in finished(folder):
        shown = run.evaluation().query("step in (0, @STEPS) and status == 'ok'").painting
        copy_run(run, RECORDED / run.name, ["rollouts", "evaluation", "pool"], shown)


def held_out():
    """The start's held-out paintings, which are the same in every run, and each run's at its last step."""
    runs = finished(RECORDED)
    parts = [runs[0].evaluation().query("step == 0").assign(group="start", run=runs[0].name)]
    for run in runs:
        parts.append(run.evaluation().query("step == @STEPS").assign(group=run.name, run=run.name))
    return with_request(pd.concat(parts, ignore_index=True))


def with_request(rows):
    words = rows.prompt.str.split(expand=True)
    return rows[["group", "run", "painting", "status"]].assign(colour=words[2], subject=words[3])


def sheets(folder):
    """Those paintings, shuffled with starter paintings of known tiers and with the first release's work."""
    new = held_out().query("status == 'ok'")
    images = [rlpaint.Run(RECORDED / row.run).image(row.painting) for row in new.itertuples()]
    first = rlpaint.Run(FIRST_RELEASE)
    old = first.evaluation().query("step == 60 and status == 'ok'").head(24)
    images += map(first.image, old.painting)
    anchors, pictures = blind.anchors(12)
    key = pd.concat([new, with_request(old.assign(group="7b6e5a8", run=None)), anchors])
    blind.write_sheets(key, images + pictures, folder)


def ratings(folder):
    failed = held_out().query("status != 'ok'")
    rows = pd.concat([blind.answers(folder), failed]).drop(columns="number")
    rows.sort_values(["group", "painting"]).to_csv(RECORDED / "ratings.csv", index=False)


def table():
    runs = finished(RECORDED)
    study = rlpaint.compare(runs, rlpaint.Pool.load(runs[0].folder / "pool"))
    print(study)

    painted = study.paintings.query("status == 'ok'")
    flowers = painted.prompt.str.split().str[3]
    variety = painted.groupby(["run", "step", flowers]).vector.apply(lambda each: vendi(np.stack(each)))
    print("\nVariety within each flower", variety.unstack().round(2).to_string(), sep="\n")

    print("\nTraining reward, first and last ten steps")
    for run in runs:
        reward = run.rollouts().groupby("step").reward.mean()
        print(f"{run.name}: {reward.head(10).mean():.2f}, {reward.tail(10).mean():.2f}")

    rated = pd.read_csv(RECORDED / "ratings.csv")
    counts = {
        "paintings": rated.painting.notna(),
        "love": rated.rating == "love",
        "okay": rated.rating == "okay",
        "nope": rated.rating == "nope",
        "the colour asked for": rated.seen_colour == rated.colour,
        "the flower asked for": rated.seen == rated.subject,
    }
    print("\nBlind ratings", pd.DataFrame(counts).groupby(rated.group).sum().to_string(), sep="\n")


if __name__ == "__main__":
    command = {f.__name__: f for f in (train, record, sheets, ratings, table)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
