"""Measure a run's painter on fixed prompts, since a step's own reward mostly shows which prompt was drawn."""

import torch

from rlpaint.pool.references import Pool
from rlpaint.prompts import HELD_OUT_PROMPTS, Request, held_out_from
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.run import Run
from rlpaint.training.rollouts import roll_out, score, write_log

FIRST, EVERY = 20, 40  # a shorter run is never measured; steps from one measurement to the next
TRIES = 4  # at each prompt. The start has twice as many, which gives its best of eight.


def is_due(step: int, last_step: int) -> bool:
    return step >= FIRST and (step % EVERY == 0 or step == last_step)


def rollouts_due(done: int, last_step: int) -> int:
    """At most how many rollouts are scored for this, on the way from one step to another."""
    times = sum(is_due(step, last_step) for step in range(done + 1, last_step + 1))
    return times and (times + 2) * TRIES * len(HELD_OUT_PROMPTS)


def measure(run: Run, rubric: Rubric, pool: Pool, renderer: Renderer) -> None:
    """Log the tries of the latest painter, and of the start if they are not logged yet."""
    prompts = _fixed_prompts(run, pool)
    for step, groups in {0: 2, run.steps: 1}.items():
        if (log := run.folder / "progress" / f"{step:06d}.jsonl").exists():
            continue
        # As in a group, the tries at a prompt share a seed, and through it their references.
        seeds = list(range(len(prompts))) * TRIES * groups
        with torch.random.fork_rng():  # loading a model draws random numbers, which are the trainer's
            rollouts = roll_out(prompts * TRIES * groups, run.policy(step), renderer, 0, seeds)
        for start in range(0, len(rollouts), TRIES * len(prompts)):
            for place in range(start, start + len(prompts)):
                group = slice(place, start + TRIES * len(prompts), len(prompts))
                rollouts[group] = score(rollouts[group], rubric, pool)
        write_log(run, log, rollouts, [{"step": step}] * len(rollouts))


def _fixed_prompts(run: Run, pool: Pool) -> list[Request]:
    """The held-out prompts, unless the run has prompts of its own."""
    if held_out := held_out_from(run.settings["prompts"]):
        return [pool.request(prompt) for prompt in held_out]
    return list(dict.fromkeys(run.requests()))[: len(HELD_OUT_PROMPTS)]
