"""What any training asks of the machine, checked before a model loads or a folder is made."""

from importlib.util import find_spec

import torch
from transformers import TrainingArguments

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import Policy
from rlpaint.models.vocabulary import Vocabulary


def check_machine(config: TrainingArguments, policy: Policy) -> None:
    with_vllm = getattr(config, "use_vllm", False)
    if with_vllm and Vocabulary.beside(policy.adapter).pieces:
        raise RlpaintError(
            "vLLM knows only the base model's tokens, and this painter has more. Set use_vllm=False."
        )
    unheeded = [name for name in ("min_p", "generation_kwargs") if getattr(config, name, None)]
    if (unheeded or getattr(config, "repetition_penalty", 1) != 1) and policy.grammar():
        raise RlpaintError("A painter of the library samples by temperature, top_k and top_p alone.")
    if config.bf16 and not torch.cuda.is_available():
        raise RlpaintError("This profile needs an NVIDIA GPU, and torch finds none.")
    if config.n_gpu > 1:
        raise RlpaintError(
            "A process trains on one GPU. Set CUDA_VISIBLE_DEVICES=0, or use accelerate launch."
        )
    if with_vllm and not find_spec("vllm"):
        raise RlpaintError("This profile samples with vLLM, which is not installed. Use environment-gpu.yml.")
