"""Turn anyone's sketch into a part: a function that paints its subject at any place, size and colour."""

import re
import textwrap
from pathlib import Path
from string import Template

import numpy as np
from PIL import Image

from rlpaint.errors import RlpaintError
from rlpaint.prompts import words_of
from rlpaint.render import Renderer

# It leans on `place`, `prepare`, `lighter` and `darker`, which are in every sketch that the painter writes.
PART = Template(Path(__file__).with_name("part.js").read_text("utf-8") + "\n")
SAME_HUE = 25 / 360
MARGIN = 1.2  # a subject reaches less far than its size, so that no layout clips it


class Unusable(RlpaintError):
    """This sketch cannot be a part, though another may."""


def name_of(subject: str) -> str:
    """A function's name that no part of the library, and nothing in p5, has."""
    return "my" + "".join(word.title() for word in words_of(subject))


def as_part(subject: str, sketch: str, renderer: Renderer) -> str:
    """The part's code."""
    painting = renderer.render(re.sub(r"\bpixelDensity\([^()]+\)", "pixelDensity(1)", sketch))
    if not painting.ok or painting.image is None:
        raise Unusable(f"It does not paint: {painting.message}")
    code, ending = painting.code.strip(), []
    for step in ("setup", "draw"):
        code, found = re.subn(rf"\bfunction {step}\b", f"function {step}Sketch", code)
        if found:
            ending.append(f"{step}Sketch();")
    if not ending:
        raise Unusable("It has no `function setup`. Write it without p5's instance mode.")
    for factor in re.findall(r"brush\.scaleBrushes\(([\d.]+)\)", code):  # it would grow with every call
        ending.append(f"brush.scaleBrushes(1 / {factor});")

    (left, right), (top, bottom) = _extent(painting.image)
    width, height = painting.image.size
    return PART.substitute(
        name=name_of(subject),
        main=_main_colour(painting.image),
        reach=max(round(MARGIN * max(right - left, bottom - top) / 2), 1),
        left=round((width - left - right) / 2),
        up=round((height - top - bottom) / 2),
        width=width,
        height=height,
        sketch=textwrap.indent("\n".join([code, *ending]), "  "),
    )


def _extent(image: Image.Image) -> np.ndarray:
    """From where to where the paint lies, across and then down, leaving out stray drops."""
    pixels = np.asarray(image.convert("RGB"), float)
    paper = np.median(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    distance = np.abs(pixels - paper).max(axis=2)
    down, across = np.nonzero(distance >= distance.max() / 4)
    return np.percentile([across, down], [0.5, 99.5], axis=1).T


def _main_colour(image: Image.Image) -> str:
    """The mean of the hue that the strongest colours share. A pale wash counts for little."""
    small = image.convert("RGB").reduce(4)
    hues, saturations, values = np.asarray(small.convert("HSV")).reshape(-1, 3).T / 255
    gaps = np.abs((np.linspace(0, 1, 72)[:, None] - hues + 0.5) % 1 - 0.5)
    votes = (1 - gaps / SAME_HUE).clip(min=0) * (saturations * values) ** 3 + 1e-12
    mean = np.average(np.asarray(small).reshape(-1, 3), axis=0, weights=votes[votes.sum(axis=1).argmax()])
    return "#" + bytes(mean.astype(np.uint8)).hex()
