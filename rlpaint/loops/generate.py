"""From prompts to paintings, and how good a painter's paintings are."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.models.chat import Chat
from rlpaint.models.policy import Policy
from rlpaint.painting import Painting
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Signal
from rlpaint.workspace import SHIPPED, write_whole

Painter = Policy | Chat
METHOD = re.compile(r"\bbrush\.(\w+)\s*\(")
# The long reference names every real method and no other; a test holds it to the library.
REAL = frozenset(METHOD.findall((SHIPPED / "prompts" / "reference.txt").read_text(encoding="utf-8")))


def paint(prompts: str | Sequence[str], policy: Painter, renderer: Renderer, seed: int = 0) -> list[Painting]:
    """One painting for each prompt. The model's reply goes to the renderer as it was written."""
    prompts = [prompts] if isinstance(prompts, str) else prompts
    if not all(prompt.strip() for prompt in prompts):
        raise RlpaintError('A prompt is empty. Try "Draw a peach hibiscus in watercolour".')
    renderer.describe()  # a missing browser should not cost the model's time first
    return renderer.render_many(policy.write(prompts, seed), seed)


def measure(
    prompts: Sequence[str],
    painter: Painter,
    scorer: Signal,
    renderer: Renderer,
    seed: int = 0,
    images: Path | None = None,
) -> pd.DataFrame:
    """Paint each prompt and score it: a row each. The pictures are saved in `images`, by painting id."""
    prompts = [prompts] if isinstance(prompts, str) else prompts
    paintings = paint(prompts, painter, renderer, seed)
    with ThreadPoolExecutor(min((chat.concurrency for chat in scorer.calls), default=1)) as threads:
        rows = list(
            threads.map(lambda q, p: {"prompt": q} | assess(q, p, scorer, images), prompts, paintings)
        )
    faults = [row for row in rows if row["score"] is None]
    if len(faults) > len(rows) / 2:
        raise ServiceError(
            f"{len(faults)} of {len(rows)} paintings could not be scored. {faults[0]['feedback']}"
        )
    return pd.DataFrame(rows).astype({"score": float})


def assess(prompt: str, painting: Painting, scorer: Signal, images: Path | None) -> dict:
    """A painting's score, with the renderer's error or else what the scorer had to say."""
    group = Group(prompt, [painting], [0])
    (score,), notes = scorer(group), group.notes[painting.id]
    if images and painting.image:
        write_whole(images / f"{painting.id}.webp", painting.webp)
    said = painting.message or notes.get("fault") or notes.get(f"{scorer.name}_feedback", "")
    about = {"painting": painting.id, "status": painting.status, "score": score, "feedback": said}
    return about | {"invented": sorted(set(METHOD.findall(painting.code)) - REAL), "code": painting.code}
