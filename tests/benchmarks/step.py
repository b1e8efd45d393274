"""A laptop GRPO step beside the latest release's, each in a process and workspace of its own.

    python tests/benchmarks/step.py [STEPS]

Each side has its own painter and reward, and the same prompts. It needs the git history.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pandas as pd
import psutil

PROMPTS = [f"Draw a {thing} in watercolour" for thing in ("peach hibiscus", "red boat", "lemon", "blue bird")]
CHECKOUT, RELEASE = Path(__file__).resolve().parents[2], "8fa6197"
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


def one_side(steps):
    from trl import GRPOTrainer

    import rlpaint
    from rlpaint.models.embed import DINO, Embedder

    pool, policy = rlpaint.Store().freeze(), rlpaint.LAPTOP.policy()
    rubric, config = rlpaint.LAPTOP.rubric(pool), rlpaint.LAPTOP.config(max_steps=steps)
    Embedder().text(PROMPTS[0])  # both small models load before the clock starts
    Embedder(DINO).images([pool.image(pool.entries[0].id)])
    timed(GRPOTrainer, "_generate", "generate")
    timed(GRPOTrainer, "_calculate_rewards", "reward")
    timed(GRPOTrainer, "train", "step")
    with rlpaint.Renderer() as renderer:
        renderer.describe()
        timed(renderer, "render_many", "render")
        run = rlpaint.train(rlpaint.home() / "run", policy, rubric, pool, renderer, config, PROMPTS)
    SPENT["rollouts"] = len(run.rollouts())
    SPENT["tokens"] = int(run.rollouts().tokens.sum())
    SPENT["score"] = SPENT["reward"] - SPENT["render"]
    SPENT["update"] = SPENT["step"] - SPENT["generate"] - SPENT["reward"]
    parts = ("generate", "render", "score", "update", "step", "tokens", "rollouts")
    (rlpaint.home() / "spent.json").write_text(json.dumps({part: SPENT[part] / steps for part in parts}))


def watch(checkout, steps):
    """The side's figures, with the peak of its processes' memory, browsers included."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"RLPAINT_HOME": home, "PYTHONPATH": str(checkout)}
        process, peak = psutil.Popen([sys.executable, __file__, steps, "measure"], env=environment), 0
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
        one_side(int(steps))
    else:
        with tempfile.TemporaryDirectory() as released:
            files = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
            subprocess.run(["tar", "-x", "-C", released], input=files, check=True)
            shutil.copytree(CHECKOUT / "rlpaint/render/vendor", f"{released}/rlpaint/render/vendor")
            table = pd.DataFrame(
                {RELEASE: watch(released, steps or "10"), "now": watch(CHECKOUT, steps or "10")}
            )
        table.loc["rollouts a second"] = table.loc["rollouts"] / table.loc["step"]
        print(table.assign(ratio=table.now / table[RELEASE]).round(2))
