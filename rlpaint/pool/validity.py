"""How far ratings agree with each other, and how well a taste model predicts them."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score, roc_auc_score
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
    vectors, scores = (embedder or Embedder()).images([pool.image(e.id) for e in rated]), np.zeros(len(rated))
    for train, test in GroupKFold(10).split(vectors, groups=programs):
        weights, bias, _ = learn(vectors[train], [rated[i] for i in train])
        scores[test] = vectors[test] @ weights + bias
    return auc_table(rated, scores)


def auc_table(entries: Sequence[Entry], scores: np.ndarray) -> pd.DataFrame:
    """How often the better tier scores higher. The 95% interval resamples whole programs.

    What cannot be known (a tier with no painting, an interval from one program) is NaN.
    """
    rows = {}
    for better, worse in CONTESTS:
        inside = [i for i, entry in enumerate(entries) if entry.tier in (better, worse)]
        wins = np.array([entries[i].tier == better for i in inside], bool)
        names, program = np.unique([entries[i].program for i in inside], return_inverse=True)
        low = high = np.nan
        if 0 < wins.sum() < len(wins) and len(names) > 1:
            # Sums over pairs of programs make every resample two matrix products.
            member = np.eye(len(names))[program]
            up, down = member[wins], member[~wins]
            beats = (
                up.T
                @ (np.sign(np.subtract.outer(scores[inside][wins], scores[inside][~wins])) + 1)
                @ down
                / 2
            )
            draws = np.random.default_rng(0).multinomial(len(names), [1 / len(names)] * len(names), RESAMPLES)
            won, pairs = (
                (draws @ beats * draws).sum(axis=1),
                (draws @ up.sum(axis=0)) * (draws @ down.sum(axis=0)),
            )
            low, high = np.percentile(won[pairs > 0] / pairs[pairs > 0], [2.5, 97.5])
        auc = _auc(entries, scores, better, worse)
        rows[f"{better} over {worse}"] = (auc, low, high, wins.sum(), (~wins).sum(), len(names))
    return pd.DataFrame.from_dict(
        rows, "index", columns=["auc", "low", "high", "better", "worse", "programs"]
    )


def learning_curve(pool: Pool, repeats: int = 10, embedder: Embedder | None = None) -> pd.DataFrame:
    """Held-out AUC had the rater stopped early, in either order: a row per repeat, order and size.

    Each repeat offers another random 90% of the paintings, since the informative order has no luck in it.
    """
    embedder, held, rows = embedder or Embedder(), _held_out(pool), []
    rated = [entry for entry in pool.entries if entry.tier in TIERS and not entry.held_out]
    vectors, tests = (embedder.images([pool.image(e.id) for e in part]) for part in (rated, held))
    offered = len(rated) * 9 // 10
    sizes = [size for size in 20 * 2 ** np.arange(10) if size * 1.2 < offered] + [offered]
    for repeat in range(repeats if enough(rated) else 0):
        shuffled = np.random.default_rng(repeat).permutation(len(rated))[:offered].tolist()
        for name, order in [("shuffled", shuffled), ("informative", most_informative(vectors, [], shuffled))]:
            for size in sizes:
                if enough(some := [rated[i] for i in order[:size]]):
                    scores = tests @ learn(vectors[order[:size]], some)[0]
                    aucs = {f"{a} over {b}": _auc(held, scores, a, b) for a, b in CONTESTS}
                    rows.append({"order": name, "ratings": size, "repeat": repeat, **aucs})
    if not rows:
        raise RlpaintError(
            f"Too few ratings for a learning curve: {len(rated)} outside the held-out programs."
        )
    return pd.DataFrame(rows)


def _held_out(pool: Pool) -> list[Entry]:
    return [entry for entry in pool.entries if entry.tier in TIERS and entry.held_out]


def _auc(entries: Sequence[Entry], scores: np.ndarray, better: str, worse: str) -> float:
    inside = [i for i, entry in enumerate(entries) if entry.tier in (better, worse)]
    wins = [entries[i].tier == better for i in inside]
    return float(roc_auc_score(wins, scores[inside])) if len(set(wins)) == 2 else np.nan
