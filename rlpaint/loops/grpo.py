"""The loop itself: TRL samples and updates, and rlpaint renders, scores and keeps the record."""

import copy
import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import fields, replace
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from datasets import Dataset
from safetensors import SafetensorError
from transformers import PrinterCallback, set_seed
from trl import GRPOConfig, GRPOTrainer

from rlpaint import runs
from rlpaint.errors import RlpaintError
from rlpaint.loops import preflight
from rlpaint.loops.folders import claim, last_checkpoint
from rlpaint.loops.recorder import Recorder
from rlpaint.models import sampling
from rlpaint.models.memory import reusing_memory
from rlpaint.models.policy import Policy, derive_seed, encode, starter_drafts
from rlpaint.pool.references import Pool
from rlpaint.prompts import TRAINING_PROMPTS
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric

PACKAGES = ("rlpaint", "torch", "transformers", "trl", "peft")
# These may change when a run resumes: none of them changes what a step does.
FREE_SETTINGS = re.compile(
    "output_dir|max_steps|run_name|report_to|disable_tqdm|save_|log|hub_|local_rank|vllm_server|vllm_gpu|ddp_"
)


def train(
    folder: str | Path,
    policy: Policy,
    rubric: Rubric,
    pool: Pool,
    renderer: Renderer,
    config: GRPOConfig,
    prompts: Sequence[str] = TRAINING_PROMPTS,
    on_step: Callable[[runs.Run], object] | None = None,
    audit: bool = True,
    patience: float = 120,
) -> runs.Run:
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
    settings = {"policy": policy.describe(), "rubric": rubric.describe(), "pool": pool.hash}
    settings |= {"prompts": list(prompts), "grpo": _chosen(config), "processes": config.world_size}
    manifest = {"settings": settings, "renderer": renderer.describe()}
    manifest["device"] = torch.cuda.get_device_name() if config.device.type == "cuda" else config.device.type
    manifest["versions"] = {package: version(package) for package in PACKAGES}

    with claim(folder) if first else nullcontext(), reusing_memory():
        done, checkpoint = last_checkpoint(folder / "checkpoints")
        left, batch = config.max_steps - done, config.generation_batch_size or 0
        if first:
            if (folder / "manifest.json").exists():
                runs.refuse_changes(folder, runs.Run(folder).manifest.get("settings"), settings)
            if left > 0:
                for line in preflight.check_reward(rubric, pool, prompts[0], left * batch, audit):
                    print(line)
            runs.begin(folder, policy, pool, manifest, done)
        if config.world_size > 1:
            PartialState().wait_for_everyone()
        run = runs.Run(folder)
        if left <= 0:
            return run

        set_seed(config.seed)
        model, tokenizer = run.policy(step=0).load(trainable=True)
        if first:
            print(preflight.check_model(model, config, left))
        # TRL drops a last batch that is not full, so the list repeats until every batch is.
        chats = [{"prompt": policy.chat(p)} for p in prompts] * (batch // (config.num_generations or 1))
        recorder = Recorder(run, rubric, pool, renderer, config, on_step, patience)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "You are using 'rollout_func'")
            recorder.trainer = trainer = _Trainer(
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


class _Trainer(GRPOTrainer):
    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        try:
            super()._save_checkpoint(model, trial)
        except (OSError, RuntimeError, SafetensorError) as error:  # each library has its own word for it
            raise RlpaintError(
                f"Could not save step {self.state.global_step}: {error}. If the disk is full, make room; "
                "the same command then resumes."
            ) from error


def _rollout(prompts: list[Any], trainer: Any) -> dict[str, Any]:
    config, tokenizer, model = trainer.args, trainer.processing_class, trainer.model
    asked, drafts = [encode(tokenizer, chat) for chat in prompts], starter_drafts(tokenizer.name_or_path)
    seed = derive_seed(config.seed, trainer.state.global_step, config.process_index)
    replies = sampling.sample(model, asked, drafts, config.max_completion_length, config.temperature, seed)
    return {"prompt_ids": asked, "completion_ids": replies, "logprobs": None}


def _can_draft(model: Any, config: GRPOConfig) -> bool:
    """The fast sampler knows temperature alone; any other sampling setting goes to TRL's own generation."""
    others = {"top_p", "top_k", "min_p", "repetition_penalty", "generation_kwargs", "chat_template_kwargs"}
    return sampling.supports(model) and not (others | {"use_vllm"}) & _chosen(config).keys()


def _chosen(config: GRPOConfig) -> dict[str, Any]:
    """The seed, and the settings that differ from TRL's defaults."""
    plain = GRPOConfig(bf16=False, use_cpu=config.use_cpu).to_dict()
    names = [field.name for field in fields(config) if not FREE_SETTINGS.match(field.name)]
    given = config.to_dict()
    return {n: given[n] for n in names if n in given and (given[n] != plain[n] or n == "seed")}


def _check(config: GRPOConfig, prompts: Sequence[str]) -> None:
    if isinstance(prompts, str) or not prompts:
        raise RlpaintError("Training needs a list of at least one prompt.")
    if config.max_steps < 1:
        raise RlpaintError("Set max_steps to the number of steps that the run should reach, 1 or more.")
    if config.num_iterations != 1 or config.steps_per_generation != config.gradient_accumulation_steps:
        raise RlpaintError("Each step samples anew: leave num_iterations and steps_per_generation unset.")
    if config.use_vllm and not find_spec("vllm"):
        raise RlpaintError("This profile samples with vLLM, which is not installed. Use environment-gpu.yml.")
