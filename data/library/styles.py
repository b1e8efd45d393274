"""Lines for the system prompt, each with the test of the plans that it is true of."""

import re

from rlpaint.laptop.library.plans import Plan, Test
from rlpaint.laptop.library.subjects import FLOWERS

from rlpaint import prompts
from rlpaint.laptop.library import layouts

# A name for each of the sentences, in their order.
_SENTENCES = re.split(r"(?<=\.) ", prompts.STYLE_LINES)
LEAVES, NO_LEAVES, LINES, PLAIN, WASH, BARE, ONE, SEVERAL = _SENTENCES[:8]
BLEED, CRISP, PALE, VIVID, NIGHT, CLOSE, SPARSE, FULL = _SENTENCES[8:]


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
    WASH: lambda plan: plan.backdrop == layouts.ON_WASH and not plan.night,
    BARE: lambda plan: plan.backdrop in (layouts.BARE, layouts.SPATTERED) and not plan.night,
    BLEED: lambda plan: plan.edges == "loose",
    CRISP: lambda plan: plan.edges == "crisp",
    LINES: lambda plan: plan.inked,
    PLAIN: lambda plan: plan.subject in FLOWERS and not plan.inked,
    ONE: lambda plan: _flowers(plan) == 1,
    SEVERAL: lambda plan: _flowers(plan) >= 3,
    LEAVES: lambda plan: plan.backdrop == layouts.FOLIAGE,
    NO_LEAVES: lambda plan: plan.backdrop != layouts.FOLIAGE and plan.subject != "fern",
    PALE: lambda plan: plan.tone == "pale",
    VIVID: lambda plan: plan.tone == "vivid",
    NIGHT: lambda plan: plan.night,
    CLOSE: lambda plan: plan.layout.name == "close up",
    SPARSE: _sparse,
    FULL: _crowded,
}
