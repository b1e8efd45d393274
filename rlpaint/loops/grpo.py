"""The loop itself: TRL samples and updates, and rlpaint renders, scores and keeps the record."""

import copy
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from datasets import Dataset
from transformers import PrinterCallback, TrainerCallback, set_seed
from trl import GRPOConfig, GRPOTrainer

from rlpaint import runs
from rlpaint.errors import RlpaintError
from rlpaint.loops.folders import claim, last_checkpoint
from rlpaint.models import sampling
from rlpaint.models.policy import Policy, derive_seed, encode, save_adapter, starter_drafts
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.prompts import TRAINING_PROMPTS
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Rubric

PACKAGES = ("rlpaint", "torch", "transformers", "trl", "peft")
# These may change when a run resumes: none of them changes what a step does.
FREE_SETTINGS = ("output_dir", "max_steps", "run_name", "report_to", "disable_tqdm", "save_", "log", "hub_")


def train(
    folder: str | Path,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
    prompts: Sequence[str] = TRAINING_PROMPTS,
    on_step: Callable[[runs.Run], object] | None = None,
) -> runs.Run:
    """Train until the run in `folder` has `config.max_steps` steps, resuming it if it exists.

    Sampling follows the config's temperature and length. `on_step` is called after each step is saved.
    """
    folder = Path(folder)
    _check(config, prompts)
    config = copy.copy(config)
    config.output_dir = str(folder / "checkpoints")
    config.max_completion_length = config.max_completion_length or policy.max_tokens
    policy = replace(policy, temperature=config.temperature, max_tokens=config.max_completion_length)
    settings = {"policy": policy.describe(), "rubric": rubric.describe(), "pool": pool.hash}
    settings |= {"prompts": list(prompts), "grpo": _chosen(config)}
    manifest = {"settings": settings, "renderer": renderer.describe()}
    manifest["versions"] = {package: version(package) for package in PACKAGES}

    with claim(folder):
        if not (folder / "manifest.json").exists():
            pool.save(folder / "pool")
        run = runs.begin(folder, policy, manifest)
        done, checkpoint = last_checkpoint(folder / "checkpoints")
        if run.steps > done + 1:
            raise RlpaintError(
                f"{folder} has {run.steps} steps logged, but no checkpoint to resume them from."
            )
        runs.forget_after(run, done)
        if done >= config.max_steps:
            return run

        set_seed(config.seed)
        model, tokenizer = run.policy(trained=False).load(trainable=True)
        # TRL drops a last batch that is not full, so the list repeats until every batch is.
        chats = [{"prompt": policy.chat(prompt)} for prompt in prompts] * _groups(config)
        recorder = _Recorder(run, rubric, pool, renderer, config, on_step)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "You are using 'rollout_func'")
            recorder.trainer = trainer = GRPOTrainer(
                model,
                recorder.reward,
                config,
                Dataset.from_list(chats),
                processing_class=tokenizer,
                callbacks=[recorder],
                rollout_func=_rollout if _can_draft(model, config) else None,
            )
        trainer.remove_callback(PrinterCallback)
        if checkpoint:
            # With a KL term, a checkpoint also holds the frozen reference adapter, and transformers then
            # restores that one alone.
            model.load_adapter(checkpoint, "default", is_trainable=True)
        trainer.train(resume_from_checkpoint=checkpoint)
    return run


class _Recorder(TrainerCallback):
    """TRL's reward function, and the callback that logs a step once its update is made."""

    trainer: Any

    def __init__(
        self,
        run: runs.Run,
        rubric: Rubric,
        pool: Pool,
        renderer: Renderer,
        config: Any,
        on_step: Callable[[runs.Run], object] | None,
    ) -> None:
        self.run, self.rubric, self.pool, self.renderer = run, rubric, pool, renderer
        self.config, self.on_step = config, on_step
        self.rows: list[dict[str, Any]] = []
        self.paintings: list[Painting] = []

    def reward(
        self, prompts: list[Any], completions: list[Any], completion_ids: list[list[int]], **given: Any
    ) -> list[float | None]:
        step, size = given["trainer_state"].global_step + 1, self.config.num_generations
        asked = [chat[-1]["content"] for chat in prompts]
        # A group shares its seed and its references, so that only the code differs within it.
        seeds = [derive_seed(self.config.seed, step, prompt) for prompt in asked]
        replies = [completion[-1]["content"] for completion in completions]
        self.paintings, self.rows = self.renderer.render_many(replies, seeds), []
        for number, start in enumerate(range(0, len(asked), size)):
            chosen = self.pool.references(asked[start], str(seeds[start]))
            group = Group(
                asked[start],
                self.paintings[start : start + size],
                [len(tokens) for tokens in completion_ids[start : start + size]],
                {entry.id: self.pool.image(entry.id) for entry in chosen},
            )
            scored = zip(group.paintings, group.tokens, self.rubric.score(group), strict=True)
            self.rows += [
                {"step": step, "group": number, "prompt": group.prompt, "painting": painting.id}
                | {key: getattr(painting, key) for key in ("code", "seed", "status", "message")}
                | {"tokens": tokens, "references": list(group.references), "scores": scores}
                | {"reward": self.rubric.reward(scores)}
                for painting, tokens, scores in scored
            ]
        return [row["reward"] for row in self.rows]

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self.began = time.monotonic()

    def on_step_end(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        seconds = round(time.monotonic() - self.began, 1)
        advantages = self.trainer._logs["advantages"]  # TRL's own, for the batch just used
        pairs = zip(self.rows, advantages, strict=True)
        rows = [row | {"advantage": advantage, "step_seconds": seconds} for row, advantage in pairs]
        runs.log_step(self.run, state.global_step, rows, self.paintings)
        save_adapter(given["model"], self.run.folder / "adapter")
        control.should_save = True  # a step costs far more than its checkpoint

    def on_save(self, *_: Any, **__: Any) -> None:
        if self.on_step:
            self.on_step(self.run)


def _rollout(prompts: list[Any], trainer: Any) -> dict[str, Any]:
    config, tokenizer, model = trainer.args, trainer.processing_class, trainer.model
    asked = [encode(tokenizer, chat) for chat in prompts]
    drafts, seed = starter_drafts(tokenizer.name_or_path), derive_seed(config.seed, trainer.state.global_step)
    replies = sampling.sample(model, asked, drafts, config.max_completion_length, config.temperature, seed)
    return {"prompt_ids": asked, "completion_ids": replies, "logprobs": None}


def _can_draft(model: Any, config: GRPOConfig) -> bool:
    """The fast sampler knows temperature alone; any other sampling setting goes to TRL's own generation."""
    others = {"top_p", "top_k", "min_p", "repetition_penalty", "generation_kwargs", "chat_template_kwargs"}
    return sampling.supports(model) and not (others | {"use_vllm"}) & _chosen(config).keys()


def _chosen(config: GRPOConfig) -> dict[str, Any]:
    """The seed, and the settings that differ from TRL's defaults."""
    plain = GRPOConfig(bf16=False).to_dict()
    names = [field.name for field in fields(config) if not field.name.startswith(FREE_SETTINGS)]
    given = config.to_dict()
    return {n: given[n] for n in names if n in given and (given[n] != plain[n] or n == "seed")}


def _groups(config: Any) -> int:
    return config.generation_batch_size // config.num_generations


def _check(config: GRPOConfig, prompts: Sequence[str]) -> None:
    if isinstance(prompts, str) or not prompts:
        raise RlpaintError("Training needs a list of at least one prompt.")
    if config.max_steps < 1:
        raise RlpaintError("Set max_steps to the number of steps that the run should reach, 1 or more.")
    if config.num_iterations != 1 or config.steps_per_generation != config.gradient_accumulation_steps:
        raise RlpaintError("Each step samples anew: leave num_iterations and steps_per_generation unset.")
    if config.world_size > 1:
        raise RlpaintError("rlpaint trains in one process.")
