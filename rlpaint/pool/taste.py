"""The taste model: a small regression from SigLIP embeddings to your ratings."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.entry import MIN_PER_TIER, MIN_RATINGS, TIERS, enough
from rlpaint.pool.match import Match
from rlpaint.pool.references import Pool
from rlpaint.pool.regression import Fit, calibrated, departure, regress
from rlpaint.workspace import digest, stored, write_whole

VERSION = 2  # version 1 has no subjects, and never looks at the request


@dataclass(frozen=True, eq=False, repr=False)
class Taste:
    """One merit for each painting, so as a pairwise judge it has no position bias."""

    embedder: Embedder
    weights: np.ndarray
    bias: float
    sharpness: float
    match: Match | None = None  # with one, a painting has its merit only as far as it shows what was asked

    @property
    def name(self) -> str:
        return f"taste model on {self.embedder.name}"

    @property
    def ratings(self) -> str:
        """A digest that changes with the ratings that were learnt, and not with a processor's rounding."""
        return digest(np.round(self.weights * 1000).astype("<i8").tobytes())

    def __repr__(self) -> str:
        return self.name

    @classmethod
    def fit(cls, pool: Pool, embedder: Embedder | None = None) -> "Taste":
        """Learn from the pool's ratings, leaving out its held-out programs.

        The starter ratings count in full until the user's own show another taste. Then they give way.
        """
        embedder = embedder or pool.embedder()
        rated = [entry for entry in pool.taught if entry.tier in TIERS]
        if pool.impasse:
            raise RlpaintError(pool.impasse)
        if not enough(rated):
            raise RlpaintError(
                f"Too few ratings for a taste model: {len(rated)} outside the held-out programs. It needs "
                f"{MIN_RATINGS}, with {MIN_PER_TIER} in each of two tiers. Rate more in notebook 03."
            )
        vectors, starter = embedder.images(pool.images(rated)), starter_fit(pool, embedder)
        yours = [entry for entry in rated if entry.user_rated]
        own = starter and departure(vectors[[entry.user_rated for entry in rated]], yours, starter)
        fit = own or regress(vectors, rated)
        return cls(embedder, *calibrated(fit), Match.fit(pool, embedder))

    def score(self, images: Sequence[bytes]) -> np.ndarray:
        """The expected rating of each prepared image: nope is 0, okay 0.5 and love 1."""
        return expit(self._merit(images))

    def prefer(self, a: Sequence[bytes], b: Sequence[bytes], prompts: Sequence[str] = ()) -> np.ndarray:
        """The probability that a[i] would be rated above b[i]. A tie counts half.

        Given their prompts, the one that shows what was asked wins. Taste decides if both do, or neither.
        """
        if len(a) != len(b):
            raise RlpaintError(f"prefer compares images in pairs, but got {len(a)} and {len(b)}.")
        by_taste = expit(self.sharpness * (self._merit(a) - self._merit(b)))
        if self.match is None or not len(prompts):
            return by_taste
        fits_a, fits_b = np.transpose([self.match([x, y], p) for x, y, p in zip(a, b, prompts, strict=True)])
        only_a, only_b = fits_a * (1 - fits_b), fits_b * (1 - fits_a)
        return only_a + (1 - only_a - only_b) * by_taste

    def to_json(self) -> bytes:
        numbers = {"bias": self.bias, "sharpness": self.sharpness, "weights": self.weights.tolist()}
        about = {"version": VERSION, "embedder": self.embedder.name}
        return json.dumps(about | numbers | {"subjects": self.match and self.match.subjects}).encode()

    def save(self, path: str | Path) -> None:
        write_whole(Path(path), self.to_json())

    @classmethod
    def load(cls, path: str | Path, embedder: Embedder | None = None) -> "Taste":
        with stored(Path(path), "taste model", VERSION) as saved:
            embedder = embedder or Embedder(saved["embedder"])
            if embedder.name != saved["embedder"]:
                raise RlpaintError(f"{path} was fitted on {saved['embedder']}, not on {embedder.name}.")
            match = None if saved.get("subjects") is None else Match(embedder, saved["subjects"])
            return cls(embedder, np.array(saved["weights"], float), saved["bias"], saved["sharpness"], match)

    def _merit(self, images: Sequence[bytes]) -> np.ndarray:
        return self.embedder.images(images) @ self.weights + self.bias if len(images) else np.zeros(0)


def starter_fit(pool: Pool, embedder: Embedder) -> Fit | None:
    """What the starter ratings predict by themselves, where they are a prior to the user's own."""
    rated = [entry for entry in pool.taught if entry.id in pool.prior]
    return regress(embedder.images(pool.images(rated)), rated) if enough(rated) else None
