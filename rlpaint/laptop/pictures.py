"""The picture in an SVG or a sketch, cut out from its background."""

import io
import subprocess
import sys
from contextlib import suppress
from os.path import commonprefix
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from rlpaint.errors import Unusable
from rlpaint.library.outlines import near
from rlpaint.render import Renderer, limits
from rlpaint.workspace import read_text

# Two seconds of work, and 1.5 GB.
LIMITED = ["/bin/sh", "-c", 'ulimit -t 2; ulimit -v 1500000 2>/dev/null; exec "$0" -P "$1"', sys.executable]
NOT_SVG = {b"\x1f\x8b": "compressed", b"\x89P": "a PNG", b"\xff\xd8": "a JPEG", b"%P": "a PDF"}
CORNERS = [0, 0, -1, -1], [0, -1, 0, -1]
FAINT, PALE = 15, 60  # distances from the paper's colour, of 255
CREAM = 240, 224, 194


def svg_picture(path: Path) -> Image.Image:
    with suppress(OSError), path.open("rb") as file:  # which `read_text` reports
        if kind := NOT_SVG.get(file.read(2)):
            raise Unusable(f"It is {kind}. Save the drawing as a plain SVG.")
    svg, program = read_text(path, limits.FILE_BYTES), Path(__file__).with_name("draw_svg.py")
    drawn = subprocess.run([*LIMITED, program], input=svg.encode(), capture_output=True)
    if drawn.returncode < 0:
        raise Unusable("It takes too much time or memory to draw. Simplify it, or remove its filters.")
    if drawn.returncode:
        cause = drawn.stderr.decode().splitlines()[-1].split(": ", 1)[-1]
        raise Unusable(f"It cannot be read as SVG ({cause}).")
    page = Image.open(io.BytesIO(drawn.stdout))
    picture = page.crop(page.getbbox())
    pixels = np.array(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture))[..., :3]
    subject = np.asarray(picture)[..., 3] > 40
    if subject[CORNERS].all() and pixels[CORNERS].min() > 255 - PALE:  # a pale rectangle lies behind it
        subject = ndimage.binary_fill_holes(_contrast(pixels) > 4)
    enclosed = ndimage.binary_fill_holes(subject) & ~subject
    if enclosed.sum() > subject.sum() / 2 and pixels[subject].std(axis=0).max() < FAINT:  # it is only lines
        pixels[enclosed], subject = CREAM, subject | enclosed
    return Image.fromarray(np.dstack([pixels, subject * np.uint8(255)]))


def sketch_picture(sketch: str, renderer: Renderer) -> Image.Image:
    """What the sketch paints first is background, for as long as it is faint, or is a broad, pale wash."""
    trace = renderer.trace(sketch)
    if trace.painting.image is None:
        raise Unusable(f"It does not paint: {trace.painting.message}")
    every = slice(None, None, max(trace.painting.image.size) // 500 or 1)
    pixels, owners = np.asarray(trace.painting.image)[every, every], trace.owners[every, every]
    contrast, subject = _contrast(pixels), owners > 0
    callers = [tuple(stack[::-1]) for stack in trace.stacks]
    depth = len(commonprefix(callers[1:])) + 1  # noqa: RUF071, since these are no paths
    for step in dict.fromkeys(callers[owner][:depth] for owner in np.unique(owners[subject])):
        marks = subject & np.array([lines[:depth] == step for lines in callers])[owners]
        if not (rest := subject & ~marks).any():
            break
        is_broad = marks.mean() > 0.12 and min(marks.any(axis).mean() for axis in (0, 1)) > 0.7
        is_wash = is_broad and not near(*(tuple(pixels[part].mean(axis=0) / 255) for part in (marks, rest)))
        if contrast[marks].mean() > (PALE if is_wash else FAINT):
            break
        subject = rest
    subject &= ndimage.binary_closing(subject & (contrast > 12), iterations=3)
    subject = ~ndimage.binary_propagation(owners == 0, mask=~subject, border_value=1)  # fills pale spots
    pieces, _ = ndimage.label(subject)
    areas = np.bincount(pieces.ravel(), subject.ravel())
    subject &= areas[pieces] > areas.max() / 50  # which leaves out stray drops
    return Image.fromarray(np.dstack([_evened(pixels, owners * subject), subject * np.uint8(255)]))


def _evened(pixels: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Each mark's colour, deeper and without its mottling, since a hand thins and mottles it again."""
    even, tints = (
        np.zeros_like(pixels),
        (pixels / np.median(pixels[CORNERS], axis=0).clip(min=230)).clip(max=1),
    )
    for owner, box in enumerate(ndimage.find_objects(owners), 1):
        if box:
            mark = owners[box] == owner
            sums = ndimage.gaussian_filter(np.dstack([tints[box], mark]) * mark[..., None], (18, 18, 0))
            local, mean = sums[mark, :3] / sums[mark, 3:], tints[box][mark].mean(axis=0)
            is_one_paint = np.linalg.norm(local - mean, axis=1).mean() < 0.15  # a loop may change its colour
            even[box][mark] = 255 * ((local + 3 * mean) / 4 if is_one_paint else local) ** 1.5
    return even


def _contrast(pixels: np.ndarray) -> np.ndarray:
    return np.abs(pixels - np.median(pixels[CORNERS], axis=0).astype(np.int16)).max(axis=2)
