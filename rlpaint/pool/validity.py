"""How far ratings agree with each other, and how well a taste model predicts them."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GroupKFold, GroupShuffleSplit

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import TIERS, Entry
from rlpaint.pool.order import most_informative
from rlpaint.pool.references import Pool
from rlpaint.pool.regression import FOLDS, MIN_RATINGS, Fit, departure, enough, levels_of, regress
from rlpaint.pool.store import Store
from rlpaint.pool.taste import Taste, starter_fit

CONTESTS = (("love", "nope"), ("love", "okay"), ("okay", "nope"))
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


def taste_known(pool: Pool, embedder: Embedder | None = None) -> str:
    """How well the taste model knows the user's taste, and whether more ratings would help, in words.

    Twenty times over, it learns from four fifths of their programs and is tested on the rest.
    """
    embedder, yours = embedder or pool.embedder(), pool.yours
    programs = [entry.program for entry in yours]
    if not enough(yours) or len(set(programs)) < FOLDS:
        return (
            f"Your taste is not known yet: you have rated {len(yours)}. Measuring it takes {MIN_RATINGS} "
            "ratings, in two tiers and of five programs or more, and about 60 usually teach it."
        )
    vectors, levels = embedder.images(pool.images(yours)), levels_of(yours)
    starter, shares = starter_fit(pool, embedder), []
    for train, test in GroupShuffleSplit(20, random_state=0).split(vectors, groups=programs):
        train = np.random.default_rng(0).permutation(train)
        fits = [_weights(vectors, yours, rows, starter) for rows in (train, train[: len(train) // 2])]
        shares.append([_share_in_order(levels[test], vectors[test] @ weights) for weights in fits])
    whole, half = pd.DataFrame(shares).mean()
    advice = "More ratings would help" if whole - half >= LEAST_GAIN else "More would help only slowly"
    return (
        f"On your own {len(yours)} ratings, the taste model puts {whole:.0%} of unseen pairs in your order, "
        f"where chance is 50%. With half as many it got {half:.0%}. {advice}."
    )


def measured(pool: Pool) -> list[Entry]:
    """The ratings that a judge's figures rest on: the user's own once they are enough, and else all."""
    if enough([entry for entry in pool.yours if not entry.held_out]):
        return pool.yours
    return [entry for entry in pool.entries if entry.tier in TIERS]


def held_out_auc(taste: Taste, pool: Pool) -> pd.DataFrame:
    """`auc_table` for a taste model on the programs that it was not fitted on."""
    held = _held_out(pool)
    return auc_table(held, taste.score(pool.images(held)))


def cross_validated_auc(pool: Pool, embedder: Embedder | None = None) -> pd.DataFrame:
    """`auc_table` over every program, each tenth scored by a model fitted on the other nine."""
    embedder, rated = embedder or pool.embedder(), measured(pool)
    programs = [entry.program for entry in rated]
    if not enough(rated) or len(set(programs)) < FOLDS:
        raise RlpaintError(
            f"Too few ratings to cross-validate: {len(rated)}, from {len(set(programs))} programs."
        )
    vectors, scores = embedder.images(pool.images(rated)), np.zeros(len(rated))
    starter = starter_fit(pool, embedder) if rated is pool.yours else None
    for train, test in GroupKFold(min(10, len(set(programs)))).split(vectors, groups=programs):
        scores[test] = (vectors[test] - vectors.mean(axis=0)) @ _weights(vectors, rated, train, starter)
    return auc_table(rated, scores)


def auc_table(entries: Sequence[Entry], scores: np.ndarray) -> pd.DataFrame:
    """How often the better tier scores higher. The 95% interval resamples whole programs.

    What cannot be known (a tier with no painting, an interval from one program) is NaN.
    """
    table = pd.DataFrame({"tier": [e.tier for e in entries], "program": [e.program for e in entries]})
    table["score"] = scores
    rows = {f"{a} over {b}": _contest(table[table.tier.isin([a, b])], a) for a, b in CONTESTS}
    columns = ["auc", "low", "high", "better", "worse", "programs"]
    return pd.DataFrame.from_dict(rows, "index", columns=columns)


def _contest(table: pd.DataFrame, better: str) -> tuple[float, ...]:
    wins, scores = (table.tier == better).to_numpy(), table.score.to_numpy()
    program, names = pd.factorize(table.program, sort=True)

    def auc(drawn: np.ndarray) -> float:
        copies = np.bincount(drawn, minlength=len(names))[program]
        return _auc(scores[wins].repeat(copies[wins]), scores[~wins].repeat(copies[~wins]))

    everyone, low, high = np.arange(len(names)), np.nan, np.nan
    if 0 < wins.sum() < len(wins) and len(names) > 1:
        draws = np.random.default_rng(0).choice(everyone, (RESAMPLES, len(names)))
        low, high = np.nanpercentile([auc(drawn) for drawn in draws], [2.5, 97.5])
    return auc(everyone), low, high, wins.sum(), (~wins).sum(), len(names)


def learning_curve(pool: Pool, repeats: int = 10, embedder: Embedder | None = None) -> pd.DataFrame:
    """Held-out AUC had the rater stopped early, in either order: a row per repeat, order and size.

    Each repeat offers another random 90% of the paintings, since the informative order has no luck in it.
    """
    embedder, held, rows = embedder or pool.embedder(), _held_out(pool), []
    rated = [entry for entry in measured(pool) if not entry.held_out]
    if not held:  # a run's paintings never are, so a fifth of their programs stand in
        apart = sorted({entry.program for entry in rated})[::5]
        held = [entry for entry in rated if entry.program in apart]
        rated = [entry for entry in rated if entry.program not in apart]
    vectors, tests = (embedder.images(pool.images(part)) for part in (rated, held))
    starter = starter_fit(pool, embedder) if measured(pool) is pool.yours else None
    tiers = np.array([entry.tier for entry in held], str)
    offered = len(rated) * 9 // 10
    sizes = [size for size in 20 * 2 ** np.arange(10) if size * 1.5 < offered] + [offered]
    for repeat in range(repeats if enough(rated) or (starter and rated) else 0):
        shuffled = np.random.default_rng(repeat).permutation(len(rated))[:offered].tolist()
        for name, order in [("shuffled", shuffled), ("informative", most_informative(vectors, [], shuffled))]:
            for size in sizes:
                if starter or enough([rated[i] for i in order[:size]]):
                    scores = tests @ _weights(vectors, rated, np.array(order[:size]), starter)
                    aucs = {
                        f"{a} over {b}": _auc(scores[tiers == a], scores[tiers == b]) for a, b in CONTESTS
                    }
                    rows.append({"order": name, "ratings": size, "repeat": repeat, **aucs})
    if not rows:
        raise RlpaintError(
            f"Too few ratings for a learning curve: {len(rated)} outside the held-out programs."
        )
    return pd.DataFrame(rows)


def _held_out(pool: Pool) -> list[Entry]:
    return [entry for entry in measured(pool) if entry.held_out]


def _weights(
    vectors: np.ndarray, rated: Sequence[Entry], rows: np.ndarray, starter: Fit | None
) -> np.ndarray:
    """Of a taste model that was given only these `rows` of the ratings."""
    some = [rated[row] for row in rows]
    if starter:
        return (departure(vectors[rows], some, starter) or starter).weights
    return regress(vectors[rows], some).weights if len(some) >= FOLDS else np.zeros(vectors.shape[1])


def _share_in_order(levels: np.ndarray, scores: np.ndarray) -> float:
    """Of the pairs that were rated differently. A tie in the scores counts half."""
    better, worse = np.nonzero(levels[:, None] > levels)
    return pd.Series(np.sign(scores[better] - scores[worse])).mean() / 2 + 0.5


def _auc(better: np.ndarray, worse: np.ndarray) -> float:
    pairs = len(better) * len(worse)
    return stats.mannwhitneyu(better, worse, method="asymptotic").statistic / pairs if pairs else np.nan
