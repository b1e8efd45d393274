"""How good a painter's paintings are."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

import pandas as pd

from rlpaint.errors import ServiceError
from rlpaint.models.painter import Painter
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric, Signal
from rlpaint.training.rollouts import Rollout, roll_out, save_image, score
from rlpaint.workspace import SHIPPED

METHOD = re.compile(r"\bbrush\.(\w+)\s*\(")
# The long reference names every real method and no other; a test holds it to the library.
REAL = frozenset(METHOD.findall((SHIPPED / "prompts" / "reference.txt").read_text(encoding="utf-8")))


class Assessment(TypedDict):
    prompt: str
    painting: str
    status: str
    score: float | None
    feedback: str  # the renderer's error, or else what the scorer had to say
    invented: list[str]
    code: str


def measure(
    prompts: Sequence[str],
    painter: Painter,
    scorer: Signal,
    renderer: Renderer,
    seed: int = 0,
    images: Path | None = None,
) -> pd.DataFrame:
    """Paint each prompt and score it: a row each. The pictures are saved in `images`, by painting id."""
    rollouts = roll_out([prompts] if isinstance(prompts, str) else prompts, painter, renderer, seed, seed)
    with ThreadPoolExecutor(min((chat.concurrency for chat in scorer.calls), default=1)) as threads:
        rows = list(threads.map(lambda rollout: assess(rollout, scorer), rollouts))
    if images:
        for rollout in rollouts:
            save_image(images, rollout.painting)
    faults = [row["feedback"] for row in rows if row["score"] is None]
    if len(faults) > len(rows) / 2:
        raise ServiceError(f"{len(faults)} of {len(rows)} paintings could not be scored. {faults[0]}")
    return pd.DataFrame(rows).astype({"score": float})


def assess(rollout: Rollout, scorer: Signal) -> Assessment:
    name = f"{scorer.name} score"  # a rubric refuses some bare names
    (scored,) = score([rollout], Rubric({replace(scorer, name=name): 1}))
    painting, notes = scored.painting, scored.notes
    return Assessment(
        prompt=scored.request,
        painting=painting.id,
        status=painting.status,
        score=scored.scores[name],
        feedback=str(painting.message or notes.get("fault") or notes.get(f"{scorer.name}_feedback", "")),
        invented=sorted(set(METHOD.findall(painting.code)) - REAL),
        code=painting.code,
    )
