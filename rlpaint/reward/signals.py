"""The signals of the four-signal rubric."""

import numpy as np
from scipy.special import expit

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import Embedder
from rlpaint.pool.taste import Taste
from rlpaint.reward.rubric import Group, Signal


def gate() -> Signal:
    """1 if the sketch ran and painted something with the brush."""
    return Signal("gate", lambda group: [p.ok for p in group.paintings], sees_failures=True)


def length(shortest: int, longest: int) -> Signal:
    """1 if the reply's length in tokens is within the bounds."""
    return Signal(
        "length",
        lambda group: [shortest <= tokens <= longest for tokens in group.tokens],
        {"shortest": shortest, "longest": longest},
        sees_failures=True,
    )


def siglip(centre: float = 0.11, scale: float = 0.03) -> Signal:
    """How well SigLIP matches the painting to its prompt: the laptop's preference signal. It is not HPSv3.

    SigLIP's own probability has the same centre and a scale of 0.009, at which most flowers score
    near 0 or near 1 and a group's differences are lost.
    """
    embedder = Embedder()

    def score(group: Group) -> np.ndarray:
        cosines = embedder.images([p.webp for p in group.paintings]) @ embedder.text(group.prompt)
        return expit((cosines - centre) / scale)

    return Signal("siglip", score, {"model": embedder.name, "centre": centre, "scale": scale})


def pairwise(judge: Taste) -> Signal:
    """The chance of beating the group's references, averaged over them."""

    def score(group: Group) -> np.ndarray:
        if not group.references:
            raise RlpaintError("The pairwise signal needs at least one reference.")
        images = [p.webp for p in group.paintings]
        return np.mean([judge.prefer(images, [ref] * len(images)) for ref in group.references.values()], 0)

    return Signal("pairwise", score, {"judge": judge.name})
