"""What a run begins with is written down once, as its recipe, and the run is held to it ever after."""

import json
import re
import shutil
import uuid
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch
from trl import GRPOConfig

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import Policy
from rlpaint.pool.references import Pool
from rlpaint.prompts import Request
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric, Signal
from rlpaint.runs.folders import differences
from rlpaint.runs.painters import as_parent
from rlpaint.runs.recipe import VERSION, Recipe, Settings
from rlpaint.runs.run import Run, read_log
from rlpaint.training.config import chosen
from rlpaint.training.rollouts import Rollout, replay, score
from rlpaint.workspace import write_whole

PACKAGES = ("rlpaint", "torch", "transformers", "trl", "peft")
IMPLIED = re.compile(r"policy adapter |subjects |rubric \w+ (ratings|examples) ")  # by a new round
TOLERANCE = 0.02  # of a signal's largest score: another browser rounds a few pixels otherwise


def recipe_for(
    folder: Path,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
    requests: Sequence[Request],
) -> Recipe:
    settings = Settings(
        policy=policy.describe(),
        rubric=rubric.describe(),
        pool=pool.hash,
        prompts=list(requests),
        subjects={request: [request.subject or "", request.colour or ""] for request in requests},
        grpo=chosen(config),
        processes=config.world_size,
    )
    return Recipe(
        version=VERSION,
        id=uuid.uuid4().hex,
        parent=as_parent(policy, folder),
        settings=settings,
        ratings=len(pool.yours),
        raters=list(pool.raters),
        profile=getattr(config, "profile", None),
        renderer=renderer.describe(),
        device=torch.cuda.get_device_name() if config.device.type == "cuda" else config.device.type,
        versions={package: version(package) for package in PACKAGES},
    )


def begin(folder: Path, recipe: Recipe, policy: Policy, rubric: Rubric, pool: Pool) -> None:
    """A run has its own copy of all that it rests on, so that nothing done later changes it."""
    for part in ("pool", "start", "signals"):  # left by a start that was killed
        shutil.rmtree(folder / part, ignore_errors=True)
    pool.save(folder / "pool")
    if policy.adapter:
        shutil.copytree(policy.adapter, folder / "start")
    for signal in rubric.weights:
        if signal.material:
            write_whole(folder / "signals" / signal.name, signal.material)
    write_whole(folder / "manifest.json", json.dumps(recipe, indent=1, default=str) + "\n")


def changes_since(earlier: Run, settings: Settings) -> list[str]:
    """What a round does otherwise than the one before. Its adapter and its fit to the ratings go unsaid."""
    changes = differences(earlier.settings, settings)
    return [change for change in changes if not IMPLIED.match(change)]


def hold(run: Run, recipe: Recipe, rubric: Rubric, pool: Pool, renderer: Renderer, steps: int) -> None:
    """Refuse other settings, and a signal that has its old name and no longer gives its old scores."""
    changes = differences(run.settings, recipe["settings"])
    same_pixels = recipe["renderer"].get("backend") == run.manifest["renderer"].get("backend")
    if not changes and same_pixels and 0 < run.steps < steps:
        logged = _most_telling_group(run, renderer)
        free = [signal for signal, weight in rubric.weights.items() if weight and not signal.calls]
        drifted = [signal.name for signal in free if _has_changed(signal, logged, pool)]
        changes = [f"the signal {name!r} no longer gives the scores that it logged" for name in drifted]
    if changes:
        raise RlpaintError(
            f"{run.folder} began from {run.title(0)} with other settings: {'; '.join(changes)}. "
            f"To go on as it began, leave that change out, or call rlpaint.resume({str(run.folder)!r}, "
            f"steps={steps}). If you made no change, today's rlpaint cannot give this run's reward. A new "
            f"run can go on from it either way: rlpaint train --run NEW --from {run.address}"
        )


def _most_telling_group(run: Run, renderer: Renderer) -> list[Rollout]:
    """The logged group with the most different scores, which shows a change best."""
    groups = [[row for row in read_log(log) if row["group"] == 0] for log in reversed(run.logs())]
    rows = max(groups, key=lambda rows: len({n for row in rows for n in row["scores"].values()}))
    return replay(run, rows, [run.request(rows[0]["prompt"])] * len(rows), renderer)


def _has_changed(signal: Signal, logged: list[Rollout], pool: Pool) -> bool:
    tries = [logged, score(logged, Rubric({signal: 1}), pool), score(logged, Rubric({signal: 1}), pool)]
    then, now, again = np.array([[rollout.scores[signal.name] for rollout in each] for each in tries], float)
    is_steady = np.allclose(now, again, equal_nan=True)  # nothing can be told of one that throws dice
    allowed = TOLERANCE * np.abs(np.nan_to_num(then)).max() + 1e-9
    return is_steady and bool((np.abs(now - then) > allowed).any())
