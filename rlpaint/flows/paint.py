"""From prompts to paintings, with a word on whatever will not be as it was asked."""

import sys
from collections.abc import Sequence

from rlpaint.laptop.learn import carry_over
from rlpaint.models.painter import Painter, notice
from rlpaint.painting import Painting
from rlpaint.render import Renderer
from rlpaint.training.rollouts import roll_out


def paint(prompts: str | Sequence[str], policy: Painter, renderer: Renderer, seed: int = 0) -> list[Painting]:
    """One painting for each prompt. If the painter has nothing near one of them, nothing is painted."""
    prompts = [prompts] if isinstance(prompts, str) else prompts
    carry_over(renderer)
    for prompt in dict.fromkeys(prompts):
        if said := notice(policy, prompt):
            print(said, file=sys.stderr)
    return [rollout.painting for rollout in roll_out(prompts, policy, renderer, seed, seed)]
