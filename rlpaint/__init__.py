"""Teach a language model to paint watercolours in p5.brush code, in your own taste."""

from importlib import import_module
from typing import Any

# A name is imported when it is first used, so that `import rlpaint` loads neither torch nor a browser.
_PUBLIC = {
    "diagnostics.comparison": ["compare"],
    "diagnostics.report": ["diagnose"],
    "errors": ["RlpaintError", "ServiceError"],
    "laptop.learn": ["learn"],
    "library.linker": ["written"],
    "search.build_pool": ["batch", "revise", "thin_prompts"],
    "training.evaluate": ["evaluate"],
    "search.evolve": ["evolve", "search_cost"],
    "search.measure": ["measure"],
    "flows.pack": ["pack"],
    "flows.paint": ["paint"],
    "flows.train": ["train"],
    "flows.plan": ["resume"],
    "flows.rounds": ["requeue", "rounds"],
    "training.warm_start": ["warm_start"],
    "models.chat": ["Chat"],
    "models.editing": ["edit"],
    "models.policy": ["Policy"],
    "painting": ["Painting"],
    "pool.ratings_csv": ["export_ratings", "import_ratings"],
    "pool.references": ["Pool"],
    "pool.store": ["Store"],
    "pool.taste": ["Taste"],
    "profiles": ["FULL", "GPU", "LAPTOP"],
    "prompts": ["FLOWER_PROMPTS", "HELD_OUT_FLOWERS", "HELD_OUT_PROMPTS", "TRAINING_PROMPTS", "Request"],
    "render": ["Renderer"],
    "render.export": ["export"],
    "reward.audit": ["audit"],
    "reward.marks": ["absolute", "anchored", "likeness"],
    "reward.pairwise": ["VisionJudge", "pairwise"],
    "reward.rubric": ["RUBRICS", "Group", "Rubric", "Signal"],
    "reward.signals": [
        "compiles",
        "gate",
        "hands",
        "hpsv3",
        "length",
        "length_ramp",
        "obedience",
        "originality",
        "resemblance",
        "siglip",
        "taste",
        "uses_brush",
        "variety",
    ],
    "runs.painters": ["name_of", "use"],
    "runs.run": ["Run"],
    "runs.search": ["Search"],
    "views.audits": ["audit_plot"],
    "views.comparison": ["gallery_by_step", "training_curves", "yardstick_curves"],
    "views.diagnosis": ["plots"],
    "views.editor": ["Editor"],
    "sheets": ["sheet"],
    "views.lineage": ["lineage"],
    "views.rater": ["Rater"],
    "views.training": ["Progress", "group_sheet", "reward_curve"],
    "views.what_if": ["WhatIf"],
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
