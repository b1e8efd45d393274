"""A painting to keep: its sketch, a picture to print, and a page that paints it."""

import io
import itertools
import re
from dataclasses import replace
from pathlib import Path

import jinja2
from PIL.PngImagePlugin import PngInfo

from rlpaint.errors import RlpaintError
from rlpaint.painting import Painting
from rlpaint.render.extract import SEED_NOTE
from rlpaint.render.prints import DPI, Print
from rlpaint.workspace import read_text, write_whole

_HERE = Path(__file__).parent
_SUFFIXES = (".js", ".png", ".html")


def export(
    painting: Painting,
    folder: str | Path,
    name: str = "painting",
    *,
    width: int | None = None,
    paper: str | None = None,
    dpi: int = DPI,
    transparent: bool = False,
) -> list[Path]:
    """Write NAME.js, NAME.png and NAME.html. A name that is taken gets a number.

    The PNG is `width` pixels wide, or fills a size of `paper` such as "A5", or else is as large as can be.
    """
    wanted = Print(width, paper, dpi, transparent)
    if not name.strip(" .") or re.search(r"[/\\\0]", name):
        raise RlpaintError(f"{name!r} is not a file name. Give one without slashes.")
    picture = wanted.picture(painting)
    # A saved sketch that was opened and added to still has its old seed's note.
    painting = replace(painting, code=re.sub(rf"(?m){SEED_NOTE}-?\d+[ \t]*$", "", painting.code))
    sketch = f"{painting.code}{SEED_NOTE}{painting.seed}\n"
    png, notes = io.BytesIO(), PngInfo()
    notes.add_itxt("rlpaint", sketch)
    picture.save(png, "PNG", dpi=(dpi, dpi), pnginfo=notes)
    scripts = [read_text(_HERE / path) for path in ("vendor/p5.min.js", "vendor/p5.brush.js")]
    clock = "".join(read_text(_HERE / path) for path in ("page/clock.js", "page/window.js"))
    page = jinja2.Template(read_text(_HERE / "page/alone.html"), autoescape=True).render(
        name=name, painting=painting, libraries=scripts, clock=clock
    )
    stems = itertools.chain([name], (f"{name}-{n}" for n in itertools.count(2)))
    options = ([Path(folder, stem + suffix) for suffix in _SUFFIXES] for stem in stems)
    files = next(files for files in options if not any(file.exists() for file in files))
    for file, content in zip(files, (sketch.encode(), png.getvalue(), page.encode()), strict=True):
        write_whole(file, content)
    return files
