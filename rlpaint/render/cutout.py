"""Lifting the paint off its paper. Washes stay sheer, and things stay solid, as a sticker needs."""

from collections import Counter
from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageFilter

Colour = tuple[int, ...]
UNSEEN = 2  # of 255: paint that differs from the paper by no more than this is paper
SHOWS_THROUGH = 100  # of 255: paint that changes this much with the paper under it is not solid at all


def paper_colour(image: Image.Image) -> Colour:
    """The commonest colour along the picture's edges."""
    pixels = np.asarray(image)
    edges = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return Counter(map(tuple, edges.tolist())).most_common(1)[0][0]


def solid_parts(image: Image.Image, on_other_paper: Image.Image, scale: int) -> Image.Image:
    """A mask of the paint that hides its paper. It stops short of each edge, where a fringe would be.

    `scale` is how many times the picture is larger than its sketch's canvas.
    """
    change = reduce(ImageChops.lighter, ImageChops.difference(image, on_other_paper).split())
    hidden = change.point(lambda level: min(255, 2 * 255 * max(0, 1 - level / SHOWS_THROUGH)))
    return hidden.filter(ImageFilter.MinFilter(3 + scale // 3 * 2))


def lifted(image: Image.Image, paper: Colour, solid: Image.Image) -> Image.Image:
    """The picture with as little opacity as gives it back over its paper, but no less than `solid`."""
    bands = list(zip(image.split(), paper, strict=True))
    needed = [band.point([_opacity(level, under) for level in range(256)]) for band, under in bands]
    alpha = reduce(ImageChops.lighter, needed, solid)
    share = np.asarray(alpha, np.float32).clip(min=1) / 255
    paints = (under + (np.asarray(band, np.float32) - under) / share for band, under in bands)
    channels = [Image.fromarray(paint.round().clip(0, 255).astype(np.uint8)) for paint in paints]
    return Image.merge("RGBA", [*channels, alpha])


def _opacity(level: int, paper: int) -> int:
    """How much black or white, of 255, turns one channel of the paper to this level."""
    if abs(level - paper) <= UNSEEN:
        return 0
    # On nearly white paper, a shade lighter would take solid white, and that would show on any other ground.
    reach = paper if level < paper else 255 - paper
    return min(255, round(255 * abs(level - paper) / max(reach, 32)))
