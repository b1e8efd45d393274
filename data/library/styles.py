"""Lines for the system prompt, each with the test of the plans that it is true of."""

import layouts
from plans import Plan, Test
from subjects import FLOWERS


def _crowded(plan: Plan) -> bool:
    return plan.layout.name == "a crowd" or (plan.layout.count >= 3 and plan.backdrop != layouts.BARE)


def _sparse(plan: Plan) -> bool:
    quiet = plan.backdrop in (layouts.BARE, layouts.SPATTERED, layouts.ON_WASH, layouts.SKY, layouts.POND)
    return quiet and plan.layout.name in ("to the left", "to the right", "far off")


def _flowers(plan: Plan) -> int:
    """How many flowers are in the picture, or 0 where that is hard to say."""
    countable = plan.subject in FLOWERS and plan.subject != "cherry blossom" and not plan.guest
    return plan.layout.count if countable else 0


STYLE_LINES: dict[str, Test] = {
    "Lay a pale wash behind.": lambda plan: plan.backdrop == layouts.ON_WASH and not plan.night,
    "Leave the paper bare.": lambda plan: (
        plan.backdrop in (layouts.BARE, layouts.SPATTERED) and not plan.night
    ),
    "Let the edges bleed.": lambda plan: plan.edges == "loose",
    "Keep the edges crisp.": lambda plan: plan.edges == "crisp",
    "Add fine lines.": lambda plan: plan.inked,
    "Keep the petals plain.": lambda plan: plan.subject in FLOWERS and not plan.inked,
    "Paint one flower.": lambda plan: _flowers(plan) == 1,
    "Paint several flowers.": lambda plan: _flowers(plan) >= 3,
    "Add leaves.": lambda plan: plan.backdrop == layouts.FOLIAGE,
    "No leaves.": lambda plan: plan.backdrop != layouts.FOLIAGE and plan.subject != "fern",
    "Keep the colours pale.": lambda plan: plan.tone == "pale",
    "Make the colours vivid.": lambda plan: plan.tone == "vivid",
    "Paint it at night.": lambda plan: plan.night,
    "Come close.": lambda plan: plan.layout.name == "close up",
    "Keep it sparse.": _sparse,
    "Fill the page.": _crowded,
}
