"""The figures and pictures in docs/painter.md.

python scripts/measure_painter.py paint DIR      paint the held-out prompts, and write sheets to rate blind
python scripts/measure_painter.py report DIR     read DIR/sheets/*.csv (number,rating,seen,seen_colour)
python scripts/measure_painter.py variety        sixteen tries at each of three prompts
python scripts/measure_painter.py flowers        the four first flowers, under the first release's taste model
"""

import sys
from dataclasses import replace
from pathlib import Path

import blind
import numpy as np
import pandas as pd
from painter import LESSONS
from rlpaint.laptop.library import compose

import rlpaint
from rlpaint import LAPTOP
from rlpaint.models.embed import DINO, Embedder
from rlpaint.prompts import COLOURS, FLOWERS, prompt_for
from rlpaint.workspace import SHIPPED

DOCS, FIRST_RELEASE = SHIPPED.parent / "docs", SHIPPED / "runs" / "four-seed0"
SHIPPED_PAINTER = replace(LAPTOP, painter="shipped").policy()
REPEATED = ["Draw a peach hibiscus in watercolour", "Draw a yellow lemon in watercolour", "a sailing boat"]


def paint(folder):
    asked, policy = pd.read_csv(SHIPPED / "library" / "held-out.csv"), SHIPPED_PAINTER
    with rlpaint.Renderer() as renderer:
        paintings = renderer.render_many(policy.write(list(asked.prompt)), range(len(asked)))
    asked = asked.assign(
        group="painter", painting=[p.id for p in paintings], status=[p.status for p in paintings]
    )
    asked["notice"] = [policy.notice(prompt) is not None for prompt in asked.prompt]
    Path(folder).mkdir(parents=True, exist_ok=True)
    asked.assign(code=[p.code for p in paintings]).to_json(Path(folder, "asked.json"))
    run = rlpaint.Run(FIRST_RELEASE)
    old = run.evaluation().query("step == 60 and status == 'ok'")[:24]
    anchors, pictures = blind.anchors(12)
    requests = list(map(rlpaint.Request, old.prompt))
    old = old[["painting"]].assign(subject=[r.subject for r in requests], colour=[r.colour for r in requests])
    key = pd.concat([asked.query("status == 'ok'"), old.assign(group="7b6e5a8"), anchors])
    blind.write_sheets(
        key, [p.webp for p in paintings if p.ok] + list(map(run.image, old.painting)) + pictures, folder
    )
    # The README shows a prompt of each subject, drawn by lot, whatever came of it.
    shown = asked.groupby("subject", sort=False).sample(1, random_state=0)
    images = [paintings[row].image for row in shown.index]
    rlpaint.sheet(images, list(shown.prompt), columns=5, side=250).save(DOCS / "paintings.jpg", quality=88)
    print(asked.status.value_counts(), f"{asked.notice.sum()} notices", sep="\n")


def report(folder):
    """A sketch that did not render is a miss throughout."""
    failed = pd.read_json(Path(folder, "asked.json")).query("status != 'ok'").drop(columns="code")
    rated = pd.concat([blind.answers(folder), failed]).drop(columns="number")
    rated.to_csv(SHIPPED / "runs" / "painter-ratings.csv", index=False)
    hits = pd.DataFrame(
        {"paintings": 1, "love": rated.rating == "love", "liked": rated.rating.isin(["love", "okay"])}
    )
    hits = hits.assign(subject=rated.seen == rated.subject, colour=rated.seen_colour == rated.colour)
    ours = (rated.group == "painter").to_numpy()
    print(
        hits.groupby(rated.group.to_numpy()).sum(),
        hits[ours].groupby(rated.subject[ours].to_numpy()).sum(),
        sep="\n",
    )


def variety():
    """Twins are as near, by DINOv2, as the median sketch is to itself under another seed."""
    lessons = {_composition(compose.lesson(seed).code) for seed in range(LESSONS)}
    policy = SHIPPED_PAINTER
    with rlpaint.Renderer() as renderer:
        for prompt in REPEATED:
            tries = renderer.render_many(policy.write([prompt] * 16), range(16))
            if prompt == REPEATED[0]:
                rlpaint.sheet([p.image for p in tries], side=250).save(DOCS / "sixteen.jpg", quality=88)
            ok = [p for p in tries if p.ok]
            again = renderer.render_many([p.code for p in ok], [p.seed + 100 for p in ok])
            vectors, selves = (Embedder(DINO).images([p.webp for p in each]) for each in (ok, again))
            near = np.median((vectors * selves).sum(axis=1))
            twins = ((vectors @ vectors.T - np.eye(len(ok))).max(axis=1) >= near).sum()
            copies = sum(_composition(p.code) in lessons for p in ok)
            print(f"{prompt}: {len(ok)} ok, {twins} have a twin (cosine {near:.3f}), {copies} copy a lesson")


def flowers():
    taste = rlpaint.Taste.fit(rlpaint.Pool.load(FIRST_RELEASE / "pool"))
    prompts = [prompt_for(colour, flower) for flower in FLOWERS for colour in COLOURS]
    with rlpaint.Renderer() as renderer:
        paintings = rlpaint.paint(prompts, SHIPPED_PAINTER, renderer)
    scores = taste.score([p.webp for p in paintings if p.ok])
    print(f"{len(scores)} of {len(prompts)} ok. Mean, with failures as 0: {scores.sum() / len(prompts):.2f}.")


def _composition(code):
    return code.partition("function setup")[2].strip()


if __name__ == "__main__":
    command = {f.__name__: f for f in (paint, report, variety, flowers)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
