"""A laptop GRPO step beside plain glue: stock TRL generation and the stock renderer.

    python tests/benchmarks/step.py [STEPS]

Both sides have the same model, config, rubric and prompt, and a process and workspace of their own.
"""

import json
import os
import sys
import tempfile
import time
from collections import Counter

import pandas as pd
import psutil

PROMPT = "Draw a peach hibiscus in watercolour"
SPENT = Counter()


def timed(owner, name, part):
    inner = getattr(owner, name)

    def outer(*args, **kwargs):
        began = time.perf_counter()
        try:
            return inner(*args, **kwargs)
        finally:
            SPENT[part] += time.perf_counter() - began

    setattr(owner, name, outer)


def one_side(side, steps):
    import stock
    from datasets import Dataset
    from trl import GRPOTrainer

    import rlpaint
    from rlpaint.render.extract import extract

    pool, policy = rlpaint.Store().freeze(), rlpaint.LAPTOP.policy()
    rubric, config = (
        rlpaint.LAPTOP.rubric(pool),
        rlpaint.LAPTOP.config(max_steps=steps, output_dir=rlpaint.home()),
    )
    rlpaint.Taste.fit(pool).embedder.text(PROMPT)  # SigLIP loads before the clock starts
    timed(GRPOTrainer, "_generate", "generate")
    timed(GRPOTrainer, "_calculate_rewards", "reward")
    timed(GRPOTrainer, "train", "step")

    def paint(reply):
        try:
            return rlpaint.Painting(
                reply, 0, "ok", image=stock.render_stock(extract(reply).code or "throw 0")
            )
        except stock.pyppeteer.errors.PyppeteerError:
            return rlpaint.Painting(reply, 0, "runtime_error")

    def reward(completions, completion_ids, **_):
        group = rlpaint.Group(
            PROMPT, [paint(c[0]["content"]) for c in completions], list(map(len, completion_ids)), pool
        )
        SPENT["tokens"] += sum(group.tokens)
        return [rubric.reward(scores) for scores in rubric.score(group)]

    if side == "plain":
        timed(stock, "render_stock", "render")
        model, tokenizer = policy.load(trainable=True)
        chats = Dataset.from_list([{"prompt": policy.chat(PROMPT)}])
        GRPOTrainer(model, reward, config, chats, processing_class=tokenizer).train()
    else:
        with rlpaint.Renderer() as renderer:
            renderer.describe()
            timed(renderer, "render_many", "render")
            run = rlpaint.train(rlpaint.home() / "run", policy, rubric, pool, renderer, config, [PROMPT])
        SPENT["tokens"] = int(run.rollouts().tokens.sum())
    SPENT["score"] = SPENT["reward"] - SPENT["render"]
    SPENT["update"] = SPENT["step"] - SPENT["generate"] - SPENT["reward"]
    parts = ("generate", "render", "score", "update", "step", "tokens")
    (rlpaint.home() / "spent.json").write_text(json.dumps({part: SPENT[part] / steps for part in parts}))


def watch(side, steps):
    """The side's figures, with the peak of its processes' memory, browsers included."""
    with tempfile.TemporaryDirectory() as home:
        process, peak = (
            psutil.Popen([sys.executable, __file__, steps, side], env=os.environ | {"RLPAINT_HOME": home}),
            0,
        )
        while process.poll() is None:
            try:
                peak = max(
                    peak, sum(p.memory_info().rss for p in [process, *process.children(recursive=True)])
                )
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.5)
        return pd.read_json(f"{home}/spent.json", typ="series").to_dict() | {"peak GB": peak / 2**30}


if __name__ == "__main__":
    steps, side = [*sys.argv[1:], None, None][:2]
    if side:
        one_side(side, int(steps))
    else:
        table = pd.DataFrame({side: watch(side, steps or "1") for side in ("plain", "rlpaint")})
        print(table.assign(ratio=table.plain / table.rlpaint).round(2))
