"""What the policy is asked to paint."""

import re
from collections.abc import Iterable

FLOWERS = ("hibiscus", "tulip", "daisy", "poppy")
COLOURS = ("peach", "red", "pink", "orange", "yellow", "purple", "blue", "burgundy")


def prompt_for(colour: str, flower: str) -> str:
    return f"Draw {'an' if colour[:1] in 'aeiou' else 'a'} {colour} {flower} in watercolour"


def first_named(text: str, names: Iterable[str]) -> str | None:
    """The first of `names` that the text holds as a word, in the singular or the plural."""
    found = [
        (match.start(), name)
        for name in names
        if (match := re.search(rf"\b({re.escape(name)}(e?s)?|{re.escape(name[:-1])}ies)\b", text, re.I))
    ]
    return min(found)[1] if found else None
