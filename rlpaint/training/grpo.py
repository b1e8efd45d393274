"""The loop itself: TRL samples and updates, and rlpaint renders, scores and keeps the record."""

import math
import warnings
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from safetensors import SafetensorError
from transformers import PrinterCallback, set_seed
from trl import GRPOConfig, GRPOTrainer

from rlpaint.errors import RlpaintError
from rlpaint.models import sampling
from rlpaint.models.grammar import Grammar
from rlpaint.models.guided import log_probabilities
from rlpaint.models.memory import reusing_memory
from rlpaint.models.policy import derive_seed, encode, save_adapter
from rlpaint.models.products import use_onednn
from rlpaint.runs.run import Run
from rlpaint.training import preflight
from rlpaint.training.config import chosen
from rlpaint.training.recorder import Recorder

MOST_AT_ONCE = 32  # rollouts of a painter with a grammar


def take_steps(recorder: Recorder, checkpoint: str | None) -> None:
    """Train the recorder's run from this checkpoint, or else from its start, to its config's last step."""
    run, config = recorder.run, recorder.config
    set_seed(config.seed)
    policy = run.policy(step=0)
    if grammar := policy.grammar():
        _read_together(config)
    with reusing_memory(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "You are using 'rollout_func'")
        model, tokenizer = policy.load(trainable=True)
        preflight.check_model(model)
        use_onednn(model)
        if config.use_vllm:
            sampling.keep_small_updates(model)
        # TRL drops a last batch that is not full, so the list repeats until every batch is.
        groups = (config.generation_batch_size or 0) // (config.num_generations or 1)
        chats = [{"prompt": policy.chat(prompt)} for prompt in run.settings["prompts"]] * groups
        recorder.trainer = trainer = _Trainer(
            model,
            recorder.reward,
            config,
            Dataset.from_list(chats),
            processing_class=tokenizer,
            callbacks=[recorder],
            rollout_func=_rollout if grammar or _has_own_dice(model, config) else None,
        )
        trainer.grammar = grammar
        if grammar:  # as the model's own forward pass, after which several processes share their gradients
            model.forward = partial(log_probabilities, model, grammar, config.temperature)
        trainer.remove_callback(PrinterCallback)
        if checkpoint:
            # With a KL term, a checkpoint also holds the frozen reference adapter, and transformers then
            # restores that one alone.
            model.load_adapter(checkpoint, "default", is_trainable=True)
        try:
            trainer.train(resume_from_checkpoint=checkpoint)
        except (OSError, RuntimeError, SafetensorError) as error:  # each library has its own word for it
            if not recorder.is_saving:
                raise
            raise RlpaintError(
                f"Could not save step {trainer.state.global_step}: {error}. If the disk is full, make room; "
                "the same command then resumes."
            ) from error


def restore_adapter(run: Run, checkpoint: str) -> None:
    model, _ = run.policy(step=0).load(trainable=True)
    model.load_adapter(checkpoint, "default")
    save_adapter(model, run.folder / "adapter", run.folder / "start")


class _Trainer(GRPOTrainer):
    grammar: Grammar | None = None

    def _get_per_token_logps_and_entropies(self, *given: Any, **more: Any) -> Any:
        """Under a grammar, the probabilities that were sampled from. TRL has no public place for them."""
        if not self.grammar:
            return super()._get_per_token_logps_and_entropies(*given, **more)
        model, tokens, mask, length = given
        rows = zip(tokens[:, :-length], mask[:, :-length], strict=True)
        prompts = [prompt[shown.bool()].tolist() for prompt, shown in rows]
        return *model(prompts, tokens[:, -length:]), None

    def save_model(self, output_dir: str | None = None, *_: object, **__: object) -> None:
        """A vocabulary's rows never change here, so the embedding table is left out."""
        model: Any = self.model
        if self.args.should_save:
            model.save_pretrained(output_dir, save_embedding_layers=False)


def _read_together(config: GRPOConfig) -> None:
    """The same step in fewer passes, so that a group's rollouts share the reading of their prompt."""
    rollouts = config.per_device_train_batch_size * config.gradient_accumulation_steps
    config.per_device_train_batch_size = math.gcd(rollouts, MOST_AT_ONCE)
    config.gradient_accumulation_steps = rollouts // config.per_device_train_batch_size
    config.steps_per_generation = config.gradient_accumulation_steps


def _rollout(prompts: list[Any], trainer: Any) -> dict[str, object]:
    config, tokenizer, model = trainer.args, trainer.processing_class, trainer.model
    asked = [encode(tokenizer, chat, trainer.grammar) for chat in prompts]
    seed = derive_seed(config.seed, trainer.state.global_step, config.process_index)
    with sampling.folded(model):
        room, top = config.max_completion_length, (config.top_k or 0, config.top_p)
        replies = sampling.sample(model, asked, room, config.temperature, seed, top, trainer.grammar)
    return {"prompt_ids": asked, "completion_ids": replies, "logprobs": None}


def _has_own_dice(model: Any, config: GRPOConfig) -> bool:
    """rlpaint samples for a small Llama, by temperature alone. Anything else goes to TRL's own generation."""
    others = {"top_p", "top_k", "min_p", "repetition_penalty", "generation_kwargs", "chat_template_kwargs"}
    is_small = model.dtype == torch.float32 and model.config.model_type == "llama"
    return is_small and not (others | {"use_vllm"}) & chosen(config).keys()
