"""How far a painting does what its prompt asked, by its picture and by what the renderer saw it paint."""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import Any

from PIL import ImageColor

from rlpaint.library.linker import HANDS
from rlpaint.library.wishes import Wanted, Wishes
from rlpaint.painting import Painting

MISSED = 0.05  # what one miss leaves of a score. It is not 0, so that one miss still beats two.
COLOUR_SCALE = 25  # in RGB: how much nearer another colour's name is when the fit falls to 1/e
ASIDE = 0.08  # of the page, from its middle, where a side begins
CENTRE = {"x": 0.12, "y": 0.2}  # how far the centre reaches. Things stand on the ground, and so lie low.
SIDES = {"left": ("x", -1), "right": ("x", 1), "top": ("y", -1), "bottom": ("y", 1)}

_Fits = Iterator[tuple[str, float]]


def misses(painting: Painting, wishes: Wishes) -> dict[str, float]:
    """Each wish that the painting is known to miss, with what that leaves of its score."""
    return {wish: fit or MISSED for wish, fit in _fits(painting, wishes) if fit < 1}


def _fits(painting: Painting, wishes: Wishes) -> _Fits:
    if wishes.page and painting.image:
        shape, pages = painting.image.width / painting.image.height, HANDS["pages"]
        nearest = min(pages, key=lambda page: abs(math.log(shape * pages[page][1] / pages[page][0])))
        yield "page", nearest == wishes.page
    if not (seen := painting.seen):
        return
    for wanted in wishes.things:
        yield from _fits_of_thing(wanted, seen["things"], wishes)
    for name in sorted(wishes.without):
        yield f"no {name}", name not in [*seen["extras"], *(thing["name"] for thing in seen["things"])]
    if wishes.room:
        yield "room", bool(seen["rooms"]) if wishes.room == "any" else wishes.room in seen["rooms"]
    if wishes.hand:
        yield "hand", MISSED ** (_unmet(seen, wishes.hand) / 2)  # two wrong choices make another hand


def named_hand(seen: dict[str, Any]) -> str | None:
    """The hand that a painting is in, or None for a mixture that has no name."""
    return next((hand for hand in HANDS["defining"] if not _unmet(seen, hand)), None)


def _unmet(seen: dict[str, Any], hand: str) -> int:
    """How many of the choices that define a hand were made otherwise."""
    made = {choice: values[0] for choice, values in HANDS["choices"].items()} | seen["hand"]
    return sum(made[choice] not in values for choice, values in HANDS["defining"][hand].items())


def _fits_of_thing(wanted: Wanted, things: list[dict[str, Any]], wishes: Wishes) -> _Fits:
    own = [thing for thing in things if thing["name"] == wanted.name]
    if not own:
        yield wanted.name, MISSED**2  # or leaving it out would beat two faults in it
        return
    if wanted.count:
        yield f"count of {wanted.name}", len(own) == wanted.count
    if wanted.colour:
        fit = fmean(_colour_fit(thing["colour"], wanted.colour) for thing in own)
        yield f"colour of {wanted.name}", max(fit, MISSED)
    # Room for text moves the centre. A place that follows the last of several things may be meant for all.
    if wanted.place and not (wanted.place == "centre" and wishes.room):
        yield f"place of {wanted.name}", _lie_at(own, wanted.place) or _lie_at(things, wanted.place)


def _colour_fit(colour: list[int], asked: str) -> float:
    gaps = {name: math.dist(colour, ImageColor.getrgb(code)) for name, code in HANDS["colours"].items()}
    return math.exp(-(((gaps[asked] - min(gaps.values())) / COLOUR_SCALE) ** 2))


def _lie_at(things: list[dict[str, Any]], place: str) -> bool:
    offset = {axis: fmean(thing[axis] for thing in things) - 0.5 for axis in "xy"}
    if place == "centre":
        return all(abs(offset[axis]) < reach for axis, reach in CENTRE.items())
    return all(sign * offset[axis] > ASIDE for axis, sign in map(SIDES.__getitem__, place.split()))
