"""Paint a fixed list of prompts with the warm start, or with a run's adapter, and score the paintings.

    python tests/benchmarks/policy.py OUT [RUN]

OUT gets each sketch and its image, and scores.csv. Prompts, seeds and references are the same every time.
"""

import sys
from pathlib import Path

import pandas as pd

import rlpaint
from rlpaint.models.policy import as_reply, load_tokenizer
from rlpaint.prompts import COLOURS, FLOWERS, prompt_for

PROMPTS = [prompt_for(colour, flower) for flower in ("hibiscus", "hibiscus", *FLOWERS) for colour in COLOURS]


def main(out, run=None):
    out = Path(out)
    out.mkdir(parents=True, exist_ok=True)
    policy = rlpaint.Run(run).policy() if run else rlpaint.LAPTOP.policy()
    pool = rlpaint.Store().freeze()
    rubric = rlpaint.LAPTOP.rubric(pool)
    with rlpaint.Renderer() as renderer:
        paintings = rlpaint.paint(PROMPTS, policy, renderer, seed=1000)
    rows = []
    for number, (prompt, painting) in enumerate(zip(PROMPTS, paintings, strict=True)):
        (out / f"{number}.js").write_text(painting.code)
        if painting.image:
            (out / f"{number}.webp").write_bytes(painting.webp)
        tokens = len(load_tokenizer(policy.model).encode(as_reply(painting.code))) + 1
        (scores,) = rubric.score(rlpaint.Group(prompt, [painting], [tokens], pool))
        about = {"prompt": prompt, "held_out": prompt in rlpaint.HELD_OUT_PROMPTS, "status": painting.status}
        rows.append(about | {"tokens": tokens, **scores, "reward": rubric.reward(scores)})
    table = pd.DataFrame(rows)
    table.to_csv(out / "scores.csv")
    print(table.status.value_counts(), table.select_dtypes("number").agg(["mean", "sem"]).round(3), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
