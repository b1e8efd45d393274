"""A painting: what the renderer makes of a sketch, and what signals score."""

import hashlib
import io
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from PIL import Image, ImageCms, ImageOps

Status = Literal[
    "ok",
    "no_sketch",
    "truncated",
    "syntax_error",
    "runtime_error",
    "no_brush",
    "blank",
    "forbidden",
    "timeout",
    "too_large",
]

JUDGED_SIDE = 512


@dataclass(frozen=True)
class Painting:
    """A sketch and what became of it. Any status but `ok` is the sketch's own fault."""

    code: str
    seed: int
    status: Status
    message: str = ""
    image: Image.Image | None = field(default=None, repr=False, compare=False)
    seconds: float = field(default=0.0, repr=False, compare=False)
    line: int = field(default=0, repr=False, compare=False)  # of the code, from 1, where it failed; else 0
    rough: bool = field(default=False, repr=False)  # a preview, which has an id of its own
    # What a sketch that is linked to the library was seen to paint. docs/renderer.md lists the keys.
    seen: dict[str, Any] | None = field(default=None, repr=False, compare=False)

    @property
    def id(self) -> str:
        return painting_id(self.code, self.seed) + ("-rough" if self.rough else "")

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @cached_property
    def webp(self) -> bytes:
        """The image as judges and galleries get it."""
        if self.image is None:
            raise ValueError(f"This painting has no image ({self.status}): {self.message}")
        return prepare(self.image)

    def _repr_png_(self) -> bytes | None:
        return None if self.image is None else self.image._repr_png_()


def painting_id(code: str, seed: int) -> str:
    # The letter keeps a spreadsheet from reading an id such as 12e45 as a number.
    return "p" + hashlib.sha256(f"{seed}\n{code}".encode(errors="replace")).hexdigest()[:15]


def prepare(image: Image.Image) -> bytes:
    """Upright, in sRGB, on white paper, at most 512 pixels a side, as WebP.

    References and rollouts both pass through here exactly once, so a judge cannot tell them
    apart by size or by compression marks.
    """
    upright = image.copy()
    # Damaged EXIF tags raise errors of any kind. Pillow turns the picture before it trips on the other tags.
    with suppress(Exception):
        ImageOps.exif_transpose(upright, in_place=True)
    upright = _in_srgb(upright).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    flat.thumbnail((JUDGED_SIDE, JUDGED_SIDE), Image.Resampling.LANCZOS)
    buffer = io.BytesIO()
    flat.save(buffer, "WEBP", quality=78)
    return buffer.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    """A colour profile that is broken, or that does not fit the picture, is ignored, as in a browser."""
    if profile := image.info.get("icc_profile"):
        coloured = image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGBA")
        mode = "RGBA" if coloured.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(coloured, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image
