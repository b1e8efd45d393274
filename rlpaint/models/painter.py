"""What it takes to paint. The local policy and a hosted chat model both have it."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self

from rlpaint.prompts import checked


class Painter(Protocol):
    def write(self, prompts: Sequence[str], seed: int = 0) -> Sequence[str]:
        """The whole reply to each request."""

    def describe(self) -> Mapping[str, object]:
        """All that decides the replies, with the model's name under "model"."""


def notice(painter: Painter, prompt: str) -> str | None:
    """A sentence if the request is beyond the painter. Only one that knows its limits has any."""
    return painter.notice(*checked([prompt])) if hasattr(painter, "notice") else None


class Counted(str):
    """A reply that knows its length in its painter's tokens."""

    tokens: int

    def __new__(cls, text: str, tokens: int = 0) -> Self:
        reply = super().__new__(cls, text)
        reply.tokens = tokens
        return reply
