"""A tiny model's run, as a program to kill or to launch several times: tiny_run.py FOLDER MODEL STEPS"""

import os
import signal
import sys
from pathlib import Path

import rlpaint


class Counting(rlpaint.Renderer):
    def describe(self):  # gibberish needs no browser, so none is started
        return {}

    def render_many(self, texts, seeds=0):
        with Path(f"{sys.argv[1]}-rendered-{os.environ.get('RANK', 0)}").open("a") as log:
            print(len(texts), file=log)
        return super().render_many(texts, seeds)


def letters(group):
    for painting in group.paintings:
        drawn = group.pool.references(group.prompt, str(painting.seed))
        group.notes[painting.id] |= {
            "references": [entry.id for entry in drawn],
            "seen": len(group.paintings),
        }
    return [len(painting.code) / 50 for painting in group.paintings]


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts deaf to it
    folder, model, steps = sys.argv[1:]
    policy = rlpaint.Policy(model, None, "Paint.", 8, 1.0)
    rubric = rlpaint.Rubric({rlpaint.Signal("letters", letters, sees_failures=True): 1})
    config = rlpaint.LAPTOP.config(
        max_steps=int(steps), max_completion_length=8, learning_rate=0.05, beta=0.1
    )
    pool = rlpaint.Store().freeze()
    rlpaint.train(
        folder, policy, rubric, pool, Counting(), config, on_step=lambda run: print("saved", flush=True)
    )
