"""Turn an SVG picture into a thing: outlines with roles and natural colours, which any hand can paint."""

import colorsys
import io
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements
from shapely.geometry.base import BaseGeometry

SPAN = 36**2 - 1  # a coordinate is two digits in base 36
MOST_CHARACTERS, MOST_ELEMENTS, MOST_SEGMENTS = 400_000, 1_500, 12_000
MOST_LAPS = 60  # a path's length, in trips round its own bounds
MOST_PARTS = 120
MOST_POINTS = 15_000
RESTS = ("ground", "soil", "water", "underwater", "air")

Colour = tuple[float, float, float]  # red, green and blue, from 0 to 1
Paint = tuple[Colour, float]  # with its opacity


class Thing(TypedDict):
    rests: str  # one of RESTS
    dyed: list[str]  # the colours that follow a sketch's `colour`, the main one first
    parts: list[tuple[str, str, str]]  # role, colour and rings, from back to front


class UnusableSvg(ValueError):
    """The picture cannot become a thing. The message says why."""


@dataclass
class Part:
    region: BaseGeometry
    colour: Colour
    opacity: float
    role: str = "body"
    seen: float = 0  # the area that nothing hides


def thing_from_svg(svg: str, rests: str = "ground") -> Thing:
    """Only numbers are taken from the picture, so none of its text can reach a sketch."""
    if rests not in RESTS:
        raise ValueError(f"A thing rests on one of {', '.join(RESTS)}, not {rests!r}.")
    try:
        root = _checked(svg)
        picture = svgelements.SVG.parse(io.StringIO(svg), reify=False)
        parts = _unhidden(_fitted(_without_glows(list(_parts_of(picture, _gradients(root))))))
        _give_roles(parts)
    except UnusableSvg:
        raise
    except Exception as error:  # svgelements and shapely fail in many ways on a damaged picture
        raise UnusableSvg(f"The SVG cannot be read ({type(error).__name__}).") from error
    _merge_colours(parts)
    encoded = [(part.role, _hex(part.colour), _encoded(part.region)) for part in parts]
    if sum(len(rings) for _, _, rings in encoded) > 4 * MOST_POINTS:
        raise UnusableSvg("The SVG's outlines are too intricate.")
    return {"rests": rests, "dyed": _dyed(parts), "parts": [part for part in encoded if part[2]]}


def thing_function(name: str, thing: Thing) -> str:
    """The library function that paints a thing."""
    if not re.fullmatch(r"[a-z][A-Za-z0-9]*", name):
        raise ValueError(f"{name!r} cannot name a function.")
    parts = "".join(f"    {json.dumps(part)},\n" for part in thing["parts"])
    head = ", ".join(f"{key}: {json.dumps(value)}" for key, value in thing.items() if key != "parts")
    return f"function {name}(at) {{\n  paintThing(at, () => ({{ {head}, parts: [\n{parts}  ] }}));\n}}\n"


def _checked(svg: str) -> ElementTree.Element:
    """The picture's XML, unless it is too large or could grow as it is read."""
    if len(svg) > MOST_CHARACTERS:
        raise UnusableSvg(f"The SVG has more than {MOST_CHARACTERS:,} characters.")
    if "<!ENTITY" in svg:
        raise UnusableSvg("The SVG declares entities.")
    root = ElementTree.fromstring(svg)
    targets = {element.get("id"): element for element in root.iter()}
    elements = [root]
    for element in elements:  # the list grows as it is read, and holds a copied element once for each copy
        elements += element
        if _tag(element) == "use" and _reference(element) in targets:
            elements.append(targets[_reference(element)])
        if len(elements) > MOST_ELEMENTS:
            raise UnusableSvg(f"The SVG has more than {MOST_ELEMENTS:,} elements, counting copies.")
    return root


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _reference(element: ElementTree.Element) -> str:
    return (element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or "")[1:]


def _gradients(root: ElementTree.Element) -> dict[str, Paint]:
    """The mean paint of each gradient, by the words that call for it. A hand does its own shading."""
    found = {element.get("id"): element for element in root.iter() if _tag(element).endswith("Gradient")}
    paints = {}
    for name, gradient in found.items():
        offsets, stops = [], []
        for stop in gradient if len(gradient) else found.get(_reference(gradient), []):
            style = dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", stop.get("style", ""))) | stop.attrib
            colour = _rgb(svgelements.Color(style.get("stop-color", "black")))
            offsets.append(svgelements.Length(style.get("offset", "0")).value(relative_length=1))
            stops.append([*colour, float(style.get("stop-opacity", 1))])
        if stops:
            along = np.linspace(0.2, 1, 9)
            *channels, opacity = (np.interp(along, offsets, values) for values in np.transpose(stops))
            red, green, blue = np.average(channels, axis=1, weights=opacity + 1e-6)
            paints[f"url(#{name})"] = ((red, green, blue), opacity.mean())
    return paints


def _rgb(colour: svgelements.Color) -> Colour:
    return colour.red / 255, colour.green / 255, colour.blue / 255


def _shapes_of(
    element: svgelements.SVGElement, clips: tuple[svgelements.ClipPath, ...] = ()
) -> Iterator[tuple[svgelements.Shape, tuple[svgelements.ClipPath, ...]]]:
    """Each shape, with the paths that clip it and its groups."""
    if getattr(element, "clip_path", None):
        clips = (*clips, element.clip_path)
    if isinstance(element, svgelements.Shape):
        yield element, clips
    elif isinstance(element, list):
        for child in element:
            yield from _shapes_of(child, clips)


def _parts_of(picture: svgelements.SVG, gradients: dict[str, Paint]) -> Iterator[Part]:
    segments = 0

    def lines_of(shape: svgelements.Shape) -> list[np.ndarray]:
        nonlocal segments
        path = abs(svgelements.Path(shape))
        segments += len(path)
        if segments > MOST_SEGMENTS:
            raise UnusableSvg(f"The SVG has more than {MOST_SEGMENTS:,} curves.")
        lines = _flattened(path)
        tangle = shapely.MultiLineString(lines)
        if lines and tangle.length > MOST_LAPS * tangle.envelope.length:
            raise UnusableSvg("The SVG has a path that is too tangled.")
        return lines

    frame = [shapely.box(0, 0, picture.width, picture.height)] if picture.viewbox else []
    for shape, clips in _shapes_of(picture):
        lines = lines_of(shape)
        windows = [
            shapely.union_all([_filled(lines_of(piece), "nonzero") for piece, _ in _shapes_of(clip)])
            for clip in clips
        ]
        for kind, colour in (("fill", shape.fill), ("stroke", shape.stroke)):
            if shape.values.get(kind) in gradients:
                rgb, opacity = gradients[shape.values[kind]]
            elif colour is not None and colour.value is not None:
                rgb, opacity = _rgb(colour), colour.opacity
            else:
                continue
            if kind == "fill":
                region = _filled(lines, shape.values.get("fill-rule", "nonzero"))
            else:
                region = shapely.MultiLineString(lines).buffer(shape.implicit_stroke_width / 2, quad_segs=3)
            region = shapely.intersection_all([region, *frame, *windows]).buffer(0)
            opacity *= float(shape.values.get("opacity", 1))
            if region.area > 0 and opacity > 0.12:
                yield Part(region, rgb, opacity)


def _flattened(path: svgelements.Path) -> list[np.ndarray]:
    lines: list[list[tuple[float, float]]] = []
    for segment in path:
        if isinstance(segment, svgelements.Move) or not lines:
            lines.append([tuple(segment.end)])
        elif isinstance(segment, svgelements.Linear):
            lines[-1].append(tuple(segment.end))
        else:
            lines[-1] += map(tuple, segment.npoint(np.linspace(0, 1, 13)[1:]))
    return [np.array(line) for line in lines if len(line) > 1]


def _filled(lines: list[np.ndarray], rule: str) -> BaseGeometry:
    """The lines cut the plane into faces. The rule says which are inside, by how often they are circled."""
    rings = [np.vstack([line, line[:1]]) for line in lines]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([shapely.LineString(r) for r in rings])]))
    inside = []
    for face in faces:
        centre = complex(*face.point_on_surface().coords[0])
        spokes = [ring @ [1, 1j] - centre for ring in rings]
        turns = round(sum(np.angle(spoke[1:] * spoke[:-1].conj()).sum() for spoke in spokes) / math.tau)
        if turns % 2 if rule == "evenodd" else turns:
            inside.append(face)
    return shapely.union_all(inside)


def _without_glows(parts: list[Part]) -> list[Part]:
    """A faint shape that reaches out into the air is a glow, which would be painted as a solid."""
    solid = shapely.union_all([part.region for part in parts if part.opacity > 0.45])
    return [
        part
        for part in parts
        if part.opacity > 0.45 or part.region.difference(solid).area < 0.3 * part.region.area
    ]


def _fitted(parts: list[Part]) -> list[Part]:
    """Scale the parts to fill the span of the coordinates, and drop points that add nothing."""
    if not parts:
        raise UnusableSvg("The SVG has no filled or stroked shapes.")
    bounds = shapely.total_bounds([part.region for part in parts])
    corner, scale = bounds[:2], SPAN / max(bounds[2:] - bounds[:2])
    for part in parts:
        scaled = shapely.transform(part.region, lambda points: (points - corner) * scale)
        part.region = scaled.simplify(1.2).buffer(0)
    return parts


def _unhidden(parts: list[Part]) -> list[Part]:
    """The parts that show. If there are too many, those that show most."""
    above = shapely.Polygon()
    for part in reversed(parts):
        part.seen = part.region.difference(above).area
        if part.opacity > 0.9:
            above = above.union(part.region)
    least = max([60, *sorted(part.seen for part in parts)[:-MOST_PARTS]])
    if not (shown := [part for part in parts if part.seen > least]):
        raise UnusableSvg("The SVG has no shape large enough to paint.")
    return shown


def _give_roles(parts: list[Part]) -> None:
    """A part that adds to the silhouette is a body. One that lies on others is a tone, patch or mark."""
    below = shapely.Polygon()
    for index, part in enumerate(parts):
        region = part.region
        lies_on = region.intersection(below).area / region.area
        thickness = 2 * region.area / region.length
        grounds = _colours_under(region, parts[:index])
        under = grounds.most_common(1)[0][0] if lies_on > 0.5 else (1.0, 1.0, 1.0)
        red, green, blue = np.add(
            np.multiply(part.colour, part.opacity), np.multiply(under, 1 - part.opacity)
        )
        part.colour = (red, green, blue)
        on_kin = sum(area for colour, area in grounds.items() if _near(part.colour, colour))
        akin = on_kin > 0.8 * region.area or part.opacity < 0.6
        if lies_on < 0.9:
            part.role = "mark" if thickness < 16 else "body"
        elif akin and region.area < 0.25 * below.area:
            part.role = "tone"
        elif akin:
            part.role = "body"
        else:
            part.role = "mark" if thickness < 20 or region.area < 9_000 else "patch"
        if part.role != "tone":
            below = below.union(region)


def _colours_under(region: BaseGeometry, earlier: list[Part]) -> Counter[Colour]:
    """How much of a region lies on each colour."""
    areas: Counter[Colour] = Counter()
    for part in reversed(earlier):
        if region.intersects(part.region):
            rest = region.difference(part.region)
            areas[part.colour] += region.area - rest.area
            region = rest
    return areas


def _near(first: Colour, second: Colour) -> bool:
    return math.dist(first, second) < (0.5 if _akin(first, second) else 0.16)


def _akin(first: Colour, second: Colour) -> bool:
    """Whether two colours are shades of one paint: both greys, or near in hue."""
    greys = [max(colour) - min(colour) < 0.14 for colour in (first, second)]
    turn = abs(colorsys.rgb_to_hsv(*first)[0] - colorsys.rgb_to_hsv(*second)[0])
    return all(greys) or (not any(greys) and min(turn, 1 - turn) < 0.07)


def _merge_colours(parts: list[Part]) -> None:
    """Each colour costs a pass of the brush, so those that nobody could tell apart become one."""
    kept: list[Colour] = []
    for part in sorted(parts, key=lambda part: -part.seen):
        part.colour = next((colour for colour in kept if math.dist(colour, part.colour) < 0.06), part.colour)
        kept.append(part.colour)


def _dyed(parts: list[Part]) -> list[str]:
    """The family of shades that covers most of the thing. Eyes and other marks keep their colour."""
    areas: Counter[Colour] = Counter()
    for part in [part for part in parts if part.role != "mark"] or parts:
        areas[part.colour] += part.seen

    def family(main: Colour) -> list[Colour]:
        shades = [colour for colour, _ in areas.most_common() if _akin(main, colour)]
        return [colour for colour in shades if abs(sum(colour) - sum(main)) < 1.3]

    largest = max(map(family, areas), key=lambda colours: sum(areas[colour] for colour in colours))
    return [_hex(colour) for colour in largest]


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(255 * min(max(channel, 0), 1)) for channel in colour).hex()


def _encoded(region: BaseGeometry) -> str:
    """Rings with a space between them, and four characters to a point. Holes turn the other way."""
    rings = []
    for polygon in shapely.get_parts(shapely.orient_polygons(region)):
        for ring in shapely.get_rings(polygon):
            if shapely.Polygon(ring).area > 30:
                numbers = shapely.get_coordinates(ring)[:-1].round().clip(0, SPAN).astype(int).ravel()
                rings.append("".join(np.base_repr(number, 36).zfill(2) for number in numbers).lower())
    return " ".join(rings)
