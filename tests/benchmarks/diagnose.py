"""Time and memory of `diagnose` on synthetic Parquet logs of nine signals, at two sizes."""

import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd

from rlpaint import diagnose


def measure(rollouts):
    log = pd.DataFrame(np.random.default_rng(0).random((rollouts, 9)), columns=list("abcdefghi"))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "log.parquet")
        log.assign(step=log.index // 64, group=log.index // 8 % 8).to_parquet(path)
        tracemalloc.start()
        began = time.perf_counter()
        diagnose(path).figures()
        seconds, peak = time.perf_counter() - began, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return {"seconds": seconds, "peak MB": peak / 2**20}


if __name__ == "__main__":
    measure(1000)
    table = pd.DataFrame({size: measure(size) for size in (100_000, 1_000_000)})
    print(table.assign(ratio=table[1_000_000] / table[100_000]).round(1))
