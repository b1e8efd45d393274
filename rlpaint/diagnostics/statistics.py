"""Scores in, figures out. `x` has a row for each rollout and a column for each signal, NaN where missing.

`groups` numbers each row's group from 0. docs/diagnostics.md defines each statistic.
"""

import warnings
from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd
from scipy import stats

WINDOW = 10
RESAMPLES, BUNDLES, ENDS = 400, 250, (0.025, 0.975)


def centre(x: pd.DataFrame, groups: pd.Series | np.ndarray) -> pd.DataFrame:
    # One score of its own goes first, so that a constant leaves exact zeros, and no error to correlate.
    shifted = x - x.groupby(groups).transform("first")
    return shifted - shifted.groupby(groups).transform("mean")


def correlation(x: pd.DataFrame, groups: np.ndarray, within: bool, ranks: bool = False) -> np.ndarray:
    """Three matrices: r and the ends of its interval. Each pair uses the rollouts that have both scores."""
    blocks = groups if within else np.zeros_like(groups)
    centred = centre(x.groupby(blocks).rank() if ranks else x, blocks).to_numpy()
    order = np.argsort(groups, kind="stable")
    bundles = pd.Series(order).groupby(_bundles(groups)[order])
    moments = np.array([_moments(centred[rows], groups[rows], within) for _, rows in bundles])

    def r(sums: np.ndarray) -> np.ndarray:
        n, totals, squares, products, explained = sums
        spreads = squares - explained - totals**2 / n
        spreads[spreads <= 1e-12 * squares] = 0  # a rounding error is no spread
        scale = np.sqrt(spreads * spreads.T)
        return np.where(scale > 0, (products - totals * totals.T / n) / scale, np.nan).clip(-1, 1)

    return with_interval(moments, r)


def shares(x: pd.DataFrame, groups: np.ndarray, weights: pd.Series, scaled: bool = False) -> np.ndarray:
    """Three rows: each signal's share of the advantage's variance, and the ends of its interval."""
    parts = centre(x, groups).fillna(0) * weights
    total = parts.sum(axis=1)
    total[total.abs() < 1e-12 * parts.abs().sum(axis=1)] = 0  # signals that cancel leave no advantage
    if scaled:
        total /= (total.groupby(groups).transform("std").fillna(0) + 1e-4) ** 2
    products = parts.mul(total, axis=0).groupby(_bundles(groups)).sum()
    return with_interval(products.to_numpy(), lambda sums: sums / sums.sum())


def gain(rows: pd.DataFrame) -> dict[str, float]:
    """The rise of a straight line through the rewards, on which each prompt has a level of its own."""
    asked = rows.filter(["prompt", "step"]).drop_duplicates()
    is_fixed = "prompt" in rows and bool(asked.prompt.duplicated().sum() >= max(2, len(asked) / 10))
    rollouts = rows[["step", "failed", "reward"]].astype(float)
    rollouts["level"] = rows.prompt.factorize()[0] if is_fixed else 0
    # A group's rollouts share their luck, so its mean is one point. With no groups, a step's mean is.
    points = rollouts.groupby(rows.group if is_fixed or not rows.group.is_unique else rows.step).mean()
    freedom = len(points) - points.level.nunique() - 1
    if freedom < 1 or points.step.nunique() < 2:
        return {}
    rollouts, centred = centre(rollouts, rollouts.level), centre(points, points.level)
    effect, _ = np.linalg.lstsq(rollouts[["failed", "step"]], rollouts.reward)[0]  # of failing, on the reward
    parts = pd.DataFrame({"total": centred.reward, "failures": effect * centred.failed})
    parts["successes"] = parts.total - parts.failures
    time = centred.step / np.ptp(points.step)
    rise = time @ parts / (time @ time)
    variance = ((parts - np.outer(time, rise)) ** 2).sum() / freedom / (time @ time)
    margin = stats.t.ppf(ENDS[1], freedom) * np.sqrt(variance)
    found = pd.concat([rise, margin.add_suffix("_margin")]).round(12) + 0  # a rounding error is no gain
    return found.to_dict() | {"prompt_fixed": is_fixed}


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


def spreads(x: pd.DataFrame, groups: np.ndarray, steps: pd.Series) -> Iterator[pd.DataFrame]:
    """The pooled within-group SD at each step; then over each whole window, under its first step."""
    squares = (centre(x, groups) ** 2).groupby([steps, groups])
    sums = [part.groupby(level=0).sum() for part in (squares.sum(), (squares.count() - 1).clip(lower=0))]
    for window in (1, WINDOW):
        top, freedom = (part[::-1].rolling(window).sum()[::-1] for part in sums)
        yield np.sqrt(top.clip(lower=0) / freedom[freedom > 0])


def saturation(sd: pd.Series) -> float:
    quiet = (sd.dropna() <= 0.1 * sd.max())[::-1].cummin()
    return float(quiet[quiet].index.min()) if quiet.any() else np.nan


def dead_groups(x: pd.DataFrame, groups: pd.Series | np.ndarray) -> pd.DataFrame:
    """For each group and signal: 1 with no range, 0 with some, NaN with fewer than two scores."""
    grouped = x.groupby(groups)
    return (grouped.max() == grouped.min()).astype(float).where(grouped.count() > 1)


def vendi(vectors: np.ndarray) -> float:
    """The effective number of different images among these embeddings."""
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return float(np.exp(stats.entropy(np.linalg.svd(unit, compute_uv=False) ** 2)))


def _bundles(groups: np.ndarray) -> np.ndarray:
    """Groups dealt at random into bundles. These are as independent as groups, and far fewer to resample."""
    return np.random.default_rng(0).permutation(groups.max() + 1)[groups] % BUNDLES


def _moments(x: np.ndarray, groups: np.ndarray, within: bool) -> list[np.ndarray]:
    """At [j, k], over the rows that have both scores: their count, and the sums that r is made of."""
    has, x = (~np.isnan(x)).astype(float), np.where(np.isnan(x), 0, x)
    n, totals, squares, products = has.T @ has, x.T @ has, (x * x).T @ has, x.T @ x
    sizes, explained = np.unique_counts(groups).counts, np.zeros_like(n)
    # A missing score moves its group's mean, for each pair that it is in. Groups of one size go together.
    for size in set(sizes) if within and not has.all() else ():
        scores, scored = (part[sizes.repeat(sizes) == size].reshape(-1, size, len(n)) for part in (x, has))
        sums = scores.mT @ scored
        means = sums / (scored.mT @ scored).clip(1)
        explained += np.einsum("gjk,gjk->jk", sums, means)
        products -= np.einsum("gjk,gkj->jk", sums, means)
    return [n, 0 * totals if within else totals, squares, products, explained]
