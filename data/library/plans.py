"""A plan is every choice that a sketch's title states. The rest of the sketch follows from it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from rlpaint.laptop.library.layouts import Layout, Slot
from rlpaint.laptop.library.subjects import IN_THE_AIR, LANDSCAPES, Subject

from rlpaint.laptop.library import colours, layouts

FEWEST_CALLS, MOST_CALLS = 2, 8


@dataclass(frozen=True)
class Plan:
    subject: str
    kind: Subject  # its forms, and what suits them
    colour: str
    guest: str  # the second subject, if any
    guest_colour: str
    layout: Layout
    backdrop: str
    night: bool
    tone: str  # "pale", "vivid" or neither
    edges: str  # "loose", "crisp" or neither
    inked: bool

    @property
    def slots(self) -> tuple[Slot, ...]:
        backdrops = layouts.ALOFT if self.subject in IN_THE_AIR else layouts.BACKDROPS
        return backdrops[self.backdrop] + self.layout.slots

    @property
    def title(self) -> str:
        """Such as "Yellow lemon: a pair, on a wash, loose". A small model copies these from its prompt."""
        things = f"{self.colour.capitalize()} {self.subject}"
        if self.guest:
            things += f" and {self.guest_colour} {self.guest}"
        manner = ["night" if self.night else "", self.tone, self.edges, "ink" if self.inked else ""]
        choices = [self.layout.name, self.backdrop, *filter(None, manner)]
        return f"{things}: {', '.join(choices)}"


Test = Callable[[Plan], bool]


def random_plan(subject: str, kind: Subject, colour: str, guest: str, guest_colour: str, rng: Random) -> Plan:
    """A sound plan for these things, with all else left to chance."""
    options = kind.company[guest] if guest else kind.layouts
    while True:
        [layout] = rng.choices(options, [option.weight for option in options])
        plan = Plan(
            subject,
            kind,
            colour,
            guest,
            guest_colour,
            layout,
            backdrop=rng.choice(layout.backdrops or kind.backdrops),
            night=rng.random() < 0.04,
            tone=rng.choices(["", "pale", "vivid"], [14, 1, 5])[0],
            edges=rng.choices(["", "loose", "crisp"], [13, 4, 3])[0],
            inked=rng.random() < 0.22,
        )
        if is_sound(plan):
            return plan


def is_sound(plan: Plan) -> bool:
    """Whether the plan is short enough to learn, and its colours would show."""
    used = {plan.colour, plan.guest_colour}
    most_parts = 5 if plan.subject in LANDSCAPES else 4
    unwashed = plan.backdrop in (layouts.BARE, layouts.SPATTERED)
    sunny = plan.backdrop in (layouts.SUN, layouts.SUNSET)
    faults = [
        not FEWEST_CALLS <= len(plan.slots) <= MOST_CALLS,
        len({slot.part for slot in plan.slots}) > most_parts,
        plan.night and bool(used & set(colours.DARK)),
        plan.night and plan.backdrop == layouts.SUNSET,
        plan.tone == "pale" and plan.colour in (*colours.DARK, "red", "white"),
        "white" in used and unwashed and not plan.night,
        # The sun and a second subject would have to share one colour.
        sunny and bool(plan.guest),
    ]
    return not any(faults)
