"""Paintings side by side, as one image."""

import io
import textwrap
from collections.abc import Sequence

from noto_cjk_sans_jp_regular import FONT_PATH
from PIL import Image, ImageDraw, ImageFont, ImageOps

GAP, LINE = 6, 16


def sheet(
    images: Sequence[Image.Image | bytes | None],
    captions: Sequence[str] | None = None,
    columns: int = 4,
    side: int = 256,
) -> Image.Image:
    """A contact sheet, with rows as tall as its tallest picture. One that is None gets a grey box."""
    pictures = [Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image for image in images]
    tall = max((side * each.height // max(each.size) for each in pictures if each), default=side) or 1
    columns = max(1, min(columns, len(images)))
    lines = [textwrap.wrap(caption, side // 7, max_lines=2) for caption in captions or [""] * len(images)]
    width, height = side + GAP, tall + GAP + LINE * max(map(len, lines), default=0)
    page = Image.new("RGB", (columns * width + GAP, -(-len(images) // columns) * height + GAP), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(str(FONT_PATH), 13)
    for index, (picture, caption) in enumerate(zip(pictures, lines, strict=True)):
        x, y = GAP + index % columns * width, GAP + index // columns * height
        if picture is None:
            draw.rectangle((x, y, x + side - 1, y + tall - 1), "#e4e4e4")
        else:
            page.paste(ImageOps.pad(picture, (side, tall), Image.Resampling.LANCZOS, "white"), (x, y))
        draw.text((x, y + tall - 1), "\n".join(caption), "#333333", font, spacing=0)
    return page


def still(image: Image.Image | bytes | None, caption: str) -> dict[str, bytes | None]:
    """What a widget shows wherever a notebook is read without a kernel."""
    return {"image/jpeg": sheet([image], [caption], side=384)._repr_jpeg_()}
