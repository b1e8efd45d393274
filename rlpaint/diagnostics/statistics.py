"""Arrays in, numbers out. `x` has a row for each rollout and a column for each signal, NaN where missing.

`groups` numbers each row's group from 0. docs/diagnostics.md defines each statistic.
"""

import warnings
from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd
from scipy import stats

WINDOW = 10
RESAMPLES, BUNDLES, ENDS = 400, 250, (0.025, 0.975)


def centre(x: np.ndarray, groups: np.ndarray) -> np.ndarray:
    centred = np.empty(x.shape, order="F")
    spare = groups.max(initial=0) + 1  # missing scores form a group of their own, and stay NaN
    for scores, result in zip(x.T, centred.T, strict=True):  # a column at a time stays in the cache
        where = np.where(np.isnan(scores), spare, groups)
        # One score of its own goes first, so that a constant leaves exact zeros, and no error to correlate.
        member = np.zeros(spare + 1)
        member[where] = scores
        result[:] = scores - member[where]
        result -= (np.bincount(where, result) / np.bincount(where).clip(1))[where]
    return centred


def correlation(x: np.ndarray, groups: np.ndarray, within: bool, ranks: bool = False) -> np.ndarray:
    """Three matrices: r and the ends of its interval. Each pair uses the rollouts that have both scores."""
    blocks = groups if within else np.zeros_like(groups)
    x = centre(np.array([_ranks(scores, blocks) for scores in x.T]).T if ranks else x, blocks)
    bundles = _bundles(groups)
    order = np.argsort(bundles * (groups.max() + 1) + groups)
    parts = np.split(order, np.flatnonzero(np.diff(bundles[order])) + 1)
    moments = np.array([_moments(x[rows], groups[rows], within) for rows in parts])

    def r(sums: np.ndarray) -> np.ndarray:
        n, totals, squares, products = sums
        spreads = _spread(squares, totals**2 / n)
        scale = np.sqrt(spreads * spreads.T)
        return np.where(scale > 0, (products - totals * totals.T / n) / scale, np.nan).clip(-1, 1)

    return with_interval(moments, r)


def shares(x: np.ndarray, groups: np.ndarray, weights: np.ndarray, scaled: bool = False) -> np.ndarray:
    """Three rows: each signal's share of the advantage's variance, and the ends of its interval."""
    parts = centre(x, groups) * weights
    parts[np.isnan(parts)] = 0
    total = parts.sum(axis=1)
    total[np.abs(total) < 1e-12 * np.abs(parts).sum(axis=1)] = 0  # signals that cancel leave no advantage
    if scaled:
        total /= (pd.Series(total).groupby(groups).transform("std").fillna(0).to_numpy() + 1e-4) ** 2
    bundles = _bundles(groups)
    products = np.array([np.bincount(bundles, part * total) for part in parts.T]).T
    return with_interval(products, lambda sums: sums / sums.sum())


def with_interval(moments: np.ndarray, statistic: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    """A statistic of sums over bundles, and its 95% interval. Whole groups are resampled, never rows."""
    count = len(moments)
    picks = np.random.default_rng(0).integers(count, size=(RESAMPLES, count))
    times = [np.bincount(picked, minlength=count) for picked in picks]
    with warnings.catch_warnings(action="ignore"):  # what is undefined is NaN
        value = statistic(moments.sum(axis=0))
        if count < 2:
            return np.array([value, value * np.nan, value * np.nan])
        draws = np.array([statistic(sums) for sums in np.tensordot(times, moments, 1)])
        return np.array([value, *(stats.quantile(draws, end, nan_policy="omit") for end in ENDS)])


def effective_signals(r: np.ndarray) -> float:
    varying = np.count_nonzero(~np.isnan(np.diag(r)))
    return varying**2 / np.nansum(r**2) if varying else np.nan


def spreads(x: np.ndarray, groups: np.ndarray, steps: np.ndarray) -> Iterator[pd.DataFrame]:
    """The pooled within-group SD at each step; then over each whole window, under its first step."""
    squares = pd.DataFrame(centre(x, groups) ** 2, copy=False).groupby(groups)
    step_of = pd.Series(steps).groupby(groups).first()
    sums = [part.groupby(step_of).sum() for part in (squares.sum(), (squares.count() - 1).clip(lower=0))]
    for window in (1, WINDOW):
        top, freedom = (part[::-1].rolling(window).sum()[::-1] for part in sums)
        yield np.sqrt(top.clip(lower=0) / freedom[freedom > 0]).iloc[: max(0, len(top) - window + 1)]


def saturation(sd: pd.Series) -> float:
    quiet = (sd.dropna() <= 0.1 * sd.max())[::-1].cummin()
    return float(quiet[quiet].index.min()) if quiet.any() else np.nan


def dead_groups(x: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    """For each group and signal: 1 with no range, 0 with some, NaN with fewer than two scores."""
    grouped = pd.DataFrame(x, copy=False).groupby(groups)
    return (grouped.max() == grouped.min()).astype(float).where(grouped.count() > 1)


def vendi(vectors: np.ndarray) -> float:
    """The effective number of different images among these embeddings."""
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return float(np.exp(stats.entropy(np.linalg.svd(unit, compute_uv=False) ** 2)))


def _bundles(groups: np.ndarray) -> np.ndarray:
    """Groups dealt at random into bundles. These are as independent as groups, and far fewer to resample."""
    return np.random.default_rng(0).permutation(groups.max() + 1)[groups] % BUNDLES


def _ranks(scores: np.ndarray, blocks: np.ndarray) -> np.ndarray:
    """Ranks inside each block, but for a constant. scipy's `rankdata` takes three times as long."""
    has, ranks = ~np.isnan(scores), scores.copy()
    _, places, ties = np.unique(scores[has], return_inverse=True, return_counts=True)
    if blocks.any():
        _, places, ties = np.unique(places + len(ties) * blocks[has], return_inverse=True, return_counts=True)
    ranks[has] = (ties.cumsum() - ties / 2)[places]
    return ranks


def _moments(x: np.ndarray, groups: np.ndarray, within: bool) -> list[np.ndarray]:
    """At [j, k], over the rows that have both scores: their count, and the sums of j, j * j and j * k."""
    has, x = (~np.isnan(x)).astype(float), np.where(np.isnan(x), 0, x)
    n, totals, squares, products = has.T @ has, x.T @ has, (x * x).T @ has, x.T @ x
    sizes = np.unique_counts(groups).counts
    # A missing score moves its group's mean, for each pair that it is in. Groups of one size go together.
    for size in set(sizes) if within and not has.all() else ():
        scores, scored = (part[sizes.repeat(sizes) == size].reshape(-1, size, len(n)) for part in (x, has))
        sums = scores.mT @ scored
        means = sums / (scored.mT @ scored).clip(1)
        squares = _spread(squares, np.einsum("gjk,gjk->jk", sums, means))
        products -= np.einsum("gjk,gkj->jk", sums, means)
    return [n, 0 * totals if within else totals, squares, products]


def _spread(squares: np.ndarray, explained: np.ndarray) -> np.ndarray:
    return np.where(squares - explained > 1e-12 * squares, squares - explained, 0)
