"""Build the shipped painter from data/library. docs/painter.md has the method.

python scripts/painter.py DIR    teach a warm start, train it with GRPO, and put both in data/. It resumes
"""

import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from recording import copy_run
from rlpaint.laptop.library import colours, compose

import rlpaint
from rlpaint import LAPTOP
from rlpaint.models.vocabulary import Vocabulary
from rlpaint.prompts import prompt_for
from rlpaint.workspace import STARTER, TRAINED

LESSONS, STEPS = 2400, 40


def teach(folder):
    """Every lesson is a new sketch, seen once."""
    entries = [compose.lesson(seed).entry(seed) for seed in range(LESSONS)]
    adapter = Path(folder, "warm_start")
    rlpaint.warm_start(adapter, LAPTOP.policy(trained=False), entries, epochs=1, vocabulary=True)
    names = {subject: list(words) for subject, words in compose.WORDS.items()}
    replace(Vocabulary.beside(adapter), subjects=names).save(adapter)
    shutil.rmtree(STARTER / "adapter", ignore_errors=True)
    shutil.copytree(adapter, STARTER / "adapter", ignore=shutil.ignore_patterns(".*"))


def train(folder):
    """Each subject in its most usual colours, on the starter ratings."""
    prompts = [prompt_for(colour, name) for name in compose.SUBJECTS for colour in colours.NATURAL[name][:2]]
    pool = rlpaint.Store().freeze()
    # Without the twins' penalty and the KL term, two paintings in three end up as a trio.
    rubric, config = LAPTOP.rubric(pool, "distinct"), LAPTOP.config(max_steps=STEPS, beta=0.05)
    with rlpaint.Renderer() as renderer:
        return rlpaint.train(
            Path(folder, "painter"), LAPTOP.policy(trained=False), rubric, pool, renderer, config, prompts
        )


def record(run):
    """Every sketch and score, but only the first and last steps' images."""
    log = run.rollouts()
    shown = filter(run.image, log.painting[log.step.isin([1, run.steps])])
    copy_run(run, TRAINED.parent, ["rollouts", "pool", "adapter"], shown)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.environ["RLPAINT_HOME"] = str(Path(sys.argv[1], "workspace"))  # nobody's own ratings or warm start
    teach(sys.argv[1])
    record(train(sys.argv[1]))
