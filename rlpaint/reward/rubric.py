"""Signals score a group of paintings, and a rubric weighs the signals."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting


@dataclass(frozen=True)
class Group:
    """One prompt's samples at one step: GRPO learns only from the differences inside a group."""

    prompt: str
    paintings: Sequence[Painting]
    tokens: Sequence[int]  # each reply's length
    references: Mapping[str, bytes]  # prepared images by painting id, the same for the whole group


@dataclass(frozen=True, eq=False)
class Signal:
    """A named function from a group to a score for each of its paintings.

    Unless `sees_failures` is set, the function gets only the `ok` paintings, and the others score 0.
    `settings` go into a run's manifest: name the models and constants behind the score there.
    """

    name: str
    function: Callable[[Group], Any]
    settings: Mapping[str, Any] = field(default_factory=dict)
    sees_failures: bool = False

    def __call__(self, group: Group) -> list[float]:
        shown = [i for i, painting in enumerate(group.paintings) if painting.ok or self.sees_failures]
        paintings, tokens = [group.paintings[i] for i in shown], [group.tokens[i] for i in shown]
        seen = replace(group, paintings=paintings, tokens=tokens)
        scores = list(self.function(seen)) if shown else []
        if len(scores) != len(shown) or not all(s is not None and math.isfinite(s) for s in scores):
            raise RlpaintError(f"Signal {self.name} gave {scores}, where {len(shown)} numbers were due.")
        by_index = dict(zip(shown, scores, strict=True))
        return [float(by_index.get(i, 0.0)) for i in range(len(group.paintings))]


class Rubric:
    """Signals with weights. A signal of weight 0 is logged and teaches nothing."""

    def __init__(self, weights: Mapping[Signal, float]) -> None:
        names = [signal.name for signal in weights]
        if len(set(names)) < len(names):
            raise RlpaintError(f"Each signal of a rubric needs a name of its own, and these are {names}.")
        if not any(weights.values()) or not all(map(math.isfinite, weights.values())):
            raise RlpaintError("A rubric needs finite weights, and at least one that is not 0.")
        self.weights = dict(weights)

    def score(self, group: Group) -> list[dict[str, float]]:
        """Each painting's scores, by signal name."""
        columns = {signal.name: signal(group) for signal in self.weights}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def reward(self, scores: Mapping[str, float]) -> float:
        return sum(weight * scores[signal.name] for signal, weight in self.weights.items())

    def describe(self) -> dict[str, dict[str, Any]]:
        return {signal.name: {"weight": weight, **signal.settings} for signal, weight in self.weights.items()}
