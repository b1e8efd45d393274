"""Paint the held-out prompts with each adapter that a run has kept."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import DINO, Embedder
from rlpaint.models.policy import load_tokenizer
from rlpaint.prompts import HELD_OUT_PROMPTS
from rlpaint.render import Renderer
from rlpaint.runs import Run, log_step
from rlpaint.workspace import write_whole


def evaluate(
    run: Run | str | Path, renderer: Renderer, prompts: Sequence[str] = HELD_OUT_PROMPTS, each: int = 8
) -> Run:
    """`each` paintings a prompt from every kept adapter, saved in the run. Finished steps are skipped.

    Every step of every run gets the same random numbers, so only its weights differ.
    """
    run = run if isinstance(run, Run) else Run(run)
    if isinstance(prompts, str) or not prompts or each < 1:
        raise RlpaintError("Evaluation needs a list of at least one prompt, and one painting of each.")
    if seen := sorted(set(prompts) & set(run.manifest["settings"]["prompts"])):
        raise RlpaintError(f"{run.folder} was trained on {seen[0]!r}. Evaluate on prompts that it never saw.")
    asked = list(prompts) * each
    for step, adapter in run.adapters().items():
        log = run.folder / "evaluation" / f"{step:06d}.jsonl"
        done = (
            log.exists() and [json.loads(line)["prompt"] for line in log.read_bytes().splitlines()] == asked
        )
        if not done and not (
            run.training and adapter == run.folder / "adapter"
        ):  # a trainer rewrites that one
            log.unlink(missing_ok=True)
            _paint(run, step, asked, renderer)
    return run


def _paint(run: Run, step: int, prompts: list[str], renderer: Renderer) -> None:
    policy = run.policy(step)
    renderer.describe()  # a missing browser should not cost the model's time first
    replies = policy.write(prompts)
    paintings = renderer.render_many(replies, range(len(prompts)))
    rows = [
        {"step": step, "prompt": prompt, "painting": painting.id}
        | {key: getattr(painting, key) for key in ("code", "seed", "status", "message")}
        | {"tokens": len(load_tokenizer(policy.model).encode(reply))}
        for prompt, reply, painting in zip(prompts, replies, paintings, strict=True)
    ]
    # A failed sketch has a row of zeros. With the vectors kept, a comparison needs none of the images.
    found = Embedder(DINO).images([painting.webp for painting in paintings if painting.ok])
    vectors, file = np.zeros((len(rows), found.shape[1] if len(found) else 1), np.float16), io.BytesIO()
    if len(found):
        vectors[[painting.ok for painting in paintings]] = found
    np.save(file, vectors)
    write_whole(run.folder / "evaluation" / f"{step:06d}.npy", file.getvalue())
    log_step(run, step, rows, paintings, "evaluation")
