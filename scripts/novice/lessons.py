"""The composer, which makes a lesson from a seed: a request, and a sketch that obeys it.

Whatever the request leaves open is drawn evenly from what makes sense, with no regard to how it looks.
"""

from dataclasses import dataclass
from random import Random

import layouts
from asking import STYLES, Request, compose, with_strange_name
from syntax import ABSENCES, HANDS, MIXED, SETTINGS, TEXTS

from rlpaint.library.linker import shipped_things
from rlpaint.workspace import SHIPPED

OPENING = (SHIPPED / "prompts" / "laptop.txt").read_text("utf-8").strip()
# What nobody asked for is never painted: snow, night, coloured paper, or grey in place of a thing's colours.
UNASKED = {
    "paper": ["white", "ivory", "cream"],
    "hour": ["day"],
    "colours": ["raw", "natural", "muted", "sunlit"],
    "ground": ["none", "shadow", "wash", "table", "grass"],
    "page": ["square"],
    "room": [None],
}
# The scenery that makes sense round a thing, by its `home` in chosen.csv. The first suits anything.
PLAIN = {"ground": ["none", "shadow", "wash"], "backdrop": ["bare", "plate", "sweep", "cloud"]}
SCENERY = {
    "": {"ground": ["table"], "backdrop": ["window"]},
    "leafy": {"ground": ["table"], "backdrop": ["leaves"]},
    "floral": {"ground": ["grass"], "backdrop": ["leaves", "garden"]},
    "woodland": {"ground": ["grass"], "backdrop": ["leaves", "trees"]},
    "rural": {"ground": ["grass"], "backdrop": ["hills", "trees", "sun"]},
    "arid": {"ground": ["sand"], "backdrop": ["hills", "sun"]},
    "polar": {"ground": ["snow"], "backdrop": ["sky"]},
    "coastal": {"ground": ["sand"], "backdrop": ["sea"]},
    "marine": {"ground": ["water"], "backdrop": ["sea", "sun"]},
    "riverside": {"ground": ["water"], "backdrop": ["hills", "trees", "sun"]},
    "submerged": {"ground": [], "backdrop": []},
    "aerial": {"ground": [], "backdrop": ["sky"]},
}
ALWAYS = {"marine": "water", "riverside": "water", "polar": "snow", "aerial": "none"}  # the ground, unasked


@dataclass(frozen=True)
class Step:
    """One choice. Each option is as right as the one that was `taken`, and is a list of texts."""

    options: list[list[str]]
    taken: list[str]


@dataclass(frozen=True)
class Lesson:
    system_prompt: str
    request: Request
    steps: list[Step]

    @property
    def reply(self):
        return "".join(text for step in self.steps for text in step.taken)


def lesson(seed, request=None, stage="novice"):
    """Each stage adds something: things that overlap, then scenery that suits, and then strange names."""
    dice, piled, advanced = Random(seed), stage != "spaced", stage in ("homed", "novice")
    is_given = request is not None
    if not is_given:
        is_of_a_few = stage == "piled" and dice.random() < 0.4
        request = _for_a_few(dice) if is_of_a_few else compose(dice, advanced)
    unasked = UNASKED | (_scenery(request.things[0].name) if advanced else {})
    if stage == "novice" and not is_given and dice.random() < 0.6:
        request = with_strange_name(request, dice)
    limits, lines = dict(request.limits), []
    for line in dice.sample(sorted(STYLES), dice.choice([0, 0, 0, 0, 0, 0, 1, 2, 3])):
        limits = STYLES[line] | limits
        lines.append(line)
    writer = _Writer(dice)
    counts, place = _write_plan(writer, request, limits)
    hand = writer.choose("hand", _hands_for(limits, request))
    chosen = {slot: writer.choose(slot, _options(slot, limits, hand, unasked)) for slot in SETTINGS}
    where = place if place not in (None, "centre") else layouts.OPPOSITE.get(chosen["room"], place)
    [scale] = limits.get("scale", [None])
    places = layouts.places(counts, request.relations, chosen["page"], where, scale, piled)
    for number, each in enumerate(places, 1):
        ending = TEXTS["last" if number == len(places) else "more"][number]
        _write_line(writer, request.things[each.kind], each, "leaves" in limits.get("without", ()), ending)
    return Lesson(" ".join([OPENING, *lines]), request, writer.steps)


def _for_a_few(dice):
    while True:
        request = compose(dice, advanced=False)
        if len(request.things) == 1 and request.things[0].counts[0] in layouts.PILES:
            return request


class _Writer:
    def __init__(self, dice):
        self.dice, self.steps = dice, []

    def choose(self, slot, values):
        value = self.dice.choice(values)
        self.steps.append(Step([[TEXTS[slot][each]] for each in values], [TEXTS[slot][value]]))
        return value

    def write(self, *options):
        self.steps.append(Step(list(options), self.dice.choice(options)))


def _write_plan(writer, request, limits):
    writer.choose("opening", [None])
    counts = []
    for thing, relation in zip(request.things, [None, *request.relations], strict=True):
        if relation:
            writer.choose("relation", [relation])
        counts.append(writer.choose("count", thing.counts))
        if thing.colour:
            writer.choose("tint", [thing.colour])
        writer.write([f" {thing.name}"])
    writer.choose("comma", [None])
    place = writer.choose("place", limits["place"]) if "place" in limits else None
    for absence in ABSENCES:
        if absence in limits.get("without", ()):
            writer.choose("without", [absence])
    return counts, place


def _hands_for(limits, request):
    if "hand" in limits:
        return limits["hand"]
    hands = [
        hand
        for hand, defining in HANDS["defining"].items()
        if all(set(defining[slot]) & set(limits[slot]) for slot in defining.keys() & limits.keys())
        and not (hand == "ink" and any(thing.colour for thing in request.things))
    ]
    return [*hands, MIXED]


def _scenery(name):
    home = shipped_things()[name]["home"]
    scenery = {slot: plain + SCENERY[home][slot] for slot, plain in PLAIN.items()}
    return scenery | ({"ground": [ALWAYS[home]]} if home in ALWAYS else {})


def _options(slot, limits, hand, unasked):
    """The request comes first, and then what defines the hand."""
    defining = HANDS["defining"].get(hand, {}).get(slot)
    if slot in limits:
        return [value for value in limits[slot] if value in (defining or ())] or limits[slot]
    return defining or unasked.get(slot) or list(TEXTS[slot])


def _write_line(writer, thing, place, leafless, ending):
    writer.write([f" {thing.name}"])
    for slot in ("x", "y", "size"):
        writer.choose(slot, getattr(place, slot))
    if place.pose:
        writer.choose("pose", [place.pose])
    rest = [TEXTS["colour"][thing.colour]] if thing.colour else []
    rest += [TEXTS["leafless"][None], ending] if leafless else [ending]
    writer.write(rest, [TEXTS["flip"][None], *rest])
