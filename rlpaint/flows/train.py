"""Begin a run or resume it, and keep its page up to date."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from accelerate import PartialState
from trl import GRPOConfig

from rlpaint.errors import RlpaintError
from rlpaint.laptop.learn import carry_over
from rlpaint.library import own
from rlpaint.models.policy import Policy
from rlpaint.pool.references import Pool
from rlpaint.prompts import FLOWER_PROMPTS, TRAINING_PROMPTS, checked
from rlpaint.render import Renderer
from rlpaint.reward.recorded import as_recorded
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.folders import claim, last_checkpoint
from rlpaint.runs.run import Run, located
from rlpaint.training import preflight, progress, recipes
from rlpaint.training.grpo import restore_adapter, take_steps
from rlpaint.training.machine import check_machine
from rlpaint.training.recorder import Recorder
from rlpaint.views.training import is_reviewed, write_page


def train(
    folder: str | Path,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
    prompts: Sequence[str] | None = None,
    on_step: Callable[[Run], object] | None = None,
    audit: bool = True,
    patience: float = 120,
) -> Run:
    """Train until the run in `folder` has `config.max_steps` steps, resuming it if it exists.

    By default a painter of the library trains on prompts from all over it, and any other on flowers.
    Sampling follows the config's settings. `on_step` is called after each step is saved.
    With `audit`, a pairwise judge must pass one first. An outage is waited out for `patience` seconds.
    """
    if prompts is None:
        prompts = TRAINING_PROMPTS if policy.grammar() else FLOWER_PROMPTS
    checked(prompts)
    carry_over(renderer)
    _check(config)
    check_machine(config, policy)
    notices = [policy.notice(prompt) for prompt in dict.fromkeys(prompts)]  # or a refusal
    folder, config, is_first = located(folder), copy.copy(config), config.process_index == 0
    config.output_dir = str(folder / "checkpoints")
    config.max_completion_length = config.max_completion_length or policy.max_tokens
    policy = replace(policy, temperature=config.temperature, max_tokens=config.max_completion_length)
    policy = replace(policy, top_k=config.top_k or 0, top_p=config.top_p)
    requests = [pool.request(prompt) for prompt in prompts]
    rubric = as_recorded(rubric, folder)
    recipe = recipes.recipe_for(folder, policy, rubric, pool, renderer, config, requests)

    def after_step(run: Run) -> None:
        # vLLM leaves no room on the GPU for a second copy of the model.
        if progress.is_due(run.steps, config.max_steps) and not config.use_vllm:
            progress.measure(run, rubric, pool, renderer)
        if is_reviewed(run.steps, config.max_steps):
            write_page(run)
        if on_step:
            on_step(run)

    with claim(folder, "run") if is_first else nullcontext(), own.hosting(folder / "start"):
        done, checkpoint = last_checkpoint(folder / "checkpoints")
        left, is_new = config.max_steps - done, not (folder / "manifest.json").exists()
        if is_first:
            if not is_new:
                recipes.hold(Run(folder), recipe, rubric, pool, renderer, config.max_steps)
            if left > 0:
                rollouts = left * (config.generation_batch_size or 0)
                rollouts += 0 if config.use_vllm else progress.rollouts_due(done, config.max_steps)
                _say(filter(None, notices))
                _say(preflight.check_reward(rubric, pool, requests, rollouts, audit))
            if is_new:
                recipes.begin(folder, recipe, policy, rubric, pool)
                _say(_beginning(Run(folder)))
            _drop_unsaved_step(Run(folder), done)
        if config.world_size > 1:
            PartialState().wait_for_everyone()
        run = Run(folder)
        if left > 0:
            take_steps(Recorder(run, rubric, pool, renderer, config, after_step, patience), checkpoint)
        elif is_first:
            if checkpoint and done not in run.adapters():
                restore_adapter(run, checkpoint)
            write_page(run)
    if is_first:
        print(f"Trained {run.title()}. To make it the painter in use: rlpaint use {run.address}")
    return run


def _check(config: GRPOConfig) -> None:
    if config.max_steps < 1:
        raise RlpaintError("Set max_steps to the number of steps that the run should reach, 1 or more.")
    if config.num_iterations != 1 or config.steps_per_generation != config.gradient_accumulation_steps:
        raise RlpaintError("Each step samples anew: leave num_iterations and steps_per_generation unset.")


def _beginning(run: Run) -> Iterator[str]:
    yield f"Training starts from {run.title(0)}."
    if earlier := run.earlier():
        changes = recipes.changes_since(earlier, run.settings)
        yield f"Changed since {earlier.name}: {'; '.join(changes) or 'nothing'}."


def _say(lines: Iterator[str]) -> None:
    for line in lines:
        print(line)


def _drop_unsaved_step(run: Run, saved: int) -> None:
    """A step that is logged, but that the last checkpoint lacks, is taken again."""
    if run.steps > saved + 1:
        raise RlpaintError(
            f"{run.folder} has {run.steps} steps logged, but no checkpoint to resume them from. "
            f"To train on from it in a new run: rlpaint train --run NEW --from {run.address}"
        )
    for log in run.logs()[saved:]:
        log.unlink()
