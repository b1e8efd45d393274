"""Lessons in a new subject: the starter sketches' compositions, with its parts in place of theirs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from PIL import ImageColor

from rlpaint.laptop.parts import name_of
from rlpaint.pool.entry import Entry

STAND_ALONE = ("pear", "lemon", "butterfly")  # subjects with no stem, branch or water to go with them
MAIN = re.compile(r'main: "(#\w+)"')
FUNCTION = re.compile(r"^(function \w+)\(.*?^}\n\n", re.MULTILINE | re.DOTALL)
PHRASINGS = (
    "Draw {thing} in watercolour",
    "Draw {thing} in watercolour",
    "{thing}",
    "Paint {thing}, please",
    "A watercolour of {thing}.",
    "could you paint {thing} for me?",
)
COUNTS = {"a pair": "two", "a trio": "three", "a crowd": "several"}  # by the layout in a sketch's title


class Composer:
    """`library` is the starter paintings that have the painter's own shape of sketch."""

    def __init__(self, library: Sequence[Entry]) -> None:
        self.scenes = [entry for entry in library if entry.subject in STAND_ALONE and _is_one_thing(entry)]
        self.paints: dict[str, list[str]] = defaultdict(list)  # by colour word
        for entry in library:
            self.paints[str(entry.colour)] += MAIN.findall(str(entry.code))

    def word_for(self, colour: str) -> str:
        distances = {
            word: np.linalg.norm(_dye(paints[0]) - _dye(colour)) for word, paints in self.paints.items()
        }
        return min(distances, key=distances.__getitem__)

    def lesson(self, subject: str, part: str, own_colour: str, dice: Random) -> Entry:
        """A prompt that names no colour is answered in `own_colour`."""
        scene, is_coloured = dice.choice(self.scenes), dice.random() < 0.8
        colour = dice.choice(sorted(self.paints)) if is_coloured else own_colour
        title, code = str(scene.code).split("\n", 1)
        layout = title.partition(": ")[2]
        code = MAIN.sub(f'main: "{dice.choice(self.paints[colour])}"', code)
        call = rf"(?m)^  {scene.subject}\w*\((.*)angle: -?\d+"
        code = re.sub(call, lambda old: f"  {name_of(subject)}({old[1]}angle: {_lean(dice)}", code)
        code = code.replace(_parts_in(scene)[0], part)

        thing = f"{colour} {subject}" if is_coloured else subject
        if count := COUNTS.get(layout.partition(",")[0]):
            thing = f"{count} {thing}{'es' if thing.endswith(('s', 'x', 'ch', 'sh')) else 's'}"
        else:
            thing = f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
        return replace(
            scene,
            code=f"// {colour.title()} {subject}: {layout}\n{code}",
            subject=subject,
            colour=colour,
            prompt=dice.choice(PHRASINGS).format(thing=thing),
        )


def as_known(entry: Entry, pieces: Sequence[str]) -> Entry:
    """A starter sketch never changes, so some hold an older version of a part than the painter's own."""
    known = {piece.partition("(")[0]: piece for piece in pieces}
    code = FUNCTION.sub(lambda old: known.get(old[1], old[0]), str(entry.code))
    return replace(entry, code=code)


def _dye(colour: str) -> np.ndarray:
    """A colour, and the same with its water taken out. The hue then counts for more than the paleness."""
    rgb = np.array(ImageColor.getrgb(colour)) / 255
    return np.r_[rgb, 2 * (rgb - rgb.min()) / max(np.ptp(rgb), 0.2)]


def _lean(dice: Random) -> int:
    """Most things stand nearly upright."""
    return dice.choice([-15, 0, 0, 15])


def _parts_in(entry: Entry) -> list[str]:
    """The functions that paint the entry's subject."""
    functions = FUNCTION.finditer(str(entry.code))
    return [found[0] for found in functions if found[1].startswith(f"function {entry.subject}")]


def _is_one_thing(entry: Entry) -> bool:
    title = str(entry.code).partition("\n")[0]
    return " and " not in title and len(_parts_in(entry)) == 1
