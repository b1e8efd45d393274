"""Read an icon of the open picture set as a thing. Each of its shapes becomes a part, with a role.

The icons are plain and trusted. A user's SVG is neither, so `rlpaint learn` traces a picture of it instead.
"""

import colorsys
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements
from shapely.geometry.base import BaseGeometry

from rlpaint.library import outlines
from rlpaint.library.outlines import SPAN, Colour, form_of, near, thickness

MOST_PARTS = 120
Paint = tuple[Colour, float]  # with its opacity


@dataclass
class Part(outlines.Part):
    opacity: float = 1


def form_of_icon(svg: str, leafy: bool = False) -> dict[str, Any]:
    picture = svgelements.SVG.parse(io.StringIO(svg), reify=False)
    gradients = _gradients(ElementTree.fromstring(svg))
    parts = _unhidden(_fitted(_without_glows(list(_parts_of(picture, gradients)))))
    _give_roles(parts)
    _merge_colours(parts)
    if leafy:
        _find_leaves(parts)
    return form_of(parts)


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
    frame = [shapely.box(0, 0, picture.width, picture.height)] if picture.viewbox else []
    for shape, clips in _shapes_of(picture):
        lines = _flattened(shape)
        windows = [
            shapely.union_all([_filled(_flattened(piece), "nonzero") for piece, _ in _shapes_of(clip)])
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
                yield Part(region, rgb, opacity=opacity)


def _flattened(shape: svgelements.Shape) -> list[np.ndarray]:
    lines: list[list[tuple[float, float]]] = []
    for segment in abs(svgelements.Path(shape)):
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
    return [part for part in parts if part.seen > least]


def _give_roles(parts: list[Part]) -> None:
    """A part that adds to the silhouette is a body. One that lies on others is a tone, patch or mark."""
    below = shapely.Polygon()
    for index, part in enumerate(parts):
        region = part.region
        lies_on = region.intersection(below).area / region.area
        grounds = _colours_under(region, parts[:index])
        under = grounds.most_common(1)[0][0] if lies_on > 0.5 else (1.0, 1.0, 1.0)
        red, green, blue = np.add(
            np.multiply(part.colour, part.opacity), np.multiply(under, 1 - part.opacity)
        )
        part.colour = (red, green, blue)
        on_kin = sum(area for colour, area in grounds.items() if near(part.colour, colour))
        akin = on_kin > 0.8 * region.area or part.opacity < 0.6
        if lies_on < 0.9:
            part.role = "mark" if thickness(region) < 16 else "body"
        elif akin and region.area < 0.25 * below.area:
            part.role = "tone"
        elif akin:
            part.role = "body"
        else:
            part.role = "mark" if thickness(region) < 20 or region.area < 9_000 else "patch"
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


def _merge_colours(parts: list[Part]) -> None:
    """Each colour costs a pass of the brush, so those that nobody could tell apart become one."""
    kept: list[Colour] = []
    for part in sorted(parts, key=lambda part: -part.seen):
        part.colour = next((colour for colour in kept if math.dist(colour, part.colour) < 0.06), part.colour)
        kept.append(part.colour)


def _find_leaves(parts: list[Part]) -> None:
    """A green part is a leaf, unless it is long and thin like a stem. What lies on a leaf goes with it."""
    foliage = shapely.Polygon()
    for part in parts:
        hue, saturation, _ = colorsys.rgb_to_hsv(*part.colour)
        is_green = 65 < hue * 360 < 170 and saturation > 0.2
        is_stem = thickness(part.region) < min(60, part.region.length / 14)
        lies_on_leaf = part.region.intersection(foliage).area > 0.9 * part.region.area
        if (is_green and not is_stem) or (lies_on_leaf and part.role != "body"):
            part.kinds = ("leaf",)
            foliage = foliage.union(part.region)
