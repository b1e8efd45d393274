"""Sketches on disk: a file, a p5 project's page with the scripts beside it, or an export."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from rlpaint.errors import RlpaintError
from rlpaint.render import limits
from rlpaint.render.extract import SEED_NOTE, page_script
from rlpaint.workspace import read_text

_PAGES = (".html", ".htm")
# No address at all, one on the web, or one of p5's and p5.brush's own files.
_LEFT_OUT = re.compile(r"|(https?:)?//.*|(.*/)?p5([.@-](brush|sound|dom|min|esm|umd|v?\d+))*\.js", re.I)
_JOB = re.compile(r'const job = \{\n  code: ("(?:[^"\\]|\\[\\"bfnrt]|\\u[0-9a-f]{4})*+"),\n  seed: "(-?\d+)"')


def read_sketch(path: str | Path) -> str:
    """The text of a sketch or of a reply. A web page gives its scripts, with those in files beside it."""
    path = Path(path)
    text = read_text(path, limits.FILE_BYTES)
    if path.suffix.lower() not in _PAGES:
        return text
    loaded: list[str] = []
    left_out: list[str] = []

    def load(address: str) -> str:
        name = unquote(re.split(r"[?#]", address.strip())[0]).replace("\\", "/")
        if _LEFT_OUT.fullmatch(name):
            left_out.append(name)
            return ""
        file = path.parent / name.lstrip("/")
        if not (os.path.isfile(file) and file.resolve().is_relative_to(path.parent.resolve())):
            raise RlpaintError(f"{path} loads {name}, which is not in that page's folder. Put it there.")
        # The semicolon keeps a file's first line from continuing the last statement of the one before.
        loaded.append((";" if loaded else "") + read_text(file, limits.FILE_BYTES))
        if sum(map(len, loaded)) > limits.FILE_BYTES:
            raise RlpaintError(f"The scripts that {path} loads are over {limits.FILE_BYTES:,} bytes in all.")
        return loaded[-1]

    too_long_to_paint = len(text) > limits.REPLY_CHARACTERS
    sketch = _exported(text) or (text if too_long_to_paint else page_script(text, load))
    if any(left_out) and not re.search(r"setup|draw|createCanvas", sketch):
        raise RlpaintError(
            f"{path} has no sketch without {', '.join(filter(None, left_out))}. Scripts on the web, and "
            "files named as p5's own are, are not read. Save the sketch beside the page as sketch.js."
        )
    return sketch


def sketch_in(path: Path) -> str | None:
    """The sketch in a .js file, a web page or an exported picture. Else None."""
    suffix, in_page = path.suffix.lower(), None
    # An export may have a trimmed .js and nothing in its PNG. Its page then speaks for all three.
    with suppress(RlpaintError):
        in_page = _exported(read_text(path.with_suffix(".html"), limits.FILE_BYTES))
    if suffix == ".png":
        with Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as image:
            return image.info.get("rlpaint", in_page)
    if suffix not in (".js", *_PAGES):
        return None
    text = read_sketch(path)
    return in_page if in_page and in_page.split() == text.split() else text


def _exported(page: str) -> str | None:
    """The sketch and its seed, if this is a page that `export` wrote."""
    job = _JOB.search(page.replace("\r\n", "\n"))
    return f"{json.loads(job[1], strict=False)}{SEED_NOTE}{job[2]}" if job else None
