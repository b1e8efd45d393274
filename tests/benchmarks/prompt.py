"""How long a warm notebook takes from a prompt to its painting.

python tests/benchmarks/prompt.py
"""

import time

import numpy as np
import pandas as pd

import rlpaint
from rlpaint.workspace import SHIPPED

if __name__ == "__main__":
    prompts = pd.read_csv(SHIPPED / "runs" / "prompts" / "held-out.csv").prompt[::10]
    painter, seconds = rlpaint.LAPTOP.policy(), []
    with rlpaint.Renderer() as renderer:
        rlpaint.paint("a pear", painter, renderer)
        for prompt in prompts:
            began = time.perf_counter()
            rlpaint.paint(prompt, painter, renderer)
            seconds.append(time.perf_counter() - began)
    print(f"Of {len(seconds)} prompts, the median took {np.median(seconds):.1f} s.")
    print(f"The slowest took {max(seconds):.1f} s.")
