"""Paint the held-out prompts with each adapter that a run has kept."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import DINO, Embedder
from rlpaint.pool.references import Pool
from rlpaint.prompts import HELD_OUT_PROMPTS
from rlpaint.render import Renderer
from rlpaint.reward.recorded import recorded_signal
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.run import Run, read_log
from rlpaint.training.rollouts import Rollout, replay, roll_out, score, write_log
from rlpaint.workspace import digest, write_whole


def evaluate(
    run: Run | str | Path,
    renderer: Renderer,
    prompts: Sequence[str] = HELD_OUT_PROMPTS,
    each: int = 8,
    rubric: Rubric | None = None,
) -> Run:
    """`each` paintings a prompt from every kept adapter, saved in the run. Nothing is written twice.

    Every step of every run gets the same random numbers, so only its weights differ. The paintings are
    scored by `rubric`: by default, by those of the run's signals that rlpaint ships and that need no server.
    """
    run = run if isinstance(run, Run) else Run(run)
    if isinstance(prompts, str) or not prompts or each < 1:
        raise RlpaintError("Evaluation needs a list of at least one prompt, and one painting of each.")
    if seen := sorted(set(prompts) & set(run.settings["prompts"])):
        raise RlpaintError(f"{run.folder} was trained on {seen[0]!r}. Evaluate on prompts that it never saw.")
    pool = Pool.load(run.folder / "pool")
    asked = [pool.request(prompt) for prompt in prompts] * each
    scorer = rubric or _offline_rubric(run, pool)
    for step, adapter in run.adapters().items():
        if run.training and adapter == run.folder / "adapter":  # a trainer rewrites that one
            continue
        log = _log_for(run, step, asked)
        if not log.exists():
            rollouts = roll_out(asked, run.policy(step), renderer, 0, range(len(asked)))
            _save_vectors(log.with_suffix(".npy"), rollouts)
        elif rubric or "scores" not in read_log(log)[0]:
            rollouts = replay(run, read_log(log), asked, renderer)
        else:
            log.touch()  # the latest evaluation is the one that is read by default
            continue
        if scorer:
            for start in range(len(prompts)):
                group = slice(start, None, len(prompts))
                rollouts[group] = score(rollouts[group], scorer, pool)
        write_log(run, log, rollouts, [{"step": step}] * len(rollouts))
    return run


def _offline_rubric(run: Run, pool: Pool) -> Rubric | None:
    signals = []
    for name, settings in run.settings["rubric"].items():
        is_hosted = name == "hpsv3" or "chat" in settings or "chats" in settings
        if not is_hosted and (signal := recorded_signal(run, name, pool)):
            signals.append(signal)
        else:
            print(f"{name} needs a server or your own function. Give `rubric` to score with it too.")
    return Rubric(dict.fromkeys(signals, 1)) if signals else None


def _log_for(run: Run, step: int, asked: Sequence[str]) -> Path:
    """The first evaluation of a step has its plain name, and any other a name of its own."""
    plain = run.folder / "evaluation" / f"{step:06d}.jsonl"
    if run.evaluation_logs().get(plain, asked) == asked:
        return plain
    return plain.with_stem(f"{plain.stem}-{digest(json.dumps(asked).encode())}")


def _save_vectors(path: Path, rollouts: Sequence[Rollout]) -> None:
    """With these kept, a comparison needs none of the images. A failed sketch has a row of zeros."""
    ok = [rollout.painting.ok for rollout in rollouts]
    found = Embedder(DINO).images([rollout.painting.webp for rollout in rollouts if rollout.painting.ok])
    vectors, file = np.zeros((len(ok), found.shape[1] if any(ok) else 1), np.float16), io.BytesIO()
    if any(ok):
        vectors[ok] = found
    np.save(file, vectors)
    write_whole(path, file.getvalue())
