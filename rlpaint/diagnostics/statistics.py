"""Arrays in, numbers out. `x` has a row for each rollout and a column for each signal, NaN where missing.

`groups` numbers each row's group from 0. docs/diagnostics.md defines each statistic.
"""

import warnings
from collections.abc import Callable
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd
from scipy import stats

WINDOW = 10
RESAMPLES = 400


def centre(x: np.ndarray, groups: np.ndarray) -> np.ndarray:
    # The minimum goes first, so that a constant leaves exact zeros and no rounding error to correlate.
    shifted = pd.DataFrame(x) - pd.DataFrame(x).groupby(groups).transform("min")
    return (shifted - shifted.groupby(groups).transform("mean")).to_numpy()


def correlation(x: np.ndarray, groups: np.ndarray, within: bool, ranks: bool = False) -> np.ndarray:
    """Three matrices: r and the ends of its interval. Each pair uses the rollouts that have both scores."""
    blocks = groups if within else np.zeros_like(groups)
    columns = centre(pd.DataFrame(x).groupby(blocks).rank().to_numpy() if ranks else x, blocks).T.copy()
    pairs = list(combinations_with_replacement(range(len(columns)), 2))
    moments = np.zeros((groups.max(initial=0) + 1, 6, len(pairs)))
    for number, (j, k) in enumerate(pairs):
        both = ~np.isnan(columns[j] + columns[k])
        a, b, where = columns[j][both], columns[k][both], groups[both]
        n, sa, sb, saa, sbb, sab = (
            np.bincount(where, v, len(moments)) for v in (None, a, b, a * a, b * b, a * b)
        )
        if within:  # a missing score moves its group's mean for this pair
            size = np.maximum(n, 1)
            saa, sbb = _spread(saa, sa, size), _spread(sbb, sb, size)
            sab = sab - sa * sb / size
            sa = sb = np.zeros_like(sa)
        moments[:, :, number] = np.c_[n, sa, sb, saa, sbb, sab]

    def r(sums: np.ndarray) -> np.ndarray:
        n, sa, sb, saa, sbb, sab = sums
        scale = np.sqrt(_spread(saa, sa, n) * _spread(sbb, sb, n))
        return np.where(scale > 0, (sab - sa * sb / n) / scale, np.nan).clip(-1, 1)

    matrices, (rows, others) = np.empty((3, len(columns), len(columns))), np.transpose(pairs)
    matrices[:, rows, others] = matrices[:, others, rows] = with_interval(moments, r)
    return matrices


def shares(x: np.ndarray, groups: np.ndarray, weights: np.ndarray, scaled: bool = False) -> np.ndarray:
    """Three rows: each signal's share of the advantage's variance, and the ends of its interval."""
    parts = np.nan_to_num(centre(x, groups)) * weights
    total = pd.Series(parts.sum(axis=1))
    total[total.abs() < 1e-12 * np.abs(parts).sum(axis=1)] = 0  # signals that cancel leave no advantage
    products = pd.DataFrame(parts).mul(total, axis=0).groupby(groups).sum()
    if scaled:
        products = products.div((total.groupby(groups).std().fillna(0) + 1e-4) ** 2, axis=0)
    return with_interval(products.to_numpy(), lambda sums: sums / sums.sum())


def with_interval(moments: np.ndarray, statistic: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    """A statistic of sums over groups, and its 95% interval. Whole groups are resampled, never rows."""

    def resampled(chosen: np.ndarray, axis: int) -> np.ndarray:
        counts = [np.bincount(row, minlength=len(moments)) for row in np.atleast_2d(chosen)]
        return np.array([statistic(sums) for sums in np.tensordot(counts, moments, 1)]).T

    with warnings.catch_warnings(action="ignore"):  # what is undefined is NaN
        value = statistic(moments.sum(axis=0))
        if len(moments) < 2:
            return np.array([value, value * np.nan, value * np.nan])
        settings = {"n_resamples": RESAMPLES, "batch": 20, "method": "percentile", "rng": 0}
        draws = stats.bootstrap([np.arange(len(moments))], resampled, **settings).bootstrap_distribution
        return np.array([value, *np.nanpercentile(draws, [2.5, 97.5], axis=-1)])


def effective_signals(r: np.ndarray) -> float:
    varying = np.count_nonzero(~np.isnan(np.diag(r)))
    return varying**2 / np.nansum(r**2) if varying else np.nan


def spread(x: np.ndarray, groups: np.ndarray, steps: np.ndarray, window: int = 1) -> pd.DataFrame:
    """The pooled within-group SD over each whole window of steps, under the window's first step."""
    squares = pd.DataFrame(centre(x, groups) ** 2)
    freedom = squares.notna() * (1 - 1 / squares.groupby(groups).transform("count").clip(lower=1))
    top, bottom = (part.groupby(steps).sum()[::-1].rolling(window).sum()[::-1] for part in (squares, freedom))
    return np.sqrt(top.clip(lower=0) / bottom[bottom > 1e-9]).iloc[: max(0, len(top) - window + 1)]


def saturation(x: np.ndarray, groups: np.ndarray, steps: np.ndarray) -> list[float | None]:
    found = []
    for _, sd in spread(x, groups, steps, WINDOW).items():
        quiet = (sd.dropna() <= 0.1 * sd.max())[::-1].cummin()
        found.append(quiet[quiet].index.min().item() if quiet.any() else None)
    return found


def dead_groups(x: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    """For each group and signal: 1 with no range, 0 with some, NaN with fewer than two scores."""
    grouped = pd.DataFrame(x).groupby(groups)
    return (grouped.max() == grouped.min()).astype(float).where(grouped.count() > 1)


def vendi(vectors: np.ndarray) -> float:
    """The effective number of different images among these embeddings."""
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return float(np.exp(stats.entropy(np.linalg.svd(unit, compute_uv=False) ** 2)))


def _spread(squares: np.ndarray, sums: np.ndarray, n: np.ndarray) -> np.ndarray:
    left = squares - sums**2 / n
    return np.where(left > 1e-12 * squares, left, 0)
