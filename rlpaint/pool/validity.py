"""How far ratings agree with each other, and how well a taste model predicts them."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice, product

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GroupKFold, GroupShuffleSplit

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import MIN_RATINGS, TIERS, Entry, enough
from rlpaint.pool.order import most_informative
from rlpaint.pool.references import Pool
from rlpaint.pool.regression import FOLDS, departure, families, levels_of, regress
from rlpaint.pool.store import Store
from rlpaint.pool.taste import Taste, starter_fit

CONTESTS = {"love over nope": (1, 0), "love over okay": (1, 0.5), "okay over nope": (0.5, 0)}
RESAMPLES = 1000
LEAST_GAIN = 0.02  # in the share of pairs, from half of the ratings to all


def agreement(store: Store) -> pd.DataFrame:
    """Each pair of raters on the paintings that both rated, and each rater against their blind repeats.

    Kappa is quadratically weighted: 0 is chance, 1 is perfect, and love against nope counts most.
    """
    ratings, repeats, rows = store.ratings(), store.answers("repeat"), []
    for a, b in combinations_with_replacement(sorted({rater for _, rater in ratings}), 2):
        other = repeats if a == b else ratings
        pairs = [
            (tier, other[id, b]) for (id, rater), tier in ratings.items() if rater == a and (id, b) in other
        ]
        if pairs:
            x, y = np.array(pairs).T
            varied = len({*x, *y}) > 1
            kappa = cohen_kappa_score(x, y, labels=TIERS, weights="quadratic") if varied else np.nan
            rows.append((a, "own blind repeats" if a == b else b, len(pairs), np.mean(x == y), kappa))
    return pd.DataFrame(rows, columns=["rater", "against", "paintings", "same tier", "kappa"])


class _Trial:
    """The ratings that figures rest on, to fit parts of: the raters' own once they are enough, else all."""

    def __init__(self, pool: Pool, embedder: Embedder | None) -> None:
        embedder = embedder or pool.embedder()
        self.rated = pool.yours if _is_own(pool) else [e for e in pool.entries if e.tier in TIERS]
        if not enough(self.rated):
            raise RlpaintError(f"Too few ratings to measure. It takes {MIN_RATINGS}, in two tiers.")
        owners = {pool.whose if entry.user_rated else "the starter" for entry in self.rated}
        self.name = f"{' and '.join(sorted(owners))} ratings"
        self.levels, self.groups = levels_of(self.rated), families(self.rated)
        self.vectors = embedder.images(pool.images(self.rated))
        self._starter = starter_fit(pool, embedder) if _is_own(pool) else None

    def scores(self, train: np.ndarray, test: np.ndarray) -> np.ndarray:
        """For the rows `test`, by a taste model that was given only the rows `train`."""
        vectors, rated = self.vectors[train], [self.rated[row] for row in train]
        if self._starter:
            fit = departure(vectors, rated, self._starter) or self._starter
        elif len(rated) >= FOLDS:
            fit = regress(vectors, rated)
        else:
            return np.zeros(len(test))
        return (self.vectors[test] - self.vectors.mean(axis=0)) @ fit.weights

    def splits(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The shuffled rows of four fifths of the programs, and of the rest, which hold two tiers or more."""
        apart = 0.2 if len(set(self.groups)) > FOLDS else 2
        splitter = GroupShuffleSplit(RESAMPLES, test_size=apart, random_state=0)
        for train, test in splitter.split(self.levels, groups=self.groups):
            if len(set(self.levels[test])) > 1:
                yield np.random.default_rng(0).permutation(train), test


def taste_known(pool: Pool, embedder: Embedder | None = None) -> str:
    """How well the taste model knows the raters' taste, and whether more ratings would help, in words.

    Twenty times over, it learns from four fifths of their programs and is tested on the rest.
    """
    if not _is_own(pool):
        return pool.impasse or (
            f"{pool.whose.replace('your', 'Your')} taste is not known yet, from {len(pool.yours)} ratings. "
            f"It takes {MIN_RATINGS} outside the held-out programs, and about 60 usually teach it."
        )
    trial, shares = _Trial(pool, embedder), []
    for train, test in islice(trial.splits(), 20):
        both = train, train[: len(train) // 2]
        shares.append([_in_order(trial.levels[test], trial.scores(rows, test)) for rows in both])
    whole, half = np.mean(shares, axis=0)
    advice = "More ratings would help" if whole - half >= LEAST_GAIN else "More would help only slowly"
    return (
        f"On {pool.whose} own {len(pool.yours)} ratings, the taste model puts {whole:.0%} of unseen pairs in "
        f"{pool.whose} order, where chance is 50%. With half as many it got {half:.0%}. {advice}."
    )


def held_out_auc(taste: Taste, pool: Pool) -> pd.DataFrame:
    """`auc_table` for a taste model on the programs that it was not fitted on."""
    trial = _Trial(pool, taste.embedder)
    held = [entry for entry in trial.rated if entry.held_out]
    return auc_table(held, taste.score(pool.images(held))).rename_axis(columns=trial.name)


def cross_validated_auc(pool: Pool, embedder: Embedder | None = None) -> pd.DataFrame:
    """`auc_table` over every program, each tenth scored by a model fitted on the other nine."""
    trial = _Trial(pool, embedder)
    scores = np.zeros(len(trial.rated))
    for train, test in GroupKFold(min(10, len(set(trial.groups)))).split(scores, groups=trial.groups):
        scores[test] = trial.scores(train, test)
    return auc_table(trial.rated, scores).rename_axis(columns=trial.name)


def auc_table(entries: Sequence[Entry], scores: np.ndarray) -> pd.DataFrame:
    """How often the better tier outscores the worse, for each two tiers that have paintings.

    The 95% interval resamples whole programs.
    """
    levels, groups, rows = levels_of(entries), np.array(families(entries)), {}
    for name, chosen in _contests(levels):
        programs, program = np.unique(groups[chosen], return_inverse=True)
        draws = np.random.default_rng(0).choice(len(programs), (RESAMPLES, len(programs)))
        copies = np.array([np.bincount(drawn, minlength=len(programs)) for drawn in draws])[:, program]
        duel = levels[chosen], scores[chosen]
        low, high = np.nanpercentile(_in_order(*duel, copies), [2.5, 97.5])
        worse, better = np.unique(levels[chosen], return_counts=True)[1]
        rows[name] = _in_order(*duel), low, high, better, worse, len(programs)
    columns = ["auc", "low", "high", "better", "worse", "programs"]
    return pd.DataFrame.from_dict(rows, "index", columns=columns)


def learning_curve(pool: Pool, repeats: int = 10, embedder: Embedder | None = None) -> pd.DataFrame:
    """AUC had the rater stopped early, in either order: a row per repeat, order and size.

    Each repeat tests on another fifth of the programs. Two tiers that never meet there have no column.
    """
    trial, rows = _Trial(pool, embedder), []
    splits = list(islice(trial.splits(), repeats))
    most = min(len(train) for train, _ in splits)
    sizes = [size for size in 10 * 2 ** np.arange(10) if size * 1.5 < most] + [most]
    for repeat, (train, test) in enumerate(splits):
        orders = {
            "shuffled": train,
            "informative": np.array(most_informative(trial.vectors, [], list(train))),
        }
        for order, size in product(orders, sizes):
            levels, scores = trial.levels[test], trial.scores(orders[order][:size], test)
            aucs = {name: _in_order(levels[chosen], scores[chosen]) for name, chosen in _contests(levels)}
            rows.append({"order": order, "ratings": size, "repeat": repeat, **aucs})
    return pd.DataFrame(rows).rename_axis(columns=trial.name)


def _is_own(pool: Pool) -> bool:
    return enough([entry for entry in pool.taught if entry.user_rated])


def _contests(levels: np.ndarray) -> list[tuple[str, np.ndarray]]:
    """For each two tiers that both occur, a name and which rows take part."""
    return [(name, np.isin(levels, pair)) for name, pair in CONTESTS.items() if set(pair) <= set(levels)]


def _in_order(levels: np.ndarray, scores: np.ndarray, copies: np.ndarray | None = None) -> np.ndarray:
    """The share of differently rated pairs that the scores put in order. A tie counts half.

    `copies` gives a share for each of its rows, which says how many times to count each painting.
    """
    copies = np.ones(len(levels)) if copies is None else copies.astype(float)
    pairs = levels[:, None] > levels
    right = pairs * (np.sign(scores[:, None] - scores) + 1) / 2
    with np.errstate(invalid="ignore"):  # a resample may lack a tier
        return (copies @ right * copies).sum(axis=-1) / (copies @ pairs * copies).sum(axis=-1)
