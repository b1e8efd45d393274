"""Trace a cut-out picture as a thing: regions of colour, each with a role."""

import json
import math
from dataclasses import replace

import contourpy
import numpy as np
import shapely
from PIL import Image
from scipy import ndimage

from rlpaint.errors import Unusable
from rlpaint.library.outlines import SPAN, Colour, Part, form_of, near, thickness
from rlpaint.library.own import Form

MOST_EDGES, MOST_PIECES = 80_000, 120  # pixels along the borders of colours, and areas within those
THIN, SMALL = 16, 9_000  # the thickness and the area of a mark


def traced(picture: Image.Image, most_characters: int) -> Form:
    """The outlines are simplified, and the least of them dropped, until the form is short enough."""
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((600, 600), Image.Resampling.NEAREST, None)
    masks = _posterised(picture)
    if sum(np.diff(mask).sum() + np.diff(mask.T).sum() for mask in masks.values()) > MOST_EDGES:
        raise Unusable("It has too much fine detail or texture to trace. Simplify it.")
    parts = _parts(masks)
    for tolerance in np.geomspace(1.2, 80, 24):
        simpler = [replace(part, region=part.region.simplify(tolerance)) for part in parts]
        if parts and len(json.dumps(form := form_of(simpler, 40 * tolerance**2))) <= most_characters:
            return form
    raise Unusable("It shows no shape that can be painted.")


def _posterised(picture: Image.Image) -> dict[Colour, np.ndarray]:
    """The colours that can be told apart, the commonest first, each with a mask of its pixels."""
    reduced = picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    shades = np.reshape(reduced.getpalette() or [], (-1, 3)) / 255
    pixels, is_painted = np.asarray(reduced), np.asarray(picture.getchannel("A")) > 0
    counts, masks = np.bincount(pixels[is_painted]), dict[Colour, np.ndarray]()
    for index in np.argsort(-counts)[: np.count_nonzero(counts)]:
        shade = tuple(shades[index])
        alike = [colour for colour in masks if math.dist(colour, shade) < 0.12]
        colour = min(alike or [shade], key=lambda colour: math.dist(colour, shade))
        masks[colour] = masks.get(colour, False) | (is_painted & (pixels == index))
    return masks


def _parts(masks: dict[Colour, np.ndarray]) -> list[Part]:
    """Shades of one colour that touch make a piece: a body, or a patch or a mark that lies on one."""
    families: dict[Colour, list[Colour]] = {}
    for colour in masks:
        families.setdefault(next((head for head in families if near(head, colour)), colour), []).append(
            colour
        )
    regions = {colour: _region(mask) for colour, mask in masks.items()}
    wholes = [(_region(np.any([masks[each] for each in family], 0)), family) for family in families.values()]
    pieces = [(piece, family) for whole, family in wholes for piece in shapely.get_parts(whole) if piece.area]
    pieces.sort(key=lambda each: -shapely.Polygon(each[0].exterior).area)
    parts, silhouette = [], shapely.union_all([piece for piece, _ in pieces[:MOST_PIECES]]).buffer(3)
    below = shapely.Polygon()
    for piece, family in pieces[:MOST_PIECES]:
        shades = {colour: (piece & regions[colour]).buffer(0) for colour in family}
        main, *tones = sorted(family, key=lambda colour: -shades[colour].area)
        lies_on = (piece & below).area > 0.9 * piece.area
        if thickness(piece) < THIN or (lies_on and piece.area < SMALL):
            parts.append(Part(piece, main, "mark", piece.area))
            continue
        solid = (shapely.Polygon(piece.exterior) & silhouette).buffer(0)
        below |= solid
        parts.append(Part(solid, main, "patch" if lies_on else "body", shades[main].area))
        parts += [Part(shades[tone], tone, "tone", shades[tone].area) for tone in tones]
    return sorted(parts, key=lambda part: part.role == "mark")


def _region(mask: np.ndarray) -> shapely.Geometry:
    smooth = ndimage.gaussian_filter(np.pad(mask, 2).astype(float), 0.8)
    contours: tuple = contourpy.contour_generator(z=smooth).filled(0.42, 2)  # points, and where rings start
    scale = SPAN / max(smooth.shape)
    shapes = [np.split(points * scale, at[1:-1]) for points, at in zip(*contours, strict=True)]
    least = max([8, *sorted(len(ring) for rings in shapes for ring in rings)[:-MOST_PIECES]])
    kept = [[ring for ring in rings if len(ring) > least] for rings in shapes if len(rings[0]) > least]
    return shapely.MultiPolygon([(shell, holes) for shell, *holes in kept]).simplify(1).buffer(0)
