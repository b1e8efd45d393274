"""A laptop GRPO step beside one by stock TRL with a stock browser, each in a process of its own.

    python tests/benchmarks/step.py [STEPS]

Both train the novice under the rubric `four`, with the same settings and prompts.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
from datasets import Dataset
from pyppeteer.errors import PyppeteerError
from stock import render_stock
from trl import GRPOTrainer

import rlpaint
from rlpaint import LAPTOP, Painting
from rlpaint.library.linker import link
from rlpaint.models.embed import DINO, Embedder
from rlpaint.render.extract import extract

PROMPTS = ["a peach hibiscus", "a red boat", "two lemons", "a robin on a branch"]
SPENT = Counter()


class StockRenderer:
    """A new browser for each sketch, and as many at once as there are cores."""

    def render_many(self, replies, seeds):
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            return list(threads.map(self.render, replies, seeds))

    def render(self, reply, seed):
        if not (code := extract(reply).code):
            return Painting(reply, seed, "no_sketch")
        try:
            return Painting(link(code), seed, "ok", image=render_stock(link(code), seed))
        except PyppeteerError as error:
            return Painting(code, seed, "runtime_error", str(error))


def timed(owner, name, part):
    inner = getattr(owner, name)

    def outer(*args, **kwargs):
        began = time.perf_counter()
        try:
            return inner(*args, **kwargs)
        finally:
            SPENT[part] += time.perf_counter() - began

    setattr(owner, name, outer)


def with_stock_parts(policy, rubric, pool, steps):
    renderer, (model, tokenizer) = StockRenderer(), policy.load(trainable=True)
    timed(renderer, "render_many", "render")
    functions, weights = rubric.reward_functions(renderer, pool)
    config = LAPTOP.config(max_steps=steps, reward_weights=weights, output_dir=str(rlpaint.home() / "run"))
    chats = Dataset.from_list([{"prompt": policy.chat(policy.hinted(prompt))} for prompt in PROMPTS])
    GRPOTrainer(model, functions, config, chats, processing_class=tokenizer).train()


def with_rlpaint(policy, rubric, pool, steps):
    Embedder(DINO).images([pool.image(pool.entries[0].id)])
    with rlpaint.Renderer() as renderer:
        renderer.describe()
        timed(renderer, "render_many", "render")
        config = LAPTOP.config(max_steps=steps)
        rlpaint.train(rlpaint.home() / "run", policy, rubric, pool, renderer, config, PROMPTS)


SIDES = {"stock": with_stock_parts, "rlpaint": with_rlpaint}


def one_side(side, steps):
    """The seconds of each part of a step. The models load before the clock starts."""
    pool = rlpaint.Store().freeze()
    rubric = LAPTOP.rubric(pool, "four")
    Embedder().text(PROMPTS[0])
    timed(GRPOTrainer, "_generate", "generate")
    timed(GRPOTrainer, "_calculate_rewards", "reward")
    timed(GRPOTrainer, "train", "step")
    SIDES[side](LAPTOP.policy(trained=False), rubric, pool, steps)
    SPENT["score"] = SPENT["reward"] - SPENT["render"]
    SPENT["update and log"] = SPENT["step"] - SPENT["generate"] - SPENT["reward"]
    return {part: SPENT[part] / steps for part in ("generate", "render", "score", "update and log", "step")}


def in_own_process(side, steps):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, __file__, steps, side]
        printed = subprocess.check_output(command, env=os.environ | {"RLPAINT_HOME": home}, text=True)
    return json.loads(printed.splitlines()[-1])


if __name__ == "__main__":
    steps, side = [*sys.argv[1:], None, None][:2]
    if side:
        print(json.dumps(one_side(side, int(steps))))
    else:
        table = pd.DataFrame({side: in_own_process(side, steps or "4") for side in SIDES})
        print(table.assign(ratio=table.stock / table.rlpaint).round(1))
