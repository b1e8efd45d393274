"""Sampling with dice of its own, so that a reply depends on its seed and on nothing else in the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from transformers import TopKLogitsWarper, TopPLogitsWarper

from rlpaint.errors import RlpaintError
from rlpaint.models.products import packed

Tokens = list[list[int]]
Top = tuple[int, float]


@contextmanager
def folded(model: Any) -> Iterator[None]:
    """With its LoRA folded in, a model samples faster. Unfolding rounds, so the true weights are put back."""
    layers = [module.base_layer for module in model.modules() if hasattr(module, "lora_A")]
    weights = [layer.weight.data.clone() for layer in layers]
    try:
        model.merge_adapter()
        yield
    finally:
        model.unmerge_adapter()
        for layer, weight in zip(layers, weights, strict=True):
            layer.weight.data = weight


def keep_small_updates(model: Any) -> None:
    """TRL hands vLLM each weight with its LoRA added, and rounding that to bfloat16 undoes any small update.
    From now on it is rounded up or down by lot, with the odds that keep the update on average."""
    for layer in model.modules():
        if hasattr(layer, "lora_A"):
            layer.get_delta_weight = partial(_rounded_update, layer)


def _rounded_update(layer: Any, adapter: str) -> torch.Tensor:
    weight = layer.base_layer.weight.float()
    bits = (weight + type(layer).get_delta_weight(layer, adapter)).view(torch.int32)
    dice = torch.Generator(weight.device).manual_seed(0)
    nudged = bits + torch.empty_like(bits).random_(2**16, generator=dice)
    return (nudged >> 16 << 16).view(torch.float32) - weight  # a bfloat16 is a float32's upper half


def sample(
    model: Any, prompts: Tokens, max_tokens: int, temperature: float, seed: int, top: Top = (0, 1)
) -> Tokens:
    """A completion for each prompt, with its end token if it reached one. `top` is top_k and top_p."""
    top_k, top_p = top
    stops = torch.tensor(model.generation_config.eos_token_id).flatten().tolist()
    longest = max(map(len, prompts))
    context = model.config.get_text_config().max_position_embeddings
    if longest > (limit := context - min(max_tokens, context // 2)):
        raise RlpaintError(f"The painter was sent {longest:,} tokens to read, and has room for {limit:,}.")
    generator = torch.Generator().manual_seed(seed)
    dice = torch.rand(len(prompts), max_tokens, generator=generator).to(model.device)
    padded = [[-1] * (longest - len(prompt)) + prompt for prompt in prompts]
    asked = torch.tensor(padded, device=model.device)

    def draw(tokens: Any, logits: torch.Tensor) -> torch.Tensor:
        scores: Any = logits.double() / temperature
        scores = TopKLogitsWarper(top_k)(tokens, scores) if top_k > 0 else scores
        scores = TopPLogitsWarper(top_p)(tokens, scores) if top_p < 1 else scores
        cumulative = scores.softmax(-1).cumsum(-1)
        thrown = dice[:, tokens.shape[1] - longest, None] * cumulative[:, -1:]
        return torch.zeros_like(logits).scatter(1, torch.searchsorted(cumulative, thrown, right=True), 1)

    room = min(max_tokens, context - longest)
    settings = {"do_sample": False, "use_cache": True, "max_new_tokens": room, "pad_token_id": stops[0]}
    with packed(model):
        whole = model.generate(
            asked.clamp(min=0), attention_mask=(asked >= 0).long(), logits_processor=[draw], **settings
        )
    replies = []
    for tokens in whole[:, longest:].tolist():
        end = next((place for place, token in enumerate(tokens) if token in stops), max_tokens)
        replies.append(tokens[: end + 1])
    return replies
