"""What a run begins with is written down once, and the run is held to it ever after."""

import json
import shutil
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch
from trl import GRPOConfig

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import Policy
from rlpaint.pool.references import Pool
from rlpaint.prompts import Request, first_named
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric, Signal
from rlpaint.runs.folders import refuse_changes
from rlpaint.runs.run import VERSION, Manifest, Run, Settings, read_log
from rlpaint.training.rollouts import Rollout, replay, score
from rlpaint.workspace import write_whole

PACKAGES = ("rlpaint", "torch", "transformers", "trl", "peft")
TOLERANCE = 0.02  # of a signal's largest score: another browser rounds a few pixels otherwise


def read_requests(folder: Path, prompts: Sequence[str], pool: Pool) -> list[Request]:
    if (folder / "manifest.json").exists() and "subjects" not in Run(folder).settings:
        # The first release knew only its pool's words, and its runs keep the references that they had.
        subjects = [first_named(prompt, pool.subjects) or "" for prompt in prompts]
        colours = [first_named(prompt, pool.colours) or "" for prompt in prompts]
        return list(map(Request, prompts, subjects, colours))
    return [pool.request(prompt) for prompt in prompts]


def begin(
    folder: Path,
    settings: Settings,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
) -> None:
    """A run has its own copy of all that it rests on, so that nothing done later changes it."""
    for part in ("pool", "start", "signals"):  # left by a start that was killed
        shutil.rmtree(folder / part, ignore_errors=True)
    pool.save(folder / "pool")
    if policy.adapter:
        shutil.copytree(policy.adapter, folder / "start")
    for signal in rubric.weights:
        if signal.material:
            write_whole(folder / "signals" / signal.name, signal.material)
    around = Path(policy.adapter).resolve().parents[:2] if policy.adapter else ()
    manifest = Manifest(
        version=VERSION,
        settings=settings,
        profile=getattr(config, "profile", None),
        continues=next((run.name for run in around if (run / "rollouts").is_dir()), None),
        renderer=renderer.describe(),
        device=torch.cuda.get_device_name() if config.device.type == "cuda" else config.device.type,
        versions={package: version(package) for package in PACKAGES},
    )
    write_whole(folder / "manifest.json", json.dumps(manifest, indent=1, default=str) + "\n")


def hold(run: Run, settings: Settings, rubric: Rubric, pool: Pool, renderer: Renderer, steps: int) -> None:
    """Refuse other settings, and a signal that has its old name and no longer gives its old scores."""
    call = f"rlpaint.resume({str(run.folder)!r}, steps={steps})"
    advice = f"To go on as it began, call {call}. For anything else, use a new folder."
    refuse_changes(run.folder, run.settings, settings, advice)
    same_pixels = renderer.describe().get("backend") == run.manifest["renderer"].get("backend")
    if not same_pixels or not 0 < run.steps < steps:
        return
    groups = [[row for row in read_log(log) if row["group"] == 0] for log in reversed(run.logs())]
    # The group with the most different scores shows a change best.
    rows = max(groups, key=lambda rows: len({n for row in rows for n in row["scores"].values()}))
    request = Request(rows[0]["prompt"], *settings["subjects"][rows[0]["prompt"]])
    logged = replay(run, rows, [request] * len(rows), renderer)
    for signal, weight in rubric.weights.items():
        if weight and not signal.calls and _has_changed(signal, logged, pool):  # a chat model costs money
            raise RlpaintError(
                f"The signal {signal.name!r} no longer gives the scores that {run.folder} logged. {advice} "
                "A signal of your own goes in `signals`, as it was."
            )


def _has_changed(signal: Signal, logged: list[Rollout], pool: Pool) -> bool:
    tries = [logged, score(logged, Rubric({signal: 1}), pool), score(logged, Rubric({signal: 1}), pool)]
    then, now, again = np.array([[rollout.scores[signal.name] for rollout in each] for each in tries], float)
    is_steady = np.allclose(now, again, equal_nan=True)  # nothing can be told of one that throws dice
    allowed = TOLERANCE * np.abs(np.nan_to_num(then)).max() + 1e-9
    return is_steady and bool((np.abs(now - then) > allowed).any())
