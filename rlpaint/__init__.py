"""Teach a language model to paint watercolours in p5.brush code, in your own taste."""

from importlib import import_module
from typing import Any

# A name is imported when it is first used, so that `import rlpaint` loads neither torch nor a browser.
_PUBLIC = {
    "errors": ["RlpaintError", "ServiceError"],
    "loops.generate": ["paint"],
    "loops.grpo": ["train"],
    "loops.warm_start": ["warm_start"],
    "models.policy": ["Policy"],
    "painting": ["Painting"],
    "pool.ratings_csv": ["export_ratings", "import_ratings"],
    "pool.references": ["Pool"],
    "pool.store": ["Store"],
    "pool.taste": ["Taste"],
    "profiles": ["LAPTOP"],
    "prompts": ["HELD_OUT_PROMPTS", "TRAINING_PROMPTS"],
    "render": ["Renderer"],
    "reward.rubric": ["Group", "Rubric", "Signal"],
    "reward.signals": ["gate", "length", "pairwise", "siglip"],
    "runs": ["Run"],
    "views.gallery": ["sheet"],
    "views.rater": ["Rater"],
    "views.training": ["Progress", "group_sheet", "reward_curve"],
    "workspace": ["home"],
}
_MODULE = {name: module for module, names in _PUBLIC.items() for name in names}
__all__ = sorted(_MODULE)


def __getattr__(name: str) -> Any:
    if name not in _MODULE:
        raise AttributeError(f"module 'rlpaint' has no attribute {name!r}")
    return getattr(import_module(f"rlpaint.{_MODULE[name]}"), name)


def __dir__() -> list[str]:
    return __all__
