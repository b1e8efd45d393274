"""Faster sampling for a small model, from exactly its own distribution.

A CPU decodes at the speed at which it reads the weights, and a GPU at the speed at which it is handed work,
so checking several tokens in one pass costs little more than making one. Sketches are predictable: the next
few tokens are guessed from known sketches, the model samples at every guessed position, and a guess stands
only where it equals that sample. Each position's random number is drawn beforehand, so the guesses change
the time taken and not the text.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch

CONTEXTS = (16, 6, 3, 1)
GUESSES = 5


class Drafts:
    """The token that most often followed each run of tokens."""

    def __init__(self, known: Iterable[Sequence[int]]) -> None:
        counts: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for tokens in known:
            for end in range(1, len(tokens)):
                for size in CONTEXTS:
                    counts[tuple(tokens[max(0, end - size) : end])][tokens[end]] += 1
        self.after = {context: seen.most_common(1)[0][0] for context, seen in counts.items()}

    def guess(self, tokens: list[int]) -> list[int]:
        tail = tokens[-CONTEXTS[0] :]
        for _ in range(GUESSES):
            contexts = (tuple(tail[-size:]) for size in CONTEXTS)
            tail.append(next((self.after[context] for context in contexts if context in self.after), 0))
        return tail[-GUESSES:]


def supports(model: Any) -> bool:
    """Recurrent layers cannot take back a wrong guess, and bfloat16 would round a folded LoRA away."""
    return model.dtype == torch.float32 and model.config.model_type == "llama"


class _Cache:
    """Keys and values written by position, so that each row can advance at its own pace."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.layers: dict[int, list[torch.Tensor]] = {}
        self.positions, self.end = torch.empty(0), 0

    def update(self, keys: torch.Tensor, values: torch.Tensor, layer: int, **_: object) -> list[torch.Tensor]:
        if layer not in self.layers:
            self.layers[layer] = [keys.new_zeros(*keys.shape[:2], self.length, keys.shape[3]) for _ in "kv"]
        index = self.positions[:, None, :, None].expand_as(keys)
        pairs = zip(self.layers[layer], (keys, values), strict=True)
        return [kept.scatter_(2, index, new)[:, :, : self.end] for kept, new in pairs]

    def keep(self, rows: list[int]) -> None:
        self.layers = {layer: [kept[rows] for kept in pair] for layer, pair in self.layers.items()}


@contextmanager
def _merged(model: Any) -> Iterator[Any]:
    """The plain model with its LoRA folded in. Unfolding rounds, so the true weights are put back."""
    if not hasattr(model, "peft_config"):
        yield model
        return
    layers = [module.base_layer for module in model.modules() if hasattr(module, "lora_A")]
    weights = [layer.weight.data.clone() for layer in layers]
    try:
        model.merge_adapter()
        yield model.get_base_model()
    finally:
        model.unmerge_adapter()
        for layer, weight in zip(layers, weights, strict=True):
            layer.weight.data = weight


@torch.no_grad()
def sample(
    model: Any, prompts: list[list[int]], drafts: Drafts, max_tokens: int, temperature: float, seed: int
) -> list[list[int]]:
    """A completion for each prompt, with its end token if it reached one."""
    stops = torch.tensor(model.generation_config.eos_token_id).flatten().tolist()
    dice = torch.rand(len(prompts), max_tokens, generator=torch.Generator().manual_seed(seed))
    dice, device = torch.nn.functional.pad(dice, (0, GUESSES)), model.device
    longest = max(map(len, prompts))
    cache = _Cache(longest + max_tokens + GUESSES)
    replies: list[list[int]] = [[] for _ in prompts]
    live = list(range(len(prompts)))

    with _merged(model) as plain:

        def read(tokens: list[list[int]], starts: list[int]) -> torch.Tensor:
            positions = (torch.tensor(starts)[:, None] + torch.arange(len(tokens[0]))).to(device)
            cache.positions, cache.end = positions, max(starts) + len(tokens[0])
            mask = torch.arange(cache.end, device=device) <= positions[:, None, :, None]
            inputs = {"attention_mask": mask, "position_ids": positions, "cache": cache}
            return plain.model(torch.tensor(tokens, device=device), **inputs).last_hidden_state

        # Padding, like a wrong guess, is overwritten before any real token can attend to it.
        read([prompt + [0] * (longest - len(prompt)) for prompt in prompts], [0] * len(prompts))
        while live:
            texts = [prompts[row] + replies[row] for row in live]
            guesses = [drafts.guess(text) for text in texts]
            fed = [text[-1:] + guess for text, guess in zip(texts, guesses, strict=True)]
            logits = plain.lm_head(read(fed, [len(text) - 1 for text in texts]))
            cumulative = (logits.double() / temperature).softmax(-1).cumsum(-1)
            thrown = torch.stack([dice[row, len(replies[row]) :][: GUESSES + 1] for row in live]).to(device)
            drawn = torch.searchsorted(cumulative, thrown[..., None] * cumulative[..., -1:], right=True)
            samples, going = drawn[..., 0].tolist(), []
            for index, row in enumerate(live):
                for token, guess in zip(samples[index], [*guesses[index], None], strict=True):
                    replies[row].append(token)
                    if token in stops or len(replies[row]) == max_tokens:
                        break
                    if token != guess:
                        going.append(index)
                        break
            if len(going) < len(live):
                cache.keep(going)
                live = [live[index] for index in going]
    return replies
