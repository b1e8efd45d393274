"""Coloured regions, and how they are written as a thing that any hand can paint."""

import colorsys
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

SPAN = 36**2 - 1  # a coordinate is two digits in base 36
Colour = tuple[float, ...]  # red, green and blue, from 0 to 1


@dataclass
class Part:
    region: BaseGeometry
    colour: Colour
    role: str = "body"
    seen: float = 0  # the area that nothing hides
    kinds: tuple[str, ...] = ()  # "leaf" marks one that a sketch can leave out


def form_of(parts: Sequence[Part], least_area: float = 30) -> dict[str, Any]:
    """The parts, from back to front, and the colours that follow a sketch's `colour`."""
    encoded = [
        (part.role, _hex(part.colour), _encoded(part.region, least_area), *part.kinds) for part in parts
    ]
    return {"dyed": _dyed(parts), "parts": [part for part in encoded if part[2]]}


def thickness(region: BaseGeometry) -> float:
    return 2 * region.area / region.length


def near(first: Colour, second: Colour) -> bool:
    return math.dist(first, second) < (0.5 if _akin(first, second) else 0.16)


def _akin(first: Colour, second: Colour) -> bool:
    """Whether two colours are shades of one paint: both greys, or near in hue."""
    greys = [max(colour) - min(colour) < 0.14 for colour in (first, second)]
    turn = abs(colorsys.rgb_to_hsv(*first)[0] - colorsys.rgb_to_hsv(*second)[0])
    return all(greys) or (not any(greys) and min(turn, 1 - turn) < 0.07)


def _dyed(parts: Sequence[Part]) -> list[str]:
    """The family of shades that covers most of the thing. Eyes and other marks keep their colour."""
    areas: dict[Colour, float] = defaultdict(float)
    for part in [part for part in parts if part.role != "mark"] or parts:
        areas[part.colour] += part.seen

    def family(main: Colour) -> list[Colour]:
        shades = [colour for colour in areas if _akin(main, colour) and abs(sum(colour) - sum(main)) < 1.3]
        return sorted(shades, key=lambda colour: -areas[colour])

    largest = max(map(family, areas), key=lambda colours: sum(areas[colour] for colour in colours))
    return [_hex(colour) for colour in largest]


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(255 * channel) for channel in colour).hex()


def _encoded(region: BaseGeometry, least_area: float) -> str:
    """Rings with a space between them, and four characters to a point. Holes turn the other way."""
    rings = []
    for polygon in shapely.get_parts(shapely.orient_polygons(region)):
        for ring in shapely.get_rings(polygon):
            if shapely.Polygon(ring).area > least_area:
                numbers = shapely.get_coordinates(ring)[:-1].round().clip(0, SPAN).astype(int).ravel()
                rings.append("".join(np.base_repr(number, 36).zfill(2) for number in numbers).lower())
    return " ".join(rings)
