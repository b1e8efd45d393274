"""A rubric as the reward functions of a stock GRPOTrainer. docs/sharing.md has the whole script."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from accelerate import PartialState
from accelerate.utils import gather_object

from rlpaint.errors import RlpaintError
from rlpaint.models.grammar import unhinted
from rlpaint.models.policy import derive_seed
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.prompts import Request, checked
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Group, Rubric, Scores

Text = str | list[dict[str, Any]]  # plain, or a chat
Try = tuple[Request, Painting, int]  # with its length in tokens


@dataclass
class Referee:
    """TRL calls each signal's function in turn with one batch, and the first call scores it for them all."""

    rubric: Rubric
    renderer: Renderer
    pool: Pool
    seed: int
    group_size: int | None
    batch: object = None  # the latest
    uncollected: dict[str, list[float | None]] = field(default_factory=dict)  # its scores, by signal

    def function(self, name: str) -> Callable[..., list[float | None]]:
        def reward(*given: Any, **named: Any) -> list[float | None]:
            return self.scores(name, *given, **named)

        reward.__name__ = name  # under which TRL logs it
        return reward

    def scores(
        self,
        signal: str,
        /,
        prompts: list[Text],
        completions: list[Text],
        completion_ids: list[list[int]],
        trainer_state: Any = None,
        log_extra: Callable[[str, list[str]], None] = lambda column, values: None,
        request: list[str] | None = None,
        **_: object,
    ) -> list[float | None]:
        asked = request or [unhinted(_said(prompt, "user")) for prompt in prompts]
        replies = [_said(completion, "assistant") for completion in completions]
        step, lengths = getattr(trainer_state, "global_step", 0) + 1, list(map(len, completion_ids))
        if (batch := (step, asked, replies, lengths)) != self.batch or signal not in self.uncollected:
            checked(asked)
            requests = [self.pool.request(prompt) for prompt in asked]
            seeds = [derive_seed(self.seed, step, each) for each in requests]
            paintings = self.renderer.render_many(replies, seeds)
            rows, faults = zip(
                *self._share(list(zip(requests, paintings, lengths, strict=True))), strict=True
            )
            self.batch, self.uncollected = batch, {name: [row[name] for row in rows] for name in rows[0]}
            log_extra("status", [painting.status for painting in paintings])
            log_extra("fault", list(faults))
            for fault in filter(None, dict.fromkeys(faults)):
                print(f"A score is missing at step {step}. {fault}", file=sys.stderr)
        return self.uncollected.pop(signal)

    def _share(self, mine: list[Try]) -> list[tuple[Scores, str]]:
        """A group may lie across several processes. One of them scores it whole, and each gets its own."""
        state, parts = PartialState(), gather_object([mine])
        groups = list(self._groups([each for part in parts for each in part]))
        turns = range(state.process_index, len(groups), state.num_processes)
        scored = sorted(gather_object([(turn, list(self._score(groups[turn]))) for turn in turns]))
        first = sum(map(len, parts[: state.process_index]))
        return [row for _, rows in scored for row in rows][first : first + len(mine)]

    def _groups(self, tries: list[Try]) -> Iterator[list[Try]]:
        for _, neighbours in groupby(tries, key=lambda each: each[0]):
            alike = list(neighbours)
            size = self.group_size or len(alike)
            yield from (alike[start : start + size] for start in range(0, len(alike), size))

    def _score(self, tries: list[Try]) -> Iterator[tuple[Scores, str]]:
        requests, paintings, lengths = zip(*tries, strict=True)
        group = Group(requests[0], list(paintings), list(lengths), self.pool)
        for painting, scores in zip(paintings, self.rubric.score(group), strict=True):
            # TRL takes a single None for 0, and leaves a painting out only if all its scores are None.
            is_whole = self.rubric.reward(scores) is not None
            yield (
                scores if is_whole else dict.fromkeys(scores),
                str(group.notes[painting.id].get("fault", "")),
            )


def _said(text: Text, role: str) -> str:
    """Plain text, or the last that this role says in a chat."""
    if isinstance(text, str):
        return text
    if not (said := [message.get("content") or "" for message in text if message["role"] == role]):
        raise RlpaintError(f"A chat that was given for a reward has no message of the role {role!r}.")
    return said[-1] if isinstance(said[-1], str) else "".join(part.get("text") or "" for part in said[-1])
