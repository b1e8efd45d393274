"""Write the part of a sketch that a person or a painter writes: its palette, its hand and `setup`."""

import json
from collections.abc import Mapping, Sequence
from random import Random

from best import THINGS, best

from rlpaint.library.linker import HANDS

Settings = Mapping[str, str | float]
Line = tuple[str, Settings]  # a thing's name, and where and how it goes

CHOICES: dict[str, list[str] | list[float]] = HANDS["choices"]  # the plainest of each comes first
PRESETS: dict[str, Settings] = HANDS["presets"]
PAGES: dict[str, list[int]] = HANDS["pages"]
PALETTE = {"paper": "#faf7ef", "wash": "#7fb0d0", "shade": "#66608c"}


def chosen() -> list[dict[str, str]]:
    """Each open thing's name, icon, kind, and what it rests on."""
    return [row for row in THINGS.values() if row["icon"]]


def own() -> list[str]:
    """The names of our own things, which need no building."""
    return [name for name, row in THINGS.items() if not row["icon"]]


def written(
    lines: Sequence[Line], hand: Settings, page: str = "square", palette: Settings = PALETTE, seed: int = 0
) -> str:
    """A sketch that is ready to be linked. The seed is the backdrop's."""
    wide, tall = PAGES[page]
    steps = [f"page({wide}, {tall}, {{ seed: {seed} }});", *(f"{name}({_object(at)});" for name, at in lines)]
    body = "".join(f"  {step}\n" for step in steps)
    head = f"const palette = {_object(palette)};\nconst hand = {_object(hand)};"
    return f"{head}\n\nfunction setup() {{\n{body}}}\n"


def at_best(names: Sequence[str], hand: str, page: str = "square", seed: int = 0) -> str:
    """A sketch in a named hand at its best settings. The seed draws among those that are equally good."""
    dice = Random(seed)
    liked = {choice: dice.choice(values) for choice, values in best(hand, names[0]).items()}
    paints = {"paper": "papers", "wash": "washes", "shade": "shades"}
    palette = {role: HANDS[known][liked.pop(role)] for role, known in paints.items()}
    return written(arranged(names, page, seed), liked, page, palette, seed)


def arranged(names: Sequence[str], page: str = "square", seed: int = 0) -> list[Line]:
    """Lines that spread some things along a page's longer side, each a little in front of the last."""
    wide, tall = PAGES[page]
    long, short = max(wide, tall), min(wide, tall)
    step = 0.88 * long / len(names)
    size = round(min(0.66 * short, 1.1 * step))
    lines: list[Line] = []
    for index, name in enumerate(names):
        along = step * (index - (len(names) - 1) / 2)
        aside = 0.2 * (0.66 * short - size) * (-1) ** (index + 1)
        x, y = (along, aside) if wide >= tall else (aside, along)
        lines.append(
            (name, {"x": round(x), "y": round(y + 0.04 * short), "size": size, "seed": seed + index})
        )
    return lines


def _object(settings: Settings) -> str:
    return "{ " + ", ".join(f"{key}: {json.dumps(value)}" for key, value in settings.items()) + " }"
