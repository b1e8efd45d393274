"""One round under a taste that a formula can check: the more bare paper, the better.

    python tests/benchmarks/round.py DIR

The formula rates the first 60 paintings that the widget offers, a third in each tier. Training then has its
default settings, and the painters before and after it paint the held-out prompts. It resumes.
"""

import io
import os
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

import rlpaint
from rlpaint.cli import main
from rlpaint.diagnostics.statistics import vendi
from rlpaint.models.embed import DINO, Embedder
from rlpaint.pool.entry import TIERS
from rlpaint.pool.order import shuffled


def bare(webp):
    """The share of the picture that has the colour of its corners, if that is light."""
    pixels = np.asarray(Image.open(io.BytesIO(webp)).convert("RGB").reduce(4), float)
    paper = np.median(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    return (np.abs(pixels - paper).max(axis=2) < 12).mean() * (paper.min() > 190)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    os.environ["RLPAINT_HOME"] = str(folder / "workspace")
    store = rlpaint.Store()
    if not store.answers("rating"):
        ids = [entry.id for entry in shuffled(store.entries())[:60]]
        tiers = pd.qcut([bare(store.image(id)) for id in ids], 3, TIERS)
        store.record("rating", [(id, "formula", tier) for id, tier in zip(ids, tiers, strict=True)])
    main(["train", "--run", str(folder / "run"), "--from", "novice", "--steps", "30"])

    run, prompts = rlpaint.Run(folder / "run"), rlpaint.HELD_OUT_FLOWERS * 6
    match, shares, shown = rlpaint.Taste.load(run.folder / "signals/pairwise").match, [], []
    with rlpaint.Renderer() as renderer:
        for step in (0, 30):
            paintings = renderer.render_many(run.policy(step).write(prompts), range(len(prompts)))
            ok = [(p.webp, prompt) for p, prompt in zip(paintings, prompts, strict=True) if p.ok]
            subjects = {prompt.subject for prompt in prompts}
            by_subject = [[webp for webp, prompt in ok if prompt.subject == name] for name in subjects]
            variety = np.mean([vendi(Embedder(DINO).images(webps)) for webps in by_subject])
            right = sum(match([webp], rlpaint.Request("", prompt.subject))[0] > 0.5 for webp, prompt in ok)
            shares.append([bare(p.webp) if p.ok else 0 for p in paintings])
            shown += [p.image for p in paintings[:16]]
            print(f"step {step}: {len(ok)} ok, {np.mean(shares[-1]):.0%} bare", end=", ")
            print(f"{right} show the subject, variety within a subject {variety:.2f}")
    wins = np.greater.outer(shares[1], shares[0]).mean()
    minutes = run.rollouts().groupby("step").step_seconds.max().sum() / 60
    print(f"The trained painting is barer in {wins:.0%} of pairs. The steps took {minutes:.0f} minutes.")
    rlpaint.sheet(shown, columns=8, side=190).save(folder / "before-and-after.png")
