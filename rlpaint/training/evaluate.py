"""Paint the held-out prompts with each adapter that a run has kept."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rlpaint.errors import RlpaintError
from rlpaint.models.embed import DINO, Embedder
from rlpaint.pool.references import Pool
from rlpaint.prompts import HELD_OUT_FLOWERS, checked, held_out_from
from rlpaint.render import Renderer
from rlpaint.reward.recorded import Scorers, as_recorded
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.folders import differences
from rlpaint.runs.recipe import Evaluation
from rlpaint.runs.run import Run, read_log
from rlpaint.training.rollouts import Rollout, replay, roll_out, score, write_log
from rlpaint.workspace import write_whole


def evaluate(
    run: Run | str | Path,
    renderer: Renderer,
    prompts: Sequence[str] | None = None,
    each: int = 8,
    rubric: Rubric | None = None,
) -> Run:
    """`each` paintings a prompt from every kept adapter, saved in the run. Nothing is written twice.

    Every step of every run gets the same random numbers, so only its weights differ. The tries at a prompt
    share their references. They are scored by `rubric`: by default, by those of the run's signals that
    rlpaint ships and that need no server.
    """
    run = Run(run)
    if prompts is None:
        prompts = held_out_from(run.settings["prompts"]) or HELD_OUT_FLOWERS
    checked(prompts)
    if each < 1:
        raise RlpaintError("Evaluation needs one painting or more of each prompt.")
    if seen := sorted(set(prompts) & set(run.settings["prompts"])):
        raise RlpaintError(f"{run.folder} was trained on {seen[0]!r}. Evaluate on prompts that it never saw.")
    pool, folder = Pool.load(run.folder / "pool"), run.folder / "evaluation"
    asked, scorer = [pool.request(prompt) for prompt in prompts] * each, rubric or _offline_rubric(run, pool)
    earlier = run.evaluations()
    alike = [evaluation for evaluation in earlier if evaluation["prompts"] == asked]
    painted = {step: name for evaluation in alike for step, name in evaluation["logs"].items()}
    current = Evaluation(prompts=list(asked), rubric=scorer.describe() if scorer else {}, logs={})
    if not rubric:  # a rubric that is given may be anything under its names, so it always scores anew
        current = next((e for e in alike if not differences(e["rubric"], current["rubric"])), current)

    for step, adapter in run.adapters().items():
        key, is_changing = f"{step:06d}", run.training and adapter == run.folder / "adapter"
        if key in current["logs"] or is_changing:
            continue
        namesakes = sum(key in evaluation["logs"] for evaluation in earlier)
        log = folder / (f"{key}-{namesakes}.jsonl" if namesakes else f"{key}.jsonl")
        if source := painted.get(key):
            rollouts = replay(run, read_log(folder / source), asked, renderer)
            write_whole(log.with_suffix(".npy"), (folder / source).with_suffix(".npy").read_bytes())
        else:
            rollouts = roll_out(asked, run.policy(step), renderer, 0, [*range(len(prompts))] * each)
            _save_vectors(log.with_suffix(".npy"), rollouts)
        if scorer:
            for start in range(len(prompts)):
                group = slice(start, None, len(prompts))
                with run.policy(step).subjects():
                    rollouts[group] = score(rollouts[group], scorer, pool)
        write_log(run, log, rollouts, [{"step": step}] * len(rollouts))
        current["logs"][key] = log.name
        _save_index(folder, earlier, current)
    _save_index(folder, earlier, current)
    return run


def _save_index(folder: Path, earlier: list[Evaluation], latest: Evaluation) -> None:
    if latest["logs"]:
        evaluations = [*(each for each in earlier if each is not latest), latest]
        write_whole(
            folder / "index.json", json.dumps({"version": 1, "evaluations": evaluations}, default=str)
        )


def _offline_rubric(run: Run, pool: Pool) -> Rubric | None:
    signals = []
    for name, settings in run.settings["rubric"].items():
        is_hosted = name == "hpsv3" or "chat" in settings or "chats" in settings
        if not is_hosted and (signal := Scorers().signal(run, name, pool)):
            signals.append(signal)
        else:
            print(f"{name} needs a server or your own function. Give `rubric` to score with it too.")
    return as_recorded(Rubric(dict.fromkeys(signals, 1)), run.folder) if signals else None


def _save_vectors(path: Path, rollouts: Sequence[Rollout]) -> None:
    """With these kept, a comparison needs none of the images. A failed sketch has a row of zeros."""
    ok = [rollout.painting.ok for rollout in rollouts]
    found = Embedder(DINO).images([rollout.painting.webp for rollout in rollouts if rollout.painting.ok])
    vectors, file = np.zeros((len(ok), found.shape[1] if any(ok) else 1), np.float16), io.BytesIO()
    if any(ok):
        vectors[ok] = found
    np.save(file, vectors)
    write_whole(path, file.getvalue())
