"""The order in which paintings are put to a rater."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rlpaint.library.linker import written
from rlpaint.pool.entry import PANEL_SOURCES, Entry, lot, starter_entries

# Beyond this many choices the order hardly matters any more, and the rest stay shuffled.
CHOICES, DIMENSIONS, PENALTY = 400, 96, 1.0
LEADERS = 120  # two rounds of ratings


def shuffled(entries: Sequence[Entry]) -> list[Entry]:
    """The latest run's paintings, then earlier runs', the user's others, and the starter ones.

    `entries` come in the order that they were added. Everyone gets one order, so raters overlap early.
    The starter ones begin with some that differ in their choices, so that one round tries every choice.
    """
    shipped = starter_entries()
    recency = {entry.source: n for n, entry in enumerate(entries, 1) if entry.source.startswith("run ")}
    linked = sorted((entry for entry in entries if entry.source in PANEL_SOURCES), key=lambda e: lot(e.id))
    leaders = [linked[row].id for row in most_varied([entry.code or "" for entry in linked], LEADERS)]
    places = {id: place for place, id in enumerate(leaders)}
    return sorted(
        entries,
        key=lambda e: (-recency.get(e.source, 0), e.id in shipped, places.get(e.id, LEADERS), lot(e.id)),
    )


def most_varied(codes: Sequence[str], count: int) -> list[int]:
    """The rows of `count` sketches. Each is the one whose choices those before it have shown least."""
    waiting, shown, chosen = dict(enumerate(map(_choices, codes))), Counter[str](), []
    for _ in range(min(count, len(codes))):
        chosen.append(min(waiting, key=lambda row: sum(shown[choice] for choice in waiting[row])))
        shown.update(waiting.pop(chosen[-1]))
    return chosen


def _choices(code: str) -> list[str]:
    """What a taste is most often about: the hand, the colours, the scenery and how full the page is."""
    code = written(code)
    named = re.findall(r'\b(?:fill|edge|colours|wash|paper|ground|backdrop): "[^"]*"', code)
    sizes = [int(size) for size in re.findall(r"\bsize: (\d{1,4})", code)]
    return [*named, f"several: {len(sizes) > 1}", f"size: {max(sizes, default=0) // 150}"]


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
