"""Sampling under a grammar, and the same probabilities again for training.

Both read a prompt once for all its replies, and score only the tokens that the grammar allows.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from rlpaint.models.grammar import Grammar, Reply
from rlpaint.models.products import packed

Tokens = list[list[int]]
Draw = Callable[
    [torch.Tensor, int], torch.Tensor
]  # from logits and a place in the reply to each row's choice


class Reader:
    """A model that has read some prompts. `last` is its state at the end of each."""

    def __init__(self, model: Any, prompts: Tokens) -> None:
        self.decoder, self.device = model.get_decoder(), model.device
        distinct = list(dict.fromkeys(map(tuple, prompts)))
        rows = torch.tensor([distinct.index(tuple(prompt)) for prompt in prompts], device=self.device)
        tokens = padded(distinct, "left").to(self.device)
        read = self.decoder(tokens.clamp(min=0), attention_mask=tokens >= 0, use_cache=True)
        self.memory, self.mask = read.cache, (tokens >= 0)[rows]
        self.memory.batch_select_indices(rows)
        self.last = read.last_hidden_state[rows, -1:]

    def read(self, tokens: torch.Tensor) -> torch.Tensor:
        """The state after each further token."""
        self.mask = torch.cat([self.mask, torch.ones_like(tokens, dtype=torch.bool)], dim=1)
        read = self.decoder(tokens, attention_mask=self.mask, cache=self.memory, use_cache=True)
        return read.last_hidden_state


def write(model: Any, grammar: Grammar, prompts: Tokens, room: int, draw: Draw) -> Tokens:
    """A row of tokens for each prompt. One that is whole before the others is filled up with end tokens."""
    replies, columns = [Reply(grammar, prompt) for prompt in prompts], list[torch.Tensor]()
    with packed(model.get_decoder()):
        reader = Reader(model, prompts)
        while len(columns) < room and any(reply.threads for reply in replies):
            states = reader.read(columns[-1]) if columns else reader.last
            allowed = padded([reply.allowed() for reply in replies]).to(model.device)
            columns.append(allowed.gather(1, draw(_logits(model, states[:, 0], allowed), len(columns))))
            for reply, [token] in zip(replies, columns[-1].tolist(), strict=True):
                reply.add(token)
    return torch.cat(columns, dim=1).tolist()


def log_probabilities(
    model: Any, grammar: Grammar, temperature: float, prompts: Tokens, completions: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """For each token of the completions, its log-probability in sampling and the entropy of that choice."""
    reader, choices = Reader(model, prompts), []
    states = torch.cat([reader.last, reader.read(completions[:, :-1])], dim=1).flatten(0, 1)
    for prompt, tokens in zip(prompts, completions.tolist(), strict=True):
        reply = Reply(grammar, prompt)
        for token in tokens:
            choices.append(reply.allowed())
            reply.add(token)
    allowed = padded(choices).to(model.device)
    chances = (_logits(model, states, allowed) / temperature).log_softmax(-1)
    taken = chances.where(allowed == completions.reshape(-1, 1), 0).sum(-1)
    entropy = torch.special.entr(chances.detach().exp()).sum(-1)
    return taken.view_as(completions), entropy.view_as(completions)


def _logits(model: Any, states: torch.Tensor, allowed: torch.Tensor) -> torch.Tensor:
    logits = torch.einsum("nd,nkd->nk", states, model.get_output_embeddings().weight[allowed])
    return logits.masked_fill(allowed < 0, -torch.inf)


def padded(rows: list[Any], side: str = "right") -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], True, -1, side)
