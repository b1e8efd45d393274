"""What the policy is asked to paint."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from rlpaint.errors import RlpaintError
from rlpaint.library.grammar import terms_of
from rlpaint.library.words import spoken
from rlpaint.workspace import SHIPPED, home, read_text

LONGEST = 2000  # characters in a prompt
FLOWERS = ("hibiscus", "tulip", "daisy", "poppy")
COLOURS = ("peach", "red", "pink", "orange", "yellow", "purple", "blue", "burgundy")
# Violet and rose are left out, since they are subjects too.
COLOUR_WORDS: tuple[str, ...] = (*COLOURS, "green", "teal", "turquoise", "brown", "grey", "gray", "black")
COLOUR_WORDS += ("white", "coral", "gold", "navy", "lavender", "magenta")


class Request(str):
    """A prompt as it was typed, with its `subject` and `colour`, which are None where they are not known.

    Those that are not given are read from the prompt, once; give "" for none. `subjects` and `colours` are
    further words to look for. A Request is a str, so it goes wherever a prompt does.
    """

    subject: str | None
    colour: str | None

    def __new__(
        cls,
        prompt: str,
        subject: str | None = None,
        colour: str | None = None,
        subjects: Iterable[str] = (),
        colours: Iterable[str] = (),
    ) -> Self:
        request = super().__new__(cls, prompt)
        named_subject = named_colour = None
        if isinstance(prompt, Request):
            named_subject, named_colour = prompt.subject, prompt.colour
        elif subject is None or colour is None:
            named_subject, named_colour = _named(prompt, {*FLOWERS, *subjects}, {*COLOUR_WORDS, *colours})
        request.subject = named_subject if subject is None else subject.strip().lower() or None
        request.colour = named_colour if colour is None else colour.strip().lower() or None
        return request


def checked(prompts: Iterable[str]) -> list[Request]:
    """The prompts as Requests, if each is one that a painter can be asked."""
    if isinstance(prompts, str) or not (prompts := list(prompts)):
        raise RlpaintError("Give a list of at least one prompt.")
    for prompt in prompts:
        if not isinstance(prompt, str) or re.search("[\ud800-\udfff]", prompt):  # bytes that were not UTF-8
            raise RlpaintError(f"A prompt must be text, and {prompt!r:.60} is not.")
        if len(prompt) > LONGEST:
            raise RlpaintError(f"A prompt has {len(prompt):,} characters, and the limit is {LONGEST:,}.")
        if not prompt.strip():
            raise RlpaintError('A prompt is empty. Try "Draw a peach hibiscus in watercolour".')
    return [Request(prompt) for prompt in prompts]


def first_named(text: str, names: Iterable[str]) -> str | None:
    """The first of `names` that the text holds as a word, in the singular or the plural."""
    found = [
        (match.start(), name)
        for name in names
        if (match := re.search(rf"\b({re.escape(name)}(e?s)?|{re.escape(name[:-1])}ies)\b", text, re.I))
    ]
    return min(found)[1] if found else None


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}|\ba\b", text.lower())


def _named(prompt: str, subjects: set[str], colours: set[str]) -> tuple[str | None, str | None]:
    """The main thing that the prompt asks for, by a known subject's name if it can be, and its colour."""
    terms = [term for term in terms_of(prompt[:LONGEST]) if "OF_MAIN" in term.roles]
    phrase = " ".join(prompt[term.start : term.end] for term in terms) or prompt
    subject = first_named(phrase, subjects - colours)
    for start, end, roles in (term for term in terms if "MAIN" in term.roles and not subject):
        if {"THING", "KIND"} <= roles.keys() and not {"NEAR", "GENERAL"} & roles.keys():  # a kitten is a cat
            name = spoken(roles["NAME"])
            subject = "cherry blossom" if name == "blossom" else name  # as the starter pool calls it
        else:
            subject = re.sub(
                r"(?<=[cs]h)es$|(?<![isu])s$", "", re.sub("ies$", "y", prompt[start:end].lower())
            )
    return subject, first_named(phrase, colours)


def prompt_for(colour: str | None, subject: str) -> Request:
    thing = f"{colour} {subject}" if colour else subject
    return Request(
        f"Draw {'an' if thing[0] in 'aeiou' else 'a'} {thing} in watercolour", subject, colour or ""
    )


def adopted_prompt(name: str) -> Path:
    return home() / "prompts" / f"{name}.txt"


def system_prompt(name: str) -> str:
    """The user's adopted prompt if the workspace has one, else the shipped one."""
    own = adopted_prompt(name)
    return read_text(own if own.exists() else SHIPPED / "prompts" / own.name).strip()


def _listed(name: str) -> tuple[Request, ...]:
    return tuple(map(Request, read_text(SHIPPED / "prompts" / name).splitlines()))


# Things from all over the library. A quarter of the prompts also ask for a hand, a page, a place or the like.
TRAINING_PROMPTS = _listed("training.txt")
# Their subjects are in no training prompt, and in none of the novice's lessons.
HELD_OUT_PROMPTS = _listed("held-out.txt")

# As in the published recipe, a prompt search and a painter that has no library work on flowers.
# They never see these pairs, though they see each colour and each flower in others.
HELD_OUT_FLOWERS = tuple(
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
FLOWER_PROMPTS = tuple(
    prompt
    for flower in ("hibiscus", "hibiscus", *FLOWERS)
    for colour in COLOURS
    if (prompt := prompt_for(colour, flower)) not in HELD_OUT_FLOWERS
)


def held_out_from(trained_on: Sequence[str]) -> tuple[Request, ...] | None:
    """The prompts that are held out of a built-in list, or None for any other list."""
    if tuple(trained_on) == TRAINING_PROMPTS:
        return HELD_OUT_PROMPTS
    return HELD_OUT_FLOWERS if tuple(trained_on) == FLOWER_PROMPTS else None


# What a prompt search asks of its reflection model.
# gepa's own template asks for every fact that might help, and prompts then only grow.
REFLECTION = (
    "Write a better system prompt for the painter. Shorter is better: change one or two things, and add no "
    "documentation or examples. Reply with the new system prompt and nothing else."
)
# The laptop policy understands its warm start's style lines and little else, so reflection is told them.
STYLE_LINES = (
    "Add leaves. No leaves. Add fine lines. Keep the petals plain. "
    "Lay a pale wash behind. Leave the paper bare. Paint in dabs. Draw in pencil. "
    "Let the edges bleed. Keep the edges crisp. Keep the colours pale. Make the colours vivid. "
    "Paint it at night. Come close. Keep it sparse. Fill the page."
)
LAPTOP_REFLECTION = (
    f"The painter understands these sentences: {STYLE_LINES}\n\n"
    "Which two of them would make the most beautiful painting? Reply with just those two sentences."
)
