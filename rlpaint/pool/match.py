"""Does a painting show the subject and the colour that were asked for?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import PANEL_SOURCES
from rlpaint.pool.references import Pool
from rlpaint.prompts import COLOUR_WORDS, FLOWERS, Request

LEAST_EXAMPLES = 3
# Cosine gaps to the best-fitting caption at which a match falls to 1/e. Colours shade into one another.
SUBJECT_SCALE, COLOUR_SCALE = 0.01, 0.025


@dataclass(frozen=True, eq=False)
class Match:
    """A subject that the pool has examples of is recognised from those. Any other subject, and every colour,
    is recognised by SigLIP's reading of its name."""

    embedder: Embedder
    subjects: dict[str, list[float]]  # for each, a weight for each dimension of an embedding, then a bias

    @classmethod
    def fit(cls, pool: Pool, embedder: Embedder | None = None) -> "Match":
        embedder = embedder or pool.embedder()
        # A few paintings of the library's one fox would teach that no other is a fox.
        usable = [entry for entry in pool.taught if entry.subject and entry.source not in PANEL_SOURCES]
        counts = Counter(entry.subject for entry in usable)
        examples = [entry for entry in usable if counts[entry.subject] >= LEAST_EXAMPLES]
        if len({entry.subject for entry in examples}) < 2:
            return cls(embedder, {})
        vectors = embedder.images(pool.images(examples))
        model = LogisticRegression(C=100, class_weight="balanced", max_iter=1000)
        model.fit(vectors.astype(float), [entry.subject for entry in examples])
        rows = np.c_[model.coef_, model.intercept_]
        if len(rows) == 1:  # of two classes, scikit-learn gives only the second's lead
            rows = np.r_[0 * rows, rows]
        return cls(embedder, dict(zip(model.classes_.tolist(), rows.tolist(), strict=True)))

    def __call__(self, images: Sequence[bytes], prompt: str, pool_as_rivals: bool = False) -> np.ndarray:
        """For each image, 1 if nothing fits it better than the request, and near 0 if much does.

        With `pool_as_rivals`, as in older runs, a duck loses for looking like the pool's bird.
        """
        request, vectors = Request(prompt, subjects=self.subjects), self.embedder.images(images)
        match = np.ones(len(images))
        if request.subject in self.subjects:
            leads = np.c_[vectors, np.ones(len(images))] @ np.array(list(self.subjects.values())).T
            match *= np.exp(leads[:, list(self.subjects).index(request.subject)] - leads.max(axis=1))
        elif request.subject:
            # A thing that is none of the known subjects is best called just a picture.
            rivals = [request.subject, "picture", *((self.subjects or FLOWERS) if pool_as_rivals else ())]
            match *= self._first_fits(vectors, rivals, SUBJECT_SCALE)
        if request.colour:
            rivals = [
                f"{colour} {request.subject or 'picture'}" for colour in (request.colour, *COLOUR_WORDS)
            ]
            match *= self._first_fits(vectors, rivals, COLOUR_SCALE)
        return match

    def _first_fits(self, vectors: np.ndarray, things: Sequence[str], scale: float) -> np.ndarray:
        cosines = (
            vectors @ np.array([self.embedder.text(f"a watercolour of a {thing}") for thing in things]).T
        )
        gaps = cosines.max(axis=1) - cosines[:, 0]
        return np.exp(-((gaps / scale) ** 2))  # a near miss costs little
