"""What the policy is asked to paint."""

import re
from collections.abc import Iterable

FLOWERS = ("hibiscus", "tulip", "daisy", "poppy")
COLOURS = ("peach", "red", "pink", "orange", "yellow", "purple", "blue", "burgundy")


def prompt_for(colour: str | None, flower: str) -> str:
    subject = f"{colour} {flower}" if colour else flower
    return f"Draw {'an' if subject[0] in 'aeiou' else 'a'} {subject} in watercolour"


# GRPO never sees these pairs, though it sees each colour and each flower in others.
HELD_OUT_PROMPTS = tuple(
    prompt_for(colour, flower)
    for colour, flower in [
        ("orange", "hibiscus"),
        ("purple", "hibiscus"),
        ("peach", "tulip"),
        ("blue", "tulip"),
        ("pink", "daisy"),
        ("red", "daisy"),
        ("yellow", "poppy"),
        ("burgundy", "poppy"),
    ]
)
# Hibiscus is the main subject: each of its prompts comes three times, which makes half of the list.
TRAINING_PROMPTS = tuple(
    prompt
    for flower in ("hibiscus", "hibiscus", *FLOWERS)
    for colour in COLOURS
    if (prompt := prompt_for(colour, flower)) not in HELD_OUT_PROMPTS
)


def first_named(text: str, names: Iterable[str]) -> str | None:
    """The first of `names` that the text holds as a word, in the singular or the plural."""
    found = [
        (match.start(), name)
        for name in names
        if (match := re.search(rf"\b({re.escape(name)}(e?s)?|{re.escape(name[:-1])}ies)\b", text, re.I))
    ]
    return min(found)[1] if found else None


# What a prompt search asks of its reflection model.
# gepa's own template asks for every fact that might help, and prompts then only grow.
REFLECTION = (
    "Write a better system prompt for the painter. Shorter is better: change one or two things, and add no "
    "documentation or examples. Reply with the new system prompt and nothing else."
)
# The laptop policy understands its warm start's style lines and little else, so reflection is told them.
LAPTOP_REFLECTION = (
    "The painter understands these sentences: Add leaves. No leaves. Add fine lines. Keep the petals plain. "
    "Lay a pale wash behind. Leave the paper bare. Paint one flower. Paint several flowers. "
    "Let the edges bleed. Keep the edges crisp.\n\n"
    "Which two of them would make the most beautiful flower? Reply with just those two sentences."
)
