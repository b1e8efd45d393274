"""Signals score a group of paintings, and a rubric weighs the signals."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.painting import Painting

if TYPE_CHECKING:
    from rlpaint.models.chat import Chat
    from rlpaint.pool.references import Pool
    from rlpaint.render import Renderer

Score = float | ServiceError  # a fault stands where a service failed
Scores = dict[str, float | None]  # by signal name
COLUMNS = """step group prompt painting code seed status message tokens references missed fault
reward advantage diversity kl"""
# "four" and "nine" are the published weights. A profile says which signal fills each place.
RUBRICS = {
    "four": {"gate": 0.05, "length": 0.05, "hpsv3": 0.30, "pairwise": 0.60},
    "nine": {
        "compiles": 0.05,
        "uses_brush": 0.05,
        "length_ramp": 0.32,
        "hpsv3": 0.10,
        "adherence": 0.08,
        "recognisability": 0.10,
        "aesthetics": 0.15,
        "technique": 0.08,
        "depth": 0.07,
    },
}
# The four again, with what the published judge sees to unasked, the request and repeats, as signals apart.
RUBRICS["distinct"] = {
    "gate": 0.05,
    "length": 0.05,
    "hpsv3": 0.10,
    "pairwise": 0.45,
    "obedience": 0.25,
    "originality": 0.05,
    "hands": 0.05,
}
DEFAULT = "distinct"
# These compare a painting with its group, and say nothing of one alone.
OF_THE_GROUP = ("originality", "variety", "hands")
GUARDS = ("obedience", *OF_THE_GROUP)  # these keep what a painter has, and are not meant to teach it


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def prefer(self, a: Sequence[bytes], b: Sequence[bytes], prompts: Sequence[str]) -> Iterable[Score]:
        """The chance that a[i] beats b[i]."""


@dataclass(frozen=True)
class Group:
    """One prompt's samples at one step: GRPO learns only from the differences inside a group."""

    prompt: str  # in training, a Request
    paintings: Sequence[Painting]
    tokens: Sequence[int]  # each reply's length
    pool: "Pool | None" = None  # where references come from
    # What signals have to say beside a score, by painting id. A run logs it.
    notes: defaultdict[str, dict[str, object]] = field(default_factory=lambda: defaultdict(dict))


@dataclass(frozen=True, eq=False)
class Signal:
    """A named function from a group to a score for each of its paintings.

    Unless `sees_failures` is set, the function gets only the `ok` paintings, and the others score 0.
    With `forgives`, they get the group's lowest score instead, so that they do not drown its differences.
    For a painting that it could not score it gives None, or the ServiceError that says why.
    `settings` go into a run's manifest: name the models and constants behind the score there.
    """

    name: str
    function: Callable[[Group], Iterable[Score | None]]
    settings: Mapping[str, object] = field(default_factory=dict)
    sees_failures: bool = False
    calls: Sequence["Chat"] = ()  # the model behind each call that one painting takes
    judge: Judge | None = None  # a pairwise judge, which is audited before training
    material: bytes = field(default=b"", repr=False)  # a taste model or a picture, of which a run has a copy
    forgives: bool = False
    earlier: "Signal | None" = field(default=None, repr=False)  # for runs that check no wishes

    def __call__(self, group: Group) -> list[float | None]:
        shown = [i for i, painting in enumerate(group.paintings) if painting.ok or self.sees_failures]
        paintings, tokens = [group.paintings[i] for i in shown], [group.tokens[i] for i in shown]
        try:
            given = list(self.function(replace(group, paintings=paintings, tokens=tokens))) if shown else []
        except ServiceError as error:
            given = [error] * len(shown)
        if len(given) != len(shown):
            raise RlpaintError(f"Signal {self.name} gave {given}, where {len(shown)} numbers were due.")
        scores: list[float | None] = [0.0] * len(group.paintings)
        for i, score in zip(shown, given, strict=True):
            if score is None or isinstance(score, ServiceError):
                scores[i] = None
                group.notes[group.paintings[i].id]["fault"] = f"{self.name}: {score or 'no score'}"
            elif math.isfinite(score):
                scores[i] = float(score)
            else:
                raise RlpaintError(f"Signal {self.name} gave {score}. Give None where there is no score.")
        if self.forgives:
            lowest = min((score for i in shown if (score := scores[i]) is not None), default=0.0)
            return [score if i in shown else lowest for i, score in enumerate(scores)]
        return scores


class Rubric:
    """Signals with weights. A signal of weight 0 is logged and teaches nothing."""

    def __init__(self, weights: Mapping[Signal, float]) -> None:
        names = [signal.name for signal in weights]
        if len(set(names)) < len(names):
            raise RlpaintError(f"Each signal of a rubric needs a name of its own, and these are {names}.")
        if taken := set(names) & set(COLUMNS.split()):
            raise RlpaintError(
                f"A run's log has its own column {taken.pop()!r}. Give the signal another name."
            )
        if not any(weights.values()) or not all(map(math.isfinite, weights.values())):
            raise RlpaintError("A rubric needs finite weights, and at least one that is not 0.")
        self.weights = dict(weights)

    def score(self, group: Group) -> list[Scores]:
        """Each painting's scores, by signal name."""
        columns = {signal.name: signal(group) for signal in self.weights}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def reward(self, scores: Mapping[str, float | None]) -> float | None:
        """The weighted sum, or None if a part is missing: TRL then gives the rollout no advantage."""
        parts = [(weight, scores[signal.name]) for signal, weight in self.weights.items() if weight]
        known = [weight * score for weight, score in parts if score is not None]
        return sum(known) if len(known) == len(parts) else None

    def of_one_painting(self) -> "Rubric":
        """Without the signals that compare a painting with its group."""
        return Rubric({signal: w for signal, w in self.weights.items() if signal.name not in OF_THE_GROUP})

    def reward_functions(
        self, renderer: "Renderer", pool: "Pool", seed: int = 0, group_size: int | None = None
    ) -> tuple[list[Callable[..., list[float | None]]], list[float]]:
        """TRL's `reward_funcs`, one named for each signal, and its `reward_weights`.

        Neighbours with one prompt are a group, of at most `group_size`. `seed` is as a run's.
        """
        from rlpaint.reward.functions import Referee

        referee = Referee(self, renderer, pool, seed, group_size)
        return [referee.function(signal.name) for signal in self.weights], list(self.weights.values())

    def describe(self) -> dict[str, dict[str, object]]:
        return {
            signal.name: {"weight": weight, **signal.settings}
            | ({"forgives": True} if signal.forgives else {})
            for signal, weight in self.weights.items()
        }


def mean_of(parts: Sequence[Score]) -> Score:
    """The mean, or the first fault: a mean of the rest would be on another scale than its group's."""
    total = 0.0
    for part in parts:
        if isinstance(part, ServiceError):
            return part
        total += part
    return total / len(parts)
