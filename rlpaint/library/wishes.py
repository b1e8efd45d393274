"""What a prompt asks for beyond doubt. The reward holds a painting to this, and the painter never sees it."""

from dataclasses import dataclass

from rlpaint.library.grammar import Term, terms_of
from rlpaint.library.words import MOST_OF_A_KIND


@dataclass(frozen=True)
class Wanted:
    """A thing that must be there. Whatever the prompt leaves open, or leaves in doubt, is None."""

    name: str
    count: int | None = None
    colour: str | None = None
    place: str | None = None


@dataclass(frozen=True)
class Wishes:
    """`things` has each name once. `room` is the side to leave for text, or "any"."""

    things: tuple[Wanted, ...] = ()
    without: frozenset[str] = frozenset()
    page: str | None = None
    hand: str | None = None
    room: str | None = None


def read(prompt: str) -> Wishes:
    """The prompt's wishes, with the colours, pages and hands as hands.json names them."""
    terms = terms_of(prompt)
    places = [place for place, term in enumerate(terms) if "MENTION" in term.roles]
    things: dict[str, Wanted] = {}
    for last, place, following in zip([0, *places], places, [*places[1:], len(terms)], strict=False):
        if "THING" in terms[place].roles:
            wanted = _wanted(terms[last:place], terms[place], terms[place:following])
            # "A cat and a kitten" are two, but "a cat, a fluffy cat" is one.
            things[wanted.name] = Wanted(wanted.name) if wanted.name in things else wanted
    absent = {term.roles.get("ABSENT") or term.roles["NAME"] for term in terms if "WITHOUT" in term.roles}
    has_room = any("ROOM" in term.roles for term in terms)
    return Wishes(
        tuple(things.values()),
        frozenset(absent - things.keys()),
        _agreed("SHAPE", terms) or _agreed("USE", terms),
        _agreed("HAND", terms),
        (_agreed("SIDE", terms) or "any") if has_room else None,
    )


def _wanted(before: list[Term], thing: Term, after: list[Term]) -> Wanted:
    bound = [term for term in before if "OF_NEXT" in term.roles]
    bound += [term for term in after if "OF_LAST" in term.roles]
    count = 1 if "ONE_SET" in thing.roles else int(_agreed("COUNT", bound) or 0)
    sure_count = count if 1 <= count <= MOST_OF_A_KIND else None
    return Wanted(thing.roles["NAME"], sure_count, _agreed("COLOUR", bound), _agreed("PLACE", bound))


def _agreed(role: str, terms: list[Term]) -> str | None:
    """The value of a role, if all the terms that have the role agree on it."""
    values = {term.roles[role] for term in terms if role in term.roles}
    return (values.pop() or None) if len(values) == 1 else None
