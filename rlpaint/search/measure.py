"""How good a painter's paintings are."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd

from rlpaint.errors import ServiceError
from rlpaint.library.linker import written
from rlpaint.models.painter import Painter
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Signal
from rlpaint.runs.recipe import Row
from rlpaint.training.rollouts import Rollout, roll_out, save_image
from rlpaint.workspace import SHIPPED

METHOD = re.compile(r"\bbrush\.(\w+)\s*\(")
# The long reference names every real method and no other; a test holds it to the library.
REAL = frozenset(METHOD.findall((SHIPPED / "prompts" / "reference.txt").read_text(encoding="utf-8")))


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


def assess(rollout: Rollout, scorer: Signal) -> Row:
    """The `score` is None if the scorer failed. `feedback` is the renderer's error, or the scorer's words."""
    painting = rollout.painting
    group = Group(rollout.request, [painting], [rollout.tokens])
    (score,), notes = scorer(group), group.notes[painting.id]
    return {
        "prompt": rollout.request,
        "painting": painting.id,
        "status": painting.status,
        "score": score,
        "feedback": str(painting.message or notes.get("fault") or notes.get(f"{scorer.name}_feedback", "")),
        "invented": sorted(set(METHOD.findall(written(painting.code))) - REAL),
        "code": painting.code,
    }
