"""Train from the novice with some settings changed, and say in a line what came of it.

python scripts/trial.py RUN STEPS [NAME=VALUE...]

A NAME is a signal of the default rubric, for its weight, or a setting of TRL's. With drawn=1, every prompt
names a hand and a place by lot, so that a group's rollouts compete only within those.
"""

import json
import sys
from dataclasses import replace
from random import Random

import pandas as pd

import rlpaint
from rlpaint.diagnostics.climb import climb
from rlpaint.library.wishes import read

HANDS = ["classic watercolour", "wet-in-wet", "line and wash", "sumi-e", "coloured pencil", "dabs"]
PLACES = ["in the centre", "in the centre", "on the left", "on the right"]
LATE = 15  # steps


def drawn(prompt):
    wishes, dice = read(prompt), Random(prompt)
    place = "" if wishes.room or any(thing.place for thing in wishes.things) else f" {dice.choice(PLACES)}"
    return prompt + place + ("" if wishes.hand else f", in {dice.choice(HANDS)}")


def trial(folder, steps, settings):
    profile, pool = replace(rlpaint.LAPTOP, painter="novice"), rlpaint.Store().freeze()
    weights = {signal: settings.pop(signal.name, own) for signal, own in profile.rubric(pool).weights.items()}
    prompts = list(map(drawn if settings.pop("drawn", 0) else str, rlpaint.TRAINING_PROMPTS))
    config = profile.config(max_steps=steps, **settings)
    with rlpaint.Renderer() as renderer:
        return rlpaint.train(
            folder, profile.policy(), rlpaint.Rubric(weights), pool, renderer, config, prompts
        )


def outcome(run):
    """The means of the last steps' rollouts, and the shares of their commonest hands."""
    late = run.rollouts(whole=False).query(f"step > {run.steps - LATE}")
    means = late.filter(["pairwise", "obedience", "originality", "diversity", "kl"]).mean()
    hands = late.code.str.extract(r"Plan: .*, (.*)")[0].value_counts(normalize=True).head(4)
    return f"{run.name}: {pd.concat([means, hands]).round(3).to_dict()}\n{climb(run)}"


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    changes = {name: json.loads(value) for name, value in (each.split("=") for each in sys.argv[3:])}
    print(outcome(trial(sys.argv[1], int(sys.argv[2]), changes)))
