"""Compose lessons from the library: a prompt, style lines, and a sketch that answers them.

python data/library/compose.py OUT.png [--subject S] [--count N] [--seed N]
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

from rlpaint.laptop.library.layouts import Slot, Span
from rlpaint.laptop.library.plans import Plan, Test, random_plan
from rlpaint.laptop.library.sketches import Call, Part, assemble
from rlpaint.laptop.library.styles import STYLE_LINES
from rlpaint.laptop.library.subjects import LANDSCAPES, SUBJECTS, Subject
from rlpaint.laptop.library.wording import COLOUR_WORDS, WORDS

from rlpaint.laptop.library import colours, layouts, wording
from rlpaint.pool.entry import Entry

__all__ = ["COLOUR_WORDS", "STYLE_LINES", "SUBJECTS", "WORDS", "Lesson", "lesson"]

Request = TypeVar("Request")

# Enough plans that some will meet two or three requests at once.
CANDIDATES = 150
BLEEDS = {"crisp": (0.05,), "": (0.15, 0.2, 0.25), "loose": (0.35, 0.4)}
STRENGTHS = {"pale": (0.5, 0.6), "": (0.8, 0.9), "vivid": (1,)}


@dataclass(frozen=True)
class Lesson:
    prompt: str  # what a person typed
    style: tuple[str, ...]  # lines for the system prompt
    code: str
    subject: str
    colour: str  # the main colour's word
    layout: str

    def entry(self, number: int) -> Entry:
        """As a warm start takes it. Its program is one that is not held out."""
        return Entry(
            f"{number:05d}",
            self.code,
            0,
            "program 0",
            self.subject,
            self.colour,
            "library",
            self.style,
            self.prompt,
        )


def lesson(seed: int, subject: str | None = None, own: Part | None = None) -> Lesson:
    """The lesson with this seed. Its subject is any of SUBJECTS, or the one named, with its `own` part."""
    if subject is not None and subject not in SUBJECTS and own is None:
        raise ValueError(f"there is no subject {subject!r}; choose from {', '.join(SUBJECTS)}")
    rng = Random(seed)
    subject = subject or rng.choice(list(SUBJECTS))
    coloured, guest, guest_colour = rng.random() < 0.7, "", ""
    if own:  # nothing is known of it, so it stands nearly upright, with no stem, branch or company
        kind = Subject((own.name,), layouts.FLOATING, tilt=15)
        colour = rng.choice(colours.COLOURS) if coloured else own.colour
    else:
        kind = SUBJECTS[subject]
        colour = rng.choice(colours.COLOURS if coloured and rng.random() < 0.5 else colours.NATURAL[subject])
        if rng.random() < 0.12:
            guest, guest_colour = choose_guest(subject, colour, rng)

    # Requests are chosen before the plan, so that rare settings are asked for as often as common ones.
    plans = [random_plan(subject, kind, colour, guest, guest_colour, rng) for _ in range(CANDIDATES)]
    if own:  # a plain sketch does not cover what is behind it, so it would be lost on dark paper
        plans = [plan for plan in plans if not plan.night]
    wishes = []
    for options, chance in ((wording.SETTINGS, 0.2), (wording.MANNERS, 0.11)):
        if rng.random() < chance:
            granted, plans = grant([(wish, wish.holds) for wish in options], plans, rng)
            wishes += granted
    style: list[str] = []
    for _ in range(rng.choices([0, 1, 2], [70, 18, 12])[0]):
        unused = [(line, holds) for line, holds in STYLE_LINES.items() if line not in style]
        # Lines that count flowers suit few subjects, so they get more chances.
        counting = [(line, holds) for line, holds in unused if "flower" in line]
        lines, plans = grant(unused + 2 * counting, plans, rng)
        style += lines

    plan = plans[0]
    prompt = wording.prompt(plan, coloured, wishes, rng)
    code = assemble(
        plan.title, choose_palette(plan, rng), choose_hand(plan, rng), choose_calls(plan, rng), own
    )
    return Lesson(prompt, tuple(style), code, subject, colour, plan.layout.name)


def grant(
    requests: Sequence[tuple[Request, Test]], plans: list[Plan], rng: Random
) -> tuple[list[Request], list[Plan]]:
    """One request that some of the plans meet, and those plans. If there is none, no request and all."""
    for request, holds in rng.sample(requests, len(requests)):
        if meeting := [plan for plan in plans if holds(plan)]:
            return [request], meeting
    return [], plans


def choose_guest(subject: str, colour: str, rng: Random) -> tuple[str, str]:
    """A second subject and its colour, which differs from the first's where nature allows."""
    company = SUBJECTS[subject].company
    [guest] = rng.choices(list(company), [len(options) for options in company.values()])
    words = colours.COLOURS if rng.random() < 0.15 else colours.NATURAL[guest]
    return guest, rng.choice([word for word in words if word != colour] or words)


def choose_palette(plan: Plan, rng: Random) -> dict[str, str]:
    return {
        "main": rng.choice(colours.PAINTS[plan.colour]),
        "second": choose_second(plan, rng),
        "paper": rng.choice(colours.NIGHT_PAPERS) if plan.night else colours.day_paper(plan.colour, rng),
        "wash": choose_wash(plan, rng),
        "leaf": rng.choice(colours.LEAVES),
        "ink": colours.NIGHT_INK if plan.night else rng.choice(colours.DAY_INKS),
    }


def choose_second(plan: Plan, rng: Random) -> str:
    if plan.guest:
        return rng.choice(colours.PAINTS[plan.guest_colour])
    if plan.backdrop in (layouts.SUN, layouts.SUNSET):
        return colours.MOON if plan.night else rng.choice(colours.SUNS)
    return rng.choice(colours.POTTERY)


def choose_wash(plan: Plan, rng: Random) -> str:
    if plan.night:
        return rng.choice(colours.NIGHT_WASHES)
    if plan.backdrop == layouts.SUNSET:
        return rng.choice(colours.SUNSET_WASHES)
    if plan.backdrop in (layouts.POND, layouts.LILIES):
        return colours.flattering_wash(plan.colour, colours.WATER_WASHES, rng)
    if plan.backdrop in (layouts.SKY, layouts.SUN) or plan.subject in LANDSCAPES:
        return rng.choice(colours.SKY_WASHES)
    return colours.flattering_wash(plan.colour, colours.DAY_WASHES, rng)


def choose_hand(plan: Plan, rng: Random) -> dict[str, float]:
    # Thinly painted, black is grey.
    strengths = STRENGTHS["vivid" if plan.colour in colours.DARK else plan.tone]
    return {
        "bleed": rng.choice(BLEEDS[plan.edges]),
        "strength": rng.choice(strengths),
        "ink": int(plan.inked),
    }


def choose_calls(plan: Plan, rng: Random) -> list[Call]:
    """A call for each slot. A role keeps one form throughout, so that there are few parts to remember."""
    subject = plan.kind
    roles: dict[str, tuple[str, Subject | None]] = {
        layouts.FORM: (rng.choice(subject.forms), subject),
        layouts.PLAIN: (subject.forms[0], subject),
        layouts.COMPANION: (subject.companion, subject),
        layouts.VASE: (rng.choice(layouts.VASES), None),
    }
    if plan.guest:
        guest = SUBJECTS[plan.guest]
        roles[layouts.GUEST] = (rng.choice(guest.forms), guest)
    calls = []
    for slot in plan.slots:
        part, owner = roles.get(slot.part, (slot.part, None))
        calls.append(fill(slot, part, owner, rng))
    return calls


def fill(slot: Slot, part: str, subject: Subject | None, rng: Random) -> Call:
    """A call with each of the slot's numbers drawn by itself. Scenery has no subject."""

    def pick(values: Sequence[int], span: Span) -> int:
        return rng.choice([value for value in values if span[0] <= value <= span[1]])

    x, y = pick(layouts.PLACES, slot.x), pick(layouts.PLACES, slot.y)
    angles = [angle for angle in layouts.ANGLES if subject is None or abs(angle) <= subject.tilt]
    angle = pick(angles, slot.angle)
    size = pick(layouts.SIZES, slot.size)
    if subject and subject.slight:
        size = min((larger for larger in layouts.SIZES if larger > size), default=size)
    return Call(part, x, y, angle, size, slot.colour, slot.root)


def main() -> int:
    import rlpaint

    parser = argparse.ArgumentParser(description="Paint some lessons as a contact sheet.")
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("--subject", choices=list(SUBJECTS), help="paint only this subject")
    parser.add_argument("--count", type=int, default=24, help="how many lessons")
    parser.add_argument("--seed", type=int, default=0, help="the first lesson's seed")
    args = parser.parse_args()
    if args.count < 1:
        parser.error("--count must be at least 1")

    seeds = range(args.seed, args.seed + args.count)
    lessons = [lesson(seed, args.subject) for seed in seeds]
    with rlpaint.Renderer(workers=1) as renderer:
        paintings = renderer.render_many([each.code for each in lessons], seeds)
    for seed, each, painting in zip(seeds, lessons, paintings, strict=True):
        fault = "" if painting.ok else f"{painting.status}: {painting.message}"
        print(seed, each.prompt, *each.style, each.code.splitlines()[0], fault)
    captions = [" ".join([each.prompt, *(f"[{line}]" for line in each.style)]) for each in lessons]
    rlpaint.sheet([painting.image for painting in paintings], captions, 6, 300).save(args.out)
    return 0 if all(painting.ok for painting in paintings) else 1


if __name__ == "__main__":
    raise SystemExit(main())
