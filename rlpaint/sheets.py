"""Paintings side by side, as one image."""

import base64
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
    """A contact sheet. A sketch that left no image (None) gets a grey square."""
    columns = max(1, min(columns, len(images)))
    lines = [textwrap.wrap(caption, side // 7, max_lines=2) for caption in captions or [""] * len(images)]
    width, height = side + GAP, side + GAP + LINE * max(map(len, lines), default=0)
    page = Image.new("RGB", (columns * width + GAP, -(-len(images) // columns) * height + GAP), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(str(FONT_PATH), 13)
    for index, (image, caption) in enumerate(zip(images, lines, strict=True)):
        x, y = GAP + index % columns * width, GAP + index // columns * height
        if image is None:
            draw.rectangle((x, y, x + side - 1, y + side - 1), "#e4e4e4")
        else:
            picture = Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image
            page.paste(ImageOps.pad(picture, (side, side), Image.Resampling.LANCZOS, "white"), (x, y))
        draw.text((x, y + side - 1), "\n".join(caption), "#333333", font, spacing=0)
    return page


def still(image: Image.Image | bytes | None, caption: str) -> dict[str, str]:
    """What a widget shows wherever a notebook is read without a kernel."""
    jpeg = io.BytesIO()
    sheet([image], [caption], side=384).save(jpeg, "JPEG", quality=85)
    return {"image/jpeg": base64.b64encode(jpeg.getvalue()).decode()}
