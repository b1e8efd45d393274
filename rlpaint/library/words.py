"""Which of the library's things a prompt names, and what to tell the user about the rest."""

import difflib
import re
from dataclasses import dataclass
from functools import lru_cache

from rlpaint.errors import RlpaintError
from rlpaint.library.grammar import Term, lexicon, terms_of
from rlpaint.library.linker import HANDS

MOST_OF_A_KIND = 6
MOST_KINDS = 3


class Unpaintable(RlpaintError):
    """The library has nothing near what a prompt asks for."""


@dataclass(frozen=True)
class Mention:
    """Words of a prompt that name a thing.

    `name` is the thing's function, or None if the library lacks it. `exact` is False for a substitution.
    """

    start: int
    end: int
    words: str
    name: str | None
    exact: bool


def mentions(prompt: str) -> list[Mention]:
    """The things that a prompt asks for, in order."""
    return [_mention(prompt, term) for term in terms_of(prompt) if "MENTION" in term.roles]


def _mention(prompt: str, term: Term) -> Mention:
    name = term.roles["NAME"] if "THING" in term.roles else None
    exact = name is not None and "NEAR" not in term.roles
    return Mention(term.start, term.end, prompt[term.start : term.end], name, exact)


@lru_cache
def colours_in(text: str) -> set[str]:
    """Every colour that some of its words could mean, even inside a name such as "golden retriever"."""
    parts = [lexicon().get(word, {}) for word in re.findall(r"\w+", text.lower())]
    meanings = [*parts, *(term.roles for term in terms_of(text))]
    found = {roles["COLOUR"] for roles in meanings if "COLOUR" in roles}
    return set(HANDS["colours"]) if "" in found else found  # "bronze" is no one colour


def spoken(name: str) -> str:
    """A thing's name in plain words: "teddy bear" for teddyBear."""
    return re.sub("[A-Z]", r" \g<0>", name).lower()


def notice(prompt: str) -> str | None:
    """How a painting will differ from its prompt, if it will. Raises Unpaintable if there can be none."""
    terms = terms_of(prompt)
    named = [_mention(prompt, term) for term in terms if "MENTION" in term.roles]
    kinds = {each.name for each in named if each.name}
    refused = [(prompt[start:end], roles) for start, end, roles in terms if "REFUSED" in roles]
    if refused or not kinds:
        asked, roles = refused[0] if refused else (" ".join(prompt.split()), {})
        nearest = roles.get("NEAREST", "").split() or _spelt_alike(asked)
        raise Unpaintable(
            f'Nothing was painted, because the library has nothing near "{asked:.60}". '
            f"Its nearest subjects are {_listed([spoken(name) for name in nearest])}. "
            "To teach it a subject, run `rlpaint learn SUBJECT FILE.svg`. "
            "To ask a larger painter, give --paint-url and --paint-model, or use a Chat in Python."
        )
    clauses = [f'"{m.words}" is painted as "{spoken(m.name)}"' for m in named if m.name and not m.exact]
    if lacking := [f'"{each.words}"' for each in named if not each.name]:
        clauses.append(f"the painting leaves out {_listed(lacking)}, which the library lacks")
    if any(int(term.roles["COUNT"]) > MOST_OF_A_KIND for term in terms if "COUNTS" in term.roles):
        clauses.append(f"the painter paints at most {MOST_OF_A_KIND} of one thing")
    if len(kinds) > MOST_KINDS:
        clauses.append(f"the painter paints at most {MOST_KINDS} kinds of thing, and may leave some out")
    sentence = "; ".join(dict.fromkeys(clauses))
    return f"{sentence[0].upper()}{sentence[1:]}." if sentence else None


def _spelt_alike(words: str) -> list[str]:
    names = {roles["NAME"] for roles in lexicon().values() if "NAME" in roles}
    return difflib.get_close_matches(words.lower(), names, 3, 0)


def _listed(items: list[str]) -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} and {last}" if others else last
