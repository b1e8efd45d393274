"""The stages of the study in docs/study.md, once `rlpaint train` has made its nine runs.

python scripts/study.py unguided RUN          train the novice without its grammar, so that some sketches fail
python scripts/study.py record RUN            keep a run's logs in data/runs/study
python scripts/study.py paint DIR [RUN ...]   paint and score the test prompts, by these runs or by the novice
python scripts/study.py sheets DIR            write those paintings as sheets to rate blind, in DIR/tiers
python scripts/study.py ratings DIR           keep the raters' answers beside the scores, and draw a gallery
python scripts/study.py criteria DIR RUN      write the unguided run's paintings as sheets for each criterion
python scripts/study.py marks DIR RUN         keep those raters' marks
"""

import gzip
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import blind
import pandas as pd

import rlpaint
from rlpaint import LAPTOP
from rlpaint.library.linker import written
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.reward.marks import CRITERIA
from rlpaint.training.rollouts import roll_out, score
from rlpaint.workspace import PAINTERS, SHIPPED, write_whole

RECORDED = SHIPPED / "runs" / "study"
PROMPTS, TRIES = 32, 8  # the novice has that many tries at each prompt, and a trained painter one
PICTURED_STEPS = 3  # of the unguided run, for the what-if in notebook 05


def unguided(folder):
    """Its start is the novice with no grammar and no hints, at TRL's default temperature."""
    start = Path(f"{folder}-start")
    shutil.copytree(PAINTERS / "novice", start, dirs_exist_ok=True)
    replace(Vocabulary.beside(start), grammar={}).save(start)
    policy, pool = replace(LAPTOP.policy(trained=False), adapter=start), rlpaint.Store().freeze()
    config = LAPTOP.config(max_steps=20, temperature=1.0, max_completion_length=140)
    with rlpaint.Renderer() as renderer:
        rubric = LAPTOP.rubric(pool, "nine")
        rlpaint.train(folder, policy, rubric, pool, renderer, config, rlpaint.TRAINING_PROMPTS)


def name_of(run):
    if not Vocabulary.beside(run.folder / "start").grammar:
        return "unguided"
    weights = [signal["weight"] for signal in run.settings["rubric"].values()]
    [rubric] = [name for name, places in rlpaint.RUBRICS.items() if list(places.values()) == weights]
    return f"{rubric}-seed{run.settings['grpo']['seed']}"


def record(folder):
    run = rlpaint.Run(folder)
    copy_run(run, RECORDED / name_of(run), PICTURED_STEPS if name_of(run) == "unguided" else 0)


def copy_run(run, target, pictured_steps):
    """Every score and written line. What was linked may hold Noto's outlines, and stays out."""
    shutil.rmtree(target, ignore_errors=True)
    for log in [*run.logs(), *run.folder.glob("progress/*.jsonl")]:
        lines = re.sub(r', "linked": "\w+"', "", log.read_text())
        write_whole(target / f"{log.relative_to(run.folder)}.gz", gzip.compress(lines.encode(), mtime=0))
    shutil.copy(run.folder / "manifest.json", target)
    last = run.rollouts(whole=False).query("status == 'ok' and step > @run.steps - @pictured_steps")
    for painting in last.painting:
        write_whole(target / "images" / f"{painting}.webp", run.image(painting))


def paint(folder, *runs):
    """Every painter gets the same dice and references, and is scored by all three rubrics."""
    pool = rlpaint.Store().freeze()
    open_prompts = pd.read_csv(SHIPPED / "runs" / "prompts" / "held-out.csv").query("kind == 'open'").prompt
    requests = [pool.request(prompt) for prompt in open_prompts.sample(PROMPTS, random_state=0)]
    rubrics = {name: LAPTOP.rubric(pool, name).of_one_painting() for name in rlpaint.RUBRICS}
    painters = {name_of(run): run.policy() for run in map(rlpaint.Run, runs)}
    with rlpaint.Renderer() as renderer:
        for name, policy in (painters or {"novice": LAPTOP.policy(trained=False)}).items():
            rows = []
            for attempt in range(1 if runs else TRIES):
                for rollout in roll_out(requests, policy, renderer, attempt, range(PROMPTS)):
                    write_whole(Path(folder, "images", f"{rollout.painting.id}.webp"), rollout.painting.webp)
                    rows.append({"group": name, "attempt": attempt, **_scored(rollout, rubrics, pool)})
            pd.DataFrame(rows).round(4).to_csv(Path(folder, f"{name}.csv"), index=False)


def _scored(rollout, rubrics, pool):
    """The reward by each rubric, and each signal. `pairwise` is the last rubric's: the judge's alone."""
    painting = rollout.painting
    row = {"prompt": str(rollout.request), "painting": painting.id, "seed": painting.seed}
    row |= {"status": painting.status, "tokens": rollout.tokens}
    for name, rubric in rubrics.items():
        [scored] = score([rollout], rubric, pool)
        row |= {name: rubric.reward(scored.scores), **scored.scores}
    return row | {"code": written(painting.code)}


def _painted(folder):
    """Each run's paintings, the novice's first tries, and its best of eight by the default rubric."""
    rows = pd.concat(map(pd.read_csv, sorted(Path(folder).glob("*.csv"))), ignore_index=True)
    best = rows.loc[rows.query("group == 'novice'").groupby("prompt", sort=False).distinct.idxmax()]
    return pd.concat([rows.query("attempt == 0"), best.assign(group=f"best of {TRIES}")], ignore_index=True)


def _images(folder, rows):
    return [Path(folder, "images", f"{painting}.webp").read_bytes() for painting in rows.painting]


def sheets(folder):
    rows = _painted(folder)
    blind.write_for_panel(rows[["group", "painting"]], _images(folder, rows), Path(folder, "tiers"))


def ratings(folder):
    rows = _painted(folder)
    rated = blind.verdicts(Path(folder, "tiers")).merge(rows, "left", on=["group", "painting"])
    rated.convert_dtypes().to_csv(RECORDED / "ratings.csv", index=False)

    painters = ["novice", f"best of {TRIES}", "nine-seed0", "four-seed0", "distinct-seed0"]
    shown = rows.set_index("group").loc[painters].reset_index().groupby("group").head(8)
    captions = [row.group if n % 8 == 0 else "" for n, row in enumerate(shown.itertuples())]
    rlpaint.sheet(_images(folder, shown), captions, 8, 160).save(RECORDED / "gallery.jpg", quality=85)


def criteria(folder, name):
    """Each criterion has a shuffle of its own. Only the rater of adherence is told the prompts.

    For one more rater, each painting meets a love and an okay reference, as it would under `four`.
    """
    run, pool = rlpaint.Run(name), rlpaint.Store().freeze()
    rows = run.rollouts(whole=False).query("status == 'ok'").drop_duplicates("painting")
    images = list(map(run.image, rows.painting))
    for seed, criterion in enumerate(CRITERIA):
        blind.write_sheets(rows[["painting", "prompt"]], images, Path(folder, criterion), seed=seed)
    asked = pd.read_csv(Path(folder, "adherence", "key.csv"))[["number", "prompt"]]
    asked.to_csv(Path(folder, "adherence", "sheets", "prompts.txt"), index=False)

    duels = [(row, each) for row in rows.itertuples() for each in pool.references(row.prompt, str(row.seed))]
    key = pd.DataFrame({"group": reference.tier, "painting": row.painting} for row, reference in duels)
    references = pool.images(reference for _, reference in duels)
    blind.write_pairs(key, list(map(run.image, key.painting)), references, Path(folder, "pairwise"))


def marks(folder, name):
    """A sketch that left no painting has 0 throughout, as it has in training."""
    rows = rlpaint.Run(name).rollouts(whole=False)[["step", "prompt", "painting", "status"]]
    for criterion in CRITERIA:
        given = blind.answers(Path(folder, criterion)).set_index("painting").mark
        rows[criterion] = rows.painting.map(given).where(rows.status == "ok", 0).astype(int)
    duels = blind.answers(Path(folder, "pairwise"))
    print(blind.wins(duels))
    won = (duels.choice == duels.own).groupby(duels.painting).mean()
    rows["pairwise"] = rows.painting.map(won).where(rows.status == "ok", 0)
    rows.to_csv(RECORDED / "marks.csv", index=False)


if __name__ == "__main__":
    commands = {each.__name__: each for each in (unguided, record, paint, sheets, ratings, criteria, marks)}
    command = commands.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
