"""From prompts to paintings, with a word on whatever will not be as it was asked."""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from rlpaint.errors import RlpaintError, ServiceError
from rlpaint.flows.sets import write_like
from rlpaint.laptop.learn import carry_over
from rlpaint.models.painter import Painter, notice
from rlpaint.models.policy import Policy
from rlpaint.painting import Painting
from rlpaint.pool.references import Pool
from rlpaint.pool.store import Store
from rlpaint.profiles import LAPTOP, Profile
from rlpaint.prompts import checked
from rlpaint.render import Renderer
from rlpaint.reward.rubric import Rubric
from rlpaint.training.rollouts import Rollout, paint_replies, score


def paint(
    prompts: str | Sequence[str],
    policy: Painter,
    renderer: Renderer,
    seed: int = 0,
    *,
    as_set: bool = False,
    best_of: int = 1,
    profile: Profile = LAPTOP,
) -> list[Painting]:
    """One painting for each prompt. If the painter has nothing near one of them, nothing is painted.

    With `as_set`, all have the first one's palette and hand. With `best_of`, each is the favourite of that
    many tries, by the `profile`'s default rubric and your ratings.
    """
    requests = checked([prompts] if isinstance(prompts, str) else prompts)
    if not isinstance(best_of, int) or best_of < 1:
        raise RlpaintError(f"best_of must be a whole number of 1 or more, not {best_of!r}.")
    carry_over(renderer)
    for prompt in dict.fromkeys(requests):
        if said := notice(policy, prompt):
            print(said, file=sys.stderr)
    renderer.describe()  # a missing browser should not cost the model's time first
    if best_of == 1 and not as_set:
        seeds = range(seed, seed + len(requests))  # or every try would have the same marks and scenery
        rollouts = paint_replies(requests, policy.write(requests, seed), renderer, seeds)
        return [rollout.painting for rollout in rollouts]
    pool = Store().freeze() if best_of > 1 else None
    rubric = None if pool is None else profile.rubric(pool).of_one_painting()
    paintings: list[Painting] = []
    for own_seed, request in enumerate(requests, seed):
        first = next((painting for painting in paintings if painting.ok), None)
        write = partial(write_like, first, policy) if as_set and first else policy.write
        tries = [request] * best_of
        rollouts = paint_replies(tries, write(tries, own_seed), renderer, own_seed)
        with policy.subjects() if isinstance(policy, Policy) else nullcontext():  # for the rubric to know
            paintings.append(_favourite(rollouts, rubric, pool) if rubric else rollouts[0].painting)
    return paintings


def _favourite(tries: list[Rollout], rubric: Rubric, pool: Pool | None) -> Painting:
    ranks = []
    for rollout in score(tries, rubric, pool):
        if (reward := rubric.reward(rollout.scores)) is None:
            raise ServiceError(f"A try could not be scored, so none was chosen. {rollout.notes['fault']}")
        ranks.append((rollout.painting.ok, reward))
    return tries[ranks.index(max(ranks))].painting
