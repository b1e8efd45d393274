"""What is checked before a run's first step, while a mistake still costs nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import torch

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.pool.references import Pool
from rlpaint.pool.taste import Taste
from rlpaint.pool.validity import taste_known
from rlpaint.reward.audit import as_painting, audit, uncached
from rlpaint.reward.duels import Unauditable
from rlpaint.reward.rubric import Group, Rubric

MOST_NOTICES = 5


def check_reward(
    rubric: Rubric, pool: Pool, prompts: Sequence[str], rollouts: int, audited: bool
) -> Iterator[str]:
    """Every service answers, and every pairwise judge passes its audit. Yields what there is to say."""
    if pool.impasse and any(signal.judge for signal in rubric.weights):
        raise RlpaintError(pool.impasse)
    asking = [signal for signal, weight in rubric.weights.items() if weight and signal.calls]
    group = Group(prompts[0], [as_painting(pool.image(e.id)) for e in pool.entries[:2]], [0, 0], pool)
    with uncached(*asking):
        for signal in asking:
            if set(signal(group)) == {None}:
                raise ServiceError(f"Nothing was trained. {group.notes[group.paintings[0].id]['fault']}")
    for signal, weight in rubric.weights.items():
        if isinstance(tiers := signal.settings.get("tiers"), Sequence) and signal.judge:
            yield from _lacking_subjects(pool, prompts, tiers)
        if isinstance(signal.judge, Taste) and pool.yours:
            yield taste_known(pool, signal.judge.embedder)
        if audited and weight and signal.judge:
            try:
                found = audit(signal, pool, rollouts=rollouts)
            except Unauditable as error:
                yield f"{signal.judge.name} was NOT audited. {error}"
                continue
            if not found.usable:
                raise RlpaintError(f"{found.verdict} To train on it all the same, turn the audit off.")
            yield found.verdict
    calls = Counter(chat.model for signal in rubric.weights for chat in signal.calls)
    for model, count in calls.items():
        yield f"At most {count * rollouts:,} calls to {model}."


def _lacking_subjects(pool: Pool, prompts: Sequence[str], tiers: Sequence[str]) -> list[str]:
    notices = list(filter(None, dict.fromkeys(pool.notice(prompt, tiers) for prompt in prompts)))
    if len(notices) <= MOST_NOTICES:
        return notices
    return [f"{len(notices)} subjects have too few rated paintings, and are judged against other subjects."]


def check_model(model: torch.nn.Module) -> None:
    """LoRA reaches every layer."""
    trained = [name for name, weight in model.named_parameters() if weight.requires_grad]
    # A layer has two halves, and a usual list of targets reaches the MLP of each but the attention of few.
    halves = {
        match[0]
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear)
        and (match := re.match(r"(?!.*vis(ual|ion)).*\.layers\.\d+\.\w+\.", name))
    }
    if missed := sorted(half for half in halves if not any(name.startswith(half) for name in trained)):
        example = missed[0].rstrip(".")
        raise RlpaintError(f"LoRA misses {len(missed)} of {len(halves)} blocks, such as {example}.")
