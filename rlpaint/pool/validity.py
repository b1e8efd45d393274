"""How far ratings agree with each other, and how well a taste model predicts them."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GroupKFold

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import TIERS, Entry
from rlpaint.pool.order import most_informative
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Store
from rlpaint.pool.taste import Taste, enough, learn

CONTESTS = (("love", "nope"), ("love", "okay"), ("okay", "nope"))
RESAMPLES = 1000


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


def held_out_auc(taste: Taste, pool: Pool) -> pd.DataFrame:
    """`auc_table` for a taste model on the programs that it was not fitted on."""
    held = _held_out(pool)
    return auc_table(held, taste.score([pool.image(entry.id) for entry in held]))


def cross_validated_auc(pool: Pool, embedder: Embedder | None = None) -> pd.DataFrame:
    """`auc_table` over every program, each tenth scored by a model fitted on the other nine."""
    rated = [entry for entry in pool.entries if entry.tier in TIERS]
    programs = [entry.program for entry in rated]
    if not enough(rated) or len(set(programs)) < 10:
        raise RlpaintError(
            f"Too few ratings to cross-validate: {len(rated)}, from {len(set(programs))} programs."
        )
    vectors, scores = (
        (embedder or pool.embedder()).images([pool.image(e.id) for e in rated]),
        np.zeros(len(rated)),
    )
    for train, test in GroupKFold(10).split(vectors, groups=programs):
        weights, bias, _ = learn(vectors[train], [rated[i] for i in train])
        scores[test] = vectors[test] @ weights + bias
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
    rated = [entry for entry in pool.entries if entry.tier in TIERS and not entry.held_out]
    vectors, tests = (embedder.images([pool.image(e.id) for e in part]) for part in (rated, held))
    tiers = np.array([entry.tier for entry in held], str)
    offered = len(rated) * 9 // 10
    sizes = [size for size in 20 * 2 ** np.arange(10) if size * 1.5 < offered] + [offered]
    for repeat in range(repeats if enough(rated) else 0):
        shuffled = np.random.default_rng(repeat).permutation(len(rated))[:offered].tolist()
        for name, order in [("shuffled", shuffled), ("informative", most_informative(vectors, [], shuffled))]:
            for size in sizes:
                if enough(some := [rated[i] for i in order[:size]]):
                    scores = tests @ learn(vectors[order[:size]], some)[0]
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
    return [entry for entry in pool.entries if entry.tier in TIERS and entry.held_out]


def _auc(better: np.ndarray, worse: np.ndarray) -> float:
    pairs = len(better) * len(worse)
    return stats.mannwhitneyu(better, worse, method="asymptotic").statistic / pairs if pairs else np.nan
