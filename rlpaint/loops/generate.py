"""From prompts to paintings."""

from collections.abc import Sequence

from rlpaint.errors import RlpaintError
from rlpaint.models.policy import Policy
from rlpaint.painting import Painting
from rlpaint.render import Renderer


def paint(prompts: str | Sequence[str], policy: Policy, renderer: Renderer, seed: int = 0) -> list[Painting]:
    """One painting for each prompt. The model's reply goes to the renderer as it was written."""
    prompts = [prompts] if isinstance(prompts, str) else prompts
    if not all(prompt.strip() for prompt in prompts):
        raise RlpaintError('A prompt is empty. Try "Draw a peach hibiscus in watercolour".')
    renderer.describe()  # a missing browser should not cost the model's time first
    return renderer.render_many(policy.write(prompts, seed), seed)
