"""Paintings side by side, as one image."""

import io
import textwrap
from collections.abc import Sequence

from noto_cjk_sans_jp_regular import FONT_PATH
from PIL import Image, ImageDraw, ImageFont, ImageOps

from rlpaint.painting import Painting

GAP, LINE = 6, 16
SHORT_ID = 8  # characters, which are few enough to type and enough to tell paintings apart
SHOWN: dict[str, tuple[str, int]] = {}  # the code and seed of each Painting on a sheet, for the editor


def sheet(
    images: Sequence[Painting | Image.Image | bytes | None],
    captions: Sequence[str] | None = None,
    columns: int = 4,
    side: int = 256,
    ids: Sequence[str] | None = None,
) -> Image.Image:
    """A contact sheet, with rows as tall as its tallest picture. One that is None gets a grey box.

    Under a Painting stands the start of its id, which opens it in the editor. `ids` does that for pictures.
    """
    SHOWN.update({each.id: (each.code, each.seed) for each in images if isinstance(each, Painting)})
    ids = ids or [each.id if isinstance(each, Painting) else "" for each in images]
    pictures = [_picture(image) for image in images]
    tall = max((side * each.height // max(each.size) for each in pictures if each), default=side) or 1
    columns = max(1, min(columns, len(images)))
    lines = [textwrap.wrap(caption, side // 7, max_lines=2) for caption in captions or [""] * len(images)]
    above_caption = tall + LINE * any(ids)
    width, height = side + GAP, above_caption + GAP + LINE * max(map(len, lines), default=0)
    page = Image.new("RGB", (columns * width + GAP, -(-len(images) // columns) * height + GAP), "white")
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(str(FONT_PATH), 13)
    for index, (picture, id, caption) in enumerate(zip(pictures, ids, lines, strict=True)):
        x, y = GAP + index % columns * width, GAP + index // columns * height
        if picture is None:
            draw.rectangle((x, y, x + side - 1, y + tall - 1), "#e4e4e4")
        else:
            page.paste(ImageOps.pad(picture, (side, tall), Image.Resampling.LANCZOS, "white"), (x, y))
        draw.text((x, y + tall - 1), id[:SHORT_ID], "#777777", font)
        draw.text((x, y + above_caption - 1), "\n".join(caption), "#333333", font, spacing=0)
    return page


def _picture(given: Painting | Image.Image | bytes | None) -> Image.Image | None:
    if isinstance(given, bytes):
        return Image.open(io.BytesIO(given))
    return given.image if isinstance(given, Painting) else given


def still(image: Image.Image | bytes | None, caption: str) -> dict[str, bytes | None]:
    """What a widget shows wherever a notebook is read without a kernel."""
    return {"image/jpeg": sheet([image], [caption], side=384)._repr_jpeg_()}
