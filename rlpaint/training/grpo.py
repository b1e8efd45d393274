"""The loop itself: TRL samples and updates, and rlpaint renders, scores and keeps the record."""

import copy
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from datasets import Dataset
from safetensors import SafetensorError
from transformers import PrinterCallback, set_seed
from trl import GRPOConfig, GRPOTrainer

from rlpaint.errors import RlpaintError
from rlpaint.models import sampling
from rlpaint.models.memory import reusing_memory
from rlpaint.models.policy import Policy, derive_seed, encode
from rlpaint.models.products import use_onednn
from rlpaint.pool.references import Pool
from rlpaint.prompts import TRAINING_PROMPTS
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric
from rlpaint.runs.folders import claim, last_checkpoint
from rlpaint.runs.run import Run, Settings
from rlpaint.training import manifest, preflight
from rlpaint.training.config import chosen
from rlpaint.training.recorder import Recorder
from rlpaint.views.training import write_page


def train(
    folder: str | Path,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
    prompts: Sequence[str] = TRAINING_PROMPTS,
    on_step: Callable[[Run], object] | None = None,
    audit: bool = True,
    patience: float = 120,
) -> Run:
    """Train until the run in `folder` has `config.max_steps` steps, resuming it if it exists.

    Sampling follows the config's temperature and length. `on_step` is called after each step is saved.
    With `audit`, a pairwise judge must pass one first. An outage is waited out for `patience` seconds.
    """
    folder, first = Path(folder), config.process_index == 0
    _check(config, prompts)
    config = copy.copy(config)
    config.output_dir = str(folder / "checkpoints")
    config.max_completion_length = config.max_completion_length or policy.max_tokens
    policy = replace(policy, temperature=config.temperature, max_tokens=config.max_completion_length)
    requests = manifest.read_requests(folder, prompts, pool)
    settings = Settings(
        policy=policy.describe(),
        rubric=rubric.describe(),
        pool=pool.hash,
        prompts=list(prompts),
        subjects={request: [request.subject or "", request.colour or ""] for request in requests},
        grpo=chosen(config),
        processes=config.world_size,
    )
    renderer.describe()  # a missing browser should leave no folder behind

    with claim(folder) if first else nullcontext(), reusing_memory():
        done, checkpoint = last_checkpoint(folder / "checkpoints")
        left, batch = config.max_steps - done, config.generation_batch_size or 0
        if first:
            if resumed := (folder / "manifest.json").exists():
                manifest.hold(Run(folder), settings, rubric, pool, renderer, config.max_steps)
            if left > 0:
                for line in preflight.check_reward(rubric, pool, requests, left * batch, audit):
                    print(line)
                for line in filter(None, map(policy.notice, dict.fromkeys(requests))):
                    print(line)
            if not resumed:
                manifest.begin(folder, settings, policy, rubric, pool, renderer, config)
            _drop_unsaved_step(Run(folder), done)
        if config.world_size > 1:
            PartialState().wait_for_everyone()
        run = Run(folder)
        if left <= 0:
            if first:
                write_page(run)
            return run

        set_seed(config.seed)
        model, tokenizer = run.policy(step=0).load(trainable=True)
        preflight.check_model(model)
        use_onednn(model)
        # TRL drops a last batch that is not full, so the list repeats until every batch is.
        chats = [{"prompt": policy.chat(p)} for p in prompts] * (batch // (config.num_generations or 1))
        recorder = Recorder(run, requests, rubric, pool, renderer, config, on_step, patience)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "You are using 'rollout_func'")
            recorder.trainer = trainer = _Trainer(
                model,
                recorder.reward,
                config,
                Dataset.from_list(chats),
                processing_class=tokenizer,
                callbacks=[recorder],
                rollout_func=_rollout if _has_own_dice(model, config) else None,
            )
        trainer.remove_callback(PrinterCallback)
        if checkpoint:
            # With a KL term, a checkpoint also holds the frozen reference adapter, and transformers then
            # restores that one alone.
            model.load_adapter(checkpoint, "default", is_trainable=True)
        trainer.train(resume_from_checkpoint=checkpoint)
    return run


def _drop_unsaved_step(run: Run, saved: int) -> None:
    """A step that is logged, but that the last checkpoint lacks, is taken again."""
    if run.steps > saved + 1:
        raise RlpaintError(
            f"{run.folder} has {run.steps} steps logged, but no checkpoint to resume them from."
        )
    for log in run.logs()[saved:]:
        log.unlink()


class _Trainer(GRPOTrainer):
    def _save(self, output_dir: str | None = None, state_dict: object = None) -> None:
        """A vocabulary's rows never change here, so the embedding table is left out."""
        model: Any = self.model
        model.save_pretrained(output_dir, save_embedding_layers=False)

    def _save_checkpoint(self, model: torch.nn.Module, trial: Any) -> None:
        try:
            super()._save_checkpoint(model, trial)
        except (OSError, RuntimeError, SafetensorError) as error:  # each library has its own word for it
            raise RlpaintError(
                f"Could not save step {self.state.global_step}: {error}. If the disk is full, make room; "
                "the same command then resumes."
            ) from error


def _rollout(prompts: list[Any], trainer: Any) -> dict[str, object]:
    config, tokenizer, model = trainer.args, trainer.processing_class, trainer.model
    asked = [encode(tokenizer, chat) for chat in prompts]
    seed = derive_seed(config.seed, trainer.state.global_step, config.process_index)
    with sampling.folded(model):
        replies = sampling.sample(model, asked, config.max_completion_length, config.temperature, seed)
    return {"prompt_ids": asked, "completion_ids": replies, "logprobs": None}


def _has_own_dice(model: Any, config: GRPOConfig) -> bool:
    """rlpaint samples for a small Llama, by temperature alone. Anything else goes to TRL's own generation."""
    others = {"top_p", "top_k", "min_p", "repetition_penalty", "generation_kwargs", "chat_template_kwargs"}
    is_small = model.dtype == torch.float32 and model.config.model_type == "llama"
    return is_small and not (others | {"use_vllm"}) & chosen(config).keys()


def _check(config: GRPOConfig, prompts: Sequence[str]) -> None:
    if isinstance(prompts, str) or not prompts:
        raise RlpaintError("Training needs a list of at least one prompt.")
    if config.max_steps < 1:
        raise RlpaintError("Set max_steps to the number of steps that the run should reach, 1 or more.")
    if config.num_iterations != 1 or config.steps_per_generation != config.gradient_accumulation_steps:
        raise RlpaintError("Each step samples anew: leave num_iterations and steps_per_generation unset.")
    if config.n_gpu > 1:  # TRL refuses this too, but only once the model has loaded
        raise RlpaintError(
            "A process trains on one GPU. Set CUDA_VISIBLE_DEVICES=0, or use accelerate launch."
        )
    if config.use_vllm and not find_spec("vllm"):
        raise RlpaintError("This profile samples with vLLM, which is not installed. Use environment-gpu.yml.")
