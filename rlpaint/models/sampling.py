"""Sampling with dice of its own, so that a reply depends on its seed and on nothing else in the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from transformers import TopKLogitsWarper, TopPLogitsWarper

from rlpaint.errors import RlpaintError
from rlpaint.models import guided
from rlpaint.models.grammar import Grammar
from rlpaint.models.guided import Tokens
from rlpaint.models.products import packed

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


@torch.no_grad()
def sample(
    model: Any,
    prompts: Tokens,
    max_tokens: int,
    temperature: float,
    seed: int,
    top: Top = (0, 1),
    grammar: Grammar | None = None,
) -> Tokens:
    """A completion for each prompt, with its end token if it reached one. `top` is top_k and top_p."""
    stops = torch.tensor(model.generation_config.eos_token_id).flatten().tolist()
    longest = max(map(len, prompts))
    context = model.config.get_text_config().max_position_embeddings
    if longest > (limit := context - min(max_tokens, context // 2)):
        raise RlpaintError(f"The painter was sent {longest:,} tokens to read, and has room for {limit:,}.")
    generator = torch.Generator().manual_seed(seed)
    dice = torch.rand(len(prompts), max_tokens, generator=generator).to(model.device)
    dice = dice[:, : context - longest]

    def draw(logits: torch.Tensor, place: int) -> torch.Tensor:
        scores: Any = logits.double() / temperature
        scores = TopKLogitsWarper(top[0])(scores, scores) if top[0] > 0 else scores
        scores = TopPLogitsWarper(top[1])(scores, scores) if top[1] < 1 else scores
        cumulative = scores.softmax(-1).cumsum(-1)
        return torch.searchsorted(cumulative, dice[:, place, None] * cumulative[:, -1:], right=True)

    if grammar:
        rows = guided.write(model, grammar, prompts, dice.shape[1], draw)
    else:
        rows = _write_freely(model, prompts, dice.shape[1], draw, stops[0])
    ends = [next((place for place, token in enumerate(row) if token in stops), max_tokens) for row in rows]
    return [row[: end + 1] for row, end in zip(rows, ends, strict=True)]


def _write_freely(model: Any, prompts: Tokens, room: int, draw: guided.Draw, filler: int) -> Tokens:
    asked = guided.padded(prompts, "left").to(model.device)

    def choose(tokens: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        return torch.zeros_like(logits).scatter(1, draw(logits, tokens.shape[1] - asked.shape[1]), 1)

    settings = {"do_sample": False, "use_cache": True, "max_new_tokens": room, "pad_token_id": filler}
    with packed(model):
        whole = model.generate(
            asked.clamp(min=0), attention_mask=(asked >= 0).long(), logits_processor=[choose], **settings
        )
    return whole[:, asked.shape[1] :].tolist()
