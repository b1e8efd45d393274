"""From embeddings to ratings: a ridge regression, and how far it should lean on the starter ratings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import ttest_rel
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict

from rlpaint.pool.entry import TIERS, Entry, enough

FOLDS = 5
# Ridge penalties, in units of the embeddings' total variance.
PENALTIES = (0.3, 1.0, 3.0, 10.0, 30.0)
# How much of the starter ratings' model is kept under the user's own.
TRUSTS = (0.0, 0.25, 0.5, 1.0)
# The user's taste counts as another when chance would explain its lead less often than this.
CHANCE = 0.05
# Ratings that predict nothing on unseen programs give a timid model, never an inverted one.
MIN_SLOPE = 0.5


class Fit(NamedTuple):
    weights: np.ndarray
    bias: float
    levels: np.ndarray  # the ratings that it learnt
    unseen: np.ndarray  # what was predicted for each while its program was left out

    @property
    def errors(self) -> np.ndarray:
        return (self.unseen - self.levels) ** 2


def families(rated: Sequence[Entry]) -> list[str]:
    """What a split keeps together: each program, or each painting where the programs are too few to split."""
    programs = [entry.program for entry in rated]
    return programs if len(set(programs)) >= FOLDS else [entry.id for entry in rated]


def levels_of(rated: Sequence[Entry]) -> np.ndarray:
    """Nope is 0, okay 0.5 and love 1."""
    return np.array([TIERS.index(str(entry.tier)) / 2 for entry in rated])


def regress(vectors: np.ndarray, rated: Sequence[Entry], start: np.ndarray | None = None) -> Fit:
    """The regression whose penalty does best on unseen programs. It is drawn towards the weights `start`."""
    x, levels = vectors.astype(float), levels_of(rated)
    start = np.zeros(x.shape[1]) if start is None else start
    guess = x @ start
    # Each penalty gets a copy of the targets, so that one call tries them all.
    model = Ridge(np.array(PENALTIES) * max(x.var(axis=0).sum(), 1e-9))
    targets = np.tile((levels - guess)[:, None], len(PENALTIES))
    votes, folds = [entry.votes for entry in rated], GroupKFold(FOLDS)
    unseen = cross_val_predict(
        model, x, targets, groups=families(rated), cv=folds, params={"sample_weight": votes}
    )
    best = np.average((unseen - targets) ** 2, axis=0, weights=votes).argmin()
    model.fit(x, targets, votes)
    return Fit(start + model.coef_[best], model.intercept_[best], levels, guess + unseen[:, best])


def departure(vectors: np.ndarray, rated: Sequence[Entry], starter: Fit) -> Fit | None:
    """The user's own taste, or None while their ratings are too few or `starter` predicts them as well."""
    if not enough(rated):
        return None
    fits = [regress(vectors, rated, trust * starter.weights) for trust in TRUSTS]
    best = min(fits, key=lambda fit: fit.errors.mean())
    misses = best.levels - vectors @ starter.weights
    starter_errors = (misses - misses.mean()) ** 2  # a harsher or kinder rater may still agree on the order
    return best if ttest_rel(best.errors, starter_errors, alternative="less").pvalue < CHANCE else None


def calibrated(fit: Fit) -> tuple[np.ndarray, float, float]:
    """Weights, bias and sharpness. Both scales come from programs that the regression had not seen.

    Scales fitted on the training ratings would be overconfident, and would saturate on new paintings.
    """
    unseen, levels = fit.unseen, fit.levels
    slope, shift = _logistic(unseen - levels.mean(), levels)
    a, b = np.random.default_rng(0).integers(len(levels), size=(2, 20_000))
    pair_slope, _ = _logistic(unseen[a] - unseen[b], (np.sign(levels[a] - levels[b]) + 1) / 2)
    return slope * fit.weights, float(slope * (fit.bias - levels.mean()) + shift), pair_slope / slope


def _logistic(x: np.ndarray, share: np.ndarray) -> tuple[float, float]:
    """Slope and intercept of a logistic curve through targets between 0 and 1."""
    weights = np.r_[1 - share, share] / len(x) * 500  # The same mild penalty at any sample size.
    fit = LogisticRegression().fit(np.r_[x, x][:, None], np.repeat([0, 1], len(x)), weights)
    return max(float(fit.coef_[0, 0]), MIN_SLOPE), float(fit.intercept_[0])
