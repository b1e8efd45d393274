"""The order in which paintings are put to a rater."""

from collections.abc import Sequence

import numpy as np

from rlpaint.pool.entry import Entry, lot, starter_entries

# Beyond this many choices the order hardly matters any more, and the rest stay shuffled.
CHOICES, DIMENSIONS, PENALTY = 400, 96, 1.0


def shuffled(entries: Sequence[Entry]) -> list[Entry]:
    """The latest run's paintings, then earlier runs', the user's others, and the starter ones.

    `entries` come in the order that they were added. Everyone gets one order, so raters overlap early.
    """
    shipped = starter_entries()
    recency = {entry.source: n for n, entry in enumerate(entries, 1) if entry.source.startswith("run ")}
    return sorted(entries, key=lambda e: (-recency.get(e.source, 0), e.id in shipped, lot(e.id)))


def most_informative(vectors: np.ndarray, known: Sequence[int], waiting: Sequence[int]) -> list[int]:
    """The rows in `waiting`, led by those whose ratings most reduce the taste model's uncertainty.

    This is greedy I-optimal design for a ridge regression. It depends on which paintings are rated
    and not on how, so the order gives no score away and never has to wait for a refit.
    """
    centred = vectors.astype(float) - vectors.mean(axis=0)
    variance, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    x, spread = centred @ axes[:, -DIMENSIONS:], variance[-DIMENSIONS:]
    prior = PENALTY * max(variance.sum(), 1e-9) * np.eye(x.shape[1])
    doubt = x[list(waiting)] @ np.linalg.inv(x[list(known)].T @ x[list(known)] + prior)
    x, chosen = x[list(waiting)], list[int]()
    for _ in range(min(CHOICES, len(waiting))):
        noise = 1 + np.einsum("ij,ij->i", doubt, x)
        gain = doubt**2 @ spread / noise
        gain[chosen] = -1
        chosen.append(best := int(gain.argmax()))
        doubt -= np.outer(doubt @ x[best], doubt[best] / noise[best])
    return [waiting[i] for i in dict.fromkeys([*chosen, *range(len(waiting))])]
